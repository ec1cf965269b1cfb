//! The operations that Core takes for granted, one row each, and calls to C.
//!
//! `GHC.Prim` gives them their Haskell names and types with `foreign import prim "name"`, and writes
//! the rest of GHC's primitives in terms of them. The desugarer knows a few more names, such as
//! `identity` and `seq`, that never reach Core.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Rep::{self, Double as D, Float as F, Lifted as L, Unlifted as U, Void as S, Word as W};
use crate::{Literal, Symbol};

/// What the optimiser may do with an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Cheap and total: it may be dropped, repeated or run early.
    Pure,
    /// Pure, but only safe where the source had it (a division, an indexing). Never run it early.
    Guarded,
    /// Reads, writes or allocates memory, in the order of its state token. It always returns, and
    /// nothing outside the program can tell that it ran.
    Memory,
    /// May do I/O, throw a precise exception or run any action. Demand does not cross it.
    World,
    /// Throws an imprecise exception: it is bottom.
    Diverges,
}

/// How many values an operation gives to the `Case` around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Results {
    /// One, for the case's binder.
    One(Rep),
    /// An unboxed tuple, for a `Values` pattern.
    Values(&'static [Rep]),
    /// It never returns, or returns what the function given to it does.
    Any,
}

pub struct Row {
    pub name: &'static str,
    pub parameters: &'static [Rep],
    pub results: Results,
    pub effect: Effect,
}

/// A machine value that a folding rule takes or gives.
trait Scalar: Sized {
    fn from_literal(literal: &Literal) -> Option<Self>;
}

/// What a folding rule gives: the results, or nothing if the operation is undefined there.
trait Folded {
    fn literals(self) -> Option<Vec<Literal>>;
}

macro_rules! scalars {
    ($($type:ty: $variant:ident, $from:expr, $into:expr;)*) => {$(
        impl Scalar for $type {
            fn from_literal(literal: &Literal) -> Option<$type> {
                if let Literal::$variant(bits) = *literal { Some($from(bits)) } else { None }
            }
        }
        impl Folded for $type {
            fn literals(self) -> Option<Vec<Literal>> {
                Some(vec![Literal::$variant($into(self))])
            }
        }
    )*};
}

scalars! {
    i64: Word, i64::from, i64::from;
    u64: Word, i64::cast_unsigned, u64::cast_signed;
    bool: Word, |word| word != 0, i64::from;
    f32: Float, f32::from_bits, f32::to_bits;
    f64: Double, f64::from_bits, f64::to_bits;
}

impl Scalar for Arc<[u8]> {
    fn from_literal(literal: &Literal) -> Option<Arc<[u8]>> {
        if let Literal::Bytes(bytes) = literal { Some(bytes.clone()) } else { None }
    }
}

impl<T: Folded> Folded for Option<T> {
    fn literals(self) -> Option<Vec<Literal>> {
        self?.literals()
    }
}

impl<A: Folded, B: Folded> Folded for (A, B) {
    fn literals(self) -> Option<Vec<Literal>> {
        Some([self.0.literals()?, self.1.literals()?].concat())
    }
}

macro_rules! results {
    (Any) => { Results::Any };
    (($($rep:ident),*)) => { Results::Values(&[$($rep),*]) };
    ($rep:ident) => { Results::One($rep) };
}

macro_rules! primitives {
    ($(
        $(#[$doc:meta])*
        $variant:ident $name:literal ($($parameter:ident),*) -> $results:tt $effect:ident
        $(|$($argument:ident: $type:ty),*| $fold:expr)?;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Primitive {
            $($(#[$doc])* $variant,)*
        }

        const ROWS: &[Row] = &[$(Row {
            name: $name,
            parameters: &[$($parameter),*],
            results: results!($results),
            effect: Effect::$effect,
        },)*];

        impl Primitive {
            pub fn from_name(name: &str) -> Option<Primitive> {
                match name {
                    $($name => Some(Primitive::$variant),)*
                    _ => None,
                }
            }

            /// The results on constant arguments, for an operation on numbers that is defined there.
            pub fn fold(self, arguments: &[Literal]) -> Option<Vec<Literal>> {
                let mut arguments = arguments.iter();
                match self {
                    $($(Primitive::$variant => {
                        $(let $argument = <$type>::from_literal(arguments.next()?)?;)*
                        Folded::literals($fold)
                    })?)*
                    _ => None,
                }
            }
        }
    };
}

primitives! {
    // Words wrap around. A comparison gives 0 or 1. A shift takes its distance modulo 64.
    Add "add" (W, W) -> W Pure |a: i64, b: i64| a.wrapping_add(b);
    Subtract "subtract" (W, W) -> W Pure |a: i64, b: i64| a.wrapping_sub(b);
    Multiply "multiply" (W, W) -> W Pure |a: i64, b: i64| a.wrapping_mul(b);
    Negate "negate" (W) -> W Pure |a: i64| a.wrapping_neg();
    /// Undefined for a zero divisor and for `minBound / -1`, as `Remainder` is.
    Quotient "quotient" (W, W) -> W Guarded |a: i64, b: i64| a.checked_div(b);
    Remainder "remainder" (W, W) -> W Guarded |a: i64, b: i64| a.checked_rem(b);
    /// Rounds down, so that `Modulo` has the sign of the divisor. Undefined where `Quotient` is.
    Divide "divide" (W, W) -> W Guarded |a: i64, b: i64| floor_division(a, b).map(|both| both.0);
    Modulo "modulo" (W, W) -> W Guarded |a: i64, b: i64| floor_division(a, b).map(|both| both.1);
    QuotientUnsigned "quotient_unsigned" (W, W) -> W Guarded |a: u64, b: u64| a.checked_div(b);
    RemainderUnsigned "remainder_unsigned" (W, W) -> W Guarded |a: u64, b: u64| a.checked_rem(b);
    /// The wrapped sum, and 1 if the signed sum overflowed.
    AddChecked "add_checked" (W, W) -> (W, W) Pure |a: i64, b: i64| a.overflowing_add(b);
    SubtractChecked "subtract_checked" (W, W) -> (W, W) Pure |a: i64, b: i64| a.overflowing_sub(b);
    MultiplyChecked "multiply_checked" (W, W) -> (W, W) Pure |a: i64, b: i64| a.overflowing_mul(b);
    /// The upper word of the 128-bit product.
    MultiplyHigh "multiply_high" (W, W) -> W Pure
        |a: i64, b: i64| ((i128::from(a) * i128::from(b)) >> 64) as i64;
    MultiplyHighUnsigned "multiply_high_unsigned" (W, W) -> W Pure
        |a: u64, b: u64| ((u128::from(a) * u128::from(b)) >> 64) as u64;
    And "and" (W, W) -> W Pure |a: i64, b: i64| a & b;
    Or "or" (W, W) -> W Pure |a: i64, b: i64| a | b;
    Xor "xor" (W, W) -> W Pure |a: i64, b: i64| a ^ b;
    Not "not" (W) -> W Pure |a: i64| !a;
    ShiftLeft "shift_left" (W, W) -> W Pure |a: i64, b: i64| a.wrapping_shl(b as u32);
    ShiftRight "shift_right" (W, W) -> W Pure |a: i64, b: i64| a.wrapping_shr(b as u32);
    ShiftRightUnsigned "shift_right_unsigned" (W, W) -> W Pure
        |a: u64, b: i64| a.wrapping_shr(b as u32);
    CountOnes "count_ones" (W) -> W Pure |a: u64| u64::from(a.count_ones());
    LeadingZeros "leading_zeros" (W) -> W Pure |a: u64| u64::from(a.leading_zeros());
    TrailingZeros "trailing_zeros" (W) -> W Pure |a: u64| u64::from(a.trailing_zeros());
    SwapBytes "swap_bytes" (W) -> W Pure |a: u64| a.swap_bytes();
    /// Sign-extends the low 8 bits. `And` does the unsigned narrowings.
    Narrow8 "narrow8" (W) -> W Pure |a: i64| i64::from(a as i8);
    Narrow16 "narrow16" (W) -> W Pure |a: i64| i64::from(a as i16);
    Narrow32 "narrow32" (W) -> W Pure |a: i64| i64::from(a as i32);
    Equal "equal" (W, W) -> W Pure |a: i64, b: i64| a == b;
    NotEqual "not_equal" (W, W) -> W Pure |a: i64, b: i64| a != b;
    Less "less" (W, W) -> W Pure |a: i64, b: i64| a < b;
    LessEqual "less_equal" (W, W) -> W Pure |a: i64, b: i64| a <= b;
    Greater "greater" (W, W) -> W Pure |a: i64, b: i64| a > b;
    GreaterEqual "greater_equal" (W, W) -> W Pure |a: i64, b: i64| a >= b;
    LessUnsigned "less_unsigned" (W, W) -> W Pure |a: u64, b: u64| a < b;
    LessEqualUnsigned "less_equal_unsigned" (W, W) -> W Pure |a: u64, b: u64| a <= b;
    GreaterUnsigned "greater_unsigned" (W, W) -> W Pure |a: u64, b: u64| a > b;
    GreaterEqualUnsigned "greater_equal_unsigned" (W, W) -> W Pure |a: u64, b: u64| a >= b;

    // IEEE arithmetic. The transcendental functions are calls to C.
    DoubleAdd "double_add" (D, D) -> D Pure |a: f64, b: f64| a + b;
    DoubleSubtract "double_subtract" (D, D) -> D Pure |a: f64, b: f64| a - b;
    DoubleMultiply "double_multiply" (D, D) -> D Pure |a: f64, b: f64| a * b;
    DoubleDivide "double_divide" (D, D) -> D Pure |a: f64, b: f64| a / b;
    DoubleNegate "double_negate" (D) -> D Pure |a: f64| -a;
    DoubleAbs "double_abs" (D) -> D Pure |a: f64| a.abs();
    DoubleSqrt "double_sqrt" (D) -> D Pure |a: f64| a.sqrt();
    DoubleEqual "double_equal" (D, D) -> W Pure |a: f64, b: f64| a == b;
    DoubleNotEqual "double_not_equal" (D, D) -> W Pure |a: f64, b: f64| a != b;
    DoubleLess "double_less" (D, D) -> W Pure |a: f64, b: f64| a < b;
    DoubleLessEqual "double_less_equal" (D, D) -> W Pure |a: f64, b: f64| a <= b;
    DoubleGreater "double_greater" (D, D) -> W Pure |a: f64, b: f64| a > b;
    DoubleGreaterEqual "double_greater_equal" (D, D) -> W Pure |a: f64, b: f64| a >= b;
    FloatAdd "float_add" (F, F) -> F Pure |a: f32, b: f32| a + b;
    FloatSubtract "float_subtract" (F, F) -> F Pure |a: f32, b: f32| a - b;
    FloatMultiply "float_multiply" (F, F) -> F Pure |a: f32, b: f32| a * b;
    FloatDivide "float_divide" (F, F) -> F Pure |a: f32, b: f32| a / b;
    FloatNegate "float_negate" (F) -> F Pure |a: f32| -a;
    FloatAbs "float_abs" (F) -> F Pure |a: f32| a.abs();
    FloatSqrt "float_sqrt" (F) -> F Pure |a: f32| a.sqrt();
    FloatEqual "float_equal" (F, F) -> W Pure |a: f32, b: f32| a == b;
    FloatNotEqual "float_not_equal" (F, F) -> W Pure |a: f32, b: f32| a != b;
    FloatLess "float_less" (F, F) -> W Pure |a: f32, b: f32| a < b;
    FloatLessEqual "float_less_equal" (F, F) -> W Pure |a: f32, b: f32| a <= b;
    FloatGreater "float_greater" (F, F) -> W Pure |a: f32, b: f32| a > b;
    FloatGreaterEqual "float_greater_equal" (F, F) -> W Pure |a: f32, b: f32| a >= b;
    IntToDouble "int_to_double" (W) -> D Pure |a: i64| a as f64;
    IntToFloat "int_to_float" (W) -> F Pure |a: i64| a as f32;
    WordToDouble "word_to_double" (W) -> D Pure |a: u64| a as f64;
    WordToFloat "word_to_float" (W) -> F Pure |a: u64| a as f32;
    /// Rounds towards zero and saturates; NaN gives 0.
    DoubleToInt "double_to_int" (D) -> W Pure |a: f64| a as i64;
    DoubleToFloat "double_to_float" (D) -> F Pure |a: f64| a as f32;
    FloatToDouble "float_to_double" (F) -> D Pure |a: f32| f64::from(a);
    DoubleToBits "double_to_bits" (D) -> W Pure |a: f64| a.to_bits();
    DoubleFromBits "double_from_bits" (W) -> D Pure |a: u64| f64::from_bits(a);
    FloatToBits "float_to_bits" (F) -> W Pure |a: f32| u64::from(a.to_bits());
    FloatFromBits "float_from_bits" (W) -> F Pure |a: u64| f32::from_bits(a as u32);

    // Memory outside the heap, by address. Narrow loads zero-extend, and nothing need be aligned.
    // Floats travel as their bits, except for the doubles that numeric loops live on.
    IndexAddress8 "index_address8" (W) -> W Guarded;
    IndexAddress16 "index_address16" (W) -> W Guarded;
    IndexAddress32 "index_address32" (W) -> W Guarded;
    IndexAddress64 "index_address64" (W) -> W Guarded
        |a: Arc<[u8]>| a.first_chunk().copied().map(i64::from_le_bytes);
    ReadAddress8 "read_address8" (W, S) -> (S, W) Memory;
    ReadAddress16 "read_address16" (W, S) -> (S, W) Memory;
    ReadAddress32 "read_address32" (W, S) -> (S, W) Memory;
    ReadAddress64 "read_address64" (W, S) -> (S, W) Memory;
    WriteAddress8 "write_address8" (W, W, S) -> S Memory;
    WriteAddress16 "write_address16" (W, W, S) -> S Memory;
    WriteAddress32 "write_address32" (W, W, S) -> S Memory;
    WriteAddress64 "write_address64" (W, W, S) -> S Memory;

    // Byte arrays, by offset in bytes. Freezing and thawing any kind of array is the identity.
    NewBytes "new_bytes" (W, S) -> (S, U) Memory;
    /// Takes a size and an alignment. The array never moves.
    NewPinnedBytes "new_pinned_bytes" (W, W, S) -> (S, U) Memory;
    ShrinkBytes "shrink_bytes" (U, W, S) -> S Memory;
    BytesLength "bytes_length" (U) -> W Guarded;
    /// The length of an array that may yet shrink.
    ReadBytesLength "read_bytes_length" (U, S) -> (S, W) Memory;
    /// The address of the payload, which only lasts if the array is pinned.
    BytesContents "bytes_contents" (U) -> W Guarded;
    BytesPinned "bytes_pinned" (U) -> W Guarded;
    IndexBytes8 "index_bytes8" (U, W) -> W Guarded;
    IndexBytes16 "index_bytes16" (U, W) -> W Guarded;
    IndexBytes32 "index_bytes32" (U, W) -> W Guarded;
    IndexBytes64 "index_bytes64" (U, W) -> W Guarded;
    IndexBytesDouble "index_bytes_double" (U, W) -> D Guarded;
    ReadBytes8 "read_bytes8" (U, W, S) -> (S, W) Memory;
    ReadBytes16 "read_bytes16" (U, W, S) -> (S, W) Memory;
    ReadBytes32 "read_bytes32" (U, W, S) -> (S, W) Memory;
    ReadBytes64 "read_bytes64" (U, W, S) -> (S, W) Memory;
    ReadBytesDouble "read_bytes_double" (U, W, S) -> (S, D) Memory;
    WriteBytes8 "write_bytes8" (U, W, W, S) -> S Memory;
    WriteBytes16 "write_bytes16" (U, W, W, S) -> S Memory;
    WriteBytes32 "write_bytes32" (U, W, W, S) -> S Memory;
    WriteBytes64 "write_bytes64" (U, W, W, S) -> S Memory;
    WriteBytesDouble "write_bytes_double" (U, W, D, S) -> S Memory;
    /// Source, offset, destination, offset, count. They may overlap.
    CopyBytes "copy_bytes" (U, W, U, W, W, S) -> S Memory;
    /// Source, offset, destination address, count.
    CopyBytesToAddress "copy_bytes_to_address" (U, W, W, W, S) -> S Memory;
    /// Source address, destination, offset, count.
    CopyAddressToBytes "copy_address_to_bytes" (W, U, W, W, S) -> S Memory;
    /// Array, offset, count, byte.
    FillBytes "fill_bytes" (U, W, W, W, S) -> S Memory;
    /// Array, offset, array, offset, count. The result has the sign that `memcmp` gives.
    CompareBytes "compare_bytes" (U, W, U, W, W) -> W Guarded;

    // Arrays of lifted values, and mutable variables.
    NewArray "new_array" (W, L, S) -> (S, U) Memory;
    ArrayLength "array_length" (U) -> W Guarded;
    IndexArray "index_array" (U, W) -> (L) Guarded;
    ReadArray "read_array" (U, W, S) -> (S, L) Memory;
    WriteArray "write_array" (U, W, L, S) -> S Memory;
    /// Source, offset, destination, offset, count. They may overlap.
    CopyArray "copy_array" (U, W, U, W, W, S) -> S Memory;
    NewVariable "new_variable" (L, S) -> (S, U) Memory;
    ReadVariable "read_variable" (U, S) -> (S, L) Memory;
    WriteVariable "write_variable" (U, L, S) -> S Memory;
    /// Gives its array back once the effects before it are done, so that no pure read overtakes them.
    Freeze "freeze" (U, S) -> (S, U) Memory;
    SameObject "same_object" (U, U) -> W Pure;
    /// 1 if two lifted values are one pointer, which implies that they are equal. Neither is evaluated.
    SamePointer "same_pointer" (L, L) -> W Guarded;

    // Control.
    /// Evaluates its argument, and gives the tag of its constructor.
    Tag "tag" (L) -> W Guarded;
    /// 1 only if evaluating its argument would run no code. It does not evaluate it.
    IsValue "is_value" (L) -> W Guarded;
    /// Mostly not 0, but never for long: it bounds the work that is done before it is asked for.
    MayRunAhead "may_run_ahead" () -> W Guarded;
    /// Gives its argument unevaluated. It keeps that from being mixed with the code that uses it.
    Apart "apart" (L) -> (L) Guarded;
    /// A new memo for `Share`. It is a lifted value, so that a global can be one.
    NewMemo "new_memo" () -> L Guarded;
    /// Gives its second argument unevaluated, or one that the memo, which is evaluated, had before.
    Share "share" (L, L) -> (L) Guarded;
    /// Calls a function on a fresh state token.
    RunWorld "run_world" (L) -> Any Guarded;
    /// A fresh state token: what is left of `RunWorld` once its function is inlined. It is no
    /// instruction, but two of them are never merged, and it is never a constant.
    NewToken "new_token" () -> S Guarded;
    /// Evaluates its argument at this point in the order of effects.
    Evaluate "evaluate" (L, S) -> (S, L) World;
    Raise "raise" (L) -> Any Diverges;
    RaiseIo "raise_io" (L, S) -> Any World;
    /// Runs an action; if that throws, calls the handler on the exception and a token.
    Catch "catch" (L, L, S) -> (S, L) World;
    /// Keeps its argument alive until here, without evaluating it.
    Touch "touch" (L, S) -> S Memory;
    TouchUnlifted "touch_unlifted" (U, S) -> S Memory;
    /// Runs an action, and keeps the first argument alive until it is over, however it ends.
    KeepAlive "keep_alive" (L, S, L) -> (S, L) World;
    /// 0 if asynchronous exceptions are unmasked, 1 if masked, 2 if masked uninterruptibly.
    GetMask "get_mask" (S) -> (S, W) World;
    SetMask "set_mask" (W, S) -> S World;
    /// Collects garbage: everywhere if the argument is 1, and in the young generation if it is 0.
    Collect "collect" (W, S) -> S World;
    /// The bytes allocated so far.
    Allocated "allocated" (S) -> (S, W) World;
}

fn floor_division(a: i64, b: i64) -> Option<(i64, i64)> {
    let (quotient, remainder) = (a.checked_div(b)?, a.checked_rem(b)?);
    let rounded_up = remainder != 0 && (remainder < 0) != (b < 0);
    Some(if rounded_up { (quotient - 1, remainder + b) } else { (quotient, remainder) })
}

impl Primitive {
    pub fn is_division(self) -> bool {
        use Primitive::*;
        matches!(
            self,
            Quotient | Remainder | Divide | Modulo | QuotientUnsigned | RemainderUnsigned
        )
    }

    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }
}

/// The type of a C parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CType {
    /// An integer or pointer. As a result it is extended to a word.
    Integer {
        bits: u8,
        signed: bool,
    },
    Float,
    Double,
    /// A byte array, passed as the address of its payload.
    Bytes,
}

impl CType {
    pub const WORD: CType = CType::Integer { bits: 64, signed: true };

    pub fn rep(self) -> Rep {
        match self {
            CType::Integer { .. } => W,
            CType::Float => F,
            CType::Double => D,
            CType::Bytes => U,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ForeignTarget {
    Function(Symbol),
    /// The first parameter is the address of the function, and is not passed to it.
    Dynamic,
    /// No call: the result is the address of the symbol.
    Address(Symbol),
}

/// A call to C, which never collects garbage and never calls back.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ForeignCall {
    pub target: ForeignTarget,
    pub parameters: Vec<CType>,
    pub result: Option<CType>,
    /// Whether it takes a state token after its parameters, and returns a new one before its result.
    /// A pure call has a result.
    pub effectful: bool,
}

impl ForeignCall {
    pub fn parameter_reps(&self) -> Vec<Rep> {
        let token = self.effectful.then_some(S);
        self.parameters.iter().map(|parameter| parameter.rep()).chain(token).collect()
    }

    pub fn results(&self) -> Results {
        match (self.result.map(CType::rep), self.effectful) {
            (None, _) => Results::One(S),
            (Some(rep), false) => Results::One(rep),
            (Some(F), true) => Results::Values(&[S, F]),
            (Some(D), true) => Results::Values(&[S, D]),
            (Some(_), true) => Results::Values(&[S, W]),
        }
    }

    pub fn effect(&self) -> Effect {
        if self.effectful { Effect::World } else { Effect::Guarded }
    }
}
