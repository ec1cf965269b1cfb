//! The entry point: parses the command line, and runs the command.

mod commands;

use std::process::ExitCode;
use std::{env, panic};

use clap::Parser;
use lazuli::failure::{Failure, tell};
use lazuli_core::activity;

use commands::Command;

/// The passes make and drop many small nodes, which this does faster than the C library.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |information| {
        tell(Failure::internal(format!("the compiler panicked {}", activity::describe())));
        report(information);
    }));
    let mut words = env::args_os().collect();
    commands::separate_script_arguments(&mut words);
    // A bare -O must not take the next word for its level.
    let mut own = true;
    let command = Command::parse_from(words.into_iter().map(|word| {
        own &= word != "--";
        if own && word == "-O" { "-O1".into() } else { word }
    }));
    lazuli::with_compiler_threads(|| command.execute()).flatten().unwrap_or_else(|failure| {
        tell(failure);
        ExitCode::FAILURE
    })
}
