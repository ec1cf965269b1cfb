//! Core to faster Core.
