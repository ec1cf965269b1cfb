//! Works out what a module exports.

use indexmap::map::Entry;
use lazuli_core::{GlobalName, Span, Symbol, symbol};

use super::Renamer;
use super::usage::Qualifier;
use crate::ast::{Export, Ident, Item, Name, Namespace};
use crate::diagnostic::Diagnostic;
use crate::interface::Entity;

impl Renamer<'_> {
    /// Fills in the exports, and gives `main` if this is the main module.
    pub(super) fn exports(
        &mut self,
        list: Option<Vec<Export>>,
        header: Span,
        has_header: bool,
    ) -> Option<Ident> {
        for export in list.iter().flatten() {
            match export {
                Export::Item(item) => self.export_item(item),
                &Export::Module(span, module) => self.export_module(span, module),
            }
        }
        if list.is_none() && has_header {
            for (entity, span) in self.globals.declared.clone().into_values() {
                self.export(entity, span);
                // The constructors of a data instance take their family with them.
                if let Some(name) = entity.parent.filter(|parent| parent.module != self.own.module)
                {
                    self.export_name(Namespace::Type, name, span);
                }
            }
        }
        (self.own.module == symbol!("Main")).then(|| self.main(list.is_some(), header)).flatten()
    }

    fn main(&mut self, has_list: bool, header: Span) -> Option<Ident> {
        let main = Name::Source(None, symbol!("main")).at(header);
        if self.globals.candidates(Namespace::Value, main.name).is_empty() && !has_list {
            let error = Diagnostic::error(header, "the module `Main` does not define `main`");
            let defined = self.globals.declared.keys().map(|(_, name)| name.as_str());
            self.report(error.or_did_you_mean("main", defined));
            return None;
        }
        if !has_list {
            self.export_item(&Item::Value(main));
        }
        let key = (Namespace::Value, main.symbol());
        let exported = self.own.exports.get(&key).map(|entity| Name::Global(entity.name));
        if exported.is_none() && self.errors.len() == self.unbound_variables {
            self.error(header, "the module `Main` does not export `main`");
        }
        Some(exported?.at(self.globals.declared.get(&key).map_or(header, |&(_, span)| span)))
    }

    fn export(&mut self, entity: Entity, span: Span) {
        self.note_usage(|usage| usage.global(entity.namespace, entity.name, Qualifier::Irrelevant));
        match self.own.exports.entry((entity.namespace, entity.name.name)) {
            Entry::Vacant(entry) => _ = entry.insert(entity),
            Entry::Occupied(mut entry) if entry.get().name == entity.name => {
                entry.get_mut().parent = entity.parent.or(entry.get().parent);
            }
            Entry::Occupied(entry) => {
                let (first, second) = (entry.get().name, entity.name);
                self.error(
                    span,
                    format!("the exports `{first}` and `{second}` have the same name"),
                );
            }
        }
    }

    fn export_name(&mut self, namespace: Namespace, name: GlobalName, span: Span) {
        let parent = self.globals.parents.get(&(namespace, name)).copied().flatten();
        self.export(Entity { namespace, name, parent }, span);
    }

    /// Exports what is in scope both as `x` and as `M.x`.
    fn export_module(&mut self, span: Span, module: Symbol) {
        if module != self.own.module
            && self.imports.iter().all(|import| import.alias.unwrap_or(import.module) != module)
        {
            return self.error(span, format!("`module {module}` is exported, but is not imported"));
        }
        let mut entities = vec![];
        for (&(namespace, qualifier, name), qualified) in &self.globals.spellings {
            if qualifier == Some(module) {
                let plain = self.globals.candidates(namespace, Name::Source(None, name));
                entities
                    .extend(qualified.iter().filter(|e| plain.iter().any(|p| p.name == e.name)));
            }
        }
        entities.into_iter().for_each(|e: Entity| self.export_name(e.namespace, e.name, span));
    }

    fn export_item(&mut self, item: &Item) {
        let (namespace, name) = match *item {
            Item::Value(name) => (Namespace::Value, name),
            Item::Type { name, .. } => (Namespace::Type, name),
        };
        let Name::Global(parent) = self.global(namespace, name) else { return };
        self.export_name(namespace, parent, name.span);
        let Item::Type { everything, children, .. } = item else { return };
        if *everything {
            for child in self.globals.children.get(&parent).cloned().unwrap_or_default() {
                self.export(child, name.span);
            }
        }
        let in_scope = self.globals.children.get(&parent).into_iter().flatten();
        let in_scope: crate::interface::Map<_, _> = in_scope.map(|e| (e.name.name, *e)).collect();
        for &child in children {
            if let Some(&entity) = in_scope.get(&child.symbol()) {
                self.export(entity, child.span);
            } else if let Name::Global(synonym) = self.global(Namespace::Value, child) {
                if self.is_bundleable(synonym) {
                    let entity =
                        Entity { namespace: Namespace::Value, name: synonym, parent: Some(parent) };
                    self.export(entity, child.span);
                } else {
                    self.error(child.span, format!("`{child}` does not belong to `{name}`"));
                }
            }
        }
    }

    /// Whether this is a pattern synonym or a field of one, which may be exported with any type.
    fn is_bundleable(&self, name: GlobalName) -> bool {
        self.globals.parents.get(&(Namespace::Value, name)) == Some(&None)
            && (crate::ast::is_constructor(name.name) || self.is_field(name))
    }
}
