//! Pattern synonyms. Each becomes a *matcher*, a function to `Maybe` of its provided dictionaries
//! and its fields, and perhaps a *builder*. A use in a pattern is a view through the matcher.

use lazuli_core::{GlobalName, Inline, Span, symbol};
use rustc_hash::FxHashSet;

use super::expression::{call, pack};
use super::generalise::{abstract_over, inferred};
use super::matching::Arm;
use super::pattern::{Contents, Given};
use super::plural;
use crate::ast::{self, Direction, Ident, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::environment::{Field, PatternSynonym};
use crate::known;
use crate::typecheck::blame::Found;
use crate::typecheck::checker::{Checker, Range};
use crate::typecheck::solve::Cause;
use crate::typed::{Construct, ConstructorPattern, Expr, ExprKind, Pattern, PatternKind};
use crate::types::{Substitution, Type, tuple_name};

fn derived_name(prefix: &str, synonym: GlobalName) -> GlobalName {
    GlobalName::new(synonym.module, format!("{prefix}{}", synonym.name).as_str())
}

/// The synonym whose matcher this is.
pub(in crate::typecheck) fn matched_by(matcher: GlobalName) -> Option<GlobalName> {
    Some(GlobalName::new(matcher.module, matcher.name.as_str().strip_prefix("$match")?))
}

/// The type in which a matcher returns a field. `Maybe` holds nothing unlifted, but a function may
/// return it.
fn carried(field: Type) -> Type {
    if field.is_unlifted() { Type::function(Type::tuple(vec![]), field) } else { field }
}

pub(super) fn builder(synonym: &PatternSynonym, span: Span) -> Expr {
    let ty = Type::forall(
        [&synonym.universals[..], &synonym.existentials].concat(),
        [&synonym.required[..], &synonym.provided].concat(),
        Type::functions(synonym.fields.iter().cloned(), synonym.result.clone()),
    );
    Expr::new(ExprKind::Global(derived_name("$build", synonym.name)), ty, span)
}

fn maybe(ty: Type) -> Type {
    Type::constructor(known::maybe_type(), [ty])
}

/// How many predicates the first context of a signature has, if a second follows it.
fn required_count(mut ty: &ast::Type) -> Option<usize> {
    let mut first = None;
    loop {
        match (&ty.kind, first) {
            (TypeKind::Forall { body, .. }, _) => ty = body,
            (TypeKind::Qualified(context, body), None) => (first, ty) = (Some(context.len()), body),
            (TypeKind::Qualified(..), Some(_)) => return first,
            _ => return None,
        }
    }
}

impl Checker {
    /// Enters a synonym that has a signature.
    pub(super) fn declare_synonym(&mut self, source: &ast::PatternSynonym) {
        let Some(signature) = &source.signature else { return };
        let (mut variables, mut required, mut result) =
            (vec![], vec![], self.signature_type(signature));
        while let Type::Forall(scheme) = result {
            variables.extend_from_slice(&scheme.variables);
            required.extend_from_slice(&scheme.context);
            result = scheme.body.clone();
        }
        let provided =
            required.split_off(required_count(signature).unwrap_or(usize::MAX).min(required.len()));
        let mut fields = vec![];
        for _ in &source.parameters {
            let Some((field, rest)) = result.as_function().map(|(a, b)| (a.clone(), b.clone()))
            else {
                let (name, has) = (source.name, plural(source.parameters.len(), "parameter"));
                let message = format!("`{name}` has {has}, but its signature has {}", fields.len());
                return self.error(Diagnostic::error(signature.span, message));
            };
            fields.push(field);
            result = rest;
        }
        let (universals, existentials) = variables.into_iter().partition(|v| {
            result.mentions(v.variable) || required.iter().any(|p| p.mentions(v.variable))
        });
        let (name, labels, bidirectional) = (source.name.global(), vec![], false);
        let synonym = PatternSynonym {
            name,
            universals,
            required,
            existentials,
            provided,
            fields,
            labels,
            result,
            bidirectional,
        };
        self.enter_synonym(source, synonym);
    }

    /// Completes a synonym's entry, and enters it and its selectors.
    fn enter_synonym(&mut self, source: &ast::PatternSynonym, mut synonym: PatternSynonym) {
        synonym.labels = source.fields.iter().map(|label| label.global()).collect();
        synonym.bidirectional = !matches!(source.direction, Direction::MatchOnly);

        for (position, (label, ty)) in source.fields.iter().zip(&synonym.fields).enumerate() {
            let is_existential = synonym.existentials.iter().any(|v| ty.mentions(v.variable));
            let (name, parent, constructors) =
                (label.global(), synonym.name, vec![(synonym.name, position)]);
            let field = Field { name, span: label.span, parent, constructors, is_existential };
            self.environment.own.fields.insert(name.name, field.into());
            if !is_existential {
                let selector = Type::function(synonym.result.clone(), ty.clone());
                let selector =
                    Type::forall(synonym.universals.clone(), synonym.required.clone(), selector);
                self.environment.insert_value(name, selector);
            }
        }
        self.environment.insert_pattern_synonym(synonym);
    }

    pub(super) fn check_matcher(&mut self, source: &ast::PatternSynonym) {
        let (name, span) = (source.name.global(), source.span);
        let (mut parameters, (pattern, contents)) = match self.environment.pattern_synonym(name) {
            Some(synonym) => self.with_givens(
                &synonym.universals,
                &synonym.required,
                true,
                span,
                |this, found| this.match_signature(source, &synonym, found.clone()),
            ),
            None if source.signature.is_some() => return,
            None => self.infer_matcher(source),
        };
        let contents = contents.into_iter().map(|part| self.carry(part)).collect();
        let (argument, payload) = (pattern.ty.clone(), pack(contents, span));
        let result = maybe(payload.ty.clone());
        let success =
            call(ExprKind::Constructor(known::just_con()), vec![payload], result.clone(), span);
        let failure = Expr::new(ExprKind::Constructor(known::nothing_con()), result.clone(), span);
        let otherwise = Pattern::new(PatternKind::Wildcard, argument.clone(), span);
        let var = self.new_variable(symbol!("x"), argument.clone(), span);
        let alternatives = vec![(pattern, success), (otherwise, failure)];
        let body = Expr::case(self.local(var, span), alternatives, result.clone(), span);
        parameters.push(var);
        let matcher = Expr::lambda(parameters, body, Type::function(argument, result));
        self.define_value(derived_name("$match", name), span, Inline::Default, matcher);
    }

    fn carry(&mut self, field: Expr) -> Expr {
        let ty = self.resolve(&field.ty);
        if !ty.is_unlifted() {
            return field;
        }
        let unit = self.new_variable(symbol!("unit"), Type::tuple(vec![]), field.span);
        Expr::lambda(vec![unit], field, carried(ty))
    }

    /// The pattern for what [`Checker::carry`] makes of a field that is declared with this type.
    fn uncarry(&mut self, field: Pattern, declared: Option<&Type>) -> Pattern {
        let Some(declared) = declared.filter(|ty| ty.is_unlifted()) else { return field };
        let (ty, span) = (carried(field.ty.clone()), field.span);
        let carrier = self.new_variable(symbol!("carrier"), ty.clone(), span);
        let value =
            self.local(carrier, span).apply(vec![pack(vec![], span)], field.ty.clone(), span);
        let open = Expr::lambda(vec![carrier], value, Type::function(ty.clone(), declared.clone()));
        Pattern::new(PatternKind::View(Box::new(open), Box::new(field)), ty, span)
    }

    /// The pattern of a synonym with a signature, and what a match of it hands out.
    fn match_signature(
        &mut self,
        source: &ast::PatternSynonym,
        synonym: &PatternSynonym,
        mut substitution: Substitution,
    ) -> (Pattern, Vec<Expr>) {
        let pattern =
            self.check_pattern(&source.pattern, &synonym.result.substitute(&substitution));
        self.fresh_metas(&synonym.existentials, &mut substitution);
        let cause = "what this pattern synonym provides".into();
        let mut contents = self.want_context(&synonym.provided, &substitution, &cause, source.span);
        for (parameter, field) in source.parameters.iter().zip(&synonym.fields) {
            let value = self.infer_variable(parameter.name, parameter.span);
            contents.push(self.subsume(value, &field.substitute(&substitution)));
        }
        (pattern, contents)
    }

    /// A synonym with no signature requires what its pattern wants, and provides what that gives.
    fn infer_matcher(
        &mut self,
        source: &ast::PatternSynonym,
    ) -> (Vec<crate::typed::Var>, (Pattern, Vec<Expr>)) {
        let (outer, first, span) = (self.solver.scope, self.solver.wanted.len(), source.span);
        let (own, result) = (self.enter_scope(span), self.meta_in(Range::Monotype));
        let pattern = self.check_pattern(&source.pattern, &result);
        let (mut hidden, mut assumptions) = (FxHashSet::default(), vec![]);
        while self.solver.scope != own {
            hidden.extend(self.scope().skolems.iter().copied());
            assumptions.splice(0..0, self.scope().assumptions.iter().cloned());
            self.solver.scope = self.scope().parent.unwrap_or(own);
        }
        let values: Vec<Expr> =
            source.parameters.iter().map(|p| self.infer_variable(p.name, p.span)).collect();
        let provided: Vec<Type> =
            assumptions.iter().map(|(predicate, _)| predicate.clone()).collect();
        let fields: Vec<Type> = values.iter().map(|value| value.ty.clone()).collect();
        let group =
            self.generalise(first, &[&[result.clone()][..], &fields, &provided].concat(), false);
        self.solver.scope = outer;
        let (mut universals, mut existentials) = Default::default();
        let mut close = |types: &[Type]| -> Vec<Type> {
            let close = |ty| {
                let ty = abstract_over(&self.zonk(ty), &group.skolems, &mut universals);
                abstract_over(&ty, &hidden, &mut existentials)
            };
            types.iter().map(close).collect()
        };
        let (result, fields) = (close(&[result]).remove(0), close(&fields));
        let (required, provided) = (close(&group.context), close(&provided));
        let (universals, existentials) = (inferred(universals), inferred(existentials));
        let (name, labels, bidirectional) = (source.name.global(), vec![], false);
        let synonym = PatternSynonym {
            name,
            universals,
            required,
            existentials,
            provided,
            fields,
            labels,
            result,
            bidirectional,
        };
        self.enter_synonym(source, synonym);
        let dictionaries =
            assumptions.iter().filter_map(|(_, var)| Some(self.local((*var)?, span)));
        (group.dictionaries, (pattern, dictionaries.chain(values).collect()))
    }

    pub(super) fn check_builder_and_selectors(&mut self, source: &ast::PatternSynonym) {
        let Some(synonym) = self.environment.pattern_synonym(source.name.global()) else { return };
        let span = source.span;
        if let Direction::Explicit(clauses) = &source.direction {
            let (what, arity) = (Construct::Function(source.name.name), clauses[0].patterns.len());
            let (ty, scoped) = (builder(&synonym, span).ty, source.signature.is_some());
            let value = self.check_function(what, &Arm::all(clauses), arity, &ty, scoped, span);
            self.define_value(derived_name("$build", synonym.name), span, Inline::Default, value);
        }
        for label in &source.fields {
            let Some(ty) = self.environment.value(label.global()) else { continue };
            let x = self.invent_local(symbol!("x"));
            let fields = ast::Fields {
                fields: vec![(*label, ast::Pattern::variable(span, x))],
                wildcard: None,
            };
            let pattern = ast::Pattern::new(span, ast::PatternKind::Record(source.name, fields));
            let clause = ast::Clause::plain(vec![pattern], ast::Expr::variable(span, x));
            let selector = ast::Binding::function(*label, vec![clause]);
            let value = self.generated(|this| this.check_binding(&selector, &ty, false));
            self.define_value(label.global(), label.span, Inline::Default, value);
        }
    }

    pub(super) fn check_synonym_match(
        &mut self,
        name: Ident,
        given: Given,
        ty: &Type,
        span: Span,
    ) -> PatternKind {
        let mut substitution = Substitution::default();
        let Some(synonym) = self.environment.pattern_synonym(name.global()) else {
            // Its variables still have to be bound.
            self.report_untyped(name.name, span);
            let (reported, nothing) = (
                self.diagnostics.len(),
                Contents { existentials: &[], provided: &[], fields: &[], labels: &[] },
            );
            self.open(name, &nothing, given, &mut substitution, span);
            self.diagnostics.truncate(reported);
            return PatternKind::Wildcard;
        };
        self.fresh_metas(&synonym.universals, &mut substitution);
        self.unify_found(Found::Pattern, &synonym.result.substitute(&substitution), ty, span);
        let required =
            self.want_context(&synonym.required, &substitution, &Cause::Use(name.symbol()), span);
        let contents = Contents {
            existentials: &synonym.existentials,
            provided: &synonym.provided,
            fields: &synonym.fields,
            labels: &synonym.labels,
        };
        let opened = self.open(name, &contents, given, &mut substitution, span);
        let dictionary =
            |var: &_| Pattern::new(PatternKind::Variable(*var), self.local(*var, span).ty, span);
        let mut parts: Vec<(usize, Pattern)> =
            opened.dictionaries.iter().map(dictionary).enumerate().collect();
        let mut types: Vec<Type> = parts.iter().map(|(_, part)| part.ty.clone()).collect();
        parts.extend(opened.fields.into_iter().map(|(at, field)| {
            (at.saturating_add(types.len()), self.uncarry(field, synonym.fields.get(at)))
        }));
        types.extend(synonym.fields.iter().map(|field| carried(field.substitute(&substitution))));
        let node = |constructor, fields, refines, ty| {
            let found = ConstructorPattern { constructor, dictionaries: vec![], fields, refines };
            Pattern::new(PatternKind::Constructor(Box::new(found)), ty, span)
        };
        let payload = if types.len() == 1 {
            types.remove(0)
        } else {
            let constructor = tuple_name(types.len());
            let payload = Type::tuple(types);
            parts = vec![(0, node(constructor, parts, false, payload.clone()))];
            payload
        };
        let matcher = ExprKind::Global(derived_name("$match", synonym.name));
        let matcher =
            call(matcher, required, Type::function(ty.clone(), maybe(payload.clone())), span);
        let just = node(known::just_con(), parts, opened.refines, maybe(payload));
        PatternKind::View(Box::new(matcher), Box::new(just))
    }
}
