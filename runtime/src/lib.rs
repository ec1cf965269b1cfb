//! The library linked into every compiled program: the collector, the stack, exceptions, flags and
//! statistics. `docs/runtime.md` describes it, and `lazuli_layout` defines what it shares with the
//! back end.
//!
//! A program has one thread. Compiled code calls the functions of [`entry`], and nothing here calls
//! compiled code back, so each of those has the whole state to itself.
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod allowance;
mod collect;
pub mod entry;
mod flags;
mod heap;
mod interrupt;
mod machine;
mod memo;
mod memory;
mod object;
mod overflow;
mod profile;
mod report;
mod selector;
mod squeeze;
mod stack;
#[cfg(all(feature = "standalone", panic = "abort"))]
mod standalone;
mod statics;
mod statistics;
mod unmoved;
mod verify;
