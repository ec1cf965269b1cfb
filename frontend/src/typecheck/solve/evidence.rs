//! The proofs of predicates, and the dictionary expressions that they stand for.
//!
//! Proofs form a graph. Each place that needs a dictionary gets an expression of its own, closed
//! but for the givens, which is the form that the specialiser recognises. Only a proof that is
//! recursive, or too big to be written as a tree, is bound by a `let`.

use indexmap::IndexMap;
use lazuli_core::{GlobalName, Span, symbol};
use rustc_hash::FxBuildHasher;

use crate::typecheck::checker::Checker;
use crate::typed::{Binding, Expr, ExprKind, Group, Pattern, PatternKind, Var};
use crate::types::{Type, TypeVariable, tuple_name};

/// How many nodes a dictionary may have as a tree.
const TREE_LIMIT: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EvidenceId(pub u32);

#[derive(Clone)]
pub enum Evidence {
    /// Only code that never runs is left with one.
    Unsolved,
    Same(EvidenceId),
    /// An expression that binds nothing, applied to any number of dictionaries.
    Apply(ExprKind, Vec<EvidenceId>),
    Select(GlobalName, usize, EvidenceId),
    /// Of a tuple of this size, the part at this position.
    Component(usize, usize, EvidenceId),
    /// The literal that wanted this is simply one of this type.
    PlainLiteral(GlobalName),
}

impl Evidence {
    pub fn given(var: Var) -> Evidence {
        Evidence::Apply(ExprKind::Local(var), vec![])
    }

    pub fn unit() -> Evidence {
        Evidence::tuple(vec![])
    }

    pub fn tuple(parts: Vec<EvidenceId>) -> Evidence {
        Evidence::Apply(ExprKind::Constructor(tuple_name(parts.len())), parts)
    }

    fn parts(&self) -> &[EvidenceId] {
        match self {
            Evidence::Unsolved | Evidence::PlainLiteral(_) => &[],
            Evidence::Apply(_, parts) => parts,
            Evidence::Same(part) | Evidence::Select(.., part) | Evidence::Component(.., part) => {
                std::slice::from_ref(part)
            }
        }
    }
}

/// The variables of the proofs that are bound by a `let`.
type Shared = IndexMap<EvidenceId, Var, FxBuildHasher>;

/// Stands for the type of a dictionary inside another, whose shape its constructor tells.
fn some_dictionary() -> Type {
    Type::Variable(TypeVariable { name: symbol!("dictionary"), id: 0 })
}

impl Checker {
    pub(super) fn new_evidence(&mut self, evidence: Evidence) -> EvidenceId {
        self.solver.evidence.push(evidence);
        EvidenceId(self.solver.evidence.len() as u32 - 1)
    }

    pub(in crate::typecheck) fn evidence(&self, id: EvidenceId) -> &Evidence {
        &self.solver.evidence[id.0 as usize]
    }

    pub(in crate::typecheck) fn dictionary(
        &mut self,
        id: EvidenceId,
        ty: Type,
        span: Span,
    ) -> Expr {
        let mut shared = Shared::default();
        if self.is_small(id, &mut TREE_LIMIT.clone()) {
            return Expr { ty, ..self.build(id, &mut shared, false, span) };
        }
        let body = self.reference(id, &mut shared, true, span);
        let mut bindings = vec![];
        while let Some((&id, &var)) = shared.get_index(bindings.len()) {
            let pattern = Pattern::new(PatternKind::Variable(var), some_dictionary(), span);
            let value = self.build(id, &mut shared, true, span);
            bindings.push(Binding { pattern, value, strict: false });
        }
        let groups = vec![Group { recursive: true, bindings }];
        Expr::new(ExprKind::Let(groups, Box::new(body)), ty, span)
    }

    fn is_small(&self, id: EvidenceId, fuel: &mut usize) -> bool {
        *fuel = fuel.saturating_sub(1);
        *fuel > 0 && self.evidence(id).parts().iter().all(|part| self.is_small(*part, fuel))
    }

    fn reference(&mut self, id: EvidenceId, shared: &mut Shared, share: bool, span: Span) -> Expr {
        match self.evidence(id) {
            Evidence::Same(other) => self.reference(*other, shared, share, span),
            evidence if !share || evidence.parts().is_empty() => {
                self.build(id, shared, share, span)
            }
            _ => {
                let fresh = || self.new_variable(symbol!("dict"), some_dictionary(), span);
                let var = *shared.entry(id).or_insert_with(fresh);
                self.local(var, span)
            }
        }
    }

    fn build(&mut self, id: EvidenceId, shared: &mut Shared, share: bool, span: Span) -> Expr {
        let evidence = self.evidence(id).clone();
        let mut parts: Vec<Expr> =
            evidence.parts().iter().map(|id| self.reference(*id, shared, share, span)).collect();
        let node = |kind| Expr::new(kind, some_dictionary(), span);
        match evidence {
            Evidence::Unsolved | Evidence::PlainLiteral(_) => {
                node(ExprKind::Failure(symbol!("patError"), "inaccessible code".to_owned()))
            }
            Evidence::Same(_) => parts.remove(0),
            Evidence::Apply(function, _) => node(function).apply(parts, some_dictionary(), span),
            Evidence::Select(class, index, _) => {
                node(ExprKind::Select(class, index, Box::new(parts.remove(0))))
            }
            Evidence::Component(size, index, _) => {
                let var = self.new_variable(symbol!("dict"), some_dictionary(), span);
                let field = |at| {
                    let kind = if at == index {
                        PatternKind::Variable(var)
                    } else {
                        PatternKind::Wildcard
                    };
                    Pattern::new(kind, some_dictionary(), span)
                };
                let fields = (0..size).map(field).collect();
                let pattern = Pattern::construct(tuple_name(size), fields, some_dictionary(), span);
                let alternatives = vec![(pattern, self.local(var, span))];
                Expr::case(parts.remove(0), alternatives, some_dictionary(), span)
            }
        }
    }
}
