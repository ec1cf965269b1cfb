//! Completes the output once the solver is done: fills in metas, dictionaries and literals.

use lazuli_core::symbol;

use super::Pending;
use super::expression::call;
use crate::diagnostic::Diagnostic;
use crate::typecheck::checker::Checker;
use crate::typed::{Expr, ExprKind, Group, Pattern, PatternKind, Statement};
use crate::types::{Type, TypeVariable};

struct Zonker<'c> {
    checker: &'c mut Checker,
    /// The final type of each meta that has been met, so that types stay shared.
    done: Vec<Option<Type>>,
}

impl Checker {
    pub(in crate::typecheck) fn zonk_module(&mut self) {
        let mut definitions = std::mem::take(&mut self.output.definitions);
        let mut rules = std::mem::take(&mut self.output.rules);
        let mut zonker = Zonker { done: vec![None; self.metas.len()], checker: self };
        for index in 0..zonker.checker.output.variables.len() {
            let ty = zonker.checker.output.variables[index].ty.clone();
            zonker.checker.output.variables[index].ty = zonker.zonked(&ty);
            zonker.require_representation(index);
        }
        for definition in &mut definitions {
            zonker.expr(&mut definition.value);
            if definition.value.ty.is_unlifted() {
                let (name, ty) = (definition.name.name, &definition.value.ty);
                let message =
                    format!("the top-level value `{name}` cannot have the unlifted type `{ty}`");
                zonker.checker.error(Diagnostic::error(definition.span, message));
            }
        }
        for rule in &mut rules {
            zonker.expr(&mut rule.left);
            zonker.expr(&mut rule.right);
        }
        let mut values = std::mem::take(&mut zonker.checker.environment.own.values);
        values.values_mut().for_each(|ty| *ty = zonker.zonked(ty));
        let mut synonyms = std::mem::take(&mut zonker.checker.environment.own.pattern_synonyms);
        for synonym in synonyms.values_mut().map(std::sync::Arc::make_mut) {
            let contexts = synonym.required.iter_mut().chain(&mut synonym.provided);
            let types = contexts.chain(&mut synonym.fields).chain([&mut synonym.result]);
            types.for_each(|ty| *ty = zonker.zonked(ty));
        }
        (self.environment.own.values, self.environment.own.pattern_synonyms) = (values, synonyms);
        (self.output.definitions, self.output.rules) = (definitions, rules);
    }
}

impl Zonker<'_> {
    /// Code cannot hold a value without knowing how it is held.
    fn require_representation(&mut self, index: usize) {
        let variable = &self.checker.output.variables[index];
        if self.checker.may_be_unlifted(&variable.ty) {
            let message = format!(
                "a parameter or variable cannot have the type `{}`, which may be unlifted",
                variable.ty
            );
            self.checker.error(Diagnostic::error(variable.span, message));
        }
    }

    fn zonked(&mut self, ty: &Type) -> Type {
        ty.replace(&mut |part| {
            let Type::Meta(meta) = *part else { return None };
            if self.done[meta.0 as usize].is_none() {
                self.done[meta.0 as usize] = Some(match self.checker.meta(meta).value.clone() {
                    Some(value) => self.zonked(&value),
                    None => Type::Variable(TypeVariable { name: symbol!("any"), id: 0 }),
                });
            }
            self.done[meta.0 as usize].clone()
        })
    }

    fn expr(&mut self, expr: &mut Expr) {
        expr.ty = self.zonked(&expr.ty);
        match &mut expr.kind {
            ExprKind::Local(_)
            | ExprKind::Global(_)
            | ExprKind::Constructor(_)
            | ExprKind::Literal(_)
            | ExprKind::Failure(..) => {}
            ExprKind::Apply(function, arguments) => {
                self.expr(function);
                self.exprs(arguments);
            }
            ExprKind::Lambda(_, inner) | ExprKind::Select(.., inner) | ExprKind::Refined(inner) => {
                self.expr(inner);
            }
            ExprKind::Match(scrutinees, matches) => {
                self.exprs(scrutinees);
                for clause in &mut matches.clauses {
                    clause.patterns.iter_mut().for_each(|pattern| self.pattern(pattern));
                    self.groups(&mut clause.groups);
                    for (guards, body) in &mut clause.bodies {
                        self.statements(guards);
                        self.expr(body);
                    }
                }
            }
            ExprKind::If(parts) => self.exprs(&mut parts[..]),
            ExprKind::Let(groups, body) => {
                self.groups(groups);
                self.expr(body);
            }
            ExprKind::List(parts) | ExprKind::UnboxedTuple(parts) => self.exprs(parts),
            ExprKind::Comprehension(element, qualifiers) => {
                self.statements(qualifiers);
                self.expr(element);
            }
            ExprKind::Update(update) => {
                self.expr(&mut update.record);
                self.exprs(&mut update.values);
            }
            ExprKind::Pending(index) => {
                let (checker, ty, span) = (&mut *self.checker, expr.ty.clone(), expr.span);
                *expr = match checker.terms.pending[*index as usize].clone() {
                    Pending::Dictionary(evidence) => checker.dictionary(evidence, ty, span),
                    Pending::Literal(literal) => checker.finish_literal(&literal, &ty, span),
                    Pending::Recursion(function, dictionaries) => {
                        let arguments = dictionaries.iter().map(|var| checker.local(*var, span));
                        call(function, arguments.collect(), ty, span)
                    }
                };
            }
        }
    }

    fn exprs(&mut self, exprs: &mut [Expr]) {
        exprs.iter_mut().for_each(|expr| self.expr(expr));
    }

    fn statements(&mut self, statements: &mut [Statement]) {
        for statement in statements {
            match statement {
                Statement::Condition(condition) => self.expr(condition),
                Statement::Bind(pattern, value) => {
                    self.pattern(pattern);
                    self.expr(value);
                }
                Statement::Let(groups) => self.groups(groups),
            }
        }
    }

    fn groups(&mut self, groups: &mut [Group]) {
        for group in groups {
            for binding in &mut group.bindings {
                self.pattern(&mut binding.pattern);
                self.expr(&mut binding.value);
                if binding.pattern.ty.is_unlifted() || binds_unlifted(&binding.pattern) {
                    binding.strict = true;
                    if group.recursive {
                        let message = "a binding of something unlifted cannot be recursive";
                        self.checker.error(Diagnostic::error(binding.pattern.span, message));
                    }
                }
            }
        }
    }

    fn pattern(&mut self, pattern: &mut Pattern) {
        pattern.ty = self.zonked(&pattern.ty);
        match &mut pattern.kind {
            PatternKind::Wildcard | PatternKind::Variable(_) | PatternKind::Literal(_) => {}
            PatternKind::As(_, inner) | PatternKind::Bang(inner) => self.pattern(inner),
            PatternKind::Lazy(inner) => {
                self.pattern(inner);
                if inner.ty.is_unlifted() || binds_unlifted(inner) {
                    let message = "a lazy pattern cannot bind something unlifted";
                    self.checker.error(Diagnostic::error(pattern.span, message));
                }
            }
            PatternKind::Constructor(found) => {
                found.fields.iter_mut().for_each(|(_, field)| self.pattern(field));
            }
            PatternKind::UnboxedTuple(parts) => {
                parts.iter_mut().for_each(|part| self.pattern(part))
            }
            PatternKind::View(function, inner) => {
                self.expr(function);
                self.pattern(inner);
            }
            PatternKind::Pending(index) => {
                let Pending::Literal(literal) = self.checker.terms.pending[*index as usize].clone()
                else {
                    unreachable!("only a literal is pending in a pattern")
                };
                pattern.kind =
                    self.checker.finish_literal_pattern(&literal, &pattern.ty, pattern.span);
            }
        }
    }
}

fn binds_unlifted(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Variable(_) => pattern.ty.is_unlifted(),
        PatternKind::As(_, inner) => pattern.ty.is_unlifted() || binds_unlifted(inner),
        PatternKind::Bang(inner) | PatternKind::View(_, inner) => binds_unlifted(inner),
        PatternKind::Constructor(found) => {
            found.fields.iter().any(|(_, field)| binds_unlifted(field))
        }
        PatternKind::UnboxedTuple(parts) => parts.iter().any(binds_unlifted),
        _ => false,
    }
}
