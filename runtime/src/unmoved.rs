//! Large and pinned arrays. Each is a block from `malloc`, freed once a collection fails to reach it.

use alloc::vec::Vec;

use lazuli_layout::{ARRAY_PREFIX_WORDS, Header, WORD};

use crate::object::{load, store};

/// Less freed memory than this is kept for the next arrays.
const WORTH_RETURNING: usize = 32 << 20;

struct Block {
    start: usize,
    object: usize,
    size: usize,
}

#[derive(Default)]
pub struct Unmoved {
    young: Vec<Block>,
    old: Vec<Block>,
    pub young_bytes: usize,
    pub old_bytes: usize,
}

impl Unmoved {
    /// Room for an array of `bytes` in all, whose elements start at a multiple of `alignment`. The
    /// caller gives it a header.
    pub fn allocate(&mut self, bytes: usize, alignment: usize) -> Option<usize> {
        let (prefix, alignment) = (ARRAY_PREFIX_WORDS * WORD, alignment.max(2 * WORD));
        let alignment = alignment.checked_next_power_of_two()?;
        let size = bytes.checked_add(alignment - 2 * WORD)?;
        // SAFETY: `malloc` accepts any size.
        let start = unsafe { libc::malloc(size) } as usize;
        if start == 0 {
            return None;
        }
        let object = (start + prefix).next_multiple_of(alignment) - prefix;
        let size = size + size_of::<Block>();
        self.young.push(Block { start, object, size });
        self.young_bytes += size;
        Some(object)
    }

    /// Frees the arrays that the collection did not reach. The rest are old from now on.
    pub fn sweep(&mut self, major: bool, poison: Option<u8>) {
        let survives = |block: &Block, flag: usize| {
            // SAFETY: the block holds an array. If that is not flagged, nothing points to it.
            unsafe {
                let header = load(block.object);
                if header & flag != 0 {
                    store(block.object, header & !Header::MARKED);
                    return true;
                }
                if let Some(byte) = poison {
                    (block.start as *mut u8).write_bytes(byte, block.size - size_of::<Block>());
                }
                libc::free(block.start as *mut libc::c_void);
                false
            }
        };
        let before = self.old_bytes;
        if major {
            self.old.retain(|block| survives(block, Header::MARKED));
            self.old_bytes = self.old.iter().map(|block| block.size).sum();
        }
        for block in self.young.drain(..).filter(|block| survives(block, Header::OLD)) {
            self.old_bytes += block.size;
            self.old.push(block);
        }
        self.young_bytes = 0;
        if before > 2 * self.old_bytes + WORTH_RETURNING {
            // SAFETY: this only gives free pages back to the system, which `free` seldom does.
            unsafe { libc::malloc_trim(0) };
        }
    }

    /// The addresses of the arrays that have survived a collection.
    pub fn old_objects(&self) -> impl Iterator<Item = usize> {
        self.old.iter().map(|block| block.object)
    }
}
