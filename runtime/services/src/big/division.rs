//! Division of magnitudes. The dividend `a` is no shorter than the divisor `b`, which is not zero.
//!
//! A quotient has `a.len() - b.len() + 1` limbs, and a remainder as many as `b`.

use core::mem::MaybeUninit;

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::limbs::{shift_left, shift_right, store};

/// Up to this many limbs in the dividend, long division on the stack beats copying into `dashu`.
const LONG_DIVISION_LIMIT: usize = 48;

/// Divides by one limb, hands each limb of the quotient to `put`, and gives the remainder.
fn divide_by_limb(a: &[u64], divisor: u64, mut put: impl FnMut(usize, u64)) -> u64 {
    let mut rest = 0;
    for (index, limb) in a.iter().enumerate().rev() {
        let digit = ((u128::from(rest) << 64 | u128::from(*limb)) / u128::from(divisor)) as u64;
        rest = limb.wrapping_sub(digit.wrapping_mul(divisor));
        put(index, digit);
    }
    rest
}

/// `a / b`, if it is small enough for the leading bits of both to settle it. `a` is no shorter than
/// `b`, which has two limbs or more.
fn quotient_of_leading_bits(a: &[u64], b: &[u64]) -> Option<u64> {
    let top = a.len() - 1;
    let shift = a[top].leading_zeros();
    let leading = |limbs: &[u64]| {
        let limb = |depth| top.checked_sub(depth).and_then(|at| limbs.get(at)).map_or(0, |x| *x);
        let wide = u128::from(limb(0)) << 64 | u128::from(limb(1));
        wide << shift | u128::from(limb(2)) << shift >> 64
    };
    if b.len() == a.len() && b[top] > a[top] {
        return Some(0);
    }
    let (x, y) = (leading(a), leading(b));
    let least = x / y.checked_add(1)?;
    if x.checked_div(y)? == least { least.try_into().ok() } else { None }
}

/// `a * 2^shift` in a scratch area, with one limb more than `a`.
fn shifted<'a>(scratch: &'a mut [MaybeUninit<u64>], a: &[u64], shift: usize) -> &'a mut [u64] {
    let room = &mut scratch[..=a.len()];
    room.fill(MaybeUninit::new(0));
    // SAFETY: every limb has just been written.
    let room = unsafe { room.assume_init_mut() };
    shift_left(room, a, shift);
    room
}

/// Knuth's algorithm D, for a divisor of two limbs or more.
fn long_division(a: &[u64], b: &[u64], mut put: impl FnMut(usize, u64), remainder: &mut [u64]) {
    let mut scratch = [[MaybeUninit::uninit(); LONG_DIVISION_LIMIT + 1]; 2];
    let [for_rest, for_divisor] = &mut scratch;
    let n = b.len();
    // With the divisor's top bit set, two limbs give a digit that is at most two too high.
    let shift = b[n - 1].leading_zeros() as usize;
    let (rest, divisor) = (shifted(for_rest, a, shift), &*shifted(for_divisor, b, shift));
    for index in (0..=a.len() - n).rev() {
        let window = &mut rest[index..=index + n];
        let leading = u128::from(window[n]) << 64 | u128::from(window[n - 1]);
        let mut digit = u64::try_from(leading / u128::from(divisor[n - 1])).unwrap_or(u64::MAX);
        let (mut carry, mut negative) = (0, false);
        for (limb, factor) in window.iter_mut().zip(divisor) {
            let product;
            (product, carry) = factor.carrying_mul(digit, carry);
            (*limb, negative) = limb.borrowing_sub(product, negative);
        }
        while negative {
            let mut carry = false;
            for (limb, addend) in window.iter_mut().zip(divisor) {
                (*limb, carry) = limb.carrying_add(*addend, carry);
            }
            (digit, negative) = (digit - 1, !carry);
        }
        put(index, digit);
    }
    shift_right(remainder, &rest[..n], shift, false);
}

/// Hands each limb of the quotient to `put`, leading zeros aside, and fills `remainder`, which may
/// be empty if it is not wanted.
fn divide_with(a: &[u64], b: &[u64], mut put: impl FnMut(usize, u64), remainder: &mut [u64]) {
    if let [divisor] = b {
        remainder.fill(divide_by_limb(a, *divisor, put));
    } else if a.len() <= LONG_DIVISION_LIMIT {
        long_division(a, b, put, remainder);
    } else {
        let (whole, rest) = UBig::from_words(a).div_rem(UBig::from_words(b));
        whole.as_words().iter().enumerate().for_each(|(index, digit)| put(index, *digit));
        if !remainder.is_empty() {
            store(remainder, rest.as_words());
        }
    }
}

pub fn divide(quotient: &mut [u64], remainder: &mut [u64], a: &[u64], b: &[u64]) {
    quotient[a.len() - b.len()] = 0;
    divide_with(a, b, |index, digit| quotient[index] = digit, remainder);
}

pub fn quotient(result: &mut [u64], a: &[u64], b: &[u64]) {
    if b.len() > 2
        && let Some(small) = quotient_of_leading_bits(a, b)
    {
        store(result, &[small]);
    } else {
        divide(result, &mut [], a, b);
    }
}

pub fn remainder(result: &mut [u64], a: &[u64], b: &[u64]) {
    divide_with(a, b, |_, _| {}, result);
}
