//! The names of the types and constructors that have syntax of their own. No source declares them.

use lazuli_core::{GlobalName, Symbol, symbol};

fn builtin(name: Symbol) -> GlobalName {
    GlobalName { module: symbol!("GHC.Types"), name }
}

/// `[]`, both the type and the constructor.
pub fn list() -> GlobalName {
    builtin(symbol!("[]"))
}

/// `:`
pub fn cons() -> GlobalName {
    builtin(symbol!(":"))
}

/// `->`
pub fn function() -> GlobalName {
    builtin(symbol!("->"))
}

/// The class `~`, which is in scope everywhere.
pub fn equality() -> GlobalName {
    builtin(symbol!("~"))
}

/// `Type`, which `*` stands for.
pub fn star() -> GlobalName {
    builtin(symbol!("Type"))
}

/// `()`, `(,)`, `(,,)` and so on, both the type and the constructor.
pub fn tuple(size: usize) -> GlobalName {
    builtin(Symbol::new(&format!("({})", ",".repeat(size.saturating_sub(1)))))
}

/// `(##)`, `(#_#)`, `(#,#)`, `(#,,#)` and so on, both the type and the constructor.
pub fn unboxed_tuple(size: usize) -> GlobalName {
    let inside = if size == 1 { "_".to_string() } else { ",".repeat(size.saturating_sub(1)) };
    builtin(Symbol::new(&format!("(#{inside}#)")))
}
