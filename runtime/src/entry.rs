//! The functions that compiled code calls, and the state behind them.
//!
//! Before it calls one that may collect or throw, compiled code stores its heap pointer and frame
//! pointer in the [`Registers`]; afterwards it loads the heap pointer again. That, and a well-formed
//! heap, is the safety condition of all of them.

use alloc::vec::Vec;
use core::cell::UnsafeCell;
use core::ffi::{CStr, c_char, c_int};
use core::mem::MaybeUninit;

use lazuli_layout::{
    ARRAY_PREFIX_WORDS, CARD_SHIFT, Failure, Header, Image, Kind, LARGE_BYTES, Registers,
    UNLIFTED_TAG, WORD, array_words, bytes_words, immediate,
};

use crate::flags::{Flags, USAGE};
use crate::heap::{Exhausted, Heap};
use crate::machine::{lazuli_resume, lazuli_switch_stack};
use crate::object::{Extent, is_immediate, load, store, untagged};
use crate::report::{self, Descriptor, EXIT_HEAP_OVERFLOW, EXIT_STACK_OVERFLOW};
use crate::selector::Selectors;
use crate::squeeze::squeeze;
use crate::stack::Stack;
use crate::{interrupt, memo, memory, overflow, profile};

/// A variable of the program's one thread.
#[repr(transparent)]
struct Global<T>(UnsafeCell<MaybeUninit<T>>);

// SAFETY: a compiled program has one thread.
unsafe impl<T> Sync for Global<T> {}

#[unsafe(export_name = "lazuli_registers")]
static REGISTERS: Global<Registers> = Global(UnsafeCell::new(MaybeUninit::zeroed()));
static RUNTIME: Global<Runtime> = Global(UnsafeCell::new(MaybeUninit::uninit()));

pub(crate) fn registers() -> *mut Registers {
    REGISTERS.0.get().cast()
}

/// # Safety
/// `lazuli_start` has run, and the result of no earlier call is used again.
unsafe fn runtime() -> &'static mut Runtime {
    // SAFETY: by the caller's promise it is initialised, and not borrowed.
    unsafe { (*RUNTIME.0.get()).assume_init_mut() }
}

struct Runtime {
    image: &'static Image,
    flags: Flags<'static>,
    heap: Heap,
    stack: Stack,
    selectors: Selectors,
    /// The bytes allocated, apart from those now in the nursery.
    allocated: usize,
    /// The size of an array that is refused outright.
    max_array: usize,
}

/// A stack that has grown by this much between collections is searched for needless frames.
const SUSPECT_GROWTH: usize = 16 << 10;

/// A root that holds nothing.
const NOTHING: usize = immediate(0) as usize;

impl Runtime {
    fn nursery_used(&self) -> usize {
        // SAFETY: the registers are static.
        unsafe { (*registers()).heap_pointer - self.heap.nursery().start }
    }

    /// The bytes allocated so far.
    fn total_allocated(&self) -> usize {
        let overhead = profile::observer().map_or(0, |observer| observer.overhead());
        self.allocated + self.nursery_used() - overhead
    }

    fn empty_nursery(&self) {
        // SAFETY: the registers are static. A signal handler may write the limit too.
        unsafe {
            (*registers()).heap_pointer = self.heap.nursery().start;
            (&raw mut (*registers()).heap_limit).write_volatile(self.heap.nursery().end());
        }
    }

    /// Collects garbage, and gives the new address of `kept`. May throw.
    unsafe fn collect(&mut self, major: bool, kept: usize) -> usize {
        let mut roots = [kept; 6];
        for (root, exception) in roots[1..].iter_mut().zip(self.image.exceptions) {
            *root = if exception == 0 { NOTHING } else { exception };
        }
        let (used, total) = (self.nursery_used(), self.total_allocated());
        let observer = profile::observer().filter(|observer| observer.wants_census(total));
        self.allocated += used;
        memo::start_collection(total);
        // SAFETY: compiled code has stored its frame pointer, and holds no other roots.
        unsafe {
            let stack = (&mut self.stack, (*registers()).frame);
            let outcome = self.heap.collect(major || observer.is_some(), used, stack, &mut roots);
            if let Some(observer) = observer {
                observer.census(&self.heap, total, self.stack.top() - (*registers()).frame);
            }
            self.empty_nursery();
            if let Err(Exhausted) = outcome {
                self.fail(Failure::HeapOverflow);
            }
            if (*registers()).mask == 0 && interrupt::take() {
                self.fail(Failure::UserInterrupt);
            }
            if (*registers()).mask == 0 && crate::allowance::take_excess(total) {
                self.fail(Failure::AllocationLimit);
            }
        }
        roots[0]
    }

    /// Makes an array whose elements are not yet set, and gives its address and that of `kept`.
    unsafe fn new_array(
        &mut self,
        kind: Kind,
        length: usize,
        alignment: Option<usize>,
        mut kept: usize,
    ) -> (usize, usize) {
        let payload = length.saturating_mul(if kind == Kind::Array { WORD } else { 1 });
        // SAFETY: compiled code has stored its registers. Below the heap limit, the nursery has room
        // for any array that is not large.
        unsafe {
            if payload > self.max_array {
                self.fail(Failure::HeapOverflow);
            }
            let words = if kind == Kind::Array { array_words(length) } else { bytes_words(length) };
            let limit = (&raw const (*registers()).heap_limit).read_volatile();
            if (*registers()).heap_pointer > limit
                || self.heap.unmoved.young_bytes > self.heap.nursery().size
            {
                kept = self.collect(false, kept);
            }
            let mut header = Header::of(kind).0;
            let object = if payload > LARGE_BYTES || alignment.is_some() {
                let block = self.heap.unmoved.allocate(words * WORD, alignment.unwrap_or(WORD));
                let Some(object) = block else { self.fail(Failure::HeapOverflow) };
                header |= Header::UNMOVED;
                self.allocated += words * WORD;
                object
            } else {
                let object = (*registers()).heap_pointer;
                (*registers()).heap_pointer += words * WORD;
                object
            };
            store(object, header);
            store(object + WORD, length);
            (object, kept)
        }
    }

    /// Passes `exception` to the nearest handler. Returns only if there is none.
    unsafe fn throw(&mut self, exception: usize) {
        // SAFETY: compiled code has stored its frame pointer. No frame that is discarded has
        // anything to drop.
        unsafe {
            let handler = self.stack.unwind((*registers()).frame, |thunk| {
                self.heap.replace_thunk(thunk, self.image.raise_code, exception);
            });
            if let Some(frame) = handler {
                (*registers()).exception = exception;
                lazuli_resume(frame);
            }
        }
    }

    /// Throws one of the runtime's own exceptions, or ends the program if nothing can catch it.
    unsafe fn fail(&mut self, failure: Failure) -> ! {
        let exception = self.image.exceptions[failure as usize];
        if exception != 0 {
            // SAFETY: by the caller's promise; the exception is a static object, and always a root.
            unsafe { self.throw(exception) };
        }
        match failure {
            Failure::StackOverflow => self.die("stack overflow", EXIT_STACK_OVERFLOW),
            Failure::HeapOverflow => self.die("Heap exhausted", EXIT_HEAP_OVERFLOW),
            Failure::UserInterrupt => self.die("interrupted", 128 + libc::SIGINT),
            Failure::NonTermination => self.die("<<loop>>", 1),
            Failure::AllocationLimit => self.die("allocation limit exceeded", 1),
        }
    }

    fn die(&mut self, message: &str, status: c_int) -> ! {
        lazuli_services::flush_all();
        report::complain(format_args!("{message}"));
        self.exit(status)
    }

    fn exit(&mut self, status: c_int) -> ! {
        lazuli_services::flush_all();
        let allocated = self.total_allocated();
        if let Some(observer) = profile::observer() {
            observer.finish(allocated);
        }
        if let Some((report, file)) = self.flags.report {
            let mut out = Descriptor(libc::STDERR_FILENO);
            if !matches!(file, b"" | b"stderr") {
                let path = [file, b"\0"].concat();
                // SAFETY: the path ends with a NUL.
                out.0 = unsafe { libc::creat(path.as_ptr().cast(), 0o666) };
            }
            let pairs = self.flags.machine_readable;
            if self.heap.statistics.write(&mut out, report, pairs, allocated).is_err() {
                report::complain(format_args!("can't write statistics to {}", file.escape_ascii()));
            }
        }
        report::exit(status)
    }
}

/// Runs a program. Its `main` calls this.
///
/// # Safety
/// The arguments are those of C's `main`, and the image that the back end made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lazuli_start(
    count: c_int,
    arguments: *const *const c_char,
    image: &'static Image,
) -> ! {
    // SAFETY: the arguments and the environment are C strings that last as long as the process. The
    // state is written before anything reads it.
    unsafe {
        let pointers = core::slice::from_raw_parts(arguments, count as usize);
        let texts: Vec<&[u8]> = pointers.iter().map(|&p| CStr::from_ptr(p).to_bytes()).collect();
        if let Some(&path) = pointers.first() {
            report::set_program_path(CStr::from_ptr(path));
        }
        let variable = libc::getenv(c"GHCRTS".as_ptr());
        let variable = if variable.is_null() { c"" } else { CStr::from_ptr(variable) };
        let (flags, kept) = Flags::parse(variable.to_bytes(), &texts).unwrap_or_else(|flag| {
            report::complain(format_args!("bad RTS option: {}\n\n{USAGE}", flag.escape_ascii()));
            report::exit(1)
        });
        let kept_pointers = kept.iter().map(|&index| pointers[index]).chain([core::ptr::null()]);
        let kept_pointers = kept_pointers.collect::<Vec<_>>().leak();
        lazuli_services::start(kept.len() as c_int, kept_pointers.as_ptr());

        let (heap, stack) = (Heap::new(&flags, image), Stack::new(flags.max_stack, image));
        let max_array = heap.limit.unwrap_or(usize::MAX).min(2 * memory::physical());
        let state = Runtime {
            image,
            flags,
            heap,
            stack,
            selectors: Selectors::default(),
            allocated: 0,
            max_array,
        };
        let runtime = (*RUNTIME.0.get()).write(state);
        runtime.empty_nursery();
        overflow::listen();
        if image.exceptions[Failure::UserInterrupt as usize] != 0 {
            interrupt::listen();
        }
        lazuli_switch_stack(image.entry, runtime.stack.top())
    }
}

/// Defines functions for compiled code to call, whose bodies have the state.
macro_rules! entries {
    ($(
        $(#[$doc:meta])*
        fn $name:ident($runtime:ident $(, $parameter:ident: $type:ty)*) $(-> $result:ty)? $body:block
    )*) => {$(
        $(#[$doc])*
        ///
        /// # Safety
        /// Only compiled code may call it, as the module's comment says.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: compiled code runs after `lazuli_start`, and never during another of these
            // functions. It passes objects of the kinds that the function names.
            unsafe {
                let $runtime = runtime();
                $body
            }
        }
    )*};
}

entries! {
    /// Flushes the handles, prints the statistics and exits.
    fn lazuli_exit(runtime, status: c_int) -> ! {
        runtime.exit(status)
    }

    /// The bytes allocated so far.
    fn lazuli_allocated_bytes(runtime) -> usize {
        runtime.total_allocated()
    }

    /// A heap check has failed. Gives the new frame pointer of the caller if that has been moved, and
    /// otherwise 0.
    fn lazuli_nursery_full(runtime) -> usize {
        let frame = (*registers()).frame;
        if runtime.stack.growth(frame) > SUSPECT_GROWTH {
            (*registers()).frame = squeeze(&runtime.stack, frame, |thunk, other| {
                runtime.heap.replace_thunk(thunk, runtime.image.forward_code, other);
            });
        }
        runtime.collect(false, NOTHING);
        if (*registers()).frame == frame { 0 } else { (*registers()).frame }
    }

    /// Empties the nursery, and collects the old generation too if `major` is not 0.
    fn lazuli_collect(runtime, major: usize) {
        runtime.collect(major != 0, NOTHING);
    }

    /// Notes that a thunk which may be old has been updated, and gives its value.
    fn lazuli_remember_thunk(runtime, thunk: usize) -> usize {
        let value = load(thunk);
        if !is_immediate(value) && !runtime.heap.young().contains(thunk) {
            runtime.heap.remembered.slots.push(thunk);
        }
        value
    }

    /// Updates a selector thunk, if its result is at hand.
    fn lazuli_try_select(runtime, thunk: usize) {
        let young = runtime.heap.young();
        runtime.selectors.try_select(thunk, young, &mut runtime.heap.remembered.slots);
    }

    /// Notes a write to a `WATCHED` array or variable.
    fn lazuli_remember_write(runtime, pointer: usize) {
        let object = untagged(pointer);
        store(object, load(object) & !Header::WATCHED);
        runtime.heap.remembered.written.push(object);
    }

    /// The thunk that a memo has kept, or else the one offered.
    fn lazuli_share(runtime, pointer: usize, offered: usize) -> usize {
        let object = untagged(pointer);
        let (shared, is_written) = memo::share(object, offered, runtime.total_allocated());
        if is_written && Header(load(object)).has(Header::WATCHED) {
            store(object, load(object) & !Header::WATCHED);
            runtime.heap.remembered.written.push(object);
        }
        shared
    }

    /// A byte array.
    fn lazuli_new_bytes(runtime, length: usize) -> usize {
        runtime.new_array(Kind::Bytes, length, None, NOTHING).0 | UNLIFTED_TAG
    }

    /// A byte array that never moves.
    fn lazuli_new_pinned_bytes(runtime, length: usize, alignment: usize) -> usize {
        runtime.new_array(Kind::Bytes, length, Some(alignment), NOTHING).0 | UNLIFTED_TAG
    }

    /// A boxed array of one element repeated.
    fn lazuli_new_array(runtime, length: usize, element: usize) -> usize {
        let (object, element) = runtime.new_array(Kind::Array, length, None, element);
        let body = (object as *mut usize).add(ARRAY_PREFIX_WORDS);
        core::slice::from_raw_parts_mut(body, length).fill(element);
        body.add(length).write_bytes(0, array_words(length) - ARRAY_PREFIX_WORDS - length);
        object | UNLIFTED_TAG
    }

    /// Copies elements between boxed arrays, which may be the same.
    fn lazuli_copy_array(runtime, from: usize, start: usize, to: usize, at: usize, count: usize) {
        let (source, object) = (Extent::of(untagged(from)), untagged(to));
        let target = Extent::of(object);
        let first = (source.first_pointer as *const usize).add(start);
        (target.first_pointer as *mut usize).add(at).copy_from(first, count);
        if count > 0 {
            let (low, high) = (at >> CARD_SHIFT, (at + count - 1) >> CARD_SHIFT);
            (target.cards() as *mut u8).add(low).write_bytes(1, high - low + 1);
            if Header(load(object)).has(Header::WATCHED) {
                store(object, load(object) & !Header::WATCHED);
                runtime.heap.remembered.written.push(object);
            }
        }
    }

    /// Throws an exception.
    fn lazuli_raise(runtime, exception: usize) -> ! {
        runtime.throw(exception);
        runtime.die("uncaught exception", 1)
    }

    /// A thunk under evaluation has been entered again.
    fn lazuli_loop(runtime) -> ! {
        runtime.fail(Failure::NonTermination)
    }
}

/// A stack check has failed.
pub(crate) unsafe fn probe_failed() -> ! {
    // SAFETY: only compiled code probes, and the caller has stored its registers.
    unsafe { runtime().fail(Failure::StackOverflow) }
}

/// A return has reached the barrier, on its way to `frame`. Gives the address to go on at.
pub(crate) unsafe extern "C" fn barrier_reached(frame: usize) -> usize {
    // SAFETY: only compiled code returns to the barrier, from the frame that held it.
    unsafe { runtime().stack.retreat_barrier(frame) }
}
