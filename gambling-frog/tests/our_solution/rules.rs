//! Runs `rules.rs` on `src/`, under a name that no student takes for their own work.

#[path = "../rules.rs"]
mod our_solution;
