//! Parses types, contexts and the heads of declarations.

use lazuli_core::{Position, Symbol};

use super::cursor::{Parse, Parser, binder, fail};
use super::token::Kind;
use crate::ast::*;
use crate::extension::Extension;

/// The constraints of a type that turns out to precede `=>`.
pub fn into_context(ty: Type) -> Vec<Type> {
    match ty.kind {
        TypeKind::Tuple(constraints) => constraints,
        TypeKind::Constructor(Name::Global(name)) if name == builtin::tuple(0) => vec![],
        _ => vec![ty],
    }
}

/// Takes `T a b`, `a + b` or `(a + b) c` apart into the name and its arguments.
pub fn into_application(mut ty: Type, what: &str) -> Parse<(Ident, Vec<Type>)> {
    let mut arguments = vec![];
    loop {
        ty = match ty.kind {
            TypeKind::Apply(function, argument) => {
                arguments.push(*argument);
                *function
            }
            TypeKind::Operators(left, mut rest) if rest.len() == 1 => {
                let (operator, right) = rest.remove(0);
                arguments.extend([right, *left]);
                operator
            }
            TypeKind::Constructor(name) => {
                arguments.reverse();
                return Ok((name.at(ty.span), arguments));
            }
            _ => return fail(ty.span, format!("expected {what} here")),
        }
    }
}

/// Reads a type as the head of a declaration, whose arguments are variables.
pub fn into_head(ty: Type) -> Parse<TypeHead> {
    let (name, arguments) = into_application(ty, "the name that is being declared")?;
    let parameter = |argument: Type| {
        let (variable, kind) = match argument.kind {
            TypeKind::Annotated(variable, kind) => (*variable, Some(*kind)),
            _ => (argument, None),
        };
        match variable.kind {
            TypeKind::Variable(name) => {
                Ok(TypeBinder { name: name.at(variable.span), kind, specified: true })
            }
            _ => fail(variable.span, format!("a parameter of `{name}` must be a type variable")),
        }
    };
    let parameters = arguments.into_iter().map(parameter).collect::<Parse<_>>()?;
    // `GHC.Types` declares `~`, which is in scope everywhere.
    let is_equality = name.name == builtin::equality().into();
    let name = if is_equality { Name::Source(None, name.symbol()).at(name.span) } else { name };
    Ok(TypeHead { name: binder(name)?, implicit: vec![], parameters })
}

/// `~` needs no import.
fn type_name(name: Name) -> Name {
    match name {
        Name::Source(None, symbol) if symbol.as_str() == "~" => builtin::equality().into(),
        _ => name,
    }
}

impl Parser {
    fn finish_type(&self, start: Position, kind: TypeKind) -> Type {
        Type::new(self.span_from(start), kind)
    }

    pub fn ty(&mut self) -> Parse<Type> {
        self.nested(|parser| {
            let start = parser.start();
            let kind = if parser.peek().is("forall") {
                let binders = parser.forall()?;
                TypeKind::Forall { binders, implicit: false, body: Box::new(parser.ty()?) }
            } else {
                let left = parser.operator_type()?;
                if parser.eat(Kind::RightArrow) {
                    TypeKind::Function(Box::new(left), Box::new(parser.ty()?))
                } else if parser.eat(Kind::DoubleArrow) {
                    TypeKind::Qualified(into_context(left), Box::new(parser.ty()?))
                } else {
                    return Ok(left);
                }
            };
            Ok(parser.finish_type(start, kind))
        })
    }

    /// A type that may be followed by its kind.
    pub fn kinded_type(&mut self) -> Parse<Type> {
        let (start, ty) = (self.start(), self.ty()?);
        Ok(match self.kind_annotation()? {
            Some(kind) => {
                self.finish_type(start, TypeKind::Annotated(Box::new(ty), Box::new(kind)))
            }
            None => ty,
        })
    }

    /// `:: K`, if that is next.
    pub fn kind_annotation(&mut self) -> Parse<Option<Type>> {
        if self.peek() != Kind::DoubleColon {
            return Ok(None);
        }
        self.advance_with(Extension::KindSignatures, "a kind signature");
        self.ty().map(Some)
    }

    /// The binders of `forall a b.`, or none if that is not next.
    pub fn forall(&mut self) -> Parse<Vec<TypeBinder>> {
        let mut binders = vec![];
        if !self.peek().is("forall") {
            return Ok(binders);
        }
        self.advance_with(Extension::ExplicitForAll, "`forall`");
        while !self.eat_word(".") {
            binders.push(match self.peek() {
                Kind::Variable(None, _) => TypeBinder::plain(self.variable()?),
                bracket @ (Kind::OpenParen | Kind::OpenBrace) => {
                    let open = self.index;
                    self.advance();
                    let (name, kind) = (binder(self.variable()?)?, self.kind_annotation()?);
                    self.close(open)?;
                    TypeBinder { name, kind, specified: bracket == Kind::OpenParen }
                }
                Kind::RightArrow => {
                    return fail(self.token().span, "a visible `forall k ->` is not supported");
                }
                _ => return self.unexpected("a type variable or `.`"),
            });
        }
        Ok(binders)
    }

    /// A type without arrows, after a context if it has one.
    pub fn context_and_type(&mut self) -> Parse<(Vec<Type>, Type)> {
        let first = self.operator_type()?;
        if self.eat(Kind::DoubleArrow) {
            return Ok((into_context(first), self.operator_type()?));
        }
        Ok((vec![], first))
    }

    pub fn operator_type(&mut self) -> Parse<Type> {
        let start = self.start();
        let first = self.applied_type()?;
        let mut rest = vec![];
        while let Some(operator) = self.eat_type_operator() {
            rest.push((operator, self.applied_type()?));
            self.limit_chain(rest.len())?;
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(self.finish_type(start, TypeKind::Operators(Box::new(first), rest)))
    }

    fn eat_type_operator(&mut self) -> Option<Type> {
        let start = self.start();
        let ticked = matches!(self.ahead(1), Kind::ConstructorOperator(..) | Kind::Backquote)
            && self.eat(Kind::Tick);
        let is_variable =
            self.peek() == Kind::Backquote && matches!(self.ahead(1), Kind::Variable(..));
        let name = self.eat_operator()?.name;
        let kind = if is_variable {
            TypeKind::Variable(name)
        } else if ticked || name == builtin::cons().into() {
            TypeKind::Promoted(name)
        } else {
            TypeKind::Constructor(type_name(name))
        };
        Some(self.finish_type(start, kind))
    }

    fn at_star(&self) -> bool {
        self.peek().is("*") && self.has(Extension::StarIsType)
    }

    fn at_atomic_type(&self) -> bool {
        use Kind::*;
        match self.peek() {
            kind @ Variable(..) => !kind.is("forall"),
            Constructor(..) | Literal(_) | Underscore | OpenParen | OpenBracket | OpenUnboxed => {
                true
            }
            Tick => !matches!(self.ahead(1), ConstructorOperator(..) | Backquote),
            _ => self.at_star() || self.is_mark(self.index),
        }
    }

    fn applied_type(&mut self) -> Parse<Type> {
        let start = self.start();
        let mut ty = self.atomic_type()?;
        for length in 0.. {
            self.limit_chain(length)?;
            let kind = if self.at_atomic_type() {
                TypeKind::Apply(Box::new(ty), Box::new(self.atomic_type()?))
            } else if self.peek() == Kind::At && self.token().is_prefix {
                self.advance_with(Extension::TypeApplications, "a kind application");
                TypeKind::KindApply(Box::new(ty), Box::new(self.atomic_type()?))
            } else {
                break;
            };
            ty = self.finish_type(start, kind);
        }
        Ok(ty)
    }

    pub fn atomic_type(&mut self) -> Parse<Type> {
        let start = self.start();
        let kind = match self.peek() {
            Kind::Variable(None, _) => TypeKind::Variable(self.variable()?.name),
            Kind::Underscore => {
                self.advance();
                TypeKind::Wildcard
            }
            Kind::Literal(_) => self.literal_type()?,
            Kind::Tick => {
                self.advance();
                self.promoted_type(start)?
            }
            _ if self.at_star() => {
                self.advance();
                TypeKind::Constructor(builtin::star().into())
            }
            kind if kind.is("!") || kind.is("~") => {
                self.advance();
                let strictness = if kind.is("!") { Strictness::Strict } else { Strictness::Lazy };
                TypeKind::Bang(strictness, Box::new(self.nested(Parser::atomic_type)?))
            }
            _ => self.named_or_bracketed_type(start)?,
        };
        Ok(self.finish_type(start, kind))
    }

    fn literal_type(&mut self) -> Parse<TypeKind> {
        self.require(Extension::DataKinds, self.token().span, "a literal in a type");
        if let Some(Literal::Integer(value)) = self.peek_literal().cloned() {
            self.advance();
            return Ok(TypeKind::Natural(value));
        }
        match self.eat_string() {
            Some(text) => Ok(TypeKind::String(Symbol::new(&text))),
            None => self.unexpected("a type"),
        }
    }

    fn named_or_bracketed_type(&mut self, start: Position) -> Parse<TypeKind> {
        if self.peek() == Kind::OpenParen && self.ahead(2) == Kind::CloseParen {
            if self.ahead(1) == Kind::RightArrow {
                self.index += 3;
                return Ok(TypeKind::Constructor(builtin::function().into()));
            }
            if !(self.ahead(1).is("*") && self.has(Extension::StarIsType))
                && let Some(name) = self.eat_variable()
            {
                return Ok(TypeKind::Constructor(type_name(name.name)));
            }
        }
        if let Some(name) = self.eat_constructor() {
            let is_cons = name.name == builtin::cons().into();
            return Ok(if is_cons { TypeKind::Promoted } else { TypeKind::Constructor }(name.name));
        }
        let open = self.peek();
        if (open != Kind::OpenUnboxed || self.ahead(1) == Kind::Comma)
            && let Some(name) = self.eat_builtin_constructor()?
        {
            return Ok(TypeKind::Constructor(name.name));
        }
        if !matches!(open, Kind::OpenParen | Kind::OpenBracket | Kind::OpenUnboxed) {
            return self.unexpected("a type");
        }
        let mut types = self.bracketed(Parser::kinded_type)?;
        if open != Kind::OpenBracket {
            self.limit_tuple(types.len(), start)?;
        }
        Ok(match (open, types.len()) {
            (Kind::OpenParen, 1) => types.remove(0).kind,
            (Kind::OpenParen, _) => TypeKind::Tuple(types),
            (Kind::OpenBracket, 1) => TypeKind::List(Box::new(types.remove(0))),
            (Kind::OpenBracket, _) => {
                self.require(Extension::DataKinds, self.span_from(start), "a list of types");
                self.promoted_list(start, types)?
            }
            _ => TypeKind::UnboxedTuple(types),
        })
    }

    /// What follows a tick.
    fn promoted_type(&mut self, start: Position) -> Parse<TypeKind> {
        if let Some(name) = self.eat_constructor() {
            return Ok(TypeKind::Promoted(name.name));
        }
        if let Some(name) = self.eat_builtin_constructor()? {
            return Ok(TypeKind::Promoted(name.name));
        }
        match self.peek() {
            Kind::OpenBracket => {
                let elements = self.bracketed(Parser::kinded_type)?;
                self.promoted_list(start, elements)
            }
            Kind::OpenParen => {
                let components = self.bracketed(Parser::kinded_type)?;
                self.limit_tuple(components.len(), start)?;
                if components.len() < 2 {
                    return fail(
                        self.span_from(start),
                        "a promoted tuple has at least two components",
                    );
                }
                let tuple = TypeKind::Promoted(builtin::tuple(components.len()).into());
                Ok(self.finish_type(start, tuple).apply(components).kind)
            }
            _ => self.unexpected("a constructor"),
        }
    }

    fn promoted_list(&self, start: Position, elements: Vec<Type>) -> Parse<TypeKind> {
        self.limit_chain(elements.len())?;
        let promoted = |name| self.finish_type(start, TypeKind::Promoted(Name::Global(name)));
        let cons = |rest, element| promoted(builtin::cons()).apply([element, rest]);
        Ok(elements.into_iter().rev().fold(promoted(builtin::list()), cons).kind)
    }
}
