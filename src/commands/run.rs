//! `lazuli run`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use lazuli::build::{BuildOptions, Emit};
use lazuli::executables;
use lazuli::failure::{Failure, tell};
use rustix::fs::{MemfdFlags, memfd_create};

use super::build::compile;

/// Compile a program, unless it is unchanged, and run it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli run Main.hs -- input.txt +RTS -s")]
pub struct Arguments {
    /// The file of the main module
    file: PathBuf,
    #[command(flatten)]
    options: BuildOptions,
    /// The program's arguments, after `--` if any of them starts with a dash
    arguments: Vec<OsString>,
}

/// Only returns if the program could not be started.
pub fn execute(Arguments { file, options, arguments }: Arguments) -> Result<ExitCode, Failure> {
    let executable = match executables::find(&file, &options) {
        Some((warnings, executable)) => {
            tell(warnings);
            executable
        }
        None => {
            let (build, executable) = compile(&file, &options, Emit::Exe)?;
            executables::store(&file, &options, &build, &executable);
            executable
        }
    };
    replace_process(&file, &executable, &arguments).map_err(Failure::io("run", &file))
}

/// The program takes over this process, and with it the signals, the terminal and the exit status.
/// It runs from memory, so there is no file to clear away afterwards.
fn replace_process(file: &Path, executable: &[u8], arguments: &[OsString]) -> io::Result<ExitCode> {
    let name = file.file_stem().unwrap_or("program".as_ref());
    let mut image = File::from(memfd_create("lazuli-run", MemfdFlags::CLOEXEC)?);
    image.write_all(executable)?;
    let path = format!("/proc/self/fd/{}", image.as_raw_fd());
    Err(Command::new(path).arg0(name).args(arguments).exec())
}

/// For `./script -x`, the system starts `lazuli run ./script -x`. This puts in the `--` that keeps
/// the script's arguments from being taken for lazuli's flags.
pub fn separate_script_arguments(words: &mut Vec<OsString>) {
    if words.get(1).is_some_and(|command| command == "run")
        && let Some(script) =
            (2..words.len()).find(|&at| words[at] == "--" || is_script(words[at].as_ref()))
        && !words[script..].iter().take(2).any(|word| word == "--")
    {
        words.insert(script + 1, "--".into());
    }
}

/// Whether the file may be executed, and names lazuli on a `#!` line.
fn is_script(path: &Path) -> bool {
    /// The most of that line that Linux reads.
    const MAX_LINE: u64 = 256;
    let first_line =
        || BufReader::new(File::open(path).ok()?.take(MAX_LINE)).split(b'\n').next()?.ok();
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
        && first_line().is_some_and(|line| {
            line.starts_with(b"#!") && String::from_utf8_lossy(&line).contains("lazuli")
        })
}
