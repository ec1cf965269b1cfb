//! Haskell source to Core.

pub mod ast;
mod check;
mod derive;
pub mod desugar;
pub mod diagnostic;
pub mod environment;
pub mod extension;
pub mod interface;
pub mod known;
pub mod outline;
mod parse;
pub mod rename;
pub mod spelling;
pub mod typecheck;
pub mod typed;
pub mod types;

pub use check::{Checked, check_module};
pub use parse::{Options, ParsedModule, parse_module};
