//! Records what is passed to each parameter of a known function, and what then happens to it.

use std::ops::Range;

use cranelift_entity::SecondaryMap;
use lazuli_core::*;
use rustc_hash::FxHashMap;

use crate::arity::occurrences::{Clock, Context, Occurrences, Time};
use crate::call_graph::for_each_outside_mention;
use crate::measure::is_recursive;
use crate::measure::is_small_form;
use crate::worker_wrapper::Function;

/// A function with more parameters gets no more.
const MAX_PARAMETERS: usize = 40;

/// An index into [`Flows::places`].
pub type Node = usize;

/// A parameter, or a variable that a `let` binds to a constructor.
pub struct Place {
    pub owner: Function,
    pub site: Site,
    pub is_let: bool,
    /// Nothing has ruled that out so far.
    pub unboxed: bool,
    /// A caller may evaluate the argument.
    pub strict: bool,
    /// Its type at every call, and the types that it is matched at, under refinements too.
    pub data: Option<DataId>,
    pub matched: Vec<DataId>,
    /// It is needed whole, other than as a result.
    pub escapes: bool,
    pub returned_by: Option<Function>,
    /// One value may be passed on or escape more than once.
    pub repeated: bool,
    bound: Time,
    refinements: usize,
    uses: Option<Occurrences>,
}

impl Place {
    /// Whether it is matched, or may be by whoever gets it as a result.
    pub fn is_opened(&self, results_follow: bool) -> bool {
        !self.matched.is_empty() || results_follow && self.returned_by.is_some()
    }
}

/// What is known of a variable or an argument.
#[derive(Clone, Copy, Default)]
pub struct Value {
    pub place: Option<Node>,
    pub evaluated: bool,
    pub data: Option<DataId>,
    pub result_of: Option<Function>,
}

pub enum Origin {
    /// It is not fresh if it is a constant.
    Built {
        constructor: ConstructorId,
        fresh: bool,
    },
    Existing(Value),
}

pub struct Flow {
    pub origin: Origin,
    pub target: Node,
    pub within: GlobalId,
}

#[derive(Default)]
pub struct Flows {
    pub places: Vec<Place>,
    /// The places that have one owner.
    pub functions: Vec<Range<Node>>,
    pub flows: Vec<Flow>,
}

impl Flows {
    pub fn find(program: &Program) -> Flows {
        let is_small = |data: &DataType| {
            let has_token = |&id: &ConstructorId| {
                program.constructors[id].fields.iter().any(|field| field.shape.rep == Rep::Void)
            };
            !data.dictionary
                && data.constructors.first().is_some_and(|&id| !is_recursive(program, id))
                && !data.constructors.iter().any(has_token)
        };
        let small: Vec<bool> = program.data_types.values().map(is_small).collect();
        let (mut flows, mut globals) = (Flows::default(), SecondaryMap::new());
        for (id, body) in program.definitions() {
            let (owner, parameters) = (Function::global(id), body.expr.split_lambda().0);
            globals[id] = flows.declare(owner, parameters, &body.variables, &small);
            if program.globals[id].attributes.kind != GlobalKind::Value {
                flows.expose(&globals[id]);
            }
        }
        for_each_outside_mention(program, |id| flows.expose(&globals[id]));
        for (current, Body { variables, expr }) in program.definitions() {
            let (locals, values, clock) = Default::default();
            let (flows, globals, small) = (&mut flows, &globals, &small[..]);
            let mut walk = Walk {
                program,
                flows,
                globals,
                small,
                current,
                variables,
                locals,
                values,
                clock,
                refinements: 0,
                cold: false,
            };
            match expr {
                Expr::Lambda(parameters, body) => {
                    walk.function(Function::global(current), parameters, body)
                }
                _ => walk.expr(expr, Position::default()),
            }
        }
        flows
    }

    fn declare(
        &mut self,
        owner: Function,
        vars: &[Var],
        variables: &Variables,
        small: &[bool],
    ) -> Range<Node> {
        let first = self.places.len();
        for binder in vars.iter().map(|&var| variables[var]) {
            let Shape { rep, data } = binder.shape;
            let fits = data.is_none_or(|data| small[data.as_u32() as usize]);
            self.places.push(Place {
                owner,
                site: binder.site,
                is_let: false,
                unboxed: rep == Rep::Lifted && fits && vars.len() <= MAX_PARAMETERS,
                strict: binder.by_value || binder.evaluated,
                data,
                matched: vec![],
                escapes: false,
                returned_by: None,
                repeated: false,
                bound: 0,
                refinements: 0,
                uses: None,
            });
        }
        self.functions.push(first..self.places.len());
        first..self.places.len()
    }

    /// Code that is out of sight may call the function with these parameters.
    fn expose(&mut self, parameters: &Range<Node>) {
        self.places[parameters.clone()].iter_mut().for_each(|place| place.unboxed = false);
    }
}

#[derive(Clone, Copy, Default)]
struct Position {
    context: Context,
    /// The function whose result this is, or is a part of.
    result_of: Option<Function>,
}

struct Walk<'a> {
    program: &'a Program,
    flows: &'a mut Flows,
    globals: &'a SecondaryMap<GlobalId, Range<Node>>,
    /// For each data type, whether its values may be unboxed.
    small: &'a [bool],
    current: GlobalId,
    variables: &'a Variables,
    /// The parameters of local functions and join points.
    locals: FxHashMap<Var, Range<Node>>,
    values: SecondaryMap<Var, Value>,
    clock: Clock,
    refinements: usize,
    /// This code never returns, so what it allocates does not count.
    cold: bool,
}

impl Walk<'_> {
    fn is_small(&self, constructor: ConstructorId) -> bool {
        self.small[self.program.constructors[constructor].data.as_u32() as usize]
    }

    fn declare(&mut self, owner: Var, vars: &[Var]) -> Range<Node> {
        self.flows.declare(Function::local(self.current, owner), vars, self.variables, self.small)
    }

    fn declare_function(&mut self, var: Var, parameters: &[Var]) {
        let places = self.declare(var, parameters);
        self.locals.insert(var, places);
    }

    fn parameters(&self, function: Function) -> Range<Node> {
        match function.local {
            Some(var) => self.locals.get(&var).cloned().unwrap_or_default(),
            None => self.globals[function.global].clone(),
        }
    }

    fn bind(&mut self, vars: &[Var], places: Range<Node>) {
        for (&var, node) in vars.iter().zip(places) {
            let place = &mut self.flows.places[node];
            (place.bound, place.refinements) = (self.clock.tick(), self.refinements);
            let evaluated = place.strict || place.is_let;
            self.values[var] =
                Value { place: Some(node), evaluated, data: place.data, result_of: None };
        }
    }

    fn function(&mut self, function: Function, parameters: &[Var], body: &Expr) {
        let context = self.clock.repeated();
        self.bind(parameters, self.parameters(function));
        self.expr(body, Position { context, result_of: Some(function) });
    }

    fn nested(&mut self, position: Position) -> Position {
        Position { context: self.clock.nested(position.context), result_of: None }
    }

    fn value(&self, expr: &Expr) -> Value {
        match *expr {
            Expr::Var(var) => {
                let value = self.values[var];
                Value { data: value.data.or(self.variables[var].shape.data), ..value }
            }
            Expr::Global(id) => match &self.program.globals[id].body {
                Some(Body { expr: Expr::Construct(constructor, ..), .. }) => {
                    let data = Some(self.program.constructors[*constructor].data);
                    Value { evaluated: true, data, ..Value::default() }
                }
                _ => Value::default(),
            },
            _ => Value::default(),
        }
    }

    /// Counts a use that hands the value of `node` on.
    fn consume(&mut self, node: Node, context: Context) {
        let place = &mut self.flows.places[node];
        self.clock.record(&mut place.uses, place.bound, &[], context);
        place.repeated |= place.uses.as_ref().is_some_and(|uses| uses.calls.many);
    }

    fn pass(&mut self, argument: &Expr, target: Node, position: Position) {
        let position = self.nested(position);
        let origin = match argument {
            Expr::Literal(Literal::Filler) => return,
            Expr::Construct(constructor, fields, _) => {
                self.flows.places[target].unboxed &= self.is_small(*constructor);
                let is_constant = |field: &Expr| field.is_atom() && !matches!(field, Expr::Var(_));
                let fresh =
                    !fields.iter().all(is_constant) && !is_small_form(self.program, *constructor);
                Origin::Built { constructor: *constructor, fresh }
            }
            _ => Origin::Existing(self.value(argument)),
        };
        match origin {
            Origin::Existing(Value { place: Some(node), .. }) => {
                self.consume(node, position.context)
            }
            _ => self.expr(argument, position),
        }
        self.flows.flows.push(Flow { origin, target, within: self.current });
    }

    fn call(&mut self, function: Function, arguments: &[Expr], position: Position) {
        let mut targets = self.parameters(function);
        if arguments.len() < targets.len() {
            self.flows.expose(&std::mem::take(&mut targets));
        }
        for argument in arguments {
            match targets.next() {
                Some(target) => self.pass(argument, target, position),
                None => self.operand(argument, position),
            }
        }
    }

    fn operand(&mut self, expr: &Expr, position: Position) {
        let position = self.nested(position);
        self.expr(expr, position);
    }

    fn escape(&mut self, node: Node, position: Position) {
        if !self.cold {
            self.consume(node, position.context);
            let place = &mut self.flows.places[node];
            place.unboxed &= !place.is_let;
            match position.result_of {
                Some(function) => place.returned_by = Some(function),
                None => place.escapes = true,
            }
        }
    }

    fn expr(&mut self, expr: &Expr, position: Position) {
        match expr {
            Expr::Var(_) | Expr::Global(_) => {
                self.value(expr).place.into_iter().for_each(|node| self.escape(node, position));
                if let Some(function) = Function::named(expr, self.current) {
                    self.call(function, &[], position);
                }
            }
            Expr::Construct(_, operands, _) | Expr::Values(operands) => {
                let kept = matches!(expr, Expr::Construct(id, ..) if !self.is_small(*id));
                for operand in operands {
                    match operand {
                        Expr::Var(_) | Expr::Construct(..) if !kept => self.expr(operand, position),
                        _ => self.operand(operand, position),
                    }
                }
            }
            Expr::Apply(function, arguments, _) if self.value(function).place.is_none() => {
                match Function::named(function, self.current) {
                    Some(function) => self.call(function, arguments, position),
                    None => expr.for_each_child(|child| self.operand(child, position)),
                }
            }
            Expr::Jump(label, arguments) => {
                self.call(Function::local(self.current, *label), arguments, position)
            }
            Expr::Lambda(_, body) => {
                let context = self.clock.repeated();
                self.expr(body, Position { context, result_of: None });
            }
            Expr::Let(var, value, body) => {
                self.binding(*var, value, position);
                self.expr(body, position);
            }
            Expr::LetRec(bindings, body) => {
                for (var, value) in bindings {
                    self.declare_function(*var, value.split_lambda().0);
                }
                for (var, value) in bindings {
                    match value {
                        Expr::Lambda(parameters, code) => {
                            self.function(Function::local(self.current, *var), parameters, code)
                        }
                        _ => self.operand(value, position),
                    }
                }
                self.expr(body, position);
            }
            Expr::Join(point, body) => {
                self.join(std::slice::from_ref(point), position, body, position)
            }
            Expr::JoinRec(points, body) => {
                let context = self.clock.looping(position.context);
                self.join(points, Position { context, ..position }, body, position);
            }
            Expr::Case(case) => self.case(case, position),
            Expr::Refined(body) => {
                self.refinements += 1;
                self.expr(body, position);
                self.refinements -= 1;
            }
            _ => expr.for_each_child(|child| self.operand(child, position)),
        }
    }

    fn binding(&mut self, var: Var, value: &Expr, position: Position) {
        match value {
            Expr::Lambda(parameters, code) => {
                self.declare_function(var, parameters);
                self.function(Function::local(self.current, var), parameters, code);
            }
            Expr::Construct(constructor, ..) if self.is_small(*constructor) => {
                let places = self.declare(var, &[var]);
                let place = &mut self.flows.places[places.start];
                (place.is_let, place.data) =
                    (true, Some(self.program.constructors[*constructor].data));
                self.pass(value, places.start, position);
                self.bind(&[var], places);
            }
            Expr::Var(other) if self.values[*other].place.is_some() => {
                self.values[var] = self.values[*other]
            }
            _ => self.operand(value, position),
        }
    }

    fn join(&mut self, points: &[JoinPoint], inside: Position, body: &Expr, position: Position) {
        points.iter().for_each(|point| self.declare_function(point.label, &point.parameters));
        for point in points {
            self.bind(&point.parameters, self.locals[&point.label].clone());
            self.expr(&point.body, inside);
        }
        self.expr(body, position);
    }

    fn case(&mut self, case: &Case, position: Position) {
        let mut value = Value { evaluated: true, ..self.value(&case.scrutinee) };
        if let Expr::Apply(function, ..) = &case.scrutinee {
            value.result_of = Function::named(function, self.current);
        }
        if let Some(Pattern::Constructor(id, _)) = case.alternatives.first().map(|a| &a.pattern) {
            let data = self.program.constructors[*id].data;
            value.data = Some(data);
            if let Some(place) = value.place.map(|node| &mut self.flows.places[node]) {
                place.matched.push(data);
                place.data = place.data.or((place.refinements == self.refinements).then_some(data));
            }
        }
        if value.place.is_none() {
            let was_cold = self.cold;
            self.cold |= case.alternatives.is_empty();
            self.operand(&case.scrutinee, position);
            self.cold = was_cold;
        }
        self.values[case.binder] = value;
        self.clock.enter_case();
        for Alternative { pattern, body } in &case.alternatives {
            self.clock.next_alternative();
            match pattern {
                Pattern::Constructor(id, vars) => {
                    for (var, field) in vars.iter().zip(&self.program.constructors[*id].fields) {
                        let (evaluated, data) = (field.strict, field.shape.data);
                        let field = Value { evaluated, data, place: None, ..value };
                        var.iter().for_each(|&var| self.values[var] = field);
                    }
                }
                _ => {
                    let part = Value { result_of: value.result_of, ..Value::default() };
                    pattern.variables().for_each(|var| self.values[var] = part);
                }
            }
            self.expr(body, position);
        }
        self.clock.leave_case();
    }
}
