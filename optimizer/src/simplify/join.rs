//! Join points and jumps.
//!
//! The continuation of a join point moves into its body, and a jump drops its own. All jumps are in
//! sight, so a parameter goes if it is dead or always the same, and is unpacked if it is always built:
//!
//! ```text
//!     join j p -> e in .. jump j (Pair a b) .. jump j (Pair c d)
//!  => join j x y -> let p = Pair x y in e in .. jump j a b .. jump j c d
//! ```
//!
//! If only some jumps pass a constructor to a join point that starts by looking at it, each of its
//! alternatives becomes a join point, and what is left is small enough to inline at those jumps.

use lazuli_core::*;

use super::binding::Binding;
use super::continuation::{Argument, Continuation, is_tiny};
use super::knowledge::{Local, Substitution};
use super::occurrence::{Given, Occurrences};
use super::{Simplifier, Step};

/// What becomes of one argument of a jump.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Keep,
    Drop,
    Unpack,
}

pub fn wants_splitting(point: &JoinPoint, occurrences: &Occurrences) -> bool {
    let Expr::Case(case) = &point.body else { return false };
    matches!(case.scrutinee, Expr::Var(var)
        if point.parameters.contains(&var) && occurrences.of[var].given == Given::SomeKnown)
        && case.alternatives.first().is_some_and(|first| first.pattern != Pattern::Default)
        && !case.alternatives.iter().all(|alternative| is_tiny(&alternative.body))
}

impl Simplifier<'_, '_> {
    /// Defines a join point whose body is output.
    pub(super) fn new_join_point(&mut self, parameters: Vec<Var>, body: Expr, site: Site) -> Var {
        let label = self.fresh_named(symbol!("next"), Shape::LIFTED, site);
        self.locals[label].value = Some(Expr::Lambda(parameters, Box::new(body)));
        self.push(Binding::Join(label));
        label
    }

    pub(super) fn join(&mut self, mut point: JoinPoint, k: &mut Continuation) {
        let found = &self.occurrences.of[point.label];
        if found.count == 1 && !found.under_lambda {
            let label = point.label;
            let substitution = Substitution::Block(Box::new(point));
            self.locals[label] = Local { substitution, ..Local::default() };
            return;
        }
        self.share(k);
        self.trim_parameters(&mut point, false);
        let split = wants_splitting(&point, &self.occurrences);
        let JoinPoint { label, parameters, body } = point;
        let body = match body {
            Expr::Case(mut case) if split => {
                self.shrink_alternatives(&mut case, &parameters, k);
                Expr::Case(case)
            }
            body => self.abstraction(&parameters, body, k.clone()),
        };
        self.locals[label].value = Some(Expr::Lambda(parameters, Box::new(body)));
        self.push(Binding::Join(label));
    }

    pub(super) fn recursive_joins(&mut self, points: Vec<JoinPoint>, k: &mut Continuation) {
        self.share(k);
        let (mut labels, mut values) = (vec![], vec![]);
        for mut point in points {
            let found = &self.occurrences.of[point.label];
            let loop_breaker = found.loop_breaker;
            if found.count == 1 && !loop_breaker {
                let label = point.label;
                let substitution = Substitution::Block(Box::new(point));
                self.locals[label] = Local { substitution, ..Local::default() };
                continue;
            }
            self.trim_parameters(&mut point, true);
            self.locals[point.label].loop_breaker = loop_breaker;
            labels.push(point.label);
            values.push(Expr::Lambda(point.parameters, Box::new(point.body)));
        }
        let rehearsal = self.is_worth_specialising(labels.iter().copied().zip(&values));
        self.rehearsals += usize::from(rehearsal);
        for (&label, value) in labels.iter().zip(values) {
            if let Expr::Lambda(parameters, body) = value {
                let body = self.abstraction(&parameters, *body, k.clone());
                self.locals[label].value = Some(Expr::Lambda(parameters, Box::new(body)));
            }
        }
        self.rehearsals -= usize::from(rehearsal);
        if rehearsal {
            self.open_for_copies(&labels);
        }
        self.push(Binding::JoinRec(labels));
    }

    /// Drops and unpacks parameters. The label changes with them, so that a jump that is simplified
    /// twice is not rewritten twice.
    fn trim_parameters(&mut self, point: &mut JoinPoint, recursive: bool) {
        self.declare(point.label);
        let mut plan = vec![];
        for var in std::mem::take(&mut point.parameters) {
            let found = &mut self.occurrences.of[var];
            plan.push(match found.given.clone() {
                _ if found.count == 0 => Passing::Drop,
                Given::Same(atom) => {
                    found.under_lambda |= recursive;
                    self.bind(var, Argument::Input(atom));
                    Passing::Drop
                }
                Given::Built(constructor) => {
                    let Binder { name, site, .. } = self.variables[var];
                    let mut fields = vec![];
                    for field in self.globals.program.constructors[constructor].fields.clone() {
                        let binder = Binder::new(name, field.shape, site);
                        let field = self.fresh(Binder { evaluated: field.strict, ..binder });
                        point.parameters.push(field);
                        fields.push(Expr::Var(field));
                    }
                    let value = Expr::Construct(constructor, fields, site);
                    point.body = Expr::let_in(var, value, std::mem::take(&mut point.body));
                    Passing::Unpack
                }
                _ => {
                    point.parameters.push(var);
                    Passing::Keep
                }
            });
        }
        if plan.iter().any(|&passing| passing != Passing::Keep) {
            let label = self.fresh_like(point.label);
            self.locals[point.label].substitution = Substitution::Relabel(label, plan.into());
            point.label = label;
        }
    }

    pub(super) fn jump(
        &mut self,
        mut label: Var,
        mut operands: Vec<Expr>,
        k: &mut Continuation,
    ) -> Step {
        match std::mem::take(&mut self.locals[label].substitution) {
            Substitution::Block(point) => {
                for (var, operand) in point.parameters.into_iter().zip(operands) {
                    self.bind(var, Argument::Input(operand));
                }
                return Step::Simplify(point.body);
            }
            Substitution::Relabel(new, plan) => {
                for (operand, passing) in std::mem::take(&mut operands).into_iter().zip(&*plan) {
                    match (passing, operand) {
                        (Passing::Drop, _) => {}
                        (Passing::Unpack, Expr::Construct(_, fields, _)) => operands.extend(fields),
                        (_, operand) => operands.push(operand),
                    }
                }
                self.locals[label].substitution = Substitution::Relabel(new, plan);
                label = new;
            }
            _ => {}
        }
        k.clear();
        let mut operands = self.lazy_all(operands);
        if let Some(Expr::Lambda(parameters, body)) = self.inlined_join_point(label, &operands) {
            for (var, operand) in parameters.into_iter().zip(operands) {
                self.bind(var, Argument::Output(operand));
            }
            return Step::Simplify(*body);
        }
        let label = self.specialise_local(label, &mut operands, true).unwrap_or(label);
        self.mention(label);
        Step::Finish(Expr::Jump(label, operands))
    }
}
