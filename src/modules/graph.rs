//! Follows imports from the main module. A module whose source is unchanged is not even parsed.

use std::borrow::Cow;
use std::sync::Mutex;

use lazuli_core::{Span, Symbol};
use lazuli_frontend::diagnostic::Diagnostic;
use lazuli_frontend::{Options, ParsedModule, known, parse_module};
use rustc_hash::FxHashMap;

use super::cache::{Cache, Entry, Hash, Header, hash, hash_of};
use super::sources::{Origin, Sources};
use crate::failure::Failure;
use crate::render::render;

/// A source file with the settings that it is compiled under.
pub struct File<'a> {
    pub origin: Origin,
    pub text: Cow<'a, [u8]>,
    options: Options,
}

impl File<'_> {
    pub fn render(&self, diagnostics: &[Diagnostic]) -> String {
        render(&self.origin.display(), &self.text, diagnostics)
    }

    pub fn fail(&self, diagnostic: Diagnostic) -> Failure {
        Failure(self.render(&[diagnostic]))
    }

    pub fn parse(&self, sources: &Sources) -> Result<(ParsedModule, Header), Failure> {
        let mut includes = vec![];
        let mut include = |name: &str| {
            let text = sources.include(name, &self.origin);
            includes.push((name.to_owned(), text.as_deref().map(hash)));
            text
        };
        let parsed = parse_module(&self.origin.display(), &self.text, &self.options, &mut include)
            .map_err(|diagnostics| Failure(self.render(&diagnostics)))?;
        let (name, name_span, imports) = (parsed.name(), parsed.name_span(), parsed.imports());
        Ok((parsed, Header { source: hash(&self.text), includes, name, name_span, imports }))
    }
}

pub struct Node<'a> {
    pub file: File<'a>,
    pub header: Header,
    /// The positions of the modules that it imports, all of which come before it.
    pub imports: Vec<usize>,
    pub slot: Hash,
    pub fingerprint: Hash,
    /// What the cache holds for exactly this fingerprint.
    pub cached: Option<Vec<u8>>,
    /// The syntax tree, if it had to be parsed to find its imports.
    pub parsed: Mutex<Option<ParsedModule>>,
}

/// The main module and all that it depends on, each after its imports.
pub fn discover<'a>(
    main: Origin,
    options: &Options,
    sources: &'a Sources,
    cache: &Cache,
) -> Result<Vec<Node<'a>>, Failure> {
    let (nodes, visited, open) = Default::default();
    let mut search = Search { options, sources, cache, nodes, visited, open };
    search.visit(main)?;
    let mut seen = FxHashMap::default();
    for node in &search.nodes {
        if let Some(other) = seen.insert(node.header.name, &node.file.origin) {
            let (name, first, second) =
                (node.header.name, other.display(), node.file.origin.display());
            let message =
                format!("the program has two modules called `{name}`: {first} and {second}");
            return Err(Failure::new(message));
        }
    }
    Ok(search.nodes)
}

struct Search<'a, 's> {
    options: &'s Options,
    sources: &'a Sources,
    cache: &'s Cache,
    nodes: Vec<Node<'a>>,
    /// A module has no position until its imports have theirs.
    visited: FxHashMap<Origin, Option<usize>>,
    /// The chain of imports that leads here.
    open: Vec<Symbol>,
}

fn library_options(origin: &Origin) -> Options {
    if origin.is_base() { Options::base() } else { Options::default() }
}

/// A library module that the program need not import, for an error to suggest.
pub fn parse_library_module(name: Symbol, sources: &Sources) -> Option<ParsedModule> {
    let origin = sources.library_module(name)?;
    let file =
        File { text: sources.read(&origin).ok()?, options: library_options(&origin), origin };
    file.parse(sources).ok().map(|(parsed, _)| parsed)
}

impl Search<'_, '_> {
    fn options_for(&self, origin: &Origin) -> Options {
        match origin {
            Origin::User(_) => self.options.clone(),
            Origin::Library(_) => library_options(origin),
        }
    }

    fn visit(&mut self, origin: Origin) -> Result<usize, Failure> {
        self.visited.insert(origin.clone(), None);
        let options = self.options_for(&origin);
        let file = File { text: self.sources.read(&origin)?, origin, options };
        let home = match &file.origin {
            Origin::User(path) => format!("{:?}", std::path::absolute(path).ok()),
            Origin::Library(_) => self.sources.library_name.clone(),
        };
        let settings = (&file.options.extensions, &file.options.defines, &file.options.warnings);
        let slot = hash_of(&(home, file.origin.display(), settings));
        let entry = self.cache.read(slot).filter(|Entry { header, .. }| {
            let included = |name| self.sources.include(name, &file.origin).as_deref().map(hash);
            header.source == hash(&file.text)
                && header.includes.iter().all(|(name, before)| included(name) == *before)
        });
        let (parsed, header) = match &entry {
            Some(entry) => (None, entry.header.clone()),
            None => file.parse(self.sources).map(|(parsed, header)| (Some(parsed), header))?,
        };

        self.open.push(header.name);
        let mut imports = vec![];
        for &(name, span) in &header.imports {
            let origin = self.sources.find(name, &file.origin);
            imports.push(self.import(&file, name, span, origin)?);
        }
        // Syntax such as `do` and `[a ..]` refers to the library whatever a module imports.
        if !file.origin.is_base() {
            for name in [Symbol::new("Prelude"), known::run_main_io().module] {
                let origin = self.sources.library_module(name);
                imports.push(self.import(&file, name, header.name_span, origin)?);
            }
        }
        self.open.pop();

        let imported: Vec<Hash> = imports.iter().map(|&at| self.nodes[at].fingerprint).collect();
        let fingerprint = hash_of(&(&header, settings, imported));
        let cached = entry.filter(|entry| entry.fingerprint == fingerprint).map(|e| e.payload);
        self.visited.insert(file.origin.clone(), Some(self.nodes.len()));
        let parsed = Mutex::new(parsed);
        self.nodes.push(Node { file, header, imports, slot, fingerprint, cached, parsed });
        Ok(self.nodes.len() - 1)
    }

    fn import(
        &mut self,
        importer: &File,
        name: Symbol,
        span: Span,
        origin: Option<Origin>,
    ) -> Result<usize, Failure> {
        let origin = origin.ok_or_else(|| importer.fail(self.missing(name, span)))?;
        let position = match self.visited.get(&origin) {
            Some(&Some(position)) => position,
            Some(None) => {
                let cycle = self.open.iter().skip_while(|&&open| open != name).chain([&name]);
                let cycle: Vec<&str> = cycle.map(|module| module.as_str()).collect();
                let message = format!("the imports form a cycle: {}", cycle.join(" imports "));
                let note = "`hs-boot` files and `SOURCE` imports are not supported";
                return Err(importer.fail(Diagnostic::error(span, message).note(note)));
            }
            None => self.visit(origin)?,
        };
        let Node { file, header, .. } = &self.nodes[position];
        if header.name != name {
            let message =
                format!("this file is imported as `{name}`, but holds module `{}`", header.name);
            return Err(file.fail(Diagnostic::error(header.name_span, message)));
        }
        Ok(position)
    }

    fn missing(&self, name: Symbol, span: Span) -> Diagnostic {
        let file = name.as_str().replace('.', "/");
        let diagnostic = Diagnostic::error(span, format!("cannot find the module `{name}`")).note(
            format!("it is not in lazuli's libraries, and no {file}.hs is beside the program or in a -i folder"),
        );
        if let Some(reason) = super::absent::reason(name.as_str()) {
            return diagnostic.note(reason);
        }
        let distance = |other: &&str| strsim::damerau_levenshtein(name.as_str(), other);
        match self.sources.library_module_names().min_by_key(distance) {
            Some(nearest) if distance(&nearest) <= 2 => {
                diagnostic.help(format!("did you mean `{nearest}`?"))
            }
            _ => diagnostic,
        }
    }
}
