//! Text to tokens. Literals are read in `literal`, and layout is left to the parser.

use lazuli_core::{Position, Span, Symbol, symbol};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::token::{Kind, PragmaWord, SPELLINGS, Token};
use crate::ast::{Literal, Overlap};
use crate::diagnostic::Diagnostic;
use crate::extension::{Extension, Extensions};
use crate::warning::Warning;

pub struct Lexed {
    /// Ends with [`Kind::EndOfFile`].
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
    pub warnings: Vec<Diagnostic>,
}

/// The first column of a line.
pub fn line_span(line: u32) -> Span {
    Span { start: Position { line, column: 1 }, end: Position { line, column: 2 } }
}

/// A place in the text, with its line and column.
#[derive(Clone)]
pub struct Scanner<'a> {
    rest: &'a str,
    /// The line in the user's file of each line of the text. It is empty if they agree.
    lines: &'a [u32],
    line: u32,
    column: u32,
    indent: u32,
    previous: char,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, lines: &'a [u32]) -> Scanner<'a> {
        Scanner { rest: text, lines, line: 1, column: 1, indent: 1, previous: '\n' }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn position(&self) -> Position {
        let mapped = self.lines.get(self.line as usize - 1).or(self.lines.last());
        Position { line: mapped.copied().unwrap_or(self.line), column: self.column }
    }

    pub fn span_from(&self, start: Position) -> Span {
        Span { start, end: self.position().max(start) }
    }

    pub fn advance(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.rest = &self.rest[c.len_utf8()..];
        self.previous = c;
        (self.line, self.column, self.indent) = match c {
            '\n' => (self.line + 1, 1, 1),
            '\t' => (self.line, self.column + 1, self.indent.next_multiple_of(8) + 1),
            _ => (self.line, self.column + 1, self.indent + 1),
        };
        Some(c)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.rest.starts_with(text);
        if found {
            text.chars().for_each(|_| _ = self.advance());
        }
        found
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.rest;
        while self.peek().is_some_and(&wanted) {
            self.advance();
        }
        &start[..start.len() - self.rest.len()]
    }

    /// Whether a directive of the C preprocessor starts here.
    pub fn at_directive(&self) -> bool {
        self.column == 1 && super::cpp::directive(self.rest).is_some()
    }

    /// Passes the `{- -}` comment that starts here.
    pub fn block_comment(&mut self) -> Result<(), Diagnostic> {
        let start = self.position();
        self.eat("{-");
        let opening = self.span_from(start);
        let mut depth = 1usize;
        while depth > 0 {
            if self.eat("{-") {
                depth += 1;
            } else if self.eat("-}") {
                depth -= 1;
            } else if self.advance().is_none() {
                return Err(Diagnostic::error(opening, "this comment has no closing `-}`"));
            }
        }
        Ok(())
    }
}

fn is_symbol(c: char) -> bool {
    use GeneralCategory::*;
    if c.is_ascii() {
        return "!#$%&*+./<=>?@\\^|-~:".contains(c);
    }
    c != char::REPLACEMENT_CHARACTER
        && matches!(
            c.general_category(),
            ConnectorPunctuation
                | DashPunctuation
                | OtherPunctuation
                | MathSymbol
                | CurrencySymbol
                | ModifierSymbol
                | OtherSymbol
        )
}

fn starts_identifier(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_identifier(c: char) -> bool {
    c.is_alphanumeric()
        || matches!(c, '_' | '\'')
        || !c.is_ascii() && c.general_category() == GeneralCategory::NonspacingMark
}

pub struct Lexer<'a> {
    pub scanner: Scanner<'a>,
    pub extensions: Extensions,
    /// If not, each U+FFFD in the text stands for bytes that could not be decoded.
    is_utf8: bool,
    /// The indices of the brackets that are open.
    brackets: Vec<usize>,
    in_pragma: bool,
    output: Lexed,
}

pub fn lex(
    text: &str,
    lines: &[u32],
    extensions: Extensions,
    is_utf8: bool,
) -> Result<Lexed, Diagnostic> {
    let output = Lexed { tokens: vec![], literals: vec![], warnings: vec![] };
    let scanner = Scanner::new(text, lines);
    Lexer { scanner, extensions, is_utf8, brackets: vec![], in_pragma: false, output }.run()
}

impl<'a> Lexer<'a> {
    fn run(mut self) -> Result<Lexed, Diagnostic> {
        let text = self.scanner.rest;
        let mut previous_line = 0;
        loop {
            let annotation = self.skip_space()?;
            let Some(first) = self.scanner.peek() else { break };
            let before = self.scanner.clone();
            let kind = self.token(first)?;
            let (line, indent) = annotation.unwrap_or((before.line, before.indent));
            // The brace that ends a comment or a pragma is no bracket.
            let touches_left = !text[..text.len() - before.rest.len()].ends_with("-}")
                && (before.previous.is_alphanumeric() || ")]}\"'_".contains(before.previous));
            let touches_right =
                self.scanner.peek().is_some_and(|c| c.is_alphanumeric() || "([\"'_".contains(c));
            self.push(Token {
                kind,
                span: self.scanner.span_from(before.position()),
                indent,
                starts_line: line != previous_line,
                is_prefix: !touches_left && touches_right,
                next: self.output.tokens.len() as u32 + 1,
            });
            previous_line = self.scanner.line;
        }
        // Looking ahead must not walk the rest of the file once for each bracket left open.
        let last = self.output.tokens.len() as u32;
        self.brackets.iter().for_each(|&open| self.output.tokens[open].next = last);
        let end = self.output.tokens.last().map_or(line_span(1).start, |token| token.span.end);
        self.push(Token {
            kind: Kind::EndOfFile,
            span: Span { start: end, end },
            indent: 0,
            starts_line: true,
            is_prefix: false,
            next: self.output.tokens.len() as u32,
        });
        Ok(self.output)
    }

    fn push(&mut self, token: Token) {
        if token.kind.closer().is_some() {
            self.brackets.push(self.output.tokens.len());
        } else if token.kind.is_closer()
            && let Some(open) = self.brackets.pop()
        {
            self.output.tokens[open].next = token.next;
        }
        self.output.tokens.push(token);
    }

    /// Passes white space, comments and the pragmas that mean nothing to us. An `SCC` annotation
    /// counts for layout, so this gives the line and indentation of one that it passed.
    fn skip_space(&mut self) -> Result<Option<(u32, u32)>, Diagnostic> {
        let mut annotation = None;
        loop {
            self.scanner.take_while(char::is_whitespace);
            let (start, rest) = (self.scanner.position(), self.scanner.rest);
            if rest.starts_with("{-") {
                let word = pragma_name(rest).map(str::to_ascii_uppercase);
                if word.as_deref().and_then(pragma_word).is_some() {
                    return Ok(annotation);
                }
                if word.as_deref() == Some("SCC") {
                    annotation.get_or_insert((self.scanner.line, self.scanner.indent));
                }
                self.scanner.block_comment()?;
                if let Some(word) = word.filter(|word| !is_ignored_pragma(word)) {
                    let message = format!("the pragma `{word}` is unknown, and is ignored");
                    let span = self.scanner.span_from(start);
                    self.output.warnings.push(Diagnostic::flagged(
                        Warning::UnrecognisedPragmas,
                        span,
                        message,
                    ));
                }
            } else if rest.starts_with("--") && !rest.trim_start_matches('-').starts_with(is_symbol)
                || rest.starts_with("#!") && self.scanner.column == 1
            {
                self.scanner.take_while(|c| c != '\n');
            } else {
                return Ok(annotation);
            }
        }
    }

    fn token(&mut self, first: char) -> Result<Kind, Diagnostic> {
        let (start, rest) = (self.scanner.position(), self.scanner.rest);
        if starts_identifier(first) {
            return Ok(self.name());
        }
        let literal = match first {
            '0'..='9' => Some(self.number()?),
            '"' => Some(self.string()?),
            '\'' => self.character()?,
            _ => None,
        };
        if let Some(literal) = literal {
            self.output.literals.push(literal);
            return Ok(Kind::Literal(self.output.literals.len() as u32 - 1));
        }
        if let Some(word) =
            pragma_name(rest).and_then(|name| pragma_word(&name.to_ascii_uppercase()))
        {
            self.scanner.eat("{-#");
            self.scanner.take_while(char::is_whitespace);
            self.scanner.take_while(char::is_alphabetic);
            self.in_pragma = true;
            return Ok(Kind::Pragma(word));
        }
        if self.in_pragma && self.scanner.eat("#-}") {
            self.in_pragma = false;
            return Ok(Kind::ClosePragma);
        }
        if let Some(kind) = self.unboxed_bracket() {
            return Ok(kind);
        }
        if self.scanner.at_directive() {
            self.scanner.take_while(|c| c != '\n' && c != '\r');
            let span = self.scanner.span_from(start);
            return Err(Extension::CPP.missing(span, "this preprocessor directive"));
        }
        if is_symbol(first) {
            let text = self.scanner.take_while(is_symbol);
            return Ok(self.operator(None, text));
        }
        self.scanner.advance();
        reserved(&rest[..first.len_utf8()]).ok_or_else(|| {
            let span = self.scanner.span_from(start);
            self.undecodable(first, span).unwrap_or_else(|| {
                let message = format!("the character U+{:04X} is not allowed here", first as u32);
                let error = Diagnostic::error(span, message);
                match first {
                    '“' | '”' | '„' => {
                        error.help("a string is written between plain quotes: \"")
                    }
                    '‘' | '’' => error.help("a character is written between plain quotes: '"),
                    '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
                        error.help("it is invisible: delete it")
                    }
                    _ => error,
                }
            })
        })
    }

    /// The error for a character that stands for bytes that are not UTF-8.
    pub fn undecodable(&self, c: char, span: Span) -> Option<Diagnostic> {
        (c == char::REPLACEMENT_CHARACTER && !self.is_utf8).then(|| {
            Diagnostic::error(span, "this text is not valid UTF-8").note("save the file as UTF-8")
        })
    }

    fn unboxed_bracket(&mut self) -> Option<Kind> {
        if !self.extensions.has(Extension::UnboxedTuples) {
            return None;
        }
        if let Some(after) = self.scanner.rest.strip_prefix("(#") {
            // `(#)` and `(#.)` name operators.
            let is_operator = after.trim_start_matches(is_symbol).starts_with(')');
            return ((!is_operator || after.starts_with("#)")) && self.scanner.eat("(#"))
                .then_some(Kind::OpenUnboxed);
        }
        let open = self.output.tokens[*self.brackets.last()?].kind;
        (open == Kind::OpenUnboxed && self.scanner.eat("#)")).then_some(Kind::CloseUnboxed)
    }

    fn identifier(&mut self) -> &'a str {
        let start = self.scanner.rest;
        self.scanner.take_while(continues_identifier);
        if self.extensions.has(Extension::MagicHash) {
            while !self.scanner.rest.starts_with("#-}") && self.scanner.eat("#") {}
        }
        &start[..start.len() - self.scanner.rest.len()]
    }

    /// Reads an identifier or a reserved word, or anything that has a qualifier.
    fn name(&mut self) -> Kind {
        let start = self.scanner.rest;
        let mut qualifier = None;
        loop {
            let word = self.identifier();
            if !word.starts_with(char::is_uppercase) {
                return match reserved(word) {
                    Some(Kind::Foreign)
                        if !self.extensions.has(Extension::ForeignFunctionInterface) =>
                    {
                        Kind::Variable(qualifier, Symbol::new(word))
                    }
                    Some(keyword) if qualifier.is_none() => keyword,
                    _ => Kind::Variable(qualifier, Symbol::new(word)),
                };
            }
            let after_dot =
                self.scanner.rest.strip_prefix('.').and_then(|rest| rest.chars().next());
            let Some(next) = after_dot.filter(|&c| starts_identifier(c) || is_symbol(c)) else {
                return Kind::Constructor(qualifier, Symbol::new(word));
            };
            qualifier = Some(Symbol::new(&start[..start.len() - self.scanner.rest.len()]));
            self.scanner.advance();
            if is_symbol(next) {
                let text = self.scanner.take_while(is_symbol);
                return self.operator(qualifier, text);
            }
        }
    }

    fn operator(&self, qualifier: Option<Symbol>, text: &str) -> Kind {
        if qualifier.is_none() {
            let unicode = self.extensions.has(Extension::UnicodeSyntax);
            match text {
                "∷" if unicode => return Kind::DoubleColon,
                "⇒" if unicode => return Kind::DoubleArrow,
                "→" if unicode => return Kind::RightArrow,
                "←" if unicode => return Kind::LeftArrow,
                "∀" if unicode => return Kind::Variable(None, symbol!("forall")),
                "★" if unicode => return Kind::VariableOperator(None, symbol!("*")),
                _ => {}
            }
            if let Some(kind) = reserved(text) {
                return kind;
            }
        }
        if text.starts_with(':') {
            Kind::ConstructorOperator(qualifier, Symbol::new(text))
        } else {
            Kind::VariableOperator(qualifier, Symbol::new(text))
        }
    }
}

fn reserved(text: &str) -> Option<Kind> {
    SPELLINGS.iter().find(|(spelling, _)| *spelling == text).map(|&(_, kind)| kind)
}

/// The first word of the pragma that the text starts with.
fn pragma_name(text: &str) -> Option<&str> {
    let text = text.strip_prefix("{-#")?.trim_start();
    let end = text.find(|c| !continues_identifier(c)).unwrap_or(text.len());
    (end > 0).then(|| &text[..end])
}

fn pragma_word(name: &str) -> Option<PragmaWord> {
    Some(match name {
        "INLINE" => PragmaWord::Inline,
        "NOINLINE" | "NOTINLINE" | "OPAQUE" => PragmaWord::NoInline,
        "INLINABLE" | "INLINEABLE" => PragmaWord::Inlinable,
        "SPECIALISE" | "SPECIALIZE" => PragmaWord::Specialise,
        "NOALLOC" => PragmaWord::NoAlloc,
        "RULES" => PragmaWord::Rules,
        "MINIMAL" => PragmaWord::Minimal,
        "COMPLETE" => PragmaWord::Complete,
        "OVERLAPPABLE" => PragmaWord::Overlap(Overlap::Overlappable),
        "OVERLAPPING" => PragmaWord::Overlap(Overlap::Overlapping),
        "OVERLAPS" => PragmaWord::Overlap(Overlap::Overlaps),
        "INCOHERENT" => PragmaWord::Overlap(Overlap::Incoherent),
        _ => return None,
    })
}

/// Whether a pragma is read elsewhere, or has no bearing on what a program does.
fn is_ignored_pragma(name: &str) -> bool {
    const NAMES: &[&str] = &[
        "ANN",
        "COLUMN",
        "CORE",
        "CTYPE",
        "DEPRECATED",
        "HLINT",
        "INCLUDE",
        "LANGUAGE",
        "LINE",
        "NOUNPACK",
        "SCC",
        "SOURCE",
        "UNPACK",
        "WARNING",
    ];
    name.starts_with("OPTIONS") || NAMES.contains(&name)
}
