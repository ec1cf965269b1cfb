//! The commands as a user meets them.

mod build;
mod cache;
mod compare;
mod explain;
mod failure;
mod faults;
mod install;
mod no_alloc;
mod profile;
mod project;
mod run;
mod test;
mod tuning;
