//! Calls to C.

use lazuli_core::{CType, Expr, ForeignCall, ForeignTarget};

use super::expression::Lowering;
use crate::ir::{CCall, Class, Op, Operand};

impl Lowering<'_, '_> {
    pub fn foreign(&mut self, call: &ForeignCall, arguments: &[Expr]) -> Vec<Operand> {
        let mut operands = self.operands(arguments);
        let (target, parameters) = match call.target {
            ForeignTarget::Function(name) => {
                (Some(self.b.context.external(name)), call.parameters.clone())
            }
            ForeignTarget::Dynamic => (None, call.parameters[1..].to_vec()),
            ForeignTarget::Address(name) => {
                // The symbol may be in a shared library, so the loader fills in a word of data.
                let symbol = Operand::External(self.b.context.external(name));
                let word = self.b.context.constant(vec![symbol], 0);
                return vec![self.b.load(Class::Word, word, 0)];
            }
        };
        // This also allocates what is queued, so that no collection follows the taking of addresses.
        match call.effectful {
            true => self.b.save_heap_pointer(),
            false => self.b.allocate_queued(),
        }
        for (operand, parameter) in operands.iter_mut().zip(&call.parameters) {
            if *parameter == CType::Bytes {
                *operand = self.b.payload(*operand, Operand::Word(0));
            }
        }
        let result = call.result.and_then(|result| Class::of(result.rep()));
        let call = CCall { target, parameters, result: call.result };
        self.b.emit(Op::Foreign(Box::new(call)), operands, result.as_slice())
    }
}
