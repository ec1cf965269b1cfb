//! Walks over expressions.

use rustc_hash::FxHashSet;

use crate::{Expr, GlobalId, Pattern, Site, Var};

/// The shared and the mutable walk differ only in how they borrow.
macro_rules! children {
    ($expr:expr, $visit:ident, $iter:ident $(, $mutable:tt)?) => {
        match $expr {
            Expr::Var(_) | Expr::Global(_) | Expr::Literal(_) | Expr::Unreachable => {}
            Expr::Construct(_, arguments, _)
            | Expr::Primitive(_, arguments, _)
            | Expr::Foreign(_, arguments, _)
            | Expr::Jump(_, arguments)
            | Expr::Values(arguments) => arguments.$iter().for_each($visit),
            Expr::Apply(function, arguments, _) => {
                $visit(function);
                arguments.$iter().for_each($visit);
            }
            Expr::Lambda(_, body) | Expr::Refined(body) => $visit(body),
            Expr::Let(_, value, body) => {
                $visit(value);
                $visit(body);
            }
            Expr::LetRec(bindings, body) => {
                bindings.$iter().for_each(|(_, value)| $visit(value));
                $visit(body);
            }
            Expr::Join(point, body) => {
                $visit(&$($mutable)? point.body);
                $visit(body);
            }
            Expr::JoinRec(points, body) => {
                points.$iter().for_each(|point| $visit(&$($mutable)? point.body));
                $visit(body);
            }
            Expr::Case(case) => {
                $visit(&$($mutable)? case.scrutinee);
                for alternative in case.alternatives.$iter() {
                    $visit(&$($mutable)? alternative.body);
                }
            }
        }
    };
}

impl Expr {
    /// Visits the immediate subexpressions, in source order.
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Expr)) {
        children!(self, visit, iter)
    }

    pub fn for_each_child_mut<'a>(&'a mut self, mut visit: impl FnMut(&'a mut Expr)) {
        children!(self, visit, iter_mut, mut)
    }

    /// Visits this expression and then everything in it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.for_each_child(|child| child.walk(visit));
    }

    /// Visits this expression and then everything in what the visit left of it.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Expr)) {
        visit(self);
        self.for_each_child_mut(|child| child.walk_mut(visit));
    }

    /// Visits the variables and labels that this node itself binds.
    pub fn for_each_binder(&self, mut visit: impl FnMut(Var)) {
        let points = match self {
            Expr::Lambda(parameters, _) => return parameters.iter().copied().for_each(visit),
            Expr::Let(var, ..) => return visit(*var),
            Expr::LetRec(bindings, _) => return bindings.iter().for_each(|(var, _)| visit(*var)),
            Expr::Case(case) => {
                visit(case.binder);
                let patterns = case.alternatives.iter().map(|alternative| &alternative.pattern);
                return patterns.flat_map(Pattern::variables).for_each(visit);
            }
            Expr::Join(point, _) => std::slice::from_ref(&**point),
            Expr::JoinRec(points, _) => points,
            _ => return,
        };
        for point in points {
            visit(point.label);
            point.parameters.iter().copied().for_each(&mut visit);
        }
    }

    /// Visits the variables and labels that this node itself binds or uses.
    pub fn for_each_variable_mut(&mut self, mut visit: impl FnMut(&mut Var)) {
        let points = match self {
            Expr::Var(var) | Expr::Jump(var, _) | Expr::Let(var, ..) => return visit(var),
            Expr::Lambda(parameters, _) => return parameters.iter_mut().for_each(visit),
            Expr::LetRec(bindings, _) => {
                return bindings.iter_mut().for_each(|(var, _)| visit(var));
            }
            Expr::Case(case) => {
                visit(&mut case.binder);
                for alternative in &mut case.alternatives {
                    match &mut alternative.pattern {
                        Pattern::Constructor(_, fields) => {
                            fields.iter_mut().flatten().for_each(&mut visit)
                        }
                        Pattern::Values(values) => values.iter_mut().for_each(&mut visit),
                        Pattern::Word(_) | Pattern::Default => {}
                    }
                }
                return;
            }
            Expr::Join(point, _) => std::slice::from_mut(&mut **point),
            Expr::JoinRec(points, _) => points,
            _ => return,
        };
        for point in points {
            visit(&mut point.label);
            point.parameters.iter_mut().for_each(&mut visit);
        }
    }

    /// The site of this node, if it has one. That of a lambda or a `let` is on its binder.
    pub fn site_mut(&mut self) -> Option<&mut Site> {
        match self {
            Expr::Construct(.., site)
            | Expr::Primitive(.., site)
            | Expr::Foreign(.., site)
            | Expr::Apply(.., site) => Some(site),
            Expr::Case(case) => Some(&mut case.site),
            _ => None,
        }
    }

    /// As [`Expr::site_mut`], with [`Site::UNKNOWN`] for none.
    pub fn site(&self) -> Site {
        match self {
            Expr::Construct(.., site)
            | Expr::Primitive(.., site)
            | Expr::Foreign(.., site)
            | Expr::Apply(.., site) => *site,
            Expr::Case(case) => case.site,
            _ => Site::UNKNOWN,
        }
    }

    /// Visits each mention of a global.
    pub fn for_each_global(&self, mut visit: impl FnMut(GlobalId)) {
        self.walk(&mut |expr| {
            if let Expr::Global(global) = expr {
                visit(*global);
            }
        });
    }

    /// The free variables and labels, in order of first use. It walks the whole expression, so a
    /// pass that asks at every level of a nest takes quadratic time.
    pub fn free_variables(&self) -> Vec<Var> {
        let (mut seen, mut free) = (FxHashSet::default(), vec![]);
        self.walk(&mut |expr| match expr {
            Expr::Var(var) | Expr::Jump(var, _) => {
                if seen.insert(*var) {
                    free.push(*var);
                }
            }
            _ => expr.for_each_binder(|var| {
                seen.insert(var);
            }),
        });
        free
    }
}
