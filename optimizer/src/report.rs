//! What the optimiser has to say about a program.

use std::fmt;
use std::time::Duration;

use lazuli_core::Site;
use lazuli_core::lint::LintError;

#[derive(Debug, Default)]
pub struct Report {
    /// Each pass that ran, in order. A name recurs if its pass does.
    pub timings: Vec<(&'static str, Duration)>,
    pub remarks: Vec<Remark>,
    /// The program as text after each pass that was asked for, under the name of the pass.
    pub dumps: Vec<(&'static str, String)>,
}

/// A budget that ran out, or a pragma that was not honoured.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Remark {
    pub site: Site,
    pub message: String,
    /// Whether the programmer asked for something and did not get it.
    pub warning: bool,
}

/// A pass broke an invariant of Core: a bug in the compiler.
#[derive(Debug)]
pub struct LintFailure {
    pub pass: &'static str,
    pub error: LintError,
}

impl fmt::Display for LintFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Core is ill-formed after the pass `{}`, {}", self.pass, self.error)
    }
}

impl std::error::Error for LintFailure {}
