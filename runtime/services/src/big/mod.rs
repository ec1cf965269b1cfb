//! The slow paths of `Integer`, on limbs in byte arrays that Haskell allocates.
//!
//! A number is passed as the address of its magnitude and its *size*: the count of its limbs,
//! negated if it is negative. An operation fills a result array whose length it states, and gives
//! the size of the result, to which Haskell then shrinks the array.
//!
//! # Safety
//! For every function here, each operand has as many limbs as its size says, with no leading zero,
//! and each result array has the stated length and overlaps nothing.

mod division;
mod limbs;

use alloc::string::ToString;
use core::slice;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

/// # Safety
/// `address` points to `|size|` limbs.
unsafe fn operand<'a>(address: *const u64, size: isize) -> &'a [u64] {
    // SAFETY: the caller's promise.
    unsafe { slice::from_raw_parts(address, size.unsigned_abs()) }
}

/// Lets `compute` fill a result, and gives the result's size.
///
/// # Safety
/// `address` points to `length` limbs that nothing else refers to.
unsafe fn produce(
    address: *mut u64,
    length: usize,
    negative: bool,
    compute: impl FnOnce(&mut [u64]),
) -> isize {
    // SAFETY: the caller's promise.
    let result = unsafe { slice::from_raw_parts_mut(address, length) };
    compute(result);
    let size = limbs::trimmed(result).len() as isize;
    if negative { -size } else { size }
}

/// Defines a C function from a result array and two numbers to the size of the result.
macro_rules! binary {
    ($(
        $(#[$doc:meta])*
        fn $name:ident($a:ident, $a_negative:pat, $b:ident, $b_negative:pat $(, $extra:ident)?) {
            $(let $pattern:pat = $value:expr;)*
            => $length:expr, $negative:expr, $compute:expr
        }
    )*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            result: *mut u64,
            a: *const u64,
            a_size: isize,
            b: *const u64,
            b_size: isize,
            $($extra: usize,)?
        ) -> isize {
            // SAFETY: the module's contract for operands.
            let ($a, $b) = unsafe { (operand(a, a_size), operand(b, b_size)) };
            let ($a_negative, $b_negative) = (a_size < 0, b_size < 0);
            $(let $pattern = $value;)*
            let (length, negative) = ($length, $negative);
            // SAFETY: the module's contract for results.
            unsafe { produce(result, length, negative, $compute) }
        }
    )*};
}

binary! {
    /// The result has one limb more than the longer operand.
    fn lazuli_big_add(a, a_negative, b, b_negative) {
        let (larger, smaller, negative) =
            if limbs::compare(a, b).is_ge() { (a, b, a_negative) } else { (b, a, b_negative) };
        let combine = if a_negative == b_negative { limbs::add } else { limbs::subtract };
        => larger.len() + 1, negative, |result| combine(result, larger, smaller)
    }

    /// The result has as many limbs as both operands together.
    fn lazuli_big_multiply(a, a_negative, b, b_negative) {
        => a.len() + b.len(), a_negative != b_negative, |result| limbs::multiply(result, a, b)
    }

    /// Rounds towards zero. `b` is not zero and no longer than `a`; the result has one limb more
    /// than the difference of their lengths.
    fn lazuli_big_quotient(a, a_negative, b, b_negative) {
        => a.len() - b.len() + 1, a_negative != b_negative, |result| division::quotient(result, a, b)
    }

    /// Has the sign of `a`. The result has as many limbs as `b`, which is not zero.
    fn lazuli_big_remainder(a, a_negative, b, _) {
        => b.len(), a_negative, |result| division::remainder(result, a, b)
    }

    /// Neither operand is zero. The result has as many limbs as the shorter.
    fn lazuli_big_gcd(a, _, b, _) {
        let divisor = gcd(UBig::from_words(a), UBig::from_words(b));
        => a.len().min(b.len()), false, |result| limbs::store(result, divisor.as_words())
    }

    /// Operation 0 is *and*, 1 *or* and 2 *exclusive or*, as if in two's complement. The result has
    /// one limb more than the longer operand.
    fn lazuli_big_bitwise(a, a_negative, b, b_negative, operation) {
        let combine = |x: u64, y: u64| [x & y, x | y, x ^ y][operation];
        let negative = combine(a_negative.into(), b_negative.into()) == 1;
        => a.len().max(b.len()) + 1, negative, |result| {
            let padded = |limbs: &[u64], index: usize| limbs.get(index).copied().unwrap_or(0);
            let (mut x, mut y) = (negator(a_negative), negator(b_negative));
            let mut magnitude = negator(negative);
            for (index, out) in result.iter_mut().enumerate() {
                *out = magnitude(combine(x(padded(a, index)), y(padded(b, index))));
            }
        }
    }
}

/// Factors of two are set aside first: the denominator of a binary fraction has no others.
fn gcd(a: UBig, b: UBig) -> UBig {
    let [a_twos, b_twos] = [&a, &b].map(|number| number.trailing_zeros().unwrap_or(0));
    (a >> a_twos).gcd(b >> b_twos) << a_twos.min(b_twos)
}

/// Takes limbs from the lowest up, and gives their two's complement if `negate` holds.
fn negator(negate: bool) -> impl FnMut(u64) -> u64 {
    let mut carry = negate;
    move |limb| {
        let result;
        (result, carry) = if negate { !limb } else { limb }.overflowing_add(carry.into());
        result
    }
}

/// Both `lazuli_big_quotient` and `lazuli_big_remainder`. Gives the size of the quotient. The
/// remainder's array has one limb more than `b`, which receives the remainder's size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_big_divide(
    quotient: *mut u64,
    remainder: *mut u64,
    a: *const u64,
    a_size: isize,
    b: *const u64,
    b_size: isize,
) -> isize {
    // SAFETY: the module's contract, with the lengths stated above.
    unsafe {
        let (a, b) = (operand(a, a_size), operand(b, b_size));
        produce(quotient, a.len() - b.len() + 1, (a_size < 0) != (b_size < 0), |quotient| {
            let divide = |remainder: &mut [u64]| division::divide(quotient, remainder, a, b);
            *remainder.add(b.len()) = produce(remainder, b.len(), a_size < 0, divide) as u64;
        })
    }
}

/// Compares the magnitudes, and gives -1, 0 or 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_big_compare(
    a: *const u64,
    a_size: isize,
    b: *const u64,
    b_size: isize,
) -> isize {
    // SAFETY: the module's contract.
    unsafe { limbs::compare(operand(a, a_size), operand(b, b_size)) as isize }
}

/// The result has `distance / 64 + 1` limbs more than the operand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_big_shift_left(
    result: *mut u64,
    a: *const u64,
    size: isize,
    distance: usize,
) -> isize {
    // SAFETY: the module's contract, with the length stated above.
    unsafe {
        let a = operand(a, size);
        let length = a.len() + distance / 64 + 1;
        produce(result, length, size < 0, |result| limbs::shift_left(result, a, distance))
    }
}

/// Rounds down. The operand has more than `distance / 64` limbs, and the result has one more than
/// the difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_big_shift_right(
    result: *mut u64,
    a: *const u64,
    size: isize,
    distance: usize,
) -> isize {
    // SAFETY: the module's contract, with the length stated above.
    unsafe {
        let a = operand(a, size);
        let length = a.len() - distance / 64 + 1;
        produce(result, length, size < 0, |out| limbs::shift_right(out, a, distance, size < 0))
    }
}

/// `a * 2^exponent` for an `a` that is not zero. As in GHC 9.0, excess bits are cut off, not rounded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_big_encode_double(
    a: *const u64,
    size: isize,
    exponent: isize,
) -> f64 {
    // SAFETY: the module's contract.
    let a = unsafe { operand(a, size) };
    let bits = 64 * a.len() - a[a.len() - 1].leading_zeros() as usize;
    let dropped = bits.saturating_sub(53);
    let leading = limbs::bits_from(a, dropped) as f64;
    let signed = if size < 0 { -leading } else { leading };
    crate::float::lazuli_scale_double(signed, exponent.saturating_add(dropped as isize))
}

/// Writes the decimal digits of a magnitude, and gives their count. `out` has 20 bytes for each limb.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_big_decimal(out: *mut u8, a: *const u64, size: isize) -> usize {
    // SAFETY: the module's contract; a limb is less than 10^20, so the digits fit.
    unsafe {
        let text = UBig::from_words(operand(a, size)).to_string();
        out.copy_from_nonoverlapping(text.as_ptr(), text.len());
        text.len()
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::{IBig, Sign};

    use super::*;

    /// Numbers of several lengths and both signs, rich in limbs that carry.
    fn samples() -> Vec<IBig> {
        let mut seed = 1u64;
        let mut limb = || {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            [0, 1, u64::MAX, 1 << 63, seed, seed, seed >> 40, u64::MAX][(seed >> 61) as usize]
        };
        let lengths = [0, 1, 2, 3, 4, 9, 30, 60].into_iter().flat_map(|length| [length; 5]);
        let magnitudes = lengths.map(|n| UBig::from_words(&Vec::from_iter((0..n).map(|_| limb()))));
        magnitudes
            .flat_map(|magnitude| [-IBig::from(magnitude.clone()), magnitude.into()])
            .collect()
    }

    fn parts(number: &IBig) -> (*const u64, isize, usize) {
        let (sign, limbs) = number.as_sign_words();
        let size = limbs.len() as isize;
        (limbs.as_ptr(), if sign == Sign::Negative { -size } else { size }, limbs.len())
    }

    fn number(limbs: &[u64], size: isize) -> IBig {
        IBig::from(UBig::from_words(&limbs[..size.unsigned_abs()])) * size.signum()
    }

    fn run(length: usize, operation: impl FnOnce(*mut u64) -> isize) -> IBig {
        const GUARD: u64 = 0xDEAD;
        let mut limbs = vec![GUARD; length + 1];
        let size = operation(limbs.as_mut_ptr());
        assert_eq!(limbs[length], GUARD);
        number(&limbs, size)
    }

    #[test]
    fn binary_operations_agree_with_dashu() {
        let samples = samples();
        for (x, y) in samples.iter().flat_map(|x| samples.iter().map(move |y| (x, y))) {
            let ((a, m, a_length), (b, n, b_length)) = (parts(x), parts(y));
            let longer = a_length.max(b_length) + 1;
            // SAFETY: the operands come from `parts`, and each result has its stated length.
            unsafe {
                assert_eq!(run(longer, |r| lazuli_big_add(r, a, m, b, n)), x + y);
                assert_eq!(run(a_length + b_length, |r| lazuli_big_multiply(r, a, m, b, n)), x * y);
                let bitwise = |op| run(longer, |r| lazuli_big_bitwise(r, a, m, b, n, op));
                assert_eq!([0, 1, 2].map(bitwise), [x & y, x | y, x ^ y]);
                if n != 0 && a_length >= b_length {
                    let length = a_length - b_length + 1;
                    assert_eq!(run(length, |r| lazuli_big_quotient(r, a, m, b, n)), x / y);
                    assert_eq!(run(b_length, |r| lazuli_big_remainder(r, a, m, b, n)), x % y);
                    assert_eq!(run(b_length, |r| lazuli_big_gcd(r, a, m, b, n)), x.gcd(y).into());
                    let mut rest = vec![0; b_length + 1];
                    let whole =
                        run(length, |r| lazuli_big_divide(r, rest.as_mut_ptr(), a, m, b, n));
                    assert_eq!((whole, number(&rest, rest[b_length] as isize)), (x / y, x % y));
                }
            }
        }
    }

    #[test]
    fn shifts_agree_with_dashu() {
        for x in samples() {
            let (a, size, length) = parts(&x);
            for by in [0, 1, 63, 64, 65, 130] {
                // SAFETY: the operand comes from `parts`, and each result has its stated length.
                unsafe {
                    let left = run(length + by / 64 + 1, |r| lazuli_big_shift_left(r, a, size, by));
                    assert_eq!(left, &x << by);
                    if length > by / 64 {
                        let shift = |r| lazuli_big_shift_right(r, a, size, by);
                        assert_eq!(run(length - by / 64 + 1, shift), &x >> by);
                    }
                }
            }
        }
    }
}
