//! A generated program: Haskell text, as a tree that knows the type of each expression in it.

use std::collections::BTreeSet;

use crate::generate::Type;

/// Every top-level name ends in this. A batch replaces it with the program's position.
pub const SUFFIX: &str = "'P";

/// The comment that starts a program which may use `seq` on a function or an action.
pub const FORCES_FUNCTIONS: &str = "-- Forces functions.";

/// Tells apart the nodes of a program, and the atoms that its holes may use.
pub type Id = u32;

#[derive(Clone)]
pub struct Node {
    pub id: Id,
    pub of: Type,
    pub parts: Vec<Part>,
    /// The atom that the node is, if it is one.
    pub atom: Option<Id>,
}

#[derive(Clone)]
pub enum Part {
    Text(String),
    Child(Child),
}

#[derive(Clone)]
pub struct Child {
    pub node: Node,
    /// Whether it needs a type annotation, because its place may not determine its type.
    pub annotated: bool,
    /// The atoms that come into scope here.
    pub binds: Vec<Id>,
    /// Whether types come into scope here.
    pub sealed: bool,
}

#[derive(Clone)]
pub struct Program {
    /// The names of declaration `n` end in `n` and [`SUFFIX`], and only later ones use them. The last
    /// defines `test`, the action to run.
    pub declarations: Vec<Node>,
    pub forces_functions: bool,
}

impl Node {
    pub fn children(&self) -> impl Iterator<Item = &Child> {
        self.parts.iter().filter_map(|part| match part {
            Part::Child(child) => Some(child),
            Part::Text(_) => None,
        })
    }

    pub fn children_mut(&mut self) -> impl Iterator<Item = &mut Child> {
        self.parts.iter_mut().filter_map(|part| match part {
            Part::Child(child) => Some(child),
            Part::Text(_) => None,
        })
    }

    pub fn uses_any(&self, atoms: &[Id]) -> bool {
        self.atom.is_some_and(|atom| atoms.contains(&atom))
            || self.children().any(|child| child.node.uses_any(atoms))
    }

    pub fn text(&self) -> String {
        let part = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Child(Child { node, annotated, .. }) => {
                let text = node.text();
                let compound = text.contains(' ');
                let text = if compound { format!("({text})") } else { text };
                match *annotated && (compound || node.atom.is_none()) {
                    true => format!("({text} :: {})", node.of),
                    false => text,
                }
            }
        };
        self.parts.iter().map(part).collect()
    }
}

impl Program {
    /// The declarations that `test` reaches.
    pub fn live(&self) -> Vec<&Node> {
        let mut needed = BTreeSet::from([self.declarations.len() - 1]);
        for (index, declaration) in self.declarations.iter().enumerate().rev() {
            if needed.contains(&index) {
                let text = declaration.text();
                needed.extend(text.match_indices(SUFFIX).filter_map(|(at, _)| {
                    text[..at].rsplit(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok()
                }));
            }
        }
        needed.into_iter().map(|index| &self.declarations[index]).collect()
    }

    pub fn text(&self) -> String {
        let comment = self.forces_functions.then(|| FORCES_FUNCTIONS.to_owned());
        let lines = comment.into_iter().chain(self.live().into_iter().map(Node::text));
        lines.map(|line| line + "\n").collect()
    }
}
