//! Why a command did not succeed.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

/// The whole text to show on standard error. The command then exits with 1.
#[derive(Debug)]
pub struct Failure(pub String);

impl Failure {
    /// A failure that has no place in a source file.
    pub fn new(message: impl fmt::Display) -> Failure {
        Failure(crate::render::render_failure(message))
    }

    /// A failure that is the compiler's fault.
    pub fn internal(message: impl fmt::Display) -> Failure {
        Failure(format!(
            "lazuli: internal error: {message}\n\
             This is a bug in lazuli {}. Please report it, with the program that shows it.\n",
            env!("CARGO_PKG_VERSION")
        ))
    }

    /// For `map_err`: "cannot `action` `path`", and the reason.
    pub fn io(action: &str, path: &Path) -> impl FnOnce(std::io::Error) -> Failure {
        move |error| Failure::new(format!("cannot {action} {}: {error}", path.display()))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Failure {}

/// Writes to standard error. Its reader may have stopped early, as `head` does, and then nobody can be told.
pub fn tell(text: impl fmt::Display) {
    _ = io::stderr().write_all(text.to_string().as_bytes());
}
