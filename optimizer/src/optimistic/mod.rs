//! Computes a thunk at once if what it needs turns out, at run time, to be evaluated already.
//!
//! ```text
//!     f (case n of I# k -> I# (k + 1))
//!  => case (join $suspend = (# case n of I# k -> I# (k + 1) #) in
//!           case %is_value n of { 0 -> jump $suspend; _ -> case n of I# k -> (# I# (k + 1) #) })
//!     of (# next #) -> f next
//! ```
//!
//! An [`attempt`] evaluates nothing, cannot fail and takes a bounded time, so the program means the
//! same whichever way it goes. A lazy accumulator that starts as a value then stays one.
//!
//! A *producer*, which returns a constructor around a call of itself, runs ahead in the same way:
//! `x : go xs` makes the call at once if `go xs` would reach its constructor without evaluating
//! anything. `%may_run_ahead` says no at intervals, so an endless list stays lazy, and only a few
//! cells are built for nothing.
//!
//! The two primitives are not functions of their arguments, so no pass may come after this one.

mod attempt;

use std::mem::take;

use cranelift_entity::EntitySet;
use lazuli_core::{Body, Case, Expr, Pattern, Program, Shape, Site, Var, Variables, symbol};

use crate::derived::fresh;
use crate::measure::{is_value, size_within};
use attempt::{Attempt, Producer};

/// No larger function runs ahead.
const LARGEST_PRODUCER: usize = 400;

pub fn run(program: &mut Program) {
    for id in program.globals.keys() {
        let Some(mut body) = program.globals[id].body.take() else { continue };
        let Body { variables, expr } = &mut body;
        let mut rewrite = Rewrite { program, variables, thunks: EntitySet::new(), repeats: false };
        rewrite.definition(Expr::Global(id), expr);
        program.globals[id].body = Some(body);
    }
}

/// If this pass made `case`: the variable for the result, and the thunk that it falls back on.
pub fn as_attempt<'e>(case: &'e Case, variables: &Variables) -> Option<(Var, &'e Expr)> {
    let (Expr::Join(point, _), [alternative]) = (&case.scrutinee, &case.alternatives[..]) else {
        return None;
    };
    match (&alternative.pattern, &point.body) {
        (Pattern::Values(vars), Expr::Values(thunk)) if point.is_fallback(variables) => {
            Some((vars[0], &thunk[0]))
        }
        _ => None,
    }
}

struct Rewrite<'a> {
    program: &'a Program,
    variables: &'a mut Variables,
    /// The variables that are sure to hold a thunk, at least at first.
    thunks: EntitySet<Var>,
    /// Whether the code may run more than once. Elsewhere, the copy would not pay.
    repeats: bool,
}

/// Attempts to run before a node, each with the variable for its result.
type Attempts = Vec<(Var, Expr)>;

impl Rewrite<'_> {
    /// The right side of a global or recursive binding, which must keep its form.
    fn definition(&mut self, name: Expr, value: &mut Expr) {
        match value {
            Expr::Lambda(parameters, body) => {
                let produces =
                    size_within(body, LARGEST_PRODUCER).is_some() && mentions(body, &name) > 0;
                let producer = produces.then(|| Producer {
                    name,
                    parameters: parameters.clone(),
                    body: (**body).clone(),
                });
                self.repeated(|this| this.expr(body, producer.as_ref()));
            }
            Expr::Construct(_, fields, _) => {
                fields.iter_mut().for_each(|field| self.definition(Expr::Unreachable, field));
            }
            _ => self.expr(value, None),
        }
    }

    fn repeated(&mut self, inside: impl FnOnce(&mut Self)) {
        let outside = std::mem::replace(&mut self.repeats, true);
        inside(self);
        self.repeats = outside;
    }

    /// `producer` is the function that returns `expr`, if it may run ahead.
    fn expr(&mut self, expr: &mut Expr, producer: Option<&Producer>) {
        // With two calls, as in a tree, the work done ahead would not be bounded.
        let ahead = producer.filter(|it| is_result(expr) && mentions(expr, &it.name) == 1);
        let mut attempts = Attempts::new();
        match expr {
            Expr::Construct(_, operands, _) | Expr::Values(operands) => {
                operands.iter_mut().for_each(|operand| self.operand(operand, ahead, &mut attempts));
            }
            Expr::Jump(_, operands) | Expr::Primitive(_, operands, _) => {
                operands.iter_mut().for_each(|operand| self.operand(operand, None, &mut attempts));
            }
            Expr::Apply(function, arguments, _) => {
                self.expr(function, None);
                arguments.iter_mut().for_each(|given| self.operand(given, None, &mut attempts));
            }
            Expr::Lambda(_, body) => self.repeated(|this| this.expr(body, None)),
            Expr::Let(var, value, body) => {
                let calls = producer.is_some_and(|it| mentions(value, &it.name) > 0);
                self.operand(value, ahead, &mut attempts);
                if !is_value(value) {
                    self.thunks.insert(*var);
                }
                self.expr(body, producer.filter(|_| !calls));
            }
            Expr::LetRec(bindings, body) => {
                for (var, value) in bindings {
                    self.definition(Expr::Var(*var), value);
                }
                self.expr(body, producer);
            }
            Expr::Join(point, body) => {
                self.expr(&mut point.body, producer);
                self.expr(body, producer);
            }
            Expr::JoinRec(points, body) => {
                self.repeated(|this| {
                    points.iter_mut().for_each(|point| this.expr(&mut point.body, producer));
                });
                self.expr(body, producer);
            }
            Expr::Case(case) => {
                self.expr(&mut case.scrutinee, None);
                for alternative in &mut case.alternatives {
                    self.expr(&mut alternative.body, producer);
                }
            }
            _ => expr.for_each_child_mut(|child| self.expr(child, producer)),
        }
        for (var, attempt) in attempts.into_iter().rev() {
            let site = self.variables[var].site;
            let binder = fresh(self.variables, symbol!("void"), Shape::VOID, site);
            *expr = Expr::unpack(attempt, binder, Pattern::Values(vec![var]), take(expr), site);
        }
    }

    /// An expression in a lazy position.
    fn operand(&mut self, expr: &mut Expr, producer: Option<&Producer>, attempts: &mut Attempts) {
        if let Expr::Construct(_, fields, _) = expr {
            return fields.iter_mut().for_each(|field| self.operand(field, producer, attempts));
        }
        if is_value(expr) || !self.repeats {
            return self.expr(expr, None);
        }
        let site = expr.site_mut().map_or(Site::UNKNOWN, |site| *site);
        let attempt = Attempt::of(expr, producer, self.program, self.variables, &self.thunks);
        self.expr(expr, None);
        if let Some(attempt) = attempt {
            let var = fresh(self.variables, symbol!("early"), Shape::LIFTED, site);
            attempts.push((var, attempt.or_suspend(std::mem::replace(expr, Expr::Var(var)))));
        }
    }
}

/// Whether `expr` only builds things, and returns.
fn is_result(expr: &Expr) -> bool {
    match expr {
        Expr::Let(_, _, body) => is_result(body),
        _ => matches!(expr, Expr::Construct(..) | Expr::Values(_)),
    }
}

fn mentions(expr: &Expr, function: &Expr) -> usize {
    let mut count = 0;
    expr.walk(&mut |node| count += usize::from(node.is_atom() && node == function));
    count
}
