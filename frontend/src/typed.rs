//! What the type checker hands to the desugarer: a module with no overloading left.
//!
//! Dictionaries are ordinary arguments, fields and variables, and their types are predicates.
//! `do`, sections, arithmetic sequences, record construction, pattern synonyms, top-level pattern
//! bindings and the `Strict` extension are gone; patterns, guards and comprehensions remain.
//!
//! Types serve only to choose shapes. They hold no metas, but may hold variables, skolems, `forall`
//! and unreduced families, all of which are lifted unless a variable was declared with kind
//! `TYPE r`. A function's type need not show its dictionary parameters.

use std::fmt;

use dashu_int::IBig;
use lazuli_core::{Activation, GlobalName, Inline, Span, Symbol};

use crate::ast::Name;
use crate::typecheck::ScopeId;
use crate::types::Type;

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// Every local variable of the module, indexed by [`Var`].
    pub variables: Vec<Variable>,
    /// In no particular order. They include instances, methods, selectors and pattern synonyms.
    pub definitions: Vec<Definition>,
    pub foreign_imports: Vec<ForeignImport>,
    pub rules: Vec<Rule>,
}

/// A dictionary parameter may be bound by several functions of one group or instance, so each
/// binding occurrence needs a Core variable of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u32);

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Symbol,
    pub ty: Type,
    pub span: Span,
    /// The pragma on its `let` binding.
    pub inline: Inline,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: GlobalName,
    pub span: Span,
    pub role: Role,
    pub inline: Inline,
    pub value: Expr,
}

/// Why a definition exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The programmer's own function or value, or a pattern synonym's matcher or builder.
    Value,
    /// A function from the dictionaries of an instance's context to its dictionary.
    Instance,
    /// A method or superclass of one instance, or a default method.
    Member,
    /// Takes a method or superclass from a dictionary, or a field from a record.
    Selector,
}

#[derive(Clone, Debug)]
pub struct ForeignImport {
    pub name: GlobalName,
    pub span: Span,
    pub convention: Convention,
    /// The text in quotes, or else the Haskell name.
    pub entity: String,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    C,
    Primitive,
    Haskell,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub name: Symbol,
    pub span: Span,
    pub activation: Activation,
    /// The dictionaries that the left side passes, then the variables of the rule's `forall`.
    pub parameters: Vec<Var>,
    pub left: Expr,
    pub right: Expr,
    /// Whether the left side fixes a type that neither a dictionary nor its terms reveal, so that
    /// it would match too much once types are erased.
    pub depends_on_types: bool,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Local(Var),
    Global(GlobalName),
    /// A data, newtype, tuple or dictionary constructor, as a function of its stored dictionaries
    /// and then its fields. A class's dictionary constructor has the name of the class.
    Constructor(GlobalName),
    Literal(Literal),
    Apply(Box<Expr>, Vec<Expr>),
    Lambda(Vec<Var>, Box<Expr>),
    /// Matches the scrutinees, none of which is evaluated unless a pattern needs it or its type is
    /// unlifted. With one scrutinee and no clauses, it is evaluated. Equations and lambdas with
    /// patterns are a `Lambda` around this.
    Match(Vec<Expr>, Box<Match>),
    If(Box<[Expr; 3]>),
    /// Each group is in the scope of those before it.
    Let(Vec<Group>, Box<Expr>),
    List(Vec<Expr>),
    UnboxedTuple(Vec<Expr>),
    Comprehension(Box<Expr>, Vec<Statement>),
    /// The field, by position, of a dictionary of this class: superclasses, then methods.
    Select(GlobalName, usize, Box<Expr>),
    Update(Box<Update>),
    /// Calls this function of `Control.Exception.Base` on the whole message.
    Failure(Symbol, String),
    /// Typed under a given equality.
    Refined(Box<Expr>),
    /// Something that the solver has yet to supply. None is left in a checked module.
    Pending(u32),
}

#[derive(Clone, Debug)]
pub struct Update {
    pub record: Expr,
    pub values: Vec<Expr>,
    /// Each constructor that has all the fields, with the position of each value among its fields
    /// (stored dictionaries are not counted).
    pub constructors: Vec<(GlobalName, Vec<usize>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Int(i64),
    Word(u64),
    Integer(IBig),
    Float(f32),
    Double(f64),
    Char(u32),
    /// Code points, which may be surrogates.
    String(Vec<u32>),
    /// An `Int#`, or the bits of a `Word#` or `Char#`.
    UnboxedWord(i64),
    UnboxedFloat(f32),
    UnboxedDouble(f64),
    Address(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Match {
    pub construct: Construct,
    pub clauses: Vec<Clause>,
    /// Where it stands, if it is the programmer's own. Only then is its coverage checked.
    pub(crate) written_in: Option<ScopeId>,
}

/// The syntax that a match comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    Function(Name),
    Case,
    Lambda,
    MultiWayIf,
    PatternBinding,
}

/// What the message for a failed match calls it.
impl fmt::Display for Construct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Construct::Function(name) => write!(f, "function {name}"),
            Construct::Case => f.write_str("case"),
            Construct::Lambda => f.write_str("lambda"),
            Construct::MultiWayIf => f.write_str("multi-way if"),
            Construct::PatternBinding => f.write_str("pattern binding"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Clause {
    /// One for each scrutinee.
    pub patterns: Vec<Pattern>,
    /// The `where` bindings.
    pub groups: Vec<Group>,
    /// The first whose guards all hold is taken. If there is none, the next clause is tried.
    pub bodies: Vec<(Vec<Statement>, Expr)>,
}

/// A guard, or a qualifier of a comprehension.
#[derive(Clone, Debug)]
pub enum Statement {
    Condition(Expr),
    /// Matches the value in a guard, or each element of the list in a comprehension.
    Bind(Pattern, Expr),
    Let(Vec<Group>),
}

/// A strongly connected component. One that is not recursive has one binding.
#[derive(Clone, Debug)]
pub struct Group {
    pub recursive: bool,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    /// A plain variable for a function. It is matched lazily, unless the binding is strict.
    pub pattern: Pattern,
    pub value: Expr,
    /// It has a bang or binds something unlifted: it is evaluated and matched before the body.
    pub strict: bool,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    pub ty: Type,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Variable(Var),
    As(Var, Box<Pattern>),
    Lazy(Box<Pattern>),
    Bang(Box<Pattern>),
    Constructor(Box<ConstructorPattern>),
    UnboxedTuple(Vec<Pattern>),
    /// Any literal but an address.
    Literal(Literal),
    /// Applies the function to the value, and matches the result.
    View(Box<Expr>, Box<Pattern>),
    /// An overloaded literal that the solver has yet to settle. None is left in a checked module.
    Pending(u32),
}

/// A data or newtype constructor, a tuple, `[]` or `:`.
#[derive(Clone, Debug)]
pub struct ConstructorPattern {
    pub constructor: GlobalName,
    /// One for each stored dictionary.
    pub dictionaries: Vec<Var>,
    /// The fields that are mentioned, by position (dictionaries not counted), in matching order.
    pub fields: Vec<(usize, Pattern)>,
    /// Whether matching it brings an equality into scope.
    pub refines: bool,
}

impl Expr {
    pub fn new(kind: ExprKind, ty: Type, span: Span) -> Expr {
        Expr { kind, ty, span }
    }

    /// A call whose result has type `ty`, or just `self` if there are no arguments.
    pub fn apply(self, arguments: Vec<Expr>, ty: Type, span: Span) -> Expr {
        match self.kind {
            _ if arguments.is_empty() => Expr { ty, ..self },
            ExprKind::Apply(function, mut first) => {
                first.extend(arguments);
                Expr::new(ExprKind::Apply(function, first), ty, span)
            }
            _ => Expr::new(ExprKind::Apply(Box::new(self), arguments), ty, span),
        }
    }

    /// A function of type `ty`, or just `body` if there are no parameters.
    pub fn lambda(mut parameters: Vec<Var>, body: Expr, ty: Type) -> Expr {
        let span = body.span;
        match body.kind {
            _ if parameters.is_empty() => body,
            ExprKind::Lambda(rest, body) => {
                parameters.extend(rest);
                Expr::new(ExprKind::Lambda(parameters, body), ty, span)
            }
            _ => Expr::new(ExprKind::Lambda(parameters, Box::new(body)), ty, span),
        }
    }

    /// A `case` of type `ty` with no guards.
    pub fn case(scrutinee: Expr, alternatives: Vec<(Pattern, Expr)>, ty: Type, span: Span) -> Expr {
        let clauses = alternatives.into_iter().map(|(p, body)| Clause::plain(vec![p], body));
        let matches =
            Match { construct: Construct::Case, clauses: clauses.collect(), written_in: None };
        Expr::new(ExprKind::Match(vec![scrutinee], Box::new(matches)), ty, span)
    }
}

impl Clause {
    pub fn plain(patterns: Vec<Pattern>, body: Expr) -> Clause {
        Clause { patterns, groups: vec![], bodies: vec![(vec![], body)] }
    }
}

impl Pattern {
    pub fn new(kind: PatternKind, ty: Type, span: Span) -> Pattern {
        Pattern { kind, ty, span }
    }

    /// All the fields of a constructor that stores no dictionary.
    pub fn construct(constructor: GlobalName, fields: Vec<Pattern>, ty: Type, span: Span) -> Self {
        let fields = fields.into_iter().enumerate().collect();
        let found =
            ConstructorPattern { constructor, dictionaries: vec![], fields, refines: false };
        Pattern::new(PatternKind::Constructor(Box::new(found)), ty, span)
    }
}
