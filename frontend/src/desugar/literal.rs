//! Literals, and the calls that report a failure at run time.

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use lazuli_core::{Expr, GlobalName, Literal, Site, Span};

use super::Desugarer;
use crate::known;
use crate::typed::Literal as Source;

/// A literal as the machine holds it, and the constructor that boxes it, if any. Strings and big
/// integers have no such form.
pub fn unboxed(literal: &Source) -> Option<(Literal, Option<GlobalName>)> {
    Some(match *literal {
        Source::Int(value) => (Literal::Word(value), Some(known::int_con())),
        Source::Word(value) => (Literal::Word(value.cast_signed()), Some(known::word_con())),
        Source::Char(code) => (Literal::Word(code.into()), Some(known::char_con())),
        Source::Float(value) => (Literal::Float(value.to_bits()), Some(known::float_con())),
        Source::Double(value) => (Literal::Double(value.to_bits()), Some(known::double_con())),
        Source::Integer(ref value) => {
            (Literal::Word(value.try_into().ok()?), Some(known::small_integer_con()))
        }
        Source::UnboxedWord(value) => (Literal::Word(value), None),
        Source::UnboxedFloat(value) => (Literal::Float(value.to_bits()), None),
        Source::UnboxedDouble(value) => (Literal::Double(value.to_bits()), None),
        Source::Address(ref bytes) => (Literal::Bytes(bytes[..].into()), None),
        Source::String(_) => return None,
    })
}

/// UTF-8, but with surrogates let through and U+0000 in two bytes, so that no byte is NUL.
fn encode(code_points: impl Iterator<Item = u32>) -> Expr {
    let mut bytes = vec![];
    for code in code_points {
        let tail = |shift: u32| 0x80 | (code >> shift) as u8 & 0x3f;
        match char::from_u32(code) {
            Some('\0') => bytes.extend([0xc0, 0x80]),
            Some(character) => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            None => bytes.extend([0xed, tail(6), tail(0)]),
        }
    }
    Expr::Literal(Literal::Bytes(bytes.into()))
}

impl Desugarer<'_> {
    pub(super) fn literal(&mut self, literal: &Source, site: Site) -> Expr {
        match (unboxed(literal), literal) {
            (Some((value, None)), _) => Expr::Literal(value),
            (Some((value, Some(name))), _) => self.build(name, vec![Expr::Literal(value)], site),
            (None, Source::Integer(value)) => {
                let magnitude = value.unsigned_abs().to_le_bytes();
                let arguments = vec![
                    Expr::word((*value < IBig::ZERO).into()),
                    Expr::word(magnitude.len() as i64),
                    Expr::Literal(Literal::Bytes(magnitude.into())),
                ];
                self.call(known::integer_from_literal(), arguments, site)
            }
            (None, Source::String(text)) if !text.is_empty() => {
                let unpack = match text.iter().all(|code| (1..0x80).contains(code)) {
                    true => known::unpack_c_string(),
                    false => known::unpack_c_string_utf8(),
                };
                self.call(unpack, vec![encode(text.iter().copied())], site)
            }
            (None, _) => self.build(known::nil_con(), vec![], site),
        }
    }

    /// Calls one of the functions of `Control.Exception.Base` that throw.
    pub(super) fn failure(&mut self, function: GlobalName, message: &str, site: Site) -> Expr {
        self.call(function, vec![encode(message.chars().map(u32::from))], site)
    }

    /// The failure of a match, in GHC's words.
    pub(super) fn match_failure(&mut self, description: &str, span: Span) -> Expr {
        let (start, line, column) = (span.start, span.end.line, span.end.column.saturating_sub(1));
        let range = if start.line != line {
            format!("({},{})-({line},{column})", start.line, start.column)
        } else if start.column < column {
            format!("{span}-{column}")
        } else {
            span.to_string()
        };
        let message = format!("{}:{range}: Non-exhaustive {description}\n", self.file);
        let site = self.site(span);
        self.failure(known::pattern_error(), &message, site)
    }
}
