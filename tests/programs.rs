//! Runs every Haskell program under `tests/` and `examples/` through the code of `lazuli test`.
//! A new case needs no registration.

use std::path::Path;
use std::time::Duration;

use lazuli::testing::{Case, Judge, find};
use libtest_mimic::{Arguments, Failed, Trial};

/// The name of a way to build and run, its compiler flags, its runtime flags, and its folders.
const WAYS: &[(&str, &[&str], &[&str], &[&str])] = &[
    ("optimised", &["--lint"], &[], &["tests/programs", "examples"]),
    ("unoptimised", &["--lint", "-O0"], &[], &["tests/programs/language"]),
];

fn judge(flags: &[&str], rts: &[&str]) -> Judge {
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    Judge {
        compiler: env!("CARGO_BIN_EXE_lazuli").into(),
        flags: words(flags),
        rts: words(rts),
        runner: vec![],
        timeout: Duration::from_secs(300),
        bless: false,
    }
}

fn cases(folder: &str) -> Vec<Case> {
    let cases = find(Path::new(folder)).unwrap();
    assert!(!cases.is_empty(), "{folder} has no cases");
    cases
}

/// `tests/flags/no-eta.hs` must allocate ten times more under `-fno-eta`, and so on.
fn needs_its_optimisation(case: &Case) -> Result<(), Failed> {
    let flag = format!("-f{}", case.source.file_stem().unwrap().display());
    let with = judge(&["--lint"], &[]).judge(case)?.ok_or("no allocation figure")?;
    let without = judge(&["--lint", &flag], &[]).judge(case)?.ok_or("no allocation figure")?;
    match without >= 10 * with {
        true => Ok(()),
        false => Err(format!("allocates {with} bytes, and only {without} under {flag}").into()),
    }
}

fn main() {
    let mut trials = vec![];
    for &(way, flags, rts, folders) in WAYS {
        for case in folders.iter().flat_map(|folder| cases(folder)) {
            let name = format!("{way}/{}", case.name());
            trials.push(Trial::test(name, move || Ok(judge(flags, rts).judge(&case).map(drop)?)));
        }
    }
    for case in cases("tests/flags") {
        trials.push(Trial::test(case.name(), move || needs_its_optimisation(&case)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
