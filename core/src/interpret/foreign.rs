//! Calls from the interpreter to C.

use std::ffi::CString;
use std::mem::transmute;
use std::ptr::with_exposed_provenance;

use super::heap::{Heap, Value};
use super::machine::{State, Step, Stop};
use crate::{CType, ForeignCall, ForeignTarget};

const WORDS: usize = 16;
const NUMBERS: usize = 8;

/// Integers and floating-point numbers fill their registers independently on x86-64 and AArch64, and a
/// caller clears up its own stack. So this type can call any function that takes no more of either.
#[rustfmt::skip]
type Function<Result> = unsafe extern "C" fn(
    f64, f64, f64, f64, f64, f64, f64, f64,
    i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64,
) -> Result;

pub fn call<'a>(call: &ForeignCall, arguments: &[Value], heap: &mut Heap) -> Step<State<'a>> {
    let (mut words, mut numbers) = (vec![], vec![]);
    for &argument in arguments {
        match argument {
            Value::Word(word) => words.push(word),
            Value::Double(number) => numbers.push(number),
            // A float is the low half of its register.
            Value::Float(number) => numbers.push(f64::from_bits(number.to_bits().into())),
            Value::Void => {}
            _ => words
                .push(heap.byte_array(argument)?.payload().as_mut_ptr().expose_provenance() as i64),
        }
    }
    let result = match call.target {
        ForeignTarget::Address(name) => {
            Some(Value::Word(find(name.as_str())?.expose_provenance() as i64))
        }
        ForeignTarget::Function(name) if name.as_str() == "exit" && words.len() == 1 => {
            return Err(Stop::Exit(words[0]));
        }
        ForeignTarget::Function(name) => invoke(find(name.as_str())?, words, numbers, call.result)?,
        ForeignTarget::Dynamic if words.is_empty() => {
            return Stop::fault("a dynamic call has no address");
        }
        ForeignTarget::Dynamic => {
            invoke(with_exposed_provenance(words.remove(0) as usize), words, numbers, call.result)?
        }
    };
    Ok(match result {
        Some(value) if call.effectful => State::ReturnValues(vec![Value::Void, value]),
        _ => State::Return(result.unwrap_or(Value::Void)),
    })
}

/// One of the runtime's services, or a symbol of the C library.
fn find(name: &str) -> Step<*const ()> {
    let in_c = || {
        let name = CString::new(name).ok()?;
        // SAFETY: both strings end in NUL. The maths library is part of the C library, whose symbols a
        // search of it finds too, and loading it again only counts a reference.
        let address = unsafe {
            libc::dlsym(libc::dlopen(c"libm.so.6".as_ptr(), libc::RTLD_LAZY), name.as_ptr())
        };
        (!address.is_null()).then_some(address.cast_const().cast())
    };
    lazuli_services::lookup(name)
        .or_else(in_c)
        .ok_or_else(|| Stop::Fault(format!("C has no `{name}`")))
}

fn invoke(
    address: *const (),
    mut words: Vec<i64>,
    mut numbers: Vec<f64>,
    result: Option<CType>,
) -> Step<Option<Value>> {
    if words.len() > WORDS || numbers.len() > NUMBERS {
        return Stop::fault(format!(
            "the interpreter passes C at most {WORDS} integers and {NUMBERS} floating-point numbers"
        ));
    }
    words.resize(WORDS, 0);
    numbers.resize(NUMBERS, 0.0);
    let number = || enter::<f64>(address, &words, &numbers);
    Ok(match result {
        Some(CType::Double) => Some(Value::Double(number())),
        Some(CType::Float) => Some(Value::Float(f32::from_bits(number().to_bits() as u32))),
        Some(CType::Integer { bits, signed }) => {
            let spare = 64 - bits;
            let top = enter::<i64>(address, &words, &numbers) << spare;
            Some(Value::Word(if signed {
                top >> spare
            } else {
                (top.cast_unsigned() >> spare).cast_signed()
            }))
        }
        Some(CType::Bytes) => return Stop::fault("C cannot return a byte array"),
        None => {
            enter::<()>(address, &words, &numbers);
            None
        }
    })
}

#[rustfmt::skip]
fn enter<Result>(address: *const (), w: &[i64], n: &[f64]) -> Result {
    // SAFETY: the program's `foreign import` vouches for the function's type, which `Function` covers.
    unsafe {
        transmute::<*const (), Function<Result>>(address)(
            n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7],
            w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7],
            w[8], w[9], w[10], w[11], w[12], w[13], w[14], w[15],
        )
    }
}
