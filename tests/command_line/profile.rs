//! `lazuli profile`. The faults that it finds are in `faults.rs`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use expect_test::expect;
use serde_json::Value;

use crate::project::{Outcome, Project, without_figures};

/// It keeps 50,000 links of 24 bytes from line 5, and as many list cells that line 9 asks for.
const KEEPER: &str = "\
data Chain = End | Link !Int !Chain

{-# NOINLINE chain #-}
chain :: Int -> Chain
chain n = if n == 0 then End else Link n (chain (n - 1)) -- <script>alert(\"&amp;\")</script>

{-# NOINLINE numbers #-}
numbers :: Chain -> [Int]
numbers links = reverse (go [] links)
  where go done End = done
        go done (Link n rest) = go (n : done) rest

{-# NOINLINE size #-}
size :: Chain -> Int -> Int
size End total = total
size (Link _ rest) total = size rest $! total + 1

{-# NOINLINE count #-}
count :: Int
count = 50000

main = let links = chain count in print (size links $! last (numbers links))
";

fn profile(project: &Project, arguments: &[&str]) -> Value {
    serde_json::from_str(&project.succeeds(&[&["profile", "--json"], arguments].concat())).unwrap()
}

fn total(rows: &Value) -> u64 {
    rows.as_array().unwrap().iter().map(|row| row["bytes"].as_u64().unwrap()).sum()
}

#[test]
fn every_kind_of_object_adds_up_to_what_an_ordinary_build_allocates() {
    let source = fs::read_to_string("tests/profile/everything.hs").unwrap();
    let project = Project::new(&[("A.hs", &source)]);
    let ordinary = project.lazuli(&["run", "A.hs", "--", "+RTS", "-t"]);
    let allocated: u64 = ordinary.stderr.split(' ').nth(1).unwrap().parse().unwrap();
    for flags in [&["+RTS", "-t"][..], &["+RTS", "-t", "-A16k", "--verify-heap"]] {
        let outcome = project.lazuli(&[&["profile", "A.hs", "--json", "--"], flags].concat());
        assert!(outcome.stderr.starts_with(&ordinary.stdout), "{outcome:?}");
        assert!(outcome.stderr.contains(&format!(" {allocated} bytes")), "{outcome:?}");
        let profile: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_eq!(profile["bytes"], allocated);
        assert_eq!([&profile["lines"], &profile["functions"]].map(total), [allocated; 2]);
        let (lines, heap) = (profile["lines"].to_string(), profile["heap"].to_string());
        for kind in [
            "thunk",
            "closure",
            "partial app",
            "mutable var",
            "boxed array",
            "byte array",
            "63 bits",
        ] {
            assert!(lines.contains(kind) && heap.contains(kind), "no {kind}");
        }
    }
}

#[test]
fn objects_are_counted_exactly_and_the_librarys_go_to_the_line_that_called_it() {
    let profile = profile(&Project::new(&[("A.hs", KEEPER)]), &["A.hs"]);
    let lines = profile["lines"].as_array().unwrap();
    for number in [5, 9, 11] {
        let line = lines.iter().find(|line| line["line"] == number).unwrap();
        let objects = &line["allocates"][0];
        assert_eq!((&objects["objects"], &objects["bytes"]), (&50_000.into(), &1_200_000.into()));
    }
    let bands =
        profile["heap"].as_array().unwrap().iter().flat_map(|at| at["by_site"].as_array().unwrap());
    let links = bands.filter(|band| band["name"] == "A.hs:5: `Link`");
    assert_eq!(links.map(|band| band["bytes"].as_u64().unwrap()).max(), Some(1_200_000));
}

#[test]
fn the_text_follows_the_programs_own_output() {
    let text = Project::new(&[("A.hs", KEEPER)]).succeeds(&["profile", "A.hs", "--top", "0"]);
    let words = text.lines().filter(|line| !line.contains('█')).collect::<Vec<_>>().join("\n");
    expect![[r#"
        N

        A.hs allocated N bytes in N objects.

        bytes share objects line function mostly
        N N N N more

        bytes share objects function
        N N N N more

        The live heap peaked at N bytes, N of the way through:


        live bytes share allocated at
        N N N more

        live bytes share constructor
        N N N more"#]]
    .assert_eq(&without_figures(&words));
}

#[test]
fn the_page_is_whole_and_its_source_stays_text() {
    let project = Project::new(&[("<b> é.hs", KEEPER)]);
    project.succeeds(&["profile", "<b> é.hs", "--html"]);
    let page = String::from_utf8(project.read("<b> é.html")).unwrap();
    assert!(page.contains("&lt;script&gt;alert(&quot;&amp;amp;&quot;)&lt;/script&gt;"));
    assert!(page.contains("Profile of &lt;b&gt; é.hs") && page.contains("<polygon"));
    assert!(["<script", "<link", "src=", "url(", "http"].iter().all(|text| !page.contains(text)));
    project.refuses(&["profile", "<b> é.hs", "--html", "<b> é.hs"], "would be a source file");
}

#[test]
fn a_program_that_fails_has_a_profile_unless_it_is_killed() {
    let project = Project::new(&[
        ("Fails.hs", "import System.Exit\nmain = exitWith (ExitFailure 3)"),
        ("Killed.hs", "foreign import ccall abort :: IO ()\nmain = abort"),
    ]);
    let outcome = project.lazuli(&["profile", "Fails.hs"]);
    assert!(outcome.status == 3 && outcome.stdout.contains("Fails.hs allocated"), "{outcome:?}");
    project.refuses(&["profile", "Killed.hs"], "before it wrote its profile");
}

#[test]
fn ctrl_c_ends_the_program_and_not_the_report() {
    use std::os::unix::process::CommandExt;
    let source = "import System.IO\nmain = putStrLn \"ready\" >> hFlush stdout >> print (length (show [1 ..]))";
    let project = Project::new(&[("A.hs", source)]);
    let mut command = project.command(&["profile", "A.hs"]);
    let mut child = command.process_group(0).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "ready");
    Outcome::of(Command::new("sh").args(["-c", &format!("kill -INT -{}", child.id())])).success();
    assert!(lines.collect::<String>().contains("A.hs allocated"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
