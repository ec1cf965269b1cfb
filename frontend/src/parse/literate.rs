//! Takes the code out of a literate source file, and leaves it at its line and column.

use super::lexer::line_span;
use crate::diagnostic::Diagnostic;

pub fn code(text: &str) -> Result<String, Diagnostic> {
    let mut code = String::with_capacity(text.len());
    let mut open_block = None;
    for (number, line) in (1..).zip(text.lines()) {
        if open_block.is_some() {
            if line.starts_with("\\end{code}") {
                open_block = None;
            } else {
                code.push_str(line);
            }
        } else if line.trim() == "\\begin{code}" {
            open_block = Some(number);
        } else if let Some(rest) = line.strip_prefix('>') {
            code.push(' ');
            code.push_str(rest);
        } else if line.starts_with('#') && super::cpp::directive(line).is_some() {
            code.push_str(line);
        }
        code.push('\n');
    }
    match open_block {
        Some(line) => {
            Err(Diagnostic::error(line_span(line), "`\\begin{code}` has no `\\end{code}`"))
        }
        None => Ok(code),
    }
}
