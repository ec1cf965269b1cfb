//! Copies a small function into the thunks with which it calls itself.
//!
//! ```text
//!    append xs ys = case xs of [] -> ys; x : rest -> x : THUNK (append rest ys)
//! => THUNK's code = case rest of [] -> ys; x : more -> x : THUNK (append more ys)
//! ```
//!
//! Each element of a lazy list then costs one call and one frame, where it cost two. Core cannot say
//! this, because there the copy would have a thunk of its own, with another call in it.

use cranelift_entity::EntityRef;

use crate::ir::{
    Block, BlockId, Callee, Exit, Function, FunctionId, Local, Op, Operand, Statement, Unit,
};

/// The most statements and blocks that the copies of one function may have together.
const MAX_GROWTH: usize = 200;

pub fn inline(unit: &mut Unit) {
    for producer in unit.functions.keys() {
        let function = &unit.functions[producer];
        let size: usize = function.blocks.values().map(|block| 1 + block.statements.len()).sum();
        if size > MAX_GROWTH || function.updates.is_some() {
            continue;
        }
        let mut thunks = thunks_made_by(unit, function);
        thunks.retain(|&thunk| call_of(&unit.functions[thunk], producer).is_some());
        if size * thunks.len() > MAX_GROWTH {
            continue;
        }
        for id in thunks {
            let mut thunk = std::mem::take(&mut unit.functions[id]);
            let call = call_of(&thunk, producer).expect("only such thunks were kept");
            expand(&mut thunk, call, &unit.functions[producer]);
            unit.functions[id] = thunk;
        }
    }
}

fn thunks_made_by(unit: &Unit, function: &Function) -> Vec<FunctionId> {
    let statements = function.blocks.values().flat_map(|block| &block.statements);
    let codes = statements.filter_map(|statement| match statement.arguments[..] {
        [_, Operand::Code(code)] if unit.functions[code].updates.is_some() => Some(code),
        _ => None,
    });
    let mut thunks: Vec<FunctionId> = codes.collect();
    thunks.sort_unstable();
    thunks.dedup();
    thunks
}

/// The place of the first call of `callee` that gives one value.
fn call_of(function: &Function, callee: FunctionId) -> Option<(BlockId, usize)> {
    let is_call = |statement: &Statement| {
        matches!(statement.op, Op::Call(Callee::Known(known)) if known == callee)
            && statement.results.len() == 1
    };
    function.blocks.iter().find_map(|(id, b)| Some((id, b.statements.iter().position(is_call)?)))
}

/// Replaces a call by a copy of `callee`, whose tail calls become calls.
fn expand(thunk: &mut Function, (block, index): (BlockId, usize), callee: &Function) {
    let (call, after) = thunk.split_at_call(block, index);
    let result_class = thunk.locals[call.results[0]];
    let (first_local, first_block) = (thunk.locals.len(), thunk.blocks.len());
    callee.locals.values().for_each(|&class| _ = thunk.locals.push(class));
    let local = |old: &Local| Local::new(first_local + old.index());
    let target = |old: &BlockId| BlockId::new(first_block + old.index());
    let operand = |old: &Operand| match old {
        Operand::Local(old) => Operand::Local(local(old)),
        constant => *constant,
    };
    let operands = |old: &[Operand]| old.iter().map(operand).collect::<Vec<_>>();
    let copy = |old: &Statement| Statement {
        results: old.results.iter().map(local).collect(),
        op: old.op.clone(),
        arguments: operands(&old.arguments),
        site: old.site,
    };

    thunk.blocks[block].exit = Exit::Jump(BlockId::new(first_block), call.arguments);
    for old in callee.blocks.values() {
        // The thunk has probed the stack on entry.
        let kept = old.statements.iter().filter(|statement| !matches!(statement.op, Op::Probe));
        let mut statements: Vec<Statement> = kept.map(copy).collect();
        let exit = match &old.exit {
            Exit::Jump(to, arguments) => Exit::Jump(target(to), operands(arguments)),
            Exit::Switch(value, cases, default) => {
                let cases = cases.iter().map(|(word, to)| (*word, target(to))).collect();
                Exit::Switch(operand(value), cases, target(default))
            }
            Exit::Return(results) => {
                Exit::Jump(after, vec![results.first().map_or(Operand::ABSENT, operand)])
            }
            Exit::TailCall(next, arguments) => {
                let result = thunk.locals.push(result_class);
                let (op, arguments) = (Op::Call(*next), operands(arguments));
                statements.push(Statement { results: vec![result], op, arguments, site: old.site });
                Exit::Jump(after, vec![Operand::Local(result)])
            }
            Exit::Unreachable => Exit::Unreachable,
        };
        let parameters = old.parameters.iter().map(local).collect();
        thunk.blocks.push(Block { parameters, statements, exit, site: old.site, heat: old.heat });
    }
}
