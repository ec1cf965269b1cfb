//! The state and the tables through which compiled code and the runtime talk.

/// The runtime's variable `lazuli_registers`.
#[derive(Debug)]
#[repr(C)]
pub struct Registers {
    /// A heap check fails once the heap pointer is above this.
    pub heap_limit: usize,
    /// A copy of the pinned register, made before each call that leaves compiled code.
    pub heap_pointer: usize,
    /// The frame pointer of the stub that called the runtime.
    pub frame: usize,
    /// 0 if asynchronous exceptions are unmasked, 1 if masked, 2 if masked uninterruptibly.
    pub mask: usize,
    /// The exception on its way to a handler.
    pub exception: usize,
    /// Counts the times that a producer has asked whether it may run ahead of its consumer.
    pub steps_ahead: usize,
}

/// What a compiled program's `main` hands to `lazuli_start`. Every field is one word.
#[derive(Debug)]
#[repr(C)]
pub struct Image {
    /// A C function of no arguments that runs the program and exits.
    pub entry: usize,
    /// The start and the length of the compiled code.
    pub code: usize,
    pub code_size: usize,
    /// The start and the length of the static objects.
    pub statics: usize,
    pub statics_size: usize,
    /// A hash table of [`FrameEntry`], with linear probing from [`frame_hash`].
    pub frame_table: usize,
    /// The number of its entries, which is a power of two, less one.
    pub frame_mask: usize,
    /// An array of `u32`. A frame's description is its set of static references; the number of its
    /// roots, above its [`frame_flags`]; and the distance of each root in bytes below the frame
    /// pointer.
    pub frames: usize,
    /// An array of `u32` that holds sets of static references. A set is a count and that many
    /// members: an even one is the offset of a static object with its tag, and an odd one is twice
    /// the index of another set, plus one. The set at index 0 is empty. Only what leads to a
    /// top-level thunk is listed.
    pub references: usize,
    pub references_length: usize,
    /// The code of a thunk that throws its one free variable.
    pub raise_code: usize,
    /// The code of a thunk that evaluates its one free variable.
    pub forward_code: usize,
    /// The most bytes that follow one heap check.
    pub largest_allocation: usize,
    /// Tagged static objects in the order of [`Failure`], or 0 for those the program lacks.
    pub exceptions: [usize; 5],
}

/// The exceptions that the runtime throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    StackOverflow,
    HeapOverflow,
    UserInterrupt,
    NonTermination,
    AllocationLimit,
}

/// Describes the frame that a call returns to.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct FrameEntry {
    /// The return address, from the start of the code. An empty entry has 0.
    pub offset: u32,
    /// An index into [`Image::frames`].
    pub description: u32,
}

pub mod frame_flags {
    /// The last root is the thunk that the function evaluates, with its bias.
    pub const HAS_THUNK: u32 = 1;
    /// All that is left to do is to update the thunk with the call's result and return that.
    pub const ONLY_UPDATES: u32 = 2;
    pub const BITS: u32 = 2;
}

pub const fn frame_hash(offset: u32) -> usize {
    ((offset as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
}
