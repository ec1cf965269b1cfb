//! What the runtime counts and reports, and how its work grows.

use std::fs;

use crate::program::{Outcome, run, trouble};

/// A figure from the report of `-t --machine-readable`.
fn figure(report: &str, key: &str) -> u64 {
    let line = report.lines().find(|line| line.contains(&format!("(\"{key}\","))).unwrap();
    line.split('"').nth(3).unwrap().parse().unwrap()
}

fn measure(arguments: &str, key: &str) -> u64 {
    figure(&run(&format!("{arguments} +RTS -t --machine-readable")).stderr, key)
}

fn printed_numbers(arguments: &str) -> Vec<u64> {
    run(arguments).stdout.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

#[test]
fn allocation_is_the_same_with_every_nursery() {
    let allocated = |size| measure(&format!("mixed +RTS -A{size} -RTS"), "bytes allocated");
    let figures = ["4m", "4m", "4k", "100k", "64m"].map(allocated);
    assert_eq!(figures, [figures[0]; 5]);
    assert!(figures[0] > 2000 * 1000 * 8, "the arrays count");
}

#[test]
fn the_allocation_counter_is_exact_for_small_and_large_arrays() {
    let counted = |length: u64| printed_numbers(&format!("count {length}"))[0];
    assert_eq!(counted(101) - counted(1), 800);
    assert_eq!(counted(100_001) - counted(1), 800_000);
}

#[test]
fn the_summary_names_every_figure() {
    let outcome = run("hoard 1000000 +RTS -s");
    for words in
        ["bytes allocated", "bytes copied", "maximum residency", "Gen  0", "Gen  1", "MUT", "GC"]
    {
        outcome.expect(0, words);
    }
}

#[test]
fn flags_come_from_the_environment_and_reports_go_to_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = trouble("hoard 1000000");
    command.current_dir(&folder).env("GHCRTS", "-treport --machine-readable");
    assert_eq!(Outcome::of(&mut command).stderr, "");
    let report = fs::read_to_string(folder.path().join("report")).unwrap();
    assert!((8_000_000..25_000_000).contains(&figure(&report, "max_bytes_used")), "{report}");
}

#[test]
fn an_unknown_flag_prints_the_usage() {
    run("nothing +RTS -z").expect(1, "bad RTS option: -z\n\nUsage:");
}

#[test]
fn copying_is_linear_in_the_live_heap() {
    for length in [500_000, 5_000_000] {
        let copied = measure(&format!("hoard {length}"), "copied_bytes");
        assert!(copied < 5 * 24 * length, "{copied} bytes were copied for {length} cells");
    }
}

#[test]
fn the_second_half_of_an_append_does_not_drag_the_list_into_the_old_generation() {
    let copied = measure("render 26", "copied_bytes");
    assert!(copied < 1_000_000, "{copied} bytes were copied");
}

#[test]
fn memory_goes_back_to_the_system() {
    let pages = printed_numbers("shrink");
    assert!(pages[1] < pages[0] / 5, "{pages:?}");
}
