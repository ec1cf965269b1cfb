//! What `lazuli build` and `lazuli check` read and write.

use std::fs;
use std::process::Command;

use crate::project::{HELLO, Project};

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
