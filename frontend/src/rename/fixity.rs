//! Turns a sequence of operands and operators into a tree, as section 10.6 of the report describes.

use lazuli_core::Span;

use super::Renamer;
use crate::ast::{Associativity, Fixity, Ident, Name, builtin};
use crate::diagnostic::Diagnostic;

/// An operator that has been resolved.
#[derive(Clone, Copy)]
pub struct Operator {
    /// `None` for a prefix minus.
    pub name: Option<Name>,
    pub span: Span,
    pub fixity: Fixity,
}

impl Operator {
    pub fn negation(span: Span) -> Operator {
        let fixity = Fixity { associativity: Associativity::Left, precedence: 6 };
        Operator { name: None, span, fixity }
    }

    /// Whether this takes an operand that it shares with `other`, if it stands on that `side` of it.
    pub fn binds_tighter(self, other: Operator, side: Associativity) -> bool {
        let (this, other) = (self.fixity, other.fixity);
        this.precedence > other.precedence
            || this.precedence == other.precedence
                && (this.associativity, other.associativity) == (side, side)
    }

    pub fn describe(self) -> String {
        let keyword = match self.fixity.associativity {
            Associativity::Left => "infixl",
            Associativity::Right => "infixr",
            Associativity::None => "infix",
        };
        let name = self.name.map_or("a prefix `-`".into(), |name| format!("`{name}`"));
        format!("{name} ({keyword} {})", self.fixity.precedence)
    }
}

/// Builds a tree from left to right. `O` is whatever `combine` needs to know of an operator.
pub struct Tree<T, O> {
    /// The operators that wait for their right operand, each with its left one.
    waiting: Vec<(Option<T>, Operator, O)>,
    combine: fn(Option<T>, O, T) -> T,
}

impl<T, O> Tree<T, O> {
    /// `combine` gets no left operand for a prefix minus.
    pub fn new(combine: fn(Option<T>, O, T) -> T) -> Tree<T, O> {
        Tree { waiting: vec![], combine }
    }

    /// Adds an operator, with the operand before it unless it is a prefix minus.
    pub(super) fn push(
        &mut self,
        renamer: &mut Renamer,
        mut left: Option<T>,
        operator: Operator,
        node: O,
    ) {
        while let Some(&(_, previous, _)) = self.waiting.last()
            && !operator.binds_tighter(previous, Associativity::Right)
        {
            if left.is_none() || !previous.binds_tighter(operator, Associativity::Left) {
                renamer.cannot_mix(previous, operator);
                break;
            }
            left = left.map(|right| self.reduce(right));
        }
        self.waiting.push((left, operator, node));
    }

    fn reduce(&mut self, right: T) -> T {
        let (left, _, node) = self.waiting.pop().expect("an operator is waiting");
        (self.combine)(left, node, right)
    }

    /// Adds the last operand. Gives the tree and the operator at its root.
    pub fn finish(mut self, mut operand: T) -> (T, Option<Operator>) {
        let root = self.waiting.first().map(|&(_, operator, _)| operator);
        while !self.waiting.is_empty() {
            operand = self.reduce(operand);
        }
        (operand, root)
    }
}

impl Renamer<'_> {
    pub(super) fn operator(&self, Ident { name, span }: Ident) -> Operator {
        let fixity = match name {
            Name::Global(global) if global == builtin::cons() => {
                Some(Fixity { associativity: Associativity::Right, precedence: 5 })
            }
            Name::Global(global) if global == builtin::equality() => {
                Some(Fixity { associativity: Associativity::None, precedence: 4 })
            }
            Name::Global(global) => {
                self.home(global).and_then(|home| home.fixities.get(&global.name).copied())
            }
            _ => self.local_fixities.get(&name).copied(),
        };
        Operator { name: Some(name), span, fixity: fixity.unwrap_or_default() }
    }

    pub(super) fn cannot_mix(&mut self, left: Operator, right: Operator) {
        // An operator that is not in scope has been reported, and its fixity is a guess.
        if [left, right].iter().all(|operator| !matches!(operator.name, Some(Name::Source(..)))) {
            let message = format!("cannot mix {} and {}", left.describe(), right.describe());
            self.report(Diagnostic::error(right.span, message).help("add parentheses"));
        }
    }
}
