//! Renames expressions and statements.

use lazuli_core::Span;

use super::Renamer;
use super::fixity::{Operator, Tree};
use crate::ast::*;

/// Joins operands. Without a left one, the operator is only the place of a minus sign.
fn combine(left: Option<Expr>, operator: Expr, right: Expr) -> Expr {
    if let Some(left) = left {
        return operator.apply([left, right]);
    }
    let span = operator.span.to(right.span);
    match &right.kind {
        ExprKind::Literal(literal) if let Some(negated) = literal.negate_unboxed() => {
            Expr::new(span, ExprKind::Literal(negated))
        }
        _ => Expr::new(span, ExprKind::Negate(Box::new(right))),
    }
}

impl Renamer<'_> {
    pub(super) fn expr(&mut self, expr: &mut Expr) {
        let span = expr.span;
        match &mut expr.kind {
            ExprKind::Variable(name) => {
                let errors = self.errors.len();
                *name = self.value(name.at(span));
                self.unbound_variables += self.errors.len() - errors;
            }
            ExprKind::Constructor(name) => *name = self.value(name.at(span)),
            ExprKind::Literal(_) | ExprKind::Hole => {}
            ExprKind::Apply(function, arguments) => {
                self.expr(function);
                self.exprs(arguments);
            }
            ExprKind::TypeApply(function, ty) => {
                self.expr(function);
                self.with_wildcards(|this| this.ty(ty));
            }
            ExprKind::Negate(operand) => self.expr(operand),
            ExprKind::Operators(_) => _ = self.operators(expr),
            ExprKind::LeftSection { operand, operator } => {
                self.section(operand, operator, Associativity::Left);
            }
            ExprKind::RightSection { operator, operand } => {
                self.section(operand, operator, Associativity::Right);
            }
            ExprKind::Lambda(patterns, body) => self.scoped(|this| {
                this.bind_patterns(patterns);
                this.expr(body);
            }),
            ExprKind::LambdaCase(clauses) => self.clauses(clauses),
            ExprKind::Let(bindings, body) => self.scoped(|this| {
                this.local_bindings(bindings);
                this.expr(body);
            }),
            ExprKind::If(condition, yes, no) => self.exprs([&mut **condition, yes, no]),
            ExprKind::MultiIf(bodies) => self.guarded(bodies),
            ExprKind::Case(scrutinee, clauses) => {
                self.expr(scrutinee);
                self.clauses(clauses);
            }
            ExprKind::Do(statements, last) | ExprKind::Comprehension(last, statements) => {
                self.statements(statements, last);
            }
            ExprKind::Tuple(parts) | ExprKind::UnboxedTuple(parts) | ExprKind::List(parts) => {
                self.exprs(parts);
            }
            ExprKind::TupleSection(parts) => self.exprs(parts.iter_mut().flatten()),
            ExprKind::Range { from, then, to } => {
                self.exprs(
                    [Some(&mut **from), then.as_deref_mut(), to.as_deref_mut()]
                        .into_iter()
                        .flatten(),
                );
            }
            ExprKind::Record(constructor, fields) => {
                constructor.name = self.value(*constructor);
                self.construction_fields(*constructor, fields);
                self.exprs(fields.fields.iter_mut().map(|(_, value)| value));
            }
            ExprKind::Update(record, fields) => {
                self.expr(record);
                self.update_fields(fields);
                self.exprs(fields.fields.iter_mut().map(|(_, value)| value));
            }
            ExprKind::Annotated(inner, ty) => {
                self.signature_type(ty);
                self.scoped(|this| {
                    this.open_signature(&super::types::explicit_variables(ty));
                    this.expr(inner);
                });
            }
        }
    }

    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e mut Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    /// Renames an expression. If it has operators outside parentheses, gives the outermost.
    fn operators(&mut self, expr: &mut Expr) -> Option<Operator> {
        let ExprKind::Operators(items) = &mut expr.kind else {
            self.expr(expr);
            return None;
        };
        let (mut tree, mut last) = (Tree::new(combine), None);
        for item in std::mem::take(items) {
            match item {
                OperatorItem::Operand(mut operand) => {
                    self.expr(&mut operand);
                    last = Some(operand);
                }
                OperatorItem::Operator(name) => {
                    let name = self.value(name).at(name.span);
                    tree.push(self, last.take(), self.operator(name), Expr::named(name));
                }
                OperatorItem::Negate(span) => {
                    tree.push(
                        self,
                        None,
                        Operator::negation(span),
                        Expr::new(span, ExprKind::Hole),
                    );
                }
            }
        }
        let (resolved, root) = tree.finish(last.expect("an operand comes last"));
        expr.kind = resolved.kind;
        root
    }

    /// `side` is where the operand stands.
    fn section(&mut self, operand: &mut Expr, operator: &mut Expr, side: Associativity) {
        self.expr(operator);
        let span: Span = operator.span;
        if let Some(inner) = self.operators(operand)
            && let ExprKind::Variable(name) | ExprKind::Constructor(name) = operator.kind
            && let outer = self.operator(name.at(span))
            && !inner.binds_tighter(outer, side)
            && !matches!(name, Name::Source(..))
        {
            let (inner, outer) = (inner.describe(), outer.describe());
            self.error(span, format!("a section of {outer} needs parentheses around {inner}"));
        }
    }

    /// Renames statements, and an expression in their scope.
    fn statements(&mut self, statements: &mut [Statement], last: &mut Expr) {
        self.scoped(|this| {
            for statement in statements {
                match &mut statement.kind {
                    StatementKind::Bind(pattern, value) => {
                        this.expr(value);
                        this.bind_patterns(std::slice::from_mut(pattern));
                    }
                    StatementKind::Let(bindings) => this.local_bindings(bindings),
                    StatementKind::Expr(value) => this.expr(value),
                }
            }
            this.expr(last);
        });
    }

    fn guarded(&mut self, bodies: &mut [Guarded]) {
        for Guarded { guards, body } in bodies {
            self.statements(guards, body);
        }
    }

    pub(super) fn rhs(&mut self, rhs: &mut Rhs) {
        self.scoped(|this| {
            if let Some(bindings) = &mut rhs.bindings {
                this.local_bindings(bindings);
            }
            this.guarded(&mut rhs.bodies);
        });
    }

    pub(super) fn clauses(&mut self, clauses: &mut [Clause]) {
        for clause in clauses {
            self.scoped(|this| {
                this.bind_patterns(&mut clause.patterns);
                this.rhs(&mut clause.rhs);
            });
        }
    }
}
