//! What this thread of the compiler is working on, for the report of an internal error.

use std::cell::Cell;

use crate::GlobalName;

thread_local! {
    static PASS: Cell<Option<&'static str>> = const { Cell::new(None) };
    /// The definition or module that the pass took up last.
    static SUBJECT: Cell<Option<GlobalName>> = const { Cell::new(None) };
}

pub fn start_pass(pass: &'static str) {
    PASS.set(Some(pass));
    SUBJECT.set(None);
}

pub fn work_on(subject: GlobalName) {
    SUBJECT.set(Some(subject));
}

pub fn describe() -> String {
    match (PASS.get(), SUBJECT.get()) {
        (Some(pass), Some(subject)) => format!("in the pass `{pass}`, working on `{subject}`"),
        (Some(pass), None) => format!("in the pass `{pass}`"),
        (None, _) => "before its first pass".to_owned(),
    }
}
