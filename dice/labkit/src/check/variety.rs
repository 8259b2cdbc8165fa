//! Notices a short series that has too few different values, such as ten hops of one pad.

use std::collections::HashSet;

/// A right program shows so few different values on at most this share of its runs.
const SUSPICIOUS: f64 = 1e-4;

/// How varied some values are.
#[derive(Clone, Copy, Debug)]
pub struct Variety {
    /// How many values there are.
    pub values: u64,
    /// How many different ones are among them.
    pub different: u64,
    /// How many different ones there could be, all equally likely.
    pub possible: u64,
}

impl Variety {
    /// The variety of some `counts`, which are pairs of a value and how often it came up.
    pub fn of(counts: impl Iterator<Item = (i64, u64)>, possible: u64) -> Self {
        let mut values = 0;
        let mut seen = HashSet::new();
        for (value, times) in counts.filter(|&(_, times)| times > 0) {
            values += times;
            seen.insert(value);
        }
        Self {
            values,
            different: seen.len() as u64,
            possible,
        }
    }

    pub fn is_suspicious(self) -> bool {
        self.chance_at_most() < SUSPICIOUS
    }

    /// There are C(n, d) ways to choose d of n possible values, and k values all fall among
    /// the chosen ones with the chance (d/n)^k. The product is computed through logarithms,
    /// since C(n, d) is huge on a large die.
    fn chance_at_most(self) -> f64 {
        let k = self.values as f64;
        let d = self.different as f64;
        let n = self.possible as f64;
        let factor = |chosen: u64| (n - chosen as f64) / (chosen + 1) as f64;
        let log_of_ways: f64 = (0..self.different).map(|it| factor(it).ln()).sum();
        (log_of_ways + k * (d / n).ln()).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_close, seeded_cases};
    use proptest::prelude::*;
    use proptest::strategy::ValueTree;
    use proptest::test_runner::TestRunner;

    fn variety(values: u64, different: u64, possible: u64) -> Variety {
        Variety {
            values,
            different,
            possible,
        }
    }

    #[test]
    fn the_chance_is_that_of_the_formula() {
        assert_close(variety(3, 1, 6).chance_at_most(), 6.0 / 216.0);
        assert_close(variety(4, 2, 12).chance_at_most(), 66.0 / 1296.0);
        assert_close(variety(9, 6, 6).chance_at_most(), 1.0);
    }

    #[test]
    fn a_die_that_sticks_is_suspicious_from_its_seventh_roll() {
        // 6^5 is 7,776, and 6^6 is 46,656.
        assert!(!variety(6, 1, 6).is_suspicious());
        assert!(variety(7, 1, 6).is_suspicious());
    }

    /// A frog has twice as many moves as its die has sides.
    #[test]
    fn fewer_than_1_right_run_in_1000_is_suspicious_at_any_size_up_to_100() {
        const RUNS: usize = 5000;
        let mut runner = TestRunner::new(seeded_cases(1));
        for possible in [2, 4, 6, 12, 20, 40] {
            let right_run = prop::collection::vec(0..possible, 100);
            let mut suspicious_at_size = [0; 101];
            for _ in 0..RUNS {
                let mut is_seen = vec![false; possible];
                let run = right_run.new_tree(&mut runner).unwrap().current();
                for (size, value) in (1..).zip(run) {
                    is_seen[value] = true;
                    let different = is_seen.iter().filter(|&&is_seen| is_seen).count();
                    let so_far = variety(size as u64, different as u64, possible as u64);
                    suspicious_at_size[size] += usize::from(so_far.is_suspicious());
                }
            }
            let most = suspicious_at_size.iter().max().unwrap();
            assert!(1000 * most < RUNS, "{possible}: {suspicious_at_size:?}");
        }
    }

    #[test]
    fn a_huge_die_is_suspicious_as_soon_as_it_repeats_itself() {
        assert!(!variety(100, 100, 1 << 31).is_suspicious());
        assert!(variety(3, 2, 1 << 31).is_suspicious());
    }
}
