//! The tokens of Core's text form.

use super::ParseError;
use crate::Literal;

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Name(&'a str),
    /// Punctuation or a keyword.
    Mark(&'a str),
    Primitive(&'a str),
    Literal(Literal),
    End,
}

const KEYWORDS: &str = "_ = -> | as case data dictionary forall foreign in join joinrec jump let \
                        filler letrec null of refined rule unreachable void";

fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || "(){}[],;:!\\\"`".contains(c)
}

/// Whether `name` reads back as a name without backquotes.
pub fn is_plain(name: &str) -> bool {
    !name.is_empty()
        && !name.contains(is_delimiter)
        && !name.starts_with("--")
        && !name.starts_with('#')
        && matches!(word(name), Token::Name(_))
}

fn word(text: &str) -> Token<'_> {
    let numeric = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    if KEYWORDS.split(' ').any(|keyword| keyword == text) {
        Token::Mark(text)
    } else if let Some(name) = text.strip_prefix('%') {
        Token::Primitive(name)
    } else if let Some(literal) = numeric.then(|| number(text)).flatten() {
        Token::Literal(literal)
    } else {
        Token::Name(text)
    }
}

/// `0d` and `0f` introduce the bits of an infinity or a NaN.
fn number(text: &str) -> Option<Literal> {
    if let Some(bits) = text.strip_prefix("0d") {
        u64::from_str_radix(bits, 16).ok().map(Literal::Double)
    } else if let Some(bits) = text.strip_prefix("0f") {
        u32::from_str_radix(bits, 16).ok().map(Literal::Float)
    } else if let Some(digits) = text.strip_suffix('f') {
        digits.parse().ok().map(|value: f32| Literal::Float(value.to_bits()))
    } else if text.contains(['.', 'e']) {
        text.parse().ok().map(|value: f64| Literal::Double(value.to_bits()))
    } else {
        text.parse().ok().map(Literal::Word)
    }
}

/// The bytes of a string whose only escape is `\` and two hexadecimal digits.
fn unescape(text: &str) -> Option<Literal> {
    let mut pieces = text.split('\\');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (code, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    Some(Literal::Bytes(bytes.into()))
}

/// The first token of `text` and its length.
fn token(text: &str) -> Option<(Token<'_>, usize)> {
    let quoted = |quote| text.strip_prefix(quote)?.split_once(quote).map(|(inside, _)| inside);
    if text.starts_with("(#") || text.starts_with("#)") {
        Some((Token::Mark(&text[..2]), 2))
    } else if text.starts_with('"') {
        let inside = quoted('"')?;
        Some((Token::Literal(unescape(inside)?), inside.len() + 2))
    } else if text.starts_with('`') {
        quoted('`').map(|inside| (Token::Name(inside), inside.len() + 2))
    } else {
        Some(match text.find(is_delimiter).unwrap_or(text.len()) {
            0 => (Token::Mark(&text[..1]), 1),
            length => (word(&text[..length]), length),
        })
    }
}

/// The tokens, each with its line. The last is [`Token::End`].
pub fn lex(source: &str) -> Result<Vec<(Token<'_>, usize)>, ParseError> {
    let mut tokens = vec![];
    for (text, line) in source.lines().zip(1..) {
        let mut rest = text.trim_start();
        while !rest.is_empty() && !rest.starts_with("--") {
            let message = || ParseError { line, message: "malformed quotation".into() };
            let (token, length) = token(rest).ok_or_else(message)?;
            tokens.push((token, line));
            rest = rest[length..].trim_start();
        }
    }
    tokens.push((Token::End, source.lines().count()));
    Ok(tokens)
}
