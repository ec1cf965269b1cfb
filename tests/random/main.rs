//! Random Haskell programs must mean the same however they are built and run. `docs/testing.md` tells
//! how to use this; `cargo test --release --test random -- --help` lists the options.

mod batch;
mod campaign;
mod configuration;
mod generate;
mod interpret;
mod program;
mod shrink;
mod transcript;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use libtest_mimic::{Failed, Trial};

use batch::Bench;
use campaign::Verdict;
use configuration::{CONFIGURATIONS, Configuration, Engine};

#[derive(Parser)]
struct Options {
    /// The compiler to test
    #[arg(long, default_value = env!("CARGO_BIN_EXE_lazuli"))]
    lazuli: PathBuf,
    /// The seed of the first program; the others count on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many programs to make
    #[arg(long, default_value_t = 300)]
    count: u64,
    /// How many of them GHC runs too, rounded up to whole batches
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    ghc: u64,
    /// About how many expressions a program has
    #[arg(long, default_value_t = 24)]
    size: usize,
    /// How many programs share an executable
    #[arg(long, default_value_t = 100)]
    batch: usize,
    /// How many batches run at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// Compare only these configurations with the unoptimised one
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(CONFIGURATIONS.iter().map(|c| c.name)))]
    only: Vec<String>,
    /// How many failures to shrink
    #[arg(long, value_name = "COUNT", default_value_t = 1)]
    shrink: usize,
    /// Print the programs, and run nothing
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    harness: libtest_mimic::Arguments,
}

impl Options {
    fn configurations(&self, with_ghc: bool) -> Vec<&'static Configuration> {
        let chosen = |configuration: &&Configuration| match configuration.engine {
            Engine::Ghc => with_ghc,
            _ => self.only.is_empty() || self.only.iter().any(|name| name == configuration.name),
        };
        CONFIGURATIONS.iter().filter(chosen).collect()
    }
}

fn generated(options: &Options) -> Result<(), Failed> {
    let tally = campaign::run(options);
    // A compiler that made programs loop would otherwise only have them set aside.
    match tally.failed == 0 && tally.too_big * 200 <= tally.agreed {
        true => Ok(()),
        false => Err(tally.into()),
    }
}

/// Each program that once failed, as the shrinker left it.
fn regressions(options: &Options) -> Result<(), Failed> {
    let mut files: Vec<PathBuf> =
        fs::read_dir("tests/random/regressions")?.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let texts = files.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let programs: Vec<&str> = texts.iter().map(String::as_str).collect();
    let mut bench = Bench::new(&options.lazuli);
    let verdicts = campaign::judge(&mut bench, &programs, &options.configurations(options.ghc > 0));
    let complaint = |(file, verdict): (&PathBuf, Verdict)| match verdict {
        Verdict::Agreed(_) => None,
        Verdict::TooBig => Some(format!("{} is too big\n", file.display())),
        Verdict::Failed(fault) => Some(format!(
            "{}, {}: {}\n",
            file.display(),
            fault.configuration.name,
            fault.description
        )),
    };
    let complaints: String = files.iter().zip(verdicts).filter_map(complaint).collect();
    if complaints.is_empty() { Ok(()) } else { Err(complaints.into()) }
}

fn main() -> ExitCode {
    if let Some(status) = interpret::serve() {
        return status;
    }
    let options = Arc::new(Options::parse());
    if options.print {
        for seed in options.seed..options.seed + options.count {
            println!("-- Seed {seed}.\n{}", generate::generate(seed, options.size).0.text());
        }
        return ExitCode::SUCCESS;
    }
    let trial = |name, test: fn(&Options) -> Result<(), Failed>| {
        let options = options.clone();
        Trial::test(name, move || test(&options))
    };
    let trials = vec![
        trial("comparison", |_| transcript::check_the_comparison()),
        trial("shrinker", |_| shrink::check_the_shrinker()),
        trial("regressions", regressions),
        trial("generated", generated),
    ];
    libtest_mimic::run(&options.harness, trials).exit_code()
}
