//! Copies a join point to the jumps that give it constants, if that makes it a closed expression.
//!
//! ```text
//!     join j x = f (g x) in case c of { T -> jump j k; F -> jump j y }
//!  => join j x = f (g x) in case c of { T -> f (g k); F -> jump j y }
//! ```

use lazuli_core::{Expr, JoinPoint, Variables, copy};

use super::survey::Calls;
use crate::measure::size_within;

/// The largest join point to copy, and the largest scope in which to look for its jumps.
const LARGEST: usize = 400;

const MAX_COPIES: usize = 2;

pub fn run(expr: &mut Expr, variables: &mut Variables, calls: &Calls) {
    expr.for_each_child_mut(|child| run(child, variables, calls));
    let Expr::Join(point, scope) = expr else { return };
    if !starts_with_a_long_call(point, calls)
        || size_within(&point.body, LARGEST).and(size_within(scope, LARGEST)).is_none()
        || !point.body.free_variables().iter().all(|var| point.parameters.contains(var))
    {
        return;
    }
    let mut copies = 0;
    scope.walk_mut(&mut |jump| {
        if let Expr::Jump(label, arguments) = jump
            && *label == point.label
            && arguments.iter().all(|argument| matches!(argument, Expr::Global(_)))
            && copies < MAX_COPIES
        {
            copies += 1;
            let mut body = copy::duplicate(&point.body, variables);
            body.walk_mut(&mut |part| {
                let is_here = |&parameter| *part == Expr::Var(parameter);
                if let Some(position) = point.parameters.iter().position(is_here) {
                    *part = arguments[position].clone();
                }
            });
            *jump = body;
        }
    });
}

fn starts_with_a_long_call(point: &JoinPoint, calls: &Calls) -> bool {
    let first = if let Expr::Case(case) = &point.body { &case.scrutinee } else { &point.body };
    let Expr::Apply(function, ..) = first else { return false };
    !point.parameters.is_empty() && matches!(**function, Expr::Global(id) if calls.of(id).loops)
}
