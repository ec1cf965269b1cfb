//! Joins compiled modules into one program, loading only the definitions that the roots reach.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::*;

/// A module's Core, with each body encoded on its own so that it can be skipped.
#[derive(Serialize, Deserialize)]
pub struct Module {
    /// Name, whether it is a dictionary, and constructors.
    data_types: PrimaryMap<DataId, (GlobalName, bool, Vec<ConstructorId>)>,
    constructors: PrimaryMap<ConstructorId, Constructor>,
    globals: PrimaryMap<GlobalId, GlobalName>,
    /// Where in `encoded` to find the attributes and the body.
    definitions: Vec<(GlobalId, Range<usize>)>,
    rules: Vec<Rule>,
    spans: Vec<Span>,
    encoded: Vec<u8>,
}

impl Module {
    /// Packs what the desugarer made of one source file.
    pub fn new(program: Program) -> Module {
        let (mut definitions, mut encoded) = (vec![], vec![]);
        for (id, body) in program.definitions() {
            let start = encoded.len();
            encoded = postcard::to_extend(&(program.globals[id].attributes, body), encoded)
                .expect("Core can be encoded");
            definitions.push((id, start..encoded.len()));
        }
        let span = |origin| match origin {
            Origin::Source { span, .. } => span,
            Origin::Unknown | Origin::Inlined { .. } => Span::default(),
        };
        let data_types = program.data_types.into_iter();
        Module {
            data_types: data_types.map(|(_, d)| (d.name, d.dictionary, d.constructors)).collect(),
            constructors: program.constructors,
            globals: program.globals.values().map(|global| global.name).collect(),
            definitions,
            rules: program.rules,
            spans: program.sites.origins().map(span).collect(),
            encoded,
        }
    }
}

#[derive(Debug)]
pub struct Undefined(pub GlobalName);

impl fmt::Display for Undefined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no module of the program defines `{}`", self.0)
    }
}

impl std::error::Error for Undefined {}

/// The program that `roots` reach in `modules`, each of which comes with the name of its file.
///
/// With `rules`, it also has each rule for a global that is reached, and what that rule mentions.
/// Its `roots` are left for the caller to fill in from the globals returned.
pub fn link(
    modules: &[(Symbol, Arc<Module>)],
    roots: &[GlobalName],
    rules: bool,
) -> Result<(Program, Vec<GlobalId>), Undefined> {
    let mut linker = Linker { modules, ..Linker::default() };
    for (index, (_, module)) in modules.iter().enumerate() {
        linker.translations.push(Translation::default());
        for (id, range) in &module.definitions {
            linker.definitions.insert(module.globals[*id], (index, &module.encoded[range.clone()]));
        }
        for (id, (name, _, constructors)) in &module.data_types {
            if !constructors.is_empty() {
                linker.data_sources.entry(*name).or_insert((index, id));
            }
        }
        for rule in module.rules.iter().filter(|_| rules) {
            linker.rules.entry(module.globals[rule.head]).or_default().push((index, rule));
        }
    }
    let roots = roots.iter().map(|&name| linker.global(name)).collect();
    let mut next = 0;
    while next < linker.program.globals.len() {
        linker.load(GlobalId::new(next))?;
        next += 1;
    }
    Ok((linker.program, roots))
}

/// What a module's own numbers have become.
#[derive(Default)]
struct Translation {
    data_types: SecondaryMap<DataId, Option<DataId>>,
    sites: SecondaryMap<Site, Site>,
}

#[derive(Default)]
struct Linker<'a> {
    modules: &'a [(Symbol, Arc<Module>)],
    translations: Vec<Translation>,
    definitions: FxHashMap<GlobalName, (usize, &'a [u8])>,
    data_sources: FxHashMap<GlobalName, (usize, DataId)>,
    rules: FxHashMap<GlobalName, Vec<(usize, &'a Rule)>>,
    globals: FxHashMap<GlobalName, GlobalId>,
    data_types: FxHashMap<GlobalName, DataId>,
    program: Program,
}

impl Linker<'_> {
    fn global(&mut self, name: GlobalName) -> GlobalId {
        let declare = || Global { name, attributes: Attributes::default(), body: None };
        *self.globals.entry(name).or_insert_with(|| self.program.globals.push(declare()))
    }

    fn load(&mut self, id: GlobalId) -> Result<(), Undefined> {
        let name = self.program.globals[id].name;
        let &(from, bytes) = self.definitions.get(&name).ok_or(Undefined(name))?;
        let (mut attributes, mut body): (Attributes, Body) =
            postcard::from_bytes(bytes).expect("`Module::new` encoded it");
        self.site(from, &mut attributes.site);
        self.variables(from, &mut body.variables);
        self.expr(from, &mut body.expr);
        self.program.globals[id] = Global { name, attributes, body: Some(body) };
        for (from, rule) in self.rules.remove(&name).unwrap_or_default() {
            let mut rule = Rule { head: id, ..rule.clone() };
            self.variables(from, &mut rule.variables);
            for expr in rule.patterns.iter_mut().chain([&mut rule.replacement]) {
                self.expr(from, expr);
            }
            self.program.rules.push(rule);
        }
        Ok(())
    }

    fn site(&mut self, from: usize, site: &mut Site) {
        let translated = &mut self.translations[from].sites[*site];
        if *translated == Site::UNKNOWN && *site != Site::UNKNOWN {
            let (file, module) = &self.modules[from];
            *translated = self.program.sites.source(*file, module.spans[site.index()]);
        }
        *site = *translated;
    }

    fn data_type(&mut self, from: usize, local: DataId) -> DataId {
        if let Some(id) = self.translations[from].data_types[local] {
            return id;
        }
        let (name, dictionary, _) = self.modules[from].1.data_types[local];
        let id = match self.data_types.get(&name) {
            Some(&id) => id,
            None => self.load_data_type(DataType { name, dictionary, constructors: vec![] }),
        };
        self.translations[from].data_types[local] = Some(id);
        id
    }

    fn load_data_type(&mut self, data_type: DataType) -> DataId {
        let name = data_type.name;
        let data = self.program.data_types.push(data_type);
        self.data_types.insert(name, data);
        let Some(&(from, local)) = self.data_sources.get(&name) else { return data };
        let module = &self.modules[from].1;
        for &constructor in &module.data_types[local].2 {
            let mut constructor = Constructor { data, ..module.constructors[constructor].clone() };
            constructor.fields.iter_mut().for_each(|field| self.shape(from, &mut field.shape));
            let id = self.program.constructors.push(constructor);
            self.program.data_types[data].constructors.push(id);
        }
        data
    }

    fn constructor(&mut self, from: usize, id: &mut ConstructorId) {
        let Constructor { data, tag, .. } = self.modules[from].1.constructors[*id];
        let data = self.data_type(from, data);
        *id = self.program.data_types[data].constructors[tag as usize];
    }

    fn shape(&mut self, from: usize, shape: &mut Shape) {
        shape.data = shape.data.map(|data| self.data_type(from, data));
    }

    fn variables(&mut self, from: usize, variables: &mut Variables) {
        for binder in variables.values_mut() {
            self.shape(from, &mut binder.shape);
            self.site(from, &mut binder.site);
        }
    }

    fn expr(&mut self, from: usize, expr: &mut Expr) {
        expr.walk_mut(&mut |node| {
            if let Some(site) = node.site_mut() {
                self.site(from, site);
            }
            match node {
                Expr::Global(id) => *id = self.global(self.modules[from].1.globals[*id]),
                Expr::Construct(id, ..) => self.constructor(from, id),
                Expr::Case(case) => {
                    for alternative in &mut case.alternatives {
                        if let Pattern::Constructor(id, _) = &mut alternative.pattern {
                            self.constructor(from, id);
                        }
                    }
                }
                _ => {}
            }
        });
    }
}
