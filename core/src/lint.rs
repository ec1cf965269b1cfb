//! Checks the invariants of Core:
//!
//! - every variable is in scope and bound once, and every global that is used has a body;
//! - constructors, primitives, foreign calls and jumps get the right number of arguments, of the
//!   right representations, and a lazy position holds something lifted;
//! - a label is only jumped to, and only from a tail position;
//! - patterns fit their constructor and their case's binder, and none is repeated;
//! - the branches of an expression agree with each other, and with its context, on what they return.
//!
//! Calls are not checked against their callee: under a refinement, or after specialisation, an
//! ill-fitting call can be correct because it is never made.

use std::fmt;

use cranelift_entity::{EntitySet, SecondaryMap};
use rustc_hash::FxHashSet;

use crate::*;

#[derive(Debug)]
pub struct LintError {
    /// The definition or rule at fault.
    pub place: String,
    pub message: String,
    /// The definition as text.
    pub listing: String,
}

impl fmt::Display for LintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "in {}: {}\n{}", self.place, self.message, self.listing)
    }
}

impl std::error::Error for LintError {}

pub fn lint(program: &Program) -> Result<(), LintError> {
    for (id, body) in program.definitions() {
        Linter::new(program, &body.variables).lazy(&body.expr).map_err(|message| LintError {
            place: program.globals[id].name.to_string(),
            message,
            listing: text::print_definitions(program, |other| other == id),
        })?;
    }
    for rule in &program.rules {
        Linter::new(program, &rule.variables).rule(rule).map_err(|message| LintError {
            place: format!("the rule {:?}", rule.name.as_str()),
            message,
            listing: String::new(),
        })?;
    }
    Ok(())
}

type Checked<T = ()> = Result<T, String>;

/// What an expression gives to its context.
#[derive(Clone, Debug, PartialEq)]
enum Returns {
    /// It may be anything: a call, a jump, or a lifted variable, which could be bottom.
    Unknown,
    One(Rep),
    Values(Vec<Rep>),
}

impl Returns {
    fn meet(self, other: Returns) -> Checked<Returns> {
        match (self, other) {
            (Returns::Unknown, known) | (known, Returns::Unknown) => Ok(known),
            (left, right) if left == right => Ok(left),
            (left, right) => Err(format!("{right:?} is returned where {left:?} is expected")),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Scope<'a> {
    #[default]
    Out,
    Variable,
    /// A label, and the region in which it can be jumped to.
    Label(&'a [Var], u32),
}

struct Linter<'a> {
    program: &'a Program,
    variables: &'a Variables,
    scope: SecondaryMap<Var, Scope<'a>>,
    bound: EntitySet<Var>,
    /// How many non-tail positions enclose the current one.
    region: u32,
}

impl<'a> Linter<'a> {
    fn new(program: &'a Program, variables: &'a Variables) -> Linter<'a> {
        let (scope, bound) = Default::default();
        Linter { program, variables, scope, bound, region: 0 }
    }

    fn rule(&mut self, rule: &'a Rule) -> Checked {
        rule.parameters.iter().try_for_each(|&var| self.bind(var, Scope::Variable))?;
        rule.patterns.iter().try_for_each(|pattern| self.argument(pattern).map(drop))?;
        self.expr(&rule.replacement).map(drop)
    }

    fn describe(&self, var: Var) -> String {
        self.variables.get(var).map_or(var.to_string(), |binder| format!("`{}`", binder.name))
    }

    fn rep(&self, var: Var) -> Rep {
        self.variables[var].shape.rep
    }

    fn bind(&mut self, var: Var, scope: Scope<'a>) -> Checked {
        if !self.variables.is_valid(var) || !self.bound.insert(var) {
            return Err(format!("{} is bound twice, or is not in the table", self.describe(var)));
        }
        self.scope[var] = scope;
        Ok(())
    }

    fn under<T>(
        &mut self,
        vars: &[Var],
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        vars.iter().try_for_each(|&var| self.bind(var, Scope::Variable))?;
        let result = check(self);
        vars.iter().for_each(|&var| self.scope[var] = Scope::Out);
        result
    }

    fn non_tail(&mut self, expr: &'a Expr) -> Checked<Returns> {
        self.region += 1;
        let returns = self.expr(expr);
        self.region -= 1;
        returns
    }

    fn lazy(&mut self, expr: &'a Expr) -> Checked {
        Returns::One(Rep::Lifted).meet(self.non_tail(expr)?).map(drop)
    }

    fn argument(&mut self, argument: &'a Expr) -> Checked<Rep> {
        match argument {
            Expr::Var(_) | Expr::Literal(_) => drop(self.expr(argument)?),
            _ => self.lazy(argument)?,
        }
        Ok(argument.argument_rep(self.variables))
    }

    fn arguments(&mut self, arguments: &'a [Expr]) -> Checked<Vec<Rep>> {
        arguments.iter().map(|argument| self.argument(argument)).collect()
    }

    fn saturated(&mut self, what: &dyn fmt::Display, wanted: &[Rep], given: &'a [Expr]) -> Checked {
        match self.arguments(given)? {
            reps if reps == wanted => Ok(()),
            reps => Err(format!("{what} takes {wanted:?} but is given {reps:?}")),
        }
    }

    fn binding(&mut self, var: Var, value: &'a Expr) -> Checked {
        match self.variables.get(var) {
            Some(binder) if binder.shape.rep == Rep::Lifted => self.lazy(value),
            _ => Err(format!("a let binds the unlifted {}", self.describe(var))),
        }
    }

    fn expr(&mut self, expr: &'a Expr) -> Checked<Returns> {
        let of_results = |results| match results {
            Results::One(rep) => Returns::One(rep),
            Results::Values(reps) => Returns::Values(reps.to_vec()),
            Results::Any => Returns::Unknown,
        };
        Ok(match expr {
            Expr::Var(var) if self.scope[*var] != Scope::Variable => {
                return Err(format!("{} is not a variable in scope", self.describe(*var)));
            }
            Expr::Var(var) if self.rep(*var) != Rep::Lifted => Returns::One(self.rep(*var)),
            Expr::Global(global) if self.program.globals[*global].body.is_none() => {
                return Err(format!("{} has no body", self.program.globals[*global].name));
            }
            Expr::Var(_) | Expr::Global(_) | Expr::Unreachable => Returns::Unknown,
            Expr::Literal(literal) => Returns::One(literal.rep()),
            Expr::Construct(id, fields, _) => {
                let constructor = &self.program.constructors[*id];
                let reps: Vec<Rep> = constructor.fields.iter().map(|f| f.shape.rep).collect();
                self.saturated(&constructor.name, &reps, fields)?;
                Returns::One(Rep::Lifted)
            }
            Expr::Primitive(primitive, arguments, _) => {
                let row = primitive.row();
                self.saturated(&row.name, row.parameters, arguments)?;
                of_results(row.results)
            }
            Expr::Foreign(call, arguments, _) => {
                self.saturated(&"a foreign call", &call.parameter_reps(), arguments)?;
                of_results(call.results())
            }
            Expr::Apply(_, arguments, _) if arguments.is_empty() => {
                return Err("a call has no arguments".into());
            }
            Expr::Apply(function, arguments, _) => {
                self.lazy(function)?;
                self.arguments(arguments)?;
                Returns::Unknown
            }
            Expr::Lambda(parameters, _) if parameters.is_empty() => {
                return Err("a lambda has no parameters".into());
            }
            Expr::Lambda(parameters, body) => {
                self.under(parameters, |this| this.non_tail(body))?;
                Returns::One(Rep::Lifted)
            }
            Expr::Let(var, value, body) => {
                self.binding(*var, value)?;
                self.under(&[*var], |this| this.expr(body))?
            }
            Expr::LetRec(bindings, body) => {
                let vars: Vec<Var> = bindings.iter().map(|(var, _)| *var).collect();
                self.under(&vars, |this| {
                    bindings.iter().try_for_each(|(var, value)| this.binding(*var, value))?;
                    this.expr(body)
                })?
            }
            Expr::Join(point, body) => self.join(std::slice::from_ref(point), false, body)?,
            Expr::JoinRec(points, body) => self.join(points, true, body)?,
            Expr::Jump(label, arguments) => {
                let name = self.describe(*label);
                let parameters = match self.scope[*label] {
                    Scope::Label(parameters, region) if region == self.region => parameters,
                    Scope::Label(..) => return Err(format!("a jump to {name} is no tail call")),
                    _ => return Err(format!("{name} is not a label in scope")),
                };
                let reps: Vec<Rep> = parameters.iter().map(|&var| self.rep(var)).collect();
                self.saturated(&name, &reps, arguments)?;
                Returns::Unknown
            }
            Expr::Case(case) => self.case(case)?,
            Expr::Values(values) => Returns::Values(self.arguments(values)?),
            Expr::Refined(body) => self.expr(body)?,
        })
    }

    fn join(
        &mut self,
        points: &'a [JoinPoint],
        recursive: bool,
        body: &'a Expr,
    ) -> Checked<Returns> {
        let declare = |this: &mut Self| {
            let mut points = points.iter();
            points.try_for_each(|p| this.bind(p.label, Scope::Label(&p.parameters, this.region)))
        };
        if recursive {
            declare(self)?;
        }
        let mut returns = Returns::Unknown;
        for point in points {
            returns =
                returns.meet(self.under(&point.parameters, |this| this.expr(&point.body))?)?;
        }
        if !recursive {
            declare(self)?;
        }
        returns = returns.meet(self.expr(body)?)?;
        points.iter().for_each(|point| self.scope[point.label] = Scope::Out);
        Ok(returns)
    }

    fn case(&mut self, case: &'a Case) -> Checked<Returns> {
        let scrutinee = self.non_tail(&case.scrutinee)?;
        if let [Alternative { pattern: Pattern::Values(vars), body }] = &case.alternatives[..] {
            return self.under(vars, |this| {
                Returns::Values(vars.iter().map(|&var| this.rep(var)).collect()).meet(scrutinee)?;
                this.expr(body)
            });
        }
        self.under(&[case.binder], |this| {
            if !case.alternatives.is_empty() {
                Returns::One(this.rep(case.binder)).meet(scrutinee)?;
            }
            this.patterns(case)?;
            let mut returns = Returns::Unknown;
            for Alternative { pattern, body } in &case.alternatives {
                let vars: Vec<Var> = pattern.variables().collect();
                returns = returns.meet(this.under(&vars, |this| this.expr(body))?)?;
            }
            Ok(returns)
        })
    }

    fn patterns(&self, case: &Case) -> Checked {
        let (mut seen, mut data) = (FxHashSet::default(), None);
        let binder = self.rep(case.binder);
        for (index, Alternative { pattern, .. }) in case.alternatives.iter().enumerate() {
            let fits = match pattern {
                Pattern::Default => index + 1 == case.alternatives.len(),
                Pattern::Values(_) => false,
                Pattern::Word(value) => binder == Rep::Word && seen.insert(*value),
                Pattern::Constructor(id, vars) => {
                    let constructor = &self.program.constructors[*id];
                    let field_fits = |(var, field): (&Option<Var>, &Field)| {
                        var.is_none_or(|var| self.rep(var) == field.shape.rep)
                    };
                    binder == Rep::Lifted
                        && *data.get_or_insert(constructor.data) == constructor.data
                        && seen.insert(constructor.tag.into())
                        && vars.len() == constructor.fields.len()
                        && vars.iter().zip(&constructor.fields).all(field_fits)
                }
            };
            if !fits {
                let name = self.describe(case.binder);
                return Err(format!(
                    "alternative {} of the case of {name} does not fit",
                    index + 1
                ));
            }
        }
        Ok(())
    }
}
