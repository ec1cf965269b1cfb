//! `lazuli test`: runs cases in parallel, and sums up.

mod case;
mod judge;

use std::env;
use std::fmt;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::failure::Failure;
pub use case::{Case, find};
pub use judge::Judge;

#[derive(Clone, Debug, clap::Args)]
pub struct TestOptions {
    /// Only the cases whose path contains this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Flags for `lazuli build`, as in --flags='-O0 --lint'
    #[arg(long, default_value = "", allow_hyphen_values = true, hide_default_value = true)]
    flags: String,
    /// Flags for the runtime, as in --rts=-A64k
    #[arg(long, default_value = "", allow_hyphen_values = true, hide_default_value = true)]
    rts: String,
    /// A command that starts each program, such as an emulator
    #[arg(long, default_value = "", value_name = "COMMAND", hide_default_value = true)]
    runner: String,
    /// The most time for one build, and for one run
    #[arg(long, default_value_t = 120, value_name = "SECONDS")]
    timeout: u64,
    /// How many cases to run at once [default: one for each processor]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Store each program's output as the expected one
    #[arg(long)]
    bless: bool,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
}

/// As text it is only the counts, since each fault is shown as soon as it is found.
#[derive(Serialize)]
pub struct Summary {
    passed: usize,
    pub failed: usize,
    cases: Vec<Verdict>,
}

#[derive(Serialize)]
struct Verdict {
    name: String,
    passed: bool,
    fault: Option<String>,
    allocated: Option<u64>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} passed, {} failed", self.passed, self.failed)
    }
}

/// Finding no case is a failure.
pub fn run_all(paths: &[PathBuf], options: &TestOptions) -> Result<Summary, Failure> {
    let mut cases = paths.iter().map(|path| find(path)).collect::<Result<Vec<_>, _>>()?.concat();
    cases.retain(|case| options.filter.as_ref().is_none_or(|text| case.name().contains(text)));
    if cases.is_empty() {
        return Err(Failure::new("no test case was found"));
    }
    let words = |text: &str| {
        shlex::split(text).ok_or_else(|| Failure::new(format!("unclosed quote in {text}")))
    };
    let judge = Judge {
        compiler: env::current_exe().map_err(Failure::io("find", Path::new("lazuli")))?,
        flags: words(&options.flags)?,
        rts: words(&options.rts)?,
        runner: words(&options.runner)?,
        timeout: Duration::from_secs(options.timeout),
        bless: options.bless,
    };
    let style = ProgressStyle::with_template("Testing {bar:30} {pos}/{len} {wide_msg}");
    let progress =
        ProgressBar::new(cases.len() as u64).with_style(style.expect("a valid template"));
    let verdict = |case: &Case| {
        let name = case.name();
        progress.set_message(name.clone());
        let result = judge.judge(case);
        progress.inc(1);
        if let (Err(fault), false) = (&result, options.json) {
            // If the output is closed, printing the summary says so.
            progress.suspend(|| _ = writeln!(io::stdout(), "{name}: {fault}\n"));
        }
        let allocated = result.as_ref().ok().copied().flatten();
        Verdict { name, passed: result.is_ok(), fault: result.err(), allocated }
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.jobs.map_or(0, usize::from));
    let pool =
        pool.build().map_err(|error| Failure::new(format!("cannot start threads: {error}")))?;
    let cases: Vec<Verdict> =
        pool.install(|| cases.par_iter().with_max_len(1).map(verdict).collect());
    progress.finish_and_clear();
    let passed = cases.iter().filter(|case| case.passed).count();
    Ok(Summary { passed, failed: cases.len() - passed, cases })
}
