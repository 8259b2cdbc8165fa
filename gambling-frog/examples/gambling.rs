//! The handout's main program: it takes the frog for a walk, and reports on it.

use gambling_frog::{Frog, InvalidSides};

const STEPS: u64 = 20;

/// The seed makes every run the same. `Frog::new` picks one for you.
const SEED: i64 = 1;

fn main() -> Result<(), InvalidSides> {
    for sides in [1, 2, 6] {
        println!("With a {sides}-sided die:");
        walk(Frog::seeded(sides, SEED)?);
        println!();
    }
    Ok(())
}

fn walk(mut frog: Frog) {
    for step in 1..=STEPS {
        frog.hop();
        println!("After hop {step}: pad {}", frog.track().position());
    }

    let track = frog.track();
    println!("Steps: {}", track.steps());
    println!("Position: {}", track.position());
    println!("Farthest right: {}", track.farthest_right());
    println!("Farthest left: {}", track.farthest_left());
    println!("Home visits: {}", track.home_visits());
}
