//! What the code of a program does that has a cost: its allocations and its calls.
//!
//! A survey is written by the lowering itself, as it emits each of them. So it cannot disagree with
//! the code that runs. `explain`, `NOALLOC` and `profile` all read it.

use lazuli_core::Expr;

/// One expression of the program that was lowered. It means nothing once that program changes. The
/// default stands for code that came from no expression.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node(usize);

impl Node {
    pub fn of(expr: &Expr) -> Node {
        Node(std::ptr::from_ref(expr).addr())
    }
}

/// Routines, blocks and events refer to each other by index.
#[derive(Debug, Default)]
pub struct Survey {
    pub routines: Vec<Routine>,
    pub events: Vec<Event>,
    /// The routine in which the program starts.
    pub entry: usize,
}

/// One function of machine code.
#[derive(Debug)]
pub struct Routine {
    pub role: Role,
    /// Its body.
    pub node: Node,
    /// The first is where it starts.
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A function of this many parameters that are not void.
    Function(usize),
    /// The code of a thunk, which may be a top-level one.
    Thunk,
    /// Part of the machinery for calls, boxes or exceptions; or a static object, which only mentions
    /// what it points to.
    Support,
}

/// A straight run of code.
#[derive(Debug, Default)]
pub struct Block {
    /// The expression that called for it. That of a loop's first block is the loop.
    pub node: Node,
    pub events: Vec<usize>,
    pub successors: Vec<usize>,
    /// Whether it leaves the routine with a result, or by a tail call.
    pub returns: bool,
    /// The routines whose closures it builds, and the static objects that it refers to.
    pub mentions: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub node: Node,
    pub routine: usize,
    pub block: usize,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// An object of this many bytes. Those of an array are known only at run time.
    Allocate(Object, Option<usize>),
    Call(usize),
    /// A call of a function that is known only at run time.
    CallUnknown,
    Throw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Object {
    Constructor,
    /// The box that an `Int` or a small `Integer` needs only if it does not fit 63 bits.
    WideNumber,
    Thunk,
    Closure,
    PartialApplication,
    Variable,
    Array,
    Bytes,
}
