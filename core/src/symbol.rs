//! Interned text and the names of top-level things.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Interned text, compared by address.
///
/// Its hash and its order depend on the text alone, never on when it was interned, so tables keyed
/// by symbols are walked in the same order whichever modules came from the cache.
#[derive(Clone, Copy)]
pub struct Symbol(&'static Entry);

struct Entry {
    hash: u64,
    text: Box<str>,
}

static SYMBOLS: LazyLock<Mutex<FxHashMap<&'static str, Symbol>>> = LazyLock::new(Mutex::default);

impl Symbol {
    pub fn new(text: &str) -> Symbol {
        let mut symbols = SYMBOLS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&symbol) = symbols.get(text) {
            return symbol;
        }
        let entry = Entry { hash: FxBuildHasher.hash_one(text), text: text.into() };
        let symbol = Symbol(Box::leak(Box::new(entry)));
        symbols.insert(symbol.as_str(), symbol);
        symbol
    }

    pub fn as_str(self) -> &'static str {
        &self.0.text
    }
}

/// The [`Symbol`] of a string literal, interned only the first time that the expression runs.
#[macro_export]
macro_rules! symbol {
    ($text:expr) => {{
        static SYMBOL: ::std::sync::LazyLock<$crate::Symbol> =
            ::std::sync::LazyLock::new(|| $crate::Symbol::new($text));
        *SYMBOL
    }};
}

impl From<&str> for Symbol {
    fn from(text: &str) -> Symbol {
        Symbol::new(text)
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Symbol) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Symbol {}

impl Hash for Symbol {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

impl Ord for Symbol {
    fn cmp(&self, other: &Symbol) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl PartialOrd for Symbol {
    fn partial_cmp(&self, other: &Symbol) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Symbol {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Symbol, D::Error> {
        struct Text;
        impl serde::de::Visitor<'_> for Text {
            type Value = Symbol;
            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a symbol")
            }
            fn visit_str<E>(self, text: &str) -> Result<Symbol, E> {
                Ok(Symbol::new(text))
            }
        }
        deserializer.deserialize_str(Text)
    }
}

/// The name of a top-level thing, qualified by the module that defines it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GlobalName {
    pub module: Symbol,
    pub name: Symbol,
}

impl GlobalName {
    pub fn new(module: impl Into<Symbol>, name: impl Into<Symbol>) -> GlobalName {
        GlobalName { module: module.into(), name: name.into() }
    }

    /// Splits `Data.List.sort` or `GHC.Base..` after its last module component. Text with no such
    /// component gets the empty module.
    pub fn parse(text: &str) -> GlobalName {
        let mut start = 0;
        while let Some((component, rest)) = text[start..].split_once('.')
            && component.starts_with(char::is_uppercase)
            && component.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '\'')
            && !rest.is_empty()
        {
            start += component.len() + 1;
        }
        GlobalName::new(&text[..start.saturating_sub(1)], &text[start..])
    }
}

impl fmt::Display for GlobalName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.module.as_str() {
            "" => write!(f, "{}", self.name),
            module => write!(f, "{module}.{}", self.name),
        }
    }
}

impl fmt::Debug for GlobalName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
