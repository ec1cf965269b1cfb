//! Says where a name that is not in scope can be had from.

use std::cell::RefCell;
use std::sync::Arc;

use lazuli_core::Symbol;
use rustc_hash::FxHashMap;

use crate::ParsedModule;
use crate::ast::{Name, Namespace, is_constructor, is_operator};
use crate::interface::{Entity, Interface, Names};
use crate::rename::{Advisor, rename};

/// Parses the library module of this name, if there is one. Only an error leads to a call.
pub type Library<'a> = dyn Fn(Symbol) -> Option<ParsedModule> + 'a;

/// The modules that are suggested, likeliest first, with the short names that people give them.
const EVERYDAY: &[(&str, &[&str])] = &[
    ("Data.List", &["L"]),
    ("Data.Char", &["C"]),
    ("Data.Maybe", &[]),
    ("Data.Either", &[]),
    ("Control.Monad", &[]),
    ("Control.Applicative", &[]),
    ("Data.Foldable", &["F"]),
    ("Data.Traversable", &[]),
    ("Data.Function", &[]),
    ("Data.Functor", &[]),
    ("Data.Ord", &[]),
    ("Data.Tuple", &[]),
    ("Data.Monoid", &[]),
    ("Data.Bits", &[]),
    ("Data.Int", &[]),
    ("Data.Word", &[]),
    ("Data.Ratio", &[]),
    ("Data.IORef", &[]),
    ("Data.STRef", &[]),
    ("Control.Monad.ST", &[]),
    ("Control.Exception", &["E"]),
    ("System.IO", &[]),
    ("System.Environment", &[]),
    ("System.Exit", &[]),
    ("Text.Printf", &[]),
    ("Text.Read", &[]),
    ("Numeric", &[]),
    ("Debug.Trace", &[]),
    ("Data.Kind", &[]),
    ("Data.Proxy", &[]),
    ("Data.Coerce", &[]),
    ("Data.Void", &[]),
    ("Data.String", &[]),
    ("Data.Bifunctor", &[]),
    ("Data.Functor.Identity", &[]),
    ("Data.Typeable", &[]),
    ("GHC.Stack", &[]),
    ("Control.Monad.State", &[]),
    ("Control.Monad.Reader", &[]),
    ("Control.Monad.Writer", &[]),
    ("Control.Monad.Except", &[]),
    ("Control.DeepSeq", &[]),
    ("Data.Array", &["A"]),
    ("Data.Map", &["M"]),
    ("Data.Set", &["S"]),
    ("Data.IntMap", &["IM"]),
    ("Data.IntSet", &["IS"]),
    ("Data.Sequence", &["Seq"]),
    ("Data.List.NonEmpty", &["NE"]),
    ("Data.Text", &["T"]),
    ("Data.Text.IO", &["T", "TIO"]),
    ("Data.ByteString", &["B", "BS"]),
    ("Data.ByteString.Char8", &["BC", "C8"]),
    ("Data.Vector", &["V"]),
    ("Data.Vector.Unboxed", &["U", "VU"]),
];

pub(crate) struct Catalogue<'a> {
    dependencies: &'a [Arc<Interface>],
    library: &'a Library<'a>,
    /// The library modules that the program does not import, renamed on demand.
    others: RefCell<FxHashMap<Symbol, Option<Names>>>,
}

impl<'a> Catalogue<'a> {
    pub fn new(dependencies: &'a [Arc<Interface>], library: &'a Library<'a>) -> Catalogue<'a> {
        Catalogue { dependencies, library, others: RefCell::default() }
    }

    fn dependency(&self, module: Symbol) -> Option<&'a Interface> {
        self.dependencies.iter().map(|found| &**found).find(|found| found.names.module == module)
    }

    fn load(&self, module: Symbol) {
        if self.dependency(module).is_some() || self.others.borrow().contains_key(&module) {
            return;
        }
        self.others.borrow_mut().insert(module, None);
        let Some(mut parsed) = (self.library)(module) else { return };
        parsed.imports().into_iter().for_each(|(import, _)| self.load(import));
        let mut others = self.others.borrow_mut();
        let known = self.dependencies.iter().map(|interface| &interface.names);
        let renamed = rename(&mut parsed.module, known.chain(others.values().flatten()), None);
        others.insert(module, renamed.ok().map(|(names, _)| names));
    }

    fn exported(&self, module: Symbol, key: (Namespace, Symbol)) -> Option<Entity> {
        self.load(module);
        match self.dependency(module) {
            Some(interface) => interface.names.exports.get(&key).copied(),
            None => self.others.borrow()[&module].as_ref()?.exports.get(&key).copied(),
        }
    }
}

/// How an import list names something.
pub(crate) fn import_item(entity: Entity) -> String {
    let name = entity.name.name;
    let spelled = if is_operator(name) { format!("({name})") } else { name.to_string() };
    match entity.parent {
        Some(parent) if entity.namespace == Namespace::Value && is_constructor(name) => {
            format!("{} ({spelled})", parent.name)
        }
        _ => spelled,
    }
}

impl Advisor for Catalogue<'_> {
    fn import_for(&self, namespace: Namespace, name: Name) -> Option<String> {
        let Name::Source(qualifier, symbol) = name else { return None };
        EVERYDAY.iter().find_map(|&(module, aliases)| {
            let suits = |qualifier: Symbol| {
                let alias = qualifier.as_str();
                aliases.contains(&alias)
                    || module == alias
                    || module.ends_with(&format!(".{alias}"))
            };
            qualifier.is_none_or(suits).then_some(())?;
            let entity = self.exported(module.into(), (namespace, symbol))?;
            Some(match qualifier {
                Some(alias) if alias.as_str() == module => format!("import qualified {module}"),
                Some(alias) => format!("import qualified {module} as {alias}"),
                None => format!("import {module} ({})", import_item(entity)),
            })
        })
    }

    fn declares(&self, module: Symbol, namespace: Namespace, name: Symbol) -> bool {
        self.dependency(module).is_some_and(|interface| {
            let declared = &interface.declarations;
            match namespace {
                Namespace::Type => declared.kinds.contains_key(&name),
                Namespace::Value => {
                    declared.values.contains_key(&name) || declared.constructors.contains_key(&name)
                }
            }
        })
    }
}
