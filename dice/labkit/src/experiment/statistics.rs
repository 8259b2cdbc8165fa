//! Means and standard errors over trials, beside what theory says.

use std::array;

/// What theory says about one measurement.
#[derive(Clone, Copy, Debug)]
pub struct Theory {
    /// The measurement's name in CSV and JSON.
    pub name: &'static str,
    /// Its exact expected value, unless that would take too long.
    pub exact: Option<f64>,
    /// How much evidence one trial gives, from 0 to 1.
    pub(crate) events: f64,
}

impl Theory {
    /// A measurement that varies in every trial.
    pub fn new(name: &'static str, exact: impl Into<Option<f64>>) -> Self {
        Self {
            name,
            exact: exact.into(),
            events: 1.0,
        }
    }

    /// The same, if it varies only through an event that may be rare, such as a
    /// tie. One trial is expected to hold this many `events`: 0 if it cannot vary.
    pub fn with_rare_event(self, events: f64) -> Self {
        Self {
            events: events.clamp(0.0, 1.0),
            ..self
        }
    }
}

/// One measurement, observed and in theory.
#[derive(Clone, Copy, Debug)]
pub struct Statistic {
    /// What it should be.
    pub theory: Theory,
    /// How many trials it was observed in.
    pub trials: u64,
    /// Its mean over those trials.
    pub mean: f64,
    /// How far such a mean typically is from the truth. One trial has none.
    pub standard_error: Option<f64>,
}

/// Running totals for `N` measurements of each trial.
///
/// They are floats because a squared distance, squared again, outgrows `i128`.
#[derive(Clone, Debug)]
pub struct Sample<const N: usize> {
    trials: u64,
    sums: [f64; N],
    /// Squared distances from the mean, which lose no digits to cancellation.
    squares: [f64; N],
}

impl<const N: usize> Default for Sample<N> {
    fn default() -> Self {
        Self {
            trials: 0,
            sums: [0.0; N],
            squares: [0.0; N],
        }
    }
}

impl<const N: usize> Sample<N> {
    /// The totals of some trials, which may be none.
    pub fn of(trials: impl ExactSizeIterator<Item = [f64; N]> + Clone) -> Self {
        let mut sample = Self {
            trials: trials.len() as u64,
            ..Self::default()
        };
        for trial in trials.clone() {
            sample.sums = array::from_fn(|i| sample.sums[i] + trial[i]);
        }
        let means = sample.means();
        for trial in trials {
            let gaps: [f64; N] = array::from_fn(|i| trial[i] - means[i]);
            sample.squares = array::from_fn(|i| sample.squares[i] + gaps[i] * gaps[i]);
        }
        sample
    }

    /// Adds further trials, by Chan's formula for pooling variances.
    pub fn merge(&mut self, other: &Self) {
        let ours = self.trials as f64;
        let theirs = other.trials as f64;
        let weight = ours * theirs / (ours + theirs).max(1.0);
        for (i, (our_mean, their_mean)) in self.means().into_iter().zip(other.means()).enumerate() {
            let gap = their_mean - our_mean;
            self.squares[i] += other.squares[i] + gap * gap * weight;
            self.sums[i] += other.sums[i];
        }
        self.trials += other.trials;
    }

    /// The mean and standard error of each measurement, with its theory.
    pub fn statistics(&self, theories: [Theory; N]) -> [Statistic; N] {
        let n = self.trials as f64;
        array::from_fn(|i| Statistic {
            theory: theories[i],
            trials: self.trials,
            mean: self.sums[i] / n,
            standard_error: (n > 1.0).then(|| (self.squares[i] / (n - 1.0) / n).sqrt()),
        })
    }

    fn means(&self) -> [f64; N] {
        self.sums.map(|sum| sum / self.trials.max(1) as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn statistic(batches: &[&[f64]]) -> Statistic {
        let mut sample = Sample::default();
        for batch in batches {
            sample.merge(&Sample::of(batch.iter().map(|&value| [value])));
        }
        sample.statistics([Theory::new("x", None)])[0]
    }

    #[test]
    fn batches_pool_to_the_textbook_mean_and_error() {
        // The squared distances from the mean of 5 add up to 32.
        let pooled = statistic(&[&[2.0, 4.0, 4.0], &[4.0], &[], &[5.0, 5.0, 7.0, 9.0]]);
        assert_eq!(pooled.mean, 5.0);
        assert!((pooled.standard_error.unwrap() - (32.0 / 7.0 / 8.0_f64).sqrt()).abs() < 1e-15);
    }

    #[test]
    fn a_large_mean_does_not_swallow_a_small_spread() {
        assert_eq!(
            statistic(&[&[1e15 - 1.0], &[1e15 + 1.0]]).standard_error,
            Some(1.0)
        );
    }

    #[test]
    fn one_trial_has_no_standard_error() {
        assert_eq!(statistic(&[&[3.0]]).standard_error, None);
    }
}
