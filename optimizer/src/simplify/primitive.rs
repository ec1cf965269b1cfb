//! Primitive operations: constant folding, identities, and reuse of a result that is in scope.

use lazuli_core::*;

use super::case::Tag;
use super::continuation::Continuation;
use super::knowledge::{Fact, Undo};
use super::{Simplifier, Step};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Operand {
    Var(Var),
    Literal(Literal),
    Missing,
}

/// A pure operation on at most two numbers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Operation(Primitive, Operand, Operand);

/// The ordering of words that fails, on swapped operands, just when this one holds.
fn opposite(primitive: Primitive) -> Option<Primitive> {
    use Primitive::*;
    Some(match primitive {
        Less | Greater => LessEqual,
        LessEqual | GreaterEqual => Less,
        LessUnsigned => LessEqualUnsigned,
        LessEqualUnsigned => LessUnsigned,
        _ => return None,
    })
}

/// Whether this gives 0 or 1.
pub fn is_ordering(output: &Expr) -> bool {
    matches!(output, Expr::Primitive(primitive, ..) if opposite(*primitive).is_some())
}

/// The result, where it shows although an operand is unknown.
fn identity(primitive: Primitive, operands: &[Expr]) -> Option<Expr> {
    use Primitive::*;
    let [left, right] = operands else { return None };
    let word =
        |expr: &Expr| if let Expr::Literal(Literal::Word(n)) = expr { Some(*n) } else { None };
    Some(match (primitive, word(left), word(right)) {
        (Add | Or | Xor, Some(0), _) | (Multiply, Some(1), _) | (And, Some(-1), _) => right.clone(),
        (Add | Subtract | Or | Xor | ShiftLeft | ShiftRight | ShiftRightUnsigned, _, Some(0))
        | (Multiply | Quotient | QuotientUnsigned, _, Some(1))
        | (And, _, Some(-1)) => left.clone(),
        (Multiply | And, Some(0), _)
        | (Multiply | And | LessUnsigned, _, Some(0))
        | (Remainder | RemainderUnsigned, _, Some(1)) => Expr::word(0),
        (Equal | LessEqual | GreaterEqual, ..) if left == right => Expr::word(1),
        (NotEqual | Less | Greater | Subtract | Xor, ..) if left == right => Expr::word(0),
        _ => return None,
    })
}

/// The shift or mask that a division by a power of two is, with its operand. Any other is unchanged.
fn without_division(primitive: Primitive, operands: &mut [Expr]) -> Primitive {
    use Primitive::*;
    let [_, Expr::Literal(Literal::Word(divisor @ 1..))] = operands else { return primitive };
    let (distance, mask) = (divisor.trailing_zeros().into(), *divisor - 1);
    let cheaper;
    (cheaper, *divisor) = match primitive {
        _ if *divisor & mask != 0 => return primitive,
        Divide => (ShiftRight, distance),
        QuotientUnsigned => (ShiftRightUnsigned, distance),
        Modulo | RemainderUnsigned => (And, mask),
        _ => return primitive,
    };
    cheaper
}

impl Simplifier<'_, '_> {
    pub(super) fn primitive(
        &mut self,
        primitive: Primitive,
        mut operands: Vec<Expr>,
        site: Site,
        k: &mut Continuation,
    ) -> Step {
        if primitive == Primitive::RunWorld {
            let token = self.fresh_named(symbol!("world"), Shape::VOID, site);
            let call = Expr::Apply(Box::new(operands.remove(0)), vec![Expr::Var(token)], site);
            let fresh = Expr::Primitive(Primitive::NewToken, vec![], site);
            return Step::Simplify(Expr::force(fresh, token, call, site));
        }
        if primitive == Primitive::Apart {
            return self.keep_apart(operands.remove(0), site);
        }
        let mut operands = self.lazy_all(operands);
        match primitive {
            Primitive::Raise | Primitive::RaiseIo => {
                return Step::Finish(Expr::Primitive(primitive, operands, site));
            }
            Primitive::Tag => match self.tag(&operands[0]) {
                Some(Tag::Constructor(constructor)) => {
                    let tag = self.globals.program.constructors[constructor].tag;
                    return Step::Rebuild(Expr::word(tag.into()));
                }
                _ if self.is_evaluated(&operands[0]) => {}
                _ => {
                    let value = self.fresh_named(symbol!("value"), Shape::LIFTED, site);
                    let body = Expr::Primitive(primitive, vec![Expr::Var(value)], site);
                    let alternatives = vec![Alternative { pattern: Pattern::Default, body }];
                    let case =
                        Case { scrutinee: Expr::Unreachable, binder: value, alternatives, site };
                    k.push(super::Frame::Select(Box::new(case)));
                    return self.resume(operands.remove(0), k);
                }
            },
            Primitive::Evaluate if self.is_evaluated(&operands[0]) => {
                let value = self.name(operands.remove(0), site);
                return Step::Simplify(Expr::Values(vec![operands.remove(0), value]));
            }
            _ => {}
        }
        let literal = |operand: &Expr| match operand {
            Expr::Literal(literal) => Some(literal.clone()),
            _ => None,
        };
        let literals: Option<Vec<Literal>> = operands.iter().map(literal).collect();
        if let Some(results) = literals.and_then(|literals| primitive.fold(&literals)) {
            let mut results: Vec<Expr> = results.into_iter().map(Expr::Literal).collect();
            let single = matches!(primitive.row().results, Results::One(_));
            return Step::Simplify(if single { results.remove(0) } else { Expr::Values(results) });
        }
        let primitive = without_division(primitive, &mut operands);
        match identity(primitive, &operands) {
            Some(result) => Step::Simplify(result),
            None => Step::Rebuild(Expr::Primitive(primitive, operands, site)),
        }
    }

    /// The mark comes off a value, and off a producer that may fuse.
    fn keep_apart(&mut self, operand: Expr, site: Site) -> Step {
        let operand = self.scoped(operand, Continuation::new());
        let mut result = &operand;
        while let Expr::Let(_, _, body) = result {
            result = body;
        }
        if !self.is_value(result) && !self.may_fuse(result) {
            return Step::Rebuild(Expr::Primitive(Primitive::Apart, vec![operand], site));
        }
        let mut unmarked = Expr::Values(vec![operand]);
        self.analyse(&mut unmarked);
        Step::Simplify(unmarked)
    }

    /// Whether some path ends in a call that a rule looks for, such as `build`, or in a function that
    /// returns one.
    fn may_fuse(&self, output: &Expr) -> bool {
        match output {
            Expr::Let(_, _, body) | Expr::LetRec(_, body) | Expr::Refined(body) => {
                self.may_fuse(body)
            }
            Expr::Join(point, body) => self.may_fuse(&point.body) || self.may_fuse(body),
            Expr::Case(case) => case.alternatives.iter().any(|each| self.may_fuse(&each.body)),
            Expr::Apply(function, ..) => matches!(**function, Expr::Global(id)
                if self.globals.rules.is_sought(id) || self.globals.entry(id).returns_producer()),
            _ => false,
        }
    }

    pub(super) fn operation(&self, output: &Expr) -> Option<Operation> {
        let Expr::Primitive(primitive, operands, _) = output else { return None };
        let row = primitive.row();
        let pure =
            row.effect == Effect::Pure || primitive.is_division() || *primitive == Primitive::Tag;
        let operand = |index: usize| match operands.get(index) {
            Some(Expr::Var(var)) => Some(Operand::Var(*var)),
            Some(Expr::Literal(literal)) => Some(Operand::Literal(literal.clone())),
            Some(_) => None,
            None => Some(Operand::Missing),
        };
        (pure && operands.len() <= 2 && matches!(row.results, Results::One(_))).then_some(())?;
        let (left, right) = (operand(0)?, operand(1)?);
        Some(match primitive {
            Primitive::Greater => Operation(Primitive::Less, right, left),
            Primitive::GreaterEqual => Operation(Primitive::LessEqual, right, left),
            _ => Operation(*primitive, left, right),
        })
    }

    pub(super) fn known_operation(&self, output: &Expr) -> Option<Var> {
        self.operations.get(&self.operation(output)?).copied()
    }

    /// The result of a comparison, if the branch that this code is in has made the opposite one.
    pub(super) fn known_opposite(&self, output: &Expr) -> Option<i64> {
        let Operation(primitive, left, right) = self.operation(output)?;
        let holder = self.operations.get(&Operation(opposite(primitive)?, right, left))?;
        if let Fact::Word(result) = self.locals[*holder].fact { Some(1 - result) } else { None }
    }

    pub(super) fn remember(&mut self, operation: Option<Operation>, result: Var) {
        if let Some(operation) = operation {
            self.operations.insert(operation.clone(), result);
            self.trail.push(Undo::Operation(operation));
        }
    }
}
