//! The handout's main program. Write it once `cargo test` passes.
//!
//! Test the die by calling every one of its methods: make a die, print its sides
//! and its value, roll it a few times, and print its value again. Show, too, that
//! a die with no sides is refused.

use dice::Dice;

fn main() {
    todo!("write the main program that the top of src/main.rs describes")
}
