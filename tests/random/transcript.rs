//! What one program did in one configuration, and when two of those count as the same.

use std::collections::HashMap;

use libtest_mimic::Failed;

/// How `Support.hs` shows a pure exception. They are all alike.
const BOTTOM: &str = "_|_";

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
    /// It may go on where the reference met a bottom: eta expansion, seen through `seq`.
    pub more_defined: bool,
    /// It may evaluate more often than the reference, and may not do so less often.
    pub less_sharing: bool,
}

impl Transcript {
    /// Each line of output, and at last the end, with how often each `trace` had run by then.
    fn steps(&self) -> Vec<(&str, HashMap<&str, usize>)> {
        let (mut steps, mut counts) = (vec![], HashMap::new());
        for line in &self.lines {
            match line.starts_with(TRACE) {
                true => *counts.entry(line.as_str()).or_default() += 1,
                false => steps.push((line.as_str(), counts.clone())),
            }
        }
        steps.push(("the end", counts));
        steps
    }

    pub fn has_bottom(&self) -> bool {
        self.lines.iter().any(|line| line.contains(BOTTOM))
    }

    pub fn has_trace(&self) -> bool {
        self.lines.iter().any(|line| line.starts_with(TRACE))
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
        // An optimised program may do work that the reference never reached for a bottom, so from the
        // first bottom on the counts mean nothing.
        let mut counting = true;
        for ((line, counts), (expected, allowed)) in self.steps().into_iter().zip(reference.steps())
        {
            if expected.contains(BOTTOM) {
                if licence.more_defined {
                    return None;
                }
                counting = false;
            }
            if line != expected {
                return Some(format!("it gave {line}\n in place of {expected}"));
            }
            let (fewer, more) =
                if licence.less_sharing { (allowed, counts) } else { (counts, allowed) };
            let limit = |label| more.get(label).copied().unwrap_or(0);
            let excess = fewer.iter().filter(|&(label, &count)| count > limit(label)).min();
            if let Some((label, count)) = excess.filter(|_| counting) {
                return Some(format!(
                    "{label} ran {count} times against {} before {line}",
                    limit(label)
                ));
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
    assert!(agrees("1 @a _|_ @a", "1 _|_", exact));
    for wrong in ["1 3", "1", "1 2 3", "@a 1 2", "1 @a @a 2", "1 @a 2 @a", "1 _|_"] {
        assert!(!agrees(wrong, "1 @a 2", exact), "{wrong}");
    }
    assert!(!agrees("1 2", "1 _|_", exact));
    let eta = Licence { more_defined: true, ..exact };
    assert!(
        agrees("1 2", "1 _|_", eta) && !agrees("0 2", "1 _|_", eta) && !agrees("_|_", "1", eta)
    );
    let peer = Licence { less_sharing: true, ..exact };
    assert!(agrees("@a @a 1", "@a 1", peer) && !agrees("1", "@a 1", peer));
    Ok(())
}
