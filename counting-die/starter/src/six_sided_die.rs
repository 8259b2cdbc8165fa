//! The plain die.

use dice::{Dice, fresh_seed};

use crate::Die;

/// A six-sided die that remembers only its latest roll.
#[derive(Clone, Debug)]
pub struct SixSidedDie {
    dice: Dice,
}

impl SixSidedDie {
    /// A die that rolls differently in every run.
    pub fn new() -> Self {
        Self::seeded(fresh_seed())
    }

    /// A die that rolls the same way for the same seed.
    pub fn seeded(seed: i64) -> Self {
        let dice = Dice::fixed::<6>(seed);
        Self { dice }
    }
}

impl Die for SixSidedDie {
    fn roll(&mut self) -> u32 {
        self.dice.roll()
    }

    fn pips(&self) -> Option<u32> {
        self.dice.value()
    }
}

impl Default for SixSidedDie {
    fn default() -> Self {
        Self::new()
    }
}
