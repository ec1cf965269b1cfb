//! Explains two types that differ: where each comes from, and what is commonly meant.

use lazuli_core::Span;

use super::because;
use super::names::Names;
use crate::ast::{self, Name};
use crate::diagnostic::{Diagnostic, plural};
use crate::extension::Extension;
use crate::known;
use crate::typecheck::blame::{Expectation, Found, Mismatch, Role};
use crate::typecheck::checker::Range;
use crate::typecheck::solve::{Cause, Wanted};
use crate::types::{Meta, Type};

/// `the first argument of `f``, `the left operand of `+``.
fn argument_of(function: Name, position: usize) -> String {
    let ordinals = ["first", "second", "third", "fourth", "fifth"];
    match (ast::is_operator(function.symbol()), ordinals.get(position)) {
        (true, _) if position < 2 => {
            format!("the {} operand of `{function}`", ["left", "right"][position])
        }
        (_, Some(ordinal)) => format!("the {ordinal} argument of `{function}`"),
        (_, None) => format!("argument {} of `{function}`", position + 1),
    }
}

fn arity(ty: &Type) -> usize {
    std::iter::successors(ty.as_function(), |(_, result)| result.as_function()).count()
}

/// The name of a type's outermost constructor.
fn head(ty: &Type) -> &'static str {
    ty.as_constructor().map_or("", |(name, _)| name.name.as_str())
}

fn is_string(ty: &Type) -> bool {
    ty.as_list() == Some(&Type::constant(known::char_type()))
}

impl<'c> Names<'c> {
    pub(super) fn explain_equality(&mut self, goal: &Wanted, a: &Type, b: &Type) -> Diagnostic {
        self.meet(&Type::equality(a.clone(), b.clone()));
        let (mut diagnostic, is_whole) = match &goal.origin.cause {
            Cause::Mismatch(mismatch) => {
                let is_whole = [a, b].contains(&&self.checker.zonk(&mismatch.expected));
                (self.explain_mismatch(goal.origin.span, mismatch, [a, b]), is_whole)
            }
            cause => {
                let message = format!(
                    "cannot match {} with {}, as {} needs",
                    self.show(a),
                    self.show(b),
                    because(cause)
                );
                let mut error = Diagnostic::error(goal.origin.span, message);
                if let Some((from, to)) = goal.origin.predicate.as_coercible() {
                    let (from, to) = (self.show(from), self.show(to));
                    error = error.note(format!(
                        "to coerce {from} to {to}, an argument whose role is nominal must \
                         stay the same"
                    ));
                }
                (error, true)
            }
        };
        let reason = self.obstacle(a, b).or_else(|| self.obstacle(b, a));
        let parts = || (!is_whole).then(|| format!("{} is not {}", self.show(a), self.show(b)));
        diagnostic.notes.extend(reason.or_else(parts));
        diagnostic
    }

    /// Why a type that might seem able to become another cannot.
    fn obstacle(&mut self, one: &Type, other: &Type) -> Option<String> {
        let (this, that) = (self.show(one), self.show(other));
        match one {
            Type::Family(..) => Some(format!("{this} does not reduce, so it is not {that}")),
            _ if matches!(other, Type::Family(..)) => None,
            Type::Meta(_) | Type::Skolem(_) if other.contains(&mut |part| part == one) => {
                Some(format!("{this} would have to be the infinite type {that}"))
            }
            Type::Meta(meta) => Some(self.unsolvable(*meta, other)),
            _ => None,
        }
    }

    fn unsolvable(&mut self, meta: Meta, ty: &Type) -> String {
        let (state, shown) = (self.checker.meta(meta), self.show(ty));
        let mut escaping = None;
        ty.contains(&mut |part| {
            if matches!(part, Type::Skolem(skolem) if skolem.level > state.level) {
                escaping = Some(part.clone());
            }
            escaping.is_some()
        });
        match (escaping, &state.kind) {
            (Some(skolem), _) => {
                format!("the type variable {} would escape its scope", self.show(&skolem))
            }
            _ if state.range == Range::Lifted && ty.is_unlifted() => {
                format!("a type variable cannot stand for the unlifted type {shown}")
            }
            (_, Some(kind)) if !ty.contains(&mut |part| matches!(part, Type::Forall(_))) => {
                format!("{shown} does not have kind {}", self.show(kind))
            }
            _ => format!("a type variable cannot stand for the polymorphic type {shown}"),
        }
    }

    fn explain_mismatch(
        &mut self,
        span: Span,
        mismatch: &Mismatch,
        clash: [&Type; 2],
    ) -> Diagnostic {
        let checker = self.checker;
        let (expected, actual) = (checker.zonk(&mismatch.expected), checker.zonk(&mismatch.actual));
        let source = match mismatch.found {
            Found::Call(name, arguments) => checker.blame.result(name, arguments),
            _ => None,
        };
        let wanted = self.show_expected(&expected, mismatch.expectation.as_ref());
        let found = self
            .show(&source.map_or(actual.clone(), |written| checker.as_written(&actual, written)));
        let message = match mismatch.found {
            Found::Pattern => {
                format!("expected a pattern of type {wanted}, but this one matches {found}")
            }
            _ => format!("expected type {wanted}, but found {found}"),
        };
        let mut error = Diagnostic::error(span, message);
        for (shown, ty) in [(&wanted, &expected), (&found, &actual)] {
            let expanded = self.show(ty);
            if *shown != expanded {
                error = error.note(format!("{shown} is {expanded}"));
            }
        }
        error = self.explain_expectation(error, &expected, mismatch.expectation.as_ref());
        // The expectation still has the metas that the expected type was found through.
        let demanded = mismatch
            .expectation
            .as_ref()
            .map(|found| &found.ty)
            .filter(|ty| checker.zonk(ty) == expected);
        error = self.explain_inference(
            error,
            demanded.unwrap_or(&mismatch.expected),
            clash,
            "is expected because of this",
        );
        error = self.explain_inference(error, &mismatch.actual, clash, "is found because of this");
        if let (Some(written), Found::Call(name, arguments)) = (source, mismatch.found) {
            let verb = if arguments == 0 { "has" } else { "returns" };
            error = error.label(written.span, format!("`{name}` {verb} this type"));
        }
        error.help.extend(self.remedy(mismatch.found, &actual, &expected));
        error
    }

    /// The part of a signature that gives a term its type.
    fn written(&self, role: Role) -> Option<&'c ast::Type> {
        let blame = &self.checker.blame;
        let written = match role {
            Role::Argument(name, at) | Role::Parameter(name, at) => blame.parameter(name, at),
            Role::Result(name, parameters) => blame.result(name, parameters),
            _ => None,
        };
        written.filter(|written| !matches!(written.kind, ast::TypeKind::Wildcard))
    }

    /// A zonked type, with the synonyms of the signature that asks for it.
    pub(super) fn show_expected(
        &mut self,
        expected: &Type,
        expectation: Option<&Expectation>,
    ) -> String {
        let exact = expectation.filter(|found| self.checker.zonk(&found.ty) == *expected);
        match exact.and_then(|found| self.written(found.role)) {
            Some(written) => self.show(&self.checker.as_written(expected, written)),
            None => self.show(expected),
        }
    }

    /// Points at what asks for a zonked type.
    pub(super) fn explain_expectation(
        &mut self,
        error: Diagnostic,
        expected: &Type,
        expectation: Option<&Expectation>,
    ) -> Diagnostic {
        let checker = self.checker;
        let applies =
            |found: &&Expectation| checker.zonk(&found.ty).contains(&mut |part| part == expected);
        let Some(&Expectation { role, .. }) = expectation.filter(applies) else { return error };
        match (role, self.written(role)) {
            (Role::Argument(name, at) | Role::Parameter(name, at), Some(written)) => {
                error.label(written.span, format!("the type of {}", argument_of(name, at)))
            }
            (Role::Result(name, _), Some(written)) => {
                error.label(written.span, format!("expected because of the signature of `{name}`"))
            }
            (Role::Argument(name, at), None) if let Some(ty) = checker.type_of(name) => error.note(
                format!("in {}, whose type is {}", argument_of(name, at), self.show_signature(&ty)),
            ),
            (Role::Parameter(name, _) | Role::Result(name, _), None)
                if checker.is_method(name)
                    && let Some(ty) = checker.type_of(name) =>
            {
                error.note(format!("the method `{name}` has type {}", self.show_signature(&ty)))
            }
            (Role::Annotated(place), _) => {
                error.label(place, "expected because of this annotation")
            }
            (Role::Alternative(place), _) => error.label(place, "this is what is matched"),
            (Role::Condition, _) => error.note("a condition must be a `Bool`"),
            (Role::Statement, _) => {
                error.note("the statements of a `do` block are actions of one monad")
            }
            (Role::Main, _) => error.note("`main` must be an `IO` action"),
            _ => error,
        }
    }

    /// Points at the place that decided the part of an unzonked type that clashes.
    fn explain_inference(
        &mut self,
        error: Diagnostic,
        ty: &Type,
        clash: [&Type; 2],
        remark: &str,
    ) -> Diagnostic {
        let checker = self.checker;
        let holds = |whole: &Type, wanted: &Type| whole.contains(&mut |part| part == wanted);
        let own = clash.into_iter().filter(|side| holds(&checker.zonk(ty), side));
        let Some(own) = own.max_by_key(|side| side.size()) else { return error };
        let (mut pending, mut found) = (vec![ty], None);
        while let Some(ty) = pending.pop() {
            match ty {
                Type::Meta(meta) if let Some(value) = &checker.meta(*meta).value => {
                    let whole = checker.zonk(value);
                    if holds(&whole, own) {
                        (pending, found) =
                            (vec![value], Some((checker.meta(*meta).solved_at, whole)));
                    }
                }
                _ => ty.for_each_part(|part| pending.push(part)),
            }
        }
        let is_apart = |place: Span| place.end <= error.span.start || error.span.end <= place.start;
        match found {
            Some((place, whole))
                if place != Span::default()
                    && is_apart(place)
                    && place.start.line == place.end.line =>
            {
                let remark = format!("{} {remark}", self.show(&whole));
                error.label(place, remark)
            }
            _ => error,
        }
    }

    /// What mends the commonest slips.
    fn remedy(&self, found: Found, actual: &Type, expected: &Type) -> Option<String> {
        let holds = |outer: &Type, inner: &Type| {
            outer.split_application().is_some_and(|(_, last)| last == *inner)
        };
        let is_monad = |ty: &Type| {
            matches!(
                head(ty),
                "IO" | "ST" | "StateT" | "ReaderT" | "WriterT" | "ExceptT" | "MaybeT"
            ) || matches!(ty, Type::Application(_))
        };
        let is_whole = |ty: &Type| {
            head(ty).trim_end_matches(char::is_numeric) == "Int"
                || matches!(head(ty), "Integer" | "Word" | "Word8" | "Word16" | "Word32" | "Word64")
        };
        let is_floating = |ty: &Type| matches!(head(ty), "Double" | "Float");
        let is_packed = |ty: &Type| matches!(head(ty), "Text" | "ByteString");
        let is_known = !matches!(expected, Type::Meta(_) | Type::Skolem(_));
        let help = match found {
            Found::Pattern => return None,
            Found::Call(name, _) if arity(actual) > arity(expected) && is_known => {
                let missing = plural(arity(actual) - arity(expected), "more argument");
                return Some(format!("`{name}` may need {missing}"));
            }
            _ if is_monad(actual) && holds(actual, expected) => {
                "this is an action: run it first, with `result <- ...` in a `do` block"
            }
            _ if is_monad(expected) && holds(expected, actual) => {
                "`pure` makes an action of a value, and `let` names one in a `do` block"
            }
            _ if head(actual) == "IO"
                && matches!(
                    head(expected),
                    "StateT" | "ReaderT" | "WriterT" | "ExceptT" | "MaybeT"
                ) =>
            {
                "`liftIO` runs an `IO` action in another monad"
            }
            _ if head(expected) == "Maybe" && holds(expected, actual) => "wrap it in `Just`",
            _ if head(actual) == "Maybe" && holds(actual, expected) => {
                "say what `Nothing` stands for, with `case`, `maybe` or `fromMaybe`"
            }
            _ if is_string(expected) && head(actual) == "Char" => {
                "a string is written in double quotes, or made with `[c]`"
            }
            _ if is_string(expected) && (is_whole(actual) || is_floating(actual)) => {
                "`show` turns a number into a string"
            }
            _ if is_whole(actual) && (is_whole(expected) || is_floating(expected)) => {
                "convert it with `fromIntegral`"
            }
            _ if is_floating(actual) && is_floating(expected) => "convert it with `realToFrac`",
            _ if is_floating(actual) && is_whole(expected) => {
                "convert it with `round`, `floor`, `ceiling` or `truncate`"
            }
            _ if is_packed(actual) && is_string(expected) => "convert it with `unpack`",
            Found::Other if is_string(actual) && is_packed(expected) => {
                return Some(format!(
                    "convert it with `pack`, or {}",
                    Extension::OverloadedStrings.advice()
                ));
            }
            _ if is_string(actual) && is_packed(expected) => "convert it with `pack`",
            _ => return None,
        };
        Some(help.to_owned())
    }
}
