//! The handout's main program. README.md shows what it prints.

use dice::fresh_seed;
use minigolf::{Chance, Game};

fn main() {
    todo!("write the main program that README.md describes")
}
