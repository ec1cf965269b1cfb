//! Runs every Haskell program under `tests/` and `examples/` through the code of `lazuli test`.
//! A new case needs no registration.

use std::collections::btree_map::{BTreeMap, Entry};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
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

/// The `hand` of this case's family: the same computation, written as a first-order loop.
fn baseline(case: &Case) -> Option<PathBuf> {
    let folders = case.source.ancestors().skip(1).take(2);
    folders.map(|folder| folder.join("hand.hs")).find(|hand| hand.exists())
}

/// A variant may allocate 5% and 64 KiB more than its `hand`, which is built and run once.
fn costs_what_hand_does(case: &Case, hand: &Path) -> Result<(), Failed> {
    static HANDS: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());
    let allocation = |case: &Case| -> Result<u64, Failed> {
        Ok(judge(&["--lint"], &[]).judge(case)?.ok_or("no allocation figure")?)
    };
    let wanted = match HANDS.lock().unwrap().entry(hand.to_owned()) {
        Entry::Occupied(known) => *known.get(),
        Entry::Vacant(entry) => *entry.insert(allocation(&find(hand).unwrap()[0])?),
    };
    match if case.source == hand { wanted } else { allocation(case)? } {
        bytes if bytes <= wanted + wanted / 20 + 65_536 => Ok(()),
        bytes => Err(format!("allocates {bytes} bytes, and `hand` only {wanted}").into()),
    }
}

fn main() {
    let mut trials = vec![];
    for &(way, flags, rts, folders) in WAYS {
        for case in folders.iter().flat_map(|folder| cases(folder)) {
            let name = format!("{way}/{}", case.name());
            trials.push(match baseline(&case).filter(|_| way == "optimised") {
                Some(hand) => Trial::test(name, move || costs_what_hand_does(&case, &hand)),
                None => Trial::test(name, move || Ok(judge(flags, rts).judge(&case).map(drop)?)),
            });
        }
    }
    for case in cases("tests/flags") {
        trials.push(Trial::test(case.name(), move || needs_its_optimisation(&case)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
