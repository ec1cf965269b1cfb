//! Resolves the fields of records, and spells out `..`.

use lazuli_core::{GlobalName, Span, Symbol};
use rustc_hash::FxHashSet;

use super::Renamer;
use super::usage::Qualifier;
use crate::ast::*;
use crate::diagnostic::Diagnostic;
use crate::interface::Set;

impl Renamer<'_> {
    pub(super) fn is_field(&self, name: GlobalName) -> bool {
        self.home(name).is_some_and(|home| home.fields.contains(&name.name))
    }

    fn fields_of(&self, constructor: GlobalName) -> Option<&Set<Symbol>> {
        self.home(constructor)?.records.get(&constructor.name)
    }

    /// The fields in scope that the `..` of these braces stands for, which is taken away.
    fn omitted<T>(&self, constructor: GlobalName, fields: &mut Fields<T>) -> Vec<Ident> {
        let Some(span): Option<Span> = fields.wildcard.take() else { return vec![] };
        let given: FxHashSet<Symbol> =
            fields.fields.iter().map(|(name, _)| name.symbol()).collect();
        let all = self.fields_of(constructor).into_iter().flatten();
        all.filter(|name| !given.contains(name))
            .map(|&name| GlobalName { module: constructor.module, name })
            .filter(|&field| self.globals.parents.contains_key(&(Namespace::Value, field)))
            .map(|field| Name::Global(field).at(span))
            .collect()
    }

    /// Gives each `C {..}` of a pattern its variables, before anything in it is renamed.
    pub(super) fn expand_wildcards(&mut self, pattern: &mut Pattern) {
        if let PatternKind::Record(constructor, fields) = &mut pattern.kind
            && let [entity] = self.globals.candidates(Namespace::Value, constructor.name)
        {
            for field in self.omitted(entity.name, fields) {
                self.note_usage(|usage| usage.wildcard(field.span));
                let variable = Pattern::variable(field.span, Name::Source(None, field.symbol()));
                fields.fields.push((field, variable));
            }
        }
        pattern.for_each_child_mut(|child| self.expand_wildcards(child));
    }

    /// In an expression, `..` stands for the fields that have a local variable of the same name.
    pub(super) fn construction_fields(&mut self, constructor: Ident, fields: &mut Fields<Expr>) {
        if let Name::Global(constructor) = constructor.name {
            for field in self.omitted(constructor, fields) {
                let variable = Name::Source(None, field.symbol());
                if self.locals.get(Namespace::Value, variable).is_some() {
                    fields.fields.push((field, Expr::variable(field.span, variable)));
                }
            }
        }
        self.constructor_fields(constructor, fields);
    }

    /// The constructor says which field is meant, so its name needs no qualifier.
    pub(super) fn constructor_fields<T>(&mut self, constructor: Ident, fields: &mut Fields<T>) {
        let Name::Global(global) = constructor.name else { return };
        self.check_distinct(fields.fields.iter().map(|field| field.0), "is given twice");
        for (field, _) in &mut fields.fields {
            let name = GlobalName { module: global.module, name: field.symbol() };
            let known = self.fields_of(global);
            if !known.is_some_and(|known| known.contains(&name.name)) {
                let message = format!("the constructor `{constructor}` has no field `{field}`");
                let known: Vec<&str> = known.into_iter().flatten().map(|f| f.as_str()).collect();
                let mut error = Diagnostic::error(field.span, message)
                    .or_did_you_mean(name.name.as_str(), known.iter().copied());
                if error.help.is_empty() && (1..=8).contains(&known.len()) {
                    error = error.note(format!("its fields are `{}`", known.join("`, `")));
                }
                self.report(error);
            } else if self.globals.parents.contains_key(&(Namespace::Value, name)) {
                field.name = name.into();
                self.note_usage(|usage| {
                    usage.global(Namespace::Value, name, Qualifier::Irrelevant)
                });
            } else {
                self.not_in_scope(Namespace::Value, *field, "field");
            }
        }
    }

    pub(super) fn update_fields(&mut self, fields: &mut Fields<Expr>) {
        self.check_distinct(fields.fields.iter().map(|field| field.0), "is given twice");
        for (field, _) in &mut fields.fields {
            if self.globals.candidates(Namespace::Value, field.name).is_empty() {
                self.not_in_scope(Namespace::Value, *field, "field");
                continue;
            }
            field.name = self.global(Namespace::Value, *field);
            if field.name.as_global().is_some_and(|name| !self.is_field(name)) {
                self.error(field.span, format!("`{field}` is not a field of any record"));
            }
        }
    }
}
