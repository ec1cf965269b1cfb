//! Whether two instances or equations can apply to the same types.

use crate::environment::KindHeads;
use crate::typecheck::Checker;
use crate::types::{Substitution, Type, TypeVariable};

/// Types hold no kind arguments, so there is nothing for such an instance to match.
pub(super) const BY_KIND: &str =
    "lazuli tells instances apart only by the outermost constructor of each variable's kind";

impl Checker {
    /// Whether two heads that overlap as types would give some variable two different kinds.
    pub(in crate::typecheck) fn kinds_part(
        &self,
        left: &[Type],
        of_left: &KindHeads,
        right: &[Type],
        of_right: &KindHeads,
    ) -> bool {
        let right: Vec<Type> = right.iter().map(renamed_apart).collect();
        let Overlap::Under(unifier) = overlap(left, &right) else { return false };
        let of_right = of_right.iter().map(|&(variable, head)| (apart(variable), head));
        let kinds: KindHeads = of_left.iter().copied().chain(of_right).collect();
        let declared =
            |variable: &TypeVariable| kinds.iter().find(|(v, _)| v == variable).map(|kind| kind.1);
        unifier.iter().any(|(variable, value)| {
            let found = match value {
                Type::Variable(other) => declared(other),
                _ => self.head_of_kind(value),
            };
            declared(variable).zip(found).is_some_and(|(declared, found)| declared != found)
        })
    }
}

fn apart(variable: TypeVariable) -> TypeVariable {
    TypeVariable { id: !variable.id, ..variable }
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
        Type::Variable(v) => Some(Type::Variable(apart(*v))),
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
