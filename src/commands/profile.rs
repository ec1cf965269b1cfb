//! `lazuli profile`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::{ExitCode, Stdio};

use lazuli::build::{Build, BuildOptions, Emit};
use lazuli::failure::{Failure, tell};
use lazuli::profile;

/// Run a program, and show which lines allocate and what stays alive
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli profile Main.hs --html profile.html -- input.txt")]
pub struct Arguments {
    /// The file of the main module
    file: PathBuf,
    /// Also write a page with the annotated source and a chart of the heap [default: FILE with .html]
    #[arg(long, value_name = "PAGE")]
    html: Option<Option<PathBuf>>,
    /// How many rows of each table to show
    #[arg(long, value_name = "N", default_value_t = 12)]
    top: usize,
    #[command(flatten)]
    format: super::Format,
    #[command(flatten)]
    options: BuildOptions,
    /// The program's arguments
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

/// Exits as the program does.
pub fn execute(arguments: Arguments) -> Result<ExitCode, Failure> {
    let Arguments { file, html, top, format, options, arguments } = arguments;
    let json = format.apply();
    let mut build = Build::default();
    let linked = build.link(&file, &options)?;
    let user = build.user_code(&linked)?;
    let program = build.optimise_and_check(linked, &options)?;
    tell(&build.messages);
    // JSON has standard output to itself.
    let output = if json { io::stderr().into() } else { Stdio::inherit() };
    let run = profile::Run { file: &file, options: &options, arguments: &arguments, output };
    let profile = run.profile(&build, &program, &user)?;
    match json {
        true => super::print_json(&profile)?,
        false => super::print(profile.summary(top))?,
    }
    if let Some(page) = html {
        let page = page.unwrap_or_else(|| file.with_extension("html"));
        build.write(&page, profile.page(&user).as_bytes(), Emit::Core)?;
        tell(format_args!("The page is {}\n", page.display()));
    }
    Ok(ExitCode::from(profile.exit))
}
