//! What each primitive does. Those on numbers are defined by their folding rule.

use std::ops::Range;
use std::ptr::with_exposed_provenance_mut;

use super::heap::Value::{Double, Void, Word};
use super::heap::{Bytes, Heap, Object, Value};
use super::machine::{Frame, Machine, State, Step, Stop};
use crate::{Primitive, Results};

/// No array is longer, so that a wild size is a fault of the program and not of the interpreter.
const MAX_LENGTH: i64 = 1 << 32;

/// Small, so that small tests meet both answers of `MayRunAhead`.
const MAX_STEPS_AHEAD: i64 = 4;

impl<'a> Machine<'a> {
    pub fn primitive(&mut self, primitive: Primitive, arguments: &[Value]) -> Step<State<'a>> {
        use Primitive::*;
        let row = primitive.row();
        if !arguments.iter().map(|argument| argument.rep()).eq(row.parameters.iter().copied()) {
            return Stop::fault(format!("{} is given the wrong arguments", row.name));
        }
        let (frame, value) = match (primitive, arguments) {
            (Raise | RaiseIo, &[exception, ..]) => return Err(Stop::Raise(exception)),
            (RunWorld, &[action]) | (KeepAlive, &[_, _, action]) => {
                return Ok(self.call(action, vec![Void]));
            }
            (Catch, &[action, handler, _]) => {
                self.stack.push(Frame::Catch(handler, self.mask));
                return Ok(self.call(action, vec![Void]));
            }
            (Tag, &[value]) => (Frame::Tag, value),
            (Evaluate, &[value, _]) => (Frame::WithToken, value),
            _ => {
                let mut values = self.operation(primitive, arguments)?;
                return Ok(match row.results {
                    Results::One(_) => State::Return(values.pop().unwrap_or(Void)),
                    Results::Values(reps) if reps.len() > values.len() => {
                        State::ReturnValues([vec![Void], values].concat())
                    }
                    _ => State::ReturnValues(values),
                });
            }
        };
        self.stack.push(frame);
        Ok(State::Enter(value))
    }

    /// The results of an operation that runs no Haskell code, less its token.
    fn operation(&mut self, primitive: Primitive, arguments: &[Value]) -> Step<Vec<Value>> {
        use Primitive::*;
        let heap = &mut self.heap;
        let result = match (primitive, arguments) {
            (NewToken | Touch | TouchUnlifted | Collect, _) => None,
            (GetMask, _) => Some(Word(self.mask)),
            (SetMask, &[Word(mask), _]) => {
                self.mask = mask;
                None
            }
            (Allocated, _) => Some(Word(heap.bytes)),
            (SameObject | SamePointer, [left, right]) => Some(Word((left == right).into())),
            (IsValue, &[value]) => {
                Some(Word((value != Value::Absent && heap.is_value(value)).into()))
            }
            (MayRunAhead, _) => {
                self.steps_ahead = (self.steps_ahead + 1) % MAX_STEPS_AHEAD;
                Some(Word(self.steps_ahead))
            }
            (NewMemo, _) => Some(Value::Lifted(heap.objects.push(Object::Array(vec![])))),
            (Share, &[_, offered]) | (Apart, &[offered]) => Some(offered),
            (Freeze, &[array, _]) => Some(array),
            (NewVariable, &[value, _]) => Some(heap.unlifted(Object::Array(vec![value]), 0)),
            (ReadVariable, &[variable, _]) => Some(part(heap.array(variable)?, 0, 1)?[0]),
            (WriteVariable, &[variable, value, _]) => copy(&[value], heap.array(variable)?, 0)?,
            (NewArray, &[Word(count), value, _]) => {
                Some(heap.unlifted(Object::Array(vec![value; length(count)?]), length(count)?))
            }
            (ArrayLength, &[array]) => Some(Word(heap.array(array)?.len() as i64)),
            (IndexArray | ReadArray, &[array, Word(index), ..]) => {
                Some(part(heap.array(array)?, index, 1)?[0])
            }
            (WriteArray, &[array, Word(index), value, _]) => {
                copy(&[value], heap.array(array)?, index)?
            }
            (CopyArray, &[source, Word(from), target, Word(to), Word(count), _]) => {
                let elements = part(heap.array(source)?, from, count)?.to_vec();
                copy(&elements, heap.array(target)?, to)?
            }
            _ => match arguments
                .iter()
                .map(|value| value.number())
                .collect::<Option<Vec<_>>>()
                .and_then(|n| primitive.fold(&n))
            {
                Some(results) => return Ok(results.iter().map(Heap::constant).collect()),
                None => memory(heap, primitive, arguments)?,
            },
        };
        Ok(result.into_iter().collect())
    }
}

/// The operations on bytes, in the heap and outside it.
fn memory(heap: &mut Heap, primitive: Primitive, arguments: &[Value]) -> Step<Option<Value>> {
    use Primitive::*;
    let width = match primitive {
        IndexAddress8 | ReadAddress8 | WriteAddress8 | IndexBytes8 | ReadBytes8 | WriteBytes8 => 1,
        IndexAddress16 | ReadAddress16 | WriteAddress16 | IndexBytes16 | ReadBytes16
        | WriteBytes16 => 2,
        IndexAddress32 | ReadAddress32 | WriteAddress32 | IndexBytes32 | ReadBytes32
        | WriteBytes32 => 4,
        _ => 8,
    };
    let mut new = |count, alignment, pinned| {
        let bytes = Bytes::new(length(count)?, length(alignment)?, pinned);
        Ok(Some(heap.unlifted(Object::Bytes(bytes), length(count)?.div_ceil(8))))
    };
    Ok(match (primitive, arguments) {
        (NewBytes, &[Word(count), _]) => new(count, 8, false)?,
        (NewPinnedBytes, &[Word(count), Word(alignment), _]) => new(count, alignment, true)?,
        (ShrinkBytes, &[array, Word(count), _]) => {
            let count = bytes(heap, array, 0, count)?.len();
            heap.byte_array(array)?.shrink(count);
            None
        }
        (BytesLength | ReadBytesLength, &[array, ..]) => {
            Some(Word(heap.byte_array(array)?.payload().len() as i64))
        }
        (BytesContents, &[array]) => {
            Some(Word(heap.byte_array(array)?.payload().as_mut_ptr().expose_provenance() as i64))
        }
        (BytesPinned, &[array]) => Some(Word(heap.byte_array(array)?.pinned.into())),
        (
            IndexBytes8 | IndexBytes16 | IndexBytes32 | IndexBytes64 | ReadBytes8 | ReadBytes16
            | ReadBytes32 | ReadBytes64,
            &[array, Word(offset), ..],
        ) => Some(Word(load(bytes(heap, array, offset, width)?))),
        (IndexBytesDouble | ReadBytesDouble, &[array, Word(offset), ..]) => {
            Some(Double(f64::from_bits(load(bytes(heap, array, offset, 8)?).cast_unsigned())))
        }
        (
            WriteBytes8 | WriteBytes16 | WriteBytes32 | WriteBytes64,
            &[array, Word(offset), Word(word), _],
        ) => {
            copy(&word.to_le_bytes()[..width as usize], heap.byte_array(array)?.payload(), offset)?
        }
        (WriteBytesDouble, &[array, Word(offset), Double(number), _]) => {
            copy(&number.to_le_bytes(), heap.byte_array(array)?.payload(), offset)?
        }
        (CopyBytes, &[source, Word(from), target, Word(to), Word(count), _]) => {
            let source = bytes(heap, source, from, count)?.to_vec();
            copy(&source, heap.byte_array(target)?.payload(), to)?
        }
        (CopyBytesToAddress, &[source, Word(from), Word(to), Word(count), _]) => {
            let source = Vec::from(bytes(heap, source, from, count)?);
            poke(to, &source)
        }
        (CopyAddressToBytes, &[Word(from), target, Word(to), Word(count), _]) => {
            copy(&peek(from, length(count)?), heap.byte_array(target)?.payload(), to)?
        }
        (FillBytes, &[array, Word(offset), Word(count), Word(byte), _]) => {
            bytes(heap, array, offset, count)?.fill(byte as u8);
            None
        }
        (CompareBytes, &[left, Word(from), right, Word(to), Word(count)]) => {
            let left = bytes(heap, left, from, count)?.to_vec();
            Some(Word(left[..].cmp(bytes(heap, right, to, count)?) as i64))
        }
        (
            IndexAddress8 | IndexAddress16 | IndexAddress32 | IndexAddress64 | ReadAddress8
            | ReadAddress16 | ReadAddress32 | ReadAddress64,
            &[Word(address), ..],
        ) => Some(Word(load(&peek(address, width as usize)))),
        (
            WriteAddress8 | WriteAddress16 | WriteAddress32 | WriteAddress64,
            &[Word(address), Word(word), _],
        ) => poke(address, &word.to_le_bytes()[..width as usize]),
        _ => return Stop::fault(format!("{} is undefined on {arguments:?}", primitive.row().name)),
    })
}

fn length(count: i64) -> Step<usize> {
    match count {
        0..MAX_LENGTH => Ok(count as usize),
        _ => Stop::fault(format!("{count} is not a length")),
    }
}

fn part<T>(whole: &mut [T], start: i64, count: i64) -> Step<&mut [T]> {
    let range: Range<usize> = length(start)?..length(start)? + length(count)?;
    let size = whole.len();
    whole
        .get_mut(range.clone())
        .ok_or_else(|| Stop::Fault(format!("{range:?} is outside an array of {size}")))
}

fn bytes<'h>(heap: &'h mut Heap, array: Value, start: i64, count: i64) -> Step<&'h mut [u8]> {
    part(heap.byte_array(array)?.payload(), start, count)
}

fn copy<T: Copy>(source: &[T], target: &mut [T], start: i64) -> Step<Option<Value>> {
    part(target, start, source.len() as i64)?.copy_from_slice(source);
    Ok(None)
}

fn load(bytes: &[u8]) -> i64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | i64::from(byte))
}

fn peek(address: i64, count: usize) -> Vec<u8> {
    let start = with_exposed_provenance_mut::<u8>(address as usize);
    // SAFETY: the program answers for its raw addresses, as it does when it is compiled.
    (0..count).map(|offset| unsafe { start.add(offset).read() }).collect()
}

fn poke(address: i64, bytes: &[u8]) -> Option<Value> {
    let start = with_exposed_provenance_mut::<u8>(address as usize);
    for (offset, &byte) in bytes.iter().enumerate() {
        // SAFETY: the program answers for its raw addresses, and `bytes` is a copy of its own.
        unsafe { start.add(offset).write(byte) };
    }
    None
}
