//! Takes the walks of an experiment: in lanes, or one frog at a time.

use std::io::{self, Write};

use anyhow::Result;
use dice::child_seeds;
use labkit::experiment::trials::{Trial, Trials};
use labkit::output::histogram::Histogram;
use labkit::output::progress::{Counter, Progress};
use labkit::source::Source;

use super::findings::Findings;
use super::totals::{Totals, expected_ranges};
use crate::exact::Exact;
use crate::plan::Plan;
use crate::species::Walk;
use crate::{Summary, lanes};

#[inline]
pub fn run_trials(plan: Plan, count: u64) -> Result<Vec<Findings>> {
    let trials = Trials {
        seeds: child_seeds(plan.seed),
        count,
    };
    let progress = Progress::new(plan.hops() * count);
    let mut findings = Vec::new();
    for &sides in plan.sides {
        let walks = Walks::new(plan, sides, &progress);
        let mut totals = walks.totals(&[], &[]);
        trials.add_up(walks, |batch| totals.merge(&batch))?;
        let exact = Exact::of(sides, plan.steps);
        findings.push(Findings::new(sides, plan.steps, &totals, exact.as_ref()));
    }
    Ok(findings)
}

#[inline]
pub fn write_rows(plan: Plan, count: u64, out: &mut dyn Write) -> Result<()> {
    let trials = Trials {
        seeds: child_seeds(plan.seed),
        count,
    };
    let progress = Progress::for_rows(plan.hops() * count);
    for &sides in plan.sides {
        trials.write_rows(Walks::new(plan, sides, &progress), out)?;
    }
    Ok(())
}

/// Walks of one length, by one kind of frog with one kind of die.
struct Walks {
    walk: Walk,
    sides: u32,
    steps: u64,
    in_lanes: bool,
    ranges: Histogram,
    counter: Counter,
}

impl Walks {
    fn new(plan: Plan, sides: u32, progress: &Progress) -> Self {
        Self {
            walk: plan.species.walk,
            sides,
            steps: plan.steps,
            in_lanes: plan.species.source == Source::Shipped && lanes::fit(sides, plan.steps),
            ranges: expected_ranges(sides, plan.steps),
            counter: progress.counter(),
        }
    }
}

impl Trial for Walks {
    type Outcome = Summary;
    type Totals = Totals;

    fn largest_batch(&self) -> usize {
        2048
    }

    fn has_fast_path(&self) -> bool {
        self.in_lanes
    }

    #[inline]
    fn play(&self, seeds: &[i64]) -> Result<Vec<Summary>> {
        let Self { sides, steps, .. } = *self;
        let mut counter = self.counter.clone();
        // One frog is faster by itself than in a lane.
        if self.in_lanes && seeds.len() > 1 {
            return Ok(lanes::walks(sides, steps, seeds, &mut counter)?);
        }
        let walk = |&seed| Ok((self.walk)(sides, steps, seed, &mut counter)?);
        seeds.iter().map(walk).collect()
    }

    #[inline]
    fn totals(&self, seeds: &[i64], walks: &[Summary]) -> Totals {
        Totals::of(self.ranges.clone(), seeds, walks)
    }

    #[inline]
    fn write_rows(
        &self,
        trial: u64,
        seed: i64,
        walk: &Summary,
        rows: &mut Vec<u8>,
    ) -> io::Result<()> {
        let (sides, position, visits) = (self.sides, walk.position, walk.home_visits);
        let (right, left) = (walk.farthest_right, walk.farthest_left);
        writeln!(
            rows,
            "{sides},{trial},{seed},{position},{right},{left},{visits}"
        )
    }
}
