//! Passes arguments as their plans say: as their fields, or not at all.
//!
//! The worker starts by building its old parameters again from the new ones. The simplifier removes
//! those boxes, or moves them to where they are needed.

use std::mem::take;

use lazuli_core::{
    Binder, Expr, GlobalId, JoinPoint, Pattern, Program, Rep, Shape, Site, Var, Variables, symbol,
};

use super::usage::{Passing, Plan};
use super::{Convention, Function, Table, declare_workers, filler, store};
use crate::derived::fresh;

pub fn split(program: &mut Program, plans: &Table<Plan>) {
    let ids = program.globals.keys();
    let workers = declare_workers(program, plans);
    for current in ids {
        let Some(mut body) = program.take_body(current) else { continue };
        let variables = &mut body.variables;
        let mut split = Split { program, plans, workers: &workers, current, variables };
        let worker = split.split(Function::global(current), &mut body.expr);
        store(program, current, body, worker);
    }
}

struct Split<'a> {
    program: &'a Program,
    plans: &'a Table<Plan>,
    workers: &'a Table<Expr>,
    current: GlobalId,
    variables: &'a mut Variables,
}

impl Convention for Split<'_> {
    fn call(&mut self, function: Function, arguments: Vec<Expr>, site: Site) -> Expr {
        let (plan, worker) = (&self.plans[&function], self.workers[&function].clone());
        let mut own = arguments;
        let further = own.split_off(plan.len());
        self.unpack(own, plan, site, |mut passed| {
            passed.extend(passed.is_empty().then_some(Expr::VOID));
            passed.extend(further);
            Expr::apply(worker, passed, site)
        })
    }

    fn define(&mut self, function: Function, lambda: &mut Expr) {
        self.expr(lambda);
        if let (Some(plan), Expr::Lambda(parameters, body)) = (self.plans.get(&function), lambda) {
            let site = self.variables[parameters[0]].site;
            self.rebuild_all(parameters, plan, body);
            if parameters.is_empty() {
                parameters.push(fresh(self.variables, symbol!("void"), Shape::VOID, site));
            }
        }
    }

    fn workers(&self) -> &Table<Expr> {
        self.workers
    }

    fn variables(&mut self) -> &mut Variables {
        self.variables
    }
}

impl Split<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        if let Expr::Let(..) | Expr::LetRec(..) = expr {
            let scope = self.split_bindings(self.current, expr);
            return self.expr(scope);
        }
        expr.for_each_child_mut(|child| self.expr(child));
        match expr {
            Expr::Apply(function, arguments, site) => {
                if let Some(function) = Function::named(function, self.current)
                    && self.plans.get(&function).is_some_and(|plan| plan.len() <= arguments.len())
                {
                    *expr = self.call(function, take(arguments), *site);
                }
            }
            Expr::Jump(label, arguments) => {
                if let Some(plan) = self.plans.get(&Function::local(self.current, *label)) {
                    let (label, site) = (*label, self.variables[*label].site);
                    *expr = self
                        .unpack(take(arguments), plan, site, |passed| Expr::Jump(label, passed));
                }
            }
            Expr::Join(point, _) => self.join_point(point),
            Expr::JoinRec(points, _) => points.iter_mut().for_each(|point| self.join_point(point)),
            _ => {}
        }
    }

    fn join_point(&mut self, point: &mut JoinPoint) {
        if let Some(plan) = self.plans.get(&Function::local(self.current, point.label)) {
            self.rebuild_all(&mut point.parameters, plan, &mut point.body);
        }
    }

    /// Takes the arguments apart, and gives what is left of them to `call`.
    fn unpack(
        &mut self,
        arguments: Vec<Expr>,
        plan: &[Passing],
        site: Site,
        call: impl FnOnce(Vec<Expr>) -> Expr,
    ) -> Expr {
        let mut pending: Vec<(Expr, &Passing)> = arguments.into_iter().zip(plan).rev().collect();
        let (mut passed, mut cases) = (vec![], vec![]);
        while let Some((argument, passing)) = pending.pop() {
            match (argument, passing) {
                (_, Passing::Absent) => {}
                (argument, Passing::Whole) => passed.push(argument),
                (Expr::Construct(built, fields, _), Passing::Unpacked(id, inner))
                    if built == *id =>
                {
                    pending.extend(fields.into_iter().zip(inner).rev());
                }
                (argument, Passing::Unpacked(id, inner)) => {
                    let constructor = &self.program.constructors[*id];
                    let vars = constructor.fields.iter().zip(inner).map(|(field, passing)| {
                        (*passing != Passing::Absent)
                            .then(|| fresh(self.variables, symbol!("field"), field.shape, site))
                    });
                    let vars: Vec<Option<Var>> = vars.collect();
                    let fields = vars
                        .iter()
                        .zip(inner)
                        .filter_map(|(var, passing)| Some((Expr::Var((*var)?), passing)));
                    pending.extend(fields.rev());
                    let binder =
                        fresh(self.variables, symbol!("box"), Shape::data(constructor.data), site);
                    cases.push((argument, binder, Pattern::Constructor(*id, vars)));
                }
            }
        }
        cases.into_iter().rev().fold(call(passed), |body, (argument, binder, pattern)| {
            Expr::unpack(argument, binder, pattern, body, site)
        })
    }

    /// Replaces the parameters by those of the worker.
    fn rebuild_all(&mut self, parameters: &mut Vec<Var>, plan: &[Passing], body: &mut Expr) {
        let mut bindings = vec![];
        for (var, passing) in take(parameters).into_iter().zip(plan) {
            self.variables[var].one_shot = false;
            self.rebuild(var, passing, parameters, &mut bindings);
        }
        for (var, value) in bindings.into_iter().rev() {
            let Binder { name, shape, site, .. } = self.variables[var];
            self.variables[var] = Binder::new(name, shape, site);
            *body = match shape.rep {
                Rep::Lifted => Expr::let_in(var, value, take(body)),
                _ => Expr::force(value, var, take(body), site),
            };
        }
    }

    fn rebuild(
        &mut self,
        var: Var,
        passing: &Passing,
        parameters: &mut Vec<Var>,
        bindings: &mut Vec<(Var, Expr)>,
    ) {
        let Binder { name, shape, site, .. } = self.variables[var];
        match passing {
            Passing::Whole => parameters.push(var),
            Passing::Absent => bindings.extend(filler(shape.rep).map(|filler| (var, filler))),
            Passing::Unpacked(id, inner) => {
                let fields = self.program.constructors[*id].fields.iter().zip(inner).map(
                    |(field, passing)| {
                        let var = fresh(self.variables, name, field.shape, site);
                        self.variables[var].evaluated = field.strict;
                        self.rebuild(var, passing, parameters, bindings);
                        Expr::Var(var)
                    },
                );
                let value = Expr::Construct(*id, fields.collect(), site);
                bindings.push((var, value));
            }
        }
    }
}
