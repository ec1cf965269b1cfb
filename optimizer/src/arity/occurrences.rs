//! Counts how often a variable is called, from the places where one walk meets it.
//!
//! The walk stamps binders, contexts and occurrences with a clock, so no step looks at a set of
//! variables. Two occurrences count as one if they are in different alternatives of a case, or if both
//! are tail calls of one evaluation. The second rule sees through loops: the call that leaves a loop
//! in tail position happens once, however long the loop runs.

use lazuli_core::Rep;

pub type Time = u32;

/// How a value is used.
#[derive(Clone, Debug, PartialEq)]
pub struct Calls {
    /// Every use applies it to at least these arguments.
    pub arguments: Vec<Rep>,
    pub many: bool,
}

impl Calls {
    pub const UNKNOWN: Calls = Calls { arguments: vec![], many: true };

    pub fn once(arguments: &[Rep]) -> Calls {
        Calls { arguments: arguments.to_vec(), many: false }
    }

    /// Keeps the arguments that this and another use agree on.
    pub fn restrict(&mut self, arguments: &[Rep]) {
        let common = self.arguments.iter().zip(arguments).take_while(|(a, b)| a == b).count();
        self.arguments.truncate(common);
    }
}

/// Where the walk is.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// This place may run many times for each binding made before this time.
    many: Time,
    /// The same holds for bindings before this time, unless this place leaves the loop.
    looping: Time,
    /// Names the evaluation in whose tail position this place is.
    pub tail: Time,
}

/// The occurrences of one variable so far.
#[derive(Clone)]
pub struct Occurrences {
    pub calls: Calls,
    /// The evaluation that all of them are tail calls of.
    pub tail: Option<Time>,
    /// The latest run of occurrences that no case keeps apart.
    first: Time,
    last: Time,
}

#[derive(Default)]
pub struct Clock {
    now: Time,
    /// For each case around the walk: when its first and its current alternative began.
    cases: Vec<(Time, Time)>,
}

impl Clock {
    pub fn tick(&mut self) -> Time {
        self.now += 1;
        self.now
    }

    /// A place that is not in tail position, and runs at most once for each run of `outer`.
    pub fn nested(&mut self, outer: Context) -> Context {
        Context { many: outer.many.max(outer.looping), tail: self.tick(), ..outer }
    }

    /// A place that may run any number of times.
    pub fn repeated(&mut self) -> Context {
        let now = self.tick();
        Context { many: now, looping: now, tail: now }
    }

    /// The body of a loop that is only entered and repeated by tail calls.
    pub fn looping(&mut self, outer: Context) -> Context {
        Context { looping: self.tick(), ..outer }
    }

    pub fn enter_case(&mut self) {
        let now = self.tick();
        self.cases.push((now, now));
    }

    pub fn next_alternative(&mut self) {
        let now = self.tick();
        if let Some((_, current)) = self.cases.last_mut() {
            *current = now;
        }
    }

    pub fn leave_case(&mut self) {
        self.cases.pop();
    }

    /// Adds an occurrence of a variable that was bound at time `bound`.
    pub fn record(
        &mut self,
        seen: &mut Option<Occurrences>,
        bound: Time,
        arguments: &[Rep],
        context: Context,
    ) {
        let (now, many) = (self.tick(), bound < context.many);
        let Some(seen) = seen else {
            let calls = Calls { arguments: arguments.to_vec(), many };
            *seen = Some(Occurrences { calls, tail: Some(context.tail), first: now, last: now });
            return;
        };
        seen.calls.restrict(arguments);
        seen.tail = seen.tail.filter(|&tail| tail == context.tail);
        let around = self.cases.partition_point(|&(start, _)| start <= seen.first);
        if around > 0 && seen.last < self.cases[around - 1].1 {
            seen.first = now;
        } else {
            seen.calls.many |= seen.tail.is_none();
        }
        seen.calls.many |= many;
        seen.last = now;
    }
}
