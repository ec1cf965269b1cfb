//! Takes a parsed module through the renamer and the type checker.

use std::sync::Arc;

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

/// Checks a module, given the interface of everything that it depends on, directly or not.
pub fn check_module(
    parsed: ParsedModule,
    dependencies: &[Arc<Interface>],
) -> Result<Checked, Vec<Diagnostic>> {
    let ParsedModule { path, mut module, mut warnings } = parsed;
    let (names, mut of_renamer) =
        rename::rename(&mut module, dependencies.iter().map(|interface| &interface.names))?;
    let outline = std::mem::take(&mut module.outline);
    let declarations = dependencies
        .iter()
        .map(|interface| (interface.names.module, Arc::clone(&interface.declarations)));
    let environment = Environment::new(module.name, declarations);
    let (module, environment, mut of_checker) = typecheck::check(path, &module, environment)?;
    warnings.append(&mut of_renamer);
    warnings.append(&mut of_checker);
    let interface = Interface { names, declarations: Arc::new(environment.own.clone()) };
    Ok(Checked { interface, module, environment, outline, warnings })
}
