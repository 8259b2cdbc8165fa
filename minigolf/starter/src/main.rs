//! The handout's main program. Write it once `cargo test` passes.
//!
//! Ask for the number of players and of holes, and ask again until each makes
//! sense, say 1 to 100. `std::io::stdin().read_line` reads an answer. Then play a
//! `Game` round by round, showing each putt, and print the totals.

use minigolf::{Chance, Game};

fn main() {
    todo!("write the main program that the top of src/main.rs describes")
}
