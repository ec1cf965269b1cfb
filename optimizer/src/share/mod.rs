//! Shares the work that a loop or a function would repeat with the same inputs: full laziness,
//! without its space leaks.
//!
//! A number takes no room, so it simply moves out:
//!
//! ```text
//!     letrec go = \x -> .. case length ys of n -> ..
//!  => let t = case length ys of n -> I# n in letrec go = \x -> .. case (case t of I# n -> n) of n -> ..
//! ```
//!
//! Anything else may be a long list that must not be kept, so it stays, and goes through a *memo*:
//!
//! ```text
//!     letrec go = \x -> .. expand ys ..
//!  => case %new_memo of m -> letrec go = \x -> .. case %share m (expand ys) of (# t #) -> t ..
//! ```
//!
//! `%share` gives either its argument or one that the memo was given earlier, which means the same.
//! The runtime decides, and keeps a value only for a bounded amount of allocation. The memo of a
//! closed expression is a global.
//!
//! Only code that allocates anyway is changed, so a loop that allocates nothing stays so. Two memos
//! must never be merged, so the simplifier cannot come after this pass. It would by then have mixed
//! many an invariant with the code around it, so they get [`marks`] before it starts.

mod branches;
mod marks;
mod survey;

use std::iter::successors;
use std::mem::{replace, take};

use cranelift_entity::{EntitySet, SecondaryMap};
use lazuli_core::*;
use rustc_hash::FxHashMap;

use crate::derived::{declare, fresh};
use crate::measure::{is_bottom, is_partial_application};
use survey::{Calls, Survey};

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Marks what may be worth sharing.
    Mark,
    /// Keeps the marks of what still is.
    Review,
    Share,
}

pub fn run(program: &mut Program, stage: Stage, diverges: impl Fn(GlobalId) -> Option<usize>) {
    let calls = Calls::new(program, &diverges);
    let boxes = [(Rep::Word, "I#"), (Rep::Double, "D#")].map(|(rep, name)| {
        let name = GlobalName::new("GHC.Types", name);
        (rep, program.constructors.iter().find(|(_, known)| known.name == name).map(|(id, _)| id))
    });
    for origin in program.globals.keys().filter(|&id| diverges(id).is_none()) {
        let Some(mut body) = program.globals[origin].body.take() else { continue };
        let Body { variables, expr } = &mut body;
        let marked = if stage == Stage::Mark { EntitySet::new() } else { marks::remove(expr) };
        if stage == Stage::Review && marked.is_empty() {
            program.globals[origin].body = Some(body);
            continue;
        } else if stage == Stage::Share {
            branches::run(expr, variables, &calls);
        }
        let mut sharer = Sharer {
            survey: Survey::new(program, &calls, expr),
            stage,
            marked,
            had_mark: 0,
            sources: SecondaryMap::new(),
            program,
            origin,
            variables,
            diverges: &diverges,
            boxes,
            next: 0,
            repeats: vec![],
            labels: EntitySet::new(),
            evaluated_at: SecondaryMap::new(),
            refined_at: 0,
            pending: FxHashMap::default(),
        };
        sharer.visit(expr, Place::Definition, 0);
        program.globals[origin].body = Some(body);
    }
}

/// What is expected of an expression.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// The right side of a global or a recursive binding, or a function that is called.
    Definition,
    /// An argument, or the right side of a `let`.
    Suspended(Shape),
    Evaluated(Shape),
    /// A function's result, or several values.
    Unknown,
}

/// A lambda or a loop around the current place.
struct Repeat {
    /// The nearest node around it that bindings can be put in front of, or 0 for none.
    anchor: usize,
    /// The names by which it calls itself.
    names: Vec<Var>,
    /// Whether the current place is on its way out, and so is reached only once.
    is_leaving: bool,
    builds: bool,
}

/// How an invariant is shared. With no anchor, it or its memo goes to the top level.
#[derive(Clone, Copy)]
enum Plan {
    Mark,
    Move(Shape, Option<usize>),
    Memoise(Option<usize>),
}

/// What to put in front of an anchor.
enum Binding {
    Memo(Var),
    Number(Var, Expr),
}

struct Sharer<'a> {
    program: &'a mut Program,
    origin: GlobalId,
    variables: &'a mut Variables,
    diverges: &'a dyn Fn(GlobalId) -> Option<usize>,
    boxes: [(Rep, Option<ConstructorId>); 2],
    survey: Survey,
    stage: Stage,
    /// The variables whose values had marks.
    marked: EntitySet<Var>,
    /// The latest node that is the value of one of those.
    had_mark: usize,
    /// For a variable that stands for a pure expression, what [`Sharer::source`] says of that.
    sources: SecondaryMap<Var, Option<Option<usize>>>,
    /// The number of the next node to visit.
    next: usize,
    /// Outermost first.
    repeats: Vec<Repeat>,
    labels: EntitySet<Var>,
    /// The innermost `case` on each variable, and the innermost refinement. Code may rely on them,
    /// so it does not move past them.
    evaluated_at: SecondaryMap<Var, usize>,
    refined_at: usize,
    pending: FxHashMap<usize, Vec<Binding>>,
}

impl Sharer<'_> {
    fn visit(&mut self, expr: &mut Expr, place: Place, anchor: usize) {
        let number = self.next;
        let is_value = matches!(expr, Expr::Lambda(..) | Expr::Construct(..))
            || is_partial_application(self.program, expr);
        let is_call = matches!(expr, Expr::Apply(..) | Expr::Primitive(..));
        if !self.survey.nodes[number].work.loops
            || is_call && is_bottom(expr, self.variables, &self.diverges)
        {
            self.next = self.survey.nodes[number].end;
            return;
        }
        self.next += 1;
        let plan = if is_value { None } else { self.plan(expr, place, number) };
        // What is shared is no longer repeated, though its own loops may have invariants too.
        let repeats = plan.map(|_| take(&mut self.repeats));
        let keeps_form = is_value && matches!(place, Place::Definition | Place::Suspended(_));
        let anchor =
            if keeps_form || matches!(expr, Expr::Primitive(..)) { anchor } else { number };
        self.children(expr, place, number, anchor);
        for binding in self.pending.remove(&number).unwrap_or_default() {
            *expr = match binding {
                Binding::Memo(memo) => Expr::force(
                    new_memo(self.variables[memo].site),
                    memo,
                    take(expr),
                    Site::UNKNOWN,
                ),
                Binding::Number(var, value) => Expr::let_in(var, value, take(expr)),
            };
        }
        if let Some((plan, repeats)) = plan.zip(repeats) {
            self.repeats = repeats;
            let site = self.site_of(expr);
            match plan {
                Plan::Mark => marks::put(expr, site, self.variables),
                Plan::Move(shape, anchor) => self.move_out(expr, shape, anchor, site),
                Plan::Memoise(anchor) => self.memoise(expr, anchor, site),
            }
        }
    }

    fn children(&mut self, expr: &mut Expr, place: Place, number: usize, anchor: usize) {
        let tail = match place {
            Place::Suspended(shape) | Place::Evaluated(shape) => Place::Evaluated(shape),
            _ => Place::Unknown,
        };
        match expr {
            Expr::Lambda(..) => self.function(expr, vec![], number, anchor),
            Expr::Let(var, value, body) => {
                self.sources[*var] = self.source(self.next);
                if self.marked.contains(*var) {
                    self.had_mark = self.next;
                }
                self.visit(value, Place::Suspended(self.variables[*var].shape), anchor);
                self.visit(body, tail, anchor);
            }
            Expr::LetRec(bindings, _) => {
                let names: Vec<Var> = bindings.iter().map(|(var, _)| *var).collect();
                let source = self.source_of_group(&names);
                names.iter().for_each(|&var| self.sources[var] = source);
                if self.stage == Stage::Mark && self.mark_group(expr, source) {
                    return self.visit(marks::scope(expr, names.len()), tail, anchor);
                }
                let Expr::LetRec(bindings, body) = expr else { unreachable!("it is unchanged") };
                // In a large group, to follow every name would take quadratic time.
                let names = if names.len() > 8 { vec![] } else { names };
                for (_, value) in bindings {
                    if let Expr::Lambda(..) = value {
                        self.next += 1;
                        self.function(value, names.clone(), self.next - 1, anchor);
                    } else {
                        self.visit(value, Place::Definition, anchor);
                    }
                }
                self.visit(body, tail, anchor);
            }
            Expr::Join(point, body) => {
                self.labels.insert(point.label);
                self.visit(&mut point.body, tail, anchor);
                self.visit(body, tail, anchor);
            }
            Expr::JoinRec(points, body) => {
                let names: Vec<Var> = points.iter().map(|point| point.label).collect();
                self.labels.extend(names.iter().copied());
                let builds = self.survey.nodes[number].work.builds;
                self.repeats.push(Repeat { anchor, names, is_leaving: false, builds });
                points.iter_mut().for_each(|point| self.visit(&mut point.body, tail, anchor));
                self.repeats.pop();
                self.visit(body, tail, anchor);
            }
            Expr::Case(case) => self.case(case, tail, number, anchor),
            Expr::Refined(inside) => {
                let outer = replace(&mut self.refined_at, number);
                self.visit(inside, tail, anchor);
                self.refined_at = outer;
            }
            Expr::Apply(function, arguments, _) => {
                self.visit(function, Place::Definition, anchor);
                arguments
                    .iter_mut()
                    .for_each(|a| self.visit(a, Place::Suspended(Shape::LIFTED), anchor));
            }
            _ => {
                expr.for_each_child_mut(|a| self.visit(a, Place::Suspended(Shape::LIFTED), anchor))
            }
        }
    }

    fn function(&mut self, lambda: &mut Expr, names: Vec<Var>, number: usize, anchor: usize) {
        let Expr::Lambda(parameters, body) = lambda else { unreachable!("it is a function") };
        let is_leaving = self.variables[parameters[0]].one_shot;
        let builds = self.survey.nodes[number].work.builds;
        self.repeats.push(Repeat { anchor, names, is_leaving, builds });
        self.visit(body, Place::Unknown, anchor);
        self.repeats.pop();
    }

    fn case(&mut self, case: &mut Case, tail: Place, number: usize, anchor: usize) {
        let place = match case.alternatives.first().map(|alternative| &alternative.pattern) {
            None | Some(Pattern::Values(_)) => Place::Unknown,
            Some(Pattern::Constructor(id, _)) => {
                Place::Evaluated(Shape::data(self.program.constructors[*id].data))
            }
            Some(_) => Place::Evaluated(self.variables[case.binder].shape),
        };
        let fields =
            || case.alternatives.iter().flat_map(|alternative| alternative.pattern.variables());
        // What comes with a state token may be a new mutable object each time.
        let has_token = fields().any(|var| self.variables[var].shape.rep == Rep::Void);
        let source = self.source(self.next).filter(|_| !has_token && !is_fresh(&case.scrutinee));
        fields().chain([case.binder]).for_each(|var| self.sources[var] = source);
        self.visit(&mut case.scrutinee, place, anchor);
        let outer = match case.scrutinee {
            Expr::Var(var) => Some((var, replace(&mut self.evaluated_at[var], number))),
            _ => None,
        };
        let is_choice = case.alternatives.len() > 1 && self.goes_round(number) == Some(true);
        for alternative in &mut case.alternatives {
            let leaves = is_choice && self.goes_round(self.next) == Some(false);
            let was_leaving = self.repeats.last_mut().map(|last| {
                let is_leaving = last.is_leaving || leaves;
                replace(&mut last.is_leaving, is_leaving)
            });
            self.visit(&mut alternative.body, tail, anchor);
            if let Some((last, was_leaving)) = self.repeats.last_mut().zip(was_leaving) {
                last.is_leaving = was_leaving;
            }
        }
        if let Some((var, at)) = outer {
            self.evaluated_at[var] = at;
        }
    }

    /// Whether a node may run the innermost loop again, if that is known.
    fn goes_round(&self, number: usize) -> Option<bool> {
        let (names, free) = (&self.repeats.last()?.names, self.survey.nodes[number].free.as_ref()?);
        let is_inner_label = |&var: &Var| {
            self.labels.contains(var)
                && self.survey.binding[var] > self.repeats[self.repeats.len() - 1].anchor
        };
        Some(!names.is_empty() && free.iter().any(|var| names.contains(var) || is_inner_label(var)))
    }

    /// The anchor of the outermost repetition that starts after this node, if any is under way.
    fn anchor_after(&self, node: usize) -> Option<usize> {
        let inside = &self.repeats[self.repeats.partition_point(|repeat| repeat.anchor <= node)..];
        inside.iter().find(|repeat| !repeat.is_leaving).map(|repeat| repeat.anchor)
    }

    /// The latest node that binds an input of this one, if it has any. A variable that only names a
    /// pure expression is no input: its own inputs are. An impure or very open node has no answer.
    fn source(&self, number: usize) -> Option<Option<usize>> {
        self.source_without(number, &[])
    }

    fn source_without(&self, number: usize, ignored: &[Var]) -> Option<Option<usize>> {
        let node = &self.survey.nodes[number];
        let mut latest = None;
        for &var in node.free.as_ref().filter(|_| !node.work.is_impure)? {
            let shape = self.variables[var].shape;
            if self.labels.contains(var) || shape.rep == Rep::Void {
                return None;
            }
            // Specialisation is yet to make constants of dictionaries.
            let is_constant = self.stage == Stage::Mark && self.program.is_dictionary(shape);
            if !is_constant && !ignored.contains(&var) {
                latest = latest.max(self.sources[var].unwrap_or(Some(self.survey.binding[var])));
            }
        }
        Some(latest)
    }

    /// The same for the recursive bindings that are the next nodes.
    fn source_of_group(&self, names: &[Var]) -> Option<Option<usize>> {
        let nodes = successors(Some(self.next), |&at| Some(self.survey.nodes[at].end));
        let mut sources = nodes.take(names.len()).map(|at| self.source_without(at, names));
        sources
            .try_fold(None, |latest, source| Some(latest.max(source?)))
            .filter(|_| names.len() <= 8)
    }

    /// Where the memo for a node with this source belongs, if that is computed again from the same inputs: at an anchor,
    /// or at the top level.
    fn home(&self, source: Option<Option<usize>>) -> Option<Option<usize>> {
        match source? {
            None => self.repeats.iter().rev().any(|repeat| !repeat.is_leaving).then_some(None),
            Some(node) => self.anchor_after(node).map(Some),
        }
    }

    /// Marks a recursive group if it is invariant and builds a structure, and then passes its bindings,
    /// which are the next nodes. Says whether it did.
    fn mark_group(&mut self, group: &mut Expr, source: Option<Option<usize>>) -> bool {
        let Expr::LetRec(bindings, _) = group else { return false };
        let (mut end, mut builds) = (self.next, false);
        for _ in 0..bindings.len() {
            builds |= self.survey.nodes[end].work.builds_structure;
            end = self.survey.nodes[end].end;
        }
        let is_marked = builds
            && self.home(source).is_some()
            && marks::put_on_knot(group, self.variables, self.program);
        if is_marked {
            self.next = end;
        }
        is_marked
    }

    /// What to do with `expr`, if it is invariant and worth sharing.
    fn plan(&self, expr: &Expr, place: Place, number: usize) -> Option<Plan> {
        let (Place::Suspended(shape) | Place::Evaluated(shape)) = place else { return None };
        let work = self.survey.nodes[number].work;
        let home = self.home(self.source(number).filter(|_| !expr.is_atom()));
        let may_mark = match self.stage {
            Stage::Mark => marks::is_data(expr, shape, self.program),
            Stage::Review => number == self.had_mark,
            Stage::Share => {
                let moved =
                    home.filter(|_| self.is_small(shape)).and_then(|_| self.destination(number));
                let memo = home.filter(|_| shape.rep == Rep::Lifted && work.builds);
                return moved.map(|anchor| Plan::Move(shape, anchor)).or(memo.map(Plan::Memoise));
            }
        };
        (may_mark && work.builds_structure && home.is_some()).then_some(Plan::Mark)
    }

    /// Where a number can move to, out of the repetitions that its variables are bound outside, if that pays.
    fn destination(&self, number: usize) -> Option<Option<usize>> {
        let free = self.survey.nodes[number].free.as_ref()?;
        let Some(newest) = free.iter().map(|&var| self.survey.binding[var]).max() else {
            return (self.refined_at == 0).then_some(None);
        };
        let barriers = free.iter().map(|&var| self.evaluated_at[var]);
        let anchor = self.anchor_after(barriers.fold(newest.max(self.refined_at), usize::max))?;
        self.repeats.last()?.builds.then_some(Some(anchor))
    }

    fn site_of(&self, expr: &Expr) -> Site {
        match expr {
            Expr::Let(_, _, body)
            | Expr::LetRec(_, body)
            | Expr::Join(_, body)
            | Expr::JoinRec(_, body) => self.site_of(body),
            _ => expr.site(),
        }
    }

    fn box_for(&self, rep: Rep) -> Option<ConstructorId> {
        self.boxes.iter().find(|(boxed, _)| *boxed == rep)?.1
    }

    /// Whether a value of this shape points to nothing.
    fn is_small(&self, shape: Shape) -> bool {
        let Some(data) = shape.data else { return self.box_for(shape.rep).is_some() };
        let constructors = self.program.data_types[data].constructors.iter();
        let mut fields = constructors.flat_map(|&id| &self.program.constructors[id].fields);
        fields.all(|field| !matches!(field.shape.rep, Rep::Lifted | Rep::Unlifted))
    }

    fn define(&mut self, suffix: &str, expr: Expr, site: Site) -> Expr {
        let global = declare(
            self.program,
            self.origin,
            suffix,
            Attributes { site, ..Attributes::default() },
        );
        self.program.globals[global].body = Some(copy::extract(expr, self.variables));
        Expr::Global(global)
    }

    /// Binds `expr` at an anchor, or else at the top level.
    fn move_out(&mut self, expr: &mut Expr, shape: Shape, anchor: Option<usize>, site: Site) {
        let constructor = self.box_for(shape.rep);
        let mut value = take(expr);
        if let Some(constructor) = constructor {
            let bare = fresh(self.variables, symbol!("invariant"), shape, site);
            value = Expr::force(
                value,
                bare,
                Expr::Construct(constructor, vec![Expr::Var(bare)], site),
                site,
            );
        }
        *expr = match anchor {
            None => self.define("invariant", value, site),
            Some(anchor) => {
                let var = fresh(self.variables, symbol!("invariant"), Shape::LIFTED, site);
                self.pending.entry(anchor).or_default().push(Binding::Number(var, value));
                Expr::Var(var)
            }
        };
        if let Some(constructor) = constructor {
            let [boxed, bare] = [Shape::LIFTED, shape]
                .map(|s| fresh(self.variables, symbol!("invariant"), s, site));
            let pattern = Pattern::Constructor(constructor, vec![Some(bare)]);
            *expr = Expr::unpack(take(expr), boxed, pattern, Expr::Var(bare), site);
        }
    }

    /// Sends `expr` through a memo that is made at an anchor, or else at the top level.
    fn memoise(&mut self, expr: &mut Expr, anchor: Option<usize>, site: Site) {
        let [memo, shared] = [symbol!("memo"), symbol!("shared")]
            .map(|n| fresh(self.variables, n, Shape::LIFTED, site));
        let unused = fresh(self.variables, symbol!("unused"), Shape::VOID, site);
        let offer = Expr::Primitive(Primitive::Share, vec![Expr::Var(memo), take(expr)], site);
        *expr = Expr::unpack(offer, unused, Pattern::Values(vec![shared]), Expr::Var(shared), site);
        match anchor {
            Some(anchor) => self.pending.entry(anchor).or_default().push(Binding::Memo(memo)),
            None => {
                *expr =
                    Expr::force(self.define("memo", new_memo(site), site), memo, take(expr), site)
            }
        }
    }
}

fn new_memo(site: Site) -> Expr {
    Expr::Primitive(Primitive::NewMemo, vec![], site)
}

/// Whether each evaluation of this may give something else, although it has no token to say so.
fn is_fresh(expr: &Expr) -> bool {
    match expr {
        Expr::Primitive(primitive, ..) => {
            primitive.row().effect != Effect::Pure && *primitive != Primitive::RunWorld
        }
        Expr::Foreign(call, ..) => call.effectful,
        _ => false,
    }
}
