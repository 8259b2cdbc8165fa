//! Says whether chance could have given some counts.

use super::Report;
use crate::experiment::fit::{Distribution, Fit, is_misfit};
use crate::output::histogram::Histogram;
use crate::output::numbers::commas;

/// A chi-square test, and the words to report it in.
pub struct ChanceTest<'a> {
    /// What is counted, as in "roll".
    pub noun: &'a str,
    /// What a pass shows, as in "fairness".
    pub topic: &'a str,
    /// The right chance of each range of values.
    pub chance: &'a Distribution<'a>,
    /// This test's share of the false alarms that are allowed.
    pub share: f64,
    /// How many values the page "What to print" asks for.
    pub advised: u64,
}

impl ChanceTest<'_> {
    /// Tests the `counts`, and reports the outcome. Counts that are too few to test pass.
    pub fn passes(&self, counts: &Histogram, report: &mut Report) -> bool {
        let Self { noun, topic, .. } = self;
        if is_misfit(counts, self.chance, self.share) {
            report.say(&format!("The {noun}s fail the test of {topic}."));
            report.say("A correct program does so on fewer than 1 run in 1,000.");
            return false;
        }

        let pass = format!("The {noun}s pass the test of {topic}");
        match Fit::of(counts, self.chance) {
            Fit::Tested { p_value, .. } if p_value < 0.001 => {
                report.say(&format!("{pass}, but only just."));
            }
            Fit::Tested {
                chi_square,
                p_value,
            } => {
                let figures = format!("chi-square {chi_square:.2}, approximate p = {p_value:.3}");
                report.say(&format!("{pass} ({figures})."));
            }
            Fit::TooFew { needed } => {
                let mut enough = format!("it takes at least {}", commas(needed));
                if needed < self.advised {
                    enough += &format!(", and better {}", commas(self.advised));
                }
                report.not_checked(&format!("{topic}, with too few {noun}s ({enough})"));
            }
            Fit::Certain | Fit::Impossible(_) => {}
        }
        true
    }
}
