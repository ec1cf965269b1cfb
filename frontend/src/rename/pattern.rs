//! Renames patterns.

use super::Renamer;
use super::fixity::Tree;
use crate::ast::*;
use crate::extension::Extension;
use crate::warning::Warning;

/// Where the variables of a pattern get their names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binders {
    /// The pattern brings them into scope, from left to right.
    Fresh,
    /// They are in scope already, as a `let` or `where` is recursive.
    Local,
    TopLevel,
}

fn combine(left: Option<Pattern>, constructor: Ident, right: Pattern) -> Pattern {
    let left = left.expect("patterns have no prefix operators");
    Pattern::new(left.span.to(right.span), PatternKind::Constructor(constructor, vec![left, right]))
}

/// Adds the bang that `Strict` implies, or takes away the `~` that cancels it.
pub fn make_strict(pattern: &mut Pattern) {
    let span = pattern.span;
    *pattern = match std::mem::replace(&mut pattern.kind, PatternKind::Wildcard) {
        PatternKind::Lazy(inner) => *inner,
        kind @ PatternKind::Bang(_) => Pattern::new(span, kind),
        kind => Pattern::new(span, PatternKind::Bang(Box::new(Pattern::new(span, kind)))),
    };
}

impl Renamer<'_> {
    /// Renames the patterns of one lambda, clause or statement, and brings their variables into scope.
    pub(super) fn bind_patterns(&mut self, patterns: &mut [Pattern]) {
        self.bind_patterns_as_written(patterns);
        if self.extensions.has(Extension::Strict) {
            patterns.iter_mut().for_each(make_strict);
        }
    }

    pub(super) fn bind_patterns_as_written(&mut self, patterns: &mut [Pattern]) {
        for pattern in &mut *patterns {
            self.expand_wildcards(pattern);
            self.pattern(pattern, Binders::Fresh);
        }
        let binders = patterns.iter().flat_map(Pattern::binders);
        self.check_distinct(binders, "is bound twice in these patterns");
    }

    pub(super) fn binder(&mut self, binder: &mut Ident, binders: Binders) {
        match binders {
            Binders::Fresh => {
                self.bind(Namespace::Value, binder);
                self.note_usage(|usage| usage.bind(*binder, Warning::UnusedMatches));
            }
            Binders::TopLevel => binder.name = self.own_name(binder.symbol()).into(),
            Binders::Local => {
                let local = self.locals.get(Namespace::Value, binder.name);
                binder.name = local.expect("the group has bound its variables");
            }
        }
    }

    /// Renames a pattern whose record wildcards are expanded.
    pub(super) fn pattern(&mut self, pattern: &mut Pattern, binders: Binders) {
        let span = pattern.span;
        match &mut pattern.kind {
            PatternKind::Variable(name) => {
                let mut binder = name.at(span);
                self.binder(&mut binder, binders);
                *name = binder.name;
            }
            PatternKind::As(name, _) | PatternKind::NPlusK(name, _) => self.binder(name, binders),
            PatternKind::Constructor(constructor, _) => constructor.name = self.value(*constructor),
            PatternKind::Record(constructor, fields) => {
                constructor.name = self.value(*constructor);
                self.constructor_fields(*constructor, fields);
            }
            PatternKind::View(function, _) => self.expr(function),
            PatternKind::Annotated { ty, binds, .. } => {
                if binders == Binders::Fresh {
                    *binds = self.bind_free_variables([&**ty]);
                }
                self.ty(ty);
            }
            PatternKind::Operators(first, rest) => {
                let mut last = std::mem::replace(&mut **first, Pattern::wildcard(span));
                self.pattern(&mut last, binders);
                let mut tree = Tree::new(combine);
                for (constructor, mut operand) in std::mem::take(rest) {
                    let constructor = self.value(constructor).at(constructor.span);
                    tree.push(self, Some(last), self.operator(constructor), constructor);
                    self.pattern(&mut operand, binders);
                    last = operand;
                }
                pattern.kind = tree.finish(last).0.kind;
                return;
            }
            _ => {}
        }
        pattern.for_each_child_mut(|child| self.pattern(child, binders));
    }
}
