//! Builds many programs as one executable, runs it, and cuts its output into transcripts.

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use tempfile::TempDir;

use crate::configuration::{Configuration, Engine};
use crate::interpret;
use crate::program::SUFFIX;
use crate::transcript::{Ending, Transcript};

const HEADER: &str = "\
{-# LANGUAGE BangPatterns, FlexibleContexts, FlexibleInstances, GADTs, GeneralizedNewtypeDeriving #-}
{-# LANGUAGE RankNTypes, ScopedTypeVariables #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.Array (elems)
import Data.Array.ST (newArray, readArray, runSTArray, writeArray)
import Data.Bits
import Data.Char (chr, ord)
import Data.Coerce
import Data.Function (fix)
import Data.IORef
import Data.Int
import Data.List (find, foldl', nub, partition, sort, unfoldr)
import Data.Maybe
import Data.STRef
import Data.Word
import Debug.Trace
import Support
import System.Mem
";

/// Limits are on processor time, so that a busy machine changes no verdict.
const BUILD_SECONDS: u32 = 120;
const RUN_SECONDS: u32 = 10;
const SIGXCPU: i32 = 24;

/// The exit statuses for a stack overflow and for a full heap.
const OUT_OF_SPACE: [i32; 2] = [2, 251];

/// Writes `Main.hs` and its support. The executable runs the programs from the position that its
/// argument gives.
pub fn write_sources(folder: &Path, programs: &[&str]) {
    let mut main = HEADER.to_owned();
    for (position, program) in programs.iter().enumerate() {
        main = main + "\n" + &program.replace(SUFFIX, &format!("'{position}"));
    }
    let tests: Vec<String> =
        (0..programs.len()).map(|position| format!("test'{position}")).collect();
    main += &format!("\nmain :: IO ()\nmain = runAll [{}]\n", tests.join(", "));
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("Main.hs"), main).unwrap();
    // GHC would compile it again if its date changed.
    if !folder.join("Support.hs").exists() {
        fs::write(folder.join("Support.hs"), include_str!("Support.hs")).unwrap();
    }
}

/// A folder to build and run in.
pub struct Bench {
    lazuli: PathBuf,
    folder: TempDir,
    /// The command that made the present output, and the programs in it.
    built: Option<(Vec<OsString>, Vec<String>)>,
}

impl Bench {
    pub fn new(lazuli: &Path) -> Bench {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Bench { lazuli: std::path::absolute(lazuli).unwrap(), folder, built: None }
    }

    /// A transcript for each program. If they don't compile together, each half is tried alone.
    pub fn run(&mut self, configuration: &Configuration, programs: &[&str]) -> Vec<Transcript> {
        match self.build(configuration, programs) {
            Ok(()) => self.execute(configuration, programs.len()),
            Err(message) => {
                let unbuilt = Transcript { lines: vec![], ending: Ending::Unbuilt(message) };
                if programs.len() == 1 {
                    return vec![unbuilt];
                }
                let (left, right) = programs.split_at(programs.len() / 2);
                let mut halves =
                    [self.run(configuration, left), self.run(configuration, right)].concat();
                // It takes more than one program to fail, so the first answers for all.
                if !halves.iter().any(|half| matches!(half.ending, Ending::Unbuilt(_))) {
                    halves[0] = unbuilt;
                }
                halves
            }
        }
    }

    fn build(&mut self, configuration: &Configuration, programs: &[&str]) -> Result<(), String> {
        let compiler: Vec<OsString> = match configuration.engine {
            Engine::Ghc => vec!["ghc".into()],
            _ => vec![self.lazuli.clone().into(), "build".into()],
        };
        let words = ["Main.hs", "-o", "out"].iter().chain(configuration.flags).map(OsString::from);
        let command = [compiler, words.collect()].concat();
        let wanted =
            Some((command.clone(), programs.iter().map(|&text| text.to_owned()).collect()));
        if self.built.take() != wanted {
            write_sources(self.folder.path(), programs);
            let (status, output) = self.limited(&command, BUILD_SECONDS);
            if !status.success() {
                let lines = output.lines().filter(|line| !line.contains("warning:"));
                return Err(format!("{}\n{status}", lines.take(20).collect::<Vec<_>>().join("\n")));
            }
        }
        self.built = wanted;
        Ok(())
    }

    /// Starts the executable again after each program that kills it.
    fn execute(&self, configuration: &Configuration, count: usize) -> Vec<Transcript> {
        let mut transcripts = vec![];
        while transcripts.len() < count {
            let mut command: Vec<OsString> = match configuration.engine {
                Engine::Interpreter => interpret::command("out"),
                _ => vec!["./out".into()],
            };
            command.push(transcripts.len().to_string().into());
            command.extend(configuration.arguments.iter().map(OsString::from));
            let (status, output) = self.limited(&command, RUN_SECONDS);
            let mut lines = vec![];
            for line in output.lines() {
                match line.strip_prefix("== ").and_then(|bytes| bytes.parse().ok()) {
                    Some(allocated) => {
                        let lines = std::mem::take(&mut lines);
                        transcripts
                            .push(Transcript { lines, ending: Ending::Finished { allocated } });
                    }
                    None => lines.push(line.to_owned()),
                }
            }
            if transcripts.len() < count || !status.success() {
                let exhausted = status.signal() == Some(SIGXCPU)
                    || status.code().is_some_and(|code| OUT_OF_SPACE.contains(&code));
                let ending =
                    if exhausted { Ending::Exhausted } else { Ending::Died(status.to_string()) };
                transcripts.truncate(count - 1);
                transcripts.push(Transcript { lines, ending });
            }
        }
        transcripts
    }

    /// Runs a command with both of its outputs going to one file.
    fn limited(&self, command: &[OsString], seconds: u32) -> (ExitStatus, String) {
        let path = self.folder.path().join("output");
        let output = File::create(&path).unwrap();
        let status = Command::new("sh")
            .args(["-c", &format!("ulimit -c 0; ulimit -S -t {seconds}; exec \"$@\""), "sh"])
            .args(command)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .stdout(output.try_clone().unwrap())
            .stderr(output)
            .status()
            .unwrap();
        (status, String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned())
    }
}
