//! A temporary folder of sources, and the command run inside it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const HELLO: &str = "main = putStrLn \"hello\"\n";

pub struct Project {
    pub folder: TempDir,
    pub environment: Vec<(&'static str, PathBuf)>,
}

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }
}

impl Project {
    pub fn new(files: &[(&str, &str)]) -> Project {
        let project = Project { folder: TempDir::new().unwrap(), environment: vec![] };
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// A child makes the copy: a file that this process had open for writing could be open in
    /// another test's child for a moment, and would then be too busy to execute.
    pub fn install(&self, source: &Path, name: &str) {
        Outcome::of(Command::new("cp").arg(source).arg(self.path(name))).success();
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    pub fn write_executable(&self, name: &str, text: &str) {
        self.write("draft", text);
        self.install(&self.path("draft"), name);
        fs::remove_file(self.path("draft")).unwrap();
    }

    /// From now on, this shell script links in place of `cc`.
    pub fn link_with(&mut self, script: &str) {
        self.write_executable("linker", &format!("#!/bin/sh\n{script}\n"));
        self.environment.push(("LAZULI_CC", self.path("linker")));
    }

    /// A command that runs in the folder.
    pub fn start(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).envs(self.environment.clone());
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.start(env!("CARGO_BIN_EXE_lazuli"));
        command.args(arguments);
        command
    }

    #[track_caller]
    pub fn lazuli(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn succeeds(&self, arguments: &[&str]) -> String {
        self.lazuli(arguments).success()
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], complaint: &str) {
        let outcome = self.lazuli(arguments);
        assert!(outcome.status == 1 && outcome.stderr.contains(complaint), "{outcome:?}");
    }

    /// Everything under one of its folders, and that folder itself.
    pub fn listing(&self, folder: &str) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path(folder)).sort_by_file_name().into_iter();
        entries.map(|entry| entry.unwrap().into_path()).collect()
    }
}

/// A report with `N` for each figure and no padding, so that it holds whatever the optimiser does.
pub fn without_figures(text: &str) -> String {
    let mask = |word: &str| {
        let figure = word.trim_start_matches('(').trim_end_matches(['%', '.', ',']);
        let is_figure = figure.chars().all(|c| c.is_ascii_digit() || ".,-".contains(c));
        if is_figure { "N".to_owned() } else { word.to_owned() }
    };
    let line = |line: &str| line.split_whitespace().map(mask).collect::<Vec<_>>().join(" ");
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
