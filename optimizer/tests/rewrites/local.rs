//! Rewrites within one definition.

use expect_test::expect;

use crate::simplified;

#[test]
fn constructors_and_constants_fold() {
    simplified(
        r"f [noinline] = \x -> let p = Pair (I# 2) x in case p of Pair a b -> plus (plus a a) b;
          result = f (I# 1);",
    )
    .expect(expect![[r#"
        f [noinline] = \x ->
          case x of I# y ->
          case %add 4 y as z of _ ->
          I# z;
    "#]]);
}

#[test]
fn an_outer_case_becomes_join_points() {
    simplified(
        r"f [noinline] = \c x ->
            case (case c of { Nil -> Nothing; Cons y ys -> case ys of { Nil -> Just y; _ -> Just x } }) of {
              Nothing -> x; Just z -> unknown (unknown z z) (unknown z x) };
          result = f (Cons Nil Nil) Nil;",
    )
    .expect(expect![[r#"
        f [noinline] = \c x ->
          join next z -> unknown (unknown z z) (unknown z x) in
          case c of {
            Nil -> x;
            Cons y ys ->
              case ys of {
                Nil -> jump next y;
                Cons _ _ -> jump next x
              }
          };
    "#]]);
}

#[test]
fn a_value_is_scrutinised_once() {
    simplified(
        r"f [noinline] = \m -> case m of {
            Nothing -> m; _ -> case m of { Nothing -> Boom; Just x -> Pair x m } };
          result = f (Just Nil);",
    )
    .expect(expect![[r#"
        f [noinline] = \m ->
          case m as value:Maybe of {
            Nothing -> Nothing;
            Just field -> Pair field value
          };
    "#]]);
}

#[test]
fn tests_for_equality_merge_into_a_switch() {
    simplified(
        r"f [noinline] = \n:word -> case %equal n 1 of { 1 -> Nil; _ ->
            case %equal n 2 of { 1 -> True; _ -> case %equal n 1 of { 1 -> Boom; _ -> False } } };
          result = f 2;",
    )
    .expect(expect![[r#"
        f [noinline] = \n:word ->
          case n of {
            1 -> Nil;
            2 -> True;
            _ -> False
          };
    "#]]);
}

#[test]
fn a_loop_in_a_scrutinee_becomes_a_join_point() {
    simplified(
        r"f [noinline] = \list ->
            letrec { go = \xs -> case xs of { Nil -> False; Cons x rest -> case x of { True -> True; False -> go rest } } } in
            case go list of { True -> I# 1; False -> I# 0 };
          result = f (Cons False (Cons True Nil));",
    )
    .expect(expect![[r#"
        f [noinline] = \list ->
          joinrec {
            go xs ->
              case xs of {
                Nil -> I# 0;
                Cons x rest ->
                  case x of {
                    True -> I# 1;
                    False -> jump go rest
                  }
              }
          } in
          jump go list;
    "#]]);
}

#[test]
fn a_join_point_takes_the_fields_of_what_it_is_always_given() {
    simplified(
        r"f [noinline] = \c x ->
            join j p same dead -> case hide x of _ -> case p of Pair a b -> unknown (unknown a same) b in
            case c of { True -> jump j (Pair x c) x Nil; False -> jump j (Pair c x) x c };
          result = f True Nil;",
    )
    .expect(expect![[r#"
        f [noinline] = \c x ->
          join j p p'2 ->
            case hide x of _ ->
            unknown (unknown p x) p'2 in
          case c of {
            True -> jump j x True;
            False -> jump j False x
          };
    "#]]);
}

#[test]
fn cheap_arithmetic_is_done_at_once_and_a_division_is_not() {
    simplified(
        r"f [noinline] = \n:word -> Pair (plus (I# n) (I# 1)) (case %quotient 1 n as q of _ -> I# q);
          result = case f 0 of Pair a _ -> a;",
    )
    .expect(expect![[r#"
        f [noinline] = \n:word ->
          case %add n 1 as z of _ ->
          Pair (I# z) (
            case %quotient 1 n as q of _ ->
            I# q);
    "#]]);
}

#[test]
fn work_does_not_move_under_a_lambda() {
    simplified(
        r"f [noinline] = \x -> let shared = hide x in let once = hide Nil in
            Pair (\y -> Pair shared y) (\y[once] -> Pair once y);
          result = case f Nil of Pair g h -> Pair (g Nil) (h Nil);",
    )
    .expect(expect![[r#"
        f [noinline] = \x ->
          let shared = hide x in
          Pair (\y -> Pair shared y) (\y'2[once] -> Pair (hide Nil) y'2);
    "#]]);
}

#[test]
fn two_runs_of_the_world_keep_their_own_tokens() {
    simplified(
        r"data Variable = Variable ptr;
          new = \u:void -> %run_world (\s:void -> case %new_variable Nil s of (# t:void, v:ptr #) -> Variable v);
          f [noinline] = \x -> case new void of Variable a -> case new void of Variable b ->
            case %same_object a b as same of _ -> I# same;
          result = f Nil;",
    )
    .expect(expect![[r#"
        f [noinline] = \x ->
          case %new_token as world of _ ->
          case %new_variable Nil world of (# t:void, v:ptr #) ->
          case %new_token as world'2 of _ ->
          case %new_variable Nil world'2 of (# t'2:void, v'2:ptr #) ->
          case %same_object v v'2 as same of _ ->
          I# same;
    "#]]);
}

#[test]
fn nothing_follows_an_error() {
    simplified(
        r"fail [noinline] = \x -> %raise x;
          f [noinline] = \c -> case (case c of { True -> fail Boom; False -> hide c }) of {
            True -> unknown (hide c) (hide c); False -> c };
          result = f False;",
    )
    .expect(expect![[r#"
        f [noinline] = \c ->
          case c of {
            True ->
              case fail Boom of {};
            False ->
              case hide False of {
                True -> unknown (hide False) (hide False);
                False -> False
              }
          };
    "#]]);
}

#[test]
fn a_join_point_is_given_the_global_that_a_binding_has_become() {
    let source = r"
        f = let x = hide True in \c ->
          join next a b -> unknown (unknown a b) (unknown b c) in
          case c of { Left y -> jump next x y; Right z -> jump next x z };
        result = Pair (hide f (Left False)) (hide f (Right True));";
    assert_eq!(simplified(source).count("f..x"), 1);
}
