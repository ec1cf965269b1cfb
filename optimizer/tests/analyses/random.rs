//! Random programs mean the same after each pass, and after the whole optimiser.
//!
//! `LAZULI_SEEDS=first..end` tries other programs than the usual ones.

use std::ops::Range;

use lazuli_core::interpret::Ending;
use lazuli_core::{Program, lint::lint, text::print};
use lazuli_optimizer::{Options, arity, demand, lambda_lift, optimise, prune, worker_wrapper};

use crate::generate::Generator;
use crate::{outcome, program};

type Pass = (&'static str, fn(&mut Program));

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("LAZULI_SEEDS") else { return 0..100 };
    let (first, end) = range.split_once("..").expect("LAZULI_SEEDS is a range");
    first.parse().unwrap()..end.parse().unwrap()
}

fn check(passes: &[Pass]) {
    let mut compared = 0;
    for seed in seeds() {
        let mut program = program(&Generator::program(seed));
        let expected = outcome(&program).ending;
        if expected == Ending::OutOfSteps {
            continue;
        }
        assert!(matches!(expected, Ending::Returned(_)), "seed {seed}: {expected:?}");
        for (name, pass) in passes {
            let before = program.clone();
            pass(&mut program);
            prune::run(&mut program);
            lint(&program).unwrap_or_else(|error| panic!("seed {seed}, after {name}: {error}"));
            let found = outcome(&program).ending;
            assert_eq!(
                found,
                expected,
                "seed {seed}, {name}:\n{}\nbecame\n{}",
                print(&before),
                print(&program)
            );
        }
        compared += 1;
    }
    assert!(compared > seeds().count() / 2);
}

#[test]
fn each_pass_keeps_the_meaning() {
    let round: [Pass; 4] = [
        ("arity", |program| drop(arity::run(program))),
        ("demand", demand::with_results),
        ("flatten", |program| drop(worker_wrapper::flatten::run(program, true))),
        ("worker_wrapper", |program| drop(worker_wrapper::run(program))),
    ];
    check(&[&round[..], &round[..], &[("lambda_lift", lambda_lift::run)]].concat());
}

#[test]
fn the_optimiser_keeps_the_meaning() {
    check(&[("optimise", |program| {
        let options = Options { lint: true, ..Options::default() };
        optimise(program, &options).unwrap_or_else(|failure| panic!("{failure}"));
    })]);
}
