//! Expressions, and the groups of bindings that they contain.

use dashu_int::IBig;
use lazuli_core::Span;

use super::{Fixity, Ident, Name, Pattern, Type};

#[derive(Clone, Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

/// Parentheses leave no node.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A variable, method or field selector.
    Variable(Name),
    /// A data constructor or pattern synonym. `()`, `[]`, `(,)` and `(:)` are constructors.
    Constructor(Name),
    Literal(Literal),
    /// `_`, which is an error that reports the type expected of it.
    Hole,
    /// A function and at least one argument. `a + b` becomes `Apply(+, [a, b])`. The function may
    /// be an application itself.
    Apply(Box<Expr>, Vec<Expr>),
    /// `f @T`
    TypeApply(Box<Expr>, Box<Type>),
    /// `-e`. A negated unboxed literal is folded into the literal, and no other is.
    Negate(Box<Expr>),
    /// Operands and operators in the order written. Only before renaming.
    Operators(Vec<OperatorItem>),
    /// `(operand op)`
    LeftSection {
        operand: Box<Expr>,
        operator: Box<Expr>,
    },
    /// `(op operand)`
    RightSection {
        operator: Box<Expr>,
        operand: Box<Expr>,
    },
    Lambda(Vec<Pattern>, Box<Expr>),
    /// `\case`. Each clause has one pattern, and there may be no clause.
    LambdaCase(Vec<Clause>),
    Let(Box<Bindings>, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    MultiIf(Vec<Guarded>),
    /// Each clause has one pattern, and there may be no clause.
    Case(Box<Expr>, Vec<Clause>),
    /// The statements of a `do` block, and the expression that ends it.
    Do(Vec<Statement>, Box<Expr>),
    /// Two or more components.
    Tuple(Vec<Expr>),
    /// `(a,,c)`: at least one component is missing.
    TupleSection(Vec<Option<Expr>>),
    /// Any number of components.
    UnboxedTuple(Vec<Expr>),
    /// One or more elements.
    List(Vec<Expr>),
    /// `[from, then .. to]`
    Range {
        from: Box<Expr>,
        then: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
    },
    /// `[element | qualifiers]`
    Comprehension(Box<Expr>, Vec<Statement>),
    /// `C { f = e }`. After renaming each field belongs to the constructor and is given once.
    Record(Ident, Fields<Expr>),
    /// `e { f = e }`. After renaming there is at least one field, and each is a field, given once.
    Update(Box<Expr>, Fields<Expr>),
    /// `e :: T`
    Annotated(Box<Expr>, Box<Type>),
}

#[derive(Clone, Debug)]
pub enum OperatorItem {
    Operand(Expr),
    Operator(Ident),
    /// A prefix minus sign.
    Negate(Span),
}

/// A number is negative only in a pattern, or if it is unboxed.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Integer(IBig),
    Fractional(Fractional),
    /// A code point, which may be a surrogate.
    Char(u32),
    String(Vec<u32>),
    /// `1#`
    UnboxedInt(i64),
    /// `1##`
    UnboxedWord(u64),
    /// `1.0#`
    UnboxedFloat(f32),
    /// `1.0##`
    UnboxedDouble(f64),
    /// `'c'#`
    UnboxedChar(u32),
    /// `"bytes"#`, without a terminator.
    UnboxedString(Vec<u8>),
}

impl Literal {
    /// The negation of a number.
    pub fn negate(&self) -> Option<Literal> {
        match self {
            Literal::Integer(value) => Some(Literal::Integer(-value)),
            Literal::Fractional(value) => {
                Some(Literal::Fractional(Fractional { mantissa: -&value.mantissa, ..*value }))
            }
            _ => self.negate_unboxed(),
        }
    }

    /// The negation of an unboxed number, to which `negate` cannot be applied.
    pub fn negate_unboxed(&self) -> Option<Literal> {
        match *self {
            Literal::UnboxedInt(value) => Some(Literal::UnboxedInt(value.wrapping_neg())),
            Literal::UnboxedFloat(value) => Some(Literal::UnboxedFloat(-value)),
            Literal::UnboxedDouble(value) => Some(Literal::UnboxedDouble(-value)),
            _ => None,
        }
    }

    /// Whether this is an overloaded number below zero.
    pub fn is_negative(&self) -> bool {
        matches!(self, Literal::Integer(value) | Literal::Fractional(Fractional { mantissa: value, .. })
            if *value < IBig::ZERO)
    }
}

/// Exactly `mantissa * base ^ exponent`, where the base is 10 or 2. The lexer bounds the exponent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fractional {
    pub mantissa: IBig,
    pub base: u32,
    pub exponent: i32,
}

impl Fractional {
    /// The numerator and the positive denominator, in lowest terms.
    pub fn ratio(&self) -> (IBig, IBig) {
        use dashu_int::ops::Gcd;
        let scale = IBig::from(self.base).pow(self.exponent.unsigned_abs() as usize);
        if self.exponent >= 0 {
            return (&self.mantissa * scale, IBig::ONE);
        }
        let common = IBig::from((&self.mantissa).gcd(&scale));
        (&self.mantissa / &common, scale / common)
    }

    /// The nearest `Double`.
    pub fn to_f64(&self) -> f64 {
        self.decimal().parse().expect("digits and an exponent are a number")
    }

    /// The nearest `Float`.
    pub fn to_f32(&self) -> f32 {
        self.decimal().parse().expect("digits and an exponent are a number")
    }

    fn decimal(&self) -> String {
        let power = |base: u8| IBig::from(base).pow(self.exponent.unsigned_abs() as usize);
        match (self.base, self.exponent) {
            (10, exponent) => format!("{}e{exponent}", self.mantissa),
            (_, 0..) => format!("{}", &self.mantissa * power(2)),
            (_, exponent) => format!("{}e{exponent}", &self.mantissa * power(5)),
        }
    }
}

/// The braces of a record construction, update or pattern.
#[derive(Clone, Debug)]
pub struct Fields<T> {
    /// A pun `f` is `f = f` already after parsing.
    pub fields: Vec<(Ident, T)>,
    /// The place of `..`. Only before renaming.
    pub wildcard: Option<Span>,
}

/// A statement of a `do` block, a qualifier of a comprehension, or a guard.
#[derive(Clone, Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Bind(Pattern, Expr),
    Let(Box<Bindings>),
    Expr(Expr),
}

/// An equation of a function, or an alternative of a `case`.
#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub patterns: Vec<Pattern>,
    pub rhs: Rhs,
}

#[derive(Clone, Debug)]
pub struct Rhs {
    /// At least one. A plain `= e` is a single body with no guards.
    pub bodies: Vec<Guarded>,
    /// The `where` clause, in scope in the guards too.
    pub bindings: Option<Box<Bindings>>,
}

#[derive(Clone, Debug)]
pub struct Guarded {
    pub guards: Vec<Statement>,
    pub body: Expr,
}

/// The declarations of a `let` or `where`, or the values of a module, class or instance.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    /// In source order.
    pub bindings: Vec<Binding>,
    /// `f, g :: T` is two signatures, each with type variables of its own.
    pub signatures: Vec<Signature>,
    pub fixities: Vec<(Ident, Fixity)>,
    pub pragmas: Vec<Pragma>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub span: Span,
    pub kind: BindingKind,
    /// After renaming: each local variable from outside the binding, and each top-level value or
    /// pattern synonym of this module, that it mentions, once. Its own name is among them if it is
    /// recursive.
    pub free_variables: Vec<Name>,
}

#[derive(Clone, Debug)]
pub enum BindingKind {
    /// `f p1 p2 = e`, with at least one clause. `x = e` has exactly one, with no patterns.
    Function(Ident, Vec<Clause>),
    /// `(a, b) = e` or `!x = e`. The pattern is never a bare variable.
    Pattern(Pattern, Rhs),
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Ident,
    pub ty: Type,
}

/// A pragma about one binding of the same group.
#[derive(Clone, Debug)]
pub struct Pragma {
    pub span: Span,
    pub name: Ident,
    pub kind: PragmaKind,
}

#[derive(Clone, Debug)]
pub enum PragmaKind {
    Inline(Activation),
    /// `NOINLINE f` is `Never`. `NOINLINE [1] f` is `From(1)`: inlining is allowed from then on.
    NoInline(Activation),
    Inlinable,
    /// `SPECIALISE [INLINE] f :: T, U`. At the top level the name may be an imported one.
    Specialise {
        inline: bool,
        types: Vec<Type>,
    },
    NoAlloc,
}

/// The phases in which a rule or an inlining is active. Phases count down to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    Always,
    Never,
    /// `[n]`: in phase `n` and after it.
    From(u8),
    /// `[~n]`: before phase `n`.
    Before(u8),
}

impl Expr {
    pub fn new(span: Span, kind: ExprKind) -> Expr {
        Expr { span, kind }
    }

    pub fn variable(span: Span, name: impl Into<Name>) -> Expr {
        Expr::new(span, ExprKind::Variable(name.into()))
    }

    pub fn constructor(span: Span, name: impl Into<Name>) -> Expr {
        Expr::new(span, ExprKind::Constructor(name.into()))
    }

    /// A variable or a constructor, as the name's spelling says.
    pub fn named(name: Ident) -> Expr {
        if super::is_constructor(name.symbol()) {
            Expr::constructor(name.span, name.name)
        } else {
            Expr::variable(name.span, name.name)
        }
    }

    pub fn integer(span: Span, value: impl Into<IBig>) -> Expr {
        Expr::new(span, ExprKind::Literal(Literal::Integer(value.into())))
    }

    pub fn string(span: Span, text: &str) -> Expr {
        Expr::new(span, ExprKind::Literal(Literal::String(text.chars().map(u32::from).collect())))
    }

    /// Applies this to any number of arguments.
    pub fn apply(self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let arguments: Vec<Expr> = arguments.into_iter().collect();
        if arguments.is_empty() {
            return self;
        }
        let span = arguments.iter().fold(self.span, |span, argument| span.to(argument.span));
        Expr::new(span, ExprKind::Apply(Box::new(self), arguments))
    }
}

impl Rhs {
    pub fn plain(body: Expr) -> Rhs {
        Rhs { bodies: vec![Guarded { guards: vec![], body }], bindings: None }
    }
}

impl Clause {
    /// A clause with no guards and no `where`.
    pub fn plain(patterns: Vec<Pattern>, body: Expr) -> Clause {
        Clause { span: body.span, patterns, rhs: Rhs::plain(body) }
    }
}

impl Binding {
    /// A function that is said to have no free variables, which is enough for a method.
    pub fn function(name: Ident, clauses: Vec<Clause>) -> Binding {
        let kind = BindingKind::Function(name, clauses);
        Binding { span: name.span, kind, free_variables: vec![] }
    }

    /// The variables that this defines, from left to right.
    pub fn binders(&self) -> Vec<Ident> {
        match &self.kind {
            BindingKind::Function(name, _) => vec![*name],
            BindingKind::Pattern(pattern, _) => pattern.binders(),
        }
    }
}
