//! The simplifier and the passes around it: what they make of small programs, and that the
//! interpreter gives the same result before and after.

mod floating;
mod inlining;
mod local;
mod rules;
mod specialisation;

use expect_test::Expect;
use lazuli_core::interpret::{Ending, run};
use lazuli_core::text::{parse, print, print_definitions};
use lazuli_core::{Program, lint::lint};
use lazuli_optimizer::simplify::{self, Memory, Mode};
use lazuli_optimizer::{Options, Remark, optimise, prune};

/// `hide` and `unknown` keep a value from the optimiser.
const PRELUDE: &str = r"
    data Int = I# word [small]; data Bool = False | True; data Error = Boom;
    data Pair = Pair _ _; data Maybe = Nothing | Just _; data Either = Left _ | Right _;
    data List = Nil | Cons _ List;
    hide [noinline] = \x -> x;
    unknown [noinline] = \x y -> Pair x y;
    plus = \a b -> case a of I# x -> case b of I# y -> case %add x y as z of _ -> I# z;
    above = \a b -> case a of I# x -> case b of I# y -> case %greater x y of { 1 -> True; _ -> False };
";

const ALL: Mode = Mode {
    phase: 0,
    inline: true,
    dictionaries: true,
    functions: true,
    constructors: true,
    last: false,
};

struct Change {
    program: Program,
    remarks: Vec<Remark>,
    allocations: (u64, u64),
}

/// Runs a pass on a program whose `main` returns `result`. It must stay well formed and keep its meaning.
#[track_caller]
fn change(source: &str, pass: impl FnOnce(&mut Program) -> Vec<Remark>) -> Change {
    let source =
        format!("{PRELUDE}{source} main = \\s:void -> case result as r of _ -> (# s, r #);");
    let mut program = parse(&source).unwrap_or_else(|error| panic!("{error}"));
    lint(&program).unwrap_or_else(|error| panic!("{error}"));
    let before = run(&program, 10_000_000);
    assert!(matches!(before.ending, Ending::Returned(_)), "{before:?}");
    let remarks = pass(&mut program);
    prune::run(&mut program);
    lint(&program).unwrap_or_else(|error| panic!("{error}"));
    let after = run(&program, 10_000_000);
    assert_eq!(before.ending, after.ending, "{}", print(&program));
    Change { program, remarks, allocations: (before.allocations, after.allocations) }
}

#[track_caller]
fn in_modes(source: &str, modes: &[Mode]) -> Change {
    change(source, |program| {
        let mut memory = Memory::default();
        modes.iter().for_each(|&mode| simplify::run(program, &mut memory, mode));
        memory.remarks.into_iter().collect()
    })
}

#[track_caller]
fn simplified(source: &str) -> Change {
    in_modes(source, &[Mode { functions: false, constructors: false, ..ALL }])
}

#[track_caller]
fn optimised(source: &str, options: Options) -> Change {
    change(source, |program| {
        let report = optimise(program, &Options { lint: true, ..options });
        report.unwrap_or_else(|failure| panic!("{failure}")).remarks
    })
}

impl Change {
    /// Checks the text of `f` and of the globals made from it.
    fn expect(&self, expected: Expect) {
        let wanted =
            |id| self.program.globals[id].name.name.as_str().split('.').next() == Some("f");
        expected.assert_eq(&print_definitions(&self.program, wanted));
    }

    fn count(&self, name: &str) -> usize {
        let named = |&(id, _): &(_, _)| self.program.globals[id].name.name.as_str() == name;
        self.program.definitions().filter(named).count()
    }

    #[track_caller]
    fn allocates_at_most(&self, limit: u64) {
        assert!(self.allocations.0 > 10 * limit, "{:?}", self.allocations);
        assert!(self.allocations.1 <= limit, "{:?}\n{}", self.allocations, print(&self.program));
    }
}
