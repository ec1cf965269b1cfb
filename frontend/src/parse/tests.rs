//! Tests of the parser: what it reads, and what it says about what it refuses.

use expect_test::{Expect, expect};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::ast::*;

fn parse(path: &str, source: &[u8]) -> Result<Module, Vec<Diagnostic>> {
    let mut include = |name: &str| match name {
        "inner/a.h" => Some(b"#include \"b.h\"\n".to_vec()),
        "inner/b.h" => Some(b"#define B 2\nb = B\n".to_vec()),
        "loop.h" => Some(b"#include \"loop.h\"\n".to_vec()),
        _ => None,
    };
    parse_module(path, source, &Options::default(), &mut include).map(|parsed| parsed.module)
}

/// The declarations of a module, without their places.
fn shape(path: &str, source: impl AsRef<[u8]>) -> String {
    let tree = format!("{:#?}", parse(path, source.as_ref()).unwrap().declarations);
    tree.lines().filter(|line| !line.trim_start().starts_with("span:")).collect()
}

#[track_caller]
fn same(source: impl AsRef<[u8]>, explicit: &str) {
    assert_eq!(shape("A.hs", source), shape("A.hs", explicit));
}

fn refused(source: impl AsRef<[u8]>, expected: Expect) {
    let errors = parse("A.hs", source.as_ref()).unwrap_err();
    let lines: Vec<_> = errors.iter().map(|e| format!("{}: {}", e.span, e.message)).collect();
    expected.assert_eq(&lines.join("\n"));
}

fn literal(text: &str) -> Literal {
    let source = format!("{{-# LANGUAGE MagicHash #-}}\nx = {text}");
    let module = parse("A.hs", source.as_bytes()).unwrap();
    let BindingKind::Function(_, clauses) = &module.declarations.values.bindings[0].kind else {
        panic!("`x` is a function");
    };
    match &clauses[0].rhs.bodies[0].body.kind {
        ExprKind::Literal(literal) => literal.clone(),
        other => panic!("not a literal: {other:?}"),
    }
}

#[test]
fn indentation_stands_for_braces() {
    same(
        "f = do\n  a\n  b\n    c\n  where\n  a = 1\n  b = 2",
        "{f = do {a; b c} where {a = 1; b = 2}}",
    );
    same("f = do\n  if a\n  then b\n  else c", "f = do {if a then b else c}");
    same("f = a where\ng = b", "{f = a where {}; g = b}");
    same("f = do\n\ta\n        b", "f = do {a; b}");
    same("f = do\n  x <- C {\na = 1 }\n  x", "f = do {x <- C {a = 1}; x}");
}

#[test]
fn a_token_that_cannot_continue_a_block_closes_it() {
    same("f = let a = 1; b = 2 in a", "f = let {a = 1; b = 2} in a");
    same("f = (case a of b -> c, d)", "f = (case a of {b -> c}, d)");
    same("f = [a | let a = 1, b]", "f = [a | let {a = 1}, b]");
    same("f = if a then do b else do c", "f = if a then do {b} else do {c}");
    same("f = do\n  a\n  `catch` b", "f = do {a} `catch` b");
}

#[test]
fn guards_of_a_multi_way_if_follow_their_column() {
    let header = "{-# LANGUAGE MultiWayIf #-}\n";
    same(
        format!("{header}f = if | a -> if | b -> 1\n                 | c -> 2\n       | d -> 3"),
        &format!("{header}f = if | a -> (if | b -> 1 | c -> 2) | d -> 3"),
    );
}

#[test]
fn left_sides_are_told_apart() {
    same("x <+> y = 1", "(<+>) x y = 1");
    same("(f . g) x = 1", "(.) f g x = 1");
    same("x:xs `op` Just y = 1", "op (x:xs) (Just y) = 1");
    same("a ! b = 1", "(!) a b = 1");
    same("f !a ~b = 1", "f (!a) (~b) = 1");
    same("x : xs = 1", "(x : xs) = 1");
}

#[test]
fn files_as_people_save_them() {
    let clean = "f = do\n  a\n  b \"s\"\n";
    same("\u{feff}f = do\r\n  a\r\n  b \"s\"", clean);
    same("#!/usr/bin/env runghc\nf = do\n  a\n  b \"\\\r\n  \\s\"", clean);
    same(b"f = do -- caf\xe9\n  a {- \xff -}\n  b \"s\"\n", clean);
    refused(b"f = \"caf\xe9\"", expect!["1:9: this text is not valid UTF-8"]);
    refused(b"\xff\xfef\0", expect!["1:1: this file is UTF-16, not UTF-8"]);
}

#[test]
fn literate_files_keep_only_their_code() {
    assert_eq!(shape("A.lhs", "Text.\n\n> f = a\n>   b\n\n# More\n"), shape("A.hs", "f = a b"));
    assert_eq!(shape("A.lhs", "x\n\\begin{code}\nf = a\n\\end{code}\ny"), shape("A.hs", "f = a"));
}

#[test]
fn literals() {
    assert_eq!(literal("0x_fF"), Literal::Integer(255.into()));
    assert_eq!(literal("0b1_01"), Literal::Integer(5.into()));
    assert_eq!(literal("-9223372036854775808#"), Literal::UnboxedInt(i64::MIN));
    assert_eq!(literal("1_2.5e-1##"), Literal::UnboxedDouble(1.25));
    assert_eq!(literal("0x1.8p-1#"), Literal::UnboxedFloat(0.75));
    assert_eq!(literal(r"'\''"), Literal::Char(39));
    assert_eq!(
        literal(r#""\SOH\SO\&H\^A\x41\1114111""#),
        Literal::String(vec![1, 14, 72, 1, 65, 0x10ffff])
    );
    let Literal::Fractional(half) = literal("0.50") else { panic!("it has a point") };
    assert_eq!(half.ratio(), (1.into(), 2.into()));
}

#[test]
fn the_preprocessor_expands_and_chooses() {
    let with_cpp = |source: &str| format!("{{-# LANGUAGE CPP #-}}\n{source}");
    same(
        with_cpp("#define F(x,y) (x + \\\n y)\nf = F(F(1,2),\n  \"F(,\")"),
        "f = ((1 + 2) + \"F(,\")",
    );
    same(with_cpp("#define f f 1\ng = f /* gone */"), "g = f 1");
    same(
        with_cpp(
            "#if MIN_VERSION_base(4,16,0) || 0 && 1/0\na = 1\n#elif !defined X\na = 2\n#else\na = 3\n#endif",
        ),
        "a = 2",
    );
    same(with_cpp("#include \"inner/a.h\"\nc = B"), "b = 2\nc = 2");
    refused(
        with_cpp("#include \"inner/a.h\"\n#if 0\n#endif\nc = )"),
        expect!["5:5: expected an expression, but found `)`"],
    );
    refused(with_cpp("#ifdef X\na = 1"), expect!["2:1: this `#if` has no `#endif`"]);
    refused(
        with_cpp("#include \"loop.h\""),
        expect!["2:1: macros or includes nest more than 200 deep"],
    );
    refused("#if 1\n#endif", expect!["1:1: this preprocessor directive needs the extension `CPP`"]);
}

#[test]
fn extensions_are_named_in_errors() {
    refused(
        "{-# LANGUAGE TemplateHaskell #-}",
        expect!["1:14: the extension `TemplateHaskell` is not supported"],
    );
    refused("f = \\case { _ -> 1 }", expect![[r"1:6: `\case` needs the extension `LambdaCase`"]]);
    refused(
        "{-# LANGUAGE Haskell2010 #-}\nf = (,1)",
        expect!["2:5: a tuple with a missing component needs the extension `TupleSections`"],
    );
}

#[test]
fn each_bad_declaration_is_reported() {
    refused(
        "f = (1\ng = 2\nh = [)\nputStrLn \"x\"\nnewtype T = T\n",
        expect![[r#"
            2:1: expected `)` before this line
            3:6: expected an expression, but found `)`
            4:1: expected a definition here, such as `name = expression`
            5:1: the constructor of a newtype has exactly one field"#]],
    );
}

#[test]
fn limits_are_refused() {
    let run = || {
        refused(
            format!("f = {}", "(".repeat(20_000)),
            expect!["1:10005: this is nested more than 10000 deep"],
        );
        refused(
            format!("f = ({})", ",".repeat(64)),
            expect!["1:5: a tuple may have at most 64 components, not 65"],
        );
        refused("f = 1e999999999999", expect!["1:5: an exponent may be at most 100000"]);
    };
    std::thread::Builder::new().stack_size(1 << 30).spawn(run).unwrap().join().unwrap();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_a_tree_or_an_error_with_a_place(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split(' ').collect::<Vec<_>>()), 0..24),
    ) {
        let source = format!("{{-# LANGUAGE CPP, UnboxedTuples, DataKinds #-}}\n{}", pieces.concat()).replace('·', " ");
        if let Err(errors) = parse("A.hs", source.as_bytes()) {
            prop_assert!(!errors.is_empty() && errors.iter().all(|error| error.span.start.line > 0));
        }
    }
}

const PIECES: &str = "· · · \n \n·· f· x C 1 1.5e é ( ) [ ] { } (# #) , ; = :: -> <- => | \\ @ ! ~ - : .. ` ' \" \
    do· let· in· case· of· if· where· data· class· instance· type· import· module· deriving· forall· \
    {-#·INLINE· {-#·RULES· #-} {- \n#if· \n#define· /*";
