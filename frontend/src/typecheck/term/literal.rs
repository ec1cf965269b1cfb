//! Literals. One whose type the compiler knows stays a literal; any other goes through its class.

use dashu_int::IBig;
use lazuli_core::{GlobalName, Span, symbol};

use super::Pending;
use super::expression::call;
use crate::ast::{self, Literal as Source};
use crate::extension::Extension;
use crate::known;
use crate::typecheck::checker::{Checker, Range};
use crate::typecheck::solve::{Cause, Evidence, EvidenceId};
use crate::typed::{Expr, ExprKind, Literal, Pattern, PatternKind};
use crate::types::Type;

/// A literal whose type was unknown, or not one of the compiler's, when it was met.
#[derive(Clone)]
pub(super) struct Overloaded {
    literal: Source,
    negated: bool,
    class: GlobalName,
    evidence: EvidenceId,
    /// For a pattern, the proof of `Eq`.
    equality: Option<EvidenceId>,
}

fn string_type() -> Type {
    Type::list(Type::constant(known::char_type()))
}

fn low_bits(number: &IBig) -> u64 {
    u64::try_from(number & IBig::from(u64::MAX)).expect("the mask leaves 64 bits")
}

/// The literal at the type with this outermost constructor, if the compiler knows that type.
fn plain(literal: &Source, negated: bool, ty: GlobalName) -> Option<Literal> {
    let sign = if negated { -1 } else { 1 };
    let (double, float) = (ty == known::double_type(), ty == known::float_type());
    Some(match literal {
        Source::Integer(n) if ty == known::int_type() => Literal::Int(low_bits(&(n * sign)) as i64),
        Source::Integer(n) if ty == known::word_type() => Literal::Word(low_bits(&(n * sign))),
        Source::Integer(n) if ty == known::integer_type() => Literal::Integer(n * sign),
        Source::Integer(n) if double => Literal::Double(n.to_f64().value() * f64::from(sign)),
        Source::Integer(n) if float => Literal::Float(n.to_f32().value() * sign as f32),
        Source::Fractional(number) if double => Literal::Double(number.to_f64()),
        Source::Fractional(number) if float => Literal::Float(number.to_f32()),
        Source::String(text) if ty == known::list_type() => Literal::String(text.clone()),
        _ => return None,
    })
}

enum Typed {
    Plain(Literal),
    Overloaded(Overloaded),
}

impl Checker {
    fn type_literal(&mut self, literal: &Source, negated: bool, ty: &Type, span: Span) -> Typed {
        let (value, name) = match literal {
            Source::Integer(_) => {
                return self.overload(literal, negated, known::num_class(), ty, span);
            }
            Source::Fractional(_) => {
                return self.overload(literal, negated, known::fractional_class(), ty, span);
            }
            Source::String(_) if self.extensions.has(Extension::OverloadedStrings) => {
                return self.overload(literal, negated, known::is_string_class(), ty, span);
            }
            Source::String(text) => {
                self.unify(&string_type(), ty, span);
                return Typed::Plain(Literal::String(text.clone()));
            }
            Source::Char(c) => (Literal::Char(*c), known::char_type()),
            Source::UnboxedInt(n) => (Literal::UnboxedWord(*n), known::int_prim_type()),
            Source::UnboxedWord(n) => (Literal::UnboxedWord(*n as i64), known::word_prim_type()),
            Source::UnboxedChar(c) => (Literal::UnboxedWord((*c).into()), known::char_prim_type()),
            Source::UnboxedFloat(x) => (Literal::UnboxedFloat(*x), known::float_prim_type()),
            Source::UnboxedDouble(x) => (Literal::UnboxedDouble(*x), known::double_prim_type()),
            Source::UnboxedString(bytes) => {
                (Literal::Address(bytes.clone()), known::addr_prim_type())
            }
        };
        self.unify(&Type::constant(name), ty, span);
        Typed::Plain(value)
    }

    fn overload(
        &mut self,
        literal: &Source,
        negated: bool,
        class: GlobalName,
        ty: &Type,
        span: Span,
    ) -> Typed {
        if let Type::Constructor(name, arguments) = self.resolve(ty)
            && arguments.is_empty()
            && let Some(value) = plain(literal, negated, name)
        {
            return Typed::Plain(value);
        }
        let lifted = self.meta_in(Range::Lifted);
        self.unify(&lifted, ty, span);
        let evidence = self.emit(Type::constructor(class, [lifted]), span, Cause::Literal);
        Typed::Overloaded(Overloaded {
            literal: literal.clone(),
            negated,
            class,
            evidence,
            equality: None,
        })
    }

    /// Only an integer may be `negated`.
    pub(super) fn check_literal(
        &mut self,
        literal: &Source,
        negated: bool,
        ty: &Type,
        span: Span,
    ) -> Expr {
        let kind = match self.type_literal(literal, negated, ty, span) {
            Typed::Plain(value) => ExprKind::Literal(value),
            Typed::Overloaded(found) => ExprKind::Pending(self.defer(Pending::Literal(found))),
        };
        Expr::new(kind, ty.clone(), span)
    }

    pub(super) fn check_literal_pattern(
        &mut self,
        literal: &Source,
        ty: &Type,
        span: Span,
    ) -> PatternKind {
        let typed = match literal {
            Source::Integer(n) if *n < IBig::ZERO => {
                self.type_literal(&ast::Literal::Integer(-n), true, ty, span)
            }
            _ => self.type_literal(literal, false, ty, span),
        };
        match typed {
            Typed::Plain(value) => PatternKind::Literal(value),
            Typed::Overloaded(found) => {
                // Only an integer is plain at each type at which `Eq` would be.
                let cause = match literal {
                    Source::Integer(_) => Cause::Literal,
                    _ => "this literal".into(),
                };
                let predicate = Type::constructor(known::eq_class(), [ty.clone()]);
                let equality = Some(self.emit(predicate, span, cause));
                PatternKind::Pending(self.defer(Pending::Literal(Overloaded { equality, ..found })))
            }
        }
    }

    fn as_plain(&self, found: &Overloaded) -> Option<Literal> {
        [Some(found.evidence), found.equality].into_iter().find_map(|id| match self.evidence(id?) {
            Evidence::PlainLiteral(ty) => plain(&found.literal, found.negated, *ty),
            _ => None,
        })
    }

    /// The expression for a literal, once the solver is done.
    pub(super) fn finish_literal(&mut self, found: &Overloaded, ty: &Type, span: Span) -> Expr {
        let constant = |value, ty| Expr::new(ExprKind::Literal(value), ty, span);
        if let Some(value) = self.as_plain(found) {
            return constant(value, ty.clone());
        }
        let integer_type = Type::constant(known::integer_type());
        let integer = |n: IBig| constant(Literal::Integer(n), integer_type.clone());
        let (method, argument) = match &found.literal {
            Source::Integer(n) => (known::from_integer(), integer(n.clone())),
            Source::Fractional(number) => {
                let (numerator, denominator) = number.ratio();
                let rational = Type::constructor(known::ratio_type(), [integer_type.clone()]);
                let parts = vec![integer(numerator), integer(denominator)];
                let ratio = call(ExprKind::Constructor(known::ratio_con()), parts, rational, span);
                (known::from_rational(), ratio)
            }
            Source::String(text) => {
                (known::from_string(), constant(Literal::String(text.clone()), string_type()))
            }
            _ => unreachable!("no other literal is overloaded"),
        };
        let predicate = Type::constructor(found.class, [ty.clone()]);
        let mut apply = |method, argument| {
            let dictionary = self.dictionary(found.evidence, predicate.clone(), span);
            call(ExprKind::Global(method), vec![dictionary, argument], ty.clone(), span)
        };
        let value = apply(method, argument);
        if found.negated { apply(known::negate(), value) } else { value }
    }

    /// The pattern for a literal, once the solver is done.
    pub(super) fn finish_literal_pattern(
        &mut self,
        found: &Overloaded,
        ty: &Type,
        span: Span,
    ) -> PatternKind {
        if let Some(value) = self.as_plain(found) {
            return PatternKind::Literal(value);
        }
        let predicate = Type::constructor(known::eq_class(), [ty.clone()]);
        let equality = found.equality.expect("a pattern wants equality");
        let dictionary = self.dictionary(equality, predicate, span);
        let (literal, var) = (
            self.finish_literal(found, ty, span),
            self.new_variable(symbol!("x"), ty.clone(), span),
        );
        let bool_type = Type::constant(known::bool_type());
        let operands = vec![dictionary, self.local(var, span), literal];
        let test = call(ExprKind::Global(known::equal()), operands, bool_type.clone(), span);
        let test = Expr::lambda(vec![var], test, Type::function(ty.clone(), bool_type.clone()));
        let holds = Pattern::construct(known::true_con(), vec![], bool_type, span);
        PatternKind::View(Box::new(test), Box::new(holds))
    }
}
