//! Copies for known dictionaries, functions and constructors.

use expect_test::expect;
use lazuli_core::text::{print, print_definitions};
use lazuli_optimizer::Options;

use crate::{ALL, in_modes, optimised, simplified};

const CLASS: &str = r"
    dictionary Size = Size _ _;
    size [selector 0] = \d:Size -> case d of Size method _ -> method;
    spare [selector 1] = \d:Size -> case d of Size _ method -> method;
    sizeInt [instance] = Size measureInt unselected;
    measureInt = \n -> n;
    unselected = \n -> Boom;
    sizePair [instance] = \a:Size b:Size -> Size (measurePair a b) unselected;
    measurePair = \a:Size b:Size p -> case p of Pair x y -> plus (size a x) (size b y);
";

#[test]
fn no_dictionary_is_left_even_behind_noinline() {
    let source = r"
        f [noinline] = \d:Size xs -> case xs of { Nil -> I# 0; Cons x rest -> plus (size d x) (f d rest) };
        outer [noinline] = \d:Size x -> f (sizePair d d) (hide (Cons (Pair x x) Nil));
        result = outer sizeInt (I# 4);";
    let change = simplified(&format!("{CLASS}{source}"));
    let text = print_definitions(&change.program, |_| true);
    assert!(!text.contains("Size"), "{text}");
    change.expect(expect![[r#"
        f [noinline] = \xs ->
          case xs of {
            Nil -> I# 0;
            Cons x rest ->
              case x of Pair x'2 y ->
              case x'2 of I# x'3 ->
              case y of I# y'2 ->
              case %add x'3 y'2 as z of _ ->
              case f rest of I# y'3 ->
              case %add z y'3 as z'2 of _ ->
              I# z'2
          };
    "#]]);
}

#[test]
fn a_local_function_gets_a_copy_for_each_dictionary() {
    let source = r"
        f [noinline] = \n p ->
          let twice[noinline] = \d:Size x -> plus (size d x) (size d x) in
          Pair (twice sizeInt n) (Pair (twice sizeInt n) (twice (sizePair sizeInt sizeInt) p));
        result = f (I# 1) (Pair (I# 2) (I# 3));";
    simplified(&format!("{CLASS}{source}")).expect(expect![[r#"
        f [noinline] = \n p ->
          let twice[noinline] = \x ->
            case x of Pair x'2 y ->
            case x'2 of I# x'3 ->
            case y of I# y'2 ->
            case %add x'3 y'2 as z of _ ->
            case %add z z as z'2 of _ ->
            I# z'2 in
          let twice'2[noinline] = \x'4 ->
            case x'4 of I# x'5 ->
            case %add x'5 x'5 as z'3 of _ ->
            I# z'3 in
          Pair (twice'2 n) (Pair (twice'2 n) (twice p));
    "#]]);
}

#[test]
fn polymorphic_recursion_falls_back_to_a_dictionary() {
    let source = r"
        grow = \d:Size x n:word -> case n of {
          0 -> size d x; _ -> case %subtract n 1 as m of _ -> grow (sizePair d d) (Pair x x) m };
        result = case hide (I# 8) of I# n -> grow sizeInt (I# 1) n;";
    let change = simplified(&format!("{CLASS}{source}"));
    assert!(change.remarks.iter().any(|remark| remark.message.contains("stays overloaded")));
    assert_eq!(change.count("unselected"), 0);
}

#[test]
fn an_overloaded_constant_does_not_become_a_lasting_one() {
    let source =
        r"f [noinline] = \d:Size -> hide (size d (I# 1)); result = Pair (f sizeInt) (f sizeInt);";
    simplified(&format!("{CLASS}{source}")).expect(expect![[r#"
        f [noinline] = \`void`:void -> hide (I# 1);
    "#]]);
}

#[test]
fn a_known_function_moves_into_the_recursion() {
    let source = r"
        map = \g xs -> case xs of { Nil -> Nil; Cons x rest -> Cons (g x) (map g rest) };
        f [noinline] = \n xs -> map (\x -> Pair n x) xs;
        result = Pair (f Nil (Cons Nil Nil)) (map (hide hide) (hide Nil));";
    in_modes(source, &[ALL]).expect(expect![[r#"
        f [noinline] = \n xs ->
          letrec {
            map'2 = \xs'2 ->
              case xs'2 of {
                Nil -> Nil;
                Cons x rest -> Cons (Pair n x) (map'2 rest)
              }
          } in
          map'2 xs;
    "#]]);
}

#[test]
fn a_loop_over_a_sum_needs_no_boxes() {
    let source = r"
        f [noinline] = \n -> letrec { go = \state -> case state of {
            Left p -> case p of Pair i total -> case above i n of {
              True -> total; False -> case plus total i as next of _ -> go (Right (Pair i next)) };
            Right p -> case p of Pair i total -> case plus i (I# 1) as j of _ -> go (Left (Pair j total)) } } in
          go (Left (Pair (I# 0) (I# 0)));
        result = f (I# 1000);";
    optimised(source, Options::default()).allocates_at_most(5);
    let without = optimised(source, Options { spec_constr: false, ..Options::default() });
    assert!(without.allocations.1 > 1000);
}

#[test]
fn an_interpreter_is_specialised_on_a_constant_program() {
    let source = r"
        data Program = Do _ | Then Program Program;
        run = \program x -> case program of { Do g -> g x; Then a b -> case run a x as y of _ -> run b y };
        script = Then (Do (\x -> plus x x)) (Then (Do (plus (I# 1))) (Do (\x -> x)));
        f [noinline] = \x -> run script x;
        result = f (I# 3);";
    optimised(source, Options::default()).expect(expect![[r#"
        f.worker [noinline] = \x:word ->
          case %add x x as z of _ ->
          case %add 1 z as z'2 of _ ->
          I# z'2;
    "#]]);
}

#[test]
fn a_lambda_with_free_variables_is_specialised_through_noinline() {
    optimised(
        r"data Double = D# double;
          times [noinline] = \n g x -> case x as y of _ -> case n of I# k -> case k of {
            0 -> y; _ -> case %subtract k 1 as j of _ -> times (I# j) g (g y) };
          result = case hide (D# 0.5) of D# step ->
            times (hide (I# 1000)) (\x -> case x of D# a -> case %double_add a step as b of _ -> D# b) (D# 0.0);",
        Options::default(),
    )
    .allocates_at_most(20);
}

#[test]
fn an_interpreter_is_copied_for_each_node_of_a_constant() {
    let change = optimised(
        r"data Term = Number Int | Variable | Sum Term Term;
          value = \term x -> case term of { Number n -> n; Variable -> x; Sum a b -> plus (value a x) (value b x) };
          f [noinline] = \x -> value (Sum (Sum Variable (Number (I# 3))) Variable) x;
          result = f (hide (I# 2));",
        Options::default(),
    );
    let text = print(&change.program);
    assert!(!text.contains("Sum a"), "{text}");
}

#[test]
fn a_function_that_is_handed_on_along_one_path_only_stays_a_parameter() {
    let source = r"
        f = \n:word g -> case n of {
          0 -> g True;
          _ -> join next h -> case %subtract n 1 as m of _ -> case hide (hide (hide zero)) of _ -> f m h in
               case n of { 2 -> jump next (\x -> unknown x x); _ -> jump next g } };
        zero = I# 0;
        result = case hide False as y of _ -> Pair (f 3 (\x -> Pair y x)) (f 1 (\x -> Pair x y));";
    assert!(print(&in_modes(source, &[ALL]).program).contains("unknown"));
}
