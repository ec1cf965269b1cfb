//! The families and classes of `GHC.TypeNats` and `GHC.TypeLits`, which the compiler computes.

use std::cmp::Ordering;

use lazuli_core::{GlobalName, Inline, Span, Symbol};

use super::{Evidence, Step, Wanted};
use crate::known;
use crate::typecheck::checker::Checker;
use crate::typed::{Definition, Expr, ExprKind, Literal, Role};
use crate::types::{Type, TypeLiteral, promoted};

fn natural(number: u128) -> Type {
    Type::Literal(TypeLiteral::Natural(number))
}

fn number(ty: &Type) -> Option<u128> {
    match ty {
        Type::Literal(TypeLiteral::Natural(number)) => Some(*number),
        _ => None,
    }
}

fn text(ty: &Type) -> Option<&'static str> {
    match ty {
        Type::Literal(TypeLiteral::Symbol(text)) => Some(text.as_str()),
        _ => None,
    }
}

fn ordering(ordering: Ordering) -> Type {
    Type::constant(promoted(match ordering {
        Ordering::Less => known::lt_con(),
        Ordering::Equal => known::eq_con(),
        Ordering::Greater => known::gt_con(),
    }))
}

fn truth(holds: bool) -> Type {
    Type::constant(promoted(if holds { known::true_con() } else { known::false_con() }))
}

/// The longest text that `AppendSymbol` makes.
const MAX_SYMBOL_BYTES: usize = 100_000;

/// The result of a built-in family. One that is negative or does not fit 128 bits stays unreduced.
pub(super) fn reduce(family: GlobalName, arguments: &[Type]) -> Option<Type> {
    if ![known::known_nat_class().module, known::known_symbol_class().module]
        .contains(&family.module)
    {
        return None;
    }
    let (a, b) = (arguments.first()?, arguments.last()?);
    let (x, y) = (number(a), number(b));
    Some(match (family.name.as_str(), x, y) {
        ("+", Some(0), _) | ("*", Some(1), _) => b.clone(),
        ("+" | "-", _, Some(0)) | ("*" | "^" | "Div", _, Some(1)) => a.clone(),
        ("*", Some(0), _) | ("*", _, Some(0)) | ("Mod", _, Some(1)) => natural(0),
        ("^", Some(1), _) | ("^", _, Some(0)) => natural(1),
        ("+", ..) => natural(x?.checked_add(y?)?),
        ("-", ..) => natural(x?.checked_sub(y?)?),
        ("*", ..) => natural(x?.checked_mul(y?)?),
        ("^", ..) => natural(x?.checked_pow(y?.try_into().ok()?)?),
        ("Div", ..) => natural(x?.checked_div(y?)?),
        ("Mod", ..) => natural(x?.checked_rem(y?)?),
        ("Log2", ..) => natural(x?.checked_ilog2()?.into()),
        ("<=?", ..) => truth(a == b || x == Some(0) || x? <= y?),
        ("CmpNat" | "CmpSymbol", ..) if a == b => ordering(Ordering::Equal),
        ("CmpNat", ..) => ordering(x?.cmp(&y?)),
        ("CmpSymbol", ..) => ordering(text(a)?.cmp(text(b)?)),
        ("AppendSymbol", ..) if text(a) == Some("") => b.clone(),
        ("AppendSymbol", ..) if text(b) == Some("") => a.clone(),
        ("AppendSymbol", ..) if text(a)?.len() + text(b)?.len() <= MAX_SYMBOL_BYTES => {
            Type::Literal(TypeLiteral::Symbol(Symbol::new(&[text(a)?, text(b)?].concat())))
        }
        _ => return None,
    })
}

/// A simpler equality that holds exactly when this one does: `n + 1 ~ 5` is `n ~ 4`.
pub(super) fn cancel(left: &Type, right: &Type) -> Option<(Type, Type)> {
    let terms = |ty: &Type| match ty {
        Type::Family(name, terms) if *name == known::plus_family() => match &terms[..] {
            [a, b] => Some([(a.clone(), b.clone()), (b.clone(), a.clone())]),
            _ => None,
        },
        _ => None,
    };
    let (sum, other) =
        terms(left).map(|sum| (sum, right)).or_else(|| Some((terms(right)?, left)))?;
    sum.into_iter().find_map(|(kept, shared)| match (number(&shared), number(other)) {
        (Some(part), Some(whole)) if part <= whole => Some((kept, natural(whole - part))),
        (Some(_), Some(_)) => Some((truth(true), truth(false))),
        _ => terms(other)?
            .into_iter()
            .find(|(_, term)| *term == shared)
            .map(|(rest, _)| (kept, rest)),
    })
}

/// The text that a `TypeError` asks for.
pub(super) fn message(ty: &Type, show: &mut impl FnMut(&Type) -> String) -> String {
    match ty.as_constructor().map(|(name, parts)| (name.name.as_str(), parts)) {
        Some(("'Text", [part])) if let Some(text) = text(part) => text.to_owned(),
        Some(("'ShowType", [part])) => show(part),
        Some(("':<>:", [a, b])) => message(a, show) + &message(b, show),
        Some(("':$$:", [a, b])) => format!("{}\n{}", message(a, show), message(b, show)),
        _ => show(ty),
    }
}

impl Checker {
    /// Each literal gets an instance of its own, so that code is specialised on it as on any other.
    pub(super) fn step_known_literal(&mut self, goal: &Wanted) -> Option<Step> {
        let (class, [Type::Literal(literal)]) = goal.predicate.as_constructor()? else {
            return None;
        };
        let (value, ty) = match *literal {
            TypeLiteral::Natural(number) if class == known::known_nat_class() => {
                (Literal::Integer(number.into()), Type::constant(known::integer_type()))
            }
            TypeLiteral::Symbol(text) if class == known::known_symbol_class() => (
                Literal::String(text.as_str().chars().map(u32::from).collect()),
                Type::list(Type::constant(known::char_type())),
            ),
            _ => return None,
        };
        let constructor = ExprKind::Constructor(self.environment.class(class)?.constructor());
        let (index, is_new) = self.solver.literal_instances.insert_full(*literal);
        let name = GlobalName::new(self.module, format!("$f{}${index}", class.name).as_str());
        if is_new {
            let (span, head) = (Span::default(), goal.predicate.clone());
            let constructor =
                Expr::new(constructor, Type::function(ty.clone(), head.clone()), span);
            let value =
                constructor.apply(vec![Expr::new(ExprKind::Literal(value), ty, span)], head, span);
            let (role, inline) = (Role::Instance, Inline::Default);
            self.output.definitions.push(Definition { name, span, role, inline, value });
        }
        Some(self.solved_by(goal, Evidence::Apply(ExprKind::Global(name), vec![]), vec![]))
    }
}
