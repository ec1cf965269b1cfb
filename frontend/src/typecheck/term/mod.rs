//! Checks terms against types, and elaborates them.
//!
//! Checking is bidirectional with one direction: an expression always meets an expected type, and
//! inferring is checking against a meta of [`Range::Anything`]. Subsumption is GHC 9's simplified
//! one, so only an outermost `forall` is instantiated or skolemised.

mod application;
mod binding;
mod expression;
mod generalise;
mod literal;
mod matching;
mod pattern;
mod record;
mod rule;
mod synonym;
mod top_level;
mod zonk;

use lazuli_core::{Span, Symbol};
use rustc_hash::FxHashMap;

pub(super) use synonym::matched_by;

use super::blame::Binder;
use super::checker::{Checker, Range};
use super::solve::EvidenceId;
use crate::ast::{self, Name};
use crate::diagnostic::plural;
use crate::typed::{Expr, ExprKind, Var};
use crate::types::{Substitution, Type};

#[derive(Default)]
pub(super) struct Terms {
    /// The local variables and this module's own bindings. Names are unique, so none is removed.
    bound: FxHashMap<Name, Bound>,
    /// The variables of the pattern bindings being checked, which exist before their patterns do.
    awaited: FxHashMap<Name, (Var, Type)>,
    pending: Vec<Pending>,
    invented_names: u32,
    /// Set inside syntax that the checker has written itself.
    is_generated: bool,
}

#[derive(Clone)]
struct Bound {
    reference: ExprKind,
    ty: Type,
    /// It owes nothing to any enclosing function, so `MonoLocalBinds` lets its users be generalised.
    closed: bool,
}

/// A part of the output that has to wait for the solver.
#[derive(Clone)]
enum Pending {
    Dictionary(EvidenceId),
    Literal(literal::Overloaded),
    /// A use of a binding within its own group, and the dictionaries that the group came to take.
    Recursion(ExprKind, Vec<Var>),
}

/// What entering the outermost `forall`s of an expected type has bound.
#[derive(Default)]
struct Abstraction {
    parameters: Vec<Var>,
    refined: bool,
    binder: Binder,
}

impl Abstraction {
    fn around(self, mut body: Expr, ty: &Type) -> Expr {
        if self.refined {
            let (ty, span) = (body.ty.clone(), body.span);
            body = Expr::new(ExprKind::Refined(Box::new(body)), ty, span);
        }
        Expr::lambda(self.parameters, body, ty.clone())
    }
}

impl Checker {
    fn defer(&mut self, pending: Pending) -> u32 {
        self.terms.pending.push(pending);
        self.terms.pending.len() as u32 - 1
    }

    pub(super) fn pending_dictionary(&mut self, evidence: EvidenceId) -> u32 {
        self.defer(Pending::Dictionary(evidence))
    }

    /// The type of a variable or a constructor.
    pub(super) fn type_of(&self, name: Name) -> Option<Type> {
        let global = || {
            let name = name.as_global()?;
            self.environment
                .value(name)
                .or_else(|| Some(self.environment.constructor(name)?.ty.clone()))
        };
        self.terms.bound.get(&name).map(|bound| bound.ty.clone()).or_else(global)
    }

    /// Whether the name that some equations define is a class's.
    pub(super) fn is_method(&self, name: Name) -> bool {
        !self.terms.bound.contains_key(&name)
    }

    /// A local name that the renamer, which counts upwards, has not used.
    fn invent_local(&mut self, symbol: Symbol) -> Name {
        self.terms.invented_names += 1;
        Name::Local(symbol, u32::MAX - self.terms.invented_names)
    }

    /// Checks syntax that is not the programmer's, and so gets no warnings.
    pub(super) fn generated<R>(&mut self, check: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.terms.is_generated, true);
        let result = check(self);
        self.terms.is_generated = outer;
        result
    }

    /// Stands for an expression about which an error has been reported.
    fn erroneous(&mut self, span: Span) -> Expr {
        Expr::new(ExprKind::List(vec![]), self.meta_in(Range::Anything), span)
    }

    /// Enters a scope for each outermost `forall`, and returns the type inside. The caller leaves.
    fn skolemise(
        &mut self,
        ty: &Type,
        mut scoped: bool,
        span: Span,
        into: &mut Abstraction,
    ) -> Type {
        let mut ty = self.resolve(ty);
        while let Type::Forall(scheme) = ty {
            let mut substitution = Substitution::default();
            self.enter_scope(span);
            self.bind_skolems(
                into.binder,
                &scheme.variables,
                std::mem::take(&mut scoped),
                &mut substitution,
            );
            into.parameters.extend(self.assume(&scheme.context, &substitution));
            into.refined |= self.refines();
            ty = self.resolve(&scheme.body.substitute(&substitution));
        }
        ty
    }

    /// Runs `check` on the inside of a type that may be polymorphic.
    fn under_forall(
        &mut self,
        expected: &Type,
        scoped: bool,
        span: Span,
        check: impl FnOnce(&mut Self, &Type) -> Expr,
    ) -> Expr {
        let (outer, mut abstraction) = (self.solver.scope, Abstraction::default());
        let inside = self.skolemise(expected, scoped, span, &mut abstraction);
        let body = check(self, &inside);
        self.solver.scope = outer;
        abstraction.around(body, expected)
    }

    /// A place as GHC's run-time messages give it: `Main.hs:3:5-9`.
    fn place(&self, span: Span) -> String {
        let (file, start, line) = (&self.file, span.start, span.end.line);
        let last = span.end.column.saturating_sub(1);
        match (line == start.line, last > start.column) {
            (false, _) => format!("{file}:({},{})-({line},{last})", start.line, start.column),
            (true, true) => format!("{file}:{line}:{}-{last}", start.column),
            (true, false) => format!("{file}:{line}:{}", start.column),
        }
    }
}

/// Whether the variables of a signature are in scope in what it describes.
fn binds_variables(signature: &ast::Type) -> bool {
    matches!(signature.kind, ast::TypeKind::Forall { implicit: false, .. })
}
