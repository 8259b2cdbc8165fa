//! How often each face came up.

use std::ops::RangeInclusive;

use labkit::histogram::{Bin, Histogram};

/// A die with more sides than this is counted in near-equal ranges of faces.
const MOST_RANGES: i64 = 20;

/// The rolls of one die, by face or by range of faces.
#[derive(Clone, Debug)]
pub struct Tally {
    sides: i64,
    pub histogram: Histogram,
}

impl Tally {
    pub fn new(sides: u32) -> Self {
        let sides = i64::from(sides);
        let ranges = sides.min(MOST_RANGES);
        let starts = (0..=ranges).map(|range| range * sides / ranges + 1);
        Self {
            sides,
            histogram: Histogram::new(starts),
        }
    }

    /// The chance that a fair die rolls a number in `range`.
    pub fn chance(&self, range: &RangeInclusive<i64>) -> f64 {
        let faces = self.sides.min(*range.end()) - 1.max(*range.start()) + 1;
        faces.max(0) as f64 / self.sides as f64
    }

    /// The counts of the die's faces.
    pub fn faces(&self) -> Vec<Bin> {
        let mut bins = self.histogram.bins();
        bins.retain(|bin| self.chance(&bin.range) > 0.0);
        bins
    }
}
