//! Builds and runs one case, and says what is wrong with it.
//!
//! The compiler runs as a process of its own, so that a case cannot take the others down with it.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use similar::TextDiff;
use wait_timeout::ChildExt;

use super::Case;
use crate::statistics::Statistics;

type Fallible<T> = Result<T, Box<dyn Error>>;

pub struct Judge {
    pub compiler: PathBuf,
    /// For `lazuli build`.
    pub flags: Vec<String>,
    /// For the runtime, between `+RTS` and `-RTS`.
    pub rts: Vec<String>,
    /// What starts the program, such as an emulator.
    pub runner: Vec<String>,
    /// For the build, and again for the run.
    pub timeout: Duration,
    /// Store the output as the expected one, in place of comparing them.
    pub bless: bool,
}

struct Finished {
    status: ExitStatus,
    stdout: Vec<u8>,
    stderr: String,
}

/// How many lines of a difference or of a complaint are shown.
const LINES_SHOWN: usize = 40;

fn shortened(text: &str) -> String {
    text.lines().take(LINES_SHOWN).collect::<Vec<_>>().join("\n")
}

impl Judge {
    /// Gives the bytes that the program allocated, if it ran and said so, or else the fault.
    pub fn judge(&self, case: &Case) -> Result<Option<u64>, String> {
        self.attempt(case).map_err(|fault| fault.to_string())
    }

    fn attempt(&self, case: &Case) -> Fallible<Option<u64>> {
        let scratch = tempfile::tempdir()?;
        let [program, statistics, home] =
            ["program", "statistics", "home"].map(|n| scratch.path().join(n));
        let source = std::path::absolute(&case.source)?;
        let (folder, file) = source.parent().zip(source.file_name()).ok_or("is not a file")?;
        let mut build = Command::new(&self.compiler);
        build
            .current_dir(folder)
            .arg("build")
            .args(&self.flags)
            .arg("-o")
            .arg(&program)
            .arg("--")
            .arg(file);
        let built =
            self.execute(&mut build, &[], scratch.path()).map_err(|e| format!("compiling: {e}"))?;
        if let Some((line, word)) = &case.error {
            return rejection(&built, &format!("{}:{line}:", file.display()), word).map(|()| None);
        } else if !built.status.success() {
            return Err(format!("does not compile:\n{}", shortened(&built.stderr)).into());
        }

        fs::create_dir(&home)?;
        let mut words = self.runner.iter().map(OsString::from).chain([program.into()]);
        let mut run = Command::new(words.next().expect("the program is there at least"));
        run.current_dir(home).args(words).arg("+RTS").args(&self.rts).arg("-RTS");
        run.args(Statistics::request(&statistics));
        let ran =
            self.execute(run.args(&case.arguments), &case.companion("stdin")?, scratch.path())?;
        self.outcome(case, &ran)?;

        let allocated = Statistics::read(&statistics).map(|found| found.allocated);
        let optimised = !self.flags.iter().any(|flag| flag == "-O0" || flag.starts_with("-fno-"));
        match (case.max_alloc.filter(|_| optimised), allocated) {
            (Some(_), None) => Err("reports no allocation figure".into()),
            (Some(limit), Some(bytes)) if bytes > limit => {
                Err(format!("allocates {bytes} bytes, over its limit of {limit}").into())
            }
            _ => Ok(allocated),
        }
    }

    fn outcome(&self, case: &Case, ran: &Finished) -> Fallible<()> {
        let (expected, complaint) = (case.companion("stdout")?, shortened(&ran.stderr));
        if ran.status.code() != Some(case.exit) {
            return Err(format!("ends with {}, not {}:\n{complaint}", ran.status, case.exit).into());
        } else if let Some(text) = case.stderr.iter().find(|text| !ran.stderr.contains(*text)) {
            return Err(format!("standard error lacks {text:?}:\n{complaint}").into());
        } else if ran.stdout != expected && self.bless {
            fs::write(case.source.with_extension("stdout"), &ran.stdout)?;
        } else if ran.stdout != expected {
            let [old, new] = [&expected, &ran.stdout].map(|bytes| String::from_utf8_lossy(bytes));
            let difference =
                TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&old, &new);
            let difference = difference.unified_diff().header("expected", "found").to_string();
            return Err(format!("prints something else:\n{}", shortened(&difference)).into());
        }
        Ok(())
    }

    /// Streams go through files in `scratch`, so that no pipe can fill up.
    fn execute(&self, command: &mut Command, input: &[u8], scratch: &Path) -> Fallible<Finished> {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| scratch.join(name));
        fs::write(&stdin, input)?;
        command
            .stdin(File::open(stdin)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);
        let mut child = command.env("LC_ALL", "C.UTF-8").env_remove("GHCRTS").spawn()?;
        let Some(status) = child.wait_timeout(self.timeout)? else {
            child.kill()?;
            child.wait()?;
            return Err(format!("is still running after {} s", self.timeout.as_secs()).into());
        };
        let stderr = String::from_utf8_lossy(&fs::read(stderr)?).into();
        Ok(Finished { status, stdout: fs::read(stdout)?, stderr })
    }
}

fn rejection(built: &Finished, place: &str, word: &str) -> Fallible<()> {
    // A quoted line of source would always hold the word, so it doesn't count.
    let is_quoted =
        |line: &&str| line.split_once('|').is_some_and(|(n, _)| n.trim().parse::<u32>().is_ok());
    let mut own_words = built.stderr.lines().filter(|line| !is_quoted(line));
    let fault = if built.status.code() != Some(1) {
        format!("should be refused, but the compiler ends with {}", built.status)
    } else if !built
        .stderr
        .lines()
        .any(|line| line.starts_with(place) && line.contains(": error: "))
    {
        format!("has no error at {place}")
    } else if !own_words.any(|line| line.contains(word)) {
        format!("the message lacks {word:?}")
    } else {
        return Ok(());
    };
    Err(format!("{fault}\n{}", shortened(&built.stderr)).into())
}
