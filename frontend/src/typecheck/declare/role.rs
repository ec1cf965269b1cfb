//! Roles: for each parameter of a data type, what `coerce` may change it to.

use std::sync::Arc;

use lazuli_core::graph::components;
use rustc_hash::FxHashMap;

use crate::ast;
use crate::environment::{DataType, Role};
use crate::known;
use crate::typecheck::Checker;
use crate::types::{Type, TypeVariable};

/// The strictest role at which each variable is used. One that is absent is phantom.
pub(super) type Uses = FxHashMap<TypeVariable, Role>;

impl Checker {
    /// Records the uses of variables in a type that itself stands at `role`.
    pub(super) fn record_uses(&self, ty: &Type, role: Role, uses: &mut Uses) {
        match ty {
            _ if role == Role::Phantom => {}
            Type::Variable(variable) => {
                let found = uses.entry(*variable).or_insert(role);
                *found = role.max(*found);
            }
            Type::Constructor(name, arguments) if role == Role::Representational => {
                for (position, argument) in arguments.iter().enumerate() {
                    let is_coercible = *name == known::coercible_class();
                    let role =
                        if is_coercible { role } else { self.environment.role(*name, position) };
                    self.record_uses(argument, role, uses);
                }
            }
            Type::Application(pair) => {
                self.record_uses(&pair.0, role, uses);
                self.record_uses(&pair.1, Role::Nominal, uses);
            }
            Type::Forall(_) => ty.for_each_part(|part| self.record_uses(part, role, uses)),
            _ => ty.for_each_part(|part| self.record_uses(part, Role::Nominal, uses)),
        }
    }

    /// The fields and contexts of all the constructors.
    fn contents(&self, data: &DataType) -> Vec<Type> {
        let constructors =
            data.constructors.iter().filter_map(|&c| self.environment.constructor(c));
        constructors.flat_map(|c| [c.context.clone(), c.fields.clone()]).flatten().collect()
    }

    /// Starts every parameter at its annotation or as phantom, and raises it until nothing changes.
    pub(super) fn infer_roles(&mut self, annotations: &[ast::RoleAnnotation]) {
        let annotated: Vec<_> = annotations.iter().filter_map(|a| self.annotate_roles(a)).collect();
        let types = &self.environment.own.data_types;
        let contents: Vec<Vec<Type>> = types.values().map(|data| self.contents(data)).collect();
        let mentioned = |contents: &Vec<Type>| {
            let mut found = vec![];
            let mut note = |part: &Type| {
                let name = part.as_constructor().filter(|(name, _)| name.module == self.module);
                found.extend(name.and_then(|(name, _)| types.get_index_of(&name.name)));
                false
            };
            contents.iter().for_each(|ty| _ = ty.contains(&mut note));
            found
        };
        for group in components(&contents.iter().map(mentioned).collect::<Vec<_>>()) {
            let mut changed = true;
            while std::mem::take(&mut changed) {
                group.members.iter().for_each(|&at| changed |= self.raise_roles(at, &contents[at]));
            }
        }
        for (annotation, before) in annotated {
            let after = &self.environment.own.data_types[&before.name.name];
            let is_raised =
                |&at: &usize| annotation.roles[at].is_some() && after.roles[at] > before.roles[at];
            if let Some(at) = (0..annotation.roles.len()).find(is_raised) {
                let (name, parameter) = (annotation.name, after.variables[at].variable.name);
                let needed = format!("{:?}", after.roles[at]).to_lowercase();
                let message =
                    format!("the role of `{parameter}` in `{name}` must be at least {needed}");
                self.refuse(annotation.span, message);
            }
        }
    }

    fn raise_roles(&mut self, at: usize, contents: &[Type]) -> bool {
        let mut uses = Uses::default();
        contents.iter().for_each(|ty| self.record_uses(ty, Role::Representational, &mut uses));
        let data = Arc::make_mut(&mut self.environment.own.data_types[at]);
        // A primitive type has no constructors to show what it holds.
        let least = if data.head.is_unlifted() { Role::Representational } else { Role::Phantom };
        let mut changed = false;
        for (variable, role) in data.variables.iter().zip(&mut data.roles) {
            let needed = uses.get(&variable.variable).copied().unwrap_or(least);
            changed |= needed > *role;
            *role = needed.max(*role);
        }
        changed
    }

    fn annotate_roles<'a>(
        &mut self,
        annotation: &'a ast::RoleAnnotation,
    ) -> Option<(&'a ast::RoleAnnotation, DataType)> {
        let name = annotation.name;
        let data = self.environment.own.data_types.get_mut(&name.symbol());
        let problem = match data.filter(|data| data.name == name.global()).map(Arc::make_mut) {
            None => "is not a data type or newtype of this module".to_owned(),
            Some(data) if data.roles.len() != annotation.roles.len() => {
                format!("needs {} roles, one for each parameter", data.roles.len())
            }
            Some(data) => {
                for (role, written) in data.roles.iter_mut().zip(&annotation.roles) {
                    *role = match written {
                        Some(ast::Role::Nominal) => Role::Nominal,
                        Some(ast::Role::Representational) => Role::Representational,
                        Some(ast::Role::Phantom) | None => Role::Phantom,
                    };
                }
                return Some((annotation, data.clone()));
            }
        };
        self.refuse(annotation.span, format!("`{name}` {problem}"));
        None
    }
}
