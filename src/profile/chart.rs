//! The live heap over time, as a stacked area chart in SVG.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indicatif::DecimalBytes;
use maud::{Markup, html};

use super::tally::{Band, Profile, Sample};

/// The size of the plot, and the room to its left and below for the scales.
const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 240.0;
const LEFT: f64 = 76.0;
const BELOW: f64 = 42.0;

/// How many bands get a colour of their own. `page.css` has them, and one for the rest.
const COLOURS: usize = 8;
const TICKS: u64 = 4;

/// One coloured area: its name, and its bytes in each census.
struct Series<'p> {
    name: &'p str,
    bytes: Vec<u64>,
}

impl Series<'_> {
    fn most(&self) -> u64 {
        self.bytes.iter().copied().max().unwrap_or(0)
    }
}

/// The bands that grow largest, and then all the others together.
fn series(samples: &[Sample], bands: fn(&Sample) -> &[Band]) -> Vec<Series<'_>> {
    let mut found = BTreeMap::<&str, Vec<u64>>::new();
    for (index, sample) in samples.iter().enumerate() {
        for band in bands(sample) {
            found.entry(&band.name).or_insert_with(|| vec![0; samples.len()])[index] = band.bytes;
        }
    }
    let mut all: Vec<Series> =
        found.into_iter().map(|(name, bytes)| Series { name, bytes }).collect();
    all.sort_by_key(|series| Reverse(series.most()));
    let rest = all.split_off(COLOURS.min(all.len()));
    if !rest.is_empty() {
        let sum = |index: usize| rest.iter().map(|series| series.bytes[index]).sum();
        all.push(Series { name: "everything else", bytes: (0..samples.len()).map(sum).collect() });
    }
    all
}

pub fn chart(profile: &Profile, title: &str, bands: fn(&Sample) -> &[Band]) -> Markup {
    let (samples, top) = (&profile.heap, profile.peak().map_or(1, |peak| peak.live.max(1)));
    let x = |allocated: u64| LEFT + WIDTH * allocated as f64 / profile.bytes.max(1) as f64;
    let y = |live: u64| HEIGHT * (1.0 - live as f64 / top as f64);
    let outline = |heights: &[u64]| -> Vec<String> {
        let point =
            |(sample, &live): (&Sample, _)| format!("{:.1},{:.1}", x(sample.allocated), y(live));
        [format!("{LEFT},{HEIGHT}")]
            .into_iter()
            .chain(samples.iter().zip(heights).map(point))
            .collect()
    };
    let (all, mut heights, mut polygons) = (series(samples, bands), vec![0; samples.len()], vec![]);
    for series in &all {
        let mut points = outline(&heights);
        heights.iter_mut().zip(&series.bytes).for_each(|(height, bytes)| *height += bytes);
        points.extend(outline(&heights).into_iter().rev());
        polygons.push(points.join(" "));
    }
    html! {
        figure {
            figcaption { (title) }
            svg role="img" aria-label=(title) viewBox={ "0 -10 " (LEFT + WIDTH + 40.0) " " (HEIGHT + BELOW + 10.0) } {
                @for tick in 0..=TICKS {
                    @let (live, allocated) = (top * tick / TICKS, profile.bytes * tick / TICKS);
                    line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y(live)) y2=(y(live)) {}
                    text x=(LEFT - 8.0) y=(y(live) + 4.0) text-anchor="end" { (DecimalBytes(live)) }
                    text x=(x(allocated)) y=(HEIGHT + 18.0) text-anchor="middle" { (DecimalBytes(allocated)) }
                }
                text x=(LEFT + WIDTH / 2.0) y=(HEIGHT + BELOW - 4.0) text-anchor="middle" { "allocated so far" }
                @for (index, (series, points)) in all.iter().zip(&polygons).enumerate() {
                    polygon class={ "band" (index) } points=(points) { title { (series.name) } }
                }
            }
            ul.legend {
                @for (index, series) in all.iter().enumerate() {
                    li {
                        span class={ "swatch band" (index) } {}
                        (series.name) " " span.quiet { "up to " (DecimalBytes(series.most())) }
                    }
                }
            }
        }
    }
}
