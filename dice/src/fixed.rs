//! For the later labs: dice whose sides are known when the program is compiled.
//! Making one cannot fail, so there is no `Result` to handle.

use crate::invalid_sides::MAX_SIDES;
use crate::{Dice, JavaRandom};

impl Dice {
    /// A coin is a die with two sides.
    pub fn coin(seed: i64) -> Self {
        Self::fixed::<2>(seed)
    }

    /// A seeded die whose sides the compiler checks, as in `Dice::fixed::<6>(seed)`.
    pub fn fixed<const SIDES: u32>(seed: i64) -> Self {
        const { assert!(SIDES >= 1 && SIDES <= MAX_SIDES) };
        Self::unrolled(SIDES, JavaRandom::new(seed))
    }
}
