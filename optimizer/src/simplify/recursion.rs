//! The part of occurrence analysis that deals with recursive groups.
//!
//! It drops the dead members, splits a group into its cycles, chooses loop breakers, and finds loops.
//! A loop that is entered once, but not by a tail call, moves into a function that can be inlined:
//!
//! ```text
//!     letrec go = \i -> .. go j .. in case go 0 of ..
//!  => let go = \i0 -> joinrec { loop i -> .. jump loop j .. } in jump loop i0 in case go 0 of ..
//! ```

use lazuli_core::graph::components;
use lazuli_core::*;

use super::occurrence::{Analyser, Place, as_join_point, calls_to_jumps};
use crate::measure::size_within;

impl Analyser<'_> {
    fn open_group(&mut self, members: &[Var]) {
        for (index, &var) in members.iter().enumerate() {
            self.table.of[var].member = Some((self.groups.len(), index));
        }
        self.groups.push(vec![]);
    }

    /// Calls `analyse` on each member that the code since [`Self::open_group`] reaches. Returns what
    /// each member uses, and which are live.
    fn close_group(
        &mut self,
        members: &[Var],
        mut analyse: impl FnMut(&mut Self, usize),
    ) -> (Vec<Vec<usize>>, Vec<bool>) {
        let group = self.groups.len() - 1;
        let (mut uses, mut live) = (vec![vec![]; members.len()], vec![false; members.len()]);
        let mut pending = std::mem::take(&mut self.groups[group]);
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut live[index], true) {
                analyse(self, index);
                uses[index] = std::mem::take(&mut self.groups[group]);
                uses[index].sort_unstable();
                uses[index].dedup();
                pending.extend(&uses[index]);
            }
        }
        self.groups.pop();
        members.iter().for_each(|&var| self.table.of[var].member = None);
        (uses, live)
    }

    /// The labels and parameters are already declared.
    pub fn recursive_joins(&mut self, expr: &mut Expr, place: Place) {
        let Expr::JoinRec(mut points, mut body) = std::mem::take(expr) else { return };
        let labels: Vec<Var> = points.iter().map(|point| point.label).collect();
        self.open_group(&labels);
        self.expr(&mut body, place);
        let inner = Place { depth: place.depth + 1, ..place };
        let (uses, live) =
            self.close_group(&labels, |this, index| this.expr(&mut points[index].body, inner));

        let costs: Vec<usize> = points.iter().map(|point| breaking_cost(&point.body)).collect();
        let mut points: Vec<Option<JoinPoint>> = points.into_iter().map(Some).collect();
        *expr = *body;
        for component in components(&uses).into_iter().rev().filter(|c| live[c.members[0]]) {
            let order = self.break_loops(&component, &labels, &uses, &costs);
            let mut group: Vec<_> = order.iter().filter_map(|&at| points[at].take()).collect();
            group.iter().for_each(|point| self.settle_parameters(point, true));
            let body = Box::new(std::mem::take(expr));
            *expr = if component.recursive {
                Expr::JoinRec(group, body)
            } else {
                self.promising = true;
                Expr::Join(Box::new(group.remove(0)), body)
            };
        }
    }

    pub fn recursive_group(&mut self, expr: &mut Expr, place: Place) {
        let Expr::LetRec(mut bindings, mut body) = std::mem::take(expr) else { return };
        let members: Vec<Var> = bindings.iter().map(|(var, _)| *var).collect();
        members.iter().for_each(|&var| self.declare(var, place));
        self.open_group(&members);
        self.expr(&mut body, place);

        let mut may_loop = bindings.iter().all(|(var, value)| {
            matches!(value, Expr::Lambda(..)) && self.may_be_label(*var, value)
        });
        let entry = members.first().map(|&var| self.table.of[var].clone());
        let enters_once = members.len() == 1 && entry.as_ref().is_some_and(|e| e.count == 1);
        let entered_apart = enters_once && std::mem::take(&mut self.table.of[members[0]].irregular);

        // Until it is known otherwise, take the functions for join points.
        let assumed = self.tail_calls.len();
        let (uses, live) = self.close_group(&members, |this, index| match &mut bindings[index].1 {
            Expr::Lambda(parameters, body) if may_loop => {
                let inner = Place { depth: place.depth + 1, ..place };
                parameters.iter().for_each(|&var| this.declare(var, inner));
                this.expr(body, inner);
            }
            value => this.nested(value, place),
        });
        may_loop &= bindings.iter().zip(&live).all(|((var, value), live)| {
            let found = &self.table.of[*var];
            !live || !found.irregular && found.arguments == value.split_lambda().0.len()
        });
        if may_loop && !entered_apart && live.contains(&true) {
            let live = bindings.into_iter().zip(live).filter(|(_, live)| *live);
            let points: Vec<_> = live.map(|((var, value), _)| as_join_point(var, value)).collect();
            self.new_labels.extend(points.iter().map(|point| point.label));
            *expr = Expr::JoinRec(points, body);
            return;
        }
        for var in self.tail_calls.drain(assumed..) {
            self.table.of[var].irregular = true;
        }
        if may_loop && entered_apart && !uses[0].is_empty() {
            let (var, value) = bindings.remove(0);
            *expr = Expr::Let(var, Box::new(self.enclose_loop(var, value)), body);
            return;
        }

        let cost = |(var, value): &(Var, Expr)| match self.variables[*var].inline {
            Inline::Always(_) => usize::MAX,
            Inline::Restricted(_) => 0,
            Inline::Default if matches!(value, Expr::Lambda(..)) => breaking_cost(value),
            Inline::Default => usize::from(value.is_atom()) * SMALL,
        };
        let costs: Vec<usize> = bindings.iter().map(cost).collect();
        let mut bindings: Vec<Option<(Var, Expr)>> = bindings.into_iter().map(Some).collect();
        *expr = *body;
        for component in components(&uses).into_iter().rev().filter(|c| live[c.members[0]]) {
            let order = self.break_loops(&component, &members, &uses, &costs);
            let mut group: Vec<_> = order.iter().filter_map(|&at| bindings[at].take()).collect();
            self.promising |= !component.recursive || group.len() < members.len();
            let body = std::mem::take(expr);
            *expr = if component.recursive {
                Expr::LetRec(group, Box::new(body))
            } else {
                let (var, value) = group.remove(0);
                Expr::let_in(var, value, body)
            };
        }
    }

    fn enclose_loop(&mut self, var: Var, function: Expr) -> Expr {
        let label = self.variables.push(self.variables[var]);
        let mut point = as_join_point(label, function);
        calls_to_jumps(&mut point.body, |used| (used == var).then_some(label));
        self.new_labels.insert(label);
        let copy = |&var: &Var| self.variables.push(self.variables[var]);
        let parameters: Vec<Var> = point.parameters.iter().map(copy).collect();
        let entry = Expr::Jump(label, parameters.iter().map(|&var| Expr::Var(var)).collect());
        Expr::Lambda(parameters, Box::new(Expr::JoinRec(vec![point], Box::new(entry))))
    }

    /// Marks a loop breaker on each cycle, and orders the members so that each of the others comes
    /// before its uses. A depth-first search does both: it starts at the member that loses least by
    /// not being inlined, and whatever it meets again on its own path is a breaker.
    fn break_loops(
        &mut self,
        component: &graph::Component,
        vars: &[Var],
        uses: &[Vec<usize>],
        costs: &[usize],
    ) -> Vec<usize> {
        let members = &component.members;
        if let [only] = members[..] {
            self.table.of[vars[only]].loop_breaker = component.recursive;
            return vec![only];
        }
        let start = (0..members.len()).min_by_key(|&at| costs[members[at]]).unwrap_or(0);
        let (mut seen, mut finished) = (vec![false; members.len()], vec![false; members.len()]);
        let (mut path, mut order) = (vec![(start, 0)], vec![]);
        seen[start] = true;
        while let Some((at, edge)) = path.pop() {
            let Some(target) = uses[members[at]].get(edge) else {
                finished[at] = true;
                order.push(members[at]);
                continue;
            };
            path.push((at, edge + 1));
            let Ok(next) = members.binary_search(target) else { continue };
            if !std::mem::replace(&mut seen[next], true) {
                path.push((next, 0));
            } else if !finished[next] {
                self.table.of[vars[*target]].loop_breaker = true;
            }
        }
        order
    }
}

const SMALL: usize = 100;

/// What is lost if this code is never inlined: the smaller it is, the more.
fn breaking_cost(code: &Expr) -> usize {
    1 + size_within(code, SMALL).map_or(0, |size| SMALL - size)
}
