//! Haskell source to Core.

pub mod ast;
pub mod desugar;
pub mod diagnostic;
pub mod environment;
pub mod extension;
pub mod interface;
pub mod known;
mod parse;
pub mod rename;
pub mod spelling;
pub mod typed;
pub mod types;

pub use parse::{Options, ParsedModule, parse_module};
