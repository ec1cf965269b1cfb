//! Checked modules, kept between builds.
//!
//! A module has one file, which is replaced atomically when the module changes. The file starts with
//! a checksum, and says what contents it was made from. Whatever is wrong with it, or with the folder,
//! the only effect is a miss.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use lazuli_core::{Span, Symbol};
use serde::{Deserialize, Serialize};

pub type Hash = [u8; 32];

pub fn hash(bytes: &[u8]) -> Hash {
    blake3::hash(bytes).into()
}

/// The hash of a value's encoding.
pub fn hash_of(value: &impl Serialize) -> Hash {
    hash(&postcard::to_stdvec(value).expect("plain data can be encoded"))
}

/// What parsing a module tells about its place in a program.
#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub source: Hash,
    /// Each file that the preprocessor asked for, with the hash of what it got.
    pub includes: Vec<(String, Option<Hash>)>,
    pub name: Symbol,
    pub name_span: Span,
    pub imports: Vec<(Symbol, Span)>,
}

pub struct Entry {
    pub header: Header,
    /// Covers the header and the fingerprints of the imported modules.
    pub fingerprint: Hash,
    pub payload: Vec<u8>,
}

pub struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    /// `LAZULI_CACHE`, or else `lazuli` in the user's cache folder.
    pub fn open() -> Cache {
        let folder = env::var_os("LAZULI_CACHE").map(PathBuf::from);
        let folder = folder.or_else(|| Some(dirs::cache_dir()?.join("lazuli")));
        Cache {
            folder: folder.map(|folder| folder.join(&env!("LAZULI_FRONT_END_FINGERPRINT")[..16])),
        }
    }

    fn path(&self, slot: Hash) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(&blake3::Hash::from(slot).to_hex()[..32]))
    }

    pub fn read(&self, slot: Hash) -> Option<Entry> {
        let bytes = fs::read(self.path(slot)?).ok()?;
        let (_, contents) = bytes.split_first_chunk().filter(|(sum, rest)| **sum == hash(rest))?;
        let ((owner, header, fingerprint), payload): ((Hash, _, _), _) =
            postcard::take_from_bytes(contents).ok()?;
        (owner == slot).then(|| Entry { header, fingerprint, payload: payload.to_vec() })
    }

    /// Gives `None` if the entry could not be stored.
    pub fn write(&self, slot: Hash, entry: &Entry) -> Option<()> {
        let mut contents = postcard::to_stdvec(&(slot, &entry.header, entry.fingerprint)).ok()?;
        contents.extend(&entry.payload);
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let mut file = tempfile::NamedTempFile::new_in(folder).ok()?;
        file.write_all(&hash(&contents)).and_then(|()| file.write_all(&contents)).ok()?;
        file.persist(self.path(slot)?).ok().map(drop)
    }
}
