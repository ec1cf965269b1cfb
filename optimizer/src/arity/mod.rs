//! Gives functions all the parameters that they can take at once.
//!
//! ```text
//!     f = \x -> let k = g x in \s -> k s
//!  => f = \x s -> let k = g x in k s
//! ```
//!
//! That repeats the work before the inner lambda at each call of it, so it needs one of two reasons:
//! the work is [`cheap`], or the lambda is only called once, which [`calls`] finds out. A state token
//! is an argument like any other.
//!
//! As in GHC, expansion may turn a function that is bottom into one that returns bottom. Only `seq`
//! can tell them apart.

mod calls;
mod cheap;
mod expand;
pub(crate) mod occurrences;

use lazuli_core::Program;

use crate::Remark;

pub fn run(program: &mut Program) -> Vec<Remark> {
    cheap::run(program);
    calls::run(program)
}
