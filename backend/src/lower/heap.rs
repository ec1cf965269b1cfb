//! Code that allocates, evaluates and writes heap objects.

use std::mem::offset_of;

use lazuli_core::CType;
use lazuli_core::Primitive::{Add, And, GreaterUnsigned, Less, LessUnsigned, Subtract, Xor};
use lazuli_layout::{
    HEAP_CHECK_BYTES, Header, Registers, TAG_MASK, THUNK_BIAS, UNLIFTED_TAG, WORD, YOUNG_REACH,
};

use super::builder::Builder;
use super::instrument::Charge;
use super::stubs::Stub;
use crate::ir::{Callee, Class, Exit, Heat, Local, Op, Operand};

/// An object that waits to be allocated.
pub struct Object {
    local: Local,
    pub tag: usize,
    pub words: Vec<Operand>,
    /// Its size, which may be more than the words that are set.
    pub size: usize,
    /// How a profiled program counts it.
    pub charge: Option<Charge>,
}

/// No more objects than this wait for one heap check, unless they need each other.
const MAX_QUEUED: usize = 32;

/// The distance from a pointer with this tag to a word of its object.
pub fn field_offset(tag: usize, index: usize) -> i32 {
    (index * WORD) as i32 - tag as i32
}

impl Builder<'_, '_> {
    /// A local for an object that is yet to be described.
    pub fn expect_object(&mut self, class: Class) -> Local {
        let local = self.locals.push(class);
        self.unborn.insert(local);
        local
    }

    pub fn is_unborn(&self, operand: Operand) -> bool {
        matches!(operand, Operand::Local(local) if self.unborn.contains(&local))
    }

    /// Describes an object of at least `size` words. Consecutive objects share a heap check.
    pub fn allocate(&mut self, local: Local, tag: usize, words: Vec<Operand>, size: usize) {
        let mut object = Object { local, tag, size: size.max(words.len()), words, charge: None };
        self.prepare(&mut object);
        self.queued.push(object);
        if self.queued.len() > MAX_QUEUED {
            self.allocate_queued();
        }
    }

    pub fn new_value(&mut self, tag: usize, words: Vec<Operand>) -> Operand {
        let local = self.expect_object(Class::Evaluated);
        self.allocate(local, tag, words, 0);
        Operand::Local(local)
    }

    /// The heap pointer, and whether the nursery is full.
    pub fn heap_pointer_and_test(&mut self) -> (Operand, Operand) {
        let pointer = self.compute(Op::HeapPointer, &[], Class::Word);
        let limit = self.register(Class::Word, offset_of!(Registers, heap_limit));
        (pointer, self.binary(GreaterUnsigned, pointer, limit))
    }

    pub fn allocate_queued(&mut self) {
        if self.holds > 0 || self.queued.is_empty() {
            return;
        }
        let mut objects = std::mem::take(&mut self.queued);
        self.unborn.clear();
        let bytes = objects.iter().map(|object| object.size * WORD).sum();
        if self.checks.room < bytes {
            let (_, full) = self.heap_pointer_and_test();
            self.rarely(full, |b| drop(b.call_stub(Stub::Collect, &[], &[])));
            self.checks.room = HEAP_CHECK_BYTES;
        }
        self.checks.room = self.checks.room.saturating_sub(bytes);
        let largest = &mut self.context.unit.largest_allocation;
        *largest = bytes.max(*largest);
        objects.iter_mut().for_each(|object| self.count(object));

        let (base, mut offset) = (self.compute(Op::HeapPointer, &[], Class::Word), 0);
        for object in &objects {
            let arguments = vec![base, Operand::Word((offset + object.tag) as i64)];
            self.emit_into(vec![object.local], Op::Arithmetic(Add), arguments);
            offset += object.size * WORD;
        }
        offset = 0;
        for object in objects {
            for (index, word) in object.words.into_iter().enumerate() {
                self.store(base, (offset + index * WORD) as i32, word);
            }
            offset += object.size * WORD;
        }
        let end = self.with_constant(Add, base, bytes);
        self.emit(Op::SetHeapPointer, vec![end], &[]);
    }

    /// How the code of a thunk, and other routines on cold paths, take their argument: with a bias.
    ///
    /// A value that is passed as it is has to be in the argument's register. The register allocator
    /// then wants it there on the hot path too, and fills that with moves.
    fn biased(&mut self, argument: Operand) -> Operand {
        self.with_constant(Add, argument, THUNK_BIAS)
    }

    pub fn unbiased(&mut self, parameter: Operand, class: Class) -> Operand {
        self.compute(
            Op::Arithmetic(Subtract),
            &[parameter, Operand::Word(THUNK_BIAS as i64)],
            class,
        )
    }

    /// The immediate for a word that is known to fit one.
    pub fn immediate(&mut self, word: Operand) -> Operand {
        let doubled = self.binary(Add, word, word);
        self.compute(Op::Arithmetic(Add), &[doubled, Operand::Word(1)], Class::Evaluated)
    }

    /// An immediate if the word fits one, and otherwise a constructor with this header.
    pub fn box_word(&mut self, word: Operand, header: Header) -> Operand {
        let small = self.immediate(word);
        // Queued objects can wait: the paths meet again, and neither needs them.
        self.holds += 1;
        let changed = self.binary(Xor, small, word);
        let is_wide = self.with_constant(Less, changed, 0);
        let (wide, fits) = (self.cold_block(), self.block());
        let next = self.block_with(&[Class::Evaluated]);
        self.branch(is_wide, wide, fits);
        self.enter(fits);
        self.jump(next, &[small]);
        self.enter(wide);
        let argument = self.biased(word);
        let boxed = self.call_stub(Stub::Box(header.0), &[argument], &[Class::Evaluated]);
        self.jump(next, &boxed);
        self.holds -= 1;
        self.enter(next)[0]
    }

    /// The best that is known here of what `operand` points to.
    pub fn current_value(&self, operand: Operand) -> Operand {
        self.evaluated.get(&operand).copied().unwrap_or(operand)
    }

    pub fn note_value(&mut self, thunk: Operand, value: Operand) {
        if self.class(thunk) == Class::Lazy {
            self.evaluated.insert(thunk, value);
            self.trail.push(thunk);
        }
    }

    /// Forgets the evaluations since the trail had this length, on leaving the code they dominate.
    pub fn forget_since(&mut self, length: usize) {
        for thunk in self.trail.drain(length..) {
            self.evaluated.remove(&thunk);
        }
    }

    /// Calls `found` on the value wherever it is at hand without running code. Goes on where the
    /// operand is a thunk that has not been updated, and gives the code of that.
    fn look_for_value(
        &mut self,
        operand: Operand,
        mut found: impl FnMut(&mut Self, Operand),
    ) -> Operand {
        // A collection replaces an updated thunk by its value, so none may come between a test of
        // the tag or the header and what depends on that.
        self.allocate_queued();
        let mut test = |b: &mut Self, word| {
            let (tag, hit, miss) =
                (b.with_constant(And, word, TAG_MASK), b.block(), b.block_of(Heat::Warm));
            b.branch(tag, hit, miss);
            b.enter(hit);
            found(b, word);
            b.enter(miss);
        };
        if let Operand::Local(_) = operand {
            test(self, operand);
        }
        let header = self.load(Class::Word, operand, 0);
        test(self, header);
        header
    }

    /// The value of `operand`.
    pub fn evaluate(&mut self, operand: Operand) -> Operand {
        let operand = self.current_value(operand);
        if self.class(operand) != Class::Lazy {
            return operand;
        }
        let next = self.block_with(&[Class::Evaluated]);
        let code = match self.is_unborn(operand) {
            true => self.load(Class::Word, operand, 0),
            false => self.look_for_value(operand, |b, value| b.jump(next, &[value])),
        };
        let arguments = vec![code, self.biased(operand)];
        let value = self.call(Callee::Computed, arguments, &[Class::Evaluated]);
        self.jump(next, &value);
        let value = self.enter(next)[0];
        self.note_value(operand, value);
        value
    }

    /// Returns the value of `operand` from the function.
    pub fn return_evaluated(&mut self, operand: Operand) {
        let operand = self.current_value(operand);
        if self.class(operand) != Class::Lazy {
            return self.return_values(&[operand]);
        }
        let code = self.look_for_value(operand, |b, value| b.return_values(&[value]));
        let arguments = vec![code, self.biased(operand)];
        self.exit(Exit::TailCall(Callee::Computed, arguments));
    }

    /// What the code of every thunk starts with. The stack check here is the one for all evaluations.
    pub fn enter_thunk(&mut self, thunk: Operand) {
        self.check_stack();
        self.restore_caller(thunk);
    }

    /// Makes the thunk whose code this is, given with its bias, a blackhole. Its free variables
    /// must have been loaded.
    pub fn start_thunk(&mut self, thunk: Operand) {
        if let Operand::Local(local) = thunk {
            self.context.unit.functions[self.id].updates = Some(local);
        }
        self.enter_thunk(thunk);
        let blackhole = self.context.stub(Stub::Blackhole);
        self.store(thunk, field_offset(THUNK_BIAS, 0), Operand::Code(blackhole));
    }

    /// Updates the thunk whose code this is, given with its bias, and returns its value.
    pub fn update(&mut self, thunk: Operand, value: Operand) {
        self.store(thunk, field_offset(THUNK_BIAS, 0), value);
        let pointer = self.compute(Op::HeapPointer, &[], Class::Word);
        let age = self.binary(Subtract, pointer, thunk);
        let is_young = self.with_constant(LessUnsigned, age, YOUNG_REACH);
        let (young, old) = (self.block(), self.cold_block());
        self.branch(is_young, young, old);
        self.enter(young);
        self.return_values(&[value]);
        self.enter(old);
        // The runtime hands the value back, so that no register has to be saved for it.
        let thunk = self.unbiased(thunk, Class::Word);
        let value = self.call_c("lazuli_remember_thunk", &[thunk], CType::WORD);
        self.return_values(&[value]);
    }

    /// Tells the collector about a write to an array or variable, if it is watching that.
    pub fn note_write(&mut self, object: Operand) {
        let header = self.load(Class::Word, object, field_offset(UNLIFTED_TAG, 0));
        let watched = self.with_constant(And, header, Header::WATCHED);
        let remember = self.context.stub(Stub::RememberWrite);
        self.rarely(watched, |b| drop(b.emit(Op::Preserving(remember), vec![object], &[])));
    }
}
