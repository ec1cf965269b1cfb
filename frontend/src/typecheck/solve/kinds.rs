//! Kinds while terms are checked.
//!
//! A variable of kind `Type` or `Type -> Type` shows its kind by how it is used, so most metas need
//! none. One whose kind is a data type or a variable remembers it. Solving that meta then checks the
//! kind, and tells what the kind variables are: `Sing (a :: k) -> Demote k` needs that.

use lazuli_core::GlobalName;

use crate::known;
use crate::typecheck::checker::Checker;
use crate::types::{Kind, Quantifier, Substitution, Type, TypeLiteral, promoted};

impl Checker {
    /// Whether a kind says more than arrows do.
    fn is_telling(&self, kind: &Kind) -> bool {
        match kind {
            Type::Variable(variable) => !Checker::is_unconstrained_kind(*variable),
            Type::Constructor(..) if let Some((from, to)) = kind.as_function() => {
                self.is_telling(from) || self.is_telling(to)
            }
            Type::Constructor(name, _) => {
                let plain = [
                    known::type_kind(),
                    known::constraint_kind(),
                    known::represented_kind(),
                    known::runtime_rep_kind(),
                ];
                !plain.contains(name)
            }
            _ => false,
        }
    }

    /// Asks that the value of a variable have the variable's kind, and says whether it can.
    pub(in crate::typecheck) fn respect_kind(
        &mut self,
        quantifier: &Quantifier,
        value: &Type,
        substitution: &Substitution,
    ) -> bool {
        if !self.is_telling(&quantifier.kind) {
            return true;
        }
        let kind = self.open_kind(&quantifier.kind.substitute(substitution));
        self.agree_on_kind(value, &kind)
    }

    /// A kind with a meta for each variable that is still free in it.
    fn open_kind(&mut self, kind: &Kind) -> Kind {
        let kind = self.instantiate_kind(kind);
        let free = kind.free_variables().into_iter();
        kind.substitute(&free.map(|variable| (variable, self.fresh_meta())).collect())
    }

    /// Fails only if the two kinds certainly differ: a match on a GADT may refine a kind variable,
    /// and no equality records that.
    pub(super) fn agree_on_kind(&mut self, ty: &Type, kind: &Kind) -> bool {
        let ty = self.resolve(ty);
        if let Type::Meta(meta) = ty
            && self.meta(meta).kind.is_none()
        {
            self.metas[meta.0 as usize].kind = Some(kind.clone());
            return true;
        }
        let Some(actual) = self.kind_of(&ty) else { return true };
        let mut rest = vec![];
        self.unify_parts(&actual, kind, 0, &mut rest);
        !rest.iter().any(|pair| matches!(pair, (Type::Constructor(..), Type::Constructor(..))))
    }

    /// The kind of a resolved type, where it is known.
    fn kind_of(&mut self, ty: &Type) -> Option<Kind> {
        let (mut kind, arguments) = match ty {
            Type::Meta(meta) => return self.meta(*meta).kind.clone(),
            Type::Skolem(skolem) => (self.solver.skolem_kinds.get(skolem)?.clone(), &[][..]),
            Type::Literal(TypeLiteral::Natural(_)) => {
                return Some(Type::constant(known::nat_kind()));
            }
            Type::Literal(TypeLiteral::Symbol(_)) => {
                return Some(Type::constant(known::symbol_kind()));
            }
            // A tuple may be a constraint.
            Type::Constructor(name, _) if known::tuple_size(*name).is_some() => return None,
            Type::Constructor(name, arguments) | Type::Family(name, arguments) => {
                let kind = match name.name.as_str().strip_prefix('\'') {
                    Some(plain) => self
                        .environment
                        .constructor(GlobalName::new(name.module, plain))?
                        .ty
                        .clone(),
                    None => self.declared_kind(*name),
                };
                (kind, &arguments[..])
            }
            Type::Application(_) | Type::Variable(_) | Type::Forall(_) => return None,
        };
        kind = self.open_kind(&kind);
        for argument in arguments {
            let parameter;
            (parameter, kind) = self.split_kind(&kind)?;
            if !self.metas_of(&parameter).is_empty() {
                self.agree_on_kind(argument, &parameter);
            }
        }
        Some(kind)
    }

    /// Whether this is a rigid variable that may stand for an unlifted type.
    pub(in crate::typecheck) fn may_be_unlifted(&self, ty: &Type) -> bool {
        let Type::Skolem(skolem) = ty else { return false };
        let kind = self.solver.skolem_kinds.get(skolem).and_then(Type::as_constructor);
        matches!(kind, Some((name, [representation])) if name == known::represented_kind()
            && *representation != Type::constant(promoted(known::lifted_rep_con())))
    }
}
