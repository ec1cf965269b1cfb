//! A profile as one page of HTML, which loads nothing and has no script. `maud` escapes all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rustc_hash::FxHashMap;

use super::chart::chart;
use super::tally::{Line, Profile};
use crate::costs::source::UserCode;
use crate::table::{grouped, share};

/// The rows of each table. The source below them has every line.
const ROWS: usize = 15;
const KINDS_SHOWN: usize = 3;

impl Profile {
    pub fn page(&self, user: &UserCode) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Profile of " (self.program) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { "Profile of " (self.program) }
                    p {
                        "It allocated " b { (grouped(self.bytes)) " bytes" } " in " (grouped(self.objects)) " objects. "
                        @match self.peak() {
                            Some(peak) => { "The live heap peaked at " b { (grouped(peak.live)) " bytes" } "." }
                            None => "It ended before the first census of the live heap.",
                        }
                    }
                    @if !self.heap.is_empty() {
                        h2 { "Live heap" }
                        (chart(self, "By allocation site", |sample| &sample.by_site))
                        (chart(self, "By constructor", |sample| &sample.by_constructor))
                    }
                    h2 { "Allocation by line" }
                    (self.lines_table(user))
                    h2 { "Allocation by function" }
                    (self.functions_table())
                    (self.sources(user))
                }
            }
        };
        page.into_string()
    }

    fn cells(&self, bytes: u64, objects: u64) -> Markup {
        let part = share(bytes, self.bytes);
        html! {
            td.figure { (grouped(bytes)) }
            td.figure.share style={ "--share:" (part) } { (part) }
            td.figure { (grouped(objects)) }
        }
    }

    fn lines_table(&self, user: &UserCode) -> Markup {
        html! {
            table {
                tr { (headings()) th { "line" } th { "function" } th { "mostly" } }
                @for line in self.lines.iter().take(ROWS) {
                    tr {
                        (self.cells(line.bytes, line.objects))
                        td {
                            @let file = user.files.iter().position(|file| Some(file.name.as_str()) == line.file);
                            @if let Some((file, number)) = file.zip(line.line) {
                                a href={ "#" (anchor(file, number)) } { (line.name()) }
                            }
                        }
                        td { (line.function) }
                        td { (kinds(line)) }
                    }
                }
            }
        }
    }

    fn functions_table(&self) -> Markup {
        html! {
            table {
                tr { (headings()) th { "function" } }
                @for function in self.functions.iter().take(ROWS) {
                    tr { (self.cells(function.bytes, function.objects)) td { (function.name) } }
                }
            }
        }
    }

    fn sources(&self, user: &UserCode) -> Markup {
        let charged: FxHashMap<_, &Line> =
            self.lines.iter().map(|line| ((line.file, line.line), line)).collect();
        html! {
            @for (index, file) in user.files.iter().enumerate() {
                h2 { (file.name) }
                div.scrolls {
                    table.source {
                        tr { (headings()) th {} th {} }
                        @for (text, number) in file.lines.iter().zip(1..) {
                            @let line = charged.get(&(Some(file.name.as_str()), Some(number)));
                            tr id=(anchor(index, number)) title=[line.map(|line| kinds(line))] {
                                @match line {
                                    Some(line) => (self.cells(line.bytes, line.objects)),
                                    None => td colspan="3" {},
                                }
                                td.figure.quiet { (number) }
                                td.code { (text) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn headings() -> Markup {
    html! { th.figure { "bytes" } th.figure { "share" } th.figure { "objects" } }
}

fn anchor(file: usize, line: u32) -> String {
    format!("file{file}-line{line}")
}

fn kinds(line: &Line) -> String {
    let kinds = line.allocates.iter().take(KINDS_SHOWN);
    let texts = kinds.map(|kind| format!("{} ({})", kind.name, share(kind.bytes, line.bytes)));
    texts.collect::<Vec<_>>().join(", ")
}
