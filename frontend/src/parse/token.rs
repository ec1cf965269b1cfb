//! Tokens, and how each is spelled.

use std::fmt;

use lazuli_core::{Span, Symbol};

use crate::ast::{Name, Overlap};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// The column for the layout rule, with tab stops every 8 columns.
    pub indent: u32,
    pub starts_line: bool,
    /// Whether the token is apart from what precedes it and touches what follows, like the `!` of
    /// `f !x`.
    pub is_prefix: bool,
    /// The index of the next token, or for an opening bracket of the one after its closing bracket.
    pub next: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Variable(Option<Symbol>, Symbol),
    Constructor(Option<Symbol>, Symbol),
    /// `-`, `!`, `~` and `.` are among these.
    VariableOperator(Option<Symbol>, Symbol),
    /// `:` is among these.
    ConstructorOperator(Option<Symbol>, Symbol),
    /// An index into the table of literals.
    Literal(u32),
    Pragma(PragmaWord),

    Case,
    Class,
    Data,
    Default,
    Deriving,
    Do,
    Else,
    Foreign,
    If,
    Import,
    In,
    Infix,
    Infixl,
    Infixr,
    Instance,
    Let,
    Module,
    Newtype,
    Of,
    Then,
    Type,
    Where,
    Underscore,

    DotDot,
    DoubleColon,
    Equals,
    Backslash,
    Bar,
    LeftArrow,
    RightArrow,
    At,
    DoubleArrow,

    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    OpenUnboxed,
    CloseUnboxed,
    ClosePragma,
    Comma,
    Semicolon,
    Backquote,
    Tick,

    /// What layout sees before a line that starts a new item of the current block.
    NextItem,
    /// What layout sees before a line that is indented less than the current block.
    EndOfBlock,
    EndOfFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PragmaWord {
    Inline,
    NoInline,
    Inlinable,
    Specialise,
    NoAlloc,
    Rules,
    Minimal,
    Complete,
    Overlap(Overlap),
}

/// Reserved words, reserved operators and punctuation.
pub const SPELLINGS: &[(&str, Kind)] = &[
    ("case", Kind::Case),
    ("class", Kind::Class),
    ("data", Kind::Data),
    ("default", Kind::Default),
    ("deriving", Kind::Deriving),
    ("do", Kind::Do),
    ("else", Kind::Else),
    ("foreign", Kind::Foreign),
    ("if", Kind::If),
    ("import", Kind::Import),
    ("in", Kind::In),
    ("infix", Kind::Infix),
    ("infixl", Kind::Infixl),
    ("infixr", Kind::Infixr),
    ("instance", Kind::Instance),
    ("let", Kind::Let),
    ("module", Kind::Module),
    ("newtype", Kind::Newtype),
    ("of", Kind::Of),
    ("then", Kind::Then),
    ("type", Kind::Type),
    ("where", Kind::Where),
    ("_", Kind::Underscore),
    ("..", Kind::DotDot),
    ("::", Kind::DoubleColon),
    ("=", Kind::Equals),
    ("\\", Kind::Backslash),
    ("|", Kind::Bar),
    ("<-", Kind::LeftArrow),
    ("->", Kind::RightArrow),
    ("@", Kind::At),
    ("=>", Kind::DoubleArrow),
    ("(", Kind::OpenParen),
    (")", Kind::CloseParen),
    ("[", Kind::OpenBracket),
    ("]", Kind::CloseBracket),
    ("{", Kind::OpenBrace),
    ("}", Kind::CloseBrace),
    ("(#", Kind::OpenUnboxed),
    ("#)", Kind::CloseUnboxed),
    ("#-}", Kind::ClosePragma),
    (",", Kind::Comma),
    (";", Kind::Semicolon),
    ("`", Kind::Backquote),
    ("'", Kind::Tick),
];

impl Kind {
    /// The name, if this is an identifier or an operator.
    pub fn name(self) -> Option<Name> {
        match self {
            Kind::Variable(qualifier, name)
            | Kind::Constructor(qualifier, name)
            | Kind::VariableOperator(qualifier, name)
            | Kind::ConstructorOperator(qualifier, name) => Some(Name::Source(qualifier, name)),
            _ => None,
        }
    }

    /// Whether this is the given unqualified identifier or operator, which has a special meaning
    /// only in some places.
    pub fn is(self, word: &str) -> bool {
        matches!(self, Kind::Variable(None, name) | Kind::VariableOperator(None, name)
            if name.as_str() == word)
    }

    /// The bracket that closes this one.
    pub fn closer(self) -> Option<Kind> {
        match self {
            Kind::OpenParen => Some(Kind::CloseParen),
            Kind::OpenBracket => Some(Kind::CloseBracket),
            Kind::OpenBrace => Some(Kind::CloseBrace),
            Kind::OpenUnboxed => Some(Kind::CloseUnboxed),
            _ => None,
        }
    }

    pub fn is_closer(self) -> bool {
        matches!(
            self,
            Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace | Kind::CloseUnboxed
        )
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return write!(f, "`{name}`");
        }
        match (self, SPELLINGS.iter().find(|(_, kind)| kind == self)) {
            (Kind::Backquote, _) => f.write_str("a backquote"),
            (_, Some((spelling, _))) => write!(f, "`{spelling}`"),
            (Kind::Literal(_), _) => f.write_str("a literal"),
            (Kind::Pragma(_), _) => f.write_str("a pragma"),
            (Kind::EndOfFile, _) => f.write_str("the end of the file"),
            _ => f.write_str("the end of the line"),
        }
    }
}
