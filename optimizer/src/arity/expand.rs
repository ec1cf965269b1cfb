//! Eta expansion itself.

use std::mem::take;

use lazuli_core::{Effect, Expr, Rep, Shape, Site, Var, Variables, symbol};

use crate::derived::fresh;

/// Gives `expr`, a lambda or not, further parameters of these representations.
pub fn expand(expr: &mut Expr, extra: &[Rep], variables: &mut Variables) {
    if extra.is_empty() {
        return;
    }
    let (mut parameters, mut body) = match take(expr) {
        Expr::Lambda(parameters, body) => (parameters, *body),
        other => (vec![], other),
    };
    let site = match parameters.first() {
        Some(&first) => variables[first].site,
        None => body.site_mut().map_or(Site::UNKNOWN, |site| *site),
    };
    let parameter = |&rep| fresh(variables, symbol!("eta"), Shape::of(rep), site);
    let arguments: Vec<Var> = extra.iter().map(parameter).collect();
    Application { variables, site }.push(&mut body, &arguments, false);
    parameters.extend(arguments);
    *expr = Expr::Lambda(parameters, Box::new(body));
}

struct Application<'a> {
    variables: &'a mut Variables,
    site: Site,
}

impl Application<'_> {
    /// Applies each expression in tail position to `arguments`.
    fn push(&mut self, expr: &mut Expr, arguments: &[Var], refined: bool) {
        match expr {
            _ if arguments.is_empty() => {}
            Expr::Let(_, _, body) | Expr::LetRec(_, body) => self.push(body, arguments, refined),
            Expr::Refined(body) => self.push(body, arguments, true),
            Expr::Join(point, body) => {
                self.push(&mut point.body, arguments, refined);
                self.push(body, arguments, refined);
            }
            Expr::JoinRec(points, body) => {
                points.iter_mut().for_each(|point| self.push(&mut point.body, arguments, refined));
                self.push(body, arguments, refined);
            }
            Expr::Case(case) => {
                for alternative in &mut case.alternatives {
                    self.push(&mut alternative.body, arguments, refined);
                }
            }
            Expr::Lambda(parameters, body) => {
                *expr = self.reduce(take(parameters), take(body), arguments, refined);
            }
            Expr::Jump(..) | Expr::Unreachable => {}
            // This branch belongs to another refinement of the type, where no call is made.
            Expr::Construct(..) | Expr::Literal(_) | Expr::Values(_) => *expr = Expr::Unreachable,
            Expr::Primitive(primitive, ..) if primitive.row().effect == Effect::Diverges => {}
            _ => {
                let arguments = arguments.iter().map(|&var| Expr::Var(var)).collect();
                *expr = Expr::apply(take(expr), arguments, self.site);
            }
        }
    }

    fn reduce(
        &mut self,
        mut parameters: Vec<Var>,
        mut body: Expr,
        arguments: &[Var],
        refined: bool,
    ) -> Expr {
        let count = parameters.len().min(arguments.len());
        self.push(&mut body, &arguments[count..], refined);
        let mut body = Expr::lambda(parameters.split_off(count), body);
        for (&parameter, &argument) in parameters.iter().zip(arguments).rev() {
            let binder = &mut self.variables[parameter];
            (binder.one_shot, binder.by_value, binder.evaluated) = (false, false, false);
            let (binder, target) = (*binder, &mut self.variables[argument]);
            if binder.shape.rep != target.shape.rep {
                return Expr::Unreachable;
            }
            if !refined && target.shape.data.is_none() {
                *target = binder;
            }
            body = match binder.shape.rep {
                Rep::Lifted => Expr::let_in(parameter, Expr::Var(argument), body),
                _ => Expr::force(Expr::Var(argument), parameter, body, self.site),
            };
        }
        body
    }
}
