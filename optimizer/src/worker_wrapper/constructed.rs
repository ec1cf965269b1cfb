//! Finds the functions that build their result on every path (constructed product results).
//!
//! A function gets a [`Layout`] if some case waits for its result, directly or through tail calls.
//!
//! No loop of tail calls is ever broken. A function that ends in a call returns no less than its callee
//! does, so all members of such a loop agree and their workers call each other directly; and a function
//! that ends in an unknown call returns nothing known.

use std::collections::BTreeSet;
use std::mem::take;

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::{
    Body, Boxing, Case, ConstructorId, Effect, Expr, GlobalId, Literal, Pattern, Primitive,
    Program, Var, Variables,
};
use rustc_hash::FxHashSet;

use super::layout::{Built, Layout, MAX_DEPTH};
use super::{Function, MAX_WALKS, Table};
use crate::call_graph::CallGraph;
use crate::demand::is_product;
use crate::measure::is_recursive;

#[derive(Default)]
pub struct Results {
    /// The arity of each known function, and what it returns.
    returns: Table<(usize, Built)>,
    pub layouts: Table<Layout>,
    /// The functions whose result is known better than the limits allow.
    pub too_wide: BTreeSet<Function>,
    /// The calls that a case waits for, and the tail calls of each function.
    awaited: FxHashSet<Function>,
    tail_calls: Table<FxHashSet<Function>>,
}

impl Results {
    /// What a call with this many arguments gives.
    pub fn of_call(&self, function: Function, count: usize) -> &Built {
        match self.returns.get(&function) {
            Some((arity, built))
                if *arity == count || (*arity < count && *built == Built::Never) =>
            {
                built
            }
            _ => &Built::Unknown,
        }
    }
}

pub fn analyse(program: &Program, graph: &CallGraph, candidates: &EntitySet<GlobalId>) -> Results {
    let mut results = Results::default();
    for (id, body) in program.definitions() {
        results
            .returns
            .insert(Function::global(id), (body.expr.split_lambda().0.len(), Built::Never));
    }
    graph.solve(|current| {
        let Some(Body { variables, expr }) = &program.globals[current].body else { return false };
        let function = Function::global(current);
        let before = results.returns[&function].clone();
        let values = SecondaryMap::new();
        let mut walk = Walk {
            program,
            current,
            variables,
            results: &mut results,
            values,
            walks: 0,
            changed: true,
        };
        while take(&mut walk.changed) {
            walk.walks += 1;
            let found = walk.expr(expr.split_lambda().1, Waiter::Caller(function));
            let known = found == Built::Never || candidates.contains(current);
            walk.weaken(function, &if known { found } else { Built::Unknown });
        }
        results.returns[&function] != before
    });
    let mut pending: Vec<Function> = results.awaited.iter().copied().collect();
    while let Some(function) = pending.pop() {
        if let Some(layout) = Layout::new(&results.returns[&function].1, program) {
            results.layouts.insert(function, layout);
            let callees = results.tail_calls.remove(&function).unwrap_or_default();
            pending.extend(callees.into_iter().filter(|&callee| results.awaited.insert(callee)));
        }
    }
    results
}

/// Who receives an expression's value.
#[derive(Clone, Copy)]
enum Waiter {
    Case,
    Caller(Function),
    /// A thunk's update, or unknown code.
    Other,
}

struct Walk<'a> {
    program: &'a Program,
    current: GlobalId,
    variables: &'a Variables,
    results: &'a mut Results,
    values: SecondaryMap<Var, Built>,
    walks: usize,
    changed: bool,
}

impl Walk<'_> {
    fn weaken(&mut self, function: Function, found: &Built) -> bool {
        let Some((_, known)) = self.results.returns.get_mut(&function) else { return false };
        let both = known.either(found, self.program).trim(MAX_DEPTH);
        let weaker = both.limited();
        self.results.too_wide.extend((weaker != both).then_some(function));
        std::mem::replace(known, weaker) != *known
    }

    /// Gives a local function the best result that it could have, unless it has one.
    fn declare(&mut self, var: Var, value: &Expr) {
        if let Expr::Lambda(parameters, _) = value {
            let function = Function::local(self.current, var);
            self.results.returns.entry(function).or_insert((parameters.len(), Built::Never));
        }
    }

    /// Says whether what it returns has changed.
    fn function(&mut self, var: Var, body: &Expr) -> bool {
        let function = Function::local(self.current, var);
        let found = self.expr(body, Waiter::Caller(function));
        self.weaken(function, if self.walks > MAX_WALKS { &Built::Unknown } else { &found })
    }

    fn data(&self, id: ConstructorId, fields: Vec<Built>, fresh: bool) -> Built {
        let dictionary = self.program.data_types[self.program.constructors[id].data].dictionary;
        if dictionary || is_recursive(self.program, id) {
            Built::Unknown
        } else {
            Built::data(id, fields, fresh)
        }
    }

    fn constant(&self, expr: &Expr, depth: usize) -> Built {
        match expr {
            _ if depth == 0 => Built::Unknown,
            Expr::Global(id) => match &self.program.globals[*id].body {
                Some(Body { expr: value @ Expr::Construct(..), .. }) => self.constant(value, depth),
                _ => Built::Unknown,
            },
            Expr::Construct(id, fields, _) if !is_recursive(self.program, *id) => self.data(
                *id,
                fields.iter().map(|field| self.constant(field, depth - 1)).collect(),
                false,
            ),
            _ => Built::Unknown,
        }
    }

    /// An evaluated value that costs nothing to box again.
    fn evaluated(&self, var: Var) -> Built {
        let data = self.variables[var]
            .shape
            .data
            .map(|data| &self.program.data_types[data].constructors[..]);
        match data {
            Some(&[id]) => self.immediate(id),
            _ => Built::Unknown,
        }
    }

    fn immediate(&self, id: ConstructorId) -> Built {
        match self.program.constructors[id].boxing != Boxing::Heap && is_product(self.program, id) {
            true => Built::data(id, vec![Built::Unknown], false),
            false => Built::Unknown,
        }
    }

    /// What is known of an expression in a lazy position without evaluating it.
    fn operand(&mut self, expr: &Expr) -> Built {
        match expr {
            Expr::Var(_) | Expr::Construct(..) => self.expr(expr, Waiter::Other),
            Expr::Global(_) => self.constant(expr, MAX_DEPTH),
            Expr::Literal(Literal::Filler) => Built::Never,
            _ => {
                self.expr(expr, Waiter::Other);
                Built::Unknown
            }
        }
    }

    fn operands(&mut self, operands: &[Expr]) -> Vec<Built> {
        operands.iter().map(|operand| self.operand(operand).trim(MAX_DEPTH - 1)).collect()
    }

    fn expr(&mut self, expr: &Expr, waiter: Waiter) -> Built {
        match expr {
            Expr::Var(var) if self.variables[*var].evaluated => self.evaluated(*var),
            Expr::Var(var) => self.values[*var].clone(),
            Expr::Global(id) => match self.results.of_call(Function::global(*id), 0) {
                Built::Never => Built::Never,
                _ => self.constant(expr, MAX_DEPTH),
            },
            Expr::Unreachable => Built::Never,
            Expr::Construct(id, fields, _) => {
                let constant =
                    fields.iter().all(|field| field.is_atom() && !matches!(field, Expr::Var(_)));
                let fields = self.operands(fields);
                self.data(*id, fields, !constant)
            }
            Expr::Values(values) => {
                let reps = values.iter().map(|value| value.argument_rep(self.variables)).collect();
                Built::Values(reps, self.operands(values))
            }
            Expr::Primitive(primitive, arguments, _) => {
                self.operands(arguments);
                let throws =
                    *primitive == Primitive::RaiseIo || primitive.row().effect == Effect::Diverges;
                if throws { Built::Never } else { Built::Unknown }
            }
            Expr::Apply(function, arguments, _) => {
                self.operands(arguments);
                match Function::named(function, self.current) {
                    Some(callee) => self.call(callee, arguments.len(), waiter),
                    None => {
                        self.expr(function, Waiter::Other);
                        Built::Unknown
                    }
                }
            }
            Expr::Lambda(_, body) => {
                self.expr(body, Waiter::Other);
                Built::Unknown
            }
            Expr::Let(var, value, body) => {
                self.declare(*var, value);
                match &**value {
                    Expr::Lambda(_, code) => _ = self.function(*var, code),
                    _ => self.values[*var] = self.operand(value),
                }
                self.expr(body, waiter)
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(var, value)| self.declare(*var, value));
                for (var, value) in bindings {
                    match value {
                        Expr::Lambda(_, code) => self.changed |= self.function(*var, code),
                        _ => _ = self.operand(value),
                    }
                }
                self.expr(body, waiter)
            }
            // A join point is counted where it is bound.
            Expr::Jump(_, arguments) => {
                self.operands(arguments);
                Built::Never
            }
            Expr::Join(..) | Expr::JoinRec(..) | Expr::Refined(_) => {
                let mut built = Built::Never;
                expr.for_each_child(|child| {
                    built = built.either(&self.expr(child, waiter), self.program)
                });
                built
            }
            Expr::Case(case) => self.case(case, waiter),
            Expr::Literal(_) | Expr::Foreign(..) => Built::Unknown,
        }
    }

    fn call(&mut self, callee: Function, count: usize, waiter: Waiter) -> Built {
        let built = self.results.of_call(callee, count).clone();
        if let Built::Data { .. } | Built::Values(..) = built {
            match waiter {
                Waiter::Case => _ = self.results.awaited.insert(callee),
                Waiter::Caller(caller) => {
                    _ = self.results.tail_calls.entry(caller).or_default().insert(callee)
                }
                Waiter::Other => {}
            }
        }
        built
    }

    fn case(&mut self, case: &Case, waiter: Waiter) -> Built {
        let scrutinee = self.expr(&case.scrutinee, Waiter::Case);
        let mut built = Built::Never;
        for alternative in &case.alternatives {
            let (mut whole, mut fields) = (scrutinee.clone(), vec![]);
            match (&alternative.pattern, &scrutinee) {
                (Pattern::Constructor(id, _), Built::Data { fresh, alternatives }) => {
                    let matching = alternatives.iter().find(|(other, _)| other == id);
                    fields = matching.map(|(_, fields)| fields.clone()).unwrap_or_default();
                    whole =
                        matching.map_or(Built::Never, |_| Built::data(*id, fields.clone(), *fresh));
                }
                (Pattern::Constructor(id, vars), Built::Unknown) if vars.is_empty() => {
                    whole = self.data(*id, vec![], false);
                }
                (Pattern::Constructor(id, _), Built::Unknown) => whole = self.immediate(*id),
                (Pattern::Default, Built::Unknown) => whole = self.evaluated(case.binder),
                (Pattern::Values(_), Built::Values(_, values)) => fields = values.clone(),
                _ => {}
            }
            let dead = whole == Built::Never;
            self.bind(&alternative.pattern, &fields, dead);
            self.values[case.binder] = whole;
            let result = self.expr(&alternative.body, waiter);
            if !dead {
                built = built.either(&result, self.program);
            }
        }
        built
    }

    fn bind(&mut self, pattern: &Pattern, known: &[Built], dead: bool) {
        let fields: Vec<(Option<Var>, bool)> = match pattern {
            Pattern::Constructor(id, vars) => vars
                .iter()
                .zip(&self.program.constructors[*id].fields)
                .map(|(var, f)| (*var, f.strict))
                .collect(),
            _ => pattern.variables().map(|var| (Some(var), false)).collect(),
        };
        for (index, (var, strict)) in fields.into_iter().enumerate() {
            let Some(var) = var else { continue };
            self.values[var] = match known.get(index) {
                _ if dead => Built::Never,
                None | Some(Built::Unknown) if strict => self.evaluated(var),
                built => built.cloned().unwrap_or_default(),
            };
        }
    }
}
