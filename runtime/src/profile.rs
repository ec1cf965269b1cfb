//! The counters and censuses of a program that `lazuli profile` runs.
//!
//! The rest of the runtime reaches this only through [`observer`], and only a profiled program calls
//! the functions that set it. So the linker leaves all of it out of any other program.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::UnsafeCell;
use core::ffi::c_char;
use core::fmt::{self, Write};

use lazuli_layout::{Header, MIN_THUNK_WORDS, WORD, label};

use crate::heap::Heap;
use crate::object::{Extent, is_immediate, load, store, untagged};
use crate::report::{self, Descriptor};

/// A census waits until allocation has grown by this fraction, which keeps their number logarithmic;
/// and until this fraction of the live heap has been allocated, which keeps their time linear.
const GROWTH: usize = 20;
const PATIENCE: usize = 3;

/// The counter of objects that have no label.
const UNLABELLED: usize = 0;

/// What the runtime asks of the profiler.
pub trait Observer {
    /// The bytes that labels have taken. They don't count as allocated.
    fn overhead(&self) -> usize;

    /// Whether the next collection should be a major one, for a census.
    fn wants_census(&self, allocated: usize) -> bool;

    /// # Safety
    /// A major collection has just ended.
    unsafe fn census(&mut self, heap: &Heap, allocated: usize, stack: usize);

    /// Writes the profile.
    fn finish(&self, allocated: usize);
}

/// The objects that one event has allocated under one caller.
#[derive(Default)]
struct Counter {
    event: usize,
    caller: usize,
    objects: usize,
    bytes: usize,
    /// What its label adds to each object.
    overhead: usize,
}

struct Profile {
    output: *const c_char,
    counters: Vec<Counter>,
    numbers: BTreeMap<(usize, usize), usize>,
    /// The counter that each event used last, and will most likely use next.
    latest: Vec<usize>,
    overhead: usize,
    next_census: usize,
    /// Those so far, as elements of a JSON array.
    censuses: Vec<String>,
}

struct Slot<T>(UnsafeCell<Option<T>>);

// SAFETY: a compiled program has one thread.
unsafe impl<T> Sync for Slot<T> {}

static PROFILE: Slot<Profile> = Slot(UnsafeCell::new(None));
static OBSERVER: Slot<fn() -> &'static mut dyn Observer> = Slot(UnsafeCell::new(None));

/// The profiler, if the program has one. The result must not be kept across a return to compiled code.
pub fn observer() -> Option<&'static mut dyn Observer> {
    // SAFETY: it is written once, before the program starts.
    unsafe { *OBSERVER.0.get() }.map(|get| get())
}

fn profile() -> &'static mut Profile {
    // SAFETY: there is one thread, and each caller is done with the result before the next asks.
    unsafe { (*PROFILE.0.get()).as_mut() }.expect("a profiled program starts the profiler")
}

impl Profile {
    /// Gives the number of the counter.
    fn count(&mut self, event: usize, caller: usize, bytes: usize, overhead: usize) -> usize {
        if event >= self.latest.len() {
            self.latest.resize(event + 1, UNLABELLED);
        }
        let mut number = self.latest[event];
        if number == UNLABELLED || self.counters[number].caller != caller {
            number = *self.numbers.entry((event, caller)).or_insert_with(|| {
                self.counters.push(Counter { event, caller, overhead, ..Counter::default() });
                self.counters.len() - 1
            });
            self.latest[event] = number;
        }
        self.counters[number].objects += 1;
        self.counters[number].bytes += bytes;
        self.overhead += overhead;
        number
    }

    fn write(&self, out: &mut dyn Write, allocated: usize) -> fmt::Result {
        let mut text = alloc::format!("{{\"allocated\":{allocated},\"counters\":[");
        for (index, Counter { event, caller, objects, bytes, .. }) in
            self.counters.iter().enumerate()
        {
            let comma = if index == 0 { "" } else { "," };
            write!(text, "{comma}[{event},{caller},{objects},{bytes}]")?;
        }
        write!(out, "{text}],\"censuses\":[{}]}}", self.censuses.join(","))
    }
}

/// The number of the counter that an object was allocated under, and its words.
///
/// # Safety
/// As for [`Extent::of`].
unsafe fn counter_of(object: usize) -> (usize, usize) {
    // SAFETY: by the caller's promise these are words of the object.
    unsafe {
        let (header, words) = (load(object), Extent::of(object).words);
        if is_immediate(header) && !Header::is_constructor(header) {
            return (header >> label::HEADER_SHIFT, words);
        } else if words <= MIN_THUNK_WORDS {
            return (UNLABELLED, words);
        }
        let [last, before] = [1, 2].map(|back| load(object + (words - back) * WORD));
        (if last & label::MARK != 0 { last } else { before } & !label::MARK, words)
    }
}

impl Observer for Profile {
    fn overhead(&self) -> usize {
        self.overhead
    }

    fn wants_census(&self, allocated: usize) -> bool {
        allocated >= self.next_census
    }

    unsafe fn census(&mut self, heap: &Heap, allocated: usize, stack: usize) {
        let mut live = alloc::vec![0; self.counters.len()];
        // SAFETY: after a major collection these are all well-formed objects.
        unsafe {
            heap.for_each_object(|object| {
                let (number, words) = counter_of(object);
                live[number] += words * WORD - self.counters[number].overhead;
            });
        }
        let total = stack + live.iter().sum::<usize>();
        self.next_census = allocated + (allocated / GROWTH).max(total / PATIENCE);
        let found = live.into_iter().enumerate().filter(|&(_, bytes)| bytes > 0);
        let pairs: Vec<[usize; 2]> = found.map(Into::into).collect();
        self.censuses.push(alloc::format!("[{allocated},{stack},{pairs:?}]"));
    }

    fn finish(&self, allocated: usize) {
        // SAFETY: the path is a C string in the program's own data.
        let mut file = Descriptor(unsafe { libc::creat(self.output, 0o600) });
        if self.write(&mut file, allocated).is_err() {
            report::complain(format_args!("can't write the profile"));
        }
    }
}

/// Makes the program write its profile to `output` when it ends.
///
/// # Safety
/// `output` is a static C string, and nothing else of the runtime has run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_profile_start(output: *const c_char) {
    let empty = Profile {
        output,
        counters: alloc::vec![Counter::default()],
        numbers: BTreeMap::new(),
        latest: Vec::new(),
        overhead: 0,
        next_census: 0,
        censuses: Vec::new(),
    };
    // SAFETY: by the caller's promise nothing refers to either.
    unsafe {
        *PROFILE.0.get() = Some(empty);
        *OBSERVER.0.get() = Some(|| profile());
    }
}

/// Counts an object that compiled code is about to allocate, and gives its label.
#[unsafe(no_mangle)]
pub extern "C" fn lazuli_profile_object(
    event: usize,
    caller: usize,
    bytes: usize,
    overhead: usize,
) -> usize {
    profile().count(event, caller, bytes, overhead) | label::MARK
}

/// Counts and labels an array.
///
/// # Safety
/// `array` points to one that has just been made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_profile_array(event: usize, caller: usize, array: usize) {
    let object = untagged(array);
    // SAFETY: by the caller's promise.
    unsafe {
        let number = profile().count(event, caller, Extent::of(object).words * WORD, 0);
        store(object, load(object) | number << label::HEADER_SHIFT);
    }
}

/// The caller that a thunk was made under.
///
/// # Safety
/// `thunk` is the address of one that has not been entered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_profile_caller(thunk: usize) -> usize {
    // SAFETY: by the caller's promise.
    profile().counters[unsafe { counter_of(thunk) }.0].caller
}
