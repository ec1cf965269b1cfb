//! The commands, one a file. Each has its `Arguments`, with the text of its `--help`, and `execute`.

mod build;
mod check;
mod completions;
mod run;
mod test;

use std::process::ExitCode;

use lazuli::failure::Failure;

pub use run::separate_script_arguments;

/// A whole-program optimising Haskell compiler.
#[derive(clap::Parser)]
#[command(name = "lazuli", version, args_override_self = true)]
#[command(after_help = "Example:\n  lazuli run Main.hs -- input.txt")]
pub enum Command {
    Build(build::Arguments),
    Run(run::Arguments),
    Check(check::Arguments),
    Test(test::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    pub fn execute(self) -> Result<ExitCode, Failure> {
        match self {
            Command::Build(arguments) => build::execute(arguments),
            Command::Run(arguments) => run::execute(arguments),
            Command::Check(arguments) => check::execute(arguments),
            Command::Test(arguments) => test::execute(arguments),
            Command::Completions(arguments) => completions::execute(arguments),
        }
    }
}
