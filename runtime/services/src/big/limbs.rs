//! Arithmetic on magnitudes: slices of 64-bit limbs, least significant first.
//!
//! Operands have no leading zero limb. Each function fills the whole of its result.

use core::cmp::Ordering;

use dashu_int::UBig;

/// Up to this many limbs in the shorter factor, long multiplication beats copying into `dashu`.
const LONG_MULTIPLICATION_LIMIT: usize = 24;

/// The limbs without their leading zeros.
pub fn trimmed(limbs: &[u64]) -> &[u64] {
    &limbs[..limbs.iter().rposition(|limb| *limb != 0).map_or(0, |last| last + 1)]
}

/// Copies `limbs` into the low end of `result`, and clears the rest.
pub fn store(result: &mut [u64], limbs: &[u64]) {
    let (low, high) = result.split_at_mut(limbs.len());
    low.copy_from_slice(limbs);
    high.fill(0);
}

pub fn compare(a: &[u64], b: &[u64]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

/// Combines `a` with the no longer `b` limb by limb, and gives the last carry.
#[inline(always)]
fn ripple(
    result: &mut [u64],
    a: &[u64],
    b: &[u64],
    step: impl Fn(u64, u64, bool) -> (u64, bool),
) -> bool {
    let (result_low, result_high) = result.split_at_mut(b.len());
    let (a_low, a_high) = a.split_at(b.len());
    let mut carry = false;
    // Blocks of eight let the carry stay in the processor's flag.
    let (result_blocks, result_rest) = result_low.as_chunks_mut::<8>();
    let ((a_blocks, a_rest), (b_blocks, b_rest)) = (a_low.as_chunks::<8>(), b.as_chunks::<8>());
    for ((out, x), y) in result_blocks.iter_mut().zip(a_blocks).zip(b_blocks) {
        for index in 0..8 {
            (out[index], carry) = step(x[index], y[index], carry);
        }
    }
    for ((out, x), y) in result_rest.iter_mut().zip(a_rest).zip(b_rest) {
        (*out, carry) = step(*x, *y, carry);
    }
    for (out, x) in result_high.iter_mut().zip(a_high) {
        (*out, carry) = step(*x, 0, carry);
    }
    carry
}

/// `a + b`, where `a` is no shorter than `b`, and `result` has one limb more.
pub fn add(result: &mut [u64], a: &[u64], b: &[u64]) {
    result[a.len()] = ripple(result, a, b, u64::carrying_add).into();
}

/// `a - b`, where `a >= b`, and `result` has one limb more than `a`.
pub fn subtract(result: &mut [u64], a: &[u64], b: &[u64]) {
    ripple(result, a, b, u64::borrowing_sub);
    result[a.len()] = 0;
}

/// Combines `target` with `a * factor` limb by limb, and gives the limb that is left over.
///
/// The products of a block come first, and then two chains of additions, so that each chain can keep
/// its carry in the processor's flag.
#[inline(always)]
fn accumulate(
    target: &mut [u64],
    a: &[u64],
    factor: u64,
    step: impl Fn(u64, u64, bool) -> (u64, bool),
) -> u64 {
    let mut carry = 0;
    let ((blocks, rest), (a_blocks, a_rest)) = (target.as_chunks_mut::<4>(), a.as_chunks::<4>());
    for (out, x) in blocks.iter_mut().zip(a_blocks) {
        let (products, mut flag) = (x.map(|limb| limb.carrying_mul(factor, 0)), false);
        let mut sums = [0; 4];
        for (sum, (low, high)) in sums.iter_mut().zip(products) {
            (*sum, flag) = low.carrying_add(carry, flag);
            carry = high;
        }
        carry += u64::from(core::mem::take(&mut flag));
        for (limb, sum) in out.iter_mut().zip(sums) {
            (*limb, flag) = step(*limb, sum, flag);
        }
        carry += u64::from(flag);
    }
    for (limb, x) in rest.iter_mut().zip(a_rest) {
        let (low, high) = x.carrying_mul(factor, carry);
        let flag;
        (*limb, flag) = step(*limb, low, false);
        carry = high + u64::from(flag);
    }
    carry
}

/// Adds `a * factor` to `target`, which is as long as `a`, and gives the carry.
fn add_multiple(target: &mut [u64], a: &[u64], factor: u64) -> u64 {
    accumulate(target, a, factor, u64::carrying_add)
}

/// Subtracts `a * factor` from `target`, which is as long as `a`, and gives the borrow.
pub fn subtract_multiple(target: &mut [u64], a: &[u64], factor: u64) -> u64 {
    accumulate(target, a, factor, u64::borrowing_sub)
}

/// `a * b`, where `result` has as many limbs as both together.
pub fn multiply(result: &mut [u64], a: &[u64], b: &[u64]) {
    let (a, b) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let Some((first, others)) = b.split_first() else { return result.fill(0) };
    if b.len() > LONG_MULTIPLICATION_LIMIT {
        let left = UBig::from_words(a);
        let product = if core::ptr::eq(a, b) { left.sqr() } else { left * UBig::from_words(b) };
        return store(result, product.as_words());
    }
    let mut carry = 0;
    for (out, x) in result.iter_mut().zip(a) {
        (*out, carry) = x.carrying_mul(*first, carry);
    }
    result[a.len()] = carry;
    for (index, factor) in others.iter().enumerate() {
        let row = &mut result[index + 1..];
        row[a.len()] = add_multiple(&mut row[..a.len()], a, *factor);
    }
}

/// `a * 2^distance`, where `result` has `a.len() + distance / 64 + 1` limbs.
pub fn shift_left(result: &mut [u64], a: &[u64], distance: usize) {
    let (low, high) = result.split_at_mut(distance / 64);
    low.fill(0);
    let mut carry = 0;
    for (out, limb) in high.iter_mut().zip(a) {
        let wide = u128::from(*limb) << (distance % 64);
        (*out, carry) = (wide as u64 | carry, (wide >> 64) as u64);
    }
    high[a.len()] = carry;
}

/// The 64 bits of `a` from bit `position` upwards.
pub fn bits_from(a: &[u64], position: usize) -> u64 {
    let limb = |index: usize| u128::from(a.get(index).copied().unwrap_or(0));
    ((limb(position / 64 + 1) << 64 | limb(position / 64)) >> (position % 64)) as u64
}

/// `a / 2^distance`, rounded up or down. `distance` is within `a`, and `result` has
/// `a.len() - distance / 64 + 1` limbs.
pub fn shift_right(result: &mut [u64], a: &[u64], distance: usize, round_up: bool) {
    let (dropped, kept) = a.split_at(distance / 64);
    let mut carry = round_up
        && (kept[0] & ((1 << (distance % 64)) - 1) != 0 || dropped.iter().any(|limb| *limb != 0));
    for (index, out) in result.iter_mut().enumerate() {
        (*out, carry) = bits_from(a, distance + 64 * index).overflowing_add(carry.into());
    }
}
