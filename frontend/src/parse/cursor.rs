//! The parser's place in the tokens, its errors, and the names that all of the grammar uses.

use lazuli_core::{Position, Span};

use super::layout::Block;
use super::lexer::Lexed;
use super::token::{Kind, Token};
use crate::ast::{Ident, Literal, Name, builtin};
use crate::diagnostic::Diagnostic;
use crate::extension::{Extension, Extensions};

/// How deeply expressions, patterns and types may nest. Later stages recurse over the tree.
const MAX_NESTING: usize = 10_000;

/// How many operators, arguments or equations may follow each other. They become a tree of that depth.
const MAX_CHAIN: usize = 100_000;

/// The most components of a tuple.
const MAX_TUPLE: usize = 64;

pub type Parse<T> = Result<T, Box<Diagnostic>>;

pub fn fail<T>(span: Span, message: impl Into<String>) -> Parse<T> {
    Err(Box::new(Diagnostic::error(span, message)))
}

pub struct Parser {
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
    pub extensions: Extensions,
    pub index: usize,
    /// The blocks that are open, innermost last.
    pub blocks: Vec<Block>,
    /// The index of the last token whose indentation layout has dealt with.
    pub laid_out: Option<usize>,
    /// The index of the last token that ended a block by its indentation, and of that block's first.
    pub outdented: Option<(usize, usize)>,
    pub nesting: usize,
    /// The errors that did not stop the parser.
    pub errors: Vec<Diagnostic>,
}

impl Parser {
    pub fn new(lexed: Lexed, extensions: Extensions) -> Parser {
        let Lexed { tokens, literals, .. } = lexed;
        let (blocks, errors) = (vec![], vec![]);
        Parser {
            tokens,
            literals,
            extensions,
            index: 0,
            blocks,
            laid_out: None,
            outdented: None,
            nesting: 0,
            errors,
        }
    }

    /// The next token of the source, whatever layout makes of it.
    pub fn token(&self) -> &Token {
        &self.tokens[self.index]
    }

    pub fn peek(&self) -> Kind {
        self.kind_at(self.index)
    }

    pub fn ahead(&self, count: usize) -> Kind {
        self.kind_at((self.index + count).min(self.tokens.len() - 1))
    }

    /// The indices of the tokens from here on, without the insides of brackets.
    pub fn outline(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.index), |&index| {
            Some(self.tokens[index].next as usize).filter(|&next| next != index)
        })
    }

    pub fn advance(&mut self) -> Span {
        let span = self.token().span;
        self.index = (self.index + 1).min(self.tokens.len() - 1);
        span
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        let found = self.peek() == kind;
        if found {
            self.advance();
        }
        found
    }

    /// Passes an identifier or operator that is special only here.
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.peek().is(word) && self.eat(self.peek())
    }

    pub fn expect(&mut self, kind: Kind) -> Parse<()> {
        if self.eat(kind) { Ok(()) } else { self.unexpected(&kind.to_string()) }
    }

    /// Passes the bracket that closes the one at the index `open`.
    pub fn close(&mut self, open: usize) -> Parse<()> {
        let Token { kind, span, .. } = self.tokens[open];
        let closer = kind.closer().expect("the token is an opening bracket");
        self.expect(closer)
            .map_err(|error| Box::new(error.label(span, format!("to close this {kind}"))))
    }

    pub fn unexpected<T>(&self, wanted: &str) -> Parse<T> {
        let Token { kind, span, starts_line, .. } = *self.token();
        let cut_off = self.peek() != kind && kind != Kind::EndOfFile;
        let message = if cut_off {
            format!("expected {wanted} before this line")
        } else {
            format!("expected {wanted}, but found {kind}")
        };
        let mut error = Diagnostic::error(span, message);
        if cut_off {
            error = error.help("if this line continues the one above it, indent it further");
        } else if let Some((index, first)) = self.outdented
            && index == self.index
            && kind != Kind::EndOfFile
        {
            let Token { span, indent, .. } = self.tokens[first];
            error = error
                .label(span, format!("the items of this block start in column {indent}"))
                .help("if this line is an item of that block, line it up with the others");
        } else if kind == Kind::Equals {
            error = error.help(
                "`==` compares; a definition starts in the column of its block, and in a `do` \
                 block with `let`",
            );
        } else if kind == Kind::LeftArrow {
            error =
                error.help("`<-` belongs in a `do` block, whose statements start in one column");
        } else if starts_line && kind != Kind::EndOfFile {
            error =
                error.help("check the indentation: the items of a block start in the same column");
        }
        Err(Box::new(error))
    }

    pub fn start(&self) -> Position {
        self.token().span.start
    }

    /// From `start` to the end of the last token passed.
    pub fn span_from(&self, start: Position) -> Span {
        Span { start, end: self.tokens[self.index.saturating_sub(1)].span.end.max(start) }
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    /// Reports syntax whose extension is off, once, and carries on as if it were on.
    pub fn require(&mut self, extension: Extension, span: Span, what: &str) {
        if !self.has(extension) {
            self.errors.push(extension.missing(span, what));
            self.extensions.enable(extension);
        }
    }

    /// Passes a token that starts syntax of an extension.
    pub fn advance_with(&mut self, extension: Extension, what: &str) {
        let span = self.advance();
        self.require(extension, span, what);
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Parser) -> Parse<T>) -> Parse<T> {
        if self.nesting == MAX_NESTING {
            return fail(self.token().span, format!("this is nested more than {MAX_NESTING} deep"));
        }
        self.nesting += 1;
        let result = parse(self);
        self.nesting -= 1;
        result
    }

    /// Refuses a chain of operators or arguments that has grown too long.
    pub fn limit_chain(&self, length: usize) -> Parse<()> {
        if length > MAX_CHAIN {
            let message = format!(
                "more than {MAX_CHAIN} operators, arguments or equations follow each other"
            );
            return fail(self.token().span, message);
        }
        Ok(())
    }

    pub fn limit_tuple(&self, size: usize, start: Position) -> Parse<()> {
        if size > MAX_TUPLE {
            let message = format!("a tuple may have at most {MAX_TUPLE} components, not {size}");
            return fail(self.span_from(start), message);
        }
        Ok(())
    }

    /// One or more items with a separator between them.
    pub fn separated<T>(
        &mut self,
        separator: Kind,
        mut item: impl FnMut(&mut Parser) -> Parse<T>,
    ) -> Parse<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// The opening bracket that is next, any number of items with commas between them, and the
    /// closing bracket. Layout is off between braces.
    pub fn bracketed<T>(&mut self, item: impl FnMut(&mut Parser) -> Parse<T>) -> Parse<Vec<T>> {
        let (open, kind, depth) = (self.index, self.token().kind, self.blocks.len());
        self.advance();
        if kind == Kind::OpenBrace {
            self.blocks.push(Block::Explicit);
        }
        let is_empty = Some(self.peek()) == kind.closer();
        let items = if is_empty { vec![] } else { self.separated(Kind::Comma, item)? };
        self.close(open)?;
        self.blocks.truncate(depth);
        Ok(items)
    }

    pub fn peek_literal(&self) -> Option<&Literal> {
        match self.peek() {
            Kind::Literal(index) => Some(&self.literals[index as usize]),
            _ => None,
        }
    }

    pub fn eat_literal(&mut self) -> Option<Literal> {
        let literal = self.peek_literal()?.clone();
        self.advance();
        Some(literal)
    }

    pub fn eat_string(&mut self) -> Option<String> {
        let Literal::String(codes) = self.peek_literal()? else { return None };
        let decode = |&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        let text = codes.iter().map(decode).collect();
        self.advance();
        Some(text)
    }

    /// Passes a precedence or a phase.
    pub fn eat_small_number(&mut self, most: u8, what: &str) -> Parse<Option<u8>> {
        let Some(Literal::Integer(value)) = self.peek_literal() else { return Ok(None) };
        let value = u8::try_from(value).ok().filter(|&value| value <= most);
        let span = self.advance();
        if value.is_none() {
            return fail(span, format!("{what} is a number from 0 to {most}"));
        }
        Ok(value)
    }

    /// Passes `length` tokens, of which the middle one is a name.
    fn take_name(&mut self, length: usize) -> Ident {
        let start = self.start();
        let name = match self.ahead(length / 2) {
            Kind::ConstructorOperator(None, name) if name.as_str() == ":" => builtin::cons().into(),
            kind => kind.name().expect("the caller has seen a name"),
        };
        self.index += length;
        name.at(self.span_from(start))
    }

    /// How many tokens the `x` or `(+)` that is next has.
    pub fn variable_length(&self) -> Option<usize> {
        match self.peek() {
            Kind::Variable(..) => Some(1),
            Kind::OpenParen => (matches!(self.ahead(1), Kind::VariableOperator(..))
                && self.ahead(2) == Kind::CloseParen)
                .then_some(3),
            _ => None,
        }
    }

    /// How many tokens the `C` or `(:+)` that is next has.
    pub fn constructor_length(&self) -> Option<usize> {
        match self.peek() {
            Kind::Constructor(..) => Some(1),
            Kind::OpenParen => (matches!(self.ahead(1), Kind::ConstructorOperator(..))
                && self.ahead(2) == Kind::CloseParen)
                .then_some(3),
            _ => None,
        }
    }

    pub fn eat_variable(&mut self) -> Option<Ident> {
        self.variable_length().map(|length| self.take_name(length))
    }

    pub fn eat_constructor(&mut self) -> Option<Ident> {
        self.constructor_length().map(|length| self.take_name(length))
    }

    pub fn variable(&mut self) -> Parse<Ident> {
        self.eat_variable().map_or_else(|| self.unexpected("a variable"), Ok)
    }

    pub fn constructor(&mut self) -> Parse<Ident> {
        self.eat_constructor().map_or_else(|| self.unexpected("a capitalised name"), Ok)
    }

    /// Passes `[]`, `()`, `(,)`, `(#,#)` or the like.
    pub fn eat_builtin_constructor(&mut self) -> Parse<Option<Ident>> {
        let (start, open) = (self.start(), self.peek());
        let commas = (1..).take_while(|&count| self.ahead(count) == Kind::Comma).count();
        if Some(self.ahead(commas + 1)) != open.closer() {
            return Ok(None);
        }
        let size = if commas == 0 { 0 } else { commas + 1 };
        let name = match open {
            Kind::OpenParen => builtin::tuple(size),
            Kind::OpenUnboxed => builtin::unboxed_tuple(size),
            Kind::OpenBracket if commas == 0 => builtin::list(),
            _ => return Ok(None),
        };
        self.index += commas + 2;
        self.limit_tuple(size, start)?;
        Ok(Some(Name::Global(name).at(self.span_from(start))))
    }

    /// Passes `:+` or `` `C` ``.
    pub fn eat_constructor_operator(&mut self) -> Option<Ident> {
        match (self.peek(), self.ahead(1)) {
            (Kind::ConstructorOperator(..), _) | (Kind::Backquote, Kind::Constructor(..)) => {
                self.eat_operator()
            }
            _ => None,
        }
    }

    /// Passes any operator, or any name in backquotes.
    pub fn eat_operator(&mut self) -> Option<Ident> {
        match self.peek() {
            Kind::VariableOperator(..) | Kind::ConstructorOperator(..) => Some(self.take_name(1)),
            Kind::Backquote
                if matches!(self.ahead(1), Kind::Variable(..) | Kind::Constructor(..))
                    && self.ahead(2) == Kind::Backquote =>
            {
                Some(self.take_name(3))
            }
            _ => None,
        }
    }

    /// Whether the token is a `!` or `~` that belongs to what follows it.
    pub fn is_mark(&self, index: usize) -> bool {
        let kind = self.kind_at(index);
        self.tokens[index].is_prefix && (kind.is("!") || kind.is("~"))
    }
}

/// Refuses a qualified or built-in name where a name is being defined.
pub fn binder(name: Ident) -> Parse<Ident> {
    match name.name {
        Name::Source(None, _) => Ok(name),
        Name::Source(..) => {
            fail(name.span, format!("`{name}` is defined here, so it cannot be qualified"))
        }
        _ => fail(name.span, format!("`{name}` is built in, and cannot be defined")),
    }
}
