//! Types, kinds and predicates, which share one representation.
//!
//! Synonyms are expanded when a source type is read. Kinds are checked there too, and kind
//! arguments are left out, so the checker of terms never looks at a kind except to see whether a
//! variable may stand for an unlifted type. An interface holds no [`Meta`] and no [`Skolem`].

mod print;
mod substitute;

use std::sync::Arc;

use lazuli_core::{GlobalName, Symbol, symbol};
use serde::{Deserialize, Serialize};

pub use substitute::Substitution;

/// How many constructors and variables a type may have, when it is written out in full.
pub const MAX_TYPE_PARTS: usize = 100_000;

/// A variable bound by a [`Scheme`] or a declaration. One from the source has the renamer's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TypeVariable {
    pub name: Symbol,
    pub id: u32,
}

/// A type still to be found: an index into the checker's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Meta(pub u32);

/// A rigid variable, as seen from inside its binder. No meta of a lower level may mention it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skolem {
    pub id: u32,
    pub level: u32,
    pub name: Symbol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TypeLiteral {
    Natural(u128),
    Symbol(Symbol),
}

/// Cloning is cheap. Build applications with [`Type::apply`], which keeps the spine flat.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    Variable(TypeVariable),
    Skolem(Skolem),
    Meta(Meta),
    /// A data type, newtype, data family or class with any number of arguments. `a -> b` is the
    /// constructor `->` with two. A promoted constructor's name starts with a tick.
    Constructor(GlobalName, Arc<[Type]>),
    /// A function and its argument, where the function is not a `Constructor`.
    Application(Arc<(Type, Type)>),
    /// A type family with exactly as many arguments as it declares.
    Family(GlobalName, Arc<[Type]>),
    /// It has a variable or a predicate.
    Forall(Arc<Scheme>),
    Literal(TypeLiteral),
}

pub type Kind = Type;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quantifier {
    pub variable: TypeVariable,
    pub kind: Kind,
    /// Whether the programmer wrote it, so that a type application may supply it.
    pub specified: bool,
}

impl Quantifier {
    pub fn new(variable: TypeVariable, kind: Kind) -> Quantifier {
        Quantifier { variable, kind, specified: true }
    }
}

/// `forall variables. context => body`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Scheme {
    pub variables: Vec<Quantifier>,
    /// A value takes one dictionary for each predicate that [`Type::has_evidence`], in this order.
    pub context: Vec<Type>,
    pub body: Type,
}

/// The name of a piece of built-in syntax, or of anything else in `GHC.Types`.
pub fn built_in(name: Symbol) -> GlobalName {
    GlobalName { module: symbol!("GHC.Types"), name }
}

/// The name of the tuple type and of its constructor: `()`, `(,)`, and so on.
pub fn tuple_name(size: usize) -> GlobalName {
    built_in(Symbol::new(&format!("({})", ",".repeat(size.saturating_sub(1)))))
}

/// `(##)` for no components, `(#_#)` for one, then `(#,#)` and so on.
pub fn unboxed_tuple_name(size: usize) -> GlobalName {
    let inside = if size == 1 { "_".to_owned() } else { ",".repeat(size.saturating_sub(1)) };
    built_in(Symbol::new(&format!("(#{inside}#)")))
}

/// The name, as a type, of a data constructor.
pub fn promoted(constructor: GlobalName) -> GlobalName {
    GlobalName::new(constructor.module, format!("'{}", constructor.name).as_str())
}

impl Type {
    pub fn constant(name: GlobalName) -> Type {
        Type::Constructor(name, Arc::default())
    }

    pub fn constructor(name: GlobalName, arguments: impl IntoIterator<Item = Type>) -> Type {
        Type::Constructor(name, arguments.into_iter().collect())
    }

    /// The kind `Type`.
    pub fn star() -> Kind {
        Type::constant(built_in(symbol!("Type")))
    }

    /// The kind `Constraint`.
    pub fn constraint() -> Kind {
        Type::constant(built_in(symbol!("Constraint")))
    }

    pub fn function(argument: Type, result: Type) -> Type {
        Type::Constructor(built_in(symbol!("->")), Arc::new([argument, result]))
    }

    pub fn functions(arguments: impl IntoIterator<Item = Type>, result: Type) -> Type {
        let arguments: Vec<Type> = arguments.into_iter().collect();
        arguments.into_iter().rfold(result, |result, argument| Type::function(argument, result))
    }

    pub fn list(element: Type) -> Type {
        Type::Constructor(built_in(symbol!("[]")), Arc::new([element]))
    }

    /// A tuple of types or of predicates.
    pub fn tuple(components: Vec<Type>) -> Type {
        Type::constructor(tuple_name(components.len()), components)
    }

    pub fn unboxed_tuple(components: Vec<Type>) -> Type {
        Type::constructor(unboxed_tuple_name(components.len()), components)
    }

    /// The predicate `left ~ right`.
    pub fn equality(left: Type, right: Type) -> Type {
        Type::Constructor(built_in(symbol!("~")), Arc::new([left, right]))
    }

    /// The predicate `Coercible from to`.
    pub fn coercible(from: Type, to: Type) -> Type {
        Type::Constructor(built_in(symbol!("Coercible")), Arc::new([from, to]))
    }

    /// Just `body` when there is nothing to bind.
    pub fn forall(variables: Vec<Quantifier>, context: Vec<Type>, body: Type) -> Type {
        if variables.is_empty() && context.is_empty() {
            return body;
        }
        Type::Forall(Arc::new(Scheme { variables, context, body }))
    }

    pub fn apply(self, arguments: impl IntoIterator<Item = Type>) -> Type {
        match self {
            Type::Constructor(name, first) => {
                Type::constructor(name, first.iter().cloned().chain(arguments))
            }
            _ => arguments.into_iter().fold(self, |f, x| Type::Application(Arc::new((f, x)))),
        }
    }

    /// The function and the last argument of an application.
    pub fn split_application(&self) -> Option<(Type, Type)> {
        match self {
            Type::Application(pair) => Some((**pair).clone()),
            Type::Constructor(name, arguments) => {
                let (last, first) = arguments.split_last()?;
                Some((Type::Constructor(*name, first.into()), last.clone()))
            }
            _ => None,
        }
    }

    pub fn as_constructor(&self) -> Option<(GlobalName, &[Type])> {
        match self {
            Type::Constructor(name, arguments) => Some((*name, arguments)),
            _ => None,
        }
    }

    fn as_binary(&self, wanted: Symbol) -> Option<(&Type, &Type)> {
        match self.as_constructor()? {
            (name, [left, right]) if name == built_in(wanted) => Some((left, right)),
            _ => None,
        }
    }

    pub fn as_function(&self) -> Option<(&Type, &Type)> {
        self.as_binary(symbol!("->"))
    }

    pub fn as_equality(&self) -> Option<(&Type, &Type)> {
        self.as_binary(symbol!("~"))
    }

    pub fn as_coercible(&self) -> Option<(&Type, &Type)> {
        self.as_binary(symbol!("Coercible"))
    }

    pub fn as_list(&self) -> Option<&Type> {
        match self.as_constructor()? {
            (name, [element]) if name == built_in(symbol!("[]")) => Some(element),
            _ => None,
        }
    }

    /// The components of a boxed tuple, `()` included.
    pub fn as_tuple(&self) -> Option<&[Type]> {
        let (name, arguments) = self.as_constructor()?;
        let commas = name.name.as_str().strip_prefix('(')?.strip_suffix(')')?;
        let size = if commas.is_empty() { 0 } else { commas.len() + 1 };
        (!commas.starts_with('#') && size == arguments.len()).then_some(arguments)
    }

    pub fn as_unboxed_tuple(&self) -> Option<&[Type]> {
        let (name, arguments) = self.as_constructor()?;
        name.name.as_str().starts_with("(#").then_some(arguments)
    }

    /// Whether this is an unboxed tuple or one of the `#` types of `GHC.Prim`.
    pub fn is_unlifted(&self) -> bool {
        self.as_constructor().is_some_and(|(name, _)| {
            let text = name.name.as_str();
            text.starts_with("(#") || name.module == symbol!("GHC.Prim") && text.ends_with('#')
        })
    }

    /// Whether this predicate, as written in a context, is passed as a dictionary. Equalities are
    /// not. A variable that later stands for an equality is, and its dictionary is `()`.
    pub fn has_evidence(&self) -> bool {
        self.as_equality().is_none() && self.as_coercible().is_none()
    }

    /// The outermost variables, context and body; the first two are empty for a monotype.
    pub fn split_forall(&self) -> (&[Quantifier], &[Type], &Type) {
        match self {
            Type::Forall(scheme) => (&scheme.variables, &scheme.context, &scheme.body),
            _ => (&[], &[], self),
        }
    }

    /// Calls `visit` on each immediate part, the kinds of bound variables aside.
    pub fn for_each_part<'t>(&'t self, mut visit: impl FnMut(&'t Type)) {
        match self {
            Type::Variable(_) | Type::Skolem(_) | Type::Meta(_) | Type::Literal(_) => {}
            Type::Constructor(_, parts) | Type::Family(_, parts) => parts.iter().for_each(visit),
            Type::Application(pair) => [&pair.0, &pair.1].into_iter().for_each(visit),
            Type::Forall(scheme) => {
                scheme.context.iter().for_each(&mut visit);
                visit(&scheme.body);
            }
        }
    }

    /// The number of its parts, or one more than [`MAX_TYPE_PARTS`] if it has more.
    pub fn size(&self) -> usize {
        let mut parts = 0;
        self.contains(&mut |_| {
            parts += 1;
            parts > MAX_TYPE_PARTS
        });
        parts
    }

    /// Whether `test` holds of this type or of anything inside it.
    pub fn contains(&self, test: &mut impl FnMut(&Type) -> bool) -> bool {
        let mut found = test(self);
        self.for_each_part(|part| found = found || part.contains(test));
        found
    }
}
