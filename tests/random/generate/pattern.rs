//! Makes nested patterns, and `case` expressions with them.

use super::Generator;
use super::form::Form;
use super::grammar::Constructor;
use super::types::Type;
use crate::program::Node;

/// A variable that a pattern binds.
pub(super) struct Bound {
    pub name: String,
    pub of: Type,
    /// Whether matching proves it to be a proper part of the value, so that recursion on it ends.
    pub smaller: bool,
}

/// The variables, as what a hole may use.
pub(super) fn atoms(variables: &[Bound]) -> String {
    variables.iter().map(|Bound { name, of, .. }| format!("{name} :: {of}; ")).collect()
}

impl Generator {
    /// The constructors of a type, with the types that their fields have in it.
    pub(super) fn constructors(&self, of: &Type) -> Vec<Constructor> {
        let instantiate = |Constructor { name, fields, result }: &Constructor| {
            let types = result.matches(of)?;
            let fields = fields.iter().map(|field| types.apply(field)).collect();
            Some(Constructor { name: name.clone(), fields, result: of.clone() })
        };
        self.grammar.constructors.iter().filter_map(instantiate).collect()
    }

    pub(super) fn variable(&mut self, of: &Type, bound: &mut Vec<Bound>) -> String {
        let name = format!("v{}", self.fresh());
        bound.push(Bound { name: name.clone(), of: of.clone(), smaller: false });
        name
    }

    /// A pattern that matches every value. It may still evaluate it.
    pub(super) fn total_pattern(&mut self, of: &Type, bound: &mut Vec<Bound>) -> String {
        match (self.rng.usize(..20), &self.constructors(of)[..]) {
            (0, _) => "_".to_owned(),
            (1..5, _) if self.grammar.is("Strict", of) => {
                format!("(!{})", self.variable(of, bound))
            }
            (5..13, [only]) => self.unpack(only, 0, bound),
            (13..15, [only]) => format!("(~{})", self.unpack(only, 0, bound)),
            _ => self.variable(of, bound),
        }
    }

    /// A pattern that may fail, with constructors at most `depth` deep.
    pub(super) fn pattern(&mut self, of: &Type, depth: usize, bound: &mut Vec<Bound>) -> String {
        let constructors = self.constructors(of);
        if depth == 0 || self.percent(15) {
            self.total_pattern(of, bound)
        } else if self.grammar.is("Whole", of) {
            self.pick(&["0", "1", "2", "3", "(-1)"]).to_owned()
        } else if constructors.is_empty() {
            self.total_pattern(of, bound)
        } else {
            let constructor = self.pick(&constructors);
            let depth = self.rng.usize(..depth);
            let inner = self.unpack(&constructor, depth, bound);
            if self.percent(15) { format!("{}@{inner}", self.variable(of, bound)) } else { inner }
        }
    }

    pub(super) fn unpack(
        &mut self,
        constructor: &Constructor,
        depth: usize,
        bound: &mut Vec<Bound>,
    ) -> String {
        let first = bound.len();
        let mut text = constructor.name.clone();
        for field in &constructor.fields {
            text = format!("{text} {}", self.pattern(field, depth, bound));
        }
        bound[first..].iter_mut().for_each(|variable| variable.smaller = true);
        format!("({text})")
    }

    /// The rows of a match on one value: a pattern, its variables, and whether it may have a guard.
    /// Unless the program is partial, they cover every value.
    pub(super) fn rows(&mut self, of: &Type) -> Vec<(String, Vec<Bound>, bool)> {
        let constructors = self.constructors(of);
        let mut rows = vec![];
        if (1..=4).contains(&constructors.len()) && self.percent(55) {
            for constructor in &constructors {
                let mut bound = vec![];
                rows.push((self.unpack(constructor, 0, &mut bound), bound, false));
            }
            return rows;
        }
        for _ in 0..self.rng.usize(1..=2 + constructors.len() / 3) {
            let mut bound = vec![];
            rows.push((self.pattern(of, 3, &mut bound), bound, true));
        }
        if !(self.partial && self.percent(15)) {
            let mut bound = vec![];
            rows.push((self.total_pattern(of, &mut bound), bound, false));
        }
        rows
    }

    /// Guards for a row that may fail, or nothing.
    pub(super) fn guards(&mut self, bound: &mut Vec<Bound>) -> String {
        let before = atoms(bound);
        match self.rng.usize(..10) {
            0..3 => format!(" | «Bool | {before}»"),
            3 => {
                let of = self.pure_type();
                let first = bound.len();
                let pattern = self.pattern(&of, 2, bound);
                bound[first..].iter_mut().for_each(|variable| variable.smaller = false);
                format!(" | {pattern} <- «{of} | {before}»")
            }
            _ => String::new(),
        }
    }

    pub(super) fn case(&mut self, goal: &Type, size: usize) -> Option<Node> {
        let planted = self.favourite(|atom| atom.of.arrow().is_none());
        let planted =
            planted.filter(|atom| !self.constructors(&atom.of).is_empty() && self.percent(70));
        let of = planted.as_ref().map_or_else(|| self.pure_type(), |atom| atom.of.clone());
        let mut alternatives = vec![];
        for (pattern, mut bound, may_fail) in self.rows(&of) {
            let guards = if may_fail { self.guards(&mut bound) } else { String::new() };
            alternatives.push(format!("{pattern}{guards} -> «r | {}»", atoms(&bound)));
        }
        let form = Form::parse(&format!("r = case «{of}» of {{ {} }}", alternatives.join("; ")));
        let planted = planted.map(|atom| (0, self.use_atom(&atom)));
        self.fill(&form, form.result.matches(goal)?, size, planted)
    }
}
