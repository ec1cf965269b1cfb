//! The C interface of handles, and the set of those that are open.
//!
//! A function that can fail gives a negated [`Failure`] code, and otherwise a result that is not
//! negative. A `String` crosses as 32-bit characters and a `Text` as UTF-8.
//! A stream's address stays valid for ever:
//! closing it frees only its buffers.
//!
//! # Safety
//! For every function here, each buffer has the length that is passed with it.

mod descriptor;
mod encoding;
mod stream;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_int};
use core::ptr::null_mut;
use core::slice;

use descriptor::{Descriptor, Failure, Outcome};
use encoding::{Decoded, Encoding};
use stream::{Mode, NO_BUFFERING, Stream};

use crate::global::Global;

static STANDARD: Global<[*mut Stream; 3]> = Global::new([null_mut(); 3]);
static OPEN: Global<Vec<*mut Stream>> = Global::new(Vec::new());
/// What `lazuli_stream_read_text` has read, until Haskell has made room for it.
static TEXT: Global<Vec<u8>> = Global::new(Vec::new());

fn status(action: impl FnOnce() -> Outcome) -> isize {
    action().map_or_else(|failure| -failure.0, |value| value as isize)
}

fn register(stream: Stream) -> *mut Stream {
    let stream = Box::into_raw(Box::new(stream));
    OPEN.with(|open| open.push(stream));
    stream
}

fn for_each_open(mut action: impl FnMut(&mut Stream)) {
    // SAFETY: streams are never freed, and no caller holds a reference to a registered one.
    OPEN.with(|open| open.iter().for_each(|stream| action(unsafe { &mut **stream })));
}

/// Writes out what every handle has buffered. It is too late to report failures.
pub fn flush_all() {
    for_each_open(|stream| _ = stream.flush());
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_flush_all() {
    flush_all();
}

/// The stream of descriptor 0, 1 or 2.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_standard(number: usize) -> *mut Stream {
    STANDARD.with(|streams| {
        if streams[number].is_null() {
            let mode = if number == 0 { Mode::Read } else { Mode::Write };
            let mut stream = Stream::new(Descriptor(number as c_int), mode);
            if number == 2 {
                stream.buffering = NO_BUFFERING;
            }
            streams[number] = register(stream);
        }
        streams[number]
    })
}

fn claim(descriptor: Descriptor, mode: Mode) -> Outcome<Stream> {
    let status = descriptor.status()?;
    let mut stream = Stream::new(descriptor, mode);
    match status.st_mode & libc::S_IFMT {
        libc::S_IFDIR => return Err(Failure::DIRECTORY),
        libc::S_IFREG => stream.file = Some((status.st_dev, status.st_ino)),
        _ => return Ok(stream),
    }
    let mut locked = false;
    for_each_open(|other| {
        let both_read = mode == Mode::Read && matches!(other.mode, Mode::Read | Mode::SemiClosed);
        locked |= other.file == stream.file && !both_read;
    });
    if locked {
        return Err(Failure::LOCKED);
    }
    if mode == Mode::Write {
        descriptor.truncate(0)?;
    }
    Ok(stream)
}

/// Opens a file in the `IOMode` with this number, and gives the stream's address. If `fresh` is not
/// zero, the file must not exist yet, and gets those permissions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_stream_open(
    path: *const c_char,
    mode: usize,
    fresh: usize,
) -> isize {
    use libc::{O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_WRONLY};
    let (mode, flags) = match mode {
        0 => (Mode::Read, O_RDONLY),
        1 => (Mode::Write, O_WRONLY | O_CREAT),
        2 => (Mode::Append, O_WRONLY | O_CREAT | O_APPEND),
        _ => (Mode::ReadWrite, O_RDWR | O_CREAT),
    };
    let (flags, permissions) = if fresh == 0 { (flags, 0o666) } else { (flags | O_EXCL, fresh) };
    // SAFETY: Haskell passes a C string.
    let path = unsafe { CStr::from_ptr(path) };
    status(|| {
        let descriptor = Descriptor::open(path, flags, permissions as libc::c_uint)?;
        let stream = claim(descriptor, mode).inspect_err(|_| _ = descriptor.close())?;
        Ok(register(stream).expose_provenance())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_close(stream: &mut Stream) -> isize {
    OPEN.with(|open| open.retain(|other| !core::ptr::eq(*other, stream)));
    status(|| stream.close())
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_flush(stream: &mut Stream) -> isize {
    status(|| stream.begin_write().and_then(|()| stream.flush()).map(|()| 0))
}

/// Checks that the stream can be written, and gives 0 if it has no buffering, 1 for line buffering,
/// and 2 for block buffering.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_begin_write(stream: &mut Stream) -> isize {
    status(|| stream.begin_write().map(|()| (stream.buffering.min(0) - NO_BUFFERING) as usize))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_stream_write_chars(
    stream: &mut Stream,
    text: *const u32,
    count: usize,
) -> isize {
    // SAFETY: the module's contract.
    status(|| stream.write_chars(unsafe { slice::from_raw_parts(text, count) }).map(|()| 0))
}

/// `count` is not zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_stream_write_bytes(
    stream: &mut Stream,
    bytes: *const u8,
    count: usize,
) -> isize {
    // SAFETY: the module's contract.
    status(|| stream.write_bytes(unsafe { slice::from_raw_parts(bytes, count) }).map(|()| 0))
}

/// Reads at least one character, and gives the count. Manner 1 stops after a line feed, and manner
/// 2 is lazy reading from a semi-closed stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_stream_read_chars(
    stream: &mut Stream,
    out: *mut u32,
    capacity: usize,
    manner: usize,
) -> isize {
    // SAFETY: the module's contract.
    let out = unsafe { slice::from_raw_parts_mut(out, capacity) };
    status(|| stream.begin_read(manner == 2).and_then(|()| stream.read_chars(out, manner == 1)))
}

/// Writes a slice of an array that is a `Text`, and then a line feed if `newline` is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_stream_write_text(
    stream: &mut Stream,
    array: *const u8,
    offset: usize,
    length: usize,
    newline: usize,
) -> isize {
    // SAFETY: the module's contract.
    let text = unsafe { crate::text::text(array, offset, length) };
    status(|| stream.write_text(text, newline == 1).map(|()| 0))
}

/// Reads at least one character in the manner of `lazuli_stream_read_chars`, and gives the number
/// of bytes that `lazuli_take_text` will deliver.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_read_text(stream: &mut Stream, manner: usize) -> isize {
    TEXT.with(|text| {
        text.clear();
        status(|| {
            stream.begin_read(manner == 2)?;
            stream.read_text(text, manner == 1)?;
            Ok(text.len())
        })
    })
}

/// `out` has room for the text that was last read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_take_text(out: *mut u8) {
    // SAFETY: the room is promised.
    TEXT.with(|text| unsafe { out.copy_from_nonoverlapping(text.as_ptr(), text.len()) });
}

/// Reads at least one byte unless the file has ended, and gives the count. If `one_line` is 1, it
/// stops after a line feed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_stream_read_bytes(
    stream: &mut Stream,
    out: *mut u8,
    capacity: usize,
    one_line: usize,
) -> isize {
    status(|| {
        stream.begin_read(false)?;
        let bytes = stream.read_bytes(capacity, one_line == 1)?;
        // SAFETY: the module's contract, and there are at most `capacity` bytes.
        unsafe { out.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        Ok(bytes.len())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_peek_char(stream: &mut Stream) -> isize {
    status(|| stream.begin_read(false).and_then(|()| Ok(stream.peek_char()?.0 as usize)))
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_at_end(stream: &mut Stream) -> isize {
    status(|| stream.begin_read(false).and_then(|()| stream.at_end()).map(usize::from))
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_wait(stream: &mut Stream, milliseconds: isize) -> isize {
    let milliseconds = milliseconds.clamp(-1, c_int::MAX as isize) as c_int;
    status(|| stream.begin_read(false).and_then(|()| stream.wait(milliseconds)).map(usize::from))
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_semi_close(stream: &mut Stream) -> isize {
    status(|| {
        stream.begin_read(false)?;
        stream.mode = Mode::SemiClosed;
        Ok(0)
    })
}

/// `whence` is the number of a `SeekMode`.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_seek(stream: &mut Stream, offset: i64, whence: usize) -> isize {
    status(|| stream.seek(offset, [libc::SEEK_SET, libc::SEEK_CUR, libc::SEEK_END][whence]))
}

/// What can be asked of a stream or set, as `GHC.IO.Handle.Internals.Property` numbers it.
#[repr(usize)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "Haskell constructs the values")]
pub enum Property {
    /// The number of the [`Mode`].
    Mode,
    /// 0 for none, 1 for lines, 2 for blocks, or 2 more than a block size.
    Buffering,
    /// The number of the [`Encoding`], plus 8 if it starts with a byte-order mark.
    Encoding,
    /// 1 for CRLF on input, plus 2 for CRLF on output.
    Newlines,
    Size,
    Seekable,
    Terminal,
    Echo,
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_get(stream: &mut Stream, property: Property) -> isize {
    let descriptor = stream.descriptor;
    status(|| match property {
        Property::Mode => Ok(stream.mode as usize),
        _ if stream.mode == Mode::Closed => Err(Failure::CLOSED),
        Property::Buffering => Ok((stream.buffering - NO_BUFFERING) as usize),
        Property::Encoding => Ok(stream.encoding as usize + 8 * usize::from(stream.mark_pending)),
        Property::Newlines => {
            Ok(usize::from(stream.crlf_input) + 2 * usize::from(stream.crlf_output))
        }
        Property::Size => {
            stream.require_open()?;
            stream.flush()?;
            let status = descriptor.status()?;
            let regular = status.st_mode & libc::S_IFMT == libc::S_IFREG;
            if regular { Ok(status.st_size as usize) } else { Err(Failure::NOT_A_FILE) }
        }
        Property::Seekable => stream.require_open().map(|()| stream.is_seekable().into()),
        Property::Terminal => Ok(descriptor.is_terminal().into()),
        Property::Echo => Ok((descriptor.terminal_flag(libc::ECHO, None) == Ok(true)).into()),
    })
}

/// Sets a property to a value as `lazuli_stream_get` would give it.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_stream_set(
    stream: &mut Stream,
    property: Property,
    value: isize,
) -> isize {
    let descriptor = stream.descriptor;
    status(|| {
        match property {
            _ if stream.mode == Mode::Closed => return Err(Failure::CLOSED),
            Property::Buffering => {
                stream.buffering = value + NO_BUFFERING;
                if stream.mode == Mode::Read && descriptor.is_terminal() {
                    descriptor
                        .terminal_flag(libc::ICANON, Some(stream.buffering != NO_BUFFERING))?;
                }
            }
            Property::Encoding => {
                stream.encoding = Encoding::ALL[value as usize % 8];
                stream.mark_pending = value >= 8;
            }
            Property::Newlines => {
                (stream.crlf_input, stream.crlf_output) = (value & 1 != 0, value >= 2)
            }
            Property::Size => {
                stream.require_open()?;
                stream.flush()?;
                descriptor.truncate(value as i64)?;
            }
            Property::Echo if descriptor.is_terminal() => {
                descriptor.terminal_flag(libc::ECHO, Some(value == 1))?;
            }
            Property::Echo | Property::Mode | Property::Seekable | Property::Terminal => {}
        }
        Ok(0)
    })
}

/// Bytes that are not UTF-8 stand in names and arguments as this plus their value, as in GHC.
const ESCAPED_BYTE: u32 = 0xDC00;

/// Writes a character of a file name or C string at `offset`, where there is room for four bytes,
/// and gives the offset after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_encode_utf8(out: *mut u8, offset: usize, code: usize) -> usize {
    let (mut buffer, escaped) = ([0; 4], [code as u8]);
    let bytes = Encoding::Utf8.encode(code as u32, &mut buffer).unwrap_or(&escaped);
    // SAFETY: the room is promised, and a character takes at most four bytes.
    unsafe { out.add(offset).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    offset + bytes.len()
}

/// Gives eight times the first character of a name or C string that is not empty, plus its length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_decode_utf8(bytes: *const u8, count: usize) -> usize {
    // SAFETY: the module's contract.
    let bytes = unsafe { slice::from_raw_parts(bytes, count) };
    match Encoding::Utf8.decode(bytes) {
        Decoded::Char(code, length) => 8 * code as usize + length,
        _ => 8 * (ESCAPED_BYTE + u32::from(bytes[0])) as usize + 1,
    }
}
