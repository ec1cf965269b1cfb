//! What the first word of an object says about it.

/// The header of an object that has no code. It is odd, which no address is.
///
/// | Bits | Constructor | Array or variable |
/// | --- | --- | --- |
/// | 0 | 1 | 1 |
/// | 1-2 | [`Kind`] | [`Kind`] |
/// | 4-15 | pointers | flags |
/// | 16-27 | words, with the header | |
/// | 28- | the constructor's tag | |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Constructor,
    Bytes,
    Array,
    Variable,
}

impl Header {
    /// The most words that a constructor can have, with its header.
    pub const MAX_WORDS: usize = 0xfff;
    pub const TAG_SHIFT: usize = 28;

    /// An old array or variable that the collector must be told about when it is next written.
    pub const WATCHED: usize = 1 << 4;
    /// A large or pinned array, which is outside the spaces that are copied.
    pub const UNMOVED: usize = 1 << 5;
    /// An unmoved array that has survived a collection.
    pub const OLD: usize = 1 << 6;
    /// An unmoved array that the current major collection has reached.
    pub const MARKED: usize = 1 << 7;
    /// A variable that holds a shared thunk for a limited time, and has that time in a third word.
    pub const MEMO: usize = 1 << 8;

    pub const fn of(kind: Kind) -> Header {
        Header((kind as usize) << 1 | 1)
    }

    pub const fn constructor(tag: usize, pointers: usize, words: usize) -> Header {
        Header(tag << Header::TAG_SHIFT | words << 16 | pointers << 4 | 1)
    }

    /// The header of the same constructor with one more word, which is no pointer.
    pub const fn widened(self) -> Header {
        Header::constructor(self.0 >> Header::TAG_SHIFT, self.pointers(), self.words() + 1)
    }

    pub const fn kind(self) -> Kind {
        match self.0 >> 1 & 3 {
            0 => Kind::Constructor,
            1 => Kind::Bytes,
            2 => Kind::Array,
            _ => Kind::Variable,
        }
    }

    /// Whether `word`, the first of any object, is the header of a constructor.
    pub const fn is_constructor(word: usize) -> bool {
        word & 7 == 1
    }

    pub const fn pointers(self) -> usize {
        self.0 >> 4 & Header::MAX_WORDS
    }

    pub const fn words(self) -> usize {
        self.0 >> 16 & Header::MAX_WORDS
    }

    pub const fn has(self, flag: usize) -> bool {
        self.0 & flag != 0
    }
}

/// The description of a function's or thunk's objects. It ends where their code starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Info {
    /// The static objects that the code can reach: see [`crate::Image::references`].
    pub references: u32,
    pub pointers: u32,
    /// The size of an object, with its header.
    pub words: u32,
    /// For a thunk that only selects a field of its one free variable, the index of that word in
    /// the constructor. Otherwise 0.
    pub selects: u16,
    /// The parameters of a function, void ones too. It is 0 for a thunk, and for a partial
    /// application, which has the number that it still needs in its last word.
    pub arity: u16,
}

impl Info {
    pub const SIZE: usize = size_of::<Info>();

    pub fn to_bytes(self) -> [u8; Info::SIZE] {
        let mut bytes = [0; Info::SIZE];
        bytes[0..4].copy_from_slice(&self.references.to_le_bytes());
        bytes[4..8].copy_from_slice(&self.pointers.to_le_bytes());
        bytes[8..12].copy_from_slice(&self.words.to_le_bytes());
        bytes[12..14].copy_from_slice(&self.selects.to_le_bytes());
        bytes[14..16].copy_from_slice(&self.arity.to_le_bytes());
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fields_of_a_header_do_not_overlap() {
        let header = Header::constructor(70_000, Header::MAX_WORDS - 1, Header::MAX_WORDS);
        assert!(Header::is_constructor(header.0));
        assert_eq!(header.0 >> Header::TAG_SHIFT, 70_000);
        assert_eq!((header.pointers(), header.words()), (4094, 4095));
        for kind in [Kind::Bytes, Kind::Array, Kind::Variable] {
            let flagged = Header(Header::of(kind).0 | Header::WATCHED | Header::MARKED);
            assert_eq!(flagged.kind(), kind);
            assert!(!Header::is_constructor(flagged.0));
        }
    }
}
