//! The handout's main program. Write it once `cargo test` passes.
//!
//! This is the Die Tester. Ask for a seed and a number of rolls, and make a plain
//! die and a counting die with that seed. Roll both so many times, printing the
//! pips of each and how often the counting die has been rolled. Then print how
//! often each face came up. One function that takes a `&mut dyn Die` can roll either.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

fn main() {
    todo!("write the main program that the top of src/main.rs describes")
}
