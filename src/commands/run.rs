//! `lazuli run`.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use lazuli::build::{BuildOptions, Emit};
use lazuli::failure::Failure;

use super::build::compile;

/// Compile a program and run it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli run Main.hs -- input.txt +RTS -s")]
pub struct Arguments {
    /// The file of the main module
    file: PathBuf,
    #[command(flatten)]
    options: BuildOptions,
    /// The program's arguments
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

/// Exits as the program does, with a shell's 128 + N for a signal.
pub fn execute(Arguments { file, options, arguments }: Arguments) -> Result<ExitCode, Failure> {
    let (build, bytes) = compile(&file, &options, Emit::Exe)?;
    let folder = tempfile::tempdir().map_err(Failure::io("write in", &env::temp_dir()))?;
    let program = folder.path().join(file.file_stem().unwrap_or("program".as_ref()));
    build.write(&program, &bytes, Emit::Exe)?;
    let mut child =
        Command::new(&program).args(arguments).spawn().map_err(Failure::io("run", &program))?;
    // A running program needs no file, and Ctrl-C would leave this one behind.
    fs::remove_dir_all(folder.keep()).map_err(Failure::io("remove", &program))?;
    let status = child.wait().map_err(Failure::io("wait for", &program))?;
    Ok(ExitCode::from(
        status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
    ))
}
