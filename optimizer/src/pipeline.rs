//! The order of the passes, and the runner that times, dumps and checks them.

use std::time::Instant;

use lazuli_core::{Program, lint, text};

use crate::{LintFailure, Report, prune};

#[derive(Clone, Debug)]
pub struct Options {
    /// Without it, dead code is dropped and no more.
    pub optimise: bool,
    pub inline: bool,
    pub specialise: bool,
    pub spec_constr: bool,
    pub worker_wrapper: bool,
    pub eta: bool,
    /// Whether to check Core's invariants after each pass.
    pub lint: bool,
    /// The passes after which to print the program; `all` stands for each of them.
    pub dump: Vec<String>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            optimise: true,
            inline: true,
            specialise: true,
            spec_constr: true,
            worker_wrapper: true,
            eta: true,
            lint: false,
            dump: vec![],
        }
    }
}

impl Options {
    /// The names that [`Options::dump`] takes.
    pub fn pass_names() -> Vec<&'static str> {
        vec!["prune"]
    }
}

/// Optimises a linked program. It ends with no rules and no dead definitions.
pub fn optimise(program: &mut Program, options: &Options) -> Result<Report, LintFailure> {
    let mut report = Report::default();
    let (pass, start) = ("prune", Instant::now());
    program.rules.clear();
    prune::run(program);
    report.timings.push((pass, start.elapsed()));
    if options.dump.iter().any(|name| name == pass || name == "all") {
        report.dumps.push((pass, text::print(program)));
    }
    if options.lint {
        lint::lint(program).map_err(|error| LintFailure { pass, error })?;
    }
    Ok(report)
}
