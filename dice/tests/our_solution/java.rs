//! Runs `java.rs` on `src/`, under a name that no student takes for their own work.

#[path = "../java.rs"]
mod our_solution;
