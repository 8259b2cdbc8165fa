//! Internal: what the handout does not ask for. Any of it may change.
//!
//! Everything here serves both frogs, and is handed the frog to run.

mod cli;
mod exact;
mod experiment;
mod hopper;
mod walk;

pub use cli::{WalkFlags, run, run_frog};
pub use hopper::Hopper;
