//! The `lazuli` command: finds and caches modules, runs the stages in order and links; and the tools
//! that test programs and tell what they cost.

pub mod build;
mod cc;
pub mod compare;
pub mod costs;
pub mod executables;
pub mod explain;
pub mod failure;
mod interrupt;
pub mod modules;
pub mod profile;
pub mod render;
mod statistics;
mod table;
pub mod testing;
pub mod timings;

/// The passes recurse over trees, and a 20,000-element list is a tree that deep. Only the pages that
/// are touched cost memory.
const STACK_BYTES: usize = 1 << 30;

/// Runs `work` on a pool of threads whose stacks suit the compiler.
pub fn with_compiler_threads<T: Send>(
    work: impl FnOnce() -> T + Send,
) -> Result<T, failure::Failure> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    let refusal =
        |error| failure::Failure::new(format!("cannot start the compiler's threads: {error}"));
    Ok(pool.map_err(refusal)?.install(work))
}
