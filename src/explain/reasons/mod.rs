//! Puts an event into the user's words: what it costs, why it is still there, and what would remove it.

mod allocations;
mod calls;
mod library;

use std::rc::Rc;

use indexmap::IndexSet;
use lazuli_backend::survey::{Action, Event};
use lazuli_core::{Binder, ConstructorId, Expr, GlobalId, Program};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::laziness::Laziness;
use crate::costs::context::{Context, Source};
use crate::costs::flow::Paths;
use crate::costs::{Costs, names};
use library::Summary;

/// In order of how likely it is that the user did not mean it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A thunk that goes into a loop's state, and so may pile up.
    Accumulator,
    Dictionary,
    UnknownCall,
    Thunk,
    Box,
    /// A thunk that is made only if its value cannot be computed on the spot.
    FallbackThunk,
    Closure,
    Array,
    Data,
    /// An element or the rest of a lazy list.
    LazyList,
    Library,
    WideNumber,
}

#[derive(Serialize)]
pub struct Finding {
    pub kind: Kind,
    pub what: String,
    pub bytes: Option<usize>,
    pub reason: Option<String>,
    pub advice: Option<String>,
    /// For library code, the objects that it may allocate and the calls that it may make.
    #[serde(skip_serializing_if = "IndexSet::is_empty")]
    pub involves: IndexSet<String>,
    /// Whether it repeats within one call of the library.
    #[serde(skip)]
    pub repeats: bool,
}

impl Finding {
    fn new(kind: Kind, what: impl Into<String>) -> Finding {
        let (what, involves) = (what.into(), IndexSet::new());
        Finding { kind, what, bytes: None, reason: None, advice: None, involves, repeats: false }
    }

    fn library(involves: IndexSet<String>) -> Finding {
        Finding { involves, ..Finding::new(Kind::Library, "library code") }
    }

    fn because(self, reason: impl Into<String>) -> Finding {
        Finding { reason: Some(reason.into()), ..self }
    }

    fn advise(self, advice: impl Into<String>) -> Finding {
        Finding { advice: Some(advice.into()), ..self }
    }

    fn with_kind(self, kind: Kind) -> Finding {
        Finding { kind, ..self }
    }

    /// Takes in the same cost in another copy of the code.
    pub fn absorb(&mut self, other: Finding) {
        self.involves.extend(other.involves);
    }
}

pub struct Reasons<'c> {
    costs: &'c Costs<'c>,
    program: &'c Program,
    paths: &'c Paths<'c>,
    laziness: Laziness<'c>,
    summaries: FxHashMap<usize, Rc<Summary>>,
}

impl<'c> Reasons<'c> {
    pub fn new(linked: &'c Program, costs: &'c Costs<'c>, paths: &'c Paths<'c>) -> Reasons<'c> {
        let laziness = Laziness::new(linked, costs.user);
        Reasons { costs, program: costs.program, paths, laziness, summaries: FxHashMap::default() }
    }

    pub fn findings(&mut self, event: &Event) -> Vec<Finding> {
        let Some(context) = self.costs.context(event) else { return vec![] };
        let finding = match event.action {
            Action::Allocate(object, bytes) => {
                let name = self.costs.object_name(event).unwrap_or_default();
                Some(Finding { bytes, ..self.allocation(object, name, context) })
            }
            Action::CallUnknown => self.unknown_call(context),
            Action::Call(callee) => {
                let dictionary = self.dictionary_passed(context);
                return dictionary.into_iter().chain(self.library_call(callee)).collect();
            }
            Action::Throw => None,
        };
        let adapt = |finding: Finding| match (finding.kind, context.is_fallback) {
            _ if self.is_library_matter(&finding, event, context) => {
                let object = self.costs.object_name(event).map(|name| names::one(&name));
                Finding::library([object.unwrap_or("an unknown call".to_owned())].into())
            }
            (Kind::Accumulator | Kind::Thunk, true) => {
                let what = format!("{}, unless what it needs is evaluated already", finding.what);
                Finding { kind: Kind::FallbackThunk, what, ..finding }
            }
            _ => finding,
        };
        finding.map(adapt).into_iter().collect()
    }

    /// Whether this is only the inside of an inlined library function, where no advice would apply.
    fn is_library_matter(&self, finding: &Finding, event: &Event, context: &Context) -> bool {
        let is_part_of_holder = self.costs.place(event) == context.holder_frames.first().copied();
        !context.is_written
            && match (finding.kind, context.expr) {
                (
                    Kind::Accumulator
                    | Kind::Dictionary
                    | Kind::WideNumber
                    | Kind::Array
                    | Kind::Box,
                    _,
                ) => false,
                (Kind::UnknownCall, Expr::Apply(function, ..)) => match **function {
                    Expr::Var(var) => matches!(
                        self.costs.contexts.source(context.global, var),
                        Some(Source::Field(id, _)) if !self.is_own(id)
                    ),
                    _ => true,
                },
                (Kind::Data, &Expr::Construct(id, ..)) => !self.is_own(id),
                _ => is_part_of_holder,
            }
    }

    fn is_dictionary(&self, id: ConstructorId) -> bool {
        self.program.data_types[self.program.constructors[id].data].dictionary
    }

    fn is_own(&self, id: ConstructorId) -> bool {
        self.costs.user.has_module(self.program.constructors[id].name.module)
    }

    /// The name of a variable, if the user gave it.
    fn own_name(&self, binder: &Binder) -> Option<&'static str> {
        let place = self.costs.user.written(&self.program.sites, binder.site)?;
        let (name, start) = (names::stem(binder.name.as_str()), place.span.start.column as usize);
        let text: String =
            self.costs.user.line(place).chars().skip(start.saturating_sub(1)).collect();
        text.trim_start_matches(['!', '(']).starts_with(name).then_some(name)
    }

    /// What a call calls, if that is known.
    fn callee(&self, global: GlobalId, function: &Expr) -> Option<String> {
        match function {
            Expr::Global(id) => Some(format!("`{}`", names::global(self.program, *id))),
            _ if self.costs.contexts.parameters(global, function).is_empty() => None,
            Expr::Var(var) => Some(match self.own_name(self.costs.contexts.binder(global, *var)) {
                Some(name) => format!("`{name}`"),
                None => "the next step".to_owned(),
            }),
            _ => None,
        }
    }
}
