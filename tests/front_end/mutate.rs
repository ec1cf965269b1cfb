//! Damages a text. Most changes keep to whole words and lines, so that many mutants get past the
//! parser and try the later stages.

use fastrand::Rng;

/// Pieces of syntax that few sources have, with `·` for a space.
const PIECES: &str = "( ) [ ] { } (# #) , ; = :: -> <- => | \\ @ ! ~ - : .. ` ' \" _ # * . {- -} -- \t \r \0 é → \
    \u{feff} () [] (,) 0 1# 1.5e3 0x 'a' '[] 99999999999999999999 forall·a. do let in case of if then else where \
    data newtype type class instance deriving family pattern import module default foreign infixr·5 via \
    @Int @_ ::·Int {..} {} \\case {-#·INLINE {-#·RULES {-#·COMPLETE {-#·OVERLAPPING·#-} #-} \
    \n#if·1\n \n#else\n \n#endif\n \n#define·a(x)·x·x\n \n#include·\"a\"\n /*";

const EXTENSIONS: &[&str] = &[
    "AllowAmbiguousTypes",
    "BlockArguments",
    "CPP",
    "DataKinds",
    "DeriveAnyClass",
    "GADTs",
    "Haskell98",
    "IncoherentInstances",
    "LiberalTypeSynonyms",
    "MagicHash",
    "NoImplicitPrelude",
    "NoMonomorphismRestriction",
    "NoPolyKinds",
    "OverloadedStrings",
    "PatternSynonyms",
    "ScopedTypeVariables",
    "Strict",
    "TypeFamilies",
    "UnboxedTuples",
    "UndecidableSuperClasses",
];

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Lower,
    Upper,
    Number,
    Space,
    Symbol,
    Bracket,
}

fn sort(byte: u8) -> Sort {
    match byte {
        b'a'..=b'z' | b'_' | b'\'' | 0x80.. => Sort::Lower,
        b'A'..=b'Z' => Sort::Upper,
        b'0'..=b'9' => Sort::Number,
        b'(' | b')' | b'[' | b']' | b'{' | b'}' | b',' | b'"' => Sort::Bracket,
        _ if byte.is_ascii_whitespace() => Sort::Space,
        _ => Sort::Symbol,
    }
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    let in_name = |byte| matches!(sort(byte), Sort::Lower | Sort::Upper | Sort::Number);
    let together = |&a: &u8, &b: &u8| {
        in_name(a) && in_name(b) || sort(a) == sort(b) && sort(a) != Sort::Bracket
    };
    text.chunk_by(together).collect()
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// One to three changes, some of which take their material from `donor`.
pub fn mutate(rng: &mut Rng, text: &[u8], donor: &[u8]) -> Vec<u8> {
    let count = [1, 1, 1, 2, 2, 3][rng.usize(..6)];
    (0..count).fold(
        text.to_vec(),
        |text, _| if text.is_empty() { text } else { change(rng, &text, donor) },
    )
}

fn change(rng: &mut Rng, text: &[u8], donor: &[u8]) -> Vec<u8> {
    match rng.usize(..20) {
        0 => {
            let mut bytes = text.to_vec();
            bytes[rng.usize(..text.len())] = rng.u8(..);
            bytes
        }
        1 => text[..rng.usize(..text.len())].to_vec(),
        2 => {
            let extension = rng.choice(EXTENSIONS).unwrap();
            [format!("{{-# LANGUAGE {extension} #-}}\n").as_bytes(), text].concat()
        }
        3..=4 => {
            let piece =
                rng.choice(PIECES.split(' ').collect::<Vec<_>>()).unwrap().replace('·', " ");
            let mut words = words(text);
            words.insert(rng.usize(..words.len()), piece.as_bytes());
            words.concat()
        }
        5..=7 => rearrange(rng, lines(text), &lines(donor)),
        8..=10 => rearrange(rng, words(text), &words(donor)),
        _ => replace_word(rng, words(text)),
    }
}

/// Drops, repeats, swaps or borrows a short run of words or lines.
fn rearrange<'a>(rng: &mut Rng, mut parts: Vec<&'a [u8]>, donor: &[&'a [u8]]) -> Vec<u8> {
    let run = |rng: &mut Rng, length: usize| {
        let start = rng.usize(..length);
        start..length.min(start + rng.usize(1..4))
    };
    let (chosen, at) = (run(rng, parts.len()), rng.usize(..parts.len()));
    match rng.usize(..5) {
        0 | 1 => _ = parts.drain(chosen),
        2 => _ = parts.splice(chosen.end..chosen.end, parts[chosen].to_vec()),
        3 => parts.swap(chosen.start, at),
        _ => _ = parts.splice(at..at, donor[run(rng, donor.len())].to_vec()),
    }
    parts.concat()
}

/// Puts a word in the place of another of its sort, mostly a near one, which may well be in scope.
fn replace_word(rng: &mut Rng, mut words: Vec<&[u8]>) -> Vec<u8> {
    let is_word = |at: &usize| !matches!(sort(words[*at][0]), Sort::Space | Sort::Bracket);
    let Some(at) = rng.choice((0..words.len()).filter(is_word).collect::<Vec<_>>()) else {
        return words.concat();
    };
    let reach = [20, 60, words.len()][rng.usize(..3)];
    let near = &words[at.saturating_sub(reach)..words.len().min(at + reach)];
    let alike =
        near.iter().filter(|word| sort(word[0]) == sort(words[at][0]) && **word != words[at]);
    words[at] = rng.choice(alike.copied().collect::<Vec<_>>()).unwrap_or_default();
    words.concat()
}
