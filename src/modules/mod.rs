//! Takes each module of a program through the front end, or out of the cache, in parallel.

mod absent;
mod cache;
mod eviction;
mod graph;
mod sources;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use lazuli_core::{GlobalName, Symbol, activity, link, symbol};
use lazuli_frontend::desugar::desugar;
use lazuli_frontend::diagnostic::Diagnostic;
use lazuli_frontend::interface::Interface;
use lazuli_frontend::warning::Warnings;
use lazuli_frontend::{Options, check_module, outline};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use cache::Entry;
pub(crate) use cache::{Cache, Hash, hash_of};
use graph::Node;
use sources::{Origin, Sources};

/// What the front end is told on the command line.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct SourceOptions {
    /// Look for modules in this folder too, after the folder of FILE
    #[arg(short = 'i', value_name = "DIR", value_delimiter = ':')]
    pub folders: Vec<PathBuf>,
    /// Turn a language extension on, or off with -XNoName
    #[arg(short = 'X', value_name = "EXTENSION")]
    pub extensions: Vec<String>,
    /// Define a macro for the C preprocessor
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub defines: Vec<String>,
    /// Choose warnings as GHC does: -Wall, -Werror, -WNAME, -Wno-NAME
    #[arg(short = 'W', value_name = "WARNING", value_parser = warning_flag)]
    pub warnings: Vec<String>,
}

/// Turning off a warning that only GHC has does no harm.
fn warning_flag(name: &str) -> Result<String, &'static str> {
    let flag = format!("-W{name}");
    let is_known = Warnings::default().switch(&flag).is_some() || name.starts_with("no-");
    is_known.then_some(flag).ok_or("lazuli has no such warning")
}

/// The checked modules of a program.
pub struct Modules {
    /// Each module's Core, with the name of its file.
    pub core: Vec<(Symbol, Arc<link::Module>)>,
    /// The action that starts the program, or else the error for a program without one.
    pub main: Result<GlobalName, Failure>,
    /// The user's own modules.
    pub own: Vec<OwnModule>,
    /// The files that those `#include`.
    pub included: Vec<PathBuf>,
    /// What [`fingerprint`] gives for these sources.
    pub fingerprint: Hash,
    /// The warnings about them, ready to show.
    pub warnings: String,
}

pub struct OwnModule {
    pub name: Symbol,
    pub path: PathBuf,
    pub outline: Vec<outline::Definition>,
}

#[derive(Serialize, Deserialize)]
struct Compiled {
    interface: Arc<Interface>,
    core: Arc<link::Module>,
    warnings: Vec<Diagnostic>,
    /// Empty for a library module.
    outline: Vec<outline::Definition>,
}

/// A build that checks fewer library modules than this is over before a progress bar could be read.
const PROGRESS_FROM: usize = 10;

fn prepare(file: &Path, options: &SourceOptions) -> Result<(Sources, Options), Failure> {
    let home = file.parent().unwrap_or(Path::new("")).to_owned();
    let sources =
        Sources::new([home].into_iter().chain(options.folders.iter().cloned()).collect())?;
    let define = |text: &String| {
        let (name, value) = text.split_once('=').unwrap_or((text, "1"));
        (name.to_owned(), value.to_owned())
    };
    let defines = options.defines.iter().map(define).collect();
    let (extensions, warnings) = (options.extensions.clone(), options.warnings.clone());
    Ok((sources, Options { extensions, defines, warnings }))
}

/// A hash of the names and contents of all of a program's sources, which takes no checking.
pub fn fingerprint(file: &Path, options: &SourceOptions) -> Result<Hash, Failure> {
    let (sources, options) = prepare(file, options)?;
    let nodes = graph::discover(Origin::User(file.to_owned()), &options, &sources, &Cache::open())?;
    Ok(fingerprint_of(&nodes))
}

fn fingerprint_of(nodes: &[Node]) -> Hash {
    hash_of(&nodes.iter().map(|node| (node.slot, node.fingerprint)).collect::<Vec<_>>())
}

pub fn load(file: &Path, options: &SourceOptions) -> Result<Modules, Failure> {
    let (sources, options) = prepare(file, options)?;
    let cache = Cache::open();
    let nodes = graph::discover(Origin::User(file.to_owned()), &options, &sources, &cache)?;
    let compiled = Schedule::new(&nodes, &sources, &cache).run()?;

    let Node { file, header, .. } = &nodes[nodes.len() - 1];
    let main = (header.name == symbol!("Main"))
        .then(|| GlobalName::new("Main", "$main"))
        .ok_or_else(|| {
            let message =
                format!("a program starts in module `Main`, but this is `{}`", header.name);
            file.fail(Diagnostic::error(header.name_span, message))
        });
    let mut modules = Modules {
        core: vec![],
        main,
        own: vec![],
        included: vec![],
        fingerprint: fingerprint_of(&nodes),
        warnings: String::new(),
    };
    for (node, compiled) in nodes.iter().zip(&compiled) {
        modules.core.push((Symbol::new(&node.file.origin.display()), compiled.core.clone()));
        if let Origin::User(path) = &node.file.origin {
            let included = node.header.includes.iter().map(|(name, _)| name);
            modules.included.extend(included.filter_map(|name| sources.include_path(name, path)));
            let (name, outline) = (node.header.name, compiled.outline.clone());
            modules.own.push(OwnModule { name, path: path.clone(), outline });
            modules.warnings += &node.file.render(&compiled.warnings);
        }
    }
    // Freeing every declaration takes about as long as reading it did, and need not hold the build up.
    rayon::spawn(move || drop(compiled));
    Ok(modules)
}

/// Starts each module as soon as those that it imports are done.
struct Schedule<'a> {
    nodes: &'a [Node<'a>],
    sources: &'a Sources,
    cache: &'a Cache,
    importers: Vec<Vec<usize>>,
    /// How many of a module's imports are not done yet.
    waiting: Vec<AtomicUsize>,
    results: Vec<OnceLock<Result<Compiled, Failure>>>,
    progress: ProgressBar,
}

impl<'a> Schedule<'a> {
    fn new(nodes: &'a [Node<'a>], sources: &'a Sources, cache: &'a Cache) -> Schedule<'a> {
        let mut importers = vec![vec![]; nodes.len()];
        for (at, node) in nodes.iter().enumerate() {
            node.imports.iter().for_each(|&import| importers[import].push(at));
        }
        let stale = nodes.iter().filter(|node| node.cached.is_none()).count();
        let style = ProgressStyle::with_template("Checking modules {bar:30} {pos}/{len} {msg}");
        let progress = match stale >= PROGRESS_FROM {
            true => ProgressBar::new(stale as u64).with_style(style.expect("a valid template")),
            false => ProgressBar::hidden(),
        };
        let waiting = nodes.iter().map(|node| node.imports.len().into()).collect();
        let results = nodes.iter().map(|_| OnceLock::new()).collect();
        Schedule { nodes, sources, cache, importers, waiting, results, progress }
    }

    /// Fails with the errors of every module whose own imports were sound.
    fn run(self) -> Result<Vec<Compiled>, Failure> {
        rayon::scope(|scope| {
            let leaves = (0..self.nodes.len()).filter(|&at| self.nodes[at].imports.is_empty());
            leaves.for_each(|at| self.start(at, scope));
        });
        self.progress.finish_and_clear();
        let (mut compiled, mut errors) = (vec![], String::new());
        for result in self.results.into_iter().filter_map(OnceLock::into_inner) {
            match result {
                Ok(module) => compiled.push(module),
                Err(Failure(text)) => errors += &text,
            }
        }
        if errors.is_empty() { Ok(compiled) } else { Err(Failure(errors)) }
    }

    fn start<'s>(&'s self, at: usize, scope: &rayon::Scope<'s>) {
        scope.spawn(move |scope| {
            let cached = self.nodes[at].cached.as_ref().and_then(|c| postcard::from_bytes(c).ok());
            let result = cached.map_or_else(|| self.compile(at), Ok);
            if self.results[at].get_or_init(|| result).is_ok() {
                for &importer in &self.importers[at] {
                    if self.waiting[importer].fetch_sub(1, Ordering::AcqRel) == 1 {
                        self.start(importer, scope);
                    }
                }
            }
        });
    }

    /// The interfaces of everything that a module imports, directly or not.
    fn dependencies(&self, at: usize) -> Vec<Arc<Interface>> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![at]);
        while let Some(next) = pending.pop() {
            pending.extend(self.nodes[next].imports.iter().filter(|&&import| found.insert(import)));
        }
        let done = found.into_iter().filter_map(|import| self.results[import].get()?.as_ref().ok());
        done.map(|compiled| compiled.interface.clone()).collect()
    }

    fn compile(&self, at: usize) -> Result<Compiled, Failure> {
        let Node { file, header, slot, fingerprint, parsed, .. } = &self.nodes[at];
        self.progress.set_message(header.name.as_str());
        let parsed = parsed.lock().unwrap_or_else(PoisonError::into_inner).take();
        let parsed =
            parsed.map_or_else(|| file.parse(self.sources).map(|(parsed, _)| parsed), Ok)?;
        let start_pass = |pass| {
            activity::start_pass(pass);
            activity::work_on(GlobalName::new("", header.name));
        };
        start_pass("check");
        let library = |name| graph::parse_library_module(name, self.sources);
        let checked = check_module(parsed, &self.dependencies(at), &library)
            .map_err(|diagnostics| Failure(file.render(&diagnostics)))?;
        start_pass("desugar");
        let (core, late) = desugar(&file.origin.display(), &checked.module, &checked.environment);
        let warnings = [checked.warnings, late].concat();
        if warnings.iter().any(Diagnostic::is_error) {
            return Err(Failure(file.render(&warnings)));
        }
        let (interface, core) = (checked.interface.into(), Arc::new(link::Module::new(core)));
        let outline = if matches!(file.origin, Origin::User(_)) { checked.outline } else { vec![] };
        let compiled = Compiled { interface, core, warnings, outline };
        let payload = postcard::to_stdvec(&compiled).expect("plain data can be encoded");
        self.cache
            .write(*slot, &Entry { header: header.clone(), fingerprint: *fingerprint, payload });
        self.progress.inc(1);
        Ok(compiled)
    }
}
