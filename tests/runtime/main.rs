//! Compiled programs in a hostile world: limits, signals and broken output, and what they report.

mod debugging;
mod failure;
mod program;
mod statistics;
