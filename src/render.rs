//! Shows diagnostics: with their source for people, or as JSON for programs.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fmt};

use annotate_snippets::renderer::{AnsiColor, Style};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use lazuli_core::{Position, Span};
use lazuli_frontend::diagnostic::Diagnostic;
use lazuli_frontend::warning::Warning;
use serde_json::{Value, json};

/// Past this many, more errors in one file only bury the first.
const MOST_SHOWN: usize = 50;

static IS_JSON: AtomicBool = AtomicBool::new(false);

/// From now on, each diagnostic and each failure of this process is one line of JSON.
pub fn use_json() {
    IS_JSON.store(true, Ordering::Relaxed);
}

/// Diagnostics go to standard error.
fn has_colour() -> bool {
    io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// An error that has no place in a source file.
pub fn render_failure(message: impl fmt::Display) -> String {
    match IS_JSON.load(Ordering::Relaxed) {
        true => format!("{}\n", json!({ "severity": "error", "message": message.to_string() })),
        false => format!("lazuli: error: {message}\n"),
    }
}

/// Each diagnostic as `File.hs:LINE:COLUMN: error: message`, followed by the lines that it is about.
pub fn render(file: &str, source: &[u8], diagnostics: &[Diagnostic]) -> String {
    if IS_JSON.load(Ordering::Relaxed) {
        return diagnostics.iter().map(|each| format!("{}\n", as_json(file, each))).collect();
    } else if diagnostics.is_empty() {
        return String::new();
    }
    let text = String::from_utf8_lossy(source);
    let (source, colour) = (Source::new(text.trim_start_matches('\u{feff}')), has_colour());
    let shown = diagnostics.iter().take(MOST_SHOWN);
    let mut out: String = shown.map(|each| as_text(file, &source, each, colour)).collect();
    if diagnostics.len() > MOST_SHOWN {
        out += &format!("{file}: {} more are not shown\n", diagnostics.len() - MOST_SHOWN);
    }
    out
}

struct Source<'a> {
    text: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> Source<'a> {
    fn new(text: &'a str) -> Source<'a> {
        Source { text, lines: text.split_inclusive('\n').collect() }
    }

    fn offset(&self, Position { line, column }: Position) -> usize {
        let Some(text) = self.lines.get((line as usize).saturating_sub(1)) else {
            return self.text.len();
        };
        let start = text.as_ptr().addr() - self.text.as_ptr().addr();
        let text = text.trim_end_matches(['\r', '\n']);
        let character = text.char_indices().nth((column as usize).saturating_sub(1));
        start + character.map_or(text.len(), |(at, _)| at)
    }

    /// Of a span over several lines, only the first is underlined.
    fn range(&self, Span { start, end }: Span) -> std::ops::Range<usize> {
        let end_of_line = Position { column: u32::MAX, ..start };
        self.offset(start)..self.offset(end.clamp(start, end_of_line))
    }
}

fn severity(diagnostic: &Diagnostic) -> &'static str {
    if diagnostic.is_error() { "error" } else { "warning" }
}

fn as_text(file: &str, source: &Source, diagnostic: &Diagnostic, colour: bool) -> String {
    let Diagnostic { span, message, labels, notes, help, flag, .. } = diagnostic;
    let (level, hue) = match diagnostic.is_error() {
        true => (Level::ERROR, AnsiColor::BrightRed),
        false => (Level::WARNING, AnsiColor::Yellow),
    };
    let (renderer, strong, accent) = match colour {
        true => (Renderer::styled(), Style::new().bold(), hue.on_default().bold()),
        false => (Renderer::plain(), Style::new(), Style::new()),
    };

    let (own, others): (Vec<_>, Vec<_>) = labels.iter().partition(|(at, _)| at == span);
    let primary =
        AnnotationKind::Primary.span(source.range(*span)).label(own.first().map(|(_, text)| text));
    let others = others
        .into_iter()
        .map(|(at, text)| AnnotationKind::Context.span(source.range(*at)).label(text));
    let group = Group::with_level(level)
        .element(Snippet::source(source.text).annotation(primary).annotations(others))
        .elements(notes.iter().map(|note| Level::NOTE.message(inert(note))))
        .elements(help.iter().map(|help| Level::HELP.message(inert(help))));

    let place = inert(&format!("{file}:{}:{}:", span.start.line.max(1), span.start.column.max(1)));
    let flag = flag.map_or(String::new(), |flag| format!(" [-W{}]", flag.name()));
    let (severity, message, excerpt) =
        (severity(diagnostic), inert(message), renderer.render(&[group]));
    format!(
        "{strong}{place}{strong:#} {accent}{severity}:{accent:#} {strong}{message}{strong:#}{flag}\n{excerpt}\n\n"
    )
}

/// Text from the user's files must not steer the terminal.
fn inert(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn as_json(file: &str, diagnostic: &Diagnostic) -> Value {
    let Diagnostic { span, message, labels, notes, help, flag, .. } = diagnostic;
    let label = |(span, message): &(Span, String)| json!({ "span": span, "message": message });
    json!({
        "severity": severity(diagnostic),
        "file": file,
        "span": span,
        "message": message,
        "flag": flag.map(Warning::name),
        "labels": labels.iter().map(label).collect::<Value>(),
        "notes": notes,
        "help": help,
    })
}
