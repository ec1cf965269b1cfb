//! Groups of bindings, local or top-level: signatures, dependency order and inference.

use lazuli_core::graph::components;
use lazuli_core::{Activation, Inline};
use rustc_hash::FxHashMap;

use super::generalise::Generalised;
use super::matching::Arm;
use super::{Bound, Pending, binds_variables};
use crate::ast::{self, BindingKind, Ident, Name, PragmaKind};
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::typecheck::checker::{Checker, Range};
use crate::typed::{Binding, Construct, Expr, ExprKind, Group, Pattern, PatternKind, Var};
use crate::types::Type;

/// What is known of a set of bindings before any is checked.
pub(super) struct Declared {
    /// For a top-level name, this is only its variable in a pattern.
    variables: FxHashMap<Name, Var>,
    /// Each with whether its type variables are in scope.
    signatures: FxHashMap<Name, (Type, bool)>,
}

impl Declared {
    pub fn has_signature(&self, name: Name) -> bool {
        self.signatures.contains_key(&name)
    }

    pub fn variable(&self, name: Name) -> Var {
        self.variables[&name]
    }

    fn reference(&self, name: Name) -> ExprKind {
        name.as_global().map_or_else(|| ExprKind::Local(self.variable(name)), ExprKind::Global)
    }
}

/// A binding of one variable: a function, `x = e` or `!x = e`.
pub(super) struct Simple<'a> {
    pub name: Ident,
    arms: Vec<Arm<'a>>,
    arity: usize,
    strict: bool,
}

pub(super) fn as_simple(binding: &ast::Binding) -> Option<Simple<'_>> {
    match &binding.kind {
        BindingKind::Function(name, clauses) => {
            let arity = clauses.first().map_or(0, |clause| clause.patterns.len());
            Some(Simple { name: *name, arms: Arm::all(clauses), arity, strict: false })
        }
        BindingKind::Pattern(pattern, rhs) => {
            let ast::PatternKind::Bang(inner) = &pattern.kind else { return None };
            let ast::PatternKind::Variable(name) = inner.kind else { return None };
            let arms = vec![Arm::new(&[], rhs)];
            Some(Simple { name: name.at(inner.span), arms, arity: 0, strict: true })
        }
    }
}

pub(super) fn activation(written: ast::Activation) -> Activation {
    match written {
        ast::Activation::Always => Activation::Always,
        ast::Activation::Never => Activation::Never,
        ast::Activation::From(phase) => Activation::From(phase),
        ast::Activation::Before(phase) => Activation::Before(phase),
    }
}

/// For each binding, those that it mentions, as far as `counts` lets their names count.
fn dependencies(bindings: &[ast::Binding], counts: impl Fn(Name) -> bool) -> Vec<Vec<usize>> {
    let mut owners = FxHashMap::default();
    for (index, binding) in bindings.iter().enumerate() {
        owners.extend(binding.binders().iter().filter(|b| counts(b.name)).map(|b| (b.name, index)));
    }
    let uses =
        |b: &ast::Binding| b.free_variables.iter().filter_map(|n| owners.get(n).copied()).collect();
    bindings.iter().map(uses).collect()
}

impl Checker {
    /// Checks a function against a type that was declared elsewhere, as for a method.
    pub fn check_binding(&mut self, binding: &ast::Binding, expected: &Type, scoped: bool) -> Expr {
        let Some(Simple { name, arms, arity, .. }) = as_simple(binding) else {
            self.error(Diagnostic::error(binding.span, "a method cannot be bound by a pattern"));
            return self.erroneous(binding.span);
        };
        self.check_function(
            Construct::Function(name.name),
            &arms,
            arity,
            expected,
            scoped,
            binding.span,
        )
    }

    pub(super) fn check_local_bindings(&mut self, source: &ast::Bindings) -> Vec<Group> {
        let declared = self.declare_bindings(source);
        let mut checked: Vec<Option<Binding>> = source.bindings.iter().map(|_| None).collect();
        // A signature breaks a cycle for type checking, but not for evaluation.
        for component in components(&dependencies(&source.bindings, |n| !declared.has_signature(n)))
        {
            let members: Vec<_> =
                component.members.iter().map(|&at| &source.bindings[at]).collect();
            let results = self.check_group(&members, component.recursive, &declared);
            for (&at, binding) in component.members.iter().zip(results) {
                checked[at] = Some(binding);
            }
        }
        self.check_specialisations(source);
        let group = |component: lazuli_core::graph::Component| Group {
            recursive: component.recursive,
            bindings: component.members.iter().filter_map(|&at| checked[at].take()).collect(),
        };
        components(&dependencies(&source.bindings, |_| true)).into_iter().map(group).collect()
    }

    /// Makes the variables, and reads the signatures and the inlining pragmas.
    pub(super) fn declare_bindings(&mut self, source: &ast::Bindings) -> Declared {
        let mut declared =
            Declared { variables: FxHashMap::default(), signatures: FxHashMap::default() };
        for binder in source.bindings.iter().flat_map(ast::Binding::binders) {
            let var = self.new_variable(binder.symbol(), Type::tuple(vec![]), binder.span);
            declared.variables.insert(binder.name, var);
        }
        for ast::Signature { name, ty: written } in &source.signatures {
            let Some(var) = declared.variables.get(&name.name).copied() else { continue };
            let ty = self.signature_type(written);
            let closed =
                !self.zonk(&ty).contains(&mut |t| matches!(t, Type::Skolem(_) | Type::Meta(_)));
            self.output.variables[var.0 as usize].ty = ty.clone();
            let bound = Bound { reference: declared.reference(name.name), ty: ty.clone(), closed };
            self.terms.bound.insert(name.name, bound);
            declared.signatures.insert(name.name, (ty, binds_variables(written)));
            self.blame.signatures.insert(name.name, written.clone());
        }
        for pragma in &source.pragmas {
            let inline = match pragma.kind {
                PragmaKind::Inline(when) => Inline::Always(activation(when)),
                PragmaKind::NoInline(when) => Inline::Restricted(activation(when)),
                PragmaKind::Specialise { inline: true, .. } => Inline::Always(Activation::Always),
                _ => continue,
            };
            if let Some(var) = declared.variables.get(&pragma.name.name) {
                self.output.variables[var.0 as usize].inline = inline;
            }
        }
        declared
    }

    /// A SPECIALISE pragma has to name an instance of its function's type, and that is all it does.
    pub(super) fn check_specialisations(&mut self, source: &ast::Bindings) {
        for pragma in &source.pragmas {
            let PragmaKind::Specialise { types, .. } = &pragma.kind else { continue };
            for written in types {
                let (ty, function) = (
                    self.signature_type(written),
                    self.infer_variable(pragma.name.name, pragma.span),
                );
                self.subsume(function, &ty);
            }
        }
    }

    /// Checks bindings that are one component when those with signatures are left out of cycles.
    pub(super) fn check_group(
        &mut self,
        members: &[&ast::Binding],
        recursive: bool,
        declared: &Declared,
    ) -> Vec<Binding> {
        if let [only] = members
            && let Some(Simple { name, strict, .. }) = as_simple(only)
            && let Some((ty, scoped)) = declared.signatures.get(&name.name)
        {
            let value = self.check_binding(only, ty, *scoped);
            let variable = PatternKind::Variable(declared.variable(name.name));
            return vec![Binding {
                pattern: Pattern::new(variable, ty.clone(), name.span),
                value,
                strict,
            }];
        }
        let binders: Vec<Ident> = members.iter().flat_map(|binding| binding.binders()).collect();
        let mut free = members.iter().flat_map(|binding| &binding.free_variables);
        let closed = free.all(|name| self.terms.bound.get(name).is_none_or(|bound| bound.closed));
        let top_level = binders.first().is_some_and(|binder| binder.name.as_global().is_some());
        let generalises = top_level || closed || !self.extensions.has(Extension::MonoLocalBinds);
        let (outer, first) = (self.solver.scope, self.solver.wanted.len());
        if generalises {
            self.enter_scope(members[0].span);
        }
        let uses: Vec<(Type, u32)> =
            binders.iter().map(|b| self.assume_type(*b, recursive, declared)).collect();
        let mut bindings: Vec<Binding> = members.iter().map(|b| self.infer_binding(b)).collect();
        let types: Vec<Type> = uses.iter().map(|(ty, _)| ty.clone()).collect();
        let restricted = members.iter().any(|binding| self.is_restricted(binding));
        let group = if generalises {
            self.generalise(first, &types, restricted)
        } else {
            Generalised::default()
        };
        self.solver.scope = outer;
        for (binder, (ty, _)) in binders.iter().zip(&uses) {
            let scheme = self.scheme_of(ty, &group);
            if binders.len() == 1 && !group.context.is_empty() {
                self.check_inferred_ambiguity(&scheme, *binder);
            }
            self.enter_inferred(*binder, &scheme, top_level || closed, declared);
        }
        if !group.dictionaries.is_empty() {
            // Only simple bindings get here, so there is one for each binder.
            for ((binding, binder), (_, recursion)) in bindings.iter_mut().zip(&binders).zip(&uses)
            {
                let own_loop = recursive && !top_level && members.len() == 1;
                self.take_dictionaries(binding, binder.name, *recursion, own_loop, &group);
            }
        }
        bindings
    }

    fn is_restricted(&self, binding: &ast::Binding) -> bool {
        match &binding.kind {
            BindingKind::Function(_, clauses) => {
                clauses[0].patterns.is_empty()
                    && self.extensions.has(Extension::MonomorphismRestriction)
            }
            BindingKind::Pattern(..) => true,
        }
    }

    /// Gives a binder the type that it has inside its group. Returns that, and its uses there.
    fn assume_type(&mut self, binder: Ident, recursive: bool, declared: &Declared) -> (Type, u32) {
        let (name, var) = (binder.name, declared.variable(binder.name));
        let recursion = self.defer(Pending::Recursion(declared.reference(name), vec![]));
        let ty = if let Some((signature, _)) = declared.signatures.get(&name) {
            let (variables, context, body) = signature.split_forall();
            if !context.is_empty() {
                let message =
                    format!("`{binder}` is bound by a pattern, so its type cannot have a context");
                self.error(Diagnostic::error(binder.span, message));
            }
            let mut substitution = Default::default();
            self.fresh_metas(variables, &mut substitution);
            body.substitute(&substitution)
        } else {
            let ty = self.meta_in(if recursive { Range::Monotype } else { Range::Anything });
            let bound =
                Bound { reference: ExprKind::Pending(recursion), ty: ty.clone(), closed: false };
            self.terms.bound.insert(name, bound);
            ty
        };
        self.output.variables[var.0 as usize].ty = ty.clone();
        self.terms.awaited.insert(name, (var, ty.clone()));
        (ty, recursion)
    }

    fn infer_binding(&mut self, binding: &ast::Binding) -> Binding {
        match (as_simple(binding), &binding.kind) {
            (None, BindingKind::Pattern(source, rhs)) => {
                let (outer, ty) = (self.solver.scope, self.fresh_meta());
                let pattern = self.check_pattern(source, &ty);
                self.solver.scope = outer;
                let arms = [Arm::new(&[], rhs)];
                let value = self.check_function(
                    Construct::PatternBinding,
                    &arms,
                    0,
                    &ty,
                    false,
                    binding.span,
                );
                Binding { pattern, value, strict: is_banged(source) }
            }
            (simple, _) => {
                let Simple { name, strict, .. } = simple.expect("a function is simple");
                let (var, ty) =
                    self.terms.awaited.remove(&name.name).expect("its type was assumed");
                let value = self.check_binding(binding, &ty, false);
                Binding {
                    pattern: Pattern::new(PatternKind::Variable(var), ty, name.span),
                    value,
                    strict,
                }
            }
        }
    }

    fn enter_inferred(&mut self, binder: Ident, ty: &Type, closed: bool, declared: &Declared) {
        let reference = declared.reference(binder.name);
        if let Some((signature, _)) = declared.signatures.get(&binder.name) {
            self.subsume(Expr::new(reference, ty.clone(), binder.span), signature);
        } else {
            self.terms.bound.insert(binder.name, Bound { reference, ty: ty.clone(), closed });
        }
    }

    /// Makes a binding a function of its group's dictionaries. With its `own_loop` it calls an inner
    /// copy that has them already; otherwise each call within the group passes them on.
    fn take_dictionaries(
        &mut self,
        binding: &mut Binding,
        name: Name,
        recursion: u32,
        own_loop: bool,
        group: &Generalised,
    ) {
        let Bound { reference, ty, .. } = self.terms.bound[&name].clone();
        let (mut value, span) = (self.erroneous(binding.value.span), binding.pattern.span);
        std::mem::swap(&mut value, &mut binding.value);
        self.terms.pending[recursion as usize] = if own_loop {
            let inner = self.new_variable(name.symbol(), value.ty.clone(), span);
            let pattern = Pattern::new(PatternKind::Variable(inner), value.ty.clone(), span);
            let bindings = vec![Binding { pattern, value, strict: false }];
            let body = self.local(inner, span);
            let groups = vec![Group { recursive: true, bindings }];
            value = Expr { kind: ExprKind::Let(groups, Box::new(body.clone())), ..body };
            Pending::Recursion(ExprKind::Local(inner), vec![])
        } else {
            Pending::Recursion(reference, group.dictionaries.clone())
        };
        if let PatternKind::Variable(var) = binding.pattern.kind {
            self.output.variables[var.0 as usize].ty = ty.clone();
        }
        binding.pattern.ty = ty.clone();
        binding.value = Expr::lambda(group.dictionaries.clone(), value, ty);
    }
}

fn is_banged(pattern: &ast::Pattern) -> bool {
    match &pattern.kind {
        ast::PatternKind::Bang(_) => true,
        ast::PatternKind::Annotated { pattern, .. } => is_banged(pattern),
        _ => false,
    }
}
