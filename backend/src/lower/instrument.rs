//! The extra code of a program that `lazuli profile` runs.
//!
//! The runtime counts each object under the event that allocates it and a *caller*: the latest event
//! in the user's own code on the way there. So what a library function allocates goes to the line that
//! called it. The caller travels in a static word, which each call sets and each function reads on
//! entry. A thunk takes the caller that it was made under.
//!
//! The runtime answers with a *label*, which the object carries for censuses of the heap:
//! `lazuli_layout::label` says where.

use cranelift_entity::EntitySet;
use lazuli_core::{CType, Literal, Primitive};
use lazuli_layout::{Header, WORD, label};

use super::builder::Builder;
use super::heap::Object;
use super::record::runtime_action;
use crate::ir::{Class, FunctionId, Operand, StaticObject, Unit};
use crate::survey::{self, Action};
use crate::{Error, Profiling};

pub struct Instrumentation<'p> {
    settings: &'p Profiling<'p>,
    /// The address of the word that holds the caller.
    caller: Operand,
    /// The code of the objects that have a label, which takes a word.
    labelled: EntitySet<FunctionId>,
    /// The code of partial applications, which need one more.
    partial: EntitySet<FunctionId>,
}

/// What the runtime is told of an object.
#[derive(Clone, Copy)]
pub struct Charge {
    event: usize,
    is_own: bool,
    bytes: usize,
    /// The words that were added for its label. With none, the label goes in the header.
    extra: usize,
}

impl<'p> Instrumentation<'p> {
    pub fn new(settings: &'p Profiling<'p>, unit: &mut Unit) -> Instrumentation<'p> {
        let word = StaticObject { words: vec![Operand::Word(0)], ..StaticObject::default() };
        let caller = Operand::Static(unit.statics.push(word), 0);
        Instrumentation { settings, caller, labelled: EntitySet::new(), partial: EntitySet::new() }
    }

    /// Tells the collector of the labels. Until now, sizes have been those of an ordinary build.
    pub fn finish(self, unit: &mut Unit) {
        for (id, function) in unit.functions.iter_mut() {
            if let Some(info) = &mut function.info {
                info.words += u32::from(self.labelled.contains(id));
                info.words += u32::from(self.partial.contains(id));
            }
        }
    }
}

impl<'p> Builder<'_, 'p> {
    fn instrumentation(&mut self) -> Option<&mut Instrumentation<'p>> {
        self.context.recorder.as_mut()?.instrumentation.as_mut()
    }

    /// Whether the code being emitted is the user's own.
    fn is_own(&mut self) -> bool {
        let node = self.node;
        self.instrumentation().is_some_and(|found| (found.settings.is_own)(node))
    }

    fn caller_at(&self, event: usize, is_own: bool) -> Operand {
        if is_own { Operand::Word(label::caller(event) as i64) } else { self.caller }
    }

    /// Comes first in C's `main`.
    pub fn start_profile(&mut self) {
        let Some(found) = self.instrumentation() else { return };
        let path = Literal::Bytes(found.settings.output.as_os_str().as_encoded_bytes().into());
        let path = self.context.literal(&path);
        let path = self.context.operand(path);
        self.call_c("lazuli_profile_start", &[path], CType::WORD);
    }

    /// Comes first in every function.
    pub fn fetch_caller(&mut self) {
        if let Some(address) = self.instrumentation().map(|found| found.caller) {
            self.caller = self.load(Class::Word, address, 0);
        }
    }

    /// Comes before a thunk, given with its bias, is overwritten.
    pub fn restore_caller(&mut self, thunk: Operand) {
        if self.instrumentation().is_some() {
            let thunk = self.unbiased(thunk, Class::Word);
            self.caller = self.call_c("lazuli_profile_caller", &[thunk], CType::WORD);
        }
    }

    /// Comes before the call that is `event`.
    pub fn announce_caller(&mut self, event: usize) {
        if let Some(address) = self.instrumentation().map(|found| found.caller) {
            let is_own = self.is_own();
            self.store(address, 0, self.caller_at(event, is_own));
        }
    }

    /// Records an object that is being described, and makes room in it for a label.
    pub fn prepare(&mut self, object: &mut Object) {
        let Some((event, kind)) = self.record_object(object) else { return };
        let is_own = self.is_own();
        let Some(instrumentation) = self.instrumentation() else { return };
        let (bytes, last) = (object.size * WORD, object.words[object.words.len() - 1]);
        let added = match (kind, object.words[0]) {
            (survey::Object::Variable, _) => vec![],
            // Generic calls look for the number of missing arguments in the last word.
            (survey::Object::PartialApplication, Operand::Code(code)) => {
                instrumentation.labelled.insert(code);
                instrumentation.partial.insert(code);
                vec![super::ABSENT, last]
            }
            (_, Operand::Code(code)) => {
                instrumentation.labelled.insert(code);
                vec![super::ABSENT]
            }
            (_, Operand::Word(header)) if object.size < Header::MAX_WORDS => {
                object.words[0] = Operand::Word(Header(header as usize).widened().0 as i64);
                vec![super::ABSENT]
            }
            _ => {
                let most = Header::MAX_WORDS - 2;
                let message = format!("a constructor of over {most} fields cannot be profiled");
                return self.context.error = Some(Error::Limit(message));
            }
        };
        object.charge = Some(Charge { event, is_own, bytes, extra: added.len() });
        object.words.resize(object.size, super::ABSENT);
        object.size += added.len();
        object.words.extend(added);
    }

    /// Counts an object and gives it its label. Its heap check has passed.
    pub fn count(&mut self, object: &mut Object) {
        let Some(Charge { event, is_own, bytes, extra }) = object.charge else { return };
        let [number, bytes, overhead] =
            [event, bytes, extra * WORD].map(|n| Operand::Word(n as i64));
        let arguments = [number, self.caller_at(event, is_own), bytes, overhead];
        let word = self.call_c("lazuli_profile_object", &arguments, CType::WORD);
        if extra == 0 {
            let bits = self.with_constant(Primitive::ShiftLeft, word, label::HEADER_SHIFT);
            object.words[0] = self.binary(Primitive::Or, object.words[0], bits);
        } else {
            object.words[object.size - extra] = word;
        }
    }

    /// Counts the result of the runtime's function `name`, if that makes an array.
    pub fn count_array(&mut self, name: &str, array: Operand) {
        if let Some(action @ Action::Allocate(..)) = runtime_action(name)
            && let Some(event) = self.record(action)
            && self.instrumentation().is_some()
        {
            let arguments = [Operand::Word(event as i64), self.caller, array];
            self.call_c("lazuli_profile_array", &arguments, CType::WORD);
        }
    }
}
