//! Runtime functions that never touch the Haskell heap, beyond the buffers handed to them.
//!
//! The libraries in `lib/` call them with `foreign import ccall`. They assume that one thread runs
//! Haskell code. Every integer crosses the boundary as a full word.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod big;
mod float;
mod global;
mod io;
mod process;
mod text;
mod unicode;

pub use io::flush_all;
pub use process::start;

macro_rules! exported {
    ($($($module:ident)::+ { $($function:ident),* $(,)? })*) => {
        /// The address of the C function with this name, for the Core interpreter.
        pub fn lookup(name: &str) -> Option<*const ()> {
            $({
                use $($module)::+::*;
                match name {
                    $(stringify!($function) => return Some($function as *const ()),)*
                    _ => {}
                }
            })*
            None
        }
    };
}

exported! {
    big {
        lazuli_big_add, lazuli_big_multiply, lazuli_big_quotient, lazuli_big_remainder,
        lazuli_big_divide, lazuli_big_gcd, lazuli_big_compare, lazuli_big_bitwise,
        lazuli_big_shift_left, lazuli_big_shift_right, lazuli_big_encode_double, lazuli_big_decimal,
    }
    float { lazuli_float_digits, lazuli_show_double, lazuli_show_float, lazuli_scale_double }
    io {
        lazuli_stream_standard, lazuli_stream_open, lazuli_stream_close, lazuli_stream_flush,
        lazuli_stream_begin_write, lazuli_stream_write_chars, lazuli_stream_write_bytes,
        lazuli_stream_read_chars, lazuli_stream_read_bytes,
        lazuli_stream_write_text, lazuli_stream_read_text, lazuli_take_text,
        lazuli_stream_peek_char, lazuli_stream_at_end, lazuli_stream_wait,
        lazuli_stream_semi_close, lazuli_stream_get, lazuli_stream_set, lazuli_stream_seek,
        lazuli_flush_all, lazuli_encode_utf8, lazuli_decode_utf8,
    }
    process {
        lazuli_argument, lazuli_environment, lazuli_errno, lazuli_set_errno, lazuli_clock,
        lazuli_architecture,
    }
    text { lazuli_text_valid, lazuli_text_length, lazuli_text_find, lazuli_text_upper }
    unicode { lazuli_char_category, lazuli_char_upper, lazuli_char_lower, lazuli_char_title }
}

#[cfg(test)]
mod tests {
    #[test]
    fn lookup_finds_only_our_functions() {
        let expected = crate::unicode::lazuli_char_upper as *const ();
        assert_eq!(super::lookup("lazuli_char_upper"), Some(expected));
        assert_eq!(super::lookup("sin"), None);
    }
}
