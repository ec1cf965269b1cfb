//! The last round of solving, with the Report's defaulting of ambiguous numeric types.

use indexmap::IndexMap;
use lazuli_core::GlobalName;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Wanted;
use crate::extension::Extension;
use crate::known;
use crate::typecheck::checker::Checker;
use crate::types::{Meta, Type};

pub(super) fn is_numeric(class: GlobalName) -> bool {
    let numeric = [
        known::num_class(),
        known::real_class(),
        known::integral_class(),
        known::fractional_class(),
        known::floating_class(),
        known::real_frac_class(),
        known::real_float_class(),
    ];
    numeric.contains(&class)
}

pub(super) fn is_standard(class: GlobalName) -> bool {
    let standard = [
        known::eq_class(),
        known::ord_class(),
        known::enum_class(),
        known::bounded_class(),
        known::ix_class(),
        known::show_class(),
        known::read_class(),
        known::semigroup_class(),
        known::monoid_class(),
        known::is_string_class(),
    ];
    standard.contains(&class) || is_numeric(class)
}

impl Checker {
    pub(in crate::typecheck) fn solve_module(&mut self) {
        let mut wanted = std::mem::take(&mut self.solver.wanted);
        loop {
            wanted = self.solve(wanted);
            if self.apply_defaults(&wanted) {
                continue;
            }
            if wanted.is_empty() || self.solver.guessing {
                break;
            }
            self.solver.guessing = true;
        }
        wanted.retain(|goal| !self.is_excused(goal));
        self.report_holes();
        self.report_unsolved(wanted);
    }

    /// Contradictory givens say too little about their variables to blame code for them. Only two
    /// different constructors that they do not equate are still wrong.
    fn is_excused(&mut self, goal: &Wanted) -> bool {
        let givens = self.givens(goal.scope);
        let heads = |a: &Type, b: &Type| Some((a.as_constructor()?.0, b.as_constructor()?.0));
        let clash = goal.predicate.as_equality().and_then(|(a, b)| heads(a, b));
        let mut given = givens.contradictions.iter();
        given.any(|(a, b)| clash.is_none() || [heads(a, b), heads(b, a)].contains(&clash))
    }

    /// Says whether any meta was defaulted.
    fn apply_defaults(&mut self, wanted: &[Wanted]) -> bool {
        let mut classes: IndexMap<Meta, Vec<GlobalName>, FxBuildHasher> = IndexMap::default();
        let mut entangled = FxHashSet::default();
        for goal in wanted {
            match goal.predicate.as_constructor() {
                Some((class, [Type::Meta(meta)])) => {
                    let known = classes.entry(*meta).or_default();
                    if !known.contains(&class) {
                        known.push(class);
                    }
                }
                _ => entangled.extend(self.metas_of(&goal.predicate)),
            }
        }
        let standard = [known::integer_type(), known::double_type()].map(Type::constant);
        let candidates = self.default_types.clone().unwrap_or_else(|| standard.to_vec());
        let strings = self.extensions.has(Extension::OverloadedStrings);
        let triggers = |class: &GlobalName| {
            is_numeric(*class) || strings && *class == known::is_string_class()
        };
        let before = self.solved_metas;
        self.place = lazuli_core::Span::default();
        for (meta, classes) in classes {
            if entangled.contains(&meta)
                || !classes.iter().any(triggers)
                || !classes.iter().copied().all(is_standard)
            {
                continue;
            }
            let satisfies = |ty: &&Type| {
                let goals = classes.iter().map(|class| Type::constructor(*class, [(*ty).clone()]));
                self.reduce_predicates(goals.collect()).is_empty()
            };
            if let Some(ty) = candidates.iter().find(satisfies) {
                self.bind_meta(meta, ty.clone());
            }
        }
        self.solved_metas != before
    }
}
