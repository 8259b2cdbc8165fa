//! Takes the walks of an experiment: in lanes, or one frog at a time.

use std::io::{self, Write};

use anyhow::Result;
use labkit::experiment::trials::Trial;
use labkit::output::progress::Progress;
use labkit::source::Source;

use super::sums::WalkSums;
use crate::frog::Walk;
use crate::lanes;
use crate::plan::Plan;
use crate::summary::Summary;

/// Walks of one length, by one kind of frog with one kind of die.
pub struct Walks<'a> {
    walk: Walk,
    sides: u32,
    steps: u64,
    in_lanes: bool,
    progress: &'a Progress,
}

impl<'a> Walks<'a> {
    pub fn new(plan: Plan, walk: Walk, sides: u32, progress: &'a Progress) -> Self {
        Self {
            walk,
            sides,
            steps: plan.steps,
            in_lanes: plan.source == Source::Shipped && lanes::fit(sides, plan.steps),
            progress,
        }
    }
}

impl Trial for Walks<'_> {
    type Outcome = Summary;
    type Sums = WalkSums;

    fn largest_batch(&self) -> usize {
        2048
    }

    fn has_fast_path(&self) -> bool {
        self.in_lanes
    }

    /// The lab's frog takes every walk that the lanes do not.
    fn play(&self, seeds: &[i64]) -> Result<Vec<Summary>> {
        let Self { sides, steps, .. } = *self;
        let mut counter = self.progress.counter();
        // One frog is faster by itself than in a lane.
        let in_lanes = if self.in_lanes && seeds.len() > 1 {
            lanes::walks(sides, steps, seeds, &mut counter)
        } else {
            vec![None; seeds.len()]
        };
        let walk = |(walk, &seed)| match walk {
            Some(walk) => Ok(walk),
            None => (self.walk)(sides, steps, seed, &mut counter),
        };
        in_lanes.into_iter().zip(seeds).map(walk).collect()
    }

    fn sums(&self, seeds: &[i64], walks: &[Summary]) -> WalkSums {
        WalkSums::of(self.sides, self.steps, seeds, walks)
    }

    fn write_rows(
        &self,
        trial: u64,
        seed: i64,
        walk: &Summary,
        rows: &mut Vec<u8>,
    ) -> io::Result<()> {
        let sides = self.sides;
        let position = walk.position;
        let visits = walk.home_visits;
        let right = walk.farthest_right;
        let left = walk.farthest_left;
        writeln!(
            rows,
            "{sides},{trial},{seed},{position},{right},{left},{visits}"
        )
    }
}
