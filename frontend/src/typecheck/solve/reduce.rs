//! Normal forms: type families are reduced, and given equalities are used from left to right.

use std::sync::Arc;

use lazuli_core::GlobalName;
use rustc_hash::FxHashMap;

use super::{DEPTH_LIMIT, Givens, WORK_LIMIT, literals};
use crate::environment::{Equation, match_types};
use crate::typecheck::checker::Checker;
use crate::types::{MAX_TYPE_PARTS, Type};

/// Reduction went past a limit.
pub(super) struct TooDeep;

struct Reducer<'c> {
    checker: &'c Checker,
    givens: &'c Givens,
    /// How many parts it has looked at.
    work: usize,
    too_deep: bool,
}

impl Checker {
    /// The type with its families reduced, or as it is if they do not stop.
    pub fn normalise(&self, ty: &Type) -> Type {
        self.normalise_under(ty, &Givens::default()).unwrap_or_else(|_| self.zonk(ty))
    }

    pub(super) fn normalise_under(&self, ty: &Type, givens: &Givens) -> Result<Type, TooDeep> {
        let mut reducer = Reducer { checker: self, givens, work: 0, too_deep: false };
        let normal = reducer.normal(ty, 0);
        if reducer.too_deep { Err(TooDeep) } else { Ok(normal) }
    }

    /// The right side of the equation that applies to these normal arguments.
    fn reduce_family(&self, name: GlobalName, arguments: &[Type]) -> Option<Type> {
        if let Some(result) = literals::reduce(name, arguments) {
            return Some(result);
        }
        let family = self.environment.family(name)?;
        let open;
        let equations = match &family.closed {
            Some(equations) => equations,
            None => {
                open = self.environment.equations(name, arguments);
                &open
            }
        };
        if equations.iter().any(|equation| equation.by_kind) {
            return self.reduce_by_kind(equations, arguments);
        }
        equations.iter().find_map(|equation| {
            let substitution = match_types(&equation.arguments, arguments)?;
            let mut earlier = equation.incompatible.iter().map(|&at| &equations[at].arguments);
            let apart = earlier.all(|patterns| !may_match(patterns, arguments, &|_| true));
            apart.then(|| equation.result.substitute(&substitution))
        })
    }

    /// The same where kinds matter. An equation whose kinds may or may not fit applies only if no
    /// other could.
    fn reduce_by_kind(&self, equations: &[Arc<Equation>], arguments: &[Type]) -> Option<Type> {
        let fitting = |equation: &'_ Arc<Equation>| {
            let substitution = match_types(&equation.arguments, arguments)?;
            let fits = self.kinds_fit(&equation.kinds, &substitution);
            (fits != Some(false)).then(|| (equation.clone(), substitution, fits.is_some()))
        };
        let mut matching = equations.iter().filter_map(fitting);
        let (equation, substitution, is_certain) = matching.next()?;
        let may_apply = |&at: &usize| {
            let earlier = &equations[at].arguments;
            match_types(earlier, arguments).is_none() && may_match(earlier, arguments, &|_| true)
        };
        let applies = (is_certain || matching.next().is_none())
            && !equation.incompatible.iter().any(may_apply);
        applies.then(|| equation.result.substitute(&substitution))
    }
}

impl Reducer<'_> {
    fn normal(&mut self, ty: &Type, depth: u32) -> Type {
        self.change(ty, depth).unwrap_or_else(|| ty.clone())
    }

    fn change(&mut self, ty: &Type, depth: u32) -> Option<Type> {
        self.work += 1;
        self.too_deep |= self.work > WORK_LIMIT;
        if self.too_deep {
            return None;
        }
        if let Type::Meta(meta) = ty
            && let Some(value) = &self.checker.meta(*meta).value
        {
            return Some(self.normal(value, depth));
        }
        let changed = ty.map_parts(&mut |part| self.change(part, depth));
        if self.too_deep {
            return None;
        }
        let ty = changed.as_ref().unwrap_or(ty);
        let given = || self.givens.rewrites.iter().find(|(from, _)| from == ty);
        let next = match ty {
            Type::Meta(_) | Type::Skolem(_) => given().map(|(_, to)| to.clone()),
            Type::Family(name, arguments) => self
                .checker
                .reduce_family(*name, arguments)
                .or_else(|| given().map(|(_, to)| to.clone())),
            _ => None,
        };
        let Some(next) = next else { return changed };
        self.too_deep |= depth > DEPTH_LIMIT || outgrows(&next);
        Some(self.normal(&next, depth + 1))
    }
}

/// Whether a type has more parts than any program needs. Families and instances can double a type at
/// each step, and would exhaust the machine long before the depth limit.
pub(super) fn outgrows(ty: &Type) -> bool {
    ty.size() > MAX_TYPE_PARTS
}

/// Whether `types` could come to match `patterns`, once more is known of their metas, their stuck
/// families and those skolems that are `open`.
pub(super) fn may_match(patterns: &[Type], types: &[Type], open: &dyn Fn(&Type) -> bool) -> bool {
    let mut unifier = Hypothesis { bound: FxHashMap::default(), open };
    patterns.iter().zip(types).all(|(pattern, ty)| unifier.unify(pattern, ty, 0))
}

/// A unifier that leaves the real metas alone. It allows infinite types, as apartness must.
struct Hypothesis<'f> {
    bound: FxHashMap<Type, Type>,
    open: &'f dyn Fn(&Type) -> bool,
}

impl Hypothesis<'_> {
    fn is_unknown(&self, ty: &Type) -> bool {
        match ty {
            Type::Variable(_) | Type::Meta(_) | Type::Family(..) => true,
            Type::Skolem(_) => (self.open)(ty),
            _ => false,
        }
    }

    fn unify(&mut self, left: &Type, right: &Type, lookups: u32) -> bool {
        if left == right || lookups > 16 {
            return true;
        }
        let sides = [(left, right), (right, left)];
        for (one, other) in sides {
            if let Some(value) = self.bound.get(one).cloned() {
                return self.unify(&value, other, lookups + 1);
            }
        }
        if let Some((one, other)) = sides.into_iter().find(|(one, _)| self.is_unknown(one)) {
            self.bound.insert(one.clone(), other.clone());
            return true;
        }
        match left.split_application().zip(right.split_application()) {
            Some(((f, x), (g, y))) => self.unify(&f, &g, lookups) && self.unify(&x, &y, lookups),
            None => false,
        }
    }
}
