//! Executables that `lazuli run` has made, kept in the cache so that it need not make them again.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::build::{Build, BuildOptions};
use crate::modules::{self, Cache, Hash, hash_of};

#[derive(Serialize, Deserialize)]
struct Entry<'a> {
    /// The fingerprint of the sources that it was made from.
    sources: Hash,
    warnings: &'a str,
    executable: &'a [u8],
}

/// Covers all that decides the executable, except for the text of the sources. A build that is asked
/// about itself has no slot.
fn slot(file: &Path, options: &BuildOptions) -> Option<Hash> {
    let compiler = fs::metadata(env::current_exe().ok()?).ok()?;
    let compiler = (compiler.ino(), compiler.len(), compiler.mtime(), compiler.mtime_nsec());
    let request =
        format!("{:?}", (env::current_dir().ok()?, file, options, env::var_os("LAZULI_CC")));
    (!options.timings && options.dump.is_empty()).then(|| hash_of(&(compiler, request)))
}

/// The warnings and the executable that a build would give, if no source has changed since [`store`].
pub fn find(file: &Path, options: &BuildOptions) -> Option<(String, Vec<u8>)> {
    let bytes = Cache::open().load(slot(file, options)?)?;
    let entry: Entry = postcard::from_bytes(&bytes).ok()?;
    (modules::fingerprint(file, &options.sources).ok()? == entry.sources)
        .then(|| (entry.warnings.to_owned(), entry.executable.to_vec()))
}

/// Gives `None` if the executable could not be stored.
pub fn store(file: &Path, options: &BuildOptions, build: &Build, executable: &[u8]) -> Option<()> {
    let entry = Entry { sources: build.fingerprint, warnings: &build.messages, executable };
    Cache::open().store(slot(file, options)?, &postcard::to_stdvec(&entry).ok()?)
}
