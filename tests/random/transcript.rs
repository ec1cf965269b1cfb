//! What one program did in one configuration, and when two of those count as the same.

use std::collections::HashMap;
use std::mem::take;

use libtest_mimic::Failed;

/// How `Support.hs` shows a pure exception. They are all alike.
const BOTTOM: &str = "_|_";

/// The line that ends each `attempt`.
const SEPARATOR: &str = "--";

/// Starts each line that `trace` writes.
const TRACE: char = '@';

#[derive(Clone, Debug)]
pub struct Transcript {
    /// Standard output and standard error, in the order that they were written.
    pub lines: Vec<String>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Finished {
        allocated: u64,
    },
    /// It ran out of time, stack or heap.
    Exhausted,
    Died(String),
    /// The compiler failed, and said this.
    Unbuilt(String),
}

/// How a configuration may depart from the reference.
#[derive(Clone, Copy, Default)]
pub struct Licence {
    /// It may go on, to the end of that `attempt`, where the reference met a bottom: eta expansion, seen through `seq`.
    pub more_defined: bool,
    /// It may evaluate more often than the reference, and may not do so less often.
    pub less_sharing: bool,
}

type Counts<'a> = HashMap<&'a str, usize>;

/// A line of output, and the traces since the one before.
struct Step<'a> {
    traces: Vec<&'a str>,
    line: &'a str,
}

fn count<'a>(counts: &mut Counts<'a>, steps: &[Step<'a>]) {
    steps
        .iter()
        .flat_map(|step| &step.traces)
        .for_each(|label| *counts.entry(label).or_default() += 1);
}

impl Transcript {
    /// The steps of each `attempt`.
    fn parts(&self) -> Vec<Vec<Step<'_>>> {
        let (mut parts, mut steps, mut traces) = (vec![], vec![], vec![]);
        for line in self.lines.iter().map(String::as_str).chain([SEPARATOR]) {
            match line.starts_with(TRACE) {
                true => traces.push(line),
                false => steps.push(Step { traces: take(&mut traces), line }),
            }
            if line == SEPARATOR {
                parts.push(take(&mut steps));
            }
        }
        parts
    }

    pub fn has_bottom(&self) -> bool {
        self.lines.iter().any(|line| line.contains(BOTTOM))
    }

    /// What is wrong with this transcript, given the reference's.
    pub fn fault(&self, reference: &Transcript, licence: Licence) -> Option<String> {
        let excused = licence.more_defined && reference.has_bottom();
        match &self.ending {
            Ending::Finished { .. } => {}
            Ending::Exhausted if excused => return None,
            Ending::Exhausted => return Some("it ran out of time or space".to_owned()),
            Ending::Died(how) => {
                let last = &self.lines[self.lines.len().saturating_sub(3)..];
                return Some(format!("it died with {how}, after\n{}", last.join("\n")));
            }
            Ending::Unbuilt(message) => return Some(format!("it did not compile:\n{message}")),
        }
        let (parts, expected_parts) = (self.parts(), reference.parts());
        if parts.len() != expected_parts.len() {
            return Some(format!(
                "it has {} parts in place of {}",
                parts.len(),
                expected_parts.len()
            ));
        }
        // Work may be done in any order on the way to a bottom. So there it raises the limits, and
        // is not held against them.
        let (mut counts, mut limits) = (Counts::new(), Counts::new());
        for (actual, expected) in parts.iter().zip(&expected_parts) {
            let (bounded, bounding) =
                if licence.less_sharing { (expected, actual) } else { (actual, expected) };
            for (at, (Step { line, .. }, Step { line: wanted, .. })) in
                actual.iter().zip(expected).enumerate()
            {
                if licence.more_defined && wanted.contains(BOTTOM) {
                    count(&mut limits, &bounding[at..]);
                    break;
                }
                if line != wanted {
                    return Some(format!("it gave {line}\n in place of {wanted}"));
                }
                count(&mut limits, &bounding[at..=at]);
                if !wanted.contains(BOTTOM) {
                    count(&mut counts, &bounded[at..=at]);
                }
                let limit = |label: &str| limits.get(label).copied().unwrap_or(0);
                if let Some(label) =
                    bounded[at].traces.iter().find(|label| counts.get(*label) > Some(&limit(label)))
                {
                    return Some(format!(
                        "{label} ran {} times against {} before {line}",
                        counts[label],
                        limit(label)
                    ));
                }
            }
        }
        None
    }
}

/// The comparison itself must be able to fail, and to forgive no more than it says.
pub fn check_the_comparison() -> Result<(), Failed> {
    let agrees = |actual: &str, reference: &str, licence| {
        let [actual, reference] = [actual, reference].map(|words| Transcript {
            lines: words.split(' ').map(str::to_owned).collect(),
            ending: Ending::Finished { allocated: 0 },
        });
        actual.fault(&reference, licence).is_none()
    };
    let exact = Licence::default();
    assert!(agrees("@a 1 2", "@a @a 1 @b 2", exact));
    assert!(agrees("1 @a _|_", "1 _|_", exact) && agrees("_|_ @a 1", "@a _|_ 1", exact));
    assert!(!agrees("_|_ @a 1", "_|_ 1", exact));
    for wrong in ["1 3", "1", "1 2 3", "@a 1 2", "1 @a @a 2", "1 @a 2 @a", "1 _|_", "1 2 --"] {
        assert!(!agrees(wrong, "1 @a 2", exact), "{wrong}");
    }
    assert!(!agrees("1 2", "1 _|_", exact));
    let eta = Licence { more_defined: true, ..exact };
    assert!(
        agrees("1 2", "1 _|_", eta) && !agrees("0 2", "1 _|_", eta) && !agrees("_|_", "1", eta)
    );
    assert!(agrees("1 2 -- 3", "_|_ -- 3", eta) && !agrees("1 -- 4", "_|_ -- 3", eta));
    let peer = Licence { less_sharing: true, ..exact };
    assert!(agrees("@a @a 1", "@a 1", peer) && !agrees("1", "@a 1", peer));
    Ok(())
}
