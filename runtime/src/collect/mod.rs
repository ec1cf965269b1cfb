//! One collection: finds the roots, and copies what they reach.
//!
//! An object in the nursery goes to the survivor space, and one that has survived before goes to
//! the old generation. So does any object reached from an old one, since it would get there anyway;
//! the exception is the content of a mutable variable, which is often replaced soon.
//!
//! A copied value's header becomes the tagged pointer to its copy. A copied thunk's header becomes
//! an *alias*: the address of a thunk to use instead, with the top bit set. Pointers to updated
//! thunks and to selector thunks whose constructor is at hand are replaced by the result.

mod copy;
mod select;

use alloc::vec::Vec;

use lazuli_layout::{CARD_SHIFT, Header, Kind, TAG_MASK, THUNK_BIAS, WORD};

use crate::memo;
use crate::memory::Range;
use crate::object::{Extent, info, is_immediate, load, store, untagged};
use crate::stack::{Caller, Frame, Stack};
use crate::statics::Statics;

const ALIAS: usize = 1 << 63;

/// The barrier stays this many frames from the top, where it would be hit at once.
const BARRIER_DISTANCE: usize = 64;

/// The places in the old generation that may point to the young one.
#[derive(Default)]
pub struct Remembered {
    /// Addresses of single words. The header of an updated thunk is one.
    pub slots: Vec<usize>,
    /// Arrays and variables that have been written. They are not `WATCHED`, so each is here once.
    pub written: Vec<usize>,
}

/// The spaces of a collection.
#[derive(Clone, Copy)]
pub struct Spaces {
    pub nursery: Range,
    /// The nursery, and the survivor space that is being emptied.
    pub from_young: Range,
    /// The old generation, if it is being collected.
    pub from_old: Range,
    pub to_young: Range,
    pub to_old: Range,
    /// The first free addresses of the last two.
    pub young_next: usize,
    pub old_next: usize,
}

/// What holds a slot.
#[derive(Clone, Copy)]
enum Owner {
    /// A frame, a young object or a variable. What the slot points to may stay young.
    Young,
    /// Any other old or static object.
    Old,
}

pub struct Collection<'a, const MAJOR: bool> {
    spaces: Spaces,
    /// Room for the slots that wait to be visited.
    pending: Vec<usize>,
    /// Boxed arrays and variables that have been reached and not scanned.
    mutable: Vec<usize>,
    remembered: &'a mut Remembered,
    statics: &'a mut Statics,
}

impl<'a, const MAJOR: bool> Collection<'a, MAJOR> {
    /// Copies all that is reachable from the stack's frames at `link` and beyond, from `roots`, and
    /// in a minor collection from the old generation. Gives the spaces as it leaves them.
    ///
    /// # Safety
    /// The heap is well formed, those are all its roots, and the to-spaces have room for everything
    /// in the from-spaces.
    pub unsafe fn run(
        spaces: Spaces,
        remembered: &'a mut Remembered,
        statics: &'a mut Statics,
        (stack, link): (&mut Stack, usize),
        roots: &mut [usize],
    ) -> Spaces {
        let Remembered { slots, written } = core::mem::take(remembered);
        remembered.slots.reserve(slots.len());
        let mut this =
            Self { spaces, pending: Vec::new(), mutable: Vec::new(), remembered, statics };
        // SAFETY: by the caller's promise, each of these words is a value or a thunk.
        unsafe {
            if MAJOR {
                this.statics.reset();
            } else {
                // Promoting first leaves few pointers from old copies to young ones.
                slots.into_iter().for_each(|slot| this.evacuate(slot, Owner::Old));
                written.into_iter().for_each(|object| this.scan_written(object));
                this.finish();
            }
            for root in roots {
                this.evacuate(core::ptr::from_mut(root) as usize, Owner::Young);
            }
            this.scan_stack(stack, link);
            this.finish();
        }
        this.spaces
    }

    #[inline(always)]
    fn is_condemned(&self, pointer: usize) -> bool {
        self.spaces.from_young.contains(pointer) || MAJOR && self.spaces.from_old.contains(pointer)
    }

    #[inline(always)]
    fn is_young_copy(&self, word: usize) -> bool {
        self.spaces.to_young.contains(word) && !is_immediate(word)
    }

    /// Notes a pointer that is neither condemned nor to an old copy.
    #[inline(never)]
    unsafe fn reach_outside(&mut self, pointer: usize) {
        if self.statics.range.contains(pointer) {
            if MAJOR {
                self.statics.reach_object(pointer);
            }
        } else if !self.spaces.to_young.contains(pointer) {
            let object = untagged(pointer);
            let reached = if MAJOR { Header::MARKED } else { Header::OLD };
            // SAFETY: every other object is an unmoved array.
            unsafe {
                let header = Header(load(object));
                if !header.has(reached) {
                    store(object, header.0 | reached | Header::OLD);
                    if header.kind() == Kind::Array {
                        self.mutable.push(object);
                    }
                }
            }
        }
    }

    /// Scans the frames that may point to condemned objects, and moves the barrier to just beyond
    /// the oldest one that still points to the young generation.
    unsafe fn scan_stack(&mut self, stack: &mut Stack, mut link: usize) {
        let (mut clean, mut depth) = (None, 0);
        // SAFETY: each link leads to an older one, and the slots of a frame are its roots.
        unsafe {
            loop {
                let stop = stack.lift_barrier(link) && !MAJOR;
                if clean.is_none() && (stop || depth >= BARRIER_DISTANCE) {
                    clean = Some(link);
                }
                match stack.caller(link) {
                    _ if stop => break,
                    Caller::Bottom => break,
                    Caller::Try => {}
                    Caller::Compiled(frame) => {
                        if MAJOR {
                            self.statics.reach_set(frame.references());
                        }
                        if self.scan_frame(&frame) {
                            clean = None;
                        }
                    }
                }
                (link, depth) = (load(link), depth + 1);
            }
            if let Some(link) = clean {
                stack.place_barrier(link, 0);
            }
        }
    }

    /// Says whether the frame points to the young generation afterwards.
    #[inline(always)]
    unsafe fn scan_frame(&mut self, frame: &Frame) -> bool {
        let mut is_young = false;
        // SAFETY: the slots of a frame are its roots, once the thunk has lost its bias.
        unsafe {
            let thunk = frame.thunk_slot();
            thunk.into_iter().for_each(|slot| store(slot, load(slot) - THUNK_BIAS));
            for slot in frame.slots() {
                self.evacuate(slot, Owner::Young);
                is_young |= self.is_young_copy(load(slot));
            }
            thunk.into_iter().for_each(|slot| store(slot, load(slot) + THUNK_BIAS));
        }
        is_young
    }

    /// Scans the mutable and static objects that have been reached, until none is left.
    unsafe fn finish(&mut self) {
        // SAFETY: all these objects are well formed, and reachable.
        unsafe {
            loop {
                match self.mutable.pop() {
                    Some(object) if self.spaces.to_young.contains(object) => {
                        memo::expire(object);
                        Extent::of(object).slots().for_each(|s| self.evacuate(s, Owner::Young));
                    }
                    Some(object) => self.scan_old_unlifted(object),
                    None => match self.statics.next_object() {
                        Some(pointer) => self.scan_static(pointer),
                        None => return,
                    },
                }
            }
        }
    }

    /// Only a static thunk that has been updated or interrupted can point to the heap.
    unsafe fn scan_static(&mut self, pointer: usize) {
        let object = untagged(pointer);
        // SAFETY: the header of a static object is a value, a constructor's header or code.
        unsafe {
            let header = load(object);
            if pointer == object && header & TAG_MASK != 0 {
                return self.evacuate(object, Owner::Old);
            }
            if !is_immediate(header) {
                self.statics.reach_set(info(header).references);
            }
            Extent::of(object).slots().for_each(|slot| self.evacuate(slot, Owner::Old));
        }
    }

    /// Scans all of an old array or variable, and starts to watch it.
    #[inline(never)]
    unsafe fn scan_old_unlifted(&mut self, object: usize) {
        // SAFETY: the object is an array or a variable, and a boxed array has its cards.
        unsafe {
            let (header, extent) = (Header(load(object)), Extent::of(object));
            if header.kind() == Kind::Variable {
                memo::expire(object);
                self.evacuate(extent.first_pointer, Owner::Young);
                if self.is_young_copy(load(extent.first_pointer)) {
                    store(object, header.0 & !Header::WATCHED);
                    return self.remembered.written.push(object);
                }
            } else {
                extent.slots().for_each(|slot| self.evacuate(slot, Owner::Old));
                let cards = extent.pointers.div_ceil(WORD << CARD_SHIFT);
                (extent.cards() as *mut usize).write_bytes(0, cards);
            }
            store(object, header.0 | Header::WATCHED);
        }
    }

    /// Scans what has been written of an old array or variable.
    unsafe fn scan_written(&mut self, object: usize) {
        // SAFETY: the object is a variable or a boxed array, whose cards fill whole words.
        unsafe {
            let (header, extent) = (Header(load(object)), Extent::of(object));
            if header.kind() == Kind::Variable {
                return self.scan_old_unlifted(object);
            }
            for group in 0..extent.pointers.div_ceil(WORD << CARD_SHIFT) {
                let mut cards = load(extent.cards() + group * WORD);
                if cards != 0 {
                    store(extent.cards() + group * WORD, 0);
                }
                while cards != 0 {
                    let first = (group * WORD + cards.trailing_zeros() as usize / 8) << CARD_SHIFT;
                    for index in first..(first + (1 << CARD_SHIFT)).min(extent.pointers) {
                        self.evacuate(extent.first_pointer + index * WORD, Owner::Old);
                    }
                    cards &= cards - 1;
                }
            }
            store(object, header.0 | Header::WATCHED);
        }
    }
}
