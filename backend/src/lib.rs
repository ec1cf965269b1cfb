//! Core to an object file. It takes any lint-clean Core, optimised or not.
//!
//! 1. [`lower`] turns what the program's roots reach into first-order functions ([`ir`]), in which
//!    every tag test, allocation, closure and barrier is explicit. [`producers`] and
//!    [`base_case`] tune them.
//! 2. [`codegen`] compiles each with Cranelift, in parallel. It decides which values wait in the
//!    frame during each call, and so knows the roots.
//! 3. [`tables`] describes the frames and static references to the collector, and [`object`] writes
//!    it all out, with the line tables of [`debug`].

mod base_case;
mod codegen;
mod debug;
mod flow;
mod ir;
mod lower;
mod object;
mod producers;
pub mod survey;
mod tables;

use std::fmt;
use std::path::Path;

use lazuli_core::Program;
use target_lexicon::{Architecture, OperatingSystem, Triple};

use ir::Lowered;
use lower::Purpose;
use survey::{Node, Survey};

pub use crate::debug::Sources;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emit {
    /// An ELF object that defines `main`. Link it with [`runtime_library`] and `-lm`.
    Object,
    /// A listing of the machine code, for people.
    Asm,
    /// Cranelift's IR, before it is optimised.
    Clif,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub target: Triple,
    pub optimise: bool,
    pub emit: Emit,
    /// Present if the object is to have line tables.
    pub debug: Option<Sources>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    UnsupportedTarget(Triple),
    /// The program passes a limit of the back end.
    Limit(String),
    /// A bug in the compiler.
    Internal(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::UnsupportedTarget(target) => write!(
                f,
                "the target {target} is not supported; \
                 use x86_64-unknown-linux-gnu or aarch64-unknown-linux-gnu"
            ),
            Error::Limit(message) => f.write_str(message),
            Error::Internal(message) => write!(f, "the back end failed, {message}"),
        }
    }
}

impl std::error::Error for Error {}

/// Compiles what the roots of `program` reach.
pub fn compile(program: &Program, options: &Options) -> Result<Vec<u8>, Error> {
    generate(program, lower::lower(program, Purpose::Run, options.optimise)?.0, options)
}

/// What the code that [`compile`] makes would allocate and call.
pub fn survey(program: &Program) -> Result<Survey, Error> {
    Ok(lower::lower(program, Purpose::Survey, true)?.1)
}

/// How a program is to profile itself.
pub struct Profiling<'a> {
    /// The file that it writes when it ends, in which events are those of its survey.
    pub output: &'a Path,
    /// Whether an expression is the user's. What other code allocates is charged to its caller.
    pub is_own: &'a dyn Fn(Node) -> bool,
}

/// As [`compile`], with code that counts each allocation.
pub fn compile_profiled(
    program: &Program,
    options: &Options,
    profiling: &Profiling,
) -> Result<(Vec<u8>, Survey), Error> {
    let (lowered, survey) = lower::lower(program, Purpose::Profile(profiling), options.optimise)?;
    Ok((generate(program, lowered, options)?, survey))
}

fn generate(program: &Program, mut lowered: Lowered, options: &Options) -> Result<Vec<u8>, Error> {
    let machine = codegen::machine(options)?;
    if options.optimise {
        producers::inline(&mut lowered.unit);
        lowered
            .unit
            .functions
            .iter_mut()
            .for_each(|(id, function)| base_case::inline(id, function));
    }
    let compiled = codegen::compile(&lowered, &*machine, options.emit)?;
    match options.emit {
        Emit::Object => {
            let debug = options.debug.as_ref().map(|sources| (&program.sites, sources));
            object::write(&lowered, &compiled, machine, debug)
        }
        Emit::Asm | Emit::Clif => {
            Ok(compiled.iter().flat_map(|function| function.listing.bytes()).collect())
        }
    }
}

/// The runtime for `target` as a static library, if this compiler was built with it.
pub fn runtime_library(target: &Triple) -> Option<&'static [u8]> {
    static X86_64: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime-x86_64.a"));
    static AARCH64: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime-aarch64.a"));
    let library = match (target.operating_system, target.architecture) {
        (OperatingSystem::Linux, Architecture::X86_64) => X86_64,
        (OperatingSystem::Linux, Architecture::Aarch64(_)) => AARCH64,
        _ => return None,
    };
    (!library.is_empty()).then_some(library)
}
