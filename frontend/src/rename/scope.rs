//! What is in scope, and how names are resolved in it.

use lazuli_core::{GlobalName, Span, Symbol};
use rustc_hash::FxHashMap;

use super::Renamer;
use super::later::gives_way;
use super::usage::Qualifier;
use crate::ast::{Ident, Import, Name, Namespace, is_constructor};
use crate::diagnostic::Diagnostic;
use crate::interface::{Entity, Map, Set};

/// A top-level name as it may be written, with its qualifier.
pub type Spelling = (Namespace, Option<Symbol>, Symbol);

/// The imported names, and those of the module's top level.
#[derive(Default)]
pub struct Globals {
    /// A spelling with several entities is ambiguous.
    pub spellings: Map<Spelling, Vec<Entity>>,
    /// Everything that is in scope under any spelling, with its parent.
    pub parents: FxHashMap<(Namespace, GlobalName), Option<GlobalName>>,
    pub children: FxHashMap<GlobalName, Set<Entity>>,
    /// What the module itself declares, and where.
    pub declared: Map<(Namespace, Symbol), (Entity, Span)>,
}

impl Globals {
    pub fn insert(&mut self, qualifier: Option<Symbol>, entity: Entity) {
        let Entity { namespace, name, parent } = entity;
        let entities = self.spellings.entry((namespace, qualifier, name.name)).or_default();
        if entities.iter().all(|known| known.name != name) {
            entities.push(entity);
            if entities.len() > 1 && !entities.iter().all(|known| gives_way(known.name)) {
                entities.retain(|known| !gives_way(known.name));
            }
        }
        let known_parent = self.parents.entry((namespace, name)).or_default();
        if let Some(parent) = parent {
            *known_parent = Some(parent);
            self.children.entry(parent).or_default().insert(entity);
        }
    }

    /// What a name in the source may mean.
    pub fn candidates(&self, namespace: Namespace, name: Name) -> &[Entity] {
        let Name::Source(qualifier, symbol) = name else { return &[] };
        self.spellings.get(&(namespace, qualifier, symbol)).map_or(&[], Vec::as_slice)
    }
}

/// The local variables and type variables.
#[derive(Default)]
pub struct Locals {
    names: FxHashMap<(Namespace, Symbol), Name>,
    /// Each binding in force, oldest first, with the name that it hides.
    log: Vec<((Namespace, Symbol), Option<Name>)>,
}

impl Locals {
    pub fn get(&self, namespace: Namespace, name: Name) -> Option<Name> {
        let Name::Source(None, symbol) = name else { return None };
        self.names.get(&(namespace, symbol)).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = (Namespace, Symbol)> {
        self.names.keys().copied()
    }

    pub fn insert(&mut self, namespace: Namespace, name: Name) {
        let key = (namespace, name.symbol());
        self.log.push((key, self.names.insert(key, name)));
    }
}

impl Renamer<'_> {
    /// Runs `rename`, and then forgets the local names that it bound.
    pub(super) fn scoped<T>(&mut self, rename: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.locals.log.len();
        let result = rename(self);
        for (key, hidden) in self.locals.log.drain(mark..).rev() {
            match hidden {
                Some(name) => self.locals.names.insert(key, name),
                None => self.locals.names.remove(&key),
            };
        }
        result
    }

    /// Runs `rename`, and gives the values from outside that it mentioned.
    pub(super) fn free_variables(&mut self, rename: impl FnOnce(&mut Self)) -> Vec<Name> {
        let (outer, newest) = (std::mem::take(&mut self.used), self.supply.newest());
        rename(self);
        let is_free = |name: &Name| !matches!(*name, Name::Local(_, number) if number > newest);
        let free: Vec<Name> =
            std::mem::replace(&mut self.used, outer).into_iter().filter(is_free).collect();
        self.used.extend(&free);
        free
    }

    /// Takes every type variable out of scope, until the current scope ends.
    pub(super) fn hide_type_variables(&mut self) {
        let hidden = self.locals.names.extract_if(|key, _| key.0 == Namespace::Type);
        self.locals.log.extend(hidden.map(|(key, name)| (key, Some(name))));
    }

    /// Brings a new local name into scope.
    pub(super) fn bind(&mut self, namespace: Namespace, binder: &mut Ident) {
        binder.name = self.supply.fresh(binder.symbol());
        self.locals.insert(namespace, binder.name);
    }

    /// Reports each name that is among the binders twice.
    pub(super) fn check_distinct(
        &mut self,
        binders: impl IntoIterator<Item = Ident>,
        problem: &str,
    ) {
        let mut seen = FxHashMap::default();
        for binder in binders {
            if let Some(first) = seen.insert(binder.symbol(), binder.span) {
                self.repeated(first, binder.span, format!("`{binder}` {problem}"));
            }
        }
    }

    /// Resolves a variable or a constructor, and notes its use.
    pub(super) fn value(&mut self, name: Ident) -> Name {
        let resolved = match self.locals.get(Namespace::Value, name.name) {
            Some(local) => {
                self.note_usage(|usage| usage.local(local));
                local
            }
            None => self.global(Namespace::Value, name),
        };
        let is_tracked = match resolved {
            Name::Global(global) => {
                global.module == self.own.module
                    && self.globals.parents.get(&(Namespace::Value, global)) == Some(&None)
            }
            Name::Local(..) => true,
            Name::Source(..) => false,
        };
        if is_tracked {
            self.used.insert(resolved);
        }
        resolved
    }

    /// Resolves a top-level name.
    pub(super) fn global(&mut self, namespace: Namespace, name: Ident) -> Name {
        match (name.name, self.globals.candidates(namespace, name.name)) {
            (Name::Source(qualifier, _), &[Entity { name, .. }]) => {
                self.note_usage(|usage| {
                    usage.global(namespace, name, Qualifier::Written(qualifier))
                });
                return name.into();
            }
            (Name::Source(..), []) => {
                let what = match namespace {
                    Namespace::Type => "type or class",
                    Namespace::Value if is_constructor(name.symbol()) => "constructor",
                    Namespace::Value => "variable",
                };
                self.not_in_scope(namespace, name, what);
            }
            (Name::Source(..), several) => {
                let meanings: Vec<_> = several.iter().map(|e| self.describe(e)).collect();
                let mut error = Diagnostic::error(name.span, format!("`{name}` is ambiguous"))
                    .note(format!("it could be {}", meanings.join(", or ")));
                if let Some(&(_, span)) = self.globals.declared.get(&(namespace, name.symbol())) {
                    error = error.label(span, "defined here");
                }
                let source = several.iter().find_map(|entity| self.source_of(entity));
                error.help.extend(source.map(|import| {
                    format!(
                        "qualify it, or write `import {} hiding ({})`",
                        import.module,
                        name.symbol()
                    )
                }));
                self.report(error);
            }
            _ => {}
        }
        name.name
    }

    /// The first import whose module exports this.
    fn source_of(&self, entity: &Entity) -> Option<&Import> {
        let key = (entity.namespace, entity.name.name);
        let provides = |module| {
            let exported = self.dependencies.get(&module).and_then(|names| names.exports.get(&key));
            exported.is_some_and(|exported| exported.name == entity.name)
        };
        self.imports.iter().find(|import| provides(import.module))
    }

    fn describe(&self, entity: &Entity) -> String {
        let name = entity.name.name;
        match self.source_of(entity) {
            Some(import) => {
                let alias = import.alias.unwrap_or(import.module);
                format!("`{alias}.{name}`, imported from `{}`", import.module)
            }
            None => format!("`{}.{name}`, defined in this module", self.own.module),
        }
    }

    /// Resolves a method or associated family of a class, which needs no qualifier in an instance.
    pub(super) fn member(&mut self, class: Ident, namespace: Namespace, member: &mut Ident) {
        let Name::Global(global) = class.name else { return };
        let Some(members) = self.home(global).and_then(|home| home.classes.get(&global.name))
        else {
            return self.error(class.span, format!("`{class}` is not a class"));
        };
        let what = if namespace == Namespace::Value { "a method" } else { "an associated type" };
        let name = GlobalName { module: global.module, name: member.symbol() };
        let error = if !members.contains(&(namespace, name.name)) {
            let message = format!("`{member}` is not {what} of the class `{class}`");
            let known = members.iter().map(|(_, known)| known.as_str());
            Diagnostic::error(member.span, message).or_did_you_mean(name.name.as_str(), known)
        } else if !self.globals.parents.contains_key(&(namespace, name)) {
            let message = format!("`{member}`, {what} of the class `{class}`, is not in scope");
            Diagnostic::error(member.span, message).help(format!("import `{class}(..)`"))
        } else {
            member.name = name.into();
            self.note_usage(|usage| usage.global(namespace, name, Qualifier::Irrelevant));
            return;
        };
        self.report(error);
    }
}
