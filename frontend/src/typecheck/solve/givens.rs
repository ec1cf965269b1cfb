//! Scopes, and what may be assumed inside them.

use std::rc::Rc;

use lazuli_core::{Span, symbol};

use super::{Evidence, EvidenceId, literals};
use crate::typecheck::blame::Binder;
use crate::typecheck::checker::Checker;
use crate::typed::Var;
use crate::types::{Meta, Quantifier, Skolem, Substitution, Type};

/// How many superclasses of one predicate are found. Only a class that is its own superclass has more.
pub(super) const SUPERCLASS_LIMIT: usize = 500;

/// How many rewrites may be in force when an equality is flattened, which can go on for ever.
const REWRITE_LIMIT: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScopeId(u32);

/// The inside of a `forall`, of a match on an existential, or of a binding to be generalised.
#[derive(Default)]
pub struct Scope {
    pub parent: Option<ScopeId>,
    pub level: u32,
    /// Where its skolems are bound.
    pub span: Span,
    pub binder: Binder,
    pub skolems: Vec<Skolem>,
    /// The givens as written, each with its dictionary if it has one.
    pub assumptions: Vec<(Type, Option<Var>)>,
    /// As in [`Givens`], but as it was known on entry.
    pub untouchable_below: u32,
    digest: Option<Digest>,
}

/// The givens of a scope, with what they were worked out from.
struct Digest {
    givens: Rc<Givens>,
    outer: Rc<Givens>,
    assumptions: usize,
    unsolved: Vec<Meta>,
}

/// All that is given in a scope and those around it, in normal form and with superclasses.
#[derive(Clone, Default)]
pub struct Givens {
    /// Outermost first.
    pub dictionaries: Vec<(Type, EvidenceId)>,
    /// Each turns a variable or a stuck family into another type.
    pub rewrites: Vec<(Type, Type)>,
    pub coercibles: Vec<(Type, Type)>,
    /// The level of the innermost scope with an equality about something outside itself.
    pub untouchable_below: u32,
    /// Different types that they equate. If there are any, the code under them never runs.
    pub contradictions: Vec<(Type, Type)>,
}

impl Checker {
    pub(in crate::typecheck) fn scope_at(&self, id: ScopeId) -> &Scope {
        &self.solver.scopes[id.0 as usize]
    }

    pub(in crate::typecheck) fn scope(&self) -> &Scope {
        self.scope_at(self.solver.scope)
    }

    pub(in crate::typecheck) fn level(&self) -> u32 {
        self.scope().level
    }

    /// Enters a scope that binds nothing yet. To leave it, restore `solver.scope`.
    pub(in crate::typecheck) fn enter_scope(&mut self, span: Span) -> ScopeId {
        let (parent, level) = (Some(self.solver.scope), self.level() + 1);
        if level == 1 {
            self.solver.owner += 1;
        }
        let untouchable_below = self.scope().untouchable_below;
        self.solver.scope = ScopeId(self.solver.scopes.len() as u32);
        self.solver.scopes.push(Scope {
            parent,
            level,
            span,
            untouchable_below,
            ..Scope::default()
        });
        self.solver.scope
    }

    /// Adds a skolem for each variable to the current scope and to the substitution.
    pub(in crate::typecheck) fn bind_skolems(
        &mut self,
        binder: Binder,
        variables: &[Quantifier],
        scoped: bool,
        substitution: &mut Substitution,
    ) {
        self.solver.scopes[self.solver.scope.0 as usize].binder = binder;
        for Quantifier { variable, kind, specified } in variables {
            let skolem = self.fresh_skolem(variable.name, self.level());
            self.solver.scopes[self.solver.scope.0 as usize].skolems.push(skolem);
            let kind = kind.substitute(substitution);
            // The kinds of inferred variables are not worked out.
            if *specified {
                self.solver.skolem_kinds.insert(skolem, kind.clone());
            }
            if scoped {
                self.type_variables.insert(variable.id, (Type::Skolem(skolem), kind));
            }
            substitution.insert(*variable, Type::Skolem(skolem));
        }
    }

    pub(in crate::typecheck) fn make_opaque(&mut self) {
        self.solver.opaque.extend(&self.solver.scopes[self.solver.scope.0 as usize].skolems);
    }

    /// Adds givens to the current scope, and returns the variables for their dictionaries.
    pub(in crate::typecheck) fn assume(
        &mut self,
        context: &[Type],
        substitution: &Substitution,
    ) -> Vec<Var> {
        let (id, span) = (self.solver.scope, self.scope().span);
        let mut dictionaries = vec![];
        for written in context {
            let predicate = written.substitute(substitution);
            let dictionary = written.has_evidence();
            let var =
                dictionary.then(|| self.new_variable(symbol!("dict"), predicate.clone(), span));
            dictionaries.extend(var);
            self.solver.scopes[id.0 as usize].assumptions.push((predicate, var));
        }
        if !context.is_empty() {
            self.solver.scopes[id.0 as usize].untouchable_below = self.givens(id).untouchable_below;
        }
        dictionaries
    }

    /// Whether the current scope gives an equality about something outside itself.
    pub(in crate::typecheck) fn refines(&self) -> bool {
        self.level() > 0 && self.scope().untouchable_below == self.level()
    }

    /// Runs `inside` with rigid variables and a given context. Returns the context's dictionaries.
    /// `scoped` lets source types inside mention the variables.
    pub fn with_givens<R>(
        &mut self,
        variables: &[Quantifier],
        context: &[Type],
        scoped: bool,
        span: Span,
        inside: impl FnOnce(&mut Self, &Substitution) -> R,
    ) -> (Vec<Var>, R) {
        let (outer, mut substitution) = (self.solver.scope, Substitution::default());
        self.enter_scope(span);
        self.bind_skolems(Binder::Declaration, variables, scoped, &mut substitution);
        self.make_opaque();
        let dictionaries = self.assume(context, &substitution);
        let result = inside(self, &substitution);
        self.solver.scope = outer;
        (dictionaries, result)
    }

    /// The givens of a scope. They are worked out again whenever a meta in them has been solved.
    pub(in crate::typecheck) fn givens(&mut self, id: ScopeId) -> Rc<Givens> {
        let scope = self.scope_at(id);
        let outer = match (scope.parent, &scope.digest) {
            (Some(parent), _) => self.givens(parent),
            (None, Some(digest)) => return digest.givens.clone(),
            (None, None) => Rc::default(),
        };
        let scope = self.scope_at(id);
        if scope.assumptions.is_empty() && scope.parent.is_some() {
            return outer;
        }
        if let Some(digest) = &scope.digest
            && Rc::ptr_eq(&digest.outer, &outer)
            && digest.assumptions == scope.assumptions.len()
            && digest.unsolved.iter().all(|meta| self.meta(*meta).value.is_none())
        {
            return digest.givens.clone();
        }
        let (assumptions, level) = (scope.assumptions.clone(), scope.level);
        let mut givens = Givens::clone(&outer);
        let mut unsolved = vec![];
        for (predicate, var) in &assumptions {
            unsolved.extend(self.metas_of(predicate));
            let evidence = self.new_evidence(var.map_or_else(Evidence::unit, Evidence::given));
            let first = givens.dictionaries.len();
            self.add_given(&mut givens, predicate, evidence, level, first);
        }
        let givens = Rc::new(givens);
        let assumptions = assumptions.len();
        self.solver.scopes[id.0 as usize].digest =
            Some(Digest { givens: givens.clone(), outer, assumptions, unsolved });
        givens
    }

    /// The givens with these equalities too, unless they contradict each other.
    pub(in crate::typecheck) fn suppose(
        &mut self,
        givens: &Givens,
        equalities: &[(Type, Type)],
    ) -> Option<Rc<Givens>> {
        let mut givens = Givens { dictionaries: vec![], ..givens.clone() };
        equalities.iter().for_each(|(left, right)| self.add_equality(&mut givens, left, right, 0));
        givens.contradictions.is_empty().then(|| givens.into())
    }

    /// A predicate's normal form, or the predicate itself if it has none within the limit.
    pub(in crate::typecheck) fn simplest(&self, ty: &Type, givens: &Givens) -> Type {
        self.normalise_under(ty, givens).unwrap_or_else(|_| self.zonk(ty))
    }

    /// The dictionaries from position `first` on come from the same written predicate.
    fn add_given(
        &mut self,
        givens: &mut Givens,
        ty: &Type,
        proof: EvidenceId,
        level: u32,
        first: usize,
    ) {
        let predicate = self.simplest(ty, givens);
        if let Some((left, right)) = predicate.as_equality() {
            if left != right {
                self.add_equality(givens, left, right, level);
                self.renormalise(givens, level);
            }
        } else if let Some((from, to)) = predicate.as_coercible() {
            givens.coercibles.push((from.clone(), to.clone()));
            for implied in self.implied_by_coercible(from, to) {
                self.add_given(givens, &implied, proof, level, first);
            }
        } else if let Some(parts) = predicate.as_tuple() {
            for (index, part) in parts.iter().enumerate() {
                let proof = self.new_evidence(Evidence::Component(parts.len(), index, proof));
                self.add_given(givens, part, proof, level, first);
            }
        } else if givens.dictionaries.len() == first
            || givens.dictionaries.iter().all(|(other, _)| *other != predicate)
        {
            givens.dictionaries.push((predicate.clone(), proof));
            if givens.dictionaries.len() > first + SUPERCLASS_LIMIT
                || super::reduce::outgrows(&predicate)
            {
                return;
            }
            for (superclass, field) in self.superclasses(&predicate) {
                let proof = self.new_evidence(match (field, predicate.as_constructor()) {
                    (Some(index), Some((class, _))) => Evidence::Select(class, index, proof),
                    _ => Evidence::unit(),
                });
                self.add_given(givens, &superclass, proof, level, first);
            }
        }
    }

    /// Brings the dictionaries up to date with a new rewrite, which may unblock a family in them.
    fn renormalise(&mut self, givens: &mut Givens, level: u32) {
        for index in 0..givens.dictionaries.len() {
            let (old, proof) = givens.dictionaries[index].clone();
            let new = self.simplest(&old, givens);
            givens.dictionaries[index].0 = new.clone();
            if old.as_constructor().is_none() && new.as_constructor().is_some() {
                let first = givens.dictionaries.len();
                self.add_given(givens, &new, proof, level, first);
            }
        }
    }

    /// The immediate superclasses of a predicate, each with its field in the dictionary.
    pub(in crate::typecheck) fn superclasses(
        &self,
        predicate: &Type,
    ) -> Vec<(Type, Option<usize>)> {
        let Some((name, arguments)) = predicate.as_constructor() else { return vec![] };
        let Some(class) = self.environment.class(name) else { return vec![] };
        let variables = class.variables.iter().map(|v| v.variable);
        let substitution: Substitution = variables.zip(arguments.iter().cloned()).collect();
        let mut fields = 0..;
        let instantiate = |written: &Type| {
            let field = if written.has_evidence() { fields.next() } else { None };
            (written.substitute(&substitution), field)
        };
        class.superclasses.iter().map(instantiate).collect()
    }

    fn add_equality(&mut self, givens: &mut Givens, left: &Type, right: &Type, level: u32) {
        let (left, right) = (self.simplest(left, givens), self.simplest(right, givens));
        if left == right {
            return;
        } else if let Some((left, right)) = literals::cancel(&left, &right) {
            return self.add_equality(givens, &left, &right, level);
        }
        // The side that is better rewritten away: a family, or else the deepest variable.
        let rank = |ty: &Type, other: &Type| match ty {
            _ if other.contains(&mut |part| part == ty) => None,
            Type::Family(..) => Some((1, 0, 0)),
            Type::Skolem(skolem) => Some((0, skolem.level, skolem.id)),
            Type::Meta(meta) => Some((0, self.meta(*meta).level, 0)),
            _ => None,
        };
        let (from, to) = match (rank(&left, &right), rank(&right, &left)) {
            (None, None) => return self.decompose_given(givens, &left, &right, level),
            (first, second) if first >= second => (left, right),
            _ => (right, left),
        };
        if !matches!(from, Type::Skolem(skolem) if skolem.level == level) {
            givens.untouchable_below = level;
        }
        let mentions = |(old, _): &mut (Type, Type)| old.contains(&mut |part| *part == from);
        let stale: Vec<_> = givens.rewrites.extract_if(.., mentions).collect();
        givens.rewrites.push((from, to));
        for (left, right) in &stale {
            self.add_equality(givens, left, right, level);
        }
    }

    fn decompose_given(&mut self, givens: &mut Givens, left: &Type, right: &Type, level: u32) {
        for (variable, ty) in [(left, right), (right, left)] {
            if let Type::Skolem(Skolem { name, level: home, .. }) = *variable
                && givens.rewrites.len() < REWRITE_LIMIT
            {
                let (fresh, mut equal) =
                    (|this: &mut Self| Type::Skolem(this.fresh_skolem(name, home)), vec![]);
                let flat = self.flatten(variable, ty, fresh, &mut equal);
                if !equal.is_empty() {
                    equal.insert(0, (variable.clone(), flat));
                    return equal.iter().for_each(|(a, b)| self.add_equality(givens, a, b, level));
                }
            }
        }
        match (left.split_application(), right.split_application()) {
            (Some((f, x)), Some((g, y))) => {
                self.add_equality(givens, &f, &g, level);
                self.add_equality(givens, &x, &y, level);
            }
            _ => {
                let rigid = |ty: &Type| matches!(ty, Type::Constructor(..) | Type::Literal(_));
                if rigid(left) && rigid(right) {
                    givens.contradictions.push((left.clone(), right.clone()));
                }
                givens.untouchable_below = level;
            }
        }
    }
}
