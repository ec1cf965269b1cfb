//! What an installed lazuli relies on, and what it tells about itself. `scripts/check-install` goes
//! through the installers themselves, which takes a full build for each.

use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::project::{HELLO, Outcome, Project};

/// The user `nobody`.
const UNPRIVILEGED: u32 = 65534;

#[test]
fn a_copy_works_for_another_user_whose_cache_becomes_read_only() {
    let project = Project::new(&[("A.hs", HELLO)]);
    project.install(env!("CARGO_BIN_EXE_lazuli").as_ref(), "lazuli");
    let chmod = |mode, name| Outcome::of(project.start("chmod").args(["-R", mode, name])).success();
    chmod("a+rwX", ".");
    let run = || {
        let mut command = project.start(project.path("lazuli"));
        command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", project.path("home"));
        // SAFETY: `geteuid` has no preconditions.
        if unsafe { libc::geteuid() } == 0 {
            command.uid(UNPRIVILEGED).gid(UNPRIVILEGED);
        }
        Outcome::of(command.args(["run", "A.hs"])).success()
    };
    assert_eq!(run(), "hello\n");
    let cache = project.listing("home/.cache/lazuli");
    chmod("a-w", "home");
    project.write("A.hs", HELLO.replace("hello", "again"));
    assert_eq!(run(), "again\n");
    assert_eq!(project.listing("home/.cache/lazuli"), cache);
    chmod("u+w", "home");
}

#[test]
fn it_knows_its_version() {
    let version = Project::new(&[]).succeeds(&["--version"]);
    assert_eq!(version, concat!("lazuli ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn shells_complete_commands_and_flags() {
    let project = Project::new(&[]);
    project.write("script", project.succeeds(&["completions", "bash"]));
    let complete = |line: &str| {
        let script = format!(
            "source ./script; COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n\
             _lazuli lazuli \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[@]}}\""
        );
        Outcome::of(project.start("bash").args(["-c", &script])).success()
    };
    assert_eq!(complete("lazuli bu"), "build\n");
    assert_eq!(complete("lazuli build --emit co"), "core\n");
    assert!(project.succeeds(&["completions", "zsh"]).starts_with("#compdef lazuli"));
    assert!(project.succeeds(&["completions", "fish"]).contains("complete -c lazuli"));
}

#[test]
fn each_crate_in_a_users_program_is_listed_with_a_permissive_licence() {
    let mut tree = Command::new(env!("CARGO"));
    tree.args([
        "tree",
        "--offline",
        "--package",
        "lazuli-runtime",
        "--edges",
        "normal,no-proc-macro",
    ]);
    let crates = Outcome::of(tree.args(["--prefix", "none", "--no-dedupe", "--format", "{l}|{p}"]))
        .success();
    let others: Vec<&str> = crates.lines().filter(|line| !line.contains("|lazuli-")).collect();
    assert!(!others.is_empty());
    for line in others {
        let (licence, package) = line.split_once('|').unwrap();
        let name = package.split(' ').next().unwrap();
        let permitted = ["", "AND", "OR", "MIT", "Apache-2.0", "Unicode-3.0"];
        assert!(licence.split([' ', '(', ')']).all(|word| permitted.contains(&word)), "{line}");
        let row = include_str!("../../docs/install.md")
            .lines()
            .find(|row| row.contains(&format!("`{name}`")));
        assert!(row.is_some_and(|row| row.contains(licence)), "docs/install.md lacks {line}");
    }
}
