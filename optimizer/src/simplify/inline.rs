//! Whether to inline a call. Each function here returns the callee as input, if so.
//!
//! A function is inlined if it has an `INLINE` pragma, if it is mentioned once, or if it is small once
//! the code that its arguments and its context make dead is taken off.

use std::rc::Rc;

use lazuli_core::*;

use super::Simplifier;
use super::budget::GROWTH;
use super::continuation::{Argument, Call, Continuation, Frame};
use super::globals::Progress;
use super::guidance::{Guidance, Usage};
use super::knowledge::View;
use crate::measure::{self, is_bottom, size_within};

/// The size that is worth inlining beyond that of the call: to save the call alone, and when
/// something is known about an argument or the context.
const PLAIN: usize = 8;
const INFORMED: usize = 16;
/// What it is worth to know a function that is called, to know one that a loop calls, and to show a
/// list's consumer what may be a producer.
const KNOWN_CALL: usize = 30;
const KNOWN_LOOP: usize = 120;
const FUSION: usize = 80;
/// What it is worth to meet a lazy field of a result with the code that evaluates it.
const SAVED_THUNK: usize = 48;
/// What it is worth to meet a result's constructor with the case that waits for it.
const SAVED_TEST: usize = 6;
/// How often one definition inlines one function just to save tests. Without a limit, a chain of
/// functions that each end in several calls of the next would grow exponentially.
const REPEATS: usize = 3;
/// How often it makes a local loop of one function. Functions that call each other would never stop.
const LOCALISED: usize = 64;
/// No function above this size is inlined by choice, and none above the next to fuse it.
const LARGEST: usize = 400;
const LARGEST_FUSED: usize = 600;
/// A definition takes in the functions that only it mentions until it has this size.
const BULK: usize = 1500;

impl Simplifier<'_, '_> {
    fn import_global(&mut self, global: GlobalId, site: Site) -> Option<Expr> {
        let Body { variables, expr } = self.globals.program.globals[global].body.clone()?;
        Some(self.import(expr, variables, site))
    }

    /// A function with no other mention moves to its call, and need not be simplified before that.
    pub(super) fn swallowed(&mut self, call: &Call) -> Option<Expr> {
        let globals = &*self.globals;
        let (entry, attributes) = (globals.entry(call.function), globals.attributes(call.function));
        let body = globals.program.globals[call.function].body.as_ref().filter(|_| entry.single)?;
        let (parameters, result) = body.expr.split_lambda();
        if parameters.is_empty()
            || call.arguments.len() < parameters.len()
            || !globals.mode.inline
            || !globals.is_transparent(call.function)
            || attributes.kind != GlobalKind::Value
            || entry.loop_breaker
            || matches!(entry.progress, Progress::Busy | Progress::Yielding)
        {
            return None;
        }
        let size = measure::size(result);
        if !matches!(attributes.inline, Inline::Always(_)) {
            let stays_small = globals.is_small(self.current) && !globals.entry(self.current).single;
            let is_root = globals.program.roots.iter().any(|&(_, root)| root == self.current);
            let diverges = |global| globals.entry(global).diverges;
            if stays_small && !is_root
                || self.bulk + size > BULK
                || is_bottom(result, &body.variables, &diverges)
            {
                return None;
            }
        }
        self.globals.memory.entries[call.function].single = false;
        let own = &mut self.globals.memory.entries[self.current].first_size;
        *own = own.map(|own| own + size);
        self.bulk += size;
        self.fuel += GROWTH * size;
        self.reserve += GROWTH * size;
        self.import_global(call.function, call.site)
    }

    pub(super) fn inlined_global(&mut self, call: &Call, k: &Continuation) -> Option<Expr> {
        let global = call.function;
        let (entry, attributes) = (self.globals.entry(global), self.globals.attributes(global));
        if entry.progress != Progress::Done
            || entry.loop_breaker
            || entry.diverges.is_some() && !matches!(attributes.inline, Inline::Always(_))
            || attributes.kind == GlobalKind::Instance
            || !self.globals.mode.inline
            || !self.globals.is_transparent(global)
            || self.arity(&Expr::Global(global)) == 0
        {
            return None;
        }
        let guidance = self.globals.guidance(global);
        let size = |this: &Self| measure::size(this.globals.expr(global));
        self.decide(&guidance, Some(global), attributes.inline, size, &call.arguments, k)
            .then_some(())?;
        self.import_global(global, call.site)
    }

    pub(super) fn local_guidance(&mut self, var: Var) -> Option<Rc<Guidance>> {
        if self.locals[var].guidance.is_none() {
            let (value, globals) = (self.locals[var].value.as_ref()?, &*self.globals);
            let found =
                Guidance::of(value, Expr::Var(var), &globals.memory.entries, &globals.rules);
            self.locals[var].guidance = Some(found);
        }
        self.locals[var].guidance.clone()
    }

    fn recycle_local(&mut self, var: Var) -> Option<Expr> {
        let mut copy = copy::duplicate(self.locals[var].value.as_ref()?, &mut self.variables);
        self.analyse(&mut copy);
        Some(copy)
    }

    pub(super) fn inlined_local(
        &mut self,
        var: Var,
        arguments: &[Argument],
        k: &Continuation,
    ) -> Option<Expr> {
        if self.locals[var].loop_breaker || !self.globals.mode.inline || !self.is_transparent(var) {
            return None;
        }
        let guidance = self.local_guidance(var)?;
        let inline = self.variables[var].inline;
        let size = |this: &Self| measure::size(this.value(&Expr::Var(var)));
        self.decide(&guidance, None, inline, size, arguments, k).then_some(())?;
        self.recycle_local(var)
    }

    pub(super) fn inlined_join_point(&mut self, label: Var, operands: &[Expr]) -> Option<Expr> {
        let local = self.locals.get(label).filter(|local| !local.loop_breaker)?;
        let body = local.value.as_ref()?.split_lambda().1;
        if !super::continuation::is_tiny(body) {
            let known =
                |operand| !matches!(self.view(operand, true), View::Unknown | View::Computation);
            // A join point that was split is a case with tiny alternatives, however many.
            let branches =
                if let Expr::Case(case) = body { 4 * case.alternatives.len() } else { 0 };
            let size = size_within(body, 40 + branches.min(LARGEST))?;
            // At the end, a loop's last step is worth copying to save the jump to it.
            let free = if self.globals.mode.last { 4 } else { 2 };
            (size <= free || operands.iter().any(known)).then_some(())?;
            let guidance = self.local_guidance(label)?;
            let benefit = self.benefits(&guidance, operands.iter());
            (guidance.size <= free + benefit && self.spend_fuel(size / 4)).then_some(())?;
        }
        self.recycle_local(label)
    }

    fn decide(
        &mut self,
        guidance: &Guidance,
        global: Option<GlobalId>,
        pragma: Inline,
        size: impl Fn(&Self) -> usize,
        arguments: &[Argument],
        k: &Continuation,
    ) -> bool {
        let saturated = arguments.len() >= guidance.arity;
        // A partial application is looked into when it is completed, unless it holds new code.
        let holds_code = |argument: &Argument| match self.view(argument.expr(), true) {
            View::Function | View::Computation => true,
            View::Constructor(_, fields, _) => !fields.is_empty(),
            _ => false,
        };
        if !saturated && !arguments.iter().any(holds_code) {
            return false;
        }
        if let Inline::Always(_) = pragma {
            let size = if guidance.size == usize::MAX { size(self) } else { guidance.size };
            return self.spend_on_pragma(size);
        }
        if saturated && guidance.size <= LARGEST_FUSED && self.fuses(guidance, arguments, k) {
            return self.spend_fuel(guidance.size);
        }
        if guidance.size > LARGEST {
            return false;
        }
        let is_flat = |id| !measure::is_recursive(self.globals.program, id);
        let context = match k.top() {
            _ if !saturated => 0,
            _ if arguments.len() > guidance.arity && guidance.returns_function => KNOWN_CALL,
            _ if arguments.len() > guidance.arity => 1,
            _ if k.is_case() && guidance.returns_thunk.is_some_and(is_flat) => SAVED_THUNK,
            _ if k.is_case() && guidance.returns_constructor => SAVED_TEST,
            _ => 0,
        };
        let benefit = context + self.benefits(guidance, arguments.iter().map(Argument::expr));
        let call = 1 + arguments.len();
        let allowed = match benefit {
            0 if !saturated => return false,
            0 => call + PLAIN,
            _ => call + INFORMED + benefit,
        };
        // Knowing a value that exists already saves tests, and no allocation.
        let saves_tests_only =
            |(usage, argument): (&Usage, &Argument)| match self.view(argument.expr(), true) {
                View::Matched(..) | View::Constructor(_, [], _) => true,
                view => self.benefit(guidance, usage, view) <= 1,
            };
        let is_rationed = (call + PLAIN + 1..=allowed).contains(&guidance.size)
            && context <= SAVED_TEST
            && guidance.parameters().iter().zip(arguments).all(saves_tests_only);
        guidance.size <= allowed
            && global.is_none_or(|global| !is_rationed || self.may_repeat(global))
            && self.spend_fuel(guidance.size)
    }

    /// Counts one more inlining that only saves tests. A function with no call or loop is not counted.
    fn may_repeat(&mut self, global: GlobalId) -> bool {
        let mut is_leaf = true;
        self.globals.expr(global).walk(&mut |node| match node {
            Expr::Apply(function, ..) => {
                is_leaf &= matches!(**function, Expr::Global(id) if self.globals.entry(id).diverges.is_some())
            }
            _ => is_leaf &= !matches!(node, Expr::JoinRec(..)),
        });
        is_leaf || self.count_repeat(global) <= REPEATS
    }

    fn count_repeat(&mut self, global: GlobalId) -> usize {
        let count = self.globals.memory.repeats.entry((self.current, global)).or_default();
        *count += 1;
        *count
    }

    /// Whether inlining brings the producer and the consumer of a list or a stream together.
    fn fuses(&self, guidance: &Guidance, arguments: &[Argument], k: &Continuation) -> bool {
        let globals = &*self.globals;
        let is_producer = |argument: &Argument| match argument.expr() {
            Expr::Apply(function, ..) => matches!(**function, Expr::Global(id)
                if globals.rules.is_sought(id) && !globals.rules.is_head(id)
                    || globals.entry(id).returns_producer()),
            _ => false,
        };
        let is_record = |id| globals.program.siblings(id).len() == 1;
        matches!(k.top(), Some(Frame::Operand(..))) && guidance.returns_producer
            || k.is_case() && guidance.returns_closure.is_some_and(is_record)
            || guidance
                .parameters()
                .iter()
                .zip(arguments)
                .any(|(u, a)| u.consumed && is_producer(a))
    }

    fn benefits<'e>(
        &self,
        guidance: &Guidance,
        arguments: impl Iterator<Item = &'e Expr>,
    ) -> usize {
        let benefit = |(usage, argument)| self.benefit(guidance, usage, self.view(argument, true));
        guidance.parameters().iter().zip(arguments).map(benefit).sum()
    }

    fn benefit(&self, guidance: &Guidance, usage: &Usage, argument: View<'_>) -> usize {
        let nested = |constructor, index, view| {
            let field = guidance.field(usage, constructor, index);
            field.map_or(0, |field| self.benefit(guidance, field, view))
        };
        match argument {
            View::Constructor(constructor, fields, local) => {
                let fields = fields
                    .iter()
                    .enumerate()
                    .map(|(index, field)| nested(constructor, index, self.view(field, local)));
                let forwarded = if usage.leads_to_loop && usage.escapes { KNOWN_CALL } else { 0 };
                usage.discount + forwarded + fields.sum::<usize>()
            }
            View::Matched(constructor, vars) => {
                let known = vars.iter().enumerate().filter_map(|(index, var)| {
                    Some(nested(constructor, index, self.view_fact((*var)?)?))
                });
                usage.discount + known.sum::<usize>()
            }
            View::Literal => usage.discount,
            View::Function if usage.leads_to_loop => KNOWN_LOOP,
            View::Function if usage.leads_to_call => KNOWN_CALL + 10 * usage.calls.min(4),
            View::Computation if usage.consumed => FUSION,
            View::Computation if usage.calls > 0 => KNOWN_CALL / 2,
            View::Computation | View::Evaluated => usize::from(usage.discount > 0),
            View::Function | View::Unknown => 0,
        }
    }

    /// A recursive function that hands a function on unchanged, as a local loop that sees it:
    /// `map = \f xs -> .. map f ys` becomes `\f xs0 -> letrec go = \xs -> .. go ys in go xs0`.
    pub(super) fn localised(
        &mut self,
        global: GlobalId,
        arguments: &[Expr],
        site: Site,
    ) -> Option<Expr> {
        let globals = &*self.globals;
        let entry = globals.entry(global);
        let pragma = globals.attributes(global).inline;
        if !globals.mode.functions
            || entry.progress != Progress::Done
            || !entry.loop_breaker
            || !globals.is_transparent(global)
            || self.rehearsals > 0
        {
            return None;
        }
        let guidance = self.globals.guidance(global);
        let usages = guidance.parameters();
        let is_closure = |argument: &Expr| match self.view(argument, true) {
            _ if matches!(argument, Expr::Global(_)) => false,
            View::Function => true,
            View::Constructor(_, fields, local) => {
                fields.iter().any(|field| matches!(self.view(field, local), View::Function))
            }
            _ => false,
        };
        let gains = |(usage, argument): (&Usage, &Expr)| {
            !usage.varies && usage.leads_to_call && is_closure(argument)
        };
        let limit = if matches!(pragma, Inline::Always(_)) { usize::MAX } else { LARGEST / 2 };
        if !guidance.calls_itself
            || guidance.size > limit
            || arguments.len() < guidance.arity
            || !usages.iter().zip(arguments).any(gains)
            || self.count_repeat(global) > LOCALISED
            || !self.spend_copies(guidance.size, site)
        {
            return None;
        }
        let Body { mut variables, expr } = self.globals.program.globals[global].body.clone()?;
        let Expr::Lambda(parameters, mut body) = expr else { return None };
        let name = self.globals.program.globals[global].name.name;
        let function = variables.push(Binder::new(name, Shape::LIFTED, Site::UNKNOWN));
        let varies = |index: usize| usages.get(index).is_none_or(|usage| usage.varies);
        let needs_void = !(0..parameters.len()).any(varies);
        let varying = |all: Vec<Expr>| -> Vec<Expr> {
            let kept = all.into_iter().enumerate().filter(|(index, _)| varies(*index));
            needs_void.then_some(Expr::VOID).into_iter().chain(kept.map(|(_, expr)| expr)).collect()
        };
        body.walk_mut(&mut |node| {
            if let Expr::Apply(head, given, site) = node
                && **head == Expr::Global(global)
            {
                *node = Expr::apply(Expr::Var(function), varying(std::mem::take(given)), *site);
            }
        });
        let (mut outer, mut inner) = (vec![], vec![]);
        if needs_void {
            inner.push(variables.push(Binder::new(symbol!("void"), Shape::VOID, Site::UNKNOWN)));
        }
        for (index, var) in parameters.into_iter().enumerate() {
            variables[var].one_shot = false;
            inner.extend(varies(index).then_some(var));
            outer.push(if varies(index) { variables.push(variables[var]) } else { var });
        }
        let entry = varying(outer.iter().map(|&var| Expr::Var(var)).collect());
        let entry = Expr::apply(Expr::Var(function), entry, Site::UNKNOWN);
        let local = Expr::LetRec(vec![(function, Expr::Lambda(inner, body))], Box::new(entry));
        Some(self.import(Expr::Lambda(outer, Box::new(local)), variables, site))
    }
}
