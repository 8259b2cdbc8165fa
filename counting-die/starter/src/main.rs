//! The handout's main program. README.md shows what it prints.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

fn main() {
    todo!("write the main program that README.md describes")
}
