//! The collector's inner loop: copies all that one word leads to, depth first.
//!
//! So the cells of a list, and a node and its first child, end up next to each other, in the order
//! in which the program and the next collection are likely to read them.

use lazuli_layout::{Header, TAG_MASK, THUNK_TAG, UNLIFTED_TAG, WORD};

use super::select::SELECTOR_DEPTH;
use super::{ALIAS, Collection, Owner};
use crate::object::{Extent, info, is_immediate, load, store, untagged};

impl<const MAJOR: bool> Collection<'_, MAJOR> {
    /// Makes the value or thunk in `slot` what it is after the collection. It may be that already.
    #[inline(always)]
    pub(super) unsafe fn evacuate(&mut self, slot: usize, owner: Owner) {
        // SAFETY: the caller promises that the slot holds a value or a thunk.
        unsafe {
            if self.needs_visit(load(slot)) {
                self.trace(slot | owner as usize);
            }
        }
    }

    #[inline(always)]
    fn needs_visit(&self, word: usize) -> bool {
        !is_immediate(word) & (MAJOR || !self.spaces.to_old.contains(word))
    }

    /// `task` is the address of a slot plus its [`Owner`], and so is each of the pending ones.
    #[inline(never)]
    unsafe fn trace(&mut self, mut task: usize) {
        let mut waiting = 0;
        // SAFETY: each slot holds a value or a thunk, and `visit` has set the waiting tasks.
        unsafe {
            loop {
                let word = self.visit(task, &mut waiting);
                store(untagged(task), word);
                if waiting == 0 {
                    return;
                }
                waiting -= 1;
                task = *self.pending.get_unchecked(waiting);
            }
        }
    }

    /// The new word for the slot of `task`. If that is a new copy, its fields become tasks.
    #[inline(always)]
    unsafe fn visit(&mut self, task: usize, waiting: &mut usize) -> usize {
        let (slot, is_old) = (untagged(task), task & TAG_MASK == Owner::Old as usize);
        // SAFETY: a pointer into a from-space addresses an object, whose header is as the parent
        // module describes.
        unsafe {
            let mut word = load(slot);
            while !is_immediate(word) {
                if !self.is_condemned(word) {
                    if (MAJOR || word & TAG_MASK == UNLIFTED_TAG)
                        && !self.spaces.to_old.contains(word)
                    {
                        self.reach_outside(word);
                    }
                    break;
                }
                let (object, tag) = (untagged(word), word & TAG_MASK);
                let header = load(object);
                let (pointers, words) = if tag != THUNK_TAG && Header::is_constructor(header) {
                    (Header(header).pointers(), Header(header).words())
                } else if header & (TAG_MASK | ALIAS) == 0 {
                    let info = info(header);
                    if info.selects != 0 && self.select(object, SELECTOR_DEPTH) {
                        continue;
                    }
                    if MAJOR {
                        self.statics.reach_set(info.references);
                    }
                    (info.pointers as usize, info.words as usize)
                } else if tag == THUNK_TAG {
                    word = if header & TAG_MASK == 0 { header & !ALIAS } else { header };
                    continue;
                } else if is_immediate(header) {
                    return self.copy_unlifted(object, is_old);
                } else {
                    word = header;
                    break;
                };
                let (copy, owner) = self.copy(object, words, is_old);
                store(object, copy | if tag == THUNK_TAG { ALIAS } else { tag });
                self.postpone(copy, owner, pointers, waiting);
                return copy | tag;
            }
            if is_old && self.is_young_copy(word) {
                self.remembered.slots.push(slot);
            }
            word
        }
    }

    /// Adds tasks for the pointers of a copy, so that the first is taken first.
    #[inline(always)]
    unsafe fn postpone(&mut self, copy: usize, owner: Owner, pointers: usize, waiting: &mut usize) {
        if *waiting + pointers > self.pending.len() {
            self.make_room(*waiting + pointers);
        }
        let mut slot = copy + pointers * WORD;
        while slot != copy {
            // SAFETY: there is room for a task for each pointer, and those follow the header.
            unsafe {
                *self.pending.get_unchecked_mut(*waiting) = slot | owner as usize;
                *waiting += usize::from(self.needs_visit(load(slot)));
            }
            slot -= WORD;
        }
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self, tasks: usize) {
        self.pending.resize(2 * tasks, 0);
    }

    /// Gives the address of the copy, and the generation that it is in.
    #[inline(always)]
    unsafe fn copy(&mut self, object: usize, words: usize, promote: bool) -> (usize, Owner) {
        let (next, owner) = match promote || !self.spaces.nursery.contains(object) {
            true => (&mut self.spaces.old_next, Owner::Old),
            false => (&mut self.spaces.young_next, Owner::Young),
        };
        let copy = *next;
        *next += words * WORD;
        let (from, to) = (object as *const usize, copy as *mut usize);
        // SAFETY: the to-space has room. Most objects are small, and are copied as four words: every
        // space ends with room for the excess, and what it writes is beyond the copies.
        unsafe {
            to.copy_from_nonoverlapping(from, 4);
            if words > 8 {
                to.add(4).copy_from_nonoverlapping(from.add(4), words - 4);
            } else if words > 4 {
                to.add(4).copy_from_nonoverlapping(from.add(4), 4);
            }
        }
        (copy, owner)
    }

    /// Copies an array or a variable, and leaves its contents for later.
    #[inline(never)]
    unsafe fn copy_unlifted(&mut self, object: usize, promote: bool) -> usize {
        // SAFETY: the object has not been forwarded.
        unsafe {
            let extent = Extent::of(object);
            let (copy, _) = self.copy(object, extent.words, promote);
            store(object, copy | UNLIFTED_TAG);
            if extent.pointers > 0 {
                self.mutable.push(copy);
            }
            copy | UNLIFTED_TAG
        }
    }
}
