//! What a module tells the modules that depend on it.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use lazuli_core::{GlobalName, Symbol};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::ast::{Fixity, Namespace};
use crate::environment::Declarations;

pub type Map<K, V> = IndexMap<K, V, FxBuildHasher>;
pub type Set<T> = IndexSet<T, FxBuildHasher>;

#[derive(Serialize, Deserialize)]
pub struct Interface {
    pub names: Names,
    /// The types, classes and instances of this module alone.
    pub declarations: Arc<Declarations>,
}

/// What the renamer needs to know of a module. But for the exports, it describes only what the module
/// itself declares, exported or not.
#[derive(Debug, Serialize, Deserialize)]
pub struct Names {
    pub module: Symbol,
    pub exports: Map<(Namespace, Symbol), Entity>,
    pub fixities: Map<Symbol, Fixity>,
    /// The fields of each constructor and pattern synonym that has any.
    pub records: Map<Symbol, Set<Symbol>>,
    pub fields: Set<Symbol>,
    /// The methods and associated families of each class.
    pub classes: Map<Symbol, Set<(Namespace, Symbol)>>,
}

/// Something that can be imported and exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entity {
    pub namespace: Namespace,
    pub name: GlobalName,
    /// The `T` whose `T(..)` includes it.
    pub parent: Option<GlobalName>,
}

impl Names {
    pub fn new(module: Symbol) -> Names {
        Names {
            module,
            exports: Map::default(),
            fixities: Map::default(),
            records: Map::default(),
            fields: Set::default(),
            classes: Map::default(),
        }
    }
}
