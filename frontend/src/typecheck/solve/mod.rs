//! The constraint solver, after OutsideIn(X).
//!
//! Checking a term unifies what it can at once, and leaves the rest as *wanted* predicates. Each
//! remembers the [`Scope`] where it arose, and so the skolems and givens that it may use; the
//! scopes form the tree of implications. Wanted predicates are solved when a binding is generalised
//! and at the end of the module. What is left then is defaulted, or reported.

mod built_in;
mod classes;
mod coercible;
mod defaulting;
mod evidence;
mod givens;
mod kinds;
mod literals;
mod reduce;
mod report;
mod unify;

use std::cell::Cell;
use std::rc::Rc;

use lazuli_core::{Span, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use evidence::{Evidence, EvidenceId};
pub(crate) use givens::ScopeId;
pub(super) use givens::{Givens, Scope};

use super::blame::{Expectation, Mismatch};
use super::checker::Checker;
use crate::interface::Set;
use crate::typed::{Expr, ExprKind};
use crate::types::{Kind, MAX_TYPE_PARTS, Skolem, Type, TypeLiteral};

/// How many instances or family equations may be used one inside another.
const DEPTH_LIMIT: u32 = 1000;

/// How many parts the types may have in all that one constraint or one reduction goes through. The
/// depth alone does not bound a search that branches.
const WORK_LIMIT: usize = 10_000_000;

pub(super) struct Solver {
    pub scopes: Vec<Scope>,
    pub scope: ScopeId,
    pub wanted: Vec<Wanted>,
    pub evidence: Vec<Evidence>,
    /// Counts the top-level things checked so far. One error hides the lesser ones of its owner.
    pub owner: u32,
    /// The existentials and the variables of instance declarations. Nobody will ever choose an
    /// instance knowing more about one, so a more specific instance need not be waited for.
    pub opaque: FxHashSet<Skolem>,
    skolem_kinds: FxHashMap<Skolem, Kind>,
    /// The literals for which `KnownNat` or `KnownSymbol` has been wanted.
    literal_instances: Set<TypeLiteral>,
    /// Predicates that an instance solves. One is entered before its context is solved, which is
    /// what ties a recursive dictionary.
    solved: FxHashMap<(ScopeId, Type), EvidenceId>,
    /// Set when nothing else helps. Then an instance is used though a given might match later, and
    /// a meta is unified under an equality that it should not see. Neither is unsound.
    guessing: bool,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver {
            scopes: vec![Scope::default()],
            scope: ScopeId::default(),
            wanted: vec![],
            evidence: vec![],
            owner: 0,
            opaque: FxHashSet::default(),
            skolem_kinds: FxHashMap::default(),
            literal_instances: Set::default(),
            solved: FxHashMap::default(),
            guessing: false,
        }
    }
}

#[derive(Clone)]
pub(super) struct Wanted {
    pub predicate: Type,
    pub evidence: EvidenceId,
    pub scope: ScopeId,
    pub origin: Rc<Origin>,
    /// How many instances lie between it and what the source asked for.
    pub depth: u32,
}

pub(super) struct Origin {
    pub span: Span,
    pub cause: Cause,
    pub owner: u32,
    /// What the source asked for.
    predicate: Type,
    /// Kept for a literal, whose missing instance is really a mismatch.
    expectation: Option<Expectation>,
    /// What has been spent on it, out of [`WORK_LIMIT`].
    work: Cell<usize>,
}

#[derive(Clone)]
pub(super) enum Cause {
    Use(Symbol),
    /// An overloaded literal. It needs no instance at the types that the compiler knows.
    Literal,
    Mismatch(Rc<Mismatch>),
    /// The methods of this derived instance.
    Derived(Type),
    /// A phrase such as "a `do` statement".
    Other(Rc<str>),
}

impl From<&str> for Cause {
    fn from(phrase: &str) -> Cause {
        Cause::Other(phrase.into())
    }
}

/// What one step made of a wanted predicate.
enum Step {
    /// It has its evidence, which may rest on these.
    Solved(Vec<Wanted>),
    Stuck,
}

impl Checker {
    /// The dictionary for a predicate, to be found later.
    pub fn want(&mut self, predicate: Type, span: Span, why: &str) -> Expr {
        self.want_because(predicate, span, why.into())
    }

    pub(super) fn want_because(&mut self, predicate: Type, span: Span, cause: Cause) -> Expr {
        let evidence = self.emit(predicate.clone(), span, cause);
        Expr::new(ExprKind::Pending(self.pending_dictionary(evidence)), predicate, span)
    }

    pub(super) fn emit(&mut self, predicate: Type, span: Span, cause: Cause) -> EvidenceId {
        let evidence = self.new_evidence(Evidence::Unsolved);
        let (cause, expectation) = match (cause, &self.blame.derived) {
            (Cause::Use(_), Some(instance))
                if predicate.as_constructor().is_some_and(|(_, types)| !types.is_empty()) =>
            {
                (Cause::Derived(instance.clone()), None)
            }
            (Cause::Literal, _) => (Cause::Literal, self.blame.expectation.clone()),
            (cause, _) => (cause, None),
        };
        let (owner, work) = (self.solver.owner, Cell::new(0));
        let origin =
            Rc::new(Origin { span, cause, owner, predicate: predicate.clone(), expectation, work });
        let scope = self.solver.scope;
        self.solver.wanted.push(Wanted { predicate, evidence, scope, origin, depth: 0 });
        evidence
    }

    /// A predicate that is wanted for the sake of another.
    fn subgoal(&mut self, parent: &Wanted, predicate: Type) -> Wanted {
        let evidence = self.new_evidence(Evidence::Unsolved);
        Wanted { predicate, evidence, depth: parent.depth + 1, ..parent.clone() }
    }

    /// Solves what it can, and returns the rest in normal form.
    pub(super) fn solve(&mut self, mut wanted: Vec<Wanted>) -> Vec<Wanted> {
        let outer = self.solver.scope;
        loop {
            let before = self.solved_metas;
            let mut stuck = vec![];
            wanted.reverse();
            while let Some(mut goal) = wanted.pop() {
                (self.solver.scope, self.place) = (goal.scope, goal.origin.span);
                match self.step(&mut goal, &mut stuck) {
                    Step::Solved(more) => wanted.extend(more.into_iter().rev()),
                    Step::Stuck => stuck.push(goal),
                }
            }
            self.improve_each_other(&stuck);
            wanted = stuck;
            if self.solved_metas == before || wanted.is_empty() {
                self.solver.scope = outer;
                return wanted;
            }
        }
    }

    fn step(&mut self, goal: &mut Wanted, stuck: &mut Vec<Wanted>) -> Step {
        let origin = goal.origin.clone();
        if origin.work.get() > WORK_LIMIT || self.is_oversized() {
            return Step::Solved(vec![]);
        }
        let givens = self.givens(goal.scope);
        self.shorten_chains(&goal.predicate);
        let normal = self.normalise_under(&goal.predicate, &givens).ok();
        let size = normal.as_ref().map_or(0, Type::size);
        origin.work.set(origin.work.get() + size + 1);
        match normal {
            Some(normal)
                if goal.depth <= DEPTH_LIMIT
                    && size <= MAX_TYPE_PARTS
                    && origin.work.get() <= WORK_LIMIT =>
            {
                goal.predicate = normal;
            }
            _ => {
                origin.work.set(usize::MAX);
                self.report_too_deep(goal);
                return Step::Solved(vec![]);
            }
        }
        let predicate = goal.predicate.clone();
        if let Some((left, right)) = predicate.as_equality() {
            let mut rest = vec![];
            self.unify_parts(left, right, givens.untouchable_below, &mut rest);
            for (left, right) in std::mem::take(&mut rest) {
                match literals::cancel(&left, &right) {
                    Some((a, b)) if a.as_constructor().is_none() => {
                        self.unify_parts(&a, &b, givens.untouchable_below, &mut rest);
                    }
                    _ => rest.push((left, right)),
                }
            }
            for (left, right) in rest {
                let part = self.subgoal(goal, Type::equality(left, right));
                stuck.push(Wanted { depth: goal.depth, ..part });
            }
            self.solved_by(goal, Evidence::unit(), vec![])
        } else if let Some((from, to)) = predicate.as_coercible() {
            self.step_coercible(goal, from, to, &givens)
        } else if let Some(parts) = predicate.as_tuple() {
            let parts: Vec<Wanted> = parts.iter().map(|p| self.subgoal(goal, p.clone())).collect();
            let evidence = Evidence::tuple(parts.iter().map(|part| part.evidence).collect());
            self.solved_by(goal, evidence, parts)
        } else {
            self.step_class(goal, &givens)
        }
    }

    fn solved_by(&mut self, goal: &Wanted, evidence: Evidence, more: Vec<Wanted>) -> Step {
        self.solver.evidence[goal.evidence.0 as usize] = evidence;
        Step::Solved(more)
    }

    /// What is left of these predicates after using instances and families. Their variables are
    /// rigid.
    pub fn reduce_predicates(&mut self, predicates: Vec<Type>) -> Vec<Type> {
        let mut variables = FxHashMap::default();
        let outer = std::mem::take(&mut self.solver.wanted);
        for predicate in predicates {
            let mut substitution = FxHashMap::default();
            for variable in predicate.free_variables() {
                let skolem = variables.entry(variable);
                let skolem = *skolem.or_insert_with(|| self.fresh_skolem(variable.name, 0));
                substitution.insert(variable, Type::Skolem(skolem));
            }
            self.emit(predicate.substitute(&substitution), Span::default(), "deriving".into());
        }
        let wanted = std::mem::replace(&mut self.solver.wanted, outer);
        let back: FxHashMap<_, _> = variables.into_iter().map(|(v, skolem)| (skolem, v)).collect();
        let restore = |goal: Wanted| {
            goal.predicate.replace(&mut |part| match part {
                Type::Skolem(skolem) => back.get(skolem).map(|v| Type::Variable(*v)),
                _ => None,
            })
        };
        // A predicate that is too deep is met again, at its place, when the instance is checked.
        let reported = self.diagnostics.len();
        // The contexts of instances are still changing, so no proof from here may be used again.
        let solved = std::mem::take(&mut self.solver.solved);
        let rest: indexmap::IndexSet<Type, rustc_hash::FxBuildHasher> =
            self.solve(wanted).into_iter().map(restore).collect();
        self.solver.solved = solved;
        self.diagnostics.truncate(reported);
        rest.into_iter().collect()
    }
}
