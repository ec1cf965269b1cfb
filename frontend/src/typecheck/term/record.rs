//! Record construction and update.

use std::sync::Arc;

use lazuli_core::{GlobalName, Span, symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ast::{self, Fields, Ident};
use crate::diagnostic::{Diagnostic, listed};
use crate::environment::{Constructor, PatternSynonym};
use crate::typecheck::blame::Role;
use crate::typecheck::checker::Checker;
use crate::typecheck::solve::Cause;
use crate::typed::{Expr, ExprKind, Update};
use crate::types::{Substitution, Type};
use crate::warning::Warning;

impl Checker {
    /// Where a label is among a constructor's. One that is not there is reported, and comes after all.
    pub(super) fn field_position(
        &mut self,
        owner: Ident,
        labels: &[GlobalName],
        label: Ident,
    ) -> usize {
        let field = self.environment.field(label.global());
        let direct = field.and_then(|field| Some(field.constructors.first()?.1));
        let direct = direct.filter(|&at| labels.get(at) == Some(&label.global()));
        direct.or_else(|| labels.iter().position(|l| *l == label.global())).unwrap_or_else(|| {
            self.error(Diagnostic::error(label.span, format!("`{owner}` has no field `{label}`")));
            usize::MAX
        })
    }

    pub(super) fn infer_record(
        &mut self,
        name: Ident,
        fields: &Fields<ast::Expr>,
        span: Span,
    ) -> Expr {
        let function = self.infer_constructor(name);
        let function = self.instantiate(function, &Cause::Use(name.symbol()));
        let (labels, strict) = match self.environment.constructor(name.global()) {
            Some(constructor) => (constructor.labels.clone(), constructor.strict.clone()),
            None => match self.environment.pattern_synonym(name.global()) {
                Some(synonym) => (synonym.labels.clone(), vec![false; synonym.fields.len()]),
                None => (vec![], vec![]),
            },
        };
        let mut given = FxHashMap::default();
        for (label, value) in &fields.fields {
            given.insert(self.field_position(name, &labels, *label), value);
        }
        let (mut ty, mut values, mut missing) = (function.ty.clone(), vec![], vec![]);
        for (position, strict) in strict.into_iter().enumerate() {
            let (field, rest) = self.split_function(&self.resolve(&ty), true, span);
            ty = rest;
            if let Some(value) = given.get(&position) {
                let role = Some(Role::Argument(name.name, position));
                values.push(self.expecting(role, &field, |this| this.check_expr(value, &field)));
                continue;
            }
            let label = labels.get(position).map(|label| label.name.to_string());
            if strict {
                let field = label.as_ref().map_or((position + 1).to_string(), |l| format!("`{l}`"));
                let message = format!("`{name}` needs a value for its strict field {field}");
                self.error(Diagnostic::error(span, message));
            }
            missing.extend(
                label
                    .iter()
                    .filter(|label| !label.starts_with('_'))
                    .map(|label| format!("`{label}`")),
            );
            let (place, label) = (self.place(span), label.unwrap_or_default());
            let message = format!("{place}: Missing field in record construction {label}\n");
            values.push(Expr::new(ExprKind::Failure(symbol!("recConError"), message), field, span));
        }
        if !missing.is_empty() {
            let message = format!("this `{name}` has no value for {}", listed(&missing, "and"));
            let warning = Diagnostic::flagged(Warning::MissingFields, span, message);
            self.diagnostics.push(warning.note("using such a field throws an exception"));
        }
        function.apply(values, ty, span)
    }

    /// The constructors that have all of these fields, with the position of each.
    fn updatable(&self, fields: &[(Ident, ast::Expr)]) -> Vec<(GlobalName, Vec<usize>)> {
        let mut found: Option<Vec<(GlobalName, Vec<usize>)>> = None;
        for (label, _) in fields {
            let Some(field) = self.environment.field(label.global()) else { return vec![] };
            let positions: FxHashMap<_, _> = field.constructors.iter().copied().collect();
            let all = || field.constructors.iter().map(|(name, _)| (*name, vec![])).collect();
            found.get_or_insert_with(all).retain_mut(|(name, so_far)| {
                so_far.extend(positions.get(name));
                positions.contains_key(name)
            });
        }
        found.unwrap_or_default()
    }

    /// An update may change the type variables that nothing left as it was depends on.
    pub(super) fn check_update(
        &mut self,
        record: &ast::Expr,
        fields: &Fields<ast::Expr>,
        expected: &Type,
        span: Span,
    ) -> Expr {
        let constructors = self.updatable(&fields.fields);
        let Some((first, positions)) = constructors.first() else {
            let labels: Vec<String> = fields.fields.iter().map(|(l, _)| format!("`{l}`")).collect();
            let message = format!("no constructor has all of the fields {}", labels.join(", "));
            self.error(Diagnostic::error(span, message));
            return self.erroneous(span);
        };
        if let Some(synonym) = self.environment.pattern_synonym(*first) {
            let rebuilt = self.update_by_matching(&synonym, record, positions, fields, span);
            return self.generated(|this| this.check_rho(&rebuilt, expected));
        }
        let lookup =
            |name| self.environment.constructor(name).expect("a field's owner is declared");
        let infos: Vec<Arc<Constructor>> =
            constructors.iter().map(|(name, _)| lookup(*name)).collect();
        let mut fixed = FxHashSet::default();
        for (info, (_, positions)) in infos.iter().zip(&constructors) {
            let updated: FxHashSet<usize> = positions.iter().copied().collect();
            let kept = info.fields.iter().enumerate().filter(|(at, _)| !updated.contains(at));
            let kept = kept.map(|(_, ty)| ty).chain(&info.context);
            let free: FxHashSet<_> = kept.flat_map(Type::free_variables).collect();
            let universals = info.universals.iter().enumerate();
            fixed.extend(universals.filter(|(_, v)| free.contains(&v.variable)).map(|(at, _)| at));
        }
        let (info, mut before, mut after) =
            (&infos[0], Substitution::default(), Substitution::default());
        self.fresh_metas(&info.universals, &mut before);
        self.fresh_metas(&info.universals, &mut after);
        for at in fixed {
            let variable = info.universals[at].variable;
            after.insert(variable, before[&variable].clone());
        }
        // The variables of a GADT's result are existentials that its equalities determine.
        let equalities: Vec<Type> =
            info.context.iter().filter(|p| !p.has_evidence()).cloned().collect();
        let mut hidden = info.existentials.clone();
        let determined: Vec<_> =
            hidden.extract_if(.., |v| equalities.iter().any(|p| p.mentions(v.variable))).collect();
        if !determined.is_empty() {
            self.fresh_metas(&determined, &mut after);
            self.want_context(&equalities, &after, &"this update".into(), span);
        }
        self.unify(&info.result.substitute(&after), expected, span);
        let record = self.check_rho(record, &info.result.substitute(&before));
        let mut values = vec![];
        for ((label, value), &at) in fields.fields.iter().zip(positions) {
            if hidden.iter().any(|v| info.fields[at].mentions(v.variable)) {
                let message =
                    format!("the field `{label}` cannot be updated, as its type is existential");
                self.error(Diagnostic::error(label.span, message));
                continue;
            }
            values.push(self.check_expr(value, &info.fields[at].substitute(&after)));
        }
        let update = Update { record, values, constructors };
        Expr::new(ExprKind::Update(Box::new(update)), expected.clone(), span)
    }

    /// `case record of P x y -> P x new`
    fn update_by_matching(
        &mut self,
        synonym: &PatternSynonym,
        record: &ast::Expr,
        positions: &[usize],
        fields: &Fields<ast::Expr>,
        span: Span,
    ) -> ast::Expr {
        let names: Vec<_> =
            synonym.labels.iter().map(|label| self.invent_local(label.name)).collect();
        let patterns = names.iter().map(|name| ast::Pattern::variable(span, *name)).collect();
        let mut values: Vec<_> =
            names.iter().map(|name| ast::Expr::variable(span, *name)).collect();
        for (&at, (_, value)) in positions.iter().zip(&fields.fields) {
            values[at] = value.clone();
        }
        let clause = ast::Clause::plain(
            vec![ast::Pattern::constructor(span, synonym.name, patterns)],
            ast::Expr::constructor(span, synonym.name).apply(values),
        );
        ast::Expr::new(span, ast::ExprKind::Case(Box::new(record.clone()), vec![clause]))
    }
}
