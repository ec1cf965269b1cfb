//! Memos, through which compiled code shares a value that it would otherwise compute again.
//!
//! Time is counted in bytes allocated, so what is shared does not depend on when collections
//! happen. A value is kept for [`LIFETIME`], which bounds the extra memory. It is only kept at all
//! if the memo was also asked shortly before, so a long list that is streamed is never held.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use lazuli_layout::{Header, WORD, immediate};

use crate::object::{load, store};

const LIFETIME: usize = 16 << 20;

/// A memo that is asked again within this time keeps the answer. That outlasts [`LIFETIME`], so a
/// busy memo takes a new value as soon as the old one has expired.
const RECENT: usize = LIFETIME + LIFETIME / 4;

const EMPTY: usize = immediate(0) as usize;

/// The time of the collection under way.
static COLLECTED_AT: AtomicUsize = AtomicUsize::new(0);

/// The time since a memo last had no answer. Its clock word starts as [`EMPTY`], which is long ago.
unsafe fn age(memo: usize, now: usize) -> usize {
    // SAFETY: a memo has three words.
    now + 2 * RECENT - unsafe { load(memo + 2 * WORD) }
}

/// The thunk to use in place of `offered`, and whether the memo has been written.
///
/// # Safety
/// `memo` is the address of a memo.
pub unsafe fn share(memo: usize, offered: usize, now: usize) -> (usize, bool) {
    // SAFETY: by the caller's promise.
    unsafe {
        let (kept, age) = (load(memo + WORD), age(memo, now));
        if kept != EMPTY && age <= LIFETIME {
            return (kept, false);
        }
        store(memo + WORD, if age <= RECENT { offered } else { EMPTY });
        store(memo + 2 * WORD, now + 2 * RECENT);
        (offered, age <= RECENT)
    }
}

pub fn start_collection(now: usize) {
    COLLECTED_AT.store(now, Relaxed);
}

/// Empties an object if it is a memo that has expired.
///
/// # Safety
/// `object` is the address of an array or a variable.
pub unsafe fn expire(object: usize) {
    // SAFETY: by the caller's promise it has a header, which says whether it is a memo.
    unsafe {
        if Header(load(object)).has(Header::MEMO)
            && age(object, COLLECTED_AT.load(Relaxed)) > LIFETIME
        {
            store(object + WORD, EMPTY);
        }
    }
}
