//! The order in which definitions are simplified, and what is known about each.
//!
//! A definition is simplified when a use first needs it. So a callee is in its best form before it
//! is inlined, and neither an overloaded original nor an unselected method is ever looked at. A
//! definition that is needed while it is being simplified is on a cycle, and is never inlined.

use std::rc::Rc;

use cranelift_entity::SecondaryMap;
use indexmap::IndexSet;
use lazuli_core::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::budget::Budgets;
use super::guidance::{self, Guidance};
use super::key::Key;
use super::rules::RuleIndex;
use super::specialise::Lineage;
use super::{Mode, Simplifier};
use crate::measure::{self, fingerprint, is_bottom, is_partial_application, size_within};
use crate::{Remark, prune};

/// A definition of at most this size is likely to be inlined, so it should not be the loop breaker
/// of a cycle, nor grow by swallowing a callee.
pub const SMALL: usize = 24;

/// How many times one visit may simplify a definition.
const ITERATIONS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Progress {
    #[default]
    Waiting,
    /// Its larger callees go first, so that one of them breaks any cycle.
    Yielding,
    Busy,
    Done,
}

#[derive(Clone, Default)]
pub struct Entry {
    pub progress: Progress,
    pub loop_breaker: bool,
    /// It is mentioned once, and that mention has not taken its body yet.
    pub single: bool,
    /// How many arguments make it diverge.
    pub diverges: Option<usize>,
    pub guidance: Option<Rc<Guidance>>,
    /// Its guidance is being worked out.
    pub studied: bool,
    pub lineage: Option<Lineage>,
    /// How many copies were made of it for known functions and constructors.
    pub copies: usize,
    /// Some of them are for the nodes of a tree.
    pub walks_trees: bool,
    /// Its size when first seen, with that of the callees that it swallowed. It bounds its growth.
    pub first_size: Option<usize>,
    /// Of the body as the simplifier last left it.
    fingerprint: u64,
    /// Nothing has touched the body since.
    settled: bool,
    /// In this round, something happened that a caller could profit from.
    changed: bool,
    was_loop_breaker: bool,
}

impl Entry {
    pub fn returns_producer(&self) -> bool {
        self.guidance.as_ref().is_some_and(|guidance| guidance.returns_producer)
    }
}

/// What the simplifier keeps from one round to the next.
#[derive(Default)]
pub struct Memory {
    pub(super) entries: SecondaryMap<GlobalId, Entry>,
    pub(super) copies: FxHashMap<(GlobalId, Vec<Key>), GlobalId>,
    pub(super) budgets: Budgets,
    /// How often each definition has inlined each function for a small gain, or as a local loop.
    pub(super) repeats: FxHashMap<(GlobalId, GlobalId), usize>,
    pub remarks: IndexSet<Remark, FxBuildHasher>,
    pub tags_are_guarded: bool,
    last_mode: Option<Mode>,
}

impl Memory {
    /// How many arguments are known to make a global diverge.
    pub fn diverges(&self, global: GlobalId) -> Option<usize> {
        self.entries[global].diverges
    }
}

pub struct Globals<'a> {
    pub program: &'a mut Program,
    pub memory: &'a mut Memory,
    pub rules: RuleIndex,
    pub mode: Mode,
    phase_changed: bool,
}

/// One round over all that the roots reach.
pub fn run(program: &mut Program, memory: &mut Memory, mode: Mode) {
    let mentions = prune::run(program);
    let last = memory.last_mode.replace(mode);
    let same_powers = last.is_some_and(|last| !mode.adds_to(last));
    for (id, body) in program.definitions() {
        let entry = &mut memory.entries[id];
        let untouched = entry.fingerprint == fingerprint(body);
        let single = mentions[id] == 1;
        entry.changed = !untouched || single && !entry.single;
        entry.settled = untouched && same_powers;
        entry.single = single;
        entry.progress = Progress::Waiting;
        entry.was_loop_breaker = std::mem::take(&mut entry.loop_breaker);
        if !untouched {
            (entry.guidance, entry.diverges) = (None, None);
        }
    }
    if last.is_none() {
        memory.budgets =
            Budgets::new(program.definitions().map(|(_, body)| measure::size(&body.expr)).sum());
    }
    let rules = RuleIndex::new(program, mode.phase);
    let phase_changed = last.is_none_or(|last| last.phase != mode.phase);
    let mut pending: Vec<GlobalId> = program.roots.iter().map(|&(_, root)| root).collect();
    let mut globals = Globals { program, memory, rules, mode, phase_changed };
    let mut reached = SecondaryMap::<GlobalId, bool>::new();
    while let Some(global) = pending.pop() {
        if !std::mem::replace(&mut reached[global], true) {
            globals.visit(global);
            globals.expr(global).for_each_global(|mentioned| pending.push(mentioned));
        }
    }
    prune::run(globals.program);
}

impl Globals<'_> {
    pub fn entry(&self, global: GlobalId) -> &Entry {
        &self.memory.entries[global]
    }

    pub fn expr(&self, global: GlobalId) -> &Expr {
        self.program.globals[global].body.as_ref().map_or(&Expr::Unreachable, |body| &body.expr)
    }

    pub fn attributes(&self, global: GlobalId) -> Attributes {
        self.program.globals[global].attributes
    }

    pub fn remark(&mut self, site: Site, message: String, warning: bool) {
        self.memory.remarks.insert(Remark { site, message, warning });
    }

    /// Whether this is a dictionary with nothing left unknown about it.
    pub fn is_dictionary(&self, global: GlobalId) -> bool {
        matches!(self.expr(global), Expr::Construct(class, ..)
            if self.program.is_dictionary(Shape::data(self.program.constructors[*class].data)))
    }

    pub fn is_overloaded(&self, global: GlobalId) -> bool {
        self.program.globals[global].body.as_ref().is_some_and(|body| {
            body.expr
                .split_lambda()
                .0
                .iter()
                .any(|&var| self.program.is_dictionary(body[var].shape))
        })
    }

    /// Whether its pragma lets the definition be looked into in this phase.
    pub fn is_transparent(&self, global: GlobalId) -> bool {
        match self.attributes(global) {
            Attributes { inline: Inline::Always(when) | Inline::Restricted(when), .. } => {
                when.is_active(self.mode.phase)
            }
            Attributes { kind: GlobalKind::Selector(_), .. } => true,
            _ => self.mode.phase < 2 || !self.rules.is_head(global),
        }
    }

    pub fn guidance(&mut self, global: GlobalId) -> Rc<Guidance> {
        if let Some(guidance) = &self.entry(global).guidance {
            return guidance.clone();
        }
        let name = Expr::Global(global);
        self.memory.entries[global].studied = true;
        for callee in guidance::receivers(self.expr(global)) {
            if !self.entry(callee).studied && self.entry(callee).progress != Progress::Waiting {
                self.guidance(callee);
            }
        }
        let found = Guidance::of(self.expr(global), name, &self.memory.entries, &self.rules);
        let entry = &mut self.memory.entries[global];
        entry.studied = false;
        entry.guidance.insert(found).clone()
    }

    /// A new definition, for a closed part of `parent`.
    pub fn define_part(
        &mut self,
        parent: GlobalId,
        name: Symbol,
        inline: Inline,
        body: Body,
    ) -> GlobalId {
        let whole = &self.program.globals[parent];
        let stem =
            whole.name.name.as_str().split_once("..").map_or(whole.name.name.as_str(), |s| s.0);
        let name = GlobalName::new(whole.name.module, Symbol::new(&format!("{stem}..{name}")));
        let attributes =
            Attributes { inline, site: whole.attributes.site, ..Attributes::default() };
        let part = self.program.define(name, attributes, body);
        self.memory.entries[part].lineage = Some(Lineage::part_of(parent));
        part
    }

    /// An atom for a field of a global constructor, or for an argument of a partial application.
    pub fn operand(&mut self, global: GlobalId, index: usize) -> Expr {
        let Some(body) = &mut self.program.globals[global].body else { return Expr::Unreachable };
        let (Expr::Construct(_, operands, _) | Expr::Apply(_, operands, _)) = &mut body.expr else {
            return Expr::Unreachable;
        };
        if operands[index].is_atom() {
            return operands[index].clone();
        }
        let value = copy::extract(std::mem::take(&mut operands[index]), &body.variables);
        let part = self.define_part(global, symbol!("part"), Inline::Default, value);
        if let Some(Body {
            expr: Expr::Construct(_, operands, _) | Expr::Apply(_, operands, _),
            ..
        }) = &mut self.program.globals[global].body
        {
            operands[index] = Expr::Global(part);
        }
        Expr::Global(part)
    }

    /// Notes that the definition being simplified refers to `global`.
    pub fn need(&mut self, global: GlobalId) {
        if !self.is_dictionary(global) {
            self.visit(global);
        }
    }

    fn mentions(&self, global: GlobalId) -> Vec<GlobalId> {
        let mut mentions = vec![];
        self.expr(global).for_each_global(|mentioned| mentions.push(mentioned));
        mentions
    }

    pub fn is_small(&self, global: GlobalId) -> bool {
        matches!(self.attributes(global).inline, Inline::Always(_))
            || size_within(self.expr(global), SMALL).is_some()
    }

    fn visit(&mut self, global: GlobalId) {
        match self.entry(global).progress {
            Progress::Done => return,
            Progress::Busy => return self.memory.entries[global].loop_breaker = true,
            Progress::Waiting if self.is_small(global) && !self.is_dictionary(global) => {
                self.memory.entries[global].progress = Progress::Yielding;
                for callee in self.mentions(global) {
                    let needed_as_it_is =
                        !self.is_overloaded(callee) && !self.rules.is_head(callee);
                    if needed_as_it_is
                        && self.entry(callee).progress == Progress::Waiting
                        && !self.is_small(callee)
                        && (!self.entry(callee).single || !self.entry(global).single)
                    {
                        self.need(callee);
                    }
                }
                if self.entry(global).progress == Progress::Done {
                    return;
                }
            }
            Progress::Waiting | Progress::Yielding => {}
        }
        self.memory.entries[global].progress = Progress::Busy;
        if self.may_improve(global) {
            self.simplify(global);
        }
        let entry = &mut self.memory.entries[global];
        entry.progress = Progress::Done;
        entry.changed |= entry.was_loop_breaker && !entry.loop_breaker;
        // Uses see through another name for a function, so the function must break the cycle.
        if entry.loop_breaker
            && let Some(target) = self.renames(global)
        {
            self.memory.entries[target].loop_breaker = true;
        }
    }

    /// The global that this one is another name for, or a partial application of.
    pub fn renames(&self, global: GlobalId) -> Option<GlobalId> {
        let head = match self.expr(global) {
            call @ Expr::Apply(function, ..) if is_partial_application(self.program, call) => {
                function
            }
            other => other,
        };
        if let Expr::Global(target) = *head { Some(target) } else { None }
    }

    fn may_improve(&mut self, global: GlobalId) -> bool {
        if !self.entry(global).settled {
            return true;
        }
        let mentions = self.mentions(global);
        let local_pragma = |binder: &Binder| binder.inline != Inline::Default;
        let body = self.program.globals[global].body.iter();
        let newly_active = |callee: GlobalId| {
            self.rules.is_head(callee)
                || self.rules.is_sought(callee)
                || self.attributes(callee).inline != Inline::Default
        };
        let inviting = |callee: GlobalId| {
            let entry = self.entry(callee);
            entry.single && entry.changed || self.expr(callee).is_atom()
        };
        if self.phase_changed && body.flat_map(|body| body.variables.values()).any(local_pragma)
            || mentions.iter().any(|&id| inviting(id) || self.phase_changed && newly_active(id))
        {
            return true;
        }
        mentions.into_iter().any(|callee| {
            self.need(callee);
            self.entry(callee).changed && callee != global && !self.is_dictionary(callee)
        })
    }

    fn simplify(&mut self, global: GlobalId) {
        lazuli_core::activity::work_on(self.program.globals[global].name);
        let Some(Body { variables, mut expr }) = self.program.globals[global].body.clone() else {
            return;
        };
        let size = measure::size(&expr);
        let first_size = *self.memory.entries[global].first_size.get_or_insert(size);
        let mut simplifier = Simplifier::new(self, global, variables, size, first_size);
        simplifier.analyse(&mut expr);
        for turn in 1..=ITERATIONS {
            expr = simplifier.definition(expr);
            let promising = simplifier.analyse(&mut expr);
            if !(simplifier.float_to_top(&mut expr) | promising | simplifier.take_unfinished()) {
                break;
            } else if turn == ITERATIONS {
                let Global { name, attributes, .. } = simplifier.globals.program.globals[global];
                let message =
                    format!("`{name}` was still changing after {ITERATIONS} turns of a round");
                simplifier.globals.remark(attributes.site, message, false);
            }
        }
        let body = copy::extract(expr, &simplifier.variables);
        let (parameters, result) = body.expr.split_lambda();
        let diverges = is_bottom(result, &body.variables, &|id| self.entry(id).diverges);
        let entry = &mut self.memory.entries[global];
        let before = std::mem::replace(&mut entry.fingerprint, fingerprint(&body));
        entry.changed |= before != entry.fingerprint;
        entry.diverges = diverges.then_some(parameters.len());
        entry.guidance = None;
        self.program.globals[global].body = Some(body);
    }
}

impl Simplifier<'_, '_> {
    /// Gives the `let`s around a global value definitions of their own, so that the value shows.
    fn float_to_top(&mut self, expr: &mut Expr) -> bool {
        let mut value = &*expr;
        while let Expr::Let(_, _, body) | Expr::LetRec(_, body) = value {
            value = body;
        }
        if std::ptr::eq(value, expr) || !self.is_value(value) {
            return false;
        }
        let mut bindings = vec![];
        *expr = peel_bindings(std::mem::take(expr), &mut bindings);
        let mut names = FxHashMap::default();
        for (var, _) in &bindings {
            let Binder { name, inline, .. } = self.variables[*var];
            let part = self.globals.define_part(self.current, name, inline, Body::default());
            self.globals.memory.entries[part].single = self.occurrences.of[*var].count == 1;
            names.insert(*var, part);
        }
        let mut rename = |node: &mut Expr| {
            if let Expr::Var(var) = node
                && let Some(&global) = names.get(var)
            {
                *node = Expr::Global(global);
            }
        };
        expr.walk_mut(&mut rename);
        for (var, mut value) in bindings {
            value.walk_mut(&mut rename);
            self.globals.program.globals[names[&var]].body =
                Some(copy::extract(value, &self.variables));
        }
        // What is known of a join point's arguments may name the variables that are now gone.
        self.analyse(expr);
        true
    }
}

/// Moves the outer `let`s of `expr` into `bindings`, and returns what is under them.
pub fn peel_bindings(mut expr: Expr, bindings: &mut Vec<(Var, Expr)>) -> Expr {
    loop {
        expr = match expr {
            Expr::Let(var, value, body) => {
                bindings.push((var, *value));
                *body
            }
            Expr::LetRec(group, body) => {
                bindings.extend(group);
                *body
            }
            value => return value,
        };
    }
}
