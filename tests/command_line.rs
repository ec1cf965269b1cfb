//! The commands as a user meets them: outputs, the cache, and files that go wrong.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const HELLO: &str = "main = putStrLn \"hello\"\n";

struct Project {
    folder: TempDir,
    environment: Vec<(&'static str, PathBuf)>,
}

#[derive(Debug)]
struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Project {
    fn new(files: &[(&str, &str)]) -> Project {
        let project = Project { folder: TempDir::new().unwrap(), environment: vec![] };
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn lazuli(&self, arguments: &[&str]) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lazuli"));
        command.current_dir(&self.folder).envs(self.environment.clone()).args(arguments);
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    fn succeeds(&self, arguments: &[&str]) -> String {
        let outcome = self.lazuli(arguments);
        assert_eq!(outcome.status, 0, "{outcome:?}");
        outcome.stdout
    }

    #[track_caller]
    fn refuses(&self, arguments: &[&str], complaint: &str) {
        let outcome = self.lazuli(arguments);
        assert!(outcome.status == 1 && outcome.stderr.contains(complaint), "{outcome:?}");
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

#[test]
fn run_passes_on_arguments_and_the_exit_status() {
    let source = "import System.Environment\nimport System.Exit\n\
                  main = getArgs >>= print >> exitWith (ExitFailure 3)";
    let outcome =
        Project::new(&[("A.hs", source)]).lazuli(&["run", "-O", "A.hs", "--", "-O", "b c"]);
    assert_eq!((outcome.status, &*outcome.stdout), (3, "[\"-O\",\"b c\"]\n"));
}

#[test]
fn each_kind_of_output_is_made() {
    let project = Project::new(&[("A.hs", HELLO)]);
    let core = project.succeeds(&["build", "A.hs", "--emit", "core"]);
    lazuli_core::lint::lint(&lazuli_core::text::parse(&core).unwrap()).unwrap();
    assert!(core.contains("\"hello\""));
    assert!(project.succeeds(&["build", "A.hs", "--emit", "clif"]).contains("block0"));
    assert!(project.succeeds(&["build", "A.hs", "--emit", "asm"]).contains("ret"));
    project.succeeds(&["build", "A.hs", "--emit", "obj"]);
    assert!(fs::read(project.path("A.o")).unwrap().starts_with(b"\x7fELF"));
    let outcome = project.lazuli(&["build", "A.hs", "--dump", "demand", "--timings"]);
    assert!(outcome.stderr.contains("-- after demand") && outcome.stderr.contains("back end"));
    assert_eq!(Command::new(project.path("A")).output().unwrap().stdout, b"hello\n");
}

#[test]
fn folders_extensions_and_macros_reach_every_module() {
    let project = Project::new(&[
        ("my app/été.hs", "import Deep.Answer\nmain = print (answer ())"),
        ("other/Deep/Answer.hs", "module Deep.Answer where\nanswer = \\case () -> ANSWER"),
    ]);
    let flags = ["-iother", "-XLambdaCase", "-XCPP", "-DANSWER=42"];
    assert_eq!(project.succeeds(&[&["run", "my app/été.hs"], &flags[..]].concat()), "42\n");
    project.refuses(&["check", "my app/été.hs"], "cannot find the module `Deep.Answer`");
    project.refuses(&["check", "my app/été.hs", "-iother"], "LambdaCase");
}

#[test]
fn a_change_to_an_import_or_an_included_file_is_seen() {
    let project = Project::new(&[
        ("A.hs", "import B\nmain = print b"),
        ("B.hs", "{-# LANGUAGE CPP #-}\nmodule B where\n#include \"b.h\"\n"),
        ("b.h", "b = 'x'"),
    ]);
    assert_eq!(project.succeeds(&["run", "A.hs"]), "'x'\n");
    project.write("b.h", "b = True");
    assert_eq!(project.succeeds(&["run", "A.hs"]), "True\n");
    project.write("B.hs", "module B where\nb = not");
    project.refuses(&["run", "A.hs"], "A.hs:2:");
}

#[test]
fn the_cache_never_changes_the_executable() {
    let mut project = Project::new(&[("A.hs", HELLO), ("plain file", "")]);
    let build = |project: &Project| {
        project.succeeds(&["build", "A.hs"]);
        fs::read(project.path("A")).unwrap()
    };
    project.environment = vec![("LAZULI_CACHE", project.path("cache"))];
    let cold = build(&project);
    assert!(cold == build(&project), "warm");

    let entries = files_in(&project.path("cache"));
    assert!(entries.len() > 10);
    for (index, entry) in entries.iter().enumerate() {
        let mut bytes = fs::read(entry).unwrap();
        let middle = bytes.len() / 2;
        match index % 3 {
            0 => bytes[middle] ^= 1,
            1 => bytes.truncate(middle),
            _ => bytes = fs::read(&entries[(index + 1) % entries.len()]).unwrap(),
        }
        fs::write(entry, bytes).unwrap();
    }
    assert!(cold == build(&project), "damaged");
    project.environment = vec![("LAZULI_CACHE", project.path("plain file/cache"))];
    assert!(cold == build(&project), "unwritable");
}

#[test]
fn a_failed_build_loses_nothing() {
    let mut project = Project::new(&[("A.hs", HELLO), ("script", HELLO), ("out", "earlier")]);
    project.refuses(&["build", "A.hs", "-o", "A.hs"], "would be a source file");
    project.refuses(&["build", "script"], "would be a source file");
    project.refuses(&["build", "A.hs", "-o", "missing/out"], "cannot write missing/out");
    project
        .write("A.hs", "foreign import ccall no_such_function :: IO ()\nmain = no_such_function");
    project.refuses(&["build", "A.hs", "-o", "out"], "no_such_function");
    project.environment = vec![("LAZULI_CC", "no-such-cc".into())];
    project.refuses(&["build", "script", "-o", "out"], "install a C compiler");
    assert_eq!(fs::read_to_string(project.path("out")).unwrap(), "earlier");
    assert_eq!(fs::read_to_string(project.path("script")).unwrap(), HELLO);
    assert_eq!(files_in(project.folder.path()).len(), 3);
}

#[test]
fn what_is_not_a_program_is_named() {
    let project = Project::new(&[
        ("Empty.hs", ""),
        ("Library.hs", "module Library where"),
        ("Cycle.hs", "import B\nmain = return ()"),
        ("B.hs", "module B where\nimport C"),
        ("C.hs", "module C where\nimport B"),
        ("Misnamed.hs", "import D\nmain = return ()"),
        ("D.hs", "module E where"),
        ("Typo.hs", "import Data.Lsit\nmain = return ()"),
    ]);
    project.write(
        "Wide.hs",
        "\u{feff}main = print 1".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    for (file, complaint) in [
        ("Missing.hs", "cannot read Missing.hs"),
        (".", "directory"),
        ("Empty.hs", "`main`"),
        ("Library.hs", "a program starts in module `Main`"),
        ("Cycle.hs", "C.hs:2:8: error: the imports form a cycle: B imports C imports B"),
        ("Misnamed.hs", "imported as `D`, but holds module `E`"),
        ("Typo.hs", "did you mean `Data.List`?"),
        ("Wide.hs", "UTF-16"),
    ] {
        project.refuses(&["build", file, "-o", "out"], complaint);
    }
    project.succeeds(&["check", "Library.hs"]);
}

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
