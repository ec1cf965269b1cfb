//! Runs every Haskell program under `tests/` and `examples/` through the code of `lazuli test`.
//! A new case needs no registration.

use std::collections::btree_map::{BTreeMap, Entry};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use lazuli::testing::{Case, Judge, find};
use libtest_mimic::{Arguments, Failed, Trial};

/// A way to build and run programs.
struct Way {
    name: &'static str,
    flags: &'static [&'static str],
    rts: &'static [&'static str],
    /// Whether the programs are for AArch64. They run only if `LAZULI_TEST_AARCH64` is set.
    emulated: bool,
    /// Each with a number `n`: every `n`th case of the folder runs.
    folders: &'static [(&'static str, usize)],
}

const OPTIMISED: Way = Way {
    name: "optimised",
    flags: &["--lint"],
    rts: &[],
    emulated: false,
    folders: &[("tests/programs", 1), ("examples", 1)],
};

const WAYS: [Way; 4] = [
    OPTIMISED,
    Way {
        name: "unoptimised",
        flags: &["--lint", "-O0"],
        folders: &[("tests/programs/language", 1)],
        ..OPTIMISED
    },
    Way {
        name: "tiny-nursery",
        flags: &[],
        rts: &["-A16k", "--verify-heap"],
        emulated: false,
        folders: &[
            ("tests/programs/language", 4),
            ("tests/programs/extensions", 4),
            ("tests/programs/base", 3),
            ("tests/programs/packages", 3),
        ],
    },
    Way {
        name: "aarch64",
        flags: &["--target", "aarch64-unknown-linux-gnu"],
        rts: &[],
        emulated: true,
        folders: &[
            ("tests/programs/language", 8),
            ("tests/programs/extensions", 8),
            ("tests/programs/base", 5),
            ("tests/programs/packages", 7),
            ("tests/programs/runtime", 2),
        ],
    },
];

const EMULATOR: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];

impl Way {
    fn run(&self, case: &Case) -> Result<(), Failed> {
        let runner = if self.emulated { EMULATOR.map(String::from).into() } else { vec![] };
        Ok(Judge { runner, ..judge(self.flags, self.rts) }.judge(case).map(drop)?)
    }
}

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
    let can_emulate = std::env::var_os("LAZULI_TEST_AARCH64").is_some();
    for way in WAYS.iter().filter(|way| can_emulate || !way.emulated) {
        for case in way.folders.iter().flat_map(|&(folder, n)| cases(folder).into_iter().step_by(n))
        {
            let name = format!("{}/{}", way.name, case.name());
            trials.push(match baseline(&case).filter(|_| way.name == OPTIMISED.name) {
                Some(hand) => Trial::test(name, move || costs_what_hand_does(&case, &hand)),
                None => Trial::test(name, move || way.run(&case)),
            });
        }
    }
    for case in cases("tests/flags") {
        trials.push(Trial::test(case.name(), move || needs_its_optimisation(&case)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
