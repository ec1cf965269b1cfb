//! Core to faster Core. Start with [`optimise`], whose module lists the passes in order.

pub mod arity;
mod call_graph;
pub mod demand;
mod derived;
pub mod float_in;
pub mod float_out;
pub mod guard_tags;
pub mod lambda_lift;
mod measure;
pub mod optimistic;
mod pipeline;
mod pragmas;
pub mod prune;
mod report;
pub mod share;
pub mod simplify;
pub mod unpack_fields;
pub mod worker_wrapper;

pub use pipeline::{Options, optimise};
pub use report::{LintFailure, Remark, Report};
