//! Core programs that are compiled, linked and run, with a roomy nursery and with a tiny one.

use std::process::{Command, Output};
use std::{env, fs};

use lazuli_backend::{Emit, Options, compile, runtime_library};
use lazuli_core::{Program, Root, lint, text};
use target_lexicon::Triple;

fn program(source: &str) -> Program {
    let mut program = text::parse(&format!("{}{source}", include_str!("prelude.core"))).unwrap();
    for (root, name) in [(Root::StackOverflow, "overflow"), (Root::NonTermination, "looped")] {
        let found = program.globals.iter().find(|(_, global)| global.name.name.as_str() == name);
        program.roots.extend(found.map(|(id, _)| (root, id)));
    }
    lint::lint(&program).unwrap();
    program
}

/// The outcome of running with each set of runtime flags.
///
/// An `emulated` program is built for AArch64 and runs under `qemu-aarch64`.
fn run_on(emulated: bool, source: &str, optimise: bool, flag_sets: &[&str]) -> Vec<Output> {
    let (target, linker, runner): (Triple, _, &[&str]) = match emulated {
        true => (
            "aarch64-unknown-linux-gnu".parse().unwrap(),
            "aarch64-linux-gnu-gcc",
            &["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "./main"],
        ),
        false => (Triple::host(), "cc", &["./main"]),
    };
    let options = Options { target, optimise, emit: Emit::Object, debug: None };
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("main.o"), compile(&program(source), &options).unwrap()).unwrap();
    fs::write(path("runtime.a"), runtime_library(&options.target).unwrap()).unwrap();
    let arguments = ["main.o", "runtime.a", "-lm", "-Wl,--gc-sections", "-o", "main"];
    assert!(Command::new(linker).args(arguments).current_dir(&folder).status().unwrap().success());
    let once = |flags| {
        let mut command = Command::new(runner[0]);
        command.args(&runner[1..]).current_dir(&folder).env("GHCRTS", flags).output().unwrap()
    };
    flag_sets.iter().map(once).collect()
}

/// Runs on this machine, and with `LAZULI_TEST_AARCH64` set also on an emulated one.
fn run(source: &str, optimise: bool, flag_sets: &[&str]) -> Vec<Output> {
    let mut outputs = run_on(false, source, optimise, flag_sets);
    if env::var_os("LAZULI_TEST_AARCH64").is_some() {
        outputs.extend(run_on(true, source, optimise, flag_sets));
    }
    outputs
}

#[track_caller]
fn check(flags: &str, source: &str, expected: &str) {
    for optimise in [false, true] {
        for output in run(source, optimise, &[flags, &format!("{flags} -A4k --verify-heap")]) {
            assert!(output.status.success(), "{output:?}");
            let printed = String::from_utf8(output.stdout).unwrap();
            assert_eq!(printed.split_whitespace().collect::<Vec<_>>().join(" "), expected);
        }
    }
}

#[test]
fn a_lazy_pipeline_runs_in_constant_space() {
    let source = "main = print (sum (map (plus (I# 1)) (from_to 1 1000000)));";
    check("-M1m -K8k", source, "500001500000");
}

#[test]
fn deep_recursion_keeps_its_roots() {
    let source = "main = print (foldr plus (I# 0) (map (plus (I# 1)) (from_to 1 300000)));";
    check("", source, "45000450000");
}

#[test]
fn tree_recursions_keep_their_base_cases() {
    let source = "
        data Tree = Leaf | Node Tree Tree;
        grow = \\n:word -> case n as m:word of { 0 -> Leaf; 1 -> Leaf;
          _ -> case %subtract n 1 as a:word of _ -> case %subtract n 2 as b:word of _ ->
               case grow a as left of _ -> Node left (grow b) };
        leaves = \\tree total:double -> case tree of { Leaf -> %double_add total 1.0;
          Node left right -> case leaves left total as more:double of _ -> leaves right more };
        main = print (case leaves (grow 20) 0.0 as d:double of _ ->
                      case %double_to_int d as n:word of _ -> I# n);";
    check("", source, "10946");
}

#[test]
fn a_collection_may_remove_an_updated_thunk_just_before_it_is_evaluated() {
    let source = "
        second = \\x y -> let pair = Pair x y in case y as value of _ -> Cons pair value;
        step = \\n -> let list = map (plus n) (Cons n Nil) in
          case sum list as total of _ -> case second n list of Cons pair rest -> sum rest;
        main = print (sum (map step (from_to 1 100000)));";
    check("", source, "10000100000");
}

#[test]
fn wide_numbers_fall_back_to_boxes() {
    let source = "
        big = I# 4611686018427387903;
        main = then (print (plus big (I# 1))) (print (plus (plus big (I# 1)) (I# -2)));";
    check("", source, "4611686018427387904 4611686018427387902");
}

#[test]
fn every_kind_of_constructor_is_told_apart() {
    let source = "
        data T = A | B word | C | D _ double | E !Int | F void | G float word;
        code = \\t -> case t of {
          A -> I# 1; B n -> I# n; C -> I# 3; E e -> e; F v -> I# 6;
          D x d -> case %double_to_int d as n:word of _ -> plus x (I# n);
          G f m -> case %float_to_double f as d:double of _ ->
                   case %double_to_int d as n:word of _ -> plus (I# m) (I# n) };
        rough = \\t -> case t of { C -> I# 1; E e -> I# 2; _ -> case %tag t as n:word of _ -> I# n };
        both = \\t -> then (print (code t)) (print (rough t));
        all = \\n:word x -> Cons A (Cons (B n) (Cons C (Cons (D x 2.5) (Cons (E (I# n))
          (Cons (F void) (Cons (G 4.5f n) Nil))))));
        main = foldr then (print (I# 9)) (map both (all 20 (I# 2)));";
    check("", source, "1 0 20 1 3 1 4 3 20 2 6 5 24 6 9");
}

#[test]
fn unknown_calls_take_any_number_and_kind_of_arguments() {
    let source = "
        wide = \\a b:word v:void c:double d e f:word g h ->
          case %double_to_int c as n:word of _ ->
          foldr (\\x y -> plus x (case y of I# m -> case %multiply m 10 as k:word of _ -> I# k))
            (I# 0) (Cons a (Cons (I# b) (Cons (I# n) (Cons d (Cons e (Cons (I# f)
            (Cons g (Cons h Nil))))))));
        id = \\x -> x;
        whole = \\f -> f (I# 1) 2 void 3.0 (I# 4) (I# 5) 6 (I# 7) (I# 8);
        steps = \\f -> id (id (id (f (I# 1) 2) void 3.0 (I# 4)) (I# 5) 6 (I# 7)) (I# 8);
        over = \\f -> f id id wide (I# 1) 2 void 3.0 (I# 4) (I# 5) 6 (I# 7) (I# 8);
        main = then (print (whole wide)) (then (print (steps wide)) (print (over id)));";
    check("", source, "87654321 87654321 87654321");
}

#[test]
fn wide_results_and_tail_calls_with_stack_arguments() {
    let source = "
        ping = \\n:word a:word b:word c:word d:word e:word f:word g:double h ->
          case n as m:word of {
            0 -> (# a, b, c, d, e, f, g, h #);
            _ -> case %subtract n 1 as k:word of _ -> pong k h };
        pong = \\n:word h -> ping n 1 2 3 4 5 n 7.0 h;
        main = \\s:void -> case pong 1000000 (I# 8) of
          (# a:word, b:word, c:word, d:word, e:word, f:word, g:double, h #) ->
          case %double_to_int g as n:word of _ ->
          print (sum (Cons (I# a) (Cons (I# e) (Cons (I# f) (Cons (I# n) (Cons h Nil)))))) s;";
    check("-K8k", source, "21");
}

#[test]
fn recursive_groups_tie_their_knots() {
    let source = "
        take = \\n:word list -> case n as m:word of { 0 -> Nil;
          _ -> case list of Cons x rest -> case %subtract n 1 as k:word of _ ->
               Cons x (take k rest) };
        knots = \\x -> letrec {
          ones = Cons x (Cons (even 10) ones);
          naturals = Cons x (map (plus x) naturals);
          even = \\n:word -> case n as m:word of {
            0 -> x; _ -> case %subtract n 1 as k:word of _ -> odd k };
          odd = \\n:word -> case %subtract n 1 as k:word of _ -> even k
        } in plus (sum (take 1000 ones)) (sum (take 1000 naturals));
        main = print (knots (I# 1));";
    check("", source, "501500");
}

#[test]
fn an_interrupted_thunk_throws_again() {
    let source = "
        attempt = \\x s:void -> %catch (print x) print s;
        failing = \\n -> foldr plus (%raise n) (from_to 1 5000);
        top = failing (I# 8);
        main = \\s:void -> let x = failing (I# 7) in
          then (attempt x) (then (attempt top) (then (attempt (plus x x)) (attempt top))) s;";
    check("", source, "7 8 7 8");
}

#[test]
fn the_runtime_throws_its_own_exceptions() {
    let source = "
        overflow = I# 100;
        looped = I# 200;
        attempt = \\x s:void -> %catch (print x) print s;
        knot = plus knot knot;
        main = then (attempt (foldr plus (I# 0) (from_to 1 1000000))) (attempt knot);";
    check("-K64k", source, "100 200");
}

#[test]
fn limits_end_a_program_that_cannot_catch_them() {
    let source = "
        list = from_to 1 1000000;
        main = print (plus (foldr plus (I# 0) list) (sum list));";
    let outputs = run(source, true, &["-K64k", "-M1m", "-x"]);
    let expected = [(2, "stack overflow"), (251, "Heap exhausted"), (1, "bad RTS option: -x")];
    for (output, (status, message)) in outputs.iter().zip(expected.into_iter().cycle()) {
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

#[test]
fn a_top_level_list_is_freed_while_another_stays() {
    let source = "
        long = from_to 1 1000000;
        short = from_to 1 100;
        later = \\s:void -> print (sum short) s;
        main = \\s:void -> case print (sum short) s of (# t:void, a #) ->
          case sum long as total of _ -> case print total t of (# u:void, b #) -> later u;";
    check("-M1m", source, "5050 500000500000 5050");
}

#[test]
fn a_selector_thunk_does_not_keep_its_record() {
    let source = "
        split = \\list -> case list of {
          Nil -> Pair Nil (I# 5);
          Cons x rest -> let p = split rest in
            Pair (Cons x (case p of Pair a b -> a)) (case p of Pair c d -> d) };
        main = \\s:void -> let p = split (from_to 1 1000000) in
          let front = case p of Pair a b -> a in let back = case p of Pair c d -> d in
          case sum front as total of _ -> print (plus total back) s;";
    check("-M1m", source, "500000500005");
}

#[test]
fn old_arrays_and_variables_keep_young_values() {
    let source = "
        fill = \\array:ptr cell:ptr i:word s:void -> case i as m:word of { 0 -> s;
          _ -> case %multiply i 37 as scaled:word of _ ->
               case %array_length array as size:word of _ ->
               case %remainder scaled size as at:word of _ ->
               case %read_array array at s of (# t:void, old #) ->
               case %write_array array at (Cons (I# i) old) t as u:void of _ ->
               case %read_variable cell u of (# v:void, all #) ->
               case %write_variable cell (Cons (I# 1) all) v as w:void of _ ->
               case %subtract i 1 as next:word of _ -> fill array cell next w };
        slot = \\array:ptr n -> case n of I# i -> case %index_array array i of (# x #) -> sum x;
        round = \\size:word last:word s:void ->
          case %new_array size Nil s of (# t:void, array:ptr #) ->
          case %new_array size Nil t of (# t2:void, copy:ptr #) ->
          case %new_variable Nil t2 of (# u:void, cell:ptr #) ->
          case fill array cell 20000 u as v:void of _ ->
          case %copy_array array 0 copy 0 size v as w:void of _ ->
          case %read_variable cell w of (# x:void, all #) ->
          print (plus (sum all) (sum (map (slot copy) (from_to 0 last)))) x;
        main = then (round 10 9) (round 5000 4999);";
    check("", source, "200030000 200030000");
}

#[test]
fn allocation_is_the_same_with_every_nursery() {
    let source = "
        bytes = \\n s:void -> case n of I# size ->
          case %new_bytes size s of (# t:void, array:ptr #) -> (# t, Unit #);
        main = foldr then (print (I# 0)) (map bytes (from_to 1 10000));";
    let report = "-t --machine-readable -M4m";
    let outputs = run(source, true, &[report, &format!("{report} -A8k")]);
    let allocated = |output: &Output| {
        let text = String::from_utf8_lossy(&output.stderr);
        text.split('"').nth(3).unwrap().parse::<usize>().unwrap()
    };
    assert_eq!(allocated(&outputs[0]), allocated(&outputs[1]));
    assert!((50_000_000..53_000_000).contains(&allocated(&outputs[0])));
}

#[test]
fn both_targets_get_reproducible_objects() {
    let program = program("main = print (sum (from_to 1 10));");
    for (target, machine) in [("x86_64-unknown-linux-gnu", 62), ("aarch64-unknown-linux-gnu", 183)]
    {
        let options = Options {
            target: target.parse().unwrap(),
            optimise: true,
            emit: Emit::Object,
            debug: None,
        };
        let object = compile(&program, &options).unwrap();
        assert_eq!((&object[..4], object[18]), (&b"\x7fELF"[..], machine));
        assert_eq!(object, compile(&program, &options).unwrap());
    }
}
