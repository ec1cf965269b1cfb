//! Division of magnitudes. The dividend `a` is no shorter than the divisor `b`, which is not zero.
//!
//! A quotient has `a.len() - b.len() + 1` limbs, and a remainder as many as `b`.

use core::mem::MaybeUninit;

use dashu_int::UBig;
use dashu_int::ops::DivRem;
use num_modular::{Normalized2by1Divisor, Normalized3by2Divisor};

use super::limbs::{shift_left, shift_right, store, subtract_multiple};

/// Up to this many limbs in the dividend, long division on the stack beats copying into `dashu`.
const LONG_DIVISION_LIMIT: usize = 48;

/// Divides by one limb, hands each limb of the quotient to `put`, and gives the remainder.
fn divide_by_limb(a: &[u64], divisor: u64, mut put: impl FnMut(usize, u64)) -> u64 {
    if a.len() <= 2 {
        let dividend = wide(a.get(1).copied().unwrap_or(0), a[0]);
        let quotient = dividend / u128::from(divisor);
        (0..a.len()).for_each(|index| put(index, (quotient >> (64 * index)) as u64));
        return a[0].wrapping_sub(divisor.wrapping_mul(quotient as u64));
    }
    // Both numbers are scaled until the divisor's top bit is set, which its reciprocal needs.
    let shift = divisor.leading_zeros();
    let reciprocal = Normalized2by1Divisor::<u64>::new(divisor << shift);
    let scaled = |high, low| (wide(high, low) << (shift % 64) >> 64) as u64;
    let mut rest = scaled(0, a[a.len() - 1]);
    for index in (0..a.len()).rev() {
        let limb = scaled(a[index], if index > 0 { a[index - 1] } else { 0 });
        let digit;
        (digit, rest) = reciprocal.div_rem_2by1(wide(rest, limb));
        put(index, digit);
    }
    rest >> shift
}

fn wide(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// `a / b`, if it is small enough for the leading bits of both to settle it. `a` is no shorter than
/// `b`, which has two limbs or more.
fn quotient_of_leading_bits(a: &[u64], b: &[u64]) -> Option<u64> {
    let top = a.len() - 1;
    let shift = a[top].leading_zeros();
    let leading = |limbs: &[u64]| {
        let limb = |depth| top.checked_sub(depth).and_then(|at| limbs.get(at)).map_or(0, |x| *x);
        wide(limb(0), limb(1)) << shift | u128::from(limb(2)) << shift >> 64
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
    // With the divisor's top bit set, three limbs give a digit that is at most one too high.
    let shift = b[n - 1].leading_zeros() as usize;
    let (rest, divisor) = (shifted(for_rest, a, shift), &*shifted(for_divisor, b, shift));
    let leading = wide(divisor[n - 1], divisor[n - 2]);
    let reciprocal = Normalized3by2Divisor::<u64, u128>::new(leading);
    for index in (0..=a.len() - n).rev() {
        let window = &mut rest[index..=index + n];
        let mut digit = match wide(window[n], window[n - 1]) {
            top if top == leading => u64::MAX,
            top => reciprocal.div_rem_3by2(window[n - 2], top).0,
        };
        let borrow = subtract_multiple(&mut window[..n], &divisor[..n], digit);
        let mut negative;
        (window[n], negative) = window[n].overflowing_sub(borrow);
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
