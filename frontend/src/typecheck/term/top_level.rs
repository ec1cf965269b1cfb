//! The values and pattern synonyms of a module, in dependency order.

use lazuli_core::activity;
use lazuli_core::graph::components;
use lazuli_core::{GlobalName, Inline, Span, symbol};
use rustc_hash::FxHashMap;

use super::binding::{Declared, as_simple};
use super::expression::pack;
use crate::ast::{self, Name};
use crate::diagnostic::Diagnostic;
use crate::known;
use crate::typecheck::blame::{self, Found};
use crate::typecheck::checker::{Checker, Range};
use crate::typecheck::solve::Cause;
use crate::typed::{
    Binding, ConstructorPattern, Definition, Expr, ExprKind, Group, Pattern, PatternKind, Role,
};
use crate::types::{Type, tuple_name};
use crate::warning::Warning;

impl Checker {
    /// Types, classes, instance heads and foreign imports must be in the environment already.
    pub fn check_top_level(&mut self, values: &ast::Bindings, synonyms: &[ast::PatternSynonym]) {
        let declared = self.declare_bindings(values);
        synonyms.iter().for_each(|synonym| self.declare_synonym(synonym));
        self.refuse_recursive_synonyms(synonyms);
        // The nodes are the synonyms and then the bindings. Nothing waits for what has a signature.
        let count = synonyms.len();
        let mut owners: FxHashMap<Name, usize> = FxHashMap::default();
        for (index, synonym) in synonyms.iter().enumerate().filter(|(_, s)| s.signature.is_none()) {
            owners.extend(synonym.fields.iter().chain([&synonym.name]).map(|n| (n.name, index)));
        }
        for (index, binding) in values.bindings.iter().enumerate() {
            let names = binding.binders().into_iter().map(|binder| binder.name);
            owners
                .extend(names.filter(|n| !declared.has_signature(*n)).map(|n| (n, count + index)));
        }
        let free = synonyms.iter().map(|synonym| &synonym.free_variables);
        let free = free.chain(values.bindings.iter().map(|binding| &binding.free_variables));
        let uses =
            |names: &Vec<Name>| names.iter().filter_map(|name| owners.get(name).copied()).collect();
        for component in components(&free.map(uses).collect::<Vec<_>>()) {
            self.solver.owner += 1;
            let (patterns, members): (Vec<usize>, Vec<usize>) =
                component.members.iter().partition(|&&at| at < count);
            for synonym in patterns.iter().map(|&at| &synonyms[at]) {
                if component.recursive {
                    self.refuse_cycle(synonym);
                } else {
                    self.check_matcher(synonym);
                }
            }
            if !members.is_empty() {
                let members: Vec<_> =
                    members.iter().map(|at| &values.bindings[at - count]).collect();
                members[0].binders().iter().for_each(|name| activity::work_on(name.global()));
                let checked = self.check_group(&members, component.recursive, &declared);
                members.iter().zip(checked).for_each(|(s, b)| self.define_binding(s, b, &declared));
            }
        }
        synonyms.iter().for_each(|synonym| self.check_builder_and_selectors(synonym));
        self.check_specialisations(values);
        for binder in values.bindings.iter().flat_map(ast::Binding::binders) {
            let ty = self.terms.bound[&binder.name].ty.clone();
            if !declared.has_signature(binder.name) && self.warnings.has(Warning::MissingSignatures)
            {
                self.blame.unsigned.push(binder);
            }
            self.environment.insert_value(binder.global(), ty);
        }
    }

    /// Synonyms with signatures wait for nothing, so their cycles are looked for apart.
    fn refuse_recursive_synonyms(&mut self, synonyms: &[ast::PatternSynonym]) {
        let signed: Vec<_> =
            synonyms.iter().filter(|synonym| synonym.signature.is_some()).collect();
        let positions: FxHashMap<Name, usize> =
            signed.iter().enumerate().map(|(at, s)| (s.name.name, at)).collect();
        let uses = |s: &&ast::PatternSynonym| {
            s.free_variables.iter().filter_map(|name| positions.get(name).copied()).collect()
        };
        for cycle in components(&signed.iter().map(uses).collect::<Vec<_>>()) {
            if cycle.recursive {
                self.refuse_cycle(signed[cycle.members[0]]);
            }
        }
    }

    fn refuse_cycle(&mut self, synonym: &ast::PatternSynonym) {
        let message = format!("the pattern synonym `{}` depends on itself", synonym.name);
        self.error(Diagnostic::error(synonym.span, message));
    }

    /// Offers each top-level binding without a signature its final type.
    pub(in crate::typecheck) fn suggest_signatures(&mut self) {
        for binder in std::mem::take(&mut self.blame.unsigned) {
            let Some(ty) = self.environment.value(binder.global()) else { continue };
            let (_, context, body) = ty.split_forall();
            let ty = Type::forall(vec![], context.to_vec(), body.clone());
            let name = if ast::is_operator(binder.symbol()) {
                format!("({binder})")
            } else {
                binder.to_string()
            };
            let message = format!("the top-level binding `{binder}` has no signature");
            let warning = Diagnostic::flagged(Warning::MissingSignatures, binder.span, message);
            self.diagnostics.push(warning.help(format!("add `{name} :: {ty}`")));
        }
    }

    pub(super) fn define_value(
        &mut self,
        name: GlobalName,
        span: Span,
        inline: Inline,
        value: Expr,
    ) {
        self.output.definitions.push(Definition { name, span, role: Role::Value, inline, value });
    }

    /// `(a, b) = e` becomes `$pattern = let (a, b) = e in (a, b)`, with a selection for each name.
    fn define_binding(&mut self, source: &ast::Binding, binding: Binding, declared: &Declared) {
        let span = source.span;
        if let Some(simple) = as_simple(source) {
            let inline =
                self.output.variables[declared.variable(simple.name.name).0 as usize].inline;
            return self.define_value(simple.name.global(), span, inline, binding.value);
        }
        let binders = source.binders();
        let Some(first) = binders.first() else { return };
        let parts: Vec<Expr> =
            binders.iter().map(|b| self.local(declared.variable(b.name), span)).collect();
        let types: Vec<Type> = parts.iter().map(|part| part.ty.clone()).collect();
        let packed = pack(parts, span);
        let ty = packed.ty.clone();
        let groups =
            vec![Group { recursive: false, bindings: vec![Binding { strict: false, ..binding }] }];
        let whole = Expr::new(ExprKind::Let(groups, Box::new(packed)), ty.clone(), span);
        if binders.len() == 1 {
            return self.define_value(first.global(), span, Inline::Default, whole);
        }
        let name = GlobalName::new(self.module, format!("$pattern${first}").as_str());
        self.define_value(name, span, Inline::Default, whole);
        let constructor = tuple_name(binders.len());
        for (index, (binder, part)) in binders.iter().zip(types).enumerate() {
            let var = self.new_variable(symbol!("x"), part.clone(), span);
            let fields =
                vec![(index, Pattern::new(PatternKind::Variable(var), part.clone(), span))];
            let found =
                ConstructorPattern { constructor, dictionaries: vec![], fields, refines: false };
            let pattern = Pattern::new(PatternKind::Constructor(Box::new(found)), ty.clone(), span);
            let scrutinee = Expr::new(ExprKind::Global(name), ty.clone(), span);
            let value = Expr::case(scrutinee, vec![(pattern, self.local(var, span))], part, span);
            self.define_value(binder.global(), binder.span, Inline::Default, value);
        }
    }

    /// Checks that `main` is an `IO` action that needs no dictionary.
    pub fn check_main(&mut self, name: GlobalName, span: Span) {
        self.solver.owner += 1;
        let main = self.infer_variable(Name::Global(name), span);
        let main = self.instantiate(main, &Cause::Use(name.name));
        let action = Type::constructor(known::io_type(), [self.meta_in(Range::Lifted)]);
        let found = Found::Call(Name::Global(name), 0);
        self.expecting(Some(blame::Role::Main), &action, |this| {
            this.unify_found(found, &main.ty, &action, span)
        });
        self.define_value(GlobalName::new(self.module, "$main"), span, Inline::Default, main);
    }
}
