//! Keeps the cache below a size, by dropping the entries that were used longest ago.
//!
//! Listing the whole cache would cost a small build more than compiling does. So the length of one
//! file counts the units written since the last sweep, and only an eighth of the limit starts
//! another. Parallel builds may lose some of that count, which only delays a sweep.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;

/// The bytes of entries that a sweep leaves.
pub const LIMIT: u64 = 512 << 20;

/// How many units lie between two sweeps. The file that counts them stays small for `ulimit -f`.
const UNITS: u64 = 1 << 14;

/// The lengths of the hexadecimal names of a compiler's folder, and of an entry in it.
pub const FOLDER_NAME: usize = 16;
pub const ENTRY_NAME: usize = 32;

/// What the name of an entry starts with until it is complete.
pub const UNFINISHED: &str = "unfinished-";

/// Notes that `bytes` were written under `root`, and sweeps it if that is due.
pub fn account(root: &Path, bytes: u64, limit: u64) -> io::Result<()> {
    let path = root.join("lazuli-written");
    let before = fs::metadata(&path).map_or(UNITS, |counter| counter.len());
    let counter = File::options().create(true).append(true).open(path)?;
    let after = before + (bytes * UNITS).div_ceil(limit / 8);
    if after < UNITS {
        return counter.set_len(after);
    }
    counter.set_len(0)?;
    sweep(root, limit)
}

/// The user may have named any folder as the cache, so only our own kinds of name are touched.
fn sweep(root: &Path, limit: u64) -> io::Result<()> {
    let is_hash = |entry: &DirEntry, length| {
        let name = entry.file_name();
        name.len() == length && name.as_encoded_bytes().iter().all(u8::is_ascii_hexdigit)
    };
    let is_unfinished =
        |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(UNFINISHED.as_bytes());
    let folders = fs::read_dir(root)?.flatten().filter(|folder| is_hash(folder, FOLDER_NAME));
    let mut entries = vec![];
    for entry in folders.flat_map(|folder| fs::read_dir(folder.path())).flatten().flatten() {
        if let Ok(found) = entry.metadata()
            && (is_hash(&entry, ENTRY_NAME) || is_unfinished(&entry))
        {
            entries.push((found.modified()?.max(found.accessed()?), found.len(), entry.path()));
        }
    }
    entries.sort_by_key(|&(used, ..)| Reverse(used));
    let mut total = 0;
    for (_, bytes, path) in entries {
        total += bytes;
        // Another build may be sweeping too, and a folder only goes with its last entry.
        if total > limit && fs::remove_file(&path).is_ok() {
            path.parent().map(fs::remove_dir);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn the_cache_stays_small_and_keeps_the_latest_entries() {
        let root = tempfile::tempdir().unwrap();
        let entry = |index: u64| root.path().join(format!("{:016x}/{index:032x}", index / 50));
        let foreign = [root.path().join("notes"), entry(50).with_file_name("notes")];
        for index in 0..500 {
            fs::create_dir_all(entry(index).parent().unwrap()).unwrap();
            let file = File::create(entry(index)).unwrap();
            file.set_len(100).unwrap();
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(index);
            file.set_times(fs::FileTimes::new().set_modified(time).set_accessed(time)).unwrap();
            if index == 50 {
                foreign.iter().for_each(|path| fs::write(path, "mine").unwrap());
            }
            account(root.path(), 100, 8000).unwrap();
            assert!((0..=index).filter(|&old| entry(old).exists()).count() <= 90);
        }
        assert!((420..500).all(|index| entry(index).exists()));
        assert!(foreign.iter().all(|path| path.exists()) && !entry(0).parent().unwrap().exists());
    }
}
