//! Embeds the Haskell libraries, and fingerprints the sources that decide what a cached module holds.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

fn files(folder: &str) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed={folder}");
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.map(|entry| entry.expect("the source tree is readable"));
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

fn fingerprint(files: &[PathBuf]) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    for file in files {
        hasher.update(file.as_os_str().as_encoded_bytes());
        hasher.update(blake3::hash(&fs::read(file).expect("a source is readable")).as_bytes());
    }
    hasher.finalize()
}

fn main() {
    let library = files("lib");
    let mut table = String::from("&[\n");
    for file in &library {
        let name = file.strip_prefix("lib").expect("found there");
        let path = fs::canonicalize(file).expect("a source exists");
        writeln!(table, "({name:?}, include_bytes!({path:?})),").expect("a string takes any text");
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("library.rs"), table + "]").expect("OUT_DIR is writable");

    let front_end = ["core/src", "frontend/src", "src/modules"].map(files).concat();
    println!("cargo::rustc-env=LAZULI_FRONT_END_FINGERPRINT={}", fingerprint(&front_end));
    println!("cargo::rustc-env=LAZULI_LIBRARY_FINGERPRINT={}", fingerprint(&library));
}
