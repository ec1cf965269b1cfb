//! The command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::{env, fs, panic};

use clap::Parser;
use lazuli::build::{Build, BuildOptions, Emit};
use lazuli::failure::Failure;
use lazuli::modules::{self, SourceOptions};
use lazuli::testing::{self, TestOptions};

/// A whole-program optimising Haskell compiler.
#[derive(Parser)]
#[command(version, args_override_self = true)]
enum Command {
    /// Compile a program
    Build {
        /// The file of the main module
        file: PathBuf,
        /// Where to put the result [default: FILE without its extension, or standard output for text]
        #[arg(short, value_name = "OUT")]
        output: Option<PathBuf>,
        /// What to make
        #[arg(long, value_enum, default_value_t)]
        emit: Emit,
        #[command(flatten)]
        options: BuildOptions,
    },
    /// Compile a program and run it
    Run {
        /// The file of the main module
        file: PathBuf,
        #[command(flatten)]
        options: BuildOptions,
        /// The program's arguments
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Look for errors, without generating code
    Check {
        /// Any module
        file: PathBuf,
        #[command(flatten)]
        options: SourceOptions,
    },
    /// Build and run programs, and compare what they do with what is expected
    Test {
        /// Cases, or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        options: TestOptions,
    },
}

fn main() -> ExitCode {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |information| {
        eprintln!("lazuli: internal error: this is a bug in lazuli, not in your program");
        report(information);
    }));
    // A bare -O must not take the next word for its level.
    let mut own = true;
    let command = Command::parse_from(env::args_os().map(|word| {
        own &= word != "--";
        if own && word == "-O" { "-O1".into() } else { word }
    }));
    lazuli::with_compiler_threads(|| execute(command)).flatten().unwrap_or_else(|failure| {
        eprint!("{failure}");
        ExitCode::FAILURE
    })
}

fn execute(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Build { file, output, emit, options } => {
            let (build, bytes) = compile(&file, &options, emit)?;
            let output = output.or_else(|| match emit {
                Emit::Exe => Some(file.with_extension("")),
                Emit::Obj => Some(file.with_extension("o")),
                Emit::Asm | Emit::Clif | Emit::Core => None,
            });
            match output {
                Some(output) => build.write(&output, &bytes, emit)?,
                None => io::stdout()
                    .write_all(&bytes)
                    .map_err(Failure::io("write", Path::new("the output")))?,
            }
        }
        Command::Run { file, options, arguments } => return run(&file, &options, &arguments),
        Command::Check { file, options } => eprint!("{}", modules::load(&file, &options)?.warnings),
        Command::Test { paths, options } => {
            return Ok(if testing::run_all(&paths, &options)? {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            });
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn compile(file: &Path, options: &BuildOptions, emit: Emit) -> Result<(Build, Vec<u8>), Failure> {
    let mut build = Build::default();
    let bytes = build.compile(file, options, emit);
    eprint!("{}", build.messages);
    if options.timings {
        eprint!("{}", build.timings);
    }
    Ok((build, bytes?))
}

/// Exits as the program does, with a shell's 128 + N for a signal.
fn run(file: &Path, options: &BuildOptions, arguments: &[OsString]) -> Result<ExitCode, Failure> {
    let (build, bytes) = compile(file, options, Emit::Exe)?;
    let folder = tempfile::tempdir().map_err(Failure::io("write in", &env::temp_dir()))?;
    let program = folder.path().join(file.file_stem().unwrap_or("program".as_ref()));
    build.write(&program, &bytes, Emit::Exe)?;
    let mut child = process::Command::new(&program)
        .args(arguments)
        .spawn()
        .map_err(Failure::io("run", &program))?;
    // A running program needs no file, and Ctrl-C would leave this one behind.
    fs::remove_dir_all(folder.keep()).map_err(Failure::io("remove", &program))?;
    let status = child.wait().map_err(Failure::io("wait for", &program))?;
    Ok(ExitCode::from(
        status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
    ))
}
