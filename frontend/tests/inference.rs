//! The types that the checker infers and the errors that it reports, for small modules.

use std::sync::{Arc, LazyLock};

use expect_test::{Expect, expect};
use lazuli_frontend::interface::Interface;
use lazuli_frontend::{Options, check_module, parse_module};

const IMPORTS: [&str; 8] = [
    "GHC.Base",
    "GHC.Prim",
    "GHC.Types",
    "GHC.Num",
    "GHC.Real",
    "GHC.Show",
    "GHC.Maybe",
    "GHC.Err",
];

static BASE: LazyLock<Vec<Arc<Interface>>> = LazyLock::new(|| {
    let mut loaded = vec![];
    IMPORTS.iter().for_each(|name| load(name, &mut loaded));
    loaded
});

fn load(name: &str, loaded: &mut Vec<Arc<Interface>>) {
    if loaded.iter().any(|interface| interface.names.module.as_str() == name) {
        return;
    }
    let path = format!("{}/../lib/base/{}.hs", env!("CARGO_MANIFEST_DIR"), name.replace('.', "/"));
    let source = std::fs::read(&path).unwrap();
    let parsed = parse_module(&path, &source, &Options::base(), &mut |_| None).unwrap();
    parsed.imports().iter().for_each(|(import, _)| load(import.as_str(), loaded));
    let checked = check_module(parsed, loaded, &|_| None).unwrap();
    loaded.push(Arc::new(checked.interface));
}

/// The type of each value, or else each error with its line in `source`, which starts with a newline.
fn outcome(extensions: &str, source: &str) -> String {
    let imports = IMPORTS.map(|name| format!("import {name}")).join("; ");
    let lines: Vec<&str> =
        source.lines().map(|line| line.strip_prefix("        ").unwrap_or(line)).collect();
    let text = format!("module Test where\n{imports}{}", lines.join("\n"));
    let mut options = Options::base();
    options.extensions.extend(extensions.split_whitespace().map(String::from));
    let parsed = parse_module("Test.hs", text.as_bytes(), &options, &mut |_| None).unwrap();
    match check_module(parsed, &BASE, &|_| None) {
        Ok(checked) => {
            let values = checked.environment.own.values.iter();
            values.map(|(name, ty)| format!("{name} :: {ty}\n")).collect()
        }
        Err(errors) => {
            let notes =
                |notes: &[String]| notes.iter().map(|n| format!("   {n}\n")).collect::<String>();
            let line = |span: lazuli_core::Span| span.start.line - 2;
            errors
                .iter()
                .map(|e| {
                    format!(
                        "{}: {}\n{}",
                        line(e.span),
                        e.message,
                        notes(&[&e.notes[..], &e.help].concat())
                    )
                })
                .collect()
        }
    }
}

fn check(extensions: &str, source: &str, expected: Expect) {
    expected.assert_eq(&outcome(extensions, source));
}

#[test]
fn inferred_contexts_are_simplified_and_minimal() {
    let source = "
        compose f g x = f (g x)
        member x ys = [x] == ys || x < x
        power x = x ^ 2
        ping 0 y = show y
        ping n y = pong (n - 1) y
        pong n y = ping n y";
    check(
        "",
        source,
        expect![[r#"
        compose :: forall a b c. (a -> b) -> (c -> a) -> c -> b
        member :: forall a. Ord a => a -> [a] -> Bool
        power :: forall a. Num a => a -> a
        ping :: forall a b. (Num a, Eq a, Show b) => a -> b -> String
        pong :: forall a b. (Num a, Eq a, Show b) => a -> b -> String
    "#]],
    );
}

#[test]
fn restricted_bindings_are_fixed_by_use_or_defaulted() {
    let source = "
        count = 3
        size = 4
        (low, high) = (1, [])
        half :: Int
        half = size `div` 2";
    check(
        "",
        source,
        expect![[r#"
        count :: Integer
        size :: Int
        low :: Integer
        high :: forall a. [a]
        half :: Int
    "#]],
    );
}

#[test]
fn local_bindings_are_generalised() {
    let source = "
        both x = let pair y = (x, y) in (pair 'a', pair True)";
    check(
        "",
        source,
        expect![[r#"
        both :: forall a. a -> ((a, Char), (a, Bool))
    "#]],
    );
}

#[test]
fn mono_local_binds_generalises_only_closed_bindings() {
    let source = "
        closed = let same y = y in (same 'a', same True)
        open x = let pair y = (x, y) in (pair 'a', pair True)";
    check(
        "MonoLocalBinds",
        source,
        expect![[r#"
            2: expected type `Char`, but found `Bool`
               in the first argument of `pair`, whose type is `Char -> (a, Char)`
        "#]],
    );
}

#[test]
fn higher_rank_types_pass_through_dollar_and_annotations() {
    let source = "
        newtype ST s a = ST a
        run :: (forall s. ST s a) -> a
        run m = case m of ST a -> a
        result = run $ ST 'x'
        alias = run
        twice (f :: forall a. a -> a) = (f 'a', f True)";
    check(
        "",
        source,
        expect![[r#"
        run :: forall a. (forall s. ST s a) -> a
        result :: Char
        alias :: forall a. (forall s. ST s a) -> a
        twice :: (forall a. a -> a) -> (Char, Bool)
    "#]],
    );
}

#[test]
fn a_variable_is_never_polymorphic_or_unlifted() {
    let source = "
        poly :: (forall a. a -> a) -> Int
        poly _ = 0
        listed = [poly]
        boxed _ = Just 1#";
    check(
        "",
        source,
        expect![[r#"
            3: expected type `t0`, but found `(forall a. a -> a) -> Int`
               a type variable cannot stand for the polymorphic type `(forall a. a -> a) -> Int`
            4: expected type `t0`, but found `Int#`
               in the first argument of `Just`, whose type is `a -> Maybe a`
               a type variable cannot stand for the unlifted type `Int#`
        "#]],
    );
}

#[test]
fn gadt_equalities_hold_only_under_their_match() {
    let source = "
        data Term a where { Number :: Int -> Term Int; Pair :: Term a -> Term b -> Term (a, b) }
        eval :: Term a -> a
        eval (Number n) = n + 1
        eval (Pair a b) = (eval a, eval b)
        leak :: Term value -> value -> Int
        leak (Number _) x = x
        leak _ x = x";
    check(
        "GADTs",
        source,
        expect![[r#"
        7: expected type `Int`, but found `value`
    "#]],
    );
}

#[test]
fn existentials_do_not_escape() {
    let source = "
        data Hidden = forall secret. Hidden secret
        reveal (Hidden x) = x";
    check(
        "",
        source,
        expect![[r#"
        2: expected type `t0`, but found `secret`
           the type variable `secret` would escape its scope
    "#]],
    );
}

#[test]
fn dependencies_and_families_determine_types() {
    let source = "
        class Has c e | c -> e where first :: c -> e
        instance Has [a] a where first (x : _) = x
        instance Has c e => Has (Maybe c) e where first (Just c) = first c
        letter = first (Just \"a\")
        twice c = (first c, first c)
        type family Element c where { Element [a] = a; Element (Maybe c) = Element c }
        element :: c -> Element c
        element = undefined
        truth c = not (element c)
        known = not (element (Just [True]))";
    check(
        "FunctionalDependencies TypeFamilies UndecidableInstances",
        source,
        expect![[r#"
        first :: forall c e. Has c e => c -> e
        letter :: Char
        twice :: forall a b. Has a b => a -> (b, b)
        element :: forall c. c -> Element c
        truth :: forall a. (Element a ~ Bool) => a -> Bool
        known :: Bool
    "#]],
    );
}

#[test]
fn endless_reduction_is_cut_short() {
    let source = "
        class Grow a where grow :: a -> Bool
        instance Grow (a, a) => Grow a where grow _ = True
        type family Loop a where Loop a = Loop [a]
        one = grow 'a'
        two :: Loop Int
        two = 'a'";
    check(
        "TypeFamilies UndecidableInstances",
        source,
        expect![[r#"
            4: the search for the instance `Grow Char`, which this use of `grow` needs, does not end
               instances and type families may nest 1000 deep, and go through types of 100000 parts each and 10000000 in all
            6: the reduction of `Char ~ Loop Int` does not end
               instances and type families may nest 1000 deep, and go through types of 100000 parts each and 10000000 in all
        "#]],
    );
}

#[test]
fn coercions_follow_roles() {
    let source = "
        newtype Age = Age Int
        newtype Stream a = Stream (a, Stream a)
        type role Set nominal
        data Set a = Set [a]
        ages :: (Int -> Stream Int) -> Age -> Stream Age
        ages = coerce
        sets :: Set Int -> Set Age
        sets = coerce";
    check(
        "RoleAnnotations",
        source,
        expect![[r#"
            8: cannot match `Int` with `Age`, as this use of `coerce` needs
               to coerce `Set Int` to `Set Age`, an argument whose role is nominal must stay the same
        "#]],
    );
}

#[test]
fn an_update_changes_only_what_no_other_field_fixes() {
    let source = "
        data Box a b = Box { left :: a, right :: b, spare :: b }
        setLeft x box = box { left = x }
        setRight x box = box { right = x }";
    check(
        "",
        source,
        expect![[r#"
        left :: forall a b. Box a b -> a
        right :: forall a b. Box a b -> b
        spare :: forall a b. Box a b -> b
        setLeft :: forall a b c. a -> Box b c -> Box a c
        setRight :: forall a b. a -> Box b a -> Box b a
    "#]],
    );
}

#[test]
fn pattern_synonyms_require_and_provide() {
    let source = "
        data Some = forall a. Show a => Some a
        pattern Zero = 0
        pattern Shown x <- Some x
        pattern Point {px, py} = (px, py)
        isZero Zero = True
        text (Shown x) = show x
        moved p = p { px = 'x' }";
    check(
        "PatternSynonyms GADTs",
        source,
        expect![[r#"
        px :: forall a b. (a, b) -> a
        py :: forall a b. (a, b) -> b
        isZero :: forall a. (Num a, Eq a) => a -> Bool
        text :: Some -> String
        moved :: forall a b. (a, b) -> (Char, b)
    "#]],
    );
}

#[test]
fn each_definition_gets_its_own_error() {
    let source = "
        larger :: Eq item => item -> item -> Bool
        larger a b = a > b
        selfApply f = f f
        surplus = not True False
        letter :: Char
        letter x = x";
    check(
        "",
        source,
        expect![[r#"
            2: no instance for `Ord item`, which this use of `>` needs
               add `Ord item` to the context of the signature of `larger`
            3: expected type `t0`, but found `t0 -> t1`
               in the first argument of `f`, whose type is `t0 -> t1`
               `t0` would have to be the infinite type `t0 -> t1`
            4: `not` is applied to 2 arguments, but its type `Bool -> Bool` takes 1
               an argument that is itself an application needs parentheses, as in `f (g x)`
            6: `letter` has 1 parameter, but its type `Char` has 0
        "#]],
    );
}

#[test]
fn ambiguity_is_reported_once() {
    let source = "
        class Pretty a where pretty :: a -> String
        text = pretty (1 + 2)";
    check(
        "",
        source,
        expect![[r#"
            2: ambiguous type in `Pretty t0`, which this use of `pretty` needs
               nothing says which type `t0` is
               no default type is tried, as `Pretty` is not a standard class
               add a type annotation, as in `(x :: Int)`, or a signature
        "#]],
    );
}

#[test]
fn overlap_waits_until_the_type_is_known() {
    let source = "
        class Label a where label :: a -> String
        instance Label [a] where label _ = \"list\"
        instance {-# OVERLAPPING #-} Label [Char] where label _ = \"text\"
        known = label \"a\" ++ label [True]
        unknown :: [item] -> String
        unknown = label";
    check(
        "",
        source,
        expect![[r#"
            6: overlapping instances for `Label [item]`, which this use of `label` needs
               the choice depends on a type variable: add `Label [item]` to the context
        "#]],
    );
}

#[test]
fn a_long_chain_of_unannotated_bindings_is_inferred() {
    let chain: String = (1..=5000).map(|n| format!("\nf{n} x = f{} x + {n}", n - 1)).collect();
    let types = outcome("", &format!("\nf0 x = x{chain}"));
    assert_eq!(types.lines().last(), Some("f5000 :: forall a. Num a => a -> a"));
}
