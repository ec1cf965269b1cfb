//! `lazuli test`: runs cases in parallel, and sums up.

mod case;
mod judge;

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::failure::Failure;
pub use case::{Case, find};
pub use judge::Judge;

#[derive(Clone, Debug, clap::Args)]
pub struct TestOptions {
    /// Only the cases whose path contains this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Flags for `lazuli build`, as in --flags='-O0 --lint'
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    flags: String,
    /// Flags for the runtime, as in --rts=-A64k
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    rts: String,
    /// A command that starts each program, such as an emulator
    #[arg(long, default_value = "", value_name = "COMMAND")]
    runner: String,
    /// The most time for one build, and for one run
    #[arg(long, default_value_t = 120, value_name = "SECONDS")]
    timeout: u64,
    /// Store each program's output as the expected one
    #[arg(long)]
    bless: bool,
}

/// Whether every case passed. Finding none is a failure.
pub fn run_all(paths: &[PathBuf], options: &TestOptions) -> Result<bool, Failure> {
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
    let progress = ProgressBar::new(cases.len() as u64);
    let fails = |case: &&Case| {
        let verdict = judge.judge(case);
        progress.inc(1);
        verdict
            .inspect_err(|fault| progress.suspend(|| println!("{}: {fault}\n", case.name())))
            .is_err()
    };
    let failed = cases.iter().par_bridge().filter(fails).count();
    progress.finish_and_clear();
    println!("{} passed, {failed} failed", cases.len() - failed);
    Ok(failed == 0)
}
