//! What is kept of many walks: totals, a histogram and the record holder.

use labkit::chart::Chart;
use labkit::histogram::Histogram;
use labkit::statistics::{Sample, Statistic, Theory};

use super::walks::Outcome;
use crate::extras::exact::{Exact, squared_distance};

/// Running totals for one value of `--sides`.
#[derive(Clone, Debug)]
pub struct Summary {
    sides: u32,
    steps: u64,
    sample: Sample<6>,
    positions: Histogram,
    record: Option<Record>,
}

/// The farthest pad reached, and the seed of the first walk that reached it.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub pad: i64,
    pub seed: i64,
}

/// A finished experiment for one value of `--sides`.
#[derive(Debug)]
pub struct Findings {
    pub sides: u32,
    pub statistics: [Statistic; 6],
    pub positions: Chart,
    pub record: Option<Record>,
}

impl Summary {
    pub fn new(sides: u32, steps: u64) -> Self {
        Self {
            sides,
            steps,
            sample: Sample::default(),
            positions: histogram(sides, steps),
            record: None,
        }
    }

    /// The summary of one batch. `self` is an empty one, which lends its ranges.
    pub fn of_batch(&self, seeds: &[i64], outcomes: &[Outcome]) -> Self {
        let mut batch = self.clone();
        batch.sample = Sample::of(outcomes.iter().map(measurements));
        for (&seed, outcome) in seeds.iter().zip(outcomes) {
            batch.positions.add(outcome.position);
            batch.challenge(Record {
                pad: outcome.farthest_right,
                seed,
            });
            batch.challenge(Record {
                pad: outcome.farthest_left,
                seed,
            });
        }
        batch
    }

    pub fn merge(&mut self, later: &Self) {
        self.sample.merge(&later.sample);
        self.positions.merge(&later.positions);
        if let Some(record) = later.record {
            self.challenge(record);
        }
    }

    fn challenge(&mut self, challenger: Record) {
        if challenger.pad.abs() > self.record.map_or(0, |record| record.pad.abs()) {
            self.record = Some(challenger);
        }
    }

    pub fn beside(self, exact: Option<Exact>) -> Findings {
        let exact = exact.as_ref();
        let home_visits = exact.map(|exact| exact.home_visits);
        let theories = [
            Theory::new("position", 0.0),
            Theory::new("distance", exact.map(|exact| exact.distance)),
            Theory::new("squared_distance", squared_distance(self.sides, self.steps)),
            Theory::new("farthest_right", exact.map(|exact| exact.farthest)),
            // A minus sign alone would make -0 of a walk with no steps.
            Theory::new("farthest_left", exact.map(|exact| 0.0 - exact.farthest)),
            Theory::new("home_visits", home_visits).hinging_on(home_visits.unwrap_or(1.0)),
        ];
        // Without a step, nothing is left to chance.
        let theories = theories.map(|theory| {
            if self.steps == 0 {
                theory.hinging_on(0.0)
            } else {
                theory
            }
        });
        Findings {
            sides: self.sides,
            statistics: self.sample.beside(theories),
            positions: Chart::new("Final pad", &self.positions, |pads| {
                Some(exact?.chance(pads))
            }),
            record: self.record,
        }
    }
}

/// In the order of the theories in [`Summary::beside`].
fn measurements(outcome: &Outcome) -> [f64; 6] {
    let position = outcome.position as f64;
    [
        position,
        position.abs(),
        position * position,
        outcome.farthest_right as f64,
        outcome.farthest_left as f64,
        outcome.home_visits as f64,
    ]
}

/// Equal ranges, mirrored about home, out to some three standard deviations.
fn histogram(sides: u32, steps: u64) -> Histogram {
    let reach = 3.0 * squared_distance(sides, steps).sqrt();
    // The hopping frog ends only on every other pad, so its ranges are twice as
    // wide, and every range holds the same number of such pads.
    let stride = if sides == 1 { 2 } else { 1 };
    let mut pads = (reach / 5.5 / stride as f64).round() as i64;
    if pads <= 1 {
        let reach = reach.ceil() as i64;
        return Histogram::new(-reach..=reach + 1);
    }
    // The middle range holds an odd number of them only if home is one of them.
    let can_end_home = sides > 1 || steps.is_multiple_of(2);
    pads += i64::from((pads % 2 == 1) != can_end_home);
    let width = pads * stride;
    let ranges = (reach / width as f64).round() as i64;
    let right = (0..ranges).map(|range| width / 2 + 1 + range * width);
    Histogram::new(right.clone().rev().map(|start| 1 - start).chain(right))
}
