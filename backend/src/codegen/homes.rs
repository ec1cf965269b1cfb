//! Where each live local is: in a Cranelift value, in a slot of the frame, or in both.

use std::collections::BTreeMap;

use cranelift_codegen::ir::Value;

use crate::flow::Loop;
use crate::ir::Local;

/// No more locals than this stay out of the frame where paths meet. It bounds the code that a cold
/// call needs to save and restore them.
const MAX_IN_REGISTERS: usize = 10;

#[derive(Clone, Copy, Default)]
pub struct Home {
    pub value: Option<Value>,
    pub slot: Option<usize>,
}

pub type Homes = BTreeMap<Local, Home>;

/// Where a local must be on entry to a block that several paths lead to.
#[derive(Clone, Copy)]
pub struct Agreed {
    pub local: Local,
    pub in_register: bool,
    pub slot: Option<usize>,
}

/// The slots that are not among `taken`, lowest first.
pub fn free_slots(taken: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let mut taken: Vec<usize> = taken.collect();
    taken.sort_unstable();
    (0..).filter(move |slot| taken.binary_search(slot).is_err())
}

/// Chooses the homes of `locals` that cost the hot `paths` into a block least.
///
/// A loop that calls keeps what it does not change in the frame. One that does not call keeps what
/// it uses in registers.
pub fn agree(locals: &[Local], paths: &[&Homes], heads: Option<&Loop>) -> Vec<Agreed> {
    let choose = |&local: &Local| {
        let homes = || paths.iter().map(|path| path[&local]);
        let slot = paths[0][&local].slot.filter(|&slot| homes().all(|h| h.slot == Some(slot)));
        let in_register = match heads {
            Some(found) => !found.calls && found.uses.contains(&local),
            None => slot.is_none() || homes().all(|home| home.value.is_some()),
        };
        Agreed { local, in_register, slot }
    };
    let mut agreed: Vec<Agreed> = locals.iter().map(choose).collect();
    let mut candidates: Vec<&mut Agreed> = agreed.iter_mut().filter(|a| a.in_register).collect();
    let excess = candidates.len().saturating_sub(MAX_IN_REGISTERS);
    candidates.sort_by_key(|candidate| candidate.slot.is_none());
    candidates[..excess].iter_mut().for_each(|candidate| candidate.in_register = false);
    let taken: Vec<usize> = agreed.iter().filter_map(|agreed| agreed.slot).collect();
    let homeless = agreed.iter_mut().filter(|agreed| !agreed.in_register && agreed.slot.is_none());
    for (agreed, slot) in homeless.zip(free_slots(taken.into_iter())) {
        agreed.slot = Some(slot);
    }
    agreed
}
