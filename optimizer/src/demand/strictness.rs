//! Strictness analysis, and the cases that it allows.
//!
//! The analysis runs backwards: given how much of an expression's value is needed, it gives the
//! [`Demands`] on its free variables. A recursive function starts out as bottom and is weakened until
//! it agrees with its body. A walk visits each local function once, so nested loops cost no more than
//! loops in a row.
//!
//! What follows a possible effect on the world is lazy: otherwise a failure could overtake output. An
//! unknown call that is given a state token counts as such an effect.

use std::mem::take;
use std::rc::Rc;

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::{
    Body, Case, Effect, Expr, GlobalId, JoinPoint, Pattern, Primitive, Program, Rep, Shape, Site,
    Var, Variables, symbol,
};
use rustc_hash::FxHashMap;

use super::lattice::{Demands, MAX_DEPTH, Strictness, is_product};
use super::results::Wanted;
use crate::call_graph::CallGraph;
use crate::derived::fresh;
use crate::measure::is_value;

/// A local function's signature names at most this many free variables, since each call copies them.
const MAX_FREE: usize = 64;
/// After this many walks over one definition, its recursive local functions are taken to be lazy.
const MAX_WALKS: usize = 48;

/// What a saturated call does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Strictness>,
    demands: Demands,
}

impl Signature {
    fn bottom(arity: usize) -> Signature {
        Signature { parameters: vec![Strictness::Lazy; arity], demands: Demands::bottom() }
    }

    fn either(&self, other: Signature) -> Signature {
        if self.demands.diverges {
            return other;
        } else if other.demands.diverges {
            return self.clone();
        }
        let parameters = self.parameters.iter().zip(&other.parameters).map(|(a, b)| a.either(b));
        Signature {
            parameters: parameters.collect(),
            demands: self.demands.clone().either(other.demands),
        }
    }
}

/// The signatures of a definition's local functions and join points.
pub type Locals = FxHashMap<Var, Rc<Signature>>;

#[derive(Default)]
pub struct Signatures {
    pub globals: SecondaryMap<GlobalId, Rc<Signature>>,
    pub locals: SecondaryMap<GlobalId, Locals>,
}

/// Turns strict lets and arguments into cases, marks strict parameters `by_value`, and drops the
/// alternatives of a scrutinee that diverges.
pub fn run(program: &mut Program, graph: &CallGraph) -> Signatures {
    let mut signatures = Signatures::default();
    for (id, body) in program.definitions() {
        signatures.globals[id] = Rc::new(Signature::bottom(body.expr.split_lambda().0.len()));
    }
    let mut walk = |signatures: &mut Signatures, id: GlobalId, rewrite: bool| {
        let (globals, locals) = (&signatures.globals, &mut signatures.locals[id]);
        definition(program, globals, locals, id, &mut Wanted::default(), rewrite)
    };
    let mut recursive = vec![];
    graph.solve(|id| {
        let found = walk(&mut signatures, id, !graph.is_recursive(id));
        recursive.extend(graph.is_recursive(id).then_some(id));
        let weaker = Rc::new(signatures.globals[id].either(found));
        std::mem::replace(&mut signatures.globals[id], weaker) != signatures.globals[id]
    });
    recursive.sort_unstable();
    recursive.dedup();
    for id in recursive {
        walk(&mut signatures, id, true);
    }
    signatures
}

/// Walks a definition whose functions' results are needed as `wanted` says, and adds its calls to that.
pub(super) fn under_demand(
    program: &mut Program,
    signatures: &Signatures,
    id: GlobalId,
    wanted: &mut Wanted,
    rewrite: bool,
) {
    definition(program, &signatures.globals, &mut Locals::default(), id, wanted, rewrite);
}

fn definition(
    program: &mut Program,
    globals: &SecondaryMap<GlobalId, Rc<Signature>>,
    locals: &mut Locals,
    current: GlobalId,
    wanted: &mut Wanted,
    rewrite: bool,
) -> Signature {
    let Some(mut body) = program.take_body(current) else { return Signature::default() };
    let Body { variables, expr } = &mut body;
    let mut walk = Walk {
        program,
        globals,
        locals,
        current,
        variables,
        wanted,
        private: EntitySet::new(),
        uncalled: false,
        changed: false,
        pessimistic: false,
        rewrite: false,
    };
    let mut found = walk.function(None, expr);
    for count in 1.. {
        if !take(&mut walk.changed) {
            break;
        }
        walk.pessimistic = count >= MAX_WALKS;
        found = walk.function(None, expr);
    }
    if rewrite {
        walk.rewrite = true;
        walk.function(None, expr);
    }
    program.globals[current].body = Some(body);
    found
}

/// Replaces `argument` by a variable, and adds it to `hoisted` for [`evaluate_first`].
pub(super) fn hoist(
    argument: &mut Expr,
    variables: &mut Variables,
    hoisted: &mut Vec<(Var, Expr)>,
) {
    let site = argument.site_mut().map_or(Site::UNKNOWN, |site| *site);
    let var = fresh(variables, symbol!("value"), Shape::LIFTED, site);
    hoisted.push((var, std::mem::replace(argument, Expr::Var(var))));
}

pub(super) fn evaluate_first(expr: &mut Expr, hoisted: Vec<(Var, Expr)>, variables: &Variables) {
    for (var, value) in hoisted.into_iter().rev() {
        *expr = Expr::force(value, var, take(expr), variables[var].site);
    }
}

struct Walk<'a> {
    program: &'a Program,
    globals: &'a SecondaryMap<GlobalId, Rc<Signature>>,
    locals: &'a mut Locals,
    current: GlobalId,
    variables: &'a mut Variables,
    wanted: &'a mut Wanted,
    /// No call of the function around this place has been seen, so its own calls do not count yet.
    uncalled: bool,
    /// The tokens of `runST` and `unsafePerformIO`, whose effects keep no order with the rest.
    private: EntitySet<Var>,
    changed: bool,
    pessimistic: bool,
    rewrite: bool,
}

impl Walk<'_> {
    /// The signature of a lambda, or of a thunk as if it had no parameters.
    fn function(&mut self, name: Option<Var>, expr: &mut Expr) -> Signature {
        let Expr::Lambda(parameters, body) = expr else {
            return self.block(&[], expr, &Strictness::Head);
        };
        let (demand, outer) = (self.wanted.demand((self.current, name)), self.uncalled);
        self.uncalled |= demand.is_none();
        let signature = self.block(parameters, body, &demand.unwrap_or(Strictness::Head));
        self.uncalled = outer;
        signature
    }

    fn block(&mut self, parameters: &[Var], body: &mut Expr, demand: &Strictness) -> Signature {
        let mut demands = self.expr(body, demand);
        let found: Vec<_> =
            parameters.iter().map(|&var| demands.take(var).trim(MAX_DEPTH)).collect();
        if self.rewrite {
            for (&var, demand) in parameters.iter().zip(&found) {
                self.variables[var].by_value = demand.is_strict();
            }
        }
        if demands.variables.len() > MAX_FREE {
            let mut variables: Vec<_> = demands.variables.into_iter().collect();
            variables.sort_unstable_by_key(|(var, _)| *var);
            demands.variables = variables.into_iter().take(MAX_FREE).collect();
        }
        demands.variables.values_mut().for_each(|demand| *demand = demand.trim(MAX_DEPTH));
        Signature { parameters: found, demands }
    }

    /// Makes the signature of a recursive function no stronger than its body allows.
    fn weaken(&mut self, var: Var, mut found: Signature) {
        if self.pessimistic {
            found.parameters.fill(Strictness::Lazy);
            found.demands = Demands::effect(true);
        }
        let weaker = self.locals[&var].either(found);
        if weaker != *self.locals[&var] {
            self.locals.insert(var, Rc::new(weaker));
            self.changed = true;
        }
    }

    fn expr(&mut self, expr: &mut Expr, demand: &Strictness) -> Demands {
        let mut hoisted = vec![];
        let demands = match expr {
            Expr::Var(var) if self.variables[*var].shape.rep == Rep::Lifted => {
                let variables = [(*var, demand.clone())].into_iter().collect();
                Demands { variables, ..Demands::default() }
            }
            Expr::Var(_) | Expr::Literal(_) => Demands::default(),
            Expr::Global(_) => self.call(expr, &mut [], &mut hoisted),
            Expr::Unreachable => Demands::bottom(),
            Expr::Construct(constructor, fields, _) => {
                self.arguments(fields, demand.fields(Some(*constructor)), &mut hoisted)
            }
            Expr::Values(values) => self.arguments(values, demand.fields(None), &mut hoisted),
            Expr::Primitive(primitive, arguments, _) => {
                self.primitive(*primitive, arguments, demand)
            }
            Expr::Foreign(call, ..) => Demands::effect(call.effect() == Effect::World),
            Expr::Apply(function, arguments, _) => {
                match **function {
                    _ if self.uncalled => {}
                    Expr::Global(id) => self.wanted.call((id, None), arguments.len(), demand),
                    Expr::Var(var) => {
                        self.wanted.call((self.current, Some(var)), arguments.len(), demand)
                    }
                    _ => {}
                }
                self.call(function, arguments, &mut hoisted)
            }
            Expr::Jump(label, arguments) => {
                let signature = self.locals[label].clone();
                self.arguments(arguments, &signature.parameters, &mut hoisted)
                    .both(signature.demands.clone())
            }
            Expr::Lambda(parameters, body) => {
                self.expr(body, &Strictness::Head);
                parameters.iter().for_each(|&var| self.variables[var].by_value = false);
                Demands::default()
            }
            Expr::Let(var, value, body) if matches!(**value, Expr::Lambda(..)) => {
                let signature = self.function(Some(*var), value);
                self.locals.insert(*var, Rc::new(signature));
                let mut demands = self.expr(body, demand);
                demands.take(*var);
                demands
            }
            Expr::Let(var, value, body) => {
                let mut demands = self.expr(body, demand);
                let needed = demands.take(*var);
                let demands = demands.both(self.operand(value, &needed));
                if self.rewrite && needed.is_strict() && !is_value(value) {
                    hoisted.push((*var, take(value)));
                    *expr = take(body);
                }
                demands
            }
            Expr::LetRec(bindings, body) => self.group(bindings, body, demand),
            Expr::Join(point, body) => {
                let signature = self.block(&point.parameters, &mut point.body, demand);
                self.locals.insert(point.label, Rc::new(signature));
                self.expr(body, demand)
            }
            Expr::JoinRec(points, body) => {
                for JoinPoint { label, parameters, .. } in points.iter() {
                    self.locals
                        .entry(*label)
                        .or_insert_with(|| Rc::new(Signature::bottom(parameters.len())));
                }
                for point in points {
                    let found = self.block(&point.parameters, &mut point.body, demand);
                    self.weaken(point.label, found);
                }
                self.expr(body, demand)
            }
            Expr::Case(case) => self.case(case, demand),
            Expr::Refined(body) => {
                let mut demands = self.expr(body, &Strictness::Head);
                for (var, demand) in &mut demands.variables {
                    *demand = demand.unrefined(self.variables[*var].shape, self.program);
                }
                demands
            }
        };
        evaluate_first(expr, hoisted, self.variables);
        demands
    }

    /// An expression in a lazy position. It has no token, so it has no effect.
    fn operand(&mut self, expr: &mut Expr, demand: &Strictness) -> Demands {
        if demand.is_strict() {
            return Demands { world: false, ..self.expr(expr, demand) };
        }
        if !expr.is_atom() {
            self.expr(expr, &Strictness::Head);
        }
        Demands::default()
    }

    fn arguments(
        &mut self,
        arguments: &mut [Expr],
        needs: &[Strictness],
        hoisted: &mut Vec<(Var, Expr)>,
    ) -> Demands {
        let mut demands = Demands::default();
        for (index, argument) in arguments.iter_mut().enumerate() {
            let needed = needs.get(index).unwrap_or(&Strictness::Lazy);
            demands = demands.both(self.operand(argument, needed));
            if self.rewrite && needed.is_strict() && !is_value(argument) {
                hoist(argument, self.variables, hoisted);
            }
        }
        demands
    }

    fn call(
        &mut self,
        function: &mut Expr,
        arguments: &mut [Expr],
        hoisted: &mut Vec<(Var, Expr)>,
    ) -> Demands {
        let signature = match function {
            Expr::Global(global) => Some(self.globals[*global].clone()),
            Expr::Var(var) => self.locals.get(var).cloned(),
            _ => None,
        };
        let (known, mut demands) = match &signature {
            Some(signature) if signature.parameters.len() <= arguments.len() => {
                (&signature.parameters[..], signature.demands.clone())
            }
            Some(_) => return self.arguments(arguments, &[], hoisted),
            None => (&[][..], self.expr(function, &Strictness::Head)),
        };
        let is_token = |argument: &Expr| match argument {
            Expr::Var(var) => self.variables[*var].shape.rep == Rep::Void,
            _ => false,
        };
        demands.world |= !demands.diverges && arguments[known.len()..].iter().any(is_token);
        demands.both(self.arguments(arguments, known, hoisted))
    }

    fn primitive(
        &mut self,
        primitive: Primitive,
        arguments: &mut [Expr],
        demand: &Strictness,
    ) -> Demands {
        let demands = match (primitive, &mut *arguments) {
            // Its effects are its own affair: whoever used it has said that their order is free.
            (Primitive::RunWorld, [Expr::Lambda(parameters, body)]) if parameters.len() == 1 => {
                return Demands { world: false, ..self.expr(body, demand) };
            }
            (Primitive::RunWorld | Primitive::Tag, [argument]) => {
                return self.operand(argument, &Strictness::Head);
            }
            _ => match primitive.row().effect {
                Effect::Diverges => Demands::bottom(),
                effect => Demands::effect(effect == Effect::World),
            },
        };
        self.arguments(arguments, &[], &mut vec![]);
        demands
    }

    fn group(
        &mut self,
        bindings: &mut [(Var, Expr)],
        body: &mut Expr,
        demand: &Strictness,
    ) -> Demands {
        for (var, value) in bindings.iter() {
            if let Expr::Lambda(parameters, _) = value {
                self.locals
                    .entry(*var)
                    .or_insert_with(|| Rc::new(Signature::bottom(parameters.len())));
            }
        }
        for (var, value) in bindings.iter_mut() {
            let found = self.function(Some(*var), value);
            if self.locals.contains_key(var) {
                self.weaken(*var, found);
            }
        }
        let mut demands = self.expr(body, demand);
        bindings.iter().for_each(|(var, _)| drop(demands.take(*var)));
        demands
    }

    /// Whether an operation makes a token of its own, or runs on one that was made here.
    fn is_private(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Primitive(Primitive::NewToken, ..) => true,
            Expr::Primitive(_, arguments, _)
            | Expr::Foreign(_, arguments, _)
            | Expr::Apply(_, arguments, _) => arguments
                .iter()
                .any(|argument| matches!(argument, Expr::Var(var) if self.private.contains(*var))),
            _ => false,
        }
    }

    fn case(&mut self, case: &mut Case, demand: &Strictness) -> Demands {
        let private = self.is_private(&case.scrutinee);
        let values = case.alternatives.first().into_iter().flat_map(|only| match &only.pattern {
            Pattern::Values(values) => &values[..],
            _ => std::slice::from_ref(&case.binder),
        });
        let token = values.copied().find(|&var| self.variables[var].shape.rep == Rep::Void);
        self.private.extend(token.filter(|_| private));
        let (mut after, mut needed) = (Demands::bottom(), Strictness::Head);
        for alternative in &mut case.alternatives {
            let mut demands = self.expr(&mut alternative.body, demand);
            match &alternative.pattern {
                Pattern::Constructor(id, fields) if is_product(self.program, *id) => {
                    let field =
                        |var: &Option<Var>| var.map_or(Strictness::Lazy, |var| demands.take(var));
                    needed = Strictness::Fields(Some(*id), fields.iter().map(field).collect());
                }
                Pattern::Values(values) => {
                    needed = Strictness::Fields(
                        None,
                        values.iter().map(|&var| demands.take(var)).collect(),
                    );
                }
                pattern => pattern.variables().for_each(|var| drop(demands.take(var))),
            }
            after = after.either(demands);
        }
        let needed = needed.both(&after.take(case.binder)).trim(MAX_DEPTH + 1);
        let mut before = self.expr(&mut case.scrutinee, &needed);
        before.world &= case.alternatives.is_empty() || (token.is_some() && !private);
        // If a field is needed too, it may be that field that diverges, and only the alternative forces it.
        let needs_field = matches!(&needed, Strictness::Fields(_, fields) if fields.iter().any(Strictness::is_strict));
        if self.rewrite && before.diverges && !needs_field {
            case.alternatives.clear();
        }
        if before.world { before } else { before.both(after) }
    }
}
