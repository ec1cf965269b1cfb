//! Shows diagnostics with their source.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use lazuli_core::{Position, Span};
use lazuli_frontend::diagnostic::Diagnostic;

/// Past this many, more errors in one file only bury the first.
const MOST_SHOWN: usize = 50;

/// Each diagnostic as `File.hs:LINE:COLUMN: error: message`, followed by the lines that it is about.
pub fn render(file: &str, source: &[u8], diagnostics: &[Diagnostic]) -> String {
    let source = String::from_utf8_lossy(source);
    let source = source.trim_start_matches('\u{feff}');
    let lines: Vec<&str> = source.split_inclusive('\n').collect();
    let offset = |Position { line, column }| {
        let Some(text) = lines.get((line as usize).saturating_sub(1)) else { return source.len() };
        let start = text.as_ptr().addr() - source.as_ptr().addr();
        let text = text.trim_end_matches(['\r', '\n']);
        let character = text.char_indices().nth((column as usize).saturating_sub(1));
        start + character.map_or(text.len(), |(at, _)| at)
    };
    let range = |span: Span| offset(span.start)..offset(span.end.max(span.start));

    let mut out = String::new();
    for diagnostic in diagnostics.iter().take(MOST_SHOWN) {
        let (level, severity) = match diagnostic.is_error() {
            true => (Level::ERROR, "error"),
            false => (Level::WARNING, "warning"),
        };
        let Position { line, column } = diagnostic.span.start;
        let (line, column, message) = (line.max(1), column.max(1), &diagnostic.message);
        let labels = diagnostic.labels.iter();
        let snippet = Snippet::source(source)
            .annotation(AnnotationKind::Primary.span(range(diagnostic.span)))
            .annotations(
                labels.map(|(at, text)| AnnotationKind::Context.span(range(*at)).label(text)),
            );
        let notes = diagnostic.notes.iter().map(|note| Level::NOTE.message(note));
        let group = Group::with_level(level).element(snippet).elements(notes);
        let excerpt = Renderer::plain().render(&[group]);
        out += &format!("{file}:{line}:{column}: {severity}: {message}\n{excerpt}\n\n");
    }
    if diagnostics.len() > MOST_SHOWN {
        out += &format!("{file}: {} more are not shown\n", diagnostics.len() - MOST_SHOWN);
    }
    out
}
