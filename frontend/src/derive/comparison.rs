//! `Eq` and `Ord`: one clause for each constructor with fields, and one that compares tags.

use lazuli_core::GlobalName;

use super::Writer;
use crate::ast::{Clause, Expr, Pattern};
use crate::known;

/// Up to this many constructors, `<` has code of its own and the other relations use it. GHC draws
/// the same line, which shows when a field is NaN.
const FEW_CONSTRUCTORS: usize = 6;

impl Writer<'_> {
    /// Defines a method on two values, from what it gives for the pairs of fields of one
    /// constructor, and for any other two values.
    fn binary_method(
        &mut self,
        name: GlobalName,
        on_fields: impl Fn(&mut Self, Vec<[Expr; 2]>) -> Expr,
        on_tags: impl FnOnce(&mut Self, Expr, Expr) -> Expr,
    ) {
        let variants = &self.subject.variants;
        let mut clauses = vec![];
        for variant in variants.iter().filter(|v| !v.fields.is_empty() || variants.len() == 1) {
            let ((left, lefts), (right, rights)) =
                (self.open_boxed(variant), self.open_boxed(variant));
            let pairs = lefts.into_iter().zip(rights).map(Into::into).collect();
            clauses.push(Clause::plain(vec![left, right], on_fields(self, pairs)));
        }
        match variants.len() {
            0 => clauses.push(self.clause(|this, [_, _]| on_fields(this, vec![]))),
            1 => {}
            _ => clauses.push(self.clause(|this, [a, b]| {
                let (a, b) = (this.tag(&a), this.tag(&b));
                on_tags(this, a, b)
            })),
        }
        self.method(name, clauses);
    }

    pub(super) fn eq(&mut self) {
        let has_constants = self.subject.variants.iter().any(|variant| variant.fields.is_empty());
        self.binary_method(
            known::equal(),
            |this, pairs| {
                this.all(pairs.into_iter().map(|p| this.call(known::equal(), p)).collect())
            },
            |this, a, b| match has_constants {
                true => this.test(known::eq_int_prim(), a, b),
                false => this.construct(known::false_con(), []),
            },
        );
    }

    /// Compares the pairs in turn. `outcomes` are the results for less, equal and greater, and the
    /// last pair is left to `method`.
    fn lexicographic(
        &self,
        mut pairs: Vec<[Expr; 2]>,
        method: GlobalName,
        outcomes: [GlobalName; 3],
    ) -> Expr {
        let [less, equal, greater] = outcomes.map(|outcome| self.construct(outcome, []));
        let Some(last) = pairs.pop() else { return equal };
        pairs.into_iter().rfold(self.call(method, last), |rest, pair| {
            let patterns = [known::lt_con(), known::eq_con(), known::gt_con()]
                .map(|ordering| Pattern::constructor(self.span, ordering, vec![]));
            let alternatives = patterns.into_iter().zip([less.clone(), rest, greater.clone()]);
            self.case(self.call(known::compare(), pair), alternatives.collect())
        })
    }

    pub(super) fn ord(&mut self) {
        let orderings = [known::lt_con(), known::eq_con(), known::gt_con()];
        self.binary_method(
            known::compare(),
            |this, pairs| this.lexicographic(pairs, known::compare(), orderings),
            |this, a, b| {
                let [less, equal, greater] = orderings.map(|ordering| this.construct(ordering, []));
                let rest = this.when(
                    this.test(known::eq_int_prim(), a.clone(), b.clone()),
                    equal,
                    greater,
                );
                this.when(this.test(known::lt_int_prim(), a, b), less, rest)
            },
        );
        if self.subject.variants.len() > FEW_CONSTRUCTORS && !self.subject.is_enumeration() {
            return;
        }
        let truths = [known::true_con(), known::false_con(), known::false_con()];
        self.binary_method(
            known::less(),
            |this, pairs| this.lexicographic(pairs, known::less(), truths),
            |this, a, b| this.test(known::lt_int_prim(), a, b),
        );
        let not_less = |this: &Self, pair: [Expr; 2]| {
            this.call(known::not(), [this.call(known::less(), pair)])
        };
        self.simple_method(known::less_equal(), |this, [a, b]| not_less(this, [b, a]));
        self.simple_method(known::greater(), |this, [a, b]| this.call(known::less(), [b, a]));
        self.simple_method(known::greater_equal(), |this, [a, b]| not_less(this, [a, b]));
    }
}
