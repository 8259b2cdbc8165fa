//! The two ways to take a trial's walk: by the real frog, and in lanes.

use dice::extras::lanes::LANES;
use labkit::progress::Progress;
use labkit::shortcut::Shortcut;

use super::lanes;
use crate::Track;
use crate::extras::hopper::{Hopper, walk};

/// How one walk ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub position: i64,
    pub farthest_right: i64,
    pub farthest_left: i64,
    pub home_visits: u64,
}

/// Walks of one length, by one kind of frog with one kind of die.
#[derive(Debug)]
pub struct Walks {
    real_frog: fn(u32, u64, i64, &mut Progress) -> Track,
    sides: u32,
    steps: u64,
}

impl Walks {
    pub fn new<F: Hopper>(sides: u32, steps: u64) -> Self {
        Self {
            real_frog: walk::<F>,
            sides,
            steps,
        }
    }
}

impl Shortcut for Walks {
    type Outcome = Outcome;

    const NOTE: &str = "note: this frog differs from the handout's, so trials use the plain loop";

    const EXTREMES: &[fn(&Outcome) -> i64] =
        &[|walk| walk.farthest_right, |walk| -walk.farthest_left];

    fn events(&self) -> u64 {
        self.steps
    }

    fn applies(&self) -> bool {
        lanes::fit(self.sides, self.steps)
    }

    fn plain(&self, seed: i64, progress: &mut Progress) -> Outcome {
        let track = (self.real_frog)(self.sides, self.steps, seed, progress);
        Outcome {
            position: track.position(),
            farthest_right: track.farthest_right(),
            farthest_left: track.farthest_left(),
            home_visits: track.home_visits(),
        }
    }

    /// The real frog replays any walk that the lanes could not follow.
    fn fast(&self, seeds: &[i64], progress: &mut Progress) -> Vec<Outcome> {
        let mut aside = progress.aside();
        let mut outcomes = Vec::with_capacity(seeds.len());
        for seeds in seeds.chunks(LANES) {
            let walks = lanes::walk(self.sides, self.steps, seeds, progress);
            for (&seed, outcome) in seeds.iter().zip(walks) {
                outcomes.push(outcome.unwrap_or_else(|| self.plain(seed, &mut aside)));
            }
        }
        outcomes
    }
}
