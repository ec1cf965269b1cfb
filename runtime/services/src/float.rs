//! The decimal digits of floating-point numbers, as Haskell's `show` gives them.
//!
//! The method is Steele and White's, in exact arithmetic. The digits are the fewest that lie
//! strictly between the midpoints to the neighbouring numbers, so 1e23 is `9.999999999999999e22`;
//! Rust's formatter counts the midpoints in, and cannot serve.

use core::ops::{Add, Mul, Shl};

use dashu_int::UBig;
use dashu_int::ops::DivRem;

/// The bytes that callers provide for digits or text.
const CAPACITY: usize = 32;

/// The number `0.d1 d2 ... * 10^exponent`.
struct Decimal {
    digits: [u8; 20],
    count: usize,
    exponent: isize,
}

/// The digits of the positive `mantissa * 2^exponent`, in a format with `precision` bits (at most
/// 53) whose least step is `2^least`.
fn decimal(mantissa: u64, exponent: isize, precision: u32, least: isize) -> Decimal {
    let excess = (least - exponent).max(0);
    let (mantissa, exponent) = (mantissa >> excess, exponent + excess);
    let narrow_below = mantissa == 1 << (precision - 1) && exponent > least;
    // Within these exponents, no intermediate value reaches 2^128.
    if (-112..=56).contains(&exponent) {
        generate::<u128>(mantissa, exponent, narrow_below, |a, b| ((a / b) as u8, a % b))
    } else {
        generate::<UBig>(mantissa, exponent, narrow_below, |a, b| {
            let (digit, rest) = a.div_rem(b);
            (digit.as_words().first().map_or(0, |word| *word as u8), rest)
        })
    }
}

fn generate<N>(
    mantissa: u64,
    exponent: isize,
    narrow_below: bool,
    divide: impl Fn(N, &N) -> (u8, N),
) -> Decimal
where
    N: Clone + Ord + From<u64> + Add<Output = N> + Mul<Output = N> + Shl<usize, Output = N>,
{
    let times = |number: N, factor: u64| number * N::from(factor);
    // The value is `rest / scale`, and the midpoints lie `above` and `below` it on the same scale.
    let (up, down) = (exponent.max(0) as usize, (-exponent).max(0) as usize);
    let mut rest = N::from(mantissa) << (up + 2);
    let mut scale = N::from(4) << down;
    let mut above = N::from(2) << up;
    let mut below = N::from(if narrow_below { 1 } else { 2 }) << up;

    // 1233 / 4096 is just under log10(2), so the estimate is never too high.
    let mut power = (((mantissa.ilog2() as isize + exponent) * 1233) >> 12) - 1;
    let mut steps = power.unsigned_abs();
    while steps > 0 {
        let step = steps.min(19);
        let factor = 10u64.pow(step as u32);
        if power > 0 {
            scale = times(scale, factor);
        } else {
            (rest, above, below) =
                (times(rest, factor), times(above, factor), times(below, factor));
        }
        steps -= step;
    }
    while rest.clone() + above.clone() > scale {
        scale = times(scale, 10);
        power += 1;
    }

    let mut result = Decimal { digits: [0; 20], count: 0, exponent: power };
    loop {
        let digit;
        (digit, rest) = divide(times(rest, 10), &scale);
        (above, below) = (times(above, 10), times(below, 10));
        let may_round_down = rest < below;
        let may_round_up = rest.clone() + above.clone() > scale;
        let round_up = may_round_up && !(may_round_down && times(rest.clone(), 2) < scale);
        result.digits[result.count] = digit + u8::from(round_up);
        result.count += 1;
        if may_round_down || may_round_up {
            return result;
        }
    }
}

/// Writes the count of decimal digits of a positive number and then the digits, a byte each, and
/// gives the decimal exponent. The parameters are those of [`decimal`].
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_float_digits(
    mantissa: u64,
    exponent: isize,
    precision: usize,
    least: isize,
    out: &mut [u8; CAPACITY],
) -> isize {
    let decimal = decimal(mantissa, exponent, precision as u32, least);
    out[0] = decimal.count as u8;
    out[1..=decimal.count].copy_from_slice(&decimal.digits[..decimal.count]);
    decimal.exponent
}

/// Writes the text of the IEEE number with these bits, and gives its length.
fn show(bits: u64, precision: u32, exponent_bits: u32, out: &mut [u8; CAPACITY]) -> usize {
    let mut length = 0;
    let mut put = |text: &[u8]| {
        out[length..length + text.len()].copy_from_slice(text);
        length += text.len();
    };
    let hidden = 1 << (precision - 1);
    let highest = (1 << exponent_bits) - 1;
    let (fraction, biased) = (bits & (hidden - 1), (bits >> (precision - 1)) as isize & highest);
    let not_a_number = biased == highest && fraction != 0;
    if bits >> (precision - 1 + exponent_bits) == 1 && !not_a_number {
        put(b"-");
    }
    if biased == highest {
        put(if not_a_number { b"NaN" } else { b"Infinity" });
    } else if biased == 0 && fraction == 0 {
        put(b"0.0");
    } else {
        let least = 2 - highest / 2 - precision as isize;
        let mantissa = if biased == 0 { fraction } else { fraction | hidden };
        let Decimal { digits, count, exponent } =
            decimal(mantissa, least + (biased - 1).max(0), precision, least);
        let digits = digits.map(|digit| b'0' + digit);
        let fixed = (0..=7).contains(&exponent);
        let point = if fixed { exponent as usize } else { 1 };
        put(if point == 0 { b"0" } else { &digits[..point] });
        put(b".");
        put(&digits[point..count.max(point + 1)]);
        if !fixed {
            put(if exponent < 1 { b"e-" } else { b"e" });
            let power = (exponent - 1).unsigned_abs();
            for place in [100, 10, 1].into_iter().filter(|place| power >= *place) {
                put(&[b'0' + (power / place % 10) as u8]);
            }
        }
    }
    length
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_show_double(number: f64, out: &mut [u8; CAPACITY]) -> usize {
    show(number.to_bits(), 53, 11, out)
}

#[unsafe(no_mangle)]
pub extern "C" fn lazuli_show_float(number: f32, out: &mut [u8; CAPACITY]) -> usize {
    show(number.to_bits().into(), 24, 8, out)
}

/// `number * 2^exponent`, rounded once.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_scale_double(number: f64, exponent: isize) -> f64 {
    unsafe extern "C" {
        safe fn ldexp(number: f64, exponent: core::ffi::c_int) -> f64;
    }
    ldexp(number, exponent.clamp(-100_000, 100_000) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn double(number: f64) -> String {
        let mut out = [0; CAPACITY];
        let length = lazuli_show_double(number, &mut out);
        String::from_utf8(out[..length].to_vec()).unwrap()
    }

    fn float(number: f32) -> String {
        let mut out = [0; CAPACITY];
        let length = lazuli_show_float(number, &mut out);
        String::from_utf8(out[..length].to_vec()).unwrap()
    }

    #[test]
    fn shows_as_haskell_does() {
        let cases = [
            (0.1, "0.1"),
            (0.05, "5.0e-2"),
            (-0.0, "-0.0"),
            (100.0, "100.0"),
            (9999999.0, "9999999.0"),
            (1e7, "1.0e7"),
            (1e23, "9.999999999999999e22"),
            (5e-324, "5.0e-324"),
            (f64::MAX, "1.7976931348623157e308"),
            (f64::NEG_INFINITY, "-Infinity"),
            (-f64::NAN, "NaN"),
        ];
        for (number, text) in cases {
            assert_eq!(double(number), text);
        }
        assert_eq!([1.1, 3.4e38, 1e-45].map(float), ["1.1", "3.4e38", "1.0e-45"]);
    }

    #[test]
    fn text_reads_back_at_every_exponent() {
        for exponent in 0..2047u64 {
            for fraction in [0, 1, exponent.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 12, !0 >> 12] {
                let wide = f64::from_bits(exponent << 52 | fraction);
                assert_eq!(double(wide).parse(), Ok(wide));
                assert_eq!(float(wide as f32).parse(), Ok(wide as f32));
            }
        }
    }
}
