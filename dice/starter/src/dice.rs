//! A die with any number of sides.

use crate::invalid_sides::{InvalidSides, MAX_SIDES};
use crate::{JavaRandom, fresh_seed};

/// A die whose faces are numbered from 1.
#[derive(Clone, Debug)]
pub struct Dice {
    sides: u32,
    value: Option<u32>,
    rng: JavaRandom,
}

impl Dice {
    /// A die that rolls differently in every run.
    ///
    /// `fresh_seed()` gives a seed that nobody can predict.
    pub fn new(sides: u32) -> Result<Self, InvalidSides> {
        todo!("write Dice::new, here for {sides} sides")
    }

    /// A die that has not been rolled, whose generator is `JavaRandom::new(seed)`.
    ///
    /// A die has 1 to `MAX_SIDES` sides. For any other number, this returns
    /// `Err(InvalidSides(sides))`.
    pub fn seeded(sides: u32, seed: i64) -> Result<Self, InvalidSides> {
        todo!("write Dice::seeded, here for {sides} sides and seed {seed}")
    }

    /// Picks a number from 1 to the number of sides, and remembers it.
    ///
    /// `self.rng` is the generator. Its `next_int(n)` picks a number from 0 to n - 1.
    pub fn roll(&mut self) -> u32 {
        todo!("write Dice::roll")
    }

    /// The number of sides.
    pub fn sides(&self) -> u32 {
        todo!("write Dice::sides")
    }

    /// The latest roll, or `None` before the first.
    pub fn value(&self) -> Option<u32> {
        todo!("write Dice::value")
    }
}
