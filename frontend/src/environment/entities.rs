//! The things that a module can declare, after checking.

use std::sync::Arc;

use lazuli_core::{GlobalName, Span};
use serde::{Deserialize, Serialize};

use crate::known;
use crate::types::{Quantifier, Substitution, Type, TypeVariable};

/// A `data` or `newtype`, or an instance of a data family.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataType {
    pub name: GlobalName,
    pub span: Span,
    pub variables: Vec<Quantifier>,
    /// The name applied to the variables, or the family applied to the instance's arguments.
    pub head: Type,
    /// In order of their tags.
    pub constructors: Vec<GlobalName>,
    pub is_newtype: bool,
    /// One for each variable.
    pub roles: Vec<Role>,
}

impl DataType {
    /// The values of the variables that make the head start with `ty`.
    pub fn arguments_for(&self, ty: &Type) -> Option<Substitution> {
        let (patterns, arguments) = (self.head.as_constructor()?.1, ty.as_constructor()?.1);
        match_types(patterns.get(..arguments.len())?, arguments)
    }
}

/// What two arguments must have in common for the applications to be coercible. A later role asks
/// for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Phantom,
    Representational,
    Nominal,
}

/// `forall universals existentials. context => fields -> result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: GlobalName,
    pub span: Span,
    /// The name of its [`DataType`].
    pub parent: GlobalName,
    /// Its position among the parent's constructors.
    pub tag: usize,
    /// The variables of the parent.
    pub universals: Vec<Quantifier>,
    pub existentials: Vec<Quantifier>,
    /// What a match provides: first the equalities of a GADT, each with a universal on its left,
    /// then the context as written. A value stores a dictionary for each that has evidence.
    pub context: Vec<Type>,
    pub fields: Vec<Type>,
    /// One for each field.
    pub strict: Vec<bool>,
    /// One for each field of a record, and otherwise empty.
    pub labels: Vec<GlobalName>,
    /// The head of the parent.
    pub result: Type,
    /// Its type in an expression: as the programmer wrote it, with no GADT equalities. It takes the
    /// same dictionaries as `context` stores.
    pub ty: Type,
    pub is_newtype: bool,
    pub is_record: bool,
    /// Its precedence, if it was declared between its two fields.
    pub infix: Option<u8>,
}

impl Constructor {
    /// How many dictionaries a value stores before its fields.
    pub fn dictionaries(&self) -> usize {
        self.context.iter().filter(|predicate| predicate.has_evidence()).count()
    }
}

/// A label of a record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub name: GlobalName,
    pub span: Span,
    /// The name of its [`DataType`] or [`PatternSynonym`].
    pub parent: GlobalName,
    /// Each constructor that has it, with its position among that constructor's fields.
    pub constructors: Vec<(GlobalName, usize)>,
    /// Its type mentions an existential variable, so it has no selector and no entry in `values`.
    pub is_existential: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Synonym {
    pub parameters: Vec<TypeVariable>,
    pub body: Type,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Family {
    pub name: GlobalName,
    pub parameters: Vec<TypeVariable>,
    pub is_data: bool,
    /// The equations of a closed family, in order.
    pub closed: Option<Vec<Arc<Equation>>>,
    /// The class that it is associated with.
    pub class: Option<GlobalName>,
    /// What an instance of that class gets if it gives no equation.
    pub default: Option<Arc<Equation>>,
}

/// `forall variables. family arguments = result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Equation {
    pub family: GlobalName,
    pub span: Span,
    pub variables: Vec<TypeVariable>,
    pub arguments: Vec<Type>,
    pub result: Type,
    /// In a closed family, the positions of the earlier equations that overlap this one and
    /// disagree with it. It applies only to arguments that are apart from all of those.
    pub incompatible: Vec<usize>,
    pub kinds: KindHeads,
    /// Only the kinds of its arguments part it from an earlier equation.
    pub by_kind: bool,
}

/// The outermost constructors of the kinds of some variables.
pub type KindHeads = Vec<(TypeVariable, GlobalName)>;

/// Those that are known.
pub fn kind_heads(variables: &[Quantifier]) -> KindHeads {
    variables.iter().filter_map(|v| Some((v.variable, kind_head(&v.kind)?))).collect()
}

/// The outermost constructor of a kind, which says nothing of representations.
pub fn kind_head(kind: &Type) -> Option<GlobalName> {
    let (name, _) = kind.as_constructor()?;
    Some(if name == known::represented_kind() { known::type_kind() } else { name })
}

/// A dictionary holds the superclasses that have evidence, then the methods.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub name: GlobalName,
    pub span: Span,
    pub variables: Vec<Quantifier>,
    pub superclasses: Vec<Type>,
    /// Functional dependencies: the positions that determine, and those determined.
    pub dependencies: Vec<(Vec<usize>, Vec<usize>)>,
    pub methods: Vec<Method>,
    pub families: Vec<GlobalName>,
}

impl Class {
    /// The class applied to its variables.
    pub fn head(&self) -> Type {
        Type::constructor(self.name, self.variables.iter().map(|v| Type::Variable(v.variable)))
    }

    /// The position of the first method in a dictionary.
    pub fn first_method(&self) -> usize {
        self.superclasses.iter().filter(|predicate| predicate.has_evidence()).count()
    }

    /// The constructor of its dictionaries, `C:Show`: a data constructor may have the class's name.
    pub fn constructor(&self) -> GlobalName {
        GlobalName::new(self.name.module, format!("C:{}", self.name.name).as_str())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: GlobalName,
    pub span: Span,
    /// With the class's variables free.
    pub ty: Type,
    /// The default method, which takes the class's dictionary, and then its type, which is `ty`
    /// unless there is a default signature.
    pub default: Option<(GlobalName, Type)>,
    /// The pragma on the default method, which the instances that use it inherit.
    pub default_inline: lazuli_core::Inline,
}

/// `forall variables. context => class arguments`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    /// The function from the context's dictionaries to the instance's.
    pub dictionary: GlobalName,
    pub span: Span,
    pub class: GlobalName,
    pub variables: Vec<Quantifier>,
    pub context: Vec<Type>,
    pub arguments: Vec<Type>,
    /// A more specific instance may override it.
    pub overlappable: bool,
    /// It may override a less specific one.
    pub overlapping: bool,
    /// It does not stop another from being chosen, though it may match later.
    pub incoherent: bool,
}

impl Instance {
    pub fn head(&self) -> Type {
        Type::constructor(self.class, self.arguments.iter().cloned())
    }
}

/// `forall universals. required => forall existentials. provided => fields -> result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PatternSynonym {
    pub name: GlobalName,
    pub universals: Vec<Quantifier>,
    pub required: Vec<Type>,
    pub existentials: Vec<Quantifier>,
    pub provided: Vec<Type>,
    pub fields: Vec<Type>,
    /// One for each field of a record, and otherwise empty.
    pub labels: Vec<GlobalName>,
    pub result: Type,
    pub bidirectional: bool,
}

/// The values for the variables of `patterns` that make them equal to `types`, syntactically.
pub fn match_types(patterns: &[Type], types: &[Type]) -> Option<Substitution> {
    fn all(patterns: &[Type], types: &[Type], found: &mut Substitution) -> bool {
        patterns.len() == types.len() && patterns.iter().zip(types).all(|(p, t)| one(p, t, found))
    }
    fn one(pattern: &Type, ty: &Type, found: &mut Substitution) -> bool {
        match (pattern, ty) {
            (Type::Variable(v), _) => found.entry(*v).or_insert_with(|| ty.clone()) == ty,
            (Type::Constructor(a, patterns), Type::Constructor(b, types))
            | (Type::Family(a, patterns), Type::Family(b, types)) => {
                a == b && all(patterns, types, found)
            }
            (Type::Application(pair), _) => ty
                .split_application()
                .is_some_and(|(f, x)| one(&pair.0, &f, found) && one(&pair.1, &x, found)),
            _ => pattern == ty,
        }
    }
    let mut found = Substitution::default();
    all(patterns, types, &mut found).then_some(found)
}
