//! Warns of matches that can fail, and of clauses that are never reached.
//!
//! As in "Lower Your Guards" (Graf, Peyton Jones and Scott, 2020), a match is first lowered to rows
//! of simple tests on named values (`lower`). A search then follows every way through the rows
//! (`search`), and keeps what each way has learnt of the values and their types (`facts`). What an
//! enclosing clause has learnt holds in the matches inside it.

mod facts;
mod lower;
mod search;
mod witness;

use lazuli_core::Span;

use super::Checker;
use crate::diagnostic::Diagnostic;
use crate::typed::{Construct, Expr, ExprKind, Group, Match, PatternKind, Statement};
use crate::warning::Warning;
use facts::Facts;
use lower::{Row, Test, Value, Values};
use search::{MOST_WITNESSES, Outcome};

const WARNINGS: &[Warning] =
    &[Warning::IncompletePatterns, Warning::IncompleteUniPatterns, Warning::OverlappingPatterns];

/// How many of a match's first rows are asked what their failure tells a later one.
const TELLING_ROWS: usize = 100;

struct Coverage<'c> {
    checker: &'c mut Checker,
    values: Values,
    facts: Facts,
}

impl Checker {
    /// The output must be zonked.
    pub(super) fn check_coverage(&mut self) {
        if !self.warnings.has_any(WARNINGS) {
            return;
        }
        let definitions = std::mem::take(&mut self.output.definitions);
        for definition in &definitions {
            let mut coverage =
                Coverage { checker: self, values: Values::default(), facts: Facts::default() };
            coverage.expr(&definition.value);
        }
        self.output.definitions = definitions;
    }
}

impl Coverage<'_> {
    fn expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Local(_)
            | ExprKind::Global(_)
            | ExprKind::Constructor(_)
            | ExprKind::Literal(_)
            | ExprKind::Failure(..)
            | ExprKind::Select(..)
            | ExprKind::Pending(_) => {}
            ExprKind::Apply(function, arguments) => {
                self.expr(function);
                self.exprs(arguments);
            }
            ExprKind::Lambda(_, body) | ExprKind::Refined(body) => self.expr(body),
            ExprKind::Match(scrutinees, matches) => {
                self.exprs(scrutinees);
                self.matches(scrutinees, matches, expr.span);
            }
            ExprKind::If(parts) => self.exprs(&parts[..]),
            ExprKind::Let(groups, body) => {
                self.groups(groups);
                self.expr(body);
            }
            ExprKind::List(parts) | ExprKind::UnboxedTuple(parts) => self.exprs(parts),
            ExprKind::Comprehension(element, qualifiers) => {
                self.statements(qualifiers);
                self.expr(element);
            }
            ExprKind::Update(update) => {
                self.expr(&update.record);
                self.exprs(&update.values);
            }
        }
    }

    fn exprs(&mut self, exprs: &[Expr]) {
        exprs.iter().for_each(|expr| self.expr(expr));
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Condition(value) | Statement::Bind(_, value) => self.expr(value),
                Statement::Let(groups) => self.groups(groups),
            }
        }
    }

    fn groups(&mut self, groups: &[Group]) {
        for binding in groups.iter().flat_map(|group| &group.bindings) {
            self.expr(&binding.value);
            let (value, mut row) = (self.value(&binding.value), Row::new());
            self.lower(&binding.pattern, value, &mut row);
            if !matches!(binding.pattern.kind, PatternKind::Variable(_)) {
                let outcome = self.search(&[row], &[value]);
                self.report_missing(
                    &outcome,
                    Construct::PatternBinding,
                    binding.pattern.span,
                    false,
                );
            }
        }
    }

    fn matches(&mut self, scrutinees: &[Expr], matches: &Match, span: Span) {
        let values: Vec<Value> = scrutinees.iter().map(|scrutinee| self.value(scrutinee)).collect();
        let (mut rows, mut shared) = (vec![], vec![]);
        for clause in &matches.clauses {
            let mut patterns = Row::new();
            clause
                .patterns
                .iter()
                .zip(&values)
                .for_each(|(p, &value)| self.lower(p, value, &mut patterns));
            for (guards, _) in &clause.bodies {
                let mut row = patterns.clone();
                guards.iter().for_each(|guard| self.lower_guard(guard, &mut row));
                rows.push(row);
            }
            shared.push(patterns);
        }

        let outer = self.facts.mark();
        if let Some(scope) = matches.written_in {
            self.facts.givens = self.checker.givens(scope);
            if let ([], [scrutinee]) = (&rows[..], scrutinees) {
                self.force(values[0], &scrutinee.ty);
            }
            if self.facts.givens.contradictions.is_empty() {
                let outcome = self.search(&rows, &values);
                self.report(&outcome, matches, span);
            }
        }

        let mut at = 0;
        for (clause, patterns) in matches.clauses.iter().zip(&shared) {
            self.within(patterns, &rows[..at], |this| this.groups(&clause.groups));
            for (guards, body) in &clause.bodies {
                self.within(patterns, &rows[..at], |this| this.statements(guards));
                self.within(&rows[at], &rows[..at], |this| this.expr(body));
                at += 1;
            }
        }
        self.facts.undo(outer);
    }

    /// Visits code that runs only if `row` passes and the `earlier` rows do not. An earlier row with
    /// one test left open must have failed that one. Dead code is left alone.
    fn within(&mut self, row: &Row, earlier: &[Row], visit: impl FnOnce(&mut Self)) {
        let mark = self.facts.mark();
        let passes = row.iter().all(|test| match test {
            Test::Is(test) => self.facts.outcome(test).unwrap_or_else(|| self.assume(test)),
            Test::Unknown => true,
            Test::Never => false,
        });
        let fails = |row: &Row| {
            let mut open = row.iter().filter(|test| match test {
                Test::Is(test) => {
                    test.siblings != Some(1) && self.facts.outcome(test) != Some(true)
                }
                _ => true,
            });
            match (open.next(), open.next()) {
                (None, _) => false,
                (Some(Test::Is(test)), None) => {
                    self.facts.outcome(test).is_some() || self.facts.deny(test)
                }
                _ => true,
            }
        };
        if passes && earlier.iter().take(TELLING_ROWS).all(fails) {
            visit(self);
        }
        self.facts.undo(mark);
    }

    fn report(&mut self, outcome: &Outcome, matches: &Match, span: Span) {
        let mut bodies = matches.clauses.iter().flat_map(|clause| &clause.bodies);
        let has_guards = bodies.any(|(guards, _)| !guards.is_empty());
        self.report_missing(outcome, matches.construct, span, has_guards);
        let mut reached = outcome.reached.iter().copied();
        for clause in matches.clauses.iter().filter(|_| outcome.is_complete) {
            let flags: Vec<bool> = reached.by_ref().take(clause.bodies.len()).collect();
            let whole = clause.patterns.iter().map(|pattern| pattern.span).reduce(Span::to);
            let places = match whole.filter(|_| !flags.contains(&true)) {
                Some(place) => vec![(place, "pattern")],
                None => {
                    let dead = clause.bodies.iter().zip(flags).filter(|(_, reached)| !reached);
                    dead.map(|((_, body), _)| (body.span, "guarded result")).collect()
                }
            };
            for (place, what) in places {
                let warning = Diagnostic::flagged(
                    Warning::OverlappingPatterns,
                    place,
                    format!("this {what} is redundant"),
                );
                self.checker
                    .diagnostics
                    .push(warning.note("no value that gets this far can match it"));
            }
        }
    }

    fn report_missing(
        &mut self,
        outcome: &Outcome,
        construct: Construct,
        span: Span,
        has_guards: bool,
    ) {
        let (flag, subject) = match construct {
            Construct::Function(name) => {
                (Warning::IncompletePatterns, format!("the equations of `{name}`"))
            }
            Construct::Case => {
                (Warning::IncompletePatterns, "the alternatives of this `case`".to_owned())
            }
            Construct::MultiWayIf => {
                (Warning::IncompletePatterns, "the guards of this `if`".to_owned())
            }
            Construct::Lambda => {
                (Warning::IncompleteUniPatterns, "the patterns of this lambda".to_owned())
            }
            Construct::PatternBinding => {
                (Warning::IncompleteUniPatterns, "the patterns of this binding".to_owned())
            }
        };
        if outcome.missing.is_empty() && outcome.is_complete {
            return;
        }
        let problem = if outcome.missing.is_empty() {
            "are too intricate to check"
        } else {
            "are incomplete"
        };
        let mut warning = Diagnostic::flagged(flag, span, format!("{subject} {problem}"));
        for (count, witness) in outcome.missing.iter().enumerate() {
            warning = match witness.trim_matches(['_', ' ']) {
                _ if count + 1 == MOST_WITNESSES => warning.note("and there are more"),
                "" if has_guards => {
                    warning.help("the guards may all fail: end them with `otherwise`")
                }
                "" => warning.help("end with a pattern that matches anything"),
                _ => warning.note(format!("`{witness}` is not matched")),
            };
        }
        self.checker.diagnostics.push(warning);
    }
}
