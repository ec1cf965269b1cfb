//! The text form reads back, and lint finds each kind of broken invariant.

use expect_test::expect;
use lazuli_core::lint::lint;
use lazuli_core::text::{parse, print};

const TYPES: &str = "data List = Nil | Cons _ List; data Int = I# word [small];";

#[test]
fn every_form_prints_and_reads_back() {
    let source = r#"
        data List = Nil | Cons _ List; data Int = I# word [small]; data P = P !Int double;
        dictionary Eq = MkEq _;
        `GHC.Base.!!` [selector 0] = \d:Eq -> case d of MkEq m -> m;
        length [inline ~1] = \list:List[value] ->
          joinrec { go rest n:word -> case rest as whole of {
            Nil -> I# n; Cons _ rest -> case %add n 1 as n of _ -> jump go rest n } }
          in jump go list 0;
        main [noinline] = \s:void ->
          letrec { ones = Cons one ones; one = I# 1 } in
          let f[inline] = \x[once] -> refined (case x of {}) in
          join done t:void -> (# t, P one -1.5e300 #) in
          case foreign io "puts" (i64 -> i32) "a\22\0a" s of (# t:void, r:word #) ->
          case r of { 0 -> jump done t; _ -> f unreachable 2.5f void };
        rule "length/Nil" [1] forall -> length Nil = I# 0;
    "#;
    let program = parse(source).unwrap();
    lint(&program).unwrap();
    let text = print(&program);
    assert_eq!(print(&parse(&text).unwrap()), text);
    expect![[r#"
        data List = Nil | Cons _ List;
        data Int = I# word [small];
        data P = P !Int double;
        dictionary Eq = MkEq _;
        `GHC.Base.!!` [selector 0] = \d:Eq ->
          case d of MkEq m ->
          m;
        length [inline ~1] = \list:List[value] ->
          joinrec {
            go rest n:word ->
              case rest of {
                Nil -> I# n;
                Cons _ rest'2 ->
                  case %add n 1 as n'2 of _ ->
                  jump go rest'2 n'2
              }
          } in
          jump go list 0;
        main [noinline] = \s:void ->
          letrec {
            ones = Cons one ones;
            one = I# 1
          } in
          let f[inline] = \x[once] -> refined
            case x of {} in
          join done t:void -> (# t, P one -1.5e300 #) in
          case foreign io "puts" (i64 -> i32) "a\22\0a" s of (# t'2:void, r:word #) ->
          case r of {
            0 -> jump done t'2;
            _ -> f unreachable 2.5f void
          };
        rule "length/Nil" [1] forall -> length Nil = I# 0;
    "#]]
    .assert_eq(&text);
}

#[test]
fn a_parse_error_names_its_line() {
    assert_eq!(parse("f = \\x ->\n  y;").unwrap_err().to_string(), "line 2: `y` is not in scope");
}

#[test]
fn lint_rejects_broken_invariants() {
    for (definition, complaint) in [
        ("f = Cons Nil;", "takes [Lifted, Lifted] but is given [Lifted]"),
        ("f = I# (%add 1 2);", "One(Word) is returned where One(Lifted) is expected"),
        ("f = let x:word = 1 in Nil;", "a let binds the unlifted `x`"),
        ("f = join j -> Nil in Cons (jump j) Nil;", "is no tail call"),
        ("f = join j x -> x in j;", "`j` is not a variable in scope"),
        ("f = \\x -> case x of { Nil -> 1; Cons _ _ -> (# 1 #) };", "is returned where"),
        ("f = \\x -> case x of { Nil -> x; Nil -> x };", "alternative 2"),
        ("f = \\x -> case x of { _ -> x; Nil -> x };", "alternative 1"),
        ("f = \\x -> case x of { Nil -> x; I# _ -> x };", "alternative 2"),
        ("f = g; g;", "g has no body"),
    ] {
        let program = parse(&format!("{TYPES} {definition}")).unwrap();
        let message = lint(&program).unwrap_err().message;
        assert!(message.contains(complaint), "{definition}: {message}");
    }
}
