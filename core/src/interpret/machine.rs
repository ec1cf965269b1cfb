//! Evaluation: a state that is stepped, and a stack of what waits for it.

use std::cell::RefCell;
use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::heap::{Address, Environment, Heap, Object, Scope, Value};
use crate::{Boxing, Case, Expr, GlobalId, Literal, Pattern, Program, Root, Var, Variables};

/// Why evaluation does not go on as usual.
pub enum Stop {
    Raise(Value),
    Exit(i64),
    Fault(String),
    OutOfSteps,
}

pub type Step<T> = Result<T, Stop>;

impl Stop {
    pub fn fault<T>(message: impl Into<String>) -> Step<T> {
        Err(Stop::Fault(message.into()))
    }
}

pub enum State<'a> {
    Run(&'a Expr, Environment<'a>),
    /// Evaluates a value if it is lifted.
    Enter(Value),
    /// Gives an evaluated value to the top frame.
    Return(Value),
    ReturnValues(Vec<Value>),
}

pub enum Frame<'a> {
    Case(&'a Case, Environment<'a>),
    Update(Address),
    Apply(Vec<Value>),
    /// Evaluates the parameters that are passed by value, and then runs the body.
    Arrive(&'a [Var], &'a Expr, Environment<'a>),
    /// A handler, and the masking state to run it in.
    Catch(Value, i64),
    /// Returns a token and the value.
    WithToken,
    Tag,
}

pub struct Machine<'a> {
    pub program: &'a Program,
    pub heap: Heap<'a>,
    pub stack: Vec<Frame<'a>>,
    pub deepest: usize,
    pub mask: i64,
    pub steps_ahead: i64,
    steps: u64,
    globals: SecondaryMap<GlobalId, Option<Address>>,
    /// The free variables of each thunk and lambda that has been built.
    free: FxHashMap<*const Expr, Vec<Var>>,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, steps: u64) -> Machine<'a> {
        let (heap, stack, deepest, mask, steps_ahead, globals, free) = Default::default();
        Machine { program, heap, stack, deepest, mask, steps_ahead, steps, globals, free }
    }

    pub fn global(&mut self, id: GlobalId) -> Step<Value> {
        let global = &self.program.globals[id];
        let Some(body) = &global.body else {
            return Stop::fault(format!("{} has no body", global.name));
        };
        let thunk = || self.heap.objects.push(Object::Thunk(&body.expr, empty(&body.variables)));
        Ok(Value::Lifted(*self.globals[id].get_or_insert_with(thunk)))
    }

    /// Evaluates `value` and applies it to `arguments`, if there are any.
    pub fn run(&mut self, value: Value, arguments: Vec<Value>) -> Step<Vec<Value>> {
        self.stack.extend((!arguments.is_empty()).then_some(Frame::Apply(arguments)));
        let mut state = State::Enter(value);
        loop {
            self.steps = self.steps.checked_sub(1).ok_or(Stop::OutOfSteps)?;
            self.deepest = self.deepest.max(self.stack.len());
            let next = match state {
                State::Run(expr, environment) => self.step(expr, environment),
                State::Enter(value) => self.enter(value),
                State::Return(value) => match self.stack.pop() {
                    Some(frame) => self.resume(frame, value),
                    None => return Ok(vec![value]),
                },
                State::ReturnValues(values) => match self.stack.pop() {
                    Some(frame) => self.resume_with_values(frame, values),
                    None => return Ok(values),
                },
            };
            state = match next {
                Err(Stop::Raise(exception)) => self.unwind(exception)?,
                other => other?,
            };
        }
    }

    fn unwind(&mut self, exception: Value) -> Step<State<'a>> {
        while let Some(frame) = self.stack.pop() {
            match frame {
                Frame::Update(thunk) => self.heap.objects[thunk] = Object::Failed(exception),
                Frame::Catch(handler, mask) => {
                    self.mask = mask;
                    return Ok(self.call(handler, vec![exception, Value::Void]));
                }
                _ => {}
            }
        }
        Err(Stop::Raise(exception))
    }

    pub fn call(&mut self, function: Value, arguments: Vec<Value>) -> State<'a> {
        self.stack.push(Frame::Apply(arguments));
        State::Enter(function)
    }

    fn step(&mut self, expr: &'a Expr, environment: Environment<'a>) -> Step<State<'a>> {
        Ok(match expr {
            Expr::Var(_)
            | Expr::Global(_)
            | Expr::Literal(_)
            | Expr::Construct(..)
            | Expr::Lambda(..) => State::Enter(self.operand(expr, &environment)?),
            Expr::Values(values) => State::ReturnValues(self.operands(values, &environment)?),
            Expr::Primitive(primitive, arguments, _) => {
                let arguments = self.operands(arguments, &environment)?;
                self.primitive(*primitive, &arguments)?
            }
            Expr::Foreign(call, arguments, _) => {
                let arguments = self.operands(arguments, &environment)?;
                super::foreign::call(call, &arguments, &mut self.heap)?
            }
            Expr::Apply(function, arguments, _) => {
                let arguments = self.operands(arguments, &environment)?;
                self.stack.push(Frame::Apply(arguments));
                State::Run(function, environment)
            }
            Expr::Let(var, value, body) => {
                let value = self.operand(value, &environment)?;
                bind(&environment, &[*var], &[value])?;
                State::Run(body, environment)
            }
            Expr::LetRec(bindings, body) => {
                self.group(bindings, &environment)?;
                State::Run(body, environment)
            }
            Expr::Join(point, body) => {
                environment.borrow_mut().labels.insert(point.label, point);
                State::Run(body, environment)
            }
            Expr::JoinRec(points, body) => {
                environment
                    .borrow_mut()
                    .labels
                    .extend(points.iter().map(|point| (point.label, point)));
                State::Run(body, environment)
            }
            Expr::Jump(label, arguments) => {
                let arguments = self.operands(arguments, &environment)?;
                let point = environment.borrow().labels.get(label).copied();
                let Some(point) = point else { return Stop::fault("a jump leaves its function") };
                self.start(&point.parameters, &arguments, &point.body, environment)?
            }
            Expr::Case(case) => {
                self.stack.push(Frame::Case(case, environment.clone()));
                State::Run(&case.scrutinee, environment)
            }
            Expr::Refined(body) => State::Run(body, environment),
            Expr::Unreachable => return Stop::fault("unreachable code is reached"),
        })
    }

    fn group(&mut self, bindings: &'a [(Var, Expr)], environment: &Environment<'a>) -> Step<()> {
        let mut addresses = vec![];
        for (var, value) in bindings {
            // Until it is built, a member only has to tell whether it will be a value.
            let promise = Object::Thunk(value, empty(environment.borrow().variables));
            addresses.push(self.heap.objects.push(promise));
            bind(environment, &[*var], &[Value::Lifted(addresses[addresses.len() - 1])])?;
        }
        for ((_, value), address) in bindings.iter().zip(addresses) {
            self.heap.objects[address] = self.object(value, environment)?;
        }
        Ok(())
    }

    fn operands(
        &mut self,
        operands: &'a [Expr],
        environment: &Environment<'a>,
    ) -> Step<Vec<Value>> {
        operands.iter().map(|operand| self.operand(operand, environment)).collect()
    }

    /// The value of an expression in a lazy position.
    fn operand(&mut self, expr: &'a Expr, environment: &Environment<'a>) -> Step<Value> {
        match expr {
            Expr::Var(var) => lookup(environment, *var),
            Expr::Global(id) => self.global(*id),
            Expr::Literal(literal) => Ok(self.heap.literal(literal)),
            Expr::Unreachable => Ok(Value::Absent),
            _ => {
                let object = self.object(expr, environment)?;
                Ok(Value::Lifted(self.heap.objects.push(object)))
            }
        }
    }

    fn object(&mut self, expr: &'a Expr, environment: &Environment<'a>) -> Step<Object<'a>> {
        if let Expr::Construct(id, fields, _) = expr {
            let (values, constructor) =
                (self.operands(fields, environment)?, &self.program.constructors[*id]);
            if values
                .iter()
                .zip(&constructor.fields)
                .any(|(&v, field)| field.strict && !self.heap.is_value(v))
            {
                return Stop::fault(format!(
                    "a strict field of {} is given a thunk",
                    constructor.name
                ));
            }
            match (constructor.boxing, &values[..]) {
                (_, []) | (Boxing::Immediate, _) => {}
                (Boxing::ImmediateIfSmall, &[Value::Word(word)]) if word << 1 >> 1 == word => {}
                _ => self.heap.count(values.len()),
            }
            return Ok(Object::Constructor(*id, values));
        }
        let mut scope = empty(environment.borrow().variables);
        for &var in self.free.entry(expr).or_insert_with(|| expr.free_variables()).iter() {
            scope.values.insert(var, lookup(environment, var)?);
        }
        if !(scope.values.is_empty() && matches!(expr, Expr::Lambda(..))) {
            self.heap.count(scope.values.len());
        }
        Ok(match expr {
            Expr::Lambda(parameters, body) => Object::Closure(parameters, body, scope),
            _ => Object::Thunk(expr, scope),
        })
    }

    fn enter(&mut self, value: Value) -> Step<State<'a>> {
        let address = match value {
            Value::Lifted(address) => address,
            Value::Absent => return Stop::fault("an absent argument is evaluated"),
            _ => return Ok(State::Return(value)),
        };
        match self.heap.objects[address] {
            Object::Evaluated(result) => Ok(State::Return(Value::Lifted(result))),
            Object::Failed(exception) => Err(Stop::Raise(exception)),
            Object::Blackhole => match self.program.root(Root::NonTermination) {
                Some(exception) => Err(Stop::Raise(self.global(exception)?)),
                None => Stop::fault("a thunk needs its own value"),
            },
            Object::Thunk(expr, ref mut scope) => {
                let scope = std::mem::replace(scope, empty(scope.variables));
                let environment = Rc::new(RefCell::new(scope));
                if let Expr::Construct(..) | Expr::Lambda(..) = expr {
                    self.heap.objects[address] = self.object(expr, &environment)?;
                    return Ok(State::Return(value));
                }
                self.heap.objects[address] = Object::Blackhole;
                self.stack.push(Frame::Update(address));
                Ok(State::Run(expr, environment))
            }
            _ => Ok(State::Return(value)),
        }
    }

    fn resume(&mut self, frame: Frame<'a>, value: Value) -> Step<State<'a>> {
        match (frame, value) {
            (Frame::Case(case, environment), _) => self.choose(case, value, environment),
            (Frame::Update(thunk), Value::Lifted(result)) => {
                self.heap.objects[thunk] = Object::Evaluated(result);
                Ok(State::Return(value))
            }
            (Frame::Apply(arguments), Value::Lifted(function)) => self.apply(function, arguments),
            (Frame::Arrive(parameters, body, environment), _) => {
                self.arrive(parameters, body, environment)
            }
            (Frame::WithToken, _) => Ok(State::ReturnValues(vec![Value::Void, value])),
            (Frame::Tag, Value::Lifted(address)) => match self.heap.objects[address] {
                Object::Constructor(id, _) => {
                    Ok(State::Return(Value::Word(self.program.constructors[id].tag.into())))
                }
                _ => Stop::fault("a function has no tag"),
            },
            _ => {
                Stop::fault(format!("one {:?} value is returned where it doesn't fit", value.rep()))
            }
        }
    }

    fn resume_with_values(&mut self, frame: Frame<'a>, values: Vec<Value>) -> Step<State<'a>> {
        match frame {
            Frame::Catch(..) => return Ok(State::ReturnValues(values)),
            Frame::Case(case, environment) => {
                if let [only] = &case.alternatives[..]
                    && let Pattern::Values(vars) = &only.pattern
                {
                    bind(&environment, vars, &values)?;
                    return Ok(State::Run(&only.body, environment));
                }
            }
            _ => {}
        }
        Stop::fault("an unboxed tuple is returned where it doesn't fit")
    }

    fn choose(
        &mut self,
        case: &'a Case,
        value: Value,
        environment: Environment<'a>,
    ) -> Step<State<'a>> {
        bind(&environment, &[case.binder], &[value])?;
        for alternative in &case.alternatives {
            let object = if let Value::Lifted(address) = value {
                Some(&self.heap.objects[address])
            } else {
                None
            };
            match (&alternative.pattern, object) {
                (Pattern::Default, _) => {}
                (Pattern::Word(word), _) if value == Value::Word(*word) => {}
                (Pattern::Constructor(wanted, vars), Some(Object::Constructor(id, fields)))
                    if wanted == id =>
                {
                    for (var, field) in vars.iter().zip(fields) {
                        var.map_or(Ok(()), |var| bind(&environment, &[var], &[*field]))?;
                    }
                }
                (Pattern::Constructor(wanted, vars), Some(Object::Filler)) => {
                    for (var, field) in vars.iter().zip(&self.program.constructors[*wanted].fields)
                    {
                        let stand_in = match Literal::stand_in(field.shape.rep) {
                            Some(Literal::Filler) => value,
                            other => Heap::constant(&other.unwrap_or(Literal::Void)),
                        };
                        var.map_or(Ok(()), |var| bind(&environment, &[var], &[stand_in]))?;
                    }
                }
                _ => continue,
            }
            return Ok(State::Run(&alternative.body, environment));
        }
        let name = environment.borrow().variables[case.binder].name;
        Stop::fault(format!("no alternative of the case of `{name}` matches"))
    }

    fn apply(&mut self, function: Address, mut arguments: Vec<Value>) -> Step<State<'a>> {
        match &self.heap.objects[function] {
            Object::Partial(function, first) => {
                self.apply(*function, [&first[..], &arguments].concat())
            }
            Object::Closure(parameters, ..) if arguments.len() < parameters.len() => {
                self.heap.count(1 + arguments.len());
                Ok(State::Return(Value::Lifted(
                    self.heap.objects.push(Object::Partial(function, arguments)),
                )))
            }
            &Object::Closure(parameters, body, ref scope) => {
                let environment = Rc::new(RefCell::new(scope.clone()));
                let further = arguments.split_off(parameters.len());
                self.stack.extend((!further.is_empty()).then_some(Frame::Apply(further)));
                self.start(parameters, &arguments, body, environment)
            }
            _ => Stop::fault("data is called as a function"),
        }
    }

    fn start(
        &mut self,
        parameters: &'a [Var],
        arguments: &[Value],
        body: &'a Expr,
        environment: Environment<'a>,
    ) -> Step<State<'a>> {
        bind(&environment, parameters, arguments)?;
        let variables = environment.borrow().variables;
        for (&var, &argument) in parameters.iter().zip(arguments) {
            if variables[var].evaluated && !self.heap.is_value(argument) {
                return Stop::fault(format!(
                    "the evaluated parameter `{}` is given a thunk",
                    variables[var].name
                ));
            }
        }
        self.arrive(parameters, body, environment)
    }

    fn arrive(
        &mut self,
        parameters: &'a [Var],
        body: &'a Expr,
        environment: Environment<'a>,
    ) -> Step<State<'a>> {
        let variables = environment.borrow().variables;
        let Some(index) = parameters.iter().position(|&var| variables[var].by_value) else {
            return Ok(State::Run(body, environment));
        };
        let value = lookup(&environment, parameters[index])?;
        self.stack.push(Frame::Arrive(&parameters[index + 1..], body, environment));
        Ok(State::Enter(value))
    }
}

fn empty(variables: &Variables) -> Scope<'_> {
    Scope { variables, values: FxHashMap::default(), labels: FxHashMap::default() }
}

fn lookup(environment: &Environment, var: Var) -> Step<Value> {
    let scope = environment.borrow();
    match scope.values.get(&var) {
        Some(&value) => Ok(value),
        None => Stop::fault(format!("`{}` is not in scope", scope.variables[var].name)),
    }
}

fn bind(environment: &Environment, vars: &[Var], values: &[Value]) -> Step<()> {
    if vars.len() != values.len() {
        return Stop::fault(format!("{} variables are given {} values", vars.len(), values.len()));
    }
    let mut scope = environment.borrow_mut();
    for (&var, &value) in vars.iter().zip(values) {
        let binder = scope.variables[var];
        if binder.shape.rep != value.rep() {
            let (name, wanted, given) = (binder.name, binder.shape.rep, value.rep());
            return Stop::fault(format!("`{name}` is {wanted:?} but its value is {given:?}"));
        }
        scope.values.insert(var, value);
    }
    Ok(())
}
