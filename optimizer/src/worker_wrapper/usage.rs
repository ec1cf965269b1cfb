//! Finds which parts of each parameter a function uses, and decides how to pass it.
//!
//! Where a use happens makes no difference, so a walk just adds each to a table, until it grows no more.
//!
//! A strict product is passed as its fields unless the function needs the box too, which the worker
//! would have to build again. That is still worth it if the box is an immediate, if the function's own
//! loop builds one to pass, or if it is only returned by a function that builds others like it.

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::{
    Body, Boxing, Case, ConstructorId, Effect, Expr, Field, Global, GlobalId, JoinPoint, Pattern,
    Program, Rep, Shape, Site, Var, Variables,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Function, MAX_WALKS, Table, filler};
use crate::Remark;
use crate::call_graph::CallGraph;
use crate::demand::strictness::Signatures;
use crate::demand::{MAX_DEPTH, Strictness, is_product};
use crate::measure::is_recursive;

/// The most parameters that a worker gets from boxes that it only reads.
const MAX_READ: usize = 16;
/// The most that it gets where that saves building a box.
const MAX_REBUILT: usize = 48;

/// How a parameter or a field reaches the worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Passing {
    Absent,
    Whole,
    Unpacked(ConstructorId, Vec<Passing>),
}

/// What happens to the box of a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    #[default]
    Unused,
    Inspected,
    Returned,
    Stored,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Usage {
    fate: Fate,
    /// The uses of a product's fields, besides those that the box's fate implies.
    fields: Option<(ConstructorId, Rc<[Usage]>)>,
}

impl Usage {
    const STORED: Usage = Usage::of(Fate::Stored);

    const fn of(fate: Fate) -> Usage {
        Usage { fate, fields: None }
    }

    fn join(&self, other: &Usage) -> Usage {
        let fields = match (&self.fields, &other.fields) {
            (None, fields) | (fields, None) => fields.clone(),
            (Some((left, _)), Some((right, _))) if left != right => {
                return Usage { fate: Fate::Stored, fields: self.fields.clone() };
            }
            (Some((id, left)), Some((_, right))) => {
                Some((*id, left.iter().zip(right.iter()).map(|(a, b)| a.join(b)).collect()))
            }
        };
        Usage { fate: self.fate.max(other.fate), fields }
    }

    fn field(&self, constructor: ConstructorId, index: usize) -> Usage {
        let inherited =
            Usage::of(if self.fate > Fate::Inspected { self.fate } else { Fate::Unused });
        match &self.fields {
            Some((id, fields)) if *id == constructor => fields[index].join(&inherited),
            _ => inherited,
        }
    }

    /// What holds of it outside a refinement, for a value of this shape.
    fn unrefined(&self, shape: Shape, program: &Program) -> Usage {
        match &self.fields {
            Some((id, fields)) if shape.data == Some(program.constructors[*id].data) => {
                let fields = fields.iter().zip(&program.constructors[*id].fields);
                let fields = fields.map(|(usage, field)| usage.unrefined(field.shape, program));
                Usage { fate: self.fate, fields: Some((*id, fields.collect())) }
            }
            Some(_) => Usage::STORED,
            None => self.clone(),
        }
    }

    fn trim(&self, depth: usize) -> Usage {
        match &self.fields {
            Some(_) if depth == 0 => Usage::STORED,
            Some((id, fields)) => {
                let fields = fields.iter().map(|field| field.trim(depth - 1)).collect();
                Usage { fate: self.fate, fields: Some((*id, fields)) }
            }
            None => self.clone(),
        }
    }
}

impl Passing {
    /// What a call does with its argument.
    fn usage(&self) -> Usage {
        match self {
            Passing::Absent => Usage::default(),
            Passing::Whole => Usage::STORED,
            Passing::Unpacked(id, fields) => Usage {
                fate: Fate::Inspected,
                fields: Some((*id, fields.iter().map(Passing::usage).collect())),
            },
        }
    }

    fn width(&self) -> usize {
        match self {
            Passing::Absent => 0,
            Passing::Whole => 1,
            Passing::Unpacked(_, fields) => fields.iter().map(Passing::width).sum(),
        }
    }
}

pub type Plan = Rc<[Passing]>;

/// The plans of the functions that have a saturated call and gain from a split.
pub fn analyse(
    program: &Program,
    graph: &CallGraph,
    strictness: &Signatures,
    candidates: &EntitySet<GlobalId>,
    remarks: &mut Vec<Remark>,
) -> Table<Plan> {
    let (mut plans, mut called) = (Table::default(), FxHashSet::default());
    for (id, body) in program.definitions().filter(|(id, _)| candidates.contains(*id)) {
        plans.insert(Function::global(id), hope(body.expr.split_lambda().0));
    }
    // What a recursive definition has found so far is kept, so that its uses only grow.
    let mut tables = FxHashMap::default();
    graph.solve(|current| {
        let Some(Body { variables, expr }) = &program.globals[current].body else { return false };
        let (uses, boxes) = tables.remove(&current).unwrap_or_else(|| {
            let mut boxes = Boxes::default();
            boxes.survey(expr, current, graph, &mut FxHashSet::default());
            (SecondaryMap::new(), boxes)
        });
        let function = Function::global(current);
        let before = plans.get(&function).cloned();
        let (plans, called) = (&mut plans, &mut called);
        let mut walk = Walk {
            program,
            strictness,
            current,
            variables,
            plans,
            called,
            uses,
            boxes,
            refinements: 0,
            too_wide: RefCell::default(),
            walks: 0,
            changed: true,
        };
        while take(&mut walk.changed) {
            walk.too_wide.take();
            walk.walks += 1;
            match expr {
                Expr::Lambda(parameters, body) if before.is_some() => {
                    walk.block(function, parameters, body, &Usage::of(Fate::Returned));
                }
                _ => walk.expr(expr, &Usage::STORED),
            }
        }
        remarks.extend(walk.too_wide.take().into_iter().map(|(site, id)| {
            let name = program.constructors[id].name.name;
            let message =
                format!("this `{name}` is passed boxed: it has too many fields to pass one by one");
            Remark { site, message, warning: false }
        }));
        if walk.walks > MAX_WALKS {
            let Global { name, attributes, .. } = program.globals[current];
            let message = format!("the loops of `{name}` nest too deeply to unbox their arguments");
            remarks.push(Remark { site: attributes.site, message, warning: false });
        }
        if graph.is_recursive(current) {
            tables.insert(current, (walk.uses, walk.boxes));
        }
        plans.get(&function) != before.as_ref()
    });
    plans.retain(|function, plan| {
        called.contains(function) && plan.iter().any(|p| *p != Passing::Whole)
    });
    plans
}

fn hope(parameters: &[Var]) -> Plan {
    vec![Passing::Absent; parameters.len()].into()
}

/// The boxes that a definition builds, and where its variables are bound.
#[derive(Default)]
struct Boxes<'a> {
    built: FxHashSet<ConstructorId>,
    /// Those that a function's loop passes to it, or that a jump does.
    passed: FxHashSet<(Function, ConstructorId)>,
    bindings: FxHashMap<Var, &'a Expr>,
    /// How many refinement marks enclose each binder, and the place that the survey has reached.
    refinements: SecondaryMap<Var, u32>,
    depth: u32,
}

impl<'a> Boxes<'a> {
    fn survey(
        &mut self,
        expr: &'a Expr,
        current: GlobalId,
        graph: &CallGraph,
        open: &mut FxHashSet<Var>,
    ) {
        if self.depth > 0 {
            expr.for_each_binder(|var| self.refinements[var] = self.depth);
        }
        match expr {
            Expr::Refined(body) => {
                self.depth += 1;
                self.survey(body, current, graph, open);
                self.depth -= 1;
                return;
            }
            Expr::Construct(id, ..) => _ = self.built.insert(*id),
            Expr::Let(var, value, _) => _ = self.bindings.insert(*var, value),
            Expr::Jump(label, arguments) => {
                self.pass(Function::local(current, *label), arguments, MAX_DEPTH)
            }
            Expr::Apply(function, arguments, _) => match Function::named(function, current) {
                Some(callee @ Function { local: Some(var), .. }) if open.contains(&var) => {
                    self.pass(callee, arguments, MAX_DEPTH);
                }
                Some(callee @ Function { local: None, global })
                    if graph.same_group(global, current) =>
                {
                    self.pass(callee, arguments, MAX_DEPTH);
                }
                _ => {}
            },
            Expr::LetRec(bindings, body) => {
                open.extend(bindings.iter().map(|(var, _)| *var));
                bindings.iter().for_each(|(_, value)| self.survey(value, current, graph, open));
                bindings.iter().for_each(|(var, _)| _ = open.remove(var));
                return self.survey(body, current, graph, open);
            }
            _ => {}
        }
        expr.for_each_child(|child| self.survey(child, current, graph, open));
    }

    fn pass(&mut self, callee: Function, arguments: &'a [Expr], depth: usize) {
        for argument in arguments {
            let bound =
                if let Expr::Var(var) = argument { self.bindings.get(var).copied() } else { None };
            if let (Expr::Construct(id, fields, _), 1..) = (bound.unwrap_or(argument), depth) {
                self.passed.insert((callee, *id));
                self.pass(callee, fields, depth - 1);
            }
        }
    }
}

struct Walk<'a, 'b> {
    program: &'a Program,
    strictness: &'a Signatures,
    current: GlobalId,
    variables: &'a Variables,
    plans: &'b mut Table<Plan>,
    called: &'b mut FxHashSet<Function>,
    uses: SecondaryMap<Var, Usage>,
    boxes: Boxes<'a>,
    refinements: u32,
    walks: usize,
    /// The parameters that only the limit on width keeps boxed.
    too_wide: RefCell<Vec<(Site, ConstructorId)>>,
    /// A plan has changed since a call went by it.
    changed: bool,
}

impl Walk<'_, '_> {
    fn local(&self, var: Var) -> Function {
        Function::local(self.current, var)
    }

    /// Visits a function's body, and plans its parameters.
    fn block(&mut self, function: Function, parameters: &[Var], body: &Expr, result: &Usage) {
        self.expr(body, result);
        if self.walks > MAX_WALKS && function.local.is_some() {
            let whole: Plan = vec![Passing::Whole; parameters.len()].into();
            self.changed |= self.plans.insert(function, whole.clone()) != Some(whole);
            return;
        }
        let signature = match function.local {
            None => Some(&self.strictness.globals[function.global]),
            Some(var) => self.strictness.locals[function.global].get(&var),
        };
        let mut width = parameters.len();
        let passing = |(index, &var): (usize, &Var)| {
            let demand =
                signature.and_then(|s| s.parameters.get(index)).unwrap_or(&Strictness::Lazy);
            let binder = self.variables[var];
            let value = Value {
                usage: self.uses[var].clone(),
                demand,
                shape: binder.shape,
                evaluated: binder.evaluated,
                site: binder.site,
            };
            self.passing(function, value, MAX_DEPTH, &mut width)
        };
        let plan: Plan = parameters.iter().enumerate().map(passing).collect();
        let before = self.plans.insert(function, plan.clone());
        self.changed |=
            before.is_some_and(|before| before != plan) && self.called.contains(&function);
    }

    /// `width` counts the worker's parameters so far.
    fn passing(
        &self,
        function: Function,
        value: Value,
        depth: usize,
        width: &mut usize,
    ) -> Passing {
        let Value { usage, demand, shape, evaluated, site } = value;
        if usage.fate == Fate::Unused && filler(shape.rep).is_some() {
            return Passing::Absent;
        }
        let known = shape.data.and_then(|data| self.program.data_types[data].constructors.first());
        let id = match (demand, &usage.fields, known) {
            _ if depth == 0 || shape.rep != Rep::Lifted || !(evaluated || demand.is_strict()) => {
                return Passing::Whole;
            }
            (_, _, Some(&id)) | (&Strictness::Fields(Some(id), _), ..) | (_, &Some((id, _)), _) => {
                id
            }
            _ => return Passing::Whole,
        };
        if !is_product(self.program, id)
            || usage.fields.as_ref().is_some_and(|(seen, _)| *seen != id)
        {
            return Passing::Whole;
        }
        let constructor = &self.program.constructors[id];
        let (built, passed) =
            (self.boxes.built.contains(&id), self.boxes.passed.contains(&(function, id)));
        let worthwhile = match usage.fate {
            Fate::Unused | Fate::Inspected => true,
            _ if passed || (constructor.boxing != Boxing::Heap && usage.fields.is_some()) => true,
            Fate::Returned => built && !is_recursive(self.program, id),
            Fate::Stored => false,
        };
        if !worthwhile {
            return Passing::Whole;
        }
        let outer = *width;
        let field = |(index, field): (usize, &Field)| {
            let demand = demand.fields(Some(id)).get(index).unwrap_or(&Strictness::Lazy);
            let value = Value {
                usage: usage.field(id, index),
                demand,
                shape: field.shape,
                evaluated: field.strict,
                site,
            };
            self.passing(function, value, depth - 1, width)
        };
        let unpacked =
            Passing::Unpacked(id, constructor.fields.iter().enumerate().map(field).collect());
        let wider = outer + unpacked.width().max(1) - 1;
        let fits = wider == outer || wider <= if built { MAX_REBUILT } else { MAX_READ };
        *width = if fits { wider } else { outer };
        self.too_wide.borrow_mut().extend((!fits).then_some((site, id)));
        if fits { unpacked } else { Passing::Whole }
    }

    fn stored(&mut self, expressions: &[Expr]) {
        expressions.iter().for_each(|expr| self.expr(expr, &Usage::STORED));
    }

    fn call(&mut self, function: Option<Function>, arguments: &[Expr]) {
        let known =
            function.and_then(|function| Some((function, self.plans.get(&function)?.clone())));
        let Some((function, plan)) = known.filter(|(_, plan)| plan.len() <= arguments.len()) else {
            return self.stored(arguments);
        };
        self.called.insert(function);
        for (argument, passing) in arguments.iter().zip(plan.iter()) {
            self.expr(argument, &passing.usage());
        }
        self.stored(&arguments[plan.len()..]);
    }

    fn expr(&mut self, expr: &Expr, usage: &Usage) {
        match expr {
            _ if usage.fate == Fate::Unused => {}
            Expr::Var(var) => {
                let usage = match self.boxes.refinements[*var] < self.refinements {
                    true => usage.unrefined(self.variables[*var].shape, self.program),
                    false => usage.clone(),
                };
                self.uses[*var] = self.uses[*var].join(&usage.trim(MAX_DEPTH));
            }
            Expr::Construct(id, fields, _) if is_product(self.program, *id) => {
                for (index, field) in fields.iter().enumerate() {
                    let kept =
                        self.program.constructors[*id].fields[index].shape.rep != Rep::Lifted;
                    self.expr(field, &if kept { Usage::STORED } else { usage.field(*id, index) });
                }
            }
            Expr::Construct(id, fields, _)
                if usage.fate == Fate::Returned && !is_recursive(self.program, *id) =>
            {
                fields.iter().for_each(|field| self.expr(field, &Usage::of(Fate::Returned)));
            }
            Expr::Values(values) if usage.fate == Fate::Returned => {
                values.iter().for_each(|value| self.expr(value, &Usage::of(Fate::Returned)));
            }
            Expr::Apply(function, arguments, _) => {
                self.expr(function, &Usage::STORED);
                self.call(Function::named(function, self.current), arguments);
            }
            Expr::Jump(label, arguments) => self.call(Some(self.local(*label)), arguments),
            Expr::Let(var, value, body) => {
                let function = self.function(*var, value);
                self.expr(body, usage);
                if !function {
                    self.expr(value, &self.uses[*var].clone());
                }
            }
            Expr::LetRec(bindings, body) => {
                for (var, value) in bindings {
                    if let Expr::Lambda(parameters, _) = value {
                        self.plans.entry(self.local(*var)).or_insert_with(|| hope(parameters));
                    }
                }
                for (var, value) in bindings {
                    if !self.function(*var, value) {
                        self.expr(value, &Usage::STORED);
                    }
                }
                self.expr(body, usage);
            }
            Expr::Join(point, body) => {
                self.block(self.local(point.label), &point.parameters, &point.body, usage);
                self.expr(body, usage);
            }
            Expr::JoinRec(points, body) => {
                for JoinPoint { label, parameters, .. } in points {
                    self.plans.entry(self.local(*label)).or_insert_with(|| hope(parameters));
                }
                for point in points {
                    self.block(self.local(point.label), &point.parameters, &point.body, usage);
                }
                self.expr(body, usage);
            }
            Expr::Case(case) => self.case(case, usage),
            Expr::Refined(body) => {
                self.refinements += 1;
                self.expr(body, &Usage::of(usage.fate.max(Fate::Returned)));
                self.refinements -= 1;
            }
            _ => expr.for_each_child(|child| self.expr(child, &Usage::STORED)),
        }
    }

    fn function(&mut self, var: Var, value: &Expr) -> bool {
        let Expr::Lambda(parameters, body) = value else { return false };
        self.block(self.local(var), parameters, body, &Usage::of(Fate::Returned));
        true
    }

    fn case(&mut self, case: &Case, usage: &Usage) {
        case.alternatives.iter().for_each(|alternative| self.expr(&alternative.body, usage));
        let inspection = match &case.alternatives[..] {
            [only] => match &only.pattern {
                Pattern::Constructor(id, vars) if is_product(self.program, *id) => {
                    let fields = vars
                        .iter()
                        .map(|var| var.map(|var| self.uses[var].clone()).unwrap_or_default());
                    Usage { fate: Fate::Inspected, fields: Some((*id, fields.collect())) }
                }
                Pattern::Default if self.is_dead(case) => return,
                Pattern::Default if self.variables[case.binder].shape.rep == Rep::Lifted => {
                    Usage::of(Fate::Inspected)
                }
                _ => Usage::STORED,
            },
            _ => Usage::STORED,
        };
        self.expr(&case.scrutinee, &inspection.join(&self.uses[case.binder]));
    }

    /// Whether a case only computes a number that nobody wants.
    fn is_dead(&self, case: &Case) -> bool {
        self.uses[case.binder].fate == Fate::Unused
            && matches!(&case.scrutinee, Expr::Primitive(primitive, ..) if primitive.row().effect == Effect::Pure)
    }
}

/// A parameter, or a field of one.
struct Value<'a> {
    usage: Usage,
    demand: &'a Strictness,
    shape: Shape,
    evaluated: bool,
    site: Site,
}
