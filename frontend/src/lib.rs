//! Haskell source to Core.

mod advice;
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
pub mod warning;

pub use advice::Library;
pub use check::{Checked, check_module};
pub use parse::{MAX_SOURCE_BYTES, Options, ParsedModule, parse_module};
