//! `lazuli test`.

use std::path::PathBuf;
use std::process::ExitCode;

use lazuli::failure::Failure;
use lazuli::testing::{self, TestOptions};

/// Build and run programs, and compare what they do with what is expected
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli test tests --filter parser --flags='-O0 --lint'")]
pub struct Arguments {
    /// Cases, or folders of them
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: TestOptions,
}

pub fn execute(Arguments { paths, options }: Arguments) -> Result<ExitCode, Failure> {
    if options.json {
        lazuli::render::use_json();
    }
    let summary = testing::run_all(&paths, &options)?;
    super::report(&summary, options.json)?;
    Ok(if summary.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
