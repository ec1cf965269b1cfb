//! `lazuli run`, and scripts.

use std::env;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;

use crate::project::{Outcome, Project};

const ECHO: &str = "import System.Environment\nimport System.Exit\n\
                    main = getProgName >>= putStr >> getArgs >>= print >> exitWith (ExitFailure 3)";

#[test]
fn arguments_and_the_exit_status_are_passed_on() {
    let project = Project::new(&[("A.hs", ECHO)]);
    let outcome = project.lazuli(&["run", "-O", "A.hs", "--", "-O", "b c"]);
    assert_eq!((outcome.status, &*outcome.stdout), (3, "A[\"-O\",\"b c\"]\n"));
    assert_eq!(project.lazuli(&["run", "A.hs", "-O", "plain"]).stdout, "A[\"plain\"]\n");
}

#[test]
fn input_and_signals_reach_the_program() {
    let source = "import Control.Exception\nimport System.IO\n\
                  main = (getLine >>= putStrLn >> hFlush stdout >> mapM_ (evaluate . length . show) [1 ..])\n  \
                  `catch` \\e -> print (e :: AsyncException)";
    let project = Project::new(&[("A.hs", source), ("input", "ready\n")]);
    let signalled = |signal: &str| {
        let input = std::fs::File::open(project.path("input")).unwrap();
        let mut command = project.command(&["run", "A.hs"]);
        let mut child = command.stdin(input).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.next().as_deref(), Some("ready"));
        Outcome::of(project.start("sh").args(["-c", &format!("kill -{signal} {}", child.id())]))
            .success();
        let rest: String = lines.collect();
        let status = child.wait().unwrap();
        (rest, status.code(), status.signal())
    };
    assert_eq!(signalled("INT"), ("user interrupt".to_owned(), Some(0), None));
    assert_eq!(signalled("TERM"), (String::new(), None, Some(libc::SIGTERM)));
}

#[test]
fn a_script_of_any_name_gets_all_its_arguments() {
    let mut project = Project::new(&[]);
    let home = Path::new(env!("CARGO_BIN_EXE_lazuli")).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([home].into_iter().chain(env::split_paths(&path))).unwrap();
    project.environment.push(("PATH", path.into()));
    project.write_executable("tool", &format!("#!/usr/bin/env -S lazuli run\n{ECHO}"));
    project.write_executable("an été.sh", &format!("#!/usr/bin/env -S lazuli run -O0\n{ECHO}"));

    let outcome =
        Outcome::of(project.start(project.path("tool")).args(["--help", "-O", "--", "a b"]));
    assert_eq!((outcome.status, &*outcome.stdout), (3, "tool[\"--help\",\"-O\",\"--\",\"a b\"]\n"));
    assert_eq!(
        Outcome::of(project.start(project.path("an été.sh")).arg("-x")).stdout,
        "an été[\"-x\"]\n"
    );
    assert_eq!(project.lazuli(&["run", "tool", "--", "-x"]).stdout, "tool[\"-x\"]\n");
}

#[test]
fn a_program_is_compiled_again_only_when_something_changes() {
    let mut project = Project::new(&[
        ("A.hs", "import B\nimport Data.Ratio\nmain = print (b, numerator 1)"),
        ("B.hs", "{-# LANGUAGE CPP #-}\n{-# ODD #-}\nmodule B where\n#include \"b.h\"\n"),
        ("b.h", "b = 'x'"),
        ("links", ""),
    ]);
    project.link_with("echo >> \"$(dirname \"$0\")/links\"; exec cc \"$@\"");
    let run = |flag: &str| {
        let outcome = project.lazuli(&["run", flag, "A.hs"]);
        assert!(outcome.stderr.contains("ODD"), "the warning is missing: {outcome:?}");
        (outcome.success(), project.read("links").len())
    };
    assert_eq!(run("-O"), ("('x',1)\n".to_owned(), 1));
    assert_eq!(run("-O"), ("('x',1)\n".to_owned(), 1));
    assert_eq!(run("-O0"), ("('x',1)\n".to_owned(), 2));
    project.write("b.h", "b = 'y'");
    assert_eq!(run("-O"), ("('y',1)\n".to_owned(), 3));
    project.write("Data/Ratio.hs", "module Data.Ratio where\nnumerator = negate . toInteger");
    assert_eq!(run("-O"), ("('y',-1)\n".to_owned(), 4));
    project.write("B.hs", "module B where\nb = not");
    project.refuses(&["run", "-O", "A.hs"], "A.hs:3:");
}
