//! Unicode general categories and one-to-one case mappings.

use unicode_properties::{GeneralCategory as Category, UnicodeGeneralCategory};

/// The categories in the order of the constructors of `Data.Char.GeneralCategory`.
const CATEGORIES: [Category; 30] = {
    use Category::*;
    [
        UppercaseLetter,
        LowercaseLetter,
        TitlecaseLetter,
        ModifierLetter,
        OtherLetter,
        NonspacingMark,
        SpacingMark,
        EnclosingMark,
        DecimalNumber,
        LetterNumber,
        OtherNumber,
        ConnectorPunctuation,
        DashPunctuation,
        OpenPunctuation,
        ClosePunctuation,
        InitialPunctuation,
        FinalPunctuation,
        OtherPunctuation,
        MathSymbol,
        CurrencySymbol,
        ModifierSymbol,
        OtherSymbol,
        SpaceSeparator,
        LineSeparator,
        ParagraphSeparator,
        Control,
        Format,
        Surrogate,
        PrivateUse,
        Unassigned,
    ]
};

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_char_category(code: usize) -> usize {
    let category =
        char::from_u32(code as u32).map_or(Category::Surrogate, |c| c.general_category());
    CATEGORIES.iter().take_while(|other| **other != category).count()
}

/// What `full` maps a character to if that is one character, and otherwise the character itself.
fn simple<I: ExactSizeIterator<Item = char>>(code: usize, full: impl Fn(char) -> I) -> usize {
    let mapped = char::from_u32(code as u32).map(full).filter(|chars| chars.len() == 1);
    mapped.and_then(|mut chars| chars.next()).map_or(code, |c| c as usize)
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_char_upper(code: usize) -> usize {
    match code {
        // Greek vowels with a subscript iota, whose full mapping has two letters.
        0x1F80..=0x1FAF => code | 8,
        0x1FB3 | 0x1FC3 | 0x1FF3 => code + 9,
        _ => simple(code, char::to_uppercase),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_char_lower(code: usize) -> usize {
    const DOTTED_CAPITAL_I: usize = 0x130;
    if code == DOTTED_CAPITAL_I { 'i' as usize } else { simple(code, char::to_lowercase) }
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_char_title(code: usize) -> usize {
    match code {
        // Each Latin digraph comes in upper, title and lower case, in that order.
        0x1C4..=0x1CC => 0x1C5 + (code - 0x1C4) / 3 * 3,
        0x1F1..=0x1F3 => 0x1F2,
        // Georgian has capitals, but does not start words with them.
        0x10D0..=0x10FF => code,
        _ => lazuli_char_upper(code),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn categories_are_numbered_as_in_haskell() {
        let codes = [0x41, 0xE9, 0x37, 0x20AC, 0x20, 0x0A, 0xD800, 0xE000, 0x10FFFF];
        assert_eq!(codes.map(|code| lazuli_char_category(code)), [0, 1, 8, 19, 22, 25, 27, 28, 29]);
    }

    #[test]
    fn case_maps_one_character_to_one() {
        let codes = [0xE9, 0xDF, 0x1F80, 0xD800];
        assert_eq!(codes.map(|code| lazuli_char_upper(code)), [0xC9, 0xDF, 0x1F88, 0xD800]);
        assert_eq!(lazuli_char_lower(0x130), 0x69);
        assert_eq!(lazuli_char_title(0x1C9), 0x1C8);
    }
}
