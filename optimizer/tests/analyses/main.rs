//! The passes that rest on an analysis: what they make of small programs, and that the interpreter
//! gives the same result before and after.

mod arity;
mod demand;
mod flatten;
mod generate;
mod lambda_lift;
mod optimistic;
mod random;
mod unpack_fields;
mod worker_wrapper;

use expect_test::Expect;
use lazuli_core::interpret::{Ending, Outcome, run};
use lazuli_core::text::{parse, print_definitions};
use lazuli_core::{Program, lint::lint};
use lazuli_optimizer::prune;

const PRELUDE: &str = r"
    data Int = I# word [small]; data Double = D# double; data Unit = Unit; data Error = Boom | Bang;
    data Pair = Pair _ _; data Strict = Strict !_ !_; data Maybe = Nothing | Just _;
    data List = Nil | Cons _ List;
    plus = \a b -> case a of I# x -> case b of I# y -> case %add x y as z of _ -> I# z;
    slow = \n -> case n of I# k -> case k of {
      0 -> n; _ -> case %subtract k 1 as j of _ -> plus (I# 1) (slow (I# j)) };
";

fn program(source: &str) -> Program {
    let program =
        parse(&format!("{PRELUDE}{source}")).unwrap_or_else(|error| panic!("{error}\n{source}"));
    lint(&program).unwrap_or_else(|error| panic!("{error}"));
    program
}

fn outcome(program: &Program) -> Outcome {
    run(program, 2_000_000)
}

struct Comparison {
    before: Outcome,
    after: Outcome,
    program: Program,
}

/// Runs a pass, which must keep the program well formed and keep its result.
#[track_caller]
fn compare<T>(pass: fn(&mut Program) -> T, source: &str) -> Comparison {
    let mut program = program(source);
    let before = outcome(&program);
    assert!(matches!(before.ending, Ending::Returned(_) | Ending::Raised(_)), "{before:?}");
    pass(&mut program);
    prune::run(&mut program);
    lint(&program).unwrap_or_else(|error| panic!("{error}"));
    let after = outcome(&program);
    assert_eq!(before.ending, after.ending);
    Comparison { before, after, program }
}

impl Comparison {
    /// Checks the text of `f` and of the globals made from it.
    fn expect(&self, expected: Expect) {
        let wanted =
            |id| self.program.globals[id].name.name.as_str().split('.').next() == Some("f");
        expected.assert_eq(&print_definitions(&self.program, wanted));
    }
}
