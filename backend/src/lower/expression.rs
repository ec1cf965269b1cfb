//! The walk over an expression: bindings, join points, and where each result goes.

use lazuli_core::{Expr, JoinPoint, Primitive, Site, Var, Variables};
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::closure::parameter_class;
use super::free::{FreeVariables, unmarked};
use super::stubs::Stub;
use super::{ABSENT, Value};
use crate::ir::{BlockId, Class, Exit, Operand};

/// The global whose body is being lowered.
#[derive(Clone, Copy)]
pub struct Source<'s> {
    pub name: &'s str,
    pub variables: &'s Variables,
    pub free: &'s FreeVariables,
}

/// Where the results of an expression go. Void ones go nowhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Return,
    Block(BlockId),
}

/// The lowering of one function.
pub struct Lowering<'c, 'p> {
    pub b: Builder<'c, 'p>,
    pub source: Source<'c>,
    pub scope: FxHashMap<Var, Value>,
    /// The fields that are loaded at each use, and are not in `scope`: from what, and at which offset.
    pub unloaded: FxHashMap<Var, (Class, Operand, i32)>,
    /// The block of each join point, and its parameters.
    labels: FxHashMap<Var, (BlockId, Vec<Option<Class>>)>,
    /// Where a tail call of this function itself jumps to.
    pub start: Option<BlockId>,
}

impl<'c, 'p> Lowering<'c, 'p> {
    pub fn new(
        b: Builder<'c, 'p>,
        source: Source<'c>,
        scope: FxHashMap<Var, Value>,
        start: Option<BlockId>,
    ) -> Self {
        Lowering {
            b,
            source,
            scope,
            unloaded: FxHashMap::default(),
            labels: FxHashMap::default(),
            start,
        }
    }

    pub fn lookup(&mut self, var: Var) -> Value {
        match self.unloaded.get(&var) {
            Some(&(class, object, offset)) => Value::Plain(self.b.load(class, object, offset)),
            None => self.refreshed(self.scope[&var]),
        }
    }

    pub fn refreshed(&self, value: Value) -> Value {
        match value {
            Value::Plain(operand) => Value::Plain(self.b.current_value(operand)),
            _ => value,
        }
    }

    pub fn class_of(&self, var: Var) -> Option<Class> {
        Class::of(self.source.variables[var].shape.rep)
    }

    /// Binds those of `vars` that are not void to `operands`.
    pub fn bind_all(&mut self, vars: &[Var], operands: &[Operand]) {
        let mut operands = operands.iter();
        for &var in vars {
            let operand = self.class_of(var).and_then(|_| operands.next());
            self.scope.insert(var, operand.map_or(Value::Void, |&operand| Value::Plain(operand)));
        }
    }

    /// What stands for `expr` in a lazy position: an atom, a new value or a thunk. `var` may name it.
    pub fn delay(&mut self, var: Option<Var>, expr: &Expr) -> Value {
        let outer = self.b.at(unmarked(expr));
        let value = match unmarked(expr) {
            Expr::Var(var) => self.lookup(*var),
            Expr::Global(id) => {
                let value = self.b.context.global(*id);
                self.refreshed(value)
            }
            Expr::Literal(literal) => self.b.context.literal(literal),
            Expr::Unreachable => Value::Plain(ABSENT),
            lambda @ Expr::Lambda(..) => self.lambda(var, lambda),
            Expr::Construct(id, fields, _) if self.can_build(*id, fields) => {
                Value::Plain(self.construct(*id, fields))
            }
            expr => Value::Plain(self.thunk(var, expr)),
        };
        self.b.node = outer;
        value
    }

    pub fn operand(&mut self, expr: &Expr) -> Operand {
        let value = self.delay(None, expr);
        self.b.context.operand(value)
    }

    /// The operands of those of `exprs` that are not void.
    pub fn operands(&mut self, exprs: &[Expr]) -> Vec<Operand> {
        let mut operands = vec![];
        for expr in exprs {
            match self.delay(None, expr) {
                Value::Void => {}
                value => operands.push(self.b.context.operand(value)),
            }
        }
        operands
    }

    /// Runs `expr`, and goes on with its results, which have these classes.
    pub fn values(&mut self, expr: &Expr, classes: &[Class]) -> Vec<Operand> {
        let (site, expr) = (self.b.site, self.inlined(expr));
        let outer = self.b.at(expr);
        let mut results = match expr {
            expr @ (Expr::Var(_) | Expr::Global(_) | Expr::Literal(_) | Expr::Lambda(..)) => {
                let operands = self.operands(std::slice::from_ref(expr));
                operands.into_iter().map(|operand| self.b.evaluate(operand)).collect()
            }
            Expr::Construct(id, fields, _) => vec![self.construct(*id, fields)],
            Expr::Values(components) => self.operands(components),
            Expr::Primitive(primitive, arguments, _) => {
                self.primitive(*primitive, arguments, classes)
            }
            Expr::Foreign(call, arguments, _) => self.foreign(call, arguments),
            Expr::Apply(function, arguments, _) => {
                self.apply(function, arguments, Some(classes)).unwrap_or_default()
            }
            expr => {
                let next = self.b.block_with(classes);
                self.lower_apart(expr, Target::Block(next));
                self.b.enter(next)
            }
        };
        (self.b.node, self.b.site) = (outer, site);
        // Where types were refined, code that cannot run may disagree about representations.
        results.resize(classes.len(), ABSENT);
        results.into_iter().zip(classes).map(|(result, &c)| self.b.cast(result, c)).collect()
    }

    /// Looks through marks, and through `run_world` of a lambda. Notes the site of what is there.
    fn inlined<'e>(&mut self, expr: &'e Expr) -> &'e Expr {
        let expr = unmarked(expr);
        if expr.site() != Site::UNKNOWN {
            self.b.site = expr.site();
        }
        if let Expr::Primitive(Primitive::RunWorld, arguments, _) = expr
            && let (&[token], body) = unmarked(&arguments[0]).split_lambda()
        {
            self.scope.insert(token, Value::Void);
            return self.inlined(body);
        }
        expr
    }

    /// Lowers code that does not dominate what is lowered next.
    pub fn lower_apart(&mut self, expr: &Expr, target: Target) {
        let length = self.b.trail.len();
        self.lower(expr, target);
        self.b.forget_since(length);
    }

    /// Runs `expr` and sends its results to `target`, which ends the current block.
    pub fn lower(&mut self, expr: &Expr, target: Target) {
        let expr = self.inlined(expr);
        self.b.at(expr);
        match (expr, target) {
            (Expr::Let(var, value, body), _) => {
                let value = self.delay(Some(*var), value);
                self.scope.insert(*var, value);
                self.lower(body, target);
            }
            (Expr::LetRec(bindings, body), _) => {
                self.bind_recursive(bindings);
                self.lower(body, target);
            }
            (Expr::Join(point, body), _) => {
                let block = self.declare_join(point);
                self.lower_apart(body, target);
                let parameters = self.b.enter(block);
                self.bind_all(&point.parameters, &parameters);
                self.lower(&point.body, target);
            }
            (Expr::JoinRec(points, body), _) => {
                let blocks: Vec<BlockId> = points.iter().map(|p| self.declare_join(p)).collect();
                let checks = self.b.checks;
                self.lower_apart(body, target);
                for (point, block) in points.iter().zip(blocks) {
                    let parameters = self.b.enter_loop(block, checks);
                    self.bind_all(&point.parameters, &parameters);
                    self.lower_apart(&point.body, target);
                }
            }
            (Expr::Jump(label, arguments), _) => {
                let (block, parameters) = self.labels[label].clone();
                let operands = self.arguments(&parameters, arguments);
                self.b.jump(block, &operands);
            }
            (Expr::Case(case), _) => self.case(case, target),
            (Expr::Unreachable, _) => self.b.exit(Exit::Unreachable),
            (expr, _) if self.b.context.call_throws(expr) => self.throw(expr),
            (expr, Target::Block(block)) => {
                let results = self.values(expr, &self.b.parameter_classes(block));
                self.b.jump(block, &results);
            }
            (expr, Target::Return) => self.lower_tail(expr),
        }
    }

    /// Runs a call or a global that never returns. The block that this ends is cold.
    fn throw(&mut self, expr: &Expr) {
        if let Expr::Global(_) = expr {
            let thunk = self.operand(expr);
            self.b.call_stub(Stub::Evaluate, &[thunk], &[]);
        } else {
            self.values(expr, &[]);
        }
        self.b.exit(Exit::Unreachable);
    }

    fn lower_tail(&mut self, expr: &Expr) {
        let results = match expr {
            Expr::Apply(function, arguments, _) => match self.apply(function, arguments, None) {
                Some(results) => results,
                None => return,
            },
            Expr::Primitive(Primitive::RunWorld, arguments, _) => {
                match self.apply(&arguments[0], &[Expr::VOID], None) {
                    Some(results) => results,
                    None => return,
                }
            }
            Expr::Primitive(primitive, arguments, _) => self.primitive(*primitive, arguments, &[]),
            Expr::Foreign(call, arguments, _) => self.foreign(call, arguments),
            Expr::Values(components) => self.operands(components),
            Expr::Construct(id, fields, _) => vec![self.construct(*id, fields)],
            _ => match self.operands(std::slice::from_ref(expr))[..] {
                [operand] => return self.b.return_evaluated(operand),
                _ => vec![],
            },
        };
        self.b.return_values(&results);
    }

    fn declare_join(&mut self, point: &JoinPoint) -> BlockId {
        let class = |&var: &Var| parameter_class(&self.source.variables[var]);
        let parameters: Vec<Option<Class>> = point.parameters.iter().map(class).collect();
        let block = self.b.block_with(&parameters.iter().flatten().copied().collect::<Vec<_>>());
        self.labels.insert(point.label, (block, parameters));
        block
    }
}
