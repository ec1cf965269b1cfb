//! Gives names to the code and the constants in an argument, so that a copy can be keyed on them.
//!
//! ```text
//!     apply (\x -> x + n) 1
//!  => apply (f.lambda n) 1          f.lambda = \n x -> x + n
//! ```
//!
//! It also recognises a *tree*: data that says what to do, such as a grammar or a formula, written out
//! where it is passed to a function that walks it. A copy for each node then removes the walk.

use lazuli_core::*;
use rustc_hash::FxHashSet;

use super::Simplifier;
use super::guidance::{Guidance, Usage};
use super::key::Key;
use super::specialise::LARGEST;
use crate::measure::{self, size_within};

/// The most free variables of a lambda that is lifted.
const CAPTURED: usize = 12;
/// The most constructors in a tree.
pub const TREE_NODES: usize = 100;
/// How deep a key follows the variables in a tree, which may share its parts.
const TREE_DEPTH: usize = 10;
/// A list is unrolled if it has at most this many cells, and the copies have at most this size.
const UNROLLED_CELLS: usize = 8;
const UNROLLED_SIZE: usize = 500;
/// No function above this size is copied for each node of a tree that holds no function.
const LARGEST_WALKER: usize = 300;

#[derive(Default)]
struct Census {
    seen: FxHashSet<GlobalId>,
    nodes: usize,
    has_code: bool,
    /// Some constructor is one of several forms, which the walk has to tell apart.
    has_choice: bool,
}

impl Simplifier<'_, '_> {
    /// What an atom is bound to. A part of a global constant shows before it has been simplified.
    fn tree_value<'e>(&'e self, output: &'e Expr, local: bool) -> (&'e Expr, bool) {
        match *output {
            Expr::Global(global) if self.globals.is_transparent(global) => {
                (self.globals.expr(global), false)
            }
            Expr::Var(var) if local && !self.locals[var].loop_breaker => (self.value(output), true),
            _ => (output, local),
        }
    }

    fn count(&self, output: &Expr, local: bool, census: &mut Census) {
        if census.nodes > TREE_NODES
            || matches!(*output, Expr::Global(id) if !census.seen.insert(id))
        {
            return;
        }
        let program = &*self.globals.program;
        match self.tree_value(output, local) {
            (Expr::Construct(id, fields, _), local) => {
                census.nodes += 1;
                census.has_choice |= program.siblings(*id).len() > 2
                    && !fields.is_empty()
                    && !measure::is_small_form(program, *id);
                fields.iter().for_each(|field| self.count(field, local, census));
            }
            (value, _) => {
                census.has_code |= matches!(value, Expr::Lambda(..))
                    || measure::is_partial_application(program, value)
            }
        }
    }

    pub(super) fn has_few_nodes(&self, output: &Expr) -> bool {
        let mut census = Census::default();
        self.count(output, true, &mut census);
        census.nodes <= TREE_NODES
    }

    /// The length of a list that is written out to its end, and whether building it allocates.
    fn written_list<'e>(&'e self, mut output: &'e Expr) -> Option<(usize, bool)> {
        let (mut local, mut allocates) = (true, false);
        for cells in 0..=UNROLLED_CELLS {
            let (Expr::Construct(id, fields, _), within) = self.tree_value(output, local) else {
                break;
            };
            let shapes = &self.globals.program.constructors[*id].fields;
            match &fields[..] {
                [] => return Some((cells, allocates)),
                [head, rest]
                    if shapes[1].shape.data
                        == Some(self.globals.program.constructors[*id].data) =>
                {
                    size_within(head, LARGEST)?;
                    allocates |= within && !head.free_variables().is_empty();
                    (output, local) = (rest, within);
                }
                _ => break,
            }
        }
        None
    }

    /// Whether this output may be a tree, as far as shows at a glance.
    pub(super) fn is_constructed(&self, output: &Expr) -> bool {
        matches!(self.tree_value(output, true).0, Expr::Construct(..))
    }

    /// Whether this argument is a tree of one constant node.
    pub(super) fn is_leaf(&self, argument: &Expr, usage: &Usage) -> bool {
        let mut census = Census::default();
        self.count(argument, true, &mut census);
        usage.descends
            && !usage.renewed
            && census.nodes == 1
            && argument.free_variables().is_empty()
    }

    /// Whether it pays to copy a function for each node of this argument.
    /// `recursive` tells whether the call is in a copy of that same function.
    pub(super) fn is_tree(
        &self,
        argument: &Expr,
        guidance: &Guidance,
        usage: &Usage,
        recursive: bool,
    ) -> bool {
        if !usage.walked
            || usage.renewed
            || usage.imitated
            || guidance.is_lazy
            || !self.is_constructed(argument)
        {
            return false;
        }
        if self.walking && (recursive || matches!(argument, Expr::Global(_))) {
            return argument.is_atom();
        }
        let mut census = Census::default();
        self.count(argument, true, &mut census);
        let unrolls = |(cells, allocates): (usize, bool)| {
            allocates && !usage.stored && cells * guidance.size <= UNROLLED_SIZE
        };
        let interprets = census.has_choice && guidance.size <= LARGEST_WALKER;
        (2..=TREE_NODES).contains(&census.nodes)
            && (census.has_code && usage.leads_to_call
                || interprets
                || self.written_list(argument).is_some_and(unrolls))
    }

    /// All that is known of a tree. Its closed parts and its lambdas become globals.
    pub(super) fn tree_key(&mut self, tree: &mut Expr) -> Key {
        Key::Tree(Box::new(self.node_key(tree, 0)))
    }

    fn node_key(&mut self, node: &mut Expr, depth: usize) -> Key {
        self.lift_function(node, true);
        let is_constant = matches!(node, Expr::Construct(_, fields, _) if !fields.is_empty())
            && size_within(node, LARGEST).is_some()
            && node.free_variables().is_empty();
        if is_constant {
            *node = self.make_global(std::mem::take(node), symbol!("part"));
        }
        if let Expr::Construct(constructor, fields, _) = node {
            let keys = fields.iter_mut().map(|field| self.node_key(field, depth + 1));
            return Key::Constructor(*constructor, keys.collect());
        }
        match (&*node, self.tree_value(node, true).0) {
            (Expr::Global(global), _) => Key::Global(*global),
            (_, &Expr::Construct(constructor, ref fields, _)) if depth < TREE_DEPTH => {
                let count = fields.len();
                let key = |index| {
                    let mut field = self.operand(node, index);
                    self.node_key(&mut field, depth + 1)
                };
                Key::Constructor(constructor, (0..count).map(key).collect())
            }
            (_, value) => self.partial_key(value),
        }
    }

    pub(super) fn partial_key(&self, value: &Expr) -> Key {
        match value {
            Expr::Global(global) if self.arity(value) > 0 => Key::Global(*global),
            Expr::Apply(function, given, _)
                if measure::is_partial_application(self.globals.program, value) =>
            {
                let Expr::Global(global) = **function else { return Key::Any };
                Key::Partial(global, given.len())
            }
            _ => Key::Any,
        }
    }

    /// Lifts each lambda in `argument` that the function calls.
    pub(super) fn lift_functions(
        &mut self,
        argument: &mut Expr,
        guidance: &Guidance,
        usage: &Usage,
    ) {
        if !usage.leads_to_call {
            return;
        }
        self.lift_function(argument, !usage.stored);
        let &Expr::Construct(constructor, ref fields, _) = self.value(argument) else { return };
        for index in 0..fields.len() {
            let Some(usage) = guidance.field(usage, constructor, index) else { continue };
            match argument {
                Expr::Construct(_, fields, _) => {
                    self.lift_functions(&mut fields[index], guidance, usage)
                }
                Expr::Var(_) if usage.leads_to_call => {
                    let mut field = self.operand(argument, index);
                    self.lift_functions(&mut field, guidance, usage);
                }
                _ => {}
            }
        }
    }

    /// Replaces a lambda, or the one that a variable is bound to, by a global and its free variables.
    fn lift_function(&mut self, function: &mut Expr, may_capture: bool) {
        if let Expr::Var(var) = *function {
            // The copies that have been asked for are yet to be made from the lambda.
            let must_stay = self.locals[var].loop_breaker || self.copies.contains_key(&var);
            let local = &mut self.locals[var];
            let liftable = |value: &mut Expr| !must_stay && matches!(value, Expr::Lambda(..));
            if let Some(mut value) = local.value.take_if(liftable) {
                self.lift_function(&mut value, may_capture);
                let local = &mut self.locals[var];
                (local.value, local.guidance) = (Some(value), None);
            }
            return;
        }
        if !matches!(function, Expr::Lambda(..)) || size_within(function, LARGEST).is_none() {
            return;
        }
        let free = function.free_variables();
        let is_token = |&var: &Var| self.variables[var].shape.rep == Rep::Void;
        if free.len() > if may_capture { CAPTURED } else { 0 } || free.iter().any(is_token) {
            return;
        }
        let site = self.variables[function.split_lambda().0[0]].site;
        let global = self
            .make_global(Expr::lambda(free.clone(), std::mem::take(function)), symbol!("lambda"));
        *function = Expr::apply(global, free.into_iter().map(Expr::Var).collect(), site);
        self.unfinished = true;
    }

    fn make_global(&mut self, closed: Expr, name: Symbol) -> Expr {
        let mut body = copy::extract(closed, &self.variables);
        for &var in body.expr.split_lambda().0 {
            let Binder { name, shape, site, .. } = body.variables[var];
            body.variables[var] = Binder::new(name, shape, site);
        }
        let global = self.globals.define_part(self.current, name, Inline::Default, body);
        self.globals.need(global);
        Expr::Global(global)
    }
}
