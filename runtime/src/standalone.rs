//! What `std` would provide: an allocator and a panic handler.

use core::alloc::{GlobalAlloc, Layout};

use crate::report;

struct Malloc;

/// The alignment that `malloc` gives on every supported target.
const MALLOC_ALIGNMENT: usize = 16;

// SAFETY: `malloc` and `realloc` return null or a fresh block of the size asked for, and a request
// for more alignment than they give is refused.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > MALLOC_ALIGNMENT {
            return core::ptr::null_mut();
        }
        // SAFETY: `malloc` accepts any size.
        granted(unsafe { libc::malloc(layout.size()) })
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller got the block from this allocator.
        unsafe { libc::free(block.cast()) }
    }

    unsafe fn realloc(&self, block: *mut u8, _: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller got the block from this allocator.
        granted(unsafe { libc::realloc(block.cast(), size) })
    }
}

fn granted(block: *mut libc::c_void) -> *mut u8 {
    if block.is_null() {
        report::out_of_memory();
    }
    block.cast()
}

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    report::internal_error(format_args!("{info}"))
}

/// The precompiled `core` mentions this, but nothing unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
