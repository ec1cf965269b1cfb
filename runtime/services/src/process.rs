//! The program's arguments, environment, clocks and `errno`.

use alloc::vec::Vec;
use core::ffi::{c_char, c_int};

use crate::global::Global;

static ARGUMENTS: Global<Vec<*const c_char>> = Global::new(Vec::new());

/// Records the program's name and arguments, from which runtime flags are already removed, and
/// turns writing to a closed pipe from a signal into an error.
///
/// # Safety
/// `argv` holds `argc` C strings. The strings, though not the array, last as long as the program.
pub unsafe fn start(argc: c_int, argv: *const *const c_char) {
    // SAFETY: the caller promises `argc` entries.
    let given = (0..argc as usize).map(|index| unsafe { *argv.add(index) }).collect();
    ARGUMENTS.with(|arguments| *arguments = given);
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
}

/// The program's name for index 0, then its arguments, then null.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_argument(index: usize) -> *const c_char {
    ARGUMENTS.with(|arguments| arguments.get(index).copied().unwrap_or(core::ptr::null()))
}

/// The null-terminated array of `NAME=value` strings. It may itself be null.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_environment() -> *const *const c_char {
    unsafe extern "C" {
        static mut environ: *const *const c_char;
    }
    // SAFETY: only the thread that runs Haskell changes the environment.
    unsafe { environ }
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_errno() -> isize {
    // SAFETY: libc gives each thread a valid location.
    unsafe { *libc::__errno_location() as isize }
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_set_errno(value: isize) {
    // SAFETY: libc gives each thread a valid location.
    unsafe { *libc::__errno_location() = value as c_int }
}

/// Nanoseconds of processor time if `processor` is 1, and of monotonic time if it is 0.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_clock(processor: isize) -> i64 {
    let clock = if processor == 1 { libc::CLOCK_PROCESS_CPUTIME_ID } else { libc::CLOCK_MONOTONIC };
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is a valid place for the result.
    unsafe { libc::clock_gettime(clock, &mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

/// The machine's name, as `System.Info.arch` gives it.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_architecture() -> *const c_char {
    if cfg!(target_arch = "aarch64") { c"aarch64" } else { c"x86_64" }.as_ptr()
}
