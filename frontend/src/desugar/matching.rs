//! Compiles clauses of nested patterns and guards to simple cases and join points.
//!
//! A row is what is left to test of one clause, in Haskell's order. Neighbouring rows that start by
//! looking at the same variable in the same way share one `case`; when none of them matches, control
//! jumps to the rows after them. A value may be inspected twice that way, which the simplifier
//! usually removes, but no code is duplicated.

use indexmap::IndexMap;
use lazuli_core::{
    Alternative, Expr, GlobalName, JoinPoint, Literal, Pattern, Primitive, Shape, Site, Span,
    Symbol, Var, symbol,
};
use rustc_hash::FxBuildHasher;

use super::literal::unboxed;
use super::{Desugarer, Place, Step};
use crate::known;
use crate::typed::{self, ConstructorPattern, PatternKind, Statement};

pub struct Row<'p> {
    clause: usize,
    /// The next one is last.
    tests: Vec<(Place, &'p typed::Pattern)>,
}

impl<'p> Row<'p> {
    pub fn new(
        clause: usize,
        tests: impl IntoIterator<Item = (Place, &'p typed::Pattern)>,
    ) -> Self {
        let mut tests: Vec<_> = tests.into_iter().collect();
        tests.reverse();
        Row { clause, tests }
    }

    fn pop(&mut self) -> (Place, &'p typed::Pattern) {
        self.tests.pop().expect("a test is left")
    }
}

/// Builds the code for a clause that has matched, given the label to go to if its guards fail.
type Success<'s, 'a> = dyn FnMut(&mut Desugarer<'a>, usize, Var) -> Expr + 's;

/// A first test that several rows can share.
#[derive(Clone, Copy, PartialEq)]
enum Shared {
    Constructor(Var),
    /// A word, inside this constructor if it is boxed.
    Word(Var, Option<GlobalName>),
    Force(Var),
}

type Groups<K, T> = IndexMap<K, Vec<T>, FxBuildHasher>;

impl<'a> Desugarer<'a> {
    /// `attempt`, which may jump to its label to run `otherwise`.
    pub(super) fn or_else(
        &mut self,
        site: Site,
        attempt: impl FnOnce(&mut Self, Var) -> Expr,
        otherwise: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let label = self.label(site);
        let attempt = attempt(self, label);
        self.join(label, attempt, otherwise)
    }

    fn join(&mut self, label: Var, body: Expr, target: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if !self.jumped[label.as_u32() as usize] {
            return body;
        }
        let point = JoinPoint { label, parameters: vec![], body: target(self) };
        Expr::Join(Box::new(point), Box::new(body))
    }

    pub(super) fn matches(
        &mut self,
        values: &[typed::Expr],
        matches: &typed::Match,
        span: Span,
    ) -> Expr {
        let (site, mut steps) = (self.site(span), vec![]);
        let first = matches.clauses.first().and_then(|clause| clause.patterns.first());
        let mut strict = first.is_none_or(|pattern| self.forces(pattern));
        let name = |value| self.name(value, std::mem::take(&mut strict), &mut steps);
        let places: Vec<Place> = values.iter().map(name).collect();
        if let ([], [place]) = (&matches.clauses[..], &places[..]) {
            self.force(place[0], &mut steps);
        }
        let rows = matches.clauses.iter().enumerate();
        let rows =
            rows.map(|(at, clause)| Row::new(at, places.iter().cloned().zip(&clause.patterns)));
        let mut success = |this: &mut Self, at: usize, fail| {
            let clause = &matches.clauses[at];
            this.groups(&clause.groups, &mut |this| this.guarded(&clause.bodies, fail))
        };
        let body = self.or_else(
            site,
            |this, fail| this.rows(rows.collect(), fail, &mut success),
            |this| match matches.construct {
                typed::Construct::MultiWayIf => this.match_failure("guards in multi-way if", span),
                other => this.match_failure(&format!("patterns in {other}"), span),
            },
        );
        self.wrap(steps, body)
    }

    /// Evaluates `var`, and gives the variable that holds its value.
    pub(super) fn force(&mut self, var: Var, steps: &mut Vec<Step>) -> Var {
        let binder = self.copy_of(var);
        steps.push(Step::Case(Expr::Var(var), binder, Pattern::Default));
        binder
    }

    /// A binder for the value of `var`.
    pub(super) fn copy_of(&mut self, var: Var) -> Var {
        let binder = self.variables[var];
        self.fresh(binder.name, binder.shape, binder.site)
    }

    /// Whether matching is sure to start by evaluating the value.
    fn forces(&mut self, pattern: &typed::Pattern) -> bool {
        match &pattern.kind {
            PatternKind::Bang(_) | PatternKind::Literal(_) => true,
            PatternKind::As(_, inner) => self.forces(inner),
            PatternKind::Constructor(found) => {
                self.maker(found.constructor).id.is_some()
                    || found.fields.first().is_some_and(|(_, inner)| self.forces(inner))
            }
            _ => false,
        }
    }

    /// What to call a variable that holds the value matched.
    pub(super) fn pattern_name(&self, pattern: &typed::Pattern) -> Symbol {
        match &pattern.kind {
            PatternKind::Variable(var) | PatternKind::As(var, _) => {
                self.module.variables[var.0 as usize].name
            }
            PatternKind::Bang(inner) => self.pattern_name(inner),
            _ => symbol!("part"),
        }
    }

    fn guarded(&mut self, bodies: &[(Vec<Statement>, typed::Expr)], fail: Var) -> Expr {
        match bodies {
            [] => self.jump(fail),
            [(guards, body)] => self.guards(guards, body, fail),
            [(guards, body), later @ ..] => {
                let site = self.site(body.span);
                let attempt = |this: &mut Self, next| this.guards(guards, body, next);
                self.or_else(site, attempt, |this| this.guarded(later, fail))
            }
        }
    }

    fn guards(&mut self, guards: &[Statement], body: &typed::Expr, fail: Var) -> Expr {
        let Some((first, later)) = guards.split_first() else { return self.expr(body) };
        match first {
            Statement::Condition(condition) => {
                let (test, site) = (self.expr(condition), self.site(condition.span));
                let yes = self.guards(later, body, fail);
                let truth = self.maker(known::true_con()).id;
                if matches!(test, Expr::Construct(id, ..) if Some(id) == truth) {
                    return yes;
                }
                let no = self.jump(fail);
                self.branch(test, yes, no, site)
            }
            Statement::Let(groups) => {
                self.groups(groups, &mut |this| this.guards(later, body, fail))
            }
            Statement::Bind(pattern, value) => {
                let (strict, mut steps) = (self.forces(pattern), vec![]);
                let place = self.name(value, strict, &mut steps);
                let rows = vec![Row::new(0, [(place, pattern)])];
                let rest = self.rows(rows, fail, &mut |this, _, _| this.guards(later, body, fail));
                self.wrap(steps, rest)
            }
        }
    }

    /// Tries the rows in order, and jumps to `fail` if none matches.
    pub(super) fn rows(
        &mut self,
        rows: Vec<Row>,
        fail: Var,
        success: &mut Success<'_, 'a>,
    ) -> Expr {
        let mut blocks: Vec<(Option<Shared>, Vec<Row>)> = vec![];
        for mut row in rows {
            match (self.first_test(&mut row), blocks.last_mut()) {
                (test @ Some(_), Some((last, block))) if test == *last => block.push(row),
                (test, _) => blocks.push((test, vec![row])),
            }
        }
        let (count, mut attempts) = (blocks.len(), vec![]);
        for (at, (test, block)) in blocks.into_iter().enumerate() {
            let next = if at + 1 == count { fail } else { self.label(self.variables[fail].site) };
            attempts.push((next, self.block(test, block, next, success)));
            if !self.jumped[next.as_u32() as usize] {
                break;
            }
        }
        let Some((_, last)) = attempts.pop() else { return self.jump(fail) };
        attempts.into_iter().rfold(last, |rest, (next, first)| self.join(next, first, |_| rest))
    }

    /// Takes the tests that need no code off the front of a row, and classifies the next.
    fn first_test(&mut self, row: &mut Row) -> Option<Shared> {
        loop {
            let (place, pattern) = row.tests.pop()?;
            let shared = match &pattern.kind {
                PatternKind::Wildcard => continue,
                PatternKind::Variable(var) => {
                    self.places[var.0 as usize] = place;
                    continue;
                }
                PatternKind::As(var, inner) => {
                    self.places[var.0 as usize].clone_from(&place);
                    row.tests.push((place, inner));
                    continue;
                }
                PatternKind::Bang(inner) if inner.ty.is_unlifted() || self.forces(inner) => {
                    row.tests.push((place, inner));
                    continue;
                }
                PatternKind::UnboxedTuple(parts) => {
                    let mut place = place;
                    for part in parts.iter().rev() {
                        let width = self.shapes(&part.ty).len();
                        row.tests.push((place.split_off(place.len() - width), part));
                    }
                    continue;
                }
                PatternKind::Constructor(found) if self.maker(found.constructor).id.is_none() => {
                    row.tests.extend(found.fields.first().map(|(_, inner)| (place, inner)));
                    continue;
                }
                PatternKind::Constructor(_) => Some(Shared::Constructor(place[0])),
                PatternKind::Bang(_) => Some(Shared::Force(place[0])),
                PatternKind::Literal(literal) => match unboxed(literal) {
                    Some((Literal::Word(_), boxed)) => Some(Shared::Word(place[0], boxed)),
                    _ => None,
                },
                _ => None,
            };
            row.tests.push((place, pattern));
            return shared;
        }
    }

    fn block(
        &mut self,
        test: Option<Shared>,
        mut rows: Vec<Row>,
        fail: Var,
        success: &mut Success<'_, 'a>,
    ) -> Expr {
        let Some(&(_, first)) = rows[0].tests.last() else {
            return success(self, rows[0].clause, fail);
        };
        let (site, mut steps) = (self.site(first.span), vec![]);
        match (test, &first.kind) {
            (Some(Shared::Constructor(var)), _) => {
                return self.constructors(var, rows, fail, success, site);
            }
            (Some(Shared::Word(var, boxed)), _) => {
                return self.unbox(var, boxed, fail, site, |this, word| {
                    this.words(word, rows, fail, success, site)
                });
            }
            (Some(Shared::Force(var)), _) => {
                self.force(var, &mut steps);
                for (_, pattern) in rows.iter_mut().filter_map(|row| row.tests.last_mut()) {
                    if let PatternKind::Bang(inner) = &pattern.kind {
                        *pattern = inner;
                    }
                }
            }
            (None, PatternKind::Literal(literal)) => {
                let var = rows[0].pop().0[0];
                let matched = self.rows(rows, fail, success);
                return self.compare(var, literal, matched, fail, site);
            }
            (None, PatternKind::Lazy(inner)) => {
                let targets = self.bind_pattern(inner);
                let bindings = self.lazily(rows[0].pop().0[0], inner, &targets);
                steps.extend(bindings.into_iter().map(|(var, value)| Step::Let(var, value)));
            }
            (None, PatternKind::View(function, inner)) => {
                let arguments = rows[0].pop().0.into_iter().map(Expr::Var).collect();
                let value = Expr::apply(self.expr(function), arguments, site);
                let place = self.place(self.pattern_name(inner), &inner.ty, inner.span);
                let strict = self.forces(inner);
                steps.push(self.holding(&place, &inner.ty, value, strict));
                rows[0].tests.push((place, inner));
            }
            (None, _) => unreachable!("the solver left a hole at {}", first.span),
        }
        let rest = self.rows(rows, fail, success);
        self.wrap(steps, rest)
    }

    fn constructors(
        &mut self,
        var: Var,
        rows: Vec<Row>,
        fail: Var,
        success: &mut Success<'_, 'a>,
        site: Site,
    ) -> Expr {
        let mut groups: Groups<GlobalName, (Row, &ConstructorPattern)> = Groups::default();
        for mut row in rows {
            if let PatternKind::Constructor(found) = &row.pop().1.kind {
                groups.entry(found.constructor).or_default().push((row, found));
            }
        }
        let (mut alternatives, mut siblings) = (vec![], 0);
        for (name, group) in groups {
            let maker = self.maker(name);
            siblings = maker.siblings;
            let mut fields = vec![None; maker.fields.len()];
            let refines = group.iter().any(|(_, found)| found.refines);
            let mut rows = vec![];
            for (mut row, found) in group {
                for (at, dictionary) in found.dictionaries.iter().enumerate() {
                    let fresh = || self.fresh(symbol!("dictionary"), maker.fields[at].shape, site);
                    let field = *fields[at].get_or_insert_with(fresh);
                    self.places[dictionary.0 as usize] = vec![field];
                }
                for (position, inner) in found.fields.iter().rev() {
                    if !matches!(inner.kind, PatternKind::Wildcard) {
                        let at = maker.dictionaries + position;
                        let fresh = || self.field(inner, maker.fields[at].shape);
                        row.tests.push((vec![*fields[at].get_or_insert_with(fresh)], inner));
                    }
                }
                rows.push(row);
            }
            let body = self.rows(rows, fail, success);
            let body = if refines { Expr::Refined(Box::new(body)) } else { body };
            let pattern = Pattern::Constructor(maker.data_constructor(), fields);
            alternatives.push(Alternative { pattern, body });
        }
        if alternatives.len() < siblings {
            alternatives.push(Alternative { pattern: Pattern::Default, body: self.jump(fail) });
        }
        Expr::case(Expr::Var(var), self.copy_of(var), alternatives, site)
    }

    /// A variable for a field. The pattern's type may say more than the declaration does.
    fn field(&mut self, pattern: &typed::Pattern, declared: Shape) -> Var {
        let shape = if declared == Shape::LIFTED { self.shape(&pattern.ty) } else { declared };
        let site = self.site(pattern.span);
        self.fresh(self.pattern_name(pattern), shape, site)
    }

    /// Gives `inside` the only field of `var`, if it is boxed, and `var` itself otherwise.
    fn unbox(
        &mut self,
        var: Var,
        boxed: Option<GlobalName>,
        fail: Var,
        site: Site,
        inside: impl FnOnce(&mut Self, Var) -> Expr,
    ) -> Expr {
        let Some(maker) = boxed.map(|name| self.maker(name)) else { return inside(self, var) };
        let field = self.fresh(self.variables[var].name, maker.fields[0].shape, site);
        let pattern = Pattern::Constructor(maker.data_constructor(), vec![Some(field)]);
        let mut alternatives = vec![Alternative { pattern, body: inside(self, field) }];
        if maker.siblings > 1 {
            alternatives.push(Alternative { pattern: Pattern::Default, body: self.jump(fail) });
        }
        Expr::case(Expr::Var(var), self.copy_of(var), alternatives, site)
    }

    fn words(
        &mut self,
        word: Var,
        rows: Vec<Row>,
        fail: Var,
        success: &mut Success<'_, 'a>,
        site: Site,
    ) -> Expr {
        let mut groups: Groups<i64, Row> = Groups::default();
        for mut row in rows {
            if let PatternKind::Literal(literal) = &row.pop().1.kind
                && let Some((Literal::Word(value), _)) = unboxed(literal)
            {
                groups.entry(value).or_default().push(row);
            }
        }
        let alternative = |(value, rows)| Alternative {
            pattern: Pattern::Word(value),
            body: self.rows(rows, fail, success),
        };
        let mut alternatives: Vec<Alternative> = groups.into_iter().map(alternative).collect();
        alternatives.push(Alternative { pattern: Pattern::Default, body: self.jump(fail) });
        Expr::case(Expr::Var(word), self.copy_of(word), alternatives, site)
    }

    /// Matches a literal that no `case` can: a floating-point number, a big integer or a string.
    fn compare(
        &mut self,
        var: Var,
        literal: &typed::Literal,
        yes: Expr,
        fail: Var,
        site: Site,
    ) -> Expr {
        let no = self.jump(fail);
        if let Some((number, boxed)) = unboxed(literal) {
            let equal = match number {
                Literal::Float(_) => Primitive::FloatEqual,
                _ => Primitive::DoubleEqual,
            };
            return self.unbox(var, boxed, fail, site, |this, value| {
                let test =
                    Expr::Primitive(equal, vec![Expr::Var(value), Expr::Literal(number)], site);
                let alternatives = vec![
                    Alternative { pattern: Pattern::Word(0), body: no },
                    Alternative { pattern: Pattern::Default, body: yes },
                ];
                Expr::case(
                    test,
                    this.fresh(symbol!("equal"), Shape::WORD, site),
                    alternatives,
                    site,
                )
            });
        }
        let equal = match (self.literal(literal, site), literal) {
            (Expr::Construct(nil, ..), _) => {
                let alternatives = vec![
                    Alternative { pattern: Pattern::Constructor(nil, vec![]), body: yes },
                    Alternative { pattern: Pattern::Default, body: no },
                ];
                return Expr::case(Expr::Var(var), self.copy_of(var), alternatives, site);
            }
            (text, typed::Literal::String(_)) => {
                self.call(known::eq_string(), vec![Expr::Var(var), text], site)
            }
            (number, _) => self.call(known::integer_equal(), vec![Expr::Var(var), number], site),
        };
        self.branch(equal, yes, no, site)
    }
}
