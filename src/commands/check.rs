//! `lazuli check`.

use std::path::PathBuf;
use std::process::ExitCode;

use lazuli::failure::{Failure, tell};
use lazuli::modules::{self, SourceOptions};

/// Look for errors, without generating code
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli check Data/Queue.hs -i .")]
pub struct Arguments {
    /// Any module
    file: PathBuf,
    /// Write each diagnostic as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: SourceOptions,
}

pub fn execute(Arguments { file, json, options }: Arguments) -> Result<ExitCode, Failure> {
    if json {
        lazuli::render::use_json();
    }
    tell(&modules::load(&file, &options)?.warnings);
    Ok(ExitCode::SUCCESS)
}
