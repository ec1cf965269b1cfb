//! What a function would gain from knowing its arguments, and what a copy of it would cost.

use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use lazuli_core::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::globals::Entry;
use super::rules::RuleIndex;
use crate::measure::{is_value, node_size, size_within};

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
    /// It suspends a call of itself, for a field or for another function, as `map` does.
    pub is_lazy: bool,
    pub returns_constructor: bool,
    /// It returns a computation inside this constructor.
    pub returns_thunk: Option<ConstructorId>,
    pub returns_function: bool,
    /// It returns a new function inside this constructor, as a stream's producer does.
    pub returns_closure: Option<ConstructorId>,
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
    /// It escapes, and not just to a known function that keeps it to itself.
    pub stored: bool,
    /// Some use of the function within itself does not hand this parameter on unchanged.
    pub varies: bool,
    /// Some such use passes what is neither a parameter nor a part of one.
    pub renewed: bool,
    /// A loop or a recursion takes it apart, here or in a function that it is passed to.
    pub walked: bool,
    /// The function builds values of its type.
    pub imitated: bool,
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
        let (guessed, labels, built) = Default::default();
        let mut walk = Walk {
            found,
            name,
            entries,
            rules,
            tracked,
            guessed,
            labels,
            built,
            loops: 0,
            suspensions: 0,
            closures: 0,
        };
        walk.found.size = walk.expr(body, true);
        for usage in &mut walk.found.usages {
            usage.imitated = usage.fields.iter().any(|field| walk.built.contains(&field.0));
        }
        if walk.found.calls_itself {
            walk.found.usages.iter_mut().for_each(|u| u.leads_to_loop |= u.leads_to_call);
        }
        Rc::new(walk.found)
    }
}

/// The globals that `function` passes a variable to, unless it is too large to be looked at.
pub fn receivers(function: &Expr) -> Vec<GlobalId> {
    let mut callees = vec![];
    if size_within(function, LARGEST).is_some() {
        function.walk(&mut |node| {
            if let Expr::Apply(function, arguments, _) = node
                && let Expr::Global(callee) = **function
                && arguments.iter().any(|argument| matches!(argument, Expr::Var(_)))
            {
                callees.push(callee);
            }
        });
    }
    callees
}

struct Walk<'a> {
    found: Guidance,
    name: Expr,
    entries: &'a SecondaryMap<GlobalId, Entry>,
    rules: &'a RuleIndex,
    /// The usage that each variable stands for.
    tracked: FxHashMap<Var, usize>,
    /// Those of them that stand for it on some paths only. That is enough for an estimate, but not for
    /// [`Usage::varies`], on which the meaning of the program rests.
    guessed: FxHashSet<Var>,
    /// The parameters of join points and local functions.
    labels: FxHashMap<Var, &'a [Var]>,
    built: FxHashSet<ConstructorId>,
    /// How many of each are around the current place.
    loops: usize,
    suspensions: usize,
    closures: usize,
}

impl<'a> Walk<'a> {
    fn usage(&self, expr: &Expr) -> Option<usize> {
        if let Expr::Var(var) = expr { self.tracked.get(var).copied() } else { None }
    }

    fn is_guessed(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::Var(var) if self.guessed.contains(var))
    }

    fn lead_to_call(&mut self, usage: usize, in_loop: bool) {
        let mut next = Some(usage);
        while let Some(usage) = next.map(|index| &mut self.found.usages[index]) {
            usage.leads_to_call = true;
            usage.stored |= self.closures > 0;
            usage.leads_to_loop |= in_loop || self.loops > 0;
            next = usage.parent;
        }
    }

    /// Marks a value and all that it is a part of.
    fn walk_through(&mut self, usage: usize) {
        let mut next = Some(usage);
        while let Some(usage) = next.map(|index| &mut self.found.usages[index]) {
            usage.walked = true;
            next = usage.parent;
        }
    }

    /// Makes each parameter of a join point or a local function stand for what it is first given.
    fn enter(&mut self, label: Var, arguments: &[Expr]) {
        let parameters = self.labels.get(&label).copied().unwrap_or_default();
        for (&var, argument) in parameters.iter().zip(arguments) {
            let Some(given) = self.usage(argument) else { continue };
            let first = *self.tracked.entry(var).or_insert(given);
            self.guessed.insert(var);
            let usages = &self.found.usages;
            if std::iter::successors(usages[given].parent, |&part| usages[part].parent)
                .any(|whole| whole == first)
            {
                self.walk_through(first);
            }
        }
    }

    fn is_function(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::Lambda(..))
            || matches!(expr, Expr::Var(var) if self.labels.contains_key(var))
    }

    /// Returns the size.
    fn expr(&mut self, expr: &'a Expr, tail: bool) -> usize {
        let mut size = node_size(expr);
        if *expr == self.name {
            self.found.calls_itself = true;
            self.found.usages.iter_mut().for_each(|u| (u.varies, u.renewed) = (true, true));
        }
        match expr {
            Expr::Var(_) => {
                if let Some(usage) = self.usage(expr) {
                    let usage = &mut self.found.usages[usage];
                    (usage.escapes, usage.stored) = (true, true);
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
                self.enter(*label, arguments);
                size += arguments.iter().map(|argument| self.passed_on(argument)).sum::<usize>();
            }
            Expr::Case(case) => size += self.case(case, tail),
            Expr::Let(var, value, body) => {
                if let Expr::Lambda(parameters, _) = &**value {
                    self.labels.insert(*var, parameters);
                }
                size += self.expr(body, tail) + self.expr(value, false);
            }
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
                let functions =
                    bindings.iter().filter(|(_, value)| matches!(value, Expr::Lambda(..)));
                self.labels.extend(functions.map(|(var, value)| (*var, value.split_lambda().0)));
                size += self.expr(body, tail);
                self.loops += 1;
                size += bindings.iter().map(|(_, value)| self.expr(value, false)).sum::<usize>();
                self.loops -= 1;
            }
            _ => {
                self.found.returns_function |= tail && matches!(expr, Expr::Lambda(..));
                self.found.returns_constructor |=
                    tail && matches!(expr, Expr::Construct(..) | Expr::Values(_));
                if let Expr::Construct(constructor, fields, _) = expr {
                    self.built.insert(*constructor);
                    if tail && !fields.iter().all(is_value) {
                        self.found.returns_thunk = Some(*constructor);
                    }
                    if tail && fields.iter().any(|field| self.is_function(field)) {
                        self.found.returns_closure = Some(*constructor);
                    }
                }
                match expr {
                    Expr::Construct(_, fields, _) => {
                        size += fields.iter().map(|f| self.kept(f)).sum::<usize>()
                    }
                    _ => expr.for_each_child(|child| size += self.expr(child, false)),
                }
            }
        }
        size
    }

    /// A field, or an argument of a global: no copy of this function would save its allocation.
    fn kept(&mut self, operand: &'a Expr) -> usize {
        let closure = usize::from(matches!(operand, Expr::Lambda(..)));
        (self.suspensions, self.closures) = (self.suspensions + 1, self.closures + closure);
        let size = self.expr(operand, false);
        (self.suspensions, self.closures) = (self.suspensions - 1, self.closures - closure);
        size
    }

    fn recursive_call(&mut self, arguments: &'a [Expr]) -> usize {
        self.found.calls_itself = true;
        self.found.is_lazy |= self.suspensions > 0;
        for index in 0..self.found.arity {
            let given = arguments.get(index).and_then(|argument| self.usage(argument));
            let grows = matches!(arguments.get(index), Some(Expr::Construct(_, fields, _))
                if fields.iter().any(|field| self.usage(field) == Some(index)));
            let is_guess = arguments.get(index).is_some_and(|argument| self.is_guessed(argument));
            let usages = &mut self.found.usages;
            usages[index].grows |= grows;
            usages[index].varies |= given != Some(index) || is_guess;
            usages[index].renewed |= given.is_none();
            let whole = std::iter::successors(given, |&part| usages[part].parent).skip(1).last();
            if let Some(whole) = whole {
                usages[whole].descends = true;
                given.into_iter().for_each(|part| self.walk_through(part));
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
        // The arguments that the callee keeps to itself.
        let mut lent = vec![false; arguments.len()];
        if let Expr::Var(var) = *function
            && let Some(parameters) = self.labels.get(&var)
        {
            lent.iter_mut().take(parameters.len()).for_each(|lent| *lent = true);
            self.enter(var, arguments);
        }
        if let Expr::Global(global) = *function {
            self.found.returns_producer |= tail && self.rules.is_sought(global);
            let entry = &self.entries[global];
            let passed = entry.guidance.as_deref().map_or(&[][..], Guidance::parameters);
            self.found.returns_function |= tail && arguments.len() < passed.len();
            for (index, argument) in arguments.iter().enumerate() {
                let Some(usage) = self.usage(argument) else { continue };
                self.found.usages[usage].consumed |= self.rules.inspects(global, index);
                let there = passed.get(index);
                if let Some(there) = there.filter(|there| there.leads_to_call) {
                    self.lead_to_call(usage, there.leads_to_loop);
                }
                // The guidance of a callee that is being studied is missing, so it is on a cycle.
                let is_part = self.found.usages[usage].parent.is_some();
                if there.is_some_and(|there| there.walked) || entry.studied && is_part {
                    self.walk_through(usage);
                }
                let saturated = arguments.len() >= passed.len();
                lent[index] =
                    entry.studied || saturated && there.is_some_and(|there| !there.stored);
            }
        }
        for (argument, lent) in arguments.iter().zip(lent) {
            match self.usage(argument) {
                Some(usage) if lent => self.found.usages[usage].escapes = true,
                _ if matches!(function, Expr::Global(_)) => size += self.kept(argument),
                _ => size += self.expr(argument, false),
            }
        }
        size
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
            self.guessed.extend(self.is_guessed(&case.scrutinee).then_some(case.binder));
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
