//! Where modules and included files come from: the user's folders, and the libraries.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use lazuli_core::Symbol;
use lazuli_frontend::MAX_SOURCE_BYTES;
use walkdir::WalkDir;

use crate::failure::Failure;

/// The files of `lib/`, by their paths in it.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/library.rs"));

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    User(PathBuf),
    /// A path in `lib/`, which starts with the package.
    Library(String),
}

impl Origin {
    /// What messages call the file.
    pub fn display(&self) -> String {
        match self {
            Origin::User(path) => path.display().to_string(),
            Origin::Library(path) => path.clone(),
        }
    }

    pub fn is_base(&self) -> bool {
        matches!(self, Origin::Library(path) if path.starts_with("base/"))
    }
}

pub struct Sources {
    folders: Vec<PathBuf>,
    library: BTreeMap<String, Cow<'static, [u8]>>,
    /// The path in the library of each module.
    library_modules: BTreeMap<String, String>,
    /// Tells the cache entries of different libraries apart.
    pub library_name: String,
}

impl Sources {
    /// `LAZULI_LIB` names a folder to use in place of the embedded libraries.
    pub fn new(folders: Vec<PathBuf>) -> Result<Sources, Failure> {
        let (library, library_name) = match env::var_os("LAZULI_LIB").map(PathBuf::from) {
            Some(folder) => (read_library(&folder)?, folder.display().to_string()),
            None => (
                EMBEDDED.iter().map(|&(path, text)| (path.into(), text.into())).collect(),
                env!("LAZULI_LIBRARY_FINGERPRINT").into(),
            ),
        };
        let module = |path: &String| {
            let (_package, file) = path.strip_suffix(".hs")?.split_once('/')?;
            Some((file.replace('/', "."), path.clone()))
        };
        let library_modules = library.keys().filter_map(module).collect();
        Ok(Sources { folders, library, library_modules, library_name })
    }

    /// The user's own module of that name comes first, but the libraries only see each other.
    pub fn find(&self, module: Symbol, importer: &Origin) -> Option<Origin> {
        let file = module.as_str().replace('.', "/");
        let folders = self.folders.iter().filter(|_| matches!(importer, Origin::User(_)));
        let mut paths =
            folders.flat_map(|f| ["hs", "lhs"].map(|end| f.join(format!("{file}.{end}"))));
        paths.find(|path| path.is_file()).map(Origin::User).or_else(|| self.library_module(module))
    }

    pub fn library_module(&self, module: Symbol) -> Option<Origin> {
        self.library_modules.get(module.as_str()).cloned().map(Origin::Library)
    }

    pub fn library_module_names(&self) -> impl Iterator<Item = &str> {
        self.library_modules.keys().map(String::as_str)
    }

    pub fn read(&self, origin: &Origin) -> Result<Cow<'_, [u8]>, Failure> {
        match origin {
            Origin::User(path) => {
                read_source(path).map(Cow::Owned).map_err(Failure::io("read", path))
            }
            Origin::Library(path) => Ok(Cow::Borrowed(&self.library[path])),
        }
    }

    /// The file that an `#include` in one of the user's files stands for.
    pub fn include_path(&self, name: &str, from: &Path) -> Option<PathBuf> {
        let folders = from.parent().into_iter().chain(self.folders.iter().map(|f| &**f));
        folders.map(|folder| folder.join(name)).find(|path| path.is_file())
    }

    /// The text of an `#include`: beside the file, or in a search folder, or for a library module
    /// anywhere on the way up to its package.
    pub fn include(&self, name: &str, from: &Origin) -> Option<Vec<u8>> {
        match from {
            Origin::User(path) => read_source(&self.include_path(name, path)?).ok(),
            Origin::Library(path) => Path::new(path).ancestors().skip(1).find_map(|folder| {
                self.library.get(folder.join(name).to_str()?).map(|text| text.to_vec())
            }),
        }
    }
}

/// Stops one byte past the limit, which is enough for the front end to refuse the file.
fn read_source(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = vec![];
    fs::File::open(path)?.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_library(folder: &Path) -> Result<BTreeMap<String, Cow<'static, [u8]>>, Failure> {
    let mut library = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let entry =
            entry.map_err(|error| Failure::new(format!("cannot read LAZULI_LIB: {error}")))?;
        if entry.file_type().is_file() {
            let text = fs::read(entry.path()).map_err(Failure::io("read", entry.path()))?;
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            library.insert(name.display().to_string(), text.into());
        }
    }
    Ok(library)
}
