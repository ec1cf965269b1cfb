//! Thunks that are computed at once where that turns out to be free.

use expect_test::expect;
use lazuli_optimizer::optimistic::run;

use crate::compare;

#[test]
fn a_cheap_thunk_is_tried_first() {
    let source = r"
        f = \n -> Just (case n of I# k -> case %add k 1 as m of _ -> I# m);
        main = \s:void -> (# s, f (I# 1), f (slow (I# 2)) #);";
    compare(run, source).expect(expect![[r#"
        f = \n ->
          case (
            join $suspend -> (# case n of I# k ->
            case %add k 1 as m of _ ->
            I# m #) in
            case %is_value n of {
              0 -> jump $suspend;
              _ ->
                case n of I# k'2 ->
                case %add k'2 1 as m'2 of _ ->
                (# I# m'2 #)
            }) of (# early #) ->
          Just early;
    "#]]);
}

#[test]
fn what_may_fail_or_take_long_is_left_alone() {
    let source = r"
        f = \n d:word -> Pair (case %quotient 1 d as q of _ -> I# q) (case n of I# k -> slow n);
        main = \s:void -> case f (%raise Boom) 0 of Pair _ _ -> (# s, Unit #);";
    compare(run, source).expect(expect![[r#"
        f = \n d:word -> Pair (
          case %quotient 1 d as q of _ ->
          I# q) (
          case n of I# k ->
          slow n);
    "#]]);
}

#[test]
fn a_thunk_is_never_entered_to_find_out() {
    let source = r"
        f = \p -> Just (case p of Pair a _ -> case a of I# k -> I# k);
        main = \s:void -> case f (%raise Boom) of { Just _ ->
          case f (Pair (%raise Bang) Unit) of { Just _ -> (# s, Unit #) } };";
    compare(run, source);
}

const COUNT: &str = r"
    from = \n:word -> Cons (I# n) (case %add n 1 as m of _ -> from m);
    drop = \n:word xs -> case xs of { Cons x rest ->
      case n of { 0 -> x; _ -> case %subtract n 1 as m of _ -> drop m rest } };
";

#[test]
fn an_endless_producer_runs_only_a_little_ahead() {
    let taking = |count: u64| {
        let main =
            format!(r"main = \s:void -> case drop {count} (from 0) as x of _ -> (# s, x #);");
        let comparison = compare(run, &format!("{COUNT}{main}"));
        (comparison.before.allocations, comparison.after.allocations)
    };
    let (before, after) = taking(0);
    assert!(after <= before + 4, "{before} became {after}");
    let (before, after) = taking(1000);
    assert!(3 * after < 2 * before, "{before} became {after}");
}

#[test]
fn a_tree_is_not_built_ahead() {
    let source = r"
        f = \n -> Pair (f n) (f n);
        main = \s:void -> case f Unit of Pair _ _ -> (# s, Unit #);";
    let comparison = compare(run, source);
    assert_eq!(comparison.before.allocations, comparison.after.allocations);
}
