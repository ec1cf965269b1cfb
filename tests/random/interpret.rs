//! Runs a file of Core in the reference interpreter, as if it were an executable. That takes a
//! process, since the program's foreign calls are real: so this test starts itself again.

use std::ffi::{CString, OsString};
use std::process::ExitCode;
use std::{env, fs};

use lazuli_core::interpret::{self, Ending};

const FLAG: &str = "--interpret";

/// The command that interprets a file. The program's arguments follow it.
pub fn command(file: &str) -> Vec<OsString> {
    vec![env::current_exe().unwrap().into(), FLAG.into(), file.into()]
}

/// Does the work of [`command`], if that is what started this process.
pub fn serve() -> Option<ExitCode> {
    let mut words = env::args().skip(1);
    words.next().filter(|word| word == FLAG)?;
    let words: Vec<String> = words.collect();
    let text = fs::read_to_string(&words[0]).unwrap();
    let leak = |word: String| CString::new(word).unwrap().into_raw().cast_const();
    let ending = lazuli::with_compiler_threads(|| {
        let arguments: Vec<_> = words.into_iter().map(leak).collect();
        // SAFETY: there are that many strings, and they are never freed.
        unsafe { lazuli_services::start(arguments.len() as i32, arguments.as_ptr()) };
        let program = lazuli_core::text::parse(&text).unwrap();
        interpret::run(&program, u64::MAX).ending
    });
    Some(match ending.unwrap() {
        Ending::Returned(_) => ExitCode::SUCCESS,
        other => {
            eprintln!("{other:?}");
            ExitCode::FAILURE
        }
    })
}
