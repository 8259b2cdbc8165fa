//! What the reports need from a frog, and what they are asked to do with it.

use labkit::progress::Progress;
use labkit::text::{count, wrap};

use crate::{Frog, Track};

/// Either frog.
pub trait Hopper {
    /// Whether this is the gambling frog.
    const HAS_DIE: bool;

    /// The frog's `seeded`. The hopping frog counts as having one side.
    fn hatch(sides: u32, seed: i64) -> Self;

    /// The frog's `hop`.
    fn hop(&mut self) -> i64;

    /// The frog's `track`.
    fn track(&self) -> &Track;
}

impl Hopper for Frog {
    const HAS_DIE: bool = false;

    fn hatch(_sides: u32, seed: i64) -> Self {
        Self::seeded(seed)
    }

    fn hop(&mut self) -> i64 {
        self.hop()
    }

    fn track(&self) -> &Track {
        self.track()
    }
}

/// The track of a whole walk by the real frog.
pub fn walk<F: Hopper>(sides: u32, steps: u64, seed: i64, progress: &mut Progress) -> Track {
    let mut frog = F::hatch(sides, seed);
    for stretch in progress.stretches(steps) {
        for _ in 0..stretch {
            frog.hop();
        }
    }
    frog.track().clone()
}

/// The walks that the user asked for: the same seed with each value of `sides`.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    pub sides: &'a [u32],
    pub steps: u64,
    pub seed: i64,
}

impl Plan<'_> {
    /// The hops in one walk for every value of `sides`.
    pub fn hops(self) -> u64 {
        self.sides.len() as u64 * self.steps
    }

    /// The first line of the text.
    pub fn title<F: Hopper>(self, trials: Option<u64>) -> String {
        let name = if F::HAS_DIE { "gambling" } else { "hopping" };
        let mut settings = Vec::new();
        if let (true, &[sides]) = (F::HAS_DIE, self.sides) {
            settings.push(count(sides, "side"));
        }
        settings.push(count(self.steps, "step"));
        settings.extend(trials.map(|trials| count(trials, "trial")));
        wrap(&format!(
            "The {name} frog: {}, seed {}",
            settings.join(", "),
            self.seed
        ))
    }
}
