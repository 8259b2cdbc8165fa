//! A histogram of outcomes that shows where they fell, even if that is nowhere
//! near where theory expects them.

use crate::output::histogram::{Bin, Histogram};

const BARS: usize = 20;

/// Counts outcomes twice: in ranges chosen from theory, and in ranges that follow them.
#[derive(Clone, Debug)]
pub struct Spread {
    expected: Histogram,
    observed: Bars,
}

impl Spread {
    /// Counts `outcomes`. The ranges from theory are those of the empty `expected`.
    pub fn of(mut expected: Histogram, outcomes: impl Iterator<Item = i64> + Clone) -> Self {
        outcomes.clone().for_each(|outcome| expected.add(outcome));
        let observed = Bars::of(0, outcomes.map(|outcome| (outcome, 1)));
        Self { expected, observed }
    }

    /// Adds further outcomes.
    pub fn merge(&mut self, other: &Self) {
        self.expected.merge(&other.expected);
        let ours = &self.observed;
        let theirs = &other.observed;
        let shift = ours.shift.max(theirs.shift);
        self.observed = Bars::of(shift, ours.counts().chain(theirs.counts()));
    }

    /// The ranges from theory, unless they hide the outcomes: in the two bars that
    /// have no outer end, or in one bar that finer ranges would open up.
    pub fn histogram(&self) -> Histogram {
        let observed = self.observed.histogram();
        let bins = self.expected.bins();
        let total = self.expected.total();
        let fullest = |bins: &[Bin]| bins.iter().map(|bin| bin.count).max().unwrap_or(0);
        let outside = bins[0].count + bins[bins.len() - 1].count;
        let hidden = 10 * outside > total || fullest(&bins) > 2 * fullest(&observed.bins());
        // A few outcomes can fall anywhere by chance.
        if hidden && total >= 30 {
            observed
        } else {
            self.expected.clone()
        }
    }
}

/// Counts in the narrowest ranges, `2^shift` wide, of which [`BARS`] hold them all.
#[derive(Clone, Debug)]
struct Bars {
    shift: u32,
    /// The first range starts at `first << shift`.
    first: i64,
    counts: [u64; BARS],
}

impl Bars {
    /// From pairs of an outcome and its count, in ranges at least `2^shift` wide.
    fn of(mut shift: u32, outcomes: impl Iterator<Item = (i64, u64)> + Clone) -> Self {
        let values = outcomes.clone().map(|(outcome, _)| outcome);
        let low = values.clone().min().unwrap_or(0);
        let high = values.max().unwrap_or(0);
        while (high >> shift).abs_diff(low >> shift) >= BARS as u64 {
            shift += 1;
        }
        let first = low >> shift;
        let mut counts = [0; BARS];
        outcomes
            .for_each(|(outcome, count)| counts[((outcome >> shift) - first) as usize] += count);
        Self {
            shift,
            first,
            counts,
        }
    }

    /// The start and the count of each range that holds any.
    fn counts(&self) -> impl Iterator<Item = (i64, u64)> + Clone {
        let filled = (0..).zip(self.counts).filter(|&(_, count)| count > 0);
        filled.map(|(bar, count): (i64, u64)| ((self.first + bar) << self.shift, count))
    }

    fn histogram(&self) -> Histogram {
        let last = self
            .counts()
            .last()
            .map_or(0, |(start, _)| start >> self.shift);
        let starts =
            (self.first..=last.saturating_add(1)).map(|bar| bar.checked_mul(1 << self.shift));
        let mut histogram = Histogram::new(starts.flatten().filter(|&start| start > i64::MIN));
        self.counts()
            .for_each(|(start, count)| histogram.add_many(start, count));
        histogram
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Theory expects -100 to 99, in ranges of 20. The outcomes come in batches of 7.
    fn filled(outcomes: &[i64]) -> Vec<(String, u64)> {
        let expected = Histogram::new((-5..=5).map(|range| 20 * range));
        let mut spread = Spread::of(expected.clone(), [].into_iter());
        for batch in outcomes.chunks(7) {
            spread.merge(&Spread::of(expected.clone(), batch.iter().copied()));
        }
        let bins = spread.histogram().bins().into_iter();
        bins.filter(|bin| bin.count > 0)
            .map(|bin| (bin.label(), bin.count))
            .collect()
    }

    #[test]
    fn outcomes_where_theory_expects_them_keep_its_ranges() {
        assert_eq!(
            filled(&Vec::from_iter(-100..100))[0],
            ("-100 to -81".into(), 20)
        );
    }

    #[test]
    fn outcomes_far_away_get_ranges_of_their_own() {
        let bars = filled(&Vec::from_iter(1024..1152));
        assert_eq!((bars.len(), &bars[0]), (16, &("1024 to 1031".into(), 8)));
    }

    #[test]
    fn outcomes_crowded_into_one_range_get_finer_ones() {
        assert_eq!(filled(&[1, 2, 3].repeat(10))[2], ("3".into(), 10));
    }

    #[test]
    fn the_ends_of_64_bits_do_not_overflow() {
        assert_eq!(filled(&[i64::MIN, i64::MAX].repeat(20)).len(), 2);
        assert_eq!(filled(&[i64::MAX; 40]).len(), 1);
    }
}
