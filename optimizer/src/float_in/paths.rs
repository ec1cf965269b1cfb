//! Gives each path that needs a binding a copy of its own, where at most one copy can run.
//!
//! ```text
//!     let rest = go xs in case p x of { True -> x : rest; False -> rest }
//!  => case p x of { True -> x : go xs; False -> go xs }
//! ```
//!
//! A copy stands where a path first mentions the variable, which may be in a join point or at the exit
//! of a loop. That keeps sharing as long as no jump from there leads to another mention.

use std::mem::take;

use lazuli_core::{Expr, JoinPoint, Shape, Var, Variables, copy, symbol};

use crate::derived::{fresh, namesake};
use crate::measure::{is_value, size_within};

/// A binding is looked at if its scope has at most this size, which keeps the pass linear.
const LARGEST_SCOPE: usize = 600;
/// The size that copies may add. A thunk that would add more becomes a function that they call.
const GROWTH: usize = 16;

pub fn run(expr: &mut Expr, variables: &mut Variables, may_abstract: bool) {
    expr.for_each_child_mut(|child| run(child, variables, may_abstract));
    let Expr::Let(var, value, scope) = expr else { return };
    if matches!(**value, Expr::Lambda(..))
        || !has_branches(scope)
        || size_within(scope, LARGEST_SCOPE).is_none()
    {
        return;
    }
    let (var, whole) = (*var, &raw const **scope);
    let mut search = Search { var, leading: vec![], places: vec![] };
    search.expr(scope);
    let places = search.places;
    if places.first().is_none_or(|first| std::ptr::eq(*first, whole)) {
        return;
    }
    let returns = places.iter().filter(|place| ***place == Expr::Var(var)).count();
    let copies = places.len() - returns + usize::from(returns > 0);
    let fits = copies == 1 || size_within(value, GROWTH / (copies - 1)).is_some();
    let suspended = places.iter().filter(|place| !evaluates(place, var)).count();
    if !fits && (!may_abstract || is_value(value) || suspended > 1) {
        return;
    }

    let site = variables[var].site;
    let mut value = take(&mut **value);
    let mut function = None;
    if !fits {
        let (name, void) =
            (namesake(variables, var), fresh(variables, symbol!("void"), Shape::VOID, site));
        variables[name].shape = Shape::LIFTED;
        let call = Expr::apply(Expr::Var(name), vec![Expr::VOID], site);
        function =
            Some((name, Expr::Lambda(vec![void], Box::new(std::mem::replace(&mut value, call)))));
    }
    let label = (returns > 1).then(|| fresh(variables, symbol!("exit"), Shape::LIFTED, site));
    for place in places {
        *place = match label {
            _ if *place != Expr::Var(var) => bind_copy(var, &value, take(place), variables),
            Some(label) => Expr::Jump(label, vec![]),
            None => copy::duplicate(&value, variables),
        };
    }
    *expr = take(scope);
    if let Some(label) = label {
        let point = JoinPoint { label, parameters: vec![], body: value };
        *expr = Expr::Join(Box::new(point), Box::new(take(expr)));
    }
    if let Some((name, lambda)) = function {
        *expr = Expr::let_in(name, lambda, take(expr));
    }
}

/// Whether a choice comes within a few steps. Otherwise there is only one path to be found.
fn has_branches(mut expr: &Expr) -> bool {
    for _ in 0..LARGEST_SCOPE {
        expr = match expr {
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => body,
            Expr::Case(case) if case.alternatives.len() == 1 => &case.alternatives[0].body,
            _ => return matches!(expr, Expr::Case(_) | Expr::Join(..) | Expr::JoinRec(..)),
        };
    }
    false
}

fn evaluates(expr: &Expr, var: Var) -> bool {
    match expr {
        Expr::Case(case) => evaluates(&case.scrutinee, var),
        Expr::Apply(function, ..) => evaluates(function, var),
        _ => *expr == Expr::Var(var),
    }
}

fn bind_copy(var: Var, value: &Expr, mut scope: Expr, variables: &mut Variables) -> Expr {
    let name = variables.push(variables[var]);
    scope.walk_mut(&mut |node| {
        if *node == Expr::Var(var) {
            *node = Expr::Var(name);
        }
    });
    Expr::let_in(name, copy::duplicate(value, variables), scope)
}

struct Search<'e> {
    var: Var,
    /// The labels in scope from which a mention can be reached.
    leading: Vec<Var>,
    places: Vec<&'e mut Expr>,
}

impl<'e> Search<'e> {
    fn mentions(&self, expr: &Expr) -> bool {
        let mut found = false;
        expr.walk(&mut |node| found |= matches!(node, Expr::Var(var) if *var == self.var));
        found
    }

    fn jumps_to(expr: &Expr, labels: &[Var]) -> bool {
        let mut found = false;
        expr.walk(&mut |node| found |= matches!(node, Expr::Jump(to, _) if labels.contains(to)));
        found
    }

    /// Whether the node itself mentions the variable, and not only its tail positions.
    fn needs_it_first(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Let(_, value, _) => self.mentions(value),
            Expr::LetRec(bindings, _) => bindings.iter().any(|(_, value)| self.mentions(value)),
            Expr::Case(case) => self.mentions(&case.scrutinee),
            Expr::Join(..) | Expr::JoinRec(..) => false,
            _ => self.mentions(expr),
        }
    }

    /// Whether some path through `expr` mentions the variable and then jumps to one of `labels`.
    fn mentions_then_jumps(&self, expr: &Expr, labels: &[Var]) -> bool {
        match expr {
            _ if self.needs_it_first(expr) => Self::jumps_to(expr, labels),
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => self.mentions_then_jumps(body, labels),
            Expr::Case(case) => {
                case.alternatives.iter().any(|a| self.mentions_then_jumps(&a.body, labels))
            }
            Expr::Join(..) | Expr::JoinRec(..) => {
                let mut labels = labels.to_vec();
                let onward = points(expr).iter().any(|point| Self::jumps_to(&point.body, &labels));
                labels.extend(points(expr).iter().map(|point| point.label).filter(|_| onward));
                let mut found = false;
                expr.for_each_child(|child| found |= self.mentions_then_jumps(child, &labels));
                found
            }
            _ => false,
        }
    }

    fn expr(&mut self, expr: &'e mut Expr) {
        let mut stops = self.needs_it_first(expr);
        let leads = |point: &JoinPoint| {
            self.mentions(&point.body) || Self::jumps_to(&point.body, &self.leading)
        };
        if points(expr).iter().any(leads) {
            let labels: Vec<Var> = points(expr).iter().map(|point| point.label).collect();
            expr.for_each_child(|child| stops |= self.mentions_then_jumps(child, &labels));
            self.leading.extend(labels);
        }
        if stops {
            return self.places.push(expr);
        }
        match expr {
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => self.expr(body),
            Expr::Case(case) => case.alternatives.iter_mut().for_each(|a| self.expr(&mut a.body)),
            Expr::Join(..) | Expr::JoinRec(..) => expr.for_each_child_mut(|child| self.expr(child)),
            _ => {}
        }
    }
}

fn points(expr: &Expr) -> &[JoinPoint] {
    match expr {
        Expr::Join(point, _) => std::slice::from_ref(point),
        Expr::JoinRec(points, _) => points,
        _ => &[],
    }
}
