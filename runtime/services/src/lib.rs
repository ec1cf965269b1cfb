//! Runtime functions that never touch the Haskell heap.
