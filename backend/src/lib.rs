//! Core to an object file.
