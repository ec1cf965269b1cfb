//! Rewrite rules.

use rustc_hash::FxHashSet;

use super::binding::activation;
use crate::ast::{self, Name};
use crate::typecheck::checker::Checker;
use crate::typecheck::solve::Evidence;
use crate::typed::Rule;
use crate::types::{Meta, Substitution, Type};

/// Whether the left side of a rule names a type.
fn names_a_type(expr: &ast::Expr) -> bool {
    match &expr.kind {
        ast::ExprKind::Annotated(..) | ast::ExprKind::TypeApply(..) => true,
        ast::ExprKind::Apply(f, arguments) => names_a_type(f) || arguments.iter().any(names_a_type),
        _ => false,
    }
}

impl Checker {
    /// The dictionaries of the left side that instances supply stay in it, to be matched. The others
    /// become parameters, from which the right side may draw.
    pub fn check_rule(&mut self, rule: &ast::Rule) {
        let (outer, first, first_meta) =
            (self.solver.scope, self.solver.wanted.len(), self.metas.len());
        self.enter_scope(rule.span);
        for binder in &rule.type_binders {
            if let Name::Local(name, id) = binder.name.name {
                let entry =
                    (Type::Skolem(self.fresh_skolem(name, self.level())), self.fresh_meta());
                self.type_variables.insert(id, entry);
            }
        }
        // The left side is first typed as its terms alone would have it, to see what the rest adds.
        let (mut variables, mut annotations) = (vec![], vec![]);
        for (name, written) in &rule.binders {
            let ty = match written.as_ref().map(|written| self.signature_type(written)) {
                Some(ty) if ty.contains(&mut |part| matches!(part, Type::Forall(_))) => ty,
                annotation => {
                    let ty = self.fresh_meta();
                    annotations
                        .extend(annotation.map(|declared| (ty.clone(), declared, name.span)));
                    ty
                }
            };
            variables.push(self.bind_term(*name, &ty));
        }
        let left = self.infer_expr(&rule.lhs);
        let of_left = self.solver.wanted.split_off(first);
        let revealed: FxHashSet<Meta> =
            of_left.iter().flat_map(|goal| self.metas_of(&goal.predicate)).collect();
        let metas = (first_meta..self.metas.len()).map(|index| Meta(index as u32));
        let erased: Vec<Meta> =
            metas.filter(|m| self.meta(*m).value.is_none() && !revealed.contains(m)).collect();
        let keyed = !of_left.is_empty();
        annotations.iter().for_each(|(ty, declared, span)| self.unify(ty, declared, *span));
        let right = self.check_rho(&rule.rhs, &left.ty);
        let mut parameters = vec![];
        for goal in self.solve(of_left) {
            if goal.predicate.has_evidence() {
                let dictionary =
                    self.assume(std::slice::from_ref(&goal.predicate), &Substitution::default());
                self.solver.evidence[goal.evidence.0 as usize] = Evidence::given(dictionary[0]);
                parameters.extend(dictionary);
            } else {
                self.solver.wanted.push(goal);
            }
        }
        let mut seen = FxHashSet::default();
        let stays_general = |meta: &Meta| {
            let ty = self.resolve(&Type::Meta(*meta));
            matches!(ty, Type::Meta(_) | Type::Skolem(_)) && seen.insert(ty)
        };
        let depends_on_types =
            !erased.iter().all(stays_general) || !keyed && names_a_type(&rule.lhs);
        self.solver.scope = outer;
        parameters.extend(variables);
        let (name, span, activation) = (rule.name, rule.span, activation(rule.activation));
        self.output.rules.push(Rule {
            name,
            span,
            activation,
            parameters,
            left,
            right,
            depends_on_types,
        });
    }
}
