//! One collection: copies what is reachable, breadth first.
//!
//! An object in the nursery goes to the survivor space, and one that has survived before goes to
//! the old generation. So does any object reached from an old one, since it would get there anyway;
//! the exception is the content of a mutable variable, which is often replaced soon.
//!
//! A copied value's header becomes the tagged pointer to its copy. A copied thunk's header becomes
//! an *alias*: the address of a thunk to use instead, with the top bit set. Pointers to updated
//! thunks and to selector thunks whose constructor is at hand are replaced by the result.

use alloc::vec::Vec;

use lazuli_layout::{CARD_SHIFT, Header, Kind, TAG_MASK, THUNK_TAG, UNLIFTED_TAG, WORD};

use crate::memory::Range;
use crate::object::{Extent, info, is_immediate, load, store, untagged};
use crate::stack::{Caller, Stack};
use crate::statics::Statics;

const ALIAS: usize = 1 << 63;

/// How deep a nest of selectors of selectors is looked into.
const SELECTOR_DEPTH: usize = 16;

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

pub struct Collection<'a, const MAJOR: bool> {
    spaces: Spaces,
    /// The copies before these addresses have been scanned.
    young_scanned: usize,
    old_scanned: usize,
    /// Unmoved boxed arrays that have been reached and not scanned.
    arrays: Vec<usize>,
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
        let (young_scanned, old_scanned) = (spaces.young_next, spaces.old_next);
        let arrays = Vec::new();
        let mut this = Self { spaces, young_scanned, old_scanned, arrays, remembered, statics };
        // SAFETY: by the caller's promise, each of these words is a value or a thunk.
        unsafe {
            if MAJOR {
                this.statics.reset();
            } else {
                // Promoting first leaves few pointers from old copies to young ones.
                slots.into_iter().for_each(|slot| this.scan_old_slot(slot));
                written.into_iter().for_each(|object| this.scan_written(object));
                this.scan_old_copies();
            }
            for root in roots {
                *root = this.evacuate(*root, false);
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

    /// What `word` is after the collection. It may be that already.
    #[inline(always)]
    unsafe fn evacuate(&mut self, mut word: usize, promote: bool) -> usize {
        // SAFETY: a pointer into a from-space addresses an object, whose header is as the module's
        // comment describes.
        unsafe {
            loop {
                if is_immediate(word) {
                    return word;
                }
                if !self.is_condemned(word) {
                    if (MAJOR || word & TAG_MASK == UNLIFTED_TAG)
                        && !self.spaces.to_old.contains(word)
                    {
                        self.reach_outside(word);
                    }
                    return word;
                }
                let (object, tag) = (untagged(word), word & TAG_MASK);
                let header = load(object);
                if tag != THUNK_TAG {
                    let words = if Header::is_constructor(header) {
                        Header(header).words()
                    } else if header & TAG_MASK != 0 && !is_immediate(header) {
                        return header;
                    } else {
                        Extent::of(object).words
                    };
                    let copy = self.copy(object, header, words, promote) | tag;
                    store(object, copy);
                    return copy;
                }
                if header & TAG_MASK != 0 {
                    word = header;
                } else if header & ALIAS != 0 {
                    word = header & !ALIAS;
                } else if info(header).selects == 0 || !self.select(object, SELECTOR_DEPTH) {
                    let copy = self.copy(object, header, info(header).words as usize, promote);
                    store(object, copy | ALIAS);
                    return copy;
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn copy(&mut self, object: usize, header: usize, words: usize, promote: bool) -> usize {
        let stays_young = !promote && self.spaces.nursery.contains(object);
        let next =
            if stays_young { &mut self.spaces.young_next } else { &mut self.spaces.old_next };
        let copy = *next;
        *next += words * WORD;
        // SAFETY: the to-space has room. Most objects are small, and are copied as four words: every
        // space ends with room for the excess, and what it writes is beyond the copies.
        unsafe {
            store(copy, header);
            let (from, to) = ((object + WORD) as *const usize, (copy + WORD) as *mut usize);
            if words <= 4 {
                to.copy_from_nonoverlapping(from, 3);
            } else if words <= 8 {
                to.copy_from_nonoverlapping(from, 7);
            } else {
                to.copy_from_nonoverlapping(from, words - 1);
            }
        }
        copy
    }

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
    unsafe fn select(&self, thunk: usize, depth: usize) -> bool {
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
                        self.arrays.push(object);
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
                        for slot in frame.slots() {
                            let word = self.evacuate(load(slot), false);
                            store(slot, word);
                            if self.is_young_copy(word) {
                                clean = None;
                            }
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

    /// Scans copies, and what they lead to, until none is left.
    unsafe fn finish(&mut self) {
        // SAFETY: all these objects are well formed, and reachable.
        unsafe {
            loop {
                self.scan_old_copies();
                if self.young_scanned < self.spaces.young_next {
                    self.scan_young_copies();
                } else if let Some(array) = self.arrays.pop() {
                    self.scan_old_unlifted(array);
                } else if let Some(pointer) = self.statics.next_object() {
                    let object = untagged(pointer);
                    if pointer == object && load(object) & TAG_MASK != 0 {
                        self.scan_old_slot(object);
                    } else {
                        self.scan_static(object);
                    }
                } else {
                    return;
                }
            }
        }
    }

    /// Only a static thunk that an exception interrupted can point to the heap.
    unsafe fn scan_static(&mut self, object: usize) {
        // SAFETY: it is an object that has not been updated.
        unsafe { self.enter(object).slots().for_each(|slot| self.scan_old_slot(slot)) }
    }

    /// The extent of an object that is about to be scanned. Notes what its code refers to.
    #[inline(always)]
    unsafe fn enter(&mut self, object: usize) -> Extent {
        // SAFETY: an object that is scanned is neither forwarded nor updated.
        unsafe {
            let header = load(object);
            if MAJOR && !is_immediate(header) {
                self.statics.reach_set(info(header).references);
            }
            Extent::of(object)
        }
    }

    #[inline(never)]
    unsafe fn scan_young_copies(&mut self) {
        let mut object = self.young_scanned;
        while object < self.spaces.young_next {
            // SAFETY: copies lie end to end.
            unsafe {
                let extent = self.enter(object);
                extent.slots().for_each(|slot| store(slot, self.evacuate(load(slot), false)));
                object += extent.words * WORD;
            }
        }
        self.young_scanned = object;
    }

    #[inline(never)]
    unsafe fn scan_old_copies(&mut self) {
        let mut object = self.old_scanned;
        while object < self.spaces.old_next {
            // SAFETY: copies lie end to end.
            unsafe {
                let (header, extent) = (load(object), self.enter(object));
                if is_immediate(header) && !Header::is_constructor(header) {
                    self.scan_old_unlifted(object);
                } else {
                    extent.slots().for_each(|slot| self.scan_old_slot(slot));
                }
                object += extent.words * WORD;
            }
        }
        self.old_scanned = object;
    }

    #[inline(always)]
    unsafe fn scan_old_slot(&mut self, slot: usize) {
        // SAFETY: the slot holds a value or a thunk.
        let word = unsafe { self.evacuate(load(slot), true) };
        // SAFETY: it was just read.
        unsafe { store(slot, word) };
        if self.is_young_copy(word) {
            self.remembered.slots.push(slot);
        }
    }

    /// Scans all of an old array or variable, and starts to watch it.
    #[inline(never)]
    unsafe fn scan_old_unlifted(&mut self, object: usize) {
        // SAFETY: the object is an array or a variable, and a boxed array has its cards.
        unsafe {
            let (header, extent) = (Header(load(object)), Extent::of(object));
            if header.kind() == Kind::Variable {
                let word = self.evacuate(load(extent.first_pointer), false);
                store(extent.first_pointer, word);
                if self.is_young_copy(word) {
                    store(object, header.0 & !Header::WATCHED);
                    return self.remembered.written.push(object);
                }
            } else if header.kind() == Kind::Array {
                extent.slots().for_each(|slot| self.scan_old_slot(slot));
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
                        self.scan_old_slot(extent.first_pointer + index * WORD);
                    }
                    cards &= cards - 1;
                }
            }
            store(object, header.0 | Header::WATCHED);
        }
    }
}
