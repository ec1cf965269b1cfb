//! The predicates that the solver proves by itself: literals at known types, call stacks and
//! `Typeable`.

use lazuli_core::{GlobalName, Span, Symbol};

use super::{Cause, Evidence, EvidenceId, Givens, Step, Wanted};
use crate::known;
use crate::typecheck::checker::Checker;
use crate::typed::{Expr, ExprKind, Literal};
use crate::types::{Type, TypeLiteral, tuple_name};

/// Whether the compiler can build a literal of this class at this type without the instance.
fn has_plain_literals(class: GlobalName, ty: &Type) -> bool {
    let Some((name, _)) = ty.as_constructor() else { return false };
    let floating = name == known::double_type() || name == known::float_type();
    let integral = [known::int_type(), known::word_type(), known::integer_type()].contains(&name);
    let string = ty.as_list() == Some(&Type::constant(known::char_type()));
    match class {
        _ if class == known::eq_class() || class == known::num_class() => floating || integral,
        _ if class == known::fractional_class() => floating,
        _ => class == known::is_string_class() && string,
    }
}

fn constant(kind: ExprKind, ty: Type) -> Expr {
    Expr::new(kind, ty, Span::default())
}

fn string(text: &str) -> Expr {
    let literal = Literal::String(text.chars().map(u32::from).collect());
    constant(ExprKind::Literal(literal), Type::list(Type::constant(known::char_type())))
}

fn call(function: ExprKind, arguments: Vec<Expr>, result: Type) -> Expr {
    let ty = Type::functions(arguments.iter().map(|argument| argument.ty.clone()), result.clone());
    constant(function, ty).apply(arguments, result, Span::default())
}

impl Checker {
    /// Solves the predicates for which a given must not simply be passed on.
    pub(super) fn step_without_givens(&mut self, goal: &Wanted, givens: &Givens) -> Option<Step> {
        let evidence = match (goal.predicate.as_constructor()?, &goal.origin.cause) {
            ((class, [ty]), Cause::Literal) if goal.depth == 0 && has_plain_literals(class, ty) => {
                Evidence::PlainLiteral(ty.as_constructor()?.0)
            }
            ((class, []), cause) if class == known::has_call_stack_class() => {
                let given = givens.dictionaries.iter().rfind(|(given, _)| *given == goal.predicate);
                let empty = Evidence::Apply(ExprKind::Global(known::empty_call_stack()), vec![]);
                let stack = given.map_or(empty, |(_, proof)| Evidence::Same(*proof));
                match cause {
                    Cause::Use(function) => self.push_call(*function, goal.origin.span, stack),
                    _ => stack,
                }
            }
            _ => return None,
        };
        Some(self.solved_by(goal, evidence, vec![]))
    }

    fn push_call(&mut self, function: Symbol, span: Span, stack: Evidence) -> Evidence {
        // Reading the stack is not a call that belongs on it.
        if function.as_str() == "callStack" {
            return stack;
        }
        let int = |number: u32| {
            let literal = ExprKind::Literal(Literal::Int(number.into()));
            constant(literal, Type::constant(known::int_type()))
        };
        let mut fields = vec![string("main"), string(self.module.as_str()), string(&self.file)];
        fields
            .extend([span.start.line, span.start.column, span.end.line, span.end.column].map(int));
        let source = known::src_loc_con();
        let place = call(ExprKind::Constructor(source), fields, Type::constant(source));
        let entry = vec![string(function.as_str()), place];
        let ty = Type::tuple(entry.iter().map(|part| part.ty.clone()).collect());
        let entry = call(ExprKind::Constructor(tuple_name(2)), entry, ty);
        let stack_type = Type::constant(known::call_stack_type());
        let push = ExprKind::Global(known::push_call_stack());
        let push = call(push, vec![entry], Type::function(stack_type.clone(), stack_type));
        Evidence::Apply(push.kind, vec![self.new_evidence(stack)])
    }

    /// A `Typeable` dictionary holds the representation of its type.
    pub(super) fn step_typeable(&mut self, goal: &Wanted) -> Option<Step> {
        let (class, [ty]) = goal.predicate.as_constructor()? else { return None };
        if class != known::typeable_class() {
            return None;
        }
        let name_rep = |module: &str, name: &str| {
            let address = |text: &str| {
                let literal = ExprKind::Literal(Literal::Address(text.as_bytes().to_vec()));
                constant(literal, Type::constant(known::addr_prim_type()))
            };
            let make = ExprKind::Global(known::mk_ty_con_rep());
            let rep = Type::constant(known::type_rep_type());
            Evidence::Apply(call(make, vec![address(module), address(name)], rep).kind, vec![])
        };
        let mut parts = vec![];
        let rep = match (ty, ty.split_application()) {
            (_, Some((function, argument))) => {
                let mut rep_of = |ty: Type| -> EvidenceId {
                    let part = self.subgoal(goal, Type::constructor(class, [ty]));
                    let rep = self.new_evidence(Evidence::Select(class, 0, part.evidence));
                    parts.push(Wanted { depth: goal.depth, ..part });
                    rep
                };
                let reps = vec![rep_of(function), rep_of(argument)];
                Evidence::Apply(ExprKind::Global(known::mk_app_rep()), reps)
            }
            (Type::Constructor(name, _), _) => name_rep(name.module.as_str(), name.name.as_str()),
            (Type::Literal(TypeLiteral::Natural(_) | TypeLiteral::Symbol(_)), _) => {
                name_rep("GHC.TypeLits", &ty.to_string())
            }
            _ => return None,
        };
        let dictionary = ExprKind::Constructor(self.environment.class(class)?.constructor());
        let evidence = Evidence::Apply(dictionary, vec![self.new_evidence(rep)]);
        Some(self.solved_by(goal, evidence, parts))
    }
}
