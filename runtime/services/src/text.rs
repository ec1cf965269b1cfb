//! Bulk operations on UTF-8, for `Data.Text`.
//!
//! Haskell cannot point into an array that may move, so a slice crosses as the array, an offset and
//! a length.
//!
//! # Safety
//! For every function here, each slice lies within its array.

use core::slice;

/// # Safety
/// The module's contract.
pub(crate) unsafe fn part<'a>(array: *const u8, offset: usize, length: usize) -> &'a [u8] {
    // SAFETY: the slice is in bounds, and no collection runs during a foreign call.
    unsafe { slice::from_raw_parts(array.add(offset), length) }
}

/// # Safety
/// The module's contract, and the slice is that of a `Text`.
pub(crate) unsafe fn text<'a>(array: *const u8, offset: usize, length: usize) -> &'a str {
    // SAFETY: a `Text` holds valid UTF-8.
    unsafe { str::from_utf8_unchecked(part(array, offset, length)) }
}

/// The longest start of `bytes` that is UTF-8.
pub(crate) fn valid_prefix(bytes: &[u8]) -> &[u8] {
    &bytes[..str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len)]
}

/// Where `needle` first occurs in `haystack`.
pub(crate) fn find(needle: &[u8], haystack: &[u8]) -> Option<usize> {
    let (start, length) = (haystack.as_ptr().cast(), haystack.len());
    // SAFETY: each pointer comes with the length of its slice.
    let found = unsafe {
        match needle {
            [byte] => libc::memchr(start, (*byte).into(), length),
            _ => libc::memmem(start, length, needle.as_ptr().cast(), needle.len()),
        }
    };
    (!found.is_null()).then(|| found.addr() - start.addr())
}

/// How many of the bytes at an address, from the first on, are UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_text_valid(bytes: *const u8, length: usize) -> usize {
    // SAFETY: the module's contract.
    valid_prefix(unsafe { part(bytes, 0, length) }).len()
}

/// The number of characters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_text_length(
    array: *const u8,
    offset: usize,
    length: usize,
) -> usize {
    // SAFETY: the module's contract.
    unsafe { text(array, offset, length) }.chars().count()
}

/// Where the first slice first occurs in the second, or the length of the second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_text_find(
    needle: *const u8,
    needle_offset: usize,
    needle_length: usize,
    array: *const u8,
    offset: usize,
    length: usize,
) -> usize {
    // SAFETY: the module's contract.
    let (needle, haystack) =
        unsafe { (part(needle, needle_offset, needle_length), part(array, offset, length)) };
    find(needle, haystack).unwrap_or(length)
}

/// The full upper-case mapping: up to three characters of 21 bits each, the first one lowest.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_text_upper(code: usize) -> usize {
    let pack = |c: char| c.to_uppercase().rfold(0, |later, c| later << 21 | c as usize);
    char::from_u32(code as u32).map_or(code, pack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_valid_prefix_ends_before_a_bad_or_partial_character() {
        assert_eq!(valid_prefix(b"a\xC3\xA9"), b"a\xC3\xA9");
        assert_eq!(valid_prefix(b"a\xC3"), b"a");
        assert_eq!(valid_prefix(b"a\xED\xA0\x80b"), b"a");
    }

    #[test]
    fn find_gives_the_first_occurrence() {
        assert_eq!(find(b"b", b"abab"), Some(1));
        assert_eq!(find(b"ba", b"ababa"), Some(1));
        assert_eq!(find(b"bb", b"abab"), None);
    }

    #[test]
    fn upper_case_may_be_longer() {
        assert_eq!(lazuli_text_upper('é' as usize), 'É' as usize);
        assert_eq!(lazuli_text_upper('ﬁ' as usize), ('I' as usize) << 21 | 'F' as usize);
    }
}
