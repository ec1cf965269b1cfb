//! Copies of a global function for the dictionaries, functions and constructors that calls pass to it.
//!
//! ```text
//!     go = \state -> case state of { Left x -> .. go (Right y) ..; Right y -> .. }
//!  => go.1 = \y -> let state = Right y in (the body of go),      and the call becomes  go.1 y
//! ```
//!
//! A copy is asked for by a call, and remembered by its [`Key`]s. Simplifying it finds the next calls,
//! so specialisation is transitive, and a recursive call finds the copy that it is in.

use lazuli_core::*;

use super::Simplifier;
use super::continuation::{Argument, Call};
use super::globals::Progress;
use super::key::{Constructors, Key, instantiate, takes_void, without_trailing_any};
use super::knowledge::View;

/// How often polymorphic recursion may lead a function to a copy of itself for larger dictionaries.
const POLYMORPHIC_DEPTH: usize = 3;
/// How many instances a dictionary may be built from, and still get copies of its own.
const DICTIONARY_SIZE: usize = 400;
/// How far back the definitions that asked for a copy are searched for a cycle.
const ANCESTORS: usize = 200;
/// How many copies one function may get: for constructors, and for constants that lead to calls.
const GLOBAL_COPIES: usize = 6;
const CONSTANT_COPIES: usize = 100;
/// A global function above this size gets copies only for dictionaries.
pub const LARGEST: usize = 600;

/// Where a definition that the simplifier made came from.
#[derive(Clone)]
pub struct Lineage {
    /// The definition whose code asked for it.
    parent: GlobalId,
    pub original: Option<GlobalId>,
    pub dictionaries: Vec<Expr>,
    /// How many instances those are built from.
    weight: usize,
    takes_void: bool,
    /// It is a copy for functions or constructors, and for a node of a tree.
    on_values: bool,
    pub walks: bool,
}

impl Lineage {
    pub fn part_of(parent: GlobalId) -> Lineage {
        Lineage {
            parent,
            original: None,
            dictionaries: vec![],
            weight: 0,
            takes_void: false,
            on_values: false,
            walks: false,
        }
    }
}

/// The names of the instances among `keys`, each followed by those that it was itself copied for.
fn instances(program: &Program, keys: &[Key]) -> Option<Symbol> {
    let mut names = vec![];
    for key in keys {
        if let Key::Global(id) = key
            && let Global { name, attributes, .. } = &program.globals[*id]
            && attributes.kind == GlobalKind::Instance
        {
            names.push(name.name.as_str());
            // A dictionary can be a large tree, of which the top says enough.
            let inner = attributes.specialised_for.map_or("", Symbol::as_str);
            names.extend(inner.split_whitespace().take(2));
        }
    }
    (!names.is_empty()).then(|| Symbol::new(&names.join(" ")))
}

impl Simplifier<'_, '_> {
    /// The copy for the known dictionaries of this call, which are then taken off it.
    pub(super) fn specialise_dictionaries(&mut self, call: &mut Call) -> Option<GlobalId> {
        let globals = &*self.globals;
        let (function, kind) = (call.function, globals.attributes(call.function).kind);
        let awaits_rule = globals.rules.is_head(function) || globals.rules.is_sought(function);
        if !globals.mode.dictionaries
            || call.arguments.is_empty()
            || matches!(kind, GlobalKind::Selector(_))
            || kind == GlobalKind::Value && awaits_rule && globals.mode.phase > 0
            || !globals.is_overloaded(function)
        {
            return None;
        }
        let body = globals.program.globals[function].body.as_ref()?;
        let is_dictionary = |&var: &Var| globals.program.is_dictionary(body[var].shape);
        let wanted: Vec<bool> = body.expr.split_lambda().0.iter().map(is_dictionary).collect();
        let mut keys = vec![];
        for (argument, &wanted) in call.arguments.iter_mut().zip(&wanted) {
            if wanted {
                *argument = Argument::Output(self.output(argument.take()));
            }
            keys.push(if wanted { self.dictionary_key(argument.expr()) } else { Key::Any });
        }
        let partly_known = keys.len() < wanted.len() || keys.contains(&Key::Any);
        let keys = without_trailing_any(keys);
        if keys.is_empty() || kind == GlobalKind::Instance && partly_known {
            return None;
        }
        let copy = match self.known_copy(function, &keys) {
            Some(copy) => copy,
            None if kind == GlobalKind::Value && self.recurses_polymorphically(function, &keys) => {
                let name = self.globals.program.globals[function].name;
                let message =
                    format!("`{name}` is passed ever larger dictionaries, so it stays overloaded");
                self.globals.remark(call.site, message, false);
                return None;
            }
            None => {
                self.spend_dictionary_copies(function, call.site).then_some(())?;
                self.global_copy(function, keys.clone(), false)?
            }
        };
        let mut keys = keys.iter();
        call.arguments.retain(|_| keys.next().is_none_or(|key| *key == Key::Any));
        if self.globals.entry(copy).lineage.as_ref().is_some_and(|lineage| lineage.takes_void) {
            call.arguments.insert(0, Argument::Output(Expr::VOID));
        }
        Some(copy)
    }

    fn known_copy(&self, function: GlobalId, keys: &[Key]) -> Option<GlobalId> {
        let copy = *self.globals.memory.copies.get(&(function, keys.to_vec()))?;
        self.globals.program.globals[copy].body.is_some().then_some(copy)
    }

    fn weight(&self, keys: &[Key]) -> usize {
        let weight = |key: &Key| match key {
            Key::Global(id) => 1 + self.globals.entry(*id).lineage.as_ref().map_or(0, |l| l.weight),
            _ => 0,
        };
        keys.iter().map(weight).sum()
    }

    fn recurses_polymorphically(&self, function: GlobalId, keys: &[Key]) -> bool {
        let weight = self.weight(keys);
        let lineage = |global: GlobalId| self.globals.entry(global).lineage.as_ref();
        let ancestors = std::iter::successors(lineage(self.current), |child| lineage(child.parent));
        let smaller =
            |ancestor: &&Lineage| ancestor.original == Some(function) && ancestor.weight < weight;
        weight > DICTIONARY_SIZE
            || ancestors.take(ANCESTORS).filter(smaller).count() >= POLYMORPHIC_DEPTH
    }

    fn global_copy(
        &mut self,
        function: GlobalId,
        keys: Vec<Key>,
        on_values: bool,
    ) -> Option<GlobalId> {
        let weight = self.weight(&keys);
        let program = &mut *self.globals.program;
        let Global { name, mut attributes, body } = program.globals[function].clone();
        attributes.specialised_for = attributes.specialised_for.or(instances(program, &keys));
        let Body { mut variables, expr } = body?;
        let takes_void = takes_void(&expr, &keys, &variables, program);
        let (mut parameters, body) = instantiate(expr, &keys, &mut variables, program);
        if takes_void {
            parameters.push(variables.push(Binder::new(
                symbol!("void"),
                Shape::VOID,
                attributes.site,
            )));
        }
        let copy = program.define(
            name,
            attributes,
            Body { variables, expr: Expr::lambda(parameters, body) },
        );
        let constant =
            |key: &Key| if let Key::Global(id) = key { Some(Expr::Global(*id)) } else { None };
        let dictionaries = keys.iter().filter_map(constant).collect();
        let (parent, original) = (self.current, Some(function));
        let memory = &mut *self.globals.memory;
        let walks = keys.iter().any(Key::is_tree);
        memory.entries[copy].lineage =
            Some(Lineage { parent, original, dictionaries, weight, takes_void, on_values, walks });
        memory.copies.insert((function, keys), copy);
        Some(copy)
    }

    /// The function that this one is a copy of for functions and constructors, or else itself.
    fn root(&self, mut function: GlobalId) -> GlobalId {
        while let Some(Lineage { original: Some(original), on_values: true, .. }) =
            self.globals.entry(function).lineage
        {
            function = original;
        }
        function
    }

    /// Whether the current definition is `root`, or came of copying it.
    fn stems_from(&self, root: GlobalId) -> bool {
        let parent = |&child: &GlobalId| Some(self.globals.entry(child).lineage.as_ref()?.parent);
        std::iter::successors(Some(self.current), parent)
            .take(ANCESTORS)
            .any(|id| self.root(id) == root)
    }

    /// The copy for the known functions and constructors of this call, and its arguments.
    pub(super) fn specialise_global(
        &mut self,
        function: GlobalId,
        arguments: &mut Vec<Expr>,
        site: Site,
    ) -> Option<GlobalId> {
        let (mode, entry) = (self.globals.mode, self.globals.entry(function));
        let arity = self.arity(&Expr::Global(function));
        let attributes = self.globals.attributes(function);
        if !mode.functions
            || self.rehearsals > 0
            || arity == 0
            || arguments.len() < arity
            || attributes.kind != GlobalKind::Value
        {
            return None;
        }
        let recursive = entry.loop_breaker || entry.progress == Progress::Busy;
        let original = |global| self.globals.entry(global).lineage.as_ref()?.original;
        let within = self.current == function || original(self.current) == Some(function);
        let constructors = match (mode.constructors && recursive, within) {
            (false, _) => Constructors::None,
            (true, false) => Constructors::NotRecursive,
            (true, true) => Constructors::All,
        };
        let guidance = self.globals.guidance(function);
        if guidance.size > LARGEST {
            if arguments.iter().any(|argument| matches!(self.view(argument, true), View::Function))
            {
                let name = self.globals.program.globals[function].name;
                let message =
                    format!("`{name}` is too large to copy for the function that it is passed");
                self.globals.remark(site, message, false);
            }
            return None;
        }
        let root = self.root(function);
        let is_cycle = guidance.parameters().iter().any(|u| u.walked || u.leads_to_call)
            && self.stems_from(root);
        let affordable = self.globals.entry(root).copies < CONSTANT_COPIES
            && guidance.size <= self.globals.memory.budgets.value_copies;
        let mut keys = vec![];
        for (usage, argument) in guidance.parameters().iter().zip(&mut *arguments) {
            // The copy for its parent may have been inlined here.
            let is_leaf = self.globals.entry(root).walks_trees && self.is_leaf(argument, usage);
            if affordable && (is_leaf || self.is_tree(argument, &guidance, usage, is_cycle)) {
                keys.push(self.tree_key(argument));
                continue;
            }
            let calls = usage.leads_to_loop || usage.leads_to_call && (recursive || !usage.stored);
            // A function that its own copy hands a new lambda would get copies without end.
            if calls && affordable && !usage.renewed && !is_cycle {
                self.lift_functions(argument, &guidance, usage);
            }
            keys.push(self.key(argument, &guidance, usage, calls, constructors));
        }
        let keys = self.worthwhile(keys, site)?;
        self.globals.memory.entries[root].walks_trees |= guidance
            .parameters()
            .iter()
            .zip(&keys)
            .any(|(usage, key)| usage.descends && key.knows_code());
        let copy = match self.known_copy(function, &keys) {
            Some(copy) => copy,
            None => {
                let limit =
                    if keys.iter().any(Key::knows_code) { CONSTANT_COPIES } else { GLOBAL_COPIES };
                if self.globals.entry(root).copies >= limit {
                    let name = self.globals.program.globals[function].name;
                    self.globals.remark(
                        site,
                        format!("`{name}` already has {limit} specialised copies"),
                        false,
                    );
                    return None;
                }
                self.spend_copies(guidance.size, site).then_some(())?;
                self.globals.memory.entries[root].copies += 1;
                self.global_copy(function, keys.clone(), true)?
            }
        };
        let void =
            self.globals.entry(copy).lineage.as_ref().is_some_and(|lineage| lineage.takes_void);
        self.spread(arguments, &keys, void);
        Some(copy)
    }
}
