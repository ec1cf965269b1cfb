//! What is known about the variables in scope.

use std::rc::Rc;

use lazuli_core::*;

use super::Simplifier;
use super::case::Tag;
use super::continuation::Argument;
use super::globals::Progress;
use super::guidance::Guidance;
use super::join::Passing;
use super::primitive::Operation;
use crate::measure;

#[derive(Clone, Default)]
pub struct Local {
    pub substitution: Substitution,
    pub fact: Fact,
    /// The output that a pending binding gives it. For a label, that is always a lambda.
    pub value: Option<Expr>,
    /// Whether the output may use it.
    pub mentioned: bool,
    pub loop_breaker: bool,
    /// A loop whose calls get copies for the constructors that they pass.
    pub specialisable: bool,
    /// Its copies are being made, so a call of it is a recursive one.
    pub closing: bool,
    pub guidance: Option<Rc<Guidance>>,
    /// For a variable of a pattern: the variable that holds the whole value.
    pub whole: Option<Var>,
}

/// What a variable of the input turns into.
#[derive(Clone, Default)]
pub enum Substitution {
    #[default]
    Itself,
    Atom(Expr),
    /// Its only use takes this.
    Once(Argument),
    /// Each use takes a copy of this output.
    Copies(Expr),
    /// The only jump to this label takes the join point's body.
    Block(Box<JoinPoint>),
    /// The join point has a new label and other parameters.
    Relabel(Var, Rc<[Passing]>),
}

/// What holds for a variable of the output.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fact {
    #[default]
    Nothing,
    Evaluated,
    /// It was scrutinised, and this variable has the value.
    Same(Var),
    Word(i64),
    /// It has matched a pattern, whose fields are at this index of [`Simplifier::matches`].
    Matched(ConstructorId, usize),
}

pub enum Undo {
    Fact(Var, Fact),
    Operation(Operation),
}

/// What an argument will be, as far as shows without simplifying it.
#[derive(Clone, Copy)]
pub enum View<'a> {
    /// The flag tells whether the fields are in this body, and not in a global's.
    Constructor(ConstructorId, &'a [Expr], bool),
    Matched(ConstructorId, &'a [Option<Var>]),
    Literal,
    Function,
    Evaluated,
    Computation,
    Unknown,
}

impl Simplifier<'_, '_> {
    pub(super) fn declare(&mut self, var: Var) {
        self.locals[var] = Local::default();
    }

    pub(super) fn declare_parameter(&mut self, var: Var) {
        let fact = if self.variables[var].evaluated { Fact::Evaluated } else { Fact::Nothing };
        self.locals[var] = Local { fact, ..Local::default() };
    }

    /// Notes a use in the output. One in a rehearsal does not keep an original that has copies.
    pub(super) fn mention(&mut self, var: Var) {
        let local = &mut self.locals[var];
        local.mentioned |= !local.specialisable || self.rehearsals == 0;
    }

    /// Holds until the current scope closes.
    pub(super) fn learn(&mut self, var: Var, fact: Fact) {
        let before = std::mem::replace(&mut self.locals[var].fact, fact);
        self.trail.push(Undo::Fact(var, before));
    }

    pub(super) fn forget(&mut self, length: usize) {
        for undo in self.trail.drain(length..).rev() {
            match undo {
                Undo::Fact(var, fact) => self.locals[var].fact = fact,
                Undo::Operation(operation) => drop(self.operations.remove(&operation)),
            }
        }
    }

    /// The output that an atom is bound to, if it may be relied on.
    pub(super) fn value<'e>(&'e self, output: &'e Expr) -> &'e Expr {
        match *output {
            Expr::Var(var) => self.locals[var].value.as_ref().unwrap_or(output),
            Expr::Global(global)
                if self.globals.is_dictionary(global)
                    || self.globals.entry(global).progress == Progress::Done
                        && self.globals.is_transparent(global) =>
            {
                self.globals.expr(global)
            }
            _ => output,
        }
    }

    /// How many parameters this output is known to have.
    pub(super) fn arity(&self, output: &Expr) -> usize {
        match output {
            Expr::Global(_) => measure::arity(self.globals.program, output),
            _ => self.value(output).split_lambda().0.len(),
        }
    }

    pub(super) fn is_partial_application(&self, output: &Expr) -> bool {
        matches!(output, Expr::Apply(function, given, _) if given.len() < self.arity(function))
    }

    /// Whether building this output is all the work there is to it.
    pub(super) fn is_value(&self, output: &Expr) -> bool {
        matches!(output, Expr::Construct(..) | Expr::Lambda(..))
            || output.is_atom()
            || self.is_partial_application(output)
    }

    /// Which alternative of a case this output would take.
    pub(super) fn tag(&self, output: &Expr) -> Option<Tag> {
        if let Expr::Var(var) = output
            && let Fact::Matched(constructor, _) = self.locals[*var].fact
        {
            return Some(Tag::Constructor(constructor));
        }
        match self.value(output) {
            Expr::Construct(constructor, ..) => Some(Tag::Constructor(*constructor)),
            Expr::Literal(Literal::Word(word)) => Some(Tag::Word(*word)),
            Expr::Lambda(..) => Some(Tag::Other),
            _ => (self.arity(output) > 0).then_some(Tag::Other),
        }
    }

    pub(super) fn is_evaluated(&self, output: &Expr) -> bool {
        match *output {
            Expr::Var(var)
                if self.variables[var].shape.rep != Rep::Lifted
                    || self.locals[var].fact != Fact::Nothing =>
            {
                true
            }
            Expr::Literal(_) => true,
            _ => self.tag(output).is_some(),
        }
    }

    /// An atom for a field of a known constructor, or for an argument of a partial application.
    pub(super) fn operand(&mut self, atom: &Expr, index: usize) -> Expr {
        let var = match *atom {
            Expr::Var(var) => var,
            Expr::Global(global) => return self.globals.operand(global, index),
            _ => return Expr::Unreachable,
        };
        if let Fact::Matched(constructor, fields) = self.locals[var].fact {
            let field = self.matches[fields][index].unwrap_or_else(|| {
                let shape = self.globals.program.constructors[constructor].fields[index].shape;
                let field = self.fresh_named(symbol!("field"), shape, self.variables[var].site);
                self.declare_field(field, var, constructor, index);
                field
            });
            self.matches[fields][index] = Some(field);
            self.locals[field].mentioned = true;
            return Expr::Var(field);
        }
        let part = self.variables.next_key();
        let Some(Expr::Construct(_, operands, site) | Expr::Apply(_, operands, site)) =
            &mut self.locals[var].value
        else {
            return Expr::Unreachable;
        };
        if operands[index].is_atom() {
            return operands[index].clone();
        }
        let (value, site) = (std::mem::replace(&mut operands[index], Expr::Var(part)), *site);
        self.fresh_named(symbol!("part"), Shape::LIFTED, site);
        self.locals[part] = Local { value: Some(value), mentioned: true, ..Local::default() };
        // A part of a recursive value may lead back to itself.
        self.locals[part].loop_breaker = self.locals[var].loop_breaker;
        self.parts.entry(var).or_default().push(part);
        Expr::Var(part)
    }

    pub(super) fn declare_field(&mut self, var: Var, whole: Var, of: ConstructorId, index: usize) {
        let field = self.globals.program.constructors[of].fields[index];
        let fact = if field.strict { Fact::Evaluated } else { Fact::Nothing };
        self.locals[var] = Local { fact, whole: Some(whole), ..Local::default() };
        let shape = &mut self.variables[var].shape;
        shape.data = shape.data.or(field.shape.data);
    }

    /// Looks at input or output. `local` tells whether its variables are this body's.
    pub(super) fn view<'e>(&'e self, mut expr: &'e Expr, mut local: bool) -> View<'e> {
        let mut otherwise = View::Unknown;
        for _ in 0..8 {
            expr = match expr {
                Expr::Var(var) if local => {
                    let known = &self.locals[*var];
                    match (&known.substitution, &known.value) {
                        (Substitution::Once(argument), _) => argument.expr(),
                        (Substitution::Atom(expr) | Substitution::Copies(expr), _) => expr,
                        (_, Some(value)) if self.is_value(value) => value,
                        _ => return self.view_fact(*var).unwrap_or(otherwise),
                    }
                }
                Expr::Global(global) => {
                    let value = self.globals.expr(*global);
                    if measure::is_partial_application(self.globals.program, value) {
                        return View::Function;
                    }
                    local = false;
                    match value {
                        Expr::Construct(..) | Expr::Lambda(..) | Expr::Global(_) => value,
                        _ => return otherwise,
                    }
                }
                Expr::Let(_, _, body) | Expr::LetRec(_, body) => {
                    otherwise = View::Computation;
                    // What is known of the variables bound here is out of date.
                    local = false;
                    body
                }
                Expr::Construct(id, fields, _) => return View::Constructor(*id, fields, local),
                Expr::Literal(Literal::Filler) => return otherwise,
                Expr::Literal(_) => return View::Literal,
                Expr::Lambda(..) => return View::Function,
                Expr::Apply(function, given, _) => {
                    let comparable = local || matches!(**function, Expr::Global(_));
                    let partial = comparable && given.len() < self.arity(function);
                    return if partial { View::Function } else { View::Computation };
                }
                Expr::Var(_) | Expr::Unreachable => return otherwise,
                _ => return View::Computation,
            };
        }
        otherwise
    }

    pub(super) fn view_fact(&self, var: Var) -> Option<View<'_>> {
        match self.locals[var].fact {
            Fact::Nothing => None,
            Fact::Evaluated => Some(View::Evaluated),
            Fact::Same(other) => self.view_fact(other),
            Fact::Word(_) => Some(View::Literal),
            Fact::Matched(id, fields) => Some(View::Matched(id, &self.matches[fields])),
        }
    }
}
