//! Core, the intermediate language of lazuli. Start with [`Expr`] and [`Program`].

pub mod activity;
pub mod copy;
mod expr;
pub mod graph;
pub mod interpret;
pub mod link;
pub mod lint;
mod primitive;
mod program;
mod span;
mod symbol;
pub mod text;
mod visit;

pub use expr::*;
pub use primitive::*;
pub use program::*;
pub use span::{Position, Span};
pub use symbol::{GlobalName, Symbol};
