//! Core to first-order functions: closure conversion, static data, and the machine's view of
//! evaluation, allocation and calls.
//!
//! Only what the roots reach is lowered. [`builder`] and [`heap`] emit code, [`stubs`] and [`apply`]
//! use them for the routines that every program shares, and the rest walks Core.

mod apply;
mod builder;
mod call;
mod case;
mod closure;
mod data;
mod expression;
mod foreign;
mod free;
mod globals;
mod heap;
mod instrument;
mod optimistic;
mod primitive;
mod record;
mod single_entry;
mod stubs;
mod throws;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use cranelift_entity::EntitySet;
use lazuli_core::{GlobalId, Literal, Program, Root, Symbol};
use lazuli_layout::Info;
use rustc_hash::FxHashMap;

use self::data::Layouts;
use self::instrument::Instrumentation;
use self::record::Recorder;
use self::single_entry::SingleEntry;
use self::stubs::Stub;
use crate::ir::{Class, Function, FunctionId, Lowered, Operand, Region, StaticObject, Unit};
use crate::survey::Survey;
use crate::{Error, Profiling};

const ABSENT: Operand = Operand::ABSENT;

/// What is wanted besides the code.
pub enum Purpose<'p> {
    Run,
    Survey,
    /// A survey, and code that counts its events.
    Profile(&'p Profiling<'p>),
}

pub fn lower<'p>(
    program: &'p Program,
    purpose: Purpose<'p>,
    optimise: bool,
) -> Result<(Lowered, Survey), Error> {
    let mut context = Context {
        program,
        layouts: Layouts::new(program),
        unit: Unit::default(),
        parameters: FxHashMap::default(),
        static_closures: FxHashMap::default(),
        constants: FxHashMap::default(),
        filler: None,
        thunks: globals::find_thunks(program),
        single_entry: if optimise { SingleEntry::new(program) } else { SingleEntry::default() },
        literals: FxHashMap::default(),
        stubs: FxHashMap::default(),
        globals: FxHashMap::default(),
        throwing: FxHashMap::default(),
        pending: VecDeque::new(),
        error: None,
        recorder: None,
    };
    context.recorder = match purpose {
        Purpose::Run => None,
        Purpose::Survey => Some(Recorder::default()),
        Purpose::Profile(settings) => {
            Some(Recorder::instrumenting(Instrumentation::new(settings, &mut context.unit)))
        }
    };
    lazuli_core::activity::start_pass("lower");
    let no_main = || Error::Internal("the program has no main".to_owned());
    let main = context.global(program.root(Root::Main).ok_or_else(no_main)?);
    let (main, entry) = context.start_up(main);
    let [raise_code, forward_code] = [Stub::Rethrow, Stub::Forward].map(|stub| context.stub(stub));
    let thrown = [
        Root::StackOverflow,
        Root::HeapOverflow,
        Root::UserInterrupt,
        Root::NonTermination,
        Root::AllocationLimit,
    ];
    let exceptions = thrown.map(|root| match program.root(root) {
        Some(global) => {
            let value = context.global(global);
            context.operand(value)
        }
        None => Operand::Word(0),
    });
    while let Some((global, value)) = context.pending.pop_front() {
        context.define_global(global, value);
    }
    let survey = context.survey(entry).unwrap_or_default();
    match context.error {
        Some(error) => Err(error),
        None => Ok((
            Lowered { unit: context.unit, main, entry, raise_code, forward_code, exceptions },
            survey,
        )),
    }
}

/// What a Core variable stands for.
#[derive(Clone, Copy)]
enum Value {
    Void,
    Plain(Operand),
    /// A known function and its closure. One with no free variables has a static closure, which is
    /// only made if it is needed.
    Function(FunctionId, Option<Operand>),
}

/// The classes of a function's parameters, with `None` for a void one. Callers evaluate the
/// arguments of those that are `Evaluated`.
type Parameters = Rc<[Option<Class>]>;

/// The state of the whole program's lowering.
struct Context<'p> {
    program: &'p Program,
    layouts: Layouts,
    unit: Unit,
    /// For the functions that came from lambdas. With each goes whether unknown callers can enter it
    /// directly.
    parameters: FxHashMap<FunctionId, (Parameters, bool)>,
    static_closures: FxHashMap<FunctionId, Operand>,
    /// Static objects by their words and tag.
    constants: FxHashMap<(Vec<Operand>, usize), Operand>,
    filler: Option<Operand>,
    /// The globals that are not static data or functions.
    thunks: EntitySet<GlobalId>,
    single_entry: SingleEntry,
    literals: FxHashMap<Arc<[u8]>, Operand>,
    stubs: FxHashMap<Stub, FunctionId>,
    /// `None` while it is being decided what kind of thing the global is.
    globals: FxHashMap<GlobalId, Option<Value>>,
    /// For a global that always throws, the number of arguments that it takes first.
    throwing: FxHashMap<GlobalId, Option<usize>>,
    /// Globals whose code or contents are still to be made.
    pending: VecDeque<(GlobalId, Value)>,
    error: Option<Error>,
    recorder: Option<Recorder<'p>>,
}

impl Context<'_> {
    fn declare(&mut self, name: String, info: Option<Info>) -> FunctionId {
        self.unit.functions.push(Function { name, info, ..Function::default() })
    }

    fn external(&mut self, name: Symbol) -> usize {
        self.unit.externals.insert_full(name).0
    }

    /// A static object that is never updated.
    fn constant(&mut self, words: Vec<Operand>, tag: usize) -> Operand {
        *self.constants.entry((words, tag)).or_insert_with_key(|(words, _)| {
            let object = StaticObject { words: words.clone(), is_thunk: false };
            Operand::Static(self.unit.statics.push(object), tag as u8)
        })
    }

    fn literal(&mut self, literal: &Literal) -> Value {
        Value::Plain(match literal {
            Literal::Filler => self.filler(),
            Literal::Null => ABSENT,
            Literal::Void => return Value::Void,
            Literal::Word(word) => Operand::Word(*word),
            Literal::Float(bits) => Operand::Float(*bits),
            Literal::Double(bits) => Operand::Double(*bits),
            Literal::Bytes(bytes) => *self.literals.entry(bytes.clone()).or_insert_with(|| {
                let offset = self.unit.literals.len() as u32;
                self.unit.literals.extend(bytes.iter().chain(&[0]));
                Operand::Address(Region::Literals, offset)
            }),
        })
    }

    /// The word that holds a value.
    fn operand(&mut self, value: Value) -> Operand {
        match value {
            Value::Void => ABSENT,
            Value::Plain(operand) | Value::Function(_, Some(operand)) => operand,
            Value::Function(function, None) => self.static_closure(function),
        }
    }
}
