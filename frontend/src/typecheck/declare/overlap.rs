//! Whether two instances or equations can apply to the same types.

use crate::types::{Quantifier, Substitution, Type, TypeVariable};

/// Types hold no kind arguments, so there is nothing for such an instance to match.
pub(super) const BY_KIND: &str = "lazuli does not support instances that differ only in a kind";

/// Whether the variables of two clashing instances suggest that kinds were meant to part them.
pub(super) fn kinds_differ(left: &[Quantifier], right: &[Quantifier]) -> bool {
    let head = |v: &Quantifier| v.kind.as_constructor().map(|(name, _)| name);
    !left.iter().map(head).eq(right.iter().map(head))
}

pub(super) enum Overlap {
    /// No types match both.
    Apart,
    /// Both match under this substitution, which mentions none of its own variables.
    Under(Substitution),
    /// Only an infinite type, or the result of a family, could match both.
    Perhaps,
}

/// A copy whose variables are those of no declaration.
pub(super) fn renamed_apart(ty: &Type) -> Type {
    ty.replace(&mut |part| match part {
        Type::Variable(v) => Some(Type::Variable(TypeVariable { id: !v.id, ..*v })),
        _ => None,
    })
}

pub(super) fn overlap(left: &[Type], right: &[Type]) -> Overlap {
    let mut unifier = Unifier::default();
    if !unifier.all(left, right) {
        Overlap::Apart
    } else if unifier.is_uncertain {
        Overlap::Perhaps
    } else {
        Overlap::Under(unifier.found)
    }
}

#[derive(Default)]
struct Unifier {
    found: Substitution,
    is_uncertain: bool,
}

impl Unifier {
    fn all(&mut self, left: &[Type], right: &[Type]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(a, b)| self.one(a, b))
    }

    fn one(&mut self, left: &Type, right: &Type) -> bool {
        match (left.substitute(&self.found), right.substitute(&self.found)) {
            (left, right) if left == right => {}
            (Type::Variable(variable), ty) | (ty, Type::Variable(variable)) => {
                if ty.mentions(variable) {
                    self.is_uncertain = true;
                } else {
                    let step = Substitution::from_iter([(variable, ty)]);
                    self.found.values_mut().for_each(|value| *value = value.substitute(&step));
                    self.found.extend(step);
                }
            }
            (Type::Family(..), _) | (_, Type::Family(..)) => self.is_uncertain = true,
            (Type::Constructor(a, left), Type::Constructor(b, right)) => {
                return a == b && self.all(&left, &right);
            }
            (left, right) => {
                let parts = left.split_application().zip(right.split_application());
                return parts.is_some_and(|((f, x), (g, y))| self.one(&f, &g) && self.one(&x, &y));
            }
        }
        true
    }
}
