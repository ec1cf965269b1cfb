//! Explains a class constraint or a `Coercible` that does not hold.

use lazuli_core::{GlobalName, Span};

use super::because;
use super::names::Names;
use crate::derive::Stock;
use crate::diagnostic::{Diagnostic, listed};
use crate::environment::Instance;
use crate::known;
use crate::typecheck::blame::Binder;
use crate::typecheck::solve::classes::Choice;
use crate::typecheck::solve::defaulting::{is_numeric, is_standard};
use crate::typecheck::solve::{Cause, Scope, Wanted};
use crate::types::Type;

/// How many instances of a class are worth listing.
const FEW_INSTANCES: usize = 6;

impl<'c> Names<'c> {
    pub(super) fn explain_coercible(
        &mut self,
        goal: &Wanted,
        from: &Type,
        to: &Type,
    ) -> Diagnostic {
        let checker = self.checker;
        let message = format!(
            "cannot coerce {} to {}, as {} needs",
            self.show(from),
            self.show(to),
            because(&goal.origin.cause)
        );
        let error = Diagnostic::error(goal.origin.span, message);
        let mut newtypes =
            [from, to].into_iter().filter_map(|ty| Some(checker.environment.unwrap_newtype(ty)?.0));
        match newtypes.find(|name| !checker.visible_constructors.contains(name)) {
            Some(name) => {
                error.note(format!("the newtype's constructor `{}` is not in scope", name.name))
            }
            None => error.note("they do not have the same representation"),
        }
    }

    pub(super) fn explain_ambiguity(&mut self, goal: &Wanted) -> Diagnostic {
        let (shown, cause) = (self.show(&goal.predicate), because(&goal.origin.cause));
        let mut error = Diagnostic::error(
            goal.origin.span,
            format!("ambiguous type in {shown}, which {cause} needs"),
        );
        if let Some(&meta) = self.checker.metas_of(&goal.predicate).first() {
            error =
                error.note(format!("nothing says which type {} is", self.show(&Type::Meta(meta))));
        }
        if let Some((class, arguments)) = goal.predicate.as_constructor() {
            let instances = self.checker.environment.instances(class, arguments);
            if (1..=FEW_INSTANCES).contains(&instances.len()) {
                let heads: Vec<String> = instances.iter().map(|i| self.show(&i.head())).collect();
                error = error.note(format!("it could be {}", listed(&heads, "or")));
            }
            if !is_standard(class) {
                error = error.note(format!(
                    "no default type is tried, as `{}` is not a standard class",
                    class.name
                ));
            }
        }
        error.help("add a type annotation, as in `(x :: Int)`, or a signature")
    }

    pub(super) fn explain_class(mut self, goal: &Wanted) -> Diagnostic {
        let (checker, origin) = (self.checker, &goal.origin);
        let (shown, cause) = (self.show(&goal.predicate), because(&origin.cause));
        let class = goal.predicate.as_constructor();
        if let Some((class, arguments)) = class
            && let Choice::Overlap(instances) = checker.choose_instance(class, arguments)
        {
            let error = Diagnostic::error(
                origin.span,
                format!("overlapping instances for {shown}, which {cause} needs"),
            );
            let error =
                instances.iter().fold(error, |error, instance| self.point_at(error, instance));
            return error.help(match self.innermost_scope(&goal.predicate) {
                Some(_) => {
                    format!("the choice depends on a type variable: add {shown} to the context")
                }
                None => "mark the more specific instance `{-# OVERLAPPING #-}`".to_owned(),
            });
        }

        let mut error =
            Diagnostic::error(origin.span, format!("no instance for {shown}, which {cause} needs"));
        if goal.depth > 0 && origin.predicate.has_evidence() {
            error = error.note(format!("it is needed for {}", self.show(&origin.predicate)));
        }
        let is_open =
            |ty: &Type| matches!(ty, Type::Skolem(_) | Type::Application(_) | Type::Family(..));
        match (class, self.innermost_scope(&goal.predicate)) {
            (Some((class, [ty])), _) if !is_open(ty) => {
                self.explain_missing(error, goal, class, ty)
            }
            (_, Some(scope)) => self.explain_context(error, scope, goal),
            _ => error,
        }
    }

    fn point_at(&mut self, error: Diagnostic, instance: &Instance) -> Diagnostic {
        match instance.dictionary.module {
            module if module == self.checker.module => {
                error.label(instance.span, "this instance could apply")
            }
            module => {
                error.note(format!("{}, from `{module}`, could apply", self.show(&instance.head())))
            }
        }
    }

    /// The deepest scope that binds a variable of a type.
    fn innermost_scope(&self, ty: &Type) -> Option<&'c Scope> {
        let mut skolems = vec![];
        ty.contains(&mut |part| {
            if let Type::Skolem(skolem) = part {
                skolems.push(*skolem);
            }
            false
        });
        self.scope_of(skolems.into_iter().max_by_key(|skolem| skolem.level)?)
    }

    /// A predicate on rigid variables has to be given.
    fn explain_context(
        &mut self,
        mut error: Diagnostic,
        scope: &Scope,
        goal: &Wanted,
    ) -> Diagnostic {
        let given: Vec<String> = scope.assumptions.iter().map(|(ty, _)| self.show(ty)).collect();
        let remark = match &given[..] {
            [] => "this gives no constraint".to_owned(),
            _ => format!("this gives only {}", listed(&given, "and")),
        };
        let (place, shown) = (self.place_of(scope), self.show(&goal.predicate));
        if ![error.span, Span::default()].contains(&place) && place.start.line == place.end.line {
            error = error.label(place, remark);
        }
        error.help(match (scope.binder, &goal.origin.cause) {
            (_, Cause::Derived(_)) => {
                format!("write a standalone `deriving instance` whose context has {shown}")
            }
            (Binder::Signature(name), _) => {
                format!("add {shown} to the context of the signature of `{name}`")
            }
            (Binder::Pattern(name), _) => {
                format!("add {shown} to the context of the constructor `{name}`")
            }
            (Binder::Declaration, _) => {
                format!("add {shown} to the context of the instance or class")
            }
            (Binder::Demand, _) => {
                format!("add {shown} to the context of the polymorphic type that this must have")
            }
        })
    }

    /// A class has no instance for a type whose outermost constructor is known.
    fn explain_missing(
        &mut self,
        mut error: Diagnostic,
        goal: &Wanted,
        class: GlobalName,
        ty: &Type,
    ) -> Diagnostic {
        let (checker, origin) = (self.checker, &goal.origin);
        let own =
            checker.environment.data_type_of(ty).filter(|data| data.name.module == checker.module);
        match &origin.cause {
            Cause::Literal
                if goal.depth == 0 && (is_numeric(class) || class == known::is_string_class()) =>
            {
                let found = match class {
                    _ if class == known::is_string_class() => "a string",
                    _ if class == known::fractional_class() => "a fractional number",
                    _ => "a number",
                };
                let expected = self.show_expected(ty, origin.expectation.as_ref());
                let missing = format!("there is no instance {}", self.show(&goal.predicate));
                error = Diagnostic::error(
                    origin.span,
                    format!("expected type {expected}, but found {found}"),
                )
                .note(missing);
                error = self.explain_expectation(error, ty, origin.expectation.as_ref());
                if ty.as_function().is_some() {
                    error = error
                        .help("a number takes no arguments: an operator or a comma may be missing");
                }
                error
            }
            Cause::Derived(_) => error.note(format!("a field holds {}", self.show(ty))),
            _ if ty.as_function().is_some() => {
                error.help("a function may have been given too few arguments, or a value too many")
            }
            _ if let Some(data) = own => error.help(match Stock::of(class) {
                Some(_) => format!(
                    "add `deriving ({})` to `{}`, on line {}",
                    class.name, data.name.name, data.span.start.line
                ),
                None => format!("declare `instance {}`", self.spell(&goal.predicate)),
            }),
            _ if class == known::fractional_class() && *ty == Type::constant(known::int_type()) => {
                error.help("`div` divides whole numbers, and `fromIntegral` converts them")
            }
            _ => error,
        }
    }
}
