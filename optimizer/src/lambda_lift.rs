//! Makes local functions global, so that no closure is built for them.
//!
//! ```text
//!     f = \n -> letrec go = \i -> ... n ... go j ... in go 0
//!  => f = \n -> f.go n 0
//!     f.go = \n i -> ... n ... f.go n j ...
//! ```
//!
//! A function with free variables stays where it is if it is used as a value, if it would have too many
//! parameters, if a call that it makes would no longer be known, or if the thunks that call it would
//! grow by more than its closure saves.

use std::mem::take;

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::{Attributes, Body, Expr, GlobalId, Pattern, Program, Rep, Var, Variables, copy};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::derived::declare;

/// The most parameters, void ones aside, that lifting may give a function.
const MAX_PARAMETERS: usize = 12;
/// The most variables that may take a function's place in each of many thunks. Most such thunks are
/// the tails of lists, which are short or run ahead.
const MAX_CAPTURED: usize = 3;

pub fn run(program: &mut Program) {
    for origin in program.globals.keys() {
        let Some(mut body) = program.take_body(origin) else { continue };
        let Body { variables, expr } = &mut body;
        let mut survey = Survey::default();
        survey.expr(expr, program);
        if !survey.free.is_empty() {
            Lift { program, origin, variables, survey, lifted: FxHashMap::default() }.expr(expr);
        }
        program.globals[origin].body = Some(body);
    }
}

#[derive(Clone, Copy, Default)]
struct Function {
    arity: usize,
    /// How many thunks and anonymous lambdas enclose its binding, and how many lambdas of any kind.
    closures: u32,
    lambdas: u32,
    escapes: bool,
    /// Roughly how many closures capture it for each closure of its own.
    captures: u32,
}

/// How the local functions of a definition are used.
#[derive(Default)]
struct Survey {
    functions: SecondaryMap<Var, Function>,
    /// The free variables of each group of functions that has few, by its first member.
    free: FxHashMap<Var, Vec<Var>>,
    evaluated: EntitySet<Var>,
    closures: u32,
    lambdas: u32,
}

type Free = FxHashSet<Var>;

fn union(mut left: Free, mut right: Free) -> Free {
    if left.len() < right.len() {
        std::mem::swap(&mut left, &mut right);
    }
    left.extend(right);
    left
}

impl Survey {
    fn mention(&mut self, var: Var, arguments: usize) -> Free {
        let function = &mut self.functions[var];
        function.escapes |= arguments < function.arity;
        if self.closures > function.closures {
            function.captures += if self.lambdas > function.lambdas { 2 } else { 1 };
        }
        [var].into_iter().collect()
    }

    fn operand(&mut self, expr: &Expr, program: &Program) -> Free {
        let thunk = u32::from(!matches!(expr, Expr::Construct(..)));
        self.closures += thunk;
        let free = self.expr(expr, program);
        self.closures -= thunk;
        free
    }

    fn operands(&mut self, operands: &[Expr], free: Free, program: &Program) -> Free {
        operands.iter().fold(free, |free, operand| union(free, self.operand(operand, program)))
    }

    fn group(&mut self, bindings: &[(Var, &Expr)], program: &Program) -> Free {
        let (closures, lambdas) = (self.closures, self.lambdas);
        for (var, value) in bindings {
            let arity = value.split_lambda().0.len();
            self.functions[*var] = Function { arity, closures, lambdas, ..Function::default() };
        }
        let mut free = Free::default();
        for (_, value) in bindings {
            free = union(
                free,
                match value {
                    Expr::Lambda(parameters, body) => self.lambda(parameters, body, program),
                    _ => self.operand(value, program),
                },
            );
        }
        for (var, _) in bindings {
            free.remove(var);
        }
        if let Some(&(first, _)) = bindings.first()
            && bindings.iter().all(|(_, value)| matches!(value, Expr::Lambda(..)))
            && free.len() <= 2 * MAX_PARAMETERS
        {
            self.free.insert(first, free.iter().copied().collect());
        }
        free
    }

    fn lambda(&mut self, parameters: &[Var], body: &Expr, program: &Program) -> Free {
        self.lambdas += 1;
        let mut free = self.expr(body, program);
        self.lambdas -= 1;
        for var in parameters {
            free.remove(var);
        }
        free
    }

    fn expr(&mut self, expr: &Expr, program: &Program) -> Free {
        let mut free = match expr {
            Expr::Var(var) => self.mention(*var, 0),
            Expr::Apply(function, arguments, _) => {
                let free = match **function {
                    Expr::Var(var) => self.mention(var, arguments.len()),
                    _ => self.expr(function, program),
                };
                self.operands(arguments, free, program)
            }
            Expr::Construct(_, arguments, _)
            | Expr::Primitive(_, arguments, _)
            | Expr::Jump(_, arguments)
            | Expr::Values(arguments) => self.operands(arguments, Free::default(), program),
            Expr::Lambda(parameters, body) => {
                self.closures += 1;
                let free = self.lambda(parameters, body, program);
                self.closures -= 1;
                free
            }
            Expr::Let(var, value, body) => {
                union(self.group(&[(*var, value)], program), self.expr(body, program))
            }
            Expr::LetRec(bindings, body) => {
                let bindings: Vec<_> = bindings.iter().map(|(var, value)| (*var, value)).collect();
                union(self.group(&bindings, program), self.expr(body, program))
            }
            _ => {
                let mut free = Free::default();
                expr.for_each_child(|child| {
                    free = union(take(&mut free), self.expr(child, program))
                });
                free
            }
        };
        if let Expr::Case(case) = expr {
            self.evaluated.insert(case.binder);
            for alternative in &case.alternatives {
                if let Pattern::Constructor(id, vars) = &alternative.pattern {
                    let fields = vars.iter().zip(&program.constructors[*id].fields);
                    self.evaluated
                        .extend(fields.filter_map(|(var, field)| var.filter(|_| field.strict)));
                }
            }
        }
        expr.for_each_binder(|var| {
            free.remove(&var);
        });
        free
    }
}

struct Lift<'a> {
    program: &'a mut Program,
    origin: GlobalId,
    variables: &'a mut Variables,
    survey: Survey,
    /// The global that a function has become, and the variables to pass first.
    lifted: FxHashMap<Var, (GlobalId, Vec<Var>)>,
}

impl Lift<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Var(var) => {
                if let Some((global, extra)) = self.lifted.get(var) {
                    let extra = extra.iter().map(|&var| Expr::Var(var)).collect();
                    *expr = Expr::apply(Expr::Global(*global), extra, self.variables[*var].site);
                }
            }
            Expr::Apply(function, arguments, site) => {
                self.expr(function);
                arguments.iter_mut().for_each(|argument| self.expr(argument));
                if let Expr::Apply(inner, extra, _) = &mut **function {
                    extra.append(arguments);
                    *expr = Expr::Apply(take(inner), take(extra), *site);
                }
            }
            Expr::Let(var, value, body) => {
                let lifted = self.group(vec![(*var, &mut **value)]);
                self.expr(body);
                if lifted {
                    *expr = take(body);
                }
            }
            Expr::LetRec(bindings, body) => {
                let lifted =
                    self.group(bindings.iter_mut().map(|(var, value)| (*var, value)).collect());
                self.expr(body);
                if lifted {
                    *expr = take(body);
                }
            }
            _ => expr.for_each_child_mut(|child| self.expr(child)),
        }
    }

    /// The variables that the group would take as parameters, if it should be lifted.
    fn extra_parameters(&self, group: &[(Var, &mut Expr)]) -> Option<Vec<Var>> {
        let mut extra = vec![];
        for var in self.survey.free.get(&group.first()?.0)? {
            match self.lifted.get(var) {
                Some((_, theirs)) => extra.extend(theirs),
                None if self.survey.functions[*var].arity > 0 => return None,
                None => extra.push(*var),
            }
        }
        extra.sort_unstable();
        extra.dedup();
        let width = |vars: &[Var]| {
            vars.iter().filter(|&&v| self.variables[v].shape.rep != Rep::Void).count()
        };
        let fits = |(var, value): &(Var, &mut Expr)| {
            let Function { escapes, captures, .. } = self.survey.functions[*var];
            !escapes
                && (captures <= 1 || width(&extra) <= MAX_CAPTURED)
                && width(&extra) + width(value.split_lambda().0) <= MAX_PARAMETERS
        };
        (extra.is_empty() || group.iter().all(fits)).then_some(extra)
    }

    /// Rewrites the right-hand sides, and says whether they have been taken away.
    fn group(&mut self, group: Vec<(Var, &mut Expr)>) -> bool {
        let Some(extra) = self.extra_parameters(&group) else {
            group.into_iter().for_each(|(_, value)| self.expr(value));
            return false;
        };
        for (var, _) in &group {
            let binder = self.variables[*var];
            let specialised_for = self.program.globals[self.origin].attributes.specialised_for;
            let attributes = Attributes {
                inline: binder.inline,
                site: binder.site,
                specialised_for,
                ..Attributes::default()
            };
            let global = declare(self.program, self.origin, binder.name.as_str(), attributes);
            self.lifted.insert(*var, (global, extra.clone()));
        }
        for (var, value) in group {
            self.expr(value);
            let mut body = copy::extract(Expr::lambda(extra.clone(), take(value)), self.variables);
            for (index, &parameter) in body.expr.split_lambda().0.iter().enumerate() {
                let binder = &mut body.variables[parameter];
                binder.one_shot = false;
                if let Some(&outer) = extra.get(index) {
                    binder.by_value =
                        binder.shape.rep == Rep::Lifted && self.survey.evaluated.contains(outer);
                }
            }
            self.program.globals[self.lifted[&var].0].body = Some(body);
        }
        true
    }
}
