//! Whole programs: data types, global definitions, rules and source sites.

use cranelift_entity::{PrimaryMap, entity_impl};
use serde::{Deserialize, Serialize};

use crate::activity;
use crate::{Activation, Body, Expr, GlobalName, Inline, Shape, Span, Symbol, Var, Variables};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GlobalId(u32);
entity_impl!(GlobalId, "global");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DataId(u32);
entity_impl!(DataId, "data");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ConstructorId(u32);
entity_impl!(ConstructorId, "constructor");

/// A linked program, or one module before linking.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub data_types: PrimaryMap<DataId, DataType>,
    pub constructors: PrimaryMap<ConstructorId, Constructor>,
    pub globals: PrimaryMap<GlobalId, Global>,
    pub rules: Vec<Rule>,
    pub sites: Sites,
    /// The globals that the runtime refers to. Whatever they don't reach is dead.
    pub roots: Vec<(Root, GlobalId)>,
}

/// Why the runtime needs a global.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// The `IO ()` to run: a function of one state token.
    Main,
    /// The rest are the exceptions that the runtime throws. A program without one dies instead.
    StackOverflow,
    HeapOverflow,
    UserInterrupt,
    NonTermination,
    AllocationLimit,
}

#[derive(Clone, Debug)]
pub struct DataType {
    pub name: GlobalName,
    /// In order of their tags. Before linking, it is empty for a type of another module.
    pub constructors: Vec<ConstructorId>,
    /// The dictionary of a class: one constructor, with superclasses and then methods as its fields.
    /// A dictionary is never bottom, so building one or selecting from one may be done at any time.
    pub dictionary: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: GlobalName,
    pub data: DataId,
    pub tag: u32,
    pub fields: Vec<Field>,
    pub boxing: Boxing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub shape: Shape,
    /// A lifted field that always holds an evaluated value.
    pub strict: bool,
}

/// Whether a constructor of one `Word` field can live in the pointer itself. Only a type's first
/// constructor can, and only if no constructor of the type is nullary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boxing {
    Heap,
    /// The field is always between -2^31 and 2^32: `Char`, `Int32`, `Word8` and the like.
    Immediate,
    /// Immediate when the field fits 63 signed bits, and on the heap otherwise: `Int`, `Integer`.
    ImmediateIfSmall,
}

#[derive(Clone, Debug)]
pub struct Global {
    /// For people, and for linking. Copies that the optimiser makes need not have unique names.
    pub name: GlobalName,
    pub attributes: Attributes,
    /// Missing where another module defines it, and once it is dead.
    pub body: Option<Body>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attributes {
    pub kind: GlobalKind,
    pub inline: Inline,
    pub site: Site,
    /// After so many arguments its source type is a data type, and no function or type variable.
    pub data_after: Option<u8>,
    /// For people: the names of the dictionaries that this copy was made for, with spaces between.
    pub specialised_for: Option<Symbol>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GlobalKind {
    #[default]
    Value,
    /// An instance: `\context.. -> Dictionary (field1 context..) (field2 context..)`, where each
    /// field is a global of its own. It has no lambda if the context is empty.
    Instance,
    /// Takes a dictionary and returns its field of this index: a method or a superclass.
    Selector(u32),
}

/// `forall parameters. head patterns.. = replacement`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rule {
    pub name: Symbol,
    pub activation: Activation,
    /// The variables of the patterns and of the replacement.
    pub variables: Variables,
    pub parameters: Vec<Var>,
    pub head: GlobalId,
    pub patterns: Vec<Expr>,
    pub replacement: Expr,
}

/// Where an expression came from: an index into [`Sites`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site(u32);
entity_impl!(Site, "site");

impl Site {
    pub const UNKNOWN: Site = Site(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Unknown,
    Source {
        file: Symbol,
        span: Span,
    },
    /// The code at `original`, copied in place of the call at `call`.
    Inlined {
        original: Site,
        call: Site,
    },
}

#[derive(Clone, Debug)]
pub struct Sites(PrimaryMap<Site, Origin>);

impl Default for Sites {
    fn default() -> Sites {
        Sites([Origin::Unknown].into_iter().collect())
    }
}

impl Sites {
    pub fn source(&mut self, file: Symbol, span: Span) -> Site {
        self.0.push(Origin::Source { file, span })
    }

    /// The site of `original` once it is inlined at `call`. It takes constant time.
    pub fn inlined(&mut self, original: Site, call: Site) -> Site {
        match (original, call) {
            (Site::UNKNOWN, site) | (site, Site::UNKNOWN) => site,
            _ => self.0.push(Origin::Inlined { original, call }),
        }
    }

    pub fn origin(&self, site: Site) -> Origin {
        self.0[site]
    }

    pub fn origins(&self) -> impl Iterator<Item = Origin> + '_ {
        self.0.values().copied()
    }

    /// The place where the code was written, and then each call that it was inlined through.
    pub fn chain(&self, site: Site) -> Vec<(Symbol, Span)> {
        let (mut chain, mut pending) = (vec![], vec![site]);
        while let Some(site) = pending.pop() {
            match self.0[site] {
                Origin::Unknown => {}
                Origin::Source { file, span } => chain.push((file, span)),
                Origin::Inlined { original, call } => pending.extend([call, original]),
            }
        }
        chain
    }
}

impl Program {
    pub fn root(&self, wanted: Root) -> Option<GlobalId> {
        self.roots.iter().find(|(root, _)| *root == wanted).map(|&(_, global)| global)
    }

    pub fn define(&mut self, name: GlobalName, attributes: Attributes, body: Body) -> GlobalId {
        self.globals.push(Global { name, attributes, body: Some(body) })
    }

    /// The globals that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = (GlobalId, &Body)> {
        self.globals.iter().filter_map(|(id, global)| {
            let body = global.body.as_ref()?;
            activity::work_on(global.name);
            Some((id, body))
        })
    }

    /// The bodies, for a pass that rewrites each by itself.
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.globals.values_mut().filter_map(|global| {
            activity::work_on(global.name);
            global.body.as_mut()
        })
    }

    /// Takes a body out, for a pass that rewrites it while it looks at the rest of the program.
    pub fn take_body(&mut self, id: GlobalId) -> Option<Body> {
        activity::work_on(self.globals[id].name);
        self.globals[id].body.take()
    }

    /// All constructors of the type that `constructor` belongs to.
    pub fn siblings(&self, constructor: ConstructorId) -> &[ConstructorId] {
        &self.data_types[self.constructors[constructor].data].constructors
    }

    pub fn is_dictionary(&self, shape: Shape) -> bool {
        shape.data.is_some_and(|data| self.data_types[data].dictionary)
    }
}
