//! Finds the calls that always end in a throw, so that the paths to them can be kept out of line.

use lazuli_core::{Expr, GlobalId, Primitive};

use super::Context;

/// How many steps may be spent on one definition. The functions that report errors are short.
const MAX_STEPS: usize = 64;

impl Context<'_> {
    /// Whether `expr` is a saturated call of a global, or a global value, that never returns. A loop
    /// does not count, so such a call need not be a tail call.
    pub fn call_throws(&mut self, expr: &Expr) -> bool {
        match expr {
            Expr::Global(id) => self.throwing_arity(*id) == Some(0),
            Expr::Apply(function, arguments, _) => match **function {
                Expr::Global(id) => self.throwing_arity(id).is_some_and(|n| n <= arguments.len()),
                _ => false,
            },
            _ => false,
        }
    }

    /// The number of arguments after which a global always throws.
    fn throwing_arity(&mut self, id: GlobalId) -> Option<usize> {
        if let Some(&known) = self.throwing.get(&id) {
            return known;
        }
        self.throwing.insert(id, None);
        let (parameters, body) = self.program.globals[id].body.as_ref()?.expr.split_lambda();
        let arity = self.throws(body, &mut { MAX_STEPS }).then_some(parameters.len());
        self.throwing.insert(id, arity);
        arity
    }

    fn throws(&mut self, expr: &Expr, steps: &mut usize) -> bool {
        if *steps == 0 {
            return false;
        }
        *steps -= 1;
        match expr {
            Expr::Primitive(Primitive::Raise | Primitive::RaiseIo, ..) => true,
            Expr::Let(.., body) | Expr::LetRec(_, body) | Expr::Refined(body) => {
                self.throws(body, steps)
            }
            Expr::Join(point, body) => self.throws(&point.body, steps) && self.throws(body, steps),
            // Its join point has been looked at.
            Expr::Jump(..) => true,
            Expr::Case(case) if case.alternatives.is_empty() => self.throws(&case.scrutinee, steps),
            Expr::Case(case) => case.alternatives.iter().all(|a| self.throws(&a.body, steps)),
            _ => self.call_throws(expr),
        }
    }
}
