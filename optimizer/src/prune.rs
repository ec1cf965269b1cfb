//! Drops the definitions that the roots don't reach, and the rules that can no longer fire.
//!
//! A rule lives as long as its head does, and keeps alive whatever it mentions.

use cranelift_entity::SecondaryMap;
use lazuli_core::{Expr, GlobalId, Program};

/// Returns how often each global is mentioned. A mention by a root or a rule counts as several.
pub fn run(program: &mut Program) -> SecondaryMap<GlobalId, u32> {
    let mut rules: SecondaryMap<GlobalId, Vec<usize>> = SecondaryMap::new();
    for (index, rule) in program.rules.iter().enumerate() {
        rules[rule.head].push(index);
    }
    let mut mentions: SecondaryMap<GlobalId, u32> = SecondaryMap::new();
    let mut pending: Vec<(GlobalId, u32)> = program.roots.iter().map(|&(_, id)| (id, 2)).collect();
    while let Some((global, weight)) = pending.pop() {
        mentions[global] += weight;
        if mentions[global] > weight {
            continue;
        }
        let mut reach = |expr: &Expr, weight| expr.for_each_global(|id| pending.push((id, weight)));
        if let Some(body) = &program.globals[global].body {
            reach(&body.expr, 1);
        }
        for rule in rules[global].iter().map(|&index| &program.rules[index]) {
            rule.patterns.iter().chain([&rule.replacement]).for_each(|expr| reach(expr, 2));
        }
    }
    program.rules.retain(|rule| mentions[rule.head] > 0);
    for (id, global) in program.globals.iter_mut() {
        if mentions[id] == 0 {
            global.body = None;
        }
    }
    mentions
}
