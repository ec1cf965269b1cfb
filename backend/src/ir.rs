//! First-order functions over machine words: what is left of Core once nothing is implicit.
//!
//! A function is a graph of blocks with parameters, in SSA form. The collector can only run during
//! an [`Op::Call`] or [`Op::Try`]. The locals whose [`Class`] is a pointer are its roots there, so a
//! `Word` that was derived from a pointer is never live across one.
//!
//! Calls are untyped: registers are assigned by position, so a caller may expect fewer results than
//! the callee gives. Every result travels as a word.

use std::mem::take;

use cranelift_entity::{PrimaryMap, entity_impl};
use indexmap::IndexSet;
use lazuli_core::{CType, Primitive, Rep, Site, Symbol};
use lazuli_layout::{Info, immediate};
use rustc_hash::FxBuildHasher;

/// The arguments after the closure that an unknown call passes in registers. The rest wait in the
/// scratch area, at their own index.
pub const REGISTER_ARGUMENTS: usize = 5;

/// The results that come back in registers. The rest wait in the scratch area, at their own index.
pub const REGISTER_RESULTS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FunctionId(u32);
entity_impl!(FunctionId, "function");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct StaticId(u32);
entity_impl!(StaticId, "static");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(u32);
entity_impl!(BlockId, "block");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Local(u32);
entity_impl!(Local, "local");

/// A whole program.
#[derive(Default)]
pub struct Unit {
    pub functions: PrimaryMap<FunctionId, Function>,
    pub statics: PrimaryMap<StaticId, StaticObject>,
    /// The C symbols that it uses.
    pub externals: IndexSet<Symbol, FxBuildHasher>,
    /// The contents of [`Region::Literals`].
    pub literals: Vec<u8>,
    pub scratch_words: usize,
    pub largest_allocation: usize,
}

/// A lowered program, with the parts that the runtime is told about.
pub struct Lowered {
    pub unit: Unit,
    pub main: FunctionId,
    pub entry: FunctionId,
    pub raise_code: FunctionId,
    pub forward_code: FunctionId,
    pub exceptions: [Operand; 5],
}

#[derive(Default)]
pub struct StaticObject {
    pub words: Vec<Operand>,
    pub is_thunk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// A value or a thunk.
    Lazy,
    /// A value: a tagged pointer or an immediate.
    Evaluated,
    Word,
    Float,
    Double,
}

impl Class {
    pub fn of(rep: Rep) -> Option<Class> {
        match rep {
            Rep::Lifted => Some(Class::Lazy),
            Rep::Unlifted => Some(Class::Evaluated),
            Rep::Word => Some(Class::Word),
            Rep::Float => Some(Class::Float),
            Rep::Double => Some(Class::Double),
            Rep::Void => None,
        }
    }

    /// The class of a value of this one after evaluation.
    pub fn evaluated(self) -> Class {
        if self == Class::Lazy { Class::Evaluated } else { self }
    }

    pub fn is_pointer(self) -> bool {
        matches!(self, Class::Lazy | Class::Evaluated)
    }

    pub fn is_floating(self) -> bool {
        matches!(self, Class::Float | Class::Double)
    }
}

/// Static memory other than objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Region {
    Registers,
    Scratch,
    Literals,
    Image,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Local(Local),
    Word(i64),
    Float(u32),
    Double(u64),
    /// A pointer to a static object, with its tag.
    Static(StaticId, u8),
    Code(FunctionId),
    /// The address of a byte of a region.
    Address(Region, u32),
    /// The address of a C symbol, by its index. Only static objects hold one.
    External(usize),
}

impl Operand {
    /// What stands for a lifted value that nobody will look at.
    pub const ABSENT: Operand = Operand::Word(immediate(0));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    #[default]
    Haskell,
    C,
    /// Saves every register, so that a rare call to it costs its caller nothing.
    PreserveAll,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub site: Site,
    pub convention: Convention,
    /// Whether the first parameter is never passed. It is the closure of a function that has no
    /// free variables and only known callers.
    pub omits_closure: bool,
    /// Present if objects have this code as their header. Its references are not yet filled in.
    pub info: Option<Info>,
    /// The thunk that it evaluates, with its bias. Every call saves it, so that a throw can find it.
    pub updates: Option<Local>,
    pub locals: PrimaryMap<Local, Class>,
    /// The first is the entry, and has the function's parameters.
    pub blocks: PrimaryMap<BlockId, Block>,
}

impl Function {
    /// Takes out the call that is statement `index` of `block`, which is left without an exit. Gives
    /// the call, and a new block for what followed it, whose parameters are its results.
    pub fn split_at_call(&mut self, block: BlockId, index: usize) -> (Statement, BlockId) {
        let first = &mut self.blocks[block];
        let (statements, exit) = (first.statements.split_off(index + 1), take(&mut first.exit));
        let call = first.statements.pop().expect("the call is there");
        let (parameters, site, heat) = (call.results.clone(), first.site, first.heat);
        (call, self.blocks.push(Block { parameters, statements, exit, site, heat }))
    }

    /// Whether all that follows statement `index` of `block` is the update of the function's thunk
    /// with the result of that.
    pub fn only_updates_after(&self, block: BlockId, index: usize) -> bool {
        let (Some(thunk), mut block) = (self.updates, &self.blocks[block]) else { return false };
        let [mut value] = block.statements[index].results[..] else { return false };
        let mut rest = &block.statements[index + 1..];
        // A loop of empty blocks would never end.
        for _ in 0..self.blocks.len() {
            match (rest, &block.exit) {
                ([Statement { op: Op::Store(..), arguments, .. }, ..], _) => {
                    return arguments[..] == [thunk, value].map(Operand::Local);
                }
                ([], Exit::Jump(next, passed)) if passed[..] == [Operand::Local(value)] => {
                    block = &self.blocks[*next];
                    (value, rest) = (block.parameters[0], &block.statements);
                }
                _ => break,
            }
        }
        false
    }
}

#[derive(Default)]
pub struct Block {
    pub parameters: Vec<Local>,
    pub statements: Vec<Statement>,
    pub exit: Exit,
    /// That of the exit.
    pub site: Site,
    pub heat: Heat,
}

/// How often a block runs, beside the one that branches to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heat {
    /// It is kept out of line.
    Cold,
    /// It stays in line, but other paths pay nothing for its calls.
    Warm,
    #[default]
    Hot,
}

#[derive(Clone)]
pub struct Statement {
    pub results: Vec<Local>,
    pub op: Op,
    pub arguments: Vec<Operand>,
    pub site: Site,
}

/// How many bytes a load or store moves. A narrow load zero-extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Bits8,
    Bits16,
    Bits32,
    /// As many as the class of the value has.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    Known(FunctionId),
    /// The first argument is the address of the code.
    Computed,
}

#[derive(Clone)]
pub struct CCall {
    /// An index into the externals. Without one, the first argument is the address.
    pub target: Option<usize>,
    pub parameters: Vec<CType>,
    pub result: Option<CType>,
}

#[derive(Clone)]
pub enum Op {
    /// An operation on numbers.
    Arithmetic(Primitive),
    /// Takes an address.
    Load(Width, i32),
    /// Takes an address and a value.
    Store(Width, i32),
    HeapPointer,
    SetHeapPointer,
    FramePointer,
    /// Throws `StackOverflow` if the stack is full, by touching its guard.
    Probe,
    Call(Callee),
    /// Calls the external `lazuli_try` on two words.
    Try(usize),
    /// A call that never collects.
    Foreign(Box<CCall>),
    /// A call to a `PreserveAll` function, which never collects.
    Preserving(FunctionId),
    /// Keeps its argument alive.
    Touch,
}

impl Op {
    /// Whether it can be dropped if its results are not used.
    pub fn is_pure(&self) -> bool {
        matches!(self, Op::Arithmetic(_) | Op::Load(..))
    }

    pub fn may_collect(&self) -> bool {
        matches!(self, Op::Call(_) | Op::Try(_))
    }
}

#[derive(Default)]
pub enum Exit {
    Jump(BlockId, Vec<Operand>),
    /// Goes to the block of the matching word, or to the last one. None of them has parameters.
    Switch(Operand, Vec<(i64, BlockId)>, BlockId),
    Return(Vec<Operand>),
    TailCall(Callee, Vec<Operand>),
    #[default]
    Unreachable,
}

impl Exit {
    /// The blocks that it may go to, each once.
    pub fn successors(&self) -> Vec<BlockId> {
        match self {
            Exit::Jump(block, _) => vec![*block],
            Exit::Switch(_, cases, default) => {
                let mut blocks: Vec<_> = cases.iter().map(|case| case.1).collect();
                blocks.push(*default);
                blocks.sort_unstable();
                blocks.dedup();
                blocks
            }
            Exit::Return(_) | Exit::TailCall(..) | Exit::Unreachable => vec![],
        }
    }
}
