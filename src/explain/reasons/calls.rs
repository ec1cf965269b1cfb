//! Why a call is not a direct one, or passes a dictionary.

use lazuli_core::{DataId, Expr, GlobalId, Primitive};

use super::{Finding, Kind, Reasons};
use crate::costs::context::{Context, Source};
use crate::costs::names;

impl Reasons<'_> {
    pub(super) fn unknown_call(&self, context: &Context) -> Option<Finding> {
        let (contexts, global) = (&self.costs.contexts, context.global);
        let Expr::Apply(function, ..) = context.expr else { return None };
        let finding = Finding::new(Kind::UnknownCall, "a call of an unknown function");
        let var = match **function {
            Expr::Var(var) => var,
            Expr::Global(id) => {
                let name = names::global(self.program, id);
                return Some(
                    finding
                        .because(format!("`{name}` does some work before it becomes a function"))
                        .advise(format!(
                            "if that work is cheap, give `{name}` its parameters on the left of `=`"
                        )),
                );
            }
            _ => return Some(finding.because("the function is the result of another expression")),
        };
        let binder = contexts.binder(global, var);
        let (finding, it) = match self.own_name(binder) {
            Some(name) => (
                Finding { what: format!("a call of the unknown function `{name}`"), ..finding },
                format!("`{name}`"),
            ),
            None => (finding, "the function".to_owned()),
        };
        let choices = "store a constructor that says what to do, and choose with `case`";
        Some(match contexts.source(global, var)? {
            Source::Field(id, dictionary) if self.is_dictionary(id) => {
                let class = names::data_type(self.program, self.program.constructors[id].data);
                let finding = Finding::new(Kind::Dictionary, format!("a call through a `{class}` dictionary"));
                self.dictionary_source(finding, self.program.constructors[id].data, global, dictionary)
            }
            Source::Field(id, _) => finding
                .because(format!("{it} comes out of {}", names::one(&names::constructor(self.program, id))))
                .advise(choices),
            Source::Value(Expr::Primitive(Primitive::ReadVariable | Primitive::ReadArray | Primitive::IndexArray, ..)) => {
                finding.because(format!("{it} is read from a mutable variable or an array")).advise(choices)
            }
            Source::Parameter | Source::Label(_) => finding
                .because(format!("{it} is an argument, and some call gives a function that is chosen at run time"))
                .advise(
                    "choose outside the loop: call the loop once in each branch, with a \
                     function that is written there"),
            Source::Value(_) => finding
                .because(format!("{it} is computed at run time, or is given more arguments than it takes at once"))
                .advise("choose outside the loop, or give the function all its parameters on the left of `=`"),
        })
    }

    pub(super) fn dictionary_passed(&self, context: &Context) -> Option<Finding> {
        let Expr::Apply(function, arguments, _) = context.expr else { return None };
        let parameters = self.costs.contexts.parameters(context.global, function);
        let (parameter, argument) = (parameters.into_iter().zip(arguments))
            .find(|(parameter, _)| self.program.is_dictionary(parameter.shape))?;
        let class = names::data_type(self.program, parameter.shape.data?);
        let what =
            format!("a `{class}` dictionary passed to {}", self.callee(context.global, function)?);
        let finding = Finding::new(Kind::Dictionary, what);
        Some(self.dictionary_source(finding, parameter.shape.data?, context.global, argument))
    }

    /// Says why the instance of `class` is not known.
    fn dictionary_source(
        &self,
        finding: Finding,
        class: DataId,
        global: GlobalId,
        dictionary: &Expr,
    ) -> Finding {
        let source = match dictionary {
            Expr::Var(var) => self.costs.contexts.source(global, *var),
            _ => None,
        };
        let hider = match source {
            Some(Source::Field(id, whole)) if self.is_dictionary(id) => {
                return self.dictionary_source(
                    finding,
                    self.program.constructors[id].data,
                    global,
                    whole,
                );
            }
            Some(Source::Value(alias @ Expr::Var(_))) => {
                return self.dictionary_source(finding, class, global, alias);
            }
            Some(Source::Field(id, _)) => Some(id),
            // A call has returned it, as a field of a constructor that is unboxed.
            Some(Source::Value(Expr::Apply(..))) => self.program.constructors.keys().find(|&id| {
                let mut fields = self.program.constructors[id].fields.iter();
                self.is_own(id)
                    && !self.is_dictionary(id)
                    && fields.any(|field| field.shape.data == Some(class))
            }),
            _ => None,
        };
        match hider.map(|id| self.program.constructors[id].name.name) {
            Some(name) => finding
                .because(format!("`{name}` hides the type and stores its instance, which is known only at run time"))
                .advise("use one data type with a constructor for each case, in place of the class"),
            None => finding
                .because(
                    "the instance is not known at compile time: it comes from an existential \
                     type, a higher-rank argument, or recursion at an ever larger type")
                .advise("fix the type where the function is called, so that a copy can be made for its instance"),
        }
    }
}
