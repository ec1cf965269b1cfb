//! Tests of the renamer.
