//! What a function would gain from knowing its arguments, and what a copy of it would cost.

use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use lazuli_core::*;
use rustc_hash::FxHashMap;

use super::globals::Entry;
use super::rules::RuleIndex;
use crate::measure::{node_size, size_within};

/// No function above this size is looked at in detail.
pub const LARGEST: usize = 1500;

#[derive(Default)]
pub struct Guidance {
    pub arity: usize,
    /// `usize::MAX` for a function above [`LARGEST`], which then has no usages.
    pub size: usize,
    /// First those of the parameters, and then those of their parts.
    pub usages: Vec<Usage>,
    pub calls_itself: bool,
    pub returns_constructor: bool,
    pub returns_function: bool,
    /// It returns a call that a rule looks for, such as `build`.
    pub returns_producer: bool,
}

/// How a parameter, or a field of one, is used.
#[derive(Clone, Default)]
pub struct Usage {
    /// The code that goes away if it is a known constructor or literal.
    pub discount: usize,
    pub scrutinised: bool,
    /// How many places call it.
    pub calls: usize,
    /// It or a part of it is called, here or by a function that it is passed to.
    pub leads_to_call: bool,
    /// The same, from within a loop.
    pub leads_to_loop: bool,
    /// It is passed to the head of a rule, such as `foldr`.
    pub consumed: bool,
    /// It is stored, returned or passed to other code.
    pub escapes: bool,
    /// Some use of the function within itself does not hand this parameter on unchanged.
    pub varies: bool,
    /// The function calls itself on a part of it.
    pub descends: bool,
    /// The function calls itself on a value that holds it: it is an accumulator.
    pub grows: bool,
    fields: Vec<(ConstructorId, usize, usize)>,
    parent: Option<usize>,
}

impl Guidance {
    pub fn field(&self, of: &Usage, constructor: ConstructorId, index: usize) -> Option<&Usage> {
        let found = of.fields.iter().find(|field| (field.0, field.1) == (constructor, index))?;
        Some(&self.usages[found.2])
    }

    pub fn parameters(&self) -> &[Usage] {
        &self.usages[..self.arity.min(self.usages.len())]
    }

    /// `name` is how the function refers to itself.
    pub fn of(
        function: &Expr,
        name: Expr,
        entries: &SecondaryMap<GlobalId, Entry>,
        rules: &RuleIndex,
    ) -> Rc<Guidance> {
        let (parameters, body) = function.split_lambda();
        let mut found =
            Guidance { arity: parameters.len(), size: usize::MAX, ..Default::default() };
        if size_within(body, LARGEST).is_none() {
            return Rc::new(found);
        }
        found.usages = vec![Usage::default(); parameters.len()];
        let tracked = parameters.iter().enumerate().map(|(index, &var)| (var, index)).collect();
        let labels = FxHashMap::default();
        let mut walk = Walk { found, name, entries, rules, tracked, labels, loops: 0 };
        walk.found.size = walk.expr(body, true);
        if walk.found.calls_itself {
            walk.found.usages.iter_mut().for_each(|u| u.leads_to_loop |= u.leads_to_call);
        }
        Rc::new(walk.found)
    }
}

struct Walk<'a> {
    found: Guidance,
    name: Expr,
    entries: &'a SecondaryMap<GlobalId, Entry>,
    rules: &'a RuleIndex,
    /// The usage that each variable stands for.
    tracked: FxHashMap<Var, usize>,
    labels: FxHashMap<Var, &'a [Var]>,
    loops: usize,
}

impl<'a> Walk<'a> {
    fn usage(&self, expr: &Expr) -> Option<usize> {
        if let Expr::Var(var) = expr { self.tracked.get(var).copied() } else { None }
    }

    fn lead_to_call(&mut self, usage: usize, in_loop: bool) {
        let mut next = Some(usage);
        while let Some(usage) = next.map(|index| &mut self.found.usages[index]) {
            usage.leads_to_call = true;
            usage.leads_to_loop |= in_loop || self.loops > 0;
            next = usage.parent;
        }
    }

    /// Returns the size.
    fn expr(&mut self, expr: &'a Expr, tail: bool) -> usize {
        let mut size = node_size(expr);
        if *expr == self.name {
            self.found.calls_itself = true;
            self.found.usages.iter_mut().for_each(|usage| usage.varies = true);
        }
        match expr {
            Expr::Var(_) => {
                if let Some(usage) = self.usage(expr) {
                    self.found.usages[usage].escapes = true;
                }
            }
            Expr::Apply(function, arguments, _) if **function == self.name => {
                size += self.recursive_call(arguments)
            }
            Expr::Jump(label, arguments) if Expr::Var(*label) == self.name => {
                size += self.recursive_call(arguments)
            }
            Expr::Apply(function, arguments, _) => size += self.call(function, arguments, tail),
            Expr::Jump(label, arguments) => {
                let parameters = self.labels.get(label).copied().unwrap_or_default();
                for (index, argument) in arguments.iter().enumerate() {
                    if let (Some(usage), Some(&var)) = (self.usage(argument), parameters.get(index))
                    {
                        self.tracked.entry(var).or_insert(usage);
                    }
                    size += self.passed_on(argument);
                }
            }
            Expr::Case(case) => size += self.case(case, tail),
            Expr::Let(_, value, body) => size += self.expr(value, false) + self.expr(body, tail),
            Expr::Refined(body) => size += self.expr(body, tail),
            Expr::Join(point, body) => {
                self.labels.insert(point.label, &point.parameters);
                size += self.expr(body, tail) + self.expr(&point.body, tail);
            }
            Expr::JoinRec(points, body) => {
                self.labels.extend(points.iter().map(|point| (point.label, &point.parameters[..])));
                size += self.expr(body, tail);
                self.loops += 1;
                size += points.iter().map(|point| self.expr(&point.body, tail)).sum::<usize>();
                self.loops -= 1;
            }
            Expr::LetRec(bindings, body) => {
                self.found.returns_function |= tail && matches!(**body, Expr::Var(_));
                self.loops += 1;
                size += bindings.iter().map(|(_, value)| self.expr(value, false)).sum::<usize>();
                self.loops -= 1;
                size += self.expr(body, tail);
            }
            _ => {
                self.found.returns_function |= tail && matches!(expr, Expr::Lambda(..));
                self.found.returns_constructor |=
                    tail && matches!(expr, Expr::Construct(..) | Expr::Values(_));
                expr.for_each_child(|child| size += self.expr(child, false));
            }
        }
        size
    }

    fn recursive_call(&mut self, arguments: &'a [Expr]) -> usize {
        self.found.calls_itself = true;
        for index in 0..self.found.arity {
            let given = arguments.get(index).and_then(|argument| self.usage(argument));
            let grows = matches!(arguments.get(index), Some(Expr::Construct(_, fields, _))
                if fields.iter().any(|field| self.usage(field) == Some(index)));
            let usages = &mut self.found.usages;
            usages[index].grows |= grows;
            usages[index].varies |= given != Some(index);
            let whole = std::iter::successors(given, |&part| usages[part].parent).skip(1).last();
            if let Some(whole) = whole {
                usages[whole].descends = true;
            }
        }
        arguments.iter().map(|argument| self.passed_on(argument)).sum()
    }

    /// An argument that stays within the function, so that what it holds does not escape.
    fn passed_on(&mut self, argument: &'a Expr) -> usize {
        match argument {
            Expr::Var(_) if *argument != self.name => 0,
            Expr::Construct(_, fields, _) => {
                node_size(argument) + fields.iter().map(|f| self.passed_on(f)).sum::<usize>()
            }
            _ => self.expr(argument, false),
        }
    }

    fn call(&mut self, function: &'a Expr, arguments: &'a [Expr], tail: bool) -> usize {
        let mut size = 0;
        if let Some(usage) = self.usage(function) {
            self.found.usages[usage].calls += 1;
            self.lead_to_call(usage, false);
        } else {
            size += self.expr(function, false);
        }
        if let Expr::Global(global) = *function {
            self.found.returns_producer |= tail && self.rules.is_sought(global);
            let callee = self.entries[global].guidance.as_deref();
            let passed = callee.map_or(&[][..], Guidance::parameters);
            self.found.returns_function |= tail && arguments.len() < passed.len();
            for (index, argument) in arguments.iter().enumerate() {
                let Some(usage) = self.usage(argument) else { continue };
                self.found.usages[usage].consumed |= self.rules.inspects(global, index);
                if let Some(there) = passed.get(index).filter(|there| there.leads_to_call) {
                    self.lead_to_call(usage, there.leads_to_loop);
                }
            }
        }
        size + arguments.iter().map(|argument| self.expr(argument, false)).sum::<usize>()
    }

    fn case(&mut self, case: &'a Case, tail: bool) -> usize {
        let direct = self.usage(&case.scrutinee);
        let tested = match &case.scrutinee {
            Expr::Primitive(_, operands, _) => match &operands[..] {
                [operand] | [operand, Expr::Literal(_)] | [Expr::Literal(_), operand] => {
                    self.usage(operand)
                }
                _ => None,
            },
            _ => direct,
        };
        let scrutinee = if direct.is_some() { 0 } else { self.expr(&case.scrutinee, false) };
        if let Some(usage) = direct {
            self.tracked.insert(case.binder, usage);
        }
        let (mut total, mut largest) = (0, 0);
        for Alternative { pattern, body } in &case.alternatives {
            if let (Some(usage), Pattern::Constructor(constructor, fields)) = (direct, pattern) {
                self.found.usages[usage].scrutinised = true;
                for (index, var) in fields.iter().enumerate() {
                    if let Some(var) = var {
                        let field = self.field(usage, *constructor, index);
                        self.tracked.insert(*var, field);
                    }
                }
            }
            let size = self.expr(body, tail);
            (total, largest) = (total + size, largest.max(size));
        }
        if let Some(usage) = tested {
            self.found.usages[usage].discount += 1 + case.alternatives.len() + total - largest;
        }
        scrutinee + total
    }

    fn field(&mut self, parent: usize, constructor: ConstructorId, index: usize) -> usize {
        let usages = &mut self.found.usages;
        let mut known = usages[parent].fields.iter();
        if let Some(field) = known.find(|field| (field.0, field.1) == (constructor, index)) {
            return field.2;
        }
        let usage = usages.len();
        usages.push(Usage { parent: Some(parent), ..Usage::default() });
        usages[parent].fields.push((constructor, index, usage));
        usage
    }
}
