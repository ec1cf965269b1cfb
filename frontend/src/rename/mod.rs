//! Resolves every name of a module to what it refers to. [`crate::ast`] says what holds afterwards.
//!
//! The tree is changed in place. A name that cannot be resolved is reported and left as it is, so
//! one run finds many errors.

mod binding;
mod declaration;
mod export;
mod expr;
mod fixity;
mod import;
mod later;
mod pattern;
mod record;
mod scope;
mod synonym;
mod top_level;
mod types;
mod unbound;
mod usage;

#[cfg(test)]
mod tests;

use lazuli_core::{GlobalName, Span, Symbol};
use rustc_hash::FxHashMap;

use crate::ast::{Fixity, Import, Module, Name, NameSupply, Namespace, is_constructor};
use crate::diagnostic::{Diagnostic, MAX_ERRORS};
use crate::extension::Extensions;
use crate::interface::{Names, Set};
use scope::{Globals, Locals};
use usage::Usage;

/// Knows of modules beyond what they export into this one. It is asked only about errors.
pub trait Advisor {
    /// The import declaration that would bring this name into scope.
    fn import_for(&self, namespace: Namespace, name: Name) -> Option<String>;
    /// Whether a dependency declares this name, exported or not.
    fn declares(&self, module: Symbol, namespace: Namespace, name: Symbol) -> bool;
}

struct Renamer<'a> {
    extensions: Extensions,
    imports: &'a [Import],
    dependencies: FxHashMap<Symbol, &'a Names>,
    advisor: Option<&'a dyn Advisor>,
    own: Names,
    globals: Globals,
    locals: Locals,
    local_fixities: FxHashMap<Name, Fixity>,
    supply: NameSupply,
    /// The values that the innermost binding has mentioned so far.
    used: Set<Name>,
    /// The types of this module that the current declaration has mentioned so far.
    mentions: Set<Name>,
    /// Whether `_` may stand for a type here.
    allows_wildcards: bool,
    outline: Vec<crate::outline::Definition>,
    /// Present if a warning needs it.
    usage: Option<Usage>,
    errors: Vec<Diagnostic>,
    /// How many of the errors are variables that are not in scope.
    unbound_variables: usize,
    warnings: Vec<Diagnostic>,
}

/// Renames a module, given the names of all that it depends on. Gives its own names, with its warnings
/// and those errors that leave it fit to be type-checked.
pub fn rename<'a>(
    module: &mut Module,
    dependencies: impl IntoIterator<Item = &'a Names>,
    advisor: Option<&'a dyn Advisor>,
) -> Result<(Names, Vec<Diagnostic>), Vec<Diagnostic>> {
    let mut renamer = Renamer {
        extensions: module.extensions,
        imports: &module.imports,
        dependencies: dependencies.into_iter().map(|names| (names.module, names)).collect(),
        advisor,
        own: Names::new(module.name),
        globals: Globals::default(),
        locals: Locals::default(),
        local_fixities: FxHashMap::default(),
        supply: NameSupply::default(),
        used: Set::default(),
        mentions: Set::default(),
        allows_wildcards: false,
        outline: vec![],
        usage: module.warnings.has_any(usage::WARNINGS).then(Usage::default),
        errors: vec![],
        unbound_variables: 0,
        warnings: vec![],
    };
    module.imports.iter().for_each(|import| renamer.import(import));
    // After a bad import, most other errors would only be its echoes.
    if renamer.errors.is_empty() {
        renamer.declare_top_level(&mut module.declarations);
        renamer.declarations(&mut module.declarations);
        module.main = renamer.exports(module.exports.take(), module.span, module.has_header);
        renamer.report_unused(module.span);
    }
    module.outline = std::mem::take(&mut renamer.outline);
    let is_usable = renamer.errors.len() == renamer.unbound_variables;
    let Renamer { own, supply, globals, mut errors, warnings, .. } = renamer;
    module.names = supply;
    let values = globals.parents.into_keys().filter(|(space, _)| *space == Namespace::Value);
    module.visible_constructors =
        values.map(|(_, name)| name).filter(|name| is_constructor(name.name)).collect();
    errors.sort_by_key(|error| error.span);
    errors.dedup();
    if is_usable { Ok((own, [errors, warnings].concat())) } else { Err(errors) }
}

impl Renamer<'_> {
    fn report(&mut self, error: Diagnostic) {
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(error);
        }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    /// Reports the second of two things of which there may be only one.
    fn repeated(&mut self, first: Span, second: Span, message: String) {
        let error = Diagnostic::error(first.max(second), message);
        self.report(error.label(first.min(second), "the first is here"));
    }

    fn own_name(&self, name: Symbol) -> GlobalName {
        GlobalName { module: self.own.module, name }
    }

    /// The names of the module that defines something.
    fn home(&self, name: GlobalName) -> Option<&Names> {
        if name.module == self.own.module {
            return Some(&self.own);
        }
        self.dependencies.get(&name.module).copied()
    }
}
