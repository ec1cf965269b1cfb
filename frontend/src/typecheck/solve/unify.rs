//! Unification. Whatever cannot be decided on the spot is handed back, to be wanted.

use std::rc::Rc;

use lazuli_core::Span;

use super::Cause;
use crate::typecheck::blame::{Found, Mismatch};
use crate::typecheck::checker::{Checker, Range};
use crate::types::{Meta, Scheme, Substitution, Type};

/// Pairs of types that are still to be made equal.
pub(super) type Residue = Vec<(Type, Type)>;

impl Checker {
    /// Makes the type that something has equal to the type that its place expects.
    pub fn unify(&mut self, actual: &Type, expected: &Type, span: Span) {
        self.unify_found(Found::Other, actual, expected, span);
    }

    /// The same, where it is known what has the `actual` type.
    pub(in crate::typecheck) fn unify_found(
        &mut self,
        found: Found,
        actual: &Type,
        expected: &Type,
        span: Span,
    ) {
        self.place = span;
        let (floor, mut rest) = (self.scope().untouchable_below, vec![]);
        self.unify_parts(actual, expected, floor, &mut rest);
        for (left, right) in std::mem::take(&mut rest) {
            match (&left, &right) {
                (variable @ Type::Meta(_), ty) | (ty, variable @ Type::Meta(_)) => {
                    let fresh = |this: &mut Self| this.fresh_meta();
                    let ty = self.flatten(variable, &self.zonk(ty), fresh, &mut rest);
                    self.unify_parts(variable, &ty, floor, &mut rest);
                }
                _ => rest.push((left, right)),
            }
        }
        for (left, right) in rest {
            let (actual, expected, expectation) =
                (actual.clone(), expected.clone(), self.blame.expectation.clone());
            let cause = Cause::Mismatch(Rc::new(Mismatch { actual, expected, expectation, found }));
            self.emit(Type::equality(left, right), span, cause);
        }
    }

    /// `a ~ [F a]` is no infinite type. This replaces each family inside `ty` that mentions
    /// `variable` by something fresh, and notes that the two are equal.
    pub(super) fn flatten(
        &mut self,
        variable: &Type,
        ty: &Type,
        fresh: impl Fn(&mut Self) -> Type,
        equal: &mut Residue,
    ) -> Type {
        if matches!(ty, Type::Family(..)) {
            return ty.clone();
        }
        ty.replace(&mut |part| {
            let hides = matches!(part, Type::Family(..)) && part.contains(&mut |t| t == variable);
            let name = hides.then(|| fresh(self))?;
            equal.push((part.clone(), name.clone()));
            Some(name)
        })
    }

    /// Whether two kinds could be made equal at once.
    pub fn unify_kinds(&mut self, left: &Type, right: &Type) -> bool {
        let mut rest = vec![];
        self.unify_parts(left, right, 0, &mut rest);
        rest.is_empty()
    }

    /// Resolves a type, and shortens the chain of metas that led there.
    fn follow(&mut self, ty: &Type) -> Type {
        let resolved = self.resolve(ty);
        let mut link = ty.clone();
        while let Type::Meta(meta) = link
            && let Some(value) = &mut self.metas[meta.0 as usize].value
        {
            link = std::mem::replace(value, resolved.clone());
        }
        resolved
    }

    /// Shortens the chains that start in a type. `1 + 2 + ... + n` makes one that every literal meets.
    pub(super) fn shorten_chains(&mut self, ty: &Type) {
        if let Type::Constructor(_, arguments) = ty {
            arguments.iter().for_each(|argument| _ = self.follow(argument));
        }
    }

    /// Metas of a level below `floor` are untouchable: a given equality lies between them and here.
    pub(super) fn unify_parts(
        &mut self,
        left: &Type,
        right: &Type,
        floor: u32,
        rest: &mut Residue,
    ) {
        let floor = if self.solver.guessing { 0 } else { floor };
        self.unify_counting(left, right, floor, rest, &mut 0);
    }

    fn unify_counting(
        &mut self,
        left: &Type,
        right: &Type,
        floor: u32,
        rest: &mut Residue,
        parts: &mut usize,
    ) {
        let (left, right) = (self.follow(left), self.follow(right));
        let done = match (&left, &right) {
            _ if self.exceeds(parts, &left) => true,
            (Type::Meta(a), Type::Meta(b)) if a == b => true,
            (Type::Meta(a), Type::Meta(b)) => {
                let deeper = (self.meta(*a).level, a) > (self.meta(*b).level, b);
                if deeper { self.assign(*a, &right, floor) } else { self.assign(*b, &left, floor) }
            }
            (Type::Meta(meta), other) | (other, Type::Meta(meta)) => {
                self.assign(*meta, other, floor)
            }
            (Type::Constructor(a, lefts), Type::Constructor(b, rights)) => {
                let same = a == b && lefts.len() == rights.len();
                if same && !std::sync::Arc::ptr_eq(lefts, rights) {
                    for (left, right) in lefts.iter().zip(rights.iter()) {
                        self.unify_counting(left, right, floor, rest, parts);
                    }
                }
                same
            }
            (Type::Application(_), _) | (_, Type::Application(_)) => {
                let halves = left.split_application().zip(right.split_application());
                if let Some(((f, x), (g, y))) = &halves {
                    self.unify_counting(f, g, floor, rest, parts);
                    self.unify_counting(x, y, floor, rest, parts);
                }
                halves.is_some()
            }
            (Type::Forall(a), Type::Forall(b)) => self.unify_schemes(a, b, floor, rest),
            (Type::Family(..), Type::Family(..)) => self.zonk(&left) == self.zonk(&right),
            _ => left == right,
        };
        if !done {
            rest.push((left, right));
        }
    }

    fn unify_schemes(&mut self, a: &Scheme, b: &Scheme, floor: u32, rest: &mut Residue) -> bool {
        if a.variables.len() != b.variables.len() || a.context.len() != b.context.len() {
            return false;
        }
        let (mut in_a, mut in_b) = (Substitution::default(), Substitution::default());
        for (x, y) in a.variables.iter().zip(&b.variables) {
            // No meta is deep enough to mention it.
            let skolem = Type::Skolem(self.fresh_skolem(x.variable.name, u32::MAX));
            in_a.insert(x.variable, skolem.clone());
            in_b.insert(y.variable, skolem);
        }
        for (x, y) in a.context.iter().zip(&b.context).chain([(&a.body, &b.body)]) {
            self.unify_parts(&x.substitute(&in_a), &y.substitute(&in_b), floor, rest);
        }
        true
    }

    /// Solves `meta` with a resolved type, if that is allowed.
    fn assign(&mut self, meta: Meta, ty: &Type, floor: u32) -> bool {
        let (level, range) = (self.meta(meta).level, self.meta(meta).range);
        if level < floor || range == Range::Lifted && ty.is_unlifted() {
            return false;
        }
        let mut inner = vec![];
        if !self.fits(meta, ty, &mut inner, &mut 0) {
            return false;
        }
        if let Some(kind) = self.meta(meta).kind.clone() {
            if !self.agree_on_kind(ty, &kind) {
                return false;
            } else if self.meta(meta).value.is_some() {
                // It occurs in a kind, and has been solved there.
                return self.unify_kinds(&Type::Meta(meta), ty);
            }
        }
        let limit = if matches!(ty, Type::Meta(_)) { range } else { range.max(Range::Monotype) };
        for other in inner {
            let state = &mut self.metas[other.0 as usize];
            state.level = state.level.min(level);
            state.range = state.range.min(limit);
        }
        self.bind_meta(meta, ty.clone());
        true
    }

    /// Whether `ty` is free of `meta`, of skolems that it cannot see and of polytypes that it cannot
    /// stand for. Collects the unsolved metas of `ty`.
    fn fits(&self, meta: Meta, ty: &Type, inner: &mut Vec<Meta>, parts: &mut usize) -> bool {
        match ty {
            _ if self.exceeds(parts, ty) => false,
            Type::Meta(other) => match &self.meta(*other).value {
                Some(value) => self.fits(meta, value, inner, parts),
                None => {
                    inner.push(*other);
                    *other != meta
                }
            },
            Type::Skolem(skolem) => skolem.level <= self.meta(meta).level,
            Type::Forall(_) if self.meta(meta).range != Range::Anything => false,
            _ => {
                let mut fits = true;
                ty.for_each_part(|part| fits = fits && self.fits(meta, part, inner, parts));
                fits
            }
        }
    }
}
