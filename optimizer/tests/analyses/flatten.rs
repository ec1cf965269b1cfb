use expect_test::expect;
use lazuli_core::text::print_definitions;
use lazuli_optimizer::worker_wrapper::flatten;

use crate::{Comparison, compare};

fn flattened(source: &str) -> Comparison {
    let source = format!(r"{source} main = \s:void -> case result as r of _ -> (# s, r #);");
    compare(|program| flatten::run(program, false), &source)
}

#[track_caller]
fn is_left_alone(source: &str) {
    let Comparison { before, after, program } = flattened(source);
    assert_eq!(before.allocations, after.allocations);
    let text = print_definitions(&program, |id| program.globals[id].name.name.as_str() == "f");
    assert!(text.contains("case m of {"), "{text}");
}

#[test]
fn a_sum_travels_as_its_fields_and_a_tag() {
    flattened(
        r"f = \m -> case m of { Nothing -> I# 0; Just x -> x };
          g = \y -> plus (f Nothing) (f (Just y));
          result = g (slow (I# 2));",
    )
    .expect(expect![[r#"
        f = \m m'2:word ->
          case m'2 of {
            0 -> I# 0;
            _ ->
              let x = m in
              x
          };
    "#]]);
}

#[test]
fn the_state_of_a_loop_is_not_allocated() {
    let Comparison { before, after, .. } = flattened(
        r"data State = Up word | Down word double;
          result = joinrec { go state -> case state of {
              Up n -> case %add n 1 as m of _ -> jump go (Down m 1.5);
              Down n _ -> case %greater n 999 of { 0 -> jump go (Up n); _ -> I# n } }
          } in jump go (Up 0);",
    );
    assert!(before.allocations > 1000 && after.allocations < 5, "{before:?} {after:?}");
}

#[test]
fn a_value_that_exists_is_opened_at_the_call() {
    flattened(
        r"h = \m -> case m of { Nothing -> I# 0; Just x -> x };
          f = \y z -> case z as w:Maybe of _ -> plus (h w) (h (Just y));
          result = f (slow (I# 2)) (plus2 Unit);
          plus2 = \u -> Just (I# 2);",
    )
    .expect(expect![[r#"
        f = \y z ->
          case z as w:Maybe of _ ->
          plus (
            join next field field'2:word -> h field field'2 in
            case w of {
              Nothing -> jump next filler 0;
              Just field'3 -> jump next field'3 1
            }) (h y 1);
    "#]]);
}

#[test]
fn a_thunk_is_not_evaluated_early() {
    is_left_alone(
        r"f = \u m -> case u of { Nil -> I# 1; Cons _ _ -> case m of { Nothing -> I# 0; Just x -> x } };
          g = \y -> plus (f Nil (%raise Boom)) (f (Cons Unit Nil) (Just y));
          result = g (slow (I# 2));",
    );
}

#[test]
fn a_value_that_is_stored_twice_is_not_built_twice() {
    is_left_alone(
        r"f = \m -> case m of { Nothing -> Nil; Just _ -> Cons m (Cons m Nil) };
          g = \y -> f (Just y);
          result = g (slow (I# 2));",
    );
}

#[test]
fn a_polymorphic_parameter_is_not_opened_at_another_type() {
    is_left_alone(
        r"f = \u m[value] -> case m of _ -> case u of {
            Nil -> I# 1;
            Cons _ _ -> refined case m of { Nothing -> I# 0; Just x -> x } };
          g = \y -> plus (f Nil (slow y)) (f (Cons Unit Nil) (Just y));
          result = g (slow (I# 2));",
    );
}
