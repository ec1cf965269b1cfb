//! Finds the bindings and imports that nothing uses.
//!
//! A binding is used if something outside its group mentions it, or a used binding of its group
//! does. An import is used if it supplies a name as the module spells it, even if another does too.

use lazuli_core::{GlobalName, Span, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Renamer;
use crate::advice::import_item;
use crate::ast::{Binding, Ident, Import, ImportList, Name, Namespace};
use crate::diagnostic::Diagnostic;
use crate::interface::Entity;
use crate::warning::Warning;

pub const WARNINGS: &[Warning] = &[
    Warning::UnusedImports,
    Warning::UnusedLocalBinds,
    Warning::UnusedMatches,
    Warning::UnusedTopBinds,
];

/// The qualifier that a use of a top-level name was written with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Qualifier {
    Written(Option<Symbol>),
    /// Any import will do for a field in braces, a method in an instance, or an export.
    Irrelevant,
}

#[derive(Default)]
pub struct Usage {
    locals: Vec<(Ident, Warning)>,
    /// The places of `..`, whose variables the programmer did not ask for one by one.
    wildcards: FxHashSet<Span>,
    /// For a binding, only mentions from outside its group count here.
    mentioned: FxHashSet<(Namespace, Name)>,
    /// The variables of its own group that each binding mentions.
    siblings: FxHashMap<Name, Vec<Name>>,
    spellings: FxHashSet<(Namespace, GlobalName, Qualifier)>,
    /// For each import, the entries of its list with what they select, or else all that it brings.
    imports: Vec<Vec<(Span, Vec<Entity>)>>,
}

impl Usage {
    pub fn bind(&mut self, binder: Ident, warning: Warning) {
        if !self.wildcards.contains(&binder.span) {
            self.locals.push((binder, warning));
        }
    }

    pub fn wildcard(&mut self, span: Span) {
        self.wildcards.insert(span);
    }

    pub fn import(&mut self, entries: Vec<(Span, Vec<Entity>)>) {
        self.imports.push(entries);
    }

    pub fn local(&mut self, name: Name) {
        self.mentioned.insert((Namespace::Value, name));
    }

    pub fn global(&mut self, namespace: Namespace, name: GlobalName, qualifier: Qualifier) {
        self.mentioned.insert((namespace, name.into()));
        self.spellings.insert((namespace, name, qualifier));
    }

    /// Which of a group's variables nothing has mentioned before the group is renamed.
    pub fn unmentioned(&self, group: impl Iterator<Item = Name>) -> FxHashSet<Name> {
        group.filter(|&name| !self.mentioned.contains(&(Namespace::Value, name))).collect()
    }

    /// Takes back the mentions that a group made of itself.
    pub fn leave_group(&mut self, unmentioned: &FxHashSet<Name>, bindings: &[Binding]) {
        unmentioned.iter().for_each(|&name| _ = self.mentioned.remove(&(Namespace::Value, name)));
        for binding in bindings {
            let mut siblings = binding.free_variables.clone();
            siblings.retain(|name| unmentioned.contains(name));
            self.siblings.extend(binding.binders().iter().map(|b| (b.name, siblings.clone())));
        }
    }

    /// A leading underscore says that a binding is kept on purpose, and so is what it needs.
    fn follow_siblings(&mut self) {
        let is_used = |name: &Name| {
            is_exempt(name.symbol()) || self.mentioned.contains(&(Namespace::Value, *name))
        };
        let mut pending: Vec<Name> = self.siblings.keys().copied().filter(is_used).collect();
        while let Some(name) = pending.pop() {
            self.local(name);
            pending.extend(self.siblings.remove(&name).unwrap_or_default());
        }
    }

    fn is_supplied_by(&self, entity: &Entity, import: &Import) -> bool {
        let alias = Qualifier::Written(Some(import.alias.unwrap_or(import.module)));
        let plain = (!import.qualified).then_some(Qualifier::Written(None));
        let mut qualifiers = [alias, Qualifier::Irrelevant].into_iter().chain(plain);
        qualifiers.any(|q| self.spellings.contains(&(entity.namespace, entity.name, q)))
    }
}

fn is_exempt(name: Symbol) -> bool {
    name.as_str().starts_with('_')
}

impl Renamer<'_> {
    pub(super) fn note_usage(&mut self, note: impl FnOnce(&mut Usage)) {
        self.usage.as_mut().map(note);
    }

    /// `header` is where the implicit import of `Prelude` stands.
    pub(super) fn report_unused(&mut self, header: Span) {
        let Some(mut usage) = self.usage.take().filter(|_| self.errors.is_empty()) else { return };
        usage.follow_siblings();
        let is_used = |namespace, name: Name| {
            is_exempt(name.symbol()) || usage.mentioned.contains(&(namespace, name))
        };

        for &(binder, warning) in &usage.locals {
            if !is_used(Namespace::Value, binder.name) {
                let help = match warning {
                    Warning::UnusedMatches => format!("if that is meant, write `_` or `_{binder}`"),
                    _ => "remove its definition".to_owned(),
                };
                let message = format!("`{binder}` is never used");
                self.warnings.push(Diagnostic::flagged(warning, binder.span, message).help(help));
            }
        }

        for &(Entity { namespace, name, parent }, span) in self.globals.declared.values() {
            let children =
                self.globals.children.get(&name).filter(|_| namespace == Namespace::Type);
            if parent.is_none()
                && !self.is_field(name)
                && !is_used(namespace, name.into())
                && !children.into_iter().flatten().any(|c| is_used(c.namespace, c.name.into()))
            {
                let message = format!("`{}` is neither used nor exported", name.name);
                self.warnings.push(Diagnostic::flagged(Warning::UnusedTopBinds, span, message));
            }
        }

        for (import, entries) in self.imports.iter().zip(&usage.imports) {
            // An import of `Prelude` also serves to take the place of the implicit one.
            let is_prelude = import.module.as_str() == "Prelude";
            if import.span != header
                && !(is_prelude && matches!(import.list, ImportList::Hiding(_)))
            {
                self.warnings.extend(unused_in(import, entries, &usage));
            }
        }
    }
}

fn unused_in(import: &Import, entries: &[(Span, Vec<Entity>)], usage: &Usage) -> Vec<Diagnostic> {
    let is_idle = |(_, entities): &&(Span, Vec<Entity>)| {
        !entities.iter().any(|entity| usage.is_supplied_by(entity, import))
    };
    let idle: Vec<_> = entries.iter().filter(is_idle).collect();
    let module = import.module;
    if !idle.is_empty() && idle.len() == entries.len() {
        let message = format!("nothing from this import of `{module}` is used");
        let help = format!("remove it, or write `import {module} ()` to keep only its instances");
        return vec![Diagnostic::flagged(Warning::UnusedImports, import.span, message).help(help)];
    }
    let report = |(span, entities): &(Span, Vec<Entity>)| {
        let message = format!("`{}` is imported, but never used", import_item(*entities.first()?));
        Some(Diagnostic::flagged(Warning::UnusedImports, *span, message))
    };
    idle.into_iter().filter_map(report).collect()
}
