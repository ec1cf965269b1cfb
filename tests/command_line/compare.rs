//! `lazuli compare`.

use std::fs::File;

use expect_test::expect;
use serde_json::Value;

use crate::project::{Outcome, Project, without_figures};

fn project() -> Project {
    let program = |sum: &str| format!("main = readLn >>= \\n -> putStrLn \"sum\" >> print ({sum})");
    Project::new(&[
        ("Fused.hs", &program("sum [1 .. n :: Int]")),
        ("Listed.hs", &program("foldr1 (+) (reverse [1 .. n :: Int])")),
        ("Wrong.hs", &program("sum [2 .. n :: Int]")),
        ("Fails.hs", "main = fail \"no\""),
        ("input", "100000\n"),
    ])
}

fn compare(project: &Project, arguments: &[&str]) -> Outcome {
    let mut command = project.command(&["compare"]);
    Outcome::of(command.args(arguments).stdin(File::open(project.path("input")).unwrap()))
}

#[test]
fn every_program_gets_the_input_and_a_different_output_is_named() {
    let text = compare(&project(), &["Fused.hs", "Wrong.hs", "Fails.hs"]).success();
    expect![[r#"
        program bytes allocated ratio residency collections CPU seconds
        Fused.hs N N N N N
        Wrong.hs N N N N N
        Fails.hs N N N N N

        The outputs differ: Wrong.hs and Fused.hs, from line N
        The outputs differ: Fails.hs and Fused.hs, from line N
        Fails.hs exits with N"#]]
    .assert_eq(&without_figures(&text));
    assert!(text.contains("Wrong.hs and Fused.hs, from line 2."), "{text}");
}

#[test]
fn a_ratio_over_the_limit_fails() {
    let project = project();
    let over = compare(&project, &["Fused.hs", "Listed.hs", "--max-ratio", "2"]);
    assert!(over.status == 1 && over.stdout.contains("over the limit of 2."), "{over:?}");
    let under = compare(&project, &["Listed.hs", "Fused.hs", "--max-ratio", "0.5"]).success();
    assert!(under.ends_with("The outputs are the same.\n"), "{under}");
}

#[test]
fn each_pass_is_left_out_in_turn() {
    let text = compare(&project(), &["--passes", "Fused.hs", "--json"]).success();
    let programs = serde_json::from_str::<Value>(&text).unwrap()["programs"].take();
    let programs = programs.as_array().unwrap();
    let names: Vec<&str> = programs.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names[..3], ["Fused.hs", "-fno-inline", "-fno-specialise"]);
    assert!(programs.iter().all(|row| row["output_differs_at"].is_null()));
    assert!(programs[1]["ratio"].as_f64().unwrap() > 10.0, "{text}");
}

#[test]
fn what_cannot_be_compared_is_refused() {
    let project = project();
    project.refuses(&["compare", "Fused.hs"], "name a second program, or use --passes");
    project.refuses(&["compare", "--passes", "Fused.hs", "Wrong.hs"], "takes one program");
    project.refuses(&["compare", "Missing.hs", "Fused.hs"], "cannot read Missing.hs");
    let outcome = project.lazuli(&["compare", "Fused.hs", "Wrong.hs", "--max-ratio", "nan"]);
    assert!(outcome.status == 2 && outcome.stderr.contains("a number above 0"), "{outcome:?}");
}
