//! The handout's main program. README.md shows what it prints.

use dice::Dice;

fn main() {
    todo!("write the main program that README.md describes")
}
