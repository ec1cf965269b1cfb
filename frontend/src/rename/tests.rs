//! Tests of the renamer, on modules that may import the small module `L`.

use expect_test::{Expect, expect};

use super::*;
use crate::ast::*;
use crate::{Options, parse_module};

const LIBRARY: &str = "
module L (T(..), Abstract, C(..), (+), (*), (==), (++), total) where
infixl 6 +
infixl 7 *
infix 4 ==
infixr 5 ++
data T = A { left, right :: T } | B
data Abstract = Hidden
class C a where method :: a
a + b = a
a * b = a
a == b = a
a ++ b = a
total = B
";

fn renamed(source: &str, dependencies: &[Names]) -> Result<(Module, Names), Vec<Diagnostic>> {
    let extensions =
        ["NoImplicitPrelude", "RecordWildCards", "ScopedTypeVariables", "PatternSynonyms"];
    let options =
        Options { extensions: extensions.map(String::from).to_vec(), ..Options::default() };
    let mut module = parse_module("M.hs", source.as_bytes(), &options, &mut |_| None)?.module;
    let (names, errors) = rename(&mut module, dependencies, None)?;
    if errors.is_empty() { Ok((module, names)) } else { Err(errors) }
}

fn with_library(source: &str) -> Result<(Module, Names), Vec<Diagnostic>> {
    renamed(source, &[renamed(LIBRARY, &[]).unwrap().1])
}

fn declarations(body: &str) -> Declarations {
    with_library(&format!("module M where\nimport L\n{body}")).unwrap().0.declarations
}

/// Requires that two bodies mean the same, down to the numbers of their local names.
#[track_caller]
fn same(body: &str, explicit: &str) {
    let shape = |body| -> String {
        let tree = format!("{:#?}", declarations(body));
        tree.lines().filter(|line| !line.trim_start().starts_with("span:")).collect()
    };
    assert_eq!(shape(body), shape(explicit));
}

fn refused(body: &str, expected: Expect) {
    let errors = with_library(&format!("module M where\n{body}")).unwrap_err();
    let show = |error: &Diagnostic| {
        let notes: String =
            error.notes.iter().chain(&error.help).map(|note| format!(" ({note})")).collect();
        format!("{}: {}{notes}", error.span, error.message)
    };
    expected.assert_eq(&errors.iter().map(show).collect::<Vec<_>>().join("\n"));
}

#[test]
fn operators_follow_their_fixities() {
    same("f a = a + a * a + a", "f a = (+) ((+) a ((*) a a)) a");
    same("f a = a ++ a : a", "f a = (++) a ((:) a a)");
    same("f a = - a * a + a == - a", "f a = ((- (a * a)) + a) == (- a)");
    same("f (a : b : c) = a", "f (a : (b : c)) = a");
    same(
        "f a = a % a % a where { infixr %; x % y = x }",
        "f a = a % (a % a) where { infixr %; x % y = x }",
    );
    refused(
        "import L\nf a = a == a == a\ng a = a + - a\nh a = (a + a *)\ni a = ((a + a) *)",
        expect![[r#"
            3:14: cannot mix `==` (infix 4) and `==` (infix 4) (add parentheses)
            4:11: cannot mix `+` (infixl 6) and a prefix `-` (infixl 6) (add parentheses)
            5:14: a section of `*` (infixl 7) needs parentheses around `+` (infixl 6)"#]],
    );
}

#[test]
fn puns_and_wildcards_are_spelled_out() {
    same("f A {right, ..} = left", "f A {right = right, left = left} = left");
    same("f left = A {..}", "f left = A {left = left}");
    same("f = right where A {..} = B", "f = right where A {left = left, right = right} = B");
}

#[test]
fn bindings_know_their_free_variables() {
    let values = declarations("f x = let y = g x y in total\ng a = f").values;
    let names = |names: &[Name]| names.iter().map(Name::to_string).collect::<Vec<_>>();
    assert_eq!(names(&values.bindings[0].free_variables), ["g"]);
    let BindingKind::Function(_, clauses) = &values.bindings[0].kind else { panic!("a function") };
    let ExprKind::Let(local, _) = &clauses[0].rhs.bodies[0].body.kind else { panic!("a let") };
    assert_eq!(names(&local.bindings[0].free_variables), ["g", "x", "y"]);
}

#[test]
fn only_a_written_forall_scopes_over_its_binding() {
    let is_quantified = |signature: &str| {
        let values =
            declarations(&format!("f :: {signature}\nf = g where {{ g :: a; g = g }}")).values;
        let BindingKind::Function(_, clauses) = &values.bindings[0].kind else {
            panic!("a function")
        };
        let inner = &clauses[0].rhs.bindings.as_ref().unwrap().signatures[0];
        matches!(inner.ty.kind, TypeKind::Forall { implicit: true, .. })
    };
    assert!(is_quantified("a"));
    assert!(!is_quantified("forall a. a"));
}

#[test]
fn a_bidirectional_synonym_gets_its_equation() {
    same("pattern P x = A x B", "pattern P x <- A x B where P x = A x B");
    refused(
        "import L\npattern P x = A x _",
        expect![
            "3:19: `P` cannot build this part of its pattern (define it with `<-` in place of `=`)"
        ],
    );
}

#[test]
fn exports_follow_the_report() {
    let exports = |header: &str, body: &str| {
        let (_, names) = with_library(&format!("module M {header} where\n{body}")).unwrap();
        let names: Vec<_> = names.exports.values().map(|entity| entity.name.to_string()).collect();
        names.join(" ")
    };
    assert_eq!(exports("", "import L\ndata D = E\nf = E"), "M.D M.E M.f");
    assert_eq!(exports("(module L)", "import L (T(B))\nimport qualified L"), "L.T L.B");
    assert_eq!(exports("(Q.T(..))", "import qualified L as Q hiding (A, left)"), "L.T L.right L.B");
    assert_eq!(exports("(Abstract(.., P))", "import L\npattern P <- _"), "L.Abstract M.P");
}

#[test]
fn bad_imports() {
    refused(
        "import L (totla, B, Abstract(Hidden))",
        expect![[r#"
            2:11: `L` does not export `totla` (did you mean `total`?)
            2:18: `L` does not export `B` (a constructor is imported with its type: `T(B)`)
            2:30: `L` does not export `Abstract(Hidden)`"#]],
    );
}

#[test]
fn names_out_of_scope_get_hints() {
    refused(
        "import qualified L\nimport L (T)\nf rest = (rset, total, Q.x, L.totl)\ndata D = D b",
        expect![[r#"
            4:11: the variable `rset` is not in scope (did you mean `rest`?)
            4:17: the variable `total` is not in scope (did you mean `L.total`?)
            4:24: the variable `Q.x` is not in scope (no module is imported as `Q`)
            4:29: the variable `L.totl` is not in scope (did you mean `L.total`?)
            5:12: the type variable `b` is not in scope"#]],
    );
}

#[test]
fn bad_definitions() {
    refused(
        "import L\ntotal = total\nf x x = x\nf = B\ng :: T\ninstance C T where metod = B\ntotal = B { left = B }",
        expect![[r#"
            3:9: `total` is ambiguous (it could be `L.total`, imported from `L`, or `M.total`, defined in this module) (qualify it, or write `import L hiding (total)`)
            4:5: `x` is bound twice in these patterns
            5:1: the equations of `f` have different numbers of arguments
            6:1: the signature for `g` has no definition beside it
            7:20: `metod` is not a method of the class `C` (did you mean `method`?)
            8:1: `total` is defined twice
            8:13: the constructor `B` has no field `left`"#]],
    );
}
