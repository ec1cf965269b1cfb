//! Erases types to shapes, and declares data types and their constructors to Core.

use std::rc::Rc;

use lazuli_core::{
    Boxing, Constructor, ConstructorId, DataId, DataType, Field, GlobalName, Rep, Shape, Span,
    Symbol,
};
use rustc_hash::FxHashMap;

use super::{Desugarer, Place};
use crate::environment::Class;
use crate::known::{self, Unlifted};
use crate::types::Type;

#[derive(Default)]
pub struct Tables {
    data_types: FxHashMap<GlobalName, DataId>,
    /// The shape of every application of a type constructor.
    shapes: FxHashMap<GlobalName, Shape>,
    constructors: FxHashMap<GlobalName, Rc<Maker>>,
}

/// What a source constructor comes to.
pub struct Maker {
    /// Nothing for a newtype.
    pub id: Option<ConstructorId>,
    /// The stored dictionaries, then the declared fields.
    pub fields: Vec<Field>,
    pub dictionaries: usize,
    /// How many constructors its type has.
    pub siblings: usize,
}

impl Maker {
    pub fn data_constructor(&self) -> ConstructorId {
        self.id.expect("not a newtype")
    }
}

fn boxing(constructor: GlobalName) -> Boxing {
    match (constructor.module.as_str(), constructor.name.as_str()) {
        ("GHC.Types", "I#") | ("GHC.Num.Integer", "IS") => Boxing::ImmediateIfSmall,
        ("GHC.Types", "C#")
        | ("GHC.Int", "I8#" | "I16#" | "I32#")
        | ("GHC.Word", "W8#" | "W16#" | "W32#") => Boxing::Immediate,
        _ => Boxing::Heap,
    }
}

/// Whether a class's evidence is something other than a dictionary of its own.
pub fn is_magic(class: GlobalName) -> bool {
    [known::has_call_stack_class(), known::equality_class(), known::coercible_class()]
        .contains(&class)
}

impl Desugarer<'_> {
    pub(super) fn declare_data_types(&mut self) {
        let own = &self.environment.own;
        for data in own.data_types.values() {
            self.data_id(data.name, false);
        }
        for class in own.classes.values().filter(|class| !is_magic(class.name)) {
            self.data_id(class.name, true);
        }
    }

    /// Only this module's types get their constructors listed, and the built-in ones, which no
    /// module declares.
    fn data_id(&mut self, name: GlobalName, dictionary: bool) -> DataId {
        if let Some(&id) = self.data.data_types.get(&name) {
            return id;
        }
        let id = self.program.data_types.push(DataType { name, constructors: vec![], dictionary });
        self.data.data_types.insert(name, id);
        let built_in = name == known::list_type() || known::tuple_size(name).is_some();
        if built_in || name.module == self.environment.module {
            let names = match self.environment.class(name) {
                Some(class) => vec![class.constructor()],
                None => self.environment.data_type(name).expect("declared").constructors.clone(),
            };
            let ids = names.into_iter().filter_map(|name| self.maker(name).id).collect();
            self.program.data_types[id].constructors = ids;
        }
        id
    }

    pub(super) fn maker(&mut self, name: GlobalName) -> Rc<Maker> {
        if let Some(maker) = self.data.constructors.get(&name) {
            return maker.clone();
        }
        let Some(source) = self.environment.constructor(name) else {
            let class = name.name.as_str().trim_start_matches("C:");
            let class = self.environment.class(GlobalName::new(name.module, class));
            return self.dictionary_maker(&class.unwrap_or_else(|| panic!("{name} is undeclared")));
        };
        let stored = source.context.iter().filter(|predicate| predicate.has_evidence());
        let declared = source.fields.iter().zip(source.strict.iter().copied());
        let field = |(ty, strict): (&Type, bool)| {
            let shape = self.shape(ty);
            Field { shape, strict: strict && shape.rep == Rep::Lifted }
        };
        let fields = stored.map(|ty| (ty, false)).chain(declared).map(field).collect();
        let data = (!source.is_newtype).then(|| self.data_id(source.parent, false));
        let siblings = self.environment.data_type(source.parent).expect("declared");
        let (dictionaries, siblings) = (source.dictionaries(), siblings.constructors.len());
        self.enter(name, data, source.tag, Maker { id: None, fields, dictionaries, siblings })
    }

    pub(super) fn dictionary_maker(&mut self, class: &Class) -> Rc<Maker> {
        let superclasses = class.superclasses.iter().filter(|predicate| predicate.has_evidence());
        let mut shapes: Vec<Shape> = superclasses.map(|predicate| self.shape(predicate)).collect();
        shapes.resize(shapes.len() + class.methods.len(), Shape::LIFTED);
        let fields = shapes.into_iter().map(|shape| Field { shape, strict: false }).collect();
        let data = Some(self.data_id(class.name, true));
        self.enter(
            class.constructor(),
            data,
            0,
            Maker { id: None, fields, dictionaries: 0, siblings: 1 },
        )
    }

    /// A recursive type has been entered already, on the way through the shapes of its fields.
    fn enter(
        &mut self,
        name: GlobalName,
        data: Option<DataId>,
        tag: usize,
        maker: Maker,
    ) -> Rc<Maker> {
        let entry = self.data.constructors.entry(name).or_insert_with(|| {
            let id = data.map(|data| {
                let (tag, fields) = (tag as u32, maker.fields.clone());
                let constructor = Constructor { name, data, tag, fields, boxing: boxing(name) };
                self.program.constructors.push(constructor)
            });
            Rc::new(Maker { id, ..maker })
        });
        entry.clone()
    }

    /// The shape of a type other than an unboxed tuple.
    pub(super) fn shape(&mut self, ty: &Type) -> Shape {
        let Type::Constructor(name, _) = *ty else { return Shape::LIFTED };
        if let Some(&shape) = self.data.shapes.get(&name) {
            return shape;
        }

        let shape = match (known::unlifted(name), self.environment.data_type(name)) {
            (Some(Unlifted::Word), _) => Shape::WORD,
            (Some(Unlifted::Float), _) => Shape::of(Rep::Float),
            (Some(Unlifted::Double), _) => Shape::of(Rep::Double),
            (Some(Unlifted::Pointer), _) => Shape::of(Rep::Unlifted),
            (Some(Unlifted::Void | Unlifted::Tuple(_)), _) => Shape::VOID,
            (None, Some(data)) if data.is_newtype => {
                // This is the answer if it leads back to itself.
                self.data.shapes.insert(name, Shape::LIFTED);
                let constructor = self.environment.constructor(data.constructors[0]);
                self.shape(&constructor.expect("declared").fields[0])
            }
            (None, Some(data)) if !data.constructors.is_empty() => {
                Shape::data(self.data_id(name, false))
            }
            (None, None) if self.environment.class(name).is_some() && !is_magic(name) => {
                Shape::data(self.data_id(name, true))
            }
            (None, _) => Shape::LIFTED,
        };
        self.data.shapes.insert(name, shape);
        shape
    }

    /// The shapes of the variables that hold a value. Unboxed tuples are flattened, and an empty one
    /// is a void.
    pub(super) fn shapes(&mut self, ty: &Type) -> Vec<Shape> {
        match ty.as_unboxed_tuple() {
            Some(parts @ [_, ..]) => parts.iter().flat_map(|part| self.shapes(part)).collect(),
            _ => vec![self.shape(ty)],
        }
    }

    pub(super) fn place(&mut self, name: Symbol, ty: &Type, span: Span) -> Place {
        let site = self.site(span);
        self.shapes(ty).into_iter().map(|shape| self.fresh(name, shape, site)).collect()
    }
}
