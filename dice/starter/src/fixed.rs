//! For the later labs: dice whose sides are known when the program is compiled.
//! Making one cannot fail, so there is no `Result` to handle.

use crate::Dice;
use crate::invalid_sides::MAX_SIDES;

impl Dice {
    /// A coin is a die with two sides.
    pub fn coin(seed: i64) -> Self {
        Self::fixed::<2>(seed)
    }

    /// A seeded die whose sides the compiler checks, as in `Dice::fixed::<6>(seed)`.
    pub fn fixed<const SIDES: u32>(seed: i64) -> Self {
        const { assert!(SIDES >= 1 && SIDES <= MAX_SIDES) };
        match Self::seeded(SIDES, seed) {
            Ok(die) => die,
            Err(_) => panic!("Dice::seeded refuses {SIDES} sides, but should make a die"),
        }
    }
}
