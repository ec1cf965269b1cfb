//! The stack that compiled code runs on, and walks over its frames.
//!
//! A frame pointer addresses a *link*: the caller's frame pointer, and the address to return to in
//! the caller. That address says which words of the caller's frame are roots.
//!
//! One return address may be replaced by a *barrier*. The frames older than it point only to the
//! old generation and have not run since, so a minor collection stops there. A tail call can move a
//! return address, so the barrier is known by its value and not by its place.

use lazuli_layout::{FrameEntry, Image, PROBE_DISTANCE, THUNK_BIAS, WORD, frame_flags, frame_hash};

use crate::machine::{lazuli_barrier, lazuli_stack_bottom, lazuli_try_return};
use crate::memory::{self, GRANULE, HUGE_PAGE, Mapping};
use crate::object::{load, store};
use crate::report;

/// No frame is so big that a probe could skip this much.
const GUARD: usize = 1 << 20;

/// How many frames the barrier retreats when a return reaches it.
const BARRIER_STEP: usize = 256;

/// The stack that stays in small pages, and is never given back.
const RESIDENT: usize = HUGE_PAGE;

pub struct Stack {
    mapping: Mapping,
    top: usize,
    /// The return address that the barrier replaced.
    displaced: usize,
    /// The lowest frame seen since pages were last given back.
    deepest: usize,
    /// The newest link at the last collection.
    last: usize,
    image: &'static Image,
}

/// What a link returns to.
pub enum Caller {
    Compiled(Frame),
    /// A `lazuli_try`, which has no roots.
    Try,
    /// Nothing: the stack ends here.
    Bottom,
}

pub struct Frame {
    pointer: usize,
    description: *const u32,
}

impl Frame {
    /// The set of static objects that the rest of the function can reach.
    pub fn references(&self) -> u32 {
        // SAFETY: a description starts with this.
        unsafe { *self.description }
    }

    /// The address of the word that has the thunk which the function evaluates, if it does.
    #[inline(always)]
    pub fn thunk_slot(&self) -> Option<usize> {
        if self.has(frame_flags::HAS_THUNK) { self.slots().next_back() } else { None }
    }

    pub fn only_updates(&self) -> bool {
        self.has(frame_flags::ONLY_UPDATES)
    }

    #[inline(always)]
    fn has(&self, flag: u32) -> bool {
        // SAFETY: a description has at least two words.
        unsafe { *self.description.add(1) & flag != 0 }
    }

    /// The addresses of the roots. That of the thunk is among them, and its bias makes it look like
    /// an immediate.
    #[inline(always)]
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        // SAFETY: the second word of a description counts those that follow, in static data.
        let distances: &'static [u32] = unsafe {
            core::slice::from_raw_parts(
                self.description.add(2),
                *self.description.add(1) as usize >> frame_flags::BITS,
            )
        };
        let pointer = self.pointer;
        distances.iter().map(move |&distance| pointer - distance as usize)
    }
}

impl Stack {
    /// A stack of `limit` bytes, or as much of that as the system grants.
    pub fn new(limit: Option<usize>, image: &'static Image) -> Stack {
        let default = || (memory::physical() / 5 * 4).min(memory::address_space() / 4);
        let mut size = limit.unwrap_or_else(default);
        let mapping = loop {
            match Mapping::new(GUARD + PROBE_DISTANCE + size + WORD * 2) {
                Some(mapping) => break mapping,
                None if size > GRANULE => size /= 2,
                None => report::out_of_memory(),
            }
        };
        mapping.guard(GUARD);
        let height = (GUARD + PROBE_DISTANCE + size).next_multiple_of(2 * WORD);
        mapping.prefer_huge_pages(GUARD, height.saturating_sub(RESIDENT) / GRANULE * GRANULE);
        let top = mapping.range().start + height;
        Stack { mapping, top, displaced: 0, deepest: top, last: top, image }
    }

    pub fn top(&self) -> usize {
        self.top
    }

    /// How much deeper `link` is than the stack was at the last collection.
    pub fn growth(&self, link: usize) -> usize {
        self.last.saturating_sub(link)
    }

    /// Notes that the newest link is `link`, and gives back pages if the stack has shrunk a lot.
    pub fn trim(&mut self, link: usize) {
        (self.last, self.deepest) = (link, self.deepest.min(link));
        let kept = 2 * (self.top() - link) + 8 * RESIDENT;
        if self.top() - self.deepest > 2 * kept {
            // SAFETY: those pages are far below every frame, the runtime's own included.
            unsafe { self.mapping.release(GUARD, self.top - self.mapping.range().start - kept) };
            self.deepest = link;
        }
    }

    /// # Safety
    /// `link` is a frame pointer of this stack.
    #[inline(always)]
    pub unsafe fn is_barrier(&self, link: usize) -> bool {
        // SAFETY: a link is two words.
        unsafe { load(link + WORD) == lazuli_barrier as *const () as usize }
    }

    /// Takes the barrier away if it is at `link`, and says whether it was.
    ///
    /// # Safety
    /// `link` is a frame pointer of this stack.
    #[inline(always)]
    pub unsafe fn lift_barrier(&mut self, link: usize) -> bool {
        // SAFETY: a link is two words.
        unsafe {
            let found = self.is_barrier(link);
            if found {
                store(link + WORD, self.displaced);
            }
            found
        }
    }

    /// Puts the barrier `frames` links older than `link`, unless the stack ends first.
    ///
    /// # Safety
    /// `link` is a frame pointer of this stack, which has no barrier, and no frame beyond the new
    /// barrier points to the young generation.
    pub unsafe fn place_barrier(&mut self, mut link: usize, frames: usize) {
        // SAFETY: each link leads to an older one, until the one that returns to the bottom.
        unsafe {
            for step in 0..=frames {
                if load(link + WORD) == lazuli_stack_bottom as *const () as usize {
                    return;
                }
                if step < frames {
                    link = load(link);
                }
            }
            self.displaced = load(link + WORD);
            store(link + WORD, lazuli_barrier as *const () as usize);
        }
    }

    /// Moves the barrier beyond `frame`, which is about to run. Gives the address that it replaced.
    ///
    /// # Safety
    /// `frame` is a frame pointer of this stack, and the barrier was in a newer, discarded frame.
    pub unsafe fn retreat_barrier(&mut self, frame: usize) -> usize {
        let displaced = self.displaced;
        // SAFETY: the older frames were all beyond the barrier.
        unsafe { self.place_barrier(frame, BARRIER_STEP) };
        displaced
    }

    /// # Safety
    /// `link` is a frame pointer of this stack.
    #[inline(always)]
    pub unsafe fn caller(&self, link: usize) -> Caller {
        let image = self.image;
        // SAFETY: a link is two words. The table has `frame_mask + 1` entries, some of them empty,
        // and each of the others indexes a description.
        unsafe {
            let address = if self.is_barrier(link) { self.displaced } else { load(link + WORD) };
            let offset = address.wrapping_sub(image.code);
            if offset >= image.code_size {
                let is_try = address == lazuli_try_return as *const () as usize;
                return if is_try { Caller::Try } else { Caller::Bottom };
            }
            let mut probe = frame_hash(offset as u32);
            loop {
                let entry = *(image.frame_table as *const FrameEntry).add(probe & image.frame_mask);
                if entry.offset as usize == offset {
                    let index = entry.description as usize;
                    let description = (image.frames as *const u32).add(index);
                    return Caller::Compiled(Frame { pointer: load(link), description });
                }
                assert!(entry.offset != 0, "a return address has no frame description");
                probe += 1;
            }
        }
    }

    /// Discards the frames from `link` to the nearest `lazuli_try`, and gives the frame pointer of
    /// that. `interrupted` gets each thunk that was under evaluation in between.
    ///
    /// # Safety
    /// `link` is the newest frame pointer of compiled code, which never runs those frames again.
    pub unsafe fn unwind(
        &mut self,
        mut link: usize,
        mut interrupted: impl FnMut(usize),
    ) -> Option<usize> {
        let mut passed_barrier = false;
        // SAFETY: each link leads to an older one, and a frame's slots are inside it.
        unsafe {
            loop {
                passed_barrier |= self.is_barrier(link);
                match self.caller(link) {
                    Caller::Bottom => return None,
                    Caller::Try => break,
                    Caller::Compiled(frame) => {
                        if let Some(slot) = frame.thunk_slot() {
                            interrupted(load(slot) - THUNK_BIAS);
                        }
                    }
                }
                link = load(link);
            }
            if passed_barrier {
                self.retreat_barrier(load(link));
            }
            Some(load(link))
        }
    }
}
