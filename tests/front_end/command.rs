//! Runs `lazuli` in a folder of its own, under caps on time and memory.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// The threads' stacks are reserved whole, and count here.
const MEMORY_KIB: u64 = 6_000_000;

/// Far above what any refusal takes, even in a build with no optimisation.
const CPU_SECONDS: u64 = 120;

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,

    pub stderr: String,
}

pub fn lazuli_in(folder: &Path, arguments: &[&str]) -> Outcome {
    let capped = format!("ulimit -v {MEMORY_KIB} && ulimit -t {CPU_SECONDS} && exec \"$0\" \"$@\"");
    let mut command = Command::new("sh");
    command.args(["-c", &capped, env!("CARGO_BIN_EXE_lazuli")]).args(arguments);
    let output = command.current_dir(folder).env("RAYON_NUM_THREADS", "2").output().unwrap();
    Outcome { status: output.status.code(), stderr: String::from_utf8(output.stderr).unwrap() }
}

impl Folder {
    pub fn with(name: &str, source: impl AsRef<[u8]>) -> Folder {
        Folder(TempDir::new().unwrap()).and(name, source)
    }

    pub fn and(self, name: &str, source: impl AsRef<[u8]>) -> Folder {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn lazuli(&self, arguments: &[&str]) -> Outcome {
        lazuli_in(self.path(), arguments)
    }
}

/// Checks one module.
pub fn check(source: impl AsRef<[u8]>) -> Outcome {
    Folder::with("A.hs", source).lazuli(&["check", "A.hs"])
}

impl Outcome {
    #[track_caller]
    pub fn is_refusal(&self, complaint: &str) {
        let shown: String = self.stderr.chars().take(1000).collect();
        assert_eq!(self.status, Some(1), "{shown}");
        assert!(self.stderr.contains(complaint), "no `{complaint}` in:\n{shown}");
    }

    #[track_caller]
    pub fn is_success(&self) {
        assert_eq!(self.status, Some(0), "{}", self.stderr.chars().take(1000).collect::<String>());
    }
}
