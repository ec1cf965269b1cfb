//! Copies the base case of a tree recursion to its recursive calls.
//!
//! ```text
//!    size t = case t of Leaf -> 0; Node l r -> size l + size r
//! => size t = case t of Leaf -> 0; Node l r -> (case l of Leaf -> 0; _ -> size l) + ...
//! ```
//!
//! Half the calls of such a function reach its base case, and each would build a frame and make its
//! caller save its values. What is copied has no effects, so the callee may repeat it.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use crate::ir::{
    Block, BlockId, Callee, Exit, Function, FunctionId, Heat, Local, Op, Operand, Statement,
};

/// The most statements and branches on the way to a base case.
const MAX_STEPS: usize = 12;

/// The most recursive calls that a function may have, so that it grows by a constant at most.
const MAX_CALLS: usize = 8;

/// The start of a function, as far as it has no effects.
enum Prefix {
    /// Binds the locals to the operands, runs the statements, and goes on.
    Steps(Vec<(Local, Operand)>, Vec<Statement>, Box<Prefix>),
    Switch(Operand, Vec<(i64, Prefix)>, Box<Prefix>),
    Return(Vec<Operand>),
    /// Anything else: the call has to be made.
    Call,
}

pub fn inline(id: FunctionId, function: &mut Function) {
    let is_recursive = |statement: &Statement| matches!(statement.op, Op::Call(Callee::Known(callee)) if callee == id);
    let calls = function.blocks.values().flat_map(|block| &block.statements);
    let calls = calls.filter(|statement| is_recursive(statement)).count();
    if calls == 0 || calls > MAX_CALLS || calls + tail_calls(function) < 2 {
        return;
    }
    let prefix = Prefix::of(function, BlockId::new(0), &[], &mut { MAX_STEPS });
    if matches!(prefix, Prefix::Call) {
        return;
    }
    for mut block in (0..function.blocks.len()).map(BlockId::new) {
        while let Some(index) = function.blocks[block].statements.iter().position(is_recursive) {
            block = expand(function, block, index, &prefix);
        }
    }
}

/// The jumps back to the block that the entry goes to, which is what a tail call of itself became.
fn tail_calls(function: &Function) -> usize {
    let Exit::Jump(start, _) = function.blocks[BlockId::new(0)].exit else { return 0 };
    let exits = function.blocks.values().skip(1).map(|block| &block.exit);
    exits.filter(|exit| matches!(exit, Exit::Jump(target, _) if *target == start)).count()
}

impl Prefix {
    /// It is `Call` unless some path returns within the budget.
    fn of(function: &Function, id: BlockId, arguments: &[Operand], budget: &mut usize) -> Prefix {
        let block = &function.blocks[id];
        let cost = block.statements.len() + usize::from(!matches!(block.exit, Exit::Return(_)));
        if block.heat != Heat::Hot
            || cost > *budget
            || !block.statements.iter().all(|s| s.op.is_pure())
        {
            return Prefix::Call;
        }
        let before = *budget;
        *budget -= cost;
        let rest = match &block.exit {
            Exit::Return(results) => Prefix::Return(results.clone()),
            Exit::Jump(target, arguments) => Prefix::of(function, *target, arguments, budget),
            Exit::Switch(value, cases, default) if cases.len() <= *budget => {
                let mut follow = |target| Prefix::of(function, target, &[], budget);
                let cases: Vec<_> = cases.iter().map(|&(word, to)| (word, follow(to))).collect();
                let default = follow(*default);
                let calls = |branch: &Prefix| matches!(branch, Prefix::Call);
                match calls(&default) && cases.iter().all(|case| calls(&case.1)) {
                    true => Prefix::Call,
                    false => Prefix::Switch(*value, cases, Box::new(default)),
                }
            }
            _ => Prefix::Call,
        };
        if matches!(rest, Prefix::Call) {
            *budget = before;
            return rest;
        }
        let bindings = block.parameters.iter().copied().zip(arguments.iter().copied()).collect();
        Prefix::Steps(bindings, block.statements.clone(), Box::new(rest))
    }
}

/// Splits `block` at the call that is its statement `index`. Gives the block of what follows that.
fn expand(function: &mut Function, block: BlockId, index: usize, prefix: &Prefix) -> BlockId {
    let (mut call, after) = function.split_at_call(block, index);
    let (site, heat) = (call.site, function.blocks[block].heat);
    call.results
        .iter_mut()
        .for_each(|result| *result = function.locals.push(function.locals[*result]));
    let exit = Exit::Jump(after, call.results.iter().copied().map(Operand::Local).collect());
    let entry = function.blocks[BlockId::new(0)].parameters.iter().copied();
    let renaming = entry.zip(call.arguments.iter().copied()).collect();
    let call = function.blocks.push(Block {
        parameters: vec![],
        statements: vec![call],
        exit,
        site,
        heat,
    });
    Copy { function, renaming, call, after }.emit(block, prefix);
    after
}

struct Copy<'a> {
    function: &'a mut Function,
    renaming: FxHashMap<Local, Operand>,
    call: BlockId,
    after: BlockId,
}

impl Copy<'_> {
    fn rename(&self, operand: &Operand) -> Operand {
        match operand {
            Operand::Local(local) => self.renaming[local],
            constant => *constant,
        }
    }

    fn fresh(&mut self, local: Local) -> Local {
        let class = self.function.locals[local];
        let copy = self.function.locals.push(class);
        self.renaming.insert(local, Operand::Local(copy));
        copy
    }

    fn branch(&mut self, prefix: &Prefix) -> BlockId {
        if matches!(prefix, Prefix::Call) {
            return self.call;
        }
        let block = self.function.blocks.push(Block::default());
        self.emit(block, prefix);
        block
    }

    /// Appends a copy of `prefix` to `block`.
    fn emit(&mut self, block: BlockId, prefix: &Prefix) {
        self.function.blocks[block].exit = match prefix {
            Prefix::Steps(bindings, statements, rest) => {
                let bound: Vec<_> =
                    bindings.iter().map(|(to, from)| (*to, self.rename(from))).collect();
                self.renaming.extend(bound);
                for statement in statements {
                    let arguments = statement.arguments.iter().map(|a| self.rename(a)).collect();
                    let results =
                        statement.results.iter().map(|&local| self.fresh(local)).collect();
                    let copy = Statement { results, arguments, ..statement.clone() };
                    self.function.blocks[block].statements.push(copy);
                }
                return self.emit(block, rest);
            }
            Prefix::Switch(value, cases, default) => {
                let value = self.rename(value);
                let cases = cases.iter().map(|(word, case)| (*word, self.branch(case))).collect();
                Exit::Switch(value, cases, self.branch(default))
            }
            Prefix::Return(results) => {
                let mut results: Vec<Operand> = results.iter().map(|r| self.rename(r)).collect();
                results.resize(self.function.blocks[self.after].parameters.len(), Operand::ABSENT);
                Exit::Jump(self.after, results)
            }
            Prefix::Call => Exit::Jump(self.call, vec![]),
        };
    }
}
