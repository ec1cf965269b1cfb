//! A build that fails or is interrupted loses nothing, leaves nothing behind, and says what to do.

use std::fs;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::panic::{self, AssertUnwindSafe};

use lazuli_core::{activity, text};

use crate::project::{HELLO, Outcome, Project};

/// A project with an earlier output, `out`, whose temporary files go where they can be seen.
fn with_earlier_output(source: &str) -> Project {
    let mut project = Project::new(&[("A.hs", source), ("out", "earlier")]);
    fs::create_dir(project.path("temporary")).unwrap();
    project.environment.push(("TMPDIR", project.path("temporary")));
    project
}

#[track_caller]
fn leaves_no_mark(project: &Project, work: impl FnOnce()) {
    let before = project.listing(".");
    work();
    assert_eq!(project.listing("."), before);
    assert_eq!(project.read("out"), b"earlier");
}

const BUILD: &[&str] = &["build", "A.hs", "-o", "out"];

#[test]
fn the_output_is_never_a_source() {
    let main = "{-# LANGUAGE CPP #-}\nimport B\n#include \"main.h\"\n";
    let files =
        [("script", main), ("B.hs", "module B where"), ("main.h", HELLO), ("Other.lhs", "")];
    let project = Project::new(&files);
    symlink("script", project.path("link")).unwrap();
    project.refuses(&["build", "script"], "would be a source file");
    for output in ["./script", "link", "B.hs", "main.h", "Other.lhs"] {
        project.refuses(
            &["build", "script", "--emit", "core", "-o", output],
            "would be a source file",
        );
    }
    assert!(files.iter().all(|(name, text)| project.read(name) == text.as_bytes()));
}

#[test]
fn an_error_in_the_program_or_the_path_leaves_no_mark() {
    let project = with_earlier_output("main = frobnicate");
    leaves_no_mark(&project, || project.refuses(BUILD, "frobnicate"));
    project.write("A.hs", HELLO);
    leaves_no_mark(&project, || {
        project.refuses(&["build", "A.hs", "-o", "missing/out"], "cannot write missing/out");
        project.refuses(&["build", "A.hs", "-o", "temporary"], "cannot write temporary");
    });
}

#[test]
fn a_failed_link_says_what_to_do() {
    let mut project = with_earlier_output("foreign import ccall absent :: IO ()\nmain = absent");
    leaves_no_mark(&project, || {
        project.refuses(BUILD, "absent");
        project.refuses(BUILD, "set LAZULI_CC to a script");
    });
    project.write("absent.c", "void absent(void) {}");
    project.link_with("exec cc \"$@\" \"$(dirname \"$0\")/absent.c\"");
    project.succeeds(BUILD);
}

#[test]
fn a_missing_c_compiler_is_named() {
    let mut project = with_earlier_output(HELLO);
    project.environment.push(("PATH", project.path("temporary")));
    leaves_no_mark(&project, || project.refuses(BUILD, "install a C compiler"));
}

#[test]
fn an_interrupted_build_leaves_no_mark() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let mut project = with_earlier_output(HELLO);
        // While the linker runs, the most temporary files exist.
        project.link_with(&format!("kill -{signal} $PPID; exec cc \"$@\""));
        // This test may itself have been started with the signal ignored.
        let mut build = project.start("env");
        build.args(["--default-signal", env!("CARGO_BIN_EXE_lazuli")]).args(BUILD);
        leaves_no_mark(&project, || assert_eq!(build.status().unwrap().signal(), Some(signal)));
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let mut project = with_earlier_output(HELLO);
    project.link_with("kill -HUP $PPID $$; exec cc \"$@\"");
    Outcome::of(project.start("nohup").arg(env!("CARGO_BIN_EXE_lazuli")).args(BUILD)).success();
}

/// The type of a `foreign import haskell` is taken on trust, so a wrong one stands in for a bug in the compiler.
#[test]
fn an_internal_error_names_the_pass_and_the_definition() {
    let source = "{-# LANGUAGE MagicHash #-}\nimport GHC.Exts\n\
                  foreign import haskell \"Main.halve\" wrong :: Int# -> Double#\n\
                  halve :: Double# -> Double#\nhalve x = x /## 2.0##\n{-# INLINE halve #-}\n\
                  culprit (I# n) = D# (wrong n)\n{-# NOINLINE culprit #-}\n\
                  main = getLine >>= print . culprit . length >> print (D# (halve 1.0##))";
    let project = with_earlier_output(source);
    for flags in [&["--lint"][..], &[]] {
        leaves_no_mark(&project, || {
            let outcome = project.lazuli(&[BUILD, flags].concat());
            let words = ["internal error", "bug in lazuli", "pass `", "Main.culprit"];
            assert!(
                outcome.status != 0 && words.iter().all(|word| outcome.stderr.contains(word)),
                "{outcome:?}"
            );
        });
    }
}

#[test]
fn a_panic_in_a_pass_knows_where_it_was() {
    let mut program =
        text::parse("culprit = \\x -> x; main = \\s:void -> culprit culprit s;").unwrap();
    let culprit =
        program.globals.values_mut().find(|global| global.name.name.as_str() == "culprit");
    culprit.unwrap().body.as_mut().unwrap().variables.clear();
    let optimise = move || lazuli_optimizer::optimise(&mut program, &Default::default());
    assert!(panic::catch_unwind(AssertUnwindSafe(optimise)).is_err());
    let place = activity::describe();
    assert!(
        place.starts_with("in the pass `") && place.ends_with("working on `culprit`"),
        "{place}"
    );
}

#[test]
fn a_reader_that_has_stopped_is_no_crash() {
    let project = Project::new(&[("A.hs", "main = frobnicate")]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = project.command(&["check", "A.hs"]).stderr(writer).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
