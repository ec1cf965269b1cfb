//! The runtime's flags: those in `GHCRTS`, and those between `+RTS` and `-RTS`.

use alloc::vec::Vec;

pub const USAGE: &str = "\
Usage: PROGRAM [ARGUMENTS] [+RTS FLAGS -RTS] [ARGUMENTS] [--RTS ARGUMENTS]

  -A<size>            the size of the nursery (default 4m)
  -K<size>            the most stack to use (default 80% of memory)
  -M<size>            the most live heap to keep (default no limit)
  -s[<file>]          print a summary of allocation and time on exit
  -t[<file>]          print the same on one line
  --machine-readable  make -t print a list of pairs
  --verify-heap       check the heap after collections, and poison freed space

A size is a number of bytes, or of k, m or g. Flags are also read from GHCRTS.";

const MIN_NURSERY: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Summary,
    OneLine,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Flags<'a> {
    pub nursery: usize,
    pub max_stack: Option<usize>,
    pub max_heap: Option<usize>,
    /// What to print on exit, and the file for it, which is empty for standard error.
    pub report: Option<(Report, &'a [u8])>,
    pub machine_readable: bool,
    pub verify_heap: bool,
}

impl<'a> Flags<'a> {
    /// The flags, and the indices of the arguments that are left for the program; or the flag that
    /// is wrong. `arguments` starts with the program's name.
    pub fn parse(
        environment: &'a [u8],
        arguments: &[&'a [u8]],
    ) -> Result<(Flags<'a>, Vec<usize>), &'a [u8]> {
        let mut flags = Flags {
            nursery: 4 << 20,
            max_stack: None,
            max_heap: None,
            report: None,
            machine_readable: false,
            verify_heap: false,
        };
        for flag in environment.split(u8::is_ascii_whitespace).filter(|flag| !flag.is_empty()) {
            flags.set(flag).ok_or(flag)?;
        }
        let (mut kept, mut inside) = (Vec::new(), false);
        for (index, &argument) in arguments.iter().enumerate() {
            match argument {
                _ if index == 0 => kept.push(index),
                b"--RTS" | b"--" => {
                    kept.extend(index + usize::from(argument == b"--RTS")..arguments.len());
                    break;
                }
                b"+RTS" => inside = true,
                b"-RTS" => inside = false,
                _ if inside => flags.set(argument).ok_or(argument)?,
                _ => kept.push(index),
            }
        }
        Ok((flags, kept))
    }

    fn set(&mut self, flag: &'a [u8]) -> Option<()> {
        let limit = |text| size(text).map(|bytes| (bytes > 0).then_some(bytes));
        match flag {
            b"--machine-readable" => self.machine_readable = true,
            b"--verify-heap" => self.verify_heap = true,
            [b'-', b'A', text @ ..] => self.nursery = size(text).filter(|&n| n >= MIN_NURSERY)?,
            [b'-', b'K', text @ ..] => self.max_stack = limit(text)?,
            [b'-', b'M', text @ ..] => self.max_heap = limit(text)?,
            [b'-', b's', file @ ..] => self.report = Some((Report::Summary, file)),
            [b'-', b't', file @ ..] => self.report = Some((Report::OneLine, file)),
            _ => return None,
        }
        Some(())
    }
}

/// Reads `64`, `16k` or `1.5G`. No size reaches 2^48, so sums of a few cannot overflow.
fn size(text: &[u8]) -> Option<usize> {
    let (number, unit) = match text.split_last()? {
        (b'k' | b'K', number) => (number, 1 << 10),
        (b'm' | b'M', number) => (number, 1 << 20),
        (b'g' | b'G', number) => (number, 1 << 30),
        (b'w' | b'W', number) => (number, 8),
        _ => (text, 1),
    };
    let number = str::from_utf8(number).ok()?;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
    let scale = 10usize.checked_pow(u32::try_from(fraction.len()).ok()?)?;
    let fraction = fraction.parse::<usize>().ok()?.checked_mul(unit)? / scale;
    let bytes = whole.parse::<usize>().ok()?.checked_mul(unit)?.checked_add(fraction)?;
    (bytes < 1 << 48).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse<'a>(environment: &'a str, line: &'a str) -> Result<(Flags<'a>, Vec<usize>), &'a [u8]> {
        let arguments: Vec<&[u8]> = line.split(' ').map(str::as_bytes).collect();
        Flags::parse(environment.as_bytes(), &arguments)
    }

    #[test]
    fn the_command_line_overrides_the_environment() {
        let (flags, kept) = parse("-A1m  -K2k", "p a +RTS -A1.5m -tout -RTS b +RTS -M1g").unwrap();
        assert_eq!(kept, [0, 1, 6]);
        assert_eq!(flags.nursery, 3 << 19);
        assert_eq!((flags.max_stack, flags.max_heap), (Some(2048), Some(1 << 30)));
        assert_eq!(flags.report, Some((Report::OneLine, &b"out"[..])));
    }

    #[test]
    fn flags_end_at_a_double_dash() {
        assert_eq!(parse("", "p --RTS +RTS -x").unwrap().1, [0, 2, 3]);
        assert_eq!(parse("", "p -- +RTS -x").unwrap().1, [0, 1, 2, 3]);
    }

    #[test]
    fn a_bad_flag_is_named() {
        for flag in ["-x", "-A", "-A12", "-Kbig", "-M99999999999999g", "word"] {
            assert_eq!(parse(flag, "p").unwrap_err(), flag.as_bytes());
        }
    }
}
