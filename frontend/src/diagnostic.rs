//! What the front end has to say about a module, before anything is rendered.

use lazuli_core::Span;
use serde::{Deserialize, Serialize};

use crate::warning::Warning;

/// How many errors a stage reports for one module.
pub const MAX_ERRORS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
}

/// One error or warning. All of its spans lie in the module being compiled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The name under which `-W` controls it, if it has one.
    pub flag: Option<Warning>,
    pub span: Span,
    /// One line, in the user's own names, with no final full stop.
    pub message: String,
    /// Places that explain the problem, each with a short remark.
    pub labels: Vec<(Span, String)>,
    /// Background.
    pub notes: Vec<String>,
    /// What to do next.
    pub help: Vec<String>,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Diagnostic {
        let message = message.into();
        let (labels, notes, help) = Default::default();
        Diagnostic { severity: Severity::Error, flag: None, span, message, labels, notes, help }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(span, message) }
    }

    /// A warning that flags can turn off, or into an error.
    pub fn flagged(flag: Warning, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { flag: Some(flag), ..Diagnostic::warning(span, message) }
    }

    pub fn label(mut self, span: Span, remark: impl Into<String>) -> Diagnostic {
        self.labels.push((span, remark.into()));
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Diagnostic {
        self.notes.push(note.into());
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Diagnostic {
        self.help.push(help.into());
        self
    }

    /// Asks whether the user meant one of these in place of `wrong`, if one is spelled much like it.
    pub fn or_did_you_mean<'a>(
        mut self,
        wrong: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Diagnostic {
        let nearest = crate::spelling::closest(wrong, candidates);
        self.help.extend(nearest.map(|name| format!("did you mean `{name}`?")));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// `1 field`, `2 fields`.
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}
