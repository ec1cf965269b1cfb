//! Shorthands for writing syntax, all of which is placed at the `deriving`.

use indexmap::IndexSet;
use lazuli_core::{GlobalName, Span};
use rustc_hash::FxBuildHasher;

use super::{Subject, Variant};
use crate::ast::{
    Binding, Clause, Expr, ExprKind, Literal, Name, NameSupply, Pattern, PatternKind,
};
use crate::known;
use crate::types::Type;

pub(super) struct Writer<'a> {
    pub subject: &'a Subject,
    pub span: Span,
    pub methods: Vec<Binding>,
    /// The constraints that the methods need.
    pub needs: IndexSet<Type, FxBuildHasher>,
    names: &'a mut NameSupply,
}

/// The constructor that boxes a value of an unlifted type, and the suffix of its literals.
pub(super) fn boxing(ty: &Type) -> Option<(GlobalName, &'static str)> {
    let (name, _) = ty.as_constructor()?;
    let boxes = [
        (known::int_prim_type(), known::int_con(), "#"),
        (known::word_prim_type(), known::word_con(), "##"),
        (known::char_prim_type(), known::char_con(), "#"),
        (known::float_prim_type(), known::float_con(), "#"),
        (known::double_prim_type(), known::double_con(), "##"),
    ];
    boxes
        .into_iter()
        .find(|row| row.0 == name)
        .map(|(_, constructor, suffix)| (constructor, suffix))
}

impl<'a> Writer<'a> {
    pub fn new(subject: &'a Subject, names: &'a mut NameSupply) -> Writer<'a> {
        Writer { subject, span: subject.span, methods: vec![], needs: IndexSet::default(), names }
    }

    pub fn method(&mut self, name: GlobalName, clauses: Vec<Clause>) {
        self.methods.push(Binding::function(Name::Global(name).at(self.span), clauses));
    }

    /// A method of one clause, whose body is made from its parameters.
    pub fn simple_method<const N: usize>(
        &mut self,
        name: GlobalName,
        body: impl FnOnce(&mut Self, [Expr; N]) -> Expr,
    ) {
        let clause = self.clause(body);
        self.method(name, vec![clause]);
    }

    pub fn clause<const N: usize>(
        &mut self,
        body: impl FnOnce(&mut Self, [Expr; N]) -> Expr,
    ) -> Clause {
        let variables: [(Pattern, Expr); N] = std::array::from_fn(|_| self.fresh());
        let patterns = variables.iter().map(|(pattern, _)| pattern.clone()).collect();
        Clause::plain(patterns, body(self, variables.map(|(_, value)| value)))
    }

    pub fn lambda<const N: usize>(
        &mut self,
        body: impl FnOnce(&mut Self, [Expr; N]) -> Expr,
    ) -> Expr {
        let (patterns, values): (Vec<_>, Vec<_>) = self.fresh_many(N);
        let body = body(self, values.try_into().expect("there are as many as were asked for"));
        self.expr(ExprKind::Lambda(patterns, Box::new(body)))
    }

    /// A new variable, where it is bound and where it is used.
    pub fn fresh(&mut self) -> (Pattern, Expr) {
        let name = self.names.fresh(lazuli_core::symbol!("x"));
        (Pattern::variable(self.span, name), Expr::variable(self.span, name))
    }

    pub fn fresh_many(&mut self, count: usize) -> (Vec<Pattern>, Vec<Expr>) {
        (0..count).map(|_| self.fresh()).unzip()
    }

    /// A pattern that names every field of a constructor, and those fields.
    pub fn open(&mut self, variant: &Variant) -> (Pattern, Vec<Expr>) {
        let (patterns, fields) = self.fresh_many(variant.fields.len());
        (Pattern::constructor(self.span, variant.constructor.name, patterns), fields)
    }

    /// The same, with each unlifted field put in a box.
    pub fn open_boxed(&mut self, variant: &Variant) -> (Pattern, Vec<Expr>) {
        let (pattern, fields) = self.open(variant);
        let boxed = |(field, ty)| match boxing(ty) {
            Some((constructor, _)) => self.construct(constructor, [field]),
            None => field,
        };
        (pattern, fields.into_iter().zip(&variant.fields).map(boxed).collect())
    }

    pub fn expr(&self, kind: ExprKind) -> Expr {
        Expr::new(self.span, kind)
    }

    pub fn wildcard(&self) -> Pattern {
        Pattern::wildcard(self.span)
    }

    pub fn pair(&self, first: Pattern, second: Pattern) -> Pattern {
        Pattern::new(self.span, PatternKind::Tuple(vec![first, second]))
    }

    pub fn call(&self, function: GlobalName, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::variable(self.span, function).apply(arguments)
    }

    pub fn construct(
        &self,
        constructor: GlobalName,
        fields: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        Expr::constructor(self.span, constructor).apply(fields)
    }

    pub fn string(&self, text: &str) -> Expr {
        Expr::string(self.span, text)
    }

    pub fn list(&self, elements: Vec<Expr>) -> Expr {
        if elements.is_empty() {
            return self.construct(known::nil_con(), []);
        }
        self.expr(ExprKind::List(elements))
    }

    pub fn unboxed(&self, number: usize) -> Expr {
        self.expr(ExprKind::Literal(Literal::UnboxedInt(number as i64)))
    }

    pub fn int(&self, number: usize) -> Expr {
        self.construct(known::int_con(), [self.unboxed(number)])
    }

    pub fn tag(&self, value: &Expr) -> Expr {
        self.call(known::data_to_tag(), [value.clone()])
    }

    /// A `Bool` from a primitive comparison.
    pub fn test(&self, comparison: GlobalName, left: Expr, right: Expr) -> Expr {
        self.call(known::is_true(), [self.call(comparison, [left, right])])
    }

    /// The conjunction of some tests.
    pub fn all(&self, tests: Vec<Expr>) -> Expr {
        let joined =
            tests.into_iter().rev().reduce(|rest, test| self.call(known::and(), [test, rest]));
        joined.unwrap_or_else(|| self.construct(known::true_con(), []))
    }

    pub fn when(&self, condition: Expr, yes: Expr, no: Expr) -> Expr {
        self.expr(ExprKind::If(Box::new(condition), Box::new(yes), Box::new(no)))
    }

    pub fn case(&self, scrutinee: Expr, alternatives: Vec<(Pattern, Expr)>) -> Expr {
        let clauses =
            alternatives.into_iter().map(|(pattern, body)| Clause::plain(vec![pattern], body));
        self.expr(ExprKind::Case(Box::new(scrutinee), clauses.collect()))
    }
}
