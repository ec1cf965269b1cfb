//! The declarations that only the top level of a module can hold.

use lazuli_core::{Span, Symbol};

use super::{
    Activation, Bindings, Clause, Expr, Ident, Name, Pattern, Signature, Strictness, Type,
    TypeBinder,
};

/// The `T a (b :: k)` that a declaration of a type, class or family starts with, prefix or infix.
#[derive(Clone, Debug)]
pub struct TypeHead {
    pub name: Ident,
    /// After renaming: the kind variables that the declaration mentions without binding them.
    pub implicit: Vec<Ident>,
    /// In an associated family, a parameter of the class has the same `Name` as in the class.
    pub parameters: Vec<TypeBinder>,
}

#[derive(Clone, Debug)]
pub struct TypeDeclaration {
    pub span: Span,
    pub head: TypeHead,
    pub body: TypeBody,
    /// After renaming: the types, classes and families of this module that the declaration
    /// mentions, once each. A promoted constructor counts as its type, an associated family as its
    /// class. The bodies of default methods do not count, and a standalone kind signature does.
    pub mentions: Vec<Name>,
}

#[derive(Clone, Debug)]
pub enum TypeBody {
    Data(Data),
    Synonym(Type),
    Class(Class),
    Family(Family),
}

/// What follows the head of a `data` or `newtype`, or of an instance of a data family.
#[derive(Clone, Debug)]
pub struct Data {
    /// A newtype has exactly one constructor, with one lazy field.
    pub is_newtype: bool,
    /// The `C a =>` of `data C a => T a`.
    pub context: Vec<Type>,
    /// The `K` of `data T a :: K`.
    pub kind: Option<Type>,
    pub constructors: Vec<Constructor>,
    /// One for each class, whichever clause it is in.
    pub deriving: Vec<Deriving>,
}

/// `C1, C2 :: T` is two constructors, each with type variables of its own.
#[derive(Clone, Debug)]
pub struct Constructor {
    pub span: Span,
    pub name: Ident,
    /// The existential variables, or in GADT syntax all of the variables, implicit ones included.
    pub binders: Vec<TypeBinder>,
    pub context: Vec<Type>,
    pub style: ConstructorStyle,
    pub fields: Vec<Field>,
    /// The result type, in GADT syntax only. There the head's parameters are not in scope.
    pub result: Option<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstructorStyle {
    Prefix,
    Infix,
    Record,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// The selector, in a record.
    pub name: Option<Ident>,
    pub strictness: Strictness,
    pub ty: Type,
}

/// One class of a `deriving` clause.
#[derive(Clone, Debug)]
pub struct Deriving {
    pub strategy: Option<Strategy>,
    /// After renaming: the variables of the class and the `via` type that the head does not bind.
    pub implicit: Vec<Ident>,
    /// The class with all of its arguments but the last, like `MonadState Int`.
    pub class: Type,
}

#[derive(Clone, Debug)]
pub enum Strategy {
    Stock,
    Newtype,
    Anyclass,
    Via(Type),
}

#[derive(Clone, Debug)]
pub struct Class {
    pub context: Vec<Type>,
    /// `a b -> c`
    pub dependencies: Vec<(Vec<Ident>, Vec<Ident>)>,
    /// The class's variables are free in a method's type.
    pub methods: Vec<Signature>,
    /// `default m :: T`
    pub default_signatures: Vec<Signature>,
    /// The default methods and their pragmas. Each is a function named by its method, and there are
    /// no signatures. Fixities are moved to the module's own.
    pub defaults: Bindings,
    /// The associated families. Each has a [`TypeBody::Family`], and no `mentions` of its own.
    pub families: Vec<TypeDeclaration>,
    pub family_defaults: Vec<Equation>,
    /// The `MINIMAL` pragma.
    pub minimal: Option<Minimal>,
}

#[derive(Clone, Debug)]
pub enum Minimal {
    Method(Ident),
    All(Vec<Minimal>),
    Any(Vec<Minimal>),
}

#[derive(Clone, Debug)]
pub struct Family {
    pub is_data: bool,
    /// The kind of the result.
    pub kind: Option<Type>,
    /// The equations of a closed type family.
    pub equations: Option<Vec<Equation>>,
}

/// The `F [a] Int` on the left of an instance of a family.
#[derive(Clone, Debug)]
pub struct FamilyHead {
    /// After renaming: every variable, but those that an enclosing instance binds.
    pub binders: Vec<TypeBinder>,
    pub family: Ident,
    pub arguments: Vec<Type>,
}

/// `type instance F [a] = T`, or a line of a closed family.
#[derive(Clone, Debug)]
pub struct Equation {
    pub span: Span,
    pub head: FamilyHead,
    pub rhs: Type,
}

/// `data instance D [a] = ...`
#[derive(Clone, Debug)]
pub struct DataInstance {
    pub span: Span,
    pub head: FamilyHead,
    pub data: Data,
}

/// `{-# OVERLAPPING #-} forall a. C a => D [a]`
#[derive(Clone, Debug)]
pub struct InstanceHead {
    pub span: Span,
    pub overlap: Option<Overlap>,
    /// After renaming: every variable, implicit ones included. They are in scope in the methods.
    pub binders: Vec<TypeBinder>,
    pub context: Vec<Type>,
    pub class: Ident,
    pub arguments: Vec<Type>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    Overlappable,
    Overlapping,
    Overlaps,
    Incoherent,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub span: Span,
    pub head: InstanceHead,
    /// After renaming each binding is a function, named by the global name of a method of the class.
    /// So are the signatures and pragmas.
    pub methods: Bindings,
    pub type_instances: Vec<Equation>,
    pub data_instances: Vec<DataInstance>,
}

/// `deriving instance C a => D (T a)`. The head's binders cover the `via` type too.
#[derive(Clone, Debug)]
pub struct StandaloneDeriving {
    pub strategy: Option<Strategy>,
    pub head: InstanceHead,
}

/// `type role T nominal _`
#[derive(Clone, Debug)]
pub struct RoleAnnotation {
    pub span: Span,
    pub name: Ident,
    pub roles: Vec<Option<Role>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Nominal,
    Representational,
    Phantom,
}

/// `default (Int, Double)`
#[derive(Clone, Debug)]
pub struct Defaults {
    pub span: Span,
    pub types: Vec<Type>,
}

#[derive(Clone, Debug)]
pub struct ForeignImport {
    pub span: Span,
    pub convention: Convention,
    /// The string as written, like `math.h sin` or `&free`. It is empty if there is none.
    pub entity: String,
    pub name: Ident,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// `ccall`, `capi` or `stdcall`.
    C,
    /// `prim`: the entity names a primitive of Core.
    Primitive,
    /// `haskell`: the entity is the qualified name of a value, resolved when the program is linked.
    Haskell,
}

#[derive(Clone, Debug)]
pub struct PatternSynonym {
    pub span: Span,
    pub name: Ident,
    pub style: ConstructorStyle,
    /// After renaming: local variables that `pattern` binds.
    pub parameters: Vec<Ident>,
    /// In a record, the selector of each parameter. Otherwise empty.
    pub fields: Vec<Ident>,
    pub pattern: Pattern,
    pub direction: Direction,
    /// After renaming: the type from `pattern P :: T`. A second context in it is the provided one.
    pub signature: Option<Type>,
    /// After renaming: the top-level values and pattern synonyms of this module that `pattern`
    /// mentions.
    pub free_variables: Vec<Name>,
    /// The same for the clauses of [`Direction::Explicit`].
    pub builder_free_variables: Vec<Name>,
}

#[derive(Clone, Debug)]
pub enum Direction {
    /// `pattern P x <- p`
    MatchOnly,
    /// `pattern P x = p`. The renamer turns it into `Explicit`, by reading `p` as an expression.
    Implicit,
    /// `pattern P x <- p where P x = e`
    Explicit(Vec<Clause>),
}

/// One rule of a `RULES` pragma.
#[derive(Clone, Debug)]
pub struct Rule {
    pub span: Span,
    pub name: Symbol,
    pub activation: Activation,
    /// After renaming: every type variable of the binders' types, implicit ones included.
    pub type_binders: Vec<TypeBinder>,
    /// The types are not quantified.
    pub binders: Vec<(Ident, Option<Type>)>,
    /// After renaming: a top-level variable or constructor, applied to any number of arguments, that
    /// mentions every binder.
    pub lhs: Expr,
    pub rhs: Expr,
}
