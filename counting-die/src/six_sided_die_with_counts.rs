//! The counting die.

use dice::fresh_seed;

use crate::{Die, SixSidedDie};

/// A six-sided die that also counts how often each face has come up.
#[derive(Clone, Debug)]
pub struct SixSidedDieWithCounts {
    die: SixSidedDie,
    /// Face 1 is at index 0.
    counts: [u64; 6],
}

impl SixSidedDieWithCounts {
    /// A die that rolls differently in every run.
    pub fn new() -> Self {
        Self::seeded(fresh_seed())
    }

    /// A die that rolls as the plain die with this seed does.
    pub fn seeded(seed: i64) -> Self {
        Self {
            die: SixSidedDie::seeded(seed),
            counts: [0; 6],
        }
    }

    /// How often the die has been rolled.
    pub fn times_rolled(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// How often `face` has come up: 0 for a face that the die lacks.
    pub fn count_of(&self, face: u32) -> u64 {
        match face {
            1..=6 => self.counts[face as usize - 1],
            _ => 0,
        }
    }
}

impl Die for SixSidedDieWithCounts {
    fn roll(&mut self) -> u32 {
        let pips = self.die.roll();
        self.counts[pips as usize - 1] += 1;
        pips
    }

    fn pips(&self) -> Option<u32> {
        self.die.pips()
    }
}

impl Default for SixSidedDieWithCounts {
    fn default() -> Self {
        Self::new()
    }
}
