//! Class predicates: givens, the choice of an instance, and functional dependencies.

use std::sync::Arc;

use lazuli_core::GlobalName;
use rustc_hash::FxHashMap;

use super::givens::SUPERCLASS_LIMIT;
use super::reduce::may_match;
use super::{Evidence, Givens, Step, Wanted};
use crate::environment::{Instance, kind_heads, match_types};
use crate::typecheck::checker::Checker;
use crate::typed::ExprKind;
use crate::types::{Substitution, Type};

pub(super) enum Choice {
    Found(Arc<Instance>, Substitution),
    /// None matches, though one may later.
    Missing,
    /// The first matches, but so do the others, or they may later.
    Overlap(Vec<Arc<Instance>>),
}

/// Whether `specific` takes precedence over `general`.
fn overrides(specific: &Instance, general: &Instance) -> bool {
    (specific.overlapping || general.overlappable || specific.incoherent || general.incoherent)
        && match_types(&general.arguments, &specific.arguments).is_some()
        && match_types(&specific.arguments, &general.arguments).is_none()
}

fn pick(arguments: &[Type], positions: &[usize]) -> Vec<Type> {
    positions.iter().filter_map(|&at| arguments.get(at).cloned()).collect()
}

impl Checker {
    pub(super) fn step_class(&mut self, goal: &Wanted, givens: &Givens) -> Step {
        if let Some(step) = self.step_without_givens(goal, givens) {
            return step;
        }
        let predicate = &goal.predicate;
        if let Some((_, proof)) = givens.dictionaries.iter().rfind(|(given, _)| given == predicate)
        {
            return self.solved_by(goal, Evidence::Same(*proof), vec![]);
        }
        let Some((class, arguments)) = predicate.as_constructor() else { return Step::Stuck };
        let key = (goal.scope, predicate.clone());
        if let Some(&proof) = self.solver.solved.get(&key) {
            return self.solved_by(goal, Evidence::Same(proof), vec![]);
        }
        let given_may_apply = |(given, _): &(Type, _)| {
            given.as_constructor().is_some_and(|(name, patterns)| {
                name == class && may_match(patterns, arguments, &|_| false)
            })
        };
        if self.solver.guessing || !givens.dictionaries.iter().any(given_may_apply) {
            if let Some(step) = self.step_typeable(goal).or_else(|| self.step_known_literal(goal)) {
                return step;
            }
            if let Choice::Found(instance, substitution) = self.choose_instance(class, arguments) {
                self.solver.solved.insert(key, goal.evidence);
                return self.use_instance(goal, &instance, substitution);
            }
        }
        self.improve(predicate, givens);
        Step::Stuck
    }

    pub(super) fn choose_instance(&self, class: GlobalName, arguments: &[Type]) -> Choice {
        let (mut matching, mut others) = (vec![], vec![]);
        for instance in self.environment.instances(class, arguments) {
            match match_types(&instance.arguments, arguments) {
                Some(substitution) => matching.push((instance, substitution)),
                None => others.push(instance),
            }
        }
        if matching.len() > 1 {
            matching.retain(|(instance, found)| {
                self.kinds_fit(&kind_heads(&instance.variables), found) != Some(false)
            });
        }
        let mut best = matching.clone();
        best.retain(|(loser, _)| !matching.iter().any(|(winner, _)| overrides(winner, loser)));
        best.sort_by_key(|(instance, _)| instance.incoherent);
        let mut best = best.into_iter();
        let Some((chosen, substitution)) = best.next() else { return Choice::Missing };
        let mut rivals: Vec<Arc<Instance>> = best.map(|(instance, _)| instance).collect();
        if !chosen.incoherent {
            let open = |ty: &Type| !matches!(ty, Type::Skolem(s) if self.solver.opaque.contains(s));
            others.retain(|other| may_match(&other.arguments, arguments, &open));
            others.retain(|other| {
                !self.kinds_part(
                    &chosen.arguments,
                    &kind_heads(&chosen.variables),
                    &other.arguments,
                    &kind_heads(&other.variables),
                )
            });
            rivals.extend(others);
        }
        rivals.retain(|rival| !rival.incoherent);
        if rivals.is_empty() {
            return Choice::Found(chosen, substitution);
        }
        rivals.insert(0, chosen);
        Choice::Overlap(rivals)
    }

    fn use_instance(
        &mut self,
        goal: &Wanted,
        instance: &Instance,
        mut found: Substitution,
    ) -> Step {
        self.complete(instance, &mut found);
        let (mut context, mut dictionaries) = (vec![], vec![]);
        for written in &instance.context {
            let subgoal = self.subgoal(goal, written.substitute(&found));
            dictionaries.extend(written.has_evidence().then_some(subgoal.evidence));
            context.push(subgoal);
        }
        let function = ExprKind::Global(instance.dictionary);
        self.solved_by(goal, Evidence::Apply(function, dictionaries), context)
    }

    /// Gives a meta to each variable of the instance that matching has left open.
    fn complete(&mut self, instance: &Instance, substitution: &mut Substitution) {
        let matched = substitution.len();
        for quantifier in &instance.variables {
            substitution.entry(quantifier.variable).or_insert_with(|| self.fresh_meta());
        }
        // Those may be kind variables, which only the kinds of the others determine.
        for quantifier in instance.variables.iter().filter(|_| matched < instance.variables.len()) {
            self.respect_kind(quantifier, &substitution[&quantifier.variable], substitution);
        }
    }

    /// Unifies what the dependencies of a stuck predicate, or of its superclasses, determine.
    fn improve(&mut self, predicate: &Type, givens: &Givens) {
        if self.metas_of(predicate).is_empty() {
            return;
        }
        for implied in self.with_superclasses(predicate) {
            let floor = givens.untouchable_below;
            if let Some((left, right)) = implied.as_equality()
                && let Ok(left) = self.normalise_under(left, givens)
                && let Ok(right) = self.normalise_under(right, givens)
            {
                if !left.contains(&mut is_family) && !right.contains(&mut is_family) {
                    self.unify_parts(&left, &right, floor, &mut vec![]);
                }
                continue;
            }
            let Some((name, arguments)) = implied.as_constructor() else { continue };
            let Some(class) = self.environment.class(name) else { continue };
            for (from, to) in &class.dependencies {
                let (known, unknown) = (pick(arguments, from), pick(arguments, to));
                let determined = self.determined(name, arguments, &known, (from, to), givens);
                for (left, right) in unknown.iter().zip(&determined.unwrap_or_default()) {
                    self.unify_parts(left, right, floor, &mut vec![]);
                }
            }
        }
    }

    /// What a given or an instance says the arguments at `to` are, when those at `from` are `known`.
    fn determined(
        &mut self,
        class: GlobalName,
        arguments: &[Type],
        known: &[Type],
        (from, to): (&[usize], &[usize]),
        givens: &Givens,
    ) -> Option<Vec<Type>> {
        for (given, _) in givens.dictionaries.iter().rev() {
            if let Some((name, others)) = given.as_constructor()
                && name == class
                && pick(others, from) == known
            {
                return Some(pick(others, to));
            }
        }
        let unknown = pick(arguments, to);
        self.environment.instances(class, arguments).iter().find_map(|instance| {
            let mut substitution = match_types(&pick(&instance.arguments, from), known)?;
            let patterns = pick(&instance.arguments, to);
            // If they match already, fresh metas would only look like progress for ever.
            let both = [pick(&instance.arguments, from), patterns.clone()].concat();
            if match_types(&both, &[known, &unknown].concat()).is_some()
                || !may_match(&both, &[known, &unknown].concat(), &|_| false)
                || self.scope().untouchable_below > 0 && self.any_untouchable(&unknown, givens)
            {
                return None;
            }
            self.complete(instance, &mut substitution);
            Some(patterns.iter().map(|ty| ty.substitute(&substitution)).collect())
        })
    }

    fn any_untouchable(&self, types: &[Type], givens: &Givens) -> bool {
        let mut metas = types.iter().flat_map(|ty| self.metas_of(ty));
        !self.solver.guessing && metas.any(|meta| self.meta(meta).level < givens.untouchable_below)
    }

    /// Two stuck predicates that agree on what determines must agree on what is determined.
    pub(super) fn improve_each_other(&mut self, stuck: &[Wanted]) {
        let mut seen: FxHashMap<_, Vec<Type>> = FxHashMap::default();
        for goal in stuck {
            let floor = self.givens(goal.scope).untouchable_below;
            let mut facts = vec![];
            if let Some((left, right)) = goal.predicate.as_equality() {
                for (family, other) in [(left, right), (right, left)] {
                    if let Type::Family(name, arguments) = family
                        && !other.contains(&mut is_family)
                    {
                        facts.push(((*name, 0, arguments.to_vec()), vec![other.clone()]));
                    }
                }
            }
            for implied in self.with_superclasses(&goal.predicate) {
                let Some((name, arguments)) = implied.as_constructor() else { continue };
                let Some(class) = self.environment.class(name) else { continue };
                for (index, (from, to)) in class.dependencies.iter().enumerate() {
                    facts.push(((name, index, pick(arguments, from)), pick(arguments, to)));
                }
            }
            for (key, determined) in facts {
                let first = seen.entry((floor, key)).or_insert_with(|| determined.clone());
                for (left, right) in first.iter().zip(&determined) {
                    self.unify_parts(left, right, floor, &mut vec![]);
                }
            }
        }
    }

    /// A predicate, followed by all that it implies through superclasses.
    pub(in crate::typecheck) fn with_superclasses(&self, predicate: &Type) -> Vec<Type> {
        let mut all = vec![predicate.clone()];
        let mut next = 0;
        while next < all.len().min(SUPERCLASS_LIMIT) {
            for (superclass, _) in self.superclasses(&all[next]) {
                if !all.contains(&superclass) {
                    all.push(superclass);
                }
            }
            next += 1;
        }
        all
    }
}

fn is_family(ty: &Type) -> bool {
    matches!(ty, Type::Family(..))
}
