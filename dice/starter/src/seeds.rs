//! Where seeds come from.

use rand::Rng;

use crate::JavaRandom;

/// Java's generator has 48 bits of state, so only these bits of a seed matter.
const LOW_48_BITS: u64 = (1 << 48) - 1;

/// An unpredictable seed of at most nine digits, short enough to type again.
pub fn fresh_seed() -> i64 {
    rand::random_range(0..1_000_000_000)
}

/// Endless seeds derived from one, so that each coin, die, player and trial has
/// a generator of its own.
///
/// Each is the low 48 bits of the next `nextLong()` of Java's `new Random(seed)`.
///
/// ```
/// let seeds: Vec<i64> = dice::child_seeds(36).take(2).collect();
/// assert_eq!(seeds, [100_117_906_453_431, 59_336_887_676_545]);
/// ```
#[inline]
pub fn child_seeds(seed: i64) -> ChildSeeds {
    ChildSeeds(JavaRandom::new(seed))
}

/// The endless iterator that [`child_seeds`] returns.
#[derive(Clone, Debug)]
pub struct ChildSeeds(JavaRandom);

impl ChildSeeds {
    /// The next seed. There always is one, so there is no `Option` to unwrap.
    #[inline]
    pub fn next_seed(&mut self) -> i64 {
        (self.0.next_u64() & LOW_48_BITS) as i64
    }
}

impl Iterator for ChildSeeds {
    type Item = i64;

    #[inline]
    fn next(&mut self) -> Option<i64> {
        Some(self.next_seed())
    }
}
