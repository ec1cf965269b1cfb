//! The generations: how big they are, and when each is collected.

use lazuli_layout::{HEAP_CHECK_BYTES, Image, WORD, YOUNG_REACH};

use crate::collect::{Collection, Remembered, Spaces};
use crate::flags::Flags;
use crate::memory::{self, GRANULE, HUGE_PAGE, Mapping, Range};
use crate::object::{Extent, store};
use crate::report;
use crate::stack::Stack;
use crate::statics::Statics;
use crate::statistics::{Collected, Statistics, Stopwatch};
use crate::unmoved::Unmoved;
use crate::verify::{POISON, Verifier};

/// A small old generation may triple between major collections, as long as it grows by no more than
/// the second of these, and may always grow by the first.
const SMALL_GROWTH: (usize, usize) = (256 << 10, 4 << 20);

/// The address space that an old space starts with, so that it is seldom replaced.
const ROOMY: usize = 64 << 20;

/// The start of the nursery stays in small pages, so that a short program touches little.
const SMALL_NURSERY: usize = 128 << 10;

/// The live data has passed the limit that `-M` sets.
pub struct Exhausted;

pub struct Heap {
    /// Holds the young generation, with enough unused addresses before it for [`YOUNG_REACH`].
    _young_mapping: Mapping,
    /// A survivor space, the nursery, and the other survivor space. So the nursery and either of
    /// them make one range.
    young: Range,
    /// The size of each of those three.
    part: usize,
    /// The bytes of the nursery that are allocated between collections.
    nursery_size: usize,
    /// The survivors of the last collection.
    survivors: Range,
    old: Mapping,
    old_used: usize,
    /// The old space that the last major collection emptied.
    spare: Mapping,
    /// The bytes at the start of that whose pages have not been given back.
    kept: usize,
    /// The size of the old generation that calls for a major collection.
    threshold: usize,
    /// The bytes that the next minor collection is expected to promote.
    expected: usize,
    pub limit: Option<usize>,
    pub unmoved: Unmoved,
    pub remembered: Remembered,
    statics: Statics,
    pub statistics: Statistics,
    verifier: Option<Verifier>,
}

impl Heap {
    pub fn new(flags: &Flags, image: &'static Image) -> Heap {
        let slack = image.largest_allocation.max(HEAP_CHECK_BYTES) + HEAP_CHECK_BYTES;
        let part = (flags.nursery + slack).next_multiple_of(GRANULE);
        let below = part.max(YOUNG_REACH);
        let mapping = Mapping::new(below + HUGE_PAGE + 2 * part);
        let mapping = mapping.unwrap_or_else(|| report::out_of_memory());
        let start = mapping.range().start;
        let huge = (start + below + SMALL_NURSERY).next_multiple_of(HUGE_PAGE) - start;
        mapping.prefer_huge_pages(huge, huge + flags.nursery / HUGE_PAGE * HUGE_PAGE);
        let young = Range { start: start + huge - SMALL_NURSERY - part, size: 3 * part };
        let threshold = SMALL_GROWTH.0.min(flags.max_heap.unwrap_or(usize::MAX));
        Heap {
            survivors: Range { start: young.start, size: 0 },
            _young_mapping: mapping,
            young,
            part,
            nursery_size: flags.nursery,
            old: old_space(threshold + 2 * part).unwrap_or_else(|| report::out_of_memory()),
            old_used: 0,
            spare: Mapping::default(),
            kept: 0,
            threshold,
            expected: 0,
            limit: flags.max_heap,
            unmoved: Unmoved::default(),
            remembered: Remembered::default(),
            statics: Statics::new(image),
            statistics: Statistics::new(flags.report.is_some()),
            verifier: flags.verify_heap.then(|| Verifier::new(image)),
        }
    }

    pub fn young(&self) -> Range {
        self.young
    }

    /// The part of the nursery in which a heap check passes.
    pub fn nursery(&self) -> Range {
        Range { start: self.young().start + self.part, size: self.nursery_size }
    }

    /// Gives a thunk under evaluation new code, and one free variable.
    ///
    /// # Safety
    /// `thunk` is the address of a blackhole, and `code` that of a thunk with one pointer.
    pub unsafe fn replace_thunk(&mut self, thunk: usize, code: usize, variable: usize) {
        // SAFETY: every thunk has room for one free variable.
        unsafe {
            store(thunk, code);
            store(thunk + WORD, variable);
        }
        if !self.young.contains(thunk) {
            self.remembered.slots.push(thunk + WORD);
        }
    }

    /// Collects the young generation, and the old one too if `major` is set or it is due. Empties
    /// the nursery, of which `used` bytes are taken.
    ///
    /// # Safety
    /// The heap is well formed, and its roots are the frames from `link` on and `roots`.
    pub unsafe fn collect(
        &mut self,
        major: bool,
        used: usize,
        (stack, link): (&mut Stack, usize),
        roots: &mut [usize],
    ) -> Result<(), Exhausted> {
        let stopwatch = self.statistics.is_timed().then(Stopwatch::start);
        let young_bytes = used + self.survivors.size;
        let major = major
            || self.old_used + self.unmoved.old_bytes + self.expected > self.threshold
            || self.old_used + young_bytes + HEAP_CHECK_BYTES > self.old.range().size;
        let stack_bytes = stack.top() - link;
        let emptied_old = Range { start: self.old.range().start, size: self.old_used };
        if major {
            self.swap_old_spaces(self.old_used + young_bytes, stack_bytes);
        }
        let before = self.spaces(if major { emptied_old } else { Range::default() });
        let (remembered, statics) = (&mut self.remembered, &mut self.statics);
        // SAFETY: a survivor space is as big as the nursery, and the old space has room for all.
        let after = unsafe {
            match major {
                true => Collection::<true>::run(before, remembered, statics, (stack, link), roots),
                _ => Collection::<false>::run(before, remembered, statics, (stack, link), roots),
            }
        };
        let emptied_survivors = self.survivors;
        self.survivors =
            Range { start: before.young_next, size: after.young_next - before.young_next };
        self.old_used = after.old_next - self.old.range().start;
        self.unmoved.sweep(major, self.verifier.as_ref().map(|_| POISON));
        if let Some(verifier) = &mut self.verifier {
            let emptied_nursery = Range { start: before.nursery.start, size: used };
            let old = Range { start: self.old.range().start, size: self.old_used };
            // SAFETY: the collection has left nothing in the emptied spaces.
            unsafe {
                verifier.poison([emptied_nursery, emptied_survivors, before.from_old]);
                if verifier.is_due(major, used) {
                    verifier.check([self.survivors, old], &self.unmoved, (stack, link), roots);
                }
            }
        }
        let live = self.old_used + self.unmoved.old_bytes + self.survivors.size;
        if major {
            self.plan_next_major(live, stack_bytes, emptied_old.size);
        }
        stack.trim(link);
        let promoted = after.old_next - before.old_next;
        let copied = self.survivors.size + promoted;
        self.expected = if major { 0 } else { promoted };
        self.statistics.record(Collected { major, copied, live: live + stack_bytes }, stopwatch);
        if major && self.limit.is_some_and(|limit| live > limit) { Err(Exhausted) } else { Ok(()) }
    }

    /// Visits the address of every object.
    ///
    /// # Safety
    /// A major collection has just ended, so the spaces hold only live objects, end to end.
    pub unsafe fn for_each_object(&self, mut visit: impl FnMut(usize)) {
        for space in [self.survivors, Range { start: self.old.range().start, size: self.old_used }]
        {
            let mut object = space.start;
            while object < space.end() {
                visit(object);
                // SAFETY: by the caller's promise.
                object += unsafe { Extent::of(object) }.words * WORD;
            }
        }
        self.unmoved.old_objects().for_each(visit);
    }

    fn spaces(&self, from_old: Range) -> Spaces {
        let (start, part) = (self.young().start, self.part);
        let (from, to) = match self.survivors.start == start {
            true => (start, start + 2 * part),
            false => (start + part, start),
        };
        Spaces {
            nursery: Range { start: start + part, size: part },
            from_young: Range { start: from, size: 2 * part },
            from_old,
            to_young: Range { start: to, size: part },
            to_old: self.old.range(),
            young_next: to,
            old_next: self.old.range().start + self.old_used,
        }
    }

    /// Makes the old space an empty one, with room for `bytes` and if possible for growth.
    fn swap_old_spaces(&mut self, bytes: usize, stack_bytes: usize) {
        let wanted = grown(bytes, bytes, stack_bytes) + 2 * self.part;
        if self.spare.range().size < wanted {
            // Unmapping comes first, in case address space is short.
            self.spare = Mapping::default();
            let roomy = (2 * wanted).min(memory::address_space() / 8).max(wanted);
            let sizes = [roomy.max(ROOMY), wanted, bytes + bytes / 4 + 2 * self.part];
            let space = sizes.into_iter().find_map(old_space);
            self.spare = space.unwrap_or_else(|| report::out_of_memory());
        }
        core::mem::swap(&mut self.old, &mut self.spare);
        self.old_used = 0;
    }

    fn plan_next_major(&mut self, live: usize, stack_bytes: usize, emptied: usize) {
        let limit = self.limit.map_or(usize::MAX, |limit| limit.max(live + live / 8));
        // Where little had died, collecting sooner would only copy the same data again. Otherwise it
        // lowers the peak, which is the old generation and a copy of what is live in it.
        let growth = if live > emptied - emptied / 8 { live } else { live / 2 };
        self.threshold = grown(live, growth, stack_bytes).min(limit);
        // The emptied space keeps the pages that the next major collection will copy to.
        let kept = live.next_multiple_of(HUGE_PAGE);
        // The other one may have kept more than it will now grow into.
        let room = self.threshold.max(self.old_used).next_multiple_of(HUGE_PAGE);
        if core::mem::replace(&mut self.kept, kept) > room {
            // SAFETY: the old space holds nothing beyond what is used.
            unsafe { self.old.release(room, usize::MAX) };
        }
        if emptied > kept {
            // SAFETY: the spare space holds nothing.
            unsafe { self.spare.release(kept, usize::MAX) };
        }
    }
}

/// How big the old generation may get, from `live` bytes. A deep stack counts, because a major
/// collection scans all of it.
fn grown(live: usize, growth: usize, stack_bytes: usize) -> usize {
    live + (2 * live).clamp(SMALL_GROWTH.0, SMALL_GROWTH.1).max(growth) + stack_bytes
}

fn old_space(size: usize) -> Option<Mapping> {
    let space = Mapping::new(size)?;
    // The start stays in small pages, so that a small heap costs little.
    space.prefer_huge_pages(HUGE_PAGE, usize::MAX);
    Some(space)
}
