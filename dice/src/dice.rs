//! A die with any number of sides.

// Only a die with an `<R>` needs these two.
use crate::java_random::NextInt;
use rand::Rng;

use crate::invalid_sides::{InvalidSides, MAX_SIDES};
use crate::{JavaRandom, fresh_seed};

/// A die whose faces are numbered from 1.
///
/// `R` stands for the type of its random number generator, as in a Java generic
/// class, and a plain `Dice` is one on Java's generator.
#[derive(Clone, Debug)]
pub struct Dice<R = JavaRandom> {
    sides: u32,
    value: Option<u32>,
    rng: R,
}

impl Dice {
    /// A die that rolls differently in every run.
    pub fn new(sides: u32) -> Result<Self, InvalidSides> {
        Self::seeded(sides, fresh_seed())
    }

    /// A die that rolls as Java's `new Random(seed).nextInt(sides) + 1` does.
    pub fn seeded(sides: u32, seed: i64) -> Result<Self, InvalidSides> {
        if sides == 0 || sides > MAX_SIDES {
            return Err(InvalidSides(sides));
        }
        Ok(Self {
            sides,
            value: None,
            rng: JavaRandom::new(seed),
        })
    }
}

impl<R: Rng> Dice<R> {
    /// Picks a number from 1 to the number of sides, and remembers it.
    pub fn roll(&mut self) -> u32 {
        let value = self.rng.next_int(self.sides) + 1;
        self.value = Some(value);
        value
    }

    /// The number of sides.
    pub fn sides(&self) -> u32 {
        self.sides
    }

    /// The latest roll, or `None` before the first.
    pub fn value(&self) -> Option<u32> {
        self.value
    }

    /// Beyond the exercise: a die that draws from any generator of the `rand` crate.
    pub fn with_rng(sides: u32, rng: R) -> Result<Self, InvalidSides> {
        // It is a new die like any other, but for its generator.
        let Dice { sides, value, .. } = Dice::seeded(sides, 0)?;
        Ok(Self { sides, value, rng })
    }
}
