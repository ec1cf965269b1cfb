//! The interpreter's values and objects.

use std::cell::RefCell;
use std::rc::Rc;

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::machine::{Step, Stop};
use crate::{ConstructorId, Expr, JoinPoint, Literal, Rep, Var, Variables};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Address(u32);
entity_impl!(Address, "object");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Word(i64),
    Float(f32),
    Double(f64),
    Void,
    Lifted(Address),
    Unlifted(Address),
    /// [`Expr::Unreachable`] as an argument.
    Absent,
    /// [`Literal::Null`].
    Null,
}

impl Value {
    pub fn rep(self) -> Rep {
        match self {
            Value::Word(_) => Rep::Word,
            Value::Float(_) => Rep::Float,
            Value::Double(_) => Rep::Double,
            Value::Void => Rep::Void,
            Value::Lifted(_) | Value::Absent => Rep::Lifted,
            Value::Unlifted(_) | Value::Null => Rep::Unlifted,
        }
    }

    pub fn number(self) -> Option<Literal> {
        match self {
            Value::Word(word) => Some(Literal::Word(word)),
            Value::Float(number) => Some(Literal::Float(number.to_bits())),
            Value::Double(number) => Some(Literal::Double(number.to_bits())),
            _ => None,
        }
    }
}

/// The variables of one run of a thunk or function.
#[derive(Clone)]
pub struct Scope<'a> {
    pub variables: &'a Variables,
    pub values: FxHashMap<Var, Value>,
    pub labels: FxHashMap<Var, &'a JoinPoint>,
}

pub type Environment<'a> = Rc<RefCell<Scope<'a>>>;

pub enum Object<'a> {
    Thunk(&'a Expr, Scope<'a>),
    /// A thunk that is being evaluated.
    Blackhole,
    Evaluated(Address),
    /// A thunk whose evaluation threw this.
    Failed(Value),
    Constructor(ConstructorId, Vec<Value>),
    Closure(&'a [Var], &'a Expr, Scope<'a>),
    Partial(Address, Vec<Value>),
    /// [`Literal::Filler`].
    Filler,
    Bytes(Bytes),
    /// An array, or a mutable variable as an array of one.
    Array(Vec<Value>),
}

/// The payload is `storage[start..]`, which never moves.
pub struct Bytes {
    storage: Vec<u8>,
    start: usize,
    pub pinned: bool,
}

impl Bytes {
    pub fn new(length: usize, alignment: usize, pinned: bool) -> Bytes {
        let alignment = alignment.max(8);
        let mut storage = vec![0; length + alignment];
        let start = storage.as_ptr().addr().wrapping_neg() % alignment;
        storage.truncate(start + length);
        Bytes { storage, start, pinned }
    }

    pub fn payload(&mut self) -> &mut [u8] {
        &mut self.storage[self.start..]
    }

    pub fn shrink(&mut self, length: usize) {
        self.storage.truncate(self.start + length);
    }
}

#[derive(Default)]
pub struct Heap<'a> {
    pub objects: PrimaryMap<Address, Object<'a>>,
    pub allocations: u64,
    /// What the objects would take, at a word for each header and each field.
    pub bytes: i64,
    strings: FxHashMap<&'a [u8], Vec<u8>>,
}

impl<'a> Heap<'a> {
    pub fn count(&mut self, fields: usize) {
        self.allocations += 1;
        self.bytes += 8 * (1 + fields as i64);
    }

    pub fn unlifted(&mut self, object: Object<'a>, words: usize) -> Value {
        self.count(words + 1);
        Value::Unlifted(self.objects.push(object))
    }

    /// The value of a number, or of the dummy argument.
    pub fn constant(literal: &Literal) -> Value {
        match *literal {
            Literal::Word(word) => Value::Word(word),
            Literal::Float(bits) => Value::Float(f32::from_bits(bits)),
            Literal::Double(bits) => Value::Double(f64::from_bits(bits)),
            Literal::Null => Value::Null,
            Literal::Filler => Value::Absent,
            Literal::Bytes(_) | Literal::Void => Value::Void,
        }
    }

    pub fn literal(&mut self, literal: &'a Literal) -> Value {
        if *literal == Literal::Filler {
            return Value::Lifted(self.objects.push(Object::Filler));
        }
        let Literal::Bytes(bytes) = literal else { return Heap::constant(literal) };
        let string = self.strings.entry(bytes).or_insert_with(|| [bytes, &[0][..]].concat());
        Value::Word(string.as_ptr().expose_provenance() as i64)
    }

    pub fn byte_array(&mut self, value: Value) -> Step<&mut Bytes> {
        match value {
            Value::Unlifted(address) => match &mut self.objects[address] {
                Object::Bytes(bytes) => Ok(bytes),
                _ => Stop::fault("an array of values is used as bytes"),
            },
            _ => Stop::fault("a byte array is expected"),
        }
    }

    pub fn array(&mut self, value: Value) -> Step<&mut [Value]> {
        match value {
            Value::Unlifted(address) => match &mut self.objects[address] {
                Object::Array(elements) => Ok(elements),
                _ => Stop::fault("a byte array is used as an array of values"),
            },
            _ => Stop::fault("an array is expected"),
        }
    }

    /// Whether evaluating this would run no code. A constant that nobody has needed yet counts.
    pub fn is_value(&self, value: Value) -> bool {
        let Value::Lifted(address) = value else { return true };
        match &self.objects[address] {
            Object::Thunk(expr, scope) => match expr {
                Expr::Construct(..) | Expr::Lambda(..) => true,
                _ => matches!(expr, Expr::Global(_)) && scope.values.is_empty(),
            },
            Object::Blackhole | Object::Failed(_) => false,
            _ => true,
        }
    }
}
