//! Beyond the exercise: a die on another generator than Java's.

use rand::Rng;

use crate::{Dice, InvalidSides, java_random};

impl<R: Rng> Dice<R> {
    /// A die that draws from any generator of the `rand` crate.
    pub fn with_rng(sides: u32, rng: R) -> Result<Self, InvalidSides> {
        // It is a new die like any other, but for its generator.
        let Dice { sides, value, .. } = Dice::seeded(sides, 0)?;
        Ok(Self { sides, value, rng })
    }
}

/// Gives every generator the `next_int` that `JavaRandom` has.
pub(super) trait NextInt: Rng + Sized {
    fn next_int(&mut self, bound: u32) -> u32 {
        java_random::next_int(self, bound)
    }
}

impl<R: Rng> NextInt for R {}
