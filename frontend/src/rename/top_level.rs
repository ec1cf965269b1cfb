//! Brings everything that a module declares into scope, before any of it is renamed.

use lazuli_core::GlobalName;

use super::Renamer;
use crate::ast::*;
use crate::interface::{Entity, Set};

impl Renamer<'_> {
    pub(super) fn declare_top_level(&mut self, declarations: &mut Declarations) {
        for declaration in &mut declarations.types {
            let name = self.declare(Namespace::Type, &mut declaration.head.name, None);
            match &mut declaration.body {
                TypeBody::Data(data) => self.declare_constructors(data, Some(name)),
                TypeBody::Class(class) => self.declare_members(class, name),
                TypeBody::Synonym(_) | TypeBody::Family(_) => {}
            }
        }
        for instance in &mut declarations.data_instances {
            instance.head.family.name = self.global(Namespace::Type, instance.head.family);
            self.declare_constructors(&mut instance.data, instance.head.family.name.as_global());
        }
        for Instance { head, data_instances, .. } in &mut declarations.instances {
            head.class.name = self.global(Namespace::Type, head.class);
            for instance in data_instances {
                self.member(head.class, Namespace::Type, &mut instance.head.family);
                self.declare_constructors(
                    &mut instance.data,
                    instance.head.family.name.as_global(),
                );
            }
        }
        for synonym in &mut declarations.pattern_synonyms {
            self.declare(Namespace::Value, &mut synonym.name, None);
            for field in &mut synonym.fields {
                self.declare(Namespace::Value, field, None);
                self.declare_field(synonym.name, *field);
            }
        }
        for import in &mut declarations.foreign_imports {
            self.declare(Namespace::Value, &mut import.name, None);
        }
        for mut binder in self.binders(&mut declarations.values) {
            self.declare(Namespace::Value, &mut binder, None);
        }

        let fixities = &mut declarations.values.fixities;
        self.check_distinct(fixities.iter().map(|fixity| fixity.0), "has two fixity declarations");
        for (operator, fixity) in fixities {
            let symbol = operator.symbol();
            let declares = |namespace| self.globals.declared.contains_key(&(namespace, symbol));
            if !declares(Namespace::Value) && !declares(Namespace::Type) {
                self.lacks_binding(*operator, "fixity declaration", []);
            }
            operator.name = self.own_name(symbol).into();
            self.own.fixities.insert(symbol, *fixity);
        }
    }

    fn declare(
        &mut self,
        namespace: Namespace,
        binder: &mut Ident,
        parent: Option<GlobalName>,
    ) -> GlobalName {
        let name = self.own_name(binder.symbol());
        let entity = Entity { namespace, name, parent };
        if let Some((_, first)) =
            self.globals.declared.insert((namespace, name.name), (entity, binder.span))
        {
            self.repeated(first, binder.span, format!("`{binder}` is defined twice"));
        }
        self.globals.insert(None, entity);
        self.globals.insert(Some(name.module), entity);
        binder.name = name.into();
        name
    }

    fn declare_field(&mut self, constructor: Ident, field: Ident) {
        self.own.records.entry(constructor.symbol()).or_default().insert(field.symbol());
        self.own.fields.insert(field.symbol());
    }

    fn declare_constructors(&mut self, data: &mut Data, parent: Option<GlobalName>) {
        // The constructors of one type may share a field.
        let mut fields = Set::default();
        for constructor in &mut data.constructors {
            self.declare(Namespace::Value, &mut constructor.name, parent);
            let names = constructor.fields.iter().filter_map(|field| field.name);
            self.check_distinct(names, "is a field of this constructor twice");
            for field in constructor.fields.iter_mut().filter_map(|field| field.name.as_mut()) {
                if fields.insert(field.symbol()) {
                    self.declare(Namespace::Value, field, parent);
                }
                field.name = self.own_name(field.symbol()).into();
                self.declare_field(constructor.name, *field);
            }
        }
    }

    fn declare_members(&mut self, class: &mut Class, name: GlobalName) {
        let methods = class.methods.iter_mut().map(|method| (Namespace::Value, &mut method.name));
        let families = class.families.iter_mut().map(|f| (Namespace::Type, &mut f.head.name));
        let members = methods
            .chain(families)
            .map(|(namespace, member)| {
                (namespace, self.declare(namespace, member, Some(name)).name)
            })
            .collect();
        self.own.classes.insert(name.name, members);
    }
}
