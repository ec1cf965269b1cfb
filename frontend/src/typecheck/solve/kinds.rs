//! Kinds while terms are checked.
//!
//! A variable of kind `Type` or `Type -> Type` shows its kind by how it is used, so most metas need
//! none. One whose kind is a data type or a variable remembers it. Solving that meta then checks the
//! kind, and tells what the kind variables are: `Sing (a :: k) -> Demote k` needs that.
//!
//! Where the types alone do not part two instances or equations, the outermost constructors of their
//! variables' kinds do: `(s :: Symbol) :> r` and `Capture a :> r`.

use lazuli_core::GlobalName;

use crate::environment::{KindHeads, kind_head};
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

    /// The declared kind of what a resolved type applies, where it is known, and the arguments.
    fn applied_kind<'t>(&self, ty: &'t Type) -> Option<(Kind, &'t [Type])> {
        let kind = match ty {
            Type::Meta(meta) => self.meta(*meta).kind.clone()?,
            Type::Skolem(skolem) => self.solver.skolem_kinds.get(skolem)?.clone(),
            Type::Literal(TypeLiteral::Natural(_)) => Type::constant(known::nat_kind()),
            Type::Literal(TypeLiteral::Symbol(_)) => Type::constant(known::symbol_kind()),
            // A tuple may be a constraint.
            Type::Constructor(name, _) if known::tuple_size(*name).is_some() => return None,
            Type::Constructor(name, arguments) | Type::Family(name, arguments) => {
                let kind = match name.name.as_str().strip_prefix('\'') {
                    Some(plain) => self
                        .environment
                        .constructor(GlobalName::new(name.module, plain))?
                        .ty
                        .clone(),
                    None => self.environment.kind(*name)?,
                };
                return Some((kind, arguments));
            }
            Type::Application(_) | Type::Variable(_) | Type::Forall(_) => return None,
        };
        Some((kind, &[]))
    }

    /// The outermost constructor of a normal type's kind, where it is known. A tuple counts as a type.
    pub(in crate::typecheck) fn head_of_kind(&self, ty: &Type) -> Option<GlobalName> {
        if ty.as_tuple().is_some() {
            return Some(known::type_kind());
        }
        let (declared, arguments) = self.applied_kind(ty)?;
        let declared = self.zonk(&declared);
        let mut kind = declared.split_forall().2;
        for _ in arguments {
            kind = kind.as_function()?.1;
        }
        kind_head(kind)
    }

    /// Whether the values of some variables have these kinds: `None` if that is still open.
    pub(super) fn kinds_fit(&self, kinds: &KindHeads, values: &Substitution) -> Option<bool> {
        let fits = |(variable, head): &(_, GlobalName)| {
            values
                .get(variable)
                .map_or(Some(true), |value| Some(self.head_of_kind(value)? == *head))
        };
        match kinds.iter().any(|kind| fits(kind) == Some(false)) {
            true => Some(false),
            false => kinds.iter().all(|kind| fits(kind).is_some()).then_some(true),
        }
    }

    /// The kind of a resolved type, where it is known.
    fn kind_of(&mut self, ty: &Type) -> Option<Kind> {
        let (declared, arguments) = self.applied_kind(ty)?;
        let mut kind = self.open_kind(&declared);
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
