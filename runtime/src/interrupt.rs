//! Ctrl-C. The signal makes the next heap check fail, and the runtime then throws `UserInterrupt`.
//! A second signal before that kills the program.

use core::ffi::c_int;
use core::sync::atomic::{AtomicBool, Ordering};

use crate::entry::registers;

static PENDING: AtomicBool = AtomicBool::new(false);

extern "C" fn on_signal(_: c_int) {
    PENDING.store(true, Ordering::SeqCst);
    trip_heap_check();
}

fn trip_heap_check() {
    // SAFETY: the registers are static, and no reference to them is ever made.
    unsafe { (&raw mut (*registers()).heap_limit).write_volatile(0) };
}

/// Handles the next signal, unless the program was started with it ignored.
pub fn listen() {
    // SAFETY: zeros are a valid `sigaction`, and the handler only writes two words.
    unsafe {
        let mut action: libc::sigaction = core::mem::zeroed();
        libc::sigaction(libc::SIGINT, core::ptr::null(), &mut action);
        if action.sa_sigaction != libc::SIG_IGN {
            action.sa_sigaction = on_signal as *const () as usize;
            action.sa_flags = libc::SA_RESETHAND;
            libc::sigaction(libc::SIGINT, &action, core::ptr::null_mut());
        }
    }
}

/// Whether a signal has come that is now the caller's to deliver.
pub fn take() -> bool {
    let pending = PENDING.swap(false, Ordering::SeqCst);
    if pending {
        listen();
    }
    pending
}
