//! Expressions other than applications, literals and records.

use lazuli_core::{GlobalName, Span, symbol};

use super::matching::{Arm, Right};
use crate::ast::{self, ExprKind as Source, StatementKind};

use crate::known;
use crate::typecheck::blame::{Found, Role};
use crate::typecheck::checker::{Checker, Range};
use crate::typed::{
    Binding, Clause, Construct, Expr, ExprKind, Group, Literal, Match, Pattern, PatternKind, Var,
};
use crate::types::{Type, tuple_name};

/// The monad of a `do` block.
struct Monad {
    constructor: Type,
    dictionary: Expr,
}

impl Checker {
    /// Checks an expression against a type that may be polymorphic.
    pub fn check_expr(&mut self, expr: &ast::Expr, expected: &Type) -> Expr {
        self.under_forall(expected, false, expr.span, |this, inside| this.check_rho(expr, inside))
    }

    pub(super) fn infer_expr(&mut self, expr: &ast::Expr) -> Expr {
        let ty = self.meta_in(Range::Anything);
        self.check_rho(expr, &ty)
    }

    /// Checks an expression against a type with no outermost `forall`.
    pub(super) fn check_rho(&mut self, expr: &ast::Expr, expected: &Type) -> Expr {
        let span = expr.span;
        let node = |kind| Expr::new(kind, expected.clone(), span);
        let inferred = match &expr.kind {
            Source::Variable(_)
            | Source::Constructor(_)
            | Source::Apply(..)
            | Source::TypeApply(..)
            | Source::Annotated(..) => {
                let (call, found) = self.infer_call(expr, &[]);
                self.unify_found(found, &call.ty, expected, span);
                return call;
            }
            Source::Literal(literal) => return self.check_literal(literal, false, expected, span),
            Source::Negate(operand) => match &operand.kind {
                Source::Literal(literal @ ast::Literal::Integer(_)) => {
                    return self.check_literal(literal, true, expected, span);
                }
                _ => self.call_known(known::negate(), &[operand], "this negation", span),
            },
            Source::Hole => {
                self.blame.holes.push((span, expected.clone()));
                self.erroneous(span)
            }
            Source::Operators(_) => unreachable!("the renamer resolves operators"),
            Source::LeftSection { operand, operator } => {
                self.infer_application(operator, &[operand])
            }
            Source::RightSection { operator, operand } => {
                self.right_section(operator, operand, span)
            }
            Source::Lambda(patterns, body) => {
                let arms = [Arm { patterns, right: Right::Plain(body) }];
                return self.check_function(
                    Construct::Lambda,
                    &arms,
                    patterns.len(),
                    expected,
                    false,
                    span,
                );
            }
            Source::LambdaCase(clauses) => {
                return self.check_function(
                    Construct::Case,
                    &Arm::all(clauses),
                    1,
                    expected,
                    false,
                    span,
                );
            }
            Source::Let(bindings, body) => {
                let groups = self.check_local_bindings(bindings);
                return node(ExprKind::Let(groups, Box::new(self.check_rho(body, expected))));
            }
            Source::If(condition, yes, no) => {
                let condition = self.check_condition(condition);
                let (yes, no) = (self.check_rho(yes, expected), self.check_rho(no, expected));
                return node(ExprKind::If(Box::new([condition, yes, no])));
            }
            Source::MultiIf(bodies) => {
                let arms = [Arm { patterns: &[], right: Right::Guarded(bodies, None) }];
                return self.check_function(Construct::MultiWayIf, &arms, 0, expected, false, span);
            }
            Source::Case(scrutinee, clauses) => {
                let scrutinee = self.infer_expr(scrutinee);
                let types = [scrutinee.ty.clone()];
                let matches = self.check_arms(
                    Construct::Case,
                    Some(scrutinee.span),
                    &Arm::all(clauses),
                    &types,
                    expected,
                );
                return node(ExprKind::Match(vec![scrutinee], Box::new(matches)));
            }
            Source::Do(statements, last) => return self.check_do(statements, last, expected, None),
            Source::Tuple(parts) => {
                let types = self.expect_tuple(Found::Other, parts.len(), true, expected, span);
                let parts = self.check_each(parts, &types);
                return tuple(parts, expected.clone(), span);
            }
            Source::UnboxedTuple(parts) => {
                let types = self.expect_tuple(Found::Other, parts.len(), false, expected, span);
                return node(ExprKind::UnboxedTuple(self.check_each(parts, &types)));
            }
            Source::TupleSection(parts) => self.tuple_section(parts, span),
            Source::List(elements) => {
                let element = self.expect_list(Found::Other, expected, span);
                let elements = elements.iter().map(|e| self.check_expr(e, &element)).collect();
                return node(ExprKind::List(elements));
            }
            Source::Range { from, then, to } => {
                let function = match (then, to) {
                    (None, None) => known::enum_from(),
                    (Some(_), None) => known::enum_from_then(),
                    (None, Some(_)) => known::enum_from_to(),
                    (Some(_), Some(_)) => known::enum_from_then_to(),
                };
                let bounds = [Some(&**from), then.as_deref(), to.as_deref()];
                let bounds: Vec<&ast::Expr> = bounds.into_iter().flatten().collect();
                self.call_known(function, &bounds, "this range", span)
            }
            Source::Comprehension(element, qualifiers) => {
                let (outer, ty) =
                    (self.solver.scope, self.expect_list(Found::Other, expected, span));
                let qualifiers = self.check_statements(qualifiers, true);
                let element = self.check_expr(element, &ty);
                self.solver.scope = outer;
                return node(ExprKind::Comprehension(Box::new(element), qualifiers));
            }
            Source::Record(constructor, fields) => self.infer_record(*constructor, fields, span),
            Source::Update(record, fields) => {
                return self.check_update(record, fields, expected, span);
            }
        };
        self.unify(&inferred.ty, expected, span);
        inferred
    }

    pub(super) fn check_condition(&mut self, condition: &ast::Expr) -> Expr {
        let ty = Type::constant(known::bool_type());
        self.expecting(Some(Role::Condition), &ty, |this| this.check_rho(condition, &ty))
    }

    fn check_each(&mut self, parts: &[ast::Expr], types: &[Type]) -> Vec<Expr> {
        parts.iter().zip(types).map(|(part, ty)| self.check_expr(part, ty)).collect()
    }

    /// The arguments that make a constructor the expected type.
    fn expect_constructor(
        &mut self,
        found: Found,
        (name, arity): (GlobalName, usize),
        range: Range,
        expected: &Type,
        span: Span,
    ) -> Vec<Type> {
        if let Type::Constructor(head, arguments) = self.resolve(expected)
            && (head, arguments.len()) == (name, arity)
        {
            return arguments.to_vec();
        }
        let arguments: Vec<Type> = (0..arity).map(|_| self.meta_in(range)).collect();
        self.unify_found(found, &Type::constructor(name, arguments.clone()), expected, span);
        arguments
    }

    pub(super) fn expect_list(&mut self, found: Found, expected: &Type, span: Span) -> Type {
        self.expect_constructor(found, (known::list_type(), 1), Range::Lifted, expected, span)
            .remove(0)
    }

    pub(super) fn expect_tuple(
        &mut self,
        found: Found,
        size: usize,
        boxed: bool,
        ty: &Type,
        span: Span,
    ) -> Vec<Type> {
        let (name, range) = match boxed {
            true => (known::tuple(size), Range::Lifted),
            false => (known::unboxed_tuple(size), Range::Monotype),
        };
        self.expect_constructor(found, (name, size), range, ty, span)
    }

    /// A variable for an operand, so that all calls of a section share its value.
    fn share(&mut self, value: Expr, groups: &mut Vec<Group>) -> Expr {
        if matches!(value.kind, ExprKind::Local(_) | ExprKind::Global(_) | ExprKind::Literal(_)) {
            return value;
        }
        let span = value.span;
        let var = self.new_variable(symbol!("operand"), value.ty.clone(), span);
        let pattern = Pattern::new(PatternKind::Variable(var), value.ty.clone(), span);
        let bindings = vec![Binding { pattern, value, strict: false }];
        groups.push(Group { recursive: false, bindings });
        self.local(var, span)
    }

    fn section(&self, groups: Vec<Group>, parameters: Vec<Var>, body: Expr) -> Expr {
        let span = body.span;
        let types = parameters.iter().map(|var| self.local(*var, span).ty);
        let ty = Type::functions(types, body.ty.clone());
        let function = Expr::lambda(parameters, body, ty.clone());
        if groups.is_empty() {
            return function;
        }
        Expr::new(ExprKind::Let(groups, Box::new(function)), ty, span)
    }

    fn right_section(&mut self, operator: &ast::Expr, operand: &ast::Expr, span: Span) -> Expr {
        let operator = self.infer_application(operator, &[]);
        let (left, rest) = self.split_function(&self.resolve(&operator.ty), true, span);
        let (right, result) = self.split_function(&self.resolve(&rest), true, span);
        let (operand, mut groups) = (self.check_expr(operand, &right), vec![]);
        let operand = self.share(operand, &mut groups);
        let parameter = self.new_variable(symbol!("x"), left, span);
        let body = operator.apply(vec![self.local(parameter, span), operand], result, span);
        self.section(groups, vec![parameter], body)
    }

    fn tuple_section(&mut self, parts: &[Option<ast::Expr>], span: Span) -> Expr {
        let (mut groups, mut parameters, mut components) = (vec![], vec![], vec![]);
        for part in parts {
            let ty = self.meta_in(Range::Lifted);
            components.push(if let Some(part) = part {
                let value = self.check_rho(part, &ty);
                self.share(value, &mut groups)
            } else {
                let parameter = self.new_variable(symbol!("x"), ty, span);
                parameters.push(parameter);
                self.local(parameter, span)
            });
        }
        let ty = Type::tuple(components.iter().map(|part| part.ty.clone()).collect());
        self.section(groups, parameters, tuple(components, ty, span))
    }

    /// Translates the statements to `>>=` and `>>`. The monad is found at the first that needs it.
    fn check_do(
        &mut self,
        statements: &[ast::Statement],
        last: &ast::Expr,
        expected: &Type,
        monad: Option<&Monad>,
    ) -> Expr {
        let Some((statement, rest)) = statements.split_first() else {
            return self.check_rho(last, expected);
        };
        let span = statement.span;
        let (pattern, action) = match &statement.kind {
            StatementKind::Let(bindings) => {
                let groups = self.check_local_bindings(bindings);
                let body = self.check_do(rest, last, expected, monad);
                return Expr::new(ExprKind::Let(groups, Box::new(body)), expected.clone(), span);
            }
            StatementKind::Bind(pattern, action) => (Some(pattern), action),
            StatementKind::Expr(action) => (None, action),
        };
        let Some(monad) = monad else {
            let (constructor, result) = (self.fresh_meta(), self.meta_in(Range::Lifted));
            self.unify(&constructor.clone().apply([result]), expected, span);
            let predicate = Type::constructor(known::monad_class(), [constructor.clone()]);
            let dictionary = self.want(predicate, span, "this `do` statement");
            return self.check_do(
                statements,
                last,
                expected,
                Some(&Monad { constructor, dictionary }),
            );
        };
        let result = self.meta_in(Range::Lifted);
        let ty = monad.constructor.clone().apply([result.clone()]);
        let action = self.expecting(Some(Role::Statement), &ty, |this| this.check_rho(action, &ty));
        let (operator, next) = match pattern {
            None => (known::then(), self.check_do(rest, last, expected, Some(monad))),
            Some(source) => {
                let outer = self.solver.scope;
                let role = Some(Role::Alternative(action.span));
                let pattern =
                    self.expecting(role, &result, |this| this.check_pattern(source, &result));
                let body = self.check_do(rest, last, expected, Some(monad));
                self.solver.scope = outer;
                let failure =
                    self.is_refutable(source).then(|| self.fail(monad, expected, source.span));
                (known::bind(), self.continuation(pattern, body, failure))
            }
        };
        let arguments = vec![monad.dictionary.clone(), action, next];
        call(ExprKind::Global(operator), arguments, expected.clone(), span)
    }

    fn fail(&mut self, monad: &Monad, ty: &Type, span: Span) -> Expr {
        let predicate = Type::constructor(known::monad_fail_class(), [monad.constructor.clone()]);
        let dictionary = self.want(predicate, span, "this failable pattern");
        let message = format!("Pattern match failure in do expression at {}", self.place(span));
        let message = ExprKind::Literal(Literal::String(message.chars().map(u32::from).collect()));
        let message = Expr::new(message, Type::list(Type::constant(known::char_type())), span);
        call(ExprKind::Global(known::fail()), vec![dictionary, message], ty.clone(), span)
    }

    fn continuation(&mut self, pattern: Pattern, body: Expr, failure: Option<Expr>) -> Expr {
        let (argument, result, span) = (pattern.ty.clone(), body.ty.clone(), pattern.span);
        let mut clauses = vec![Clause::plain(vec![pattern], body)];
        let otherwise = Pattern::new(PatternKind::Wildcard, argument.clone(), span);
        clauses.extend(failure.map(|failure| Clause::plain(vec![otherwise], failure)));
        let mut parameter = [self.new_variable(symbol!("x"), argument.clone(), span)];
        let matches = Match { construct: Construct::Lambda, clauses, written_in: None };
        let body = self.match_parameters(&mut parameter, matches, result.clone(), span);
        Expr::lambda(parameter.to_vec(), body, Type::function(argument, result))
    }
}

/// Applies a global or a constructor, whose type follows from those of the arguments and result.
pub(super) fn call(function: ExprKind, arguments: Vec<Expr>, result: Type, span: Span) -> Expr {
    let ty = Type::functions(arguments.iter().map(|argument| argument.ty.clone()), result.clone());
    Expr::new(function, ty, span).apply(arguments, result, span)
}

fn tuple(parts: Vec<Expr>, ty: Type, span: Span) -> Expr {
    call(ExprKind::Constructor(tuple_name(parts.len())), parts, ty, span)
}

/// Any number of values as one: itself if there is one, and otherwise a tuple.
pub(super) fn pack(mut parts: Vec<Expr>, span: Span) -> Expr {
    if parts.len() == 1 {
        return parts.remove(0);
    }
    let ty = Type::tuple(parts.iter().map(|part| part.ty.clone()).collect());
    tuple(parts, ty, span)
}
