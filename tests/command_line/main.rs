//! The commands as a user meets them.

mod build;
mod cache;
mod failure;
mod install;
mod project;
mod run;
mod test;
