//! How long each stage of a build took.

use std::fmt;
use std::time::{Duration, Instant};

/// Stages in the order that they first ran. One that runs again adds to its total.
#[derive(Default)]
pub struct Timings(Vec<(String, Duration)>);

impl Timings {
    pub fn add(&mut self, stage: &str, time: Duration) {
        match self.0.iter_mut().find(|(name, _)| name == stage) {
            Some((_, total)) => *total += time,
            None => self.0.push((stage.into(), time)),
        }
    }

    pub fn measure<T>(&mut self, stage: &str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.add(stage, start.elapsed());
        result
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = ("total".to_owned(), self.0.iter().map(|(_, time)| *time).sum());
        for (stage, time) in self.0.iter().chain([&total]) {
            writeln!(f, "{stage:<20}{:>10.1} ms", time.as_secs_f64() * 1000.0)?;
        }
        Ok(())
    }
}
