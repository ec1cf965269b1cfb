//! The flags and the surroundings that decide how diagnostics come out.

use std::process::Command;

use expect_test::expect;

use crate::command::{Folder, check};

const PARTIAL: &str = "main :: IO ()\nmain = case words \"a\" of [] -> pure ()\n";

#[test]
fn warnings_follow_their_flags_whatever_the_cache_holds() {
    let folder = Folder::with("A.hs", PARTIAL);
    for (flags, status, says) in [
        ("", 0, ""),
        ("-Wall", 0, "A.hs:2:8: warning:"),
        ("-Werror", 0, ""),
        ("-Wall -Werror", 1, "A.hs:2:8: error:"),
        ("-Wall -Wno-incomplete-patterns -Werror", 0, ""),
        ("-Wall -Werror -Wwarn=incomplete-patterns", 0, "A.hs:2:8: warning:"),
        ("-Werror=incomplete-patterns", 1, "A.hs:2:8: error:"),
        ("-Wno-name-shadowing", 0, ""),
        ("-Wal", 2, "error: invalid value"),
        ("-Wall", 0, "A.hs:2:8: warning:"),
    ] {
        let arguments: Vec<&str> =
            ["check", "A.hs"].into_iter().chain(flags.split_whitespace()).collect();
        let outcome = folder.lazuli(&arguments);
        assert_eq!(outcome.status, Some(status), "{flags}: {outcome:?}");
        assert!(outcome.stderr.starts_with(says), "{flags}: {outcome:?}");
        assert_eq!(outcome.stderr.is_empty(), says.is_empty(), "{flags}: {outcome:?}");
    }
}

#[test]
fn a_pragma_has_the_last_word() {
    check(format!("{{-# OPTIONS_GHC -Wall -Wcompat -Werror #-}}\n{PARTIAL}"))
        .is_refusal("[-Wincomplete-patterns]");
    for flag in ["-w", "-fno-warn-incomplete-patterns"] {
        let folder = Folder::with("A.hs", format!("{{-# OPTIONS_GHC {flag} #-}}\n{PARTIAL}"));
        folder.lazuli(&["check", "A.hs", "-Wall", "-Werror"]).is_success();
    }
}

#[test]
fn json_has_one_object_for_each_diagnostic() {
    let folder = Folder::with("A.hs", "f :: Int\nf = 'c'\nmain = prnt f\n");
    let outcome = folder.lazuli(&["check", "A.hs", "--json"]);
    expect![[r#"
        {"file":"A.hs","flag":null,"help":[],"labels":[{"message":"expected because of the signature of `f`","span":{"end":{"column":9,"line":1},"start":{"column":6,"line":1}}}],"message":"expected type `Int`, but found `Char`","notes":[],"severity":"error","span":{"end":{"column":8,"line":2},"start":{"column":5,"line":2}}}
        {"file":"A.hs","flag":null,"help":["did you mean `print`?"],"labels":[],"message":"the variable `prnt` is not in scope","notes":[],"severity":"error","span":{"end":{"column":12,"line":3},"start":{"column":8,"line":3}}}
    "#]].assert_eq(&outcome.stderr);
    assert_eq!(outcome.status, Some(1));
    let failure = folder.lazuli(&["build", "B.hs", "--json"]).stderr;
    assert_eq!(serde_json::from_str::<serde_json::Value>(&failure).unwrap()["severity"], "error");
}

/// `script`, of util-linux, gives the command a terminal.
#[test]
fn only_a_terminal_gets_colour() {
    let folder = Folder::with("A.hs", "main = prnt 1\n");
    let on_terminal = |no_colour: &str| {
        let mut command = Command::new("script");
        command.args(["-qc", "\"$LAZULI\" check A.hs", "/dev/null"]).current_dir(folder.path());
        command.env("LAZULI", env!("CARGO_BIN_EXE_lazuli")).env("NO_COLOR", no_colour);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let is_red = |text: &str| {
        assert!(text.contains("`prnt` is not in scope"), "{text}");
        text.contains("\x1b[91m")
    };
    assert!(is_red(&on_terminal("")));
    assert!(!is_red(&on_terminal("1")));
    assert!(!is_red(&folder.lazuli(&["check", "A.hs"]).stderr));
}

#[test]
fn the_source_cannot_steer_the_terminal() {
    let outcome = check("{-# LANGUAGE CPP #-}\n#error \x1b[2J\n");
    outcome.is_refusal("#error");
    assert!(!outcome.stderr.contains('\x1b'), "{outcome:?}");
}
