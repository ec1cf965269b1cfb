//! Builds `Trouble.hs` once, and runs it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// Builds a program of this folder, and gives the path of the executable.
pub fn build(source: &str, flags: &[&str], name: &str) -> PathBuf {
    let output = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut command = Command::new(env!("CARGO_BIN_EXE_lazuli"));
    command.current_dir("tests/runtime").args(["build", source]).args(flags).arg("-o").arg(&output);
    assert!(command.status().unwrap().success());
    output
}

pub static TROUBLE: LazyLock<PathBuf> = LazyLock::new(|| build("Trouble.hs", &[], "trouble"));

pub fn trouble(arguments: &str) -> Command {
    let mut command = Command::new(&*TROUBLE);
    command.args(arguments.split(' '));
    command
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Outcome {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Outcome { status: output.status.code(), stdout, stderr }
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn expect(&self, status: i32, complaint: &str) {
        assert!(self.status == Some(status) && self.stderr.contains(complaint), "{self:?}");
    }
}

pub fn run(arguments: &str) -> Outcome {
    Outcome::of(&mut trouble(arguments))
}
