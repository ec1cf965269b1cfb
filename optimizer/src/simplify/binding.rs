//! Binding variables, and putting the pending bindings around a result when their scope closes.

use lazuli_core::*;

use super::continuation::{Argument, Continuation, Frame};
use super::globals::peel_bindings;
use super::knowledge::{Local, Substitution};
use super::{Simplifier, Step};
use crate::measure::is_discardable;

/// How many cheap operations are done at once, to save a thunk.
const SPECULATED: usize = 8;

/// The values of the variables and labels are in [`Local::value`].
pub enum Binding {
    Let(Var),
    LetRec(Vec<Var>),
    Join(Var),
    JoinRec(Vec<Var>),
    /// A case with one alternative, whose body is missing, and the index of its fields if it has any.
    Case(Box<Case>, Option<usize>),
    Refined,
}

pub struct Pending {
    binding: Binding,
    /// The length of the trail before it.
    trail: usize,
    /// How many bindings up to here cannot leave a lazy position, and how many others do work.
    rigid: usize,
    speculated: usize,
}

#[derive(Clone, Copy)]
pub struct Scope {
    pending: usize,
    trail: usize,
}

impl Simplifier<'_, '_> {
    pub(super) fn scope(&self) -> Scope {
        Scope { pending: self.pending.len(), trail: self.trail.len() }
    }

    fn counts(&self, length: usize) -> (usize, usize) {
        self.pending[..length].last().map_or((0, 0), |last| (last.rigid, last.speculated))
    }

    pub(super) fn may_float(&self, scope: Scope) -> bool {
        let (before, now) = (self.counts(scope.pending), self.counts(self.pending.len()));
        now.0 == before.0 && now.1 - before.1 <= SPECULATED
    }

    pub(super) fn push(&mut self, binding: Binding) {
        let (mut rigid, mut speculated) = self.counts(self.pending.len());
        match &binding {
            Binding::Let(_) | Binding::LetRec(_) => {}
            Binding::Case(case, _) if self.may_speculate(case) => speculated += 1,
            _ => rigid += 1,
        }
        self.pending.push(Pending { binding, trail: self.trail.len(), rigid, speculated });
    }

    fn may_speculate(&self, case: &Case) -> bool {
        match (&case.scrutinee, &case.alternatives[0].pattern) {
            (Expr::Primitive(primitive, operands, _), Pattern::Default | Pattern::Values(_)) => {
                crate::measure::is_total(*primitive, operands)
            }
            (value @ Expr::Var(_), Pattern::Constructor(constructor, _)) => {
                self.is_evaluated(value) && self.globals.program.siblings(*constructor).len() == 1
            }
            _ => false,
        }
    }

    pub(super) fn let_binding(
        &mut self,
        var: Var,
        value: Expr,
        body: Expr,
        k: &mut Continuation,
    ) -> Step {
        let forced = matches!(&body, Expr::Case(case) if case.scrutinee == Expr::Var(var));
        let computes = matches!(value, Expr::Apply(..) | Expr::Case(_));
        if forced && computes && self.occurrences.of[var].count > 1 {
            let alternatives = vec![Alternative { pattern: Pattern::Default, body }];
            let site = self.variables[var].site;
            let case = Case { scrutinee: Expr::Unreachable, binder: var, alternatives, site };
            k.push(Frame::Select(Box::new(case)));
            return Step::Simplify(value);
        }
        self.bind(var, Argument::Input(value));
        Step::Simplify(body)
    }

    /// Whether the pragma on a local binding lets it be inlined in this phase.
    pub(super) fn is_transparent(&self, var: Var) -> bool {
        match self.variables[var].inline {
            Inline::Default => true,
            Inline::Always(when) | Inline::Restricted(when) => {
                when.is_active(self.globals.mode.phase)
            }
        }
    }

    /// Makes a variable of the input stand for `argument`.
    pub(super) fn bind(&mut self, var: Var, argument: Argument) {
        let found = &self.occurrences.of[var];
        if found.count == 0 {
            return;
        }
        let movable = self.is_transparent(var);
        let substitution = match argument {
            Argument::Input(ref value) if movable && found.takes(value) => {
                Substitution::Once(argument)
            }
            _ => {
                let value = self.output(argument);
                let found = &self.occurrences.of[var];
                if value.is_atom() {
                    Substitution::Atom(value)
                } else if movable && found.takes(&value) {
                    Substitution::Once(Argument::Output(value))
                } else if movable && found.takes_copies(&value) {
                    Substitution::Copies(value)
                } else {
                    return self.define(var, value);
                }
            }
        };
        self.locals[var] = Local { substitution, ..Local::default() };
    }

    pub(super) fn define(&mut self, var: Var, value: Expr) {
        let binder = &mut self.variables[var];
        (binder.one_shot, binder.by_value, binder.evaluated) = (false, false, false);
        if let Expr::Construct(constructor, ..) = value {
            binder.shape = Shape::data(self.globals.program.constructors[constructor].data);
        }
        self.locals[var] = Local { value: Some(value), ..Local::default() };
        self.push(Binding::Let(var));
    }

    /// An atom that stands for this output.
    pub(super) fn name(&mut self, value: Expr, site: Site) -> Expr {
        if value.is_atom() {
            return value;
        }
        let var = self.fresh_named(symbol!("shared"), Shape::LIFTED, site);
        self.define(var, value);
        self.locals[var].mentioned = true;
        Expr::Var(var)
    }

    pub(super) fn recursive_bindings(&mut self, bindings: Vec<(Var, Expr)>) {
        let (mut members, mut values) = (vec![], vec![]);
        for (var, value) in bindings {
            let found = &self.occurrences.of[var];
            let loop_breaker = found.loop_breaker;
            let called_once = matches!(value, Expr::Lambda(..)) && found.arguments > 0;
            if !loop_breaker && called_once && found.takes(&value) && self.is_transparent(var) {
                let substitution = Substitution::Once(Argument::Input(value));
                self.locals[var] = Local { substitution, ..Local::default() };
            } else {
                self.locals[var] = Local { loop_breaker, ..Local::default() };
                members.push(var);
                values.push(value);
            }
        }
        let rehearsal = self.is_worth_specialising(members.iter().copied().zip(&values));
        self.rehearsals += usize::from(rehearsal);
        let mut floated = vec![];
        for (&var, value) in members.iter().zip(values) {
            let mut value = self.scoped(value, Continuation::new());
            let mut result = &value;
            while let Expr::Let(_, _, body) | Expr::LetRec(_, body) = result {
                result = body;
            }
            if self.is_value(result) {
                value = peel_bindings(value, &mut floated);
            }
            if value.is_atom() && !self.locals[var].loop_breaker {
                self.locals[var].substitution = Substitution::Atom(value.clone());
            }
            self.locals[var].value = Some(value);
        }
        self.rehearsals -= usize::from(rehearsal);
        if rehearsal {
            self.open_for_copies(&members);
        }
        for (var, value) in floated {
            self.unfinished = true;
            let value = Some(value);
            self.locals[var] =
                Local { value, loop_breaker: true, mentioned: true, ..Local::default() };
            members.push(var);
        }
        self.push(Binding::LetRec(members));
    }

    pub(super) fn close(&mut self, scope: Scope, mut result: Expr) -> Expr {
        while self.pending.len() > scope.pending
            && let Some(Pending { binding, trail, .. }) = self.pending.pop()
        {
            self.forget(trail);
            result = match binding {
                Binding::Let(var) => self.close_let(var, result),
                Binding::LetRec(members) => match self.finish_group(members, false) {
                    group if group.is_empty() => result,
                    group => Expr::LetRec(group, Box::new(result)),
                },
                Binding::Join(label) => match self.locals[label].value.take() {
                    Some(value) if self.locals[label].mentioned => {
                        let point = super::occurrence::as_join_point(label, value);
                        Expr::Join(Box::new(point), Box::new(result))
                    }
                    _ => result,
                },
                Binding::JoinRec(labels) => match self.finish_group(labels, true) {
                    group if group.is_empty() => result,
                    group => {
                        let point = |(label, value)| super::occurrence::as_join_point(label, value);
                        Expr::JoinRec(group.into_iter().map(point).collect(), Box::new(result))
                    }
                },
                Binding::Case(case, fields) => self.close_case(case, fields, result),
                Binding::Refined => self.refined(result),
            };
        }
        self.forget(scope.trail);
        result
    }

    fn close_let(&mut self, var: Var, mut body: Expr) -> Expr {
        let mut done = 0;
        while let Some((copy, value)) = self.next_copy(var, &mut done, false) {
            body = Expr::let_in(copy, value, body);
        }
        self.copies.remove(&var);
        if let Some(value) = self.locals[var].value.take()
            && self.locals[var].mentioned
        {
            body = Expr::let_in(var, value, body);
        }
        let parts = self.parts.remove(&var).unwrap_or_default();
        parts.into_iter().fold(body, |body, part| self.close_let(part, body))
    }

    /// The bindings of a recursive group, with the copies and the parts that were asked for.
    fn finish_group(&mut self, mut members: Vec<Var>, joins: bool) -> Vec<(Var, Expr)> {
        let mut group = vec![];
        members.iter().for_each(|&var| self.locals[var].closing = true);
        let (mut copied, mut revisited) = (vec![], vec![]);
        loop {
            let before = (group.len(), members.len());
            copied.resize(members.len(), 0);
            revisited.resize(members.len(), false);
            for index in 0..members.len() {
                let var = members[index];
                while let Some(copy) = self.next_copy(var, &mut copied[index], joins) {
                    group.push(copy);
                }
                let local = &self.locals[var];
                if local.specialisable && local.mentioned && !revisited[index] {
                    revisited[index] = true;
                    group.push((var, self.local_copy(var, &[], joins)));
                }
                members.extend(self.parts.remove(&var).unwrap_or_default());
            }
            if before == (group.len(), members.len()) {
                break;
            }
        }
        for var in members {
            self.copies.remove(&var);
            let local = &mut self.locals[var];
            group.extend(
                local.value.take().filter(|_| !local.specialisable).map(|value| (var, value)),
            );
        }
        group
    }

    fn close_case(&mut self, mut case: Box<Case>, fields: Option<usize>, body: Expr) -> Expr {
        let only = &mut case.alternatives[0];
        if let (Pattern::Constructor(_, vars), Some(fields)) = (&mut only.pattern, fields) {
            *vars = std::mem::take(&mut self.matches[fields]);
        }
        let unused = |var: Var| !self.locals[var].mentioned;
        let free = is_discardable(&case.scrutinee) || self.is_evaluated(&case.scrutinee);
        if free && unused(case.binder) && only.pattern.variables().all(unused) {
            return body;
        }
        only.body = body;
        self.finish_case(case)
    }

    fn refined(&self, body: Expr) -> Expr {
        match body {
            Expr::Refined(_) | Expr::Unreachable => body,
            Expr::Lambda(parameters, body) => {
                Expr::Lambda(parameters, Box::new(self.refined(*body)))
            }
            _ if self.globals.mode.last && self.is_value(&body) => body,
            _ => Expr::Refined(Box::new(body)),
        }
    }
}
