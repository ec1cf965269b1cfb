//! Evaluates early what is sure to be evaluated, and what costs less to evaluate than to suspend.
//!
//! ```text
//!     let x = f y in g (h x)            (g and h are strict)
//!  => case f y of x -> case h x of r -> g r
//! ```
//!
//! [`strictness`] finds what an expression is sure to evaluate, and [`speculate`] the thunks that are
//! cheap and cannot fail. Absence only matters to [`crate::worker_wrapper`], which finds it itself.

mod lattice;
mod results;
mod speculate;
pub(crate) mod strictness;

pub(crate) use lattice::{MAX_DEPTH, Strictness, is_product};
use lazuli_core::Program;
pub use speculate::mark_evaluated_fields;

use crate::call_graph::CallGraph;

pub fn run(program: &mut Program) {
    strictness::run(program, &CallGraph::new(program));
    speculate::run(program);
}

/// The same as [`run`], and also evaluates the parts of a result that every call needs.
pub fn with_results(program: &mut Program) {
    let graph = CallGraph::new(program);
    let signatures = strictness::run(program, &graph);
    results::run(program, &graph, &signatures);
    speculate::run(program);
}
