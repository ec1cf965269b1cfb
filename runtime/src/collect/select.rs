//! Evaluates selector thunks, so that half of a lazy pair does not keep the other half alive.

use lazuli_layout::{TAG_MASK, THUNK_TAG, WORD};

use super::{ALIAS, Collection};
use crate::object::{info, is_immediate, load, store, untagged};

/// How deep a nest of selectors of selectors is looked into.
pub const SELECTOR_DEPTH: usize = 16;

impl<const MAJOR: bool> Collection<'_, MAJOR> {
    /// Follows updates and aliases.
    unsafe fn resolve(mut word: usize) -> usize {
        while word & TAG_MASK == THUNK_TAG {
            // SAFETY: a word with this tag is the address of a thunk.
            match unsafe { load(word) } {
                header if header & TAG_MASK != 0 => return header,
                header if header & ALIAS != 0 => word = header & !ALIAS,
                _ => break,
            }
        }
        word
    }

    /// If the constructor that a condemned selector thunk selects from is evaluated, makes the
    /// thunk stand for the field. Aliases form no cycle, because a thunk never gets itself.
    #[inline(never)]
    pub(super) unsafe fn select(&self, thunk: usize, depth: usize) -> bool {
        // SAFETY: a selector's one free variable is a constructor with that field, or a thunk for
        // one. Copying an object leaves its fields as they were.
        unsafe {
            let mut record = Self::resolve(load(thunk + WORD));
            let mut budget = depth;
            while record & TAG_MASK == THUNK_TAG {
                let nested = self.is_condemned(record) && info(load(record)).selects != 0;
                budget /= 2;
                if !nested || budget == 0 || !self.select(record, budget) {
                    return false;
                }
                record = Self::resolve(record);
            }
            let header = load(thunk);
            if header & (TAG_MASK | ALIAS) != 0 {
                return true;
            }
            if is_immediate(record) {
                return false;
            }
            let slot = untagged(record) + usize::from(info(header).selects) * WORD;
            let field = Self::resolve(load(slot));
            if field != thunk {
                store(thunk, if field & TAG_MASK == THUNK_TAG { field | ALIAS } else { field });
            }
            field != thunk
        }
    }
}
