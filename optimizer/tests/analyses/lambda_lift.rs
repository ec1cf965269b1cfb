//! Local functions become global where that saves their closure.

use expect_test::expect;
use lazuli_optimizer::lambda_lift::run;

use crate::compare;

#[test]
fn a_function_takes_the_variables_of_those_that_it_calls() {
    let source = r"
        f = \a b -> let add = \x -> plus a x in
          letrec { go = \list -> case list of { Nil -> b; Cons _ rest -> case go rest as r of _ -> add r } } in
          go (Cons Unit Nil);
        main = \s:void -> case f (I# 1) (I# 2) as r of _ -> (# s, r #);";
    let comparison = compare(run, source);
    comparison.expect(expect![[r#"
        f = \a b -> f.go a b (Cons Unit Nil);
        f.add = \a x -> plus a x;
        f.go = \a b list ->
          case list of {
            Nil -> b;
            Cons _ rest ->
              case f.go a b rest as r of _ ->
              f.add a r
          };
    "#]]);
    assert_eq!(comparison.after.allocations + 2, comparison.before.allocations);
}

#[test]
fn a_function_stays_if_its_thunks_would_grow() {
    let source = r"
        f = \a b -> letrec { go = \list -> case list of { Nil -> Nil; Cons _ rest -> Cons (Pair a b) (go rest) } } in
          go (Cons Unit Nil);
        main = \s:void -> (# s, f Unit Unit #);";
    compare(run, source).expect(expect![[r#"
        f = \a b -> f.go a b (Cons Unit Nil);
        f.go = \a b list ->
          case list of {
            Nil -> Nil;
            Cons _ rest -> Cons (Pair a b) (f.go a b rest)
          };
    "#]]);
}
