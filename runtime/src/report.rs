//! Messages on standard error, and the ways out that go with them.

use core::ffi::{CStr, c_char, c_int};
use core::fmt::{self, Write};
use core::sync::atomic::{AtomicPtr, Ordering};

pub const EXIT_STACK_OVERFLOW: c_int = 2;
pub const EXIT_HEAP_OVERFLOW: c_int = 251;
const EXIT_INTERNAL_ERROR: c_int = 254;

static PROGRAM_PATH: AtomicPtr<c_char> = AtomicPtr::new(c"program".as_ptr().cast_mut());

pub fn set_program_path(path: &'static CStr) {
    PROGRAM_PATH.store(path.as_ptr().cast_mut(), Ordering::Relaxed);
}

/// An unbuffered file descriptor, which allocates nothing.
pub struct Descriptor(pub c_int);

impl Descriptor {
    fn write_bytes(&self, mut bytes: &[u8]) -> fmt::Result {
        while !bytes.is_empty() {
            // SAFETY: the pointer and the length are those of a slice.
            let written = unsafe { libc::write(self.0, bytes.as_ptr().cast(), bytes.len()) };
            bytes = &bytes[usize::try_from(written).map_err(|_| fmt::Error)?..];
        }
        Ok(())
    }
}

impl Write for Descriptor {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write_bytes(text.as_bytes())
    }
}

/// Writes a line that starts with the program's name. If standard error is closed, it is lost.
pub fn complain(message: fmt::Arguments) {
    // SAFETY: only static C strings are ever stored there.
    let path = unsafe { CStr::from_ptr(PROGRAM_PATH.load(Ordering::Relaxed)) }.to_bytes();
    let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
    let mut errors = Descriptor(libc::STDERR_FILENO);
    let _ = errors.write_bytes(name).and_then(|()| writeln!(errors, ": {message}"));
}

/// Ends the process with no more ado. A negative status is a signal to die of, if that one kills.
pub fn exit(status: c_int) -> ! {
    if status < 0 {
        // SAFETY: restoring a default action and raising a signal touch no memory of ours.
        unsafe {
            libc::signal(-status, libc::SIG_DFL);
            libc::raise(-status);
        }
    }
    // SAFETY: `exit` may be called at any time outside an exit handler, and we install none.
    unsafe { libc::exit(if status < 0 { 255 } else { status }) }
}

/// The system refused memory at a point where no exception can be thrown.
pub fn out_of_memory() -> ! {
    lazuli_services::flush_all();
    complain(format_args!("Heap exhausted: the system has no more memory for this program."));
    exit(EXIT_HEAP_OVERFLOW)
}

pub fn internal_error(message: fmt::Arguments) -> ! {
    complain(format_args!("internal error in lazuli's runtime: {message}"));
    exit(EXIT_INTERNAL_ERROR)
}
