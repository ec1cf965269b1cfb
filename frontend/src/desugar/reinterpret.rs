//! `unsafeCoerce` between two different data types. Each type has a layout of its own, so the value
//! cannot simply be passed on. A number is converted bit for bit, as it would be under GHC:
//!
//! ```text
//!     unsafeCoerce @Word64 @Double   =>   \x -> case x of W64# w -> D# (%double_from_bits w)
//! ```

use lazuli_core::{ConstructorId, DataId, Expr, Pattern, Primitive, Rep, Shape, symbol};

use super::{Desugarer, Step};
use crate::diagnostic::Diagnostic;
use crate::typed;

impl Desugarer<'_> {
    /// The function that `unsafeCoerce` stands for in this call of it, if that is not the identity.
    pub(super) fn reinterpretation(
        &mut self,
        arguments: &[&typed::Expr],
        call: &typed::Expr,
    ) -> Option<Expr> {
        let (from, to) = match arguments {
            [] => call.ty.as_function()?,
            [only] => (&only.ty, &call.ty),
            _ => return None,
        };
        let (source, target) = (self.shape(from).data?, self.shape(to).data?);
        if source == target {
            return None;
        }
        let (Some((open, held)), Some((close, wanted))) =
            (self.number(source), self.number(target))
        else {
            let message = format!(
                "`unsafeCoerce` cannot turn a `{from}` into a `{to}`: each data type has its own layout"
            );
            let help = "the result may only be coerced back; to convert it, write a function";
            self.diagnostics.push(Diagnostic::warning(call.span, message).help(help));
            return None;
        };
        let site = self.site(call.span);
        let [boxed, opened] = [(); 2].map(|()| self.fresh(symbol!("x"), Shape::data(source), site));
        let mut bits = self.fresh(symbol!("bits"), Shape::of(held), site);
        let mut steps = vec![Step::Case(
            Expr::Var(boxed),
            opened,
            Pattern::Constructor(open, vec![Some(bits)]),
        )];
        let to_word = match held {
            Rep::Double => Some((Primitive::DoubleToBits, Rep::Word)),
            Rep::Float => Some((Primitive::FloatToBits, Rep::Word)),
            _ => None,
        };
        let from_word = match wanted {
            Rep::Double => Some((Primitive::DoubleFromBits, wanted)),
            Rep::Float => Some((Primitive::FloatFromBits, wanted)),
            _ => None,
        };
        for (cast, rep) in [to_word, from_word].into_iter().flatten() {
            let operation = Expr::Primitive(cast, vec![Expr::Var(bits)], site);
            bits = self.fresh(symbol!("bits"), Shape::of(rep), site);
            steps.push(Step::Case(operation, bits, Pattern::Default));
        }
        let body = self.wrap(steps, Expr::Construct(close, vec![Expr::Var(bits)], site));
        Some(Expr::lambda(vec![boxed], body))
    }

    /// The constructor of a type that only wraps a machine number, and what it holds.
    fn number(&mut self, data: DataId) -> Option<(ConstructorId, Rep)> {
        let declared = self.environment.data_type(self.program.data_types[data].name)?;
        let [only] = declared.constructors[..] else { return None };
        let maker = self.maker(only);
        let [field] = maker.fields[..] else { return None };
        let rep = field.shape.rep;
        Some((maker.id?, rep)).filter(|_| matches!(rep, Rep::Word | Rep::Float | Rep::Double))
    }
}
