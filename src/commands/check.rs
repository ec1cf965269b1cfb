//! `lazuli check`.

use std::path::PathBuf;
use std::process::ExitCode;

use lazuli::failure::Failure;
use lazuli::modules::{self, SourceOptions};

/// Look for errors, without generating code
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli check Data/Queue.hs -i .")]
pub struct Arguments {
    /// Any module
    file: PathBuf,
    #[command(flatten)]
    options: SourceOptions,
}

pub fn execute(Arguments { file, options }: Arguments) -> Result<ExitCode, Failure> {
    eprint!("{}", modules::load(&file, &options)?.warnings);
    Ok(ExitCode::SUCCESS)
}
