//! Refuses a signature with a constraint that no use of it could ever choose an instance for.

use lazuli_core::Span;

use crate::ast::Ident;
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::typecheck::Checker;
use crate::types::{Type, TypeVariable};

/// Whether knowing the type tells what the variable is.
fn determines(ty: &Type, variable: TypeVariable) -> bool {
    let mut found = *ty == Type::Variable(variable);
    if !matches!(ty, Type::Family(..)) {
        ty.for_each_part(|part| found = found || determines(part, variable));
    }
    found
}

impl Checker {
    /// Whether solving this constraint may fix some of its variables.
    pub(super) fn may_improve(&self, predicate: &Type, depth: usize) -> bool {
        let class = predicate.as_constructor().and_then(|(name, _)| self.environment.class(name));
        let Some(class) = class.filter(|_| predicate.has_evidence() && depth < 8) else {
            return true;
        };
        !class.dependencies.is_empty()
            || class.superclasses.iter().any(|superclass| self.may_improve(superclass, depth + 1))
    }

    /// The error for a zonked type with a variable that no use could determine.
    fn ambiguity(&self, ty: &Type, span: Span) -> Option<Diagnostic> {
        if self.extensions.has(Extension::AllowAmbiguousTypes) || self.is_oversized() {
            return None;
        }
        let (variables, context, body) = ty.split_forall();
        variables.iter().map(|v| v.variable).find_map(|variable| {
            let mut constraints = context.iter().filter(|predicate| predicate.mentions(variable));
            let first = constraints.clone().next();
            if determines(body, variable)
                || constraints.any(|predicate| self.may_improve(predicate, 0))
                || variables.iter().any(|other| other.kind.mentions(variable))
            {
                return None;
            }
            let (name, normal) = (variable.name, self.normalise(body));
            let (message, note) = match first {
                _ if determines(&normal, variable) => return None,
                Some(first) => (
                    format!("the type variable `{name}` is ambiguous in the constraint `{first}`"),
                    format!("nothing in `{body}` determines it"),
                ),
                None if normal.mentions(variable) => (
                    format!("the type variable `{name}` is ambiguous in `{body}`"),
                    "the result of a type family does not determine its arguments".to_owned(),
                ),
                None => return None,
            };
            Some(Diagnostic::error(span, message).note(note))
        })
    }

    pub(super) fn check_ambiguity(&mut self, ty: &Type, span: Span) {
        let help = || {
            format!(
                "if callers will supply it with `@`, {}",
                Extension::AllowAmbiguousTypes.advice()
            )
        };
        self.diagnostics.extend(self.ambiguity(ty, span).map(|error| error.help(help())));
    }

    /// An unknown name has any type, so after an error an ambiguity may be its echo.
    pub(in crate::typecheck) fn check_inferred_ambiguity(&mut self, ty: &Type, binder: Ident) {
        if let Some(error) = self.ambiguity(ty, binder.span)
            && !self.has_errors()
        {
            self.error(
                error
                    .note(format!("that is the type inferred for `{binder}`"))
                    .help("add a type annotation"),
            );
        }
    }
}
