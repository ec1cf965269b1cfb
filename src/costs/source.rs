//! The user's own source, and the places in it that a site stands for.

use std::fs;
use std::rc::Rc;

use lazuli_core::{ConstructorId, Expr, Origin, Program, Site, Sites, Span, Symbol};
use lazuli_frontend::outline::Definition;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::failure::Failure;
use crate::modules::OwnModule;

/// A span in one of the user's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    pub file: usize,
    pub span: Span,
}

impl Place {
    pub fn line(self) -> u32 {
        self.span.start.line
    }

    pub fn contains(self, inner: Place) -> bool {
        self.file == inner.file
            && self.span.start <= inner.span.start
            && inner.span.end <= self.span.end
    }
}

/// A place as a report gives it.
#[derive(Clone, Debug, Serialize)]
pub struct Location {
    pub file: &'static str,
    pub line: u32,
    pub column: u32,
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

pub struct File {
    pub name: Symbol,
    pub module: Symbol,
    pub lines: Vec<String>,
    /// In order of their starts, so each comes before those inside it.
    pub definitions: Vec<Definition>,
    /// For each definition, the one that it is local to.
    parents: Vec<Option<usize>>,
}

pub struct UserCode {
    pub files: Vec<File>,
    /// The computations that are written as lazy fields, in order: of which constructor, and at which index.
    fields: Vec<(Place, ConstructorId, usize)>,
}

impl UserCode {
    /// `linked` is the program before optimisation.
    pub fn read(modules: &[OwnModule], linked: &Program) -> Result<UserCode, Failure> {
        let mut files = vec![];
        for OwnModule { name, path, outline } in modules {
            let bytes = fs::read(path).map_err(Failure::io("read", path))?;
            let text = String::from_utf8_lossy(&bytes);
            let lines = text.trim_start_matches('\u{feff}').lines().map(str::to_owned).collect();
            let mut definitions = outline.clone();
            definitions.sort_by_key(|found| (found.span.start, std::cmp::Reverse(found.span.end)));
            let (mut parents, mut open) = (vec![], Vec::<usize>::new());
            for (index, definition) in definitions.iter().enumerate() {
                while open
                    .pop_if(|outer| definitions[*outer].span.end < definition.span.end)
                    .is_some()
                {}
                parents.push(open.last().copied());
                open.push(index);
            }
            let file = Symbol::new(&path.display().to_string());
            files.push(File { name: file, module: *name, lines, definitions, parents });
        }
        let mut user = UserCode { files, fields: vec![] };
        for (_, body) in linked.definitions() {
            body.expr.walk(&mut |expr| {
                let Expr::Construct(id, fields, _) = expr else { return };
                for (index, field) in fields.iter().enumerate() {
                    let place = user.written(&linked.sites, field.site());
                    user.fields.extend(place.map(|place| (place, *id, index)));
                }
            });
        }
        user.fields.sort_by_key(|&(place, ..)| place);
        Ok(user)
    }

    /// The lazy field that a place is written in, unless another starts between the two.
    pub fn field_around(&self, place: Place) -> Option<(Place, ConstructorId, usize)> {
        let start = |place: Place| (place.file, place.span.start);
        let started = self.fields.partition_point(|&(field, ..)| start(field) <= start(place));
        self.fields[..started].last().copied().filter(|(field, ..)| field.contains(place))
    }

    pub fn has_module(&self, module: Symbol) -> bool {
        self.files.iter().any(|file| file.module == module)
    }

    /// Each definition with its extent.
    pub fn definitions(&self) -> impl Iterator<Item = (Place, &Definition)> {
        self.files.iter().enumerate().flat_map(|(file, found)| {
            found.definitions.iter().map(move |each| (Place { file, span: each.span }, each))
        })
    }

    /// The definitions around a place, innermost first.
    pub fn around(&self, place: Place) -> impl Iterator<Item = (Place, &Definition)> {
        let File { definitions, parents, .. } = &self.files[place.file];
        let started = definitions.partition_point(|each| each.span.start <= place.span.start);
        std::iter::successors(started.checked_sub(1), |&index| parents[index])
            .map(move |index| {
                (Place { span: definitions[index].span, ..place }, &definitions[index])
            })
            .filter(move |(extent, _)| extent.contains(place))
    }

    /// The top-level function or method that a place is in.
    pub fn function(&self, place: Place) -> Option<(Place, &Definition)> {
        self.around(place).last()
    }

    pub fn location(&self, place: Place) -> Location {
        let (file, start) = (self.files[place.file].name.as_str(), place.span.start);
        Location { file, line: start.line, column: start.column }
    }

    /// The first line of a place.
    pub fn line(&self, place: Place) -> &str {
        let index = (place.line() as usize).saturating_sub(1);
        self.files[place.file].lines.get(index).map_or("", String::as_str)
    }

    fn place(&self, file: Symbol, span: Span) -> Option<Place> {
        Some(Place { file: self.files.iter().position(|own| own.name == file)?, span })
    }

    /// Where the code at a site was written, if the user wrote it.
    pub fn written(&self, sites: &Sites, mut site: Site) -> Option<Place> {
        loop {
            match sites.origin(site) {
                Origin::Unknown => return None,
                Origin::Source { file, span } => return self.place(file, span),
                Origin::Inlined { original, .. } => site = original,
            }
        }
    }
}

/// The user's part of an inlining chain, innermost first.
pub type Frames = Rc<[Place]>;

/// Finds the frames of sites. Chains share their parts, so each is worked out once.
pub struct Chains<'p> {
    sites: &'p Sites,
    user: &'p UserCode,
    known: FxHashMap<Site, Frames>,
}

impl<'p> Chains<'p> {
    pub fn new(sites: &'p Sites, user: &'p UserCode) -> Chains<'p> {
        Chains { sites, user, known: FxHashMap::default() }
    }

    pub fn frames(&mut self, site: Site) -> Frames {
        if let Some(frames) = self.known.get(&site) {
            return frames.clone();
        }
        let frames: Frames = match self.sites.origin(site) {
            Origin::Unknown => Frames::default(),
            Origin::Source { file, span } => self.user.place(file, span).into_iter().collect(),
            Origin::Inlined { original, call } => match [original, call].map(|s| self.frames(s)) {
                [inner, outer] if inner.is_empty() => outer,
                [inner, outer] if outer.is_empty() => inner,
                [inner, outer] => {
                    let further = outer.iter().filter(|place| !inner.contains(place));
                    inner.iter().chain(further).copied().collect()
                }
            },
        };
        self.known.insert(site, frames.clone());
        frames
    }
}
