//! Every way of running out or being stopped is orderly.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::program::{Outcome, TROUBLE, run, trouble};

const SIGINT: i32 = 2;

/// The arguments, the exit status and the complaint.
const ENDINGS: [(&str, i32, &str); 8] = [
    ("nothing", 0, ""),
    ("exit", 7, ""),
    ("error", 1, "trouble: on purpose"),
    ("loop", 1, "trouble: <<loop>>"),
    ("recurse 10000000 +RTS -K1m", 2, "stack overflow"),
    ("hoard 10000000 +RTS -M16m", 251, "Heap exhausted"),
    ("array 100000000 +RTS -M16m", 251, "Heap exhausted"),
    ("array 100000000000000000", 251, "Heap exhausted"),
];

#[test]
fn every_way_out_flushes_the_handles() {
    for (arguments, status, complaint) in ENDINGS {
        let outcome = run(arguments);
        outcome.expect(status, complaint);
        assert_eq!(outcome.stdout, "before ");

        let folder = tempfile::tempdir().unwrap();
        Outcome::of(trouble(&format!("to-file out {arguments}")).current_dir(&folder))
            .expect(status, complaint);
        assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "kept");
    }
}

#[test]
fn a_limit_can_be_caught_again_and_again() {
    run("catching recurse 10000000 +RTS -K1m").expect(0, &"caught stack overflow\n".repeat(2));
    run("catching hoard 10000000 +RTS -M16m").expect(0, &"caught heap overflow\n".repeat(2));
    run("catching loop").expect(0, &"caught <<loop>>\n".repeat(2));
}

#[test]
fn a_program_runs_and_ends_in_little_address_space() {
    let limited = |arguments: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 100000 && exec \"$0\" \"$@\""]).arg(&*TROUBLE);
        Outcome::of(shell.args(arguments.split(' ')))
    };
    assert_eq!(limited("hoard 100000").stdout, "before 100000\n");
    for (arguments, status, complaint) in [
        ("hoard 100000000", 251, "Heap exhausted"),
        ("array 100000000", 251, "Heap exhausted"),
        ("recurse 100000000", 2, "stack overflow"),
    ] {
        let outcome = limited(arguments);
        outcome.expect(status, complaint);
        assert_eq!(outcome.stdout, "before ");
    }
}

#[test]
fn a_closed_pipe_is_an_exception() {
    let unread = |arguments| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Outcome::of(trouble(arguments).stdout(writer))
    };
    unread("catching flood").expect(0, "caught resource vanished");
    let uncaught = unread("flood");
    assert_eq!((uncaught.status, &*uncaught.stderr), (Some(0), ""));
}

#[test]
fn a_full_disk_is_an_exception() {
    run("catching save /dev/full").expect(0, "caught resource exhausted");
    let full = File::create("/dev/full").unwrap();
    Outcome::of(trouble("flood").stdout(full)).expect(1, "No space left on device");
}

/// Starts the program with Ctrl-C in force, which it is not in a shell's background job.
fn start(arguments: &str) -> Child {
    let mut command = Command::new("env");
    command.arg("--default-signal=INT").arg(&*TROUBLE).args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[track_caller]
fn await_text(child: &mut Child, text: &str) {
    let mut found = vec![0; text.len()];
    child.stderr.as_mut().unwrap().read_exact(&mut found).unwrap();
    assert_eq!(String::from_utf8_lossy(&found), text);
}

fn interrupt(child: &Child) {
    let command = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

#[test]
fn ctrl_c_can_be_caught_while_computing_or_reading() {
    for arguments in ["catching compute", "catching read"] {
        let mut child = start(arguments);
        for _ in 0..2 {
            await_text(&mut child, "ready\n");
            interrupt(&child);
            await_text(&mut child, "caught user interrupt\n");
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn ctrl_c_waits_for_a_mask_and_then_ends_the_program_with_its_output_flushed() {
    let mut child = start("masked");
    await_text(&mut child, "ready\n");
    interrupt(&child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(SIGINT));
    assert_eq!(output.stdout, b"before whole ");
}

#[test]
fn repeated_ctrl_c_ends_a_loop_that_never_allocates() {
    let mut child = start("spin");
    await_text(&mut child, "ready\n");
    for _ in 0..100 {
        interrupt(&child);
        sleep(Duration::from_millis(50));
        if child.try_wait().unwrap().is_some() {
            break;
        }
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn the_heap_verifier_finds_a_wild_pointer() {
    run("corrupt 4098").expect(0, "");
    run("corrupt 4098 +RTS --verify-heap").expect(254, "0x1002 is reachable");
}
