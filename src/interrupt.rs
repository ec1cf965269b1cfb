//! Makes Ctrl-C and its like wait while temporary files exist, so that none is left behind.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, PoisonError};

const SIGNALS: [c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

/// How many [`Postponement`]s there are, and what each signal did before the first.
static HOLDERS: Mutex<(usize, Vec<(c_int, libc::sighandler_t)>)> = Mutex::new((0, vec![]));

/// The signal that is waiting, or 0.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// A signal that arrives while one of these exists takes effect when the last is dropped. So it must
/// be declared before the temporary files that it protects.
pub struct Postponement(());

extern "C" fn remember(signal: c_int) {
    PENDING.store(signal, Ordering::SeqCst);
}

pub fn postpone() -> Postponement {
    let (count, before) = &mut *HOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
    *count += 1;
    for signal in SIGNALS.into_iter().filter(|_| *count == 1) {
        // SAFETY: the handler only stores to an atomic.
        let handler = unsafe { libc::signal(signal, remember as *const () as libc::sighandler_t) };
        if handler == libc::SIG_IGN {
            // SAFETY: ignoring a signal runs no code. Under `nohup`, `cc` must inherit that too.
            unsafe { libc::signal(signal, handler) };
        }
        before.push((signal, handler));
    }
    Postponement(())
}

/// From now on Ctrl-C ends only our children. Unlike an ignored signal, a handler is not inherited.
pub fn leave_to_children() {
    extern "C" fn nothing(_: c_int) {}
    // SAFETY: the handler does nothing.
    unsafe { libc::signal(libc::SIGINT, nothing as *const () as libc::sighandler_t) };
}

impl Drop for Postponement {
    fn drop(&mut self) {
        let (count, before) = &mut *HOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
        *count -= 1;
        if *count == 0 {
            for (signal, handler) in before.drain(..) {
                // SAFETY: this puts back what was there.
                unsafe { libc::signal(signal, handler) };
            }
            let signal = PENDING.swap(0, Ordering::SeqCst);
            if signal != 0 {
                // SAFETY: raising a signal touches no memory of ours.
                unsafe { libc::raise(signal) };
            }
        }
    }
}
