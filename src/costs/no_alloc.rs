//! Checks `{-# NOALLOC f #-}` against the code that will run.
//!
//! The optimiser does not know of the pragma, so `f` may have been copied, split or inlined. Its code
//! is found by its sites: every event that was written in `f` or inlined through it, every event of a
//! function made from `f`, and every event in a loop of `f`'s, which may be code that it was given.
//!
//! One question is left once `f` has been inlined. A thunk of `f`'s code that its caller holds may be
//! the caller's, as in `Just (f x)`, or may have come out of `f`'s result. It is `f`'s if `f` makes a
//! thunk or closure when it is not inlined, which takes a second run of the optimiser to see.

use std::collections::VecDeque;

use lazuli_backend::survey::{Action, Event, Object};
use lazuli_core::{Activation, Expr, Inline, Program, Site};
use lazuli_frontend::diagnostic::Diagnostic;
use lazuli_frontend::outline::Definition;
use rustc_hash::FxHashMap;

use super::context::{Context, Holder};
use super::flow::{self, Paths};
use super::source::{Place, UserCode};
use super::{Costs, names};
use crate::failure::Failure;
use crate::render::render;

/// More allocations of one function than this only bury the first.
const MOST_SHOWN: usize = 3;

/// A function that is marked `NOALLOC`.
#[derive(Clone, Copy)]
struct Promise<'u> {
    extent: Place,
    definition: &'u Definition,
    pragma: Place,
}

impl Promise<'_> {
    fn covers(self, frames: &[Place]) -> bool {
        frames.iter().any(|&place| self.extent.contains(place))
    }

    fn is_named(self, name: &str) -> bool {
        names::stem(name) == self.definition.name.as_str()
    }
}

/// Gives the warnings, or fails with the errors. `optimised` is what `optimise` made of `linked`.
pub fn check(
    user: &UserCode,
    mut linked: Program,
    optimised: &Program,
    optimise: impl FnOnce(&mut Program) -> Result<(), Failure>,
) -> Result<String, Failure> {
    let (mut warnings, mut errors, mut doubtful) = (String::new(), String::new(), vec![]);
    let costs = Costs::new(optimised, user)?;
    let checker = Checker::new(&costs);
    let sites = || (0..linked.sites.origins().count() as u32).map(Site::from_u32);
    let used: Vec<Place> = sites().filter_map(|site| user.written(&linked.sites, site)).collect();
    for (extent, definition) in user.definitions() {
        let Some(span) = definition.no_alloc else { continue };
        let promise = Promise { extent, definition, pragma: Place { span, ..extent } };
        if !promise.covers(&used) {
            let message =
                format!("`{}` is never used, so NOALLOC has no code to check", definition.name);
            warnings += &show(user, extent.file, Diagnostic::warning(span, message));
        }
        match checker.verdict(promise) {
            Verdict { chains, has_doubts: true } if chains.is_empty() => doubtful.push(promise),
            Verdict { chains, .. } => errors += &checker.report(promise, &chains),
        }
    }
    if !doubtful.is_empty() {
        doubtful.iter().for_each(|&promise| forbid_inlining(&mut linked, user, promise));
        optimise(&mut linked)?;
        let costs = Costs::new(&linked, user)?;
        let checker = Checker::new(&costs);
        for promise in doubtful {
            let mut chains = checker.verdict(promise).chains;
            chains.retain(|chain| chain.last().is_some_and(|last| is_delayed(last)));
            errors += &checker.report(promise, &chains);
        }
    }
    if errors.is_empty() { Ok(warnings) } else { Err(Failure(errors)) }
}

fn forbid_inlining(program: &mut Program, user: &UserCode, promise: Promise) {
    let never = Inline::Restricted(Activation::Never);
    let is_inside = |site| promise.covers(user.written(&program.sites, site).as_slice());
    for global in program.globals.values_mut() {
        if is_inside(global.attributes.site) {
            global.attributes.inline = never;
        }
        for binder in global.body.iter_mut().flat_map(|body| body.variables.values_mut()) {
            if binder.name == promise.definition.name && is_inside(binder.site) {
                binder.inline = never;
            }
        }
    }
}

fn is_delayed(event: &Event) -> bool {
    matches!(event.action, Action::Allocate(Object::Thunk | Object::Closure, _))
}

fn show(user: &UserCode, file: usize, diagnostic: Diagnostic) -> String {
    let file = &user.files[file];
    render(file.name.as_str(), file.lines.join("\n").as_bytes(), &[diagnostic])
}

/// Calls, and then the event that allocates or may.
type Chain<'s> = Vec<&'s Event>;

struct Verdict<'s> {
    chains: Vec<Chain<'s>>,
    has_doubts: bool,
}

struct Checker<'s> {
    costs: &'s Costs<'s>,
    paths: Paths<'s>,
}

impl<'s> Checker<'s> {
    fn new(costs: &'s Costs<'s>) -> Checker<'s> {
        Checker { costs, paths: Paths::new(&costs.survey, |event| event.action == Action::Throw) }
    }

    fn verdict(&self, promise: Promise) -> Verdict<'s> {
        let (Costs { survey, contexts, .. }, mut verdict) =
            (self.costs, Verdict { chains: vec![], has_doubts: false });
        let is_own = |event: &Event| {
            self.costs.context(event).is_some_and(|context| {
                promise.covers(self.costs.frames(event))
                    || promise.covers(contexts.definition(context.global))
            })
        };
        // That the caller goes on to throw excuses nothing.
        let throws =
            |event: &Event| event.action == Action::Throw || self.paths.always_throws(event);
        let paths = Paths::new(survey, |event| throws(event) && is_own(event));
        for routine in paths.routines() {
            let (blocks, loops) =
                (&survey.routines[routine].blocks, flow::loops(&survey.routines[routine]));
            let is_own_loop = |&head: &usize| {
                contexts.get(blocks[head].node).is_some_and(|found| promise.covers(&found.frames))
            };
            for event in paths.events(routine) {
                let Some(context) = self.costs.context(event) else { continue };
                if self.is_the_function(promise, context) {
                    continue;
                }
                if is_own(event) || loops[event.block].iter().any(is_own_loop) {
                    let is_returned = matches!(context.holder, Holder::Result | Holder::Component)
                        || !promise.covers(&context.holder_frames);
                    verdict.chains.extend(self.search(event, is_returned));
                } else if is_delayed(event) && promise.covers(&context.frames) {
                    verdict.has_doubts = true;
                }
            }
        }
        verdict
    }

    /// Making the closure of a local function is no part of running it.
    fn is_the_function(&self, promise: Promise, context: &Context) -> bool {
        let Holder::Binding(var) = context.holder else { return false };
        let name = self.costs.contexts.binder(context.global, var).name;
        matches!(context.expr, Expr::Lambda(..)) && promise.is_named(name.as_str())
    }

    /// The shortest chain from `start` to an allocation. `is_returned` says that the value of `start`
    /// is the result of the marked function; if that is a number, its box is the caller's cost.
    fn search(&self, start: &'s Event, is_returned: bool) -> Option<Chain<'s>> {
        let mut callers = FxHashMap::<(usize, bool), (&Event, Option<(usize, bool)>)>::default();
        let mut pending = VecDeque::from([(start, is_returned, None)]);
        while let Some((event, is_returned, mut from)) = pending.pop_front() {
            match event.action {
                Action::Throw => {}
                Action::Allocate(..) if is_returned && self.is_number_box(event) => {}
                Action::Call(callee) if callers.contains_key(&(callee, is_returned)) => {}
                Action::Call(callee) => {
                    callers.insert((callee, is_returned), (event, from));
                    for next in self.paths.events(callee) {
                        let holder = self.costs.context(next).map(|context| context.holder);
                        let is_last =
                            matches!(holder, None | Some(Holder::Result | Holder::Component));
                        pending.push_back((
                            next,
                            is_returned && is_last,
                            Some((callee, is_returned)),
                        ));
                    }
                }
                Action::Allocate(..) | Action::CallUnknown => {
                    let mut chain = vec![event];
                    while let Some(&(call, earlier)) = from.and_then(|key| callers.get(&key)) {
                        chain.insert(0, call);
                        from = earlier;
                    }
                    return Some(chain);
                }
            }
        }
        None
    }

    fn is_number_box(&self, event: &Event) -> bool {
        let built = self.costs.context(event).map(|context| context.expr);
        matches!(event.action, Action::Allocate(Object::Constructor | Object::WideNumber, _))
            && matches!(built, Some(Expr::Construct(id, ..)) if names::is_number_box(self.costs.program, *id))
    }

    fn report(&self, promise: Promise, chains: &[Chain]) -> String {
        let is_rare = |chain: &&Chain| {
            chain
                .last()
                .is_some_and(|last| matches!(last.action, Action::Allocate(Object::WideNumber, _)))
        };
        let (rare, common): (Vec<_>, Vec<_>) = chains.iter().partition(is_rare);
        let mut errors: Vec<_> =
            [common, rare].concat().iter().map(|chain| self.error(promise, chain)).collect();
        errors.sort_by_key(|(place, _)| (place.file, place.line()));
        errors.dedup_by_key(|(place, _)| (place.file, place.line()));
        let shown = errors.into_iter().take(MOST_SHOWN);
        shown.map(|(place, error)| show(self.costs.user, place.file, error)).collect()
    }

    /// It points at the last line of the user's on the way to the allocation.
    fn error(&self, promise: Promise, chain: &Chain) -> (Place, Diagnostic) {
        let (costs, last) = (self.costs, chain[chain.len() - 1]);
        let outward = chain.iter().flat_map(|event| costs.frames(event).iter().rev().copied());
        let mut steps: Vec<Place> = outward.collect();
        steps.drain(..steps.iter().position(|&step| promise.extent.contains(step)).unwrap_or(0));
        steps.dedup_by_key(|step| (step.file, step.line()));
        let place =
            chain.iter().rev().find_map(|event| costs.place(event)).unwrap_or(promise.extent);
        steps.pop();
        steps.push(place);

        let fault = match costs.object_name(last) {
            Some(object) => format!("allocates {}", names::one(&object)),
            None => "calls an unknown function, which may allocate".to_owned(),
        };
        let name = promise.definition.name;
        let mut error =
            Diagnostic::error(place.span, format!("`{name}` is marked NOALLOC, but it {fault}"));
        if place.file == promise.pragma.file {
            error = error.label(promise.pragma.span, "marked here");
        }
        let function = |step| costs.user.function(step).map_or(name, |(_, found)| found.name);
        for pair in steps.windows(2).filter(|pair| function(pair[0]) != function(pair[1])) {
            let (at, caller) = (costs.user.location(pair[0]), function(pair[0]));
            error = error.note(format!("{at}: `{caller}` calls `{}`", function(pair[1])));
        }
        let (at, mut caller) = (costs.user.location(place), function(place).to_string());
        let in_library = chain.iter().rev().take_while(|event| costs.place(event).is_none());
        let mut callees: Vec<String> =
            in_library.filter_map(|e| costs.routine_name(e.routine)).collect();
        callees.dedup();
        for callee in callees.into_iter().rev() {
            error = error.note(format!("{at}: `{caller}` calls `{callee}`, in the library"));
            caller = callee;
        }
        if !error.notes.is_empty() {
            error = error.note(format!("{at}: `{caller}` {fault}"));
        }
        (
            place,
            error.help(format!(
                "`lazuli explain` on `{}` says why, and what to change",
                function(place)
            )),
        )
    }
}
