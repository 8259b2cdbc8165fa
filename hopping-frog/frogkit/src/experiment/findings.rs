//! Sets the sums of many walks beside what theory says.

use labkit::experiment::statistics::{Statistic, Theory};
use labkit::output::chart::Chart;

use super::sums::{Record, WalkSums};
use crate::exact::{Exact, squared_distance};

/// A finished experiment for one value of `--sides`.
#[derive(Debug)]
pub struct Findings {
    pub sides: u32,
    pub statistics: [Statistic; 6],
    pub positions: Chart,
    pub record: Option<Record>,
}

impl Findings {
    pub fn new(sides: u32, steps: u64, sums: &WalkSums) -> Self {
        let exact = Exact::of(sides, steps);
        let exact = exact.as_ref();
        let home_visits = exact.map(|exact| exact.home_visits);
        let theories = [
            Theory::new("position", 0.0),
            Theory::new("distance", exact.map(|exact| exact.distance)),
            Theory::new("squared_distance", squared_distance(sides, steps)),
            Theory::new("farthest_right", exact.map(|exact| exact.farthest)),
            // A minus sign alone would make -0 of a walk with no steps.
            Theory::new("farthest_left", exact.map(|exact| 0.0 - exact.farthest)),
            Theory::new("home_visits", home_visits).with_rare_event(home_visits.unwrap_or(1.0)),
        ];
        // Without a step, nothing is left to chance.
        let certain = theories.map(|theory| theory.with_rare_event(0.0));
        let theories = if steps == 0 { certain } else { theories };
        let positions = sums.positions.histogram();
        Self {
            sides,
            statistics: sums.sample.statistics(theories),
            positions: Chart::new("Final pad", &positions, &|pads| Some(exact?.chance(pads))),
            record: sums.record,
        }
    }
}
