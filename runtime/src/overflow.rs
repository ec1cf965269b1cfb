//! Stack overflow. Before its first call, a function reads a word [`PROBE_DISTANCE`] below its
//! frame. Once the stack is full that word is in the guard, and the fault becomes an exception.
//!
//! The handler runs in the room between the frame and the guard. A function probes before it
//! blackholes a thunk and never during an allocation, so there is nothing to undo.
//!
//! [`PROBE_DISTANCE`]: lazuli_layout::PROBE_DISTANCE

use core::ffi::{c_int, c_void};

use lazuli_layout::PROBE_DISTANCE;

use crate::entry::{probe_failed, registers};
use crate::machine::frame_and_heap_pointers;

extern "C" fn on_fault(signal: c_int, fault: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the system passes a handler these two structures. Only a probe reads that far below
    // its frame pointer, and so the interrupted code is compiled code.
    unsafe {
        let (frame, heap_pointer) = frame_and_heap_pointers(&*context.cast());
        if (*fault).si_addr() as usize == frame.wrapping_sub(PROBE_DISTANCE) {
            (*registers()).frame = frame;
            (*registers()).heap_pointer = heap_pointer;
            probe_failed();
        }
        // Any other fault ends the program, as if there were no handler.
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

pub fn listen() {
    // SAFETY: zeros are a valid `sigaction` and signal set. The signal stays unblocked, because the
    // handler jumps out and never returns.
    unsafe {
        let mut action: libc::sigaction = core::mem::zeroed();
        action.sa_sigaction = on_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_NODEFER;
        libc::sigaction(libc::SIGSEGV, &action, core::ptr::null_mut());
        libc::sigaddset(&mut action.sa_mask, libc::SIGSEGV);
        libc::sigprocmask(libc::SIG_UNBLOCK, &action.sa_mask, core::ptr::null_mut());
    }
}
