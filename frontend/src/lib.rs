//! Haskell source to Core.

pub mod diagnostic;
pub mod known;
