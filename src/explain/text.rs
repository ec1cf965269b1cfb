//! An explanation as text for a terminal.

use std::fmt::{self, Display, Formatter};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use indexmap::IndexSet;

use super::conventions::{Convention, Fate, Parameter, Passing, Returned};
use super::reasons::Kind;
use super::{Cost, Explanation, Function, Runs};

/// How many kinds of object are named for a library call.
const OBJECTS_SHOWN: usize = 4;

impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_plain = |function: &&Function| {
            self.functions.len() > 1
                && function.costs.is_empty()
                && function.conventions.is_empty()
                && function.remarks.is_empty()
        };
        let mut said = IndexSet::new();
        for function in self.functions.iter().filter(|function| !is_plain(function)) {
            function.write(f, &mut said)?;
        }
        for (fate, heading) in [
            (Fate::Compiled, "Constants with no cost of their own"),
            (Fate::Inlined, "Inlined, with no cost left"),
            (Fate::Unused, "Never used"),
        ] {
            let plain = self.functions.iter().filter(is_plain).filter(|each| each.fate == fate);
            let names: Vec<&str> = plain.map(|function| function.name.as_str()).collect();
            if !names.is_empty() {
                writeln!(f, "{heading}: {}", names.join(", "))?;
            }
        }
        Ok(())
    }
}

impl Function {
    /// `said` has the advice that has been given already.
    fn write<'e>(&'e self, f: &mut Formatter<'_>, said: &mut IndexSet<&'e str>) -> fmt::Result {
        let (name, file, line) = (&self.name, self.location.file, self.location.line);
        writeln!(f, "== {name}, line {line} of {file}")?;
        match self.fate {
            Fate::Unused => return writeln!(f, "It is never used.\n"),
            Fate::Inlined
                if name != "main" && self.conventions.iter().all(|each| each.name != name) =>
            {
                writeln!(f, "It is inlined wherever it is used.")?;
            }
            _ => {}
        }
        self.conventions.iter().try_for_each(|convention| writeln!(f, "{convention}"))?;
        let (rare, usual): (Vec<&Cost>, Vec<&Cost>) =
            self.costs.iter().partition(|cost| cost.finding.kind == Kind::WideNumber);
        let (once, repeated): (Vec<&Cost>, Vec<&Cost>) =
            usual.iter().partition(|cost| cost.runs == Runs::Once);
        if usual.is_empty() {
            writeln!(f, "No allocation, dictionary or unknown call is left in it.")?;
        }
        for cost in repeated {
            writeln!(f, "\n{cost}\n{}", cost.excerpt())?;
            if let Some(reason) = &cost.finding.reason {
                writeln!(f, "  why: {reason}")?;
            }
            if let Some(advice) = cost.finding.advice.as_deref().filter(|&text| said.insert(text)) {
                writeln!(f, "  try: {advice}")?;
            }
        }
        if !usual.is_empty() && (!once.is_empty() || !rare.is_empty() || !self.remarks.is_empty()) {
            writeln!(f)?;
        }
        let mut once = once;
        once.sort_by_key(|cost| cost.place);
        once.iter().try_for_each(|cost| writeln!(f, "{cost}"))?;
        let mut lines: Vec<u32> = rare.iter().map(|cost| cost.location.line).collect();
        lines.sort_unstable();
        lines.dedup();
        if !lines.is_empty() {
            let plural = if lines.len() > 1 { "s" } else { "" };
            let lines: Vec<String> = lines.iter().map(u32::to_string).collect();
            writeln!(
                f,
                "An integer of over 63 bits would be boxed on line{plural} {}.",
                lines.join(", ")
            )?;
        }
        self.remarks
            .iter()
            .try_for_each(|note| writeln!(f, "{}: note: {}", note.location, note.message))?;
        writeln!(f)
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = match self.runs {
            Runs::InALoop => "in a loop",
            Runs::OnEachCall => "on each call",
            Runs::Once => "once",
        };
        write!(f, "{}: {runs}: {}", self.location, self.finding.what)?;
        let objects = &self.finding.involves;
        if !objects.is_empty() {
            let shown: Vec<String> = objects.iter().take(OBJECTS_SHOWN).cloned().collect();
            let more = if objects.len() > OBJECTS_SHOWN { " and more" } else { "" };
            write!(f, ", with {}{more}", shown.join(", "))?;
        }
        self.finding.bytes.map_or(Ok(()), |bytes| write!(f, " ({bytes} bytes)"))
    }
}

impl Cost {
    /// Its first line, underlined.
    fn excerpt(&self) -> String {
        let (span, text) = (self.place.span, self.source.as_str());
        let offset = |column: u32| {
            let character = text.char_indices().nth((column as usize).saturating_sub(1));
            character.map_or(text.len(), |(at, _)| at)
        };
        let end =
            if span.end.line == span.start.line { offset(span.end.column) } else { text.len() };
        let snippet = Snippet::source(text)
            .line_start(span.start.line as usize)
            .annotation(AnnotationKind::Primary.span(offset(span.start.column).min(end)..end));
        let drawn = Renderer::plain().render(&[Group::with_level(Level::NOTE).element(snippet)]);
        let lines = drawn.lines().filter(|line| line.trim() != "|");
        lines.map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
    }
}

impl Display for Convention {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.name)?;
        if !self.instances.is_empty() {
            write!(f, " for {}", self.instances.join(", "))?;
        }
        if self.copies > 1 {
            write!(f, " ({} copies)", self.copies)?;
        }
        let parameters: Vec<String> = self.parameters.iter().map(Parameter::to_string).collect();
        let parameters =
            if parameters.is_empty() { "nothing".to_owned() } else { parameters.join(", ") };
        match self.result {
            None => write!(f, " is a loop over {parameters}."),
            Some(Returned::Nothing) => write!(f, " takes {parameters}."),
            Some(Returned::Unboxed) => write!(f, " takes {parameters}; its result is unboxed."),
            Some(Returned::Parts) => {
                write!(f, " takes {parameters}; its result is unboxed, in parts.")
            }
            Some(Returned::Boxed) => {
                write!(f, " takes {parameters}; its result is an ordinary value.")
            }
        }
    }
}

impl Display for Parameter {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = match self.name {
            "argument" | "eta" | "value" | "part" | "field" => "an argument".to_owned(),
            name => format!("`{name}`"),
        };
        match (self.passing, self.parts) {
            (Passing::Dictionary, _) => write!(f, "a {name} dictionary"),
            (Passing::Unboxed, parts @ 2..) => write!(f, "{name} unboxed in {parts} parts"),
            (Passing::Unboxed, _) => write!(f, "{name} unboxed"),
            (Passing::Evaluated, _) => write!(f, "{name} evaluated"),
            (Passing::Lazy, _) => write!(f, "{name} lazily"),
        }
    }
}
