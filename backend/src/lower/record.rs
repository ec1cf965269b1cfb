//! Writes the [`Survey`] of a program while it is being lowered.
//!
//! The builder reports here each object and each call that it emits. In an ordinary build there is no
//! [`Recorder`], and nothing happens.

use cranelift_entity::EntityRef;
use lazuli_core::Expr;
use lazuli_layout::{FUNCTION_TAG, Header, THUNK_TAG, UNLIFTED_TAG, WORD};
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::instrument::Instrumentation;
use super::stubs::Stub;
use super::{Context, heap};
use crate::ir::{BlockId, Callee, Exit, FunctionId, Operand, StaticObject, Unit};
use crate::survey::{Action, Block, Event, Node, Object, Role, Routine, Survey};

#[derive(Default)]
pub struct Recorder<'p> {
    events: Vec<Event>,
    blocks: FxHashMap<(FunctionId, BlockId), Node>,
    bodies: FxHashMap<FunctionId, Node>,
    stubs: FxHashMap<FunctionId, Stub>,
    /// Present if the code is to count what it allocates.
    pub instrumentation: Option<Instrumentation<'p>>,
}

impl<'p> Recorder<'p> {
    pub fn instrumenting(instrumentation: Instrumentation<'p>) -> Recorder<'p> {
        Recorder { instrumentation: Some(instrumentation), ..Recorder::default() }
    }

    pub fn note_stub(&mut self, id: FunctionId, stub: &Stub) {
        self.stubs.insert(id, stub.clone());
    }

    /// A call of a stub counts as what the stub does.
    fn call(&self, callee: FunctionId) -> Option<Action> {
        match self.stubs.get(&callee) {
            Some(Stub::Collect | Stub::Evaluate) => None,
            Some(Stub::Box(..)) => Some(Action::Allocate(Object::WideNumber, Some(2 * WORD))),
            Some(Stub::Apply(..) | Stub::Catch) => Some(Action::CallUnknown),
            Some(Stub::Runtime(name, ..)) => runtime_action(name),
            _ => Some(Action::Call(callee.index())),
        }
    }
}

/// What a function of the runtime does, by the convention for their names.
pub fn runtime_action(name: &str) -> Option<Action> {
    match name {
        "lazuli_raise" => Some(Action::Throw),
        "lazuli_new_array" => Some(Action::Allocate(Object::Array, None)),
        _ => name.starts_with("lazuli_new_").then_some(Action::Allocate(Object::Bytes, None)),
    }
}

impl Builder<'_, '_> {
    /// Puts what is emitted from now on down to `expr`. Gives the node that it went to before.
    pub fn at(&mut self, expr: &Expr) -> Node {
        if let Some(recorder) = &mut self.context.recorder {
            recorder.bodies.entry(self.id).or_insert(Node::of(expr));
        }
        std::mem::replace(&mut self.node, Node::of(expr))
    }

    pub(super) fn record(&mut self, action: Action) -> Option<usize> {
        let (node, routine, block) = (self.node, self.id.index(), self.current.index());
        let events = &mut self.context.recorder.as_mut()?.events;
        events.push(Event { node, routine, block, action });
        Some(events.len() - 1)
    }

    pub fn record_block(&mut self, block: BlockId) {
        if let Some(recorder) = &mut self.context.recorder {
            recorder.blocks.insert((self.id, block), self.node);
        }
    }

    /// Comes just before each call. One of computed code evaluates a thunk, or has been announced by
    /// [`Builder::record_unknown_call`].
    pub fn record_call(&mut self, callee: Callee) {
        if let (Some(recorder), Callee::Known(callee)) = (&self.context.recorder, callee)
            && let Some(action) = recorder.call(callee)
        {
            self.record_transfer(action);
        }
    }

    pub fn record_unknown_call(&mut self) {
        self.record_transfer(Action::CallUnknown);
    }

    fn record_transfer(&mut self, action: Action) {
        if let Some(event) = self.record(action) {
            self.announce_caller(event);
        }
    }

    /// Gives the event for an object, and what kind of object it is.
    pub fn record_object(&mut self, object: &heap::Object) -> Option<(usize, Object)> {
        let stubs = &self.context.recorder.as_ref()?.stubs;
        let is_variable = |word: i64| !Header::is_constructor(word as usize);
        let kind = match (object.tag, object.words[0]) {
            (THUNK_TAG, _) => Object::Thunk,
            (FUNCTION_TAG, Operand::Code(code)) if stubs.contains_key(&code) => {
                Object::PartialApplication
            }
            (FUNCTION_TAG, Operand::Code(_)) => Object::Closure,
            (UNLIFTED_TAG, Operand::Word(word)) if is_variable(word) => Object::Variable,
            _ if matches!(stubs.get(&self.id), Some(Stub::Box(..))) => Object::WideNumber,
            _ => Object::Constructor,
        };
        Some((self.record(Action::Allocate(kind, Some(object.size * WORD)))?, kind))
    }
}

impl Context<'_> {
    /// Ends the recording of a program that starts in `entry`.
    pub fn survey(&mut self, entry: FunctionId) -> Option<Survey> {
        let mut recorder = self.recorder.take()?;
        if let Some(instrumentation) = recorder.instrumentation.take() {
            instrumentation.finish(&mut self.unit);
        }
        let (unit, mut routines) = (&self.unit, vec![]);
        for (id, function) in unit.functions.iter() {
            let body = recorder.bodies.get(&id).copied();
            let role = match (self.parameters.get(&id), body) {
                (Some((classes, _)), _) => Role::Function(classes.iter().flatten().count()),
                (None, Some(_)) => Role::Thunk,
                (None, None) => Role::Support,
            };
            let mut blocks = vec![];
            for (block_id, block) in function.blocks.iter() {
                let passed = match &block.exit {
                    Exit::Jump(_, passed) | Exit::Return(passed) | Exit::TailCall(_, passed) => {
                        &passed[..]
                    }
                    Exit::Switch(..) | Exit::Unreachable => &[],
                };
                let operands = block.statements.iter().flat_map(|statement| &statement.arguments);
                blocks.push(Block {
                    node: recorder.blocks.get(&(id, block_id)).copied().unwrap_or_default(),
                    events: vec![],
                    successors: block.exit.successors().iter().map(|next| next.index()).collect(),
                    returns: matches!(block.exit, Exit::Return(..) | Exit::TailCall(..)),
                    mentions: operands.chain(passed).filter_map(|o| mentioned(unit, o)).collect(),
                });
            }
            routines.push(Routine { role, node: body.unwrap_or_default(), blocks });
        }
        routines.extend(unit.statics.values().map(|object| static_routine(unit, object)));
        for (index, event) in recorder.events.iter().enumerate() {
            routines[event.routine].blocks[event.block].events.push(index);
        }
        Some(Survey { routines, events: recorder.events, entry: entry.index() })
    }
}

/// The routine that an operand refers to. Those for static objects come after the real ones.
fn mentioned(unit: &Unit, operand: &Operand) -> Option<usize> {
    match operand {
        Operand::Code(function) => Some(function.index()),
        Operand::Static(object, _) => Some(unit.functions.len() + object.index()),
        _ => None,
    }
}

/// A static object counts as a routine that only mentions what the object points to.
fn static_routine(unit: &Unit, object: &StaticObject) -> Routine {
    let mentions = object.words.iter().filter_map(|word| mentioned(unit, word)).collect();
    let blocks = vec![Block { mentions, returns: true, ..Block::default() }];
    Routine { role: Role::Support, node: Node::default(), blocks }
}
