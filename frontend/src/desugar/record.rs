//! Selectors of fields, methods and superclasses, and record update.

use lazuli_core::{
    Alternative, Expr, GlobalKind, GlobalName, Inline, Pattern, Shape, Span, Var, symbol,
};

use super::Desugarer;
use super::data::is_magic;
use crate::environment::{Class, Field};
use crate::{known, typed};

/// The global that takes field `index` from a dictionary of `class`.
pub fn selector_name(class: &Class, index: usize) -> GlobalName {
    match index.checked_sub(class.first_method()) {
        Some(method) => class.methods[method].name,
        None => GlobalName::new(class.name.module, &*format!("{}$super{index}", class.name.name)),
    }
}

impl Desugarer<'_> {
    pub(super) fn define_selectors(&mut self) {
        let own = &self.environment.own;
        for class in own.classes.values().filter(|class| !is_magic(class.name)) {
            let (maker, site) = (self.dictionary_maker(class), self.site(class.span));
            for (index, field) in maker.fields.iter().enumerate() {
                let name = selector_name(class, index);
                let shape = self.shape(&class.head());
                let dictionary = self.fresh(symbol!("dictionary"), shape, site);
                let member = self.fresh(symbol!("member"), field.shape, site);
                let body = self.selection(dictionary, &maker, index, member);
                let (kind, value) =
                    (GlobalKind::Selector(index as u32), Expr::lambda(vec![dictionary], body));
                self.define(name, class.span, kind, Inline::Default, value);
            }
        }
        for field in own.fields.values() {
            // The field of a pattern synonym has its selector already. A type may have that synonym's name.
            let is_plain =
                |&(name, _): &(GlobalName, usize)| self.environment.constructor(name).is_some();
            if !field.is_existential && field.constructors.iter().all(is_plain) {
                let value = self.field_selector(field);
                self.define(field.name, field.span, GlobalKind::Value, Inline::Default, value);
            }
        }
    }

    fn field_selector(&mut self, field: &Field) -> Expr {
        let (site, data) = (self.site(field.span), self.environment.data_type(field.parent));
        let data = data.expect("declared");
        let shape = self.shape(&data.head);
        let record = self.fresh(symbol!("record"), shape, site);
        if data.is_newtype {
            return Expr::lambda(vec![record], Expr::Var(record));
        }
        let mut alternatives = vec![];
        for &(constructor, position) in &field.constructors {
            let maker = self.maker(constructor);
            let (at, mut fields) = (maker.dictionaries + position, vec![None; maker.fields.len()]);
            let value = self.fresh(field.name.name, maker.fields[at].shape, site);
            fields[at] = Some(value);
            let pattern = Pattern::Constructor(maker.data_constructor(), fields);
            alternatives.push(Alternative { pattern, body: Expr::Var(value) });
        }
        if alternatives.len() < data.constructors.len() {
            let message = format!("No match in record selector {}", field.name.name);
            let body = self.failure(known::record_selection_error(), &message, site);
            alternatives.push(Alternative { pattern: Pattern::Default, body });
        }
        let body = Expr::case(Expr::Var(record), self.copy_of(record), alternatives, site);
        Expr::lambda(vec![record], body)
    }

    pub(super) fn update(&mut self, update: &typed::Update, span: Span) -> Expr {
        let (site, mut outer) = (self.site(span), vec![]);
        let first = self.maker(update.constructors[0].0);
        if first.id.is_none() {
            return self.expr(&update.values[0]);
        }
        let values: Vec<Var> =
            update.values.iter().map(|v| self.name(v, false, &mut outer)[0]).collect();
        let mut alternatives = vec![];
        for (constructor, positions) in &update.constructors {
            let maker = self.maker(*constructor);
            let mut new = vec![None; maker.fields.len()];
            for (position, &value) in positions.iter().zip(&values) {
                new[maker.dictionaries + position] = Some(value);
            }
            let (mut kept, mut fields, mut steps) = (vec![], vec![], vec![]);
            for (value, field) in new.into_iter().zip(&maker.fields) {
                let var = match value {
                    Some(value) if field.strict => self.force(value, &mut steps),
                    Some(value) => value,
                    None => self.fresh(symbol!("kept"), field.shape, site),
                };
                kept.push(value.is_none().then_some(var));
                fields.push(Expr::Var(var));
            }
            let id = maker.data_constructor();
            let body = self.wrap(steps, Expr::Construct(id, fields, site));
            alternatives.push(Alternative { pattern: Pattern::Constructor(id, kept), body });
        }
        if alternatives.len() < first.siblings {
            let body = self.match_failure("patterns in record update", span);
            alternatives.push(Alternative { pattern: Pattern::Default, body });
        }
        let data = self.program.constructors[first.data_constructor()].data;
        let binder = self.fresh(symbol!("record"), Shape::data(data), site);
        let body = Expr::case(self.expr(&update.record), binder, alternatives, site);
        self.wrap(outer, body)
    }
}
