//! Patterns.

use lazuli_core::Span;

use super::{Expr, Fields, Ident, Literal, Name, Type};

#[derive(Clone, Debug)]
pub struct Pattern {
    pub span: Span,
    pub kind: PatternKind,
}

/// Parentheses leave no node. Under `Strict` the renamer adds the implied bangs, and takes away
/// the `~` that cancels one, so later stages need not know of that extension's effect on patterns.
#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Variable(Name),
    /// A number may be negative.
    Literal(Literal),
    /// A data constructor or pattern synonym, prefix or infix. The number of arguments is unchecked.
    Constructor(Ident, Vec<Pattern>),
    /// `C { f = p }`. After renaming each field belongs to the constructor and is given once.
    Record(Ident, Fields<Pattern>),
    /// The first operand, then each operator with the operand after it. Only before renaming.
    Operators(Box<Pattern>, Vec<(Ident, Pattern)>),
    /// Two or more components.
    Tuple(Vec<Pattern>),
    /// Any number of components.
    UnboxedTuple(Vec<Pattern>),
    /// One or more elements.
    List(Vec<Pattern>),
    /// `x@p`
    As(Ident, Box<Pattern>),
    /// `~p`
    Lazy(Box<Pattern>),
    /// `!p`
    Bang(Box<Pattern>),
    /// `(e -> p)`. The variables of the patterns to its left are in scope in `e`.
    View(Box<Expr>, Box<Pattern>),
    /// `(p :: T)`, with the type variables that it brings into scope. `T` is not quantified.
    Annotated {
        pattern: Box<Pattern>,
        ty: Box<Type>,
        binds: Vec<Ident>,
    },
    /// `(n + k)`, from Haskell 98.
    NPlusK(Ident, dashu_int::IBig),
}

impl Pattern {
    pub fn new(span: Span, kind: PatternKind) -> Pattern {
        Pattern { span, kind }
    }

    pub fn wildcard(span: Span) -> Pattern {
        Pattern::new(span, PatternKind::Wildcard)
    }

    pub fn variable(span: Span, name: Name) -> Pattern {
        Pattern::new(span, PatternKind::Variable(name))
    }

    pub fn constructor(span: Span, name: impl Into<Name>, arguments: Vec<Pattern>) -> Pattern {
        Pattern::new(span, PatternKind::Constructor(name.into().at(span), arguments))
    }

    /// The variables that this binds, from left to right.
    pub fn binders(&self) -> Vec<Ident> {
        let mut binders = vec![];
        self.collect_binders(&mut binders);
        binders
    }

    fn collect_binders(&self, binders: &mut Vec<Ident>) {
        match &self.kind {
            PatternKind::Variable(name) => binders.push(name.at(self.span)),
            PatternKind::As(name, _) | PatternKind::NPlusK(name, _) => binders.push(*name),
            _ => {}
        }
        self.for_each_child(|child| child.collect_binders(binders));
    }

    /// Visits the immediate subpatterns, from left to right.
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Pattern)) {
        match &self.kind {
            PatternKind::Wildcard
            | PatternKind::Variable(_)
            | PatternKind::Literal(_)
            | PatternKind::NPlusK(..) => {}
            PatternKind::Constructor(_, patterns)
            | PatternKind::Tuple(patterns)
            | PatternKind::UnboxedTuple(patterns)
            | PatternKind::List(patterns) => patterns.iter().for_each(visit),
            PatternKind::Record(_, fields) => fields.fields.iter().for_each(|(_, p)| visit(p)),
            PatternKind::Operators(first, rest) => {
                visit(first);
                rest.iter().for_each(|(_, pattern)| visit(pattern));
            }
            PatternKind::As(_, pattern)
            | PatternKind::Lazy(pattern)
            | PatternKind::Bang(pattern)
            | PatternKind::View(_, pattern)
            | PatternKind::Annotated { pattern, .. } => visit(pattern),
        }
    }

    /// Like [`Pattern::for_each_child`], to change them.
    pub fn for_each_child_mut(&mut self, mut visit: impl FnMut(&mut Pattern)) {
        match &mut self.kind {
            PatternKind::Wildcard
            | PatternKind::Variable(_)
            | PatternKind::Literal(_)
            | PatternKind::NPlusK(..) => {}
            PatternKind::Constructor(_, patterns)
            | PatternKind::Tuple(patterns)
            | PatternKind::UnboxedTuple(patterns)
            | PatternKind::List(patterns) => patterns.iter_mut().for_each(visit),
            PatternKind::Record(_, fields) => fields.fields.iter_mut().for_each(|(_, p)| visit(p)),
            PatternKind::Operators(first, rest) => {
                visit(first);
                rest.iter_mut().for_each(|(_, pattern)| visit(pattern));
            }
            PatternKind::As(_, pattern)
            | PatternKind::Lazy(pattern)
            | PatternKind::Bang(pattern)
            | PatternKind::View(_, pattern)
            | PatternKind::Annotated { pattern, .. } => visit(pattern),
        }
    }
}
