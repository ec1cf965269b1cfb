//! Writes the methods of the standard classes for a data type, as renamed syntax.
//!
//! They are then checked like any others. Their size is linear in that of the data type, and they
//! name nothing from a module that comes after their class's own.

mod comparison;
mod container;
mod enumeration;
mod generic;
mod read;
mod show;
mod writer;

use std::sync::Arc;

use lazuli_core::{GlobalName, Span, Symbol};

use crate::ast::{Bindings, NameSupply};
use crate::environment::Constructor;
use crate::known;
use crate::types::{Type, TypeVariable};
use writer::Writer;

/// The classes whose methods the compiler can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    Eq,
    Ord,
    Enum,
    Bounded,
    Ix,
    Show,
    Read,
    Functor,
    Foldable,
    Traversable,
    Data,
}

const CLASSES: [(Stock, fn() -> GlobalName); 11] = [
    (Stock::Eq, known::eq_class),
    (Stock::Ord, known::ord_class),
    (Stock::Enum, known::enum_class),
    (Stock::Bounded, known::bounded_class),
    (Stock::Ix, known::ix_class),
    (Stock::Show, known::show_class),
    (Stock::Read, known::read_class),
    (Stock::Functor, known::functor_class),
    (Stock::Foldable, known::foldable_class),
    (Stock::Traversable, known::traversable_class),
    (Stock::Data, known::data_class),
];

impl Stock {
    pub fn of(class: GlobalName) -> Option<Stock> {
        CLASSES.iter().find(|(_, name)| name() == class).map(|&(stock, _)| stock)
    }

    fn class(self) -> GlobalName {
        CLASSES[self as usize].1()
    }

    /// Whether its instances are for a data type without its last argument.
    pub fn is_on_containers(self) -> bool {
        matches!(self, Stock::Functor | Stock::Foldable | Stock::Traversable)
    }
}

/// The data type of a derived instance.
pub struct Subject {
    pub name: Symbol,
    /// The place of the class's name in the `deriving`.
    pub span: Span,
    /// The constructors that can occur at the instance's type.
    pub variants: Vec<Variant>,
    /// What the fields of a container call its last argument.
    pub element: Option<TypeVariable>,
    /// Its arguments, if they are all variables of kind `Type`, and otherwise none.
    pub plain_arguments: Vec<Type>,
}

pub struct Variant {
    pub constructor: Arc<Constructor>,
    /// In terms of the instance's variables.
    pub fields: Vec<Type>,
}

impl Subject {
    /// Whether it has constructors, and none has a field.
    fn is_enumeration(&self) -> bool {
        let is_bare = |v: &Variant| v.fields.is_empty() && v.constructor.context.is_empty();
        !self.variants.is_empty() && self.variants.iter().all(is_bare)
    }
}

/// The methods and the constraints that they need, or else why the class cannot be derived.
pub fn methods(
    stock: Stock,
    subject: &Subject,
    names: &mut NameSupply,
) -> Result<(Bindings, Vec<Type>), String> {
    let mut writer = Writer::new(subject, names);
    if !stock.is_on_containers() {
        for field in subject.variants.iter().flat_map(|variant| &variant.fields) {
            let is_boxable = matches!(stock, Stock::Eq | Stock::Ord | Stock::Show);
            if is_boxable && writer::boxing(field).is_some() {
                continue;
            } else if field.is_unlifted() || matches!(field, Type::Forall(_)) {
                return Err(format!("it has a field of type `{field}`"));
            }
            writer.needs.insert(Type::constructor(stock.class(), [field.clone()]));
        }
    }
    match stock {
        Stock::Eq => writer.eq(),
        Stock::Ord => writer.ord(),
        Stock::Enum => writer.enumeration()?,
        Stock::Bounded => writer.bounded()?,
        Stock::Ix => writer.ix()?,
        Stock::Show => writer.show(),
        Stock::Read => writer.read(),
        Stock::Functor => writer.functor()?,
        Stock::Foldable => writer.foldable()?,
        Stock::Traversable => writer.traversable()?,
        Stock::Data => writer.data(),
    }
    let bindings = Bindings { bindings: writer.methods, ..Bindings::default() };
    Ok((bindings, writer.needs.into_iter().collect()))
}
