//! Patterns. One that binds existentials or givens enters a scope, which its caller leaves once
//! everything under the match has been checked.

use lazuli_core::{Span, symbol};

use super::{Bound, plural};
use crate::ast::{self, Ident, PatternKind as Source};
use crate::diagnostic::Diagnostic;
use crate::known;
use crate::typecheck::blame::{Binder, Found};
use crate::typecheck::checker::{Checker, Range};
use crate::typed::{ConstructorPattern, Expr, ExprKind, Pattern, PatternKind, Var};
use crate::types::{Quantifier, Substitution, Type, tuple_name};

/// The patterns given for the fields of a constructor.
#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    InOrder(&'a [ast::Pattern]),
    ByLabel(&'a [(Ident, ast::Pattern)]),
}

/// What a constructor or a pattern synonym offers to a match.
pub(super) struct Contents<'a> {
    pub existentials: &'a [Quantifier],
    pub provided: &'a [Type],
    pub fields: &'a [Type],
    pub labels: &'a [lazuli_core::GlobalName],
}

impl Checker {
    pub(super) fn check_pattern(&mut self, pattern: &ast::Pattern, ty: &Type) -> Pattern {
        let span = pattern.span;
        let kind = match &pattern.kind {
            Source::Wildcard => PatternKind::Wildcard,
            Source::Variable(name) => PatternKind::Variable(self.bind_term(name.at(span), ty)),
            Source::As(name, inner) => {
                PatternKind::As(self.bind_term(*name, ty), Box::new(self.check_pattern(inner, ty)))
            }
            Source::Bang(inner) => PatternKind::Bang(Box::new(self.check_pattern(inner, ty))),
            Source::Lazy(inner) => self.check_lazy(inner, ty, span),
            Source::Annotated { pattern, ty: signature, binds } => {
                return self.check_annotated(pattern, signature, binds, ty);
            }
            Source::View(function, inner) => {
                let function = self.infer_application(function, &[]);
                let (from, to) = self.split_function(&self.resolve(&function.ty), true, span);
                let function = self.adapt(ty, &from, Some((function, &to)), span);
                PatternKind::View(Box::new(function), Box::new(self.check_pattern(inner, &to)))
            }
            _ if matches!(self.resolve(ty), Type::Forall(_)) => {
                let instance = self.meta_in(Range::Anything);
                let function = self.adapt(ty, &instance, None, span);
                PatternKind::View(
                    Box::new(function),
                    Box::new(self.check_pattern(pattern, &instance)),
                )
            }
            Source::Literal(literal) => self.check_literal_pattern(literal, ty, span),
            Source::Constructor(name, fields) => {
                self.check_match(*name, Given::InOrder(fields), ty, span)
            }
            Source::Record(name, fields) => {
                self.check_match(*name, Given::ByLabel(&fields.fields), ty, span)
            }
            Source::Tuple(parts) => {
                let types = self.expect_tuple(Found::Pattern, parts.len(), true, ty, span);
                let parts = self.check_patterns(parts, &types);
                return Pattern::construct(tuple_name(parts.len()), parts, ty.clone(), span);
            }
            Source::UnboxedTuple(parts) => {
                let types = self.expect_tuple(Found::Pattern, parts.len(), false, ty, span);
                PatternKind::UnboxedTuple(self.check_patterns(parts, &types))
            }
            Source::List(elements) => {
                let element = self.expect_list(Found::Pattern, ty, span);
                let elements = self.check_patterns(elements, &vec![element; elements.len()]);
                let nil = Pattern::construct(known::nil_con(), vec![], ty.clone(), span);
                return elements.into_iter().rfold(nil, |tail, head| {
                    Pattern::construct(known::cons_con(), vec![head, tail], ty.clone(), span)
                });
            }
            Source::NPlusK(name, amount) => return self.check_successor(*name, amount, ty, span),
            Source::Operators(..) => unreachable!("the renamer resolves operators"),
        };
        Pattern::new(kind, ty.clone(), span)
    }

    fn check_patterns(&mut self, patterns: &[ast::Pattern], types: &[Type]) -> Vec<Pattern> {
        patterns.iter().zip(types).map(|(pattern, ty)| self.check_pattern(pattern, ty)).collect()
    }

    pub(super) fn bind_term(&mut self, name: Ident, ty: &Type) -> Var {
        if let Some((var, declared)) = self.terms.awaited.remove(&name.name) {
            self.unify(ty, &declared, name.span);
            return var;
        }
        let var = self.new_variable(name.symbol(), ty.clone(), name.span);
        let bound = Bound { reference: ExprKind::Local(var), ty: ty.clone(), closed: false };
        self.terms.bound.insert(name.name, bound);
        var
    }

    /// A function that uses a value of type `from` at type `to`, then applies a function to it.
    fn adapt(&mut self, from: &Type, to: &Type, then: Option<(Expr, &Type)>, span: Span) -> Expr {
        let var = self.new_variable(symbol!("x"), from.clone(), span);
        let mut body = self.subsume(self.local(var, span), to);
        if let Some((function, result)) = then {
            if matches!(body.kind, ExprKind::Local(_)) {
                return function;
            }
            body = function.apply(vec![body], result.clone(), span);
        }
        let ty = Type::function(from.clone(), body.ty.clone());
        Expr::lambda(vec![var], body, ty)
    }

    fn check_lazy(&mut self, inner: &ast::Pattern, ty: &Type, span: Span) -> PatternKind {
        let outer = self.solver.scope;
        let inner = self.check_pattern(inner, ty);
        if self.solver.scope != outer {
            let message = "a lazy pattern cannot match an existential or GADT constructor";
            self.error(Diagnostic::error(span, message).help("use a `case` expression instead"));
        }
        PatternKind::Lazy(Box::new(inner))
    }

    fn check_annotated(
        &mut self,
        inner: &ast::Pattern,
        signature: &ast::Type,
        binds: &[Ident],
        ty: &Type,
    ) -> Pattern {
        for variable in binds {
            if let ast::Name::Local(_, id) = variable.name {
                let entry = (self.fresh_meta(), self.fresh_meta());
                self.type_variables.insert(id, entry);
            }
        }
        let (declared, span) = (self.signature_type(signature), inner.span.to(signature.span));
        match self.resolve(ty) {
            // A parameter whose type is being inferred may be declared polymorphic.
            Type::Meta(meta) if self.meta(meta).range != Range::Lifted => {
                self.metas[meta.0 as usize].range = Range::Anything;
            }
            Type::Forall(_) => {
                let function = Box::new(self.adapt(ty, &declared, None, span));
                let inner = Box::new(self.check_pattern(inner, &declared));
                return Pattern::new(PatternKind::View(function, inner), ty.clone(), span);
            }
            _ => {}
        }
        self.unify(&declared, ty, span);
        self.check_pattern(inner, &declared)
    }

    /// `n + k` is `(\x -> if x >= k then Just (x - k) else Nothing) -> Just n`.
    fn check_successor(
        &mut self,
        name: Ident,
        k: &dashu_int::IBig,
        ty: &Type,
        span: Span,
    ) -> Pattern {
        self.emit(
            Type::constructor(known::integral_class(), [ty.clone()]),
            span,
            "this pattern".into(),
        );
        let x = self.invent_local(symbol!("x"));
        let operate = |operator| {
            let operands = [ast::Expr::variable(span, x), ast::Expr::integer(span, k.clone())];
            ast::Expr::variable(span, operator).apply(operands)
        };
        let choice = ast::ExprKind::If(
            Box::new(operate(known::greater_equal())),
            Box::new(
                ast::Expr::constructor(span, known::just_con()).apply([operate(known::minus())]),
            ),
            Box::new(ast::Expr::constructor(span, known::nothing_con())),
        );
        let parameter = vec![ast::Pattern::variable(span, x)];
        let view = ast::ExprKind::Lambda(parameter, Box::new(ast::Expr::new(span, choice)));
        let variable = vec![ast::Pattern::variable(name.span, name.name)];
        let just = ast::Pattern::constructor(span, known::just_con(), variable);
        let view = Source::View(Box::new(ast::Expr::new(span, view)), Box::new(just));
        self.check_pattern(&ast::Pattern::new(span, view), ty)
    }

    fn check_match(&mut self, name: Ident, given: Given, ty: &Type, span: Span) -> PatternKind {
        let Some(constructor) = self.environment.constructor(name.global()) else {
            return self.check_synonym_match(name, given, ty, span);
        };
        let mut substitution = Substitution::default();
        self.fresh_metas(&constructor.universals, &mut substitution);
        self.unify_found(Found::Pattern, &constructor.result.substitute(&substitution), ty, span);
        let contents = Contents {
            existentials: &constructor.existentials,
            provided: &constructor.context,
            fields: &constructor.fields,
            labels: &constructor.labels,
        };
        PatternKind::Constructor(Box::new(self.open(
            name,
            &contents,
            given,
            &mut substitution,
            span,
        )))
    }

    /// Brings the contents of a constructor into scope, and checks the patterns of its fields.
    pub(super) fn open(
        &mut self,
        name: Ident,
        contents: &Contents,
        given: Given,
        substitution: &mut Substitution,
        span: Span,
    ) -> ConstructorPattern {
        let (mut dictionaries, mut refines) = (vec![], false);
        if !contents.existentials.is_empty() || !contents.provided.is_empty() {
            self.enter_scope(span);
            self.bind_skolems(
                Binder::Pattern(name.name),
                contents.existentials,
                false,
                substitution,
            );
            self.make_opaque();
            dictionaries = self.assume(contents.provided, substitution);
            refines = self.refines() || contents.provided.iter().any(|p| !p.has_evidence());
        }
        let positioned: Vec<(usize, &ast::Pattern)> = match given {
            Given::InOrder(patterns) => {
                if patterns.len() != contents.fields.len() {
                    let (has, given) = (plural(contents.fields.len(), "field"), patterns.len());
                    let message = format!("`{name}` has {has}, but this pattern gives it {given}");
                    let mut error = Diagnostic::error(span, message);
                    let declared = self.blame.signatures.get(&name.name);
                    error.labels.extend(declared.map(|ty| (ty.span, "declared here".to_owned())));
                    if given == 0 {
                        error = error.help(
                            "a constructor with its fields needs parentheses, as in `f (Just x)`",
                        );
                    }
                    self.error(error);
                }
                patterns.iter().enumerate().collect()
            }
            Given::ByLabel(fields) => {
                let position = |label| self.field_position(name, contents.labels, label);
                let positions: Vec<usize> =
                    fields.iter().map(|field| field.0).map(position).collect();
                positions.into_iter().zip(fields.iter().map(|field| &field.1)).collect()
            }
        };
        let check = |(position, pattern): (usize, &ast::Pattern)| {
            let declared = contents.fields.get(position).map(|ty| ty.substitute(substitution));
            let ty = declared.unwrap_or_else(|| self.fresh_meta());
            (position, self.check_pattern(pattern, &ty))
        };
        let fields = positioned.into_iter().map(check).collect();
        ConstructorPattern { constructor: name.global(), dictionaries, fields, refines }
    }

    /// Whether a `do` statement with this pattern needs `fail`.
    pub(super) fn is_refutable(&self, pattern: &ast::Pattern) -> bool {
        let mut refutable = match &pattern.kind {
            Source::Lazy(_) => return false,
            Source::Literal(_) | Source::List(_) | Source::NPlusK(..) => true,
            Source::Constructor(name, _) | Source::Record(name, _) => {
                let constructor = self.environment.constructor(name.global());
                let data = constructor.and_then(|found| self.environment.data_type(found.parent));
                data.is_none_or(|data| data.constructors.len() != 1)
            }
            _ => false,
        };
        pattern.for_each_child(|child| refutable = refutable || self.is_refutable(child));
        refutable
    }
}
