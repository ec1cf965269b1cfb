//! `{-# NOALLOC f #-}`.

use std::fs;

use expect_test::expect;
use serde_json::Value;

use crate::project::Project;

/// Each function of `tests/no_alloc/accepted.hs` runs as often as the argument says.
#[test]
fn accepted_functions_allocate_nothing() {
    let source = fs::read_to_string("tests/no_alloc/accepted.hs").unwrap();
    let project = Project::new(&[("A.hs", &source)]);
    let outcome = project.lazuli(&["build", "A.hs"]);
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    let allocated = |turns| {
        let text = project.succeeds(&["profile", "A.hs", "--json", "--", turns]);
        serde_json::from_str::<Value>(&text).unwrap()["bytes"].as_u64().unwrap()
    };
    // The arguments are equally long, so reading them costs the same.
    assert_eq!(allocated("0000100"), allocated("0100000"));
}

/// Each line of `tests/no_alloc/refused.hs` that ends with `-- allocates` has an error, and no other.
#[test]
fn every_way_to_allocate_is_refused_at_its_line() {
    let source = fs::read_to_string("tests/no_alloc/refused.hs").unwrap();
    let outcome = Project::new(&[("A.hs", &source)]).lazuli(&["build", "A.hs"]);
    let errors = outcome.stderr.lines().filter(|line| line.contains(": error: "));
    let mut found: Vec<usize> =
        errors.map(|line| line.split(':').nth(1).unwrap().parse().unwrap()).collect();
    found.sort_unstable();
    let marked = source.lines().zip(1..).filter(|(line, _)| line.ends_with("-- allocates"));
    assert_eq!(found, marked.map(|(_, number)| number).collect::<Vec<_>>(), "{}", outcome.stderr);
    assert_eq!(outcome.status, 1);
}

#[test]
fn the_error_gives_the_chain_of_calls_across_modules() {
    let main = "\
import Stack

{-# NOALLOC depth #-}
depth :: Int -> Int
depth n = size (build n)

main = readLn >>= print . depth
";
    let stack = "\
module Stack where

data Stack = Empty | Push !Int !Stack

{-# NOINLINE build #-}
build :: Int -> Stack
build n = if n == 0 then Empty else Push n (build (n - 1))

{-# NOINLINE size #-}
size :: Stack -> Int
size Empty = 0
size (Push _ rest) = 1 + size rest
";
    let project = Project::new(&[("A.hs", main), ("Stack.hs", stack)]);
    expect![[r#"
        Stack.hs:7:37: error: `depth` is marked NOALLOC, but it allocates a constructor `Push`
          |
        7 | build n = if n == 0 then Empty else Push n (build (n - 1))
          |                                     ^^^^^^^^^^^^^^^^^^^^^^
          |
          = note: A.hs:5:16: `depth` calls `build`
          = note: Stack.hs:7:37: `build` allocates a constructor `Push`
          = help: `lazuli explain` on `build` says why, and what to change

        A.hs:5:16: error: `depth` is marked NOALLOC, but it allocates a thunk
          |
        3 | {-# NOALLOC depth #-}
          | --------------------- marked here
        4 | depth :: Int -> Int
        5 | depth n = size (build n)
          |                ^^^^^^^^^
          |
          = help: `lazuli explain` on `depth` says why, and what to change

    "#]]
    .assert_eq(&project.lazuli(&["build", "A.hs"]).stderr);
    // It can still be explained, and built without the optimiser.
    assert!(project.succeeds(&["explain", "A.hs", "build"]).contains("`Push`"));
    project.succeeds(&["build", "A.hs", "-O0"]);
}

#[test]
fn the_pragma_does_not_change_the_code() {
    let marked = fs::read_to_string("tests/no_alloc/accepted.hs").unwrap();
    let plain = marked.replace("{-# NOALLOC", "{-  NOALLOC");
    let [marked, plain] = [marked, plain].map(|source| {
        Project::new(&[("A.hs", &source)]).succeeds(&["build", "A.hs", "--emit", "core"])
    });
    assert!(marked == plain);
}

#[test]
fn a_pragma_with_nothing_to_check_is_not_silent() {
    let project = Project::new(&[("A.hs", "{-# NOALLOC f #-}\nf x = [x]\nmain = return ()\n")]);
    let outcome = project.lazuli(&["build", "A.hs"]);
    assert!(outcome.status == 0 && outcome.stderr.contains("`f` is never used"), "{outcome:?}");
    project.write("A.hs", "{-# NOALLOC g #-}\nmain = return ()\n");
    project.refuses(&["build", "A.hs"], "`g` has no definition");
}
