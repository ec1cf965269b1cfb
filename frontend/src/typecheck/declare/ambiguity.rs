//! Refuses a signature with a constraint that no use of it could ever choose an instance for.

use lazuli_core::Span;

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

    pub(super) fn check_ambiguity(&mut self, ty: &Type, span: Span) {
        if self.extensions.has(Extension::AllowAmbiguousTypes) {
            return;
        }
        let (variables, context, body) = ty.split_forall();
        for variable in variables.iter().map(|v| v.variable) {
            let mut constraints = context.iter().filter(|predicate| predicate.mentions(variable));
            let Some(first) = constraints.clone().next() else { continue };
            let is_in_a_kind = || variables.iter().any(|other| other.kind.mentions(variable));
            if determines(body, variable)
                || constraints.any(|predicate| self.may_improve(predicate, 0))
                || is_in_a_kind()
            {
                continue;
            }
            let name = variable.name;
            let message =
                format!("the type variable `{name}` is ambiguous in the constraint `{first}`");
            let note = format!(
                "nothing in `{body}` determines it; turn on AllowAmbiguousTypes if callers will \
                 supply it with a type application"
            );
            return self.error(Diagnostic::error(span, message).note(note));
        }
    }
}
