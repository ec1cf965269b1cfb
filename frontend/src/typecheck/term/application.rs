//! Variables, constructors, and their application to types and values.

use std::collections::VecDeque;

use lazuli_core::{GlobalName, Span};

use super::{binds_variables, plural};
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::known;
use crate::typecheck::blame::{Found, Role};
use crate::typecheck::checker::{Checker, Range};
use crate::typecheck::solve::Cause;
use crate::typed::{Expr, ExprKind};
use crate::types::{Quantifier, Substitution, Type, promoted};

#[derive(Clone, Copy)]
pub(super) enum Argument<'a> {
    Value(&'a ast::Expr),
    Type(&'a ast::Type),
}

/// The head of an application. Its arguments go in front of `arguments`. `f $ x` counts as `f x`,
/// which lets `x` be polymorphic or unlifted.
fn spine<'a>(mut expr: &'a ast::Expr, arguments: &mut VecDeque<Argument<'a>>) -> &'a ast::Expr {
    loop {
        match (&expr.kind, arguments.front(), arguments.get(1)) {
            (ast::ExprKind::Apply(function, values), ..) => {
                values.iter().rev().for_each(|value| arguments.push_front(Argument::Value(value)));
                expr = function;
            }
            (ast::ExprKind::TypeApply(function, ty), ..) => {
                arguments.push_front(Argument::Type(ty));
                expr = function;
            }
            (
                ast::ExprKind::Variable(Name::Global(name)),
                Some(&Argument::Value(function)),
                Some(Argument::Value(_)),
            ) if *name == known::dollar() => {
                arguments.pop_front();
                expr = function;
            }
            _ => return expr,
        }
    }
}

fn range_of(quantifier: &Quantifier) -> Range {
    match quantifier.kind.as_constructor() {
        Some((kind, [rep])) if kind == known::represented_kind() => {
            let lifted = *rep == Type::constant(promoted(known::lifted_rep_con()));
            if lifted { Range::Lifted } else { Range::Monotype }
        }
        _ => Range::Lifted,
    }
}

impl Checker {
    /// An application, with its result instantiated. `expr` may have no arguments of its own.
    pub(super) fn infer_application(&mut self, expr: &ast::Expr, more: &[&ast::Expr]) -> Expr {
        self.infer_call(expr, more).0
    }

    /// The same, with what to blame for its type.
    pub(super) fn infer_call(&mut self, expr: &ast::Expr, more: &[&ast::Expr]) -> (Expr, Found) {
        let mut arguments = more.iter().map(|value| Argument::Value(value)).collect();
        let head = spine(expr, &mut arguments);
        let name = match head.kind {
            ast::ExprKind::Variable(name) | ast::ExprKind::Constructor(name) => Some(name),
            _ => None,
        };
        let cause = name.map_or_else(|| "this expression".into(), |name| Cause::Use(name.symbol()));
        let values =
            arguments.iter().filter(|argument| matches!(argument, Argument::Value(_))).count();
        let function = self.infer_head(head);
        let span = more.iter().fold(expr.span, |span, value| span.to(value.span));
        let call = self.apply_to(function, name, arguments, &cause, span);
        (call, name.map_or(Found::Other, |name| Found::Call(name, values)))
    }

    /// Calls a function of the library on expressions of the source.
    pub(super) fn call_known(
        &mut self,
        name: GlobalName,
        arguments: &[&ast::Expr],
        why: &str,
        span: Span,
    ) -> Expr {
        let function = self.infer_variable(Name::Global(name), span);
        let arguments = arguments.iter().map(|value| Argument::Value(value)).collect();
        self.apply_to(function, None, arguments, &why.into(), span)
    }

    fn apply_to(
        &mut self,
        function: Expr,
        name: Option<Name>,
        mut arguments: VecDeque<Argument>,
        cause: &Cause,
        span: Span,
    ) -> Expr {
        let (head, mut values) = (function.span, vec![]);
        let (mut ty, mut given) = (function.ty.clone(), 0);
        loop {
            ty = self.instantiate_type(&ty, &mut arguments, cause, head, &mut values);
            match arguments.pop_front() {
                None => return function.apply(values, ty, span),
                Some(Argument::Type(argument)) => {
                    let shown = self.show_type(&ty);
                    let message = format!("a value of type {shown} takes no type argument");
                    let note = "only the variables of a written signature can be given with `@`";
                    self.error(Diagnostic::error(argument.span, message).note(note));
                }
                Some(Argument::Value(argument)) => {
                    if ty.as_constructor().is_some() && ty.as_function().is_none() {
                        self.report_surplus(&function, cause, given, arguments.len() + 1, span);
                        ty = self.fresh_meta();
                    }
                    let (parameter, result) = self.split_function(&ty, true, span);
                    let role = name.map(|name| Role::Argument(name, given));
                    values.push(
                        self.expecting(role, &parameter, |this| {
                            this.check_expr(argument, &parameter)
                        }),
                    );
                    (ty, given) = (result, given + 1);
                }
            }
        }
    }

    fn report_surplus(&mut self, f: &Expr, cause: &Cause, takes: usize, extra: usize, span: Span) {
        let subject = match cause {
            Cause::Use(name) => format!("`{name}`"),
            _ => "this expression".to_owned(),
        };
        let (given, ty) = (plural(takes + extra, "argument"), self.show_type(&f.ty));
        let message = format!("{subject} is applied to {given}, but its type {ty} takes {takes}");
        let help = "an argument that is itself an application needs parentheses, as in `f (g x)`";
        self.error(Diagnostic::error(span, message).help(help));
    }

    /// The parameter and result of a resolved type that has to be a function's. It is the type that
    /// something has if `actual`, and otherwise the one expected of it.
    pub(super) fn split_function(&mut self, ty: &Type, actual: bool, span: Span) -> (Type, Type) {
        if let Some((parameter, result)) = ty.as_function() {
            return (parameter.clone(), result.clone());
        }
        let inferring = matches!(ty, Type::Meta(meta) if self.meta(*meta).range == Range::Anything);
        let parameter = self.fresh_meta();
        let result = self.meta_in(if inferring { Range::Anything } else { Range::Monotype });
        let function = Type::function(parameter.clone(), result.clone());
        let (actual, expected) = if actual { (ty, &function) } else { (&function, ty) };
        self.unify(actual, expected, span);
        (parameter, result)
    }

    /// The head of an application, not yet instantiated.
    fn infer_head(&mut self, head: &ast::Expr) -> Expr {
        match &head.kind {
            ast::ExprKind::Variable(name) => self.infer_variable(*name, head.span),
            ast::ExprKind::Constructor(name) => self.infer_constructor(name.at(head.span)),
            ast::ExprKind::Annotated(inner, signature) => {
                let ty = self.signature_type(signature);
                let role = Some(Role::Annotated(signature.span));
                let check = |this: &mut Self, inside: &Type| {
                    this.expecting(role, inside, |this| this.check_rho(inner, inside))
                };
                let inner =
                    self.under_forall(&ty, binds_variables(signature), signature.span, check);
                Expr { ty, ..inner }
            }
            _ => self.infer_expr(head),
        }
    }

    pub(super) fn infer_variable(&mut self, name: Name, span: Span) -> Expr {
        if let Some(bound) = self.terms.bound.get(&name) {
            return Expr::new(bound.reference.clone(), bound.ty.clone(), span);
        }
        let global = name.as_global();
        if let Some((global, ty)) = global.and_then(|g| Some((g, self.environment.value(g)?))) {
            return Expr::new(ExprKind::Global(global), ty, span);
        }
        match global {
            Some(field) if self.environment.field(field).is_some_and(|f| f.is_existential) => {
                let message =
                    format!("the field `{name}` has no selector, as its type is existential");
                self.error(
                    Diagnostic::error(span, message).help("match on the constructor instead"),
                );
            }
            _ => self.report_untyped(name, span),
        }
        self.erroneous(span)
    }

    /// A name that has no type is one whose declaration has an error, or else one that the syntax
    /// needs from a module that is not imported.
    pub(super) fn report_untyped(&mut self, name: Name, span: Span) {
        if !self.diagnostics.iter().any(Diagnostic::is_error) {
            let name = name.as_global().map_or_else(|| name.to_string(), |name| name.to_string());
            self.error(Diagnostic::error(
                span,
                format!("this needs `{name}`, which is not available"),
            ));
        }
    }

    pub(super) fn infer_constructor(&mut self, name: ast::Ident) -> Expr {
        if let Some(constructor) = self.environment.constructor(name.global()) {
            return Expr::new(
                ExprKind::Constructor(name.global()),
                constructor.ty.clone(),
                name.span,
            );
        }
        match self.environment.pattern_synonym(name.global()) {
            Some(synonym) if synonym.bidirectional => {
                return super::synonym::builder(&synonym, name.span);
            }
            Some(_) => {
                let message =
                    format!("the pattern synonym `{name}` can only be matched, not built");
                self.error(Diagnostic::error(name.span, message));
            }
            None => self.report_untyped(name.name, name.span),
        }
        self.erroneous(name.span)
    }

    /// Adds a meta for each variable to the substitution.
    pub(super) fn fresh_metas(
        &mut self,
        variables: &[Quantifier],
        substitution: &mut Substitution,
    ) {
        for quantifier in variables {
            substitution.insert(quantifier.variable, self.meta_for(quantifier, substitution));
        }
    }

    /// `substitution` has the variables that come before this one.
    fn meta_for(&mut self, quantifier: &Quantifier, substitution: &Substitution) -> Type {
        let meta = self.meta_in(range_of(quantifier));
        self.respect_kind(quantifier, &meta, substitution);
        meta
    }

    /// The type that `@argument` gives a variable.
    fn supply(
        &mut self,
        quantifier: &Quantifier,
        argument: &ast::Type,
        substitution: &Substitution,
    ) -> Type {
        let kind = quantifier.kind.substitute(substitution);
        let value = self.type_argument(argument, Some(&kind));
        self.respect_kind(quantifier, &value, substitution);
        if range_of(quantifier) == Range::Lifted && value.is_unlifted() {
            let message = format!("a type variable cannot stand for the unlifted type `{value}`");
            self.error(Diagnostic::error(argument.span, message));
        }
        value
    }

    /// Wants a context, and returns its dictionaries.
    pub(super) fn want_context(
        &mut self,
        context: &[Type],
        substitution: &Substitution,
        cause: &Cause,
        span: Span,
    ) -> Vec<Expr> {
        let mut dictionaries = vec![];
        for written in context {
            let predicate = written.substitute(substitution);
            if written.has_evidence() {
                dictionaries.push(self.want_because(predicate, span, cause.clone()));
            } else {
                self.emit(predicate, span, cause.clone());
            }
        }
        dictionaries
    }

    /// Takes off the outermost `forall`s, using up the type arguments that come next.
    fn instantiate_type(
        &mut self,
        ty: &Type,
        arguments: &mut VecDeque<Argument>,
        cause: &Cause,
        span: Span,
        dictionaries: &mut Vec<Expr>,
    ) -> Type {
        let mut ty = self.resolve(ty);
        while let Type::Forall(scheme) = ty {
            let mut substitution = Substitution::default();
            for quantifier in &scheme.variables {
                let value = match arguments.front() {
                    Some(&Argument::Type(argument)) if quantifier.specified => {
                        arguments.pop_front();
                        self.supply(quantifier, argument, &substitution)
                    }
                    _ => self.meta_for(quantifier, &substitution),
                };
                substitution.insert(quantifier.variable, value);
            }
            dictionaries.extend(self.want_context(&scheme.context, &substitution, cause, span));
            ty = self.resolve(&scheme.body.substitute(&substitution));
        }
        ty
    }

    pub(super) fn instantiate(&mut self, expr: Expr, cause: &Cause) -> Expr {
        let span = expr.span;
        self.apply_to(expr, None, VecDeque::new(), cause, span)
    }

    /// Uses an expression at a type that is no more general than its own.
    pub fn subsume(&mut self, expr: Expr, expected: &Type) -> Expr {
        self.under_forall(expected, false, expr.span, |this, inside| {
            let expr = this.instantiate(expr, &"this definition".into());
            this.unify(&expr.ty, inside, expr.span);
            expr
        })
    }
}
