//! Tests whether values are equally likely, whatever came before.

use super::Report;
use crate::experiment::faces::Faces;
use crate::experiment::fit::{Distribution, Fit, MILLION_TO_ONE, is_misfit};
use crate::output::histogram::Histogram;
use crate::output::numbers::commas;

/// A slip in the order is glaring, so its test needs few of the false alarms allowed.
const ORDER_SHARE: f64 = 0.1;

/// How a series of values is unfair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfair {
    /// This face never came up.
    Missing(i64),
    /// The counts are too far apart.
    Uneven,
    /// A value depends on the one before.
    Ordered,
}

/// Tests the values of some `noun`, such as "roll", each of which is one of `faces`.
#[derive(Clone, Copy, Debug)]
pub struct Fairness<'a> {
    /// What a value is called.
    pub noun: &'static str,
    /// Which series it is, as in " in walk 2", or "" for the only one.
    pub place: &'a str,
    /// The values that can occur.
    pub faces: Faces,
    /// This series' share of the false alarms that are allowed.
    pub share: f64,
}

impl Fairness<'_> {
    /// Tests how often each face came up, given pairs of a face and a count.
    pub fn of_counts(
        self,
        counts: &mut dyn Iterator<Item = (i64, u64)>,
        report: &mut Report,
    ) -> Option<Unfair> {
        let (tally, missing) = self.count(counts, self.share);
        if let Some(face) = missing {
            return Some(Unfair::Missing(face));
        }
        let chance = |range: &_| self.faces.chance(range);
        let topic = &format!("fairness{}", self.place);
        let fits = could_be_chance(&tally, &chance, self.share, (self.noun, topic), report);
        (!fits).then_some(Unfair::Uneven)
    }

    /// Tests the counts of `values`, and their order. The steps from each value to
    /// the next, round the faces, are themselves the rolls of a fair die.
    pub fn of_series(
        self,
        values: impl Iterator<Item = i64> + Clone,
        report: &mut Report,
    ) -> Option<Unfair> {
        let pairs = values.clone().zip(values.clone().skip(1));
        let steps = pairs.map(|(from, to)| (to - from).rem_euclid(self.faces.sides));
        if let Some(unfair) = self.of_counts(&mut values.clone().map(|value| (value, 1)), report) {
            // Long runs make the counts uneven too, but they are the cause to name.
            let changes = steps.filter(|&step| step != 0).count();
            let (tally, _) = self.count(&mut values.map(|value| (value, 1)), self.share);
            let commonest = tally.bins().iter().map(|bin| bin.count).max().unwrap_or(0);
            let has_runs = 4 * (changes as u64) < 3 * (tally.total() - commonest);
            return Some(if has_runs { Unfair::Ordered } else { unfair });
        }
        let share = self.share * ORDER_SHARE;
        let (steps, missing) = self.count(&mut steps.map(|step| (step + 1, 1)), share);
        let chance = |range: &_| self.faces.chance(range);
        if missing.is_some() || is_misfit(&steps, &chance, share) {
            return Some(Unfair::Ordered);
        }
        match Fit::of(&steps, &chance) {
            Fit::Tested { .. } => report.say("Their order passes too."),
            // There is one step fewer than values, so only their order went untested.
            Fit::TooFew { needed } if needed == steps.total() + 1 => {
                report.not_checked(&format!(
                    "the order of too few {}s{}",
                    self.noun, self.place
                ));
            }
            _ => {}
        }
        None
    }

    /// The tally, and a face that is missing from it against all odds. The tally has
    /// ranges of faces, in which one of a large die's could hide.
    fn count(
        self,
        counts: &mut dyn Iterator<Item = (i64, u64)>,
        share: f64,
    ) -> (Histogram, Option<i64>) {
        // It would take millions of values to miss a face past these.
        let mut seen = vec![false; self.faces.sides.min(1 << 16) as usize];
        let mut tally = self.faces.histogram();
        for (face, times) in counts {
            tally.add_many(face, times);
            if let Some(seen) = seen.get_mut(face as usize - 1) {
                *seen |= times > 0;
            }
        }
        // The more faces there are, the likelier it is that some face is missing.
        let sides = self.faces.sides as f64;
        let chance = (1.0 - 1.0 / sides).powf(tally.total() as f64) * (sides / 20.0).max(1.0);
        let missing = (chance < MILLION_TO_ONE * share).then(|| seen.iter().position(|seen| !seen));
        (tally, missing.flatten().map(|index| index as i64 + 1))
    }
}

/// Says whether the counts of so many of `noun` fit the `chance` of each range.
/// `topic` is what that shows, as in "fairness".
pub fn could_be_chance(
    counts: &Histogram,
    chance: &Distribution,
    share: f64,
    (noun, topic): (&str, &str),
    report: &mut Report,
) -> bool {
    if is_misfit(counts, chance, share) {
        report.say(&format!("The {noun}s fail the test of {topic}."));
        report.say("A correct program does so on fewer than 1 run in 1,000.");
        return false;
    }
    match Fit::of(counts, chance) {
        Fit::Tested {
            p_value: ..0.001, ..
        } => {
            report.say(&format!(
                "The {noun}s pass the test of {topic}, but only just. Print more."
            ));
        }
        Fit::Tested {
            chi_square,
            p_value,
        } => {
            let figures = format!("chi-square {chi_square:.2}, p = {p_value:.3}");
            report.say(&format!(
                "The {noun}s pass the test of {topic} ({figures})."
            ));
        }
        Fit::TooFew { needed } => {
            let (needed, better) = (commas(needed), commas(needed.max(30) * 20));
            report.not_checked(&format!(
                "{topic}, with too few {noun}s (print at least {needed}, and better {better})"
            ));
        }
        Fit::Certain | Fit::Impossible(_) => {}
    }
    true
}
