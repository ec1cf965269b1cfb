//! The reference interpreter gives Core the meaning that its documentation states.

use lazuli_core::interpret::{Ending, Outcome, run};
use lazuli_core::{lint::lint, text::parse};

const TYPES: &str = "data Int = I# word [small]; data List = Nil | Cons _ List;
    data Error = Boom | Bang; data Strict = Strict !Int;";

fn outcome(source: &str) -> Outcome {
    let program = parse(&format!("{TYPES} {source}")).unwrap_or_else(|error| panic!("{error}"));
    lint(&program).unwrap_or_else(|error| panic!("{error}"));
    run(&program, 1_000_000)
}

#[track_caller]
fn returns(source: &str, expected: &str) {
    assert_eq!(outcome(source).ending, Ending::Returned(expected.into()));
}

#[track_caller]
fn faults(source: &str, expected: &str) {
    assert_eq!(outcome(source).ending, Ending::Fault(expected.into()));
}

#[test]
fn arguments_are_lazy() {
    returns(
        r"first = \a b -> a;
          main = \s:void -> (# s, Cons (first (I# 1) (%raise Boom)) (%raise Bang) #);",
        "Cons (I# 1) (%raise Bang)",
    );
}

#[test]
fn a_thunk_runs_once() {
    let source = r"
        twice = \n:word -> case n of {
          0 -> I# 1;
          _ -> case %subtract n 1 as m of _ -> let x = twice m in
               case x of I# a -> case x of I# b -> case %add a b as c of _ -> I# c };
        main = \s:void -> case twice 60 as r of _ -> (# s, r #);";
    let outcome = outcome(source);
    assert_eq!(outcome.ending, Ending::Returned(format!("I# {}", 1_i64 << 60)));
    assert_eq!(outcome.allocations, 60);
}

#[test]
fn tail_calls_take_no_stack() {
    let source = r"
        down = \n:word -> case n of { 0 -> Nil; _ -> case %subtract n 1 as m of _ -> down m };
        main = \s:void -> case down 10000 as r of _ -> (# s, r #);";
    assert!(outcome(source).depth < 5);
}

#[test]
fn calls_may_be_partial_or_excessive() {
    returns(
        r"pair = \a b -> Cons a b;
          pick = \f -> case f as g of _ -> g;
          main = \s:void -> let p = pair (I# 1) in (# s, pick p Nil #);",
        "Cons (I# 1) Nil",
    );
}

#[test]
fn a_failed_thunk_throws_again() {
    returns(
        r"main = \s:void -> let bad = %raise Boom in
            case %catch (\t:void -> %evaluate bad t) (\e t:void -> (# t, e #)) s of (# t:void, a #) ->
            case %catch (\t:void -> %evaluate bad t) (\e t:void -> (# t, e #)) t of (# u:void, b #) ->
            (# u, Cons a b #);",
        "Cons Boom Boom",
    );
    let uncaught = outcome(r"main = \s:void -> %raise_io Bang s;");
    assert_eq!(uncaught.ending, Ending::Raised("Bang".into()));
}

#[test]
fn memory_is_read_and_written_in_order() {
    returns(
        r#"main = \s:void ->
            case %new_bytes 8 s of (# s:void, bytes:ptr #) ->
            case %copy_address_to_bytes "abcdefg" bytes 0 8 s as s of _ ->
            case %write_bytes8 bytes 1 0 s as s of _ ->
            case %read_bytes16 bytes 0 s of (# s:void, a:word #) ->
            case %new_array 2 Nil s of (# s:void, array:ptr #) ->
            case %write_array array 1 (I# a) s as s of _ ->
            %read_array array 1 s;"#,
        "I# 97",
    );
}

#[test]
fn c_functions_are_called() {
    returns(
        r#"main = \s:void ->
            case foreign "strlen" (i64 -> i64) "four" as n of _ ->
            case foreign "ldexp" (double i32 -> double) 1.5 n as d of _ ->
            case foreign "fabsf" (float -> float) -2.0f as f of _ ->
            case foreign "lazuli_char_upper" (i64 -> i64) 97 as c of _ -> (# s, d, f, c #);"#,
        "24.0, 2.0f, 65",
    );
    let exit = outcome(r#"main = \s:void -> foreign io "exit" (i32 -> ) 3 s;"#);
    assert_eq!(exit.ending, Ending::Exited(3));
}

#[test]
fn broken_promises_are_faults() {
    faults(
        r"id = \x -> x; main = \s:void -> (# s, Strict (id (I# 1)) #);",
        "a strict field of Strict is given a thunk",
    );
    faults(
        r"f = \x -> x; main = \s:void -> case f unreachable of _ -> (# s, Nil #);",
        "an absent argument is evaluated",
    );
    faults(
        r"main = \s:void -> case %new_array 2 Nil s of (# s:void, a:ptr #) -> %read_array a 2 s;",
        "2..3 is outside an array of 2",
    );
    assert_eq!(outcome(r"main = \s:void -> main s;").ending, Ending::OutOfSteps);
}
