//! `lazuli compare`: runs several builds on the same input, and tabulates what they cost.

mod input;

use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use clap::ValueEnum;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::build::{Build, BuildOptions, Emit, Without};
use crate::failure::{Failure, tell};
use crate::statistics::Statistics;
use crate::table::Align::{Left, Right};
use crate::table::{Table, grouped};
use input::SharedInput;

/// One way to build one program.
pub struct Candidate {
    name: String,
    file: PathBuf,
    options: BuildOptions,
}

impl Candidate {
    pub fn new(file: PathBuf, options: BuildOptions) -> Candidate {
        Candidate { name: file.display().to_string(), file, options }
    }

    /// This one, and then the same with each optimisation left out in turn.
    pub fn with_each_pass_off(self) -> Vec<Candidate> {
        let without = |&pass: &Without| {
            let mut options = self.options.clone();
            options.without.push(pass);
            let flag = pass.to_possible_value().expect("none is hidden");
            Candidate { name: format!("-f{}", flag.get_name()), file: self.file.clone(), options }
        };
        let others: Vec<Candidate> = Without::value_variants().iter().map(without).collect();
        [self].into_iter().chain(others).collect()
    }
}

#[derive(Serialize)]
pub struct Comparison {
    programs: Vec<Row>,
    max_ratio: Option<f64>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    #[serde(flatten)]
    statistics: Statistics,
    /// Its allocation over that of the first.
    ratio: f64,
    over_max_ratio: bool,
    exit: i32,
    /// The first line at which its output is not that of the first program.
    output_differs_at: Option<usize>,
}

/// What one run gave. Of its output it has a hash for each line.
struct Run {
    statistics: Statistics,
    exit: i32,
    lines: Vec<u64>,
}

pub fn compare(
    candidates: &[Candidate],
    arguments: &[OsString],
    max_ratio: Option<f64>,
) -> Result<Comparison, Failure> {
    let folder = tempfile::tempdir().map_err(Failure::io("write in", &env::temp_dir()))?;
    // All have the same name, which a program may print and must allocate.
    let executable = |index: usize| folder.path().join(format!("{index}/program"));
    let progress = ProgressBar::new(2 * candidates.len() as u64);
    for (index, Candidate { file, options, .. }) in candidates.iter().enumerate() {
        let (mut build, path) = (Build::default(), executable(index));
        let bytes = build.compile(file, options, Emit::Exe)?;
        if candidates[..index].iter().all(|earlier| earlier.file != *file) {
            progress.suspend(|| tell(&build.messages));
        }
        fs::create_dir(folder.path().join(index.to_string()))
            .map_err(Failure::io("write", &path))?;
        build.write(&path, &bytes, Emit::Exe)?;
        progress.inc(1);
    }
    let (input, mut runs) = (SharedInput::default(), vec![]);
    for (index, candidate) in candidates.iter().enumerate() {
        runs.push(run(&candidate.name, executable(index), arguments, &input)?);
        progress.inc(1);
    }
    progress.finish_and_clear();

    let first = &runs[0];
    let row = |(candidate, run): (&Candidate, &Run)| {
        // Against a first program that allocates nothing, a single byte is too much.
        let ratio =
            run.statistics.allocated.max(1) as f64 / first.statistics.allocated.max(1) as f64;
        let same =
            run.lines.iter().zip(&first.lines).take_while(|(own, other)| own == other).count();
        Row {
            name: candidate.name.clone(),
            statistics: run.statistics,
            ratio,
            over_max_ratio: !std::ptr::eq(run, first) && max_ratio.is_some_and(|most| ratio > most),
            exit: run.exit,
            output_differs_at: (run.lines != first.lines).then_some(same + 1),
        }
    };
    Ok(Comparison { programs: candidates.iter().zip(&runs).map(row).collect(), max_ratio })
}

fn run(
    name: &str,
    program: PathBuf,
    arguments: &[OsString],
    input: &SharedInput,
) -> Result<Run, Failure> {
    let file = program.with_extension("statistics");
    let mut command = Command::new(&program);
    command.args(Statistics::request(&file)).args(arguments);
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.map_err(Failure::io("run", &program))?;
    input.feed(child.stdin.take().expect("it is piped"));
    let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
    let (mut lines, mut line) = (vec![], vec![]);
    while output.read_until(b'\n', &mut line).map_err(Failure::io("read from", &program))? > 0 {
        lines.push(std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, &line));
        line.clear();
    }
    let status = child.wait().map_err(Failure::io("wait for", &program))?;
    match (status.code(), Statistics::read(&file)) {
        (Some(exit), Some(statistics)) => Ok(Run { statistics, exit, lines }),
        (Some(0), None) => Err(Failure::new(format!(
            "{name} gave no statistics; leave -s and -t out of its runtime flags"
        ))),
        _ => Err(Failure::new(format!("{name} ended with {status}, and gave no statistics"))),
    }
}

impl Comparison {
    pub fn is_within_ratio(&self) -> bool {
        self.programs.iter().all(|row| !row.over_max_ratio)
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut table = Table::new([
            ("program", Left),
            ("bytes allocated", Right),
            ("ratio", Right),
            ("residency", Right),
            ("collections", Right),
            ("CPU seconds", Right),
        ]);
        for Row { name, statistics, ratio, .. } in &self.programs {
            table.push([
                name.clone(),
                grouped(statistics.allocated),
                format!("{ratio:.2}"),
                statistics.residency.map_or("-".to_owned(), grouped),
                grouped(statistics.collections),
                format!("{:.3}", statistics.cpu_seconds),
            ]);
        }
        writeln!(f, "{table}")?;
        let first = &self.programs[0].name;
        if self.programs.iter().all(|row| row.output_differs_at.is_none()) {
            writeln!(f, "The outputs are the same.")?;
        }
        for Row { name, ratio, exit, output_differs_at, over_max_ratio, .. } in &self.programs {
            if let Some(line) = output_differs_at {
                writeln!(f, "The outputs differ: {name} and {first}, from line {line}.")?;
            }
            if *exit != 0 {
                writeln!(f, "{name} exits with {exit}.")?;
            }
            if let (true, Some(most)) = (over_max_ratio, self.max_ratio) {
                writeln!(
                    f,
                    "{name} allocates {ratio:.2} times what {first} does, over the limit of {most}."
                )?;
            }
        }
        Ok(())
    }
}
