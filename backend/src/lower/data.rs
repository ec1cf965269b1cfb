//! How constructors are laid out and built.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use lazuli_core::{Boxing, ConstructorId, DataId, Expr, Program, Rep};
use lazuli_layout::{Header, constructor_tag, immediate};

use super::expression::Lowering;
use super::free::unmarked;
use super::{Context, Value};
use crate::Error;
use crate::ir::{Class, Local, Operand, StaticObject};

pub struct Layout {
    /// The word that holds each field that is not void.
    pub places: Vec<Option<usize>>,
    pub pointers: usize,
    /// With the header. A constructor of one word is an immediate.
    pub words: usize,
    /// The tag of a pointer to it.
    pub pointer_tag: usize,
}

/// How many constructors of a type are immediates, and how many may be on the heap.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub immediate: usize,
    pub boxed: usize,
}

pub struct Layouts {
    pub constructors: PrimaryMap<ConstructorId, Layout>,
    pub types: SecondaryMap<DataId, Census>,
}

impl Layouts {
    pub fn new(program: &Program) -> Layouts {
        let mut constructors = PrimaryMap::new();
        for constructor in program.constructors.values() {
            let classes = || constructor.fields.iter().map(|field| Class::of(field.shape.rep));
            let pointers = classes().flatten().filter(|class| class.is_pointer()).count();
            let mut next = [1 + pointers, 1];
            let mut place = |class: Class| {
                let next = &mut next[usize::from(class.is_pointer())];
                std::mem::replace(next, *next + 1)
            };
            let places = classes().map(|class| class.map(&mut place)).collect();
            constructors.push(Layout { places, pointers, words: next[0], pointer_tag: 0 });
        }
        let mut layouts = Layouts { constructors, types: SecondaryMap::new() };
        for (id, data) in program.data_types.iter() {
            for &constructor in &data.constructors {
                let (layout, census) =
                    (&mut layouts.constructors[constructor], &mut layouts.types[id]);
                if layout.words == 1
                    || program.constructors[constructor].boxing == Boxing::Immediate
                {
                    census.immediate += 1;
                } else {
                    layout.pointer_tag = constructor_tag(census.boxed);
                    census.boxed += 1;
                }
            }
        }
        layouts
    }
}

impl Context<'_> {
    fn header(&mut self, id: ConstructorId) -> Header {
        let (constructor, layout) =
            (&self.program.constructors[id], &self.layouts.constructors[id]);
        if layout.words > Header::MAX_WORDS {
            let (name, most) = (constructor.name, Header::MAX_WORDS - 1);
            self.error = Some(Error::Limit(format!("{name} has more than {most} fields")));
        }
        Header::constructor(constructor.tag as usize, layout.pointers, layout.words)
    }

    /// [`lazuli_core::Literal::Filler`]: a constructor as wide as any, whose fields are all itself.
    pub fn filler(&mut self) -> Operand {
        *self.filler.get_or_insert_with(|| {
            let widest = self.layouts.constructors.values().map(|layout| layout.words).max();
            let words = widest.unwrap_or(0).clamp(2, Header::MAX_WORDS);
            let itself = Operand::Static(self.unit.statics.next_key(), constructor_tag(0) as u8);
            let mut words = vec![itself; words];
            words[0] = Operand::Word(Header::constructor(0, words.len() - 1, words.len()).0 as i64);
            self.unit.statics.push(StaticObject { words, is_thunk: false });
            itself
        })
    }

    /// The words of a constructor on the heap, given one operand for each field.
    pub fn constructor_words(&mut self, id: ConstructorId, fields: &[Operand]) -> Vec<Operand> {
        let header = Operand::Word(self.header(id).0 as i64);
        let layout = &self.layouts.constructors[id];
        let mut words = vec![header; layout.words];
        for (place, &field) in layout.places.iter().zip(fields) {
            place.iter().for_each(|&place| words[place] = field);
        }
        words
    }

    /// Whether building it always makes an object.
    pub fn is_always_boxed(&self, id: ConstructorId) -> bool {
        self.program.constructors[id].boxing == Boxing::Heap
            && self.layouts.constructors[id].words > 1
    }

    /// A constructor whose fields are all constants.
    pub fn static_constructor(&mut self, id: ConstructorId, fields: &[Operand]) -> Operand {
        let (constructor, layout) =
            (&self.program.constructors[id], &self.layouts.constructors[id]);
        match (constructor.boxing, fields) {
            _ if layout.words == 1 => Operand::Word(immediate(constructor.tag.into())),
            (Boxing::Immediate, &[Operand::Word(word)]) => Operand::Word(immediate(word)),
            (Boxing::ImmediateIfSmall, &[Operand::Word(word)]) if immediate(word) >> 1 == word => {
                Operand::Word(immediate(word))
            }
            _ => {
                let (tag, words) = (layout.pointer_tag, self.constructor_words(id, fields));
                self.constant(words, tag)
            }
        }
    }
}

impl Lowering<'_, '_> {
    /// Whether a constructor can be built now without running code that might not have run.
    ///
    /// Core promises that a variable in a strict field has been evaluated, though this pointer to it
    /// may lack its tag. That cannot be so of a thunk that is being made.
    pub fn can_build(&self, id: ConstructorId, arguments: &[Expr]) -> bool {
        let fields = self.b.context.program.constructors[id].fields.iter().zip(arguments);
        fields.filter(|(field, _)| field.strict).all(|(_, argument)| match unmarked(argument) {
            Expr::Var(var) => match self.scope.get(var) {
                Some(&Value::Plain(word)) => {
                    !self.b.is_unborn(word) || self.b.class(word) != Class::Lazy
                }
                _ => true,
            },
            Expr::Construct(id, arguments, _) => self.can_build(*id, arguments),
            argument => argument.is_atom() || matches!(argument, Expr::Lambda(..)),
        })
    }

    fn fields(&mut self, id: ConstructorId, arguments: &[Expr]) -> Vec<Operand> {
        let fields = self.b.context.program.constructors[id].fields.iter().zip(arguments);
        let operand = |(field, argument): (&lazuli_core::Field, &Expr)| {
            if field.strict && field.shape.rep == Rep::Lifted {
                return self.values(argument, &[Class::Evaluated])[0];
            }
            self.operand(argument)
        };
        fields.map(operand).collect()
    }

    pub fn construct(&mut self, id: ConstructorId, arguments: &[Expr]) -> Operand {
        let fields = self.fields(id, arguments);
        let context = &mut *self.b.context;
        let is_constant = |field: &Operand| !matches!(field, Operand::Local(_));
        match (context.program.constructors[id].boxing, &fields[..]) {
            (Boxing::Immediate, &[field @ Operand::Local(_)]) => self.b.immediate(field),
            (Boxing::ImmediateIfSmall, &[field @ Operand::Local(_)]) => {
                let header = context.header(id);
                self.b.box_word(field, header)
            }
            _ if fields.iter().all(is_constant) => context.static_constructor(id, &fields),
            _ => {
                let tag = context.layouts.constructors[id].pointer_tag;
                let words = context.constructor_words(id, &fields);
                self.b.new_value(tag, words)
            }
        }
    }

    /// Builds a constructor that is always boxed, for a local that other objects already point to.
    pub fn construct_into(&mut self, local: Local, id: ConstructorId, arguments: &[Expr]) {
        let fields = self.fields(id, arguments);
        let words = self.b.context.constructor_words(id, &fields);
        self.b.allocate(local, self.b.context.layouts.constructors[id].pointer_tag, words, 0);
    }
}
