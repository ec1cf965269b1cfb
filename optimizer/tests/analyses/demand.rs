//! Evaluation moves earlier only where nobody can tell.

use expect_test::expect;
use lazuli_optimizer::demand::run;

use crate::compare;

#[test]
fn strict_lets_and_arguments_become_cases() {
    let source = r"
        f = \a b -> let x = slow a in let y = slow b in case plus x (slow x) as r of _ -> Pair r y;
        main = \s:void -> (# s, f (slow (I# 2)) (%raise Boom) #);";
    compare(run, source).expect(expect![[r#"
        f = \a[value] b ->
          case slow a as x of _ ->
          let y = slow b in
          case (
            case slow x as value of _ ->
            plus x value) as r of _ ->
          Pair r y;
    "#]]);
}

#[test]
fn an_accumulator_is_strict_if_the_other_exit_fails() {
    let source = r"
        f = \list sum -> case list of {
          Nil -> sum;
          Cons x rest -> case x of I# n -> case n of { 0 -> %raise Boom; _ -> f rest (plus sum x) } };
        main = \s:void -> (# s, f (Cons (I# 1) Nil) (slow (I# 1)) #);";
    compare(run, source).expect(expect![[r#"
        f = \list[value] sum[value] ->
          case list of {
            Nil -> sum;
            Cons x rest ->
              case x of I# n ->
              case n of {
                0 -> %raise Boom;
                _ ->
                  case plus sum x as value of _ ->
                  f rest value
              }
          };
    "#]]);
}

#[test]
fn demand_does_not_cross_a_precise_exception() {
    let source = r"
        check = \m s:void -> case m of { Nothing -> %raise_io Bang s; Just _ -> (# s, Unit #) };
        f = \m x s:void -> case check m s of (# s:void, _ #) -> case x as v of _ -> (# s, v #);
        main = \s:void -> f Nothing (%raise Boom) s;";
    compare(run, source).expect(expect![[r#"
        f = \m[value] x s:void ->
          case check m s of (# s'2:void, unused #) ->
          case x as v of _ ->
          (# s'2, v #);
    "#]]);
}

#[test]
fn demand_crosses_memory_but_not_an_unknown_action() {
    let source = r"
        f = \action x y s:void ->
          case %new_variable Unit s of (# s:void, _:ptr #) -> case x of _ ->
          case action s of (# s:void, _ #) -> case y of _ -> (# s, Unit #);
        main = \s:void -> f (\t:void -> %raise_io Bang t) (slow (I# 1)) (%raise Boom) s;";
    compare(run, source).expect(expect![[r#"
        f = \action[value] x[value] y s:void ->
          case %new_variable Unit s of (# s'2:void, unused:ptr #) ->
          case x of _ ->
          case action s'2 of (# s'3:void, unused'2 #) ->
          case y of _ ->
          (# s'3, Unit #);
    "#]]);
}

#[test]
fn a_cheap_lazy_accumulator_is_speculated_and_a_division_is_not() {
    let source = r"
        f = \i:word count last -> case i of {
          0 -> Pair count last;
          _ -> case %subtract i 1 as j of _ ->
               f j (case count of I# c -> case %add c 1 as d of _ -> I# d)
                   (case j of { 0 -> I# 0; _ -> case %quotient 9 j as q of _ -> I# q }) };
        main = \s:void -> (# s, f 5 (I# 0) (I# 0) #);";
    compare(run, source).expect(expect![[r#"
        f = \i:word count[value] last ->
          case count as count'2 of _ ->
          case i of {
            0 -> Pair count'2 last;
            _ ->
              case %subtract i 1 as j of _ ->
              case (
                case count'2 of I# c ->
                case %add c 1 as d of _ ->
                I# d) as value of _ ->
              f j value (
                case j of {
                  0 -> I# 0;
                  _ ->
                    case %quotient 9 j as q of _ ->
                    I# q
                })
          };
    "#]]);
}

const SUMS: &str = r"
    f = \n -> case n of I# k -> case k of {
      0 -> Pair n n;
      _ -> case %subtract k 1 as j of _ -> case f (I# j) of Pair a b -> Pair (plus a n) (slow b) };";

#[test]
fn the_part_of_a_result_that_every_call_needs_is_evaluated() {
    let main = r"main = \s:void -> case f (I# 3) of Pair a _ -> case a as r of _ -> (# s, r #);";
    let found = compare(lazuli_optimizer::demand::with_results, &format!("{SUMS}{main}"));
    let text = lazuli_core::text::print(&found.program);
    assert!(
        text.contains("case plus a n as value of _") && text.contains("Pair value (slow b)"),
        "{text}"
    );
}

#[test]
fn a_result_stays_lazy_if_one_call_leaves_it() {
    let source = r"
        f = \n -> Pair (case n of I# k -> case k of { 0 -> %raise Boom; _ -> slow n }) n;
        main = \s:void -> case f (I# 0) of Pair _ _ -> case f (I# 1) of Pair a _ -> case a as r of _ -> (# s, r #);";
    compare(lazuli_optimizer::demand::with_results, source);
}

#[test]
fn a_case_stays_if_only_a_field_of_its_scrutinee_diverges() {
    let source = r"
        boom = %raise Boom;
        f = \n -> case (case slow n of _ -> Pair n boom) of Pair _ b -> b;
        main = \s:void -> case f (I# 1) as r of _ -> (# s, r #);";
    compare(lazuli_optimizer::demand::with_results, source);
}
