//! `--verify-heap`: checks all that is reachable after a collection, and poisons what was freed.

use alloc::vec::Vec;

use lazuli_layout::{Header, Image, Kind, TAG_MASK, THUNK_BIAS, THUNK_TAG, UNLIFTED_TAG, WORD};

use crate::memory::Range;
use crate::object::{Extent, info, is_immediate, load, untagged};
use crate::report;
use crate::stack::{Caller, Stack};
use crate::statics::{Bits, Statics};
use crate::unmoved::Unmoved;

/// A word of these bytes is a pointer to no mapping, and no valid header.
pub const POISON: u8 = 0xa8;

/// A check waits until this fraction of what the last one visited has been allocated, which keeps
/// the time of all checks linear.
const PATIENCE: usize = 8;

pub struct Verifier {
    code: Range,
    statics: Statics,
    /// The bytes to allocate before the next check.
    credit: usize,
}

/// The objects that one check has seen.
struct Seen {
    spaces: [(Range, Bits); 2],
    unmoved: Vec<usize>,
    seen_unmoved: Bits,
    pending: Vec<usize>,
}

impl Verifier {
    pub fn new(image: &'static Image) -> Verifier {
        let code = Range { start: image.code, size: image.code_size };
        Verifier { code, statics: Statics::new(image), credit: 0 }
    }

    /// # Safety
    /// The ranges are mapped, and hold nothing that is needed.
    pub unsafe fn poison(&self, ranges: [Range; 3]) {
        for range in ranges.into_iter().filter(|range| range.size > 0) {
            // SAFETY: by the caller's promise.
            unsafe { (range.start as *mut u8).write_bytes(POISON, range.size) };
        }
    }

    pub fn is_due(&mut self, major: bool, allocated: usize) -> bool {
        self.credit = self.credit.saturating_sub(allocated);
        major || self.credit == 0
    }

    /// Ends the program unless every reachable pointer addresses a well-formed object that is
    /// static, unmoved, or in one of `spaces`.
    ///
    /// # Safety
    /// A collection has just ended, and `link` is the newest frame pointer of compiled code.
    pub unsafe fn check(
        &mut self,
        spaces: [Range; 2],
        unmoved: &Unmoved,
        (stack, mut link): (&Stack, usize),
        roots: &[usize],
    ) {
        let mut unmoved: Vec<usize> = unmoved.old_objects().collect();
        unmoved.sort_unstable();
        let mut seen = Seen {
            spaces: spaces.map(|space| (space, Bits::new(space.size / WORD))),
            seen_unmoved: Bits::new(unmoved.len()),
            unmoved,
            pending: Vec::new(),
        };
        let mut visited = stack.top() - link;
        self.statics.reset();
        roots.iter().for_each(|&root| self.reach(root, &mut seen));
        // SAFETY: links lead to the bottom of the stack, and `reach` passes on only addresses in
        // mapped spaces.
        unsafe {
            loop {
                match stack.caller(link) {
                    Caller::Bottom => break,
                    Caller::Try => {}
                    Caller::Compiled(frame) => {
                        self.statics.reach_set(frame.references());
                        frame.slots().for_each(|slot| self.reach(load(slot), &mut seen));
                        if let Some(slot) = frame.thunk_slot() {
                            self.reach(load(slot) - THUNK_BIAS, &mut seen);
                        }
                    }
                }
                link = load(link);
            }
            while let Some(pointer) = seen.pending.pop().or_else(|| self.statics.next_object()) {
                visited += WORD * self.visit(pointer, &mut seen);
            }
        }
        self.credit = visited / PATIENCE;
    }

    fn reach(&mut self, word: usize, seen: &mut Seen) {
        let object = untagged(word);
        let fresh = if is_immediate(word) {
            false
        } else if self.statics.range.contains(object) {
            return self.statics.reach_object(word);
        } else if let Some((space, bits)) = seen.spaces.iter_mut().find(|s| s.0.contains(object)) {
            bits.insert((object - space.start) / WORD)
        } else if let Ok(index) = seen.unmoved.binary_search(&object) {
            seen.seen_unmoved.insert(index)
        } else {
            report::internal_error(format_args!("{word:#x} is reachable, and is in no live space"))
        };
        if fresh {
            seen.pending.push(word);
        }
    }

    /// Checks one object, and gives the number of words that it looked at.
    unsafe fn visit(&mut self, pointer: usize, seen: &mut Seen) -> usize {
        let (object, tag) = (untagged(pointer), pointer & TAG_MASK);
        // SAFETY: the object is mapped, and its header is checked before it is trusted.
        unsafe {
            let header = load(object);
            if tag == THUNK_TAG && header & TAG_MASK != 0 {
                self.reach(header, seen);
                return 1;
            }
            let valid = if is_immediate(header) {
                Header(header).kind() == Kind::Constructor || tag == UNLIFTED_TAG
            } else {
                header & TAG_MASK == 0 && self.code.contains(header)
            };
            if !valid {
                report::internal_error(format_args!("{pointer:#x} has the header {header:#x}"));
            }
            if !is_immediate(header) {
                self.statics.reach_set(info(header).references);
            }
            let extent = Extent::of(object);
            extent.slots().for_each(|slot| self.reach(load(slot), seen));
            1 + extent.pointers
        }
    }
}
