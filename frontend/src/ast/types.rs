//! Types, kinds and constraints as they are written. All three share one syntax.

use dashu_int::IBig;
use lazuli_core::{Span, Symbol};

use super::{Ident, Name};

#[derive(Clone, Debug)]
pub struct Type {
    pub span: Span,
    pub kind: TypeKind,
}

/// Parentheses leave no node.
#[derive(Clone, Debug)]
pub enum TypeKind {
    Variable(Name),
    /// A type, class or family. `()`, `[]`, `(->)`, `(,)`, `~` and `*` (as `Type`) are among them.
    Constructor(Name),
    /// A data constructor used as a type, with or without its tick. `'(a, b)` and `'[a, b]` are
    /// spelled out with these.
    Promoted(Name),
    /// `a + b` becomes `Apply(Apply(+, a), b)`.
    Apply(Box<Type>, Box<Type>),
    /// `T @k`
    KindApply(Box<Type>, Box<Type>),
    Function(Box<Type>, Box<Type>),
    /// `[a]`
    List(Box<Type>),
    /// Two or more types, or constraints.
    Tuple(Vec<Type>),
    /// Any number of components.
    UnboxedTuple(Vec<Type>),
    /// `implicit` says that the renamer added it, so its variables are not in scope in the binding.
    Forall {
        binders: Vec<TypeBinder>,
        implicit: bool,
        body: Box<Type>,
    },
    /// `(C a, D b) => T`
    Qualified(Vec<Type>, Box<Type>),
    /// `(T :: K)`
    Annotated(Box<Type>, Box<Type>),
    Natural(IBig),
    String(Symbol),
    /// `_`, in a type application or on the left of a family's equation.
    Wildcard,
    /// The first operand, then each operator with the operand after it. Only before renaming.
    Operators(Box<Type>, Vec<(Type, Type)>),
    /// `!T` or `~T`, while a constructor is being parsed. Anywhere else the renamer refuses it.
    Bang(Strictness, Box<Type>),
}

/// `a` or `(a :: K)`
#[derive(Clone, Debug)]
pub struct TypeBinder {
    pub name: Ident,
    pub kind: Option<Type>,
    /// Whether a type application may supply it: it is not written `{a}`.
    pub specified: bool,
}

/// Under `StrictData` the parser has already made the unmarked fields of a `data` strict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Lazy,
    Strict,
}

impl TypeBinder {
    pub fn plain(name: Ident) -> TypeBinder {
        TypeBinder { name, kind: None, specified: true }
    }
}

impl Type {
    pub fn new(span: Span, kind: TypeKind) -> Type {
        Type { span, kind }
    }

    pub fn variable(span: Span, name: Name) -> Type {
        Type::new(span, TypeKind::Variable(name))
    }

    pub fn constructor(span: Span, name: impl Into<Name>) -> Type {
        Type::new(span, TypeKind::Constructor(name.into()))
    }

    /// Applies this to any number of arguments.
    pub fn apply(self, arguments: impl IntoIterator<Item = Type>) -> Type {
        arguments.into_iter().fold(self, |function, argument| {
            let span = function.span.to(argument.span);
            Type::new(span, TypeKind::Apply(Box::new(function), Box::new(argument)))
        })
    }

    /// The head of an application and its arguments, without the kind arguments.
    pub fn split_application(&self) -> (&Type, Vec<&Type>) {
        let (mut head, mut arguments) = (self, vec![]);
        loop {
            match &head.kind {
                TypeKind::Apply(function, argument) => {
                    arguments.push(&**argument);
                    head = function;
                }
                TypeKind::KindApply(function, _) => head = function,
                _ => break,
            }
        }
        arguments.reverse();
        (head, arguments)
    }

    /// Visits the immediate parts, from left to right, with the kinds of a `forall`'s binders.
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Type)) {
        match &self.kind {
            TypeKind::Variable(_)
            | TypeKind::Constructor(_)
            | TypeKind::Promoted(_)
            | TypeKind::Natural(_)
            | TypeKind::String(_)
            | TypeKind::Wildcard => {}
            TypeKind::Apply(left, right)
            | TypeKind::KindApply(left, right)
            | TypeKind::Function(left, right)
            | TypeKind::Annotated(left, right) => {
                visit(left);
                visit(right);
            }
            TypeKind::List(inner) | TypeKind::Bang(_, inner) => visit(inner),
            TypeKind::Tuple(types) | TypeKind::UnboxedTuple(types) => types.iter().for_each(visit),
            TypeKind::Forall { binders, body, .. } => {
                binders.iter().filter_map(|binder| binder.kind.as_ref()).for_each(&mut visit);
                visit(body);
            }
            TypeKind::Qualified(context, body) => {
                context.iter().for_each(&mut visit);
                visit(body);
            }
            TypeKind::Operators(first, rest) => {
                visit(first);
                for (operator, operand) in rest {
                    visit(operator);
                    visit(operand);
                }
            }
        }
    }
}
