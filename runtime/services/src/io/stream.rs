//! The state behind a `Handle`: a descriptor with buffers, an encoding and a newline mode.

use alloc::vec::Vec;
use core::ffi::c_int;

use super::descriptor::{Descriptor, Failure, Outcome};
use super::encoding::{Decoded, Encoding};
use crate::text::{find, valid_prefix};

const BUFFER_SIZE: usize = 32 * 1024;
const BYTE_ORDER_MARK: u32 = 0xFEFF;
const LINE_FEED: u32 = b'\n' as u32;
const CARRIAGE_RETURN: u32 = b'\r' as u32;

/// Buffering modes. A positive one is block buffering with the size that the user asked for.
pub const NO_BUFFERING: isize = -2;
pub const LINE_BUFFERING: isize = -1;
pub const BLOCK_BUFFERING: isize = 0;

/// The constructors of `IOMode`, and then the states that closing leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Read,
    Write,
    Append,
    ReadWrite,
    /// Given over to lazy reading.
    SemiClosed,
    Closed,
}

pub struct Stream {
    pub descriptor: Descriptor,
    pub mode: Mode,
    pub buffering: isize,
    pub encoding: Encoding,
    /// Whether a byte-order mark has yet to be written, or looked for.
    pub mark_pending: bool,
    pub crlf_input: bool,
    pub crlf_output: bool,
    /// The device and inode of a regular file, which has one writer or any number of readers.
    pub file: Option<(u64, u64)>,
    /// Bytes read ahead, of which `consumed` are already delivered.
    input: Vec<u8>,
    consumed: usize,
    output: Vec<u8>,
}

impl Stream {
    pub fn new(descriptor: Descriptor, mode: Mode) -> Stream {
        Stream {
            descriptor,
            mode,
            buffering: if descriptor.is_terminal() { LINE_BUFFERING } else { BLOCK_BUFFERING },
            encoding: Encoding::Utf8,
            mark_pending: false,
            crlf_input: false,
            crlf_output: false,
            file: None,
            input: Vec::new(),
            consumed: 0,
            output: Vec::new(),
        }
    }

    pub fn require_open(&self) -> Outcome<()> {
        match self.mode {
            Mode::Closed => Err(Failure::CLOSED),
            Mode::SemiClosed => Err(Failure::SEMI_CLOSED),
            _ => Ok(()),
        }
    }

    pub fn begin_write(&mut self) -> Outcome<()> {
        self.require_open()?;
        if self.mode == Mode::Read { Err(Failure::NOT_WRITABLE) } else { self.unread() }
    }

    /// Prepares to read. Only a `lazy` reader may use a semi-closed stream.
    pub fn begin_read(&mut self, lazy: bool) -> Outcome<()> {
        match self.mode {
            Mode::Write | Mode::Append => Err(Failure::NOT_READABLE),
            Mode::ReadWrite => self.flush(),
            Mode::SemiClosed if lazy => Ok(()),
            _ => self.require_open(),
        }
    }

    fn ahead(&self) -> &[u8] {
        &self.input[self.consumed..]
    }

    /// Gives what was read ahead back to the file, so that its position is the user's.
    fn unread(&mut self) -> Outcome<()> {
        if self.file.is_some() && !self.ahead().is_empty() {
            self.descriptor.seek(-(self.ahead().len() as i64), libc::SEEK_CUR)?;
            self.consumed = self.input.len();
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Outcome<()> {
        let outcome = self.descriptor.write_all(&self.output);
        self.output.clear();
        outcome
    }

    pub fn close(&mut self) -> Outcome {
        if self.mode == Mode::Closed {
            return Ok(0);
        }
        let flushed = self.flush();
        (self.mode, self.file) = (Mode::Closed, None);
        (self.input, self.consumed, self.output) = (Vec::new(), 0, Vec::new());
        flushed.and(self.descriptor.close())
    }

    fn end_write(&mut self) -> Outcome<()> {
        let due = self.buffering < BLOCK_BUFFERING || self.output.len() >= BUFFER_SIZE;
        if due { self.flush() } else { Ok(()) }
    }

    fn encode(&mut self, code: u32) -> Outcome<()> {
        let mut buffer = [0; 4];
        let bytes = self.encoding.encode(code, &mut buffer).ok_or(Failure::INVALID_CHARACTER)?;
        self.output.extend_from_slice(bytes);
        Ok(())
    }

    pub fn write_chars(&mut self, text: &[u32]) -> Outcome<()> {
        self.begin_write()?;
        if core::mem::take(&mut self.mark_pending) {
            self.encode(BYTE_ORDER_MARK)?;
        }
        let ascii = text.iter().fold(0, |bits, code| bits | code) < 0x80;
        if ascii && self.encoding.extends_ascii() && !self.crlf_output {
            self.output.extend(text.iter().map(|code| *code as u8));
        } else {
            for &code in text {
                if code == LINE_FEED && self.crlf_output {
                    self.encode(CARRIAGE_RETURN)?;
                }
                self.encode(code)?;
            }
        }
        let within_line = self.buffering == LINE_BUFFERING && !text.contains(&LINE_FEED);
        if within_line && self.output.len() < BUFFER_SIZE { Ok(()) } else { self.end_write() }
    }

    /// Like `write_chars`, for UTF-8 and an optional line feed after it.
    pub fn write_text(&mut self, text: &str, newline: bool) -> Outcome<()> {
        if self.encoding != Encoding::Utf8 || self.crlf_output || self.mark_pending {
            let codes = text.chars().map(u32::from).chain(newline.then_some(LINE_FEED));
            return self.write_chars(&Vec::from_iter(codes));
        }
        self.begin_write()?;
        if text.len() >= BUFFER_SIZE {
            self.write_bytes(text.as_bytes())?;
        } else {
            self.output.extend_from_slice(text.as_bytes());
        }
        self.output.extend(newline.then_some(b'\n'));
        let within_line = self.buffering == LINE_BUFFERING && !newline && !text.contains('\n');
        if within_line && self.output.len() < BUFFER_SIZE { Ok(()) } else { self.end_write() }
    }

    pub fn write_bytes(&mut self, bytes: &[u8]) -> Outcome<()> {
        self.begin_write()?;
        if bytes.len() >= BUFFER_SIZE {
            self.flush()?;
            return self.descriptor.write_all(bytes);
        }
        self.output.extend_from_slice(bytes);
        self.end_write()
    }

    /// Reads further ahead, and tells whether there was more.
    fn fill(&mut self) -> Outcome<bool> {
        self.input.drain(..core::mem::take(&mut self.consumed));
        self.input.reserve(BUFFER_SIZE);
        // Unlike `read`, `poll` is never restarted after a signal, so Ctrl-C ends the wait.
        if self.file.is_none() {
            self.descriptor.ready(libc::POLLIN, -1)?;
        }
        let count = self.descriptor.read(self.input.spare_capacity_mut())?;
        // SAFETY: `read` has initialised that many bytes of the spare capacity.
        unsafe { self.input.set_len(self.input.len() + count) };
        Ok(count > 0)
    }

    pub fn at_end(&mut self) -> Outcome<bool> {
        Ok(self.ahead().is_empty() && !self.fill()?)
    }

    /// Whether input arrives within the time, which is unlimited if negative.
    pub fn wait(&mut self, milliseconds: c_int) -> Outcome<bool> {
        if self.ahead().is_empty() && !self.descriptor.ready(libc::POLLIN, milliseconds)? {
            return Ok(false);
        }
        if self.at_end()? { Err(Failure::END_OF_FILE) } else { Ok(true) }
    }

    fn skip_mark(&mut self) -> Outcome<()> {
        while matches!(self.encoding.decode(self.ahead()), Decoded::Incomplete) && self.fill()? {}
        self.mark_pending = false;
        for encoding in [self.encoding, self.encoding.with_other_byte_order()] {
            if let Decoded::Char(BYTE_ORDER_MARK, length) = encoding.decode(self.ahead()) {
                self.encoding = encoding;
                self.consumed += length;
                break;
            }
        }
        Ok(())
    }

    /// The next character among the bytes read ahead. If these are the `last`, a carriage return
    /// need not wait for a line feed.
    fn decode(&self, last: bool) -> Decoded {
        match self.encoding.decode(self.ahead()) {
            Decoded::Char(CARRIAGE_RETURN, length) if self.crlf_input => {
                match self.encoding.decode(&self.ahead()[length..]) {
                    Decoded::Char(LINE_FEED, more) => Decoded::Char(LINE_FEED, length + more),
                    Decoded::Incomplete if !last => Decoded::Incomplete,
                    _ => Decoded::Char(CARRIAGE_RETURN, length),
                }
            }
            other => other,
        }
    }

    /// Waits for the next character, and gives it with its length in bytes.
    pub fn peek_char(&mut self) -> Outcome<(u32, usize)> {
        if self.mark_pending {
            self.skip_mark()?;
        }
        let mut last = false;
        loop {
            match self.decode(last) {
                Decoded::Char(code, length) => return Ok((code, length)),
                Decoded::Incomplete if !last => last = !self.fill()?,
                Decoded::Incomplete if self.ahead().is_empty() => return Err(Failure::END_OF_FILE),
                _ => return Err(Failure::INVALID_BYTES),
            }
        }
    }

    /// Waits for one character, and delivers all that are ready and fit; with `one_line`, none past
    /// a line feed.
    pub fn read_chars(&mut self, out: &mut [u32], one_line: bool) -> Outcome {
        let (mut code, mut length) = self.peek_char()?;
        let plain = self.encoding.extends_ascii() && !self.crlf_input;
        let mut count = 0;
        loop {
            out[count] = code;
            count += 1;
            self.consumed += length;
            if count == out.len() || (one_line && code == LINE_FEED) {
                return Ok(count);
            }
            (code, length) = match self.input.get(self.consumed) {
                Some(&byte) if plain && byte < 0x80 => (byte.into(), 1),
                _ => match self.decode(false) {
                    Decoded::Char(code, length) => (code, length),
                    _ => return Ok(count),
                },
            };
        }
    }

    /// Like `read_chars`, but appends UTF-8.
    pub fn read_text(&mut self, out: &mut Vec<u8>, one_line: bool) -> Outcome<()> {
        self.peek_char()?;
        if self.encoding == Encoding::Utf8 && !self.crlf_input {
            let ready = self.ahead();
            let line_end = if one_line { find(b"\n", ready) } else { None };
            let text = valid_prefix(line_end.map_or(ready, |end| &ready[..=end]));
            out.extend_from_slice(text);
            self.consumed += text.len();
        } else {
            let mut codes = [0; 1024];
            let count = self.read_chars(&mut codes, one_line)?;
            for &code in &codes[..count] {
                let mut buffer = [0; 4];
                out.extend(Encoding::Utf8.encode(code, &mut buffer).ok_or(Failure::INVALID_BYTES)?);
            }
        }
        Ok(())
    }

    /// Waits for one byte, and takes those that are ready, up to `limit`; with `one_line`, none past
    /// a line feed. They are none only at the end of the file.
    pub fn read_bytes(&mut self, limit: usize, one_line: bool) -> Outcome<&[u8]> {
        self.at_end()?;
        let ready = &self.input[self.consumed..];
        let ready = &ready[..limit.min(ready.len())];
        let line = if one_line { find(b"\n", ready) } else { None };
        let taken = line.map_or(ready, |end| &ready[..=end]);
        self.consumed += taken.len();
        Ok(taken)
    }

    pub fn is_seekable(&self) -> bool {
        let seekable = |status: libc::stat| {
            matches!(status.st_mode & libc::S_IFMT, libc::S_IFREG | libc::S_IFBLK)
        };
        self.mode != Mode::Append && self.descriptor.status().is_ok_and(seekable)
    }

    /// Moves as `lseek` does, and gives the new position.
    pub fn seek(&mut self, offset: i64, whence: c_int) -> Outcome {
        self.require_open()?;
        if !self.is_seekable() {
            return Err(Failure::NOT_SEEKABLE);
        }
        self.flush()?;
        let ahead = if whence == libc::SEEK_CUR { self.ahead().len() as i64 } else { 0 };
        let position = self.descriptor.seek(offset.saturating_sub(ahead), whence)?;
        self.consumed = self.input.len();
        Ok(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reader and a writer at the two ends of a pipe.
    fn pipe() -> (Stream, Stream) {
        let mut ends = [0; 2];
        // SAFETY: there is room for two descriptors.
        assert_eq!(unsafe { libc::pipe(ends.as_mut_ptr()) }, 0);
        (
            Stream::new(Descriptor(ends[0]), Mode::Read),
            Stream::new(Descriptor(ends[1]), Mode::Write),
        )
    }

    fn line(reader: &mut Stream) -> Outcome<String> {
        let mut out = [0; 64];
        let count = reader.read_chars(&mut out, true)?;
        Ok(out[..count].iter().filter_map(|code| char::from_u32(*code)).collect())
    }

    #[test]
    fn text_survives_marks_and_line_ends() {
        let (mut reader, mut writer) = pipe();
        (writer.encoding, writer.mark_pending, writer.crlf_output) =
            (Encoding::Utf16Little, true, true);
        (reader.encoding, reader.mark_pending, reader.crlf_input) =
            (Encoding::Utf16Big, true, true);
        writer.write_chars(&Vec::from_iter("é😀\nend".chars().map(u32::from))).unwrap();
        writer.close().unwrap();
        assert_eq!(line(&mut reader).unwrap(), "é😀\n");
        assert_eq!(line(&mut reader).unwrap(), "end");
        assert_eq!(line(&mut reader), Err(Failure::END_OF_FILE));
    }

    #[test]
    fn good_text_is_delivered_before_bad_bytes_fail() {
        let (mut reader, mut writer) = pipe();
        writer.write_bytes(b"ok\xE2\x82").unwrap();
        writer.close().unwrap();
        assert_eq!(line(&mut reader).unwrap(), "ok");
        assert_eq!(line(&mut reader), Err(Failure::INVALID_BYTES));
    }

    #[test]
    fn modes_are_enforced() {
        let (mut reader, mut writer) = pipe();
        assert_eq!(reader.write_bytes(b"x"), Err(Failure::NOT_WRITABLE));
        assert_eq!(writer.begin_read(false), Err(Failure::NOT_READABLE));
        assert_eq!(reader.seek(0, libc::SEEK_SET), Err(Failure::NOT_SEEKABLE));
        writer.close().unwrap();
        assert_eq!(writer.write_bytes(b"x"), Err(Failure::CLOSED));
    }
}
