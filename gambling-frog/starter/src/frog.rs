//! A frog on an endless line of lily pads.
//!
//! Begin from your own hopping frog: copy its fields and the bodies of its methods
//! to here. Then give it a die. `Track` needs no change.

use dice::{Dice, InvalidSides, child_seeds, fresh_seed};

use crate::Track;

const HEADS: u32 = 1;

/// A frog that tosses a coin to choose its direction, and rolls a die for how far.
#[derive(Clone, Debug)]
pub struct Frog {
    // Your hopping frog's fields, and one more.
}

impl Frog {
    /// A frog at home, whose walk differs in every run.
    pub fn new(sides: u32) -> Result<Self, InvalidSides> {
        todo!("write Frog::new, here for {sides} sides")
    }

    /// A frog at home, whose walk is the same for the same seed.
    ///
    /// If `Dice::seeded` refuses the sides, this returns its error. The coin and the die
    /// need different seeds: each `next_seed()` of one `child_seeds(seed)` gives another.
    pub fn seeded(sides: u32, seed: i64) -> Result<Self, InvalidSides> {
        todo!("write Frog::seeded, here for {sides} sides and seed {seed}")
    }

    /// Hops right on heads and left on tails. Returns the pads hopped, negative for left.
    ///
    /// The die says how many pads. However far it goes, a hop is one step of the track.
    pub fn hop(&mut self) -> i64 {
        todo!("write Frog::hop")
    }

    /// Where the frog is and where it has been.
    pub fn track(&self) -> &Track {
        todo!("write Frog::track")
    }
}
