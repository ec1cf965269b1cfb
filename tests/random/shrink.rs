//! Makes a failing program smaller, for as long as it keeps failing.
//!
//! An edit replaces an expression with the simplest value of its type, or with one inside it of the
//! same type. Either leaves the program well typed and terminating, and so does any set of edits. That
//! lets one executable try many edits, and the next combine those that worked.

use std::cmp::Reverse;
use std::collections::HashSet;

use libtest_mimic::Failed;

use crate::generate::Generator;
use crate::program::{Id, Node, Program};

struct Edit {
    target: Id,
    replacement: Node,
    /// Whether the replacement comes from inside the target.
    inner: bool,
}

/// The descendants that could stand in for a node of type `wanted`. `bound` holds the atoms that would
/// no longer be in scope.
fn stand_ins<'a>(node: &'a Node, wanted: &Node, bound: &[Id], found: &mut Vec<&'a Node>) {
    for child in node.children().filter(|child| !child.sealed) {
        let bound = [bound, &child.binds].concat();
        match child.node.of == wanted.of && !child.node.uses_any(&bound) {
            true => found.push(&child.node),
            false => stand_ins(&child.node, wanted, &bound, found),
        }
    }
}

/// Each edit below `parent`, with the characters that it saves.
fn edits(parent: &Node, generator: &mut Generator, found: &mut Vec<(usize, Edit)>) {
    for node in parent.children().map(|child| &child.node) {
        let mut inside = vec![];
        stand_ins(node, node, &[], &mut inside);
        let simplest = generator.simplest(&node.of).map(|simplest| (simplest, false));
        let size = node.text().len();
        for (replacement, inner) in
            simplest.into_iter().chain(inside.into_iter().map(|n| (n.clone(), true)))
        {
            let saving = size.saturating_sub(replacement.text().len());
            if saving > 0 && node.atom.is_none() {
                found.push((saving, Edit { target: node.id, replacement, inner }));
            }
        }
        edits(node, generator, found);
    }
}

fn edit_node(node: &mut Node, edits: &[&Edit]) {
    while let Some(edit) = edits.iter().find(|edit| edit.target == node.id) {
        *node = edit.replacement.clone();
    }
    node.children_mut().for_each(|child| edit_node(&mut child.node, edits));
}

fn edited(program: &Program, edits: &[&Edit]) -> Program {
    let mut program = program.clone();
    program.declarations.iter_mut().for_each(|declaration| edit_node(declaration, edits));
    program
}

/// `failing` tells which of up to `width` programs still fail.
pub fn shrink(
    mut program: Program,
    generator: &mut Generator,
    width: usize,
    mut failing: impl FnMut(&[&str]) -> Vec<bool>,
) -> Program {
    let mut failing = |programs: &[Program]| {
        let texts: Vec<String> = programs.iter().map(Program::text).collect();
        failing(&texts.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let key = |edit: &Edit| (edit.target, edit.inner.then_some(edit.replacement.id));
    let mut tried = HashSet::new();
    loop {
        let mut all = vec![];
        program.live().into_iter().for_each(|declaration| edits(declaration, generator, &mut all));
        all.sort_by_key(|&(saving, _)| Reverse(saving));
        let untried = all.iter().map(|(_, edit)| edit).filter(|edit| !tried.contains(&key(edit)));
        let round: Vec<&Edit> = untried.take(width).collect();
        if round.is_empty() {
            return program;
        }
        let singles: Vec<Program> = round.iter().map(|edit| edited(&program, &[edit])).collect();
        let mut good = vec![];
        for (edit, fails) in round.into_iter().zip(failing(&singles)) {
            if fails {
                good.push(edit);
            } else {
                tried.insert(key(edit));
            }
        }
        let mut combined: Vec<Program> =
            (1..=good.len()).map(|count| edited(&program, &good[..count])).collect();
        combined.dedup_by_key(|program| program.text());
        let verdicts = if combined.len() > 1 { failing(&combined) } else { vec![] };
        let best = verdicts.iter().rposition(|&fails| fails).unwrap_or(0);
        program = combined.into_iter().nth(best).unwrap_or(program);
    }
}

/// Whatever holds a certain word must shrink to little more than that word.
pub fn check_the_shrinker() -> Result<(), Failed> {
    let programs = (0..).map(|seed| crate::generate::generate(seed, 200));
    let (mut before, mut after) = (0, 0);
    for (program, mut generator) in programs.filter(|(p, _)| p.text().contains("`seq`")).take(10) {
        before += program.text().len();
        let has_word = |texts: &[&str]| texts.iter().map(|text| text.contains("`seq`")).collect();
        let small = shrink(program, &mut generator, 32, has_word).text();
        assert_eq!(small.matches("`seq`").count(), 1, "{small}");
        after += small.len();
    }
    assert!(after * 4 < before, "{before} characters became {after}");
    Ok(())
}
