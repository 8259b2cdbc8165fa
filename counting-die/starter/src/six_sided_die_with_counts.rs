//! The counting die.

use dice::fresh_seed;

use crate::{Die, SixSidedDie};

/// A six-sided die that also counts how often each face has come up.
#[derive(Clone, Debug)]
pub struct SixSidedDieWithCounts {
    // Choose the fields. Java's class would extend SixSidedDie; this one can hold
    // one. What else must it remember?
}

impl SixSidedDieWithCounts {
    /// A die that rolls differently in every run.
    ///
    /// `fresh_seed()` gives a seed that nobody can predict.
    pub fn new() -> Self {
        todo!("write new")
    }

    /// A die that rolls as the plain die with this seed does.
    pub fn seeded(seed: i64) -> Self {
        todo!("choose the fields, and write seeded, here for seed {seed}")
    }

    /// How often the die has been rolled.
    pub fn times_rolled(&self) -> u64 {
        todo!("write times_rolled")
    }

    /// How often `face` has come up: 0 for a face that the die lacks.
    pub fn count_of(&self, face: u32) -> u64 {
        todo!("write count_of, here for face {face}")
    }
}

impl Die for SixSidedDieWithCounts {
    /// Rolls once, counts that roll, and returns its pips.
    fn roll(&mut self) -> u32 {
        todo!("write roll")
    }

    /// The pips showing, or `None` before the first roll.
    fn pips(&self) -> Option<u32> {
        todo!("write pips")
    }
}

impl Default for SixSidedDieWithCounts {
    fn default() -> Self {
        Self::new()
    }
}
