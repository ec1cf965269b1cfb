//! The files of `modules/` each hold many small modules, after lines like `-- file: name.hs`.

use std::fs;
use std::path::{Path, PathBuf};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/front_end/modules").join(name)
}

/// The name and the text of each module.
pub fn modules(archive: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(archive).unwrap();
    let module = |part: &str| {
        let (name, source) = part.split_once('\n').unwrap();
        (name.to_owned(), format!("{}\n", source.trim_end()))
    };
    let modules: Vec<_> = text.split("-- file: ").skip(1).map(module).collect();
    assert!(!modules.is_empty(), "{} holds no module", archive.display());
    modules
}
