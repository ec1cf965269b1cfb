//! The primitives that touch memory or control. Those on numbers pass through to code generation.

use std::mem::offset_of;

use lazuli_core::Primitive::{self, *};
use lazuli_core::{CType, Expr, Results};
use lazuli_layout::{
    ARRAY_PREFIX_WORDS, CARD_SHIFT, Header, Kind, Registers, TAG_MASK, UNLIFTED_TAG, WORD,
    immediate,
};

use super::builder::Builder;
use super::expression::Lowering;
use super::heap::field_offset;
use super::stubs::{NEW_BYTES, Stub};
use crate::ir::{Class, Op, Operand, Width};

const C_INT: CType = CType::Integer { bits: 32, signed: true };

impl Lowering<'_, '_> {
    /// The results that are not void. `expected` matters only where the primitive leaves them open.
    pub fn primitive(
        &mut self,
        primitive: Primitive,
        arguments: &[Expr],
        expected: &[Class],
    ) -> Vec<Operand> {
        match primitive {
            RunWorld => {
                self.apply(&arguments[0], &[Expr::VOID], Some(expected)).unwrap_or_default()
            }
            Evaluate => self.values(&arguments[0], &[Class::Evaluated]),
            Tag => {
                let value = self.values(&arguments[0], &[Class::Evaluated])[0];
                vec![self.b.constructor_number(value)]
            }
            IsValue => vec![self.is_value(&arguments[0])],
            MayRunAhead => vec![self.b.may_run_ahead()],
            KeepAlive => {
                let kept = self.operand(&arguments[0]);
                let results = self.apply(&arguments[2], &[Expr::VOID], Some(&[Class::Lazy]));
                self.b.emit(Op::Touch, vec![kept], &[]);
                results.unwrap_or_default()
            }
            _ => {
                let operands = self.operands(arguments);
                let classes: Vec<Class> = match primitive.row().results {
                    Results::One(rep) => Class::of(rep).into_iter().collect(),
                    Results::Values(reps) => reps.iter().filter_map(|&r| Class::of(r)).collect(),
                    Results::Any => vec![],
                };
                self.b.primitive(primitive, &operands, &classes)
            }
        }
    }
}

/// How many bytes a primitive loads or stores.
fn width(primitive: Primitive) -> Width {
    match primitive {
        IndexAddress8 | ReadAddress8 | WriteAddress8 | IndexBytes8 | ReadBytes8 | WriteBytes8 => {
            Width::Bits8
        }
        IndexAddress16 | ReadAddress16 | WriteAddress16 | IndexBytes16 | ReadBytes16
        | WriteBytes16 => Width::Bits16,
        IndexAddress32 | ReadAddress32 | WriteAddress32 | IndexBytes32 | ReadBytes32
        | WriteBytes32 => Width::Bits32,
        _ => Width::Full,
    }
}

impl Builder<'_, '_> {
    /// The address of the byte at `offset` among an array's elements.
    pub fn payload(&mut self, array: Operand, offset: Operand) -> Operand {
        let sum = self.binary(Add, array, offset);
        self.with_constant(Add, sum, field_offset(UNLIFTED_TAG, ARRAY_PREFIX_WORDS) as usize)
    }

    fn constructor_number(&mut self, value: Operand) -> Operand {
        let (nullary, boxed, next) = (self.block(), self.block(), self.block_with(&[Class::Word]));
        let is_immediate = self.with_constant(And, value, 1);
        self.branch(is_immediate, nullary, boxed);
        self.enter(nullary);
        let tag = self.with_constant(ShiftRight, value, 1);
        self.jump(next, &[tag]);
        self.enter(boxed);
        let object = self.with_constant(And, value, !TAG_MASK);
        let header = self.load(Class::Word, object, 0);
        let tag = self.with_constant(ShiftRightUnsigned, header, Header::TAG_SHIFT);
        self.jump(next, &[tag]);
        self.enter(next)[0]
    }

    fn primitive(&mut self, primitive: Primitive, x: &[Operand], to: &[Class]) -> Vec<Operand> {
        let (second_word, elements) =
            (field_offset(UNLIFTED_TAG, 1), field_offset(UNLIFTED_TAG, ARRAY_PREFIX_WORDS));
        if primitive.row().effect >= lazuli_core::Effect::Memory && primitive != NewVariable {
            // An address inside an array must not be live across a heap check.
            self.allocate_queued();
        }
        let width = width(primitive);
        let result = match primitive {
            IndexAddress8 | IndexAddress16 | IndexAddress32 | IndexAddress64 | ReadAddress8
            | ReadAddress16 | ReadAddress32 | ReadAddress64 => {
                self.compute(Op::Load(width, 0), x, to[0])
            }
            WriteAddress8 | WriteAddress16 | WriteAddress32 | WriteAddress64 => {
                return self.emit(Op::Store(width, 0), x.to_vec(), to);
            }
            IndexBytes8 | IndexBytes16 | IndexBytes32 | IndexBytes64 | IndexBytesDouble
            | ReadBytes8 | ReadBytes16 | ReadBytes32 | ReadBytes64 | ReadBytesDouble => {
                let address = self.binary(Add, x[0], x[1]);
                self.compute(Op::Load(width, elements), &[address], to[0])
            }
            WriteBytes8 | WriteBytes16 | WriteBytes32 | WriteBytes64 | WriteBytesDouble => {
                let address = self.binary(Add, x[0], x[1]);
                return self.emit(Op::Store(width, elements), vec![address, x[2]], to);
            }
            NewBytes => return self.call_runtime(NEW_BYTES, x, to),
            NewPinnedBytes => return self.call_runtime("lazuli_new_pinned_bytes", x, to),
            NewArray => return self.call_runtime("lazuli_new_array", x, to),
            NewVariable => {
                let header = Operand::Word(Header::of(Kind::Variable).0 as i64);
                self.new_value(UNLIFTED_TAG, vec![header, x[0]])
            }
            NewMemo => {
                let header = Header::of(Kind::Variable).0 | Header::MEMO;
                let words = [header as i64, immediate(0), immediate(0)];
                self.new_value(UNLIFTED_TAG, words.map(Operand::Word).to_vec())
            }
            Apart => x[0],
            Share => return self.call_runtime("lazuli_share", x, &[Class::Lazy]),
            BytesLength | ReadBytesLength | ArrayLength | ReadVariable => {
                self.load(to[0], x[0], second_word)
            }
            BytesContents => self.payload(x[0], Operand::Word(0)),
            BytesPinned => {
                let header = self.load(Class::Word, x[0], field_offset(UNLIFTED_TAG, 0));
                let flag = self.with_constant(And, header, Header::UNMOVED);
                self.with_constant(NotEqual, flag, 0)
            }
            CompareBytes => {
                self.allocate_queued();
                let operands = [self.payload(x[0], x[1]), self.payload(x[2], x[3]), x[4]];
                self.call_c("memcmp", &operands, C_INT)
            }
            IndexArray | ReadArray => {
                let address = self.element(x[0], x[1]);
                self.load(Class::Lazy, address, elements)
            }
            Freeze => x[0],
            Catch => {
                self.check_stack();
                return self.call_stub(Stub::Catch, x, to);
            }
            GetMask => self.register(Class::Word, offset_of!(Registers, mask)),
            Allocated => {
                self.save_heap_pointer();
                self.call_c("lazuli_allocated_bytes", &[], CType::WORD)
            }
            _ if to.is_empty() => {
                self.perform(primitive, x);
                return vec![];
            }
            _ => return self.emit(Op::Arithmetic(primitive), x.to_vec(), to),
        };
        vec![result]
    }

    /// An array's pointer, moved on by `index` words.
    fn element(&mut self, array: Operand, index: Operand) -> Operand {
        let offset = self.with_constant(ShiftLeft, index, WORD.ilog2() as usize);
        self.binary(Add, array, offset)
    }

    /// The primitives that have no result.
    fn perform(&mut self, primitive: Primitive, x: &[Operand]) {
        let (second_word, elements) =
            (field_offset(UNLIFTED_TAG, 1), field_offset(UNLIFTED_TAG, ARRAY_PREFIX_WORDS));
        let (function, operands) = match primitive {
            CopyBytes => {
                ("memmove", vec![self.payload(x[2], x[3]), self.payload(x[0], x[1]), x[4]])
            }
            CopyBytesToAddress => ("memmove", vec![x[2], self.payload(x[0], x[1]), x[3]]),
            CopyAddressToBytes => ("memmove", vec![self.payload(x[1], x[2]), x[0], x[3]]),
            FillBytes => ("memset", vec![self.payload(x[0], x[1]), x[3], x[2]]),
            CopyArray => ("lazuli_copy_array", x.to_vec()),
            ShrinkBytes => return self.store(x[0], second_word, x[1]),
            WriteVariable => {
                self.store(x[0], second_word, x[1]);
                return self.note_write(x[0]);
            }
            WriteArray => {
                let address = self.element(x[0], x[1]);
                self.store(address, elements, x[2]);
                let length = self.load(Class::Word, x[0], second_word);
                let (cards, card) =
                    (self.element(x[0], length), self.with_constant(ShiftRight, x[1], CARD_SHIFT));
                let address = self.binary(Add, cards, card);
                self.emit(Op::Store(Width::Bits8, elements), vec![address, Operand::Word(1)], &[]);
                return self.note_write(x[0]);
            }
            Raise | RaiseIo => {
                self.call_runtime("lazuli_raise", x, &[]);
                return self.diverge();
            }
            Touch | TouchUnlifted => return drop(self.emit(Op::Touch, x.to_vec(), &[])),
            SetMask => return self.set_register(offset_of!(Registers, mask), x[0]),
            Collect => return drop(self.call_runtime("lazuli_collect", x, &[])),
            NewToken => return,
            _ => unreachable!("{primitive:?} has a result"),
        };
        self.call_c(function, &operands, CType::WORD);
    }
}
