//! Parses value bindings, with their signatures, fixities and pragmas.

use super::cursor::{Parse, Parser, binder, fail};
use super::token::{Kind, PragmaWord};
use crate::ast::*;

/// The bindings of one block so far.
#[derive(Default)]
pub struct Group {
    pub bindings: Bindings,
    /// The index of the token after the last clause. Only a clause that starts there, separators
    /// aside, continues that function.
    clause_end: usize,
}

impl Parser {
    pub fn local_bindings(&mut self) -> Parse<Box<Bindings>> {
        let mut group = Group::default();
        self.block(|parser| parser.value_declaration(&mut group))?;
        Ok(Box::new(group.bindings))
    }

    pub fn value_declaration(&mut self, group: &mut Group) -> Parse<()> {
        let after_variable = self.variable_length().map(|length| self.ahead(length));
        match (self.peek(), after_variable) {
            (Kind::Pragma(word), _) => self.pragma(word, &mut group.bindings.pragmas),
            (Kind::Infix | Kind::Infixl | Kind::Infixr, _) => self.fixity(&mut group.bindings),
            (_, Some(Kind::Comma | Kind::DoubleColon)) => self.signature_or_binding(group),
            _ => self.binding(group),
        }
    }

    /// `f, g :: T`, where `name` parses each name.
    pub fn signatures(&mut self, name: fn(&mut Parser) -> Parse<Ident>) -> Parse<Vec<Signature>> {
        let names = self.separated(Kind::Comma, |parser| binder(name(parser)?))?;
        self.expect(Kind::DoubleColon)?;
        let ty = self.ty()?;
        Ok(names.into_iter().map(|name| Signature { name, ty: ty.clone() }).collect())
    }

    fn signature_or_binding(&mut self, group: &mut Group) -> Parse<()> {
        let mut signatures = self.signatures(Parser::variable)?;
        if signatures.len() == 1 && self.peek() == Kind::Equals {
            let Signature { name, ty } = signatures.remove(0);
            let pattern = self.annotate_pattern(Pattern::variable(name.span, name.name), ty);
            return self.pattern_binding(pattern, group);
        }
        group.bindings.signatures.append(&mut signatures);
        Ok(())
    }

    fn pattern_binding(&mut self, pattern: Pattern, group: &mut Group) -> Parse<()> {
        let rhs = self.rhs(Kind::Equals)?;
        let span = self.span_from(pattern.span.start);
        let kind = match pattern.kind {
            PatternKind::Variable(name) => BindingKind::Function(
                name.at(pattern.span),
                vec![Clause { span, patterns: vec![], rhs }],
            ),
            _ => BindingKind::Pattern(pattern, rhs),
        };
        group.bindings.bindings.push(Binding { span, kind, free_variables: vec![] });
        Ok(())
    }

    fn binding(&mut self, group: &mut Group) -> Parse<()> {
        let (first, start) = (self.index, self.start());
        let Some((name, patterns)) = self.function_head()? else {
            let pattern = self.pattern()?;
            return self.pattern_binding(pattern, group);
        };
        let rhs = self.rhs(Kind::Equals)?;
        let clause = Clause { span: self.span_from(start), patterns, rhs };
        let between = &self.tokens[group.clause_end..first];
        let is_adjacent = between.iter().all(|token| token.kind == Kind::Semicolon);
        group.clause_end = self.index;
        if is_adjacent
            && let Some(previous) = group.bindings.bindings.last_mut()
            && let BindingKind::Function(previous_name, clauses) = &mut previous.kind
            && previous_name.name == name.name
            && !(clause.patterns.is_empty() && clauses[0].patterns.is_empty())
        {
            previous.span = previous.span.to(clause.span);
            clauses.push(clause);
            self.limit_chain(clauses.len())?;
        } else {
            let (span, kind) = (clause.span, BindingKind::Function(name, vec![clause]));
            group.bindings.bindings.push(Binding { span, kind, free_variables: vec![] });
        }
        Ok(())
    }

    /// Whether the left side that starts here defines an operator, as `x <+> y` does.
    fn at_infix_definition(&self) -> bool {
        let mut after_operand = false;
        for index in self.outline() {
            after_operand = match self.kind_at(index) {
                Kind::VariableOperator(..) if after_operand && !self.is_mark(index) => {
                    let literal = self.kind_at(index + 1);
                    let is_sign = self.tokens[index].is_prefix
                        && self.kind_at(index).is("-")
                        && matches!(literal, Kind::Literal(literal)
                            if self.literals[literal as usize].negate_unboxed().is_some());
                    if !is_sign {
                        return true;
                    }
                    false
                }
                Kind::Backquote => {
                    if matches!(self.kind_at(index + 1), Kind::Variable(..))
                        && self.kind_at(index + 2) == Kind::Backquote
                    {
                        return true;
                    }
                    false
                }
                Kind::VariableOperator(..) | Kind::ConstructorOperator(..) | Kind::At => false,
                Kind::OpenBrace => true,
                _ if self.starts_atomic_pattern(index) => true,
                _ => break,
            }
        }
        false
    }

    /// The name and patterns of a function's clause, or `None` before a pattern binding.
    fn function_head(&mut self) -> Parse<Option<(Ident, Vec<Pattern>)>> {
        if self.at_infix_definition() {
            let left = self.unannotated_pattern()?;
            let Some(operator) = self.eat_operator() else {
                return self.not_a_definition(left.span.start);
            };
            let right = self.unannotated_pattern()?;
            if !matches!(self.peek(), Kind::Equals | Kind::Bar | Kind::CloseParen) {
                return self.not_a_definition(left.span.start);
            }
            return Ok(Some((binder(operator)?, vec![left, right])));
        }
        if let Some(length) = self.variable_length() {
            let next = self.ahead(length);
            if matches!(next, Kind::At | Kind::ConstructorOperator(..) | Kind::Backquote) {
                return Ok(None);
            }
            let name = binder(self.variable()?)?;
            let patterns = self.atomic_patterns()?;
            if matches!(self.peek(), Kind::NextItem | Kind::EndOfBlock) {
                return self.not_a_definition(name.span.start);
            }
            return Ok(Some((name, patterns)));
        }
        let open = self.index;
        if self.peek() == Kind::OpenParen
            && self.constructor_length().is_none()
            && self.ahead(1) != Kind::Comma
            && self.token().next as usize != open + 1
            && self.starts_atomic_pattern(self.token().next as usize)
        {
            self.advance();
            let Some((name, mut patterns)) = self.nested(Parser::function_head)? else {
                return self.unexpected("the name of a function");
            };
            self.close(open)?;
            patterns.append(&mut self.atomic_patterns()?);
            return Ok(Some((name, patterns)));
        }
        Ok(None)
    }

    fn not_a_definition<T>(&self, start: lazuli_core::Position) -> Parse<T> {
        fail(self.span_from(start), "expected a definition here, such as `name = expression`")
    }

    fn fixity(&mut self, bindings: &mut Bindings) -> Parse<()> {
        let associativity = match self.peek() {
            Kind::Infixl => Associativity::Left,
            Kind::Infixr => Associativity::Right,
            _ => Associativity::None,
        };
        self.advance();
        let precedence = self.eat_small_number(9, "a precedence")?.unwrap_or(9);
        let operators = self.separated(Kind::Comma, |parser| match parser.eat_operator() {
            Some(operator) => binder(operator),
            None => parser.unexpected("an operator"),
        })?;
        let fixity = Fixity { associativity, precedence };
        bindings.fixities.extend(operators.into_iter().map(|operator| (operator, fixity)));
        Ok(())
    }

    /// `[1]`, `[~1]` or `[~]`, if that is next.
    pub fn activation(&mut self) -> Parse<Option<Activation>> {
        let open = self.index;
        if !self.eat(Kind::OpenBracket) {
            return Ok(None);
        }
        let activation = match (self.eat_word("~"), self.eat_small_number(u8::MAX, "a phase")?) {
            (false, Some(phase)) => Activation::From(phase),
            (true, Some(phase)) => Activation::Before(phase),
            (true, None) => Activation::Never,
            (false, None) => return self.unexpected("a phase"),
        };
        self.close(open)?;
        Ok(Some(activation))
    }

    /// Passes `#-}`, however it is indented.
    pub fn close_pragma(&mut self) -> Parse<()> {
        if self.token().kind == Kind::ClosePragma {
            self.laid_out = Some(self.index);
        }
        self.expect(Kind::ClosePragma)
    }

    fn eat_pragma_word(&mut self, word: &str) -> bool {
        matches!(self.peek(), Kind::Constructor(None, name) if name.as_str().eq_ignore_ascii_case(word))
            && self.eat(self.peek())
    }

    fn pragma(&mut self, word: PragmaWord, pragmas: &mut Vec<Pragma>) -> Parse<()> {
        let start = self.start();
        if matches!(
            word,
            PragmaWord::Rules | PragmaWord::Minimal | PragmaWord::Complete | PragmaWord::Overlap(_)
        ) {
            return fail(self.token().span, "this pragma is not allowed here");
        }
        self.advance();
        // Instances are always specialised, and pattern synonyms are inlined like other functions.
        if self.eat(Kind::Instance)
            || self.peek().is("pattern") && matches!(self.ahead(1), Kind::Constructor(..))
        {
            self.ty()?;
            return self.close_pragma();
        }
        let inline = self.eat_pragma_word("INLINE");
        _ = self.eat_pragma_word("NOINLINE") || self.eat_pragma_word("CONLIKE");
        let activation = self.activation()?;
        let names = self.separated(Kind::Comma, Parser::variable)?;
        let kind = match word {
            PragmaWord::Inline => PragmaKind::Inline(activation.unwrap_or(Activation::Always)),
            PragmaWord::NoInline => PragmaKind::NoInline(activation.unwrap_or(Activation::Never)),
            PragmaWord::Inlinable => PragmaKind::Inlinable,
            PragmaWord::NoAlloc => PragmaKind::NoAlloc,
            _ => {
                self.expect(Kind::DoubleColon)?;
                PragmaKind::Specialise { inline, types: self.separated(Kind::Comma, Parser::ty)? }
            }
        };
        self.close_pragma()?;
        let span = self.span_from(start);
        pragmas.extend(names.into_iter().map(|name| Pragma { span, name, kind: kind.clone() }));
        Ok(())
    }
}
