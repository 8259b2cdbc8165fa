//! A frog on an endless line of lily pads.

use dice::{Dice, child_seeds, fresh_seed};

use crate::Track;

const HEADS: u32 = 1;

/// A frog that tosses a coin to choose its direction.
#[derive(Clone, Debug)]
pub struct Frog {
    coin: Dice,
    track: Track,
}

impl Frog {
    /// A frog at home, whose walk differs in every run.
    ///
    /// `fresh_seed()` gives a seed that nobody can predict.
    pub fn new() -> Self {
        todo!("write Frog::new")
    }

    /// A frog at home, whose walk is the same for the same seed.
    ///
    /// `Dice::coin` makes a coin. Give it `child_seeds(seed).next_seed()`, because
    /// Java's generator starts with the same toss for every small seed.
    pub fn seeded(seed: i64) -> Self {
        todo!("write Frog::seeded, here for seed {seed}")
    }

    /// Hops right on heads and left on tails. Returns the pads hopped, negative for left.
    ///
    /// The coin's `roll()` gives 1 or 2. Every hop goes into the track.
    pub fn hop(&mut self) -> i64 {
        todo!("write Frog::hop")
    }

    /// Where the frog is and where it has been.
    pub fn track(&self) -> &Track {
        todo!("write Frog::track")
    }
}

impl Default for Frog {
    fn default() -> Self {
        Self::new()
    }
}
