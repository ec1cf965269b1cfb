//! Splits a function into a worker, which takes and returns the fields of products, and a wrapper.
//!
//! ```text
//!     f = \p -> case p of (a, b) -> (b, a)
//!  => f = \p -> case p of (a, b) -> case f.worker a b of (# x, y #) -> (x, y)
//!     f.worker = \a b -> (# b, a #)
//! ```
//!
//! Each saturated call and each jump gets the wrapper's code in place, and the simplifier then cancels
//! the boxes. The wrapper itself only serves those who use the function as a value.
//!
//! [`arguments`] come first, as [`usage`] advises, and then [`results`], as [`constructed`] advises: a
//! parameter that has been taken apart is then a constructor like any other.

mod arguments;
mod constructed;
pub mod flatten;
mod layout;
mod results;
mod usage;

use cranelift_entity::EntitySet;
use lazuli_core::{
    Activation, Attributes, Body, Expr, GlobalId, GlobalKind, Inline, Literal, Program, Rep, Site,
    Var, Variables, copy,
};
use rustc_hash::FxHashMap;

use crate::Remark;
use crate::call_graph::{CallGraph, rule_heads};
use crate::demand::strictness;
use crate::derived::{declare, namesake};

/// After this many walks over one definition, its recursive local functions are left as they are.
const MAX_WALKS: usize = 24;

pub fn run(program: &mut Program) -> Vec<Remark> {
    let mut remarks = vec![];
    let graph = CallGraph::new(program);
    let signatures = strictness::run(program, &graph);
    let plans =
        usage::analyse(program, &graph, &signatures, &candidates(program, &graph), &mut remarks);
    arguments::split(program, &plans);

    let graph = CallGraph::new(program);
    let layouts = constructed::analyse(program, &graph, &candidates(program, &graph));
    for function in &layouts.too_wide {
        let global = &program.globals[function.global];
        let local = function.local.zip(global.body.as_ref()).map(|(var, body)| body[var]);
        let (name, site) =
            local.map_or((global.name.name, global.attributes.site), |b| (b.name, b.site));
        let message = format!("`{name}` returns a box: its result has too many fields or forms");
        remarks.push(Remark { site, message, warning: false });
    }
    results::split(program, &layouts);
    remarks
}

/// A global, or a local function or join point of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Function {
    global: GlobalId,
    local: Option<Var>,
}

type Table<T> = FxHashMap<Function, T>;

impl Function {
    fn global(global: GlobalId) -> Function {
        Function { global, local: None }
    }

    fn local(global: GlobalId, var: Var) -> Function {
        Function { global, local: Some(var) }
    }

    /// What `expr`, in the body of `current`, names.
    fn named(expr: &Expr, current: GlobalId) -> Option<Function> {
        match *expr {
            Expr::Global(global) => Some(Function::global(global)),
            Expr::Var(var) => Some(Function::local(current, var)),
            _ => None,
        }
    }
}

/// The globals whose calls are ours to change.
fn candidates(program: &Program, graph: &CallGraph) -> EntitySet<GlobalId> {
    let rule_heads = rule_heads(program);
    let is_candidate = |&(id, body): &(GlobalId, &Body)| {
        let Attributes { kind, inline, .. } = program.globals[id].attributes;
        matches!(body.expr, Expr::Lambda(..))
            && kind == GlobalKind::Value
            && !rule_heads.contains(id)
            && (!matches!(inline, Inline::Always(_)) || graph.is_recursive(id))
    };
    let mut candidates = EntitySet::new();
    candidates.extend(program.definitions().filter(is_candidate).map(|(id, _)| id));
    candidates
}

fn filler(rep: Rep) -> Option<Expr> {
    Literal::stand_in(rep).map(Expr::Literal)
}

/// Declares the worker of each global in `table`, and of each local function.
fn declare_workers<T>(program: &mut Program, table: &Table<T>) -> Table<Expr> {
    let mut functions: Vec<Function> = table.keys().copied().collect();
    functions.sort_unstable();
    let declare = |function: Function| {
        let Function { global, local } = function;
        let worker = match local {
            None => {
                let attributes = program.globals[global].attributes;
                Expr::Global(declare(program, global, "worker", attributes))
            }
            Some(var) => {
                let variables = &mut program.globals[global].body.as_mut()?.variables;
                Expr::Var(variables.push(variables[var]))
            }
        };
        Some((function, worker))
    };
    functions.into_iter().filter_map(declare).collect()
}

/// A way to change how functions are called.
trait Convention {
    /// The code for a saturated call of `function`, which has been split.
    fn call(&mut self, function: Function, arguments: Vec<Expr>, site: Site) -> Expr;
    /// Rewrites a lambda, and makes it the worker of `function` if that is split.
    fn define(&mut self, function: Function, lambda: &mut Expr);
    fn workers(&self) -> &Table<Expr>;
    fn variables(&mut self) -> &mut Variables;

    /// Rewrites the right-hand side of `function`. If it is split, that leaves the wrapper there and
    /// gives the worker's name and code.
    fn split(&mut self, function: Function, value: &mut Expr) -> Option<(Expr, Expr)> {
        let Some(name) = self.workers().get(&function).cloned() else {
            self.define(function, value);
            return None;
        };
        let variables = self.variables();
        let parameters = value.split_lambda().0.iter().map(|&var| {
            let parameter = namesake(variables, var);
            variables[parameter].evaluated = variables[var].evaluated;
            parameter
        });
        let parameters: Vec<Var> = parameters.collect();
        let site = variables[parameters[0]].site;
        if let Some(var) = function.local {
            variables[var].inline = Inline::Default;
        }
        self.define(function, value);
        let call =
            self.call(function, parameters.iter().map(|&var| Expr::Var(var)).collect(), site);
        Some((name, std::mem::replace(value, Expr::Lambda(parameters, Box::new(call)))))
    }

    /// Rewrites the right-hand sides of a `Let` or `LetRec`, and binds the workers. It gives the scope.
    fn split_bindings<'e>(&mut self, current: GlobalId, expr: &'e mut Expr) -> &'e mut Expr {
        let mut split =
            |var: Var, value: &mut Expr| match self.split(Function::local(current, var), value) {
                Some((Expr::Var(worker), code)) => Some((worker, code)),
                _ => None,
            };
        let mut depth = 1;
        match expr {
            Expr::Let(var, value, _) => {
                if let Some((worker, code)) = split(*var, value) {
                    *expr = Expr::let_in(worker, code, std::mem::take(expr));
                    depth = 2;
                }
            }
            Expr::LetRec(bindings, _) => {
                let workers: Vec<_> =
                    bindings.iter_mut().filter_map(|(var, value)| split(*var, value)).collect();
                bindings.extend(workers);
            }
            _ => {}
        }
        (0..depth).fold(expr, |expr, _| match expr {
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => body,
            _ => expr,
        })
    }
}

/// Stores a rewritten definition, and its worker if it has one.
fn store(program: &mut Program, id: GlobalId, body: Body, worker: Option<(Expr, Expr)>) {
    program.globals[id].body = Some(match worker {
        Some((Expr::Global(worker), expr)) => {
            let wrapper = copy::extract(body.expr, &body.variables);
            program.globals[worker].body = Some(Body { variables: body.variables, expr });
            program.globals[id].attributes.inline = Inline::Always(Activation::Always);
            wrapper
        }
        _ => body,
    });
}
