//! `lazuli completions`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use lazuli::failure::Failure;

/// Print a script that teaches a shell to complete lazuli's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(lazuli completions bash)")]
pub struct Arguments {
    /// The shell to write it for
    shell: Shell,
}

pub fn execute(Arguments { shell }: Arguments) -> Result<ExitCode, Failure> {
    let mut script = vec![];
    clap_complete::generate(shell, &mut super::Command::command(), "lazuli", &mut script);
    io::stdout().write_all(&script).map_err(Failure::io("write", Path::new("the output")))?;
    Ok(ExitCode::SUCCESS)
}
