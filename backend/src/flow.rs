//! What code generation needs to know about a function's graph: order, coldness, loops, liveness.

use std::collections::BTreeSet;

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashSet;

use crate::ir::{BlockId, Exit, Function, Heat, Local, Operand};

pub struct Flow {
    /// The reachable blocks, in reverse postorder.
    pub order: Vec<BlockId>,
    pub blocks: SecondaryMap<BlockId, BlockFlow>,
}

#[derive(Clone, Default)]
pub struct BlockFlow {
    /// From 1, or 0 if the block is unreachable.
    position: usize,
    predecessors: Vec<BlockId>,
    pub heat: Heat,
    /// How many loops it is in.
    pub depth: usize,
    /// The loop that comes back to this block.
    pub heads: Option<Loop>,
    /// The locals that are needed from its start on, in order. They include its parameters in use.
    pub live: Vec<Local>,
    /// For each of its statements.
    pub fates: Vec<Fate>,
}

#[derive(Clone, Default)]
pub struct Loop {
    /// Whether it makes a call in a block that is as hot as its head.
    pub calls: bool,
    /// What its hot blocks use.
    pub uses: FxHashSet<Local>,
}

#[derive(Clone)]
pub enum Fate {
    Dead,
    Needed,
    /// It may collect, and these locals, in order, are live across it.
    Safepoint(Vec<Local>),
}

fn locals(operands: &[Operand]) -> impl Iterator<Item = Local> {
    operands.iter().filter_map(|operand| match operand {
        Operand::Local(local) => Some(*local),
        _ => None,
    })
}

impl Flow {
    pub fn new(function: &Function) -> Flow {
        let mut flow = Flow { order: reverse_postorder(function), blocks: SecondaryMap::new() };
        let doomed = doomed(function, &flow.order);
        for (index, &id) in flow.order.iter().enumerate() {
            flow.blocks[id].position = index + 1;
            let (block, earlier) = (&function.blocks[id], &flow.blocks[id].predecessors);
            let inherited = earlier.iter().map(|&before| flow.blocks[before].heat).max();
            flow.blocks[id].heat = match inherited {
                None => Heat::Hot,
                Some(_) if doomed[id] => Heat::Cold,
                Some(heat) => heat.min(block.heat),
            };
            for successor in block.exit.successors() {
                flow.blocks[successor].predecessors.push(id);
            }
        }
        let mut has_loops = false;
        for id in flow.order.clone() {
            flow.blocks[id].heads = flow.find_loop(function, id);
            has_loops |= flow.blocks[id].heads.is_some();
        }
        while flow.propagate_liveness(function) && has_loops {}
        flow
    }

    fn find_loop(&mut self, function: &Function, head: BlockId) -> Option<Loop> {
        let is_inside = |id: &BlockId| self.blocks[*id].position >= self.blocks[head].position;
        let earlier = |id: BlockId| self.blocks[id].predecessors.iter().copied().filter(is_inside);
        let mut pending: Vec<BlockId> = earlier(head).collect();
        if pending.is_empty() {
            return None;
        }
        let (mut found, mut seen) = (Loop::default(), FxHashSet::default());
        while let Some(id) = pending.pop() {
            if !seen.insert(id) {
                continue;
            }
            if id != head {
                pending.extend(earlier(id));
            }
            if self.blocks[id].heat < self.blocks[head].heat {
                continue;
            }
            let block = &function.blocks[id];
            for statement in &block.statements {
                found.calls |= statement.op.may_collect();
                found.uses.extend(locals(&statement.arguments));
            }
            match &block.exit {
                Exit::Jump(_, arguments) => found.uses.extend(locals(arguments)),
                Exit::Switch(value, ..) => found.uses.extend(locals(&[*value])),
                _ => {}
            }
        }
        seen.into_iter().for_each(|id| self.blocks[id].depth += 1);
        Some(found)
    }

    /// One backward pass. Says whether anything changed.
    fn propagate_liveness(&mut self, function: &Function) -> bool {
        let mut changed = false;
        for &id in self.order.iter().rev() {
            let block = &function.blocks[id];
            let mut live = self.live_at_exit(function, &block.exit);
            let mut fates = Vec::with_capacity(block.statements.len());
            for statement in block.statements.iter().rev() {
                let used = statement.results.iter().filter(|&result| live.remove(result)).count();
                if used == 0 && statement.op.is_pure() {
                    fates.push(Fate::Dead);
                    continue;
                }
                fates.push(if statement.op.may_collect() {
                    live.extend(function.updates);
                    Fate::Safepoint(live.iter().copied().collect())
                } else {
                    Fate::Needed
                });
                live.extend(locals(&statement.arguments));
            }
            fates.reverse();
            let flow = &mut self.blocks[id];
            changed |= live.len() != flow.live.len();
            (flow.live, flow.fates) = (live.into_iter().collect(), fates);
        }
        changed
    }

    fn live_at_exit(&self, function: &Function, exit: &Exit) -> BTreeSet<Local> {
        let successors = exit.successors().into_iter();
        let mut live: BTreeSet<Local> =
            successors.flat_map(|id| self.blocks[id].live.iter().copied()).collect();
        match exit {
            Exit::Jump(target, arguments) => {
                let pairs = function.blocks[*target].parameters.iter().zip(arguments);
                let passed: Vec<Operand> =
                    pairs.filter(|pair| live.remove(pair.0)).map(|pair| *pair.1).collect();
                live.extend(locals(&passed));
            }
            Exit::Switch(value, ..) => live.extend(locals(&[*value])),
            Exit::Return(operands) | Exit::TailCall(_, operands) => live.extend(locals(operands)),
            Exit::Unreachable => {}
        }
        live
    }
}

/// The blocks from which every path ends in a throw, without passing a loop.
fn doomed(function: &Function, order: &[BlockId]) -> SecondaryMap<BlockId, bool> {
    let mut doomed = SecondaryMap::new();
    for &id in order.iter().rev() {
        doomed[id] = match &function.blocks[id].exit {
            Exit::Return(_) | Exit::TailCall(..) => false,
            exit => exit.successors().into_iter().all(|next| doomed[next]),
        };
    }
    doomed
}

fn reverse_postorder(function: &Function) -> Vec<BlockId> {
    let entry = BlockId::new(0);
    let mut seen = vec![false; function.blocks.len()];
    let (mut order, mut path) = (vec![], vec![(entry, function.blocks[entry].exit.successors())]);
    while let Some((id, successors)) = path.last_mut() {
        match successors.pop() {
            Some(next) if !std::mem::replace(&mut seen[next.index()], true) => {
                path.push((next, function.blocks[next].exit.successors()));
            }
            Some(_) => {}
            None => {
                order.push(*id);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
