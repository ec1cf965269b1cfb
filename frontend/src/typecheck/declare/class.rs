//! Class declarations: superclasses, functional dependencies and the types of methods.

use std::sync::Arc;

use lazuli_core::{GlobalName, Span};
use rustc_hash::FxHashMap;

use super::group::Header;
use super::kind::variable_of;
use super::method::inline_pragmas;
use crate::ast;
use crate::environment::{Class, Method};
use crate::typecheck::Checker;
use crate::types::Type;

impl Checker {
    pub(super) fn declare_class(&mut self, span: Span, header: &Header, source: &ast::Class) {
        let superclasses = self.source_context(&source.context);
        let position = |name: &ast::Ident| {
            header.parameters.iter().position(|p| p.variable == variable_of(name.name))
        };
        let positions = |names: &[ast::Ident]| names.iter().filter_map(position).collect();
        let dependencies = source.dependencies.iter();
        let class = Arc::new(Class {
            name: header.name,
            span,
            variables: header.parameters.clone(),
            superclasses,
            dependencies: dependencies.map(|(from, to)| (positions(from), positions(to))).collect(),
            methods: self.declare_methods(source),
            families: source.families.iter().map(|family| family.head.name.global()).collect(),
        });
        source.family_defaults.iter().for_each(|equation| self.declare_family_default(equation));
        if self.declarations.inferring_kinds {
            return;
        }
        self.environment.own.classes.insert(header.name.name, class.clone());
        let variables = [&header.implicit[..], &class.variables].concat();
        for method in &class.methods {
            let (own, context, body) = method.ty.split_forall();
            let all = [&variables, own].concat();
            let ty = Type::forall(all, [&[class.head()], context].concat(), body.clone());
            self.check_ambiguity(&ty, method.span);
            self.environment.insert_value(method.name, ty);
        }
    }

    fn method_type(&mut self, signature: &ast::Signature) -> Type {
        let ty = self.source_type(&signature.ty, &Type::star());
        self.settled(&ty)
    }

    fn declare_methods(&mut self, source: &ast::Class) -> Vec<Method> {
        let pragmas = inline_pragmas(&source.defaults);
        let binders = source.defaults.bindings.iter().flat_map(ast::Binding::binders);
        let mut defaults: FxHashMap<ast::Name, Option<Type>> =
            binders.map(|binder| (binder.name, None)).collect();
        for signature in &source.default_signatures {
            let (name, ty) = (signature.name, self.method_type(signature));
            match defaults.get_mut(&name.name) {
                Some(default) => *default = Some(ty),
                None => self.refuse(
                    name.span,
                    format!("the default signature of `{name}` has no default method"),
                ),
            }
        }
        let declare = |signature: &ast::Signature| {
            let (name, ty) = (signature.name.global(), self.method_type(signature));
            self.blame.signatures.insert(signature.name.name, signature.ty.clone());
            let default = defaults.remove(&signature.name.name).map(|special| {
                let default = GlobalName::new(name.module, format!("$dm{}", name.name).as_str());
                (default, special.unwrap_or_else(|| ty.clone()))
            });
            let default_inline = pragmas.get(&name).copied().unwrap_or_default();
            Method { name, span: signature.name.span, ty, default, default_inline }
        };
        source.methods.iter().map(declare).collect()
    }
}
