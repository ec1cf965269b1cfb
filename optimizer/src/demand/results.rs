//! Evaluates in a function the parts of its result that every call is sure to evaluate.
//!
//! ```text
//!     f = \x -> (g x, h x)         .. case f y of (a, b) -> a + b ..
//!  => f = \x -> case g x of a -> case h x of b -> (a, b)
//! ```
//!
//! Worker/wrapper can then return them unboxed. Demand flows from callers to callees, starting from
//! the hope that a function's result is needed in full, so a recursive call asks for what the function
//! itself is asked for.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use lazuli_core::*;
use rustc_hash::FxHashMap;

use super::lattice::{MAX_DEPTH, Strictness, is_product};
use super::strictness::{self, Signatures};
use crate::call_graph::{CallGraph, for_each_outside_mention};
use crate::derived::redirect;

/// After this many walks over one definition, its local functions are left as they are.
const MAX_WALKS: usize = 8;

/// A global, or a local function of one.
type Function = (GlobalId, Option<Var>);

/// What is asked of the functions whose calls are all in sight.
#[derive(Default)]
pub(super) struct Wanted {
    /// The arity of each, and the least that a call needs, once one has been seen.
    functions: FxHashMap<Function, (usize, Option<Strictness>)>,
    /// The definitions that hold a function whose entry has changed.
    changed: Vec<GlobalId>,
}

impl Wanted {
    /// There is no demand on a function that has not been called yet.
    pub fn demand(&self, function: Function) -> Option<Strictness> {
        self.functions.get(&function).map_or(Some(Strictness::Head), |(_, demand)| demand.clone())
    }

    pub fn call(&mut self, function: Function, arguments: usize, demand: &Strictness) {
        let Some((arity, known)) = self.functions.get_mut(&function) else { return };
        let demand = if arguments == *arity { demand.trim(MAX_DEPTH) } else { Strictness::Head };
        let least = Some(known.as_ref().map_or(demand.clone(), |known| known.either(&demand)));
        if least != *known {
            *known = least;
            self.changed.push(function.0);
        }
    }

    fn find(program: &Program) -> Wanted {
        let mut functions = FxHashMap::default();
        for (id, body) in program.definitions() {
            let Attributes { kind, inline, .. } = program.globals[id].attributes;
            if let (Expr::Lambda(parameters, _), GlobalKind::Value) = (&body.expr, kind)
                && !matches!(inline, Inline::Always(_))
            {
                functions.insert((id, None), (parameters.len(), None));
            }
        }
        for_each_outside_mention(program, |id| _ = functions.remove(&(id, None)));
        for (id, body) in program.definitions() {
            Survey { program, current: id, functions: &mut functions }.expr(&body.expr);
        }
        Wanted { functions, changed: vec![] }
    }
}

/// Adds the local functions that may gain, and removes each function that is used as a value.
struct Survey<'a> {
    program: &'a Program,
    current: GlobalId,
    functions: &'a mut FxHashMap<Function, (usize, Option<Strictness>)>,
}

impl Survey<'_> {
    fn declare(&mut self, var: Var, value: &Expr) {
        if let Expr::Lambda(parameters, body) = value
            && self.returns_product(body)
        {
            self.functions.insert((self.current, Some(var)), (parameters.len(), None));
        }
    }

    fn returns_product(&self, expr: &Expr) -> bool {
        let is_lazy = |field: &Expr| !field.is_atom() && !matches!(field, Expr::Lambda(..));
        match expr {
            Expr::Construct(id, fields, _) => {
                is_product(self.program, *id) && (fields.len() > 1 || fields.iter().any(is_lazy))
            }
            Expr::Values(values) => values.iter().any(is_lazy),
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => self.returns_product(body),
            Expr::Case(case) => case.alternatives.iter().any(|a| self.returns_product(&a.body)),
            Expr::Join(point, body) => {
                self.returns_product(&point.body) || self.returns_product(body)
            }
            Expr::JoinRec(points, _) => {
                points.iter().any(|point| self.returns_product(&point.body))
            }
            _ => false,
        }
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Var(var) => _ = self.functions.remove(&(self.current, Some(*var))),
            Expr::Global(id) => _ = self.functions.remove(&(*id, None)),
            Expr::Apply(function, arguments, _) if function.is_atom() => {
                return arguments.iter().for_each(|argument| self.expr(argument));
            }
            Expr::Let(var, value, _) => self.declare(*var, value),
            Expr::LetRec(bindings, _) => {
                bindings.iter().for_each(|(var, value)| self.declare(*var, value))
            }
            _ => {}
        }
        expr.for_each_child(|child| self.expr(child));
    }
}

pub fn run(program: &mut Program, graph: &CallGraph, signatures: &Signatures) {
    let mut wanted = Wanted::find(program);
    let mut pending: BTreeSet<_> =
        program.definitions().map(|(id, _)| (graph.rank(id), id)).collect();
    let mut walks = SecondaryMap::<GlobalId, usize>::new();
    while let Some((_, id)) = pending.pop_last() {
        if wanted.demand((id, None)).is_none() {
            continue;
        }
        walks[id] += 1;
        if walks[id] == MAX_WALKS {
            let locals = program.globals[id].body.iter().flat_map(|body| body.variables.keys());
            locals.for_each(|var| _ = wanted.functions.remove(&(id, Some(var))));
        }
        strictness::under_demand(program, signatures, id, &mut wanted, false);
        pending.extend(wanted.changed.drain(..).map(|id| (graph.rank(id), id)));
    }

    let gains = |demand: &Option<Strictness>| match demand {
        Some(Strictness::Fields(_, fields)) => fields.iter().any(Strictness::is_strict),
        _ => false,
    };
    let gaining = wanted.functions.iter().filter(|(_, (_, demand))| gains(demand));
    let gaining: BTreeSet<GlobalId> = gaining.map(|(function, _)| function.0).collect();
    let mut moved = SecondaryMap::new();
    for id in gaining {
        strictness::under_demand(program, signatures, id, &mut wanted, true);
        // It now relies on its callers, so it must not be found again by a pass that makes new ones.
        if gains(&wanted.demand((id, None))) {
            let global = &mut program.globals[id];
            let global = Global { body: global.body.take(), ..*global };
            moved[id] = Some(program.globals.push(global));
        }
    }
    redirect(program, &moved);
}
