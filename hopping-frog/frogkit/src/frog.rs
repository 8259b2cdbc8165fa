//! How a program hands its frog to this crate.

use std::hint::black_box;

use anyhow::Result;
use labkit::output::progress::Counter;

use crate::summary::Summary;

/// Either lab's frog.
pub trait Frog: Sized {
    /// Whether this is the gambling frog.
    const HAS_DIE: bool;

    /// A frog at home. The hopping frog counts as having one side.
    fn seeded(sides: u32, seed: i64) -> Result<Self>;

    /// Hops, and returns the move.
    fn hop(&mut self) -> i64;

    /// The pad that the frog is on.
    fn position(&self) -> i64;

    /// The walk so far.
    fn summary(&self) -> Summary;

    /// Hops so many times, and says how the walk ended.
    fn walk(mut self, steps: u64, counter: &mut Counter) -> Summary {
        for stretch in counter.stretches(steps, 1) {
            for _ in 0..stretch {
                self.hop();
            }
        }
        // Without the box, the compiler packs the figures into vectors inside the loop,
        // which halves its speed.
        black_box(self).summary()
    }
}
