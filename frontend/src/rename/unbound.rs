//! The error for a name that is not in scope, with the likeliest way to mend it.

use lazuli_core::{Symbol, symbol};

use super::{MAX_ERRORS, Renamer};
use crate::advice::import_item;
use crate::ast::{Ident, Import, ImportList, Name, Namespace, is_constructor};
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::spelling::closest;

fn alias(import: &Import) -> Symbol {
    import.alias.unwrap_or(import.module)
}

impl Renamer<'_> {
    pub(super) fn not_in_scope(&mut self, namespace: Namespace, name: Ident, what: &str) {
        if self.errors.len() == MAX_ERRORS {
            return;
        }
        let error = Diagnostic::error(name.span, format!("the {what} `{name}` is not in scope"));
        self.report(match name.name {
            Name::Source(qualifier, symbol) => self.advise(error, namespace, qualifier, symbol),
            _ => error,
        });
    }

    fn advise(
        &self,
        mut error: Diagnostic,
        namespace: Namespace,
        qualifier: Option<Symbol>,
        symbol: Symbol,
    ) -> Diagnostic {
        let key = (namespace, symbol);
        let imports = self.imports.iter().filter(|i| qualifier.is_none_or(|q| q == alias(i)));
        let exported =
            |import: &Import| self.dependencies[&import.module].exports.get(&key).copied();
        if let Some((import, entity)) = imports.clone().find_map(|i| Some((i, exported(i)?))) {
            let (module, qualified) = (import.module, Name::Source(Some(alias(import)), symbol));
            if !self.globals.candidates(namespace, qualified).is_empty() {
                return error.help(format!("did you mean `{qualified}`?"));
            }
            let help = match import.list {
                ImportList::Hiding(_) => format!("take `{symbol}` out of that `hiding` list"),
                _ => format!("add `{}` to that import's list", import_item(entity)),
            };
            let remark = format!("`{module}` exports it, but this import leaves it out");
            return error.label(import.span, remark).help(help);
        }

        let hides =
            |i: &&Import| self.advisor.is_some_and(|a| a.declares(i.module, namespace, symbol));
        if let Some(import) = imports.clone().find(hides) {
            error = error.note(format!("`{}` defines it, but does not export it", import.module));
        }
        if let Some(qualifier) = qualifier.filter(|&q| q != self.own.module)
            && imports.count() == 0
        {
            error = error.note(format!("no module is imported as `{qualifier}`"));
        }
        error.help.extend(self.similar(namespace, qualifier, symbol));
        let import =
            self.advisor.and_then(|a| a.import_for(namespace, Name::Source(qualifier, symbol)));
        error.help.extend(import.map(|import| format!("add `{import}`")));

        // Without the extension, `pattern P x = ...` defines a function called `pattern`.
        if is_constructor(symbol)
            && self.globals.declared.contains_key(&(Namespace::Value, symbol!("pattern")))
        {
            error = error.help(Extension::PatternSynonyms.advice());
        } else if symbol.as_str().starts_with('#') && !self.extensions.has(Extension::MagicHash) {
            error =
                error.help(format!("if `#` ends a name here, {}", Extension::MagicHash.advice()));
        } else if namespace == Namespace::Value
            && self.globals.spellings.contains_key(&(Namespace::Type, qualifier, symbol))
        {
            error = error.note(format!("`{symbol}` is a type or class, not a value"));
        }
        error
    }

    fn similar(
        &self,
        namespace: Namespace,
        qualifier: Option<Symbol>,
        symbol: Symbol,
    ) -> Option<String> {
        let locals = self.locals.names().map(|(namespace, symbol)| (namespace, None, symbol));
        let similar = locals.chain(self.globals.spellings.keys().copied()).filter(|spelling| {
            (spelling.0, spelling.1) == (namespace, qualifier)
                && is_constructor(spelling.2) == is_constructor(symbol)
        });
        let found = closest(symbol.as_str(), similar.map(|spelling| spelling.2.as_str()))?;
        Some(format!("did you mean `{}`?", Name::Source(qualifier, found.into())))
    }
}
