//! Mutants of the test programs must end in well-formed Core or in an error that can be shown: never
//! in a panic or a hang. The text of that Core is mutated in turn, for the Core parser.
//!
//! `LAZULI_MUTANTS` sets how many are tried, and `LAZULI_FIRST_MUTANT` the seed of the first.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};

use fastrand::Rng;
use lazuli::render::render;
use lazuli_core::lint::lint;
use lazuli_core::{Body, Expr, Variables, text};
use lazuli_frontend::diagnostic::Diagnostic;

use crate::archive;
use crate::library::Library;
use crate::mutate::mutate;

const USUAL_COUNT: u64 = 1000;

/// The first mutants also wait for the libraries to be checked.
const PATIENCE: Duration = Duration::from_secs(120);

const FOLDERS: &[&str] = &["declarations", "extensions", "language", "reject", "syntax", "types"];

struct Source {
    name: String,
    text: Vec<u8>,
}

fn corpus() -> Vec<Source> {
    let files = |folder: PathBuf| {
        let entries = walkdir::WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter();
        let paths = entries.map(|entry| entry.unwrap().into_path());
        paths.filter(|path| path.extension().is_some_and(|end| end == "hs" || end == "lhs"))
    };
    let programs =
        FOLDERS.iter().flat_map(|folder| files(Path::new("tests/programs").join(folder)));
    let programs = programs.map(|path| Source {
        name: path.file_name().unwrap().display().to_string(),
        text: fs::read(path).unwrap(),
    });
    let modules = files(archive::path("")).flat_map(|path| archive::modules(&path));
    programs.chain(modules.map(|(name, text)| Source { name, text: text.into() })).collect()
}

/// Says whether the mutant compiles.
fn attempt(library: &mut Library, mutant: &Source, rng: &mut Rng) -> bool {
    let (core, diagnostics) = library.compile(&mutant.name, &mutant.text);
    assert_eq!(core.is_none(), diagnostics.iter().any(Diagnostic::is_error));
    assert!(diagnostics.iter().all(|each| each.span.start.line > 0), "no place: {diagnostics:?}");
    render(&mutant.name, &mutant.text, &diagnostics[..diagnostics.len().min(3)]);
    let Some(mut core) = core else { return false };
    for import in core.globals.values_mut().filter(|global| global.body.is_none()) {
        import.body = Some(Body { variables: Variables::new(), expr: Expr::Unreachable });
    }
    lint(&core).unwrap_or_else(|error| panic!("{error}"));
    let printed = text::print(&core);
    let damaged = mutate(rng, printed.as_bytes(), printed.as_bytes());
    _ = text::parse(&String::from_utf8_lossy(&damaged));
    true
}

fn setting(name: &str, otherwise: u64) -> u64 {
    env::var(name).map_or(otherwise, |text| text.parse().expect("a number"))
}

fn keep(seed: u64, mutant: &Source) -> PathBuf {
    let path =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("mutant-{seed}-{}", mutant.name));
    fs::write(&path, &mutant.text).unwrap();
    path
}

fn mutant(corpus: &[Source], rng: &mut Rng) -> Source {
    let [original, donor] = [(); 2].map(|()| rng.choice(corpus).unwrap());
    Source { name: original.name.clone(), text: mutate(rng, &original.text, &donor.text) }
}

#[test]
fn mutants_compile_or_get_an_error() {
    let (first, count) =
        (setting("LAZULI_FIRST_MUTANT", 0), setting("LAZULI_MUTANTS", USUAL_COUNT));
    let (report, outcomes) = mpsc::channel();
    let work = move || {
        let (corpus, mut library) = (corpus(), Library::default());
        for mut rng in (first..first + count).map(Rng::with_seed) {
            let mutant = mutant(&corpus, &mut rng);
            let outcome =
                catch_unwind(AssertUnwindSafe(|| attempt(&mut library, &mutant, &mut rng)));
            report.send(outcome.ok()).unwrap();
        }
    };
    thread::spawn(|| lazuli::with_compiler_threads(work));

    let (corpus, mut compiled, mut panicked) = (corpus(), 0, vec![]);
    let kept = |seed| keep(seed, &mutant(&corpus, &mut Rng::with_seed(seed)));
    for seed in first..first + count {
        match outcomes.recv_timeout(PATIENCE) {
            Ok(Some(compiles)) => compiled += u64::from(compiles),
            Ok(None) => panicked.push(kept(seed)),
            Err(RecvTimeoutError::Timeout) => {
                panic!("{:?} hangs; before it, {panicked:#?} panic", kept(seed))
            }
            Err(RecvTimeoutError::Disconnected) => panic!("the compiler's threads did not start"),
        }
    }
    assert!(panicked.is_empty(), "these panic: {panicked:#?}");
    println!("{compiled} of {count} mutants compile");
    assert!(count < USUAL_COUNT || compiled > count / 20, "too few mutants reach the desugarer");
}
