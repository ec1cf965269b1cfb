//! Snapshots of messages, as users see them. `UPDATE_EXPECT=1` rewrites them.

use std::path::Path;

use expect_test::expect_file;
use lazuli::testing::find;

use crate::archive;
use crate::command::{Folder, lazuli_in};

/// What is said of all the modules of an archive, each of which must exit with `status`.
fn transcript(name: &str, flags: &[&str], status: i32) -> String {
    let mut text = String::new();
    for (file, source) in archive::modules(&archive::path(&format!("{name}.hs"))) {
        let outcome = Folder::with(&file, source).lazuli(&[&["check", &file], flags].concat());
        assert_eq!(outcome.status, Some(status), "{file}:\n{}", outcome.stderr);
        text += &outcome.stderr;
    }
    text
}

fn snapshot(name: &str, flags: &[&str], status: i32) {
    expect_file![archive::path(&format!("{name}.txt"))].assert_eq(&transcript(name, flags, status));
}

#[test]
fn advanced_programs_are_accepted() {
    assert_eq!(transcript("accepted", &["-Wno-default"], 0), "");
}

#[test]
fn wrong_programs_are_refused() {
    snapshot("refused", &[], 1);
}

#[test]
fn common_slips_get_advice() {
    snapshot("slips", &[], 1);
}

#[test]
fn warnings() {
    snapshot("warned", &["-Wall", "-Wno-missing-signatures"], 0);
}

/// GHC 9.0 has no warning for these either, so `-Werror` must let them through.
#[test]
fn sound_programs_get_no_warning() {
    assert_eq!(transcript("unwarned", &["-Wall", "-Wno-missing-signatures", "-Werror"], 0), "");
}

#[test]
fn rejected_programs() {
    let mut text = String::new();
    for case in find(Path::new("tests/programs/reject")).unwrap() {
        let (folder, file) = (case.source.parent().unwrap(), case.source.file_name().unwrap());
        text += &lazuli_in(folder, &["check", file.to_str().unwrap()]).stderr;
    }
    expect_file![archive::path("reject.txt")].assert_eq(&text);
}
