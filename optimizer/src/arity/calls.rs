//! Expands a function to the number of arguments that its calls supply (Call Arity), and marks the
//! lambdas that are called at most once.
//!
//! ```text
//!     letrec go = \i -> let k = go (i + 1) in \sum -> k (sum + i) in go 1 0
//!  => letrec go = \i sum -> let k = \sum -> go (i + 1) sum in k (sum + i) in go 1 0
//! ```
//!
//! A function is expanded if every use supplies the arguments, and a thunk if it is also called at
//! most once. A global function is left as it is, for those who share a partial application of it,
//! and the calls with more arguments get an expanded copy; most often the original then dies.
//!
//! The walk starts at `main`, which is called once, and so is a global that only occurs once in such
//! code. What a function does with its parameters is worked out when a call first needs it.

use std::mem::take;
use std::rc::Rc;

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::{
    Body, Expr, Global, GlobalId, GlobalKind, Inline, Primitive, Program, Rep, Root, Var, Variables,
};
use rustc_hash::FxHashMap;

use super::cheap::MAX_ARITY;
use super::expand::expand;
use super::occurrences::{Calls, Clock, Context, Occurrences, Time};
use crate::Remark;
use crate::call_graph::{for_each_outside_mention, rule_heads};
use crate::derived::declare;
use crate::measure::size_within;

/// How many lists of extra arguments a global is analysed or copied for.
const MAX_VARIANTS: usize = 4;
/// After this many walks over one definition, nothing more is assumed about its recursive groups.
const MAX_WALKS: usize = 12;
/// A local function above this size is taken to use its parameters in any way.
const MAX_LOCAL: usize = 400;

/// How a function uses each parameter. It has no entry for one that it doesn't use.
type Signature = Rc<[Option<Calls>]>;
/// What is known of a global for each list of arguments beyond its parameters.
type Variants<T> = SecondaryMap<GlobalId, Vec<(Vec<Rep>, T)>>;

pub fn run(program: &mut Program) -> Vec<Remark> {
    let mut pass = Pass::new(program);
    if let Some(main) = pass.program.root(Root::Main) {
        pass.reach(main, &Calls::once(&[Rep::Void]));
    }
    let mut outside = vec![];
    for_each_outside_mention(pass.program, |global| outside.push(global));
    for global in outside {
        pass.reach(global, &Calls::UNKNOWN);
    }
    while let Some(task) = pass.tasks.pop() {
        pass.rewrite(task);
    }
    pass.remarks
}

/// A definition to rewrite: `origin`, given `extra` more parameters, becomes `target`.
struct Task {
    origin: GlobalId,
    target: GlobalId,
    extra: Vec<Rep>,
    once: bool,
}

struct Pass<'a> {
    program: &'a mut Program,
    rule_heads: EntitySet<GlobalId>,
    manifest: SecondaryMap<GlobalId, usize>,
    mentions: SecondaryMap<GlobalId, u32>,
    signatures: Variants<Signature>,
    copies: Variants<GlobalId>,
    reached: EntitySet<GlobalId>,
    tasks: Vec<Task>,
    remarks: Vec<Remark>,
}

impl<'a> Pass<'a> {
    fn new(program: &'a mut Program) -> Pass<'a> {
        let (mut manifest, mut mentions) = (SecondaryMap::new(), SecondaryMap::new());
        for (id, body) in program.definitions() {
            manifest[id] = body.expr.split_lambda().0.len();
            body.expr.for_each_global(|global| mentions[global] += 1);
        }
        for_each_outside_mention(program, |global| mentions[global] += 1);
        let (signatures, copies, reached, tasks, remarks) = Default::default();
        let rule_heads = rule_heads(program);
        Pass {
            program,
            rule_heads,
            manifest,
            mentions,
            signatures,
            copies,
            reached,
            tasks,
            remarks,
        }
    }

    /// Schedules `global`, which some occurrence calls like this, unless it has been already.
    fn reach(&mut self, global: GlobalId, calls: &Calls) {
        if self.reached.insert(global) {
            let manifest = self.manifest[global];
            let once =
                !calls.many && self.mentions[global] == 1 && calls.arguments.len() >= manifest;
            let extra = if once && manifest == 0 { calls.arguments.clone() } else { vec![] };
            self.tasks.push(Task { origin: global, target: global, extra, once });
        }
    }

    /// The global that a use should name in place of `global`.
    fn resolve(&mut self, global: GlobalId, calls: &Calls) -> GlobalId {
        let (manifest, attributes) =
            (self.manifest[global], self.program.globals[global].attributes);
        let extra = calls.arguments.get(manifest..).unwrap_or_default();
        if let Some(&(_, copy)) = self.copies[global].iter().find(|(known, _)| known == extra) {
            return copy;
        }
        let only = self.mentions[global] == 1;
        let inlined = matches!(attributes.inline, Inline::Always(_)) && !self.is_recursive(global);
        if manifest == 0
            || extra.is_empty()
            || calls.arguments.len() > MAX_ARITY
            || attributes.kind != GlobalKind::Value
            || self.rule_heads.contains(global)
            || inlined
        {
            self.reach(global, calls);
            return global;
        }
        if self.copies[global].len() == MAX_VARIANTS {
            let name = self.program.globals[global].name.name;
            let message = format!("`{name}` has all the expanded copies that it may have");
            self.remarks.push(Remark { site: attributes.site, message, warning: false });
            self.reach(global, calls);
            return global;
        }
        let target = declare(self.program, global, "eta", attributes);
        self.copies[global].push((extra.to_vec(), target));
        let once = only && !calls.many;
        self.tasks.push(Task { origin: global, target, extra: extra.to_vec(), once });
        target
    }

    /// Whether an `INLINE` function, which is small as a rule, calls itself.
    fn is_recursive(&self, global: GlobalId) -> bool {
        let Some(body) = &self.program.globals[global].body else { return true };
        let mut found = false;
        body.expr.for_each_global(|other| found |= other == global);
        found
    }

    /// How `global` uses its parameters when it is called with these arguments after them.
    fn signature(&mut self, global: GlobalId, extra: &[Rep]) -> Option<Signature> {
        let variants = &self.signatures[global];
        if let Some((_, signature)) = variants.iter().find(|(known, _)| known == extra) {
            return Some(signature.clone());
        }
        if variants.len() >= MAX_VARIANTS && !extra.is_empty() {
            return self.signature(global, &[]);
        }
        // While the body is out, any other member of its recursive group assumes the worst of it.
        let mut body = self.program.take_body(global)?;
        let mut signature: Signature = vec![None; self.manifest[global]].into();
        if let Expr::Lambda(parameters, expr) = &mut body.expr {
            let mut walk = Walk::new(self, &mut body.variables);
            loop {
                walk.own = Some((global, extra.to_vec(), signature.clone()));
                walk.own_used = false;
                walk.settle(|walk| {
                    let context = walk.clock.repeated();
                    parameters.iter().for_each(|&var| walk.bind(var));
                    walk.visit(expr, extra, context);
                });
                let found = parameters.iter().map(|&var| walk.calls(var));
                let weaker: Signature = found.zip(signature.iter()).map(weakest).collect();
                if std::mem::replace(&mut signature, weaker) == signature || !walk.own_used {
                    break;
                }
            }
        }
        self.program.globals[global].body = Some(body);
        self.signatures[global].push((extra.to_vec(), signature.clone()));
        Some(signature)
    }

    fn rewrite(&mut self, Task { origin, target, extra, once }: Task) {
        let Some(Body { mut variables, mut expr }) = self.program.globals[origin].body.clone()
        else {
            return;
        };
        variables.values_mut().for_each(|binder| binder.one_shot = false);
        if !expr.is_atom() {
            expand(&mut expr, &extra, &mut variables);
        }
        let mut walk = Walk::new(self, &mut variables);
        let mut visit = |walk: &mut Walk| {
            let context = if once { Context::default() } else { walk.clock.repeated() };
            match &mut expr {
                Expr::Lambda(parameters, body) => {
                    parameters.iter().for_each(|&var| walk.bind(var));
                    walk.visit(body, &[], context);
                }
                Expr::Global(_) => walk.visit(&mut expr, &extra, context),
                _ => walk.visit(&mut expr, &[], context),
            }
        };
        walk.settle(&mut visit);
        walk.rewrite = true;
        visit(&mut walk);
        if walk.pessimistic {
            let Global { name, attributes, .. } = self.program.globals[origin];
            let message = format!("the loops of `{name}` nest too deeply to count their arguments");
            self.remarks.push(Remark { site: attributes.site, message, warning: false });
        }
        self.program.globals[target].body = Some(Body { variables, expr });
    }
}

fn weakest((found, assumed): (Option<Calls>, &Option<Calls>)) -> Option<Calls> {
    match (found, assumed) {
        (Some(mut found), Some(assumed)) => {
            found.restrict(&assumed.arguments);
            Some(Calls { many: found.many || assumed.many, ..found })
        }
        (found, assumed) => found.or_else(|| assumed.clone()),
    }
}

/// The walks over one definition.
struct Walk<'a, 'p> {
    pass: &'a mut Pass<'p>,
    variables: &'a mut Variables,
    clock: Clock,
    bound: SecondaryMap<Var, Time>,
    seen: SecondaryMap<Var, Option<Occurrences>>,
    /// For a recursive function, the arguments that earlier walks left it with.
    assumed: FxHashMap<Var, Vec<Rep>>,
    /// The first members of the recursive groups that are not loops of tail calls.
    nested_groups: EntitySet<Var>,
    /// The signature being worked out, which recursive calls assume.
    own: Option<(GlobalId, Vec<Rep>, Signature)>,
    own_used: bool,
    /// The small local functions in scope, and how each uses its parameters.
    functions: FxHashMap<Var, Expr>,
    signatures: FxHashMap<(Var, Vec<Rep>), Signature>,
    /// While such a signature is worked out, the variables bound before this time are not counted.
    floor: Time,
    changed: bool,
    pessimistic: bool,
    rewrite: bool,
}

impl<'a, 'p> Walk<'a, 'p> {
    fn new(pass: &'a mut Pass<'p>, variables: &'a mut Variables) -> Walk<'a, 'p> {
        let (clock, bound, seen, assumed, nested_groups, own) = Default::default();
        let (own_used, changed, pessimistic, rewrite) = Default::default();
        Walk {
            pass,
            variables,
            clock,
            bound,
            seen,
            assumed,
            nested_groups,
            own,
            own_used,
            functions: FxHashMap::default(),
            signatures: FxHashMap::default(),
            floor: 0,
            changed,
            pessimistic,
            rewrite,
        }
    }

    /// Walks until what was assumed about recursive groups holds.
    fn settle(&mut self, mut visit: impl FnMut(&mut Self)) {
        for count in 1.. {
            visit(self);
            if !take(&mut self.changed) {
                break;
            }
            self.pessimistic |= count == MAX_WALKS;
        }
    }

    fn bind(&mut self, var: Var) {
        self.bound[var] = self.clock.tick();
        self.seen[var] = None;
    }

    fn calls(&self, var: Var) -> Option<Calls> {
        self.seen[var].as_ref().map(|seen| seen.calls.clone())
    }

    /// An expression that is evaluated once in `context`, and whose value is then applied once.
    fn visit(&mut self, expr: &mut Expr, incoming: &[Rep], context: Context) {
        match expr {
            Expr::Var(var)
                if self.variables[*var].shape.rep == Rep::Lifted
                    && self.bound[*var] >= self.floor =>
            {
                self.clock.record(&mut self.seen[*var], self.bound[*var], incoming, context);
            }
            Expr::Global(global) if self.rewrite => {
                let mut seen = None;
                self.clock.record(&mut seen, 0, incoming, context);
                *global =
                    self.pass.resolve(*global, seen.as_ref().map_or(&Calls::UNKNOWN, |s| &s.calls));
            }
            Expr::Var(_) | Expr::Global(_) | Expr::Literal(_) | Expr::Unreachable => {}
            Expr::Construct(_, arguments, _)
            | Expr::Foreign(_, arguments, _)
            | Expr::Values(arguments) => self.arguments(arguments, &[], context),
            Expr::Primitive(primitive, arguments, _) => {
                let action = || Some(Calls::once(&[Rep::Void]));
                let unknown = || Some(Calls::UNKNOWN);
                let uses = match primitive {
                    Primitive::RunWorld => vec![action()],
                    Primitive::Catch => {
                        vec![action(), Some(Calls::once(&[Rep::Lifted, Rep::Void]))]
                    }
                    Primitive::KeepAlive => vec![unknown(), unknown(), action()],
                    _ => vec![],
                };
                self.arguments(arguments, &uses, context);
            }
            Expr::Apply(function, arguments, _) => {
                self.call(function, arguments, incoming, context)
            }
            Expr::Lambda(parameters, body) => {
                let once = incoming.len() >= parameters.len();
                let context = if once { context } else { self.clock.repeated() };
                for &var in parameters.iter() {
                    self.bind(var);
                    self.variables[var].one_shot = once && self.rewrite;
                }
                self.visit(body, incoming.get(parameters.len()..).unwrap_or_default(), context);
            }
            Expr::Let(var, value, body) => {
                self.bind(*var);
                let known =
                    matches!(**value, Expr::Lambda(..)) && size_within(value, MAX_LOCAL).is_some();
                self.functions.extend(known.then(|| (*var, take(&mut **value))));
                self.visit(body, incoming, context);
                if let Some(function) = self.functions.remove(var) {
                    **value = function;
                }
                match self.seen[*var].take() {
                    Some(Occurrences { calls, tail, .. }) => {
                        let tail = tail == Some(context.tail);
                        let context = if tail { context } else { self.clock.nested(context) };
                        self.value(value, &calls, context);
                    }
                    None => self.dead(value),
                }
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(var, _)| self.bind(*var));
                self.visit(body, incoming, context);
                self.group(bindings, context);
            }
            Expr::Join(point, body) => {
                point.parameters.iter().for_each(|&var| self.bind(var));
                self.visit(&mut point.body, incoming, context);
                self.visit(body, incoming, context);
            }
            Expr::JoinRec(points, body) => {
                self.visit(body, incoming, context);
                let context = self.clock.looping(context);
                for point in points {
                    point.parameters.iter().for_each(|&var| self.bind(var));
                    self.visit(&mut point.body, incoming, context);
                }
            }
            Expr::Jump(_, arguments) => self.arguments(arguments, &[], context),
            Expr::Case(case) => {
                let nested = self.clock.nested(context);
                self.visit(&mut case.scrutinee, &[], nested);
                self.clock.enter_case();
                for alternative in &mut case.alternatives {
                    self.clock.next_alternative();
                    self.visit(&mut alternative.body, incoming, context);
                }
                self.clock.leave_case();
            }
            Expr::Refined(body) => self.visit(body, incoming, context),
        }
    }

    /// A right-hand side or an argument, which is used like this.
    fn value(&mut self, expr: &mut Expr, calls: &Calls, context: Context) {
        let arguments = &calls.arguments[..calls.arguments.len().min(MAX_ARITY)];
        if calls.many && !self.is_function(expr) {
            let context = self.clock.nested(context);
            return self.visit(expr, &[], context);
        }
        if self.rewrite && !expr.is_atom() {
            let manifest = expr.split_lambda().0.len();
            // A partial application of a rule's head must stay recognisable.
            let matched = matches!(expr, Expr::Apply(function, ..)
                if matches!(**function, Expr::Global(id) if self.pass.rule_heads.contains(id)));
            if !matched {
                expand(expr, arguments.get(manifest..).unwrap_or_default(), self.variables);
            }
        }
        let context = if calls.many { self.clock.repeated() } else { context };
        self.visit(expr, arguments, context);
        if calls.many {
            expr.split_lambda().0.iter().for_each(|&var| self.variables[var].one_shot = false);
        }
    }

    /// Code that never runs counts for nothing, but what it names must still be there.
    fn dead(&mut self, expr: &mut Expr) {
        if self.rewrite {
            expr.for_each_global(|global| self.pass.reach(global, &Calls::UNKNOWN));
        }
    }

    /// Whether evaluating `expr` again would repeat no work.
    fn is_function(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Apply(function, arguments, _) => {
                matches!(**function, Expr::Global(id) if arguments.len() < self.pass.manifest[id])
                    && arguments.iter().all(Expr::is_atom)
            }
            _ => expr.is_atom() || matches!(expr, Expr::Lambda(..)),
        }
    }

    /// Arguments, which the callee uses as `uses` says, or in any way if it doesn't say.
    fn arguments(&mut self, arguments: &mut [Expr], uses: &[Option<Calls>], context: Context) {
        for (index, argument) in arguments.iter_mut().enumerate() {
            let context = self.clock.nested(context);
            match uses.get(index) {
                Some(Some(calls)) => self.value(argument, calls, context),
                Some(None) if argument.is_atom() => self.dead(argument),
                _ => self.value(argument, &Calls::UNKNOWN, context),
            }
        }
    }

    fn call(
        &mut self,
        function: &mut Expr,
        arguments: &mut [Expr],
        incoming: &[Rep],
        context: Context,
    ) {
        let given = arguments.iter().map(|argument| argument.argument_rep(self.variables));
        let all: Vec<Rep> = given.chain(incoming.iter().copied()).collect();
        let signature = match *function {
            Expr::Global(global) if self.pass.manifest[global] > 0 => {
                let extra = all.get(self.pass.manifest[global]..);
                extra.and_then(|extra| self.signature(global, &extra[..extra.len().min(MAX_ARITY)]))
            }
            Expr::Var(var) => self.local_signature(var, &all),
            _ => None,
        };
        self.arguments(arguments, signature.as_deref().unwrap_or_default(), context);
        self.visit(function, &all, context);
    }

    /// How a local function uses its parameters when it is called with these arguments.
    fn local_signature(&mut self, var: Var, all: &[Rep]) -> Option<Signature> {
        let extra = all.get(self.functions.get(&var)?.split_lambda().0.len()..)?;
        let key = (var, extra[..extra.len().min(MAX_ARITY)].to_vec());
        if let Some(signature) = self.signatures.get(&key) {
            return Some(signature.clone());
        }
        let Expr::Lambda(parameters, mut body) = self.functions.remove(&var)? else { return None };
        let outer = (take(&mut self.rewrite), take(&mut self.changed), self.floor, self.own.take());
        self.floor = self.clock.tick();
        self.settle(|walk| {
            let context = walk.clock.repeated();
            parameters.iter().for_each(|&var| walk.bind(var));
            walk.visit(&mut body, &key.1, context);
        });
        (self.rewrite, self.changed, self.floor, self.own) = outer;
        let signature: Signature = parameters.iter().map(|&var| self.calls(var)).collect();
        self.functions.insert(var, Expr::Lambda(parameters, body));
        self.signatures.insert(key, signature.clone());
        Some(signature)
    }

    fn signature(&mut self, global: GlobalId, extra: &[Rep]) -> Option<Signature> {
        match &self.own {
            Some((own, own_extra, signature)) if *own == global && own_extra == extra => {
                self.own_used = true;
                Some(signature.clone())
            }
            _ => self.pass.signature(global, extra),
        }
    }

    /// The right-hand sides of a recursive group, whose scope has been visited.
    fn group(&mut self, bindings: &mut [(Var, Expr)], outer: Context) {
        let Some(&(first, _)) = bindings.first() else { return };
        let is_loop = !self.nested_groups.contains(first) && !self.pessimistic;
        let mut used: Vec<Option<Vec<Rep>>> = vec![None; bindings.len()];
        // A member is visited once a call of it is known. Sweeps alternate in direction, and the
        // last takes whatever is left.
        for sweep in 0..=4 {
            for step in 0..bindings.len() {
                let index = if sweep % 2 == 0 { step } else { bindings.len() - 1 - step };
                let (var, value) = &mut bindings[index];
                if used[index].is_some() || (self.seen[*var].is_none() && sweep < 4) {
                    continue;
                }
                let mut calls = Calls { many: true, ..self.calls(*var).unwrap_or(Calls::UNKNOWN) };
                if self.pessimistic || !matches!(value, Expr::Lambda(..)) {
                    calls.arguments.clear();
                } else if let Some(assumed) = self.assumed.get(var) {
                    calls.restrict(assumed);
                }
                self.member(value, &calls, is_loop, outer);
                used[index] = Some(calls.arguments);
            }
        }
        for ((var, _), used) in bindings.iter().zip(used) {
            let (Some(seen), Some(used)) = (&self.seen[*var], used) else { continue };
            if !seen.calls.arguments.starts_with(&used) {
                self.assumed.insert(*var, seen.calls.arguments.clone());
                self.changed = true;
            }
            if is_loop && seen.tail != Some(outer.tail) {
                self.changed |= self.nested_groups.insert(first);
            }
        }
    }

    fn member(&mut self, value: &mut Expr, calls: &Calls, is_loop: bool, outer: Context) {
        let manifest = value.split_lambda().0.len();
        if !is_loop || manifest == 0 || calls.arguments.len() > MAX_ARITY {
            return self.value(value, calls, outer);
        }
        if self.rewrite {
            expand(value, calls.arguments.get(manifest..).unwrap_or_default(), self.variables);
        }
        let context = self.clock.looping(outer);
        self.visit(value, &calls.arguments, context);
        value.split_lambda().0.iter().for_each(|&var| self.variables[var].one_shot = false);
    }
}
