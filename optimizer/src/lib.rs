//! Core to faster Core. Start with [`optimise`], whose module lists the passes in order.

mod pipeline;
pub mod prune;
mod report;

pub use pipeline::{Options, optimise};
pub use report::{LintFailure, Remark, Report};
