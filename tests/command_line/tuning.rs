//! Follows `docs/tuning.md` as a reader would.
//!
//! A `haskell` block is the file that its first comment names. A `diff` block makes one file from
//! another. In a `console` block, each command must print the lines after it, in order, apart from
//! their figures; and must fail only if one of those is an error.

use std::fs;

use crate::project::{Project, without_figures};

fn apply(project: &Project, diff: &[&str]) {
    let [from, to] = [diff[0], diff[1]].map(|header| &header["--- ".len()..]);
    let mut text = String::from_utf8(project.read(from)).unwrap();
    for hunk in diff[2..].split(|line| *line == "@@") {
        let [old, new] = ['-', '+'].map(|sign| {
            let lines = hunk.iter().filter_map(|line| line.strip_prefix([sign, ' ']));
            lines.flat_map(|line| [line, "\n"]).collect::<String>()
        });
        assert!(text.contains(&old), "{from} lacks {old}");
        text = text.replacen(&old, &new, 1);
    }
    project.write(to, text);
}

fn run(project: &Project, command: &str, shown: &[&str]) {
    let words = shlex::split(command).unwrap();
    let outcome = project.lazuli(&words.iter().map(String::as_str).collect::<Vec<_>>());
    let fails = shown.iter().any(|line| line.contains(": error: "));
    assert_eq!(outcome.status, i32::from(fails), "{command}: {outcome:?}");
    let printed = outcome.stdout + &outcome.stderr;
    let mut lines = printed.lines().map(without_figures);
    for line in shown.iter().filter(|line| !matches!(line.trim(), "" | "...")) {
        let wanted = without_figures(line);
        assert!(
            lines.any(|found| found == wanted),
            "{command} does not print\n{line}\nbut\n{printed}"
        );
    }
}

#[test]
fn the_commands_of_the_tuning_guide_do_what_it_says() {
    let (guide, project) = (fs::read_to_string("docs/tuning.md").unwrap(), Project::new(&[]));
    let mut commands = 0;
    for block in guide.split("```").skip(1).step_by(2) {
        match &block.lines().collect::<Vec<_>>()[..] {
            ["haskell", source @ ..] => {
                project.write(&source[0]["-- ".len()..], source.join("\n") + "\n")
            }
            ["diff", diff @ ..] => apply(&project, diff),
            ["console", session @ ..] => {
                run(&project, session[0].strip_prefix("$ lazuli ").unwrap(), &session[1..]);
                commands += 1;
            }
            other => panic!("a block of an unknown kind: {other:?}"),
        }
    }
    assert!(commands >= 5);
}
