//! How likely a putt is to go in.

use std::error::Error;
use std::fmt;

/// A putt is a roll of a die with this many sides.
pub(crate) const SIDES: u32 = 1000;

/// The chance of sinking a putt, in whole thousandths. The default is 0.465.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance(u32);

impl Chance {
    /// A chance of 1 to 1000 thousandths. With 0, a hole would never end.
    pub fn new(thousandths: u32) -> Result<Self, InvalidChance> {
        match thousandths {
            1..=SIDES => Ok(Self(thousandths)),
            _ => Err(InvalidChance(thousandths)),
        }
    }

    /// How many putts in 1000 go in, on average.
    pub fn thousandths(self) -> u32 {
        self.0
    }

    /// A roll above this sinks the putt.
    pub(crate) fn threshold(self) -> u32 {
        SIDES - self.0
    }
}

impl Default for Chance {
    fn default() -> Self {
        Self(465)
    }
}

/// The error for a chance of 0, or of more than 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidChance(u32);

impl fmt::Display for InvalidChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a chance is 1 to {SIDES} thousandths, not {}", self.0)
    }
}

impl Error for InvalidChance {}
