//! Emits the blocks of one function.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use lazuli_core::{CType, Primitive, Site, Symbol};
use lazuli_layout::WORD;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use super::heap::Object;
use super::stubs::Stub;
use crate::ir::{
    Block, BlockId, CCall, Callee, Class, Exit, FunctionId, Heat, Local, Op, Operand,
    REGISTER_RESULTS, Region, Statement, Width,
};
use crate::survey::Node;

/// The checks that have been made on every path to a point.
#[derive(Clone, Copy, Default)]
pub struct Checks {
    /// The bytes that may be allocated before the next heap check.
    pub room: usize,
    stack: bool,
}

pub struct Builder<'c, 'p> {
    pub context: &'c mut Context<'p>,
    pub id: FunctionId,
    pub locals: PrimaryMap<Local, Class>,
    blocks: PrimaryMap<BlockId, Block>,
    pub current: BlockId,
    /// The expression that the code being emitted comes from.
    pub node: Node,
    /// The source of the nearest expression that has one.
    pub site: Site,
    /// In a profiled program, the caller that this function was entered with.
    pub caller: Operand,
    pub checks: Checks,
    /// What holds on all the edges so far into each block.
    incoming: SecondaryMap<BlockId, Option<Checks>>,
    /// The block parameters that some jump may give a thunk.
    lazy_arguments: FxHashSet<Local>,
    /// Objects that will be allocated together once one of them is needed, and their locals.
    pub queued: Vec<Object>,
    pub unborn: FxHashSet<Local>,
    /// While this is not 0, the queue is incomplete and must wait.
    pub holds: usize,
    /// The values of the thunks that have been evaluated on the way here, and the order of that.
    pub evaluated: FxHashMap<Operand, Operand>,
    pub trail: Vec<Operand>,
}

impl<'c, 'p> Builder<'c, 'p> {
    /// Starts the body of a declared function, and gives its parameters.
    pub fn new(
        context: &'c mut Context<'p>,
        id: FunctionId,
        parameters: &[Class],
    ) -> (Self, Vec<Operand>) {
        let mut builder = Builder {
            context,
            id,
            locals: PrimaryMap::new(),
            blocks: PrimaryMap::new(),
            current: BlockId::from_u32(0),
            node: Node::default(),
            caller: Operand::Word(0),
            site: Site::UNKNOWN,
            checks: Checks::default(),
            incoming: SecondaryMap::new(),
            lazy_arguments: FxHashSet::default(),
            queued: vec![],
            unborn: FxHashSet::default(),
            holds: 0,
            evaluated: FxHashMap::default(),
            trail: vec![],
        };
        let entry = builder.block_with(parameters);
        let parameters = builder.parameters(entry);
        builder.fetch_caller();
        (builder, parameters)
    }

    pub fn finish(self) {
        let function = &mut self.context.unit.functions[self.id];
        (function.locals, function.blocks) = (self.locals, self.blocks);
    }

    pub fn class(&self, operand: Operand) -> Class {
        match operand {
            Operand::Local(local) => self.locals[local],
            Operand::Float(_) => Class::Float,
            Operand::Double(_) => Class::Double,
            Operand::Static(_, 0) => Class::Lazy,
            Operand::Static(..) => Class::Evaluated,
            _ => Class::Word,
        }
    }

    pub fn block(&mut self) -> BlockId {
        self.blocks.push(Block::default())
    }

    pub fn cold_block(&mut self) -> BlockId {
        self.block_of(Heat::Cold)
    }

    pub fn block_of(&mut self, heat: Heat) -> BlockId {
        self.blocks.push(Block { heat, ..Block::default() })
    }

    pub fn block_with(&mut self, classes: &[Class]) -> BlockId {
        let parameters = classes.iter().map(|&class| self.locals.push(class)).collect();
        let block = self.blocks.push(Block { parameters, ..Block::default() });
        self.record_block(block);
        block
    }

    fn parameters(&self, block: BlockId) -> Vec<Operand> {
        self.blocks[block].parameters.iter().copied().map(Operand::Local).collect()
    }

    pub fn parameter_classes(&self, block: BlockId) -> Vec<Class> {
        self.blocks[block].parameters.iter().map(|&local| self.locals[local]).collect()
    }

    /// Goes on in a block to which all jumps have been emitted, and gives its parameters.
    pub fn enter(&mut self, block: BlockId) -> Vec<Operand> {
        for &parameter in &self.blocks[block].parameters {
            if !self.lazy_arguments.contains(&parameter) {
                self.locals[parameter] = self.locals[parameter].evaluated();
            }
        }
        (self.current, self.checks) = (block, self.incoming[block].unwrap_or_default());
        self.parameters(block)
    }

    /// Goes on in a block that may yet be jumped to from code that `outside` holds in.
    pub fn enter_loop(&mut self, block: BlockId, outside: Checks) -> Vec<Operand> {
        (self.current, self.checks) = (block, Checks { room: 0, ..outside });
        self.parameters(block)
    }

    /// Ends the current block.
    pub fn exit(&mut self, exit: Exit) {
        self.allocate_queued();
        if let Exit::TailCall(callee, _) = exit {
            self.record_call(callee);
        }
        for successor in exit.successors() {
            let Checks { room, stack } = self.incoming[successor].unwrap_or(self.checks);
            let (room, stack) = (room.min(self.checks.room), stack && self.checks.stack);
            self.incoming[successor] = Some(Checks { room, stack });
        }
        let block = &mut self.blocks[self.current];
        (block.exit, block.site) = (exit, self.site);
    }

    /// Ends the current block, and goes on in one that nothing reaches.
    pub fn diverge(&mut self) {
        self.exit(Exit::Unreachable);
        self.current = self.block();
    }

    pub fn jump(&mut self, block: BlockId, arguments: &[Operand]) {
        let mut passed = vec![];
        for (index, parameter) in self.blocks[block].parameters.clone().into_iter().enumerate() {
            let argument = arguments.get(index).copied().unwrap_or(super::ABSENT);
            if self.class(argument) == Class::Lazy {
                self.lazy_arguments.insert(parameter);
            }
            passed.push(self.cast(argument, self.locals[parameter]));
        }
        self.exit(Exit::Jump(block, passed));
    }

    pub fn branch(&mut self, condition: Operand, nonzero: BlockId, zero: BlockId) {
        self.exit(Exit::Switch(condition, vec![(0, zero)], nonzero));
    }

    /// Without a default, one of the cases must match.
    pub fn switch(
        &mut self,
        value: Operand,
        mut cases: Vec<(i64, BlockId)>,
        rest: Option<BlockId>,
    ) {
        let Some(rest) = rest.or_else(|| cases.last().map(|case| case.1)) else {
            return self.exit(Exit::Unreachable);
        };
        cases.retain(|case| case.1 != rest);
        match cases.is_empty() {
            true => self.jump(rest, &[]),
            false => self.exit(Exit::Switch(value, cases, rest)),
        }
    }

    /// Runs what `rare` emits if the condition is not 0.
    pub fn rarely(&mut self, condition: Operand, rare: impl FnOnce(&mut Self)) {
        let (cold, next) = (self.cold_block(), self.block());
        self.branch(condition, cold, next);
        self.enter(cold);
        rare(self);
        self.jump(next, &[]);
        self.enter(next);
    }

    pub fn emit_into(&mut self, results: Vec<Local>, op: Op, arguments: Vec<Operand>) {
        let is_unborn = |operand: &Operand| self.is_unborn(*operand);
        if !op.is_pure() || arguments.iter().any(is_unborn) {
            self.allocate_queued();
        }
        if let Op::Call(callee) = op {
            self.record_call(callee);
        }
        if op.may_collect() {
            self.checks.room = 0;
        }
        let statement = Statement { results, op, arguments, site: self.site };
        self.blocks[self.current].statements.push(statement);
    }

    pub fn emit(&mut self, op: Op, arguments: Vec<Operand>, results: &[Class]) -> Vec<Operand> {
        let results: Vec<Local> = results.iter().map(|&class| self.locals.push(class)).collect();
        self.emit_into(results.clone(), op, arguments);
        results.into_iter().map(Operand::Local).collect()
    }

    pub fn compute(&mut self, op: Op, arguments: &[Operand], class: Class) -> Operand {
        self.emit(op, arguments.to_vec(), &[class])[0]
    }

    pub fn binary(&mut self, primitive: Primitive, left: Operand, right: Operand) -> Operand {
        self.compute(Op::Arithmetic(primitive), &[left, right], Class::Word)
    }

    pub fn with_constant(&mut self, primitive: Primitive, left: Operand, right: usize) -> Operand {
        self.binary(primitive, left, Operand::Word(right as i64))
    }

    pub fn load(&mut self, class: Class, address: Operand, offset: i32) -> Operand {
        self.compute(Op::Load(Width::Full, offset), &[address], class)
    }

    pub fn store(&mut self, address: Operand, offset: i32, value: Operand) {
        self.emit(Op::Store(Width::Full, offset), vec![address, value], &[]);
    }

    /// Reads the field of the runtime's registers at this offset.
    pub fn register(&mut self, class: Class, offset: usize) -> Operand {
        self.load(class, Operand::Address(Region::Registers, 0), offset as i32)
    }

    pub fn set_register(&mut self, offset: usize, value: Operand) {
        self.store(Operand::Address(Region::Registers, 0), offset as i32, value);
    }

    /// The address of a word of the scratch area.
    pub fn scratch(&mut self, index: usize) -> Operand {
        self.context.unit.scratch_words = self.context.unit.scratch_words.max(index + 1);
        Operand::Address(Region::Scratch, (index * WORD) as u32)
    }

    /// The same bits, in the kind of register that `class` needs.
    pub fn cast(&mut self, operand: Operand, class: Class) -> Operand {
        let word = match self.class(operand) {
            from if from == class => return operand,
            Class::Float => self.unary(Primitive::FloatToBits, operand, Class::Word),
            Class::Double => self.unary(Primitive::DoubleToBits, operand, Class::Word),
            _ => operand,
        };
        match class {
            Class::Float => self.unary(Primitive::FloatFromBits, word, class),
            Class::Double => self.unary(Primitive::DoubleFromBits, word, class),
            _ => word,
        }
    }

    fn unary(&mut self, primitive: Primitive, operand: Operand, class: Class) -> Operand {
        self.compute(Op::Arithmetic(primitive), &[operand], class)
    }

    /// Throws `StackOverflow` if the stack is full. Every cycle of calls passes one of these.
    pub fn check_stack(&mut self) {
        if !self.checks.stack {
            self.emit(Op::Probe, vec![], &[]);
            self.checks.stack = true;
        }
    }

    /// A call with no stack check.
    pub fn call(&mut self, callee: Callee, arguments: Vec<Operand>, to: &[Class]) -> Vec<Operand> {
        let carrier = |&class: &Class| if class.is_floating() { Class::Word } else { class };
        let carriers: Vec<Class> = to.iter().map(carrier).collect();
        let in_registers = to.len().min(REGISTER_RESULTS);
        let mut results = self.emit(Op::Call(callee), arguments, &carriers[..in_registers]);
        for (index, &class) in carriers.iter().enumerate().skip(in_registers) {
            let address = self.scratch(index);
            results.push(self.load(class, address, 0));
        }
        results.into_iter().zip(to).map(|(result, &class)| self.cast(result, class)).collect()
    }

    pub fn call_stub(&mut self, stub: Stub, arguments: &[Operand], to: &[Class]) -> Vec<Operand> {
        let stub = self.context.stub(stub);
        self.call(Callee::Known(stub), arguments.to_vec(), to)
    }

    /// Calls a function of the runtime that may collect or throw.
    pub fn call_runtime(
        &mut self,
        name: &'static str,
        arguments: &[Operand],
        results: &[Class],
    ) -> Vec<Operand> {
        self.call_stub(Stub::Runtime(name, arguments.len()), arguments, results)
    }

    /// Calls a C function from words to a word, which does neither.
    pub fn call_c(&mut self, name: &str, arguments: &[Operand], result: CType) -> Operand {
        let target = Some(self.context.external(Symbol::new(name)));
        let parameters = vec![CType::WORD; arguments.len()];
        let call = CCall { target, parameters, result: Some(result) };
        self.compute(Op::Foreign(Box::new(call)), arguments, Class::Word)
    }

    pub fn return_values(&mut self, values: &[Operand]) {
        let mut words: Vec<_> = values.iter().map(|&value| self.cast(value, Class::Word)).collect();
        for (index, &word) in words.iter().enumerate().skip(REGISTER_RESULTS) {
            let address = self.scratch(index);
            self.store(address, 0, word);
        }
        words.truncate(REGISTER_RESULTS);
        self.exit(Exit::Return(words));
    }
}
