//! The layout of heap objects, shared by the back end and the runtime.
