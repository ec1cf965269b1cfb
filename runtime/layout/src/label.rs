//! Where the objects of a profiled program say who allocated them.
//!
//! A *label* is the number of a counter in the runtime, with [`MARK`] set. A constructor, function or
//! thunk has it in an extra word at its end; a partial application then repeats its last word. An
//! array or variable has the number in the upper half of its header. Static objects and thunks under
//! evaluation have none.

/// Tells a label from the count that ends a partial application.
pub const MARK: usize = 1 << 63;

pub const HEADER_SHIFT: usize = 32;

/// The caller of code that no line of the user's has led to.
pub const NO_CALLER: usize = 0;

/// The caller that stands for an event of the back end's survey.
pub const fn caller(event: usize) -> usize {
    event + 1
}
