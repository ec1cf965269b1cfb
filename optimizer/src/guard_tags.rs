//! Keeps `%tag` away from constructors that live in the pointer, whose word is a field and no tag.
//!
//! ```text
//!     data E = Number Int | Add E E
//!     dataToTag# e   =>   case e of { Number _ -> 0; _ -> dataToTag# e }
//! ```
//!
//! It runs before any inlining, while each variable still has the shape of its source type.

use std::mem::take;

use cranelift_entity::EntitySet;
use lazuli_core::{
    Alternative, Body, ConstructorId, Expr, GlobalId, Pattern, Primitive, Program, Shape, symbol,
};

use crate::derived::fresh;

/// Gives whether every use was guarded. If not, the tag of a value of any type may be asked for.
pub fn run(program: &mut Program) -> bool {
    let mut tag_functions = EntitySet::<GlobalId>::new();
    for (id, global) in program.globals.iter() {
        let code = global.body.as_ref().map(|body| body.expr.split_lambda());
        if let Some(([x], Expr::Primitive(Primitive::Tag, operands, _))) = code
            && operands[..] == [Expr::Var(*x)]
        {
            tag_functions.insert(id);
        }
    }
    let mut is_complete = true;
    for id in program.globals.keys().filter(|&id| !tag_functions.contains(id)) {
        let Some(mut body) = program.globals[id].body.take() else { continue };
        let mut expr = take(&mut body.expr);
        let mut guard =
            Guard { program, tag_functions: &tag_functions, body: &mut body, is_complete };
        guard.expr(&mut expr);
        is_complete = guard.is_complete;
        program.globals[id].body = Some(Body { expr, ..body });
    }
    is_complete
}

/// Whether a constructor's type has room for it to be an immediate, were its one field a small word.
pub(crate) fn has_room_for_immediate(program: &Program, id: ConstructorId) -> bool {
    let (siblings, fields) = (program.siblings(id), |id| program.constructors[id].fields.len());
    siblings.first() == Some(&id) && fields(id) == 1 && siblings.iter().all(|&id| fields(id) > 0)
}

struct Guard<'a> {
    program: &'a Program,
    tag_functions: &'a EntitySet<GlobalId>,
    body: &'a mut Body,
    is_complete: bool,
}

impl Guard<'_> {
    fn is_tag_function(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::Global(id) if self.tag_functions.contains(*id))
    }

    fn expr(&mut self, expr: &mut Expr) {
        if let Expr::Apply(function, arguments, site) = expr
            && self.is_tag_function(function)
            && let [Expr::Var(value)] = arguments[..]
            && let Some(data) = self.body[value].shape.data
        {
            let (site, first) = (*site, self.program.data_types[data].constructors.first());
            if let Some(&first) = first.filter(|&&id| has_room_for_immediate(self.program, id)) {
                let binder =
                    fresh(&mut self.body.variables, symbol!("value"), Shape::data(data), site);
                let pattern = Pattern::Constructor(first, vec![None]);
                let alternatives = vec![
                    Alternative { pattern, body: Expr::word(0) },
                    Alternative { pattern: Pattern::Default, body: take(expr) },
                ];
                *expr = Expr::case(Expr::Var(value), binder, alternatives, site);
            }
            return;
        }
        self.is_complete &=
            !self.is_tag_function(expr) && !matches!(expr, Expr::Primitive(Primitive::Tag, ..));
        expr.for_each_child_mut(|child| self.expr(child));
    }
}
