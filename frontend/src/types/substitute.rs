//! Rewriting types: structural maps, free variables and capture-avoiding substitution.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Quantifier, Scheme, Type, TypeVariable};

pub type Substitution = FxHashMap<TypeVariable, Type>;

type Rewrite<'f> = dyn FnMut(&Type) -> Option<Type> + 'f;

/// The rewritten list, unless nothing in it changes.
fn map_all(types: &[Type], rewrite: &mut Rewrite) -> Option<Vec<Type>> {
    let (index, first) = types.iter().enumerate().find_map(|(i, ty)| Some((i, rewrite(ty)?)))?;
    let mut result = Vec::with_capacity(types.len());
    result.extend_from_slice(&types[..index]);
    result.push(first);
    result.extend(types[index + 1..].iter().map(|ty| rewrite(ty).unwrap_or_else(|| ty.clone())));
    Some(result)
}

impl Type {
    /// Rewrites each immediate part, the kinds of bound variables included. `None` means unchanged,
    /// from `rewrite` and from this function, so untouched parts stay shared.
    pub fn map_parts(&self, rewrite: &mut Rewrite) -> Option<Type> {
        match self {
            Type::Variable(_) | Type::Skolem(_) | Type::Meta(_) | Type::Literal(_) => None,
            Type::Constructor(name, parts) => {
                Some(Type::Constructor(*name, map_all(parts, rewrite)?.into()))
            }
            Type::Family(name, parts) => Some(Type::Family(*name, map_all(parts, rewrite)?.into())),
            Type::Application(pair) => match (rewrite(&pair.0), rewrite(&pair.1)) {
                (None, None) => None,
                (function, argument) => {
                    let argument = argument.unwrap_or_else(|| pair.1.clone());
                    Some(function.unwrap_or_else(|| pair.0.clone()).apply([argument]))
                }
            },
            Type::Forall(scheme) => {
                let kinds: Vec<Type> = scheme.variables.iter().map(|v| v.kind.clone()).collect();
                let kinds = map_all(&kinds, rewrite);
                let context = map_all(&scheme.context, rewrite);
                let body = rewrite(&scheme.body);
                if kinds.is_none() && context.is_none() && body.is_none() {
                    return None;
                }
                let mut variables = scheme.variables.clone();
                for (variable, kind) in variables.iter_mut().zip(kinds.into_iter().flatten()) {
                    variable.kind = kind;
                }
                Some(Type::Forall(Arc::new(Scheme {
                    variables,
                    context: context.unwrap_or_else(|| scheme.context.clone()),
                    body: body.unwrap_or_else(|| scheme.body.clone()),
                })))
            }
        }
    }

    /// Replaces the outermost parts for which `replace` has an answer. It knows nothing of binders.
    pub fn replace(&self, replace: &mut Rewrite) -> Type {
        fn go(ty: &Type, replace: &mut Rewrite) -> Option<Type> {
            replace(ty).or_else(|| ty.map_parts(&mut |part| go(part, replace)))
        }
        go(self, replace).unwrap_or_else(|| self.clone())
    }

    pub fn substitute(&self, substitution: &Substitution) -> Type {
        if substitution.is_empty() {
            return self.clone();
        }
        self.replace(&mut |ty| match ty {
            Type::Variable(variable) => substitution.get(variable).cloned(),
            Type::Forall(scheme) => Some(scheme.substitute(substitution)),
            _ => None,
        })
    }

    pub fn mentions(&self, variable: TypeVariable) -> bool {
        self.contains(&mut |ty| matches!(ty, Type::Variable(other) if *other == variable))
    }

    /// The variables that no `forall` inside binds, from left to right, each once.
    pub fn free_variables(&self) -> Vec<TypeVariable> {
        fn go(ty: &Type, bound: &mut Vec<TypeVariable>, free: &mut Vec<TypeVariable>) {
            let outer = bound.len();
            match ty {
                Type::Variable(v) if !bound.contains(v) && !free.contains(v) => free.push(*v),
                Type::Forall(scheme) => bound.extend(scheme.variables.iter().map(|v| v.variable)),
                _ => {}
            }
            ty.for_each_part(|part| go(part, bound, free));
            bound.truncate(outer);
        }
        let mut free = vec![];
        go(self, &mut vec![], &mut free);
        free
    }
}

impl Scheme {
    fn substitute(&self, outer: &Substitution) -> Type {
        let mut inner = outer.clone();
        let mut variables = Vec::with_capacity(self.variables.len());
        for quantifier in &self.variables {
            let kind = quantifier.kind.substitute(&inner);
            let mut variable = quantifier.variable;
            inner.remove(&variable);
            while inner.values().any(|ty| ty.mentions(variable)) {
                variable.id = variable.id.wrapping_add(0x0100_0001);
            }
            if variable != quantifier.variable {
                inner.insert(quantifier.variable, Type::Variable(variable));
            }
            variables.push(Quantifier { variable, kind, specified: quantifier.specified });
        }
        let context = self.context.iter().map(|ty| ty.substitute(&inner)).collect();
        Type::forall(variables, context, self.body.substitute(&inner))
    }
}
