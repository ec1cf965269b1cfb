//! Finds the static objects that can still be reached, so that the values of all other top-level
//! thunks become garbage.
//!
//! A thunk that is not reached keeps its dangling header. Nothing can look at it again.

use alloc::vec;
use alloc::vec::Vec;

use lazuli_layout::{Image, WORD};

use crate::memory::Range;
use crate::object::untagged;

pub struct Statics {
    pub range: Range,
    references: &'static [u32],
    reached_objects: Bits,
    reached_sets: Bits,
    /// Objects, with their tags, that are reached and not yet handed out.
    objects: Vec<usize>,
    sets: Vec<u32>,
}

impl Statics {
    pub fn new(image: &'static Image) -> Statics {
        let table = image.references as *const u32;
        Statics {
            range: Range { start: image.statics, size: image.statics_size },
            // SAFETY: the image gives the address and the length of a static array.
            references: unsafe { core::slice::from_raw_parts(table, image.references_length) },
            reached_objects: Bits::new(image.statics_size / WORD),
            reached_sets: Bits::new(image.references_length),
            objects: Vec::new(),
            sets: Vec::new(),
        }
    }

    /// Forgets what has been reached.
    pub fn reset(&mut self) {
        self.reached_objects.0.fill(0);
        self.reached_sets.0.fill(0);
    }

    /// Notes a pointer to a static object.
    pub fn reach_object(&mut self, pointer: usize) {
        if self.reached_objects.insert((untagged(pointer) - self.range.start) / WORD) {
            self.objects.push(pointer);
        }
    }

    /// Notes the set of static references of some code.
    #[inline(always)]
    pub fn reach_set(&mut self, set: u32) {
        if set != 0 && self.reached_sets.insert(set as usize) {
            self.sets.push(set);
        }
    }

    /// An object that has been reached and not handed out before.
    pub fn next_object(&mut self) -> Option<usize> {
        while let Some(set) = self.sets.pop() {
            let table = &self.references[set as usize..];
            for &member in &table[1..=table[0] as usize] {
                match member & 1 {
                    0 => self.reach_object(self.range.start + member as usize),
                    _ => self.reach_set(member >> 1),
                }
            }
        }
        self.objects.pop()
    }
}

pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(length: usize) -> Bits {
        Bits(vec![0; length.div_ceil(64)])
    }

    /// Sets a bit, and says whether it was clear.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let fresh = *word & bit == 0;
        *word |= bit;
        fresh
    }
}
