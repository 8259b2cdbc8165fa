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
}

/// [`walk`], for one kind of frog.
pub type Walk = fn(u32, u64, i64, &mut Counter) -> Result<Summary>;

/// How the walk of a new frog ends.
pub fn walk<F: Frog>(sides: u32, steps: u64, seed: i64, counter: &mut Counter) -> Result<Summary> {
    let mut frog = F::seeded(sides, seed)?;
    for stretch in counter.stretches(steps, 1) {
        for _ in 0..stretch {
            frog.hop();
        }
    }
    // Without the box, the compiler packs the figures into vectors inside the loop,
    // which halves its speed.
    Ok(black_box(frog).summary())
}
