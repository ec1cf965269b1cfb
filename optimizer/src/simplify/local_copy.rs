//! Specialised copies of local functions and loops.
//!
//! Calls only ask for a copy. It is made when the scope of the original closes, beside the original.
//! A loop is first simplified with no copies, so that those asked for start from its entry and cover
//! only the states that it can reach.

use lazuli_core::*;

use super::Simplifier;
use super::continuation::Continuation;
use super::guidance::Guidance;
use super::key::{Constructors, Key, instantiate, takes_void, without_trailing_any};
use super::knowledge::{Local, View};
use super::lift::TREE_NODES;
use super::specialise::LARGEST;
use crate::measure;

/// How many copies one local function may get.
const LOCAL_COPIES: usize = 32;
/// The total size of the copies of one local loop.
const LOCAL_GROWTH: usize = 8_000;

impl Simplifier<'_, '_> {
    /// Whether a local recursive group, as input, takes a parameter apart and builds values.
    pub(super) fn is_worth_specialising<'e>(
        &self,
        group: impl Iterator<Item = (Var, &'e Expr)>,
    ) -> bool {
        let globals = &*self.globals;
        if !globals.mode.constructors || self.rehearsals > 0 {
            return false;
        }
        let (mut unpacks, mut builds, mut members) = (false, false, vec![]);
        for (var, value) in group {
            let guidance =
                Guidance::of(value, Expr::Var(var), &globals.memory.entries, &globals.rules);
            if guidance.size == usize::MAX || !matches!(value, Expr::Lambda(..)) {
                return false;
            }
            unpacks |= guidance.parameters().iter().any(|usage| usage.scrutinised);
            members.push(value);
        }
        for value in members {
            value.walk(&mut |node| {
                builds |= matches!(node, Expr::Construct(_, fields, _) if !fields.is_empty());
            });
        }
        unpacks && builds
    }

    /// From here on, calls ask for copies. An original stays only if some call still needs it.
    pub(super) fn open_for_copies(&mut self, members: &[Var]) {
        for &var in members {
            let local = &mut self.locals[var];
            (local.specialisable, local.mentioned) = (true, false);
        }
    }

    /// The copy of a local function or join point for this call, and its arguments.
    pub(super) fn specialise_local(
        &mut self,
        function: Var,
        arguments: &mut Vec<Expr>,
        is_join: bool,
    ) -> Option<Var> {
        let program = &*self.globals.program;
        let parameters = self.locals[function].value.as_ref()?.split_lambda().0;
        let is_dictionary = |&var: &Var| program.is_dictionary(self.variables[var].shape);
        let (mut keys, mut limit) = (vec![], LOCAL_COPIES);
        if !is_join && self.globals.mode.dictionaries && parameters.iter().any(is_dictionary) {
            let key = |(var, argument)| {
                if is_dictionary(var) { self.dictionary_key(argument) } else { Key::Any }
            };
            keys = without_trailing_any(parameters.iter().zip(&*arguments).map(key).collect());
        }
        let arity = parameters.len();
        if keys.is_empty()
            && arguments.len() >= arity
            && let Some(found) = self.code_keys(function, arguments, is_join)
        {
            let size = self.local_guidance(function)?.size;
            (keys, limit) = (found, TREE_NODES.min(LOCAL_GROWTH / size.max(1)));
        }
        if keys.is_empty() {
            let open = self.locals[function].specialisable && self.rehearsals == 0;
            (open && arguments.len() >= arity).then_some(())?;
            let guidance = self.local_guidance(function)?;
            let within = self.locals[function].closing;
            let constructors = if within { Constructors::All } else { Constructors::NotRecursive };
            let key = |(usage, argument)| self.key(argument, &guidance, usage, true, constructors);
            let found = guidance.parameters().iter().zip(&*arguments).map(key).collect();
            keys = self.worthwhile(found, self.variables[function].site)?;
            limit = limit.min(LOCAL_GROWTH / guidance.size.max(1));
        }
        let Binder { name, site, .. } = self.variables[function];
        let copies = self.copies.get(&function).map_or(&[][..], |copies| copies);
        let copy = match copies.iter().find(|(known, _)| *known == keys) {
            Some(&(_, copy)) => copy,
            None if copies.len() >= limit => {
                self.globals.remark(
                    site,
                    format!("`{name}` already has {limit} specialised copies"),
                    false,
                );
                return None;
            }
            None => {
                let size = measure::size(self.locals[function].value.as_ref()?);
                self.spend_fuel(size / 2).then_some(())?;
                let copy = self.fresh_like(function);
                self.copies.entry(function).or_default().push((keys.clone(), copy));
                copy
            }
        };
        let value = self.locals[function].value.as_ref()?;
        let void = !is_join && takes_void(value, &keys, &self.variables, self.globals.program);
        self.spread(arguments, &keys, void);
        Some(copy)
    }

    /// The keys for the trees and the functions that a call passes, if it passes any.
    fn code_keys(
        &mut self,
        function: Var,
        arguments: &mut [Expr],
        is_join: bool,
    ) -> Option<Vec<Key>> {
        let Local { loop_breaker, closing, specialisable, .. } = self.locals[function];
        let is_known = |argument: &Expr| {
            self.is_constructed(argument) || matches!(self.view(argument, true), View::Function)
        };
        if !self.globals.mode.functions
            || self.rehearsals > 0
            || is_join && !loop_breaker
            || !arguments.iter().any(is_known)
        {
            return None;
        }
        let guidance = self.local_guidance(function)?;
        let mut keys = vec![];
        for (usage, argument) in guidance.parameters().iter().zip(arguments) {
            keys.push(if loop_breaker && self.is_tree(argument, &guidance, usage, closing) {
                self.tree_key(argument)
            } else if usage.renewed
                || usage.stored && !loop_breaker
                || usage.walked
                || specialisable
                || guidance.size > LARGEST
            {
                Key::Any
            } else {
                if !closing {
                    self.lift_functions(argument, &guidance, usage);
                }
                self.key(argument, &guidance, usage, true, Constructors::None)
            });
        }
        self.worthwhile(keys, self.variables[function].site)
    }

    /// Makes the copy of `function` that follows the first `done`, if one was asked for.
    pub(super) fn next_copy(
        &mut self,
        function: Var,
        done: &mut usize,
        is_join: bool,
    ) -> Option<(Var, Expr)> {
        let (keys, copy) = self.copies.get(&function)?.get(*done)?.clone();
        *done += 1;
        self.unfinished = true;
        Some((copy, self.local_copy(function, &keys, is_join)))
    }

    pub(super) fn local_copy(&mut self, function: Var, keys: &[Key], is_join: bool) -> Expr {
        let program = &*self.globals.program;
        let original = self.locals[function].value.as_ref().unwrap_or(&Expr::Unreachable);
        let void = !is_join && takes_void(original, keys, &self.variables, program);
        let copy = copy::duplicate(original, &mut self.variables);
        let (mut parameters, mut body) = instantiate(copy, keys, &mut self.variables, program);
        if void {
            parameters.push(self.fresh_named(symbol!("void"), Shape::VOID, Site::UNKNOWN));
        }
        self.analyse(&mut body);
        let was_walking = self.walking;
        self.walking |= keys.iter().any(Key::is_tree);
        if !keys.is_empty() && self.locals[function].specialisable {
            // A join point that the keys leave with one jump must move there before its calls are
            // looked at, or they would not see what that jump passes.
            self.rehearsals += 1;
            body = self.abstraction(&parameters, body, Continuation::new());
            self.rehearsals -= 1;
            self.analyse(&mut body);
        }
        let body = self.abstraction(&parameters, body, Continuation::new());
        self.walking = was_walking;
        if is_join {
            Expr::Lambda(parameters, Box::new(body))
        } else {
            Expr::lambda(parameters, body)
        }
    }
}
