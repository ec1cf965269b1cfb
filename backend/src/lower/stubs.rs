//! The routines that compiled code shares. Each is made when it is first needed.

use std::mem::offset_of;

use lazuli_core::Primitive::{Add, And, GreaterUnsigned};
use lazuli_core::{CType, symbol};
use lazuli_layout::{
    ARRAY_PREFIX_WORDS, Header, Info, Kind, LARGE_BYTES, MIN_THUNK_WORDS, Registers, THUNK_BIAS,
    UNLIFTED_TAG, WORD, constructor_tag,
};

use super::apply::Argument;
use super::builder::Builder;
use super::heap::field_offset;
use super::{Context, Value};
use crate::ir::Class::{self, Lazy, Word};
use crate::ir::{Callee, Convention, Exit, FunctionId, Op, Operand, Region};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stub {
    /// The code of a thunk under evaluation. It has no free variables, so it keeps nothing alive.
    Blackhole,
    /// The code of a thunk that an exception interrupted.
    Rethrow,
    /// The code of a thunk that stands for its one free variable, having lost its frame to that.
    Forward,
    /// The code of a thunk that selects this word from the only constructor of a type.
    Select(u16),
    /// The code of a static thunk that passes the address that it holds to this function.
    Unpack(FunctionId),
    /// Evaluates its argument, for code that rarely runs.
    Evaluate,
    /// Empties the nursery.
    Collect,
    /// Allocates a constructor of one word, with this header.
    Box(usize),
    /// Calls a function of the runtime, of so many words, that may collect or throw.
    Runtime(&'static str, usize),
    RememberWrite,
    /// Updates a selector thunk, if that takes no code.
    TrySelect,
    /// Takes an action and a handler.
    Catch,
    /// Runs an action for `lazuli_try`.
    RunAction,
    /// Takes a function, which need not be evaluated, and the arguments that are not void.
    Apply(Vec<Argument>),
    /// The code of a partial application that holds these arguments.
    Partial(Vec<Argument>),
}

pub const NEW_BYTES: &str = "lazuli_new_bytes";

const MASK: usize = offset_of!(Registers, mask);
const HEAP_POINTER: usize = offset_of!(Registers, heap_pointer);

impl Context<'_> {
    pub fn stub(&mut self, stub: Stub) -> FunctionId {
        if let Some(&id) = self.stubs.get(&stub) {
            return id;
        }
        let words = MIN_THUNK_WORDS as u32;
        let thunk = |pointers, selects| Some(Info { pointers, words, selects, ..Info::default() });
        let (name, info, parameters) = match &stub {
            Stub::Blackhole => ("blackhole", thunk(0, 0), vec![Word]),
            Stub::Rethrow => ("rethrow", thunk(1, 0), vec![Word]),
            Stub::Forward => ("forward", thunk(1, 0), vec![Word]),
            Stub::Select(index) => ("select", thunk(1, *index), vec![Word]),
            Stub::Unpack(_) => ("unpack", thunk(0, 0), vec![Word]),
            Stub::Evaluate => ("evaluate", None, vec![Lazy]),
            Stub::Collect => ("collect", None, vec![]),
            Stub::Box(_) => ("box", None, vec![Word]),
            Stub::Runtime(name, count) => (*name, None, vec![Word; *count]),
            Stub::RememberWrite => ("remember_write", None, vec![Word]),
            Stub::TrySelect => ("try_select", None, vec![Word]),
            Stub::Catch => ("catch", None, vec![Lazy, Lazy]),
            Stub::RunAction => ("run_action", None, vec![Lazy]),
            Stub::Apply(arguments) => ("apply", None, Argument::apply_parameters(arguments)),
            Stub::Partial(held) => {
                ("partial", Some(Argument::partial_info(held)), Argument::partial_parameters())
            }
        };
        let id = self.declare(format!("stub.{name}"), info);
        self.unit.functions[id].convention = match stub {
            Stub::RememberWrite | Stub::TrySelect => Convention::PreserveAll,
            Stub::RunAction => Convention::C,
            _ => Convention::Haskell,
        };
        self.stubs.insert(stub.clone(), id);
        self.recorder.iter_mut().for_each(|recorder| recorder.note_stub(id, &stub));
        let (mut builder, parameters) = Builder::new(self, id, &parameters);
        builder.define_stub(stub, &parameters);
        builder.finish();
        id
    }

    /// Defines C's `main`, and the function that the runtime calls on the program's own stack.
    pub fn start_up(&mut self, action: Value) -> (FunctionId, FunctionId) {
        let [main, entry] = ["main", "stub.entry"].map(|name| self.declare(name.to_owned(), None));
        self.unit.functions[main].convention = Convention::C;
        self.unit.functions[entry].convention = Convention::C;

        let (mut b, mut arguments) = Builder::new(self, main, &[Word, Word]);
        arguments.push(Operand::Address(Region::Image, 0));
        b.start_profile();
        b.call_c("lazuli_start", &arguments, CType::WORD);
        b.finish();

        let (mut b, _) = Builder::new(self, entry, &[]);
        b.reload_heap_pointer();
        let action = b.context.operand(action);
        b.run(action, &[]);
        b.call_runtime("lazuli_exit", &[Operand::Word(0)], &[]);
        b.finish();
        (main, entry)
    }
}

impl Builder<'_, '_> {
    fn define_stub(&mut self, stub: Stub, parameters: &[Operand]) {
        match stub {
            Stub::Blackhole => drop(self.call_runtime("lazuli_loop", &[], &[])),
            Stub::Rethrow => {
                let exception = self.load(Lazy, parameters[0], field_offset(THUNK_BIAS, 1));
                self.call_runtime("lazuli_raise", &[exception], &[]);
            }
            Stub::Forward => {
                let other = self.load(Lazy, parameters[0], field_offset(THUNK_BIAS, 1));
                self.return_evaluated(other);
            }
            Stub::Select(index) => {
                let thunk = parameters[0];
                let record = self.load(Lazy, thunk, field_offset(THUNK_BIAS, 1));
                self.start_thunk(thunk);
                let record = self.evaluate(record);
                let field = self.load(Lazy, record, field_offset(constructor_tag(0), index.into()));
                let value = self.evaluate(field);
                self.update(thunk, value);
            }
            Stub::Unpack(function) => {
                let thunk = parameters[0];
                let address = self.load(Word, thunk, field_offset(THUNK_BIAS, 1));
                self.start_thunk(thunk);
                let operands = vec![Operand::Word(0), address];
                let value = self.call(Callee::Known(function), operands, &[Class::Evaluated])[0];
                self.update(thunk, value);
            }
            Stub::Evaluate => self.return_evaluated(parameters[0]),
            Stub::Collect => {
                let moved = self.enter_runtime("lazuli_nursery_full", &[]);
                self.rarely(moved, |b| {
                    b.call_c("lazuli_leave", &[moved], CType::WORD);
                    b.diverge();
                });
                self.return_values(&[]);
            }
            Stub::Box(header) => {
                let words = vec![Operand::Word(header as i64), self.unbiased(parameters[0], Word)];
                let boxed = self.new_value(constructor_tag(0), words);
                self.return_values(&[boxed]);
            }
            Stub::Runtime(name, _) => {
                if name == NEW_BYTES {
                    self.return_small_bytes(parameters[0]);
                }
                let result = self.enter_runtime(name, parameters);
                self.return_values(&[result]);
            }
            Stub::RememberWrite => {
                self.call_c("lazuli_remember_write", parameters, CType::WORD);
                self.return_values(&[]);
            }
            Stub::TrySelect => {
                self.call_c("lazuli_try_select", parameters, CType::WORD);
                self.return_values(&[]);
            }
            Stub::Catch => self.define_catch(parameters[0], parameters[1]),
            Stub::RunAction => {
                let result = self.run(parameters[0], &[Lazy]);
                self.return_values(&result);
            }
            Stub::Apply(arguments) => self.define_apply(&arguments, parameters),
            Stub::Partial(held) => self.define_partial(&held, parameters),
        }
    }

    /// Applies an action to a state token.
    pub fn run(&mut self, action: Operand, results: &[Class]) -> Vec<Operand> {
        self.check_stack();
        self.call_stub(Stub::Apply(vec![Argument::Void]), &[action], results)
    }

    pub fn save_heap_pointer(&mut self) {
        let pointer = self.compute(Op::HeapPointer, &[], Word);
        self.set_register(HEAP_POINTER, pointer);
    }

    fn reload_heap_pointer(&mut self) {
        let pointer = self.register(Word, HEAP_POINTER);
        self.emit(Op::SetHeapPointer, vec![pointer], &[]);
    }

    fn enter_runtime(&mut self, name: &str, arguments: &[Operand]) -> Operand {
        self.save_heap_pointer();
        let frame = self.compute(Op::FramePointer, &[], Word);
        self.set_register(offset_of!(Registers, frame), frame);
        let result = self.call_c(name, arguments, CType::WORD);
        self.count_array(name, result);
        self.reload_heap_pointer();
        result
    }

    /// Returns a new byte array if that belongs in the nursery and there is room, and else goes on.
    fn return_small_bytes(&mut self, length: Operand) {
        let (small, fits, otherwise) = (self.block(), self.block(), self.cold_block());
        let is_large = self.with_constant(GreaterUnsigned, length, LARGE_BYTES);
        self.branch(is_large, otherwise, small);
        self.enter(small);
        let (array, full) = self.heap_pointer_and_test();
        self.branch(full, otherwise, fits);
        self.enter(fits);
        self.store(array, field_offset(0, 0), Operand::Word(Header::of(Kind::Bytes).0 as i64));
        self.store(array, field_offset(0, 1), length);
        let padded = self.with_constant(Add, length, ARRAY_PREFIX_WORDS * WORD + WORD - 1);
        let size = self.with_constant(And, padded, !(WORD - 1));
        let end = self.binary(Add, array, size);
        self.emit(Op::SetHeapPointer, vec![end], &[]);
        let tagged = self.with_constant(Add, array, UNLIFTED_TAG);
        self.count_array(NEW_BYTES, tagged);
        self.return_values(&[tagged]);
        self.enter(otherwise);
    }

    /// As in GHC, the handler runs with asynchronous exceptions masked.
    fn define_catch(&mut self, action: Operand, handler: Operand) {
        let mask = self.register(Word, MASK);
        let run = Operand::Code(self.context.stub(Stub::RunAction));
        let attempt = Op::Try(self.context.external(symbol!("lazuli_try")));
        let result = self.compute(attempt, &[run, action], Lazy);
        let [returned, thrown, masked, unmasked] = [(); 4].map(|()| self.block());
        self.branch(result, returned, thrown);
        self.enter(returned);
        self.return_values(&[result]);

        self.enter(thrown);
        self.reload_heap_pointer();
        let arguments = vec![handler, self.register(Lazy, offset_of!(Registers, exception))];
        let apply = self.context.stub(Stub::Apply(vec![Argument::Pointer, Argument::Void]));
        self.branch(mask, masked, unmasked);
        self.enter(masked);
        self.set_register(MASK, mask);
        self.exit(Exit::TailCall(Callee::Known(apply), arguments.clone()));
        self.enter(unmasked);
        self.set_register(MASK, Operand::Word(1));
        let result = self.call(Callee::Known(apply), arguments, &[Lazy]);
        self.set_register(MASK, Operand::Word(0));
        self.return_values(&result);
    }
}
