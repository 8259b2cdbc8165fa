//! What theory says about a walk.

mod gambling;
mod hopping;

use std::ops::RangeInclusive;

pub use gambling::SIZE_LIMIT;

/// Pads less likely than this are dropped. All of them together, over every
/// step, stay far below the promised precision.
const NEGLIGIBLE: f64 = 1e-22;

/// The expectations that take more than a line of algebra.
#[derive(Clone, Debug)]
pub struct Exact {
    /// From home, at the end.
    pub distance: f64,
    /// To the right. By symmetry, the farthest left is its negative.
    pub farthest: f64,
    pub home_visits: f64,
    /// The chance of ending on pad 0, 1, 2 and so on. The left is its mirror image.
    pads: Vec<f64>,
}

impl Exact {
    /// `None` if the walk is past the [`SIZE_LIMIT`].
    pub fn of(sides: u32, steps: u64) -> Option<Self> {
        if sides == 1 || steps == 0 {
            Some(hopping::exact(steps))
        } else {
            gambling::within_size_limit(sides, steps).then(|| gambling::exact(sides, steps))
        }
    }

    /// The chance of ending in `range`.
    pub fn chance(&self, range: &RangeInclusive<i64>) -> f64 {
        let last = self.pads.len() as i64 - 1;
        let pads = (-last).max(*range.start())..=last.min(*range.end());
        pads.fold(0.0, |sum, pad| sum + self.pads[pad.unsigned_abs() as usize])
    }
}

/// Hops are independent and average zero, so their squares add up. The square
/// of a roll of `n` sides averages `(n + 1)(2n + 1) / 6`.
pub fn squared_distance(sides: u32, steps: u64) -> f64 {
    let n = f64::from(sides);
    steps as f64 * (n + 1.0) * (2.0 * n + 1.0) / 6.0
}

#[cfg(test)]
mod tests;
