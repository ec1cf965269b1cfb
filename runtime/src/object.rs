//! Reading heap objects by address.

use lazuli_layout::{
    ARRAY_PREFIX_WORDS, Header, Info, Kind, TAG_MASK, WORD, array_words, bytes_words,
};

/// # Safety
/// `address` is that of an aligned word of an object or a frame.
#[inline(always)]
pub unsafe fn load(address: usize) -> usize {
    // SAFETY: by the caller's promise.
    unsafe { *(address as *const usize) }
}

/// # Safety
/// As for [`load`].
#[inline(always)]
pub unsafe fn store(address: usize, word: usize) {
    // SAFETY: by the caller's promise.
    unsafe { *(address as *mut usize) = word }
}

/// # Safety
/// `code` is the header of a function or of a thunk that has not been updated.
#[inline(always)]
pub unsafe fn info(code: usize) -> &'static Info {
    // SAFETY: the back end puts an `Info` before all such code.
    unsafe { &*((code - Info::SIZE) as *const Info) }
}

#[inline(always)]
pub fn is_immediate(word: usize) -> bool {
    word & 1 != 0
}

#[inline(always)]
pub fn untagged(word: usize) -> usize {
    word & !TAG_MASK
}

/// Where an object's pointers are, and how big it is.
pub struct Extent {
    pub first_pointer: usize,
    pub pointers: usize,
    pub words: usize,
}

impl Extent {
    /// # Safety
    /// `object` is the address of an object that is neither forwarded nor an updated thunk.
    #[inline(always)]
    pub unsafe fn of(object: usize) -> Extent {
        // SAFETY: such an object has a `Header` or code, and an array has its length next.
        unsafe {
            let header = Header(load(object));
            let plain = |pointers, words| Extent { first_pointer: object + WORD, pointers, words };
            if !is_immediate(header.0) {
                let info = info(header.0);
                return plain(info.pointers as usize, info.words as usize);
            }
            match header.kind() {
                Kind::Constructor => plain(header.pointers(), header.words()),
                Kind::Variable => plain(1, if header.has(Header::MEMO) { 3 } else { 2 }),
                Kind::Bytes => plain(0, bytes_words(load(object + WORD))),
                Kind::Array => {
                    let pointers = load(object + WORD);
                    let first_pointer = object + ARRAY_PREFIX_WORDS * WORD;
                    Extent { first_pointer, pointers, words: array_words(pointers) }
                }
            }
        }
    }

    /// The addresses of the pointers.
    #[inline(always)]
    pub fn slots(&self) -> impl Iterator<Item = usize> + use<> {
        let first = self.first_pointer;
        (0..self.pointers).map(move |index| first + index * WORD)
    }

    /// The address of a boxed array's cards.
    pub fn cards(&self) -> usize {
        self.first_pointer + self.pointers * WORD
    }
}
