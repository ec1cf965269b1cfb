//! `lazuli build`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lazuli::build::{Build, BuildOptions, Emit};
use lazuli::failure::{Failure, tell};

/// Compile a program
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lazuli build Main.hs -i lib -o server")]
pub struct Arguments {
    /// The file of the main module
    file: PathBuf,
    /// Where to put the result [default: FILE without its extension, or standard output for text]
    #[arg(short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// What to make
    #[arg(long, value_enum, default_value_t)]
    emit: Emit,
    /// Write each diagnostic as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: BuildOptions,
}

pub fn execute(
    Arguments { file, output, emit, json, options }: Arguments,
) -> Result<ExitCode, Failure> {
    if json {
        lazuli::render::use_json();
    }
    let (build, bytes) = compile(&file, &options, emit)?;
    let output = output.or_else(|| match emit {
        Emit::Exe => Some(file.with_extension("")),
        Emit::Obj => Some(file.with_extension("o")),
        Emit::Asm | Emit::Clif | Emit::Core => None,
    });
    match output {
        Some(output) => build.write(&output, &bytes, emit)?,
        None => {
            io::stdout().write_all(&bytes).map_err(Failure::io("write", Path::new("the output")))?
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Compiles `file`, and shows the warnings even if that fails.
pub fn compile(
    file: &Path,
    options: &BuildOptions,
    emit: Emit,
) -> Result<(Build, Vec<u8>), Failure> {
    let mut build = Build::default();
    let bytes = build.compile(file, options, emit);
    tell(&build.messages);
    if options.timings {
        tell(&build.timings);
    }
    Ok((build, bytes?))
}
