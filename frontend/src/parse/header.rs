//! Reads the `LANGUAGE` and `OPTIONS_GHC` pragmas at the top of a file.

use lazuli_core::Span;

use super::Options;
use super::lexer::Scanner;
use crate::diagnostic::Diagnostic;
use crate::extension::{Extension, Extensions, UNSUPPORTED};
use crate::warning::Warnings;

pub struct Header {
    pub extensions: Extensions,
    pub warnings: Warnings,
    pub defines: Vec<(String, String)>,
    pub errors: Vec<Diagnostic>,
}

/// The part of `-fglasgow-exts` that lazuli supports and that is not on already.
const GLASGOW_EXTENSIONS: &[&str] = &[
    "FunctionalDependencies",
    "LiberalTypeSynonyms",
    "MagicHash",
    "ScopedTypeVariables",
    "UnboxedTuples",
    "UnicodeSyntax",
    "UnliftedFFITypes",
];

/// `lines` gives the line in the user's file of each line of the text, or is empty if they agree.
pub fn read(text: &str, lines: &[u32], options: &Options) -> Header {
    let mut defines = options.defines.clone();
    let mut warnings = Warnings::default();
    options.warnings.iter().for_each(|flag| _ = warnings.switch(flag));
    let mut scanner = Scanner::new(text, lines);
    let top = Span { start: scanner.position(), end: scanner.position() };
    let mut names: Vec<(&str, Span)> = options.extensions.iter().map(|x| (&**x, top)).collect();
    while let Some(words) = next_comment(&mut scanner) {
        let Some(((pragma, _), words)) = words.split_first() else { continue };
        match pragma.to_ascii_uppercase().as_str() {
            "LANGUAGE" => names.extend(words),
            "OPTIONS" | "OPTIONS_GHC" => {
                for &(flag, span) in words {
                    if let Some(name) = flag.strip_prefix("-X") {
                        names.push((name, span));
                    } else if let Some(define) = flag.strip_prefix("-D") {
                        let (name, value) = define.split_once('=').unwrap_or((define, "1"));
                        defines.push((name.into(), value.into()));
                    } else if flag == "-cpp" {
                        names.push(("CPP", span));
                    } else if flag == "-fglasgow-exts" {
                        names.extend(GLASGOW_EXTENSIONS.iter().map(|&name| (name, span)));
                    } else {
                        // Any flag that is not about warnings either has no bearing on lazuli.
                        _ = warnings.switch(flag);
                    }
                }
            }
            _ => {}
        }
    }

    let language = names.iter().rev().find_map(|(name, _)| Extensions::language(name));
    let mut extensions = language.unwrap_or_default();
    let mut errors = vec![];
    for (name, span) in names {
        if Extensions::language(name).is_none() && !extensions.switch(name) {
            let error = Diagnostic::error(span, format!("the extension `{name}` is not supported"));
            errors.push(match UNSUPPORTED.contains(&name) {
                true => error,
                false => error.or_did_you_mean(name, Extension::names()),
            });
        }
    }
    Header { extensions, warnings, defines, errors }
}

/// Passes one comment or preprocessor line, and gives its words if it is a pragma.
fn next_comment<'a>(scanner: &mut Scanner<'a>) -> Option<Vec<(&'a str, Span)>> {
    scanner.take_while(char::is_whitespace);
    let mut words = vec![];
    if scanner.eat("{-#") {
        loop {
            scanner.take_while(|c| c.is_whitespace() || c == ',');
            if scanner.rest().is_empty() || scanner.eat("#-}") || scanner.eat("-}") {
                break;
            } else if scanner.rest().starts_with("{-") {
                scanner.block_comment().ok()?;
            } else if scanner.rest().starts_with("-- ") || scanner.at_directive() {
                scanner.take_while(|c| c != '\n');
            } else {
                let (start, rest) = (scanner.position(), scanner.rest());
                while scanner.peek().is_some_and(|c| !c.is_whitespace() && c != ',')
                    && !scanner.rest().starts_with("#-}")
                {
                    scanner.advance();
                }
                words.push((&rest[..rest.len() - scanner.rest().len()], scanner.span_from(start)));
            }
        }
    } else if scanner.rest().starts_with("{-") {
        scanner.block_comment().ok()?;
    } else if scanner.rest().starts_with("--") || scanner.rest().starts_with('#') {
        scanner.take_while(|c| c != '\n');
    } else {
        return None;
    }
    Some(words)
}
