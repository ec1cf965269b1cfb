//! Small strict fields lose their box.

use expect_test::expect;
use lazuli_core::{Boxing, Program};
use lazuli_optimizer::{guard_tags, unpack_fields};

use crate::compare;

fn run(program: &mut Program) {
    let immediates = guard_tags::run(program);
    unpack_fields::run(program, immediates);
}

#[test]
fn a_strict_number_is_stored_in_place() {
    let source = r"
        data Point = Point !Double Double;
        f = \p y -> case p of Point x _ -> case y as z of _ -> Pair (Point z x) (Point (D# 1.0) y);
        main = \s:void -> case f (Point (D# 2.0) (D# 3.0)) (D# 4.0) of Pair p _ ->
          case p of Point x y -> (# s, x, y #);";
    compare(run, source).expect(expect![[r#"
        f = \p y ->
          case p of Point x _ ->
          let x'2:Double = D# x in
          case y as z of _ ->
          case z of D# field ->
          Pair (Point field x'2) (Point 1.0 y);
    "#]]);
}

#[test]
fn a_wrapped_immediate_is_an_immediate() {
    let source = r"
        data Value = Number !Int | Text List;
        main = \s:void -> case slow (I# 0) as n of _ -> case Number n of Number m -> (# s, m #);";
    let comparison = compare(run, source);
    assert_eq!((comparison.before.allocations, comparison.after.allocations), (1, 0));
}

#[test]
fn a_lazy_field_that_only_gets_values_is_stored_in_place_too() {
    let source = r"
        data Point = Point Double Double;
        f = \p -> case p of Point x y -> Point (case x of D# a -> case %double_add a a as b of _ -> D# b) y;
        main = \s:void -> case f (Point (D# 2.0) (%raise Boom)) of Point x _ -> (# s, x #);";
    let passes = |program: &mut Program| {
        lazuli_optimizer::demand::run(program);
        lazuli_optimizer::demand::mark_evaluated_fields(program);
        run(program);
    };
    compare(passes, source).expect(expect![[r#"
        f = \p[value] ->
          case p of Point x y ->
          let x'2:Double = D# x in
          case (
            case x'2 of D# a ->
            case %double_add a a as b of _ ->
            D# b) as value of _ ->
          case value of D# field ->
          Point field y;
    "#]]);
}

#[test]
fn the_tag_of_an_immediate_is_not_read_from_it() {
    let source = r"
        data Value = Number !Int | Text List;
        tagOf = \x -> %tag x;
        f = \v:Value -> tagOf v;
        main = \s:void -> case f (Number (I# 7)) as n:word of _ -> (# s, I# n #);";
    compare(run, source).expect(expect![[r#"
        f = \v:Value ->
          case v of {
            Number _ -> 0;
            _ -> tagOf v
          };
    "#]]);
}

#[test]
fn nothing_becomes_an_immediate_if_any_value_may_be_asked_for_its_tag() {
    let source = r"
        data Value = Number !Int | Text List;
        tagOf = \x -> %tag x;
        f = \v -> tagOf v;
        main = \s:void -> case slow (I# 0) as n of _ -> case f (Number n) as t:word of _ -> (# s, I# t #);";
    let mut constructors = compare(run, source).program.constructors.into_iter();
    let (_, number) = constructors.find(|(_, found)| found.name.name.as_str() == "Number").unwrap();
    assert_eq!(number.boxing, Boxing::Heap);
}
