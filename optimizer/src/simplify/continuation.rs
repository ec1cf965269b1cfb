//! What happens to the result of an expression, and how several branches can share that.
//!
//! ```text
//!     case (case x of { A -> Nothing; B -> Just 1 }) of { Nothing -> e; Just y -> f }
//!  => join none -> e in join some y -> f in case x of { A -> jump none; B -> jump some 1 }
//! ```
//!
//! Once its alternatives are jumps the outer case is small, so each inner branch gets a copy.

use std::rc::Rc;

use lazuli_core::*;

use super::Simplifier;
use super::case::{Tag, matching};
use super::knowledge::Substitution;

/// A case with more alternatives than this is not copied for a value that it could not resolve.
const COPIED_ALTERNATIVES: usize = 3;

#[derive(Clone)]
pub enum Argument {
    Input(Expr),
    Output(Expr),
}

impl Argument {
    pub fn expr(&self) -> &Expr {
        let (Argument::Input(expr) | Argument::Output(expr)) = self;
        expr
    }

    pub fn take(&mut self) -> Argument {
        std::mem::replace(self, Argument::Output(Expr::Unreachable))
    }
}

#[derive(Clone)]
pub struct Call {
    pub function: GlobalId,
    pub arguments: Vec<Argument>,
    pub site: Site,
}

#[derive(Clone)]
pub enum Frame {
    Apply(Vec<Argument>, Site),
    /// A case, as input and with no scrutinee.
    Select(Box<Case>),
    /// A case, as output. It has taken in all that came after it, so no frame is below it.
    Shared(Rc<Shared>),
    /// The result is this argument of a call that is sure to evaluate it.
    Operand(Box<Call>, usize),
}

pub struct Shared {
    case: Case,
    /// A join point that takes the value and does the whole case.
    whole: Option<Var>,
}

/// The frames from the outermost in. It is cloned only after [`Simplifier::share`].
#[derive(Clone, Default)]
pub struct Continuation(Vec<Frame>);

impl Continuation {
    pub fn new() -> Continuation {
        Continuation::default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn top(&self) -> Option<&Frame> {
        self.0.last()
    }

    pub fn is_case(&self) -> bool {
        matches!(self.top(), Some(Frame::Select(_) | Frame::Shared(_)))
    }

    pub fn push(&mut self, frame: Frame) {
        self.0.push(frame);
    }

    pub fn pop(&mut self) -> Option<Frame> {
        self.0.pop()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push_arguments(&mut self, mut arguments: Vec<Argument>, site: Site) {
        if !arguments.is_empty() {
            arguments.append(&mut self.take_arguments().0);
            self.push(Frame::Apply(arguments, site));
        }
    }

    pub fn take_arguments(&mut self) -> (Vec<Argument>, Site) {
        match self.0.pop_if(|frame| matches!(frame, Frame::Apply(..))) {
            Some(Frame::Apply(arguments, site)) => (arguments, site),
            _ => (vec![], Site::UNKNOWN),
        }
    }
}

/// Whether a copy of this costs no more than a jump to it.
pub fn is_tiny(expr: &Expr) -> bool {
    let atoms = |exprs: &[Expr]| exprs.iter().all(Expr::is_atom);
    match expr {
        Expr::Jump(_, arguments) => atoms(arguments),
        Expr::Values(operands) | Expr::Construct(_, operands, _) => {
            operands.len() <= 4 && atoms(operands)
        }
        Expr::Apply(function, operands, _) => {
            function.is_atom() && operands.len() <= 4 && atoms(operands)
        }
        Expr::Case(case) => case.alternatives.is_empty() && case.scrutinee.is_atom(),
        _ => expr.is_atom(),
    }
}

impl Simplifier<'_, '_> {
    /// Pops a case, as input. If `tag` is known, it may have only the alternative that matches.
    pub(super) fn take_case(
        &mut self,
        k: &mut Continuation,
        tag: Option<Tag>,
    ) -> Option<Box<Case>> {
        let shared =
            match k.0.pop_if(|frame| matches!(frame, Frame::Select(_) | Frame::Shared(_)))? {
                Frame::Select(case) => return Some(case),
                Frame::Shared(shared) => shared,
                _ => return None,
            };
        let Case { binder, site, ref alternatives, .. } = shared.case;
        let alternatives = match (tag, shared.whole) {
            (Some(tag), _) => {
                Vec::from_iter(matching(alternatives, tag).map(|index| alternatives[index].clone()))
            }
            (None, Some(label)) => {
                let body = Expr::Jump(label, vec![Expr::Var(binder)]);
                vec![Alternative { pattern: Pattern::Default, body }]
            }
            (None, None) => alternatives.clone(),
        };
        match self.recycle(&Expr::case(Expr::Unreachable, binder, alternatives, site)) {
            Expr::Case(case) => Some(case),
            _ => None,
        }
    }

    /// Binds the big parts of a continuation to variables and labels, so that it can be cloned.
    pub(super) fn share(&mut self, k: &mut Continuation) {
        for frame in std::mem::take(&mut k.0) {
            let frame = match frame {
                Frame::Apply(mut arguments, site) => {
                    self.name_arguments(&mut arguments, site);
                    Frame::Apply(arguments, site)
                }
                Frame::Operand(mut call, index) => {
                    self.name_arguments(&mut call.arguments, call.site);
                    Frame::Operand(call, index)
                }
                Frame::Select(case) => self.share_case(*case, &std::mem::take(k)),
                shared @ Frame::Shared(_) => shared,
            };
            k.push(frame);
        }
    }

    fn name_arguments(&mut self, arguments: &mut [Argument], site: Site) {
        for argument in arguments {
            let value = self.output(argument.take());
            *argument = Argument::Output(self.name(value, site));
        }
    }

    fn share_case(&mut self, mut case: Case, rest: &Continuation) -> Frame {
        self.shrink_alternatives(&mut case, &[], rest);
        let whole = (case.alternatives.len() > COPIED_ALTERNATIVES).then(|| {
            let value = self.fresh_like(case.binder);
            self.variables[value].evaluated = self.variables[value].shape.rep == Rep::Lifted;
            let whole = Case { scrutinee: Expr::Var(value), ..case.clone() };
            let body = copy::duplicate(&Expr::Case(Box::new(whole)), &mut self.variables);
            self.new_join_point(vec![value], body, case.site)
        });
        Frame::Shared(Rc::new(Shared { case, whole }))
    }

    /// Simplifies the alternatives of `case`, and makes a join point of each that is not tiny. Those
    /// are defined outside the scope of `parameters`, so they are passed the ones that they use.
    pub(super) fn shrink_alternatives(
        &mut self,
        case: &mut Case,
        parameters: &[Var],
        k: &Continuation,
    ) {
        self.complete_alternatives(case);
        let outer: Vec<Var> = [case.binder].into_iter().chain(parameters.iter().copied()).collect();
        for alternative in &mut case.alternatives {
            let inner: Vec<Var> = outer.iter().map(|&var| self.fresh_like(var)).collect();
            self.variables[inner[0]].evaluated = self.variables[inner[0]].shape.rep == Rep::Lifted;
            for (&outer, &own) in outer.iter().zip(&inner) {
                self.declare_parameter(own);
                let same = if case.scrutinee == Expr::Var(outer) { inner[0] } else { own };
                self.locals[outer].substitution = Substitution::Atom(Expr::Var(same));
            }
            self.alternative(inner[0], None, alternative, k.clone());
            if is_tiny(&alternative.body) {
                alternative.body.walk_mut(&mut |node| {
                    node.for_each_variable_mut(|var| {
                        *var = inner.iter().position(|v| v == var).map_or(*var, |at| outer[at]);
                    })
                });
                continue;
            }
            let mut passed: Vec<(Var, Var)> =
                inner.into_iter().zip(outer.iter().copied()).collect();
            let mut rebind = |this: &mut Self, var: &mut Var, strict: bool| {
                let own = std::mem::replace(var, this.fresh_like(*var));
                this.variables[own].evaluated = strict;
                passed.push((own, *var));
            };
            match &mut alternative.pattern {
                Pattern::Values(vars) => vars.iter_mut().for_each(|var| rebind(self, var, false)),
                Pattern::Constructor(id, fields) => {
                    for (index, var) in fields.iter_mut().enumerate() {
                        let strict = self.globals.program.constructors[*id].fields[index].strict;
                        var.iter_mut().for_each(|var| rebind(self, var, strict));
                    }
                }
                Pattern::Word(_) | Pattern::Default => {}
            }
            passed.retain(|(own, _)| self.locals[*own].mentioned);
            let parameters = passed.iter().map(|pair| pair.0).collect();
            let body = std::mem::take(&mut alternative.body);
            let label = self.new_join_point(parameters, body, case.site);
            self.locals[label].mentioned = true;
            alternative.body = Expr::Jump(label, passed.iter().map(|p| Expr::Var(p.1)).collect());
        }
        outer.iter().for_each(|&var| self.declare(var));
        self.locals[case.binder].mentioned = true;
    }
}
