//! Whatever state the cache is in, the same sources give the same executable.

use std::fs::{self, File, FileTimes};
use std::time::SystemTime;

use crate::project::{HELLO, Outcome, Project};

fn build(project: &Project) -> Vec<u8> {
    project.succeeds(&["build", "A.hs"]);
    project.read("A")
}

#[test]
fn builds_that_fill_a_cache_at_once_agree_and_damage_only_costs_time() {
    let mut project = Project::new(&[("A.hs", HELLO)]);
    let expected = build(&project);
    project.environment = vec![("LAZULI_CACHE", project.path("missing/cache"))];
    let start = |name| project.command(&["build", "A.hs", "-o", name]).spawn().unwrap();
    let names = ["first", "second", "first"];
    assert!(names.map(start).map(|mut child| child.wait().unwrap().success()) == [true; 3]);
    assert!(names.iter().all(|name| project.read(name) == expected), "in parallel");
    assert!(build(&project) == expected, "warm");
    assert_eq!(project.succeeds(&["run", "A.hs"]), "hello\n");

    let mut entries = project.listing("missing/cache");
    entries.retain(|path| path.is_file() && path.file_name().unwrap().len() == 32);
    assert!(entries.len() > 10);
    let contents: Vec<Vec<u8>> = entries.iter().map(|entry| fs::read(entry).unwrap()).collect();
    for (index, entry) in entries.iter().enumerate() {
        let mut bytes = contents[index].clone();
        let middle = bytes.len() / 2;
        match index % 4 {
            0 => bytes[middle] ^= 1,
            1 => bytes.truncate(middle),
            2 => bytes.clear(),
            _ => bytes.clone_from(&contents[index - 1]),
        }
        fs::write(entry, bytes).unwrap();
    }
    assert!(build(&project) == expected, "damaged");
    assert_eq!(project.succeeds(&["run", "A.hs"]), "hello\n");
}

#[test]
fn an_edit_that_keeps_the_size_and_the_date_is_seen() {
    let project = Project::new(&[("A.hs", "import B\nmain = print b")]);
    for value in ["1", "2", "1"] {
        project.write("B.hs", format!("module B where\nb = {value}"));
        let file = File::options().write(true).open(project.path("B.hs")).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert_eq!(project.succeeds(&["run", "A.hs"]).trim_end(), value);
    }
}

#[test]
fn a_cache_that_cannot_be_made_is_done_without() {
    let mut project = Project::new(&[("A.hs", HELLO), ("plain file", "")]);
    project.environment = vec![("LAZULI_CACHE", project.path("plain file/cache"))];
    assert_eq!(project.succeeds(&["run", "A.hs"]), "hello\n");
}

#[test]
fn entries_of_an_old_compiler_make_way() {
    let (old, foreign) = (format!("cache/{:016x}/{:032x}", 1, 2), "cache/holiday.jpg");
    let mut project = Project::new(&[("A.hs", HELLO), (&old, ""), (foreign, "")]);
    for name in [&old, foreign] {
        let file = File::options().write(true).open(project.path(name)).unwrap();
        file.set_len(1 << 30).unwrap();
        let long_ago = SystemTime::UNIX_EPOCH;
        file.set_times(FileTimes::new().set_modified(long_ago).set_accessed(long_ago)).unwrap();
    }
    project.environment = vec![("LAZULI_CACHE", project.path("cache"))];
    project.succeeds(&["check", "A.hs"]);
    assert!(!project.path(&old).exists() && project.path(foreign).exists());
}

#[test]
fn neither_the_folder_nor_the_number_of_threads_changes_the_executable() {
    let source = "import qualified Data.Map as Map\nimport Control.Monad.State\nimport Text.Printf\n\
                  main = do\n  counts <- flip execStateT Map.empty . mapM_ add . words =<< getContents\n  \
                  forM_ (Map.toList counts) (uncurry (printf \"%s %.1f\\n\"))\n  \
                  where add word = modify (Map.insertWith (+) word (read \"1\" :: Double))";
    let [first, second] = ["1", "5"].map(|threads| {
        let project = Project::new(&[("A.hs", source)]);
        Outcome::of(project.command(&["build", "A.hs"]).env("RAYON_NUM_THREADS", threads))
            .success();
        project.read("A")
    });
    assert!(first == second);
}
