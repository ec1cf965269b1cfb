//! Evaluates a thunk at once if that is cheap and cannot fail.
//!
//! ```text
//!     go = \n -> ... go (case n of I# k -> case k + 1 of m -> I# m) ...
//!  => go = \n0 -> case n0 of n -> ... case (case n of I# k -> ...) of next -> go next ...
//! ```
//!
//! Such a thunk only looks at values that are evaluated already. A parameter is one if every call is
//! known and passes one, and so is a field if every construction in the program does; a speculated
//! thunk is one in turn. So each variable is evaluated provided that some others are, and one search
//! from those that are not settles them all. A parameter that is always evaluated gets a case at the
//! start of its function, which makes the function strict in it.

use std::mem::take;

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use lazuli_core::{
    Binder, Body, ConstructorId, Expr, Global, GlobalId, GlobalKind, Inline, JoinPoint, Pattern,
    Program, Rep, Var, Variables,
};
use rustc_hash::FxHashMap;

use super::strictness::{evaluate_first, hoist};
use crate::call_graph::for_each_outside_mention;
use crate::derived::{namesake, redirect};
use crate::measure::{is_total, is_value};

/// The most nodes that a speculated expression may have.
const MAX_SIZE: usize = 32;

pub fn run(program: &mut Program) {
    let facts = Facts::find(program);
    let mut moved = SecondaryMap::<GlobalId, Option<GlobalId>>::new();
    for id in program.globals.keys() {
        let Some(mut body) = program.take_body(id) else { continue };
        let Body { variables, expr } = &mut body;
        let mut rewrite =
            Rewrite { facts: &facts, base: facts.variables[id], known: variables.len(), variables };
        let original = expr.split_lambda().0.to_vec();
        rewrite.pinned(expr);
        // It now relies on its callers, so it must not be found again by a pass that makes new ones.
        let mut home = id;
        if original != expr.split_lambda().0 {
            let Global { name, attributes, .. } = program.globals[id];
            home = program.globals.push(Global { name, attributes, body: None });
            moved[id] = Some(home);
        }
        program.globals[home].body = Some(body);
    }
    redirect(program, &moved);
}

/// Makes strict each field that only ever gets values. It follows [`run`] at once, which has
/// evaluated the thunks that these facts count as values.
pub fn mark_evaluated_fields(program: &mut Program) {
    let facts = Facts::find(program);
    for (id, constructor) in program.constructors.iter_mut() {
        let is_dictionary = program.data_types[constructor.data].dictionary;
        for (index, field) in constructor.fields.iter_mut().enumerate() {
            let is_value = field.shape.rep == Rep::Lifted && !facts.lazy[facts.fields[id] + index];
            field.strict |= is_value && !is_dictionary;
        }
    }
}

/// A variable or a field, numbered across the whole program.
type Node = usize;

#[derive(Default)]
struct Facts {
    /// The node of each definition's first variable, and of each constructor's first field.
    variables: SecondaryMap<GlobalId, Node>,
    fields: SecondaryMap<ConstructorId, Node>,
    /// The globals that are not thunks.
    values: EntitySet<GlobalId>,
    /// It may hold a thunk.
    lazy: Vec<bool>,
    /// Knowing that it is evaluated helps.
    useful: Vec<bool>,
    /// The first node flows into the second.
    edges: Vec<(Node, Node)>,
}

impl Facts {
    fn find(program: &Program) -> Facts {
        let (mut facts, mut count) = (Facts::default(), 0);
        for (id, body) in program.definitions() {
            facts.variables[id] = count;
            count += body.variables.len();
            if matches!(body.expr, Expr::Lambda(..) | Expr::Construct(..)) {
                facts.values.insert(id);
            }
        }
        (facts.lazy, facts.useful) = (vec![false; count], vec![]);
        for (id, constructor) in program.constructors.iter() {
            facts.fields[id] = facts.lazy.len();
            // A rule may yet build it from anything.
            facts
                .lazy
                .extend(constructor.fields.iter().map(|f| !f.strict && !program.rules.is_empty()));
        }
        facts.useful = vec![false; facts.lazy.len()];
        let mut open = vec![];
        for_each_outside_mention(program, |id| open.push(id));
        for (id, body) in program.definitions() {
            let attributes = program.globals[id].attributes;
            if attributes.kind != GlobalKind::Value
                || matches!(attributes.inline, Inline::Always(_))
            {
                open.push(id);
            }
            let (base, functions) = (facts.variables[id], FxHashMap::default());
            let variables = &body.variables;
            Flow { program, facts: &mut facts, base, variables, functions, open: &mut open }
                .pinned(&body.expr);
        }
        for id in open {
            if let Some(body) = &program.globals[id].body {
                facts.open(facts.variables[id], body.expr.split_lambda().0, &body.variables);
            }
        }
        spread(&mut facts.lazy, &mut facts.edges);
        facts.edges.iter_mut().for_each(|edge| *edge = (edge.1, edge.0));
        spread(&mut facts.useful, &mut facts.edges);
        facts
    }

    /// Unknown code may call the function with these parameters.
    fn open(&mut self, base: Node, parameters: &[Var], variables: &Variables) {
        parameters
            .iter()
            .for_each(|&var| self.lazy[base + var.index()] |= may_be_thunk(variables[var]));
    }

    /// The variables that must be evaluated for `expr` to be cheap and safe, if that is enough.
    fn conditions(&self, expr: &Expr, variables: &Variables) -> Option<Vec<Var>> {
        let mut check = Check { values: &self.values, variables, budget: MAX_SIZE, needs: vec![] };
        (matches!(expr, Expr::Lambda(..) | Expr::Construct(..)) || check.expr(expr))
            .then_some(check.needs)
    }
}

/// A parameter that is passed by value is as good as evaluated: it soon will be.
fn may_be_thunk(parameter: Binder) -> bool {
    !parameter.by_value && !parameter.evaluated
}

/// Marks whatever the marked nodes reach.
fn spread(marked: &mut [bool], edges: &mut [(Node, Node)]) {
    edges.sort_unstable();
    let mut pending: Vec<Node> = (0..marked.len()).filter(|&node| marked[node]).collect();
    while let Some(node) = pending.pop() {
        let first = edges.partition_point(|&(from, _)| from < node);
        for &(_, to) in edges[first..].iter().take_while(|(from, _)| *from == node) {
            if !std::mem::replace(&mut marked[to], true) {
                pending.push(to);
            }
        }
    }
}

struct Check<'a> {
    values: &'a EntitySet<GlobalId>,
    variables: &'a Variables,
    budget: usize,
    needs: Vec<Var>,
}

impl Check<'_> {
    fn expr(&mut self, expr: &Expr) -> bool {
        let Some(budget) = self.budget.checked_sub(1) else { return false };
        self.budget = budget;
        match expr {
            Expr::Var(var) => {
                self.needs.extend((self.variables[*var].shape.rep == Rep::Lifted).then_some(*var));
                true
            }
            Expr::Literal(_) => true,
            Expr::Global(global) => self.values.contains(*global),
            Expr::Construct(_, fields, _) => {
                fields.iter().all(|field| field.is_atom() || self.expr(field))
            }
            Expr::Primitive(primitive, arguments, _) => is_total(*primitive, arguments),
            Expr::Let(_, value, body) => self.expr(value) && self.expr(body),
            Expr::Join(point, body) => self.expr(&point.body) && self.expr(body),
            Expr::Jump(_, arguments) => arguments.iter().all(|a| a.is_atom() || self.expr(a)),
            Expr::Case(case) => {
                self.expr(&case.scrutinee)
                    && !case.alternatives.is_empty()
                    && case.alternatives.iter().all(|alternative| self.expr(&alternative.body))
            }
            _ => false,
        }
    }
}

/// Records what flows into each variable of one definition.
struct Flow<'a> {
    program: &'a Program,
    facts: &'a mut Facts,
    base: Node,
    variables: &'a Variables,
    /// The parameters of local functions and join points.
    functions: FxHashMap<Var, &'a [Var]>,
    /// The globals with calls that cannot be seen.
    open: &'a mut Vec<GlobalId>,
}

impl<'a> Flow<'a> {
    fn node(&self, var: Var) -> Node {
        self.base + var.index()
    }

    /// `expr` is in a lazy position, and is bound to `target`, if to anything that is tracked.
    fn operand(&mut self, expr: &'a Expr, target: Option<Node>) {
        match self.facts.conditions(expr, self.variables) {
            Some(needs) => {
                for var in needs {
                    let node = self.node(var);
                    self.facts.useful[node] |= !expr.is_atom();
                    self.facts.edges.extend(target.map(|target| (node, target)));
                }
            }
            None => target.into_iter().for_each(|target| self.facts.lazy[target] = true),
        }
        self.expr(expr);
    }

    /// A global or recursive binding, out of which nothing can be hoisted.
    fn pinned(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Lambda(_, body) => self.expr(body),
            _ => self.pinned_field(expr),
        }
    }

    fn pinned_field(&mut self, expr: &'a Expr) {
        let Expr::Construct(constructor, fields, _) = expr else { return self.expr(expr) };
        for (index, field) in fields.iter().enumerate() {
            let target = self.field(*constructor, index);
            if field.is_atom() {
                self.operand(field, target);
            } else {
                target.into_iter().for_each(|target| self.facts.lazy[target] |= !is_value(field));
                self.pinned_field(field);
            }
        }
    }

    fn field(&self, constructor: ConstructorId, index: usize) -> Option<Node> {
        let field = self.program.constructors[constructor].fields[index];
        (!field.strict && field.shape.rep == Rep::Lifted)
            .then(|| self.facts.fields[constructor] + index)
    }

    fn call(&mut self, callee: (Node, &[Var], &Variables), arguments: &'a [Expr]) {
        let (base, parameters, variables) = callee;
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = parameters.get(index).filter(|&&var| may_be_thunk(variables[var]));
            self.operand(argument, parameter.map(|var| base + var.index()));
        }
    }

    fn expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Var(var) => {
                if let Some(parameters) = self.functions.get(var) {
                    self.facts.open(self.base, parameters, self.variables);
                }
            }
            Expr::Global(global) => self.open.push(*global),
            Expr::Construct(constructor, fields, _) => {
                for (index, field) in fields.iter().enumerate() {
                    self.operand(field, self.field(*constructor, index));
                }
            }
            Expr::Apply(function, arguments, _) => {
                let callee = match **function {
                    Expr::Var(var) => {
                        self.functions.get(&var).map(|p| (self.base, *p, self.variables))
                    }
                    Expr::Global(id) => self.program.globals[id].body.as_ref().map(|body| {
                        (self.facts.variables[id], body.expr.split_lambda().0, &body.variables)
                    }),
                    _ => None,
                };
                let callee =
                    callee.filter(|(_, parameters, _)| parameters.len() <= arguments.len());
                self.call(callee.unwrap_or((0, &[], self.variables)), arguments);
                if callee.is_none() {
                    self.expr(function);
                }
            }
            Expr::Jump(label, arguments) => {
                self.call((self.base, self.functions[label], self.variables), arguments)
            }
            Expr::Primitive(_, arguments, _) | Expr::Values(arguments) => {
                arguments.iter().for_each(|argument| self.operand(argument, None));
            }
            Expr::Lambda(parameters, body) => {
                self.facts.open(self.base, parameters, self.variables);
                self.expr(body);
            }
            Expr::Let(var, value, body) => {
                if let Expr::Lambda(parameters, _) = &**value {
                    self.functions.insert(*var, parameters);
                    self.pinned(value);
                } else {
                    self.operand(value, Some(self.node(*var)));
                }
                self.expr(body);
            }
            Expr::LetRec(bindings, body) => {
                for (var, value) in bindings {
                    match value {
                        Expr::Lambda(parameters, _) => _ = self.functions.insert(*var, parameters),
                        _ => self.facts.lazy[self.base + var.index()] = true,
                    }
                }
                bindings.iter().for_each(|(_, value)| self.pinned(value));
                self.expr(body);
            }
            Expr::Join(point, body) => self.join(std::slice::from_ref(point), body),
            Expr::JoinRec(points, body) => self.join(points, body),
            Expr::Case(case) => {
                if let Expr::Var(var) = case.scrutinee {
                    self.facts.useful[self.base + var.index()] = true;
                }
                case.alternatives.iter().for_each(|alternative| self.pattern(&alternative.pattern));
                expr.for_each_child(|child| self.expr(child));
            }
            _ => expr.for_each_child(|child| self.expr(child)),
        }
    }

    fn join(&mut self, points: &'a [JoinPoint], body: &'a Expr) {
        self.functions.extend(points.iter().map(|point| (point.label, &point.parameters[..])));
        points.iter().for_each(|point| self.expr(&point.body));
        self.expr(body);
    }

    fn pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Constructor(constructor, fields) => {
                for (index, var) in fields.iter().enumerate() {
                    if let (Some(var), Some(field)) = (var, self.field(*constructor, index)) {
                        self.facts.edges.push((field, self.base + var.index()));
                    }
                }
            }
            _ => {
                pattern.variables().for_each(|var| self.facts.lazy[self.base + var.index()] = true)
            }
        }
    }
}

struct Rewrite<'a> {
    facts: &'a Facts,
    base: Node,
    /// How many variables the facts know.
    known: usize,
    variables: &'a mut Variables,
}

impl Rewrite<'_> {
    fn is_evaluated(&self, var: Var) -> bool {
        var.index() >= self.known || !self.facts.lazy[self.base + var.index()]
    }

    fn is_cheap(&self, expr: &Expr) -> bool {
        let needs = self.facts.conditions(expr, self.variables);
        !is_value(expr)
            && needs.is_some_and(|needs| needs.into_iter().all(|var| self.is_evaluated(var)))
    }

    fn pinned(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Construct(_, fields, _) => fields.iter_mut().for_each(|field| self.pinned(field)),
            _ => self.expr(expr),
        }
    }

    fn block(&mut self, parameters: &mut [Var], body: &mut Expr) {
        self.expr(body);
        for parameter in parameters {
            let (var, binder) = (*parameter, self.variables[*parameter]);
            let evaluated = binder.shape.rep == Rep::Lifted && self.is_evaluated(var);
            if evaluated && may_be_thunk(binder) && self.facts.useful[self.base + var.index()] {
                *parameter = namesake(self.variables, var);
                self.variables[*parameter].by_value = true;
                self.variables[*parameter].one_shot = take(&mut self.variables[var].one_shot);
                *body = Expr::force(Expr::Var(*parameter), var, take(body), binder.site);
            }
        }
    }

    fn operand(&mut self, expr: &mut Expr, hoisted: &mut Vec<(Var, Expr)>) {
        if let Expr::Construct(_, fields, _) = expr {
            return fields.iter_mut().for_each(|field| self.operand(field, hoisted));
        }
        let cheap = self.is_cheap(expr);
        self.expr(expr);
        if cheap {
            hoist(expr, self.variables, hoisted);
        }
    }

    fn expr(&mut self, expr: &mut Expr) {
        let mut hoisted = vec![];
        match expr {
            Expr::Construct(_, arguments, _)
            | Expr::Primitive(_, arguments, _)
            | Expr::Jump(_, arguments)
            | Expr::Values(arguments) => {
                arguments.iter_mut().for_each(|a| self.operand(a, &mut hoisted))
            }
            Expr::Apply(function, arguments, _) => {
                self.expr(function);
                arguments.iter_mut().for_each(|argument| self.operand(argument, &mut hoisted));
            }
            Expr::Lambda(parameters, body) => self.block(parameters, body),
            Expr::Let(var, value, body) if self.is_cheap(value) => {
                self.expr(value);
                self.expr(body);
                hoisted.push((*var, take(value)));
                *expr = take(body);
            }
            Expr::Let(_, value, body) => {
                self.operand(value, &mut hoisted);
                self.expr(body);
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter_mut().for_each(|(_, value)| self.pinned(value));
                self.expr(body);
            }
            Expr::Join(point, body) => {
                self.block(&mut point.parameters, &mut point.body);
                self.expr(body);
            }
            Expr::JoinRec(points, body) => {
                points
                    .iter_mut()
                    .for_each(|point| self.block(&mut point.parameters, &mut point.body));
                self.expr(body);
            }
            _ => expr.for_each_child_mut(|child| self.expr(child)),
        }
        evaluate_first(expr, hoisted, self.variables);
    }
}
