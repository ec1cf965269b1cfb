//! Names, as they are written and as the renamer resolves them.

use std::fmt;

use lazuli_core::{GlobalName, Span, Symbol};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Name {
    /// As written, with its qualifier if it has one. Only the parser makes these.
    Source(Option<Symbol>, Symbol),
    /// A top-level name, qualified by the module that defines it.
    Global(GlobalName),
    /// A local variable or a type variable, with a number that is unique in the module.
    Local(Symbol, u32),
}

impl Name {
    /// The name without qualifier or number.
    pub fn symbol(self) -> Symbol {
        match self {
            Name::Source(_, symbol) | Name::Local(symbol, _) => symbol,
            Name::Global(global) => global.name,
        }
    }

    pub fn as_global(self) -> Option<GlobalName> {
        match self {
            Name::Global(global) => Some(global),
            Name::Source(..) | Name::Local(..) => None,
        }
    }

    pub fn at(self, span: Span) -> Ident {
        Ident { name: self, span }
    }
}

impl From<GlobalName> for Name {
    fn from(global: GlobalName) -> Name {
        Name::Global(global)
    }
}

/// Shows the name as a user would write it, so a resolved name has no qualifier.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::Source(Some(qualifier), name) => write!(f, "{qualifier}.{name}"),
            _ => write!(f, "{}", self.symbol()),
        }
    }
}

/// A name at the place where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

impl Ident {
    pub fn symbol(self) -> Symbol {
        self.name.symbol()
    }

    /// The resolved name of something that can only be top-level, such as a class or a constructor.
    pub fn global(self) -> GlobalName {
        self.name.as_global().expect("the renamer resolves this name to a top-level one")
    }
}

impl fmt::Display for Ident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.name, f)
    }
}

/// Hands out the numbers of local names.
#[derive(Clone, Debug, Default)]
pub struct NameSupply(u32);

impl NameSupply {
    /// The number of the newest name. Later names have greater ones.
    pub fn newest(&self) -> u32 {
        self.0
    }

    pub fn fresh(&mut self, symbol: impl Into<Symbol>) -> Name {
        self.0 += 1;
        Name::Local(symbol.into(), self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Namespace {
    /// Variables, methods, fields, data constructors and pattern synonyms.
    Value,
    /// Types, type families and classes.
    Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: u8,
}

/// `infixl 9`, the fixity of an operator that declares none.
impl Default for Fixity {
    fn default() -> Fixity {
        Fixity { associativity: Associativity::Left, precedence: 9 }
    }
}

/// Whether a name is made of symbols, like `+` and `:|`, and not of letters or brackets.
pub fn is_operator(name: Symbol) -> bool {
    name.as_str().starts_with(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '(' | '['))
}

/// Whether a name in the value namespace is that of a constructor.
pub fn is_constructor(name: Symbol) -> bool {
    name.as_str().starts_with(|c: char| c.is_uppercase() || matches!(c, ':' | '(' | '['))
}
