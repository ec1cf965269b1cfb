//! Address space from the operating system.

use core::ffi::c_void;
use core::ptr::null_mut;

/// Mappings are made in multiples of this, which every page size divides.
pub const GRANULE: usize = 64 << 10;

/// The size of a huge page. Using them saves most of the page faults of a growing heap.
pub const HUGE_PAGE: usize = 2 << 20;

/// A range of addresses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Range {
    pub start: usize,
    pub size: usize,
}

impl Range {
    #[inline(always)]
    pub fn contains(self, address: usize) -> bool {
        address.wrapping_sub(self.start) < self.size
    }

    pub fn end(self) -> usize {
        self.start + self.size
    }
}

/// Readable and writable memory that costs nothing until it is touched.
#[derive(Debug, Default)]
pub struct Mapping(Range);

impl Mapping {
    pub fn new(size: usize) -> Option<Mapping> {
        let size = size.next_multiple_of(if size > HUGE_PAGE { HUGE_PAGE } else { GRANULE });
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new anonymous mapping, at an address that the system picks, disturbs nothing.
        let start = unsafe { libc::mmap(null_mut(), size, access, flags, -1, 0) };
        (start != libc::MAP_FAILED).then(|| Mapping(Range { start: start as usize, size }))
    }

    pub fn range(&self) -> Range {
        self.0
    }

    /// Asks for huge pages in the part from `from` to `to` bytes. The system may decline.
    pub fn prefer_huge_pages(&self, from: usize, to: usize) {
        let (from, to) = (from.next_multiple_of(GRANULE), to.min(self.0.size));
        if from < to {
            // SAFETY: the range is inside the mapping, and this advice leaves its contents alone.
            unsafe { libc::madvise(self.at(from), to - from, libc::MADV_HUGEPAGE) };
        }
    }

    /// Gives back the pages from `from` to `to` bytes, which then read as zeros.
    ///
    /// # Safety
    /// Nothing that is needed may be there.
    pub unsafe fn release(&self, from: usize, to: usize) {
        let (from, to) = (from.next_multiple_of(GRANULE), to.min(self.0.size) / GRANULE * GRANULE);
        if from < to {
            // SAFETY: the range is inside the mapping, and the caller has no use for its contents.
            unsafe { libc::madvise(self.at(from), to - from, libc::MADV_DONTNEED) };
        }
    }

    /// Makes the first `size` bytes, a whole number of pages, fault when they are touched.
    pub fn guard(&self, size: usize) {
        // SAFETY: the range is inside the mapping, to which no reference exists.
        unsafe { libc::mprotect(self.at(0), size.min(self.0.size), libc::PROT_NONE) };
    }

    fn at(&self, offset: usize) -> *mut c_void {
        (self.0.start + offset) as *mut c_void
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        if self.0.size > 0 {
            // SAFETY: this value owns the mapping.
            unsafe { libc::munmap(self.at(0), self.0.size) };
        }
    }
}

/// The machine's physical memory.
pub fn physical() -> usize {
    // SAFETY: `sysconf` only reads.
    let (pages, size) =
        unsafe { (libc::sysconf(libc::_SC_PHYS_PAGES), libc::sysconf(libc::_SC_PAGESIZE)) };
    pages as usize * size as usize
}

/// The limit that `ulimit -v` sets.
pub fn address_space() -> usize {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `limit` is a valid place for the answer.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    limit.rlim_cur as usize
}
