//! Checks a renamed module, and elaborates it to a tree with explicit dictionaries.
//!
//! The stages run in the order in which they need each other: types and classes, the heads of
//! instances, the contexts of derived instances, values, and last the bodies of methods.

mod blame;
mod checker;
mod coverage;
mod declare;
mod solve;
mod term;

use crate::ast;
use crate::diagnostic::Diagnostic;
use crate::environment::Environment;
use crate::typed;

pub(crate) use checker::Checker;
pub(crate) use declare::DeclarationState;
pub(crate) use solve::ScopeId;

/// The elaborated module, the environment with its declarations, and the warnings; or else every
/// diagnostic, in source order. Those of `earlier` stages are among them.
pub fn check(
    file: String,
    module: &ast::Module,
    environment: Environment,
    earlier: Vec<Diagnostic>,
) -> Result<(typed::Module, Environment, Vec<Diagnostic>), Vec<Diagnostic>> {
    let mut checker = Checker::new(file, module.name, module.extensions, environment);
    checker.visible_constructors.clone_from(&module.visible_constructors);
    checker.warnings = module.warnings;
    checker.check_module(module, earlier);
    if let Some(error) = checker.oversized_type() {
        return Err(vec![error]);
    }
    let failed = checker.has_errors();
    let Checker { output, environment, mut diagnostics, .. } = checker;
    diagnostics.retain(|diagnostic| !failed || diagnostic.is_error());
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.dedup();
    if failed { Err(diagnostics) } else { Ok((output, environment, diagnostics)) }
}

impl Checker {
    fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Stops after a stage whose errors would cause spurious ones in the next.
    fn declare_all<'a>(&mut self, module: &'a ast::Module) -> Option<Vec<declare::Unchecked<'a>>> {
        let declarations = &module.declarations;
        self.declare_types(declarations);
        (!self.has_errors()).then_some(())?;
        let mut instances = self.declare_instances(declarations);
        self.declare_foreign_imports(&declarations.foreign_imports);
        (!self.has_errors()).then_some(())?;
        instances.extend(self.declare_derived_instances(declarations, module.names.clone()));
        self.declare_default_types(&declarations.defaults);
        let members = |set: &Vec<ast::Ident>| set.iter().map(|member| member.global()).collect();
        self.environment.own.complete_sets =
            declarations.complete_sets.iter().map(members).collect();
        (!self.has_errors()).then_some(instances)
    }

    fn check_module(&mut self, module: &ast::Module, earlier: Vec<Diagnostic>) {
        let (declarations, instances) = (&module.declarations, self.declare_all(module));
        self.diagnostics.extend(earlier);
        let Some(instances) = instances else { return };
        self.check_top_level(&declarations.values, &declarations.pattern_synonyms);
        self.check_default_methods(&declarations.types);
        instances.iter().for_each(|instance| self.check_instance(instance));
        declarations.rules.iter().for_each(|rule| self.check_rule(rule));
        if let Some(main) = module.main {
            self.check_main(main.global(), main.span);
        }
        self.finish();
    }
}
