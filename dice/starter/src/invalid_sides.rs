//! The one thing that can go wrong in making a die.

use std::error::Error;
use std::fmt;

/// The largest Java `int`.
pub(crate) const MAX_SIDES: u32 = 2_147_483_647;

/// The error for a die with no sides, or with too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidSides(pub(crate) u32);

impl fmt::Display for InvalidSides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a die needs 1 to {MAX_SIDES} sides, not {}", self.0)
    }
}

impl Error for InvalidSides {}
