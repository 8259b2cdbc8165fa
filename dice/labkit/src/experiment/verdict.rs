//! Judges whether a mean is too far from its exact value to be chance.

use super::statistics::Statistic;

/// With fewer trials or expected events, a standard error means too little.
pub(super) const FEWEST_TO_JUDGE: f64 = 30.0;

/// What the trials say about one statistic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The mean is as close to the exact value as chance allows.
    Agrees,
    /// It is not, so the simulation does not follow the lab's rules.
    TooFarOff,
    /// There were too few trials, or too few of a rare event, to tell.
    TooFew,
    /// There is no exact value to compare with.
    NoExactValue,
}

impl Verdict {
    /// Judges one statistic.
    pub fn of(statistic: &Statistic) -> Self {
        let Some(exact) = statistic.theory.exact else {
            return Self::NoExactValue;
        };
        let gap = (statistic.mean - exact).abs();
        let rounding = 1e-9 * exact.abs().max(1.0);
        let evidence = statistic.trials as f64 * statistic.theory.events;
        let allowed = match statistic.standard_error {
            // An outcome that is certain can be judged on any number of trials.
            _ if evidence == 0.0 => rounding,
            Some(error) if evidence >= FEWEST_TO_JUDGE => {
                errors_allowed(evidence) * error + rounding
            }
            _ => return Self::TooFew,
        };
        if gap <= allowed {
            Self::Agrees
        } else {
            Self::TooFarOff
        }
    }
}

/// Five standard errors keep false alarms rare even in a list of 100 dice. A
/// small, lopsided sample that comes out low understates its own error as well,
/// so it gets more room. The 250 is fitted to the worst case, squared distance.
fn errors_allowed(evidence: f64) -> f64 {
    5.0 + 250.0 / evidence
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};
    use crate::experiment::statistics::Theory;

    fn verdict(trials: u64, events: f64, mean: f64, error: f64) -> Verdict {
        let theory = Theory::new("x", 0.0).with_rare_event(events);
        Verdict::of(&Statistic {
            theory,
            trials,
            mean,
            standard_error: Some(error),
        })
    }

    #[test]
    fn the_allowance_shrinks_to_five_standard_errors() {
        assert_eq!(verdict(100, 1.0, 7.4, 1.0), Agrees);
        assert_eq!(verdict(100_000, 1.0, 4.9, 1.0), Agrees);
        assert_eq!(verdict(100_000, 1.0, 5.1, 1.0), TooFarOff);
        assert_eq!(verdict(100, 1.0, -7.6, 1.0), TooFarOff);
    }

    #[test]
    fn few_trials_or_few_events_are_not_judged() {
        assert_eq!(verdict(29, 500.0, 99.0, 1.0), TooFew);
        assert_eq!(verdict(1000, 0.029, 99.0, 1.0), TooFew);
    }

    #[test]
    fn a_certain_outcome_must_be_met_exactly() {
        assert_eq!(verdict(2, 0.0, 0.0, 0.0), Agrees);
        assert_eq!(verdict(2, 0.0, 0.5, 0.5), TooFarOff);
    }
}
