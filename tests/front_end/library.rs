//! The front end in this process, with the library modules that it needs checked once.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lazuli_core::{Program, Symbol};
use lazuli_frontend::desugar::desugar;
use lazuli_frontend::diagnostic::Diagnostic;
use lazuli_frontend::interface::Interface;
use lazuli_frontend::{Options, ParsedModule, check_module, parse_module};

#[derive(Default)]
pub struct Library {
    /// Each module's interface, after those of all that it depends on.
    closures: HashMap<Symbol, Vec<Arc<Interface>>>,
}

fn find(module: Symbol) -> Option<PathBuf> {
    let file = format!("{}.hs", module.as_str().replace('.', "/"));
    let packages = fs::read_dir("lib").unwrap().map(|package| package.unwrap().path());
    packages.map(|package| package.join(&file)).find(|path| path.is_file())
}

impl Library {
    fn closure(&mut self, module: Symbol) -> &[Arc<Interface>] {
        if !self.closures.contains_key(&module) {
            let closure = find(module).map(|path| self.load(&path)).unwrap_or_default();
            self.closures.insert(module, closure);
        }
        &self.closures[&module]
    }

    fn load(&mut self, path: &Path) -> Vec<Arc<Interface>> {
        let is_base = path.starts_with("lib/base");
        let options = if is_base { Options::base() } else { Options::default() };
        let mut include =
            |name: &str| path.ancestors().find_map(|folder| fs::read(folder.join(name)).ok());
        let parsed =
            parse_module("Library.hs", &fs::read(path).unwrap(), &options, &mut include).unwrap();
        let mut closure = self.dependencies(&parsed, !is_base);
        let checked = check_module(parsed, &closure, &|_| None);
        closure.push(Arc::new(
            checked.unwrap_or_else(|errors| panic!("{path:?}: {errors:?}")).interface,
        ));
        closure
    }

    fn dependencies(&mut self, parsed: &ParsedModule, needs_prelude: bool) -> Vec<Arc<Interface>> {
        let imports = parsed.imports().into_iter().map(|(module, _)| module);
        let mut all = vec![];
        for module in imports.chain(needs_prelude.then(|| "Prelude".into())) {
            all.extend_from_slice(self.closure(module));
        }
        all.sort_by_key(|interface| interface.names.module);
        all.dedup_by_key(|interface| interface.names.module);
        all
    }

    /// Takes a source as far as it goes, with every warning on. Gives its Core, if it gets there.
    pub fn compile(&mut self, file: &str, source: &[u8]) -> (Option<Program>, Vec<Diagnostic>) {
        let options = Options { warnings: vec!["-Weverything".into()], ..Options::default() };
        let checked = parse_module(file, source, &options, &mut |_| None).and_then(|parsed| {
            let dependencies = self.dependencies(&parsed, true);
            // The command refuses a program with two modules of one name before it checks either.
            if dependencies.iter().any(|interface| interface.names.module == parsed.name()) {
                return Err(vec![Diagnostic::error(parsed.name_span(), "this name is taken")]);
            }
            check_module(parsed, &dependencies, &|_| None)
        });
        match checked {
            Ok(checked) => {
                let (core, late) = desugar(file, &checked.module, &checked.environment);
                let is_sound = !late.iter().any(Diagnostic::is_error);
                (is_sound.then_some(core), [checked.warnings, late].concat())
            }
            Err(errors) => (None, errors),
        }
    }
}
