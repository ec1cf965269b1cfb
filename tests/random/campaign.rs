//! Takes programs through every configuration, and reports those on which they disagree.

use std::fmt;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

use crate::Options;
use crate::batch::{Bench, write_sources};
use crate::configuration::{Configuration, Engine, REFERENCE};
use crate::generate::generate;
use crate::program::FORCES_FUNCTIONS;
use crate::shrink::shrink;
use crate::transcript::{Ending, Transcript};

/// A program that allocates more without optimisation is set aside: the interpreter frees nothing, and
/// the tiny nursery would check the heap for minutes.
const MAX_ALLOCATION: u64 = 4 << 20;

/// How many edits one executable tries.
const SHRINK_WIDTH: usize = 48;

/// The first configuration in which a program went wrong.
pub struct Fault {
    pub configuration: &'static Configuration,
    pub description: String,
    unbuilt: bool,
}

pub enum Verdict {
    /// With the reference's transcript.
    Agreed(Transcript),
    TooBig,
    Failed(Fault),
}

fn fault(
    configuration: &'static Configuration,
    program: &str,
    actual: &Transcript,
    reference: &Transcript,
) -> Option<Verdict> {
    let description = actual.fault(reference, configuration.licence(program))?;
    let unbuilt = matches!(actual.ending, Ending::Unbuilt(_));
    Some(Verdict::Failed(Fault { configuration, description, unbuilt }))
}

pub fn judge(
    bench: &mut Bench,
    programs: &[&str],
    configurations: &[&'static Configuration],
) -> Vec<Verdict> {
    let first = |(program, reference): (&&str, Transcript)| match reference.ending {
        Ending::Finished { allocated: MAX_ALLOCATION.. } | Ending::Exhausted => Verdict::TooBig,
        _ => {
            fault(REFERENCE, program, &reference, &reference).unwrap_or(Verdict::Agreed(reference))
        }
    };
    let mut verdicts: Vec<Verdict> =
        programs.iter().zip(bench.run(REFERENCE, programs)).map(first).collect();
    for configuration in configurations.iter().filter(|other| other.name != REFERENCE.name) {
        let open = verdicts
            .iter_mut()
            .zip(programs)
            .filter(|(verdict, _)| matches!(verdict, Verdict::Agreed(_)));
        let (open, programs): (Vec<&mut Verdict>, Vec<&str>) =
            open.map(|(verdict, text)| (verdict, *text)).unzip();
        if programs.is_empty() {
            break;
        }
        for ((verdict, program), actual) in
            open.into_iter().zip(&programs).zip(bench.run(configuration, &programs))
        {
            if let Verdict::Agreed(reference) = verdict
                && let Some(failed) = fault(configuration, program, &actual, reference)
            {
                *verdict = failed;
            }
        }
    }
    verdicts
}

#[derive(Default)]
pub struct Tally {
    pub agreed: usize,
    pub too_big: usize,
    pub failed: usize,
    with_ghc: usize,
    /// Those that may use `seq` on a function, so that eta expansion may show.
    forcing: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Tally { agreed, too_big, failed, with_ghc, forcing } = self;
        write!(
            f,
            "{agreed} agreed ({with_ghc} with GHC too, {forcing} that may force functions), "
        )?;
        write!(f, "{too_big} too big, {failed} failed")
    }
}

pub fn run(options: &Options) -> Tally {
    let end = options.seed + options.count;
    let starts = Mutex::new((options.seed..end).step_by(options.batch));
    let tally = Mutex::new(Tally::default());
    std::thread::scope(|scope| {
        for _ in 0..options.jobs {
            scope.spawn(|| {
                let mut bench = Bench::new(&options.lazuli);
                let next = || starts.lock().unwrap().next();
                while let Some(start) = next() {
                    run_batch(
                        options,
                        &mut bench,
                        start..end.min(start + options.batch as u64),
                        &tally,
                    );
                }
            });
        }
    });
    tally.into_inner().unwrap()
}

fn run_batch(options: &Options, bench: &mut Bench, seeds: Range<u64>, tally: &Mutex<Tally>) {
    let texts: Vec<String> =
        seeds.clone().map(|seed| generate(seed, options.size).0.text()).collect();
    let programs: Vec<&str> = texts.iter().map(String::as_str).collect();
    let configurations = options.configurations(seeds.start - options.seed < options.ghc);
    let with_ghc = configurations.iter().any(|configuration| configuration.engine == Engine::Ghc);
    for ((seed, program), verdict) in
        seeds.clone().zip(&programs).zip(judge(bench, &programs, &configurations))
    {
        let mut tally = tally.lock().unwrap();
        match verdict {
            Verdict::Agreed(_) => {
                tally.agreed += 1;
                tally.with_ghc += usize::from(with_ghc);
                tally.forcing += usize::from(program.contains(FORCES_FUNCTIONS));
            }
            Verdict::TooBig => {
                tally.too_big += 1;
                println!("seed {seed} is too big");
            }
            Verdict::Failed(fault) => {
                tally.failed += 1;
                let shrinks = tally.failed <= options.shrink;
                drop(tally);
                println!("seed {seed}, {}: {}", fault.configuration.name, fault.description);
                if shrinks {
                    keep(options, bench, seed, &fault, &programs);
                }
            }
        }
    }
    println!("to seed {}: {}", seeds.end, tally.lock().unwrap());
}

/// Saves the smallest program that shows the fault, or the whole batch if that is what it takes.
fn keep(options: &Options, bench: &mut Bench, seed: u64, fault: &Fault, batch: &[&str]) {
    let mut failing = |programs: &[&str]| -> Vec<bool> {
        let alike = |verdict| match verdict {
            Verdict::Failed(other) => {
                other.configuration.name == fault.configuration.name
                    && other.unbuilt == fault.unbuilt
            }
            _ => false,
        };
        judge(bench, programs, &[fault.configuration]).into_iter().map(alike).collect()
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("random/{seed}"));
    let (program, mut generator) = generate(seed, options.size);
    if failing(&[&program.text()])[0] {
        // One program that does not compile would spoil the others' executable.
        let width = if fault.unbuilt { 1 } else { SHRINK_WIDTH };
        let small = shrink(program, &mut generator, width, failing).text();
        write_sources(&folder, &[&small]);
        fs::write(folder.join("regression.hs"), &small).unwrap();
        println!("It shrinks to this, which is in {}:\n{small}", folder.display());
    } else {
        write_sources(&folder, batch);
        println!("It only fails with the rest of its batch, which is in {}", folder.display());
    }
}
