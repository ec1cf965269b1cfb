//! Infers the contexts of derived instances.
//!
//! Every context starts empty. Each round reduces what an instance needs, by the instances as they
//! stand, and adds what is left to its context, until none grows. A constraint that may not stand
//! in an inferred context is left out, so checking the methods reports it.

use std::sync::Arc;

use super::instance::Unchecked;
use crate::environment::Instance;
use crate::typecheck::Checker;
use crate::types::{Substitution, Type};

/// Whether the last argument is made of distinct variables and the others are no larger than
/// `limit`. There are only finitely many such constraints, so the rounds end.
fn may_be_inferred(predicate: &Type, limit: usize) -> bool {
    let Some((_, arguments @ [.., last])) = predicate.as_constructor() else { return false };
    let is_plain = |part: &Type| matches!(part, Type::Variable(_) | Type::Application(_));
    let is_on_variables = |ty: &Type| {
        !ty.contains(&mut |part| !is_plain(part)) && size(ty) == ty.free_variables().len()
    };
    let is_small = arguments.iter().all(|ty| size(ty) <= limit);
    predicate.has_evidence() && is_on_variables(last) && is_small
}

/// The number of variables and constructors.
fn size(ty: &Type) -> usize {
    let mut total = usize::from(!matches!(ty, Type::Application(_)));
    ty.for_each_part(|part| total += size(part));
    total
}

impl Checker {
    /// `derived` pairs each instance with what its methods need, unless its context is written.
    pub(super) fn infer_contexts(&mut self, derived: &mut [(Unchecked, Vec<Type>)]) {
        derived.iter_mut().for_each(|(unchecked, needs)| {
            if unchecked.instance.variables.is_empty() {
                needs.clear();
            }
        });
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (unchecked, needs) in derived.iter_mut().filter(|(_, needs)| !needs.is_empty()) {
                let limit = needs.iter().map(size).max().unwrap_or_default();
                let mut context = unchecked.instance.context.clone();
                for predicate in self.reduce_predicates(needs.clone()) {
                    if may_be_inferred(&predicate, limit) && !context.contains(&predicate) {
                        context.push(predicate);
                    }
                }
                if context.len() > unchecked.instance.context.len() {
                    changed = true;
                    self.set_context(unchecked, context);
                }
            }
        }
        for (unchecked, _) in derived.iter_mut().filter(|(_, needs)| !needs.is_empty()) {
            let mut context = unchecked.instance.context.clone();
            let mut implied = vec![];
            context.iter().for_each(|predicate| self.add_implied(predicate, &mut implied));
            context.retain(|predicate| !implied.contains(predicate));
            self.set_context(unchecked, context);
        }
    }

    fn set_context(&mut self, unchecked: &mut Unchecked, context: Vec<Type>) {
        let old = unchecked.instance.clone();
        unchecked.instance = Arc::new(Instance { context, ..(*old).clone() });
        let instances = &mut self.environment.own.instances;
        instances.replace(old.class, &old.arguments, &old, unchecked.instance.clone());
    }

    pub(super) fn direct_superclasses(&self, predicate: &Type) -> Vec<Type> {
        let Some((name, arguments)) = predicate.as_constructor() else { return vec![] };
        let Some(class) = self.environment.class(name) else { return vec![] };
        let variables = class.variables.iter().map(|v| v.variable);
        let substitution: Substitution = variables.zip(arguments.iter().cloned()).collect();
        class.superclasses.iter().map(|superclass| superclass.substitute(&substitution)).collect()
    }

    fn add_implied(&self, predicate: &Type, implied: &mut Vec<Type>) {
        for superclass in self.direct_superclasses(predicate) {
            if size(&superclass) <= size(predicate) && !implied.contains(&superclass) {
                implied.push(superclass.clone());
                self.add_implied(&superclass, implied);
            }
        }
    }
}
