//! The tables that the collector reads: frame descriptions and sets of static references.
//! [`lazuli_layout::Image`] defines their formats.

use cranelift_entity::{EntityRef, PrimaryMap};
use lazuli_layout::{FrameEntry, WORD, frame_flags, frame_hash};
use rustc_hash::FxHashMap;

use crate::codegen::{Compiled, Reference};
use crate::ir::{Operand, StaticId, Unit};

/// Where the static objects are.
pub struct StaticLayout {
    pub offsets: PrimaryMap<StaticId, usize>,
    pub size: usize,
}

impl StaticLayout {
    pub fn new(unit: &Unit) -> StaticLayout {
        let mut layout = StaticLayout { offsets: PrimaryMap::new(), size: 0 };
        for object in unit.statics.values() {
            layout.offsets.push(layout.size);
            layout.size += object.words.len() * WORD;
        }
        layout
    }
}

/// The sets of static references.
///
/// The static objects and the stretches of code make one graph. Only the part that leads to a
/// top-level thunk matters, and a stretch that leads to just one other shares its set.
pub struct References {
    pub table: Vec<u32>,
    /// The node of each function's first stretch. The static objects come before all of them.
    first_nodes: Vec<usize>,
    sets: Vec<u32>,
}

impl References {
    pub fn new(unit: &Unit, compiled: &[Compiled], layout: &StaticLayout) -> References {
        let statics = unit.statics.len();
        let (first_nodes, mut edges) = graph(unit, compiled);
        let matters = leads_to_thunk(unit, &edges);
        for targets in &mut edges {
            targets.retain(|&target| matters[target]);
            targets.sort_unstable();
            targets.dedup();
        }
        let forwards = |node: usize| match edges[node][..] {
            [next] if next >= statics => Some(next),
            _ => None,
        };
        let (mut sets, mut length) = (vec![0; edges.len()], 1);
        let owns_set = |&node: &usize| matters[node] && forwards(node).is_none();
        for node in (statics..edges.len()).filter(owns_set) {
            sets[node] = length as u32;
            length += 1 + edges[node].len();
        }
        // A cycle of stretches that only forward leads to no thunk, so each of these walks ends.
        for node in (statics..edges.len()).filter(|&node| matters[node]) {
            let chain = std::iter::successors(Some(node), |&node| forwards(node));
            let unset: Vec<usize> = chain.take_while(|&node| sets[node] == 0).collect();
            if let Some(owner) = unset.last().and_then(|&last| forwards(last)) {
                unset.into_iter().for_each(|node| sets[node] = sets[owner]);
            }
        }
        let mut table = vec![0];
        for node in (statics..edges.len()).filter(owns_set) {
            table.push(edges[node].len() as u32);
            table.extend(edges[node].iter().map(|&target| match target < statics {
                true => {
                    let id = StaticId::new(target);
                    let tag = if unit.statics[id].is_thunk { 0 } else { 2 };
                    (layout.offsets[id] + tag) as u32
                }
                false => sets[target] << 1 | 1,
            }));
        }
        References { table, first_nodes, sets }
    }

    /// The set of a stretch of the function with this index.
    pub fn set(&self, function: usize, stretch: usize) -> u32 {
        self.sets[self.first_nodes[function] + stretch]
    }
}

/// The first node of each function, and the edges from each node.
fn graph(unit: &Unit, compiled: &[Compiled]) -> (Vec<usize>, Vec<Vec<usize>>) {
    let (mut first_nodes, mut count) = (vec![], unit.statics.len());
    for function in compiled {
        first_nodes.push(count);
        count += function.stretches.len();
    }
    let mut edges = Vec::with_capacity(count);
    for object in unit.statics.values() {
        let targets = object.words.iter().filter_map(|word| match word {
            Operand::Static(other, _) => Some(other.index()),
            Operand::Code(function) => Some(first_nodes[function.index()]),
            _ => None,
        });
        edges.push(targets.collect());
    }
    for (function, first) in compiled.iter().zip(&first_nodes) {
        let node = |reference: &Reference| match reference {
            Reference::Stretch(stretch) => first + stretch,
            Reference::Function(function) => first_nodes[function.index()],
            Reference::Static(object) => object.index(),
        };
        edges.extend(function.stretches.iter().map(|stretch| stretch.iter().map(node).collect()));
    }
    (first_nodes, edges)
}

fn leads_to_thunk(unit: &Unit, edges: &[Vec<usize>]) -> Vec<bool> {
    let mut sources = vec![vec![]; edges.len()];
    for (source, targets) in edges.iter().enumerate() {
        targets.iter().for_each(|&target| sources[target].push(source));
    }
    let thunks = unit.statics.iter().filter(|(_, object)| object.is_thunk);
    let mut pending: Vec<usize> = thunks.map(|(id, _)| id.index()).collect();
    let mut found = vec![false; edges.len()];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut found[node], true) {
            pending.extend(&sources[node]);
        }
    }
    found
}

/// The descriptions of frames, and the hash table that finds them.
pub struct Frames {
    pub table: Vec<FrameEntry>,
    pub descriptions: Vec<u32>,
}

impl Frames {
    /// `starts` has the offset of each function in the code.
    pub fn new(compiled: &[Compiled], starts: &[usize], references: &References) -> Frames {
        let count: usize = compiled.iter().map(|function| function.safepoints.len()).sum();
        let size = (count + count / 2 + 1).next_power_of_two();
        let table = vec![FrameEntry::default(); size];
        let mut frames = Frames { table, descriptions: vec![] };
        let mut known = FxHashMap::default();
        for (index, function) in compiled.iter().enumerate() {
            for safepoint in &function.safepoints {
                let (set, roots) = (references.set(index, safepoint.stretch), &safepoint.roots);
                let key = (set, roots, safepoint.flags);
                let description = *known.entry(key).or_insert_with(|| {
                    let start = frames.descriptions.len();
                    let count = (roots.len() as u32) << frame_flags::BITS | safepoint.flags;
                    frames.descriptions.extend([set, count].iter().chain(roots));
                    start as u32
                });
                let offset = starts[index] as u32 + safepoint.offset;
                let mut probe = frame_hash(offset);
                while frames.table[probe % size].offset != 0 {
                    probe += 1;
                }
                frames.table[probe % size] = FrameEntry { offset, description };
            }
        }
        frames
    }
}
