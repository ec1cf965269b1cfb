//! Asks a program for its runtime's statistics, and reads them.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Statistics {
    pub allocated: u64,
    /// The most live bytes that a major collection found, if there was one.
    pub residency: Option<u64>,
    pub collections: u64,
    pub cpu_seconds: f64,
}

impl Statistics {
    /// The arguments that make a program write them to `file`. They go before its own.
    pub fn request(file: &Path) -> [OsString; 4] {
        let mut flag = OsString::from("-t");
        flag.push(file);
        ["+RTS".into(), flag, "--machine-readable".into(), "-RTS".into()]
    }

    /// `None` if the program did not get as far as writing them.
    pub fn read(file: &Path) -> Option<Statistics> {
        let text = fs::read_to_string(file).ok()?;
        let value =
            |key: &str| Some(text.split_once(&format!("\"{key}\", \""))?.1.split_once('"')?.0);
        let count = |key: &str| value(key)?.parse::<u64>().ok();
        Some(Statistics {
            allocated: count("bytes allocated")?,
            residency: (count("num_byte_usage_samples")? > 0).then_some(count("max_bytes_used")?),
            collections: count("num_GCs")?,
            cpu_seconds: value("total_cpu_seconds")?.parse().ok()?,
        })
    }
}
