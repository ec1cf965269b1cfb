//! Renames types, classes, instances and the other top-level declarations.

use lazuli_core::Symbol;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Renamer;
use super::types::{explicit_variables, free_variables};
use crate::ast::*;
use crate::interface::Set;

/// The variable that a rule's left side calls, if it has that form.
fn called(mut expr: &Expr) -> Option<Name> {
    loop {
        match &expr.kind {
            ExprKind::Apply(function, _) | ExprKind::TypeApply(function, _) => expr = function,
            ExprKind::Variable(name) | ExprKind::Constructor(name) => return Some(*name),
            _ => return None,
        }
    }
}

impl Renamer<'_> {
    pub(super) fn declarations(&mut self, all: &mut Declarations) {
        let types = all.types.iter().map(|ty| (ty.head.name.symbol(), ty.head.name.name)).collect();
        let mut mentions = self.kind_signatures(&mut all.kind_signatures, &types);
        for declaration in &mut all.types {
            self.mentions = mentions.remove(&declaration.head.name.symbol()).unwrap_or_default();
            self.type_declaration(declaration);
        }
        self.check_distinct(all.roles.iter().map(|roles| roles.name), "has two role annotations");
        for annotation in &mut all.roles {
            self.attach(&mut annotation.name, &types, "role annotation");
        }
        all.instances.iter_mut().for_each(|instance| self.instance(instance));
        for StandaloneDeriving { strategy, head } in &mut all.derivings {
            head.class.name = self.global(Namespace::Type, head.class);
            self.scoped(|this| this.instance_head(head, via_type(strategy)));
        }
        for equation in &mut all.type_instances {
            equation.head.family.name = self.global(Namespace::Type, equation.head.family);
            self.equation(equation);
        }
        all.data_instances.iter_mut().for_each(|instance| self.data_instance(instance));
        if let [first, second, ..] = &all.defaults[..] {
            self.repeated(
                first.span,
                second.span,
                "a module has only one `default` declaration".into(),
            );
        }
        self.types(all.defaults.iter_mut().flat_map(|defaults| &mut defaults.types));
        for import in &mut all.foreign_imports {
            self.signature_type(&mut import.ty);
        }
        self.pattern_synonyms(
            &mut all.pattern_synonyms,
            std::mem::take(&mut all.pattern_signatures),
        );
        for member in all.complete_sets.iter_mut().flatten() {
            member.name = self.global(Namespace::Value, *member);
        }
        self.top_level_bindings(&mut all.values);
        all.rules.iter_mut().for_each(|rule| self.scoped(|this| this.rule(rule)));
    }

    /// Gives what each signature mentions.
    fn kind_signatures(
        &mut self,
        signatures: &mut [Signature],
        types: &FxHashMap<Symbol, Name>,
    ) -> FxHashMap<Symbol, Set<Name>> {
        self.check_distinct(signatures.iter().map(|kind| kind.name), "has two kind signatures");
        let rename = |Signature { name, ty }: &mut Signature| {
            self.attach(name, types, "kind signature");
            self.signature_type(ty);
            (name.symbol(), std::mem::take(&mut self.mentions))
        };
        signatures.iter_mut().map(rename).collect()
    }

    fn type_declaration(&mut self, declaration: &mut TypeDeclaration) {
        let TypeDeclaration { head, body, .. } = declaration;
        self.scoped(|this| match body {
            TypeBody::Data(data) => {
                this.type_head(head, data.kind.as_ref());
                this.data(data);
            }
            TypeBody::Synonym(ty) => {
                let kind = match &ty.kind {
                    TypeKind::Annotated(_, kind) => Some(&**kind),
                    _ => None,
                };
                this.type_head(head, kind);
                this.ty(ty);
            }
            TypeBody::Family(family) => {
                this.type_head(head, family.kind.as_ref());
                this.types(&mut family.kind);
            }
            TypeBody::Class(class) => {
                this.type_head(head, None);
                this.class(head.name, class);
            }
        });

        // The head's variables are not in scope in equations.
        if let TypeBody::Family(Family { equations: Some(equations), .. }) = body {
            for equation in equations {
                let family = &mut equation.head.family;
                if family.symbol() != head.name.symbol() {
                    let message = format!("expected an equation for `{}` here", head.name);
                    self.error(family.span, message);
                }
                family.name = head.name.name;
                self.equation(equation);
            }
        }
        if let TypeBody::Class(class) = body {
            for equation in &mut class.family_defaults {
                self.member(head.name, Namespace::Type, &mut equation.head.family);
                self.equation(equation);
            }
        }
        declaration.mentions = self.mentions.drain(..).collect();

        if let TypeBody::Class(class) = body {
            let parameters = head.parameters.iter().map(|parameter| &parameter.name);
            let variables: Vec<Name> =
                head.implicit.iter().chain(parameters).map(|v| v.name).collect();
            let signatures = class.methods.iter().chain(&class.default_signatures);
            let scoped = signatures.map(|s| (s.name.symbol(), explicit_variables(&s.ty))).collect();
            self.methods(head.name, &mut class.defaults, &variables, scoped);
        }
    }

    /// Binds the parameters of a declaration, but for those of the class that it is associated with.
    fn type_head(&mut self, head: &mut TypeHead, kind: Option<&Type>) {
        let parameters = head.parameters.iter().map(|parameter| parameter.name);
        self.check_distinct(parameters.clone(), "is bound twice");
        let parameters: FxHashSet<Symbol> = parameters.map(Ident::symbol).collect();
        let kinds = head.parameters.iter().filter_map(|parameter| parameter.kind.as_ref());
        let mut implicit = free_variables(kinds.chain(kind));
        implicit.retain(|variable| !parameters.contains(&variable.symbol()));
        head.implicit = self.bind_new(implicit);
        for TypeBinder { name, kind, .. } in &mut head.parameters {
            self.types(kind);
            match self.locals.get(Namespace::Type, name.name) {
                Some(of_class) => name.name = of_class,
                None => self.bind(Namespace::Type, name),
            }
        }
    }

    fn data(&mut self, data: &mut Data) {
        self.types(data.context.iter_mut().chain(&mut data.kind));
        for Constructor { binders, context, fields, result, .. } in &mut data.constructors {
            self.scoped(|this| {
                if result.is_some() {
                    this.hide_type_variables();
                    let fields = fields.iter().map(|field| &field.ty);
                    this.quantify(binders, context.iter().chain(fields).chain(&*result));
                } else {
                    this.type_binders(binders);
                }
                let fields = fields.iter_mut().map(|field| &mut field.ty);
                this.types(context.iter_mut().chain(fields).chain(result));
            });
        }
        // A type need not wait for the classes that it derives.
        let mentions = std::mem::take(&mut self.mentions);
        for Deriving { strategy, implicit, class } in &mut data.deriving {
            self.scoped(|this| {
                let via = via_type(strategy);
                *implicit = this.bind_free_variables(via.as_deref().into_iter().chain([&*class]));
                this.types(via.into_iter().chain([class]));
            });
        }
        self.mentions = mentions;
    }

    fn class(&mut self, name: Ident, class: &mut Class) {
        self.types(&mut class.context);
        for variable in
            class.dependencies.iter_mut().flat_map(|(from, to)| from.iter_mut().chain(to))
        {
            variable.name = self.type_variable(*variable);
        }
        for method in &mut class.methods {
            self.signature_type(&mut method.ty);
        }
        let defaults = class.defaults.bindings.iter().flat_map(Binding::binders);
        let defined =
            defaults.map(|name| (name.symbol(), self.own_name(name.symbol()).into())).collect();
        self.signatures(&mut class.default_signatures, &defined);
        for TypeDeclaration { head, body, span, .. } in &mut class.families {
            let TypeBody::Family(family) = body else {
                unreachable!("a class holds only families")
            };
            if family.equations.is_some() {
                self.error(*span, "an associated type cannot be a closed family");
            }
            self.scoped(|this| {
                this.type_head(head, family.kind.as_ref());
                this.types(&mut family.kind);
            });
        }
        if let Some(minimal) = &mut class.minimal {
            self.minimal(name, minimal);
        }
    }

    fn minimal(&mut self, class: Ident, minimal: &mut Minimal) {
        match minimal {
            Minimal::Method(method) => self.member(class, Namespace::Value, method),
            Minimal::All(parts) | Minimal::Any(parts) => {
                parts.iter_mut().for_each(|part| self.minimal(class, part));
            }
        }
    }

    /// Binds the variables of a head whose family is resolved.
    fn family_head(&mut self, head: &mut FamilyHead, kind: Option<&Type>) {
        self.quantify(&mut head.binders, head.arguments.iter().chain(kind));
        self.with_wildcards(|this| this.types(&mut head.arguments));
    }

    fn equation(&mut self, equation: &mut Equation) {
        self.scoped(|this| {
            this.family_head(&mut equation.head, None);
            this.ty(&mut equation.rhs);
        });
    }

    fn data_instance(&mut self, instance: &mut DataInstance) {
        self.scoped(|this| {
            this.family_head(&mut instance.head, instance.data.kind.as_ref());
            this.data(&mut instance.data);
        });
    }

    /// Binds the variables of a head whose class is resolved.
    fn instance_head(&mut self, head: &mut InstanceHead, via: Option<&mut Type>) {
        let types = via.as_deref().into_iter().chain(&head.context).chain(&head.arguments);
        self.quantify(&mut head.binders, types);
        self.types(via.into_iter().chain(&mut head.context).chain(&mut head.arguments));
    }

    fn instance(&mut self, instance: &mut Instance) {
        let class = instance.head.class;
        self.scoped(|this| {
            this.instance_head(&mut instance.head, None);
            for equation in &mut instance.type_instances {
                this.member(class, Namespace::Type, &mut equation.head.family);
                this.equation(equation);
            }
            instance.data_instances.iter_mut().for_each(|data| this.data_instance(data));
        });
        let variables: Vec<Name> =
            instance.head.binders.iter().map(|binder| binder.name.name).collect();
        self.methods(class, &mut instance.methods, &variables, FxHashMap::default());
    }

    fn rule(&mut self, rule: &mut Rule) {
        self.quantify(
            &mut rule.type_binders,
            rule.binders.iter().filter_map(|(_, ty)| ty.as_ref()),
        );
        self.check_distinct(rule.binders.iter().map(|binder| binder.0), "is bound twice");
        for (name, ty) in &mut rule.binders {
            self.types(ty);
            self.bind(Namespace::Value, name);
        }
        let matched = self.free_variables(|this| this.expr(&mut rule.lhs));
        self.expr(&mut rule.rhs);
        if matches!(called(&rule.lhs), None | Some(Name::Local(..))) {
            self.error(rule.lhs.span, "the left side of a rule must call a top-level function");
        }
        for (binder, _) in rule.binders.iter().filter(|(binder, _)| !matched.contains(&binder.name))
        {
            self.error(binder.span, format!("`{binder}` is not on the left side of this rule"));
        }
    }
}

fn via_type(strategy: &mut Option<Strategy>) -> Option<&mut Type> {
    match strategy {
        Some(Strategy::Via(ty)) => Some(ty),
        _ => None,
    }
}
