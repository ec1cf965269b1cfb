//! Each stated limit: what is past it gets a refusal that names it, and big programs below it pass.

use crate::command::check;

/// `line(n)` for each `n` from 1 to `count`.
fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|n| line(n) + "\n").collect()
}

fn module(extensions: &str, body: &str) -> String {
    format!("{{-# LANGUAGE {extensions} #-}}\nmodule A where\n{body}")
}

#[test]
fn size_of_a_file() {
    check(format!("main = print 1\n--{}", " ".repeat(16 << 20))).is_refusal("at most 16 MiB");
}

#[test]
fn nesting() {
    let nested = |depth: usize| format!("main = print {}1{}", "(".repeat(depth), ")".repeat(depth));
    check(nested(9_000)).is_success();
    check(nested(11_000)).is_refusal("nested more than 10000 deep");
    check(format!("f {}", "(".repeat(200_000))).is_refusal("nested more than 10000 deep");
    check(format!("f :: {}", "[".repeat(200_000))).is_refusal("nested more than 10000 deep");
}

#[test]
fn length_of_a_chain_or_a_declaration() {
    check(format!("main = print ({}1)", "1+".repeat(100_001)))
        .is_refusal("more than 100000 operators");
    check(format!("main = do {{{}}}", "main;".repeat(500_001)))
        .is_refusal("at most 1000000 tokens");
    check(format!("main :: IO ()\nmain = do {{{}}}", "main;".repeat(20_000))).is_success();
}

#[test]
fn exponent_of_a_literal() {
    check("main = print (1e100000 :: Double)").is_success();
    check("main = print 1e100001").is_refusal("an exponent may be at most 100000");
}

#[test]
fn growth_of_macros() {
    let doubling = lines(40, |n| format!("#define M{n} M{0} M{0} {1}", n - 1, "x".repeat(1000)));
    check(module("CPP", &format!("{doubling}x = M40"))).is_refusal("expand to over 16 MiB");
}

#[test]
fn reduction_of_families() {
    let family = |equations: &str, argument: &str| {
        let body = format!(
            "import GHC.TypeLits\ntype family F (a :: k) where {{ {equations} }}\nx :: F {argument}\nx = 'c'"
        );
        check(module("DataKinds, TypeFamilies", &body))
    };
    family("F 0 = Char; F n = F (n - 1)", "900").is_success();
    family("F 0 = Char; F n = F (n - 1)", "1100").is_refusal("may nest 1000 deep");
    family("F a = F (a, a)", "Int").is_refusal("does not end");
    family("F 0 = Char; F n = (F (n - 1), F (n - 1))", "100").is_refusal("does not end");
}

#[test]
fn search_for_instances() {
    for context in ["C [a]", "C (a, a)", "(C [a], C (Maybe a))"] {
        let body = format!("class C a where c :: a\ninstance {context} => C a\nx = c :: Int");
        check(module("UndecidableInstances", &body)).is_refusal("may nest 1000 deep");
    }
}

#[test]
fn size_of_a_type() {
    let squaring = lines(30, |n| format!("f{n} x = f{0} (f{0} x)", n - 1));
    check(module("Haskell2010", &format!("f0 x = (x, x)\n{squaring}")))
        .is_refusal("more than 100000 parts");
    // These types are as big, but nothing needs to walk them.
    check(format!("main = print ({}())", "id ".repeat(60))).is_success();
    let synonyms = lines(60, |n| format!("type T{n} = (T{0}, T{0})", n - 1));
    check(module("Haskell2010", &format!("type T0 = Int\n{synonyms}")))
        .is_refusal("more than 100000 parts");
}

#[test]
fn search_for_missing_patterns() {
    const PAIRS: usize = 40;
    let row =
        |n: usize| format!("f {}True True {}= ()", "_ _ ".repeat(n - 1), "_ _ ".repeat(PAIRS - n));
    let ending = |last: &str| format!("f {}{last} = ()\n", "_ _ ".repeat(PAIRS - 1));
    let body = [lines(PAIRS, row), ending("_ True"), ending("_ False")].concat();
    let outcome =
        check(format!("{{-# OPTIONS_GHC -Wincomplete-patterns #-}}\nmodule A where\n{body}"));
    outcome.is_success();
    assert!(outcome.stderr.contains("too intricate to check"), "{outcome:?}");
}
