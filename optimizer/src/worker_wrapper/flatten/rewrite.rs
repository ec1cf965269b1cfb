//! Replaces each variable that has a layout by one for each of its slots.

use std::mem::take;
use std::rc::Rc;

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::*;
use rustc_hash::FxHashMap;

use super::{Layout, Plan};
use crate::derived::{fresh, redirect};
use crate::worker_wrapper::{Function, Table, filler};

/// `touched` has the definitions that hold a function with a plan, or a call of one.
pub fn run(program: &mut Program, plans: &Table<Plan>, touched: &EntitySet<GlobalId>) {
    let mut moved = SecondaryMap::new();
    for current in program.globals.keys() {
        let Some(mut body) = program.globals[current].body.take_if(|_| touched.contains(current))
        else {
            continue;
        };
        let Body { variables, expr } = &mut body;
        let mut rewrite =
            Rewrite { program, plans, current, variables, parts: FxHashMap::default() };
        rewrite.definition(Function::global(current), expr);
        // Its calling convention is new, so it must not be found again by a pass that makes calls.
        let mut home = current;
        if plans.contains_key(&Function::global(current)) {
            home = program.globals.push(program.globals[current].clone());
            moved[current] = Some(home);
        }
        program.globals[home].body = Some(body);
    }
    redirect(program, &moved);
}

/// What must come before the expression that an operand is in.
enum Hoisted {
    /// A value is built again.
    Built(Var, Expr),
    /// A value is opened, and its slots are passed to a join point with these parameters.
    Opened(Expr, Rc<Layout>, Vec<Var>),
}

struct Rewrite<'a> {
    program: &'a Program,
    plans: &'a Table<Plan>,
    current: GlobalId,
    variables: &'a mut Variables,
    parts: FxHashMap<Var, Parts>,
}

/// The atoms that stand for a variable.
#[derive(Clone)]
struct Parts {
    layout: Rc<Layout>,
    slots: Rc<[Expr]>,
    /// They are parameters, which no longer show that the strict fields are evaluated.
    passed: bool,
}

/// The slots for a constructor of this layout, or for no value at all.
fn fill(layout: &Layout, built: Option<(ConstructorId, Vec<Expr>)>) -> Vec<Expr> {
    let mut slots: Vec<Expr> =
        layout.slots.iter().map(|shape| filler(shape.rep).unwrap_or_default()).collect();
    let Some((constructor, fields)) = built else { return slots };
    let Some(number) = layout.constructors.iter().position(|(id, _)| *id == constructor) else {
        unreachable!("a layout has each constructor that flows to it");
    };
    for (&slot, field) in layout.constructors[number].1.iter().zip(fields) {
        slots[slot] = field;
    }
    if let (Some(tag), 2..) = (slots.last_mut(), layout.constructors.len()) {
        *tag = Expr::word(number as i64);
    }
    slots
}

impl Rewrite<'_> {
    fn fresh(&mut self, shape: Shape, site: Site) -> Var {
        fresh(self.variables, symbol!("field"), shape, site)
    }

    fn plan(&self, local: Var) -> Option<Plan> {
        self.plans.get(&Function::local(self.current, local)).cloned()
    }

    fn slots(&mut self, layout: &Layout, name: Symbol, site: Site) -> Vec<Var> {
        layout.slots.iter().map(|&shape| fresh(self.variables, name, shape, site)).collect()
    }

    fn parameters(&mut self, function: Function, parameters: &mut Vec<Var>) {
        let Some(plan) = self.plans.get(&function) else { return };
        for (var, layout) in take(parameters).into_iter().zip(plan.iter()) {
            let Binder { name, site, one_shot, .. } = self.variables[var];
            let Some(layout) = layout else {
                parameters.push(var);
                continue;
            };
            let slots = self.slots(layout, name, site);
            slots.iter().for_each(|&slot| self.variables[slot].one_shot = one_shot);
            let atoms = slots.iter().copied().map(Expr::Var).collect();
            self.parts.insert(var, Parts { layout: layout.clone(), slots: atoms, passed: true });
            parameters.extend(slots);
        }
    }

    fn definition(&mut self, function: Function, value: &mut Expr) {
        if let Expr::Lambda(parameters, _) = value {
            self.parameters(function, parameters);
        }
        self.expr(value);
    }

    fn operand(&mut self, operand: &mut Expr, hoisted: &mut Vec<Hoisted>) {
        match operand {
            Expr::Var(var) if self.parts.contains_key(var) => {
                let Binder { name, shape, site, .. } = self.variables[*var];
                let whole = fresh(self.variables, name, shape, site);
                hoisted.push(Hoisted::Built(whole, self.rebuild(*var)));
                *var = whole;
            }
            Expr::Construct(_, fields, _) => {
                fields.iter_mut().for_each(|f| self.operand(f, hoisted))
            }
            Expr::Refined(inner) => self.operand(inner, hoisted),
            _ => self.expr(operand),
        }
    }

    fn spread(
        &mut self,
        mut value: Expr,
        layout: &Rc<Layout>,
        hoisted: &mut Vec<Hoisted>,
    ) -> Vec<Expr> {
        if let Expr::Var(var) = value
            && let Some(parts) = self.parts.get(&var)
        {
            return parts.slots.to_vec();
        }
        self.operand(&mut value, hoisted);
        match value {
            Expr::Literal(Literal::Filler) => fill(layout, None),
            Expr::Construct(constructor, fields, _) => fill(layout, Some((constructor, fields))),
            _ => {
                let slots = self.slots(layout, symbol!("field"), Site::UNKNOWN);
                hoisted.push(Hoisted::Opened(value, layout.clone(), slots.clone()));
                slots.into_iter().map(Expr::Var).collect()
            }
        }
    }

    fn arguments(
        &mut self,
        plan: Option<Plan>,
        arguments: &mut Vec<Expr>,
        hoisted: &mut Vec<Hoisted>,
    ) {
        for (index, mut argument) in take(arguments).into_iter().enumerate() {
            match plan.as_ref().and_then(|plan| plan.get(index)?.as_ref()) {
                Some(layout) => arguments.extend(self.spread(argument, layout, hoisted)),
                None => {
                    self.operand(&mut argument, hoisted);
                    arguments.push(argument);
                }
            }
        }
    }

    fn expr(&mut self, expr: &mut Expr) {
        let mut hoisted = vec![];
        match expr {
            Expr::Var(var) if self.parts.contains_key(var) => *expr = self.rebuild(*var),
            Expr::Construct(_, operands, _)
            | Expr::Primitive(_, operands, _)
            | Expr::Values(operands) => self.arguments(None, operands, &mut hoisted),
            Expr::Apply(function, arguments, _) => {
                let callee = Function::named(function, self.current);
                let is_flat = matches!(**function, Expr::Var(var) if self.parts.contains_key(&var));
                let plan = callee.filter(|_| !is_flat).and_then(|f| self.plans.get(&f).cloned());
                self.expr(function);
                self.arguments(plan, arguments, &mut hoisted);
            }
            Expr::Jump(label, arguments) => {
                self.arguments(self.plan(*label), arguments, &mut hoisted)
            }
            Expr::Let(..) => self.binding(expr, &mut hoisted),
            Expr::LetRec(bindings, body) => {
                for (var, value) in bindings {
                    match value {
                        Expr::Lambda(..) => {
                            self.definition(Function::local(self.current, *var), value)
                        }
                        _ => self.operand(value, &mut hoisted),
                    }
                }
                self.expr(body);
            }
            Expr::Join(point, body) => self.join(std::slice::from_mut(point), body),
            Expr::JoinRec(points, body) => self.join(points, body),
            Expr::Case(case) if matches!(case.scrutinee, Expr::Var(var) if self.parts.contains_key(&var)) => {
                *expr = self.select(case)
            }
            _ => expr.for_each_child_mut(|child| self.expr(child)),
        }
        for hoisted in hoisted.into_iter().rev() {
            *expr = match hoisted {
                Hoisted::Built(var, value) => {
                    Expr::force(value, var, take(expr), self.variables[var].site)
                }
                Hoisted::Opened(value, layout, slots) => {
                    self.open(value, &layout, slots, take(expr))
                }
            };
        }
    }

    fn join(&mut self, points: &mut [JoinPoint], body: &mut Expr) {
        for point in points {
            self.parameters(Function::local(self.current, point.label), &mut point.parameters);
            self.expr(&mut point.body);
        }
        self.expr(body);
    }

    fn binding(&mut self, expr: &mut Expr, hoisted: &mut Vec<Hoisted>) {
        let Expr::Let(var, value, body) = expr else { return };
        let mut named = vec![];
        let parts = match (&**value, self.plan(*var).as_deref()) {
            (Expr::Var(other), _) if self.parts.contains_key(other) => self.parts[other].clone(),
            (Expr::Construct(..), Some([Some(layout)])) => {
                let mut slots = self.spread(take(value), layout, hoisted);
                for (slot, &shape) in slots.iter_mut().zip(&layout.slots).filter(|s| !s.0.is_atom())
                {
                    let Binder { name, site, .. } = self.variables[*var];
                    let field = fresh(self.variables, name, shape, site);
                    named.push((field, std::mem::replace(slot, Expr::Var(field))));
                }
                Parts { layout: layout.clone(), slots: slots.into(), passed: false }
            }
            (Expr::Lambda(..), _) => {
                self.definition(Function::local(self.current, *var), value);
                return self.expr(body);
            }
            _ => {
                self.operand(value, hoisted);
                return self.expr(body);
            }
        };
        self.parts.insert(*var, parts);
        self.expr(body);
        *expr =
            named.into_iter().fold(take(body), |body, (var, value)| Expr::let_in(var, value, body));
    }

    /// A case on the tag, given the code for some of the constructors' numbers and for the rest.
    fn switch(&mut self, parts: &Parts, mut choices: Vec<Alternative>, site: Site) -> Expr {
        match (parts.slots.last(), &mut choices[..]) {
            (Some(tag), [.., last]) if parts.layout.constructors.len() > 1 => {
                last.pattern = Pattern::Default;
                Expr::case(tag.clone(), self.fresh(Shape::WORD, site), choices, site)
            }
            (_, [first, ..]) => take(&mut first.body),
            (_, []) => Expr::Unreachable,
        }
    }

    /// Binds the variable of a field to its slot. A case vouches that a strict one is evaluated.
    fn bind(&self, var: Var, field: Field, parts: &Parts, slot: usize, body: Expr) -> Expr {
        let slot = &parts.slots[slot];
        match field.strict && parts.passed || field.shape.rep != Rep::Lifted {
            true => Expr::force(slot.clone(), var, body, self.variables[var].site),
            false => Expr::let_in(var, slot.clone(), body),
        }
    }

    fn rebuild(&mut self, var: Var) -> Expr {
        let (parts, site) = (self.parts[&var].clone(), self.variables[var].site);
        let mut choices = vec![];
        for (number, (id, slots)) in (0..).zip(&parts.layout.constructors) {
            let fields = &self.program.constructors[*id].fields;
            let vars: Vec<Var> = fields.iter().map(|field| self.fresh(field.shape, site)).collect();
            let mut body =
                Expr::Construct(*id, vars.iter().copied().map(Expr::Var).collect(), site);
            for ((&var, &field), &slot) in vars.iter().zip(fields).zip(slots) {
                body = self.bind(var, field, &parts, slot, body);
            }
            choices.push(Alternative { pattern: Pattern::Word(number), body });
        }
        self.switch(&parts, choices, site)
    }

    fn select(&mut self, case: &mut Case) -> Expr {
        let Expr::Var(var) = case.scrutinee else { return Expr::Unreachable };
        let parts = self.parts[&var].clone();
        let layout = &parts.layout;
        self.parts.insert(case.binder, parts.clone());
        let mut choices = vec![];
        for Alternative { mut pattern, mut body } in take(&mut case.alternatives) {
            self.expr(&mut body);
            if let Pattern::Constructor(id, vars) = &pattern {
                let Some(number) = layout.constructors.iter().position(|(known, _)| known == id)
                else {
                    continue;
                };
                let fields = self.program.constructors[*id]
                    .fields
                    .iter()
                    .zip(&layout.constructors[number].1);
                for (var, (&field, &slot)) in vars.iter().zip(fields) {
                    if let Some(var) = *var {
                        body = self.bind(var, field, &parts, slot, body);
                    }
                }
                pattern = Pattern::Word(number as i64);
            } else if pattern != Pattern::Default {
                continue;
            }
            choices.push(Alternative { pattern, body });
        }
        self.switch(&parts, choices, case.site)
    }

    fn open(&mut self, value: Expr, layout: &Layout, parameters: Vec<Var>, mut body: Expr) -> Expr {
        let site = body.site_mut().map_or(Site::UNKNOWN, |site| *site);
        let label = fresh(self.variables, symbol!("next"), Shape::LIFTED, site);
        let mut alternatives = vec![];
        for (id, _) in &layout.constructors {
            let fields = &self.program.constructors[*id].fields;
            let vars: Vec<Var> = fields.iter().map(|field| self.fresh(field.shape, site)).collect();
            let slots = fill(layout, Some((*id, vars.iter().copied().map(Expr::Var).collect())));
            let pattern = Pattern::Constructor(*id, vars.into_iter().map(Some).collect());
            alternatives.push(Alternative { pattern, body: Expr::Jump(label, slots) });
        }
        let case =
            Expr::case(value, self.fresh(Shape::data(layout.data), site), alternatives, site);
        Expr::Join(Box::new(JoinPoint { label, parameters, body }), Box::new(case))
    }
}
