//! Where a module's functions are in its text. Tools name a place by the function that it is in.

use lazuli_core::{Span, Symbol};
use serde::{Deserialize, Serialize};

use crate::ast::{BindingKind, Bindings, PragmaKind};

/// A named binding: at the top level, local, or a method.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    pub name: Symbol,
    /// All its equations.
    pub span: Span,
    /// How many patterns each of them has.
    pub arity: usize,
    /// Its `NOALLOC` pragma.
    pub no_alloc: Option<Span>,
}

/// The definitions of one group, without those that are local to them.
pub(crate) fn definitions(group: &Bindings) -> Vec<Definition> {
    let marks = group.pragmas.iter().filter(|pragma| matches!(pragma.kind, PragmaKind::NoAlloc));
    let marks: Vec<_> = marks.collect();
    let mut found = vec![];
    for binding in &group.bindings {
        let arity = match &binding.kind {
            BindingKind::Function(_, clauses) => clauses[0].patterns.len(),
            BindingKind::Pattern(..) => 0,
        };
        for name in binding.binders().iter().map(|binder| binder.symbol()) {
            let no_alloc = marks.iter().find(|mark| mark.name.symbol() == name).map(|m| m.span);
            found.push(Definition { name, span: binding.span, arity, no_alloc });
        }
    }
    found
}
