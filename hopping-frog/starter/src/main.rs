//! The handout's main program. README.md shows what it prints.

use hopping_frog::Frog;

fn main() {
    todo!("write the main program that README.md describes")
}
