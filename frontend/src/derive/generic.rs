//! `Data`: folds over the fields of a constructor, and a description of the type.

use super::{Variant, Writer};
use crate::ast::{Expr, ExprKind, Literal, Pattern, PatternKind, is_operator};
use crate::known;
use crate::types::Type;

impl Writer<'_> {
    pub(super) fn data(&mut self) {
        let subject = self.subject;
        let variants = &subject.variants;
        self.simple_method(known::generic_fold(), |this, [step, start, value]| {
            let fold = |variant: &Variant| {
                let (pattern, fields) = this.open(variant);
                let bare = start.clone().apply([this.construct(variant.constructor.name, [])]);
                let give = |partial, field| step.clone().apply([partial, field]);
                (pattern, fields.into_iter().fold(bare, give))
            };
            let alternatives = variants.iter().map(fold).collect();
            this.case(value, alternatives)
        });
        self.simple_method(known::generic_unfold(), |this, [step, start, constructor]| {
            let unfold = |(position, variant): (usize, &Variant)| {
                let bare = start.clone().apply([this.construct(variant.constructor.name, [])]);
                let pattern = match position + 1 {
                    last if last == variants.len() => this.wildcard(),
                    index => this.int_pattern(index),
                };
                (
                    pattern,
                    variant.fields.iter().fold(bare, |partial, _| step.clone().apply([partial])),
                )
            };
            let index = this.call(known::constructor_index(), [constructor]);
            this.case(index, variants.iter().enumerate().map(unfold).collect())
        });
        self.simple_method(known::to_constructor(), |this, [value]| {
            let indexed = |(position, variant)| (this.open(variant).0, this.int(position + 1));
            let indices = variants.iter().enumerate().map(indexed).collect();
            let data_type = this.call(known::data_type_of(), [value.clone()]);
            this.call(known::constructor_at(), [data_type, this.case(value, indices)])
        });
        self.simple_method(known::data_type_of(), |this, [_]| {
            let constructors = this.list(variants.iter().map(|v| this.description(v)).collect());
            this.call(known::algebraic_type(), [this.string(subject.name.as_str()), constructors])
        });
        let (method, cast) = match subject.plain_arguments.len() {
            1 => (known::data_cast1(), known::generic_cast1()),
            2 => (known::data_cast2(), known::generic_cast2()),
            _ => return,
        };
        let need = |ty: &Type| Type::constructor(known::data_class(), [ty.clone()]);
        self.needs.extend(subject.plain_arguments.iter().map(need));
        self.simple_method(method, |this, [value]| this.call(cast, [value]));
    }

    fn int_pattern(&self, number: usize) -> Pattern {
        let literal = PatternKind::Literal(Literal::UnboxedInt(number as i64));
        Pattern::constructor(self.span, known::int_con(), vec![Pattern::new(self.span, literal)])
    }

    /// A constructor's name, the names of its fields, and whether it is an operator.
    fn description(&self, variant: &Variant) -> Expr {
        let name = variant.constructor.name.name;
        let labels =
            variant.constructor.labels.iter().map(|label| self.string(label.name.as_str()));
        let infix = if is_operator(name) { known::true_con() } else { known::false_con() };
        let parts = vec![
            self.string(name.as_str()),
            self.list(labels.collect()),
            self.construct(infix, []),
        ];
        self.expr(ExprKind::Tuple(parts))
    }
}
