//! Small questions about expressions that several passes ask.

use std::hash::{Hash, Hasher};

use lazuli_core::{
    Body, Boxing, ConstructorId, Effect, Expr, Literal, Primitive, Program, Rep, Var, Variables,
};
use rustc_hash::FxHasher;

/// No ordinary code has more nodes than this for each unit of its size.
const NODES_PER_UNIT: usize = 8;

/// A type with more constructors than this is not searched for a field of its own type.
const MANY_CONSTRUCTORS: usize = 64;

/// Roughly the machine code that this node stands for, without its children. A plain call costs 2.
pub fn node_size(expr: &Expr) -> usize {
    let allocations = |arguments: &[Expr]| arguments.iter().filter(|a| !a.is_atom()).count();
    match expr {
        Expr::Var(_) | Expr::Global(_) | Expr::Literal(_) | Expr::Unreachable => 0,
        Expr::Refined(_) | Expr::Join(..) => 0,
        Expr::Construct(_, fields, _) => fields.len().div_ceil(2) + allocations(fields),
        Expr::Values(values) => values.len() / 3 + allocations(values),
        Expr::Jump(_, arguments) => 1 + arguments.len() / 4 + allocations(arguments),
        Expr::Primitive(_, arguments, _) => 1 + allocations(arguments),
        Expr::Foreign(_, arguments, _) => 2 + arguments.len(),
        Expr::Apply(_, arguments, _) => 1 + arguments.len() + allocations(arguments),
        Expr::Lambda(..) | Expr::Let(..) => 1,
        Expr::LetRec(bindings, _) => 4 * bindings.len(),
        Expr::JoinRec(points, _) => 4 * points.len(),
        Expr::Case(case) => {
            let evaluates = !matches!(case.scrutinee, Expr::Primitive(..));
            usize::from(evaluates) + case.alternatives.len().saturating_sub(1)
        }
    }
}

/// The size of `expr`, unless it is above `limit`. It takes time in proportion to the smaller.
pub fn size_within(expr: &Expr, limit: usize) -> Option<usize> {
    // A nest of join points has no size, so the nodes are counted too.
    fn add(expr: &Expr, left: &mut Option<(usize, usize)>) {
        let Some((size, nodes)) = *left else { return };
        *left = size.checked_sub(node_size(expr)).zip(nodes.checked_sub(1));
        if left.is_some() {
            expr.for_each_child(|child| add(child, left));
        }
    }
    let mut left = Some((limit, limit.saturating_add(4).saturating_mul(NODES_PER_UNIT)));
    add(expr, &mut left);
    left.map(|(size, _)| limit - size)
}

pub fn size(expr: &Expr) -> usize {
    size_within(expr, usize::MAX).unwrap_or(usize::MAX)
}

/// Whether this constructor is an immediate where others of its type are not, as a small `Integer` is.
/// Knowing it saves no allocation.
pub fn is_small_form(program: &Program, constructor: ConstructorId) -> bool {
    program.constructors[constructor].boxing != Boxing::Heap
        && program.siblings(constructor).len() > 1
}

/// Whether the type contains itself, as a list or a tree does. Such values are built to be kept.
pub fn is_recursive(program: &Program, constructor: ConstructorId) -> bool {
    let data = Some(program.constructors[constructor].data);
    let siblings = program.siblings(constructor);
    siblings.len() <= MANY_CONSTRUCTORS
        && siblings
            .iter()
            .any(|&id| program.constructors[id].fields.iter().any(|f| f.shape.data == data))
}

/// The number of parameters of a global that is written as a function, and otherwise 0.
pub fn arity(program: &Program, function: &Expr) -> usize {
    let Expr::Global(global) = function else { return 0 };
    let body = program.globals.get(*global).and_then(|global| global.body.as_ref());
    body.map_or(0, |body| body.expr.split_lambda().0.len())
}

/// Whether this gives a global function too few arguments for it to do any work.
pub fn is_partial_application(program: &Program, expr: &Expr) -> bool {
    matches!(expr, Expr::Apply(function, given, _) if given.len() < arity(program, function))
}

/// Whether binding this builds no thunk for it.
pub fn is_value(expr: &Expr) -> bool {
    expr.is_atom() || matches!(expr, Expr::Lambda(..) | Expr::Construct(..))
}

/// Whether this operation is cheap, and safe to run where the source would not have.
pub fn is_total(primitive: Primitive, operands: &[Expr]) -> bool {
    primitive.row().effect == Effect::Pure
        || primitive.is_division() && matches!(operands[1], Expr::Literal(Literal::Word(1..)))
}

/// Whether evaluating this has no effect and always ends, so that it can go if its result is unused.
pub fn is_discardable(expr: &Expr) -> bool {
    match expr {
        Expr::Primitive(Primitive::Tag | Primitive::RunWorld, ..) => false,
        Expr::Primitive(primitive, ..) => primitive.row().effect <= Effect::Guarded,
        Expr::Foreign(call, ..) => !call.effectful,
        _ => false,
    }
}

/// Whether this is sure to throw an imprecise exception or to loop, with no effect before that.
/// `diverges` tells how many arguments make a global do so.
pub fn is_bottom(
    expr: &Expr,
    variables: &Variables,
    diverges: &impl Fn(lazuli_core::GlobalId) -> Option<usize>,
) -> bool {
    let is_token = |var: Var| variables[var].shape.rep == Rep::Void;
    match expr {
        Expr::Unreachable | Expr::Primitive(Primitive::Raise, ..) => true,
        Expr::Global(global) => diverges(*global) == Some(0),
        Expr::Apply(function, arguments, _) => match **function {
            Expr::Global(global) => diverges(global).is_some_and(|arity| arity <= arguments.len()),
            _ => false,
        },
        Expr::Let(_, _, body) | Expr::LetRec(_, body) | Expr::Refined(body) => {
            is_bottom(body, variables, diverges)
        }
        Expr::Case(case) if case.alternatives.is_empty() => match &case.scrutinee {
            Expr::Apply(_, arguments, _) | Expr::Primitive(_, arguments, _) => {
                !arguments.iter().any(|argument| matches!(argument, Expr::Var(v) if is_token(*v)))
            }
            scrutinee => scrutinee.is_atom(),
        },
        Expr::Case(case) => {
            let mut alternatives = case.alternatives.iter();
            !is_token(case.binder) && alternatives.all(|a| is_bottom(&a.body, variables, diverges))
        }
        _ => false,
    }
}

/// A hash of all in a body that the simplifier could profit from, to tell whether it has changed.
pub fn fingerprint(body: &Body) -> u64 {
    let mut hasher = FxHasher::default();
    body.expr.walk(&mut |expr| {
        std::mem::discriminant(expr).hash(&mut hasher);
        match expr {
            Expr::Var(var) | Expr::Jump(var, _) => var.hash(&mut hasher),
            Expr::Global(global) => global.hash(&mut hasher),
            Expr::Lambda(parameters, _) => {
                parameters.iter().for_each(|&var| body[var].one_shot.hash(&mut hasher))
            }
            _ => {}
        }
    });
    hasher.finish() | 1
}
