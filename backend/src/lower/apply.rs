//! Calls of unknown functions, and partial applications.
//!
//! The code in a function's header takes the closure and then each argument that is not void, as a
//! word. Arities count void arguments too. A partial application is a function object that holds a
//! function, some arguments, and last the number that it still needs.

use std::mem::offset_of;

use lazuli_core::CType;
use lazuli_core::Primitive::{Add, LessEqual, Multiply, Subtract};
use lazuli_layout::{FUNCTION_TAG, Info, WORD};

use super::Context;
use super::builder::Builder;
use super::heap::field_offset;
use super::stubs::Stub;
use crate::ir::{Callee, Class, Exit, FunctionId, Op, Operand, REGISTER_ARGUMENTS, Width};

/// All that a generic call needs to know of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    Pointer,
    Word,
    Void,
}

impl Argument {
    pub fn of(class: Option<Class>) -> Argument {
        match class {
            None => Argument::Void,
            Some(class) if class.is_pointer() => Argument::Pointer,
            Some(_) => Argument::Word,
        }
    }

    fn classes(arguments: &[Argument]) -> impl Iterator<Item = Class> {
        arguments.iter().filter_map(|argument| match argument {
            Argument::Pointer => Some(Class::Lazy),
            Argument::Word => Some(Class::Word),
            Argument::Void => None,
        })
    }

    pub fn apply_parameters(arguments: &[Argument]) -> Vec<Class> {
        [Class::Lazy].into_iter().chain(Argument::classes(arguments)).collect()
    }

    pub fn partial_parameters() -> Vec<Class> {
        vec![Class::Word; 1 + REGISTER_ARGUMENTS]
    }

    pub fn partial_info(held: &[Argument]) -> Info {
        let pointers = 1 + Argument::classes(held).filter(|class| class.is_pointer()).count();
        let words = 3 + Argument::classes(held).count();
        Info { pointers: pointers as u32, words: words as u32, ..Info::default() }
    }

    /// The word of a partial application that holds each argument that is not void.
    fn places(held: &[Argument]) -> Vec<usize> {
        let mut next = [1 + Argument::partial_info(held).pointers as usize, 2];
        let place = |class: Class| {
            let next = &mut next[usize::from(class.is_pointer())];
            std::mem::replace(next, *next + 1)
        };
        Argument::classes(held).map(place).collect()
    }
}

/// The distance from the start of some code to a field of its `Info`.
pub fn info_offset(field: usize) -> i32 {
    field as i32 - Info::SIZE as i32
}

impl Builder<'_, '_> {
    /// The operands of a call of `code`, once the arguments that need it are in the scratch area.
    pub fn pass(&mut self, code: Operand, function: Operand, words: &[Operand]) -> Vec<Operand> {
        for (index, &word) in words.iter().enumerate().skip(REGISTER_ARGUMENTS) {
            let address = self.scratch(index);
            self.store(address, 0, word);
        }
        [&[code, function], &words[..words.len().min(REGISTER_ARGUMENTS)]].concat()
    }

    /// The code of an evaluated function, and the arity that its `Info` gives.
    pub fn code_and_arity(&mut self, function: Operand) -> (Operand, Operand) {
        let code = self.load(Class::Word, function, field_offset(FUNCTION_TAG, 0));
        let arity = Op::Load(Width::Bits16, info_offset(offset_of!(Info, arity)));
        (code, self.compute(arity, &[code], Class::Word))
    }

    pub fn define_apply(&mut self, arguments: &[Argument], parameters: &[Operand]) {
        let (function, words, count) =
            (self.evaluate(parameters[0]), &parameters[1..], arguments.len());
        let (code, arity) = self.code_and_arity(function);
        let [exact, partial, plain, too_few] = [(); 4].map(|()| self.block());
        let inexact = self.block_with(&[Class::Word]);
        self.switch(arity, vec![(count as i64, exact), (0, partial)], Some(plain));
        self.enter(plain);
        self.jump(inexact, &[arity]);

        self.enter(partial);
        let size = Op::Load(Width::Bits32, info_offset(offset_of!(Info, words)));
        let size = self.compute(size, &[code], Class::Word);
        let size = self.with_constant(Multiply, size, WORD);
        let end = self.binary(Add, function, size);
        let needed = self.load(Class::Word, end, field_offset(FUNCTION_TAG, 0) - WORD as i32);
        self.jump(inexact, &[needed]);

        let arity = self.enter(inexact)[0];
        let too_many: Vec<_> = (1..count).map(|taken| (taken as i64, self.block())).collect();
        self.switch(arity, [&[(count as i64, exact)], &too_many[..]].concat(), Some(too_few));
        for (taken, block) in too_many {
            self.enter(block);
            let (first, rest) = arguments.split_at(taken as usize);
            let (now, later) = words.split_at(Argument::classes(first).count());
            self.check_stack();
            let operands = self.pass(code, function, now);
            let result = self.call(Callee::Computed, operands, &[Class::Evaluated]);
            let apply = self.context.stub(Stub::Apply(rest.to_vec()));
            self.exit(Exit::TailCall(Callee::Known(apply), [&result, later].concat()));
        }

        self.enter(too_few);
        let missing = self.with_constant(Subtract, arity, count);
        let partial = self.partial_application(function, arguments, words, missing);
        self.return_values(&[partial]);

        self.enter(exact);
        let operands = self.pass(code, function, words);
        self.exit(Exit::TailCall(Callee::Computed, operands));
    }

    /// `words` has those of the arguments `held` that are not void.
    pub fn partial_application(
        &mut self,
        function: Operand,
        held: &[Argument],
        words: &[Operand],
        missing: Operand,
    ) -> Operand {
        let mut object = vec![missing; words.len() + 3];
        object[0] = Operand::Code(self.context.stub(Stub::Partial(held.to_vec())));
        object[1] = function;
        Argument::places(held).into_iter().zip(words).for_each(|(at, &word)| object[at] = word);
        self.new_value(FUNCTION_TAG, object)
    }

    /// Puts the held arguments before the new ones. It never collects, so all are plain words.
    pub fn define_partial(&mut self, held: &[Argument], parameters: &[Operand]) {
        let mut field = |at| self.load(Class::Word, parameters[0], field_offset(FUNCTION_TAG, at));
        let first: Vec<Operand> = Argument::places(held).into_iter().map(&mut field).collect();
        let (function, needed) = (field(1), field(first.len() + 2));
        let code = self.load(Class::Word, function, field_offset(FUNCTION_TAG, 0));
        let total = self.with_constant(Add, needed, first.len());
        let fits = self.with_constant(LessEqual, total, REGISTER_ARGUMENTS);
        let (in_registers, in_memory) = (self.block(), self.cold_block());
        self.branch(fits, in_registers, in_memory);

        self.enter(in_registers);
        let words = [&first, &parameters[1..]].concat();
        let operands = self.pass(code, function, &words[..REGISTER_ARGUMENTS]);
        self.exit(Exit::TailCall(Callee::Computed, operands));

        self.enter(in_memory);
        let (start, shifted) = (self.scratch(0), self.scratch(first.len()));
        let put = |b: &mut Self, words: &[Operand]| {
            for (index, &word) in words.iter().enumerate() {
                let address = b.scratch(index);
                b.store(address, 0, word);
            }
        };
        put(self, &parameters[1..]);
        let size = self.with_constant(Multiply, needed, WORD);
        self.call_c("memmove", &[shifted, start, size], CType::WORD);
        put(self, &first);
        let load = |index| self.load(Class::Word, start, field_offset(0, index));
        let words: Vec<Operand> = (0..REGISTER_ARGUMENTS).map(load).collect();
        let operands = self.pass(code, function, &words);
        self.exit(Exit::TailCall(Callee::Computed, operands));
    }
}

impl Context<'_> {
    /// The code for the header of a closure of `function`, which has these free variables. It is the
    /// function itself unless arguments have to be fetched, converted or evaluated.
    pub fn entry(&mut self, function: FunctionId, pointers: usize, words: usize) -> FunctionId {
        let (parameters, is_direct) = self.parameters[&function].clone();
        let name = &self.unit.functions[function].name;
        let Ok(arity) = u16::try_from(parameters.len()) else {
            let message = format!("{name} has more than {} parameters", u16::MAX);
            self.error = Some(crate::Error::Limit(message));
            return function;
        };
        let name = format!("{name}.entry");
        let info =
            Info { pointers: pointers as u32, words: words as u32, arity, ..Info::default() };
        self.unit.scratch_words = self.unit.scratch_words.max(parameters.len());
        if is_direct {
            let function_itself = &mut self.unit.functions[function];
            (function_itself.info, function_itself.omits_closure) = (Some(info), false);
            return function;
        }
        let classes: Vec<Class> = parameters.iter().flatten().copied().collect();
        let arriving = |class: &Class| if class.is_pointer() { Class::Lazy } else { Class::Word };
        let mut in_registers = vec![Class::Evaluated];
        in_registers.extend(classes.iter().take(REGISTER_ARGUMENTS).map(arriving));
        let entry = self.declare(name, Some(info));
        let (mut b, mut operands) = Builder::new(self, entry, &in_registers);
        for (index, class) in classes.iter().enumerate().skip(REGISTER_ARGUMENTS) {
            let address = b.scratch(index);
            operands.push(b.load(arriving(class), address, 0));
        }
        for (operand, &class) in operands[1..].iter_mut().zip(&classes) {
            *operand = b.convert(*operand, class);
        }
        b.exit(Exit::TailCall(Callee::Known(function), operands));
        b.finish();
        entry
    }

    pub fn static_closure(&mut self, function: FunctionId) -> Operand {
        if let Some(&closure) = self.static_closures.get(&function) {
            return closure;
        }
        let entry = self.entry(function, 0, 1);
        let closure = self.constant(vec![Operand::Code(entry)], FUNCTION_TAG);
        self.static_closures.insert(function, closure);
        closure
    }
}
