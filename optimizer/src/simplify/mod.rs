//! The simplifier: inlining, and all the local rewrites that inlining makes possible.
//!
//! It walks an expression once, with a [`Continuation`] that says what will happen to the result.
//! Code that has not been simplified yet is *input*, and the rest is *output*. Binders are unique and
//! each piece of input is visited at most once, so one flat table serves for every substitution.
//! Output becomes input again only after a new occurrence analysis.
//!
//! Bindings are not returned but pushed on a stack, and wrapped around the result when their scope
//! closes. That is how they float out of scrutinees, functions and the right sides of other bindings.

mod binding;
mod budget;
mod call;
mod case;
mod continuation;
mod globals;
mod guidance;
mod inline;
mod join;
mod key;
mod knowledge;
mod lift;
mod local_copy;
mod occurrence;
mod primitive;
mod recursion;
mod rules;
mod specialise;

use cranelift_entity::{EntityRef, SecondaryMap};
use lazuli_core::*;
use rustc_hash::FxHashMap;

use binding::Pending;
use continuation::{Argument, Continuation, Frame};
use globals::Globals;
pub use globals::{Memory, run};
use key::Key;
use knowledge::{Local, Substitution, Undo};
use occurrence::{Occurrence, Occurrences};
use primitive::Operation;

/// What one round may do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    /// Which rules and inlining pragmas are active.
    pub phase: u8,
    /// Whether to inline global functions, and local ones with several uses.
    pub inline: bool,
    /// Whether to copy a function for the dictionaries, functions or constructors that it is given.
    pub dictionaries: bool,
    pub functions: bool,
    pub constructors: bool,
    /// No pass that looks at boxes or refinements is still to come.
    pub last: bool,
}

impl Mode {
    fn adds_to(self, earlier: Mode) -> bool {
        self.functions && !earlier.functions
            || self.constructors && !earlier.constructors
            || self.last && !earlier.last
    }
}

/// What to do next. The walk is a loop over these, so a long chain of bindings needs no stack.
enum Step {
    /// Input, for the current continuation.
    Simplify(Expr),
    /// Output, which the continuation is yet to be put around.
    Rebuild(Expr),
    /// Output that has used up the continuation.
    Finish(Expr),
}

struct Simplifier<'a, 'p> {
    globals: &'a mut Globals<'p>,
    current: GlobalId,
    variables: Variables,
    occurrences: Occurrences,
    locals: SecondaryMap<Var, Local>,
    pending: Vec<Pending>,
    /// What to forget on leaving a branch.
    trail: Vec<Undo>,
    /// The fields of each constructor pattern in scope. One gets its variable when it is first needed.
    matches: Vec<Vec<Option<Var>>>,
    /// The variable that holds the result of each operation in scope.
    operations: FxHashMap<Operation, Var>,
    /// The variables for parts of a local value, which are bound just before it.
    parts: FxHashMap<Var, Vec<Var>>,
    /// The specialised copies that were asked for, of each local function or join point.
    copies: FxHashMap<Var, Vec<(Vec<Key>, Var)>>,
    /// How many loops are getting the first of their two visits, which makes no copies.
    rehearsals: usize,
    /// This code is a copy for a node of a tree, so each part that it passes on gets a copy too.
    walking: bool,
    /// How much more code may be inlined by choice, and how much because a pragma or a rule says so.
    fuel: usize,
    reserve: usize,
    /// The size of the definition with the callees that it has swallowed.
    bulk: usize,
    unfinished: bool,
}

impl<'a, 'p> Simplifier<'a, 'p> {
    fn new(
        globals: &'a mut Globals<'p>,
        current: GlobalId,
        variables: Variables,
        size: usize,
        first_size: usize,
    ) -> Self {
        let allowed = budget::ALLOWANCE + budget::GROWTH * first_size;
        let walking = globals.entry(current).lineage.as_ref().is_some_and(|lineage| lineage.walks);
        Simplifier {
            globals,
            walking,
            current,
            variables,
            occurrences: Occurrences::default(),
            locals: SecondaryMap::new(),
            pending: vec![],
            trail: vec![],
            matches: vec![],
            operations: FxHashMap::default(),
            parts: FxHashMap::default(),
            copies: FxHashMap::default(),
            rehearsals: 0,
            fuel: allowed.saturating_sub(size / 2),
            reserve: (budget::RESERVE + allowed).saturating_sub(size),
            bulk: size,
            unfinished: false,
        }
    }

    /// Makes `expr` fit to be input. Returns whether simplifying it looks worthwhile.
    fn analyse(&mut self, expr: &mut Expr) -> bool {
        self.occurrences.analyse(expr, &mut self.variables, self.globals.program)
    }

    fn take_unfinished(&mut self) -> bool {
        std::mem::take(&mut self.unfinished)
    }

    fn definition(&mut self, expr: Expr) -> Expr {
        self.matches.clear();
        self.scoped(expr, Continuation::new())
    }

    fn fresh(&mut self, binder: Binder) -> Var {
        let var = self.variables.push(binder);
        self.occurrences.of[var] = Occurrence::many();
        self.declare(var);
        var
    }

    fn fresh_named(&mut self, name: Symbol, shape: Shape, site: Site) -> Var {
        self.fresh(Binder::new(name, shape, site))
    }

    /// A new variable for the same value as `var`, in a place where less is known of its uses.
    fn fresh_like(&mut self, var: Var) -> Var {
        self.fresh(Binder { one_shot: false, by_value: false, ..self.variables[var] })
    }

    /// Makes input of a closed expression over other variables, as inlined at `call`.
    fn import(&mut self, mut expr: Expr, source: Variables, call: Site) -> Expr {
        let offset = self.variables.len();
        let sites = &mut self.globals.program.sites;
        let mut last = (Site::UNKNOWN, call);
        let mut inlined = |site: Site| {
            if site != last.0 {
                last = (site, sites.inlined(site, call));
            }
            last.1
        };
        for (_, binder) in source {
            self.variables.push(binder);
        }
        expr.walk_mut(&mut |node| {
            node.for_each_variable_mut(|var| *var = Var::new(var.index() + offset));
            if let Some(site) = node.site_mut() {
                *site = inlined(*site);
            } else {
                let variables = &mut self.variables;
                node.for_each_binder(|var| variables[var].site = inlined(variables[var].site));
            }
        });
        self.analyse(&mut expr);
        expr
    }

    /// Makes input of a copy of output.
    fn recycle(&mut self, output: &Expr) -> Expr {
        let mut copy = copy::duplicate(output, &mut self.variables);
        self.analyse(&mut copy);
        copy
    }

    /// Simplifies `expr` under `continuation`, and leaves its bindings pending.
    fn open(&mut self, expr: Expr, mut continuation: Continuation) -> Expr {
        let mut step = Step::Simplify(expr);
        loop {
            step = match step {
                Step::Simplify(expr) => self.step(expr, &mut continuation),
                Step::Rebuild(expr) => self.rebuild(expr, &mut continuation),
                Step::Finish(expr) => return expr,
            };
        }
    }

    /// Simplifies `expr` under `continuation`, and lets nothing float out.
    fn scoped(&mut self, expr: Expr, continuation: Continuation) -> Expr {
        let scope = self.scope();
        let result = self.open(expr, continuation);
        self.close(scope, result)
    }

    /// Simplifies an argument or a right-hand side. Its bindings float out if that leaves a value,
    /// and so do a few operations that are cheaper than the thunk.
    fn lazy(&mut self, expr: Expr) -> Expr {
        let scope = self.scope();
        let result = self.open(expr, Continuation::new());
        if self.may_float(scope) && self.is_value(&result) {
            result
        } else {
            self.close(scope, result)
        }
    }

    fn lazy_all(&mut self, exprs: Vec<Expr>) -> Vec<Expr> {
        exprs.into_iter().map(|expr| self.lazy(expr)).collect()
    }

    fn output(&mut self, argument: Argument) -> Expr {
        match argument {
            Argument::Input(expr) => self.lazy(expr),
            Argument::Output(expr) => expr,
        }
    }

    fn output_all(&mut self, arguments: Vec<Argument>) -> Vec<Expr> {
        arguments.into_iter().map(|argument| self.output(argument)).collect()
    }

    fn step(&mut self, expr: Expr, k: &mut Continuation) -> Step {
        let inputs = |exprs: Vec<Expr>| exprs.into_iter().map(Argument::Input).collect();
        match expr {
            Expr::Var(var) => self.variable(var, k),
            Expr::Global(global) => self.global(global, k),
            Expr::Literal(_) => Step::Rebuild(expr),
            Expr::Unreachable => Step::Finish(expr),
            Expr::Construct(id, fields, site) => self.construct(id, inputs(fields), site, k),
            Expr::Values(values) => self.values(values, k),
            Expr::Primitive(primitive, operands, site) => {
                self.primitive(primitive, operands, site, k)
            }
            Expr::Foreign(call, operands, site) => {
                Step::Rebuild(Expr::Foreign(call, self.lazy_all(operands), site))
            }
            Expr::Apply(function, arguments, site) => {
                k.push_arguments(inputs(arguments), site);
                Step::Simplify(*function)
            }
            Expr::Lambda(parameters, body) => self.lambda(parameters, *body, k),
            Expr::Let(var, value, body) => self.let_binding(var, *value, *body, k),
            Expr::LetRec(bindings, body) => {
                self.recursive_bindings(bindings);
                Step::Simplify(*body)
            }
            Expr::Join(point, body) => {
                self.join(*point, k);
                Step::Simplify(*body)
            }
            Expr::JoinRec(points, body) => {
                self.recursive_joins(points, k);
                Step::Simplify(*body)
            }
            Expr::Jump(label, arguments) => self.jump(label, arguments, k),
            Expr::Case(mut case) => {
                let scrutinee = std::mem::take(&mut case.scrutinee);
                k.push(Frame::Select(case));
                Step::Simplify(scrutinee)
            }
            Expr::Refined(body) => {
                self.push(binding::Binding::Refined);
                Step::Simplify(*body)
            }
        }
    }

    fn variable(&mut self, var: Var, k: &mut Continuation) -> Step {
        let local = &mut self.locals[var];
        match &local.substitution {
            Substitution::Atom(atom) => return Step::Simplify(atom.clone()),
            Substitution::Copies(output) => {
                let copy = copy::duplicate(output, &mut self.variables);
                return self.resume(copy, k);
            }
            _ => {}
        }
        match std::mem::take(&mut local.substitution) {
            Substitution::Once(Argument::Input(expr)) => Step::Simplify(expr),
            Substitution::Once(Argument::Output(expr)) => self.resume(expr, k),
            _ => self.local(var, k),
        }
    }

    /// Goes on with output in a new context, and looks at no more of it again than it has to.
    fn resume(&mut self, output: Expr, k: &mut Continuation) -> Step {
        let outputs = |exprs: Vec<Expr>| exprs.into_iter().map(Argument::Output).collect();
        match output {
            _ if k.is_empty() => Step::Finish(output),
            Expr::Construct(id, fields, site) => self.construct(id, outputs(fields), site, k),
            Expr::Apply(function, arguments, site) if function.is_atom() => {
                k.push_arguments(outputs(arguments), site);
                Step::Simplify(*function)
            }
            mut other => {
                self.analyse(&mut other);
                Step::Simplify(other)
            }
        }
    }

    fn lambda(&mut self, mut parameters: Vec<Var>, body: Expr, k: &mut Continuation) -> Step {
        if let Some(case) = self.take_case(k, Some(case::Tag::Other)) {
            return self
                .known_value(Argument::Input(Expr::Lambda(parameters, Box::new(body))), *case);
        }
        let (mut arguments, site) = k.take_arguments();
        if arguments.is_empty() {
            let body = self.abstraction(&parameters, body, Continuation::new());
            return Step::Rebuild(self.abstract_over(parameters, body));
        }
        let count = parameters.len().min(arguments.len());
        k.push_arguments(arguments.split_off(count), site);
        let rest = parameters.split_off(count);
        let shared = !rest.iter().all(|&var| self.variables[var].one_shot);
        for (var, argument) in parameters.into_iter().zip(arguments) {
            self.occurrences.of[var].under_lambda |= shared;
            self.bind(var, argument);
        }
        Step::Simplify(if rest.is_empty() { body } else { Expr::Lambda(rest, Box::new(body)) })
    }

    /// A lambda, unless it only hands dictionaries on, as one does around an overloaded argument.
    fn abstract_over(&self, parameters: Vec<Var>, body: Expr) -> Expr {
        let is_dictionary =
            |&var: &Var| self.globals.program.is_dictionary(self.variables[var].shape);
        match body {
            Expr::Apply(function, given, _)
                if matches!(*function, Expr::Var(var) if !parameters.contains(&var))
                    && parameters.iter().all(is_dictionary)
                    && given.len() == parameters.len()
                    && given
                        .iter()
                        .zip(&parameters)
                        .all(|(given, &var)| *given == Expr::Var(var)) =>
            {
                *function
            }
            body => Expr::lambda(parameters, body),
        }
    }

    /// Simplifies the body of a function or a join point.
    fn abstraction(&mut self, parameters: &[Var], body: Expr, k: Continuation) -> Expr {
        parameters.iter().for_each(|&var| self.declare_parameter(var));
        self.scoped(body, k)
    }

    fn rebuild(&mut self, output: Expr, k: &mut Continuation) -> Step {
        if let Some(case) = self.take_case(k, self.tag(&output)) {
            return self.select(output, case, k);
        }
        match k.pop() {
            Some(Frame::Apply(arguments, site)) => match output {
                Expr::Construct(..) | Expr::Literal(_) | Expr::Values(_) => {
                    Step::Finish(Expr::Unreachable)
                }
                _ => Step::Rebuild(Expr::apply(output, self.output_all(arguments), site)),
            },
            Some(Frame::Operand(mut call, index)) => {
                call.arguments[index] = Argument::Output(output);
                self.call_global(*call, k)
            }
            _ => Step::Finish(output),
        }
    }
}
