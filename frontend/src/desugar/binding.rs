//! `let` and `where`, and patterns that are matched lazily.
//!
//! ```text
//!     let (a, b) = e    =>    let whole = e; a = case whole of (x, _) -> x; b = ...
//! ```
//!
//! Each variable is a plain selection, which the collector evaluates as soon as `whole` is known. So
//! holding `b` does not keep `a` alive. A deeper pattern is matched once, into a tuple.

use lazuli_core::{Expr, Pattern, Span, Var, symbol};

use super::data::Maker;
use super::matching::Row;
use super::{Desugarer, Step};
use crate::known;
use crate::typed::{self, Binding, Group, PatternKind};

/// Each variable of a pattern, with the Core variable that it is to be.
type Targets = Vec<(typed::Var, Var)>;

fn variables_of(pattern: &typed::Pattern, found: &mut Vec<typed::Var>) {
    match &pattern.kind {
        PatternKind::Wildcard | PatternKind::Literal(_) | PatternKind::Pending(_) => {}
        PatternKind::Variable(var) => found.push(*var),
        PatternKind::As(var, inner) => {
            found.push(*var);
            variables_of(inner, found);
        }
        PatternKind::Lazy(inner) | PatternKind::Bang(inner) | PatternKind::View(_, inner) => {
            variables_of(inner, found)
        }
        PatternKind::Constructor(constructor) => {
            constructor.fields.iter().for_each(|(_, inner)| variables_of(inner, found))
        }
        PatternKind::UnboxedTuple(parts) => parts.iter().for_each(|part| variables_of(part, found)),
    }
}

impl Desugarer<'_> {
    pub(super) fn groups(
        &mut self,
        groups: &[Group],
        body: &mut dyn FnMut(&mut Self) -> Expr,
    ) -> Expr {
        let mut steps = vec![];
        for (at, group) in groups.iter().enumerate() {
            match &group.bindings[..] {
                [binding] if binding.strict && !group.recursive => {
                    let rest = self.strict_binding(binding, &mut steps, &mut |this| {
                        this.groups(&groups[at + 1..], body)
                    });
                    return self.wrap(steps, rest);
                }
                _ => self.lazy_group(group, &mut steps),
            }
        }
        let body = body(self);
        self.wrap(steps, body)
    }

    fn strict_binding(
        &mut self,
        Binding { pattern, value, .. }: &Binding,
        steps: &mut Vec<Step>,
        body: &mut dyn FnMut(&mut Self) -> Expr,
    ) -> Expr {
        let (value, span) = (self.expr(value), pattern.span.to(value.span));
        let place = self.place(self.pattern_name(pattern), &pattern.ty, pattern.span);
        steps.push(self.holding(&place, &pattern.ty, value, true));
        self.irrefutably(Row::new(0, [(place, pattern)]), span, body)
    }

    fn irrefutably(
        &mut self,
        row: Row,
        span: Span,
        body: &mut dyn FnMut(&mut Self) -> Expr,
    ) -> Expr {
        let site = self.site(span);
        self.or_else(
            site,
            |this, fail| this.rows(vec![row], fail, &mut |this, _, _| body(this)),
            |this| this.match_failure("patterns in a pattern binding", span),
        )
    }

    fn lazy_group(&mut self, group: &Group, steps: &mut Vec<Step>) {
        let targets: Vec<Targets> =
            group.bindings.iter().map(|binding| self.bind_pattern(&binding.pattern)).collect();
        let (mut bindings, mut forced) = (vec![], vec![]);
        for (Binding { pattern, value, strict }, targets) in group.bindings.iter().zip(&targets) {
            let value = self.expr(value);
            let whole = match pattern.kind {
                PatternKind::Variable(_) => targets[0].1,
                _ => self.place(symbol!("whole"), &pattern.ty, pattern.span)[0],
            };
            bindings.push((whole, value));
            if !matches!(pattern.kind, PatternKind::Variable(_)) {
                bindings.extend(self.lazily(whole, pattern, targets));
            }
            forced.extend(strict.then_some(whole));
        }
        if group.recursive {
            steps.push(Step::LetRec(bindings));
        } else {
            steps.extend(bindings.into_iter().map(|(var, value)| Step::Let(var, value)));
        }
        forced.into_iter().for_each(|whole| _ = self.force(whole, steps));
    }

    pub(super) fn bind_pattern(&mut self, pattern: &typed::Pattern) -> Targets {
        let mut variables = vec![];
        variables_of(pattern, &mut variables);
        variables.into_iter().map(|var| (var, self.bind(var)[0])).collect()
    }

    /// Bindings, each after those that it uses, that take the targets out of `whole` on demand.
    pub(super) fn lazily(
        &mut self,
        whole: Var,
        pattern: &typed::Pattern,
        targets: &Targets,
    ) -> Vec<(Var, Expr)> {
        if let PatternKind::Constructor(found) = &pattern.kind
            && let maker = self.maker(found.constructor)
            && maker.id.is_some()
            && maker.siblings == 1
            && (found.fields.iter()).all(|(_, part)| {
                matches!(part.kind, PatternKind::Variable(_) | PatternKind::Wildcard)
            })
        {
            let named =
                found.fields.iter().filter(|(_, p)| !matches!(p.kind, PatternKind::Wildcard));
            let select = |((at, _), &(_, target)): (&(usize, _), &(_, Var))| {
                (target, self.selection(whole, &maker, maker.dictionaries + at, target))
            };
            return named.zip(targets).map(select).collect();
        }
        let (site, tuple) = (self.site(pattern.span), known::tuple(targets.len()));
        let matched =
            self.irrefutably(Row::new(0, [(vec![whole], pattern)]), pattern.span, &mut |this| {
                let part = |(var, _): &(typed::Var, Var)| Expr::Var(this.places[var.0 as usize][0]);
                match targets.iter().map(part).collect::<Vec<Expr>>() {
                    mut parts if parts.len() == 1 => parts.remove(0),
                    parts => this.build(tuple, parts, site),
                }
            });
        targets.iter().for_each(|&(var, target)| self.places[var.0 as usize] = vec![target]);
        if let [(_, only)] = targets[..] {
            return vec![(only, matched)];
        }
        let (parts, maker) = (self.lifted(symbol!("parts"), site), self.maker(tuple));
        let select = |(at, &(_, target))| (target, self.selection(parts, &maker, at, target));
        [(parts, matched)].into_iter().chain(targets.iter().enumerate().map(select)).collect()
    }

    /// Field `at` of `whole`, whose type has one constructor. The field is named after `like`.
    pub(super) fn selection(&mut self, whole: Var, maker: &Maker, at: usize, like: Var) -> Expr {
        let (field, mut fields) = (self.copy_of(like), vec![None; maker.fields.len()]);
        fields[at] = Some(field);
        let pattern = Pattern::Constructor(maker.data_constructor(), fields);
        let site = self.variables[like].site;
        Expr::unpack(Expr::Var(whole), self.copy_of(whole), pattern, Expr::Var(field), site)
    }
}
