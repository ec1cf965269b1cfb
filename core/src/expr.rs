//! Core's expressions.
//!
//! Core is a lazy lambda calculus with no types. [`crate::lint`] checks these invariants:
//!
//! - **Binders are unique** within their [`Body`], which numbers its own variables. Code moves from
//!   one body to another through [`crate::copy`].
//! - **Only `Case` evaluates.** An argument or right-hand side that is not an atom is lifted and
//!   lazy: it is allocated as a value or a thunk. So an unlifted argument is always an atom, and
//!   `Let` binds only lifted variables.
//! - **Constructors, operations and jumps are saturated.**
//! - **A strict field holds a value.** Whoever builds a constructor has evaluated the arguments of
//!   its strict fields, so a variable bound to one is known to be evaluated.
//! - **Jumps are in tail position** relative to their `Join`: never under a lambda, in an argument,
//!   on the right of a `Let` or in a scrutinee. A label is used for nothing else.
//! - **Effects are ordered by data dependence** on void state tokens. An operation that takes a
//!   token returns `Values` that start with a new one, unless the token is its only result.
//!
//! Nothing records what a function returns. A `Case` says what it expects: one evaluated value of
//! its binder's representation, or the several, unevaluated, of a [`Pattern::Values`]. An expression
//! that never returns fits any expectation.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use cranelift_entity::{PrimaryMap, entity_impl};
use serde::{Deserialize, Serialize};

use crate::{ConstructorId, DataId, ForeignCall, GlobalId, Primitive, Site, Symbol};

/// A local variable or join label: an index into [`Body::variables`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Var(u32);
entity_impl!(Var, "v");

/// How a value is held in the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rep {
    /// A value or a thunk on the heap, or an immediate.
    Lifted,
    /// A heap object that is never a thunk: an array or a mutable variable.
    Unlifted,
    /// 64 bits that the collector ignores: `Int#`, `Word#`, `Char#`, `Addr#`.
    Word,
    Float,
    Double,
    /// Nothing at run time: a state token or a dummy argument.
    Void,
}

/// What is left of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    pub rep: Rep,
    /// The data type of a lifted value, where it is known. Dictionaries have one too.
    pub data: Option<DataId>,
}

impl Shape {
    pub const LIFTED: Shape = Shape::of(Rep::Lifted);
    pub const WORD: Shape = Shape::of(Rep::Word);
    pub const VOID: Shape = Shape::of(Rep::Void);

    pub const fn of(rep: Rep) -> Shape {
        Shape { rep, data: None }
    }

    pub const fn data(data: DataId) -> Shape {
        Shape { rep: Rep::Lifted, data: Some(data) }
    }
}

/// When an inlining pragma or a rule is in force. Phases count down 2, 1, 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Activation {
    #[default]
    Always,
    /// `[n]`: in phase `n` and later.
    From(u8),
    /// `[~n]`: until phase `n` starts.
    Before(u8),
    Never,
}

impl Activation {
    pub fn is_active(self, phase: u8) -> bool {
        match self {
            Activation::Always => true,
            Activation::From(first) => phase <= first,
            Activation::Before(end) => phase > end,
            Activation::Never => false,
        }
    }
}

/// What the source says about inlining a binding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Inline {
    /// No pragma: the optimiser decides.
    #[default]
    Default,
    /// `INLINE`: every saturated call is inlined while the activation holds, and none otherwise.
    Always(Activation),
    /// `NOINLINE`: the optimiser decides while the activation holds (`Never`, for a pragma with no
    /// phase), and does not inline otherwise.
    Restricted(Activation),
}

/// All that is known about a variable.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binder {
    /// For people: it need not be unique.
    pub name: Symbol,
    pub shape: Shape,
    pub site: Site,
    pub inline: Inline,
    /// On every parameter of a lambda: each closure of it is called at most once.
    pub one_shot: bool,
    /// On a lifted parameter that the function is sure to evaluate: callers may evaluate it first,
    /// and the back end makes them. The body still has its `Case`, so the meaning is unchanged.
    pub by_value: bool,
    /// On a lifted parameter whose every argument is already a value, so evaluating it is free.
    pub evaluated: bool,
}

impl Binder {
    pub fn new(name: Symbol, shape: Shape, site: Site) -> Binder {
        let inline = Inline::Default;
        Binder { name, shape, site, inline, one_shot: false, by_value: false, evaluated: false }
    }
}

pub type Variables = PrimaryMap<Var, Binder>;

/// A closed expression with the table of its variables.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub variables: Variables,
    pub expr: Expr,
}

impl Index<Var> for Body {
    type Output = Binder;
    fn index(&self, var: Var) -> &Binder {
        &self.variables[var]
    }
}

impl IndexMut<Var> for Body {
    fn index_mut(&mut self, var: Var) -> &mut Binder {
        &mut self.variables[var]
    }
}

/// A constant, which is unlifted but for [`Literal::Filler`]. Floating-point numbers are kept as their bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Literal {
    Word(i64),
    Float(u32),
    Double(u64),
    /// The address of these bytes, with a NUL after them.
    Bytes(Arc<[u8]>),
    /// Stands in for a lifted value that nobody needs, such as a field of the constructor that an unboxed
    /// sum is not. A pass may evaluate or open a variable before the test that guards it, so this is a
    /// value, and matches a type's first constructor with fields. Those are stand-ins too.
    Filler,
    /// Stands in for an array or a mutable variable that nobody will look at.
    Null,
    /// A dummy argument. It is never a state token.
    Void,
}

impl Literal {
    pub fn rep(&self) -> Rep {
        match self {
            Literal::Word(_) | Literal::Bytes(_) => Rep::Word,
            Literal::Float(_) => Rep::Float,
            Literal::Double(_) => Rep::Double,
            Literal::Filler => Rep::Lifted,
            Literal::Null => Rep::Unlifted,
            Literal::Void => Rep::Void,
        }
    }

    /// What stands in for a value that nobody needs. A state token has no stand-in.
    pub fn stand_in(rep: Rep) -> Option<Literal> {
        match rep {
            Rep::Lifted => Some(Literal::Filler),
            Rep::Unlifted => Some(Literal::Null),
            Rep::Word => Some(Literal::Word(0)),
            Rep::Float => Some(Literal::Float(0)),
            Rep::Double => Some(Literal::Double(0)),
            Rep::Void => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Expr {
    Var(Var),
    /// Always lifted.
    Global(GlobalId),
    Literal(Literal),
    Construct(ConstructorId, Vec<Expr>, Site),
    Primitive(Primitive, Vec<Expr>, Site),
    Foreign(Arc<ForeignCall>, Vec<Expr>, Site),
    /// A call with at least one argument.
    Apply(Box<Expr>, Vec<Expr>, Site),
    /// A function of at least one parameter. Partial application does no work.
    Lambda(Vec<Var>, Box<Expr>),
    Let(Var, Box<Expr>, Box<Expr>),
    LetRec(Vec<(Var, Expr)>, Box<Expr>),
    Join(Box<JoinPoint>, Box<Expr>),
    JoinRec(Vec<JoinPoint>, Box<Expr>),
    Jump(Var, Vec<Expr>),
    Case(Box<Case>),
    /// An unboxed tuple, returned without evaluating its lifted components. It is never an argument.
    Values(Vec<Expr>),
    /// Means the same as its operand, which was typed under an equality that does not hold outside
    /// it (a GADT match or `unsafeCoerce`). Only head strictness crosses the mark, and nothing floats
    /// out of it. A tail position stays one.
    Refined(Box<Expr>),
    /// Control never gets here. It is also a method that nobody selects.
    #[default]
    Unreachable,
}

/// A labelled block. It may have no parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinPoint {
    pub label: Var,
    pub parameters: Vec<Var>,
    pub body: Expr,
}

impl JoinPoint {
    /// Whether this builds a thunk that its scope has tried to compute at once. A path that jumps to it
    /// has evaluated no thunk, and drops all that it has built.
    pub fn is_fallback(&self, variables: &Variables) -> bool {
        variables[self.label].name == crate::symbol!("$suspend")
    }
}

/// Evaluates the scrutinee, binds its value and takes the alternative that matches.
///
/// Patterns are distinct, and a `Default` comes last. Those left out cannot happen, so a case with
/// no alternatives says that the scrutinee never returns. A `Values` pattern stands alone, and then
/// the binder is void and unused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub scrutinee: Expr,
    pub binder: Var,
    pub alternatives: Vec<Alternative>,
    pub site: Site,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub pattern: Pattern,
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    /// One entry for each field; a field that the alternative doesn't need has no variable.
    Constructor(ConstructorId, Vec<Option<Var>>),
    Word(i64),
    Values(Vec<Var>),
    Default,
}

impl Pattern {
    pub fn variables(&self) -> impl Iterator<Item = Var> + '_ {
        let (fields, values): (&[Option<Var>], &[Var]) = match self {
            Pattern::Constructor(_, fields) => (fields, &[]),
            Pattern::Values(values) => (&[], values),
            Pattern::Word(_) | Pattern::Default => (&[], &[]),
        };
        fields.iter().flatten().chain(values).copied()
    }
}

impl Expr {
    pub const VOID: Expr = Expr::Literal(Literal::Void);

    pub fn word(value: i64) -> Expr {
        Expr::Literal(Literal::Word(value))
    }

    /// A call, or just `function` if there are no arguments. Nested calls become one.
    pub fn apply(function: Expr, arguments: Vec<Expr>, site: Site) -> Expr {
        match function {
            _ if arguments.is_empty() => function,
            Expr::Apply(function, mut first, site) => {
                first.extend(arguments);
                Expr::Apply(function, first, site)
            }
            _ => Expr::Apply(Box::new(function), arguments, site),
        }
    }

    /// A lambda, or just `body` if there are no parameters. Nested lambdas become one.
    pub fn lambda(mut parameters: Vec<Var>, body: Expr) -> Expr {
        match body {
            _ if parameters.is_empty() => body,
            Expr::Lambda(rest, body) => {
                parameters.extend(rest);
                Expr::Lambda(parameters, body)
            }
            _ => Expr::Lambda(parameters, Box::new(body)),
        }
    }

    pub fn let_in(var: Var, value: Expr, body: Expr) -> Expr {
        Expr::Let(var, Box::new(value), Box::new(body))
    }

    pub fn case(scrutinee: Expr, binder: Var, alternatives: Vec<Alternative>, site: Site) -> Expr {
        Expr::Case(Box::new(Case { scrutinee, binder, alternatives, site }))
    }

    /// A case with one alternative.
    pub fn unpack(scrutinee: Expr, binder: Var, pattern: Pattern, body: Expr, site: Site) -> Expr {
        Expr::case(scrutinee, binder, vec![Alternative { pattern, body }], site)
    }

    /// Evaluates `scrutinee`, binds it and goes on.
    pub fn force(scrutinee: Expr, binder: Var, body: Expr, site: Site) -> Expr {
        Expr::unpack(scrutinee, binder, Pattern::Default, body, site)
    }

    /// Whether passing this allocates and computes nothing.
    pub fn is_atom(&self) -> bool {
        match self {
            Expr::Var(_) | Expr::Global(_) | Expr::Literal(_) | Expr::Unreachable => true,
            Expr::Construct(_, fields, _) => fields.is_empty(),
            _ => false,
        }
    }

    /// The representation of this expression as an argument.
    pub fn argument_rep(&self, variables: &Variables) -> Rep {
        match self {
            Expr::Var(var) => variables[*var].shape.rep,
            Expr::Literal(literal) => literal.rep(),
            _ => Rep::Lifted,
        }
    }

    /// The parameters of the outermost lambda, if any, and what is under them.
    pub fn split_lambda(&self) -> (&[Var], &Expr) {
        match self {
            Expr::Lambda(parameters, body) => (parameters, body),
            _ => (&[], self),
        }
    }
}
