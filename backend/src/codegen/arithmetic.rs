//! Cranelift's instructions for the primitives on numbers.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Value};
use cranelift_frontend::FunctionBuilder;
use lazuli_core::Primitive::{self, *};

/// The results of an operation that takes one or two numbers.
pub fn translate(b: &mut FunctionBuilder, primitive: Primitive, arguments: &[Value]) -> Vec<Value> {
    let (x, y) = (arguments[0], arguments[arguments.len() - 1]);
    let (result, overflowed) = match primitive {
        AddChecked => b.ins().sadd_overflow(x, y),
        SubtractChecked => b.ins().ssub_overflow(x, y),
        MultiplyChecked => b.ins().smul_overflow(x, y),
        _ => return vec![single(b, primitive, x, y)],
    };
    vec![result, b.ins().uextend(I64, overflowed)]
}

/// All ones if a truncated division left a remainder of the wrong sign, or else zero.
fn rounded_up(b: &mut FunctionBuilder, remainder: Value, divisor: Value) -> Value {
    let top = b.ins().iconst(I64, 63);
    let sign = b.ins().sshr(divisor, top);
    let flipped = b.ins().bxor(remainder, sign);
    let signed = b.ins().isub(flipped, sign);
    b.ins().sshr(signed, top)
}

fn single(b: &mut FunctionBuilder, primitive: Primitive, x: Value, y: Value) -> Value {
    let integers = |b: &mut FunctionBuilder, condition| {
        let holds = b.ins().icmp::<IntCC>(condition, x, y);
        b.ins().uextend(I64, holds)
    };
    let floats = |b: &mut FunctionBuilder, condition| {
        let holds = b.ins().fcmp::<FloatCC>(condition, x, y);
        b.ins().uextend(I64, holds)
    };
    let narrow = |b: &mut FunctionBuilder, width| {
        let low = b.ins().ireduce(width, x);
        b.ins().sextend(I64, low)
    };
    let bits = MemFlagsData::new();
    match primitive {
        Add => b.ins().iadd(x, y),
        Subtract => b.ins().isub(x, y),
        Multiply => b.ins().imul(x, y),
        Negate => b.ins().ineg(x),
        Quotient => b.ins().sdiv(x, y),
        Remainder => b.ins().srem(x, y),
        Divide => {
            let quotient = b.ins().sdiv(x, y);
            let product = b.ins().imul(quotient, y);
            let remainder = b.ins().isub(x, product);
            let correction = rounded_up(b, remainder, y);
            b.ins().iadd(quotient, correction)
        }
        Modulo => {
            let remainder = b.ins().srem(x, y);
            let mask = rounded_up(b, remainder, y);
            let correction = b.ins().band(mask, y);
            b.ins().iadd(remainder, correction)
        }
        QuotientUnsigned => b.ins().udiv(x, y),
        RemainderUnsigned => b.ins().urem(x, y),
        MultiplyHigh => b.ins().smulhi(x, y),
        MultiplyHighUnsigned => b.ins().umulhi(x, y),
        And => b.ins().band(x, y),
        Or => b.ins().bor(x, y),
        Xor => b.ins().bxor(x, y),
        Not => b.ins().bnot(x),
        ShiftLeft => b.ins().ishl(x, y),
        ShiftRight => b.ins().sshr(x, y),
        ShiftRightUnsigned => b.ins().ushr(x, y),
        CountOnes => b.ins().popcnt(x),
        LeadingZeros => b.ins().clz(x),
        TrailingZeros => b.ins().ctz(x),
        SwapBytes => b.ins().bswap(x),
        Narrow8 => narrow(b, I8),
        Narrow16 => narrow(b, I16),
        Narrow32 => narrow(b, I32),
        Equal | SameObject | SamePointer => integers(b, IntCC::Equal),
        NotEqual => integers(b, IntCC::NotEqual),
        Less => integers(b, IntCC::SignedLessThan),
        LessEqual => integers(b, IntCC::SignedLessThanOrEqual),
        Greater => integers(b, IntCC::SignedGreaterThan),
        GreaterEqual => integers(b, IntCC::SignedGreaterThanOrEqual),
        LessUnsigned => integers(b, IntCC::UnsignedLessThan),
        LessEqualUnsigned => integers(b, IntCC::UnsignedLessThanOrEqual),
        GreaterUnsigned => integers(b, IntCC::UnsignedGreaterThan),
        GreaterEqualUnsigned => integers(b, IntCC::UnsignedGreaterThanOrEqual),
        DoubleAdd | FloatAdd => b.ins().fadd(x, y),
        DoubleSubtract | FloatSubtract => b.ins().fsub(x, y),
        DoubleMultiply | FloatMultiply => b.ins().fmul(x, y),
        DoubleDivide | FloatDivide => b.ins().fdiv(x, y),
        DoubleNegate | FloatNegate => b.ins().fneg(x),
        DoubleAbs | FloatAbs => b.ins().fabs(x),
        DoubleSqrt | FloatSqrt => b.ins().sqrt(x),
        DoubleEqual | FloatEqual => floats(b, FloatCC::Equal),
        DoubleNotEqual | FloatNotEqual => floats(b, FloatCC::NotEqual),
        DoubleLess | FloatLess => floats(b, FloatCC::LessThan),
        DoubleLessEqual | FloatLessEqual => floats(b, FloatCC::LessThanOrEqual),
        DoubleGreater | FloatGreater => floats(b, FloatCC::GreaterThan),
        DoubleGreaterEqual | FloatGreaterEqual => floats(b, FloatCC::GreaterThanOrEqual),
        IntToDouble => b.ins().fcvt_from_sint(F64, x),
        IntToFloat => b.ins().fcvt_from_sint(F32, x),
        WordToDouble => b.ins().fcvt_from_uint(F64, x),
        WordToFloat => b.ins().fcvt_from_uint(F32, x),
        DoubleToInt => b.ins().fcvt_to_sint_sat(I64, x),
        DoubleToFloat => b.ins().fdemote(F32, x),
        FloatToDouble => b.ins().fpromote(F64, x),
        DoubleToBits => b.ins().bitcast(I64, bits, x),
        DoubleFromBits => b.ins().bitcast(F64, bits, x),
        FloatToBits => {
            let low = b.ins().bitcast(I32, bits, x);
            b.ins().uextend(I64, low)
        }
        FloatFromBits => {
            let low = b.ins().ireduce(I32, x);
            b.ins().bitcast(F32, bits, low)
        }
        _ => unreachable!("{primitive:?} is not arithmetic"),
    }
}
