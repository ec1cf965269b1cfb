//! Brings imported names into scope.

use lazuli_core::{GlobalName, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Advisor, Renamer};
use crate::ast::{Ident, Import, ImportList, Item, Namespace};
use crate::diagnostic::Diagnostic;
use crate::interface::{Entity, Names};

/// The exports of a module, found by the entries of an import list.
struct Exports<'a> {
    names: &'a Names,
    children: FxHashMap<GlobalName, Vec<Entity>>,
    advisor: Option<&'a dyn Advisor>,
}

impl Renamer<'_> {
    pub(super) fn import(&mut self, import: &Import) {
        let Some(&names) = self.dependencies.get(&import.module) else {
            return self.error(import.span, format!("cannot find the module `{}`", import.module));
        };
        let everything = names.exports.values().copied();
        let (mut entities, mut entries) = (vec![], vec![]);
        match &import.list {
            ImportList::Everything => entities.extend(everything),
            ImportList::Only(items) => {
                let exports = Exports::new(names, self.advisor);
                for item in items {
                    let (Item::Value(name) | Item::Type { name, .. }) = item;
                    let first = entities.len();
                    if let Err(error) = exports.select(item, &mut entities) {
                        self.report(*error);
                    }
                    entries.push((name.span, first..entities.len()));
                }
            }
            ImportList::Hiding(items) => {
                let (exports, mut hidden) = (Exports::new(names, None), vec![]);
                for item in items {
                    // Hiding what is not there does no harm, and a bare `C` hides a constructor too.
                    _ = exports.select(item, &mut hidden);
                    if let Item::Type { name, everything: false, children } = item
                        && children.is_empty()
                    {
                        hidden.extend(exports.get(Namespace::Value, name.symbol()));
                    }
                }
                let hidden: FxHashSet<Entity> = hidden.into_iter().collect();
                entities.extend(everything.filter(|entity| !hidden.contains(entity)));
            }
        }
        if !matches!(import.list, ImportList::Only(_)) {
            entries.push((import.span, 0..entities.len()));
        }
        let entries = entries.into_iter().map(|(span, range)| (span, entities[range].to_vec()));
        self.note_usage(|usage| usage.import(entries.collect()));
        for entity in entities {
            self.globals.insert(Some(import.alias.unwrap_or(import.module)), entity);
            if !import.qualified {
                self.globals.insert(None, entity);
            }
        }
    }
}

impl<'a> Exports<'a> {
    fn new(names: &'a Names, advisor: Option<&'a dyn Advisor>) -> Exports<'a> {
        let mut children: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for &entity in names.exports.values() {
            if let Some(parent) = entity.parent {
                children.entry(parent).or_default().push(entity);
            }
        }
        Exports { names, children, advisor }
    }

    fn get(&self, namespace: Namespace, name: Symbol) -> Option<Entity> {
        self.names.exports.get(&(namespace, name)).copied()
    }

    fn select(&self, item: &Item, selected: &mut Vec<Entity>) -> Result<(), Box<Diagnostic>> {
        match item {
            Item::Value(name) => selected.push(self.find(Namespace::Value, *name)?),
            Item::Type { name, everything, children } => {
                let parent = self.find(Namespace::Type, *name)?;
                selected.push(parent);
                if *everything {
                    selected.extend(self.children.get(&parent.name).into_iter().flatten());
                }
                for child in children {
                    let found = [Namespace::Value, Namespace::Type]
                        .into_iter()
                        .filter_map(|namespace| self.get(namespace, child.symbol()))
                        .find(|entity| entity.parent == Some(parent.name));
                    selected.push(found.ok_or_else(|| {
                        let module = self.names.module;
                        let message = format!("`{module}` does not export `{name}({child})`");
                        Diagnostic::error(child.span, message)
                    })?);
                }
            }
        }
        Ok(())
    }

    fn find(&self, namespace: Namespace, name: Ident) -> Result<Entity, Box<Diagnostic>> {
        self.get(namespace, name.symbol()).ok_or_else(|| {
            let (module, symbol) = (self.names.module, name.symbol());
            let error =
                Diagnostic::error(name.span, format!("`{module}` does not export `{name}`"));
            let exported = self.names.exports.keys().filter(|key| key.0 == namespace);
            Box::new(match self.get(Namespace::Value, symbol) {
                Some(Entity { parent: Some(parent), .. }) => error.help(format!(
                    "a constructor is imported with its type: `{}({name})`",
                    parent.name
                )),
                Some(_) => error.help(format!("a pattern synonym is imported as `pattern {name}`")),
                None if self.advisor.is_some_and(|a| a.declares(module, namespace, symbol)) => {
                    error.note(format!("`{module}` defines it, but its export list leaves it out"))
                }
                None => error.or_did_you_mean(symbol.as_str(), exported.map(|key| key.1.as_str())),
            })
        })
    }
}
