//! Stores a number or a reference in place, where a strict field would point to its box.
//!
//! ```text
//!     data V = V !Double !Double      V x y               case v of V x _ -> e
//!  => data V = V Double# Double#      case x of D# a ->   case v of V a _ -> let x = D# a in e
//!                                     case y of D# b -> V a b
//! ```
//!
//! A constructor that is left holding only what an immediate held becomes an immediate itself, if its
//! type has room for one.
//!
//! A construction turns into a case, so the simplifier and the demand pass must come after this.

use std::mem::take;

use cranelift_entity::SecondaryMap;
use lazuli_core::{
    Alternative, Body, ConstructorId, Expr, Field, Pattern, Program, Rep, Shape, Site, Var,
    Variables, symbol,
};

use crate::derived::fresh;
use crate::guard_tags::has_room_for_immediate;

/// The constructor of a box, and what it holds.
#[derive(Clone, Copy)]
struct Unpacked {
    constructor: ConstructorId,
    outside: Shape,
    inside: Shape,
}

/// For each field of the constructors that change, the box that it loses.
type Boxes = SecondaryMap<ConstructorId, Vec<Option<Unpacked>>>;

/// With `immediates`, no `%tag` can meet a constructor that becomes one: see [`crate::guard_tags`].
pub fn run(program: &mut Program, immediates: bool) {
    let mut boxes = Boxes::new();
    for (id, constructor) in program.constructors.iter() {
        let fields: Vec<_> =
            constructor.fields.iter().map(|field| unpacked(field, program)).collect();
        if fields.iter().any(Option::is_some) {
            boxes[id] = fields;
        }
    }
    for (id, fields) in boxes.iter() {
        for (field, unpacked) in program.constructors[id].fields.iter_mut().zip(fields) {
            if let Some(unpacked) = unpacked {
                *field = Field { shape: unpacked.inside, strict: false };
            }
        }
        if let [Some(only)] = fields[..]
            && immediates
            && has_room_for_immediate(program, id)
        {
            program.constructors[id].boxing = program.constructors[only.constructor].boxing;
        }
    }
    for Body { variables, expr } in program.bodies_mut() {
        Rewrite { boxes: &boxes, variables }.expr(expr);
    }
    // A rule that matches on such a constructor would not find its fields any more.
    program.rules.retain(|rule| {
        let mut changed = false;
        for pattern in &rule.patterns {
            pattern.walk(&mut |expr| {
                changed |= matches!(expr, Expr::Construct(id, ..) if !boxes[*id].is_empty())
            });
        }
        !changed
    });
    for rule in &mut program.rules {
        Rewrite { boxes: &boxes, variables: &mut rule.variables }.expr(&mut rule.replacement);
    }
}

fn unpacked(field: &Field, program: &Program) -> Option<Unpacked> {
    let &[constructor] = &program.data_types[field.shape.data?].constructors[..] else {
        return None;
    };
    let [Field { shape: inside, .. }] = program.constructors[constructor].fields[..] else {
        return None;
    };
    let unlifted = !matches!(inside.rep, Rep::Lifted | Rep::Void);
    (field.strict && unlifted).then_some(Unpacked { constructor, outside: field.shape, inside })
}

struct Rewrite<'a> {
    boxes: &'a Boxes,
    variables: &'a mut Variables,
}

/// A box to open before a construction, and the name of its content.
type Opening = (Expr, Unpacked, Var, Site);

impl Rewrite<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        if let Expr::Construct(..) = expr {
            let mut openings = vec![];
            self.construction(expr, &mut openings);
            for (value, unpacked, content, site) in openings.into_iter().rev() {
                let binder = fresh(self.variables, symbol!("box"), unpacked.outside, site);
                let pattern = Pattern::Constructor(unpacked.constructor, vec![Some(content)]);
                *expr = Expr::unpack(value, binder, pattern, take(expr), site);
            }
            return;
        }
        expr.for_each_child_mut(|child| self.expr(child));
        if let Expr::Case(case) = expr {
            case.alternatives.iter_mut().for_each(|alternative| self.alternative(alternative));
        }
    }

    /// The boxes are values, so those of nested constructions can be opened first too.
    fn construction(&mut self, expr: &mut Expr, openings: &mut Vec<Opening>) {
        let Expr::Construct(id, fields, site) = expr else { return self.expr(expr) };
        for (index, field) in fields.iter_mut().enumerate() {
            self.construction(field, openings);
            let Some(&Some(unpacked)) = self.boxes[*id].get(index) else { continue };
            *field = match take(field) {
                Expr::Construct(_, mut content, _) if content.len() == 1 => content.remove(0),
                value => {
                    let content = fresh(self.variables, symbol!("field"), unpacked.inside, *site);
                    openings.push((value, unpacked, content, *site));
                    Expr::Var(content)
                }
            };
        }
    }

    fn alternative(&mut self, Alternative { pattern, body }: &mut Alternative) {
        let Pattern::Constructor(id, vars) = pattern else { return };
        for (var, unpacked) in vars.iter_mut().zip(&self.boxes[*id]) {
            let (Some(var), Some(unpacked)) = (var, unpacked) else { continue };
            let (name, site) = (self.variables[*var].name, self.variables[*var].site);
            let content = fresh(self.variables, name, unpacked.inside, site);
            let value = Expr::Construct(unpacked.constructor, vec![Expr::Var(content)], site);
            *body = Expr::let_in(std::mem::replace(var, content), value, take(body));
        }
    }
}
