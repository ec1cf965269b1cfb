//! Chooses which of the predicates that could not be solved to report.

mod mismatch;
mod names;
mod predicate;

use rustc_hash::FxHashSet;

use super::{Cause, DEPTH_LIMIT, WORK_LIMIT, Wanted, literals};
use crate::diagnostic::{Diagnostic, MAX_ERRORS};
use crate::known;
use crate::typecheck::checker::Checker;
use crate::types::{MAX_TYPE_PARTS, Type};
use names::Names;

fn because(cause: &Cause) -> String {
    match cause {
        Cause::Use(name) => format!("this use of `{name}`"),
        Cause::Literal => "this literal".to_owned(),
        Cause::Mismatch(_) => "this expression".to_owned(),
        Cause::Derived(instance) => format!("the derived instance `{instance}`"),
        Cause::Other(phrase) => phrase.to_string(),
    }
}

/// The argument of a `TypeError` inside a type.
fn type_error(ty: &Type) -> Option<Type> {
    let mut found = None;
    ty.contains(&mut |part| {
        if let Type::Family(name, arguments) = part
            && *name == known::type_error_family()
        {
            found = arguments.first().cloned();
        }
        found.is_some()
    });
    found
}

impl Checker {
    /// A type in backquotes, for a message.
    pub(in crate::typecheck) fn show_type(&self, ty: &Type) -> String {
        Names::new(self).show(ty)
    }

    pub(super) fn report_holes(&mut self) {
        for (span, ty) in std::mem::take(&mut self.blame.holes).into_iter().take(MAX_ERRORS) {
            let mut names = Names::new(self);
            let error =
                Diagnostic::error(span, format!("found a hole of type {}", names.show(&ty)));
            let error = names.explain_variables(error);
            self.error(error);
        }
    }

    /// A mismatch hides the missing instances of its definition, and any error hides ambiguities,
    /// because those are mostly its consequences.
    pub(super) fn report_unsolved(&mut self, mut wanted: Vec<Wanted>) {
        let is_equality = |goal: &Wanted| goal.predicate.as_equality().is_some();
        let mismatched: FxHashSet<u32> =
            wanted.iter().filter(|goal| is_equality(goal)).map(|goal| goal.origin.owner).collect();
        wanted.retain(|goal| is_equality(goal) || !mismatched.contains(&goal.origin.owner));
        let (ambiguous, mut certain): (Vec<_>, Vec<_>) =
            wanted.into_iter().partition(|goal| self.is_ambiguous(goal));
        if certain.is_empty() && !self.diagnostics.iter().any(Diagnostic::is_error) {
            certain = ambiguous;
        }
        certain.sort_by_key(|goal| goal.origin.span);
        let (mut places, mut told) = (FxHashSet::default(), FxHashSet::default());
        certain.retain(|goal| {
            let subject = match self.metas_of(&goal.predicate).first() {
                Some(meta) if self.is_ambiguous(goal) => (0, Type::Meta(*meta)),
                _ => (goal.origin.owner, goal.predicate.clone()),
            };
            (is_equality(goal) || told.insert(subject)) && places.insert(goal.origin.span)
        });
        for goal in certain.iter().take(MAX_ERRORS) {
            let diagnostic = self.explain(goal);
            self.error(diagnostic);
        }
    }

    fn is_ambiguous(&self, goal: &Wanted) -> bool {
        let unknown = |ty: &Type| {
            let mut head = ty;
            while let Type::Application(pair) = head {
                head = &pair.0;
            }
            matches!(head, Type::Meta(_))
        };
        let is_open = match goal.predicate.as_constructor() {
            Some((_, types)) => types.iter().any(unknown),
            None => !self.metas_of(&goal.predicate).is_empty(),
        };
        is_open && goal.predicate.has_evidence() && type_error(&goal.predicate).is_none()
    }

    fn explain(&self, goal: &Wanted) -> Diagnostic {
        let mut names = Names::new(self);
        let diagnostic = if let Some(text) = type_error(&goal.predicate) {
            let text = literals::message(&text, &mut |ty| names.spell(ty));
            let mut lines = text.lines();
            let error =
                Diagnostic::error(goal.origin.span, lines.next().unwrap_or("a custom type error"));
            lines.fold(error, Diagnostic::note)
        } else if let Some((left, right)) = goal.predicate.as_equality() {
            names.explain_equality(goal, left, right)
        } else if let Some((from, to)) = goal.predicate.as_coercible() {
            names.explain_coercible(goal, from, to)
        } else if self.is_ambiguous(goal) {
            names.explain_ambiguity(goal)
        } else {
            return names.explain_class(goal);
        };
        names.explain_variables(diagnostic)
    }

    pub(super) fn report_too_deep(&mut self, goal: &Wanted) {
        let (cause, asked) = (because(&goal.origin.cause), self.show_type(&goal.origin.predicate));
        let message = match goal.depth {
            0 => format!("the reduction of {asked} does not end"),
            _ => format!("the search for the instance {asked}, which {cause} needs, does not end"),
        };
        let limit = format!(
            "instances and type families may nest {DEPTH_LIMIT} deep, and go through types of \
             {MAX_TYPE_PARTS} parts each and {WORK_LIMIT} in all"
        );
        self.error(Diagnostic::error(goal.origin.span, message).note(limit));
    }
}
