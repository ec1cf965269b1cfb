//! Reads numbers, characters and strings.

use dashu_int::{IBig, UBig};
use lazuli_core::Position;

use super::lexer::Lexer;
use crate::ast::{Fractional, Literal};
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;

/// The largest exponent of a fractional literal. Its exact value is built when it is compiled.
const MAX_EXPONENT: i32 = 100_000;

/// The names of the characters from 0 to 32.
const CONTROL_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR",
    "SO", "SI", "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC",
    "FS", "GS", "RS", "US", "SP",
];

fn integer(digits: &str, radix: u32) -> IBig {
    UBig::from_str_radix(digits, radix).expect("these are digits of the radix").into()
}

impl Lexer<'_> {
    fn error(&self, start: Position, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.scanner.span_from(start), message)
    }

    /// Passes one of the markers, if a digit follows it.
    fn marker(&mut self, markers: &[&str], radix: u32) -> bool {
        let rest = self.scanner.rest();
        let underscores = self.extensions.has(Extension::NumericUnderscores);
        let found = markers.iter().find(|marker| {
            rest.strip_prefix(**marker).is_some_and(|after| {
                let skips = underscores && marker.starts_with(['0', '_']);
                let after = if skips { after.trim_start_matches('_') } else { after };
                after.starts_with(|c: char| c.is_digit(radix))
            })
        });
        found.is_some_and(|marker| self.scanner.eat(marker))
    }

    fn digits(&mut self, radix: u32) -> String {
        let mut digits = self.scanner.take_while(|c| c.is_digit(radix)).to_string();
        while self.extensions.has(Extension::NumericUnderscores) && self.marker(&["_"], radix) {
            self.scanner.take_while(|c| c == '_');
            digits += self.scanner.take_while(|c| c.is_digit(radix));
        }
        digits
    }

    /// Reads an exponent that starts with the letter, in either case.
    fn exponent(&mut self, letter: char, start: Position) -> Result<Option<i32>, Diagnostic> {
        let before = self.scanner.clone();
        if self.extensions.has(Extension::NumericUnderscores) {
            self.scanner.take_while(|c| c == '_');
        }
        if self.scanner.advance().is_some_and(|c| c.eq_ignore_ascii_case(&letter)) {
            let negative = self.marker(&["-"], 10);
            if negative || self.marker(&["+", ""], 10) {
                let size = self.digits(10).parse().ok().filter(|&size| size <= MAX_EXPONENT);
                let size: i32 = size.ok_or_else(|| {
                    self.error(start, format!("an exponent may be at most {MAX_EXPONENT}"))
                })?;
                return Ok(Some(if negative { -size } else { size }));
            }
        }
        self.scanner = before;
        Ok(None)
    }

    /// Passes up to `most` hashes that make a literal unboxed, and counts them.
    fn hashes(&mut self, most: usize) -> usize {
        let mut count = 0;
        while count < most
            && self.extensions.has(Extension::MagicHash)
            && !self.scanner.rest().starts_with("#-}")
            && self.scanner.eat("#")
        {
            count += 1;
        }
        count
    }

    pub fn number(&mut self) -> Result<Literal, Diagnostic> {
        let start = self.scanner.position();
        let radix = if self.marker(&["0x", "0X"], 16) {
            16
        } else if self.marker(&["0o", "0O"], 8) {
            8
        } else if self.extensions.has(Extension::BinaryLiterals) && self.marker(&["0b", "0B"], 2) {
            2
        } else {
            10
        };
        let whole = self.digits(radix);
        let (mut fraction, mut exponent) = (String::new(), None);
        if radix == 10 || radix == 16 && self.extensions.has(Extension::HexFloatLiterals) {
            if self.marker(&["."], radix) {
                fraction = self.digits(radix);
            }
            exponent = self.exponent(if radix == 10 { 'e' } else { 'p' }, start)?;
        }
        if fraction.is_empty() && exponent.is_none() {
            let value = integer(&whole, radix);
            let low_bits = || u64::try_from(&value & IBig::from(u64::MAX)).expect("it is masked");
            return Ok(match self.hashes(2) {
                0 => Literal::Integer(value),
                1 => Literal::UnboxedInt(low_bits() as i64),
                _ => Literal::UnboxedWord(low_bits()),
            });
        }
        let (base, per_digit) = if radix == 10 { (10, 1) } else { (2, 4) };
        let exponent = exponent.unwrap_or(0) - per_digit * fraction.len() as i32;
        let value = Fractional { mantissa: integer(&(whole + &fraction), radix), base, exponent };
        Ok(match self.hashes(2) {
            0 => Literal::Fractional(value),
            1 => Literal::UnboxedFloat(value.to_f32()),
            _ => Literal::UnboxedDouble(value.to_f64()),
        })
    }

    /// Reads a character literal, unless the quote here is the tick of a promoted constructor.
    pub fn character(&mut self) -> Result<Option<Literal>, Diagnostic> {
        let start = self.scanner.position();
        let mut after = self.scanner.rest().chars().skip(1);
        match (after.next(), after.next()) {
            (Some('\\'), _) => {}
            (Some(c), Some('\'')) if c != '\'' && c != '\n' => {}
            (Some(c), _)
                if self.extensions.has(Extension::DataKinds)
                    && (c.is_uppercase() || "[(:`".contains(c)) =>
            {
                return Ok(None);
            }
            (next, _) => {
                self.scanner.advance();
                let error = self.error(start, "a character literal holds exactly one character");
                return Err(match next {
                    Some('A'..='Z' | '[' | '(' | ':') => {
                        error.help("a promoted constructor needs the extension `DataKinds`")
                    }
                    _ => error.help("a string is written in double quotes"),
                });
            }
        }
        self.scanner.advance();
        let code = self.quoted_character()?;
        if !self.scanner.eat("'") {
            return Err(self.error(start, "this character literal has no closing quote"));
        }
        Ok(Some(if self.hashes(1) == 0 { Literal::Char(code) } else { Literal::UnboxedChar(code) }))
    }

    pub fn string(&mut self) -> Result<Literal, Diagnostic> {
        let start = self.scanner.position();
        self.scanner.advance();
        let mut codes = vec![];
        while !self.scanner.eat("\"") {
            let rest = self.scanner.rest();
            if rest.is_empty() || rest.starts_with(['\n', '\r']) {
                return Err(self.error(start, "this string has no closing quote on its line"));
            }
            if rest.strip_prefix('\\').is_some_and(|after| after.starts_with(char::is_whitespace)) {
                let gap = self.scanner.position();
                self.scanner.advance();
                self.scanner.take_while(char::is_whitespace);
                if !self.scanner.eat("\\") {
                    return Err(self.error(gap, "a gap in a string must end with a backslash"));
                }
            } else if !self.scanner.eat("\\&") {
                codes.push(self.quoted_character()?);
            }
        }
        if self.hashes(1) == 0 {
            return Ok(Literal::String(codes));
        }
        let bytes: Result<Vec<u8>, _> = codes.into_iter().map(u8::try_from).collect();
        bytes.map(Literal::UnboxedString).map_err(|_| {
            self.error(start, "an unboxed string can hold only characters up to '\\xFF'")
        })
    }

    /// Reads one character or escape of a literal.
    fn quoted_character(&mut self) -> Result<u32, Diagnostic> {
        let start = self.scanner.position();
        let c = self.scanner.advance().expect("the caller has seen a character");
        if c != '\\' {
            return self.undecodable(c, self.scanner.span_from(start)).map_or(Ok(c.into()), Err);
        }
        // `SOH` precedes `SO` in the table, so the longer name wins.
        if let Some(code) = CONTROL_NAMES.iter().position(|name| self.scanner.eat(name)) {
            return Ok(code as u32);
        }
        if self.scanner.eat("DEL") {
            return Ok(127);
        }
        for (markers, radix) in [(&["x", "X"][..], 16), (&["o", "O"], 8), (&[""], 10)] {
            if self.marker(markers, radix) {
                let code =
                    u32::from_str_radix(self.scanner.take_while(|c| c.is_digit(radix)), radix);
                return code.ok().filter(|&code| code <= char::MAX as u32).ok_or_else(|| {
                    self.error(start, "this escape is past the last character, '\\1114111'")
                });
            }
        }
        Ok(match self.scanner.advance() {
            Some('a') => 7,
            Some('b') => 8,
            Some('t') => 9,
            Some('n') => 10,
            Some('v') => 11,
            Some('f') => 12,
            Some('r') => 13,
            Some(c @ ('\\' | '"' | '\'')) => c.into(),
            Some('^') if let Some(c @ '@'..='_') = self.scanner.peek() => {
                self.scanner.advance();
                c as u32 - '@' as u32
            }
            other => {
                let shown: String = other.into_iter().filter(|c| !c.is_control()).collect();
                let error = self.error(start, format!("`\\{shown}` is not an escape sequence"));
                return Err(error.help("a backslash itself is written `\\\\`"));
            }
        })
    }
}
