//! What the front end accepts, what it says, and how it takes bad input.

mod archive;
mod command;
mod files;
mod flags;
mod fuzz;
mod library;
mod limits;
mod messages;
mod mutate;
