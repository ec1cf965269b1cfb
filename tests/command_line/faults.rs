//! Programs with typical faults, in `tests/faults`. A tool must put the line that ends with
//! `-- guilty` first, and following its advice must remove the cost. Comments at the top say more:
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `-- found-by: explain`, `profile` or `heap` | The tool; `heap` is the live heap in `profile`. |
//! | `-- says: TEXT` | What it says of that line. |
//! | `-- fix: OLD ==> NEW` | An edit that follows the advice. |
//! | `-- removes: residency` | The cost to compare, if it is not allocation. |

use std::fs::{self, File};

use serde_json::Value;

use crate::project::{Outcome, Project};

/// Each program reads the size of its job.
const INPUT: &str = "300000\n";

/// The fix must cut the cost to less than one part in this many.
const GAIN: u64 = 10;

fn directives<'t>(text: &'t str, key: &str) -> Vec<&'t str> {
    let prefix = format!("-- {key}: ");
    text.lines().filter_map(|line| line.strip_prefix(&prefix)).collect()
}

fn report(project: &Project, arguments: &[&str]) -> Value {
    let mut command = project.command(arguments);
    command.arg("--json").stdin(File::open(project.path("input")).unwrap());
    serde_json::from_str(&Outcome::of(&mut command).success()).unwrap()
}

fn peak(profile: &Value) -> &Value {
    let samples = profile["heap"].as_array().unwrap().iter();
    samples.max_by_key(|sample| sample["live"].as_u64()).expect("a census")
}

fn check(name: &str) {
    let text = fs::read_to_string(format!("tests/faults/{name}.hs")).unwrap();
    let guilty = 1 + text.lines().position(|line| line.ends_with("-- guilty")).unwrap();
    let code = text.lines().filter(|line| !line.starts_with("-- fix"));
    let mut fixed = code.collect::<Vec<_>>().join("\n");
    for (old, new) in directives(&text, "fix").iter().map(|fix| fix.split_once(" ==> ").unwrap()) {
        assert!(fixed.contains(old), "{old} is not in the program");
        fixed = fixed.replace(old, new);
    }
    let project = Project::new(&[("Slow.hs", &text), ("Fixed.hs", &fixed), ("input", INPUT)]);

    let first = match directives(&text, "found-by")[..] {
        ["explain"] => report(&project, &["explain", "Slow.hs"])["functions"][0]["costs"][0].take(),
        ["profile"] => report(&project, &["profile", "Slow.hs"])["lines"][0].take(),
        ["heap"] => peak(&report(&project, &["profile", "Slow.hs"]))["by_site"][0].clone(),
        _ => panic!("no such tool"),
    };
    let said = first.to_string();
    assert!(first["line"] == guilty || said.contains(&format!("Slow.hs:{guilty}: ")), "{first:#}");
    for words in directives(&text, "says") {
        assert!(said.contains(words), "{words:?} is not in {first:#}");
    }

    let programs = report(&project, &["compare", "Slow.hs", "Fixed.hs"])["programs"].take();
    assert!(programs[1]["output_differs_at"].is_null(), "{programs:#}");
    let [slow, fixed] = match directives(&text, "removes")[..] {
        ["residency"] => ["Slow.hs", "Fixed.hs"]
            .map(|file| peak(&report(&project, &["profile", file]))["live"].as_u64().unwrap()),
        _ => [0, 1].map(|index| programs[index]["allocated"].as_u64().unwrap()),
    };
    assert!(fixed * GAIN < slow, "the cost goes from {slow} bytes to {fixed}");
}

macro_rules! faults {
    ($($name:ident),*) => {
        $(#[test] fn $name() { check(stringify!($name)) })*

        #[test]
        fn every_program_is_listed() {
            assert_eq!(fs::read_dir("tests/faults").unwrap().count(), [$(stringify!($name)),*].len());
        }
    };
}

faults!(
    boxed_array,
    existential,
    lazy_accumulator,
    lazy_field,
    lazy_map,
    lazy_pair,
    lazy_reference,
    lazy_scan,
    lazy_state,
    quadratic_append,
    retained_list,
    unknown_function
);
