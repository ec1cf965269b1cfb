//! `Coercible`: newtypes are unwrapped, and other types are compared according to their roles.

use lazuli_core::GlobalName;

use super::{Evidence, Givens, Step, Wanted};
use crate::environment::Role;
use crate::typecheck::checker::Checker;
use crate::types::{Scheme, Substitution, Type};

/// How many parts the newtypes taken off one type may have in all. A recursive one never runs out.
const UNWRAP_LIMIT: usize = 20_000;

impl Checker {
    pub(super) fn step_coercible(
        &mut self,
        goal: &Wanted,
        from: &Type,
        to: &Type,
        givens: &Givens,
    ) -> Step {
        // Meeting the same goal again, inside a recursive newtype, proves it.
        let key = (goal.scope, goal.predicate.clone());
        let parts = match self.solver.solved.contains_key(&key) {
            true => Some(vec![]),
            false => self.coercible_parts(from, to, givens),
        };
        let Some(parts) = parts else { return Step::Stuck };
        self.solver.solved.insert(key, goal.evidence);
        let parts = parts.into_iter().map(|part| self.subgoal(goal, part)).collect();
        self.solved_by(goal, Evidence::unit(), parts)
    }

    /// What a given `Coercible` says of the arguments of a data type. A newtype tells nothing.
    pub(super) fn implied_by_coercible(&self, from: &Type, to: &Type) -> Vec<Type> {
        match (from, to) {
            (Type::Constructor(a, lefts), Type::Constructor(b, rights))
                if a == b
                    && self.environment.data_type(*a).is_some_and(|data| !data.is_newtype) =>
            {
                self.by_roles(*a, lefts, rights)
            }
            _ => vec![],
        }
    }

    fn by_roles(&self, name: GlobalName, lefts: &[Type], rights: &[Type]) -> Vec<Type> {
        let part = |(at, (left, right))| match self.environment.role(name, at) {
            Role::Phantom => None,
            Role::Representational => Some(Type::coercible(left, right)),
            Role::Nominal => Some(Type::equality(left, right)),
        };
        lefts.iter().cloned().zip(rights.iter().cloned()).enumerate().filter_map(part).collect()
    }

    /// The predicates that together prove this one, if there is any way forward.
    fn coercible_parts(&mut self, from: &Type, to: &Type, givens: &Givens) -> Option<Vec<Type>> {
        let given = |(a, b): &(Type, Type)| (a, b) == (from, to) || (b, a) == (from, to);
        if from == to || givens.coercibles.iter().any(given) {
            return Some(vec![]);
        }
        let (inner_from, inner_to) = (self.unwrap(from, to, givens), self.unwrap(to, from, givens));
        if inner_from == *to || inner_to == *from || inner_from == inner_to {
            return Some(vec![]);
        }
        if inner_from != *from || inner_to != *to {
            // `N a` and `N b` are coercible by their roles too, which is what ends a recursion.
            let same_head = from.as_constructor().zip(to.as_constructor());
            let recursive = same_head.is_some_and(|((a, _), (b, _))| {
                let mut is_head = |ty: &Type| ty.as_constructor().is_some_and(|(n, _)| n == a);
                a == b && inner_from.contains(&mut is_head)
            });
            if !recursive {
                return Some(vec![Type::coercible(inner_from, inner_to)]);
            }
        }
        match (from, to) {
            (Type::Constructor(a, lefts), Type::Constructor(b, rights)) => {
                (a == b && lefts.len() == rights.len()).then(|| self.by_roles(*a, lefts, rights))
            }
            (Type::Forall(a), Type::Forall(b)) => self.coercible_schemes(a, b),
            (Type::Meta(_), _) | (_, Type::Meta(_)) if !self.solver.guessing => None,
            (Type::Meta(_), _) | (_, Type::Meta(_)) => {
                Some(vec![Type::equality(from.clone(), to.clone())])
            }
            _ => {
                let ((f, x), (g, y)) = from.split_application().zip(to.split_application())?;
                let settled = self.solver.guessing || x == y;
                settled.then(|| vec![Type::coercible(f, g), Type::equality(x, y)])
            }
        }
    }

    /// Takes newtypes off `ty`, and follows givens, until it meets `other` or can go no further.
    fn unwrap(&self, ty: &Type, other: &Type, givens: &Givens) -> Type {
        let mut seen = rustc_hash::FxHashSet::default();
        let (mut ty, mut work) = (ty.clone(), 0);
        while ty != *other && work < UNWRAP_LIMIT && seen.insert(ty.clone()) {
            work += ty.size();
            let given = givens.coercibles.iter().find_map(|(a, b)| {
                let (a, b) = if matches!(a, Type::Skolem(_)) { (a, b) } else { (b, a) };
                (*a == ty && matches!(a, Type::Skolem(_))).then(|| b.clone())
            });
            let inside = given.or_else(|| {
                let (constructor, inside) = self.environment.unwrap_newtype(&ty)?;
                self.visible_constructors.contains(&constructor).then_some(inside)
            });
            match inside.map(|inside| self.normalise_under(&inside, givens)) {
                Some(Ok(inside)) if !super::reduce::outgrows(&inside) => ty = inside,
                _ => break,
            }
        }
        ty
    }

    fn coercible_schemes(&mut self, a: &Scheme, b: &Scheme) -> Option<Vec<Type>> {
        if a.variables.len() != b.variables.len() || a.context.len() != b.context.len() {
            return None;
        }
        let (mut in_a, mut in_b) = (Substitution::default(), Substitution::default());
        for (x, y) in a.variables.iter().zip(&b.variables) {
            let skolem = Type::Skolem(self.fresh_skolem(x.variable.name, u32::MAX));
            in_a.insert(x.variable, skolem.clone());
            in_b.insert(y.variable, skolem);
        }
        let contexts = a.context.iter().zip(&b.context);
        let mut parts: Vec<Type> = contexts
            .map(|(x, y)| Type::equality(x.substitute(&in_a), y.substitute(&in_b)))
            .collect();
        parts.push(Type::coercible(a.body.substitute(&in_a), b.body.substitute(&in_b)));
        Some(parts)
    }
}
