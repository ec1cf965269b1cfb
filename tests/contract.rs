//! The examples of `docs/contract.md` do what their first lines say.
//!
//! Those lines are as for `lazuli test`, with three more: `prints` gives the output, `warns` a part of
//! what the compiler says, and `stderr-once` a line that the program writes just once.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn lazuli(arguments: &[&str], folder: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lazuli")).args(arguments).current_dir(folder).output().unwrap()
}

fn expectation<'a>(example: &'a str, key: &str) -> Option<&'a str> {
    example.lines().find_map(|line| line.strip_prefix(&format!("-- {key}: ")))
}

fn check(example: &str) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("Main.hs"), example).unwrap();
    let output = expectation(example, "prints").map(|line| format!("{line}\n"));
    fs::write(folder.join("Main.stdout"), output.unwrap_or_default()).unwrap();
    let tested = lazuli(&["test", "Main.hs"], folder);
    assert!(tested.status.success(), "{example}\n{}", String::from_utf8_lossy(&tested.stdout));
    if expectation(example, "error").is_some() {
        return;
    }

    let said = String::from_utf8(lazuli(&["run", "Main.hs"], folder).stderr).unwrap();
    match expectation(example, "warns") {
        Some(warning) => assert!(said.contains(warning), "{example}\n{said}"),
        None => assert!(!said.contains("warning"), "{example}\n{said}"),
    }
    if let Some(line) = expectation(example, "stderr-once") {
        assert_eq!(said.matches(line).count(), 1, "{example}\n{said}");
    }
}

#[test]
fn each_promise_has_an_example_that_keeps_it() {
    let page = fs::read_to_string("docs/contract.md").unwrap();
    let blocks = page.split("```haskell\n").skip(1);
    let examples: Vec<&str> = blocks.filter_map(|block| block.split("```").next()).collect();
    assert_eq!(examples.len(), 8);
    examples.into_iter().for_each(check);
}
