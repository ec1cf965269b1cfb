//! `lazuli explain`. The faults that it finds are in `faults.rs`.

use expect_test::expect;
use serde_json::Value;

use crate::project::Project;

const MIX: &str = "\
module Mix where

{-# NOINLINE mix #-}
mix :: Int -> Int -> Int
mix a b = (a * 31 + b) `mod` 1000003
";

const MAIN: &str = "\
import Mix

{-# NOINLINE walk #-}
walk :: Int -> Int -> Int
walk acc 0 = acc
walk acc n
  | n < 0 = 0
  | otherwise = walk (mix acc n) (n - 1)

{-# NOINLINE power #-}
power :: Num a => a -> Int -> a
power x n = if n == 0 then 1 else x * power x (n - 1)

unused = ()

main = do
  n <- readLn
  print (walk 0 n)
  print (power n n + 1)
  print (power (fromIntegral n) n > (2 :: Double))
";

fn project() -> Project {
    Project::new(&[("Main.hs", MAIN), ("Mix.hs", MIX)])
}

#[test]
fn a_cost_comes_with_its_line_its_reason_and_advice() {
    expect![[r#"
        == walk, line 5 of Main.hs
        `walk` takes `acc` lazily, `n` unboxed; its result is an ordinary value.
        `walk` takes `acc` unboxed, `n` unboxed; its result is an ordinary value.

        Main.hs:8:22: in a loop: a thunk for `acc` (24 bytes)
          8 |   | otherwise = walk (mix acc n) (n - 1)
            |                      ^^^^^^^^^^^
          why: line 7 returns without using `acc`
          try: a bang pattern, `!acc` on line 5, would evaluate it first and let it be unboxed

        An integer of over 63 bits would be boxed on line 5.

    "#]]
    .assert_eq(&project().succeeds(&["explain", "Main.hs", "walk"]));
}

#[test]
fn each_specialised_copy_has_its_convention() {
    expect![[r#"
        == power, line 12 of Main.hs
        `power` for Num Double takes `x` unboxed, `n` unboxed; its result is unboxed.
        `power` for Num Int takes `x` unboxed, `n` unboxed; its result is unboxed.
        No allocation, dictionary or unknown call is left in it.

    "#]]
    .assert_eq(&project().succeeds(&["explain", "Main.hs", "power"]));
}

#[test]
fn a_name_may_be_qualified_unused_or_wrong() {
    let project = project();
    assert!(
        project
            .succeeds(&["explain", "Main.hs", "Mix.mix"])
            .starts_with("== mix, line 5 of Mix.hs")
    );
    assert!(project.succeeds(&["explain", "Main.hs", "unused"]).contains("It is never used."));
    project.refuses(&["explain", "Main.hs", "wlak"], "no function `wlak`; did you mean `walk`?");
}

#[test]
fn loops_come_first_and_library_code_is_charged_to_the_callers_line() {
    let text = project().succeeds(&["explain", "Main.hs", "--json"]);
    let explanation: Value = serde_json::from_str(&text).unwrap();
    let functions = explanation["functions"].as_array().unwrap();
    assert_eq!(functions[0]["name"], "walk");
    assert_eq!(functions[0]["costs"][0]["runs"], "in_a_loop");
    let costs = || functions.iter().flat_map(|function| function["costs"].as_array().unwrap());
    assert!(costs().all(|cost| cost["file"] == "Main.hs" || cost["file"] == "Mix.hs"));
    assert!(costs().any(|cost| cost["kind"] == "library" && cost["line"] == 17));
}

#[test]
fn a_file_with_tabs_and_a_byte_order_mark_is_shown_as_it_looks() {
    let odd = format!(
        "\u{feff}{}",
        MAIN.replace("  |", "\t|").replace("acc", "été").replace('\n', "\r\n")
    );
    let project = Project::new(&[("my app/Main.hs", &odd), ("my app/Mix.hs", MIX)]);
    let text = project.succeeds(&["explain", "my app/Main.hs", "walk"]);
    let lines: Vec<&str> = text.lines().collect();
    let shown = lines.iter().position(|line| line.contains("walk (mix été n)")).unwrap();
    assert_eq!(lines[shown].find("(mix"), lines[shown + 1].find('^'), "{text}");
    assert!(text.contains("`!été`"), "{text}");
}
