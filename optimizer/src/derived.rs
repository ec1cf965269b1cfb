//! Globals and variables that a pass makes out of existing ones.

use cranelift_entity::SecondaryMap;
use lazuli_core::{
    Attributes, Binder, Expr, Global, GlobalId, GlobalName, Program, Shape, Site, Symbol, Var,
    Variables,
};

/// Declares `origin.suffix`, with no body yet. A suffix is not repeated.
pub fn declare(
    program: &mut Program,
    origin: GlobalId,
    suffix: &str,
    attributes: Attributes,
) -> GlobalId {
    let GlobalName { module, name } = program.globals[origin].name;
    let suffix = format!(".{suffix}");
    let stem = name.as_str().strip_suffix(&suffix).unwrap_or(name.as_str());
    let name = GlobalName::new(module, format!("{stem}{suffix}").as_str());
    program.globals.push(Global { name, attributes, body: None })
}

pub fn fresh(variables: &mut Variables, name: Symbol, shape: Shape, site: Site) -> Var {
    variables.push(Binder::new(name, shape, site))
}

/// A new variable with the name, shape and site of `var`, and none of its marks.
pub fn namesake(variables: &mut Variables, var: Var) -> Var {
    let Binder { name, shape, site, .. } = variables[var];
    fresh(variables, name, shape, site)
}

/// Makes every mention of a global that has moved name its new home.
pub fn redirect(program: &mut Program, moved: &SecondaryMap<GlobalId, Option<GlobalId>>) {
    for body in program.bodies_mut() {
        body.expr.walk_mut(&mut |expr| {
            if let Expr::Global(id) = expr {
                *id = moved[*id].unwrap_or(*id);
            }
        });
    }
}
