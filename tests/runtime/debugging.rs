//! `-g`, as the binary utilities see it. Debuggers and profilers read the same tables.

use std::collections::BTreeSet;
use std::process::Command;

use crate::program::{Outcome, build};

#[test]
fn instructions_have_haskell_names_and_lines_only_on_request() {
    let program = build("Collatz.hs", &["-g"], "collatz");
    assert_eq!(Outcome::of(&mut Command::new(&program)).stdout, "111\n");
    let symbols = Outcome::of(Command::new("nm").arg("-S").arg(&program)).stdout;
    let symbol = symbols.lines().find(|line| line.ends_with(" Main.steps.worker")).unwrap();
    let mut numbers = symbol.split(' ').map(|word| u64::from_str_radix(word, 16).unwrap());
    let (start, size) = (numbers.next().unwrap(), numbers.next().unwrap());

    let addresses = (start..start + size).map(|address| format!("{address:x}"));
    let found = Outcome::of(Command::new("addr2line").arg("-fse").arg(&program).args(addresses));
    let places: BTreeSet<&str> = found.stdout.lines().collect();
    for place in ["Main.steps.worker", "Collatz.hs:6", "Collatz.hs:7"] {
        assert!(places.contains(place), "{places:?}");
    }
    // The library's arithmetic has been inlined, and is charged to the lines that call it.
    assert!(
        places
            .iter()
            .all(|place| place.starts_with("Collatz.hs:") || *place == "Main.steps.worker"),
        "{places:?}"
    );

    let plain = build("Collatz.hs", &[], "collatz-plain");
    assert_eq!(Outcome::of(Command::new("nm").arg(plain)).stdout, "");
}
