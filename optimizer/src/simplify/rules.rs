//! Rewrite rules.
//!
//! Only the arguments that a rule looks into are simplified before matching. If the head is sure to
//! evaluate one, the call moves into its cases and bindings, so that `foldr` meets `build` in
//! `foldr k z (case n of I# m -> build g)`.

use std::rc::Rc;

use lazuli_core::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::continuation::{Argument, Call, Continuation, Frame};
use super::{Simplifier, Step};
use crate::measure;

#[derive(Default)]
pub struct RuleIndex {
    /// Every head has an entry, even if none of its rules is active now.
    heads: FxHashMap<GlobalId, Rc<Head>>,
    /// The functions that a pattern looks for a call of.
    sought: FxHashSet<GlobalId>,
}

#[derive(Default)]
struct Head {
    /// The index of each active rule, and which arguments it looks into.
    rules: Vec<(usize, Vec<bool>)>,
    /// The arguments that are sure to be evaluated, each in a call with so many arguments.
    strict: Vec<(usize, usize)>,
}

impl RuleIndex {
    pub fn new(program: &Program, phase: u8) -> RuleIndex {
        let (mut heads, mut sought) = (FxHashMap::<_, Head>::default(), FxHashSet::default());
        for (index, rule) in program.rules.iter().enumerate() {
            let head = heads.entry(rule.head).or_default();
            let mut uses = FxHashMap::<Var, usize>::default();
            for pattern in &rule.patterns {
                pattern.walk(&mut |node| match node {
                    Expr::Var(var) => *uses.entry(*var).or_default() += 1,
                    Expr::Apply(function, ..) => {
                        function.for_each_global(|id| _ = sought.insert(id))
                    }
                    _ => {}
                });
            }
            if rule.activation.is_active(phase) {
                let inspected =
                    |pattern: &Expr| !matches!(pattern, Expr::Var(var) if uses[var] == 1);
                head.rules.push((index, rule.patterns.iter().map(inspected).collect()));
                let body = program.globals[rule.head].body.as_ref();
                head.strict = body.map(|body| first_evaluated(&body.expr)).unwrap_or_default();
            }
        }
        RuleIndex {
            heads: heads.into_iter().map(|(id, head)| (id, Rc::new(head))).collect(),
            sought,
        }
    }

    pub fn is_head(&self, global: GlobalId) -> bool {
        self.heads.contains_key(&global)
    }

    pub fn is_sought(&self, global: GlobalId) -> bool {
        self.sought.contains(&global)
    }

    /// Whether an active rule looks into this argument, which the function is sure to evaluate.
    pub fn inspects(&self, global: GlobalId, index: usize) -> bool {
        self.heads.get(&global).is_some_and(|head| {
            head.strict.iter().any(|&(strict, _)| strict == index)
                && head.rules.iter().any(|(_, inspected)| inspected.get(index) == Some(&true))
        })
    }
}

/// Runs a function on unknown arguments until it branches. Returns each that it evaluated, and how
/// many it had taken by then.
fn first_evaluated(mut expr: &Expr) -> Vec<(usize, usize)> {
    let mut evaluated = vec![];
    let mut positions: FxHashMap<Var, usize> = FxHashMap::default();
    let mut functions: FxHashMap<Var, &Expr> = FxHashMap::default();
    let (mut stack, mut taken): (Vec<Option<usize>>, usize) = (vec![], 0);
    let position = |expr: &Expr, positions: &FxHashMap<Var, usize>| match expr {
        Expr::Var(var) => positions.get(var).copied(),
        _ => None,
    };
    for _ in 0..16 {
        expr = match expr {
            Expr::Lambda(parameters, body) => {
                for &var in parameters {
                    let given = stack.pop().unwrap_or_else(|| {
                        taken += 1;
                        Some(taken - 1)
                    });
                    positions.remove(&var);
                    positions.extend(given.map(|given| (var, given)));
                }
                body
            }
            Expr::Apply(function, arguments, _) => {
                stack.extend(arguments.iter().rev().map(|argument| position(argument, &positions)));
                function
            }
            Expr::Let(var, value, body) => {
                functions.insert(*var, value);
                body
            }
            Expr::LetRec(bindings, body) => {
                functions.extend(bindings.iter().map(|(var, value)| (*var, value)));
                body
            }
            Expr::Join(_, body) => body,
            Expr::Var(var) if functions.contains_key(var) => functions[var],
            Expr::Case(case) if case.scrutinee.is_atom() => {
                let scrutinised = position(&case.scrutinee, &positions);
                evaluated.extend(scrutinised.map(|position| (position, taken)));
                let [only] = &case.alternatives[..] else { break };
                &only.body
            }
            _ => break,
        };
    }
    evaluated
}

/// Whether this is `[from .. to]` of `Int`s. To count again is cheaper than to share the list.
fn is_range(program: &Program, value: &Expr) -> bool {
    let calls = |expr: &Expr, name| {
        matches!(expr, Expr::Apply(function, ..) if matches!(**function, Expr::Global(id)
            if program.globals[id].name == GlobalName::new(symbol!("GHC.Base"), name)))
    };
    matches!(value, Expr::Apply(_, arguments, _) if calls(value, symbol!("build"))
        && arguments.len() == 1
        && calls(arguments[0].split_lambda().1, symbol!("countUp")))
}

struct Matcher<'a, 'b, 'p> {
    simplifier: &'a Simplifier<'b, 'p>,
    parameters: &'a [Var],
    found: Vec<Option<&'a Expr>>,
    /// The variables that lambdas in the pattern bind, and their counterparts.
    bound: Vec<(Var, Var)>,
}

impl<'a> Matcher<'a, '_, '_> {
    /// `owned` tells whether `target` goes away with the call. Only atoms may be taken otherwise.
    fn matches(&mut self, pattern: &'a Expr, target: &'a Expr, owned: bool) -> bool {
        let globals = &*self.simplifier.globals;
        match (pattern, target) {
            (Expr::Var(var), _) => self.variable(*var, target, owned),
            (Expr::Global(wanted), Expr::Global(_)) if pattern != target => {
                let alias = globals.expr(*wanted);
                matches!(alias, Expr::Global(_)) && alias == target
            }
            (Expr::Global(_) | Expr::Literal(_), _) => pattern == target,
            (Expr::Construct(wanted, patterns, _), Expr::Construct(constructor, fields, _)) => {
                wanted == constructor && self.all(patterns, fields, owned)
            }
            (Expr::Apply(wanted, patterns, _), Expr::Apply(function, arguments, _)) => {
                self.matches(wanted, function, owned) && self.all(patterns, arguments, owned)
            }
            (Expr::Lambda(wanted, pattern), Expr::Lambda(parameters, body)) => {
                self.bound.extend(wanted.iter().copied().zip(parameters.iter().copied()));
                wanted.len() == parameters.len() && self.matches(pattern, body, owned)
            }
            (Expr::Apply(wanted, patterns, _), Expr::Global(dictionary))
                if globals.is_dictionary(*dictionary) =>
            {
                let lineage = globals.entry(*dictionary).lineage.as_ref();
                lineage.is_some_and(|lineage| {
                    lineage.original.map(Expr::Global).as_ref() == Some(&**wanted)
                        && self.all(patterns, &lineage.dictionaries, false)
                })
            }
            (_, Expr::Var(_) | Expr::Global(_)) => {
                let value = self.simplifier.value(target);
                // The variables of a global's body mean nothing here, but a lambda's match by position.
                let usable = matches!(target, Expr::Var(_))
                    && (self.simplifier.is_value(value) || is_range(globals.program, value))
                    || matches!(value, Expr::Construct(..) | Expr::Lambda(..))
                    || measure::is_partial_application(globals.program, value);
                usable && value != target && !value.is_atom() && self.matches(pattern, value, false)
            }
            _ => false,
        }
    }

    fn all(&mut self, patterns: &'a [Expr], targets: &'a [Expr], owned: bool) -> bool {
        patterns.len() == targets.len()
            && patterns
                .iter()
                .zip(targets)
                .all(|(pattern, target)| self.matches(pattern, target, owned))
    }

    fn variable(&mut self, var: Var, target: &'a Expr, owned: bool) -> bool {
        let Some(index) = self.parameters.iter().position(|&parameter| parameter == var) else {
            return matches!(target, Expr::Var(used) if self.bound.contains(&(var, *used)));
        };
        let mut captures = false;
        if !self.bound.is_empty() {
            target.walk(&mut |node| {
                captures |= self.bound.iter().any(|&(_, bound)| *node == Expr::Var(bound));
            });
        }
        match self.found[index].replace(target) {
            Some(earlier) => target.is_atom() && earlier == target,
            None => {
                let is_number = matches!(target, Expr::Construct(_, fields, _) if matches!(fields[..], [Expr::Literal(_)]));
                !captures && (owned || target.is_atom() || is_number)
            }
        }
    }
}

impl Simplifier<'_, '_> {
    /// Gives the call back if no rule fires.
    pub(super) fn apply_rules(
        &mut self,
        mut call: Call,
        k: &mut Continuation,
    ) -> Result<Step, Call> {
        let head = self.globals.rules.heads[&call.function].clone();
        let given = call.arguments.len();
        for (rule, inspected) in head.rules.iter().filter(|(_, inspected)| inspected.len() <= given)
        {
            if self.would_rewrite_itself(*rule) {
                continue;
            }
            for index in (0..inspected.len()).filter(|&index| inspected[index]) {
                let strict = head.strict.iter().any(|&(at, needed)| at == index && needed <= given);
                match call.arguments[index].take() {
                    Argument::Input(argument) if strict => {
                        k.push(Frame::Operand(Box::new(call), index));
                        return Ok(Step::Simplify(argument));
                    }
                    Argument::Input(argument) => {
                        call.arguments[index] = Argument::Output(self.exposed(argument))
                    }
                    output => call.arguments[index] = output,
                }
            }
            if let Some(step) = self.fire(*rule, inspected, &mut call, k) {
                return Ok(step);
            }
        }
        Err(call)
    }

    /// Simplifies a lazy argument, and floats its bindings out if they hide what a rule looks for.
    fn exposed(&mut self, argument: Expr) -> Expr {
        let scope = self.scope();
        let result = self.open(argument, Continuation::new());
        let sought = matches!(&result, Expr::Apply(function, ..)
            if matches!(**function, Expr::Global(global) if self.globals.rules.is_sought(global)));
        if self.may_float(scope) && (sought || self.is_value(&result)) {
            result
        } else {
            self.close(scope, result)
        }
    }

    /// Whether the rule could turn the current definition into a call of itself.
    fn would_rewrite_itself(&self, rule: usize) -> bool {
        let rule = &self.globals.program.rules[rule];
        let lineage = self.globals.entry(self.current).lineage.as_ref();
        let own = lineage.and_then(|lineage| lineage.original).unwrap_or(self.current);
        let mut mentioned = rule.head == own;
        rule.replacement.for_each_global(|global| mentioned |= global == own);
        mentioned
    }

    fn fire(
        &mut self,
        rule: usize,
        inspected: &[bool],
        call: &mut Call,
        k: &mut Continuation,
    ) -> Option<Step> {
        let index = rule;
        let rule = &self.globals.program.rules[index];
        let (parameters, found) = (&rule.parameters[..], vec![None; rule.parameters.len()]);
        let mut matcher = Matcher { simplifier: self, parameters, found, bound: vec![] };
        for (index, pattern) in
            rule.patterns.iter().enumerate().filter(|(index, _)| inspected[*index])
        {
            matcher.matches(pattern, call.arguments[index].expr(), true).then_some(())?;
        }
        let taken = |found: Option<&Expr>| Argument::Output(found.cloned().unwrap_or_default());
        let mut arguments: Vec<Argument> = matcher.found.into_iter().map(taken).collect();
        self.spend_on_rule(measure::size(&rule.replacement), call.site).then_some(())?;

        let rule = &self.globals.program.rules[index];
        let rest = call.arguments.split_off(rule.patterns.len());
        for ((pattern, argument), inspected) in
            rule.patterns.iter().zip(&mut call.arguments).zip(inspected)
        {
            let parameter = rule.parameters.iter().position(|&var| *pattern == Expr::Var(var));
            if let (Some(parameter), false) = (parameter, inspected) {
                arguments[parameter] = argument.take();
            }
        }
        let replacement = match &rule.parameters[..] {
            [] => rule.replacement.clone(),
            parameters => Expr::Lambda(parameters.to_vec(), Box::new(rule.replacement.clone())),
        };
        let replacement = self.import(replacement, rule.variables.clone(), call.site);
        k.push_arguments(rest, call.site);
        k.push_arguments(arguments, call.site);
        Some(Step::Simplify(replacement))
    }
}
