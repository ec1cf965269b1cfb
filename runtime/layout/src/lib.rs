//! The layout of heap objects and of a compiled program's tables, shared by the back end and the
//! runtime.
//!
//! A lifted or unlifted value is one word. Its low three bits are its *tag*:
//!
//! | Tag | The word is |
//! | --- | --- |
//! | odd | an immediate: a small number, or a nullary constructor's tag, shifted left by one |
//! | 0 | the address of a thunk, which may have been updated |
//! | 2 | a function, or the first constructor of its type that has fields |
//! | 4 | the second constructor that has fields |
//! | 6 | any later constructor, an array or a mutable variable |
//!
//! So a word with a tag other than 0 is evaluated, and a pointer to a value always has its tag.
//!
//! An object is a header word, then its pointers, then its other words. The header of a
//! constructor, array or variable is a [`Header`]. That of a function or thunk is the address of its
//! code, which has an [`Info`] just before it. Updating a thunk overwrites its header with the
//! tagged result.
#![no_std]

mod header;
pub mod label;
mod tables;

pub use header::*;
pub use tables::*;

/// The bytes in a word.
pub const WORD: usize = 8;

pub const TAG_MASK: usize = 7;
pub const THUNK_TAG: usize = 0;
pub const FUNCTION_TAG: usize = 2;
pub const UNLIFTED_TAG: usize = 6;
/// The tag that all constructors with fields share, after the first two.
pub const SHARED_TAG: usize = 6;

/// The tag of a pointer to the constructor that is number `index` among those with fields.
pub const fn constructor_tag(index: usize) -> usize {
    if index < 2 { 2 + 2 * index } else { SHARED_TAG }
}

/// The immediate that stands for a number of at most 63 bits.
pub const fn immediate(value: i64) -> i64 {
    value << 1 | 1
}

/// A thunk has room for the exception that may interrupt it.
pub const MIN_THUNK_WORDS: usize = 2;

/// The code of a thunk takes the thunk's address plus this, and keeps it so in its frame.
pub const THUNK_BIAS: usize = 1;

/// Every object that is less than this far below the heap pointer is young.
pub const YOUNG_REACH: usize = 16 << 20;

/// A stack check reads the word this far below the frame pointer. The room in between is for the
/// frame, the runtime and C functions. The odd half page keeps the two apart in the cache.
pub const PROBE_DISTANCE: usize = (1 << 20) + 2048;

/// An array is a header, a length (in elements or bytes) and the elements.
pub const ARRAY_PREFIX_WORDS: usize = 2;

/// After the elements of a boxed array comes one *card* byte for every `1 << CARD_SHIFT` of them,
/// which each write sets.
pub const CARD_SHIFT: usize = 6;

/// The words in a boxed array of `length` elements.
pub const fn array_words(length: usize) -> usize {
    ARRAY_PREFIX_WORDS + length + length.div_ceil(WORD << CARD_SHIFT)
}

/// The words in an array of `length` bytes.
pub const fn bytes_words(length: usize) -> usize {
    ARRAY_PREFIX_WORDS + length.div_ceil(WORD)
}

/// After a heap check succeeds, this many bytes may be allocated without another.
pub const HEAP_CHECK_BYTES: usize = 4096;

/// An array whose elements take more bytes than this is allocated outside the nursery, and never
/// moves.
pub const LARGE_BYTES: usize = 3072;
