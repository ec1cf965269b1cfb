//! Checked modules, kept between builds.
//!
//! A module has one file, which is replaced atomically when the module changes. The file says what
//! contents it was made from, and ends in a checksum. Whatever is wrong with it, or with the folder,
//! the only effect is a miss.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use lazuli_core::{Span, Symbol};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::eviction;
use crate::interrupt;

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
    /// The folder for this version of the front end. Its parent holds those of all versions.
    folder: Option<PathBuf>,
}

impl Cache {
    /// `LAZULI_CACHE`, or else `lazuli` in the user's cache folder.
    pub fn open() -> Cache {
        let root = env::var_os("LAZULI_CACHE").filter(|root| !root.is_empty()).map(PathBuf::from);
        let root = root.or_else(|| Some(dirs::cache_dir()?.join("lazuli")));
        let version = &env!("LAZULI_FRONT_END_FINGERPRINT")[..eviction::FOLDER_NAME];
        Cache { folder: root.map(|root| root.join(version)) }
    }

    fn path(&self, slot: Hash) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(&blake3::Hash::from(slot).to_hex()[..eviction::ENTRY_NAME]))
    }

    /// The bytes that were stored in a slot. The checksum is keyed, so it fits no other slot.
    pub fn load(&self, slot: Hash) -> Option<Vec<u8>> {
        let mut contents = fs::read(self.path(slot)?).ok()?;
        let checksum = contents.split_off(contents.len().checked_sub(blake3::OUT_LEN)?);
        (blake3::keyed_hash(&slot, &contents) == *checksum).then_some(contents)
    }

    /// Gives `None` if the bytes could not be stored.
    pub fn store(&self, slot: Hash, contents: &[u8]) -> Option<()> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let _interrupts = interrupt::postpone();
        let mut file = NamedTempFile::with_prefix_in(eviction::UNFINISHED, folder).ok()?;
        file.write_all(contents).ok()?;
        file.write_all(blake3::keyed_hash(&slot, contents).as_bytes()).ok()?;
        file.persist(self.path(slot)?).ok()?;
        eviction::account(folder.parent()?, contents.len() as u64, eviction::LIMIT).ok()
    }

    pub fn read(&self, slot: Hash) -> Option<Entry> {
        let contents = self.load(slot)?;
        let ((header, fingerprint), payload) = postcard::take_from_bytes(&contents).ok()?;
        Some(Entry { header, fingerprint, payload: payload.to_vec() })
    }

    pub fn write(&self, slot: Hash, entry: &Entry) -> Option<()> {
        let mut contents = postcard::to_stdvec(&(&entry.header, entry.fingerprint)).ok()?;
        contents.extend(&entry.payload);
        self.store(slot, &contents)
    }
}
