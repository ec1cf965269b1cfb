//! Returns results as their layouts say: as the values inside the constructors, and which those are.

use std::mem::take;

use lazuli_core::{
    Alternative, ConstructorId, Expr, Field, GlobalId, Literal, Pattern, Primitive, Program, Rep,
    Shape, Site, Var, Variables, symbol,
};

use super::constructed::Results;
use super::layout::{Built, Layout};
use super::{Convention, Function, Table, declare_workers, filler, store};
use crate::derived::fresh;

pub fn split(program: &mut Program, results: &Results) {
    let ids = program.globals.keys();
    let workers = declare_workers(program, &results.layouts);
    for current in ids {
        let Some(mut body) = program.take_body(current) else { continue };
        let variables = &mut body.variables;
        let mut split = Split { program, results, workers: &workers, current, variables };
        let worker = split.split(Function::global(current), &mut body.expr);
        store(program, current, body, worker);
    }
}

struct Split<'a> {
    program: &'a Program,
    results: &'a Results,
    workers: &'a Table<Expr>,
    current: GlobalId,
    variables: &'a mut Variables,
}

impl Convention for Split<'_> {
    /// Calls the worker, and builds the result from what it returns.
    fn call(&mut self, function: Function, arguments: Vec<Expr>, site: Site) -> Expr {
        let layout = &self.results.layouts[&function];
        let call = Expr::apply(self.workers[&function].clone(), arguments, site);
        let slots: Vec<Var> =
            layout.slots.iter().map(|&rep| self.fresh(Shape::of(rep), site)).collect();
        let mut alternatives = vec![];
        for (number, variant) in (0..).zip(&layout.variants) {
            let mut parts = Parts {
                constructors: &mut variant.constructors.iter().copied(),
                values: &mut variant.slots.iter().map(|&slot| slots[slot]),
                unchecked: vec![],
            };
            let result = self.build(&layout.built, None, &mut parts, site);
            let force = |body, (var, binder)| Expr::force(Expr::Var(var), binder, body, site);
            let body = parts.unchecked.into_iter().fold(result, force);
            let last = alternatives.len() + 1 == layout.variants.len();
            alternatives.push(Alternative {
                pattern: if last { Pattern::Default } else { Pattern::Word(number) },
                body,
            });
        }
        let body = match (&mut alternatives[..], slots.last()) {
            ([only], _) => take(&mut only.body),
            (_, tag) => {
                let tag = tag.map_or(Expr::Unreachable, |&tag| Expr::Var(tag));
                Expr::case(tag, self.fresh(Shape::WORD, site), alternatives, site)
            }
        };
        match layout.is_single() {
            true => Expr::force(call, slots[0], body, site),
            false => Expr::unpack(
                call,
                self.fresh(Shape::VOID, site),
                Pattern::Values(slots),
                body,
                site,
            ),
        }
    }

    fn define(&mut self, function: Function, lambda: &mut Expr) {
        match (self.results.layouts.get(&function), &mut *lambda) {
            (Some(layout), Expr::Lambda(parameters, body)) => {
                self.tail(body, layout, self.variables[parameters[0]].site);
            }
            _ => self.expr(lambda),
        }
    }

    fn workers(&self) -> &Table<Expr> {
        self.workers
    }

    fn variables(&mut self) -> &mut Variables {
        self.variables
    }
}

/// What is left to build one variant from.
struct Parts<'a> {
    constructors: &'a mut dyn Iterator<Item = ConstructorId>,
    values: &'a mut dyn Iterator<Item = Var>,
    /// The values for strict fields, which a case must vouch for, and their names after it.
    unchecked: Vec<(Var, Var)>,
}

/// How far a result has been taken apart.
#[derive(Clone, Default)]
struct Progress<'a> {
    /// Last first.
    pending: Vec<(Expr, &'a Built)>,
    constructors: Vec<ConstructorId>,
    values: Vec<Expr>,
}

impl<'a> Split<'a> {
    fn fresh(&mut self, shape: Shape, site: Site) -> Var {
        fresh(self.variables, symbol!("result"), shape, site)
    }

    fn build(
        &mut self,
        built: &Built,
        field: Option<Field>,
        parts: &mut Parts,
        site: Site,
    ) -> Expr {
        match built {
            Built::Values(_, values) => Expr::Values(
                values.iter().map(|value| self.build(value, None, parts, site)).collect(),
            ),
            Built::Data { alternatives, .. } => {
                let chosen = parts.constructors.next();
                let Some((id, fields)) = alternatives.iter().find(|(id, _)| Some(*id) == chosen)
                else {
                    unreachable!("a variant names a constructor of its layout");
                };
                let fields = fields.iter().zip(&self.program.constructors[*id].fields);
                let fields =
                    fields.map(|(built, field)| self.build(built, Some(*field), parts, site));
                Expr::Construct(*id, fields.collect(), site)
            }
            Built::Never | Built::Unknown => {
                let var = parts.values.next().expect("a variant has a slot for each value");
                let Some(field) = field.filter(|field| field.strict) else { return Expr::Var(var) };
                let checked = self.fresh(field.shape, site);
                parts.unchecked.push((var, checked));
                Expr::Var(checked)
            }
        }
    }

    /// The function and its layout, if this is a saturated call of one that is split.
    fn callee(&self, function: &Expr, count: usize) -> Option<(Function, &'a Layout)> {
        let function = Function::named(function, self.current)?;
        let layout = self.results.layouts.get(&function)?;
        (*self.results.of_call(function, count) != Built::Unknown).then_some((function, layout))
    }

    fn expr(&mut self, expr: &mut Expr) {
        if let Expr::Let(..) | Expr::LetRec(..) = expr {
            let scope = self.split_bindings(self.current, expr);
            return self.expr(scope);
        }
        expr.for_each_child_mut(|child| self.expr(child));
        if let Expr::Apply(function, arguments, site) = expr
            && let Some((function, _)) = self.callee(function, arguments.len())
        {
            *expr = self.call(function, take(arguments), *site);
        }
    }

    /// Rewrites an expression in the tail position of a worker.
    fn tail(&mut self, expr: &mut Expr, layout: &'a Layout, site: Site) {
        let never = |this: &Self, function: &Expr, count| {
            Function::named(function, this.current)
                .is_some_and(|f| *this.results.of_call(f, count) == Built::Never)
        };
        match expr {
            Expr::Let(..) | Expr::LetRec(..) => {
                let scope = self.split_bindings(self.current, expr);
                self.tail(scope, layout, site);
            }
            Expr::Join(..) | Expr::JoinRec(..) | Expr::Refined(_) => {
                expr.for_each_child_mut(|child| self.tail(child, layout, site));
            }
            Expr::Case(case) => {
                self.expr(&mut case.scrutinee);
                case.alternatives
                    .iter_mut()
                    .for_each(|a| self.tail(&mut a.body, layout, case.site));
            }
            Expr::Jump(..) | Expr::Primitive(Primitive::Raise | Primitive::RaiseIo, ..) => {
                self.expr(expr)
            }
            Expr::Global(_) if never(self, expr, 0) => {}
            Expr::Apply(function, arguments, _) if never(self, function, arguments.len()) => {
                self.expr(expr)
            }
            Expr::Apply(function, arguments, _)
                if self
                    .callee(function, arguments.len())
                    .is_some_and(|(_, other)| other.same_as(layout)) =>
            {
                if let Some((callee, _)) = self.callee(function, arguments.len()) {
                    **function = self.workers[&callee].clone();
                }
                arguments.iter_mut().for_each(|argument| self.expr(argument));
            }
            Expr::Var(var) if self.variables[*var].shape.rep != Rep::Lifted => {
                *expr = Expr::Unreachable
            }
            Expr::Apply(..)
            | Expr::Var(_)
            | Expr::Global(_)
            | Expr::Construct(..)
            | Expr::Values(_) => {
                self.expr(expr);
                let pending = vec![(take(expr), &layout.built)];
                *expr = self.unpack(Progress { pending, ..Progress::default() }, layout, site);
            }
            // The analysis has found that no path leads here.
            _ => *expr = Expr::Unreachable,
        }
    }

    fn unpack(&mut self, mut progress: Progress<'a>, layout: &'a Layout, site: Site) -> Expr {
        while let Some((expr, built)) = progress.pending.pop() {
            match (expr, built) {
                (expr, Built::Never | Built::Unknown) => progress.values.push(expr),
                (Expr::Values(values), Built::Values(reps, inner))
                    if values
                        .iter()
                        .map(|value| value.argument_rep(self.variables))
                        .eq(reps.iter().copied()) =>
                {
                    progress.pending.extend(values.into_iter().zip(inner).rev());
                }
                (Expr::Construct(id, fields, _), Built::Data { alternatives, .. }) => {
                    let Some((_, inner)) = alternatives.iter().find(|(other, _)| *other == id)
                    else {
                        return Expr::Unreachable;
                    };
                    progress.constructors.push(id);
                    progress.pending.extend(fields.into_iter().zip(inner).rev());
                }
                (Expr::Values(_) | Expr::Construct(..), _) => return Expr::Unreachable,
                (Expr::Literal(Literal::Filler), Built::Data { alternatives, .. }) => {
                    let (id, inner) = &alternatives[0];
                    let fields = self.program.constructors[*id].fields.iter();
                    let fields = fields.map(|field| filler(field.shape.rep).unwrap_or(Expr::VOID));
                    progress.constructors.push(*id);
                    progress.pending.extend(fields.zip(inner).rev());
                }
                (expr, Built::Values(reps, inner)) => {
                    let vars: Vec<Var> =
                        reps.iter().map(|&rep| self.fresh(Shape::of(rep), site)).collect();
                    progress
                        .pending
                        .extend(vars.iter().map(|&var| Expr::Var(var)).zip(inner).rev());
                    let body = self.unpack(progress, layout, site);
                    return Expr::unpack(
                        expr,
                        self.fresh(Shape::VOID, site),
                        Pattern::Values(vars),
                        body,
                        site,
                    );
                }
                (expr, Built::Data { .. }) => {
                    return self.branch(expr, built, progress, layout, site);
                }
            }
        }
        let Some(number) =
            layout.variants.iter().position(|v| v.constructors == progress.constructors)
        else {
            unreachable!("a layout has a variant for each combination of its constructors");
        };
        let mut slots: Vec<Expr> =
            layout.slots.iter().map(|&rep| filler(rep).unwrap_or_default()).collect();
        for (&slot, value) in layout.variants[number].slots.iter().zip(progress.values) {
            slots[slot] = value;
        }
        if let (Some(tag), 2..) = (slots.last_mut(), layout.variants.len()) {
            *tag = Expr::word(number as i64);
        }
        if layout.is_single() { slots.swap_remove(0) } else { Expr::Values(slots) }
    }

    /// Goes on unpacking in each alternative of a case on `scrutinee`.
    fn branch(
        &mut self,
        scrutinee: Expr,
        built: &'a Built,
        mut progress: Progress<'a>,
        layout: &'a Layout,
        site: Site,
    ) -> Expr {
        let Built::Data { alternatives: choices, .. } = built else { unreachable!("it is data") };
        // What several alternatives would copy is named first.
        let mut shared = vec![];
        // A filler is no constructor that the analysis has counted.
        let is_partial = matches!(scrutinee, Expr::Var(_))
            && choices.len() < self.program.siblings(choices[0].0).len();
        let forks = is_partial || choices.len() > 1;
        let others =
            progress.values.iter_mut().chain(progress.pending.iter_mut().map(|(expr, _)| expr));
        for expr in others.filter(|expr| forks && !expr.is_atom()) {
            let var = self.fresh(Shape::LIFTED, site);
            shared.push((var, std::mem::replace(expr, Expr::Var(var))));
        }
        let mut alternatives = vec![];
        for (id, inner) in choices.iter() {
            let fields = &self.program.constructors[*id].fields;
            let vars: Vec<Var> = fields.iter().map(|field| self.fresh(field.shape, site)).collect();
            let mut progress = if forks { progress.clone() } else { take(&mut progress) };
            progress.constructors.push(*id);
            progress.pending.extend(vars.iter().map(|&var| Expr::Var(var)).zip(inner).rev());
            let pattern = Pattern::Constructor(*id, vars.into_iter().map(Some).collect());
            alternatives.push(Alternative { pattern, body: self.unpack(progress, layout, site) });
        }
        if is_partial {
            progress.pending.push((Expr::Literal(Literal::Filler), built));
            let body = self.unpack(progress, layout, site);
            alternatives.push(Alternative { pattern: Pattern::Default, body });
        }
        let binder = self.fresh(Shape::data(self.program.constructors[choices[0].0].data), site);
        let case = Expr::case(scrutinee, binder, alternatives, site);
        shared.into_iter().fold(case, |body, (var, value)| Expr::let_in(var, value, body))
    }
}
