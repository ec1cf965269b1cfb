//! Products and small sums travel unboxed, and tail calls stay tail calls.

use expect_test::expect;
use lazuli_optimizer::worker_wrapper::run;

use crate::compare;

#[test]
fn strict_fields_are_passed_and_absent_ones_dropped() {
    let source = r"
        f = \p unused -> case p of Pair a _ -> case a of I# n -> case n of { 0 -> Nil; _ -> Cons Unit Nil };
        main = \s:void -> (# s, f (Pair (slow (I# 1)) (%raise Boom)) (%raise Bang) #);";
    compare(run, source).expect(expect![[r#"
        f.worker = \p:word ->
          let p'2 = I# p in
          let p'3 = filler in
          let p'4 = Pair p'2 p'3 in
          let unused = filler in
          case p'4 of Pair a _ ->
          case a of I# n ->
          case n of {
            0 -> Nil;
            _ -> Cons Unit Nil
          };
    "#]]);
}

#[test]
fn a_box_that_is_stored_stays_whole() {
    let source = r"
        f = \p -> case p of Pair a _ -> Cons p (Cons a Nil);
        main = \s:void -> (# s, f (Pair Unit Unit) #);";
    compare(run, source).expect(expect![[r#"
        f = \p[value] ->
          case p of Pair a _ ->
          Cons p (Cons a Nil);
    "#]]);
}

#[test]
fn a_refinement_hides_the_fields() {
    let source = r"
        f = \m x -> case m of {
          Nothing -> refined (case x of Pair _ _ -> Nil);
          Just _ -> case x of _ -> Nil };
        main = \s:void -> (# s, f (Just Unit) (I# 1) #);";
    compare(run, source).expect(expect![[r#"
        f = \m[value] x[value] ->
          case m of {
            Nothing -> refined
              case x of Pair _ _ ->
              Nil;
            Just _ ->
              case x of _ ->
              Nil
          };
    "#]]);
}

#[test]
fn a_nested_result_of_an_action_is_unboxed() {
    let source = r"
        f = \x:double s:void -> (# s, Pair (D# x) (slow (I# 1)) #);
        main = \s:void -> case f 1.5 s of (# s:void, p #) -> (# s, p #);";
    compare(run, source).expect(expect![[r#"
        f.worker = \x:double s:void -> (# s, x, case slow.worker 1 as result:word of _ ->
        I# result #);
    "#]]);
}

#[test]
fn a_small_sum_is_returned_with_a_tag() {
    let source = r"
        f = \n:word -> case n of { 0 -> Nothing; _ -> Just (I# n) };
        main = \s:void -> case f 0 as a of _ -> case f 1 as b of _ -> (# s, Pair a b #);";
    compare(run, source).expect(expect![[r#"
        f.worker = \n:word ->
          case n of {
            0 -> (# 0, 0 #);
            _ -> (# n, 1 #)
          };
    "#]]);
}

#[test]
fn mutual_tail_calls_take_no_stack() {
    let source = r"
        even = \n:word -> case n of { 0 -> Just (I# n); _ -> case %subtract n 1 as m of _ -> odd m };
        odd = \n:word -> case n of { 0 -> Nothing; _ -> case %subtract n 1 as m of _ -> even m };
        main = \s:void -> case even 5000 as r of _ -> (# s, r #);";
    let comparison = compare(run, source);
    assert!(
        comparison.program.globals.values().any(|global| global.name.name.as_str() == "odd.worker")
    );
    assert!(comparison.after.depth < 8, "{:?}", comparison.after);
}

#[test]
fn a_join_point_takes_fields() {
    let source = r"
        f = \n:word -> joinrec { go d -> case d of D# x ->
          case %double_less x 9.0 of { 0 -> Cons d Nil; _ -> case %double_add x 1.0 as y of _ -> jump go (D# y) }
        } in jump go (D# 0.0);
        main = \s:void -> (# s, f 1 #);";
    compare(run, source).expect(expect![[r#"
        f.worker = \`void`:void ->
          case 0 of _ ->
          joinrec {
            go d:double ->
              let d'2 = D# d in
              case d'2 of D# x ->
              case %double_less x 9.0 of {
                0 -> Cons d'2 Nil;
                _ ->
                  case %double_add x 1.0 as y of _ ->
                  jump go y
              }
          } in
          jump go 0.0;
    "#]]);
}

#[test]
fn a_record_that_is_too_wide_gets_a_remark() {
    let fields: String = (0..20).map(|index| format!(" x{index}")).collect();
    let list: String = (0..20).map(|index| format!("Cons x{index} (")).collect();
    let mut program = crate::program(&format!(
        r"data Wide = Wide{}; f = \w -> case w of Wide{fields} -> {list}Nil{}; main = \w -> f w;",
        " _".repeat(20),
        ")".repeat(20),
    ));
    let messages: Vec<String> =
        run(&mut program).into_iter().map(|remark| remark.message).collect();
    assert_eq!(
        messages,
        ["this `Wide` is passed boxed: it has too many fields to pass one by one"]
    );
}
