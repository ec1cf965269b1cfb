//! Passes a small sum as its fields and a tag, between functions whose calls are all in sight.
//!
//! ```text
//!     join j m -> case m of { Nothing -> a; Just x -> b } in .. jump j Nothing .. jump j (Just y)
//!  => join j x t -> case t of { 0 -> a; 1 -> b } in .. jump j filler 0 .. jump j y 1
//! ```
//!
//! Nothing is copied, so this takes care of the state that specialisation on constructors left, and of
//! what is not worth a copy. The parameters that hand a value on to each other form a class, and all
//! get one [`Layout`]. A value that exists already is opened at the call, which needs it to be
//! evaluated or the callee to be strict. One that is needed whole is built again, which must not
//! allocate more often than the source did.
//!
//! A round removes one level of constructors. The fields are parameters in the next.

mod flow;
mod rewrite;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use cranelift_entity::EntitySet;
use lazuli_core::{ConstructorId, DataId, Program, Rep, Shape};
use petgraph::unionfind::UnionFind;

use super::layout::{MAX_APART, MAX_DEPTH};
use super::{Function, Table};
use crate::Remark;
use flow::{Flows, Node, Origin, Place};

/// The most slots in a layout.
const MAX_SLOTS: usize = 16;
/// The most constructors of a type whose values are opened at a call, where each needs its own code.
const MAX_OPENED: usize = 8;

/// How a value travels. With several constructors, the last slot holds the number of one.
struct Layout {
    data: DataId,
    slots: Vec<Shape>,
    /// The slot of each field.
    constructors: Vec<(ConstructorId, Vec<usize>)>,
}

/// For each parameter of a function, or for the one variable of a `let`.
type Plan = Rc<[Option<Rc<Layout>>]>;

/// `results_follow` tells whether results will be unboxed later, so that returning a value is free.
pub fn run(program: &mut Program, results_follow: bool) -> Vec<Remark> {
    let mut remarks = vec![];
    for _ in 0..MAX_DEPTH {
        let mut flows = Flows::find(program);
        keep_useful(&mut flows, results_follow);
        keep_possible(&mut flows);
        let layouts = layouts(&flows, program, results_follow, &mut remarks);
        let mut plans = Table::default();
        for places in
            flows.functions.iter().filter(|p| layouts[(*p).clone()].iter().any(Option::is_some))
        {
            plans.insert(flows.places[places.start].owner, Plan::from(&layouts[places.clone()]));
        }
        if plans.is_empty() {
            break;
        }
        let mut touched = EntitySet::new();
        for flow in flows.flows.iter().filter(|flow| layouts[flow.target].is_some()) {
            touched.extend([flow.within, flows.places[flow.target].owner.global]);
        }
        rewrite::run(program, &plans, &touched);
    }
    remarks
}

/// Keeps the places that lie between an allocation and a match.
fn keep_useful(Flows { places, flows, .. }: &mut Flows, results_follow: bool) {
    let (mut forward, mut backward) = (vec![vec![]; places.len()], vec![vec![]; places.len()]);
    let mut allocated = vec![];
    for flow in flows.iter() {
        match flow.origin {
            Origin::Built { fresh: true, .. } => allocated.push(flow.target),
            Origin::Existing(flow::Value { place: Some(source), .. }) => {
                forward[source].push(flow.target);
                backward[flow.target].push(source);
            }
            _ => {}
        }
    }
    let matched =
        (0..places.len()).filter(|&node| places[node].is_opened(results_follow)).collect();
    for (mut pending, edges) in [(allocated, forward), (matched, backward)] {
        let mut reached = vec![false; places.len()];
        while let Some(node) = pending.pop() {
            if places[node].unboxed && !std::mem::replace(&mut reached[node], true) {
                pending.extend(&edges[node]);
            }
        }
        places.iter_mut().zip(reached).for_each(|(place, reached)| place.unboxed = reached);
    }
}

/// Gives up each place that is passed something which cannot be opened, and each `let` whose value
/// is needed whole.
fn keep_possible(Flows { places, flows, .. }: &mut Flows) {
    let mut affected = vec![vec![]; places.len()];
    for (index, flow) in flows.iter().enumerate() {
        if let Origin::Existing(flow::Value { place: Some(source), .. }) = flow.origin {
            affected[source].push(index);
            affected[flow.target].push(index);
        }
    }
    let mut pending: Vec<usize> = (0..flows.len()).collect();
    while let Some(flow) = pending.pop().map(|index| &flows[index]) {
        let Origin::Existing(value) = flow.origin else { continue };
        let target = &places[flow.target];
        let lost = match value.place.filter(|&source| places[source].unboxed) {
            Some(source) => (places[source].is_let && !target.unboxed).then_some(source),
            None => {
                // Without a type, it could be anything: the function may be polymorphic.
                let typed = value.data.or(target.data).is_some();
                let opens = typed && (value.evaluated || target.strict);
                (target.unboxed && !opens).then_some(flow.target)
            }
        };
        if let Some(node) = lost {
            places[node].unboxed = false;
            pending.extend(&affected[node]);
        }
    }
}

/// What happens to the values of a class.
#[derive(Default)]
struct Class {
    members: Vec<Node>,
    types: BTreeSet<DataId>,
    built: BTreeSet<ConstructorId>,
    allocates: bool,
    /// Where each value that must be opened comes from, if from a call.
    opened: BTreeSet<Option<Function>>,
    escapes: bool,
}

impl Class {
    fn pays(&self, places: &[Place], results_follow: bool) -> bool {
        let members = || self.members.iter().map(|&node| &places[node]);
        let returners: BTreeSet<_> = members().filter_map(|place| place.returned_by).collect();
        let escapes = self.escapes || members().any(|place| place.escapes);
        let built_once = self.opened.is_empty() && !members().any(|place| place.repeated);
        let comes_back = |call: &Option<Function>| call.is_some_and(|f| returners.contains(&f));
        let circulates = results_follow && self.opened.iter().all(comes_back);
        self.allocates
            && self.types.len() == 1
            && members().any(|place| place.is_opened(results_follow))
            && (built_once || !escapes && (returners.is_empty() || circulates))
    }
}

/// The layout of each place.
fn layouts(
    Flows { places, flows, .. }: &Flows,
    program: &Program,
    results_follow: bool,
    remarks: &mut Vec<Remark>,
) -> Vec<Option<Rc<Layout>>> {
    let source = |origin: &Origin| match origin {
        Origin::Existing(value) => value.place.filter(|&source| places[source].unboxed),
        Origin::Built { .. } => None,
    };
    let mut sets = UnionFind::new(places.len());
    for flow in flows.iter().filter(|flow| places[flow.target].unboxed) {
        source(&flow.origin).into_iter().for_each(|source| _ = sets.union(source, flow.target));
    }
    let mut classes = BTreeMap::<Node, Class>::new();
    for (node, place) in places.iter().enumerate().filter(|(_, place)| place.unboxed) {
        let class = classes.entry(sets.find_mut(node)).or_default();
        class.members.push(node);
        class.types.extend(place.matched.iter().chain(&place.data));
    }
    for flow in flows {
        let source = source(&flow.origin);
        let Some(node) = source.or(places[flow.target].unboxed.then_some(flow.target)) else {
            continue;
        };
        let class = classes.entry(sets.find_mut(node)).or_default();
        match flow.origin {
            _ if source.is_some() => class.escapes |= !places[flow.target].unboxed,
            Origin::Built { constructor, fresh } => {
                class.types.insert(program.constructors[constructor].data);
                class.built.insert(constructor);
                class.allocates |= fresh;
            }
            Origin::Existing(value) => {
                class.types.extend(value.data);
                class.opened.insert(value.result_of);
            }
        }
    }
    let mut layouts = vec![None; places.len()];
    for class in classes.values().filter(|class| class.pays(places, results_follow)) {
        let Some(&data) = class.types.first() else { continue };
        let constructors = match class.opened.is_empty() {
            true => class.built.iter().copied().collect(),
            false => program.data_types[data].constructors.clone(),
        };
        let layout = Rc::new(Layout::new(data, &constructors, program));
        if layout.slots.len() > MAX_SLOTS
            || !class.opened.is_empty() && constructors.len() > MAX_OPENED
        {
            let name = program.data_types[data].name.name;
            let message = format!("this `{name}` is passed boxed: it has too many fields or forms");
            remarks.push(Remark { site: places[class.members[0]].site, message, warning: false });
        } else {
            class.members.iter().for_each(|&node| layouts[node] = Some(layout.clone()));
        }
    }
    layouts
}

impl Layout {
    fn new(data: DataId, ids: &[ConstructorId], program: &Program) -> Layout {
        let fields = |id: &ConstructorId| &program.constructors[*id].fields;
        let lifted = ids.iter().flat_map(fields).filter(|f| f.shape.rep == Rep::Lifted).count();
        let (mut slots, mut constructors) = (Vec::<Shape>::new(), vec![]);
        for id in ids {
            let mut taken = vec![];
            for shape in fields(id).iter().map(|field| field.shape) {
                let shares = shape.rep != Rep::Lifted || lifted > MAX_APART;
                let is_free = |slot: &usize| slots[*slot].rep == shape.rep && !taken.contains(slot);
                let free = if shares { (0..slots.len()).find(is_free) } else { None };
                taken.push(free.unwrap_or(slots.len()));
                match free {
                    Some(slot) => slots[slot] = Shape::of(shape.rep),
                    None => slots.push(shape),
                }
            }
            constructors.push((*id, taken));
        }
        slots.extend((ids.len() > 1).then_some(Shape::WORD));
        Layout { data, slots, constructors }
    }
}
