//! The commands, one a file. Each has its `Arguments`, with the text of its `--help`, and `execute`.

mod build;
mod check;
mod compare;
mod completions;
mod explain;
mod profile;
mod run;
mod test;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use lazuli::failure::Failure;
use serde::Serialize;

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
    Explain(explain::Arguments),
    Profile(profile::Arguments),
    Compare(compare::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    pub fn execute(self) -> Result<ExitCode, Failure> {
        match self {
            Command::Build(arguments) => build::execute(arguments),
            Command::Run(arguments) => run::execute(arguments),
            Command::Check(arguments) => check::execute(arguments),
            Command::Test(arguments) => test::execute(arguments),
            Command::Explain(arguments) => explain::execute(arguments),
            Command::Profile(arguments) => profile::execute(arguments),
            Command::Compare(arguments) => compare::execute(arguments),
            Command::Completions(arguments) => completions::execute(arguments),
        }
    }
}

#[derive(clap::Args)]
struct Format {
    /// Write the report, and each diagnostic, as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Format {
    /// Puts it in force for diagnostics, and says whether it is JSON.
    fn apply(self) -> bool {
        if self.json {
            lazuli::render::use_json();
        }
        self.json
    }
}

/// Prints a command's result, for people or for programs.
fn report(result: &(impl Display + Serialize), json: bool) -> Result<(), Failure> {
    if json { print_json(result) } else { print(result) }
}

fn print_json(result: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(result).expect("plain data can be encoded") + "\n")
}

/// A reader such as `head` may stop early, which is no failure.
fn print(text: impl Display) -> Result<(), Failure> {
    match io::stdout().write_all(text.to_string().as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(Failure::io("write", Path::new("the output"))),
    }
}
