//! `lazuli test`.

use std::fs;

use expect_test::expect;

use crate::project::{HELLO, Project};

#[test]
fn the_test_command_notices_each_kind_of_fault() {
    let project = Project::new(&[
        ("good.hs", "-- args: 'a b'\nimport System.Environment\nmain = getArgs >>= print"),
        ("good.stdout", "[\"a b\"]\n"),
        ("refused.hs", "-- error: 2 frobnicate\nmain = frobnicate"),
        ("bad/output.hs", HELLO),
        ("bad/status.hs", "-- exit: 2\nmain = return ()"),
        ("bad/stderr.hs", "-- stderr: oops\nmain = return ()"),
        ("bad/allocation.hs", "-- max-alloc: 9\nmain = sum (reverse [1 .. 9999]) `seq` return ()"),
        ("bad/accepted.hs", "-- error: 2\nmain = return ()"),
        ("bad/line.hs", "-- error: 1\nmain = frobnicate"),
        ("bad/word.hs", "-- error: 2 quoted\nmain = frobnicate -- quoted"),
    ]);
    let outcome = project.lazuli(&["test", "."]);
    assert!(outcome.status == 1 && outcome.stdout.ends_with("2 passed, 7 failed\n"), "{outcome:?}");
    assert!(outcome.stdout.contains("+hello"));
    project.succeeds(&["test", "bad", "--filter", "output", "--bless"]);
    assert_eq!(fs::read_to_string(project.path("bad/output.stdout")).unwrap(), "hello\n");
    project.refuses(&["test", ".", "--filter", "nothing"], "no test case");
}

#[test]
fn a_wrong_output_is_shown_as_a_difference() {
    let project =
        Project::new(&[("a.hs", "main = mapM_ print [1, 2, 3]"), ("a.stdout", "1\n4\n3\n")]);
    expect![[r#"
        a: prints something else:
        --- expected
        +++ found
        @@ -1,3 +1,3 @@
         1
        -4
        +2
         3

        0 passed, 1 failed
    "#]]
    .assert_eq(&project.lazuli(&["test", "a.hs"]).stdout);
}

#[test]
fn json_has_every_case_in_order_and_an_endless_one_is_stopped() {
    let project = Project::new(&[
        ("endless.hs", "foreign import ccall pause :: IO ()\nmain = pause"),
        ("hello.hs", HELLO),
        ("hello.stdout", "hello\n"),
    ]);
    // This fills the cache, so that the time limit is not spent on the libraries.
    project.succeeds(&["test", "hello.hs", "-j1"]);
    let outcome = project.lazuli(&["test", ".", "--json", "--timeout", "5"]);
    let report: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!((outcome.status, &report["passed"], &report["failed"]), (1, &1.into(), &1.into()));
    assert_eq!(report["cases"][0]["fault"], "is still running after 5 s");
    assert_eq!(report["cases"][1]["name"], "./hello");
}
