//! System calls on a file descriptor, and the ways in which I/O fails.

use core::ffi::{CStr, c_int};
use core::mem::MaybeUninit;

/// An `errno`, or one of the codes below, which `GHC.IO.Handle.Internals` turns into an `IOError`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure(pub isize);

impl Failure {
    pub const CLOSED: Failure = Failure(1000);
    pub const SEMI_CLOSED: Failure = Failure(1001);
    pub const NOT_READABLE: Failure = Failure(1002);
    pub const NOT_WRITABLE: Failure = Failure(1003);
    pub const END_OF_FILE: Failure = Failure(1004);
    pub const INVALID_BYTES: Failure = Failure(1005);
    pub const INVALID_CHARACTER: Failure = Failure(1006);
    pub const LOCKED: Failure = Failure(1007);
    pub const DIRECTORY: Failure = Failure(1008);
    pub const NOT_SEEKABLE: Failure = Failure(1009);
    pub const NOT_A_FILE: Failure = Failure(1010);
    /// A signal came while waiting for input. Haskell looks for Ctrl-C, and tries again.
    pub const INTERRUPTED: Failure = Failure(libc::EINTR as isize);
}

pub type Outcome<T = usize> = Result<T, Failure>;

/// The result of a system call that gives -1 and sets `errno` when it fails.
fn checked(result: i64) -> Outcome {
    usize::try_from(result).map_err(|_| Failure(crate::process::lazuli_errno()))
}

#[derive(Clone, Copy)]
pub struct Descriptor(pub c_int);

impl Descriptor {
    pub fn open(path: &CStr, flags: c_int, permissions: libc::c_uint) -> Outcome<Descriptor> {
        // SAFETY: `path` is a C string.
        let result = unsafe { libc::open(path.as_ptr(), flags | libc::O_NOCTTY, permissions) };
        checked(result.into()).map(|_| Descriptor(result))
    }

    pub fn close(self) -> Outcome {
        // SAFETY: no memory is involved.
        checked(unsafe { libc::close(self.0) }.into())
    }

    pub fn read(self, buffer: &mut [MaybeUninit<u8>]) -> Outcome {
        // SAFETY: the buffer has the length that is passed.
        checked(unsafe { libc::read(self.0, buffer.as_mut_ptr().cast(), buffer.len()) } as i64)
    }

    pub fn write_all(self, mut bytes: &[u8]) -> Outcome<()> {
        while !bytes.is_empty() {
            // SAFETY: the buffer has the length that is passed.
            match checked(unsafe { libc::write(self.0, bytes.as_ptr().cast(), bytes.len()) } as i64)
            {
                Ok(count) => bytes = &bytes[count..],
                Err(Failure::INTERRUPTED) => {}
                Err(failure) if failure.0 == libc::EAGAIN as isize => {
                    self.ready(libc::POLLOUT, -1)?;
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    /// Waits for one of `events`, for ever if `milliseconds` is negative.
    pub fn ready(self, events: i16, milliseconds: c_int) -> Outcome<bool> {
        let mut request = libc::pollfd { fd: self.0, events, revents: 0 };
        // SAFETY: there is one request, as is passed.
        checked(unsafe { libc::poll(&mut request, 1, milliseconds) }.into()).map(|count| count > 0)
    }

    pub fn seek(self, offset: i64, whence: c_int) -> Outcome {
        // SAFETY: no memory is involved.
        checked(unsafe { libc::lseek(self.0, offset, whence) })
    }

    pub fn truncate(self, size: i64) -> Outcome {
        // SAFETY: no memory is involved.
        checked(unsafe { libc::ftruncate(self.0, size) }.into())
    }

    pub fn status(self) -> Outcome<libc::stat> {
        let mut status = MaybeUninit::uninit();
        // SAFETY: `fstat` fills the whole structure when it succeeds.
        unsafe {
            checked(libc::fstat(self.0, status.as_mut_ptr()).into()).map(|_| status.assume_init())
        }
    }

    pub fn is_terminal(self) -> bool {
        // SAFETY: no memory is involved.
        unsafe { libc::isatty(self.0) == 1 }
    }

    /// Whether a terminal's local mode `flag` was on. It is then switched, if `wanted` says how.
    pub fn terminal_flag(self, flag: libc::tcflag_t, wanted: Option<bool>) -> Outcome<bool> {
        let mut settings = MaybeUninit::uninit();
        // SAFETY: `tcgetattr` fills the whole structure when it succeeds.
        unsafe {
            checked(libc::tcgetattr(self.0, settings.as_mut_ptr()).into())?;
            let mut settings = settings.assume_init();
            let was_on = settings.c_lflag & flag != 0;
            if wanted == Some(!was_on) {
                settings.c_lflag ^= flag;
                checked(libc::tcsetattr(self.0, libc::TCSANOW, &settings).into())?;
            }
            Ok(was_on)
        }
    }
}
