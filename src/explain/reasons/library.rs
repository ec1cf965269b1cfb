//! What a call of the library costs. The user cannot change that code, so it is only summed up.

use std::collections::VecDeque;
use std::rc::Rc;

use indexmap::IndexSet;
use lazuli_backend::survey::{Action, Object};
use lazuli_core::ConstructorId;
use rustc_hash::FxHashSet;

use super::{Finding, Kind, Reasons};
use crate::costs::context::Holder;
use crate::costs::names;

/// The containers with lazy values: the module of their constructors, and the strict interface.
const LAZY_CONTAINERS: [(&str, &str); 2] =
    [("Data.Containers.Map", "Data.Map.Strict"), ("Data.Containers.IntMap", "Data.IntMap.Strict")];

/// What a library function does, with all that it calls, apart from the user's code in it.
#[derive(Default)]
pub struct Summary {
    allocates: IndexSet<String>,
    /// The strict counterpart of a container that it puts thunks in.
    strict_container: Option<&'static str>,
}

impl Reasons<'_> {
    pub(super) fn strict_container(&self, id: ConstructorId) -> Option<&'static str> {
        let module = self.program.constructors[id].name.module.as_str();
        LAZY_CONTAINERS.iter().find(|(home, _)| *home == module).map(|&(_, strict)| strict)
    }

    pub(super) fn library_call(&mut self, callee: usize) -> Option<Finding> {
        let context = self.costs.contexts.get(self.costs.survey.routines[callee].node);
        if context.is_some_and(|found| !self.costs.contexts.definition(found.global).is_empty()) {
            return None;
        }
        let summary = self.summary(callee);
        if let Some(module) = summary.strict_container {
            return Some(Finding { repeats: true, ..lazy_container(module) });
        }
        (!summary.allocates.is_empty()).then(|| Finding::library(summary.allocates.clone()))
    }

    fn summary(&mut self, callee: usize) -> Rc<Summary> {
        if let Some(summary) = self.summaries.get(&callee) {
            return summary.clone();
        }
        let (costs, mut summary) = (self.costs, Summary::default());
        let mut seen = FxHashSet::from_iter([callee]);
        let mut pending = VecDeque::from([callee]);
        while let Some(routine) = pending.pop_front() {
            for event in self.paths.events(routine).filter(|event| costs.place(event).is_none()) {
                match (event.action, costs.context(event).map(|found| costs.contexts.keeper(found)))
                {
                    (Action::Call(next), _) => pending.extend(seen.insert(next).then_some(next)),
                    (Action::Allocate(Object::WideNumber, _), _) => continue,
                    (Action::Allocate(Object::Thunk, _), Some(Holder::Field(id, _))) => {
                        summary.strict_container =
                            summary.strict_container.or(self.strict_container(id));
                    }
                    _ => {}
                }
                summary.allocates.extend(costs.object_name(event).map(|name| names::one(&name)));
            }
        }
        self.summaries.entry(callee).or_insert(Rc::new(summary)).clone()
    }
}

pub fn lazy_container(strict_module: &str) -> Finding {
    Finding::new(Kind::Accumulator, "a thunk in a map")
        .because("this function of the lazy map stores each new value unevaluated")
        .advise(format!(
            "import `{strict_module}`, which has the same type and evaluates the values"
        ))
}
