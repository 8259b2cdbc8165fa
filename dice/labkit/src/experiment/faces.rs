//! The distribution of a fair die.

use std::ops::RangeInclusive;

use crate::output::histogram::Histogram;

/// A die with more sides than this is counted in near-equal ranges of faces.
const MOST_RANGES: i64 = 20;

/// The faces of a die, all equally likely.
#[derive(Clone, Copy, Debug)]
pub struct Faces {
    /// The highest face.
    pub sides: i64,
}

impl Faces {
    /// The faces 1 to `sides`.
    pub fn new(sides: u32) -> Self {
        Self {
            sides: sides.into(),
        }
    }

    /// Where each face or range of faces starts, and then where the faces end.
    pub fn starts(self) -> impl DoubleEndedIterator<Item = i64> {
        let ranges = self.sides.min(MOST_RANGES);
        (0..=ranges).map(move |range| range * self.sides / ranges + 1)
    }

    /// An empty tally of rolls.
    pub fn histogram(self) -> Histogram {
        Histogram::new(self.starts())
    }

    /// The chance of rolling a number in `range`.
    pub fn chance(self, range: &RangeInclusive<i64>) -> f64 {
        let faces = self
            .sides
            .min(*range.end())
            .saturating_sub(1.max(*range.start()) - 1);
        faces.max(0) as f64 / self.sides as f64
    }
}
