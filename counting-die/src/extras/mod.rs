//! Internal: what the handout does not ask for. Any of it may change.

mod cli;

pub use cli::run;
