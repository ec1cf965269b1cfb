//! Moving bindings inwards, and closed expressions out.

use expect_test::expect;
use lazuli_optimizer::{float_in, float_out};

use crate::change;

#[test]
fn a_binding_sinks_to_its_branch_but_not_into_a_lambda() {
    let source = r"
        f = \c -> let a = hide c in let b = Pair a a in let shared = hide Nil in let both = hide c in
          case c of { True -> unknown b (Pair b both); False -> \y -> case y of { Nil -> shared; _ -> both } };
        result = Pair (f True) (f False Nil);";
    change(source, |program| {
        float_in::run(program);
        vec![]
    })
    .expect(expect![[r#"
        f = \c ->
          case c of {
            True ->
              let a = hide c in
              let b = Pair a a in
              let both = hide c in
              unknown b (Pair b both);
            False ->
              let shared = hide Nil in
              let both'2 = hide c in
              \y ->
                case y of {
                  Nil -> shared;
                  _ -> both'2
                }
          };
    "#]]);
}

#[test]
fn only_what_is_bounded_leaves_a_function() {
    let source = r"
        list = \n -> Cons n Nil;
        f = \c -> case c of {
          Nil -> %raise (Just Boom);
          Cons x _ -> case plus (I# 1) (I# 2) as n:Int of _ -> unknown (Pair (Just Nil) (list Nil)) (Pair n x) };
        result = f (Cons Nil Nil);";
    change(source, |program| {
        float_out::values(program, |_| None);
        vec![]
    })
    .expect(expect![[r#"
        f = \c ->
          case c of {
            Nil -> f..2;
            Cons x _ ->
              case f..1 as n:Int of _ ->
              unknown (Pair f..0 (list Nil)) (Pair n x)
          };
        f..0 = Just Nil;
        f..1 = plus (I# 1) (I# 2);
        f..2 = %raise (Just Boom);
    "#]]);
}

#[test]
fn a_small_binding_is_copied_into_alternatives_but_not_into_a_join_point_as_well() {
    let source = r"
        f = \c -> let rest = hide c in case c of { True -> Cons c rest; False -> rest };
        f.shared = \c -> let rest = hide c in join next -> Just rest in
          case c of { True -> case rest as r of _ -> jump next; False -> jump next };
        result = Pair (f True) (f.shared True);";
    change(source, |program| {
        float_in::run(program);
        vec![]
    })
    .expect(expect![[r#"
        f = \c ->
          case c of {
            True ->
              let rest = hide c in
              Cons c rest;
            False -> hide c
          };
        f.shared = \c ->
          let rest = hide c in
          join next -> Just rest in
          case c of {
            True ->
              case rest of _ ->
              jump next;
            False -> jump next
          };
    "#]]);
}
