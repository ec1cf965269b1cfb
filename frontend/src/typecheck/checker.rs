//! The state of checking one module, and its table of metas.

use std::cell::Cell;

use lazuli_core::{GlobalName, Inline, Span, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};

use super::DeclarationState;
use super::blame::Blame;
use super::solve::Solver;
use super::term::Terms;
use crate::diagnostic::Diagnostic;
use crate::environment::Environment;
use crate::extension::Extensions;
use crate::typed::{self, Expr, ExprKind, Var};
use crate::types::{Kind, MAX_TYPE_PARTS, Meta, Skolem, Type};
use crate::warning::Warnings;

pub struct Checker {
    pub environment: Environment,
    pub module: Symbol,
    /// The path of the source, as call stacks show it.
    pub file: String,
    pub extensions: Extensions,
    pub warnings: Warnings,
    pub diagnostics: Vec<Diagnostic>,
    /// What has been elaborated so far. [`Checker::finish`] completes it.
    pub output: typed::Module,
    /// The scoped type variables, by the renamer's number. That is unique, so none is ever removed.
    pub type_variables: FxHashMap<u32, (Type, Kind)>,
    /// The module's `default` declaration.
    pub default_types: Option<Vec<Type>>,
    /// The constructors in scope.
    pub visible_constructors: FxHashSet<GlobalName>,
    pub(super) metas: Vec<MetaState>,
    /// How many metas have been solved, which tells the solver whether it is getting anywhere.
    pub(super) solved_metas: usize,
    pub(super) solver: Solver,
    pub(super) terms: Terms,
    pub(super) declarations: DeclarationState,
    pub(super) blame: Blame,
    /// The place of the latest unification.
    pub(super) place: Span,
    /// Where a type grew past the limit. From then on no type is looked into.
    oversized: Cell<Option<Span>>,
    skolems: u32,
}

pub(super) struct MetaState {
    pub value: Option<Type>,
    /// The depth of the outermost scope that can see it.
    pub level: u32,
    pub range: Range,
    /// Only a kind that says more than the type's use does is kept: see `solve::kinds`.
    pub kind: Option<Kind>,
    /// The place that gave it its value.
    pub solved_at: Span,
}

/// What a meta may stand for. Each range includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Range {
    Lifted,
    /// Any type without a `forall`.
    Monotype,
    /// The type of an expression that is being inferred, which may be of higher rank.
    Anything,
}

impl Checker {
    pub fn new(
        file: String,
        module: Symbol,
        extensions: Extensions,
        environment: Environment,
    ) -> Checker {
        Checker {
            environment,
            module,
            file,
            extensions,
            warnings: Warnings::default(),
            diagnostics: vec![],
            output: typed::Module::default(),
            type_variables: FxHashMap::default(),
            default_types: None,
            visible_constructors: FxHashSet::default(),
            metas: vec![],
            solved_metas: 0,
            solver: Solver::default(),
            terms: Terms::default(),
            declarations: DeclarationState::default(),
            blame: Blame::default(),
            place: Span::default(),
            oversized: Cell::new(None),
            skolems: 0,
        }
    }

    pub fn error(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Solves what is left, reports what cannot be solved, and completes the output.
    pub fn finish(&mut self) {
        self.solve_module();
        if !self.diagnostics.iter().any(Diagnostic::is_error) && !self.is_oversized() {
            self.zonk_module();
            self.check_coverage();
            self.suggest_signatures();
        }
    }

    /// Counts one more part of a type that is being walked, and says whether to give up. Metas share
    /// their values, so a few lines can make a type of astronomical size.
    pub(super) fn exceeds(&self, parts: &mut usize, part: &Type) -> bool {
        *parts += usize::from(!matches!(part, Type::Meta(_)));
        if *parts > MAX_TYPE_PARTS && !self.is_oversized() {
            self.oversized.set(Some(self.place));
        }
        self.is_oversized()
    }

    pub(super) fn is_oversized(&self) -> bool {
        self.oversized.get().is_some()
    }

    pub(super) fn oversized_type(&self) -> Option<Diagnostic> {
        let message = format!("a type here has more than {MAX_TYPE_PARTS} parts");
        self.oversized.get().map(|span| Diagnostic::error(span, message))
    }

    pub fn fresh_meta(&mut self) -> Type {
        self.meta_in(Range::Monotype)
    }

    pub(super) fn meta_in(&mut self, range: Range) -> Type {
        let (level, solved_at) = (self.level(), Span::default());
        self.metas.push(MetaState { value: None, level, range, kind: None, solved_at });
        Type::Meta(Meta(self.metas.len() as u32 - 1))
    }

    pub(super) fn fresh_skolem(&mut self, name: Symbol, level: u32) -> Skolem {
        self.skolems += 1;
        Skolem { id: self.skolems, level, name }
    }

    pub(super) fn meta(&self, meta: Meta) -> &MetaState {
        &self.metas[meta.0 as usize]
    }

    /// Solves a meta, with no check at all.
    pub fn bind_meta(&mut self, meta: Meta, ty: Type) {
        let state = &mut self.metas[meta.0 as usize];
        (state.value, state.solved_at) = (Some(ty), self.place);
        self.solved_metas += 1;
    }

    /// The same type, with no solved meta at its head.
    pub fn resolve<'t>(&'t self, mut ty: &'t Type) -> Type {
        while let Type::Meta(meta) = ty
            && let Some(value) = &self.meta(*meta).value
        {
            ty = value;
        }
        match ty {
            Type::Application(pair) => match self.resolve(&pair.0) {
                head @ Type::Constructor(..) => head.apply([pair.1.clone()]),
                _ => ty.clone(),
            },
            _ => ty.clone(),
        }
    }

    /// The same type, with no solved meta anywhere.
    pub fn zonk(&self, ty: &Type) -> Type {
        self.zonk_counting(ty, &mut 0)
    }

    fn zonk_counting(&self, ty: &Type, parts: &mut usize) -> Type {
        ty.replace(&mut |part| match part {
            _ if self.exceeds(parts, part) => Some(part.clone()),
            Type::Meta(meta) => {
                self.meta(*meta).value.as_ref().map(|value| self.zonk_counting(value, parts))
            }
            _ => None,
        })
    }

    fn collect_metas(&self, ty: &Type, parts: &mut usize, found: &mut Vec<Meta>) {
        match ty {
            _ if self.exceeds(parts, ty) => {}
            Type::Meta(meta) => match &self.meta(*meta).value {
                Some(value) => self.collect_metas(value, parts, found),
                None => found.push(*meta),
            },
            _ => ty.for_each_part(|part| self.collect_metas(part, parts, found)),
        }
    }

    /// Each occurrence of an unsolved meta.
    pub(super) fn metas_of(&self, ty: &Type) -> Vec<Meta> {
        let mut found = vec![];
        self.collect_metas(ty, &mut 0, &mut found);
        found
    }

    pub fn new_variable(&mut self, name: Symbol, ty: Type, span: Span) -> Var {
        self.output.variables.push(typed::Variable { name, ty, span, inline: Inline::Default });
        Var(self.output.variables.len() as u32 - 1)
    }

    pub fn local(&self, var: Var, span: Span) -> Expr {
        Expr::new(ExprKind::Local(var), self.output.variables[var.0 as usize].ty.clone(), span)
    }
}
