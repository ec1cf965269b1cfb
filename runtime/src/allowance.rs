//! The limit on allocation that `System.Mem` sets. It is checked at each collection.

use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What a handler may allocate before the limit is passed again, as in GHC.
const GRACE: usize = 100 << 10;

static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);

/// Sets the total that the program may have allocated.
#[unsafe(no_mangle)]
extern "C" fn lazuli_limit_allocation(total: usize) {
    LIMIT.store(total, Relaxed);
}

/// Whether `total` is past the limit, which is then the caller's to report.
pub fn take_excess(total: usize) -> bool {
    let is_past = total > LIMIT.load(Relaxed);
    if is_past {
        LIMIT.store(total + GRACE, Relaxed);
    }
    is_past
}
