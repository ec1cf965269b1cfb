//! The costs of an optimised program, in terms of the user's source.
//!
//! The back end's [`Survey`] says what the code allocates and calls. This adds where the user wrote
//! each of those ([`source`], [`context`]) and when it runs ([`flow`]). `explain`, `profile` and
//! [`no_alloc`] have no other view of the program, so they agree with each other and with the code.

pub mod context;
pub mod flow;
pub mod names;
pub mod no_alloc;
pub mod source;

use lazuli_backend::survey::{Action, Event, Object, Survey};
use lazuli_core::{Expr, Program};

use context::{Context, Contexts};
use source::{Place, UserCode};

use crate::failure::Failure;

pub struct Costs<'p> {
    pub program: &'p Program,
    pub user: &'p UserCode,
    pub contexts: Contexts<'p>,
    pub survey: Survey,
}

impl<'p> Costs<'p> {
    pub fn new(program: &'p Program, user: &'p UserCode) -> Result<Costs<'p>, Failure> {
        let survey = lazuli_backend::survey(program).map_err(Failure::new)?;
        Ok(Costs { program, user, contexts: Contexts::new(program, user), survey })
    }

    /// `None` for an event of the machinery for calls, boxes and arrays.
    pub fn context(&self, event: &Event) -> Option<&Context<'p>> {
        self.contexts.get(event.node)
    }

    /// The places in the user's source that led to an event, innermost first.
    pub fn frames(&self, event: &Event) -> &[Place] {
        match (self.context(event), event.action) {
            (None, _) => &[],
            (Some(context), Action::Allocate(Object::Thunk | Object::Closure, _)) => {
                context.frames_when_delayed()
            }
            (Some(context), _) => &context.frames,
        }
    }

    /// The place that an event is charged to, unless it is library code on its own.
    pub fn place(&self, event: &Event) -> Option<Place> {
        self.frames(event).first().copied()
    }

    /// What an event allocates, in a word or two.
    pub fn object_name(&self, event: &Event) -> Option<String> {
        let Action::Allocate(object, _) = event.action else { return None };
        let name = match (object, self.context(event).map(|context| context.expr)) {
            (Object::Constructor, Some(Expr::Construct(id, ..))) => {
                return Some(names::constructor(self.program, *id));
            }
            (Object::Constructor, _) => "constructor",
            (Object::WideNumber, _) => "box for a number of over 63 bits",
            (Object::Thunk, _) => "thunk",
            (Object::Closure, _) => "closure",
            (Object::PartialApplication, _) => "partial application",
            (Object::Variable, _) => "mutable variable",
            (Object::Array, _) => "boxed array",
            (Object::Bytes, _) => "byte array",
        };
        Some(name.to_owned())
    }

    /// The source name of the top-level definition that a routine is part of.
    pub fn routine_name(&self, routine: usize) -> Option<String> {
        let context = self.contexts.get(self.survey.routines[routine].node)?;
        Some(names::global(self.program, context.global))
    }
}
