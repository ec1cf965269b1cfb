//! A whole module: its header, and its declarations sorted by their sort.

use lazuli_core::{Span, Symbol};

use super::{
    Bindings, DataInstance, Defaults, Equation, ForeignImport, Ident, Instance, NameSupply,
    PatternSynonym, RoleAnnotation, Rule, Signature, StandaloneDeriving, TypeDeclaration,
};
use crate::extension::Extensions;
use crate::warning::Warnings;

#[derive(Clone, Debug)]
pub struct Module {
    pub name: Symbol,
    /// The name in the header. A module without a header has the place of its first token.
    pub span: Span,
    /// Without a header, it is `Main` and only `main` counts as used.
    pub has_header: bool,
    pub extensions: Extensions,
    pub warnings: Warnings,
    /// `None` exports everything that the module declares. The renamer takes the list away.
    pub exports: Option<Vec<Export>>,
    /// With the implicit import of `Prelude`.
    pub imports: Vec<Import>,
    pub declarations: Declarations,
    /// After renaming: `main`, if this is the module `Main`. It may be an imported value.
    pub main: Option<Ident>,
    /// After renaming: the source of local names that the module does not use yet.
    pub names: NameSupply,
    /// After renaming: the constructors in scope. `coerce` sees through no other newtype.
    pub visible_constructors: rustc_hash::FxHashSet<lazuli_core::GlobalName>,
    /// After renaming: every named binding, in no particular order.
    pub outline: Vec<crate::outline::Definition>,
}

/// Each list is in source order.
#[derive(Clone, Debug, Default)]
pub struct Declarations {
    /// With every fixity declaration of the module, also those of types and those in classes.
    pub values: Bindings,
    pub types: Vec<TypeDeclaration>,
    /// `type T :: K`
    pub kind_signatures: Vec<Signature>,
    pub roles: Vec<RoleAnnotation>,
    pub instances: Vec<Instance>,
    pub derivings: Vec<StandaloneDeriving>,
    pub type_instances: Vec<Equation>,
    pub data_instances: Vec<DataInstance>,
    /// At most one, after renaming.
    pub defaults: Vec<Defaults>,
    pub foreign_imports: Vec<ForeignImport>,
    pub pattern_synonyms: Vec<PatternSynonym>,
    /// Only before renaming, which moves each into its synonym.
    pub pattern_signatures: Vec<Signature>,
    pub rules: Vec<Rule>,
    /// The constructors and pattern synonyms of each `COMPLETE` pragma.
    pub complete_sets: Vec<Vec<Ident>>,
}

#[derive(Clone, Debug)]
pub struct Import {
    /// The module's name in the declaration.
    pub span: Span,
    pub module: Symbol,
    pub qualified: bool,
    pub alias: Option<Symbol>,
    pub list: ImportList,
}

#[derive(Clone, Debug)]
pub enum ImportList {
    Everything,
    Only(Vec<Item>),
    Hiding(Vec<Item>),
}

#[derive(Clone, Debug)]
pub enum Export {
    Item(Item),
    /// `module M`
    Module(Span, Symbol),
}

/// An entry of an import or export list.
#[derive(Clone, Debug)]
pub enum Item {
    /// A variable, or `pattern P`.
    Value(Ident),
    /// `T`, `T(..)`, `T(A, b)` or `T(.., P)`.
    Type { name: Ident, everything: bool, children: Vec<Ident> },
}
