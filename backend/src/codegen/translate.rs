//! One function to Cranelift's IR.

use std::cmp::Ordering;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{
    self as clif, AbiParam, BlockArg, ExtFuncData, ExternalName, FuncRef, GlobalValueData,
    InstBuilder, MemFlagsData, SigRef, Signature, SourceLoc, StackSlot, StackSlotData,
    StackSlotKind, TrapCode, Type, Value,
};
use cranelift_codegen::isa::{CallConv, TargetIsa};
use cranelift_entity::SecondaryMap;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Switch};
use lazuli_core::{CType, Site};
use lazuli_layout::{PROBE_DISTANCE, frame_flags};
use rustc_hash::FxHashMap;

use super::homes::{Agreed, Home, Homes, agree, free_slots};
use super::{Mark, PlannedSafepoint, Reference, Role, Target, arithmetic};
use crate::flow::{Fate, Flow};
use crate::ir::{
    BlockId, CCall, Callee, Class, Convention, Exit, Function, FunctionId, Heat, Local, Op,
    Operand, Statement, Unit, Width,
};
use crate::tables::StaticLayout;

/// Up to this many cases are tried one by one.
const MAX_COMPARISONS: usize = 3;

/// Memory is never assumed to be aligned or constant, and never faults.
const MEMORY: MemFlagsData = MemFlagsData::new().with_notrap();

/// Fills in `output`. Gives what its source locations stand for, and the references of each stretch of code.
pub fn function(
    unit: &Unit,
    statics: &StaticLayout,
    id: FunctionId,
    machine: &dyn TargetIsa,
    output: &mut clif::Function,
    building: &mut FunctionBuilderContext,
) -> (Vec<Mark>, Vec<Vec<Reference>>) {
    let function = &unit.functions[id];
    let flow = Flow::new(function);
    let mut translation = Translation {
        unit,
        statics,
        function,
        flow: &flow,
        c_convention: machine.default_call_conv(),
        b: FunctionBuilder::new(output, building),
        path: Path::default(),
        arrivals: SecondaryMap::new(),
        meetings: SecondaryMap::new(),
        slots: vec![],
        signatures: FxHashMap::default(),
        marks: vec![],
        seams: vec![],
        stretches: vec![vec![]],
    };
    translation.enter_function();
    for (index, &id) in flow.order.iter().enumerate() {
        if index > 0 {
            translation.enter_block(id);
        }
        translation.block(id);
    }
    let Translation { mut b, marks, seams, stretches, .. } = translation;
    b.seal_all_blocks();
    b.finalize(machine.frontend_config());
    seams.into_iter().for_each(|jump| close_seam(output, jump));
    (marks, stretches)
}

/// Replaces the only jump to a block by the contents of that. Cranelift pays for every block, and
/// computes constants again in each.
fn close_seam(function: &mut clif::Function, (jump, target): (clif::Inst, clif::Block)) {
    let layout = &mut function.layout;
    let source = layout.inst_block(jump).expect("the jump is in a block");
    layout.remove_inst(jump);
    while let Some(instruction) = layout.first_inst(target) {
        layout.remove_inst(instruction);
        layout.append_inst(instruction, source);
    }
    layout.remove_block(target);
}

/// What is known at a point in the code.
#[derive(Clone, Default)]
struct Path {
    homes: Homes,
    stretch: usize,
}

/// An edge into a block that has not been translated yet.
#[derive(Clone)]
struct Arrival {
    /// An empty block, for the moves that the edge needs.
    edge: clif::Block,
    path: Path,
    /// For the parameters in use.
    arguments: Vec<Value>,
    heat: Heat,
}

/// The start of a block that several paths lead to.
#[derive(Clone)]
struct Meeting {
    block: clif::Block,
    agreed: Vec<Agreed>,
    stretch: usize,
}

struct Translation<'a> {
    unit: &'a Unit,
    statics: &'a StaticLayout,
    function: &'a Function,
    flow: &'a Flow,
    c_convention: CallConv,
    b: FunctionBuilder<'a>,
    path: Path,
    arrivals: SecondaryMap<BlockId, Vec<Arrival>>,
    meetings: SecondaryMap<BlockId, Option<Meeting>>,
    slots: Vec<StackSlot>,
    signatures: FxHashMap<Signature, SigRef>,
    marks: Vec<Mark>,
    /// The jumps to edges, in the order in which they were made.
    seams: Vec<(clif::Inst, clif::Block)>,
    stretches: Vec<Vec<Reference>>,
}

impl Translation<'_> {
    fn type_of(&self, local: Local) -> Type {
        match self.function.locals[local] {
            Class::Float => F32,
            Class::Double => F64,
            Class::Lazy | Class::Evaluated | Class::Word => I64,
        }
    }

    fn define(&mut self, local: Local, value: Value) {
        self.path.homes.insert(local, Home { value: Some(value), slot: None });
    }

    fn refer(&mut self, reference: Reference) {
        self.stretches[self.path.stretch].push(reference);
    }

    /// Gives the instructions that follow a source location.
    fn mark(&mut self, site: Site, role: Role) {
        let is_same = |last: &Mark| last.site == site && matches!(last.role, Role::Plain);
        if !matches!(role, Role::Plain) || !self.marks.last().is_some_and(is_same) {
            self.b.set_srcloc(SourceLoc::new(self.marks.len() as u32));
            self.marks.push(Mark { site, role });
        }
    }

    fn new_stretch(&mut self) -> usize {
        self.stretches.push(vec![]);
        self.stretches.len() - 1
    }

    fn slot(&mut self, index: usize) -> StackSlot {
        while self.slots.len() <= index {
            let word = StackSlotData::new(StackSlotKind::ExplicitSlot, 8, 3);
            self.slots.push(self.b.create_sized_stack_slot(word));
        }
        self.slots[index]
    }

    fn local(&mut self, local: Local) -> Value {
        match self.path.homes[&local] {
            Home { value: Some(value), .. } => value,
            Home { slot, .. } => {
                let (place, kind) = (self.slot(slot.expect("it has a home")), self.type_of(local));
                let value = self.b.ins().stack_load(I64, kind, place, 0);
                self.path.homes.insert(local, Home { value: Some(value), slot });
                value
            }
        }
    }

    fn name(&mut self, target: Target) -> ExternalName {
        ExternalName::user(self.b.func.declare_imported_user_function(target.name()))
    }

    /// Each use gets a symbol of its own. Cranelift would share one, and save it across calls.
    fn address(&mut self, target: Target, offset: usize) -> Value {
        let (name, offset) = (self.name(target), (offset as i64).into());
        let symbol = GlobalValueData::Symbol { name, offset, colocated: true, tls: false };
        let symbol = self.b.create_global_value(symbol);
        self.b.ins().symbol_value(I64, symbol)
    }

    fn operand(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::Local(local) => self.local(local),
            Operand::Word(word) => self.b.ins().iconst(I64, word),
            Operand::Float(bits) => self.b.ins().f32const(Ieee32::with_bits(bits)),
            Operand::Double(bits) => self.b.ins().f64const(Ieee64::with_bits(bits)),
            Operand::Static(object, tag) => {
                self.refer(Reference::Static(object));
                self.address(Target::Statics, self.statics.offsets[object] + usize::from(tag))
            }
            Operand::Code(function) => {
                self.refer(Reference::Function(function));
                self.address(Target::Function(function), 0)
            }
            Operand::Address(region, at) => self.address(Target::Region(region), at as usize),
            Operand::External(_) => unreachable!("only static objects hold C addresses"),
        }
    }

    fn operands(&mut self, operands: &[Operand]) -> Vec<Value> {
        operands.iter().map(|&operand| self.operand(operand)).collect()
    }

    fn enter_function(&mut self) {
        let function = self.function;
        let mut signature = Signature::new(match function.convention {
            Convention::Haskell => CallConv::Tail,
            Convention::C => self.c_convention,
            Convention::PreserveAll => CallConv::PreserveAll,
        });
        let results = function.blocks.values().map(|block| match &block.exit {
            Exit::Return(results) => results.len(),
            _ => 0,
        });
        signature.returns = vec![AbiParam::new(I64); results.max().unwrap_or(0)];
        let entry = self.b.create_block();
        let parameters = &function.blocks[self.flow.order[0]].parameters;
        for &parameter in &parameters[usize::from(function.omits_closure)..] {
            let kind = self.type_of(parameter);
            signature.params.push(AbiParam::new(kind));
            let value = self.b.append_block_param(entry, kind);
            self.define(parameter, value);
        }
        self.b.func.signature = signature;
        self.b.switch_to_block(entry);
    }

    fn is_live(&self, block: BlockId, local: &Local) -> bool {
        self.flow.blocks[block].live.binary_search(local).is_ok()
    }

    fn enter_block(&mut self, id: BlockId) {
        let (flow, parameters) = (&self.flow.blocks[id], &self.function.blocks[id].parameters);
        let used: Vec<Local> = parameters.iter().filter(|p| self.is_live(id, p)).copied().collect();
        let mut arrivals = std::mem::take(&mut self.arrivals[id]);
        if let ([_], None) = (&arrivals[..], &flow.heads) {
            let Arrival { edge, path, arguments, .. } = arrivals.remove(0);
            self.b.switch_to_block(edge);
            self.path = path;
            return used.into_iter().zip(arguments).for_each(|(p, value)| self.define(p, value));
        }
        let hottest = arrivals.iter().map(|arrival| arrival.heat).max();
        let hot = arrivals.iter().filter(|arrival| Some(arrival.heat) == hottest);
        let paths: Vec<&Homes> = hot.map(|arrival| &arrival.path.homes).collect();
        let inherited: Vec<Local> = paths[0].keys().copied().collect();
        let agreed = agree(&inherited, &paths, flow.heads.as_ref());
        let meeting = Meeting { block: self.b.create_block(), agreed, stretch: self.new_stretch() };
        for arrival in arrivals {
            self.b.switch_to_block(arrival.edge);
            self.path = arrival.path;
            self.meet(&meeting, arrival.arguments);
        }
        self.b.switch_to_block(meeting.block);
        if flow.heat == Heat::Cold {
            self.b.set_cold_block(meeting.block);
        }
        self.path = Path { homes: Homes::new(), stretch: meeting.stretch };
        let passed = used.into_iter().map(|local| Agreed { local, in_register: true, slot: None });
        for Agreed { local, in_register, slot } in passed.chain(meeting.agreed.iter().copied()) {
            let kind = self.type_of(local);
            let value = in_register.then(|| self.b.append_block_param(meeting.block, kind));
            self.path.homes.insert(local, Home { value, slot });
        }
        self.meetings[id] = flow.heads.is_some().then_some(meeting);
    }

    /// Moves every local to its agreed home and jumps. All loads come before all stores.
    fn meet(&mut self, meeting: &Meeting, mut arguments: Vec<Value>) {
        let mut stores = vec![];
        for agreed in &meeting.agreed {
            if agreed.in_register {
                arguments.push(self.local(agreed.local));
            }
            if let Some(slot) = agreed.slot
                && agreed.slot != self.path.homes[&agreed.local].slot
            {
                stores.push((self.local(agreed.local), self.slot(slot)));
            }
        }
        for (value, slot) in stores {
            self.b.ins().stack_store(I64, value, slot, 0);
        }
        self.refer(Reference::Stretch(meeting.stretch));
        let arguments: Vec<BlockArg> = arguments.into_iter().map(BlockArg::Value).collect();
        self.b.ins().jump(meeting.block, &arguments);
    }

    /// A new empty block on the way from `source` to `target`.
    fn arrival(&mut self, source: BlockId, target: BlockId, arguments: Vec<Value>) -> Arrival {
        let edge = self.b.create_block();
        let heat = self.flow.blocks[source].heat.min(self.flow.blocks[target].heat);
        if heat == Heat::Cold {
            self.b.set_cold_block(edge);
        }
        let mut parameters = self.function.blocks[target].parameters.clone();
        parameters.sort_unstable();
        let live = self.flow.blocks[target].live.iter();
        let inherited = live.filter(|local| parameters.binary_search(local).is_err());
        let homes = inherited.map(|local| (*local, self.path.homes[local])).collect();
        Arrival { edge, path: Path { homes, stretch: self.path.stretch }, arguments, heat }
    }

    /// Fills in the edge if it goes back to a loop's head, and otherwise leaves that for later.
    fn arrive(&mut self, target: BlockId, arrival: Arrival) {
        match self.meetings[target].take() {
            Some(meeting) => {
                self.b.switch_to_block(arrival.edge);
                self.path = arrival.path;
                self.meet(&meeting, arrival.arguments);
                self.meetings[target] = Some(meeting);
            }
            None => self.arrivals[target].push(arrival),
        }
    }

    fn block(&mut self, id: BlockId) {
        let block = &self.function.blocks[id];
        let fates = &self.flow.blocks[id].fates;
        for (index, (statement, fate)) in block.statements.iter().zip(fates).enumerate() {
            self.mark(statement.site, Role::Plain);
            let values = match fate {
                Fate::Dead => continue,
                Fate::Needed => self.statement(statement),
                Fate::Safepoint(live) => self.safepoint(statement, live, self.flags(id, index)),
            };
            statement.results.iter().zip(values).for_each(|(&r, value)| self.define(r, value));
        }
        self.mark(block.site, Role::Plain);
        match &block.exit {
            Exit::Jump(target, arguments) => {
                let pairs = self.function.blocks[*target].parameters.iter().zip(arguments);
                let used = pairs.filter(|pair| self.is_live(*target, pair.0));
                let used: Vec<Operand> = used.map(|pair| *pair.1).collect();
                let arguments = self.operands(&used);
                let arrival = self.arrival(id, *target, arguments);
                let jump = self.b.ins().jump(arrival.edge, &[]);
                if arrival.heat == self.flow.blocks[id].heat {
                    self.seams.push((jump, arrival.edge));
                }
                self.arrive(*target, arrival);
            }
            Exit::Switch(value, cases, default) => {
                let (value, targets) = (self.operand(*value), block.exit.successors());
                let arrivals: Vec<Arrival> =
                    targets.iter().map(|&target| self.arrival(id, target, vec![])).collect();
                let edge = |target| arrivals[targets.partition_point(|&t| t < target)].edge;
                // The side that stays in a loop comes next, so that the loop is in one piece.
                let depth = |block| self.flow.blocks[block].depth;
                let stays = depth(cases[0].1).cmp(&depth(*default));
                let cases: Vec<_> = cases.iter().map(|&(word, to)| (word, edge(to))).collect();
                match cases[..] {
                    [(word, to)] => self.branch(value, word, to, edge(*default), stays),
                    _ => self.switch(value, &cases, edge(*default), self.flow.blocks[id].heat),
                }
                targets.into_iter().zip(arrivals).for_each(|(to, edge)| self.arrive(to, edge));
            }
            Exit::Return(results) => {
                let mut values = self.operands(results);
                let count = self.b.func.signature.returns.len();
                values.resize_with(count, || self.b.ins().iconst(I64, 0));
                self.depart(block.site, |b| b.ins().return_(&values));
            }
            Exit::TailCall(callee, arguments) => {
                let values = self.call_arguments(*callee, arguments);
                let results = self.b.func.signature.returns.len();
                if let Callee::Known(function) = *callee {
                    let signature = self.signature(CallConv::Tail, &values, results);
                    let function = self.import(Target::Function(function), signature);
                    self.depart(block.site, |b| b.ins().return_call(function, &values));
                } else {
                    let signature = self.signature(CallConv::Tail, &values[1..], results);
                    let (code, values) = (values[0], &values[1..]);
                    self.depart(block.site, |b| {
                        b.ins().return_call_indirect(signature, code, values)
                    });
                }
            }
            Exit::Unreachable => {
                self.b.ins().trap(TrapCode::unwrap_user(1));
            }
        }
    }

    /// Emits a return or a tail call, with a source location to itself.
    fn depart(&mut self, site: Site, emit: impl FnOnce(&mut FunctionBuilder) -> clif::Inst) {
        self.mark(site, Role::Departure);
        emit(&mut self.b);
        self.mark(site, Role::Plain);
    }

    /// Goes to `equal` if `value` is `word`. That block comes next in the code if `preference` is
    /// `Greater`, and the other one does if it is `Less`.
    fn branch(
        &mut self,
        value: Value,
        word: i64,
        equal: clif::Block,
        other: clif::Block,
        preference: Ordering,
    ) {
        // Cranelift puts the second block of a branch next.
        let equal_is_next = if preference.is_eq() { word == 0 } else { preference.is_gt() };
        let (condition, first, second) = match (equal_is_next, word) {
            (true, 0) => (value, other, equal),
            (true, _) => (self.b.ins().icmp_imm_s(IntCC::NotEqual, value, word), other, equal),
            (false, _) => (self.b.ins().icmp_imm_s(IntCC::Equal, value, word), equal, other),
        };
        self.b.ins().brif(condition, first, &[], second, &[]);
    }

    fn switch(
        &mut self,
        value: Value,
        cases: &[(i64, clif::Block)],
        rest: clif::Block,
        heat: Heat,
    ) {
        if cases.len() > MAX_COMPARISONS {
            let mut switch = Switch::new();
            cases.iter().for_each(|&(word, to)| switch.set_entry(u128::from(word as u64), to));
            return switch.emit(&mut self.b, value, rest);
        }
        for (index, &(word, target)) in cases.iter().enumerate() {
            let next = if index + 1 == cases.len() { rest } else { self.b.create_block() };
            self.branch(value, word, target, next, Ordering::Less);
            if next != rest {
                self.b.switch_to_block(next);
                if heat == Heat::Cold {
                    self.b.set_cold_block(next);
                }
            }
        }
    }

    fn intern(&mut self, signature: Signature) -> SigRef {
        let entry = self.signatures.entry(signature);
        *entry.or_insert_with_key(|signature| self.b.import_signature(signature.clone()))
    }

    fn signature(&mut self, convention: CallConv, arguments: &[Value], results: usize) -> SigRef {
        let types = arguments.iter().map(|&value| self.b.func.dfg.value_type(value));
        let params = types.map(AbiParam::new).collect();
        let returns = vec![AbiParam::new(I64); results];
        self.intern(Signature { params, returns, call_conv: convention })
    }

    fn import(&mut self, target: Target, signature: SigRef) -> FuncRef {
        let name = self.name(target);
        self.b.import_function(ExtFuncData { name, signature, colocated: true, patchable: false })
    }

    fn call_arguments(&mut self, callee: Callee, arguments: &[Operand]) -> Vec<Value> {
        let Callee::Known(function) = callee else { return self.operands(arguments) };
        self.refer(Reference::Function(function));
        self.operands(&arguments[usize::from(self.unit.functions[function].omits_closure)..])
    }

    /// Calls `target`, or else the first of `values`.
    fn call(&mut self, target: Option<Target>, signature: SigRef, values: &[Value]) -> Vec<Value> {
        let call = match target {
            Some(target) => {
                let function = self.import(target, signature);
                self.b.ins().call(function, values)
            }
            None => self.b.ins().call_indirect(signature, values[0], &values[1..]),
        };
        self.b.inst_results(call).to_vec()
    }

    /// The [`frame_flags`] of the call that is statement `index` of `block`.
    fn flags(&self, block: BlockId, index: usize) -> u32 {
        match self.function.updates {
            None => 0,
            _ if self.function.only_updates_after(block, index) => {
                frame_flags::HAS_THUNK | frame_flags::ONLY_UPDATES
            }
            _ => frame_flags::HAS_THUNK,
        }
    }

    fn safepoint(&mut self, statement: &Statement, live: &[Local], flags: u32) -> Vec<Value> {
        let arguments = &statement.arguments;
        let (target, convention, values) = match statement.op {
            Op::Call(callee @ Callee::Known(function)) => {
                let values = self.call_arguments(callee, arguments);
                (Some(Target::Function(function)), CallConv::Tail, values)
            }
            Op::Try(external) => {
                (Some(Target::External(external)), self.c_convention, self.operands(arguments))
            }
            _ => (None, CallConv::Tail, self.operands(arguments)),
        };
        let mut homes: Homes = live.iter().map(|local| (*local, self.path.homes[local])).collect();
        let taken: Vec<usize> = homes.values().filter_map(|home| home.slot).collect();
        let (mut free, mut roots) = (free_slots(taken.into_iter()), vec![]);
        for (&local, home) in &mut homes {
            let saved = home.slot.is_some();
            home.slot = home.slot.or_else(|| free.next());
            let slot = self.slot(home.slot.expect("slots never run out"));
            if let (Some(value), false) = (home.value.take(), saved) {
                self.b.ins().stack_store(I64, value, slot, 0);
            }
            if self.function.locals[local].is_pointer() {
                roots.push(slot);
            }
        }
        roots.sort_unstable();
        roots.extend(self.function.updates.and_then(|thunk| Some(self.slots[homes[&thunk].slot?])));
        let stretch = self.new_stretch();
        self.refer(Reference::Stretch(stretch));
        self.path = Path { homes, stretch };

        let passed = &values[usize::from(target.is_none())..];
        let signature = self.signature(convention, passed, statement.results.len());
        self.mark(statement.site, Role::Safepoint(PlannedSafepoint { roots, stretch, flags }));
        let results = self.call(target, signature, &values);
        self.mark(statement.site, Role::Plain);
        results
    }

    fn statement(&mut self, statement: &Statement) -> Vec<Value> {
        let values = self.operands(&statement.arguments);
        match statement.op {
            Op::Arithmetic(primitive) => arithmetic::translate(&mut self.b, primitive, &values),
            Op::Load(width, offset) => {
                let (kind, address) = (self.type_of(statement.results[0]), values[0]);
                vec![match width {
                    Width::Bits8 => self.b.ins().uload8(I64, MEMORY, address, offset),
                    Width::Bits16 => self.b.ins().uload16(I64, MEMORY, address, offset),
                    Width::Bits32 => self.b.ins().uload32(MEMORY, address, offset),
                    Width::Full => self.b.ins().load(kind, MEMORY, address, offset),
                }]
            }
            Op::Store(width, offset) => {
                let (address, value) = (values[0], values[1]);
                match width {
                    Width::Bits8 => self.b.ins().istore8(MEMORY, value, address, offset),
                    Width::Bits16 => self.b.ins().istore16(MEMORY, value, address, offset),
                    Width::Bits32 => self.b.ins().istore32(MEMORY, value, address, offset),
                    Width::Full => self.b.ins().store(MEMORY, value, address, offset),
                };
                vec![]
            }
            Op::HeapPointer => vec![self.b.ins().get_pinned_reg(I64)],
            Op::SetHeapPointer => {
                self.b.ins().set_pinned_reg(values[0]);
                vec![]
            }
            Op::Probe => {
                let (frame, may_fault) = (self.b.ins().get_frame_pointer(I64), MemFlagsData::new());
                self.b.ins().load(I32, may_fault, frame, -(PROBE_DISTANCE as i32));
                vec![]
            }
            Op::FramePointer => vec![self.b.ins().get_frame_pointer(I64)],
            Op::Foreign(ref call) => self.foreign(call, values),
            Op::Preserving(function) => {
                let signature = self.signature(CallConv::PreserveAll, &values, 0);
                self.call(Some(Target::Function(function)), signature, &values)
            }
            Op::Touch => vec![],
            Op::Call(_) | Op::Try(_) => unreachable!("a call is a safepoint"),
        }
    }

    /// An integer argument is passed as a whole word, which the library has already extended.
    fn foreign(&mut self, call: &CCall, values: Vec<Value>) -> Vec<Value> {
        let kind = |c_type: &CType| match c_type {
            CType::Float => AbiParam::new(F32),
            CType::Double => AbiParam::new(F64),
            CType::Integer { .. } | CType::Bytes => AbiParam::new(I64),
        };
        let params = call.parameters.iter().map(kind).collect();
        let returns = call.result.iter().map(kind).collect();
        let signature = self.intern(Signature { params, returns, call_conv: self.c_convention });
        let mut results = self.call(call.target.map(Target::External), signature, &values);
        if let Some(CType::Integer { bits: bits @ ..64, signed }) = call.result {
            let narrow = Type::int(bits.into()).expect("C integers have 8, 16, 32 or 64 bits");
            let low = self.b.ins().ireduce(narrow, results[0]);
            let extend = self.b.ins();
            results[0] = if signed { extend.sextend(I64, low) } else { extend.uextend(I64, low) };
        }
        results
    }
}
