//! Eta expansion happens where it loses no sharing, and nowhere else.

use expect_test::expect;
use lazuli_optimizer::arity::run;

use crate::compare;

#[test]
fn cheap_work_moves_under_the_lambda() {
    let source = r"
        f = \m -> case m of { Nothing -> \y -> y; Just x -> plus x };
        main = \s:void -> (# s, Pair f (f (Just (I# 1)) (I# 2)) #);";
    compare(run, source).expect(expect![[r#"
        f = \m y ->
          case m of {
            Nothing ->
              let y'2 = y in
              y'2;
            Just x -> plus x y
          };
    "#]]);
}

#[test]
fn shared_work_stays_outside_even_for_an_action() {
    let source = r"
        f = \n -> let k = slow n in \s:void -> case k as v of _ -> (# s, v #);
        main = \s:void -> let action = f (I# 100) in
          case action s of (# s:void, _ #) -> case action s of (# s:void, _ #) -> action s;";
    let comparison = compare(run, source);
    comparison.expect(expect![[r#"
        f = \n ->
          let k = slow n in
          \s:void ->
            case k as v of _ ->
            (# s, v #);
    "#]]);
    assert!(comparison.after.allocations <= comparison.before.allocations);
}

#[test]
fn a_search_before_the_lambda_is_shared() {
    let source = r"
        f = \list -> case list of { Nil -> \y -> y; Cons _ rest -> f rest };
        main = \s:void -> let g = f (Cons Unit Nil) in (# s, g (g Unit) #);";
    compare(run, source).expect(expect![[r#"
        f = \list ->
          case list of {
            Nil -> \y -> y;
            Cons _ rest -> f rest
          };
    "#]]);
}

#[test]
fn saturated_calls_get_a_copy() {
    let source = r"
        f = \n -> let k = slow n in \y -> plus k y;
        main = \s:void -> let g = f (I# 9) in (# s, g (g (f (I# 2) (I# 3))) #);";
    compare(run, source).expect(expect![[r#"
        f = \n ->
          let k = slow n in
          \y -> plus k y;
        f.eta = \n y ->
          let k = slow n in
          let y'2 = y in
          plus k y'2;
    "#]]);
}

#[test]
fn a_thunk_that_leaves_an_inner_loop_is_called_once() {
    let source = r"
        f = \n:word -> letrec {
          outer = \i:word ->
            let rest = case i of { 0 -> \sum -> sum; _ -> case %subtract i 1 as j of _ -> outer j } in
            letrec {
              inner = \k:word -> case k of {
                0 -> rest;
                _ -> let next = case %subtract k 1 as j of _ -> inner j in \sum -> next (plus sum (I# k)) }
            } in inner i
        } in outer n (I# 0);
        main = \s:void -> (# s, f 4 #);";
    compare(run, source).expect(expect![[r#"
        f = \n:word ->
          letrec {
            outer = \i:word eta ->
              let rest = \sum[once] ->
                case i of {
                  0 ->
                    let sum'2 = sum in
                    sum'2;
                  _ ->
                    case %subtract i 1 as j of _ ->
                    outer j sum
                } in
              letrec {
                inner = \k:word sum'3 ->
                  case k of {
                    0 -> rest sum'3;
                    _ ->
                      let next = \eta'2[once] ->
                        case %subtract k 1 as j'2 of _ ->
                        inner j'2 eta'2 in
                      let sum'4 = sum'3 in
                      next (plus sum'4 (I# k))
                  }
              } in
              inner i eta
          } in
          outer n (I# 0);
    "#]]);
}

#[test]
fn a_thunk_that_a_loop_calls_each_time_is_not_expanded() {
    let source = r"
        f = \n:word -> let step = case slow (I# 50) as k of _ -> plus k in
          joinrec { go i:word sum -> case i of {
            0 -> sum;
            _ -> case step sum as next of _ -> case %subtract i 1 as j of _ -> jump go j next }
          } in jump go n (I# 0);
        main = \s:void -> case f 20 as r of _ -> (# s, r #);";
    let comparison = compare(run, source);
    assert!(comparison.after.allocations <= comparison.before.allocations);
}

#[test]
fn what_main_runs_once_is_expanded() {
    let source = r"
        guard = \action s:void -> %catch action (\e t:void -> (# t, e #)) s;
        f = let k = slow (I# 3) in \s:void -> (# s, k #);
        main = guard f;";
    compare(run, source).expect(expect![[r#"
        f = \s:void ->
          let k = slow (I# 3) in
          case s as s'2 of _ ->
          (# s'2, k #);
    "#]]);
}

#[test]
fn a_refined_branch_does_not_speak_for_the_others() {
    let source = r"
        f = \m -> case m of { Nothing -> refined (\y -> y); Just _ -> %raise Boom };
        main = \s:void -> case f (Just Unit) of I# n -> (# s, n #);";
    compare(run, source).expect(expect![[r#"
        f = \m ->
          case m of {
            Nothing -> refined \y -> y;
            Just _ -> %raise Boom
          };
    "#]]);
}
