//! The ways to run a program, which must all agree with the first.

use crate::program::FORCES_FUNCTIONS;
use crate::transcript::Licence;

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Native,
    /// The reference interpreter, on the Core that the flags print.
    Interpreter,
    Ghc,
}

pub struct Configuration {
    pub name: &'static str,
    pub engine: Engine,
    pub flags: &'static [&'static str],
    pub arguments: &'static [&'static str],
}

const ROOMY: &[&str] = &["+RTS", "-K64m", "-M256m"];
const CRAMPED: &[&str] = &["+RTS", "-K64m", "-M256m", "-A4k", "--verify-heap"];

const fn native(
    name: &'static str,
    flags: &'static [&str],
    arguments: &'static [&str],
) -> Configuration {
    Configuration { name, engine: Engine::Native, flags, arguments }
}

const fn interpreted(name: &'static str, flags: &'static [&str]) -> Configuration {
    Configuration { name, engine: Engine::Interpreter, flags, arguments: &[] }
}

pub const REFERENCE: &Configuration = &CONFIGURATIONS[0];

/// Neighbours with the same flags share an executable.
pub const CONFIGURATIONS: &[Configuration] = &[
    native("unoptimised", &["-O0", "--lint"], ROOMY),
    native("unoptimised-tiny-nursery", &["-O0", "--lint"], CRAMPED),
    interpreted("interpreted", &["-O0", "--emit", "core"]),
    native("optimised", &["--lint"], ROOMY),
    native("tiny-nursery", &["--lint"], CRAMPED),
    interpreted("optimised-interpreted", &["--emit", "core"]),
    native("no-inline", &["-fno-inline"], CRAMPED),
    native("no-specialise", &["-fno-specialise"], CRAMPED),
    native("no-spec-constr", &["-fno-spec-constr"], CRAMPED),
    native("no-worker-wrapper", &["-fno-worker-wrapper"], CRAMPED),
    native("no-eta", &["-fno-eta"], CRAMPED),
    Configuration {
        name: "ghc",
        engine: Engine::Ghc,
        flags: &["-O0", "-w", "-v0", "-fno-state-hack", "-fpedantic-bottoms"],
        arguments: &[],
    },
];

impl Configuration {
    pub fn licence(&self, program: &str) -> Licence {
        let peer = self.engine == Engine::Ghc;
        // GHC's libraries are optimised, whatever the program's flags.
        let expands = peer || !self.flags.iter().any(|flag| ["-O0", "-fno-eta"].contains(flag));
        Licence { more_defined: expands && program.contains(FORCES_FUNCTIONS), less_sharing: peer }
    }
}
