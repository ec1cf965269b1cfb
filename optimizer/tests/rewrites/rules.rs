//! Rewrite rules and list fusion.

use expect_test::expect;
use lazuli_optimizer::Options;
use lazuli_optimizer::simplify::Mode;

use crate::{ALL, in_modes, optimised};

const LISTS: &str = r#"
    foldr [inline 0] = \k z list ->
      letrec { go = \xs -> case xs of { Nil -> z; Cons x rest -> k x (go rest) } } in go list;
    build [inline 1] = \g -> g (\x xs -> Cons x xs) Nil;
    rule "foldr/build" forall k z g -> foldr k z (build g) = g k z;
    map [inline] = \h xs -> build (\c n -> foldr (\x r -> c (h x) r) n xs);
    upto [inline] = \top -> case top of I# last -> build (\c n ->
      letrec { go = \i:word -> case %greater i last of {
        1 -> n; _ -> c (I# i) (case %add i 1 as j of _ -> go j) } } in go 1);
    sum [inline] = \xs -> foldr (\x k total -> case plus total x as next of _ -> k next) (\t -> t) xs (I# 0);
"#;

#[test]
fn a_pipeline_becomes_one_loop() {
    let source = r"f [noinline] = \n -> sum (map (\x -> plus x x) (upto n)); result = f (I# 1000);";
    let change = optimised(&format!("{LISTS}{source}"), Options::default());
    change.allocates_at_most(5);
    change.expect(expect![[r#"
        f.worker [noinline] = \n:word ->
          joinrec {
            go i:word total:word ->
              case %greater i n of {
                1 -> I# total;
                _ ->
                  case %add i i as z of _ ->
                  case %add total z as z'2 of _ ->
                  case %add i 1 as j of _ ->
                  jump go j z'2
              }
          } in
          jump go 1 0;
    "#]]);
}

#[test]
fn a_shared_list_is_built_once() {
    let source = r"f [noinline] = \n -> let xs = map hide (upto n) in Pair (sum xs) (sum xs);
                   result = f (I# 100);";
    let change = optimised(&format!("{LISTS}{source}"), Options::default());
    let text = lazuli_core::text::print(&change.program);
    assert_eq!(text.matches("%greater").count(), 1, "{text}");
}

#[test]
fn a_rule_waits_for_its_phase_and_matches_up_to_renaming() {
    let source = r#"
        apply [noinline] = \g x -> g x;
        rule "apply/identity" [1] forall x -> apply (\y -> y) x = x;
        f [noinline] = \a -> Pair (apply (\b -> b) a) (apply (\b -> a) a);
        result = f Nil;"#;
    let phase = |phase| Mode { phase, functions: false, ..ALL };
    in_modes(source, &[phase(2)]).expect(expect![[r#"
        f [noinline] = \a -> Pair (apply (\b -> b) a) (apply (\b'2 -> a) a);
    "#]]);
    in_modes(source, &[phase(2), phase(1)]).expect(expect![[r#"
        f [noinline] = \a -> Pair a (apply (\b -> a) a);
    "#]]);
}

#[test]
fn a_pattern_variable_does_not_capture() {
    let source = r#"
        apply [noinline] = \g x -> g x;
        rule "apply/constant" forall x r -> apply (\y -> r) x = r;
        f [noinline] = \a -> Pair (apply (\b -> Just b) a) (apply (\b -> Just a) a);
        result = f Nil;"#;
    in_modes(source, &[Mode { functions: false, ..ALL }]).expect(expect![[r#"
        f [noinline] = \a -> Pair (apply (\b -> Just b) a) (Just a);
    "#]]);
}

#[test]
fn a_rule_that_loops_is_stopped_with_a_warning() {
    let source = r#"
        both [noinline] = \a b -> case a of { True -> b; False -> False };
        rule "commute" forall a b -> both a b = both b a;
        result = both (hide True) (hide False);"#;
    assert!(in_modes(source, &[ALL]).remarks.iter().any(|remark| remark.warning));
}
