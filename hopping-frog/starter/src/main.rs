//! The handout's main program. Write it once `cargo test` passes.
//!
//! Take a frog for a walk of ten hops or so, and print its position after each.
//! Then print its steps, its position, its farthest pad on each side, and its
//! visits home.

use hopping_frog::Frog;

fn main() {
    todo!("write the main program that the top of src/main.rs describes")
}
