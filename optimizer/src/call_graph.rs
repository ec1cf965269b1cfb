//! Which globals mention which, and fixed points over that graph.

use std::collections::VecDeque;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use lazuli_core::graph::components;
use lazuli_core::{GlobalId, Program};

/// The definitions of a program, in groups that are mutually recursive.
pub struct CallGraph {
    /// A group comes after those that it mentions.
    groups: Vec<Vec<GlobalId>>,
    group: SecondaryMap<GlobalId, usize>,
    /// The members of a global's own group that mention it.
    callers: SecondaryMap<GlobalId, Vec<GlobalId>>,
}

impl CallGraph {
    pub fn new(program: &Program) -> CallGraph {
        let mut mentions = vec![vec![]; program.globals.len()];
        for (id, body) in program.definitions() {
            let targets = &mut mentions[id.index()];
            body.expr.for_each_global(|target| targets.push(target.index()));
            targets.sort_unstable();
            targets.dedup();
        }
        let mut graph =
            CallGraph { groups: vec![], group: SecondaryMap::new(), callers: SecondaryMap::new() };
        for component in components(&mentions) {
            let members = component.members.into_iter().map(GlobalId::new);
            let members: Vec<_> =
                members.filter(|&id| program.globals[id].body.is_some()).collect();
            if !members.is_empty() {
                members.iter().for_each(|&id| graph.group[id] = graph.groups.len() + 1);
                graph.groups.push(members);
            }
        }
        for (caller, targets) in mentions.iter().enumerate() {
            for &target in targets {
                let (caller, target) = (GlobalId::new(caller), GlobalId::new(target));
                if graph.same_group(caller, target) {
                    graph.callers[target].push(caller);
                }
            }
        }
        graph
    }

    pub fn same_group(&self, left: GlobalId, right: GlobalId) -> bool {
        self.group[left] == self.group[right]
    }

    /// A definition ranks above those that it mentions, unless they are on a cycle with it.
    pub fn rank(&self, global: GlobalId) -> usize {
        self.group[global]
    }

    pub fn is_recursive(&self, global: GlobalId) -> bool {
        !self.callers[global].is_empty()
    }

    /// Calls `update` on each definition, callees first, and again whenever it has reported a change
    /// to a member of the same group that the definition mentions.
    pub fn solve(&self, mut update: impl FnMut(GlobalId) -> bool) {
        let mut settled = EntitySet::new();
        for group in &self.groups {
            let mut queue: VecDeque<GlobalId> = group.iter().copied().collect();
            while let Some(global) = queue.pop_front() {
                settled.insert(global);
                if update(global) {
                    queue.extend(self.callers[global].iter().filter(|&&id| settled.remove(id)));
                }
            }
        }
    }
}

/// The globals that a rule matches on. Their calls must keep their form while the rule lives.
pub fn rule_heads(program: &Program) -> EntitySet<GlobalId> {
    let mut heads = EntitySet::new();
    heads.extend(program.rules.iter().map(|rule| rule.head));
    heads
}

/// Visits each mention of a global from outside the definitions: by the runtime or by a rule.
pub fn for_each_outside_mention(program: &Program, mut visit: impl FnMut(GlobalId)) {
    program.roots.iter().for_each(|&(_, global)| visit(global));
    for rule in &program.rules {
        visit(rule.head);
        for expr in rule.patterns.iter().chain([&rule.replacement]) {
            expr.for_each_global(&mut visit);
        }
    }
}
