//! Internal: what the handout does not ask for. Any of it may change, except
//! the names that the crate root re-exports.

mod cli;
mod fairness;
pub(crate) mod java_random;
pub mod lanes;
mod report;
pub(crate) mod seeds;
mod tally;

pub use cli::{SIDES, run};
