//! Text encodings, one character at a time.

/// In the order of `GHC.IO.Encoding`'s numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Latin1,
    /// Latin-1 that keeps the low byte of any character.
    Char8,
    Utf16Big,
    Utf16Little,
    Utf32Big,
    Utf32Little,
}

pub enum Decoded {
    /// A character, and the bytes that it took.
    Char(u32, usize),
    Incomplete,
    Invalid,
}

impl Encoding {
    pub const ALL: [Encoding; 7] = {
        use Encoding::*;
        [Utf8, Latin1, Char8, Utf16Big, Utf16Little, Utf32Big, Utf32Little]
    };

    /// Whether a byte under 128 is always that character.
    pub fn extends_ascii(self) -> bool {
        matches!(self, Encoding::Utf8 | Encoding::Latin1 | Encoding::Char8)
    }

    pub fn with_other_byte_order(self) -> Encoding {
        match self {
            Encoding::Utf16Big => Encoding::Utf16Little,
            Encoding::Utf32Big => Encoding::Utf32Little,
            other => other,
        }
    }

    /// The width of a code unit, and whether its first byte is the most significant.
    fn unit(self) -> (usize, bool) {
        match self {
            Encoding::Utf8 | Encoding::Latin1 | Encoding::Char8 => (1, true),
            Encoding::Utf16Big => (2, true),
            Encoding::Utf16Little => (2, false),
            Encoding::Utf32Big => (4, true),
            Encoding::Utf32Little => (4, false),
        }
    }

    /// The bytes of a character, unless the encoding lacks it.
    pub fn encode(self, code: u32, out: &mut [u8; 4]) -> Option<&[u8]> {
        let (width, big) = self.unit();
        let length = match self {
            Encoding::Utf8 => char::from_u32(code)?.encode_utf8(out).len(),
            Encoding::Latin1 if code > 0xFF => return None,
            Encoding::Latin1 | Encoding::Char8 => {
                out[0] = code as u8;
                1
            }
            Encoding::Utf16Big | Encoding::Utf16Little => {
                let mut units = [0; 2];
                let count = char::from_u32(code)?.encode_utf16(&mut units).len();
                *out = (u32::from(units[1]) << 16 | u32::from(units[0])).to_le_bytes();
                2 * count
            }
            Encoding::Utf32Big | Encoding::Utf32Little => {
                *out = u32::from(char::from_u32(code)?).to_le_bytes();
                4
            }
        };
        if big {
            out.chunks_mut(width).for_each(<[u8]>::reverse);
        }
        Some(&out[..length])
    }

    /// The character at the start of `bytes`.
    pub fn decode(self, bytes: &[u8]) -> Decoded {
        let (width, big) = self.unit();
        let unit = |index: usize| {
            let bytes = bytes.get(index * width..(index + 1) * width)?.iter();
            let push = |high: u32, low: &u8| high << 8 | u32::from(*low);
            Some(if big { bytes.fold(0, push) } else { bytes.rfold(0, push) })
        };
        let Some(first) = unit(0) else { return Decoded::Incomplete };
        match (self, first) {
            (Encoding::Utf8, 0x80..) => {
                let length = (first as u8).leading_ones().min(4) as usize;
                match core::str::from_utf8(&bytes[..length.min(bytes.len())]) {
                    Ok(text) => Decoded::Char(text.chars().next().map_or(0, u32::from), length),
                    Err(error) if error.error_len().is_none() => Decoded::Incomplete,
                    Err(_) => Decoded::Invalid,
                }
            }
            (_, 0xD800..0xDC00) if width == 2 => match unit(1) {
                None => Decoded::Incomplete,
                Some(low @ 0xDC00..0xE000) => {
                    Decoded::Char(0x10000 + ((first - 0xD800) << 10 | (low - 0xDC00)), 4)
                }
                Some(_) => Decoded::Invalid,
            },
            _ if char::from_u32(first).is_some() => Decoded::Char(first, width),
            _ => Decoded::Invalid,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_back_what_it_wrote() {
        for encoding in Encoding::ALL {
            let narrow = matches!(encoding, Encoding::Latin1 | Encoding::Char8);
            for code in
                [0, 0x41, 0xE9, 0x20AC, 0x1F600].into_iter().take(if narrow { 3 } else { 5 })
            {
                let mut out = [0; 4];
                let bytes = encoding.encode(code, &mut out).unwrap();
                assert!(
                    matches!(encoding.decode(bytes), Decoded::Char(c, n) if (c, n) == (code, bytes.len()))
                );
                assert!(matches!(encoding.decode(&bytes[..bytes.len() - 1]), Decoded::Incomplete));
            }
        }
        assert_eq!(
            Encoding::Utf16Big.encode(0x1F600, &mut [0; 4]),
            Some(&[0xD8, 0x3D, 0xDE, 0][..])
        );
    }

    #[test]
    fn malformed_text_is_refused() {
        for bytes in [&[0x80][..], &[0xC0, 0x80], &[0xED, 0xA0, 0x80], &[0xE2, 0x41], &[0xFF]] {
            assert!(matches!(Encoding::Utf8.decode(bytes), Decoded::Invalid));
        }
        assert_eq!(Encoding::Utf8.encode(0xD800, &mut [0; 4]), None);
        assert_eq!(Encoding::Latin1.encode(0x100, &mut [0; 4]), None);
    }
}
