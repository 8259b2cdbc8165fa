//! A frog on an endless line of lily pads.

use dice::{Dice, InvalidSides, child_seeds, fresh_seed};

use crate::Track;

const HEADS: u32 = 1;

/// A frog that tosses a coin to choose its direction, and rolls a die for how far.
#[derive(Clone, Debug)]
pub struct Frog {
    coin: Dice,
    die: Dice,
    track: Track,
}

impl Frog {
    /// A frog at home, whose walk differs in every run.
    pub fn new(sides: u32) -> Result<Self, InvalidSides> {
        Self::seeded(sides, fresh_seed())
    }

    /// A frog at home, whose walk is the same for the same seed.
    pub fn seeded(sides: u32, seed: i64) -> Result<Self, InvalidSides> {
        let mut seeds = child_seeds(seed);
        let coin = Dice::coin(seeds.next_seed());
        let die = Dice::seeded(sides, seeds.next_seed())?;
        let track = Track::new();
        Ok(Self { coin, die, track })
    }

    /// Hops right on heads and left on tails. Returns the pads hopped, negative for left.
    pub fn hop(&mut self) -> i64 {
        let direction = if self.coin.roll() == HEADS { 1 } else { -1 };
        let distance = i64::from(self.die.roll());
        let pads = direction * distance;
        self.track.record(pads);
        pads
    }

    /// Where the frog is and where it has been.
    pub fn track(&self) -> &Track {
        &self.track
    }
}
