//! What `+RTS -s` and `-t` count and print.

use alloc::string::{String, ToString};
use core::fmt::{self, Display, Write};

use crate::flags::Report;

/// Nanoseconds.
#[derive(Clone, Copy, Default)]
struct Time(u64);

impl Time {
    fn now(clock: libc::clockid_t) -> Time {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: `time` is a valid place for the answer.
        unsafe { libc::clock_gettime(clock, &mut time) };
        Time(time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64)
    }
}

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let milliseconds = (self.0 + 500_000) / 1_000_000;
        let width = f.width().unwrap_or(0);
        write!(f, "{:width$}.{:03}", milliseconds / 1000, milliseconds % 1000)
    }
}

/// Processor time and elapsed time.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    processor: Time,
    elapsed: Time,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        let processor = Time::now(libc::CLOCK_PROCESS_CPUTIME_ID);
        Stopwatch { processor, elapsed: Time::now(libc::CLOCK_MONOTONIC) }
    }

    fn combine(self, other: Stopwatch, operation: fn(u64, u64) -> u64) -> Stopwatch {
        Stopwatch {
            processor: Time(operation(self.processor.0, other.processor.0)),
            elapsed: Time(operation(self.elapsed.0, other.elapsed.0)),
        }
    }

    fn stop(self) -> Stopwatch {
        Stopwatch::start().combine(self, u64::saturating_sub)
    }
}

/// One collection.
pub struct Collected {
    pub major: bool,
    pub copied: usize,
    /// Only after a major collection is all of this really live.
    pub live: usize,
}

#[derive(Clone, Copy, Default)]
struct Generation {
    collections: usize,
    time: Stopwatch,
}

#[derive(Default)]
pub struct Statistics {
    /// When the program started, if anyone will read the times.
    started: Option<Stopwatch>,
    copied: usize,
    max_live: usize,
    total_live: usize,
    generations: [Generation; 2],
}

impl Statistics {
    pub fn new(timed: bool) -> Statistics {
        Statistics { started: timed.then(Stopwatch::start), ..Statistics::default() }
    }

    pub fn is_timed(&self) -> bool {
        self.started.is_some()
    }

    pub fn record(&mut self, collected: Collected, stopwatch: Option<Stopwatch>) {
        let generation = &mut self.generations[usize::from(collected.major)];
        generation.collections += 1;
        if let Some(stopwatch) = stopwatch {
            generation.time = generation.time.combine(stopwatch.stop(), u64::saturating_add);
        }
        self.copied += collected.copied;
        if collected.major {
            self.max_live = self.max_live.max(collected.live);
            self.total_live += collected.live;
        }
    }

    pub fn write(
        &self,
        out: &mut dyn Write,
        report: Report,
        machine_readable: bool,
        allocated: usize,
    ) -> fmt::Result {
        let [young, old] = self.generations;
        let total = self.started.unwrap_or_default().stop();
        let collector = young.time.combine(old.time, u64::saturating_add);
        let mutator = total.combine(collector, u64::saturating_sub);
        let (collections, samples) = (young.collections + old.collections, old.collections);
        let (average, megabytes) = (self.total_live / samples.max(1), peak_memory() >> 20);
        match report {
            Report::Summary => {
                writeln!(out, "{:>16} bytes allocated in the heap", grouped(allocated))?;
                writeln!(out, "{:>16} bytes copied during GC", grouped(self.copied))?;
                let residency = grouped(self.max_live);
                writeln!(out, "{residency:>16} bytes maximum residency ({samples} sample(s))")?;
                writeln!(out, "{megabytes:>16} MiB total memory in use\n")?;
                for (number, Generation { collections, time }) in [young, old].iter().enumerate() {
                    let Stopwatch { processor, elapsed } = time;
                    write!(out, "  Gen  {number} {collections:>9} colls")?;
                    writeln!(out, " {processor:4}s  ({elapsed:3}s elapsed)")?;
                }
                writeln!(out)?;
                for (name, time) in [("MUT", mutator), ("GC", collector), ("Total", total)] {
                    let Stopwatch { processor, elapsed } = time;
                    writeln!(out, "  {name:<7} time {processor:4}s  ({elapsed:3}s elapsed)")?;
                }
                Ok(())
            }
            Report::OneLine if machine_readable => {
                let pairs: [(&str, &dyn Display); 19] = [
                    ("bytes allocated", &allocated),
                    ("num_GCs", &collections),
                    ("average_bytes_used", &average),
                    ("max_bytes_used", &self.max_live),
                    ("num_byte_usage_samples", &samples),
                    ("peak_megabytes_allocated", &megabytes),
                    ("mut_cpu_seconds", &mutator.processor),
                    ("mut_wall_seconds", &mutator.elapsed),
                    ("GC_cpu_seconds", &collector.processor),
                    ("GC_wall_seconds", &collector.elapsed),
                    ("total_cpu_seconds", &total.processor),
                    ("total_wall_seconds", &total.elapsed),
                    ("major_gcs", &samples),
                    ("allocated_bytes", &allocated),
                    ("max_live_bytes", &self.max_live),
                    ("cumulative_live_bytes", &self.total_live),
                    ("copied_bytes", &self.copied),
                    ("gen_0_collections", &young.collections),
                    ("gen_1_collections", &old.collections),
                ];
                for (index, (key, value)) in pairs.into_iter().enumerate() {
                    let lead = if index == 0 { '[' } else { ',' };
                    writeln!(out, " {lead}(\"{key}\", \"{value}\")")?;
                }
                writeln!(out, " ]")
            }
            Report::OneLine => {
                write!(out, "<<lazuli: {allocated} bytes, {collections} GCs, ")?;
                write!(out, "{average}/{} avg/max bytes residency ", self.max_live)?;
                write!(out, "({samples} samples), {megabytes}M in use, ")?;
                write!(out, "{} MUT ({} elapsed), ", mutator.processor, mutator.elapsed)?;
                writeln!(
                    out,
                    "{} GC ({} elapsed) :lazuli>>",
                    collector.processor, collector.elapsed
                )
            }
        }
    }
}

/// The most resident memory that the process has had.
fn peak_memory() -> usize {
    // SAFETY: zeros are a valid `rusage`, which is a valid place for the answer.
    unsafe {
        let mut usage: libc::rusage = core::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage.ru_maxrss as usize * 1024
    }
}

/// A number with commas between its thousands.
fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => alloc::format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
