//! What is kept of many walks: sums, a histogram and the record holder.

use labkit::experiment::spread::Spread;
use labkit::experiment::statistics::Sample;
use labkit::output::histogram::Histogram;

use crate::exact::squared_distance;
use crate::summary::Summary;

/// Running sums for one value of `--sides`.
#[derive(Debug)]
pub struct WalkSums {
    pub sample: Sample<6>,
    pub positions: Spread,
    pub record: Option<Record>,
}

/// The farthest pad reached, and the seed of the first walk that reached it.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub pad: i64,
    pub seed: i64,
}

impl WalkSums {
    /// The sums of one batch of walks.
    pub fn of(sides: u32, steps: u64, seeds: &[i64], walks: &[Summary]) -> Self {
        let ranges = expected_ranges(sides, steps);
        let mut sums = Self {
            sample: Sample::of(walks.iter().map(measurements)),
            positions: Spread::of(ranges, walks.iter().map(|walk| walk.position)),
            record: None,
        };
        for (&seed, walk) in seeds.iter().zip(walks) {
            for pad in [walk.farthest_right, walk.farthest_left] {
                sums.keep_if_farther(Record { pad, seed });
            }
        }
        sums
    }

    pub fn merge(&mut self, later: &Self) {
        self.sample.merge(&later.sample);
        self.positions.merge(&later.positions);
        if let Some(record) = later.record {
            self.keep_if_farther(record);
        }
    }

    fn keep_if_farther(&mut self, new: Record) {
        if new.pad.unsigned_abs() > self.record.map_or(0, |old| old.pad.unsigned_abs()) {
            self.record = Some(new);
        }
    }
}

/// In the order of the theories in `findings.rs`.
fn measurements(walk: &Summary) -> [f64; 6] {
    let position = walk.position as f64;
    [
        position,
        position.abs(),
        position * position,
        walk.farthest_right as f64,
        walk.farthest_left as f64,
        walk.home_visits as f64,
    ]
}

/// Equal ranges, mirrored about home, out to some three standard deviations.
fn expected_ranges(sides: u32, steps: u64) -> Histogram {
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
