//! What is inlined, and that inlining ends.

use expect_test::expect;
use lazuli_optimizer::Options;
use lazuli_optimizer::simplify::Mode;

use crate::{ALL, in_modes, optimised, simplified};

/// A function that is too big to inline by choice.
fn big(name: &str, pragma: &str) -> String {
    let body = (0..40).fold("x".to_string(), |inner, _| format!("unknown x ({inner})"));
    format!(r"{name} {pragma} = \x -> {body};")
}

#[test]
fn inline_is_a_guarantee() {
    let calls = "result = Pair (g Nil) (g True);";
    assert_eq!(simplified(&(big("g", "") + calls)).count("g"), 1);
    assert_eq!(simplified(&(big("g", "[inline]") + calls)).count("g"), 0);
}

#[test]
fn a_function_with_one_call_moves_there() {
    let source = big("g", "") + &big("h", "[noinline]").replace("(x)", "(g x)") + "result = h Nil;";
    let change = simplified(&source);
    assert_eq!((change.count("g"), change.count("h")), (0, 1));
}

#[test]
fn a_phase_holds_inlining_back() {
    let source = r"g [inline 1] = \x -> Just x; result = Pair (g Nil) (g True);";
    let phase = |phase| Mode { phase, ..ALL };
    assert_eq!(in_modes(source, &[phase(2)]).count("g"), 1);
    assert_eq!(in_modes(source, &[phase(2), phase(1)]).count("g"), 0);
}

#[test]
fn the_larger_function_breaks_a_cycle() {
    simplified(
        r"step [inline] = \xs -> case xs of { Nil -> Nil; Cons _ rest -> f rest };
          f = \xs -> unknown (step xs) (unknown (unknown xs xs) (unknown (unknown xs xs) (unknown (unknown xs xs) (unknown xs xs))));
          result = Pair (step (hide (Cons Nil Nil))) (f (hide Nil));",
    )
    .expect(expect![[r#"
        f = \xs -> unknown (
          case xs of {
            Nil -> Nil;
            Cons _ rest -> f rest
          }) (unknown (unknown xs xs) (unknown (unknown xs xs) (unknown (unknown xs xs) (unknown xs xs))));
    "#]]);
}

#[test]
fn a_recursive_inline_function_gets_a_warning() {
    let change = optimised(
        r"count [inline] = \xs -> case xs of { Nil -> I# 0; Cons _ rest -> plus (I# 1) (count rest) };
          result = count (hide (Cons Nil Nil));",
        Options::default(),
    );
    let warnings: Vec<_> =
        change.remarks.iter().filter(|r| r.warning).map(|r| &r.message).collect();
    assert_eq!(
        warnings,
        ["`count` is marked INLINE, but it is recursive, so its calls are only specialised"]
    );
}

fn warnings(source: &str) -> Vec<String> {
    let remarks = optimised(source, Options::default()).remarks.into_iter();
    remarks.filter(|remark| remark.warning).map(|remark| remark.message).collect()
}

#[test]
fn an_inline_value_that_takes_work_gets_a_warning() {
    let found = warnings(
        r"f [inline] = case hide True of { True -> \x -> Just x; False -> \x -> Nothing };
          result = Pair (f Nil) (f True);",
    );
    assert_eq!(
        found,
        ["`f` is marked INLINE, but it takes work to compute, which a copy would repeat"]
    );
}

#[test]
fn an_inline_function_that_is_only_passed_on_gets_no_warning() {
    let found = warnings(
        r"f [inline] = \x y -> Pair y x; result = Pair (hide f Nil Nil) (hide (f Nil) True);",
    );
    assert_eq!(found, [""; 0]);
}

#[test]
fn self_application_runs_out_of_fuel() {
    let change = simplified(
        r"data Knot = Knot _;
          untie = \knot -> case knot of Knot g -> g knot;
          result = case hide True of { True -> Nil; False -> untie (Knot untie) };",
    );
    assert!(change.remarks.iter().any(|remark| remark.message.contains("budget for inlining")));
}

#[test]
fn names_that_only_name_each_other_are_left_alone() {
    let change =
        simplified(r"a = b; b = a; result = case hide True of { True -> Nil; False -> a };");
    assert!(change.count("a") + change.count("b") > 0);
}
