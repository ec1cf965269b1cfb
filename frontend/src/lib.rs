//! Haskell source to Core.

pub mod diagnostic;
