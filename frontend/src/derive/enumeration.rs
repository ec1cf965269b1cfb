//! `Enum`, `Bounded` and `Ix`: arithmetic on tags, or on the fields of a single constructor.

use super::{Variant, Writer};
use crate::ast::{Clause, Expr, ExprKind, Pattern, Statement, StatementKind};
use crate::known;

const NEITHER: &str = "it has several constructors and some have fields, or it has none";

impl Writer<'_> {
    fn constant(&self, position: usize) -> Expr {
        self.construct(self.subject.variants[position].constructor.name, [])
    }

    fn boxed_tag(&self, value: &Expr) -> Expr {
        self.construct(known::int_con(), [self.tag(value)])
    }

    /// The constants whose tags a list of `Int` holds.
    fn constants(&mut self, tags: Expr) -> Expr {
        let (pattern, tag) = self.fresh();
        let pattern = Pattern::constructor(self.span, known::int_con(), vec![pattern]);
        let body = Box::new(self.call(known::tag_to_enum(), [tag]));
        self.call(known::map(), [self.expr(ExprKind::Lambda(vec![pattern], body)), tags])
    }

    pub(super) fn enumeration(&mut self) -> Result<(), String> {
        if !self.subject.is_enumeration() {
            return Err("it must have constructors, and none may have a field".to_owned());
        }
        let (name, last) = (self.subject.name, self.subject.variants.len() - 1);
        self.simple_method(known::from_enum(), |this, [a]| this.boxed_tag(&a));
        self.make_to_enum(last);
        let steps = [
            (known::succ(), known::plus_int_prim(), last, "last"),
            (known::pred(), known::minus_int_prim(), 0, "first"),
        ];
        for (method, step, limit, end) in steps {
            self.simple_method(method, |this, [a]| {
                let method = method.name;
                let message = format!(
                    "{method}{{{name}}}: tried to take `{method}' of {end} tag in enumeration"
                );
                let next = this
                    .call(known::tag_to_enum(), [this.call(step, [this.tag(&a), this.unboxed(1)])]);
                let is_at_limit =
                    this.test(known::eq_int_prim(), this.tag(&a), this.unboxed(limit));
                this.when(is_at_limit, this.call(known::error(), [this.string(&message)]), next)
            });
        }
        self.simple_method(known::enum_from_to(), |this, values: [Expr; 2]| {
            this.constants(this.call(known::enum_from_to(), values.map(|v| this.boxed_tag(&v))))
        });
        self.simple_method(known::enum_from(), |this, [a]| {
            this.call(known::enum_from_to(), [a, this.constant(last)])
        });
        self.simple_method(known::enum_from_then(), |this, [a, b]| {
            let descends = this.test(known::gt_int_prim(), this.tag(&a), this.tag(&b));
            let limit = this.when(descends, this.constant(0), this.constant(last));
            this.call(known::enum_from_then_to(), [a, b, limit])
        });
        Ok(())
    }

    fn make_to_enum(&mut self, last: usize) {
        let (pattern, tag) = self.fresh();
        let is_valid = self.all(vec![
            self.test(known::ge_int_prim(), tag.clone(), self.unboxed(0)),
            self.test(known::le_int_prim(), tag.clone(), self.unboxed(last)),
        ]);
        let after = self.string(&format!(") is outside of enumeration's range (0,{last})"));
        let boxed = self.construct(known::int_con(), [tag.clone()]);
        let shown = self.call(known::shows_prec(), [self.int(0), boxed, after]);
        let before = self.string(&format!("toEnum{{{}}}: tag (", self.subject.name));
        let failure = self.call(known::error(), [self.call(known::show_string(), [before, shown])]);
        let body = self.when(is_valid, self.call(known::tag_to_enum(), [tag]), failure);
        let pattern = Pattern::constructor(self.span, known::int_con(), vec![pattern]);
        self.method(known::to_enum(), vec![Clause::plain(vec![pattern], body)]);
    }

    pub(super) fn bounded(&mut self) -> Result<(), String> {
        let variants = &self.subject.variants;
        if variants.len() != 1 && !self.subject.is_enumeration() {
            return Err(NEITHER.to_owned());
        }
        for (method, at) in [(known::min_bound(), 0), (known::max_bound(), variants.len() - 1)] {
            self.simple_method(method, |this, []| {
                this.constant(at).apply(variants[at].fields.iter().map(|_| this.call(method, [])))
            });
        }
        Ok(())
    }

    pub(super) fn ix(&mut self) -> Result<(), String> {
        match &self.subject.variants[..] {
            _ if self.subject.is_enumeration() => self.ix_of_enumeration(),
            [variant] => self.ix_of_product(variant),
            _ => return Err(NEITHER.to_owned()),
        }
        Ok(())
    }

    fn ix_of_enumeration(&mut self) {
        let ((lower, low), (upper, high)) = (self.fresh(), self.fresh());
        let tags = self.call(known::enum_from_to(), [self.boxed_tag(&low), self.boxed_tag(&high)]);
        let range = Clause::plain(vec![self.pair(lower, upper)], self.constants(tags));
        self.method(known::range(), vec![range]);

        let ((lower, low), (index, value)) = (self.fresh(), self.fresh());
        let offset = self.call(known::minus_int_prim(), [self.tag(&value), self.tag(&low)]);
        let patterns = vec![self.pair(lower, self.wildcard()), index];
        let offset = Clause::plain(patterns, self.construct(known::int_con(), [offset]));
        self.method(known::unsafe_index(), vec![offset]);

        let ((lower, low), (upper, high), (index, value)) =
            (self.fresh(), self.fresh(), self.fresh());
        let is_inside = self.all(vec![
            self.test(known::ge_int_prim(), self.tag(&value), self.tag(&low)),
            self.test(known::le_int_prim(), self.tag(&value), self.tag(&high)),
        ]);
        self.method(
            known::in_range(),
            vec![Clause::plain(vec![self.pair(lower, upper), index], is_inside)],
        );
    }

    /// A pattern for a pair of bounds, and the pair of bounds of each field.
    fn open_bounds(&mut self, variant: &Variant) -> (Pattern, Vec<Expr>) {
        let ((lower, lows), (upper, highs)) = (self.open(variant), self.open(variant));
        let pairs =
            lows.into_iter().zip(highs).map(|(l, h)| self.expr(ExprKind::Tuple(vec![l, h])));
        (self.pair(lower, upper), pairs.collect())
    }

    fn ix_of_product(&mut self, variant: &Variant) {
        let ((pattern, bounds), (binders, values)) =
            (self.open_bounds(variant), self.fresh_many(variant.fields.len()));
        let generator = |(binder, bounds)| Statement {
            span: self.span,
            kind: StatementKind::Bind(binder, self.call(known::range(), [bounds])),
        };
        let generators = binders.into_iter().zip(bounds).map(generator).collect();
        let element = Box::new(self.construct(variant.constructor.name, values));
        let range = self.expr(ExprKind::Comprehension(element, generators));
        self.method(known::range(), vec![Clause::plain(vec![pattern], range)]);

        let ((pattern, bounds), (index, values)) = (self.open_bounds(variant), self.open(variant));
        let offset = bounds.into_iter().zip(values).fold(self.int(0), |outer, (bounds, value)| {
            let size = self.call(known::unsafe_range_size(), [bounds.clone()]);
            let inner = self.call(known::unsafe_index(), [bounds, value]);
            self.call(known::plus(), [self.call(known::times(), [outer, size]), inner])
        });
        self.method(known::unsafe_index(), vec![Clause::plain(vec![pattern, index], offset)]);

        let ((pattern, bounds), (index, values)) = (self.open_bounds(variant), self.open(variant));
        let tests =
            bounds.into_iter().zip(values).map(|(b, v)| self.call(known::in_range(), [b, v]));
        let is_inside = self.all(tests.collect());
        self.method(known::in_range(), vec![Clause::plain(vec![pattern, index], is_inside)]);
    }
}
