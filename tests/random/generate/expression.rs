//! Makes an expression of a given type and size.

use std::rc::Rc;

use super::form::{Form, Hole, Piece};
use super::grammar::Instance;
use super::types::{Substitution, Type};
use super::{Atom, Generator};
use crate::program::{Child, Id, Node, Part};

const PRAGMAS: &[&str] = &["INLINE", "NOINLINE", "NOINLINE", "INLINE [0]", "NOINLINE [1]"];

/// What is to fill the hole at this position of a form.
pub(super) type Planted = Option<(usize, Node)>;

impl Generator {
    /// The type must be [inhabited](Self::is_inhabited).
    fn expression(&mut self, goal: &Type, size: usize) -> Node {
        for _ in 0..if size > 1 { 8 } else { 0 } {
            let made = match self.rng.usize(..100) {
                0..10 => self.call(goal, size),
                10..17 => self.consume(goal, size),
                17..28 => self.bridge(goal, size),
                28..35 => self.case(goal, size),
                35..39 if size > 8 => self.local_function(goal, size),
                35..47 => self.any_form(goal, size, |this| &this.grammar.declared),
                47..60 => self.any_form(goal, size, |this| &this.grammar.general),
                _ => self.any_form(goal, size, |this| &this.grammar.particular),
            };
            if let Some(node) = made {
                return node;
            }
        }
        let atom = self.favourite(|atom| atom.of == *goal);
        if let Some(atom) = atom.as_ref().filter(|atom| !self.used.contains(&atom.id)) {
            return self.use_atom(atom);
        }
        if let Some(call) = self.percent(50).then(|| self.call(goal, 1)).flatten() {
            return call;
        }
        if let Some(bridge) = self.percent(60).then(|| self.bridge(goal, 1)).flatten() {
            return bridge;
        }
        let mut leaves = self.leaves(goal);
        // Bottom is a leaf of every type, but too much of it would leave nothing to observe.
        if leaves.len() > 1 && self.percent(85) {
            leaves.retain(|(form, _)| form.result != Type::parse("r"));
        }
        match atom {
            Some(atom) if leaves.is_empty() || self.percent(75) => self.use_atom(&atom),
            _ => {
                let (form, types) = self.pick(&leaves);
                self.fill(&form, types, 1, None).expect("a leaf's holes are inhabited")
            }
        }
    }

    /// The plainest value of a type, if it has one that needs no variable.
    pub fn simplest(&mut self, goal: &Type) -> Option<Node> {
        let (form, types) = self.leaves(goal).into_iter().next()?;
        let mut node = Node { id: self.fresh(), of: goal.clone(), parts: vec![], atom: None };
        for piece in &form.pieces {
            node.parts.push(match piece {
                Piece::Text(text) => Part::Text(self.expand(text, &types, node.id, |_, _| 0)),
                Piece::Hole(hole) => {
                    let node = self.simplest(&types.apply(&hole.wanted))?;
                    Part::Child(Child { node, annotated: false, binds: vec![], sealed: false })
                }
            });
        }
        Some(node)
    }

    fn leaves(&self, goal: &Type) -> Vec<(Rc<Form>, Substitution)> {
        self.grammar
            .leaves
            .iter()
            .filter_map(|form| Some((form.clone(), self.fits(form, goal)?)))
            .collect()
    }

    fn fits(&self, leaf: &Form, goal: &Type) -> Option<Substitution> {
        leaf.result.matches(goal).filter(|types| {
            self.satisfies(leaf, types)
                && leaf.holes().all(|hole| self.can_fill(hole, types, &types.apply(&hole.wanted)))
        })
    }

    fn is_inhabited(&self, goal: &Type) -> bool {
        self.scope.iter().any(|atom| atom.of == *goal)
            || self.grammar.leaves.iter().any(|leaf| self.fits(leaf, goal).is_some())
    }

    fn can_fill(&self, hole: &Hole, types: &Substitution, wanted: &Type) -> bool {
        hole.atoms.iter().any(|(_, of)| types.apply(of) == *wanted) || self.is_inhabited(wanted)
    }

    /// Whether the form's constraints hold, as far as their types are chosen.
    fn satisfies(&self, form: &Form, types: &Substitution) -> bool {
        let mut constraints = form.context.iter().map(|constraint| types.apply(constraint));
        constraints.all(|constraint| !constraint.is_ground() || self.grammar.holds(&constraint))
    }

    /// An atom that suits, and if possible one that nothing uses yet.
    pub(super) fn favourite(&mut self, suits: impl Fn(&Atom) -> bool) -> Option<Atom> {
        let all: Vec<&Atom> = self.scope.iter().filter(|atom| suits(atom)).collect();
        let unused = all.iter().copied().filter(|atom| !self.used.contains(&atom.id));
        let unused: Vec<&Atom> = unused.collect();
        let from = if unused.is_empty() || self.rng.usize(..5) == 0 { all } else { unused };
        self.rng.choice(from).cloned()
    }

    pub(super) fn use_atom(&mut self, atom: &Atom) -> Node {
        self.used.push(atom.id);
        let parts = vec![Part::Text(atom.text.clone())];
        Node { id: self.fresh(), of: atom.of.clone(), parts, atom: Some(atom.id) }
    }

    /// Applies a function that is in scope. With no size to spend, it has to be a new one.
    fn call(&mut self, goal: &Type, size: usize) -> Option<Node> {
        let parameters = |atom: &Atom| {
            let (mut parameters, mut rest) = (vec![], &atom.of);
            while parameters.is_empty() || rest != goal {
                let (parameter, result) = rest.arrow()?;
                parameters.push(format!(" «{parameter}»"));
                rest = result;
            }
            Some(parameters.concat())
        };
        let function = self.favourite(|atom| parameters(atom).is_some());
        let function = function.filter(|atom| size > 1 || !self.used.contains(&atom.id))?;
        let form = Form::parse(&format!("r = «{}»{}", function.of, parameters(&function)?));
        let function = self.use_atom(&function);
        self.fill(&form, form.result.matches(goal)?, size, Some((0, function)))
    }

    /// Uses the latest variable that is still idle: what nothing depends on tests nothing. Failing
    /// that, any variable is better than a constant, as long as the expression stays finite.
    fn bridge(&mut self, goal: &Type, size: usize) -> Option<Node> {
        let idle = self.scope.iter().rfind(|atom| !self.used.contains(&atom.id)).cloned();
        let atom = idle.clone().or_else(|| self.favourite(|_| true))?;
        let suits = |form: &Rc<Form>| {
            let mut types = form.result.matches(goal)?;
            let takes_it = types.unify(&form.holes().next()?.wanted, &atom.of)
                && match form.holes().count() {
                    1 => size == 1,
                    _ => size > 1 || idle.is_some(),
                };
            (takes_it && self.satisfies(form, &types)).then(|| (form.clone(), types))
        };
        let options: Vec<_> = self.grammar.bridges.iter().filter_map(suits).collect();
        let (form, types) = self.rng.choice(options)?;
        let planted = self.use_atom(&atom);
        self.fill(&form, types, size, Some((0, planted)))
    }

    /// Finds a form with a use for something that is in scope.
    fn consume(&mut self, goal: &Type, size: usize) -> Option<Node> {
        let atom = self.favourite(|_| true)?;
        for _ in 0..40 {
            let grammar = &self.grammar;
            let lists = [&grammar.general, &grammar.particular, &grammar.declared];
            let Some(form) = self.rng.choice(lists).and_then(|list| self.rng.choice(list)) else {
                continue;
            };
            let (form, Some(mut types)) = (form.clone(), form.result.matches(goal)) else {
                continue;
            };
            let position = self.rng.usize(..form.holes().count().max(1));
            // A hole with atoms of its own is there to use them.
            let hole = form.holes().nth(position);
            let hole =
                hole.filter(|hole| hole.atoms.is_empty() && !hole.isolated && !form.binds_types());
            if hole.is_some_and(|hole| {
                hole.wanted != form.result && types.unify(&hole.wanted, &atom.of)
            }) && self.satisfies(&form, &types)
            {
                let planted = self.use_atom(&atom);
                return self.fill(&form, types, size, Some((position, planted)));
            }
        }
        None
    }

    fn any_form(
        &mut self,
        goal: &Type,
        size: usize,
        list: fn(&Self) -> &[Rc<Form>],
    ) -> Option<Node> {
        for _ in 0..list(self).len().min(40) {
            let index = self.rng.usize(..list(self).len());
            let form = list(self)[index].clone();
            if let Some(types) = form.result.matches(goal)
                && (size < 4 || form.holes().next().is_some())
                && let Some(node) = self.fill(&form, types, size, None)
            {
                return Some(node);
            }
        }
        None
    }

    /// Chooses the types that are still open, so that the form's constraints hold.
    fn choose_types(
        &mut self,
        form: &Form,
        mut types: Substitution,
        id: Id,
    ) -> Option<Substitution> {
        self.satisfies(form, &types).then_some(())?;
        for variable in &form.variables {
            if let Some(letter) = variable.strip_prefix('$') {
                types.bind(variable, Type::name(&format!("{letter}{id}")));
            } else if types.get(variable).is_none() {
                let is_its_own = |constraint: &&Type| {
                    constraint.leaves()[1] == &Type::Variable(variable.clone())
                };
                let class =
                    form.context.iter().find(is_its_own).map(|constraint| constraint.leaves()[0]);
                types = (0..10).find_map(|attempt| {
                    let mut tried = types.clone();
                    tried.bind(variable, self.candidate(class.filter(|_| attempt >= 4))?);
                    self.satisfies(form, &tried).then_some(tried)
                })?;
            }
        }
        Some(types)
    }

    /// The type of an instance of the class, or else a type that is about.
    fn candidate(&mut self, class: Option<&Type>) -> Option<Type> {
        if let Some(class) = class {
            let members =
                self.grammar.instances.iter().filter_map(|instance| match &instance.head {
                    Type::Apply(parts) if parts.0 == *class && parts.1.is_ground() => {
                        Some(&parts.1)
                    }
                    _ => None,
                });
            return self.rng.choice(members.collect::<Vec<_>>()).cloned();
        }
        match self.favourite(|_| true).filter(|_| self.percent(35)) {
            // What a reference, a list or a function holds.
            Some(Atom { of: Type::Apply(parts), .. }) if self.percent(50) => Some(parts.1.clone()),
            Some(atom) if atom.of.arrow().is_none() => Some(atom.of),
            _ => Some(self.pure_type()),
        }
    }

    /// Runs `work` in the scope of a hole, and tells it the atoms that are new there.
    fn inside<T>(
        &mut self,
        hole: &Hole,
        types: &Substitution,
        id: Id,
        work: impl FnOnce(&mut Self, Vec<Id>) -> T,
    ) -> T {
        let (scope, instances) = (self.scope.clone(), self.grammar.instances.len());
        if hole.isolated {
            self.scope.retain(|atom| !atom.of.mentions("IO") && !atom.of.mentions("IORef"));
        }
        let outer = self.scope.len();
        for (text, of) in &hole.atoms {
            let text = self.expand(text, types, id, |_, _| 0);
            let atom = Atom { id: self.fresh(), text, of: types.apply(of) };
            self.scope.push(atom);
        }
        let given = |head| Instance { context: vec![], head: types.apply(head) };
        self.grammar.instances.extend(hole.instances.iter().map(given));
        let result = work(self, self.scope[outer..].iter().map(|atom| atom.id).collect());
        self.scope = scope;
        self.grammar.instances.truncate(instances);
        result
    }

    /// Fills a form's holes with about `size` expressions in all, unless one of them has no value.
    pub(super) fn fill(
        &mut self,
        form: &Form,
        types: Substitution,
        size: usize,
        planted: Planted,
    ) -> Option<Node> {
        let id = self.fresh();
        let types = self.choose_types(form, types, id)?;
        let mut shares = vec![];
        for (position, hole) in form.holes().enumerate() {
            let wanted = types.apply(&hole.wanted);
            self.inside(hole, &types, id, |this, _| this.is_inhabited(&wanted)).then_some(())?;
            shares.push(match &planted {
                Some((at, _)) if *at == position => 0,
                _ => self.rng.usize(1..5) * (1 + hole.atoms.len().min(2)),
            });
        }
        let total = shares.iter().sum::<usize>().max(1);
        let mut node = Node { id, of: types.apply(&form.result), parts: vec![], atom: None };
        let mut shares = shares.into_iter();
        for piece in &form.pieces {
            node.parts.push(match piece {
                Piece::Text(text) => {
                    Part::Text(self.expand(text, &types, id, |rng, count| rng.usize(..count)))
                }
                Piece::Hole(hole) => {
                    let share = shares.next().expect("each hole has one");
                    let annotated = hole.wanted != form.result || hole.wanted.is_ground();
                    Part::Child(self.inside(hole, &types, id, |this, binds| {
                        let node = match &planted {
                            Some((_, node)) if share == 0 => node.clone(),
                            _ => this.expression(
                                &types.apply(&hole.wanted),
                                (size.max(1) - 1) * share / total,
                            ),
                        };
                        Child { node, annotated, binds, sealed: form.binds_types() }
                    }))
                }
            });
        }
        Some(node)
    }

    /// Replaces the notation in a form's text. `choose` takes one of so many alternatives.
    fn expand(
        &mut self,
        text: &str,
        types: &Substitution,
        id: Id,
        choose: fn(&mut fastrand::Rng, usize) -> usize,
    ) -> String {
        let mut chosen = String::new();
        for part in text.split(['‹', '›']) {
            let alternatives: Vec<&str> = part.split('¦').collect();
            chosen += alternatives[choose(&mut self.rng, alternatives.len())];
        }
        let (mut result, mut rest) = (String::new(), chosen.as_str());
        while let Some(at) = rest.find(['$', '#', '%']) {
            let after = &rest[at + 1..];
            let name =
                &after[..after.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(after.len())];
            result += &rest[..at];
            result += &match &rest[at..=at] {
                sign if name.is_empty() => sign.to_owned(),
                "$" => format!("{name}{id}"),
                "#" => types.get(name).expect("the form has this variable").to_string(),
                _ if self.percent(50) => format!("{{-# {} {name}{id} #-}};", self.pick(PRAGMAS)),
                _ => String::new(),
            };
            rest = &after[name.len()..];
        }
        result + rest
    }
}
