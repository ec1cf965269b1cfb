//! Renames pattern synonyms, and gives `pattern P x = p` the equation that builds it.

use lazuli_core::Span;

use super::Renamer;
use super::types::explicit_variables;
use crate::ast::*;
use crate::diagnostic::Diagnostic;
use crate::interface::Map;

/// Reads a renamed pattern as an expression, with each variable replaced as `variables` says. The
/// error is the part that builds nothing.
fn as_expr(pattern: &Pattern, variables: &Map<Name, Name>) -> Result<Expr, Span> {
    let span = pattern.span;
    let all = |parts: &[Pattern]| -> Result<Vec<Expr>, Span> {
        parts.iter().map(|part| as_expr(part, variables)).collect()
    };
    let kind = match &pattern.kind {
        PatternKind::Variable(name) => ExprKind::Variable(*variables.get(name).ok_or(span)?),
        PatternKind::Literal(literal) => match literal.negate() {
            Some(magnitude) if literal.is_negative() => {
                ExprKind::Negate(Box::new(Expr::new(span, ExprKind::Literal(magnitude))))
            }
            _ => ExprKind::Literal(literal.clone()),
        },
        PatternKind::Constructor(name, parts) => Expr::named(*name).apply(all(parts)?).kind,
        PatternKind::Record(name, fields) => {
            let field = |(name, part): &(Ident, Pattern)| Ok((*name, as_expr(part, variables)?));
            let fields = fields.fields.iter().map(field).collect::<Result<_, Span>>()?;
            ExprKind::Record(*name, Fields { fields, wildcard: None })
        }
        PatternKind::Tuple(parts) => ExprKind::Tuple(all(parts)?),
        PatternKind::UnboxedTuple(parts) => ExprKind::UnboxedTuple(all(parts)?),
        PatternKind::List(parts) => ExprKind::List(all(parts)?),
        PatternKind::Bang(inner) | PatternKind::Annotated { pattern: inner, .. } => {
            as_expr(inner, variables)?.kind
        }
        _ => return Err(span),
    };
    Ok(Expr::new(span, kind))
}

impl Renamer<'_> {
    pub(super) fn pattern_synonyms(
        &mut self,
        synonyms: &mut [PatternSynonym],
        mut signatures: Vec<Signature>,
    ) {
        let defined = synonyms.iter().map(|s| (s.name.symbol(), s.name.name)).collect();
        self.signatures(&mut signatures, &defined);
        let mut types: Map<_, _> = signatures.into_iter().map(|s| (s.name.name, s.ty)).collect();
        for synonym in synonyms {
            synonym.signature = types.swap_remove(&synonym.name.name);
            self.scoped(|this| {
                this.open_signature(
                    &synonym.signature.as_ref().map(explicit_variables).unwrap_or_default(),
                );
                synonym.free_variables = this.free_variables(|this| {
                    this.scoped(|this| this.matcher(&mut synonym.pattern, &mut synonym.parameters));
                });
                this.builder(synonym);
            });
        }
    }

    fn matcher(&mut self, pattern: &mut Pattern, parameters: &mut [Ident]) {
        self.bind_patterns_as_written(std::slice::from_mut(pattern));
        self.check_distinct(parameters.iter().copied(), "is bound twice");
        for parameter in parameters {
            match self.locals.get(Namespace::Value, parameter.name) {
                Some(bound) => {
                    parameter.name = bound;
                    self.note_usage(|usage| usage.local(bound));
                }
                None => {
                    self.error(parameter.span, format!("the pattern does not bind `{parameter}`"))
                }
            }
        }
    }

    fn builder(&mut self, synonym: &mut PatternSynonym) {
        match &mut synonym.direction {
            Direction::MatchOnly => {}
            Direction::Explicit(clauses) => {
                self.check_arities(synonym.name, clauses);
                synonym.builder_free_variables = self.free_variables(|this| this.clauses(clauses));
            }
            Direction::Implicit => {
                let fresh =
                    |parameter: &Ident| (parameter.name, self.supply.fresh(parameter.symbol()));
                let variables: Map<Name, Name> = synonym.parameters.iter().map(fresh).collect();
                let parameter = |name: &Ident| Pattern::variable(name.span, variables[&name.name]);
                match as_expr(&synonym.pattern, &variables) {
                    Ok(body) => {
                        let clause =
                            Clause::plain(synonym.parameters.iter().map(parameter).collect(), body);
                        synonym.direction = Direction::Explicit(vec![clause]);
                        synonym.builder_free_variables = synonym.free_variables.clone();
                    }
                    Err(span) => {
                        let message =
                            format!("`{}` cannot build this part of its pattern", synonym.name);
                        let error = Diagnostic::error(span, message);
                        self.report(error.help("define it with `<-` in place of `=`"));
                    }
                }
            }
        }
    }
}
