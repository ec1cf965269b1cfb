//! Mutable state of the whole process.

use core::cell::UnsafeCell;
use core::sync::atomic::{AtomicBool, Ordering};

/// A value behind a spin lock, which only the tests ever contend for.
pub struct Global<T> {
    locked: AtomicBool,
    value: UnsafeCell<T>,
}

// SAFETY: the value is only reached under the lock. What is kept here are addresses of memory that
// lives as long as the process and belongs to no thread.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Global<T> {
        Global { locked: AtomicBool::new(false), value: UnsafeCell::new(value) }
    }

    /// Runs `action` on the value. It must not come back to the same global.
    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        while self.locked.swap(true, Ordering::Acquire) {
            core::hint::spin_loop();
        }
        // SAFETY: holding the lock makes this the only reference.
        let result = action(unsafe { &mut *self.value.get() });
        self.locked.store(false, Ordering::Release);
        result
    }
}
