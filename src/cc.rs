//! Links an object file with the runtime, through the system's C compiler.

use std::process::Command;
use std::{env, fs};

use target_lexicon::Triple;

use crate::failure::Failure;
use crate::interrupt;

/// `LAZULI_CC`, or else `cc` for this machine and the GNU cross compiler for another.
fn compiler(target: &Triple) -> String {
    env::var("LAZULI_CC").unwrap_or_else(|_| match *target == Triple::host() {
        true => "cc".to_owned(),
        false => format!("{}-linux-gnu-gcc", target.architecture),
    })
}

/// The bytes of the executable.
pub fn link(object: &[u8], target: &Triple, keep_symbols: bool) -> Result<Vec<u8>, Failure> {
    let runtime = lazuli_backend::runtime_library(target).ok_or_else(|| {
        Failure::new(format!(
            "this lazuli has no runtime for {target}: run `rustup target add {target}` and build \
             lazuli again, or ask for `--emit obj`"
        ))
    })?;
    let _interrupts = interrupt::postpone();
    let folder = tempfile::tempdir().map_err(Failure::io("write in", &env::temp_dir()))?;
    for (name, bytes) in [("program.o", object), ("runtime.a", runtime)] {
        let path = folder.path().join(name);
        fs::write(&path, bytes).map_err(Failure::io("write", &path))?;
    }
    let compiler = compiler(target);
    let output = Command::new(&compiler)
        .current_dir(&folder)
        .args(["program.o", "runtime.a", "-o", "program", "-Wl,--gc-sections", "-lm"])
        .args((!keep_symbols).then_some("-s"))
        .output()
        .map_err(|error| {
            Failure::new(format!(
                "cannot run `{compiler}` to link the program: {error}\n\
                 install a C compiler for {target} (on Debian, the packages gcc and libc6-dev), or \
                 name one in LAZULI_CC"
            ))
        })?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(Failure::new(format!(
            "`{compiler}` could not link the program:\n{complaint}\
             A `foreign import` can only name what the C library has; for more, set LAZULI_CC to a \
             script that runs `cc \"$@\"` with your libraries after it. If the linker lacks a file of \
             its own, install the C library's development package (on Debian, libc6-dev)."
        )));
    }
    let path = folder.path().join("program");
    fs::read(&path).map_err(Failure::io("read", &path))
}
