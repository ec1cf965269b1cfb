//! Equations, alternatives and guards.

use lazuli_core::{Span, symbol};

use super::{Abstraction, plural};
use crate::ast::{self, StatementKind};
use crate::diagnostic::Diagnostic;
use crate::typecheck::blame::{Binder, Role};
use crate::typecheck::checker::{Checker, Range};
use crate::typed::{
    Clause, Construct, Expr, ExprKind, Match, Pattern, PatternKind, Statement, Var,
};
use crate::types::Type;

/// An equation, an alternative or a lambda.
pub(super) struct Arm<'a> {
    pub patterns: &'a [ast::Pattern],
    pub right: Right<'a>,
}

pub(super) enum Right<'a> {
    Plain(&'a ast::Expr),
    Guarded(&'a [ast::Guarded], Option<&'a ast::Bindings>),
}

impl<'a> Arm<'a> {
    pub fn new(patterns: &'a [ast::Pattern], rhs: &'a ast::Rhs) -> Arm<'a> {
        Arm { patterns, right: Right::Guarded(&rhs.bodies, rhs.bindings.as_deref()) }
    }

    pub fn all(clauses: &'a [ast::Clause]) -> Vec<Arm<'a>> {
        clauses.iter().map(|clause| Arm::new(&clause.patterns, &clause.rhs)).collect()
    }
}

/// What the first arm that has a name for the parameter at `index` calls it, and where.
fn parameter_name(arms: &[Arm], index: usize) -> Option<(lazuli_core::Symbol, Span)> {
    fn name(pattern: &ast::Pattern) -> Option<(lazuli_core::Symbol, Span)> {
        match &pattern.kind {
            ast::PatternKind::Variable(variable) => Some((variable.symbol(), pattern.span)),
            ast::PatternKind::Bang(inner) => name(inner),
            _ => None,
        }
    }
    arms.iter().find_map(|arm| name(arm.patterns.get(index)?))
}

impl Checker {
    /// Checks arms of `arity` patterns each against a type that may have a `forall` before any of
    /// its parameters. `scoped` brings the variables of the outermost one into scope.
    pub(super) fn check_function(
        &mut self,
        construct: Construct,
        arms: &[Arm],
        arity: usize,
        expected: &Type,
        scoped: bool,
        span: Span,
    ) -> Expr {
        let (outer, mut abstraction) = (self.solver.scope, Abstraction::default());
        if let Construct::Function(name) = construct {
            abstraction.binder = Binder::Signature(name);
        }
        let mut ty = self.skolemise(expected, scoped, span, &mut abstraction);
        let (mut types, mut positions) = (vec![], vec![]);
        for taken in 0..arity {
            ty = self.skolemise(&ty, false, span, &mut abstraction);
            if ty.as_constructor().is_some() && ty.as_function().is_none() {
                let (has, shown) = (plural(arity, "parameter"), self.show_type(expected));
                let (subject, signature) = match construct {
                    Construct::Function(name) => {
                        (format!("`{name}`"), self.blame.signatures.get(&name))
                    }
                    _ => ("this function".to_owned(), None),
                };
                let message = format!("{subject} has {has}, but its type {shown} has {taken}");
                let surplus = arms.first().map_or(span, |arm| arm.patterns[taken].span);
                let mut error = Diagnostic::error(surplus, message);
                error.labels.extend(signature.map(|ty| (ty.span, "its signature".to_owned())));
                self.error(error);
                ty = self.fresh_meta();
            }
            let (parameter, result) = self.split_function(&ty, false, span);
            positions.push(abstraction.parameters.len());
            let (name, place) = parameter_name(arms, taken).unwrap_or((symbol!("argument"), span));
            abstraction.parameters.push(self.new_variable(name, parameter.clone(), place));
            types.push(parameter);
            ty = result;
        }
        ty = self.skolemise(&ty, false, span, &mut abstraction);
        let matches = self.check_arms(construct, None, arms, &types, &ty);
        self.solver.scope = outer;
        let mut parameters: Vec<Var> =
            positions.iter().map(|&at| abstraction.parameters[at]).collect();
        let body = self.match_parameters(&mut parameters, matches, ty, span);
        for (at, parameter) in positions.into_iter().zip(parameters) {
            abstraction.parameters[at] = parameter;
        }
        abstraction.around(body, expected)
    }

    /// Matches the parameters. If nothing can fail, the patterns' own variables take their place.
    pub(super) fn match_parameters(
        &self,
        parameters: &mut [Var],
        mut matches: Match,
        ty: Type,
        span: Span,
    ) -> Expr {
        if let [clause] = &mut matches.clauses[..]
            && matches!(&clause.bodies[..], [(guards, _)] if guards.is_empty())
            && (clause.patterns.iter())
                .all(|p| matches!(p.kind, PatternKind::Variable(_) | PatternKind::Wildcard))
        {
            for (parameter, pattern) in parameters.iter_mut().zip(&clause.patterns) {
                if let PatternKind::Variable(var) = pattern.kind {
                    *parameter = var;
                }
            }
            let (groups, body) = (std::mem::take(&mut clause.groups), clause.bodies.remove(0).1);
            if groups.is_empty() {
                return body;
            }
            return Expr::new(ExprKind::Let(groups, Box::new(body)), ty, span);
        }
        let scrutinees = parameters.iter().map(|var| self.local(*var, span)).collect();
        Expr::new(ExprKind::Match(scrutinees, Box::new(matches)), ty, span)
    }

    /// `scrutinee` is the place of what a `case` matches.
    pub(super) fn check_arms(
        &mut self,
        construct: Construct,
        scrutinee: Option<Span>,
        arms: &[Arm],
        types: &[Type],
        result: &Type,
    ) -> Match {
        let function = match construct {
            Construct::Function(name) => Some(name),
            _ => None,
        };
        let (outer, mut clauses) = (self.solver.scope, vec![]);
        for arm in arms {
            let mut patterns = vec![];
            for (at, (pattern, ty)) in arm.patterns.iter().zip(types).enumerate() {
                let role = function
                    .map(|name| Role::Parameter(name, at))
                    .or(scrutinee.map(Role::Alternative));
                patterns.push(self.expecting(role, ty, |this| this.check_pattern(pattern, ty)));
            }
            let role = function.map(|name| Role::Result(name, types.len()));
            clauses.push(
                self.expecting(role, result, |this| this.check_right(patterns, &arm.right, result)),
            );
            self.solver.scope = outer;
        }
        Match { construct, clauses, written_in: (!self.terms.is_generated).then_some(outer) }
    }

    fn check_right(&mut self, patterns: Vec<Pattern>, right: &Right, result: &Type) -> Clause {
        match *right {
            Right::Plain(body) => Clause::plain(patterns, self.check_expr(body, result)),
            Right::Guarded(bodies, bindings) => {
                let groups = bindings.map(|b| self.check_local_bindings(b)).unwrap_or_default();
                let inside = self.solver.scope;
                let check = |guarded: &ast::Guarded| {
                    self.solver.scope = inside;
                    let guards = self.check_statements(&guarded.guards, false);
                    (guards, self.check_expr(&guarded.body, result))
                };
                Clause { patterns, groups, bodies: bodies.iter().map(check).collect() }
            }
        }
    }

    /// Guards, or the qualifiers of a comprehension. The caller leaves the scopes that they enter.
    pub(super) fn check_statements(
        &mut self,
        source: &[ast::Statement],
        of_list: bool,
    ) -> Vec<Statement> {
        let check = |statement: &ast::Statement| match &statement.kind {
            StatementKind::Let(bindings) => Statement::Let(self.check_local_bindings(bindings)),
            StatementKind::Expr(condition) => Statement::Condition(self.check_condition(condition)),
            StatementKind::Bind(pattern, list) if of_list => {
                let element = self.meta_in(Range::Lifted);
                let list = self.check_rho(list, &Type::list(element.clone()));
                Statement::Bind(self.check_pattern(pattern, &element), list)
            }
            StatementKind::Bind(pattern, value) => {
                let value = self.infer_expr(value);
                Statement::Bind(self.check_pattern(pattern, &value.ty), value)
            }
        };
        source.iter().map(check).collect()
    }
}
