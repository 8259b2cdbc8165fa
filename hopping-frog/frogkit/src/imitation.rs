//! The fast path for one long walk: the shipped frogs' rules, written again.
//!
//! Under plain `cargo run`, every call into a lab costs more than the hop itself.
//! Only `#[inline]` would prevent that, and it has no place in an exercise.

use dice::{InvalidSides, JavaRandom, child_seeds};

use crate::{Frog, Summary};

/// Hops as the shipped gambling frog does, and so with one side as the hopping frog.
#[derive(Debug)]
pub struct Imitation {
    coin: JavaRandom,
    die: JavaRandom,
    sides: u32,
    walk: Summary,
}

impl Frog for Imitation {
    const HAS_DIE: bool = true;

    #[inline]
    fn seeded(sides: u32, seed: i64) -> Result<Self, InvalidSides> {
        let mut seeds = child_seeds(seed);
        Ok(Self {
            coin: JavaRandom::new(seeds.next_seed()),
            die: JavaRandom::new(seeds.next_seed()),
            sides,
            walk: Summary::default(),
        })
    }

    #[inline(always)]
    fn hop(&mut self) -> i64 {
        let direction = 1 - 2 * i64::from(self.coin.next_int(2));
        let distance = match self.sides {
            1 => 1,
            sides => i64::from(self.die.next_int(sides)) + 1,
        };
        let pads = direction * distance;
        self.walk = self.walk.after_landing_on(self.walk.position + pads);
        pads
    }

    #[inline]
    fn position(&self) -> i64 {
        self.walk.position
    }

    #[inline]
    fn summary(&self) -> Summary {
        self.walk
    }
}
