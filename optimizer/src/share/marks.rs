//! Keeps an invariant in one piece until it can be shared.
//!
//! ```text
//!     \i -> sort ys !! i   =>   \i -> (case %apart (sort ys) of (# t #) -> t) !! i
//! ```
//!
//! Otherwise `sort` and `!!` would become one loop, which depends on `i`. A mark costs nothing that the
//! contract promises: it is only on data that is built anyway, and the simplifier takes it off whatever
//! turns out to be a value or a producer that can fuse.

use std::mem::take;

use cranelift_entity::EntitySet;
use lazuli_core::*;

use crate::derived::fresh;

/// Whether `expr`, in a place with this shape, is known to be neither a function nor a dictionary.
pub fn is_data(expr: &Expr, shape: Shape, program: &Program) -> bool {
    match expr {
        _ if shape.data.is_some() => !program.is_dictionary(shape),
        Expr::Apply(function, arguments, _) => matches!(**function, Expr::Global(id)
            if program.globals[id].attributes.data_after.map(usize::from) == Some(arguments.len())),
        _ => false,
    }
}

pub fn put(expr: &mut Expr, site: Site, variables: &mut Variables) {
    let value = fresh(variables, symbol!("invariant"), Shape::LIFTED, site);
    let unused = fresh(variables, symbol!("unused"), Shape::VOID, site);
    let marked = Expr::Primitive(Primitive::Apart, vec![take(expr)], site);
    *expr = Expr::unpack(marked, unused, Pattern::Values(vec![value]), Expr::Var(value), site);
}

/// Marks the one value of a recursive group whose other members are functions, and says whether it is
/// such a group. The functions are copied, so that their callers still know them:
///
/// ```text
///     letrec { t = table f; f = .. t .. } in e
///  => let t = marked (letrec { t' = table f'; f' = .. t' .. } in t') in letrec f = .. t .. in e
/// ```
pub fn put_on_knot(group: &mut Expr, variables: &mut Variables, program: &Program) -> bool {
    let Expr::LetRec(bindings, body) = group else { return false };
    let mut values = bindings.iter().filter(|(_, value)| !matches!(value, Expr::Lambda(..)));
    let (Some(&(var, ref value)), None) = (values.next(), values.next()) else { return false };
    if !is_data(value, variables[var].shape, program) {
        return false;
    }
    let mut knot =
        copy::duplicate(&Expr::LetRec(bindings.clone(), Box::new(Expr::Var(var))), variables);
    put(&mut knot, variables[var].site, variables);
    bindings.retain(|(other, _)| *other != var);
    let rest = if bindings.is_empty() { take(&mut **body) } else { take(group) };
    *group = Expr::let_in(var, knot, rest);
    true
}

/// The scope of a group of so many members, after [`put_on_knot`].
pub fn scope(expr: &mut Expr, members: usize) -> &mut Expr {
    let Expr::Let(_, _, rest) = expr else { unreachable!("the value comes first") };
    match (members, &mut **rest) {
        (2.., Expr::LetRec(_, body)) => body,
        (_, body) => body,
    }
}

/// Turns each mark into a `let`, and gives their variables.
pub fn remove(expr: &mut Expr) -> EntitySet<Var> {
    let mut marked = EntitySet::new();
    expr.walk_mut(&mut |expr| {
        if let Expr::Let(var, value, _) = expr
            && let Some((inner, apart, body)) = as_mark(value)
            && *body == Expr::Var(inner)
        {
            marked.insert(*var);
            **value = take(apart);
        } else if let Some((var, apart, body)) = as_mark(expr) {
            marked.insert(var);
            *expr = Expr::let_in(var, take(apart), take(body));
        }
    });
    marked
}

/// The variable for a marked expression, that expression, and the scope of the variable.
fn as_mark(expr: &mut Expr) -> Option<(Var, &mut Expr, &mut Expr)> {
    let Expr::Case(case) = expr else { return None };
    let Expr::Primitive(Primitive::Apart, operands, _) = &mut case.scrutinee else { return None };
    let Alternative { pattern, body } = case.alternatives.first_mut()?;
    Some((pattern.variables().next()?, &mut operands[0], body))
}
