//! Parses patterns.

use lazuli_core::Position;

use super::cursor::{Parse, Parser, binder};
use super::token::Kind;
use crate::ast::*;
use crate::extension::Extension;

impl Parser {
    fn finish_pattern(&self, start: Position, kind: PatternKind) -> Pattern {
        Pattern::new(self.span_from(start), kind)
    }

    pub fn pattern(&mut self) -> Parse<Pattern> {
        let pattern = self.unannotated_pattern()?;
        if !self.eat(Kind::DoubleColon) {
            return Ok(pattern);
        }
        let ty = self.ty()?;
        Ok(self.annotate_pattern(pattern, ty))
    }

    pub fn annotate_pattern(&mut self, pattern: Pattern, ty: Type) -> Pattern {
        let span = pattern.span.to(ty.span);
        self.require(Extension::ScopedTypeVariables, span, "a type signature in a pattern");
        let (pattern, ty) = (Box::new(pattern), Box::new(ty));
        Pattern::new(span, PatternKind::Annotated { pattern, ty, binds: vec![] })
    }

    pub fn unannotated_pattern(&mut self) -> Parse<Pattern> {
        let start = self.start();
        if self.has(Extension::NPlusKPatterns)
            && matches!(self.ahead(3), Kind::RightArrow | Kind::LeftArrow | Kind::Bar)
            && let Some(pattern) = self.eat_successor()?
        {
            return Ok(pattern);
        }
        let first = self.operand_pattern()?;
        let mut rest = vec![];
        while let Some(operator) = self.eat_constructor_operator() {
            rest.push((operator, self.operand_pattern()?));
            self.limit_chain(rest.len())?;
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(self.finish_pattern(start, PatternKind::Operators(Box::new(first), rest)))
    }

    fn operand_pattern(&mut self) -> Parse<Pattern> {
        let start = self.start();
        if self.eat_word("-") {
            let negated = self.peek_literal().and_then(Literal::negate);
            let Some(literal) = negated else { return self.unexpected("a number") };
            self.advance();
            return Ok(self.finish_pattern(start, PatternKind::Literal(literal)));
        }
        let is_bare = self.constructor_length().is_some() || self.ahead(1) == Kind::Comma;
        let head = self.atomic_pattern()?;
        match head.kind {
            PatternKind::Constructor(name, arguments) if is_bare && arguments.is_empty() => {
                let arguments = self.atomic_patterns()?;
                Ok(self.finish_pattern(start, PatternKind::Constructor(name, arguments)))
            }
            _ => Ok(head),
        }
    }

    pub fn starts_atomic_pattern(&self, index: usize) -> bool {
        use Kind::*;
        match self.kind_at(index) {
            Variable(..) | Constructor(..) | Literal(_) | Underscore => true,
            OpenParen | OpenBracket | OpenUnboxed => true,
            _ => self.is_mark(index),
        }
    }

    pub fn atomic_patterns(&mut self) -> Parse<Vec<Pattern>> {
        let mut patterns = vec![];
        while self.starts_atomic_pattern(self.index) || self.negative_unboxed().is_some() {
            patterns.push(self.atomic_pattern()?);
            self.limit_chain(patterns.len())?;
        }
        Ok(patterns)
    }

    pub fn atomic_pattern(&mut self) -> Parse<Pattern> {
        let start = self.start();
        let kind = self.nested(Parser::atomic_pattern_kind)?;
        Ok(self.finish_pattern(start, kind))
    }

    fn atomic_pattern_kind(&mut self) -> Parse<PatternKind> {
        let start = self.start();
        if let Some(name) = self.eat_variable() {
            let name = binder(name)?;
            return Ok(if self.eat(Kind::At) {
                PatternKind::As(name, Box::new(self.atomic_pattern()?))
            } else {
                PatternKind::Variable(name.name)
            });
        }
        if let Some(name) = self.eat_constructor() {
            if self.peek() != Kind::OpenBrace {
                return Ok(PatternKind::Constructor(name, vec![]));
            }
            let pun = |name: Ident| Pattern::variable(name.span, name.name);
            return Ok(PatternKind::Record(name, self.fields(Parser::element_pattern, pun)?));
        }
        if let Some(literal) = self.eat_literal() {
            return Ok(PatternKind::Literal(literal));
        }
        if let Some(literal) = self.negative_unboxed() {
            self.index += 2;
            return Ok(PatternKind::Literal(literal));
        }
        if self.peek() == Kind::OpenUnboxed && self.ahead(1) != Kind::Comma {
            let components = self.bracketed(Parser::element_pattern)?;
            self.limit_tuple(components.len(), start)?;
            return Ok(PatternKind::UnboxedTuple(components));
        }
        if let Some(name) = self.eat_builtin_constructor()? {
            return Ok(PatternKind::Constructor(name, vec![]));
        }
        Ok(match self.peek() {
            Kind::Underscore => {
                self.advance();
                PatternKind::Wildcard
            }
            Kind::OpenBracket => PatternKind::List(self.bracketed(Parser::element_pattern)?),
            Kind::OpenParen => {
                let mut components = self.bracketed(Parser::element_pattern)?;
                self.limit_tuple(components.len(), start)?;
                match components.len() {
                    1 => components.remove(0).kind,
                    _ => PatternKind::Tuple(components),
                }
            }
            kind if kind.is("~") => {
                self.advance();
                PatternKind::Lazy(Box::new(self.atomic_pattern()?))
            }
            kind if kind.is("!") => {
                self.advance_with(Extension::BangPatterns, "a bang pattern");
                PatternKind::Bang(Box::new(self.atomic_pattern()?))
            }
            _ => return self.unexpected("a pattern"),
        })
    }

    /// Whether the pattern that starts here, between brackets, has the arrow of a view.
    fn at_view(&self) -> bool {
        let mut kinds = self.outline().map(|index| self.tokens[index].kind);
        let end = kinds.find(|&kind| {
            matches!(kind, Kind::RightArrow | Kind::DoubleColon | Kind::Comma) || kind.is_closer()
        });
        end == Some(Kind::RightArrow)
    }

    /// A pattern between brackets, where it may be a view or `n + k`.
    fn element_pattern(&mut self) -> Parse<Pattern> {
        let start = self.start();
        if self.at_view() {
            let function = Box::new(self.expr()?);
            self.expect(Kind::RightArrow)?;
            let result = Box::new(self.nested(Parser::element_pattern)?);
            self.require(Extension::ViewPatterns, self.span_from(start), "a view pattern");
            return Ok(self.finish_pattern(start, PatternKind::View(function, result)));
        }
        self.eat_successor()?.map_or_else(|| self.pattern(), Ok)
    }

    /// `n + k`, if that is next.
    fn eat_successor(&mut self) -> Parse<Option<Pattern>> {
        let start = self.start();
        if let (Kind::Variable(None, _), Kind::Literal(index)) = (self.peek(), self.ahead(2))
            && self.ahead(1).is("+")
            && let Literal::Integer(offset) = self.literals[index as usize].clone()
        {
            let name = self.variable()?;
            self.index += 2;
            self.require(Extension::NPlusKPatterns, self.span_from(start), "an `n + k` pattern");
            return Ok(Some(self.finish_pattern(start, PatternKind::NPlusK(name, offset))));
        }
        Ok(None)
    }
}
