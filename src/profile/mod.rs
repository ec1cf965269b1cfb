//! `lazuli profile`: runs a build that counts each allocation, and charges it to a line of the user's.
//!
//! The program is optimised as always. Only the back end's last step differs, and the words that it
//! adds to objects are not counted, so the figures are those of an ordinary build.

mod chart;
mod page;
mod tally;
mod text;

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use lazuli_backend::Profiling;
use lazuli_core::Program;
use serde::Deserialize;

use crate::build::{Build, BuildOptions, Emit};
use crate::costs::Costs;
use crate::costs::context::Contexts;
use crate::costs::source::UserCode;
use crate::failure::Failure;
use crate::interrupt;
pub use tally::Profile;

/// Censuses are taken at collections, so a small nursery lets a short run have some.
const NURSERY: [&str; 3] = ["+RTS", "-A256k", "-RTS"];

/// What `runtime/src/profile.rs` writes.
#[derive(Deserialize)]
struct Record {
    allocated: u64,
    /// The first is for the objects that have no label.
    counters: Vec<Counter>,
    censuses: Vec<Census>,
}

#[derive(Deserialize)]
struct Counter {
    event: usize,
    /// An event plus one, or 0 if no line of the user's led here.
    caller: usize,
    objects: u64,
    bytes: u64,
}

#[derive(Deserialize)]
struct Census {
    allocated: u64,
    stack: u64,
    /// Counters, with their live bytes.
    live: Vec<(usize, u64)>,
}

pub struct Run<'a> {
    pub file: &'a Path,
    pub options: &'a BuildOptions,
    pub arguments: &'a [OsString],
    /// Where the program's standard output goes.
    pub output: Stdio,
}

impl Run<'_> {
    pub fn profile(
        self,
        build: &Build,
        program: &Program,
        user: &UserCode,
    ) -> Result<Profile, Failure> {
        let folder = tempfile::tempdir().map_err(Failure::io("write in", &env::temp_dir()))?;
        let executable = folder.path().join(self.file.file_stem().unwrap_or("program".as_ref()));
        let record = executable.with_added_extension("json");
        let contexts = Contexts::new(program, user);
        let is_own = |node| contexts.get(node).is_some_and(|context| !context.frames.is_empty());
        let profiling = Profiling { output: &record, is_own: &is_own };
        let (bytes, survey) = build.profiled(program, self.file, self.options, &profiling)?;
        build.write(&executable, &bytes, Emit::Exe)?;

        // Ctrl-C ends the program, and what it has done until then is still worth a report.
        interrupt::leave_to_children();
        let mut command = Command::new(&executable);
        let status = command.args(NURSERY).args(self.arguments).stdout(self.output).status();
        let status = status.map_err(Failure::io("run", &executable))?;
        let record = fs::read(&record).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let record = record.ok_or_else(|| {
            Failure::new(format!("the program ended with {status} before it wrote its profile"))
        })?;
        let exit = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8;
        Ok(Profile::new(&Costs { program, user, contexts, survey }, &record, self.file, exit))
    }
}
