//! A profile as text for a terminal.

use std::fmt::{self, Display, Formatter};

use super::tally::{Band, Line, Profile, Sample};
use crate::table::Align::{Left, Right};
use crate::table::{Table, grouped, share};

/// The columns of the sketch of the heap, and its heights.
const SKETCH_WIDTH: u64 = 60;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A kind of object is named beside its line if it is this part of the line's bytes, or the most.
const NOTABLE: u64 = 5;

/// Below this, there is no leak to look for.
const SMALL_HEAP: u64 = 100_000;

impl Profile {
    /// Each table has at most `rows` rows, and one for the rest.
    pub fn summary(&self, rows: usize) -> impl Display {
        fmt::from_fn(move |f| {
            let (bytes, objects) = (grouped(self.bytes), grouped(self.objects));
            writeln!(f, "\n{} allocated {bytes} bytes in {objects} objects.\n", self.program)?;
            self.write_lines(f, rows)?;
            self.write_functions(f, rows)?;
            match self.peak() {
                Some(peak) if peak.live < SMALL_HEAP => {
                    writeln!(f, "The live heap stayed small: at most {} bytes.", grouped(peak.live))
                }
                Some(peak) => self.write_heap(f, peak, rows),
                None => writeln!(f, "It ended before the first census of the live heap."),
            }
        })
    }

    fn write_lines(&self, f: &mut Formatter<'_>, rows: usize) -> fmt::Result {
        let headings = [("bytes", Right), ("share", Right), ("objects", Right)];
        let [bytes, part, objects] = headings;
        let mut table = Table::new([
            bytes,
            part,
            objects,
            ("line", Left),
            ("function", Left),
            ("mostly", Left),
        ]);
        let (shown, rest) = self.lines.split_at(rows.min(self.lines.len()));
        for line in shown {
            let [bytes, part, objects] = self.figures(line.bytes, line.objects);
            table.push([bytes, part, objects, line.name(), line.function.clone(), mostly(line)]);
        }
        if !rest.is_empty() {
            let sum = |figure: fn(&Line) -> u64| rest.iter().map(figure).sum();
            let [bytes, part, objects] =
                self.figures(sum(|line| line.bytes), sum(|line| line.objects));
            table.push([
                bytes,
                part,
                objects,
                format!("{} more", rest.len()),
                String::new(),
                String::new(),
            ]);
        }
        writeln!(f, "{table}")
    }

    fn write_functions(&self, f: &mut Formatter<'_>, rows: usize) -> fmt::Result {
        let mut table = Table::new([
            ("bytes", Right),
            ("share", Right),
            ("objects", Right),
            ("function", Left),
        ]);
        let (shown, rest) = self.functions.split_at(rows.min(self.functions.len()));
        for function in shown {
            let [bytes, part, objects] = self.figures(function.bytes, function.objects);
            table.push([bytes, part, objects, function.name.clone()]);
        }
        if !rest.is_empty() {
            let bytes = rest.iter().map(|function| function.bytes).sum();
            let [bytes, part, objects] =
                self.figures(bytes, rest.iter().map(|each| each.objects).sum());
            table.push([bytes, part, objects, format!("{} more", rest.len())]);
        }
        writeln!(f, "{table}")
    }

    fn figures(&self, bytes: u64, objects: u64) -> [String; 3] {
        [grouped(bytes), share(bytes, self.bytes), grouped(objects)]
    }

    fn write_heap(&self, f: &mut Formatter<'_>, peak: &Sample, rows: usize) -> fmt::Result {
        let (live, moment) = (grouped(peak.live), share(peak.allocated, self.bytes));
        writeln!(f, "The live heap peaked at {live} bytes, {moment} of the way through:\n")?;
        let bar = |column: u64| {
            let moment = self.bytes / SKETCH_WIDTH * column;
            let end = self.bytes / SKETCH_WIDTH * (column + 1);
            let start =
                self.heap.partition_point(|sample| sample.allocated <= moment).saturating_sub(1);
            let during = self.heap[start..].iter().take_while(|sample| sample.allocated <= end);
            let live = during.map(|sample| sample.live).max().unwrap_or(0);
            BARS[(live * (BARS.len() as u64 - 1) / peak.live.max(1)) as usize]
        };
        writeln!(f, "  {}\n", (0..SKETCH_WIDTH).map(bar).collect::<String>())?;
        writeln!(f, "{}", bands("allocated at", &peak.by_site, peak.live, rows))?;
        write!(f, "{}", bands("constructor", &peak.by_constructor, peak.live, rows))
    }
}

fn mostly(line: &Line) -> String {
    let notable =
        line.allocates.iter().skip(1).take_while(|each| each.bytes * NOTABLE >= line.bytes);
    let names: Vec<&str> =
        line.allocates.iter().take(1).chain(notable).map(|each| &*each.name).collect();
    names.join(", ")
}

fn bands(heading: &str, bands: &[Band], whole: u64, rows: usize) -> Table<3> {
    let mut table = Table::new([("live bytes", Right), ("share", Right), (heading, Left)]);
    // What is under a thousandth of the heap is no leak.
    let count = bands.iter().take(rows).take_while(|band| band.bytes * 1000 >= whole).count();
    let (shown, rest) = bands.split_at(count);
    let others = (format!("{} more", rest.len()), rest.iter().map(|band| band.bytes).sum());
    let all = shown.iter().map(|band| (band.name.clone(), band.bytes));
    for (name, bytes) in all.chain((!rest.is_empty()).then_some(others)) {
        table.push([grouped(bytes), share(bytes, whole), name]);
    }
    table
}
