//! Takes a parsed module through the renamer and the type checker.

use std::sync::Arc;

use crate::advice::{Catalogue, Library};
use crate::diagnostic::Diagnostic;
use crate::environment::Environment;
use crate::interface::Interface;
use crate::{ParsedModule, outline, rename, typecheck, typed};

/// A module that has no errors.
pub struct Checked {
    pub interface: Interface,
    pub module: typed::Module,
    pub environment: Environment,
    pub outline: Vec<outline::Definition>,
    pub warnings: Vec<Diagnostic>,
}

/// Checks a module, given the interface of everything that it depends on, directly or not. The
/// library serves to suggest imports. Diagnostics come in source order.
pub fn check_module(
    parsed: ParsedModule,
    dependencies: &[Arc<Interface>],
    library: &Library,
) -> Result<Checked, Vec<Diagnostic>> {
    let ParsedModule { path, mut module, warnings } = parsed;
    let known = dependencies.iter().map(|interface| &interface.names);
    let (names, of_renamer) =
        rename::rename(&mut module, known, Some(&Catalogue::new(dependencies, library)))?;
    let outline = std::mem::take(&mut module.outline);
    let declarations = dependencies
        .iter()
        .map(|interface| (interface.names.module, Arc::clone(&interface.declarations)));
    let environment = Environment::new(module.name, declarations);
    let (output, environment, mut warnings) =
        typecheck::check(path, &module, environment, [warnings, of_renamer].concat())?;
    module.warnings.apply(&mut warnings);
    if warnings.iter().any(Diagnostic::is_error) {
        return Err(warnings);
    }
    let interface = Interface { names, declarations: Arc::new(environment.own.clone()) };
    Ok(Checked { interface, module: output, environment, outline, warnings })
}
