//! The library linked into every compiled program.
