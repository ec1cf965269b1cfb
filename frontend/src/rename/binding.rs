//! Renames groups of bindings, with their signatures and pragmas.

use lazuli_core::Symbol;
use rustc_hash::FxHashMap;

use super::Renamer;
use super::pattern::{Binders, make_strict};
use super::types::explicit_variables;
use crate::ast::*;
use crate::diagnostic::Diagnostic;
use crate::extension::Extension;
use crate::outline;
use crate::warning::Warning;

/// For each name with a signature, the type variables that its `forall` binds.
type Scoped = FxHashMap<Symbol, Vec<Name>>;

/// Under `Strict` a local value is evaluated at once, as if it had a bang.
fn make_binding_strict(binding: &mut Binding) {
    if let BindingKind::Function(name, clauses) = &mut binding.kind
        && let [Clause { patterns, rhs, .. }] = &clauses[..]
        && patterns.is_empty()
        && !matches!(rhs.bodies[0].body.kind, ExprKind::Lambda(..) | ExprKind::LambdaCase(_))
    {
        binding.kind =
            BindingKind::Pattern(Pattern::variable(name.span, name.name), clauses.remove(0).rhs);
    }
    if let BindingKind::Pattern(pattern, rhs) = &mut binding.kind {
        make_strict(pattern);
        if let PatternKind::Variable(name) = pattern.kind {
            let clause = Clause { span: binding.span, patterns: vec![], rhs: rhs.clone() };
            binding.kind = BindingKind::Function(name.at(pattern.span), vec![clause]);
        }
    }
}

impl Renamer<'_> {
    /// The variables that a group defines, as they are written.
    pub(super) fn binders(&mut self, group: &mut Bindings) -> Vec<Ident> {
        for binding in &mut group.bindings {
            if let BindingKind::Pattern(pattern, _) = &mut binding.kind {
                self.expand_wildcards(pattern);
            }
        }
        group.bindings.iter().flat_map(Binding::binders).collect()
    }

    /// Renames a `let` or `where`, and leaves its variables in scope.
    pub(super) fn local_bindings(&mut self, group: &mut Bindings) {
        let mut binders = self.binders(group);
        self.check_distinct(binders.iter().copied(), "is defined twice");
        for binder in &mut binders {
            self.bind(Namespace::Value, binder);
            self.note_usage(|usage| usage.bind(*binder, Warning::UnusedLocalBinds));
        }
        let defined = binders.iter().map(|binder| (binder.symbol(), binder.name)).collect();
        self.check_distinct(group.fixities.iter().map(|f| f.0), "has two fixity declarations");
        for (operator, fixity) in &mut group.fixities {
            self.attach(operator, &defined, "fixity declaration");
            self.local_fixities.insert(operator.name, *fixity);
        }
        self.group(group, &defined, Binders::Local);
        if self.extensions.has(Extension::Strict) {
            group.bindings.iter_mut().for_each(make_binding_strict);
        }
    }

    pub(super) fn top_level_bindings(&mut self, group: &mut Bindings) {
        let binders = group.bindings.iter().flat_map(Binding::binders);
        let defined =
            binders.map(|name| (name.symbol(), self.own_name(name.symbol()).into())).collect();
        self.group(group, &defined, Binders::TopLevel);
        for binding in &group.bindings {
            if let BindingKind::Pattern(Pattern { span, kind: PatternKind::Bang(_) }, _) =
                binding.kind
            {
                self.error(span, "a top-level binding cannot be strict");
            }
        }
    }

    fn group(&mut self, group: &mut Bindings, defined: &FxHashMap<Symbol, Name>, binders: Binders) {
        self.outline.extend(outline::definitions(group));
        let scoped = self.signatures(&mut group.signatures, defined);
        self.pragmas(&mut group.pragmas, defined, binders == Binders::TopLevel);
        let unmentioned =
            self.usage.as_ref().map(|usage| usage.unmentioned(defined.values().copied()));
        for binding in &mut group.bindings {
            binding.free_variables = self.free_variables(|this| match &mut binding.kind {
                BindingKind::Function(name, clauses) => {
                    this.binder(name, binders);
                    this.function(*name, clauses, &scoped);
                }
                BindingKind::Pattern(pattern, rhs) => {
                    this.pattern(pattern, binders);
                    this.rhs(rhs);
                }
            });
        }
        self.note_usage(|usage| {
            usage.leave_group(&unmentioned.unwrap_or_default(), &group.bindings)
        });
    }

    /// Renames the methods of an instance, or the defaults of a class. `variables` are the type
    /// variables of its head, and `scoped` comes from the signatures that a class has.
    pub(super) fn methods(
        &mut self,
        class: Ident,
        group: &mut Bindings,
        variables: &[Name],
        mut scoped: Scoped,
    ) {
        self.outline.extend(outline::definitions(group));
        let mut names = vec![];
        for binding in &mut group.bindings {
            match &mut binding.kind {
                BindingKind::Function(name, _) => {
                    self.member(class, Namespace::Value, name);
                    names.push(*name);
                }
                BindingKind::Pattern(pattern, _) => {
                    self.error(pattern.span, "a method cannot be defined by a pattern");
                }
            }
        }
        self.check_distinct(names.iter().copied(), "is defined twice");
        let defined = names.iter().map(|name| (name.symbol(), name.name)).collect();
        self.scoped(|this| {
            variables.iter().for_each(|&variable| this.locals.insert(Namespace::Type, variable));
            scoped.extend(this.signatures(&mut group.signatures, &defined));
            this.pragmas(&mut group.pragmas, &defined, false);
        });
        self.scoped(|this| {
            this.open_signature(variables);
            for binding in &mut group.bindings {
                if let BindingKind::Function(name, clauses) = &mut binding.kind {
                    binding.free_variables =
                        this.free_variables(|this| this.function(*name, clauses, &scoped));
                }
            }
        });
    }

    fn function(&mut self, name: Ident, clauses: &mut [Clause], scoped: &Scoped) {
        self.check_arities(name, clauses);
        self.scoped(|this| {
            this.open_signature(scoped.get(&name.symbol()).map_or(&[], Vec::as_slice));
            this.clauses(clauses);
        });
    }

    pub(super) fn check_arities(&mut self, name: Ident, clauses: &[Clause]) {
        let first = &clauses[0];
        if let Some(odd) =
            clauses.iter().find(|clause| clause.patterns.len() != first.patterns.len())
        {
            let message = format!("the equations of `{name}` have different numbers of arguments");
            let error = Diagnostic::error(odd.span, message)
                .label(first.span, format!("this one has {}", first.patterns.len()));
            self.report(error);
        }
    }

    /// Resolves the name of a signature or the like to the binding that it is about.
    pub(super) fn attach(
        &mut self,
        name: &mut Ident,
        defined: &FxHashMap<Symbol, Name>,
        what: &str,
    ) {
        match defined.get(&name.symbol()) {
            Some(&found) => name.name = found,
            None => self.lacks_binding(*name, what, defined.keys().copied()),
        }
    }

    pub(super) fn lacks_binding(
        &mut self,
        name: Ident,
        what: &str,
        defined: impl IntoIterator<Item = Symbol>,
    ) {
        if self.errors.len() == super::MAX_ERRORS {
            return;
        }
        let message = format!("the {what} for `{name}` has no definition beside it");
        let defined = defined.into_iter().map(Symbol::as_str);
        self.report(
            Diagnostic::error(name.span, message).or_did_you_mean(name.symbol().as_str(), defined),
        );
    }

    pub(super) fn signatures(
        &mut self,
        signatures: &mut [Signature],
        defined: &FxHashMap<Symbol, Name>,
    ) -> Scoped {
        self.check_distinct(
            signatures.iter().map(|signature| signature.name),
            "has two signatures",
        );
        let rename = |Signature { name, ty }: &mut Signature| {
            self.attach(name, defined, "signature");
            self.signature_type(ty);
            (name.symbol(), explicit_variables(ty))
        };
        signatures.iter_mut().map(rename).collect()
    }

    fn pragmas(
        &mut self,
        pragmas: &mut Vec<Pragma>,
        defined: &FxHashMap<Symbol, Name>,
        is_top: bool,
    ) {
        pragmas.retain_mut(|Pragma { name, kind, .. }| {
            let is_defined = defined.contains_key(&name.symbol());
            if let PragmaKind::Specialise { types, .. } = kind {
                types.iter_mut().for_each(|ty| self.signature_type(ty));
                if is_top && !is_defined {
                    name.name = self.global(Namespace::Value, *name);
                    return true;
                }
            }
            let declared = self.globals.declared.get(&(Namespace::Value, name.symbol()));
            if !is_defined && declared.is_some_and(|(entity, _)| is_top || entity.parent.is_some())
            {
                let message = format!("this pragma is ignored, as `{name}` has no equations here");
                self.warnings.push(Diagnostic::warning(name.span, message));
                return false;
            }
            self.attach(name, defined, "pragma");
            true
        });
    }
}
