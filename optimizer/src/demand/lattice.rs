//! What an expression is sure to evaluate.

use std::rc::Rc;

use lazuli_core::{ConstructorId, Program, Shape, Var};
use rustc_hash::FxHashMap;

/// How many constructors deep a demand looks.
pub const MAX_DEPTH: usize = 5;
/// A constructor with more fields is never taken apart.
const MAX_FIELDS: usize = 48;

/// Whether this is the only constructor of its type, and worth looking into.
pub fn is_product(program: &Program, constructor: ConstructorId) -> bool {
    let constructor = &program.constructors[constructor];
    let data = &program.data_types[constructor.data];
    data.constructors.len() == 1 && !data.dictionary && constructor.fields.len() <= MAX_FIELDS
}

/// How much of a value is sure to be evaluated.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Strictness {
    #[default]
    Lazy,
    Head,
    /// A product, or an unboxed tuple if there is no constructor, and this much of each field.
    Fields(Option<ConstructorId>, Rc<[Strictness]>),
}

impl Strictness {
    pub fn is_strict(&self) -> bool {
        *self != Strictness::Lazy
    }

    /// The demands on the fields, if the value is built with this constructor.
    pub fn fields(&self, constructor: Option<ConstructorId>) -> &[Strictness] {
        match self {
            Strictness::Fields(known, fields) if *known == constructor => fields,
            _ => &[],
        }
    }

    fn zip(
        &self,
        other: &Strictness,
        f: fn(&Strictness, &Strictness) -> Strictness,
    ) -> Option<Strictness> {
        let Strictness::Fields(constructor, left) = self else { return None };
        let right = other.fields(*constructor);
        let fields = left.iter().zip(right).map(|(left, right)| f(left, right));
        (left.len() == right.len()).then(|| Strictness::Fields(*constructor, fields.collect()))
    }

    /// Both demands are made.
    pub fn both(&self, other: &Strictness) -> Strictness {
        match (self, other) {
            (Strictness::Lazy, demand) | (demand, Strictness::Lazy) => demand.clone(),
            (Strictness::Head, demand) | (demand, Strictness::Head) => demand.clone(),
            _ => self.zip(other, Strictness::both).unwrap_or(Strictness::Head),
        }
    }

    /// One of the demands is made.
    pub fn either(&self, other: &Strictness) -> Strictness {
        match (self, other) {
            (Strictness::Lazy, _) | (_, Strictness::Lazy) => Strictness::Lazy,
            (Strictness::Head, _) | (_, Strictness::Head) => Strictness::Head,
            _ => self.zip(other, Strictness::either).unwrap_or(Strictness::Head),
        }
    }

    pub fn trim(&self, depth: usize) -> Strictness {
        match self {
            Strictness::Fields(..) if depth == 0 => Strictness::Head,
            Strictness::Fields(constructor, fields) => {
                Strictness::Fields(*constructor, fields.iter().map(|f| f.trim(depth - 1)).collect())
            }
            _ => self.clone(),
        }
    }

    /// The part that holds outside a refinement, for a value of this shape.
    pub fn unrefined(&self, shape: Shape, program: &Program) -> Strictness {
        match self {
            Strictness::Fields(Some(id), fields)
                if shape.data == Some(program.constructors[*id].data) =>
            {
                let fields = fields.iter().zip(&program.constructors[*id].fields);
                let fields = fields.map(|(demand, field)| demand.unrefined(field.shape, program));
                Strictness::Fields(Some(*id), fields.collect())
            }
            Strictness::Fields(..) => Strictness::Head,
            _ => self.clone(),
        }
    }
}

/// What evaluating an expression does to its free variables. Combining two takes time in proportion to
/// the smaller.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Demands {
    pub variables: FxHashMap<Var, Strictness>,
    /// It is bottom, so evaluating anything first would change nothing. No variables are listed.
    pub diverges: bool,
    /// It may do I/O or throw a precise exception. The variables are evaluated before it does.
    pub world: bool,
}

impl Demands {
    pub fn bottom() -> Demands {
        Demands { diverges: true, ..Demands::default() }
    }

    pub fn effect(world: bool) -> Demands {
        Demands { world, ..Demands::default() }
    }

    /// Takes out the demand on a variable whose scope ends.
    pub fn take(&mut self, var: Var) -> Strictness {
        self.variables.remove(&var).unwrap_or_default()
    }

    fn by_size(self, other: Demands) -> (Demands, Demands) {
        if self.variables.len() <= other.variables.len() { (self, other) } else { (other, self) }
    }

    pub fn both(self, other: Demands) -> Demands {
        if self.diverges || other.diverges {
            return Demands::bottom();
        }
        let (small, mut large) = self.by_size(other);
        for (var, demand) in small.variables {
            let entry = large.variables.entry(var).or_default();
            *entry = entry.both(&demand);
        }
        large.world |= small.world;
        large
    }

    pub fn either(self, other: Demands) -> Demands {
        if self.diverges || other.diverges {
            return if self.diverges { other } else { self };
        }
        let (small, large) = self.by_size(other);
        let common = |(var, demand): (Var, Strictness)| {
            Some((var, demand.either(large.variables.get(&var)?)))
        };
        let variables = small.variables.into_iter().filter_map(common).collect();
        Demands { variables, diverges: false, world: small.world || large.world }
    }
}
