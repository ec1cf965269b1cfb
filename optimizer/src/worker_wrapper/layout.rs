//! What a function is known to return, and how that travels in registers.

use std::rc::Rc;

use lazuli_core::{ConstructorId, Program, Rep};

/// The most combinations of constructors that a result may have.
const MAX_VARIANTS: usize = 16;
/// The most values that one combination may hold.
const MAX_WIDTH: usize = 32;
pub const MAX_DEPTH: usize = 5;
/// Up to this many lifted fields get a slot each, so that the next round can tell them apart.
pub const MAX_APART: usize = 4;

/// The constructors that a value is built with. Every nested one is evaluated.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Built {
    /// There is no value: control doesn't come back.
    Never,
    #[default]
    Unknown,
    Data {
        /// Some path allocates it, as opposed to finding it ready.
        fresh: bool,
        /// Ordered by constructor.
        alternatives: Rc<[(ConstructorId, Vec<Built>)]>,
    },
    Values(Rc<[Rep]>, Vec<Built>),
}

impl Built {
    pub fn data(constructor: ConstructorId, fields: Vec<Built>, fresh: bool) -> Built {
        Built::Data { fresh, alternatives: [(constructor, fields)].into() }
    }

    pub fn either(&self, other: &Built, program: &Program) -> Built {
        let zip = |left: &[Built], right: &[Built]| {
            left.iter().zip(right).map(|(left, right)| left.either(right, program)).collect()
        };
        match (self, other) {
            (Built::Never, built) | (built, Built::Never) => built.clone(),
            (Built::Values(reps, left), Built::Values(others, right)) if reps == others => {
                Built::Values(reps.clone(), zip(left, right))
            }
            (
                Built::Data { fresh, alternatives: left },
                Built::Data { fresh: also, alternatives: right },
            ) if program.constructors[left[0].0].data == program.constructors[right[0].0].data => {
                let mut alternatives = left.to_vec();
                for (id, fields) in right.iter() {
                    match alternatives.binary_search_by_key(id, |(id, _)| *id) {
                        Ok(index) => alternatives[index].1 = zip(&alternatives[index].1, fields),
                        Err(index) => alternatives.insert(index, (*id, fields.clone())),
                    }
                }
                match alternatives.len() {
                    ..=MAX_VARIANTS => {
                        Built::Data { fresh: *fresh || *also, alternatives: alternatives.into() }
                    }
                    _ => Built::Unknown,
                }
            }
            _ => Built::Unknown,
        }
    }

    fn map(&self, f: &mut impl FnMut(&Built) -> Built) -> Built {
        match self {
            Built::Data { fresh, alternatives } => {
                let alternative =
                    |(id, fields): &(_, Vec<Built>)| (*id, fields.iter().map(&mut *f).collect());
                Built::Data {
                    fresh: *fresh,
                    alternatives: alternatives.iter().map(alternative).collect(),
                }
            }
            Built::Values(reps, values) => {
                Built::Values(reps.clone(), values.iter().map(f).collect())
            }
            _ => self.clone(),
        }
    }

    pub fn trim(&self, depth: usize) -> Built {
        match self {
            Built::Data { .. } if depth == 0 => Built::Unknown,
            _ => self.map(&mut |field| field.trim(depth.saturating_sub(1))),
        }
    }

    /// The number of combinations, and the most values in one.
    fn size(&self) -> (usize, usize) {
        let product = |fields: &[Built]| {
            let sizes = fields.iter().map(Built::size);
            sizes.fold((1usize, 0), |(count, width), (c, w)| (count.saturating_mul(c), width + w))
        };
        match self {
            Built::Never | Built::Unknown => (1, 1),
            Built::Values(_, values) => product(values),
            Built::Data { alternatives, .. } => {
                let sizes = alternatives.iter().map(|(_, fields)| product(fields));
                sizes.fold((0, 0), |(count, width), (c, w)| (count.saturating_add(c), width.max(w)))
            }
        }
    }

    /// Forgets each part that has several constructors, but for the outermost `keep` levels.
    fn without_sums(&self, keep: usize) -> Built {
        match self {
            Built::Data { alternatives, .. } if keep == 0 && alternatives.len() > 1 => {
                Built::Unknown
            }
            _ => self.map(&mut |field| field.without_sums(keep.saturating_sub(1))),
        }
    }

    /// As much of it as fits the limits.
    pub fn limited(&self) -> Built {
        let fits = |built: &Built| matches!(built.size(), (..=MAX_VARIANTS, ..=MAX_WIDTH));
        let mut smaller = (0..=MAX_DEPTH).rev().flat_map(|depth| {
            let built = self.trim(depth);
            (0..=depth).rev().map(move |keep| built.without_sums(keep))
        });
        smaller.find(fits).unwrap_or_default()
    }

    /// The part that is worth returning unboxed: what is allocated, and what contains that.
    pub fn profitable(&self) -> Built {
        let built = self.map(&mut Built::profitable);
        let known = |fields: &[Built]| fields.iter().any(|field| *field != Built::Unknown);
        match &built {
            Built::Data { fresh, alternatives }
                if *fresh || alternatives.iter().any(|(_, f)| known(f)) =>
            {
                built
            }
            Built::Values(_, values) if known(values) => built,
            _ => Built::Unknown,
        }
    }
}

/// One combination of constructors.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variant {
    /// The constructors, outermost and leftmost first.
    pub constructors: Vec<ConstructorId>,
    /// The slot of each value that they hold, in the same order.
    pub slots: Vec<usize>,
}

/// The values that a worker returns. With several variants, the last is the variant's number.
#[derive(Debug, PartialEq)]
pub struct Layout {
    pub built: Built,
    pub slots: Vec<Rep>,
    pub variants: Vec<Variant>,
}

impl Layout {
    /// There is none if nothing is gained, or if a slot could not be filled in a variant that lacks it.
    pub fn new(built: &Built, program: &Program) -> Option<Layout> {
        let built = built.profitable();
        if built == Built::Unknown {
            return None;
        }
        let (mut slots, mut variants) = (Vec::<Rep>::new(), vec![]);
        let combinations = combinations(&built, Rep::Lifted, program);
        let lifted = combinations
            .iter()
            .flat_map(|(_, reps)| reps)
            .filter(|&&rep| rep == Rep::Lifted)
            .count();
        for (constructors, reps) in combinations {
            let mut taken = vec![];
            for rep in reps {
                let shares = rep != Rep::Lifted || lifted > MAX_APART;
                let is_free = |slot: &usize| slots[*slot] == rep && !taken.contains(slot);
                let free = if shares { (0..slots.len()).find(is_free) } else { None };
                taken.push(free.unwrap_or(slots.len()));
                slots.extend(free.is_none().then_some(rep));
            }
            variants.push(Variant { constructors, slots: taken });
        }
        let filled = |(slot, &rep): (usize, &Rep)| {
            super::filler(rep).is_some()
                || variants.iter().all(|variant| variant.slots.contains(&slot))
        };
        if !slots.iter().enumerate().all(filled) {
            return None;
        }
        slots.extend((variants.len() > 1).then_some(Rep::Word));
        (!slots.is_empty()).then_some(Layout { built, slots, variants })
    }

    /// Whether the one value is returned as it is, outside an unboxed tuple.
    pub fn is_single(&self) -> bool {
        matches!(self.slots[..], [rep] if rep != Rep::Lifted)
    }

    pub fn same_as(&self, other: &Layout) -> bool {
        self.slots == other.slots
            && self.variants == other.variants
            && same_tree(&self.built, &other.built)
    }
}

fn same_tree(left: &Built, right: &Built) -> bool {
    fn unmarked(built: &Built) -> Built {
        match built.map(&mut unmarked) {
            Built::Data { alternatives, .. } => Built::Data { fresh: true, alternatives },
            other => other,
        }
    }
    unmarked(left) == unmarked(right)
}

type Combination = (Vec<ConstructorId>, Vec<Rep>);

fn combinations(built: &Built, rep: Rep, program: &Program) -> Vec<Combination> {
    let product = |start: Vec<ConstructorId>, fields: &[Built], reps: &[Rep]| {
        fields.iter().zip(reps).fold(
            vec![(start, vec![])],
            |prefixes: Vec<Combination>, (field, &rep)| {
                let endings = combinations(field, rep, program);
                let extend = |prefix: &Combination, ending: &Combination| {
                    ([&prefix.0[..], &ending.0].concat(), [&prefix.1[..], &ending.1].concat())
                };
                prefixes
                    .iter()
                    .flat_map(|prefix| endings.iter().map(move |ending| extend(prefix, ending)))
                    .collect()
            },
        )
    };
    match built {
        Built::Never | Built::Unknown => vec![(vec![], vec![rep])],
        Built::Values(reps, values) => product(vec![], values, reps),
        Built::Data { alternatives, .. } => {
            let alternative = |(id, fields): &(ConstructorId, Vec<Built>)| {
                let reps: Vec<Rep> =
                    program.constructors[*id].fields.iter().map(|f| f.shape.rep).collect();
                product(vec![*id], fields, &reps)
            };
            alternatives.iter().flat_map(alternative).collect()
        }
    }
}
