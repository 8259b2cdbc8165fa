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
    pub fn new() -> Self {
        Self::seeded(fresh_seed())
    }

    /// A frog at home, whose walk is the same for the same seed.
    pub fn seeded(seed: i64) -> Self {
        let mut seeds = child_seeds(seed);
        let coin = Dice::coin(seeds.next_seed());
        let track = Track::new();
        Self { coin, track }
    }

    /// Hops right on heads and left on tails. Returns the pads hopped, negative for left.
    pub fn hop(&mut self) -> i64 {
        let direction = if self.coin.roll() == HEADS { 1 } else { -1 };
        let distance = 1;
        let pads = direction * distance;
        self.track.record(pads);
        pads
    }

    /// Where the frog is and where it has been.
    pub fn track(&self) -> &Track {
        &self.track
    }
}

impl Default for Frog {
    fn default() -> Self {
        Self::new()
    }
}
