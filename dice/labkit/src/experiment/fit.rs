//! Pearson's chi-square test: could these counts have come from this distribution?

use std::ops::RangeInclusive;

use spec_math::cephes64::{chdtrc, incbet};

use crate::output::histogram::Histogram;

/// The test misleads where a range expects fewer values than this.
pub const FEWEST_EXPECTED: f64 = 5.0;

/// Counts with a smaller p-value than this are not put down to chance. It is half of
/// the promised 1 in 1,000, which leaves room for the other tests, and for the
/// chi-square distribution being an approximation.
const SIGNIFICANT: f64 = 0.0005;

/// A pattern that chance makes less often than this is a fault by itself.
pub const MILLION_TO_ONE: f64 = 1e-6;

/// A distribution, as the chance of each range.
pub type Distribution<'a> = dyn Fn(&RangeInclusive<i64>) -> f64 + 'a;

/// The outcome of the test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// The test was made.
    Tested {
        /// The sum of `(count - expected)² / expected` over the ranges.
        chi_square: f64,
        /// The share of runs in which chance alone gives at least that sum.
        p_value: f64,
    },
    /// Only one range is possible, so there is nothing to test.
    Certain,
    /// Some range expects too few.
    TooFew {
        /// How many values the test takes.
        needed: u64,
    },
    /// So many values fell where none can.
    Impossible(u64),
}

impl Fit {
    /// Tests the counts in `histogram` against the `chance` of each range.
    pub fn of(histogram: &Histogram, chance: &Distribution) -> Self {
        let bins = histogram.bins().into_iter();
        let mut possible: Vec<(f64, u64)> =
            bins.map(|bin| (chance(&bin.range), bin.count)).collect();
        possible.retain(|&(chance, _)| chance > 0.0);

        let total = histogram.total();
        let impossible = total - possible.iter().map(|(_, count)| count).sum::<u64>();
        let rarest = possible
            .iter()
            .map(|&(chance, _)| chance)
            .fold(1.0, f64::min);
        // Rounding must not make 151 of 150.
        let needed = (FEWEST_EXPECTED / rarest - 1e-9).ceil() as u64;
        if impossible > 0 {
            return Self::Impossible(impossible);
        } else if possible.len() == 1 {
            return Self::Certain;
        } else if total < needed {
            return Self::TooFew { needed };
        }

        let mut chi_square = 0.0;
        for &(chance, count) in &possible {
            let expected = total as f64 * chance;
            let gap = (count as f64 - expected).abs();
            chi_square += gap * gap / expected;
        }
        let degrees_of_freedom = (possible.len() - 1) as f64;
        let p_value = chdtrc(degrees_of_freedom, chi_square);
        Self::Tested {
            chi_square,
            p_value,
        }
    }
}

/// Twice the exact chance of `count` or more in `total`, if each has this `chance`.
/// For a fair coin's commoner side, that is the share of runs at least as uneven.
pub fn both_tails(count: f64, total: f64, chance: f64) -> f64 {
    (2.0 * incbet(count, total - count + 1.0, chance)).min(1.0)
}

/// Whether chance cannot explain the counts. Where a run is tested several times,
/// each test has only a `share` of the false alarms that are allowed.
pub fn is_misfit(histogram: &Histogram, chance: &Distribution, share: f64) -> bool {
    let total = histogram.total() as f64;
    let bins = histogram.bins().into_iter();
    let bins = bins.map(|bin| (chance(&bin.range), bin.count as f64));
    let ranges: Vec<(f64, f64)> = bins.filter(|&(chance, _)| chance > 0.0).collect();

    // These two show in fewer values than the chi-square test takes.
    let is_unlikely = |chance: f64| chance < MILLION_TO_ONE * share;
    let all_in_one = ranges.iter().any(|&(_, count)| count == total)
        && is_unlikely(ranges.iter().map(|(chance, _)| chance.powf(total)).sum());
    let is_empty =
        |&(chance, count): &(f64, f64)| count == 0.0 && is_unlikely((1.0 - chance).powf(total));

    // With two ranges, the approximation is poor and the binomial distribution is exact.
    let is_too_full = |&(chance, count): &(f64, f64)| {
        count > chance * total && both_tails(count, total, chance) < SIGNIFICANT * share
    };
    let is_uneven = match Fit::of(histogram, chance) {
        Fit::Tested { p_value, .. } => {
            p_value < SIGNIFICANT * share && (ranges.len() > 2 || ranges.iter().any(is_too_full))
        }
        fit => matches!(fit, Fit::Impossible(_)),
    };
    all_in_one || ranges.iter().any(is_empty) || is_uneven
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::experiment::faces::Faces;
    use crate::testing::assert_close;

    fn fit(sides: u32, rolls: impl IntoIterator<Item = i64>) -> Fit {
        let faces = Faces::new(sides);
        let mut tally = faces.histogram();
        rolls.into_iter().for_each(|roll| tally.add(roll));
        Fit::of(&tally, &|range| faces.chance(range))
    }

    #[track_caller]
    fn assert_figures(fit: Fit, expected: [f64; 2]) {
        let Fit::Tested {
            chi_square,
            p_value,
        } = fit
        else {
            panic!("not tested: {fit:?}");
        };
        assert_close(chi_square, expected[0]);
        assert_close(p_value, expected[1]);
    }

    #[test]
    fn three_sides_give_the_closed_form_p_value() {
        // 15, 10 and 5 against 10 each. With two degrees of freedom, p = exp(-x/2).
        let rolls = [vec![1; 15], vec![2; 10], vec![3; 5]].concat();
        assert_figures(fit(3, rolls), [5.0, (-2.5_f64).exp()]);
    }

    #[test]
    fn a_coin_gives_the_tails_of_the_normal_distribution() {
        // 60 heads in 100 is two standard deviations out.
        let tosses = [vec![1; 60], vec![2; 40]].concat();
        assert_figures(fit(2, tosses), [4.0, 0.045500263896358]);
    }

    #[test]
    fn ranges_of_unequal_width_expect_unequal_counts() {
        assert_figures(fit(30, (1..=30).cycle().take(300)), [0.0, 1.0]);
    }

    #[test]
    fn the_narrowest_range_must_expect_five() {
        let rolls = |count| (1..=30).cycle().take(count);
        assert_eq!(fit(30, rolls(149)), Fit::TooFew { needed: 150 });
        assert_figures(fit(30, rolls(150)), [0.0, 1.0]);
    }

    #[test]
    fn two_ranges_are_judged_by_the_binomial_distribution() {
        // Of 510 events with a chance of 0.01, 14 or more happen in 0.8 runs of 1,000,
        // and 16 or more in 0.08.
        let misfits = |rare| {
            let mut counts = Histogram::new([1]);
            counts.add_many(0, 510 - rare);
            counts.add_many(1, rare);
            is_misfit(
                &counts,
                &|range| if range.contains(&1) { 0.01 } else { 0.99 },
                1.0,
            )
        };
        assert!(!misfits(14) && misfits(16));
    }

    #[test]
    fn a_billion_tosses_are_judged_as_the_normal_distribution_has_it() {
        // A standard deviation is 15,811 tosses, and 3.48 of them give p = 0.0005.
        let misfits = |excess: u64| {
            let faces = Faces::new(2);
            let mut counts = faces.histogram();
            counts.add_many(1, 500_000_000 + excess);
            counts.add_many(2, 500_000_000 - excess);
            is_misfit(&counts, &|range| faces.chance(range), 1.0)
        };
        assert!(!misfits(54_000) && misfits(56_000) && misfits(400_000_000));
    }

    #[test]
    fn one_side_has_nothing_to_test() {
        assert_eq!(fit(1, [1; 100]), Fit::Certain);
    }

    #[test]
    fn rolls_off_the_die_are_counted() {
        assert_eq!(fit(6, 0..=7), Fit::Impossible(2));
    }
}
