//! Why an object is on the heap.

use lazuli_backend::survey::Object;
use lazuli_core::{ConstructorId, Expr, Primitive, Rep, Var};
use lazuli_frontend::known;

use super::library::lazy_container;
use super::{Finding, Kind, Reasons};
use crate::costs::context::{Context, Holder, Source};
use crate::costs::{Costs, names};
use crate::explain::laziness::Neglect;

impl<'c> Reasons<'c> {
    pub(super) fn allocation(
        &mut self,
        object: Object,
        name: String,
        context: &Context<'c>,
    ) -> Finding {
        let keeper = self.costs.contexts.keeper(context);
        let plain = |kind| Finding::new(kind, names::one(&name));
        match (object, context.expr) {
            (Object::Thunk, _) => self.thunk(context, keeper),
            (Object::WideNumber, _) => plain(Kind::WideNumber),
            (Object::Constructor, &Expr::Construct(id, ..)) if self.is_dictionary(id) => {
                plain(Kind::Dictionary)
                    .because("it is built from dictionaries that are known only at run time")
                    .advise("avoid recursion at an ever larger type, or use the class before the type is hidden")
            }
            (Object::Constructor, &Expr::Construct(id, ..)) if names::is_number_box(self.program, id) => {
                self.number_box(plain(Kind::Box), context, keeper)
            }
            (Object::Constructor, _) => plain(Kind::Data).because(self.destination(context, keeper)),
            (Object::Closure, _) => plain(Kind::Closure)
                .because(format!("the function has free variables, and {}", self.destination(context, keeper)))
                .advise("pass what it needs as arguments, or mark the function that takes it INLINE"),
            (Object::PartialApplication, _) => plain(Kind::Closure)
                .because(format!("the function lacks some arguments here, and {}", self.destination(context, keeper)))
                .advise("give it all its arguments where it is called"),
            (Object::Variable, _) => plain(Kind::Array),
            (Object::Array | Object::Bytes, _) => plain(Kind::Array)
                .because("every new array, text or big number takes heap")
                .advise("if its contents can be overwritten, make one outside the loop"),
        }
    }

    /// Why a value has to exist on the heap.
    fn destination(&self, context: &Context, keeper: Holder) -> String {
        let passed = |function: &Expr| match self.callee(context.global, function) {
            Some(callee) => format!("it is passed to {callee}, which needs it whole"),
            None => "it is passed to an unknown function".to_owned(),
        };
        match keeper {
            Holder::Result | Holder::Component => "it is returned whole".to_owned(),
            Holder::Field(id, _) => {
                format!("it is stored in {}", names::one(&names::constructor(self.program, id)))
            }
            Holder::Argument(function, _) => passed(function),
            Holder::Jump(label, _) => passed(&Expr::Var(label)),
            Holder::Operand(Primitive::NewVariable | Primitive::WriteVariable) => {
                "it is stored in a mutable variable".to_owned()
            }
            Holder::Operand(Primitive::NewArray | Primitive::WriteArray) => {
                "it is stored in a boxed array".to_owned()
            }
            Holder::Operand(_) | Holder::Binding(_) | Holder::Consumer => {
                "it is kept for later".to_owned()
            }
        }
    }

    fn number_box(&self, finding: Finding, context: &Context, keeper: Holder) -> Finding {
        let finding = finding.because(self.destination(context, keeper));
        match keeper {
            Holder::Field(id, _) if self.is_own(id) => finding.advise(format!(
                "a strict field (`!`) of this very type would hold the number inside the `{}`",
                self.program.constructors[id].name.name
            )),
            Holder::Operand(Primitive::NewVariable | Primitive::WriteVariable) => finding
                .advise("carry the number in an argument of the loop, or in an unboxed array"),
            Holder::Field(..) | Holder::Operand(_) => finding.advise(
                "unboxed arrays (`UArray`, `STUArray`, `Data.Vector.Unboxed`) and strict \
                     fields hold numbers with no box",
            ),
            _ => finding,
        }
    }

    fn thunk(&mut self, context: &Context<'c>, keeper: Holder<'c>) -> Finding {
        let name = match context.holder {
            Holder::Binding(var) => self.own_name(self.costs.contexts.binder(context.global, var)),
            _ => None,
        };
        let finding = match name {
            Some(name) => Finding::new(Kind::Thunk, format!("a thunk for `{name}`")),
            None => Finding::new(Kind::Thunk, "a thunk"),
        };
        match keeper {
            Holder::Argument(function, index) => {
                self.lazy_argument(finding, context, function, index)
            }
            Holder::Jump(label, index) => {
                self.lazy_argument(finding, context, &Expr::Var(label), index)
            }
            Holder::Field(id, index) => self.lazy_field(finding, context, id, index),
            Holder::Operand(Primitive::WriteVariable) => finding
                .with_kind(Kind::Accumulator)
                .because("it is written to a mutable variable unevaluated")
                .advise("use `modifyIORef'` or `modifySTRef'`, or write the value with `$!`"),
            Holder::Operand(Primitive::WriteArray) => finding
                .with_kind(Kind::Accumulator)
                .because("it is written to a boxed array unevaluated")
                .advise("write the value with `$!`, or use an unboxed array"),
            Holder::Component => finding
                .because("it is returned unevaluated")
                .advise("evaluate it first: `return $! x`, or `let !x = ...` for part of a result"),
            _ => finding.because("its value may never be needed, or not until later").advise(
                match name {
                    Some(name) => format!(
                        "if it is cheap or always needed, evaluate it at once: `!{name} = ...`"
                    ),
                    None => "if it is cheap or always needed, name it with a bang: `let !x = ...`"
                        .to_owned(),
                },
            ),
        }
    }

    fn lazy_argument(
        &mut self,
        finding: Finding,
        context: &Context,
        function: &Expr,
        index: usize,
    ) -> Finding {
        let (Costs { contexts, user, .. }, sites) = (self.costs, &self.program.sites);
        let parameter = contexts.parameters(context.global, function).get(index).copied();
        let (Some(callee), Some(parameter)) = (self.callee(context.global, function), parameter)
        else {
            return finding
                .because("it is passed to an unknown function, which may not need it")
                .advise("if it is always needed, pass it with `$!`");
        };
        // It piles up if each turn's thunk holds the last one's.
        let free = context.expr.free_variables();
        let piles_up = free.iter().any(|&var| {
            matches!(contexts.source(context.global, var), Some(Source::Parameter))
                && contexts.binder(context.global, var).site == parameter.site
                && contexts.binder(context.global, var).name == parameter.name
        });
        let finding = if piles_up { finding.with_kind(Kind::Accumulator) } else { finding };
        let place =
            user.written(sites, parameter.site).filter(|&at| self.laziness.is_parameter(at));
        let (Some(place), Some(name)) = (place, self.own_name(parameter)) else {
            return match piles_up {
                true => finding
                    .because("the loop carries it along without evaluating it")
                    .advise("use a strict form, such as `foldl'`, `modify'` or `return $! x`"),
                false => finding
                    .because(format!("{callee} does not always evaluate this argument"))
                    .advise("if it is cheap or always needed, pass it with `$!`"),
            };
        };
        let line = |site| match user.written(sites, site) {
            Some(place) => format!("line {}", place.line()),
            None => "one branch".to_owned(),
        };
        let reason = match self.laziness.neglect(place) {
            Some(Neglect::Ignores(site)) => {
                format!("{} returns without using `{name}`", line(site))
            }
            Some(Neglect::Stores(site)) => {
                format!("{} returns `{name}` unevaluated, inside its result", line(site))
            }
            None => {
                format!("{callee} is not sure to evaluate `{name}` before it returns or does I/O")
            }
        };
        Finding { what: format!("a thunk for `{name}`"), ..finding }.because(reason).advise(format!(
            "a bang pattern, `!{name}` on line {}, would evaluate it first and let it be unboxed",
            place.line()
        ))
    }

    fn lazy_field(
        &self,
        finding: Finding,
        context: &Context,
        id: ConstructorId,
        index: usize,
    ) -> Finding {
        let constructor = &self.program.constructors[id];
        let name = constructor.name.name;
        let is_old_field = |var: &Var| match self.costs.contexts.source(context.global, *var) {
            Some(Source::Field(from, _)) => from == id,
            Some(Source::Parameter) => {
                let shape = self.costs.contexts.binder(context.global, *var).shape;
                context.former_field.is_some() && shape.rep == Rep::Lifted
            }
            _ => false,
        };
        let piles_up = context.expr.free_variables().iter().any(is_old_field);
        if constructor.name == known::cons_con() {
            return match index {
                0 => finding
                    .because("the elements of a list are lazy")
                    .advise("if each is needed, evaluate it before it goes into the list"),
                _ => finding.because("the rest of the list is made on demand").advise(
                    "a list that goes straight from its producer to one consumer, through \
                     `map`, `filter`, folds or comprehensions, is never built",
                ),
            }
            .with_kind(Kind::LazyList);
        } else if let Some(module) = self.strict_container(id) {
            return lazy_container(module);
        }
        let is_recursive = constructor.fields[index].shape.data == Some(constructor.data);
        let finding =
            if piles_up && !is_recursive { finding.with_kind(Kind::Accumulator) } else { finding };
        let number = index + 1
            - constructor.fields[..index]
                .iter()
                .filter(|field| self.program.is_dictionary(field.shape))
                .count();
        match known::tuple_size(constructor.name) {
            _ if self.is_own(id) => {
                finding.because(format!("field {number} of `{name}` is lazy")).advise(format!(
                    "make it strict, with `!` before its type in the declaration of `{name}`"
                ))
            }
            Some(_) => finding.because("the components of a tuple are lazy").advise(
                "evaluate it first, with `let !x = ...`, or use a data type with strict fields",
            ),
            None => finding
                .because(format!("`{name}` holds it unevaluated"))
                .advise("evaluate it first, with `$!` or `let !x = ...`"),
        }
    }
}
