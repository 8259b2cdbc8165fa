//! A die with any number of sides.

use std::error::Error;
use std::fmt;

use rand::Rng;

use crate::extras::java_random::next_int;
use crate::{JavaRandom, fresh_seed};

/// The largest Java `int`.
pub(crate) const MAX_SIDES: u32 = 2_147_483_647;

/// A die whose faces are numbered from 1. `R` is its source of randomness.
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
        Self::with_rng(sides, JavaRandom::new(seed))
    }

    /// A coin is a die with two sides.
    pub fn coin(seed: i64) -> Self {
        Self::fixed::<2>(seed)
    }

    /// A seeded die whose sides the compiler checks, so there is no error to handle.
    pub fn fixed<const SIDES: u32>(seed: i64) -> Self {
        const { assert!(SIDES >= 1 && SIDES <= MAX_SIDES) };
        Self {
            sides: SIDES,
            value: None,
            rng: JavaRandom::new(seed),
        }
    }
}

impl<R: Rng> Dice<R> {
    /// A die that draws from any `rand` generator.
    pub fn with_rng(sides: u32, rng: R) -> Result<Self, InvalidSides> {
        if sides == 0 || sides > MAX_SIDES {
            return Err(InvalidSides(sides));
        }
        Ok(Self {
            sides,
            value: None,
            rng,
        })
    }

    /// Picks a number from 1 to the number of sides, and remembers it.
    pub fn roll(&mut self) -> u32 {
        let value = next_int(&mut self.rng, self.sides) + 1;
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
}

/// The error for a die with no sides, or with too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidSides(u32);

impl fmt::Display for InvalidSides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a die needs 1 to {MAX_SIDES} sides, not {}", self.0)
    }
}

impl Error for InvalidSides {}
