//! Copies of expressions, with fresh binders.

use rustc_hash::FxHashMap;

use crate::{Body, Expr, Var, Variables};

/// Makes `expr`, whose variables are in `source`, an expression over `target`. A variable in
/// `renaming` takes the name given there; any other gets a new one, which is added to `renaming`.
pub fn import(
    expr: &mut Expr,
    source: &Variables,
    target: &mut Variables,
    renaming: &mut FxHashMap<Var, Var>,
) {
    expr.walk_mut(&mut |node| {
        node.for_each_variable_mut(|var| {
            *var = *renaming.entry(*var).or_insert_with(|| target.push(source[*var]));
        });
    });
}

/// A body of its own for a closed expression over `source`.
pub fn extract(mut expr: Expr, source: &Variables) -> Body {
    let mut variables = Variables::new();
    import(&mut expr, source, &mut variables, &mut FxHashMap::default());
    Body { variables, expr }
}

/// A copy that can stand in the same body as `expr`: its binders are new, and its free variables
/// are the same.
pub fn duplicate(expr: &Expr, variables: &mut Variables) -> Expr {
    let mut copy = expr.clone();
    let mut renaming = FxHashMap::default();
    copy.walk_mut(&mut |node| {
        node.for_each_binder(|var| {
            renaming.insert(var, variables.push(variables[var]));
        });
        node.for_each_variable_mut(|var| *var = renaming.get(var).copied().unwrap_or(*var));
    });
    copy
}
