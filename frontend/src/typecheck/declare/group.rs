//! Declares a module's types and classes, one recursive group at a time.
//!
//! A group is read twice. The first reading only infers the kinds of its members, which are
//! monomorphic but for the kind variables that the programmer wrote. The second has the final kinds.

use std::sync::Arc;

use lazuli_core::GlobalName;
use lazuli_core::graph::{Component, components};
use rustc_hash::{FxHashMap, FxHashSet};

use super::kind::variable_of;
use crate::ast::{self, TypeBody, TypeDeclaration};
use crate::diagnostic::Diagnostic;
use crate::environment::Synonym;
use crate::extension::Extension;
use crate::typecheck::Checker;
use crate::types::{Kind, Quantifier, Type};

/// The left side of a declaration.
pub(super) struct Header {
    pub name: GlobalName,
    /// The kind variables that it mentions without binding them.
    pub implicit: Vec<Quantifier>,
    pub parameters: Vec<Quantifier>,
    pub result: Kind,
    has_signature: bool,
}

impl Header {
    fn kind(&self) -> Kind {
        Type::functions(self.parameters.iter().map(|p| p.kind.clone()), self.result.clone())
    }
}

type KindSignatures<'a> = FxHashMap<ast::Name, &'a ast::Type>;

/// The recursive groups among `declarations`, when each depends on the names that `edges` gives.
fn groups(
    declarations: &[&TypeDeclaration],
    edges: impl Fn(&TypeDeclaration) -> Vec<ast::Name>,
) -> Vec<Component> {
    let positions: FxHashMap<ast::Name, usize> =
        declarations.iter().enumerate().map(|(at, d)| (d.head.name.name, at)).collect();
    let targets = |declaration: &&TypeDeclaration| {
        edges(declaration).iter().filter_map(|name| positions.get(name).copied()).collect()
    };
    components(&declarations.iter().map(targets).collect::<Vec<_>>())
}

fn associated(declaration: &TypeDeclaration) -> &[TypeDeclaration] {
    match &declaration.body {
        TypeBody::Class(class) => &class.families,
        _ => &[],
    }
}

impl Checker {
    pub(in crate::typecheck) fn declare_types(&mut self, module: &ast::Declarations) {
        let signatures: KindSignatures =
            module.kind_signatures.iter().map(|s| (s.name.name, &s.ty)).collect();
        let fixities = module.values.fixities.iter();
        self.declarations.fixities = fixities.map(|(name, fixity)| (name.name, *fixity)).collect();
        let all: Vec<&TypeDeclaration> = module.types.iter().collect();
        let mut failed = FxHashSet::default();
        for group in groups(&all, |declaration| declaration.mentions.clone()) {
            let members: Vec<_> = group.members.iter().map(|&at| all[at]).collect();
            let errors = self.diagnostics.len();
            let is_sound = members
                .iter()
                .flat_map(|member| &member.mentions)
                .all(|name| !failed.contains(name));
            if is_sound && let Some(members) = self.order_group(&members) {
                self.declare_group(&members, &signatures);
            }
            if !is_sound || self.diagnostics.len() > errors {
                failed.extend(members.iter().map(|member| member.head.name.name));
            }
        }
        if failed.is_empty() {
            self.infer_roles(&module.roles);
        }
    }

    /// Puts the synonyms first, each after those that it expands to. Refuses cycles.
    fn order_group<'a>(
        &mut self,
        members: &[&'a TypeDeclaration],
    ) -> Option<Vec<&'a TypeDeclaration>> {
        let superclasses = |declaration: &TypeDeclaration| {
            let TypeBody::Class(class) = &declaration.body else { return vec![] };
            let heads =
                class.context.iter().map(|constraint| &constraint.split_application().0.kind);
            let name = |head: &ast::TypeKind| match head {
                ast::TypeKind::Constructor(name) => Some(*name),
                _ => None,
            };
            heads.filter_map(name).collect()
        };
        if !self.extensions.has(Extension::UndecidableSuperClasses)
            && let Some(cycle) = groups(members, superclasses).iter().find(|group| group.recursive)
        {
            let name = members[cycle.members[0]].head.name;
            self.refuse(name.span, format!("the class `{name}` is its own superclass"));
            return None;
        }
        let (synonyms, others): (Vec<_>, Vec<_>) =
            members.iter().partition(|member| matches!(member.body, TypeBody::Synonym(_)));
        let mut ordered = vec![];
        for group in groups(&synonyms, |synonym| synonym.mentions.clone()) {
            let first = synonyms[group.members[0]];
            if group.recursive {
                let name = first.head.name;
                let message = format!("the type synonym `{name}` is defined in terms of itself");
                let help = "a recursive type needs a `newtype` or `data` declaration";
                self.error(Diagnostic::error(first.span, message).help(help));
                return None;
            }
            ordered.push(first);
        }
        ordered.extend(others);
        Some(ordered)
    }

    fn declare_group(&mut self, members: &[&TypeDeclaration], signatures: &KindSignatures) {
        let errors = self.diagnostics.len();
        self.declarations.inferring_kinds = true;
        let (mut headers, mut families) = (vec![], vec![]);
        for member in members {
            let header = self.declare_header(member, None, signatures);
            for family in associated(member) {
                families.push(self.declare_header(family, Some(&header), signatures));
            }
            headers.push(header);
        }
        members.iter().zip(&headers).for_each(|(member, header)| self.declare_body(member, header));
        self.declarations.inferring_kinds = false;
        self.settle_kinds();
        if self.diagnostics.len() > errors {
            return;
        }
        for header in headers.iter_mut().chain(&mut families) {
            header.implicit = self.settled_variables(&header.implicit);
            header.parameters = self.settled_variables(&header.parameters);
            header.result = self.zonk(&header.result);
            if !header.has_signature {
                self.declare_kind(header.name, &header.kind());
            }
        }
        members.iter().zip(&headers).for_each(|(member, header)| self.declare_body(member, header));
    }

    /// Binds the parameters, and gives the declared name a kind that may have metas in it.
    fn declare_header(
        &mut self,
        declaration: &TypeDeclaration,
        class: Option<&Header>,
        signatures: &KindSignatures,
    ) -> Header {
        let head = &declaration.head;
        let name = head.name.global();
        let signature = signatures.get(&head.name.name).map(|kind| self.source_kind(kind));
        let is_open = matches!(&declaration.body, TypeBody::Family(f) if f.equations.is_none());
        let defaults_to_type = is_open && signature.is_none();
        let implicit = self.bind_implicit(&head.implicit);
        let mut parameters = vec![];
        for binder in &head.parameters {
            let variable = variable_of(binder.name.name);
            let shared = class.and_then(|c| c.parameters.iter().find(|p| p.variable == variable));
            let kind = match (shared, &binder.kind) {
                (Some(shared), _) => shared.kind.clone(),
                (None, None) if defaults_to_type => Type::star(),
                (None, written) => self.kind_or_meta(written.as_ref()),
            };
            parameters.push(self.bind_variable(binder.name.name, kind));
        }
        let result = match &declaration.body {
            TypeBody::Class(_) => Type::constraint(),
            TypeBody::Data(ast::Data { kind: Some(kind), .. })
            | TypeBody::Family(ast::Family { kind: Some(kind), .. }) => self.source_kind(kind),
            TypeBody::Data(_) => Type::star(),
            _ if defaults_to_type => Type::star(),
            _ => self.fresh_meta(),
        };
        self.declarations.open_kinds.push(result.clone());
        let header =
            Header { name, implicit, parameters, result, has_signature: signature.is_some() };
        self.declare_kind(name, signature.as_ref().unwrap_or(&header.kind()));
        if header.has_signature {
            let declared = self.declared_kind(name);
            let (actual, expected) =
                (self.instantiate_kind(&header.kind()), self.instantiate_kind(&declared));
            self.expect_kind(head.name.span, &Type::constant(name), &actual, &expected);
        }
        if let TypeBody::Family(family) = &declaration.body {
            self.declare_family(&header, family, class.map(|class| class.name));
        }
        header
    }

    fn declare_body(&mut self, declaration: &TypeDeclaration, header: &Header) {
        match &declaration.body {
            TypeBody::Synonym(source) => {
                let kind = self.instantiate_kind(&header.result);
                let body = self.source_type(source, &kind);
                let parameters = header.parameters.iter().map(|p| p.variable).collect();
                let synonym = Synonym { parameters, body: self.settled(&body) };
                self.environment.own.synonyms.insert(header.name.name, Arc::new(synonym));
            }
            TypeBody::Data(data) => self.declare_data(declaration.span, header, data),
            TypeBody::Class(class) => self.declare_class(declaration.span, header, class),
            TypeBody::Family(family) => self.declare_closed_equations(header.name, family),
        }
    }
}
