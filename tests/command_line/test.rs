//! `lazuli test`.

use std::fs;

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
