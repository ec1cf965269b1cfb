//! Adds a run's counters up by line, by function and by kind of object.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::{Census, Counter, Record};
use crate::costs::Costs;
use crate::costs::source::Place;

/// Stands for what the libraries allocate on no line's behalf: their constants, and at start-up.
const LIBRARIES: &str = "(libraries)";
const STACK: &str = "(the stack)";
const UNDER_EVALUATION: &str = "(thunks under evaluation)";

/// Every list is in descending order of bytes, but for the censuses.
#[derive(Serialize)]
pub struct Profile {
    pub(super) program: String,
    pub exit: u8,
    /// As `+RTS -s` counts them.
    pub(super) bytes: u64,
    pub(super) objects: u64,
    pub(super) lines: Vec<Line>,
    pub(super) functions: Vec<Total>,
    pub(super) heap: Vec<Sample>,
}

#[derive(Serialize)]
pub(super) struct Line {
    /// Missing, like the next two, for what no line is to blame for.
    pub file: Option<&'static str>,
    pub line: Option<u32>,
    pub source: Option<String>,
    pub function: String,
    pub bytes: u64,
    pub objects: u64,
    pub allocates: Vec<Total>,
}

impl Line {
    pub fn name(&self) -> String {
        self.file.zip(self.line).map_or("-".to_owned(), |(file, line)| format!("{file}:{line}"))
    }
}

#[derive(Serialize)]
pub(super) struct Total {
    pub name: String,
    pub bytes: u64,
    pub objects: u64,
}

/// The live heap at one moment.
#[derive(Serialize)]
pub(super) struct Sample {
    /// The bytes allocated until then, which stand for time.
    pub allocated: u64,
    pub live: u64,
    pub by_constructor: Vec<Band>,
    pub by_site: Vec<Band>,
}

#[derive(Serialize)]
pub(super) struct Band {
    pub name: String,
    pub bytes: u64,
}

/// Who pays for a counter, and for what.
struct Charge {
    place: Option<Place>,
    object: String,
    /// The library function that allocates it, if that has not been inlined.
    library: Option<String>,
}

impl Charge {
    fn of(costs: &Costs, counter: &Counter) -> Charge {
        let event = &costs.survey.events[counter.event];
        let caller = counter.caller.checked_sub(1).map(|caller| &costs.survey.events[caller]);
        let library = costs.place(event).is_none().then(|| costs.routine_name(event.routine));
        Charge {
            place: costs.place(event).or_else(|| costs.place(caller?)),
            object: costs.object_name(event).unwrap_or_default(),
            library: library.flatten(),
        }
    }

    fn description(&self) -> String {
        match &self.library {
            Some(function) => format!("{} in `{function}`", self.object),
            None => self.object.clone(),
        }
    }
}

fn totals<'c>(counters: impl Iterator<Item = (String, &'c Counter)>) -> Vec<Total> {
    let mut sums = BTreeMap::<String, (u64, u64)>::new();
    for (name, counter) in counters {
        let sum = sums.entry(name).or_default();
        *sum = (sum.0 + counter.bytes, sum.1 + counter.objects);
    }
    let total = |(name, (bytes, objects))| Total { name, bytes, objects };
    let mut totals: Vec<Total> = sums.into_iter().map(total).collect();
    totals.sort_by_key(|total| Reverse(total.bytes));
    totals
}

fn function_name(costs: &Costs, place: Option<Place>) -> String {
    let Some(place) = place else { return LIBRARIES.to_owned() };
    let name =
        costs.user.function(place).map_or("(a declaration)", |(_, found)| found.name.as_str());
    match costs.user.files[place.file].module.as_str() {
        "Main" => name.to_owned(),
        module => format!("{module}.{name}"),
    }
}

impl Profile {
    pub(super) fn new(costs: &Costs, record: &Record, file: &Path, exit: u8) -> Profile {
        let counters = &record.counters[1..];
        let charges: Vec<Charge> =
            counters.iter().map(|counter| Charge::of(costs, counter)).collect();
        let mut by_line = BTreeMap::<_, Vec<(&Charge, &Counter)>>::new();
        for (charge, counter) in charges.iter().zip(counters) {
            let line = charge.place.map(|place| (place.file, place.line()));
            by_line.entry(line).or_default().push((charge, counter));
        }
        let line = |found: Vec<(&Charge, &Counter)>| {
            let place = found[0].0.place;
            let allocates =
                totals(found.iter().map(|&(charge, counter)| (charge.description(), counter)));
            Line {
                file: place.map(|place| costs.user.location(place).file),
                line: place.map(Place::line),
                source: place.map(|place| costs.user.line(place).to_owned()),
                function: function_name(costs, place),
                bytes: allocates.iter().map(|total| total.bytes).sum(),
                objects: allocates.iter().map(|total| total.objects).sum(),
                allocates,
            }
        };
        let mut lines: Vec<Line> = by_line.into_values().map(line).collect();
        lines.sort_by_key(|line| Reverse(line.bytes));
        Profile {
            program: file.display().to_string(),
            exit,
            bytes: record.allocated,
            objects: counters.iter().map(|counter| counter.objects).sum(),
            lines,
            functions: totals(
                charges.iter().map(|charge| function_name(costs, charge.place)).zip(counters),
            ),
            heap: record
                .censuses
                .iter()
                .map(|census| Sample::new(costs, &charges, census))
                .collect(),
        }
    }

    /// The census that found the most.
    pub(super) fn peak(&self) -> Option<&Sample> {
        self.heap.iter().max_by_key(|sample| sample.live)
    }
}

impl Sample {
    fn new(costs: &Costs, charges: &[Charge], census: &Census) -> Sample {
        let bands = |name: &dyn Fn(&Charge) -> String| {
            let mut sums = BTreeMap::from([(STACK.to_owned(), census.stack)]);
            for &(counter, bytes) in &census.live {
                let charge = counter.checked_sub(1).map(|index| &charges[index]);
                *sums.entry(charge.map_or(UNDER_EVALUATION.to_owned(), name)).or_default() += bytes;
            }
            let mut bands: Vec<Band> =
                sums.into_iter().map(|(name, bytes)| Band { name, bytes }).collect();
            bands.sort_by_key(|band| Reverse(band.bytes));
            bands
        };
        let site = |charge: &Charge| match charge.place.map(|place| costs.user.location(place)) {
            Some(at) => format!("{}:{}: {}", at.file, at.line, charge.description()),
            None => LIBRARIES.to_owned(),
        };
        Sample {
            allocated: census.allocated,
            live: census.stack + census.live.iter().map(|&(_, bytes)| bytes).sum::<u64>(),
            by_constructor: bands(&|charge| charge.object.clone()),
            by_site: bands(&site),
        }
    }
}
