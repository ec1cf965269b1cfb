//! Haskell source to Core.

pub mod ast;
pub mod desugar;
pub mod diagnostic;
pub mod environment;
pub mod extension;
pub mod known;
pub mod typed;
pub mod types;
