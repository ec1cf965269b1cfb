//! Finds the thunks that are evaluated at most once, and so need no update.
//!
//! ```text
//!     append = \xs ys -> case xs of { [] -> ys; x : rest -> x : append rest ys }
//!     .. append as (render b) ..          -- the thunk for `render b` is such a one
//! ```
//!
//! Its code is that of a function, and may end in a tail call. More important is what the collector
//! sees: such a thunk often waits long enough to grow old, and an update would then keep all of the
//! list that follows it alive until the next major collection.
//!
//! A variable is *used once* if each path mentions it at most once, outside any lambda or loop, and
//! there evaluates it or passes it to a parameter that is used once. The mention may be in another
//! thunk, since that runs at most once too.

use cranelift_entity::{EntityRef, SecondaryMap};
use lazuli_core::{
    Alternative, Case, Expr, GlobalId, JoinPoint, Pattern, Primitive, Program, Var, Variables,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::free::unmarked;

#[derive(Default)]
pub struct SingleEntry(FxHashSet<*const Expr>);

impl SingleEntry {
    pub fn new(program: &Program) -> SingleEntry {
        let (mut first_nodes, mut count) = (SecondaryMap::new(), 0);
        for (id, body) in program.definitions() {
            first_nodes[id] = count;
            count += body.variables.len();
        }
        let mut flow = Flow { sources: vec![vec![]; count], ..Flow::default() };
        for (id, body) in program.definitions() {
            let mut walk = Walk {
                program,
                first_nodes: &first_nodes,
                first_node: first_nodes[id],
                variables: &body.variables,
                flow: &mut flow,
                functions: FxHashMap::default(),
                born: SecondaryMap::new(),
                last_use: SecondaryMap::new(),
                branches: vec![],
                values: vec![],
                clock: 0,
            };
            walk.inner(&body.expr, 0);
        }
        let mut is_shared = vec![false; count];
        while let Some(node) = flow.shared.pop() {
            if !std::mem::replace(&mut is_shared[node], true) {
                flow.shared.append(&mut flow.sources[node]);
            }
        }
        let thunks = flow.thunks.into_iter().filter(|&(_, node)| !is_shared[node]);
        SingleEntry(thunks.map(|(thunk, _)| thunk).collect())
    }

    pub fn contains(&self, thunk: &Expr) -> bool {
        self.0.contains(&std::ptr::from_ref(thunk))
    }
}

/// A variable, numbered through the whole program.
type Node = usize;

#[derive(Default)]
struct Flow {
    /// For a parameter, the variables that are passed to it.
    sources: Vec<Vec<Node>>,
    /// The variables that are seen to be used more than once.
    shared: Vec<Node>,
    /// Each expression in a lazy position that a variable is bound to.
    thunks: Vec<(*const Expr, Node)>,
}

struct Walk<'a> {
    program: &'a Program,
    first_nodes: &'a SecondaryMap<GlobalId, Node>,
    first_node: Node,
    variables: &'a Variables,
    flow: &'a mut Flow,
    /// The parameters of local functions and join points.
    functions: FxHashMap<Var, &'a [Var]>,
    born: SecondaryMap<Var, usize>,
    last_use: SecondaryMap<Var, usize>,
    /// When each enclosing choice (true) and each enclosing alternative (false) was entered.
    branches: Vec<(usize, bool)>,
    /// The variables that a test has found to be values here.
    values: Vec<Var>,
    clock: usize,
}

impl<'a> Walk<'a> {
    fn tick(&mut self) -> usize {
        self.clock += 1;
        self.clock
    }

    fn node(&self, var: Var) -> Node {
        self.first_node + var.index()
    }

    /// `repeat` is when the innermost lambda or loop around the mention was entered.
    fn mention(&mut self, var: Var, repeat: usize) {
        let now = self.tick();
        let last = std::mem::replace(&mut self.last_use[var], now);
        // The innermost thing that holds both this mention and the last must be a choice.
        let common = self.branches.partition_point(|&(start, _)| start < last);
        let overlaps = last > 0 && (common == 0 || !self.branches[common - 1].1);
        if overlaps || self.born[var] < repeat {
            self.flow.shared.push(self.node(var));
        }
    }

    fn bind(&mut self, vars: impl IntoIterator<Item = Var>) {
        let now = self.tick();
        vars.into_iter().for_each(|var| self.born[var] = now);
    }

    /// An expression that is not in the tail position of a loop.
    fn inner(&mut self, expr: &'a Expr, repeat: usize) {
        self.expr(expr, repeat, repeat);
    }

    /// An expression in a lazy position, which `receiver` is bound to if that is known.
    fn operand(&mut self, expr: &'a Expr, receiver: Option<Node>, repeat: usize) {
        match (unmarked(expr), receiver) {
            (Expr::Var(var), _) if self.values.contains(var) => {}
            (Expr::Var(var), Some(receiver)) => {
                self.flow.sources[receiver].push(self.first_node + var.index())
            }
            (Expr::Var(var), None) => self.flow.shared.push(self.node(*var)),
            (thunk, Some(receiver)) => self.flow.thunks.push((thunk, receiver)),
            (_, None) => {}
        }
        self.inner(expr, repeat);
    }

    fn call(&mut self, function: &Expr, arguments: &'a [Expr], repeat: usize) {
        let callee = match *function {
            Expr::Global(id) => self.program.globals[id].body.as_ref().map(|body| {
                (self.first_nodes[id], &body.variables, unmarked(&body.expr).split_lambda().0)
            }),
            Expr::Var(var) => {
                self.functions.get(&var).map(|&vars| (self.first_node, self.variables, vars))
            }
            _ => None,
        };
        let callee = callee.filter(|(.., parameters)| parameters.len() <= arguments.len());
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = callee.and_then(|(first_node, variables, parameters)| {
                parameters.get(index).map(|&var| (first_node + var.index(), variables[var]))
            });
            match parameter {
                Some((_, binder)) if binder.by_value => self.inner(argument, repeat),
                _ => self.operand(argument, parameter.map(|(node, _)| node), repeat),
            }
        }
    }

    fn declare(&mut self, var: Var, value: &'a Expr) {
        self.bind([var]);
        if let Expr::Lambda(parameters, _) = unmarked(value) {
            self.functions.insert(var, parameters);
        }
    }

    fn joins(&mut self, points: &'a [JoinPoint], repeat: usize, exit: usize) {
        for point in points {
            self.functions.insert(point.label, &point.parameters);
        }
        for point in points {
            self.bind(point.parameters.iter().copied());
            self.expr(&point.body, repeat, exit);
        }
    }

    /// Visits parts of which only one runs.
    fn choice<T>(&mut self, parts: impl IntoIterator<Item = T>, visit: impl Fn(&mut Self, T)) {
        let (outside, now) = (self.branches.len(), self.tick());
        self.branches.push((now, true));
        for part in parts {
            let now = self.tick();
            self.branches.truncate(outside + 1);
            self.branches.push((now, false));
            visit(self, part);
        }
        self.branches.truncate(outside);
    }

    /// What ends a loop runs once for all its turns, so there `exit` takes the place of `repeat`.
    fn expr(&mut self, expr: &'a Expr, repeat: usize, exit: usize) {
        match expr {
            Expr::Var(var) if self.values.contains(var) => {}
            Expr::Var(var) => self.mention(*var, exit),
            Expr::Refined(body) => self.expr(body, repeat, exit),
            Expr::Lambda(parameters, body) => {
                let repeat = self.tick();
                self.bind(parameters.iter().copied());
                self.inner(body, repeat);
            }
            Expr::Apply(function, arguments, _) => {
                self.inner(function, exit);
                self.call(unmarked(function), arguments, exit);
            }
            Expr::Jump(label, arguments) => self.call(&Expr::Var(*label), arguments, repeat),
            Expr::Let(var, value, body) => {
                self.declare(*var, value);
                self.operand(value, Some(self.node(*var)), repeat);
                self.expr(body, repeat, exit);
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(var, value)| self.declare(*var, value));
                bindings.iter().for_each(|(_, value)| self.operand(value, None, repeat));
                self.expr(body, repeat, exit);
            }
            Expr::Join(point, attempt) if point.is_fallback(self.variables) => {
                self.choice([&point.body, attempt], |this, body| this.expr(body, repeat, exit));
            }
            Expr::Join(point, body) => {
                self.joins(std::slice::from_ref(point), repeat, exit);
                self.expr(body, repeat, exit);
            }
            Expr::JoinRec(points, body) => {
                let turn = self.tick();
                self.joins(points, turn, exit);
                self.expr(body, repeat, exit);
            }
            Expr::Case(case) => {
                let tested = tested_for_value(case);
                if tested.is_none() {
                    self.inner(&case.scrutinee, repeat);
                }
                self.choice(&case.alternatives, |this, Alternative { pattern, body }| {
                    let known = this.values.len();
                    this.values.extend(tested.filter(|_| *pattern == Pattern::Default));
                    this.bind(pattern.variables().chain([case.binder]));
                    this.expr(body, repeat, exit);
                    this.values.truncate(known);
                });
            }
            _ => expr.for_each_child(|child| self.operand(child, None, exit)),
        }
    }
}

/// The variable that the default alternative of `case` knows to be a value, without having evaluated it.
fn tested_for_value(case: &Case) -> Option<Var> {
    let Expr::Primitive(Primitive::IsValue, operands, _) = &case.scrutinee else { return None };
    match (&operands[0], &case.alternatives.first()?.pattern) {
        (Expr::Var(var), Pattern::Word(0)) => Some(*var),
        _ => None,
    }
}
