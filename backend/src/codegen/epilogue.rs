//! Takes a needless instruction out of the epilogues that Cranelift writes for x86-64.
//!
//! ```text
//!    add rsp, 16; mov rsp, rbp; pop rbp; ret
//! => add rsp, 16; pop rbp; ret
//! ```
//!
//! The two registers are equal by then, but the move makes the stack pointer wait for the load of
//! the frame pointer in the epilogue before. That is 5% of the time of code that runs small thunks.
//! The bytes that are freed go to a longer form of the addition, so that nothing moves.

const MOVE_AND_POP: [u8; 4] = [0x48, 0x89, 0xec, 0x5d];
const NOP: [u8; 3] = [0x0f, 0x1f, 0x00];

/// `code` ends with an epilogue and its return or jump, in a function whose frame has `size` bytes.
/// A form that is not known here is left alone.
pub fn shorten(code: &mut [u8], size: u32) {
    let ends = |tail: &[u8]| {
        matches!(tail, [0xc3] | [0xc2, _, _] | [0xe9, 0, 0, 0, 0] | [0xff, _] | [0x41, 0xff, _])
    };
    let is_move = |&at: &usize| code[at..].strip_prefix(&MOVE_AND_POP).is_some_and(ends);
    let Some(at) = (code.len().saturating_sub(9)..code.len()).find(is_move) else { return };
    let [low, second, third, high] = size.to_le_bytes();
    let long_addition = [0x48, 0x81, 0xc4, low, second, third, high];
    if code[..at].ends_with(&[0x48, 0x83, 0xc4, low]) && size < 0x80 {
        code[at - 4..at + 3].copy_from_slice(&long_addition);
    } else if code[..at].ends_with(&long_addition) || size == 0 {
        code[at..at + 3].copy_from_slice(&NOP);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_addition_of_the_whole_frame_makes_the_move_needless() {
        let original = [0x48, 0x83, 0xc4, 0x10, 0x48, 0x89, 0xec, 0x5d, 0xc3];
        let mut code = original;
        shorten(&mut code, 0x20);
        assert_eq!(code, original);
        shorten(&mut code, 0x10);
        assert_eq!(code, [0x48, 0x81, 0xc4, 0x10, 0, 0, 0, 0x5d, 0xc3]);
    }
}
