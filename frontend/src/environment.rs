//! What is known about every type, constructor, class, instance and value that a module can reach.
//!
//! Each module's [`Declarations`] are kept as that module left them, and a name is looked up in
//! those of the module that defines it. So starting on a module copies nothing.

mod built_in;
mod entities;
mod index;

use std::cell::RefCell;
use std::sync::Arc;

use indexmap::IndexMap;
use lazuli_core::{GlobalName, Symbol};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

pub use entities::*;
pub use index::HeadIndex;

use crate::types::{Kind, Type};

/// A table that keeps the order of declaration.
pub type Table<T> = IndexMap<Symbol, T, FxBuildHasher>;

/// The declarations of one module. Data types, synonyms, families and classes share a namespace.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Declarations {
    /// The kind of every data type, synonym, family and class. It may be a `forall`.
    pub kinds: Table<Kind>,
    /// With the instances of data families, under names that no source can spell.
    pub data_types: Table<Arc<DataType>>,
    pub synonyms: Table<Arc<Synonym>>,
    pub families: Table<Arc<Family>>,
    pub classes: Table<Arc<Class>>,
    pub constructors: Table<Arc<Constructor>>,
    pub fields: Table<Arc<Field>>,
    pub pattern_synonyms: Table<Arc<PatternSynonym>>,
    /// The type of every variable: methods, selectors and foreign imports too.
    pub values: Table<Type>,
    pub instances: HeadIndex<Instance>,
    /// The equations of open type families.
    pub equations: HeadIndex<Equation>,
    pub data_instances: HeadIndex<DataType>,
    /// The constructors and pattern synonyms of each `COMPLETE` pragma.
    pub complete_sets: Vec<Vec<GlobalName>>,
}

/// The declarations of the module being checked, so far, and of all that it depends on.
#[derive(Debug)]
pub struct Environment {
    pub module: Symbol,
    pub own: Declarations,
    imported: IndexMap<Symbol, Arc<Declarations>, FxBuildHasher>,
    /// For a class or family, the positions in `imported` of the modules that have instances of it.
    providers: RefCell<FxHashMap<GlobalName, Arc<[usize]>>>,
}

impl Environment {
    /// `imported` holds every transitive dependency.
    pub fn new(
        module: Symbol,
        imported: impl IntoIterator<Item = (Symbol, Arc<Declarations>)>,
    ) -> Environment {
        let imported = imported.into_iter().collect();
        Environment {
            module,
            own: Declarations::default(),
            imported,
            providers: RefCell::default(),
        }
    }

    /// The declarations of this module or of a dependency.
    pub fn declarations(&self, module: Symbol) -> Option<&Declarations> {
        if module == self.module {
            return Some(&self.own);
        }
        self.imported.get(&module).map(|declarations| &**declarations)
    }

    fn find<T: Clone>(&self, name: GlobalName, table: fn(&Declarations) -> &Table<T>) -> Option<T> {
        table(self.declarations(name.module)?).get(&name.name).cloned()
    }

    pub fn value(&self, name: GlobalName) -> Option<Type> {
        self.find(name, |module| &module.values)
    }

    /// Enters or replaces the type of one of this module's values.
    pub fn insert_value(&mut self, name: GlobalName, ty: Type) {
        self.own.values.insert(name.name, ty);
    }

    /// The kind of a data type, synonym, family or class.
    pub fn kind(&self, name: GlobalName) -> Option<Kind> {
        self.find(name, |module| &module.kinds).or_else(|| built_in::kind(name))
    }

    pub fn data_type(&self, name: GlobalName) -> Option<Arc<DataType>> {
        self.find(name, |module| &module.data_types).or_else(|| built_in::data_type(name))
    }

    pub fn constructor(&self, name: GlobalName) -> Option<Arc<Constructor>> {
        self.find(name, |module| &module.constructors).or_else(|| built_in::constructor(name))
    }

    /// A field of a data constructor or of a pattern synonym.
    pub fn field(&self, name: GlobalName) -> Option<Arc<Field>> {
        self.find(name, |module| &module.fields)
    }

    pub fn synonym(&self, name: GlobalName) -> Option<Arc<Synonym>> {
        self.find(name, |module| &module.synonyms)
    }

    pub fn family(&self, name: GlobalName) -> Option<Arc<Family>> {
        self.find(name, |module| &module.families)
    }

    pub fn class(&self, name: GlobalName) -> Option<Arc<Class>> {
        self.find(name, |module| &module.classes)
    }

    pub fn pattern_synonym(&self, name: GlobalName) -> Option<Arc<PatternSynonym>> {
        self.find(name, |module| &module.pattern_synonyms)
    }

    pub fn insert_pattern_synonym(&mut self, synonym: PatternSynonym) {
        self.own.pattern_synonyms.insert(synonym.name.name, Arc::new(synonym));
    }

    /// The `COMPLETE` pragmas of this module and of all its dependencies.
    pub fn complete_sets(&self) -> impl Iterator<Item = &Vec<GlobalName>> {
        let modules = self.imported.values().map(|module| &**module).chain([&self.own]);
        modules.flat_map(|module| &module.complete_sets)
    }

    /// The role of a type constructor's argument. Classes and families are nominal throughout.
    pub fn role(&self, name: GlobalName, position: usize) -> Role {
        let declared = self.data_type(name).and_then(|data| data.roles.get(position).copied());
        declared.unwrap_or(Role::Nominal)
    }

    /// The instances of a class that may match or unify with these arguments, whose solved metas
    /// must have been replaced. Those left out differ from them in some outermost constructor.
    pub fn instances(&self, class: GlobalName, arguments: &[Type]) -> Vec<Arc<Instance>> {
        self.candidates(class, arguments, |module| &module.instances)
    }

    /// The same for an open type family. A closed one has its equations in its [`Family`].
    pub fn equations(&self, family: GlobalName, arguments: &[Type]) -> Vec<Arc<Equation>> {
        self.candidates(family, arguments, |module| &module.equations)
    }

    /// The same for a data family.
    pub fn data_instances(&self, family: GlobalName, arguments: &[Type]) -> Vec<Arc<DataType>> {
        self.candidates(family, arguments, |module| &module.data_instances)
    }

    fn candidates<T>(
        &self,
        name: GlobalName,
        arguments: &[Type],
        index: fn(&Declarations) -> &HeadIndex<T>,
    ) -> Vec<Arc<T>> {
        let mut providers = self.providers.borrow_mut();
        let providers = providers.entry(name).or_insert_with(|| {
            (0..self.imported.len()).filter(|&at| index(&self.imported[at]).has(name)).collect()
        });
        let mut found = vec![];
        for module in providers.iter().map(|&at| &*self.imported[at]).chain([&self.own]) {
            index(module).collect(name, arguments, &mut found);
        }
        found
    }

    /// The data type, or the instance of a data family, that a type is an application of.
    pub fn data_type_of(&self, ty: &Type) -> Option<Arc<DataType>> {
        let (name, arguments) = ty.as_constructor()?;
        self.data_type(name).or_else(|| {
            let mut instances = self.data_instances(name, arguments).into_iter();
            instances.find(|instance| instance.arguments_for(ty).is_some())
        })
    }

    /// If this is a newtype, its constructor and the type inside. It may lack final arguments that
    /// the type inside ends with too: `newtype N a = N [a]` makes `N` stand for `[]`.
    pub fn unwrap_newtype(&self, ty: &Type) -> Option<(GlobalName, Type)> {
        let data = self.data_type_of(ty).filter(|data| data.is_newtype)?;
        let constructor = self.constructor(*data.constructors.first()?)?;
        let (mut outside, mut inside) =
            (constructor.result.clone(), constructor.fields.first()?.clone());
        for _ in ty.as_constructor()?.1.len()..outside.as_constructor()?.1.len() {
            let (last, inner_last);
            (outside, last) = outside.split_application()?;
            (inside, inner_last) = inside.split_application()?;
            if last != inner_last || inside.contains(&mut |part| *part == last) {
                return None;
            }
        }
        let substitution = match_types(&[outside], std::slice::from_ref(ty))?;
        Some((constructor.name, inside.substitute(&substitution)))
    }
}
