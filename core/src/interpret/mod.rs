//! The reference interpreter, which gives Core its meaning.
//!
//! It is written to be plainly right: the stack is a vector, so tail calls are exact, and nothing is
//! ever freed. It also checks what the back end takes on trust, such as that a strict field holds a
//! value and that nobody looks at an absent argument, so it tells which pass broke a program.
//!
//! Foreign calls are real. A caller that runs a program with I/O first gives the services its
//! arguments, with [`lazuli_services::start`].

mod foreign;
mod heap;
mod machine;
mod operations;
mod render;

use crate::{Program, Root};
use heap::Value;
use machine::{Machine, Stop};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    /// The objects made on the heap. Immediates and closed lambdas are none.
    pub allocations: u64,
    /// The most frames that the stack held.
    pub depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// What `main` returned besides its token, evaluated in full and written as Core.
    Returned(String),
    /// The exception that nothing caught.
    Raised(String),
    /// The program called `exit`.
    Exited(i64),
    /// The program did something that Core gives no meaning.
    Fault(String),
    OutOfSteps,
}

/// Applies `main` to a state token, and runs it for at most `steps` steps.
pub fn run(program: &Program, steps: u64) -> Outcome {
    let mut machine = Machine::new(program, steps);
    let result = match program.root(Root::Main) {
        Some(main) => machine.global(main).and_then(|main| machine.run(main, vec![Value::Void])),
        None => Err(Stop::Fault("the program has no main".into())),
    };
    let (allocations, depth) = (machine.heap.allocations, machine.deepest);
    let ending = match result {
        Ok(values) => render::values(&mut machine, &values).map(Ending::Returned),
        Err(Stop::Raise(exception)) => {
            render::values(&mut machine, &[exception]).map(Ending::Raised)
        }
        Err(stop) => Err(stop),
    };
    let ending = ending.unwrap_or_else(|stop| match stop {
        Stop::Exit(status) => Ending::Exited(status),
        Stop::OutOfSteps => Ending::OutOfSteps,
        Stop::Fault(message) => Ending::Fault(message),
        Stop::Raise(_) => unreachable!("rendering shows the exceptions that it meets"),
    });
    Outcome { ending, allocations, depth }
}
