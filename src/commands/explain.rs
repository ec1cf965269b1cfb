//! `lazuli explain`.

use std::path::PathBuf;
use std::process::ExitCode;

use lazuli::build::{Build, BuildOptions};
use lazuli::costs::Costs;
use lazuli::explain::explain;
use lazuli::failure::{Failure, tell};

/// Say what each function still allocates after optimisation, why, and what would remove it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli explain Main.hs parseLine")]
pub struct Arguments {
    /// The file of the main module
    file: PathBuf,
    /// A function of any of your modules, which may be a local one [default: all]
    name: Option<String>,
    #[command(flatten)]
    format: super::Format,
    #[command(flatten)]
    options: BuildOptions,
}

pub fn execute(Arguments { file, name, format, options }: Arguments) -> Result<ExitCode, Failure> {
    let json = format.apply();
    let mut build = Build::default();
    let linked = build.link(&file, &options)?;
    let program = build.optimise(linked.clone(), &options)?;
    tell(&build.messages);
    let user = build.user_code(&linked)?;
    let explanation =
        explain(&linked, &Costs::new(&program, &user)?, &build.remarks, name.as_deref())?;
    super::report(&explanation, json)?;
    Ok(ExitCode::SUCCESS)
}
