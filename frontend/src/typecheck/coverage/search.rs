//! Follows every way through the rows of a match.

use lazuli_core::GlobalName;

use super::Coverage;
use super::lower::{Head, Is, Row, Test, Value};
use crate::interface::Set;

/// The last of this many only shows that there are more.
pub const MOST_WITNESSES: usize = 5;

/// How many tests the search of one match may make. The problem is NP-hard.
const MAX_STEPS: usize = 20_000_000;

/// What trying a constructor on a value costs, in tests: it may involve the types.
const TRIAL_STEPS: usize = 50;

pub struct Outcome {
    /// For each row, whether some values get through it.
    pub reached: Vec<bool>,
    /// Patterns for values that get through none.
    pub missing: Set<String>,
    /// Whether the search came to its end.
    pub is_complete: bool,
}

struct Search<'s, 'c> {
    coverage: &'s mut Coverage<'c>,
    rows: &'s [Row],
    scrutinees: &'s [Value],
    outcome: Outcome,
    /// Every row from this one on has been reached.
    settled_from: usize,
    /// Nothing gets past the rows before this position.
    total_before: usize,
    steps: usize,
}

impl Coverage<'_> {
    pub(super) fn search(&mut self, rows: &[Row], scrutinees: &[Value]) -> Outcome {
        let outcome = Outcome {
            reached: vec![false; rows.len()],
            missing: Set::default(),
            is_complete: true,
        };
        let always = |test: &Test| matches!(test, Test::Is(Is { siblings: Some(1), .. }));
        let total_before =
            rows.iter().rposition(|row| row.iter().all(always)).map_or(0, |at| at + 1);
        let mut search = Search {
            coverage: self,
            rows,
            scrutinees,
            outcome,
            settled_from: rows.len(),
            total_before,
            steps: 0,
        };
        search.enter(0);
        search.outcome
    }
}

impl Search<'_, '_> {
    fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps;
        self.outcome.is_complete &= self.steps <= MAX_STEPS;
        self.outcome.is_complete
    }

    fn has_enough_witnesses(&self) -> bool {
        self.outcome.missing.len() == MOST_WITNESSES
    }

    /// Goes on from the start of a row, unless there is nothing more to learn there.
    fn enter(&mut self, row: usize) {
        if row >= self.settled_from && (row < self.total_before || self.has_enough_witnesses()) {
            return;
        }
        if row < self.rows.len() {
            return self.attempt(row, 0, true);
        }
        self.inhabit(&mut |search| {
            let witness = search.coverage.witness(search.scrutinees);
            search.outcome.missing.insert(witness);
            search.has_enough_witnesses()
        });
    }

    /// Once a row may have failed for no known reason, its other ways to fail add nothing.
    fn attempt(&mut self, row: usize, at: usize, follows_failure: bool) {
        let fail = |search: &mut Self| {
            if follows_failure {
                search.enter(row + 1);
            }
        };
        if !self.spend(1) {
            return;
        }
        let rows = self.rows;
        match rows[row].get(at) {
            None => self.reach(row),
            Some(Test::Never) => fail(self),
            Some(Test::Unknown) => {
                self.attempt(row, at + 1, false);
                fail(self);
            }
            Some(Test::Is(test)) => match self.coverage.facts.outcome(test) {
                Some(true) => self.attempt(row, at + 1, follows_failure),
                Some(false) => fail(self),
                None => {
                    let mark = self.coverage.facts.mark();
                    self.spend(TRIAL_STEPS);
                    if self.coverage.assume(test) {
                        self.attempt(row, at + 1, follows_failure);
                    }
                    self.coverage.facts.undo(mark);
                    let mark = self.coverage.facts.mark();
                    if self.coverage.facts.deny(test) {
                        fail(self);
                    }
                    self.coverage.facts.undo(mark);
                }
            },
        }
    }

    fn reach(&mut self, row: usize) {
        if !self.outcome.reached[row] && self.inhabit(&mut |_| true) {
            self.outcome.reached[row] = true;
            while self.settled_from > 0 && self.outcome.reached[self.settled_from - 1] {
                self.settled_from -= 1;
            }
        }
    }

    /// Calls `found` with each choice of heads for the narrowed values that fits the facts, until it
    /// returns true. Says whether it did.
    fn inhabit(&mut self, found: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        let mut choices = vec![];
        for at in 0..self.coverage.facts.narrowed.len() {
            self.spend(1);
            let mut sets = self.complete_sets(at);
            if !sets.iter().all(|set| self.choose(std::slice::from_ref(set), &mut |_| true)) {
                return false;
            }
            choices.extend(sets.drain(..).next());
        }
        self.choose(&choices, found)
    }

    fn choose(&mut self, choices: &[Choice], found: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        let Some((Choice { at, heads }, rest)) = choices.split_first() else { return found(self) };
        let (&value, narrowed) =
            self.coverage.facts.narrowed.get_index(*at).expect("it is still narrowed");
        let mut test = Is {
            value,
            head: Head::Literal(0),
            ty: narrowed.ty.clone(),
            siblings: None,
            fields: vec![],
        };
        heads.iter().any(|&head| {
            test.head = head;
            let mark = self.coverage.facts.mark();
            let fits = match self.coverage.facts.outcome(&test) {
                Some(known) => self.spend(1) && known,
                None => self.spend(TRIAL_STEPS) && self.coverage.assume(&test),
            };
            let is_done = fits && self.choose(rest, found);
            self.coverage.facts.undo(mark);
            is_done
        })
    }

    /// The sets of heads of which a narrowed value must match one each: those of `COMPLETE` pragmas
    /// if it has failed a synonym, and the constructors of its type.
    fn complete_sets(&self, at: usize) -> Vec<Choice> {
        let (coverage, environment) = (&*self.coverage, &self.coverage.checker.environment);
        let (&value, narrowed) = coverage.facts.narrowed.get_index(at).expect("it is in range");
        let head = |&name: &GlobalName| match environment.pattern_synonym(name) {
            Some(_) => Head::Synonym(name),
            None => Head::Constructor(name),
        };
        let is_decided =
            coverage.facts.matched(value).iter().any(|head| matches!(head, Head::Constructor(_)));
        let mut sets: Vec<Vec<Head>> = vec![];
        if narrowed.synonyms > 0 || narrowed.constructors > 0 && !is_decided {
            sets.extend(environment.complete_sets().map(|set| set.iter().map(head).collect()));
            sets.retain(|set| set.iter().any(|&head| coverage.facts.is_denied(value, head)));
        }
        if !is_decided && (narrowed.constructors > 0 || narrowed.synonyms + narrowed.literals == 0)
        {
            let constructors = coverage.constructors_of(&narrowed.ty);
            sets.extend(
                constructors.map(|names| names.into_iter().map(Head::Constructor).collect()),
            );
        }
        sets.into_iter().map(|heads| Choice { at, heads }).collect()
    }
}

/// The heads of which the narrowed value at this position has one.
struct Choice {
    at: usize,
    heads: Vec<Head>,
}
