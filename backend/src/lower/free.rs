//! The free variables of every lambda and thunk of a body, found in one walk.

use cranelift_entity::SecondaryMap;
use indexmap::IndexSet;
use lazuli_core::{Expr, Var};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// An expression without the marks around it, which mean nothing here.
pub fn unmarked(mut expr: &Expr) -> &Expr {
    while let Expr::Refined(inner) = expr {
        expr = inner;
    }
    expr
}

pub struct FreeVariables(FxHashMap<*const Expr, Vec<Var>>);

impl FreeVariables {
    pub fn new(expr: &Expr) -> FreeVariables {
        let mut walk = Walk::default();
        walk.visit(expr, true);
        FreeVariables(walk.found)
    }

    /// In order of first use. The rare thunk that only builds a constructor is walked again.
    pub fn of(&self, expr: &Expr) -> Vec<Var> {
        self.0.get(&std::ptr::from_ref(expr)).cloned().unwrap_or_else(|| expr.free_variables())
    }
}

#[derive(Default)]
struct Walk {
    found: FxHashMap<*const Expr, Vec<Var>>,
    /// The free variables so far of each closure that the walk is in.
    open: Vec<IndexSet<Var, FxBuildHasher>>,
    /// How many closures are around each variable's binder.
    depths: SecondaryMap<Var, usize>,
}

impl Walk {
    fn mention(&mut self, var: Var) {
        if self.depths[var] < self.open.len()
            && let Some(innermost) = self.open.last_mut()
        {
            innermost.insert(var);
        }
    }

    fn visit(&mut self, expr: &Expr, is_lazy: bool) {
        let expr = unmarked(expr);
        let is_closure = match expr {
            Expr::Lambda(..) => true,
            Expr::Construct(..) => false,
            _ => is_lazy && !expr.is_atom(),
        };
        if is_closure {
            self.open.push(IndexSet::default());
        }
        expr.for_each_binder(|var| self.depths[var] = self.open.len());
        match expr {
            Expr::Var(var) => self.mention(*var),
            Expr::Apply(function, arguments, _) => {
                self.visit(function, false);
                arguments.iter().for_each(|argument| self.visit(argument, true));
            }
            Expr::Let(_, value, body) => {
                self.visit(value, true);
                self.visit(body, false);
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(_, value)| self.visit(value, true));
                self.visit(body, false);
            }
            Expr::Lambda(..) | Expr::Join(..) | Expr::JoinRec(..) | Expr::Case(_) => {
                expr.for_each_child(|child| self.visit(child, false));
            }
            _ => expr.for_each_child(|child| self.visit(child, true)),
        }
        if is_closure {
            let free: Vec<Var> = self.open.pop().into_iter().flatten().collect();
            free.iter().for_each(|&var| self.mention(var));
            self.found.insert(expr, free);
        }
    }
}
