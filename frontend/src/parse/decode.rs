//! The bytes of a source file as text, or the reason why they are no source.

use std::borrow::Cow;

use super::lexer::line_span;
use crate::diagnostic::Diagnostic;

/// The size of the largest source file. A reader need not fetch more than one byte beyond it.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// Bytes that are not UTF-8 become U+FFFD, and then the text is owned.
pub fn text(source: &[u8]) -> Result<Cow<'_, str>, Diagnostic> {
    let refusal = |message: &str| Diagnostic::error(line_span(1), message);
    match source {
        _ if source.len() > MAX_SOURCE_BYTES => {
            Err(refusal(&format!("a source file may have at most {} MiB", MAX_SOURCE_BYTES >> 20)))
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, _, 0, ..] | [0, _, 0, _, ..] => {
            Err(refusal("this file is UTF-16, not UTF-8").help("save the file as UTF-8"))
        }
        _ if source.trim_ascii().contains(&b'\r') && !source.contains(&b'\n') => {
            Err(refusal("the lines of this file end in a carriage return alone")
                .help("save the file with LF or CRLF line ends"))
        }
        _ => Ok(String::from_utf8_lossy(source)),
    }
}
