//! The tests that let a thunk be computed in place of being built.

use std::mem::offset_of;

use lazuli_core::Primitive::{Add, And, IsValue};
use lazuli_core::{Alternative, Case, Expr, Pattern};
use lazuli_layout::{Info, Registers, TAG_MASK};

use super::Value;
use super::apply::info_offset;
use super::builder::Builder;
use super::expression::{Lowering, Target};
use super::stubs::Stub;
use crate::ir::{BlockId, Class, Op, Operand, Width};

/// A producer is refused one step in this many, which is a power of two.
const STEPS_AHEAD: usize = 16;

impl Builder<'_, '_> {
    pub fn may_run_ahead(&mut self) -> Operand {
        let counter = offset_of!(Registers, steps_ahead);
        let before = self.register(Class::Word, counter);
        let after = self.with_constant(Add, before, 1);
        self.set_register(counter, after);
        self.with_constant(And, after, STEPS_AHEAD - 1)
    }

    /// Goes to `ready` with the value of `operand` if that takes no code, and otherwise to `lazy`.
    ///
    /// The collector evaluates selector thunks. They are tried here too, or what a program
    /// allocates would depend on when it collects.
    fn peek(&mut self, operand: Operand, ready: BlockId, lazy: BlockId) {
        // A heap check between the test of the tag and its branch could change the tag.
        self.allocate_queued();
        let test = |b: &mut Self, word: Operand, miss: BlockId| {
            let (tag, hit) = (b.with_constant(And, word, TAG_MASK), b.block());
            b.branch(tag, hit, miss);
            b.enter(hit);
            b.jump(ready, &[word]);
        };
        if let Operand::Local(_) = operand {
            let thunk = self.block();
            test(self, operand, thunk);
            self.enter(thunk);
        }
        let (code, unevaluated) = (self.load(Class::Word, operand, 0), self.block());
        test(self, code, unevaluated);
        self.enter(unevaluated);
        let selects = Op::Load(Width::Bits16, info_offset(offset_of!(Info, selects)));
        let (selects, selector) = (self.compute(selects, &[code], Class::Word), self.cold_block());
        self.branch(selects, selector, lazy);
        self.enter(selector);
        let try_select = self.context.stub(Stub::TrySelect);
        self.emit(Op::Preserving(try_select), vec![operand], &[]);
        let header = self.load(Class::Word, operand, 0);
        test(self, header, lazy);
    }
}

impl Lowering<'_, '_> {
    pub fn is_value(&mut self, argument: &Expr) -> Operand {
        let operand = self.operand(argument);
        if self.b.class(operand) != Class::Lazy {
            return Operand::Word(1);
        }
        let (ready, lazy) = (self.b.block_with(&[Class::Evaluated]), self.b.block());
        let next = self.b.block_with(&[Class::Word]);
        self.b.peek(operand, ready, lazy);
        for (block, answer) in [(ready, 1), (lazy, 0)] {
            self.b.enter(block);
            self.b.jump(next, &[Operand::Word(answer)]);
        }
        self.b.enter(next)[0]
    }

    /// Lowers a branch on `IsValue`, if `case` is one, so that the value is found only once.
    pub fn value_test(&mut self, case: &Case, target: Target) -> Option<()> {
        let Expr::Primitive(IsValue, arguments, _) = &case.scrutinee else { return None };
        let [Alternative { pattern: Pattern::Word(0), body: no }, yes] = &case.alternatives[..]
        else {
            return None;
        };
        let operand = self.operand(&arguments[0]);
        if self.b.class(operand) == Class::Lazy {
            let (ready, lazy) = (self.b.block_with(&[Class::Evaluated]), self.b.block());
            self.b.peek(operand, ready, lazy);
            self.b.enter(lazy);
            self.scope.insert(case.binder, Value::Plain(Operand::Word(0)));
            self.lower_apart(no, target);
            let value = self.b.enter(ready)[0];
            self.b.note_value(operand, value);
        }
        self.scope.insert(case.binder, Value::Plain(Operand::Word(1)));
        self.lower(&yes.body, target);
        Some(())
    }
}
