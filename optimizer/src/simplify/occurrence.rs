//! Occurrence analysis: how each variable is used.
//!
//! On its way it drops dead bindings, and turns a binding that is only ever tail-called into a join
//! point:
//!
//! ```text
//!     let f = \x -> e in case c of { A -> f 1; B -> f 2 }
//!  => join f x -> e in case c of { A -> jump f 1; B -> jump f 2 }
//! ```
//!
//! The free variables of the analysed expression get meaningless results. The simplifier has already
//! bound them, and never asks again.

use cranelift_entity::SecondaryMap;
use lazuli_core::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::join::wants_splitting;
use crate::measure::{is_discardable, size_within};

#[derive(Clone, Default)]
pub struct Occurrence {
    pub count: u32,
    /// Some use may run many times for one run of the binding.
    pub under_lambda: bool,
    /// Two uses lie on one path through the code.
    pub overlapping: bool,
    /// The fewest arguments that a use gives it.
    pub arguments: usize,
    pub scrutinised: bool,
    /// In a recursive group: inlining it would not end.
    pub loop_breaker: bool,
    /// For a parameter of a join point.
    pub given: Given,
    /// Some use is no tail call, or the calls differ in length.
    pub(super) irregular: bool,
    /// The recursive group under analysis that it belongs to, and its place there.
    pub(super) member: Option<(usize, usize)>,
    place: Place,
    born: u32,
    last_use: u32,
    /// For a case binder: the variable that was scrutinised.
    same_as: Option<Var>,
    /// It is bound to a constructor.
    constructed: bool,
    /// A loop hands this parameter on to its next turn.
    carried: bool,
}

/// What the jumps to a join point pass for one parameter.
#[derive(Clone, Default, PartialEq)]
pub enum Given {
    Nothing,
    /// Always this atom, which is in scope at the join point.
    Same(Expr),
    /// Always a new value of this constructor.
    Built(ConstructorId),
    /// Different things, of which some are known constructors or literals.
    SomeKnown,
    #[default]
    Unknown,
}

impl Occurrence {
    /// For a variable that was not analysed.
    pub fn many() -> Occurrence {
        let (under_lambda, overlapping, irregular) = (true, true, true);
        Occurrence { count: 2, under_lambda, overlapping, irregular, ..Occurrence::default() }
    }

    /// Whether the variable can be replaced by `value` with no copying of code or of work.
    pub fn takes(&self, value: &Expr) -> bool {
        let called = matches!(value, Expr::Lambda(..)) && self.arguments > 0;
        self.count == 1 && (!self.under_lambda || called)
    }

    /// Whether each use can have its own copy of `value`: it is small, and only one use can run.
    pub fn takes_copies(&self, value: &Expr) -> bool {
        let limit = match value {
            Expr::Construct(_, fields, _) if fields.iter().all(Expr::is_atom) => 96,
            Expr::Lambda(..) => 0,
            _ => 16,
        };
        let fits = || size_within(value, limit / self.count.max(1) as usize).is_some();
        !self.overlapping && !self.under_lambda && fits()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// How many lambdas and loops enclose it.
    pub depth: u32,
    /// Two places are in tail position to each other if they agree on this.
    pub context: u32,
}

/// What persists from one analysis to the next within a body.
#[derive(Default)]
pub struct Occurrences {
    pub of: SecondaryMap<Var, Occurrence>,
    clock: u32,
}

impl Occurrences {
    /// Returns whether it saw something for the simplifier to do.
    pub fn analyse(
        &mut self,
        expr: &mut Expr,
        variables: &mut Variables,
        program: &Program,
    ) -> bool {
        let mut analyser = Analyser {
            program,
            variables,
            table: self,
            branches: vec![],
            tail_calls: vec![],
            groups: vec![],
            parameters: FxHashMap::default(),
            new_labels: FxHashSet::default(),
            promising: false,
        };
        analyser.nested(expr, Place::default());
        let restructured = !analyser.new_labels.is_empty();
        while !analyser.new_labels.is_empty() {
            let labels = std::mem::take(&mut analyser.new_labels);
            calls_to_jumps(expr, |var| labels.contains(&var).then_some(var));
            analyser.nested(expr, Place::default());
        }
        analyser.promising || restructured
    }
}

/// Turns each use of a variable for which `label` gives a label into a jump to it.
pub(super) fn calls_to_jumps(expr: &mut Expr, label: impl Fn(Var) -> Option<Var>) {
    expr.walk_mut(&mut |node| match node {
        Expr::Var(var) => {
            if let Some(label) = label(*var) {
                *node = Expr::Jump(label, vec![]);
            }
        }
        Expr::Apply(function, arguments, _) => {
            if let Expr::Var(var) = **function
                && let Some(label) = label(var)
            {
                *node = Expr::Jump(label, std::mem::take(arguments));
            }
        }
        _ => {}
    });
}

pub(super) struct Analyser<'a> {
    pub program: &'a Program,
    pub variables: &'a mut Variables,
    pub table: &'a mut Occurrences,
    /// When each enclosing case (true) and each enclosing alternative (false) was entered.
    branches: Vec<(u32, bool)>,
    /// The variables that were counted as tail-called, in case that has to be taken back.
    pub tail_calls: Vec<Var>,
    /// For each recursive group under analysis, the members used by the part now being analysed.
    pub groups: Vec<Vec<usize>>,
    parameters: FxHashMap<Var, Vec<Var>>,
    /// The functions that became join points, whose calls are yet to become jumps.
    pub new_labels: FxHashSet<Var>,
    pub promising: bool,
}

impl Analyser<'_> {
    fn tick(&mut self) -> u32 {
        self.table.clock += 1;
        self.table.clock
    }

    pub fn declare(&mut self, var: Var, place: Place) {
        let born = self.tick();
        self.table.of[var] = Occurrence { place, born, ..Occurrence::default() };
    }

    /// A place inside `place` that is not in tail position.
    pub fn inside(&mut self, place: Place) -> Place {
        Place { context: self.tick(), ..place }
    }

    pub fn nested(&mut self, expr: &mut Expr, place: Place) {
        let place = self.inside(place);
        self.expr(expr, place);
    }

    fn mention(&mut self, var: Var, arguments: usize, place: Place) {
        let now = self.tick();
        let found = &mut self.table.of[var];
        if found.count == 0 {
            found.arguments = arguments;
        } else if !found.overlapping {
            // The innermost thing that holds both this use and the last must be a case.
            let common = self.branches.partition_point(|&(start, _)| start < found.last_use);
            found.overlapping = common == 0 || !self.branches[common - 1].1;
        }
        found.count += 1;
        found.last_use = now;
        found.under_lambda |= place.depth != found.place.depth;
        found.irregular |= place.context != found.place.context || arguments != found.arguments;
        found.arguments = found.arguments.min(arguments);
        if !found.irregular {
            self.tail_calls.push(var);
        }
        if let Some((group, index)) = found.member {
            self.groups[group].push(index);
        }
    }

    pub fn expr(&mut self, expr: &mut Expr, place: Place) {
        match expr {
            Expr::Var(var) => self.mention(*var, 0, place),
            Expr::Global(_) | Expr::Literal(_) | Expr::Unreachable => {}
            Expr::Primitive(Primitive::RunWorld | Primitive::Catch | Primitive::KeepAlive, ..) => {
                let kept = matches!(expr, Expr::Primitive(Primitive::KeepAlive, ..));
                let mut index = 0;
                expr.for_each_child_mut(|action| {
                    self.called(action, usize::from(!kept || index > 0), place);
                    index += 1;
                });
            }
            Expr::Construct(..) | Expr::Primitive(..) | Expr::Foreign(..) | Expr::Values(_) => {
                expr.for_each_child_mut(|argument| self.nested(argument, place));
            }
            Expr::Apply(function, arguments, _) => {
                let once = self.argument_called_once(function, arguments.len());
                for (index, argument) in arguments.iter_mut().enumerate() {
                    let given = once.filter(|&(at, _)| at == index).map_or(0, |(_, given)| given);
                    self.called(argument, given, place);
                }
                match **function {
                    Expr::Var(var) => self.mention(var, arguments.len(), place),
                    _ => self.called(function, arguments.len(), place),
                }
            }
            Expr::Lambda(..) => self.called(expr, 0, place),
            Expr::Refined(body) => self.expr(body, place),
            Expr::Let(..) => self.binding(expr, place),
            Expr::LetRec(..) => self.recursive_group(expr, place),
            Expr::Join(..) | Expr::JoinRec(..) => self.join(expr, place),
            Expr::Jump(label, arguments) => self.jump(*label, arguments, place),
            Expr::Case(_) => self.case(expr, place),
        }
    }

    /// Analyses an operand that is used at most once, as a function of `given` arguments.
    fn called(&mut self, expr: &mut Expr, given: usize, place: Place) {
        let Expr::Lambda(parameters, body) = expr else { return self.nested(expr, place) };
        let once = parameters.iter().skip(given).all(|&var| self.variables[var].one_shot);
        let place = self.inside(Place { depth: place.depth + u32::from(!once), ..place });
        parameters.iter().for_each(|&var| self.declare(var, place));
        self.expr(body, place);
    }

    /// For a function like `build`, which only calls a parameter: which, and with how many arguments.
    fn argument_called_once(&self, function: &Expr, given: usize) -> Option<(usize, usize)> {
        let Expr::Global(global) = function else { return None };
        let (parameters, body) = self.program.globals[*global].body.as_ref()?.expr.split_lambda();
        let Expr::Apply(head, arguments, _) = body else { return None };
        let index = parameters.iter().position(|&var| **head == Expr::Var(var))?;
        size_within(body, 16).filter(|_| given >= parameters.len())?;
        let mut uses = 0;
        body.walk(&mut |node| uses += usize::from(*node == **head));
        (uses == 1).then_some((index, arguments.len()))
    }

    /// Whether nothing about the binding itself stops `var` from becoming a label.
    pub fn may_be_label(&self, var: Var, value: &Expr) -> bool {
        let overloaded = |&var: &Var| self.program.is_dictionary(self.variables[var].shape);
        !matches!(self.variables[var].inline, Inline::Always(_))
            && !value.split_lambda().0.iter().any(overloaded)
    }

    fn binding(&mut self, expr: &mut Expr, place: Place) {
        let Expr::Let(var, value, body) = expr else { return };
        let var = *var;
        self.declare(var, place);
        self.table.of[var].constructed = matches!(**value, Expr::Construct(..));
        self.expr(body, place);
        let found = self.table.of[var].clone();
        if found.count == 0 {
            *expr = std::mem::take(body);
        } else if !found.irregular
            && found.count > 1
            && (found.arguments == value.split_lambda().0.len())
            && !matches!(**value, Expr::Construct(..))
            && self.may_be_label(var, value)
        {
            let mut point = as_join_point(var, std::mem::take(value));
            point.parameters.iter().for_each(|&var| self.declare(var, place));
            self.expr(&mut point.body, place);
            self.new_labels.insert(var);
            *expr = Expr::Join(Box::new(point), std::mem::take(body));
        } else {
            let once = found.count == 1 && !found.under_lambda;
            self.called(value, if once { found.arguments } else { 0 }, place);
            self.promising |= self.variables[var].inline == Inline::Default
                && (value.is_atom() || found.takes(value) || found.takes_copies(value));
        }
    }

    fn join(&mut self, expr: &mut Expr, place: Place) {
        let (points, body, recursive) = match expr {
            Expr::Join(point, body) => (std::slice::from_mut(&mut **point), body, false),
            Expr::JoinRec(points, body) => (&mut points[..], body, true),
            _ => return,
        };
        let inner = Place { depth: place.depth + u32::from(recursive), ..place };
        points.iter().for_each(|point| self.declare(point.label, place));
        for point in &*points {
            for &parameter in &point.parameters {
                self.declare(parameter, inner);
                self.table.of[parameter].given = Given::Nothing;
            }
            self.parameters.insert(point.label, point.parameters.clone());
        }
        if recursive {
            return self.recursive_joins(expr, place);
        }
        self.expr(body, place);
        let point = &mut points[0];
        let found = self.table.of[point.label].clone();
        if found.count == 0 {
            *expr = std::mem::take(body);
            return;
        }
        self.expr(&mut point.body, place);
        self.promising |= found.count == 1 && !found.under_lambda;
        self.promising |= wants_splitting(point, self.table);
        self.settle_parameters(point, false);
    }

    /// Finishes what is known of a join point's parameters, once all jumps and uses are seen.
    pub fn settle_parameters(&mut self, point: &JoinPoint, recursive: bool) {
        for &parameter in &point.parameters {
            let found = &mut self.table.of[parameter];
            if matches!(found.given, Given::Built(_))
                && (found.carried || recursive && !found.scrutinised)
            {
                found.given = Given::SomeKnown;
            }
            self.promising |=
                found.count == 0 || matches!(found.given, Given::Same(_) | Given::Built(_));
        }
    }

    fn jump(&mut self, label: Var, arguments: &mut [Expr], place: Place) {
        self.mention(label, arguments.len(), place);
        for (index, argument) in arguments.iter_mut().enumerate() {
            self.nested(argument, place);
            if let Some(parameters) = self.parameters.get(&label) {
                self.give(parameters[index], argument, self.table.of[label].born);
            }
        }
    }

    fn give(&mut self, parameter: Var, argument: &Expr, label_born: u32) {
        let of = &mut self.table.of;
        let given = match argument {
            Expr::Var(var) if *var == parameter || of[*var].same_as == Some(parameter) => {
                of[parameter].carried = true;
                return;
            }
            Expr::Var(var) if of[*var].born > label_born && of[*var].constructed => {
                Given::SomeKnown
            }
            Expr::Var(var) if of[*var].born > label_born => Given::Unknown,
            Expr::Construct(constructor, fields, _) if fields.is_empty() => {
                Given::Same(Expr::Construct(*constructor, vec![], Site::UNKNOWN))
            }
            Expr::Construct(constructor, ..) => Given::Built(*constructor),
            atom if atom.is_atom() => Given::Same(atom.clone()),
            _ => Given::Unknown,
        };
        let known = |given: &Given| match given {
            Given::Same(atom) => matches!(atom, Expr::Construct(..) | Expr::Literal(_)),
            Given::Built(_) | Given::SomeKnown => true,
            Given::Nothing | Given::Unknown => false,
        };
        let before = &mut of[parameter].given;
        *before = match &*before {
            Given::Nothing => given,
            same if *same == given => given,
            other if known(other) || known(&given) => Given::SomeKnown,
            _ => Given::Unknown,
        };
    }

    fn case(&mut self, expr: &mut Expr, place: Place) {
        let Expr::Case(case) = expr else { return };
        self.declare(case.binder, place);
        if let Expr::Var(var) = case.scrutinee {
            self.table.of[case.binder].same_as = Some(var);
            let unpacks = |first: &Alternative| first.pattern != Pattern::Default;
            self.table.of[var].scrutinised |= case.alternatives.first().is_some_and(unpacks);
        }
        let outside = self.branches.len();
        let branching = case.alternatives.len() > 1;
        if branching {
            let now = self.tick();
            self.branches.push((now, true));
        }
        for Alternative { pattern, body } in &mut case.alternatives {
            pattern.variables().for_each(|var| self.declare(var, place));
            if branching {
                let now = self.tick();
                self.branches.truncate(outside + 1);
                self.branches.push((now, false));
            }
            self.expr(body, place);
            if let Pattern::Constructor(_, fields) = pattern {
                for field in fields {
                    field.take_if(|var| self.table.of[*var].count == 0);
                }
            }
        }
        self.branches.truncate(outside);
        let dead = |var: Var| self.table.of[var].count == 0;
        if let [only] = &mut case.alternatives[..]
            && dead(case.binder)
            && only.pattern.variables().all(dead)
            && is_discardable(&case.scrutinee)
        {
            *expr = std::mem::take(&mut only.body);
        } else {
            self.nested(&mut case.scrutinee, place);
        }
    }
}

pub(super) fn as_join_point(label: Var, value: Expr) -> JoinPoint {
    match value {
        Expr::Lambda(parameters, body) => JoinPoint { label, parameters, body: *body },
        body => JoinPoint { label, parameters: vec![], body },
    }
}
