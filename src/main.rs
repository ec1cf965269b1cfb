//! The entry point: parses the command line, and runs the command.

mod commands;

use std::process::ExitCode;
use std::{env, panic};

use clap::Parser;

use commands::Command;

/// The passes make and drop many small nodes, which this does faster than the C library.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    lazuli::with_compiler_threads(|| command.execute()).flatten().unwrap_or_else(|failure| {
        eprint!("{failure}");
        ExitCode::FAILURE
    })
}
