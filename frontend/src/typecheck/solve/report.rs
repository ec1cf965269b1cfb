//! Turns the predicates that could not be solved into messages.

use rustc_hash::{FxHashMap, FxHashSet};

use lazuli_core::{Span, Symbol};

use super::classes::Choice;
use super::{Cause, DEPTH_LIMIT, Wanted};
use crate::diagnostic::Diagnostic;
use crate::typecheck::checker::{Checker, Range};
use crate::types::{Meta, Skolem, Type, TypeVariable};

/// How much of a type a message shows.
const LONGEST_TYPE: usize = 300;

/// Names the unknowns of one message: metas by their order, and skolems apart from their namesakes.
#[derive(Default)]
struct Names {
    metas: FxHashMap<Meta, usize>,
    skolems: Vec<Skolem>,
}

impl Names {
    fn show(&mut self, checker: &Checker, ty: &Type) -> String {
        let named = checker.zonk(ty).replace(&mut |part| {
            let name = match part {
                Type::Meta(meta) => {
                    let next = self.metas.len();
                    format!("t{}", self.metas.entry(*meta).or_insert(next))
                }
                Type::Skolem(skolem) => self.skolem(*skolem),
                _ => return None,
            };
            Some(Type::Variable(TypeVariable { name: Symbol::new(&name), id: 0 }))
        });
        let text = named.to_string();
        match text.char_indices().nth(LONGEST_TYPE) {
            Some((end, _)) => format!("`{}...`", &text[..end]),
            None => format!("`{text}`"),
        }
    }

    fn skolem(&mut self, skolem: Skolem) -> String {
        if !self.skolems.contains(&skolem) {
            self.skolems.push(skolem);
        }
        let earlier = self.skolems.iter().take_while(|other| **other != skolem);
        match earlier.filter(|other| other.name == skolem.name).count() {
            0 => skolem.name.to_string(),
            count => format!("{}{count}", skolem.name),
        }
    }
}

fn because(cause: &Cause) -> String {
    match cause {
        Cause::Use(name) => format!("this use of `{name}`"),
        Cause::Literal => "this literal".to_owned(),
        Cause::Mismatch { .. } => "this expression".to_owned(),
        Cause::Other(phrase) => phrase.to_string(),
    }
}

impl Checker {
    /// A type in backquotes, for a message.
    pub(in crate::typecheck) fn show_type(&self, ty: &Type) -> String {
        Names::default().show(self, ty)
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
        for goal in &certain {
            let subject = match self.metas_of(&goal.predicate).first() {
                Some(meta) if self.is_ambiguous(goal) => (0, Type::Meta(*meta)),
                _ => (goal.origin.owner, goal.predicate.clone()),
            };
            if (is_equality(goal) || told.insert(subject)) && places.insert(goal.origin.span) {
                let diagnostic = self.explain(goal);
                self.error(diagnostic);
            }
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
        goal.predicate.has_evidence()
            && goal.predicate.as_constructor().is_none_or(|(_, types)| types.iter().any(unknown))
    }

    fn explain(&self, goal: &Wanted) -> Diagnostic {
        let mut names = Names::default();
        let (span, cause) = (goal.origin.span, because(&goal.origin.cause));
        let mut diagnostic = if let Some((left, right)) = goal.predicate.as_equality() {
            self.explain_equality(goal, left, right, &mut names)
        } else if let Some((from, to)) = goal.predicate.as_coercible() {
            let (from, to) = (names.show(self, from), names.show(self, to));
            let message = format!("cannot coerce {from} to {to}, as {cause} needs");
            let sides = goal.predicate.as_constructor().into_iter().flat_map(|(_, sides)| sides);
            let mut hidden = sides.filter_map(|ty| Some(self.environment.unwrap_newtype(ty)?.0));
            let note = match hidden.find(|name| !self.visible_constructors.contains(name)) {
                Some(name) => format!("the newtype's constructor `{}` is not in scope", name.name),
                None => "they do not have the same representation".to_owned(),
            };
            Diagnostic::error(span, message).note(note)
        } else {
            self.explain_class(goal, &mut names)
        };
        for skolem in names.skolems.clone() {
            if let Some(place) = self.binding_place(skolem) {
                let remark =
                    format!("`{}` is bound here, and stands for any type", names.skolem(skolem));
                diagnostic = diagnostic.label(place, remark);
            }
        }
        diagnostic
    }

    fn binding_place(&self, skolem: Skolem) -> Option<Span> {
        let scope = self.solver.scopes.iter().find(|scope| scope.skolems.contains(&skolem))?;
        Some(scope.span).filter(|span| *span != Span::default())
    }

    fn explain_equality(&self, goal: &Wanted, a: &Type, b: &Type, names: &mut Names) -> Diagnostic {
        let span = goal.origin.span;
        let mut diagnostic = match &goal.origin.cause {
            Cause::Mismatch { actual, expected } => {
                let (expected, actual) = (names.show(self, expected), names.show(self, actual));
                Diagnostic::error(span, format!("expected type {expected}, but found {actual}"))
            }
            cause => {
                let (a, b, cause) = (names.show(self, a), names.show(self, b), because(cause));
                Diagnostic::error(span, format!("cannot match {a} with {b}, as {cause} needs"))
            }
        };
        for (one, other) in [(a, b), (b, a)] {
            let (this, that) = (names.show(self, one), names.show(self, other));
            let is_variable = matches!(one, Type::Meta(_) | Type::Skolem(_));
            let remark = match one {
                Type::Family(..) => format!("{this} does not reduce, so it is not {that}"),
                _ if matches!(other, Type::Family(..)) => continue,
                _ if is_variable && other.contains(&mut |part| part == one) => {
                    format!("{this} would have to be the infinite type {that}")
                }
                Type::Meta(meta) => self.explain_meta(*meta, other, names),
                _ => continue,
            };
            return diagnostic.note(remark);
        }
        let (a, b) = (names.show(self, a), names.show(self, b));
        if !(diagnostic.message.contains(&a) && diagnostic.message.contains(&b)) {
            diagnostic = diagnostic.note(format!("{a} is not {b}"));
        }
        diagnostic
    }

    /// Why a meta could not be solved with a type.
    fn explain_meta(&self, meta: Meta, ty: &Type, names: &mut Names) -> String {
        let (state, shown) = (self.meta(meta), names.show(self, ty));
        let mut escaping = None;
        ty.contains(&mut |part| {
            if matches!(part, Type::Skolem(skolem) if skolem.level > state.level) {
                escaping = Some(part.clone());
            }
            escaping.is_some()
        });
        match escaping {
            Some(skolem) => {
                format!("the type variable {} would escape its scope", names.show(self, &skolem))
            }
            None if state.range == Range::Lifted && ty.is_unlifted() => {
                format!("a type variable cannot stand for the unlifted type {shown}")
            }
            None => format!("a type variable cannot stand for the polymorphic type {shown}"),
        }
    }

    fn explain_class(&self, goal: &Wanted, names: &mut Names) -> Diagnostic {
        let (span, cause) = (goal.origin.span, because(&goal.origin.cause));
        let shown = names.show(self, &goal.predicate);
        if self.is_ambiguous(goal) {
            return Diagnostic::error(
                span,
                format!("ambiguous type in {shown}, which {cause} needs"),
            )
            .note("nothing says which type is meant: add a type annotation");
        }
        let (class, arguments) = goal.predicate.as_constructor().expect("others are ambiguous");
        if let Choice::Overlap(instances) = self.choose_instance(class, arguments) {
            let message = format!("overlapping instances for {shown}, which {cause} needs");
            let note = |d: Diagnostic, head: Type| d.note(format!("`instance {head}` could apply"));
            let heads = instances.iter().map(|instance| instance.head());
            return heads.fold(Diagnostic::error(span, message), note);
        }
        let missing =
            Diagnostic::error(span, format!("no instance for {shown}, which {cause} needs"));
        match arguments {
            [Type::Skolem(_) | Type::Application(_)] => {
                missing.note(format!("add {shown} to the context of the signature or instance"))
            }
            [ty] if ty.as_function().is_some() => missing
                .note("a function may have been given too few arguments, or a value too many"),
            _ => missing,
        }
    }

    pub(super) fn report_too_deep(&mut self, goal: &Wanted) {
        let span = goal.origin.span;
        if self.diagnostics.last().is_none_or(|last| last.span != span) {
            let cause = because(&goal.origin.cause);
            let message = match (goal.depth, goal.predicate.as_constructor()) {
                (1.., Some((class, _))) => {
                    format!(
                        "the search for the `{class}` instance that {cause} needs does not end",
                        class = class.name
                    )
                }
                _ => format!("the reduction of {} does not end", self.show_type(&goal.predicate)),
            };
            let limit = format!("instances and type families may nest {DEPTH_LIMIT} deep");
            self.error(Diagnostic::error(span, message).note(limit));
        }
    }
}
