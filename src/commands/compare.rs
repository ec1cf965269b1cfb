//! `lazuli compare`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use lazuli::build::BuildOptions;
use lazuli::compare::{Candidate, compare};
use lazuli::failure::Failure;

/// Run programs on the same input, and tabulate their allocation, residency and time
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli compare Plain.hs Generic.hs --max-ratio 1.1 -- 1000000")]
pub struct Arguments {
    /// The main module of each program. Ratios are to the first
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Compare one program with itself, with each optimisation off in turn
    #[arg(long)]
    passes: bool,
    /// Exit with 1 if a program allocates over R times what the first does
    #[arg(long, value_name = "R", value_parser = ratio)]
    max_ratio: Option<f64>,
    #[command(flatten)]
    format: super::Format,
    #[command(flatten)]
    options: BuildOptions,
    /// The arguments of every program
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

fn ratio(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|ratio: &f64| ratio.is_finite() && *ratio > 0.0);
    number.ok_or("a ratio is a number above 0, such as 1.1")
}

pub fn execute(arguments: Arguments) -> Result<ExitCode, Failure> {
    let Arguments { files, passes, max_ratio, format, options, arguments } = arguments;
    let json = format.apply();
    let candidate = |file: &PathBuf| Candidate::new(file.clone(), options.clone());
    let candidates = match (passes, &files[..]) {
        (true, [file]) => candidate(file).with_each_pass_off(),
        (true, _) => return Err(Failure::new("--passes takes one program")),
        (false, [_]) => return Err(Failure::new("name a second program, or use --passes")),
        (false, files) => files.iter().map(candidate).collect(),
    };
    let comparison = compare(&candidates, &arguments, max_ratio)?;
    super::report(&comparison, json)?;
    Ok(if comparison.is_within_ratio() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
