//! The part of a thunk that is cheap and safe, with a way out wherever it is not.

use cranelift_entity::EntitySet;
use lazuli_core::{
    Alternative, Expr, JoinPoint, Pattern, Primitive, Program, Rep, Shape, Site, Var, Variables,
    symbol,
};
use rustc_hash::FxHashMap;

use crate::derived::{fresh, namesake};
use crate::measure::is_total;

/// The most nodes that an attempt may copy.
const MAX_NODES: usize = 28;

/// A function that returns a constructor around a call of itself.
pub struct Producer {
    pub name: Expr,
    pub parameters: Vec<Var>,
    pub body: Expr,
}

/// Code that returns the thunk's result as `(# result #)`, or else jumps to `suspend`.
pub struct Attempt {
    code: Expr,
    suspend: Var,
}

impl Attempt {
    pub fn of(
        thunk: &Expr,
        producer: Option<&Producer>,
        program: &Program,
        variables: &mut Variables,
        thunks: &EntitySet<Var>,
    ) -> Option<Attempt> {
        if producer.is_none() && matches!(thunk, Expr::Apply(..)) {
            return None;
        }
        let suspend = fresh(variables, symbol!("$suspend"), Shape::LIFTED, Site::UNKNOWN);
        let mut copier = Copier {
            program,
            variables,
            thunks,
            producer,
            suspend,
            call: None,
            is_result: true,
            names: FxHashMap::default(),
            budget: MAX_NODES,
            computes: false,
            gives_up: false,
        };
        let code = copier.expr(thunk)?;
        // One that finishes only where the thunk had next to nothing to do is not worth its code.
        (copier.computes || !copier.gives_up).then_some(Attempt { code, suspend })
    }

    pub fn or_suspend(self, thunk: Expr) -> Expr {
        join(self.suspend, vec![], Expr::Values(vec![thunk]), self.code)
    }
}

fn join(label: Var, parameters: Vec<Var>, body: Expr, scope: Expr) -> Expr {
    Expr::Join(Box::new(JoinPoint { label, parameters, body }), Box::new(scope))
}

/// Each of its walks gives `None` for code with no path that can be finished.
struct Copier<'a> {
    program: &'a Program,
    variables: &'a mut Variables,
    thunks: &'a EntitySet<Var>,
    producer: Option<&'a Producer>,
    suspend: Var,
    /// While the producer's tests are being copied: the jump that leads to its call.
    call: Option<Expr>,
    /// Whether what the code being copied returns is the thunk's result.
    is_result: bool,
    /// What the variables bound in the original have become. `None` is one that the copy lacks.
    names: FxHashMap<Var, Option<Expr>>,
    budget: usize,
    /// Whether some path builds a value, and whether some path is too dear to copy.
    computes: bool,
    gives_up: bool,
}

impl Copier<'_> {
    fn expr(&mut self, expr: &Expr) -> Option<Expr> {
        self.budget = self.budget.checked_sub(1)?;
        if self.call.is_some() && self.evaluates_nothing(expr, &mut vec![]) {
            return self.call.clone();
        }
        match expr {
            // To store the list that a producer ends with would share it, and so make its thunk one to update.
            Expr::Var(_) if self.is_result && self.call.is_some() => {
                let rest = self.value(expr)?;
                self.if_value(rest.clone(), Expr::Values(vec![rest]))
            }
            Expr::Var(_) | Expr::Global(_) | Expr::Construct(..) if self.is_result => {
                self.computes |= !expr.is_atom();
                Some(Expr::Values(vec![self.value(expr)?]))
            }
            Expr::Let(var, value, body) => {
                let copy = self.value(value).filter(|_| self.call.is_none());
                let Some(copy) = copy else {
                    self.names.insert(*var, None);
                    return self.expr(body);
                };
                let var = self.rename(*var);
                Some(Expr::let_in(var, copy, self.expr(body)?))
            }
            Expr::LetRec(bindings, body) => {
                self.names.extend(bindings.iter().map(|(var, _)| (*var, None)));
                self.expr(body)
            }
            Expr::Case(case) if matches!(case.scrutinee, Expr::Apply(..)) => {
                self.run_ahead(&case.scrutinee, false, |this, call| {
                    let binder = this.rename(case.binder);
                    Some(Expr::case(
                        call,
                        binder,
                        this.alternatives(&case.alternatives)?,
                        case.site,
                    ))
                })
            }
            Expr::Case(case) => {
                let scrutinee = match &case.scrutinee {
                    Expr::Primitive(primitive, operands, site)
                        if is_total(*primitive, operands) =>
                    {
                        Expr::Primitive(*primitive, self.values(operands)?, *site)
                    }
                    atom if atom.is_atom() => self.value(atom)?,
                    _ => return None,
                };
                let (tested, binder) = (scrutinee.clone(), self.rename(case.binder));
                let alternatives = self.alternatives(&case.alternatives)?;
                self.if_value(tested, Expr::case(scrutinee, binder, alternatives, case.site))
            }
            Expr::Join(point, scope) => {
                let parameters = point.parameters.iter().map(|&var| self.rename(var)).collect();
                let Some(body) = self.expr(&point.body) else {
                    self.names.insert(point.label, None);
                    return self.expr(scope);
                };
                let label = self.rename(point.label);
                Some(join(label, parameters, body, self.expr(scope)?))
            }
            Expr::Jump(label, operands) => match self.names.get(label)? {
                Some(Expr::Var(label)) => Some(Expr::Jump(*label, self.values(operands)?)),
                _ => None,
            },
            Expr::Refined(body) => Some(Expr::Refined(Box::new(self.expr(body)?))),
            Expr::Apply(.., site) => self.run_ahead(expr, true, |this, call| {
                let result = fresh(this.variables, symbol!("ahead"), Shape::LIFTED, *site);
                Some(Expr::force(call, result, Expr::Values(vec![Expr::Var(result)]), *site))
            }),
            _ => None,
        }
    }

    /// A thunk that is never forced may rely on what is false, so no alternative is left out.
    fn alternatives(&mut self, originals: &[Alternative]) -> Option<Vec<Alternative>> {
        let mut copies = vec![];
        for Alternative { pattern, body } in originals {
            let pattern = match pattern {
                Pattern::Constructor(id, fields) => {
                    let fields = fields.iter().map(|field| field.map(|var| self.rename(var)));
                    Pattern::Constructor(*id, fields.collect())
                }
                Pattern::Values(vars) => {
                    Pattern::Values(vars.iter().map(|&var| self.rename(var)).collect())
                }
                _ => pattern.clone(),
            };
            let copy = self.expr(body);
            self.gives_up |= copy.is_none() && !matches!(body, Expr::Global(_));
            copies.push((pattern, copy));
        }
        copies.iter().find(|(_, body)| body.is_some())?;
        let is_complete = match copies[copies.len() - 1].0 {
            Pattern::Constructor(id, _) => self.program.siblings(id).len() == copies.len(),
            Pattern::Word(_) => false,
            Pattern::Values(_) | Pattern::Default => true,
        };
        copies.extend((!is_complete).then_some((Pattern::Default, None)));
        let finish = |(pattern, body): (Pattern, Option<Expr>)| Alternative {
            pattern,
            body: body.unwrap_or(Expr::Jump(self.suspend, vec![])),
        };
        Some(copies.into_iter().map(finish).collect())
    }

    /// For a call of the producer: its own tests on these arguments, and then what `finish` makes
    /// of the call.
    fn run_ahead(
        &mut self,
        call: &Expr,
        is_last: bool,
        finish: impl FnOnce(&mut Self, Expr) -> Option<Expr>,
    ) -> Option<Expr> {
        let &Expr::Apply(ref function, ref arguments, site) = call else { return None };
        let producer = self.producer.filter(|producer| {
            **function == producer.name && arguments.len() == producer.parameters.len()
        });
        let producer = producer.filter(|_| self.call.is_none())?;
        let mut given = vec![];
        for argument in arguments {
            given.push(self.value(argument).or_else(|| self.small_thunk(argument))?);
        }
        let mut names = FxHashMap::default();
        let mut by_value = vec![];
        for (&parameter, argument) in producer.parameters.iter().zip(&given) {
            let atom = argument.is_atom().then(|| argument.clone());
            if self.variables[parameter].by_value && !matches!(argument, Expr::Construct(..)) {
                by_value.push(atom.clone()?);
            }
            names.insert(parameter, atom);
        }
        let label = fresh(self.variables, symbol!("call"), Shape::LIFTED, site);
        let outer = std::mem::replace(&mut self.names, names);
        // The jump hands over the values that the tests have found, in place of updated thunks.
        let (mut operands, mut parameters) = (vec![], vec![]);
        for argument in &mut given {
            if let Expr::Var(var) = argument {
                operands.push(Expr::Var(*var));
                *var = namesake(self.variables, *var);
                parameters.push(*var);
            }
        }
        self.call = Some(Expr::Jump(label, operands));
        self.is_result = is_last;
        let tests = self.expr(&producer.body);
        (self.names, self.call, self.is_result) = (outer, None, true);
        let tests =
            by_value.into_iter().try_fold(tests?, |then, atom| self.if_value(atom, then))?;

        self.computes = true;
        let call = finish(self, Expr::apply(producer.name.clone(), given, site))?;
        Some(join(label, parameters, self.test(Primitive::MayRunAhead, vec![], call), tests))
    }

    /// A copy of a call on values, which stays lazy.
    fn small_thunk(&mut self, expr: &Expr) -> Option<Expr> {
        let Expr::Apply(function, arguments, site) = expr else { return None };
        Some(Expr::apply(self.value(function)?, self.values(arguments)?, *site))
    }

    /// Whether `expr` is sure to return a value after a few operations. `labels` are those that do.
    fn evaluates_nothing(&self, expr: &Expr, labels: &mut Vec<Var>) -> bool {
        match expr {
            Expr::Construct(..) | Expr::Lambda(..) | Expr::Values(_) => true,
            Expr::Let(_, _, body) | Expr::LetRec(_, body) | Expr::Refined(body) => {
                self.evaluates_nothing(body, labels)
            }
            Expr::Join(point, body) => {
                if self.evaluates_nothing(&point.body, labels) {
                    labels.push(point.label);
                }
                self.evaluates_nothing(body, labels)
            }
            Expr::Jump(label, _) => labels.contains(label),
            Expr::Case(case) => {
                matches!(&case.scrutinee, Expr::Primitive(primitive, operands, _)
                    if is_total(*primitive, operands))
                    && case.alternatives.last().is_some_and(|last| {
                        matches!(last.pattern, Pattern::Default | Pattern::Values(_))
                    })
                    && case.alternatives.iter().all(|a| self.evaluates_nothing(&a.body, labels))
            }
            _ => false,
        }
    }

    /// Goes on to `then` if evaluating `scrutinee` is free.
    fn if_value(&mut self, scrutinee: Expr, then: Expr) -> Option<Expr> {
        match scrutinee {
            Expr::Var(var) if self.thunks.contains(var) => None,
            Expr::Var(var) if self.variables[var].shape.rep != Rep::Lifted => Some(then),
            Expr::Var(_) | Expr::Global(_) => {
                Some(self.test(Primitive::IsValue, vec![scrutinee], then))
            }
            _ => Some(then),
        }
    }

    fn test(&mut self, primitive: Primitive, operands: Vec<Expr>, then: Expr) -> Expr {
        let binder = fresh(self.variables, symbol!("ready"), Shape::WORD, Site::UNKNOWN);
        let alternatives = vec![
            Alternative { pattern: Pattern::Word(0), body: Expr::Jump(self.suspend, vec![]) },
            Alternative { pattern: Pattern::Default, body: then },
        ];
        let test = Expr::Primitive(primitive, operands, Site::UNKNOWN);
        Expr::case(test, binder, alternatives, Site::UNKNOWN)
    }

    /// A copy of an atom, or of constructors around atoms.
    fn value(&mut self, expr: &Expr) -> Option<Expr> {
        match expr {
            Expr::Var(var) => self.names.get(var).cloned().unwrap_or(Some(Expr::Var(*var))),
            Expr::Global(_) | Expr::Literal(_) => Some(expr.clone()),
            Expr::Construct(id, fields, site) => {
                self.budget = self.budget.checked_sub(fields.len() / 2)?;
                Some(Expr::Construct(*id, self.values(fields)?, *site))
            }
            _ => None,
        }
    }

    fn values(&mut self, exprs: &[Expr]) -> Option<Vec<Expr>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn rename(&mut self, var: Var) -> Var {
        let copy = namesake(self.variables, var);
        self.names.insert(var, Some(Expr::Var(copy)));
        copy
    }
}
