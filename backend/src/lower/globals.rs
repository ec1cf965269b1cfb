//! Top-level definitions: each is a function, static data, or a static thunk.

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::{Expr, GlobalId, Literal, Program, Variables};
use lazuli_layout::{Info, MIN_THUNK_WORDS};

use super::closure::Captures;
use super::expression::Source;
use super::free::{FreeVariables, unmarked};
use super::stubs::Stub;
use super::{ABSENT, Context, Value};
use crate::Error;
use crate::ir::{Class, FunctionId, Operand, StaticObject};

/// The globals that cannot be static data. Strict fields may form a cycle, where the optimiser has found
/// that a lazy field only gets values, so a global counts as data until it is seen to need a thunk.
pub fn find_thunks(program: &Program) -> EntitySet<GlobalId> {
    let (mut users, mut pending) = (SecondaryMap::<GlobalId, Vec<GlobalId>>::new(), vec![]);
    for (id, body) in program.definitions() {
        let mut note = |needed| {
            users[needed].push(id);
            true
        };
        pending.extend((!is_value_if(program, &body.expr, &mut note)).then_some(id));
    }
    let mut thunks = EntitySet::new();
    while let Some(id) = pending.pop() {
        if thunks.insert(id) {
            pending.extend(&users[id]);
        }
    }
    thunks
}

/// Whether a closed expression is a value if `is_value` says so of the globals that it needs.
fn is_value_if(
    program: &Program,
    expr: &Expr,
    is_value: &mut impl FnMut(GlobalId) -> bool,
) -> bool {
    match unmarked(expr) {
        Expr::Global(id) => is_value(*id),
        Expr::Construct(id, arguments, _) => {
            let mut fields = program.constructors[*id].fields.iter().zip(arguments);
            fields
                .all(|(field, argument)| !field.strict || is_value_if(program, argument, is_value))
        }
        expr => expr.is_atom() || matches!(expr, Expr::Lambda(..)),
    }
}

impl Context<'_> {
    /// What a global stands for. Its code or contents are made later.
    pub fn global(&mut self, id: GlobalId) -> Value {
        self.settled_global(id).expect("no global is being settled")
    }

    /// `None` if deciding that is what led here: the global is in a cycle of aliases.
    fn settled_global(&mut self, id: GlobalId) -> Option<Value> {
        if let Some(&known) = self.globals.get(&id) {
            return known;
        }
        self.globals.insert(id, None);
        let global = &self.program.globals[id];
        let value = match &global.body {
            Some(body) => self.settle(id, unmarked(&body.expr), &body.variables),
            None => {
                self.error = Some(Error::Internal(format!("{} has no definition", global.name)));
                Value::Plain(ABSENT)
            }
        };
        self.globals.insert(id, Some(value));
        Some(value)
    }

    fn settle(&mut self, id: GlobalId, expr: &Expr, variables: &Variables) -> Value {
        let name = self.program.globals[id].name.to_string();
        let value = match expr {
            Expr::Unreachable => return Value::Plain(ABSENT),
            Expr::Global(other) if let Some(value) = self.settled_global(*other) => return value,
            Expr::Lambda(parameters, _) => {
                Value::Function(self.declare_lambda(name, parameters, variables), None)
            }
            Expr::Construct(constructor, fields, _) if !self.is_always_boxed(*constructor) => {
                let literals = fields.iter().filter_map(|field| match unmarked(field) {
                    Expr::Literal(literal) => Some(literal),
                    _ => None,
                });
                let mut operands = vec![];
                for literal in literals {
                    let value = self.literal(literal);
                    operands.push(self.operand(value));
                }
                return Value::Plain(self.static_constructor(*constructor, &operands));
            }
            Expr::Construct(constructor, ..) if self.is_static_value(expr) => {
                let tag = self.layouts.constructors[*constructor].pointer_tag as u8;
                Value::Plain(Operand::Static(self.unit.statics.push(StaticObject::default()), tag))
            }
            _ if let Some(thunk) = self.string_thunk(expr) => return Value::Plain(thunk),
            _ => Value::Plain(self.static_thunk(name).0),
        };
        self.pending.push_back((id, value));
        value
    }

    /// Whether a closed expression is a value, and so are its strict fields.
    fn is_static_value(&self, expr: &Expr) -> bool {
        is_value_if(self.program, expr, &mut |id| !self.thunks.contains(id))
    }

    /// A static thunk, and its code, which is yet to be defined.
    fn static_thunk(&mut self, name: String) -> (Operand, FunctionId) {
        let info = Info { words: MIN_THUNK_WORDS as u32, ..Info::default() };
        let code = self.declare(name, Some(info));
        let words = vec![Operand::Code(code), ABSENT];
        (Operand::Static(self.unit.statics.push(StaticObject { words, is_thunk: true }), 0), code)
    }

    /// The thunks for string literals, of which a program has thousands, share their code. A survey
    /// tells them apart by their code, so there they don't.
    fn string_thunk(&mut self, expr: &Expr) -> Option<Operand> {
        let Expr::Apply(function, arguments, _) = expr else { return None };
        let (&Expr::Global(function), [Expr::Literal(bytes @ Literal::Bytes(_))], None) =
            (&**function, &arguments[..], &self.recorder)
        else {
            return None;
        };
        let Value::Function(code, None) = self.settled_global(function)? else { return None };
        (*self.parameters[&code].0 == [Some(Class::Word)]).then_some(())?;
        let address = self.literal(bytes);
        let words = vec![Operand::Code(self.stub(Stub::Unpack(code))), self.operand(address)];
        Some(Operand::Static(self.unit.statics.push(StaticObject { words, is_thunk: true }), 0))
    }

    pub fn define_global(&mut self, id: GlobalId, value: Value) {
        let global = &self.program.globals[id];
        lazuli_core::activity::work_on(global.name);
        let body = global.body.as_ref().expect("only defined globals are pending");
        let (name, free) = (global.name.to_string(), FreeVariables::new(&body.expr));
        let source = Source { name: &name, variables: &body.variables, free: &free };
        match (value, unmarked(&body.expr)) {
            (Value::Function(code, _), expr) => {
                self.define_lambda(source, code, expr, &Captures::default());
            }
            (Value::Plain(Operand::Static(thunk, 0)), expr) => {
                let Operand::Code(code) = self.unit.statics[thunk].words[0] else {
                    unreachable!("a thunk starts with its code")
                };
                self.define_thunk(source, code, expr, &Captures::default());
            }
            (Value::Plain(Operand::Static(object, _)), Expr::Construct(id, arguments, _)) => {
                let fields: Vec<_> =
                    arguments.iter().map(|a| self.static_field(source, a)).collect();
                self.unit.statics[object].words = self.constructor_words(*id, &fields);
            }
            _ => unreachable!("nothing else is left pending"),
        }
    }

    /// A field of a top-level constructor, which becomes a nameless global if it is not an atom.
    fn static_field(&mut self, source: Source, expr: &Expr) -> Operand {
        let (expr, name) = (unmarked(expr), || format!("{}.field", source.name));
        let value = match expr {
            Expr::Global(id) => self.global(*id),
            Expr::Literal(literal) => self.literal(literal),
            Expr::Unreachable => return ABSENT,
            Expr::Lambda(parameters, _) => {
                let code = self.declare_lambda(name(), parameters, source.variables);
                self.define_lambda(source, code, expr, &Captures::default());
                Value::Function(code, None)
            }
            Expr::Construct(id, arguments, _) if self.is_static_value(expr) => {
                let fields: Vec<_> =
                    arguments.iter().map(|a| self.static_field(source, a)).collect();
                return self.static_constructor(*id, &fields);
            }
            _ if let Some(thunk) = self.string_thunk(expr) => return thunk,
            _ => {
                let (thunk, code) = self.static_thunk(name());
                self.define_thunk(source, code, expr, &Captures::default());
                return thunk;
            }
        };
        self.operand(value)
    }
}
