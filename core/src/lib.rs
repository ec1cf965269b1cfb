//! Core, the intermediate language of lazuli.

pub mod graph;
mod span;
mod symbol;

pub use span::{Position, Span};
pub use symbol::{GlobalName, Symbol};
