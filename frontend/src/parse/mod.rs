//! The bytes of a source file to its syntax tree.
//!
//! The stages are `literate`, `header` (which finds the extensions), `cpp`, `lexer` and a
//! recursive-descent parser. The parser never backtracks: where two forms start alike, it looks
//! ahead over the tokens, jumping over brackets, so its time is linear. It applies the layout rule
//! itself (`layout`), which lets it close a block at a token that cannot continue it.

mod binding;
mod class;
mod condition;
mod cpp;
mod cursor;
mod data;
mod declaration;
mod decode;
mod expr;
mod header;
mod layout;
mod lexer;
mod literal;
mod literate;
mod module;
mod pattern;
mod token;
mod types;

#[cfg(test)]
mod tests;

use std::borrow::Cow;

use lazuli_core::{Span, Symbol};

pub use decode::MAX_SOURCE_BYTES;

use crate::ast::Module;
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;

/// What the command line says about how to read a module.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// The names given with `-X`, in order. A module's own pragmas come after them.
    pub extensions: Vec<String>,
    /// The name and value of each `-D`.
    pub defines: Vec<(String, String)>,
    /// The flags about warnings, such as `-Wall`, in order.
    pub warnings: Vec<String>,
}

impl Options {
    /// The options for the modules of `base`.
    pub fn base() -> Options {
        let extensions = ["NoImplicitPrelude", "MagicHash", "UnboxedTuples", "ScopedTypeVariables"];
        Options { extensions: extensions.map(String::from).to_vec(), ..Options::default() }
    }
}

#[derive(Clone, Debug)]
pub struct ParsedModule {
    /// The path that run-time messages show.
    pub path: String,
    pub module: Module,
    pub warnings: Vec<Diagnostic>,
}

impl ParsedModule {
    pub fn name(&self) -> Symbol {
        self.module.name
    }

    pub fn name_span(&self) -> Span {
        self.module.span
    }

    /// The imported modules, with the implicit `Prelude`.
    pub fn imports(&self) -> Vec<(Symbol, Span)> {
        self.module.imports.iter().map(|import| (import.module, import.span)).collect()
    }
}

/// Gives the bytes of the file that an `#include` names, if there is one.
pub type Include<'a> = dyn FnMut(&str) -> Option<Vec<u8>> + 'a;

/// Parses a module. The path says whether it is literate.
pub fn parse_module(
    path: &str,
    source: &[u8],
    options: &Options,
    include: &mut Include,
) -> Result<ParsedModule, Vec<Diagnostic>> {
    let decoded = decode::text(source).map_err(|error| vec![error])?;
    let is_utf8 = matches!(decoded, Cow::Borrowed(_));
    let mut text = Cow::Borrowed(decoded.strip_prefix('\u{feff}').unwrap_or(&decoded));
    if path.ends_with(".lhs") {
        text = Cow::Owned(literate::code(&text).map_err(|error| vec![error])?);
    }

    let mut header = header::read(&text, &[], options);
    let mut expanded = cpp::Expanded::default();
    if header.extensions.has(Extension::CPP) {
        expanded =
            cpp::expand(path, &text, &header.defines, include).map_err(|error| vec![error])?;
        text = Cow::Borrowed(&expanded.text);
        header = header::read(&text, &expanded.lines, options);
    }
    if !header.errors.is_empty() {
        return Err(header.errors);
    }

    let mut lexed = lexer::lex(&text, &expanded.lines, header.extensions, is_utf8)
        .map_err(|error| vec![error])?;
    let mut warnings = std::mem::take(&mut expanded.warnings);
    warnings.append(&mut lexed.warnings);
    if let [_end] = lexed.tokens[..] {
        let error = Diagnostic::error(lexer::line_span(1), "this file is empty: it holds no code");
        return Err(vec![match path.ends_with(".lhs") {
            true => error.note("in a `.lhs` file, code follows `>` or `\\begin{code}`"),
            false => error.help("a program defines `main`, as in `main = putStrLn \"Hello\"`"),
        }]);
    }
    let mut module = cursor::Parser::new(lexed, header.extensions).module()?;
    module.warnings = header.warnings;
    Ok(ParsedModule { path: path.to_owned(), module, warnings })
}
