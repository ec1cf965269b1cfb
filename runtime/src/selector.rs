//! Evaluates a selector thunk for compiled code, where that runs no other code.
//!
//! The collector does the same for the thunks that it meets. This finds every result that any
//! number of collections could have, so a program cannot tell whether one has happened.

use alloc::vec::Vec;

use lazuli_layout::{TAG_MASK, THUNK_TAG, WORD};

use crate::memory::Range;
use crate::object::{info, is_immediate, load, store, untagged};

/// The header of a selector while it waits, so that a cycle ends the search.
const WAITING: usize = 0;

struct Waiting {
    thunk: usize,
    code: usize,
    /// It has its constructor, and waits for the value of the field.
    has_record: bool,
}

/// The selectors that wait, each for the next. It is empty between uses.
#[derive(Default)]
pub struct Selectors(Vec<Waiting>);

impl Selectors {
    /// Updates the thunk `word` if selections alone lead to its value. An updated thunk outside
    /// `young` is added to `remembered`.
    ///
    /// # Safety
    /// `word` is a lifted value of a well-formed heap.
    pub unsafe fn try_select(
        &mut self,
        mut word: usize,
        young: Range,
        remembered: &mut Vec<usize>,
    ) {
        // SAFETY: an untagged word is a thunk. A selector's one free variable is a constructor with
        // that field, or a thunk for one.
        unsafe {
            loop {
                if word & TAG_MASK == THUNK_TAG {
                    let header = load(word);
                    if header & TAG_MASK != 0 {
                        word = header;
                    } else if header != WAITING && info(header).selects != 0 {
                        self.0.push(Waiting { thunk: word, code: header, has_record: false });
                        store(word, WAITING);
                        word = load(word + WORD);
                    } else {
                        return self.give_up(young);
                    }
                    continue;
                }
                match self.0.last_mut() {
                    None => return,
                    Some(&mut Waiting { thunk, has_record: true, .. }) => {
                        store(thunk, word);
                        remembered.extend((!young.contains(thunk)).then_some(thunk));
                        self.0.pop();
                    }
                    Some(_) if is_immediate(word) => return self.give_up(young),
                    Some(last) => {
                        last.has_record = true;
                        word = load(untagged(word) + usize::from(info(last.code).selects) * WORD);
                    }
                }
            }
        }
    }

    /// Restores the headers. A young selector whose field is another selector becomes a copy of
    /// that one, so no chain is followed twice.
    unsafe fn give_up(&mut self, young: Range) {
        let mut inner = None;
        for Waiting { thunk, code, has_record } in self.0.drain(..).rev() {
            // SAFETY: each of these is a selector thunk, which is a header and one pointer.
            unsafe {
                match inner.filter(|_| has_record && young.contains(thunk)) {
                    Some((code, record)) => {
                        store(thunk, code);
                        store(thunk + WORD, record);
                    }
                    None => {
                        store(thunk, code);
                        inner = Some((code, load(thunk + WORD)));
                    }
                }
            }
        }
    }
}
