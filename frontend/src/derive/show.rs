//! `Show`. A constructor's fields go to a library function in a list, because a chain of nested
//! calls would capture each field once for every field before it.

use lazuli_core::Symbol;

use super::writer::boxing;
use super::{Variant, Writer};
use crate::ast::{Clause, Expr, ExprKind, is_operator};
use crate::known;

fn prefix_form(name: Symbol) -> String {
    if is_operator(name) { format!("({name})") } else { name.to_string() }
}

impl Writer<'_> {
    pub(super) fn show(&mut self) {
        let variants = &self.subject.variants;
        self.simple_method(known::shows_prec(), |this, [precedence, value]| {
            if this.subject.is_enumeration() {
                let name = |v: &Variant| {
                    (this.open(v).0, this.string(&prefix_form(v.constructor.name.name)))
                };
                let names = variants.iter().map(name).collect();
                return this.call(known::show_string(), [this.case(value, names)]);
            }
            let clause = |variant| this.show_variant(variant, precedence.clone());
            let clauses = variants.iter().map(clause).collect();
            this.expr(ExprKind::Case(Box::new(value), clauses))
        });
    }

    fn show_variant(&mut self, variant: &Variant, outer: Expr) -> Clause {
        let (pattern, values) = self.open_boxed(variant);
        let constructor = &variant.constructor;
        let name = constructor.name.name;
        let inner = match constructor.infix {
            _ if constructor.is_record => 0,
            Some(precedence) => usize::from(precedence) + 1,
            None => 11,
        };
        let mut fields = vec![];
        for (value, ty) in values.into_iter().zip(&variant.fields) {
            fields.push(match boxing(ty) {
                None => self.call(known::shows_prec(), [self.int(inner), value]),
                Some((_, suffix)) => self.lambda(|this, [rest]| {
                    let rest = this.call(known::show_string(), [this.string(suffix), rest]);
                    this.call(known::shows_prec(), [this.int(0), value, rest])
                }),
            });
        }
        let body = if fields.is_empty() {
            self.call(known::show_string(), [self.string(&prefix_form(name))])
        } else if constructor.is_record {
            let labelled = constructor.labels.iter().zip(fields).map(|(label, field)| {
                self.expr(ExprKind::Tuple(vec![self.string(&prefix_form(label.name)), field]))
            });
            let fields = self.list(labelled.collect());
            self.call(known::shows_record(), [outer, self.string(&prefix_form(name)), fields])
        } else if let (Some(_), [left, right]) = (constructor.infix, &fields[..]) {
            let operator =
                if is_operator(name) { format!(" {name} ") } else { format!(" `{name}` ") };
            let shown = self.lambda(|this, [rest]| {
                let rest = right.clone().apply([rest]);
                left.clone()
                    .apply([this.call(known::show_string(), [this.string(&operator), rest])])
            });
            self.call(
                known::show_paren(),
                [self.call(known::greater_equal(), [outer, self.int(inner)]), shown],
            )
        } else {
            self.call(
                known::shows_prefix(),
                [outer, self.string(&prefix_form(name)), self.list(fields)],
            )
        };
        Clause::plain(vec![pattern], body)
    }
}
