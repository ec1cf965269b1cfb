//! Drops the frames that only wait to pass a thunk's value on to another thunk.
//!
//! In `foldr (\x rest -> p x || rest)` each thunk ends by evaluating the next, and would wait with
//! a frame to be updated. All of them have one value. So the newest frame takes over the oldest
//! thunk, the other thunks stand for that one, and the loop runs in constant space.
//!
//! A frame holds no address of the stack other than its link, so the newer ones can be moved.

use alloc::vec::Vec;

use lazuli_layout::{THUNK_BIAS, WORD};

use crate::memory::Range;
use crate::object::{load, store};
use crate::stack::{Caller, Stack};

/// The search ends after this many frames in a row that must stay.
const PATIENCE: usize = 1024;

/// How many different return addresses a run of needless frames may have.
const MAX_KINDS: usize = 64;

/// Gives the new address of `link`. `forward` gets each thunk that has lost its frame, and the thunk
/// that it is to stand for.
///
/// # Safety
/// `link` is the newest frame pointer of compiled code, which will go on from the result.
pub unsafe fn squeeze(stack: &Stack, link: usize, forward: impl FnMut(usize, usize)) -> usize {
    // SAFETY: the gaps lie between frames, in order. Links lead through all of them.
    unsafe {
        let gaps = merge_updates(&survey(stack, link), forward);
        let total: usize = gaps.iter().map(|gap| gap.size).sum();
        let (mut current, mut distance) = (link, total);
        for gap in &gaps {
            while current != gap.start {
                let next = load(current);
                store(current, next + distance);
                current = next;
            }
            (current, distance) = (gap.end(), distance - gap.size);
        }
        for (index, gap) in gaps.iter().enumerate().rev() {
            let start = index.checked_sub(1).map_or(link, |newer| gaps[newer].end());
            distance += gap.size;
            ((start + distance) as *mut u8).copy_from(start as *const u8, gap.start - start);
        }
        link + total
    }
}

/// A frame, by the link that returns to it.
struct Waiting {
    link: usize,
    thunk_slot: Option<usize>,
    only_updates: bool,
    is_needless: bool,
}

/// The frames from `link` on, as far as the barrier or the end of patience.
unsafe fn survey(stack: &Stack, mut link: usize) -> Vec<Waiting> {
    let (mut frames, mut others) = (Vec::new(), 0);
    // SAFETY: each link leads to an older one.
    unsafe {
        while others < PATIENCE && !stack.is_barrier(link) {
            let (thunk_slot, only_updates) = match stack.caller(link) {
                Caller::Bottom => break,
                Caller::Try => (None, false),
                Caller::Compiled(frame) => (frame.thunk_slot(), frame.only_updates()),
            };
            frames.push(Waiting { link, thunk_slot, only_updates, is_needless: false });
            others = if only_updates { 0 } else { others + 1 };
            link = load(link);
        }
    }
    // A frame may have registers to restore. In a run of frames that only update, the oldest one
    // with each return address stays, and does that for the rest.
    let mut staying = Vec::new();
    for index in (1..frames.len()).rev() {
        // SAFETY: a link is two words.
        let address = unsafe { load(frames[index].link + WORD) };
        if !frames[index].only_updates {
            staying.clear();
        } else if staying.contains(&address) {
            frames[index].is_needless = frames[index - 1].thunk_slot.is_some();
        } else if staying.len() < MAX_KINDS {
            staying.push(address);
        }
    }
    frames
}

/// Gives the stretches of the stack that are no longer needed, newest first. Each starts with the
/// link of the frame before it, and the link after it takes the place of that.
unsafe fn merge_updates(frames: &[Waiting], mut forward: impl FnMut(usize, usize)) -> Vec<Range> {
    let mut gaps = Vec::new();
    for run in frames.chunk_by(|_, older| older.is_needless).filter(|run| run.len() > 1) {
        let (heir, oldest) = (&run[0], &run[run.len() - 1]);
        let slot = |frame: &Waiting| frame.thunk_slot.expect("each of these evaluates a thunk");
        // SAFETY: those slots hold thunks, and each link leads to an older one.
        unsafe {
            let thunk = load(slot(oldest));
            for frame in &run[..run.len() - 1] {
                forward(load(slot(frame)) - THUNK_BIAS, thunk - THUNK_BIAS);
            }
            store(slot(heir), thunk);
            gaps.push(Range { start: run[1].link, size: load(oldest.link) - run[1].link });
        }
    }
    gaps
}
