//! Closure conversion: lambdas, thunks and recursive groups.
//!
//! A closure holds only the locals that it mentions: constants, static objects and void values cost
//! nothing. Its code loads them all on entry, so a running closure keeps nothing else alive.

use indexmap::IndexMap;
use lazuli_core::{Binder, Expr, Pattern, Rep, Var, Variables};
use lazuli_layout::{FUNCTION_TAG, Info, MIN_THUNK_WORDS, THUNK_BIAS, THUNK_TAG};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::builder::Builder;
use super::expression::{Lowering, Source, Target};
use super::free::unmarked;
use super::heap::field_offset;
use super::stubs::Stub;
use super::{Context, Parameters, Value};
use crate::ir::{Class, FunctionId, Local, Operand, REGISTER_ARGUMENTS};

/// The free variables of a closure, in terms of the function that makes it.
#[derive(Default)]
pub struct Captures {
    variables: Vec<(Var, Value)>,
    /// The locals that it stores, pointers first.
    stored: IndexMap<Local, Class, FxBuildHasher>,
    /// The local that is the closure itself.
    own: Option<Local>,
}

impl Captures {
    fn pointers(&self) -> usize {
        self.stored.values().filter(|class| class.is_pointer()).count()
    }

    fn words(&self, code: FunctionId) -> Vec<Operand> {
        let stored = self.stored.keys().copied().map(Operand::Local);
        [Operand::Code(code)].into_iter().chain(stored).collect()
    }

    /// Loads them at the start of the code of `closure`, whose address plus `tag` is `base`.
    fn unpack(
        &self,
        b: &mut Builder,
        closure: Operand,
        base: Operand,
        tag: usize,
    ) -> FxHashMap<Var, Value> {
        let load = |(index, &class)| b.load(class, base, field_offset(tag, index + 1));
        let loaded: Vec<Operand> = self.stored.values().enumerate().map(load).collect();
        let inside = |operand| match operand {
            Operand::Local(local) if self.own == Some(local) => closure,
            Operand::Local(local) => {
                loaded[self.stored.get_index_of(&local).expect("it is stored")]
            }
            constant => constant,
        };
        let rebind = |&(var, value): &(Var, Value)| match value {
            Value::Void => (var, value),
            Value::Plain(operand) => (var, Value::Plain(inside(operand))),
            Value::Function(code, closure) => (var, Value::Function(code, closure.map(inside))),
        };
        self.variables.iter().map(rebind).collect()
    }
}

/// The class of a parameter of a function or join point.
pub fn parameter_class(binder: &Binder) -> Option<Class> {
    let class = Class::of(binder.shape.rep)?;
    Some(if binder.by_value || binder.evaluated { class.evaluated() } else { class })
}

impl Context<'_> {
    pub fn declare_lambda(&mut self, name: String, vars: &[Var], table: &Variables) -> FunctionId {
        let id = self.declare(name, None);
        self.unit.functions[id].omits_closure = true;
        let parameters: Parameters = vars.iter().map(|&var| parameter_class(&table[var])).collect();
        let arrives_ready = |(&var, class): (&Var, &Option<Class>)| {
            *class == Class::of(table[var].shape.rep) && !class.is_some_and(Class::is_floating)
        };
        let is_direct = parameters.iter().flatten().count() <= REGISTER_ARGUMENTS
            && vars.iter().zip(&*parameters).all(arrives_ready);
        self.parameters.insert(id, (parameters, is_direct));
        id
    }

    pub fn define_lambda(
        &mut self,
        source: Source,
        id: FunctionId,
        lambda: &Expr,
        free: &Captures,
    ) {
        let (vars, body) = lambda.split_lambda();
        self.unit.functions[id].site = source.variables[vars[0]].site;
        let classes: Vec<Class> = self.parameters[&id].0.iter().flatten().copied().collect();
        let (mut b, arguments) =
            Builder::new(self, id, &[&[Class::Evaluated], &classes[..]].concat());
        let scope = free.unpack(&mut b, arguments[0], arguments[0], FUNCTION_TAG);
        let (start, checks) = (b.block_with(&classes), b.checks);
        b.jump(start, &arguments[1..]);
        let parameters = b.enter_loop(start, checks);
        let mut lowering = Lowering::new(b, source, scope, Some(start));
        lowering.bind_all(vars, &parameters);
        lowering.lower(body, Target::Return);
        lowering.b.finish();
    }

    pub fn define_thunk(&mut self, source: Source, id: FunctionId, body: &Expr, free: &Captures) {
        self.unit.functions[id].site = body.site();
        let (mut b, arguments) = Builder::new(self, id, &[Class::Word]);
        let (thunk, itself) = (arguments[0], b.unbiased(arguments[0], Class::Lazy));
        let scope = free.unpack(&mut b, itself, thunk, THUNK_BIAS);
        let mut lowering = Lowering::new(b, source, scope, None);
        if lowering.b.context.single_entry.contains(body) {
            lowering.b.enter_thunk(thunk);
            lowering.lower(body, Target::Return);
        } else {
            lowering.b.start_thunk(thunk);
            let value = lowering.values(body, &[Class::Evaluated])[0];
            lowering.b.update(thunk, value);
        }
        lowering.b.finish();
    }
}

impl Lowering<'_, '_> {
    fn captures(&mut self, expr: &Expr, own: Option<Local>) -> Captures {
        let free = self.source.free.of(expr).into_iter();
        let variables: Vec<_> = free.map(|var| (var, self.lookup(var))).collect();
        let mut stored = IndexMap::default();
        for (_, value) in &variables {
            if let Value::Plain(Operand::Local(local))
            | Value::Function(_, Some(Operand::Local(local))) = *value
                && own != Some(local)
            {
                stored.insert(local, self.b.locals[local]);
            }
        }
        stored.sort_by_key(|_, class: &Class| !class.is_pointer());
        Captures { variables, stored, own }
    }

    fn inner_name(&self, var: Option<Var>, anonymous: &str) -> String {
        let name = var.map_or(anonymous, |var| self.source.variables[var].name.as_str());
        format!("{}.{name}", self.source.name)
    }

    fn declare_lambda(&mut self, var: Option<Var>, lambda: &Expr) -> FunctionId {
        let name = self.inner_name(var, "lambda");
        self.b.context.declare_lambda(name, lambda.split_lambda().0, self.source.variables)
    }

    /// The value of a lambda, which `var` may name.
    pub fn lambda(&mut self, var: Option<Var>, lambda: &Expr) -> Value {
        let (code, captures) = (self.declare_lambda(var, lambda), self.captures(lambda, None));
        if captures.stored.is_empty() {
            self.b.context.define_lambda(self.source, code, lambda, &captures);
            return Value::Function(code, None);
        }
        let local = self.b.expect_object(Class::Evaluated);
        self.allocate_lambda(local, code, lambda, &captures);
        Value::Function(code, Some(Operand::Local(local)))
    }

    fn allocate_lambda(&mut self, local: Local, code: FunctionId, lambda: &Expr, free: &Captures) {
        let context = &mut *self.b.context;
        context.unit.functions[code].omits_closure = false;
        context.define_lambda(self.source, code, lambda, free);
        let entry = context.entry(code, free.pointers(), 1 + free.stored.len());
        self.b.allocate(local, FUNCTION_TAG, free.words(entry), 0);
    }

    /// If all that `expr` does is select a lifted field from the only constructor of a type: the
    /// record, and the word that holds the field.
    fn selection(&self, expr: &Expr) -> Option<(Operand, usize)> {
        let Expr::Case(case) = expr else { return None };
        let [alternative] = &case.alternatives[..] else { return None };
        let (Expr::Var(record), Pattern::Constructor(id, fields), Expr::Var(result)) =
            (unmarked(&case.scrutinee), &alternative.pattern, unmarked(&alternative.body))
        else {
            return None;
        };
        let Value::Plain(record) = self.refreshed(*self.scope.get(record)?) else { return None };
        let index = fields.iter().position(|field| *field == Some(*result))?;
        let context = &self.b.context;
        let is_plain = context.program.siblings(*id).len() == 1
            && self.source.variables[*result].shape.rep == Rep::Lifted;
        Some((record, context.layouts.constructors[*id].places[index].filter(|_| is_plain)?))
    }

    /// A thunk for `expr`, which `var` may name.
    pub fn thunk(&mut self, var: Option<Var>, expr: &Expr) -> Operand {
        let local = self.b.expect_object(Class::Lazy);
        self.allocate_thunk(local, var, expr);
        Operand::Local(local)
    }

    fn allocate_thunk(&mut self, local: Local, var: Option<Var>, expr: &Expr) {
        let words = if let Some((record, place)) = self.selection(expr) {
            vec![Operand::Code(self.b.context.stub(Stub::Select(place as u16))), record]
        } else {
            let captures = self.captures(expr, Some(local));
            let words = MIN_THUNK_WORDS.max(1 + captures.stored.len()) as u32;
            let info = Info { pointers: captures.pointers() as u32, words, ..Info::default() };
            let name = self.inner_name(var, "thunk");
            let code = self.b.context.declare(name, Some(info));
            self.b.context.define_thunk(self.source, code, expr, &captures);
            captures.words(code)
        };
        self.b.allocate(local, THUNK_TAG, words, MIN_THUNK_WORDS);
    }

    pub fn bind_recursive(&mut self, bindings: &[(Var, Expr)]) {
        let mut members = vec![];
        for (var, value) in bindings {
            match unmarked(value) {
                value @ Expr::Construct(id, ..) if !self.b.context.is_always_boxed(*id) => {
                    let value = self.delay(Some(*var), value);
                    self.scope.insert(*var, value);
                }
                value @ Expr::Lambda(..) => {
                    let code = self.declare_lambda(Some(*var), value);
                    self.scope.insert(*var, Value::Function(code, None));
                    members.push((*var, value, Some(code)));
                }
                value => members.push((*var, value, None)),
            }
        }
        if members.iter().all(|member| member.2.is_some())
            && members.iter().all(|member| self.captures(member.1, None).stored.is_empty())
        {
            for (_, lambda, code) in members {
                let (code, captures) =
                    (code.expect("all are lambdas"), self.captures(lambda, None));
                self.b.context.define_lambda(self.source, code, lambda, &captures);
            }
            return;
        }

        self.b.holds += 1;
        let mut locals = vec![];
        for &(var, _, code) in &members {
            let local = self.b.expect_object(code.map_or(Class::Lazy, |_| Class::Evaluated));
            let operand = Operand::Local(local);
            let known = code.map(|code| Value::Function(code, Some(operand)));
            self.scope.insert(var, known.unwrap_or(Value::Plain(operand)));
            locals.push(local);
        }
        for (&(_, value, _), &local) in members.iter().zip(&locals) {
            if matches!(value, Expr::Construct(id, fields, _) if self.can_build(*id, fields)) {
                self.b.locals[local] = Class::Evaluated;
            }
        }
        for ((var, value, code), local) in members.into_iter().zip(locals) {
            self.b.at(value);
            match (value, code) {
                (_, Some(code)) => {
                    let captures = self.captures(value, Some(local));
                    self.allocate_lambda(local, code, value, &captures);
                }
                (Expr::Construct(id, fields, _), _) if self.b.locals[local] == Class::Evaluated => {
                    self.construct_into(local, *id, fields);
                }
                _ => self.allocate_thunk(local, Some(var), value),
            }
        }
        self.b.holds -= 1;
    }
}
