//! When the events of a survey happen: on the way to an exception only, once, or again and again.

use lazuli_backend::survey::{Action, Block, Event, Role, Routine, Survey};
use lazuli_core::graph::components;
use rustc_hash::FxHashMap;

/// The parts of a program that can run other than on the way to an exception.
pub struct Paths<'s> {
    survey: &'s Survey,
    /// For each block of each routine, whether every path from it throws. An endless loop does not.
    throws: Vec<Vec<bool>>,
}

impl<'s> Paths<'s> {
    /// `ends` says which events count as a throw. So does a call of a routine that always throws.
    pub fn new(survey: &'s Survey, ends: impl Fn(&Event) -> bool) -> Paths<'s> {
        let throws = survey.routines.iter().map(|routine| vec![false; routine.blocks.len()]);
        let mut paths = Paths { survey, throws: throws.collect() };
        let mut callees = vec![vec![]; survey.routines.len()];
        for event in &survey.events {
            if let Action::Call(callee) = event.action {
                callees[event.routine].push(callee);
            }
        }
        for component in components(&callees) {
            let mut changed = true;
            while std::mem::take(&mut changed) {
                for &routine in &component.members {
                    for (index, block) in survey.routines[routine].blocks.iter().enumerate().rev() {
                        if !paths.throws[routine][index] && paths.is_doomed(routine, block, &ends) {
                            (paths.throws[routine][index], changed) = (true, true);
                        }
                    }
                }
            }
        }
        paths
    }

    fn is_doomed(&self, routine: usize, block: &Block, ends: impl Fn(&Event) -> bool) -> bool {
        let events = || block.events.iter().map(|&event| &self.survey.events[event]);
        let calls = |event: &Event| matches!(event.action, Action::Call(_) | Action::CallUnknown);
        // Control can also stop at a call that loops for ever.
        let goes_on = block.returns || block.successors.is_empty() && events().any(calls);
        events().any(|event| ends(event) || self.always_throws(event))
            || !goes_on && block.successors.iter().all(|&next| self.throws[routine][next])
    }

    /// Whether this is a call of a routine that always throws.
    pub fn always_throws(&self, event: &Event) -> bool {
        matches!(event.action, Action::Call(callee) if self.throws[callee].first() == Some(&true))
    }

    /// The blocks of a routine that it can reach, and that need not throw.
    pub fn blocks(&self, routine: usize) -> Vec<usize> {
        let (blocks, mut closed) =
            (&self.survey.routines[routine].blocks, self.throws[routine].clone());
        let (mut found, mut pending) = (vec![], Vec::from_iter((!blocks.is_empty()).then_some(0)));
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut closed[block], true) {
                found.push(block);
                pending.extend(&blocks[block].successors);
            }
        }
        found.sort_unstable();
        found
    }

    /// The events of those blocks.
    pub fn events(&self, routine: usize) -> impl Iterator<Item = &'s Event> + use<'s> {
        let Survey { routines, events, .. } = self.survey;
        let blocks = self.blocks(routine).into_iter().map(move |at| &routines[routine].blocks[at]);
        blocks.flat_map(|block| &block.events).map(|&event| &events[event])
    }

    /// Each routine that this one calls or mentions: with the block, and whether it is a call.
    fn edges(&self, routine: usize) -> Vec<(usize, usize, bool)> {
        let mut edges = vec![];
        for block in self.blocks(routine) {
            let mentions = &self.survey.routines[routine].blocks[block].mentions;
            edges.extend(mentions.iter().map(|&target| (target, block, false)));
        }
        for event in self.events(routine) {
            if let Action::Call(callee) = event.action {
                edges.push((callee, event.block, true));
            }
        }
        edges
    }

    /// The routines that the program can come to.
    pub fn routines(&self) -> Vec<usize> {
        let mut seen = vec![false; self.survey.routines.len()];
        let mut pending = vec![self.survey.entry];
        while let Some(routine) = pending.pop() {
            if !std::mem::replace(&mut seen[routine], true) {
                pending.extend(self.edges(routine).into_iter().map(|edge| edge.0));
            }
        }
        (0..seen.len()).filter(|&routine| seen[routine]).collect()
    }
}

/// For each block of a routine, the first blocks of the loops that it is in, outermost first.
pub fn loops(routine: &Routine) -> Vec<Vec<usize>> {
    let mut heads = vec![vec![]; routine.blocks.len()];
    let mut pending = vec![Vec::from_iter(0..routine.blocks.len())];
    while let Some(blocks) = pending.pop() {
        let numbers: FxHashMap<usize, usize> = blocks.iter().copied().zip(0..).collect();
        let successors = |&block: &usize| {
            let all = routine.blocks[block].successors.iter();
            all.filter_map(|next| numbers.get(next).copied()).collect()
        };
        let graph: Vec<Vec<usize>> = blocks.iter().map(successors).collect();
        for cycle in components(&graph).into_iter().filter(|found| found.recursive) {
            // A loop's block is made before those of its body.
            let members: Vec<usize> = cycle.members.iter().map(|&number| blocks[number]).collect();
            members.iter().for_each(|&block| heads[block].push(members[0]));
            pending.push(members[1..].to_vec());
        }
    }
    heads
}

/// An estimate of how often some code runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frequency {
    /// The most loops and recursions that it is in, on any way from `main`.
    pub depth: usize,
    /// Whether it is in a function that is handed around, and so may be called any number of times.
    pub escapes: bool,
}

pub struct Frequencies {
    routines: Vec<Frequency>,
    loops: Vec<Vec<Vec<usize>>>,
}

impl Frequencies {
    pub fn new(paths: &Paths) -> Frequencies {
        let all = &paths.survey.routines;
        let loops: Vec<_> = all.iter().map(loops).collect();
        let mut routines = vec![Frequency::default(); all.len()];
        let mut edges = vec![vec![]; all.len()];
        for from in paths.routines() {
            for (to, block, is_call) in paths.edges(from) {
                let is_support = all[from].role == Role::Support;
                routines[to].escapes |=
                    matches!(all[to].role, Role::Function(1..)) && (is_support || !is_call);
                // However often static data is mentioned, a thunk in it runs once.
                if is_call || !is_support {
                    edges[from].push((to, loops[from][block].len()));
                }
            }
        }
        let targets = |edges: &Vec<(usize, usize)>| edges.iter().map(|edge| edge.0).collect();
        let graph: Vec<Vec<usize>> = edges.iter().map(targets).collect();
        for component in components(&graph).into_iter().rev() {
            let members = || component.members.iter().map(|&member| routines[member]);
            let depth = members().map(|found| found.depth).max().unwrap_or(0);
            let escapes = members().any(|found| found.escapes);
            let depth = depth + usize::from(component.recursive);
            for &(to, loops) in component.members.iter().flat_map(|&member| &edges[member]) {
                routines[to].depth = routines[to].depth.max(depth + loops);
                routines[to].escapes |= escapes;
            }
            component.members.iter().for_each(|&at| routines[at] = Frequency { depth, escapes });
        }
        Frequencies { routines, loops }
    }

    pub fn of(&self, event: &Event) -> Frequency {
        let outside = self.routines[event.routine];
        Frequency { depth: outside.depth + self.loops[event.routine][event.block].len(), ..outside }
    }
}
