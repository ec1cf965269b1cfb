//! The syntax tree of a module, both before and after renaming.
//!
//! After renaming:
//!
//! - No [`Name::Source`] is left, but for variables that are reported as not in scope. What the
//!   module declares at its top level is [`Name::Global`], like what it imports. Every other binder,
//!   type variables too, is a [`Name::Local`] whose number is unique in the module.
//! - Operators are resolved: the `Operators` nodes and [`TypeKind::Bang`] are gone.
//! - Puns and wildcards of records are spelled out.
//! - Quantification is explicit. A signature with free type variables starts with a
//!   [`TypeKind::Forall`] whose `implicit` flag is set, and declarations list theirs in `implicit`
//!   fields, in order of first mention. A scoped type variable is the same `Name` as its binder.
//! - Each [`Binding`] knows its free variables.
//! - No name is bound twice in one scope, each signature and pragma has its binding, the equations
//!   of a function have equally many patterns, and no extension that is off is used by the syntax.
//!
//! Built-in syntax is written with global names of `GHC.Types` from the start: see [`builtin`].

pub mod builtin;
mod declaration;
mod expr;
mod module;
mod name;
mod pattern;
mod types;

pub use declaration::*;
pub use expr::*;
pub use module::*;
pub use name::*;
pub use pattern::*;
pub use types::*;
