//! Calls: direct where the function is known, and a jump where it calls itself last.

use lazuli_core::Expr;
use lazuli_core::Primitive::And;
use lazuli_layout::TAG_MASK;

use super::Value;
use super::apply::Argument;
use super::builder::Builder;
use super::expression::Lowering;
use super::free::unmarked;
use super::stubs::Stub;
use crate::ir::{Callee, Class, Exit, FunctionId, Operand, REGISTER_ARGUMENTS};

/// An unknown call passes at most this many arguments at once, which bounds the generic code.
const MAX_UNKNOWN_ARGUMENTS: usize = 12;

impl Builder<'_, '_> {
    /// Makes an operand fit a parameter of this class.
    pub fn convert(&mut self, operand: Operand, class: Class) -> Operand {
        match class {
            Class::Evaluated => self.evaluate(operand),
            _ => self.cast(self.current_value(operand), class),
        }
    }

    /// The code of `function` if it is evaluated and takes `count` arguments, and otherwise `apply`,
    /// which takes the same registers. Each call site then has a branch of its own to predict.
    fn code_for(&mut self, function: Operand, count: usize, apply: FunctionId) -> Operand {
        self.allocate_queued();
        let (exact, generic, next) =
            (self.block(), self.cold_block(), self.block_with(&[Class::Word]));
        if self.class(function) == Class::Lazy {
            let (tag, evaluated) = (self.with_constant(And, function, TAG_MASK), self.block());
            self.branch(tag, evaluated, generic);
            self.enter(evaluated);
        }
        let (code, arity) = self.code_and_arity(function);
        self.switch(arity, vec![(count as i64, exact)], Some(generic));
        self.enter(exact);
        self.jump(next, &[code]);
        self.enter(generic);
        self.jump(next, &[Operand::Code(apply)]);
        self.enter(next)[0]
    }

    /// A call that expects `results`, or a tail call.
    fn call_or_exit(
        &mut self,
        callee: Callee,
        operands: Vec<Operand>,
        results: Option<&[Class]>,
    ) -> Option<Vec<Operand>> {
        let Some(results) = results else {
            self.exit(Exit::TailCall(callee, operands));
            return None;
        };
        self.check_stack();
        Some(self.call(callee, operands, results))
    }
}

impl Lowering<'_, '_> {
    /// The operands for these parameters. An argument that is passed evaluated needs no thunk.
    pub fn arguments(&mut self, parameters: &[Option<Class>], exprs: &[Expr]) -> Vec<Operand> {
        let passed = || parameters.iter().zip(exprs).filter_map(|(&c, expr)| Some((c?, expr)));
        // Evaluating comes first, so that the others' objects share a heap check.
        let strict = |(class, expr): (Class, &Expr)| {
            let is_absent = matches!(unmarked(expr), Expr::Unreachable);
            (class == Class::Evaluated && !is_absent).then(|| self.values(expr, &[class])[0])
        };
        let evaluated: Vec<Option<Operand>> = passed().map(strict).collect();
        let finish = |((class, expr), evaluated): (_, Option<Operand>)| {
            let operand = evaluated.unwrap_or_else(|| self.operand(expr));
            self.b.convert(operand, class)
        };
        passed().zip(evaluated).map(finish).collect()
    }

    /// Applies `function`, expecting `results` or else in tail position. Gives `None` if that has
    /// ended the block.
    pub fn apply(
        &mut self,
        function: &Expr,
        mut arguments: &[Expr],
        results: Option<&[Class]>,
    ) -> Option<Vec<Operand>> {
        let mut function = match unmarked(function) {
            Expr::Var(_) | Expr::Global(_) | Expr::Lambda(..) => self.delay(None, function),
            _ => Value::Plain(self.values(function, &[Class::Evaluated])[0]),
        };
        loop {
            let count = match function {
                Value::Function(code, _) => self.b.context.parameters[&code].0.len(),
                _ => MAX_UNKNOWN_ARGUMENTS,
            };
            let (now, later) = arguments.split_at(count.min(arguments.len()));
            let expected = if later.is_empty() { results } else { Some(&[Class::Evaluated][..]) };
            let outcome = match function {
                Value::Function(code, closure) if now.len() == count => {
                    self.known_call(code, closure, now, expected)
                }
                Value::Function(..) => {
                    let (function, held, words) = self.generic_operands(function, now);
                    let missing = Operand::Word((count - now.len()) as i64);
                    Some(vec![self.b.partial_application(function, &held, &words, missing)])
                }
                _ => self.unknown_call(function, now, expected),
            };
            if later.is_empty() {
                return outcome;
            }
            (function, arguments) = (Value::Plain(outcome?[0]), later);
        }
    }

    fn known_call(
        &mut self,
        code: FunctionId,
        closure: Option<Operand>,
        arguments: &[Expr],
        results: Option<&[Class]>,
    ) -> Option<Vec<Operand>> {
        let parameters = self.b.context.parameters[&code].0.clone();
        let mut operands = self.arguments(&parameters, arguments);
        if let (Some(start), None, true) = (self.start, results, code == self.b.id) {
            self.b.jump(start, &operands);
            return None;
        }
        operands.insert(0, closure.unwrap_or(Operand::Word(0)));
        self.b.call_or_exit(Callee::Known(code), operands, results)
    }

    /// The closure, the kinds of the arguments, and those that are not void as words.
    fn generic_operands(
        &mut self,
        function: Value,
        arguments: &[Expr],
    ) -> (Operand, Vec<Argument>, Vec<Operand>) {
        let rep = |argument| unmarked(argument).argument_rep(self.source.variables);
        let kinds = arguments.iter().map(|a| Argument::of(Class::of(rep(a)))).collect();
        let operands = self.operands(arguments).into_iter();
        let words = operands.map(|operand| self.b.cast(operand, Class::Word)).collect();
        (self.b.context.operand(function), kinds, words)
    }

    fn unknown_call(
        &mut self,
        function: Value,
        arguments: &[Expr],
        results: Option<&[Class]>,
    ) -> Option<Vec<Operand>> {
        let (function, kinds, words) = self.generic_operands(function, arguments);
        let apply = self.b.context.stub(Stub::Apply(kinds));
        let mut operands = [&[function], &words[..]].concat();
        if words.len() > REGISTER_ARGUMENTS || !matches!(function, Operand::Local(_)) {
            return self.b.call_or_exit(Callee::Known(apply), operands, results);
        }
        self.b.record_unknown_call();
        operands.insert(0, self.b.code_for(function, arguments.len(), apply));
        self.b.call_or_exit(Callee::Computed, operands, results)
    }
}
