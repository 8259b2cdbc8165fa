//! Tests whether values are equally likely, whatever came before.

use super::variety::Variety;
use super::{ChanceTest, Report};
use crate::experiment::faces::Faces;
use crate::experiment::fit::{Fit, MILLION_TO_ONE, is_misfit};
use crate::output::histogram::Histogram;
use crate::output::numbers::{commas, count};

/// How many rolls or hops the page "What to print" asks for.
const ADVISED: u64 = 600;

/// A slip in the order is glaring, so its test needs few of the false alarms allowed.
const ORDER_SHARE: f64 = 0.1;

/// It would take millions of values to show that a face past these is missing.
const MOST_FACES_FOLLOWED: i64 = 1 << 16;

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
    /// What too few different values would suggest, as in "the die may be stuck".
    pub suspicion: &'static str,
}

/// How often each face came up.
struct Counted {
    /// On a large die this has ranges of faces, in which a missing one could hide.
    tally: Histogram,
    /// A face that is missing against all odds.
    missing: Option<i64>,
}

impl Fairness<'_> {
    /// Tests how often each face came up, given pairs of a face and a count.
    pub fn of_counts(
        self,
        counts: impl Iterator<Item = (i64, u64)> + Clone,
        report: &mut Report,
    ) -> Option<Unfair> {
        self.note_too_little_variety(counts.clone(), report);
        let counted = self.count(counts, self.share);
        if let Some(face) = counted.missing {
            return Some(Unfair::Missing(face));
        }
        let test = ChanceTest {
            noun: self.noun,
            topic: &format!("fairness{}", self.place),
            chance: &|range| self.faces.chance(range),
            share: self.share,
            advised: ADVISED,
        };
        if test.passes(&counted.tally, report) {
            None
        } else {
            Some(Unfair::Uneven)
        }
    }

    /// Tests the counts of `values`, and then their order.
    pub fn of_series(
        self,
        values: impl Iterator<Item = i64> + Clone,
        report: &mut Report,
    ) -> Option<Unfair> {
        match self.of_counts(once_each(values.clone()), report) {
            // Long runs make the counts uneven too, but they are the cause to name.
            Some(_) if self.has_long_runs(values.clone()) => Some(Unfair::Ordered),
            Some(unfair) => Some(unfair),
            None => self.of_order(values, report),
        }
    }

    /// Notes a series that is too short for the chi-square test, and has too few different
    /// values.
    fn note_too_little_variety(
        self,
        counts: impl Iterator<Item = (i64, u64)> + Clone,
        report: &mut Report,
    ) {
        let tally = self.count(counts.clone(), self.share).tally;
        let fit = Fit::of(&tally, &|range| self.faces.chance(range));
        if !matches!(fit, Fit::TooFew { .. }) {
            return;
        }
        let variety = Variety::of(counts, self.faces.sides as u64);
        if !variety.is_suspicious() {
            return;
        }
        report.not_read(&format!(
            "why {}{} show only {} of the {} possible values ({})",
            count(variety.values, self.noun),
            self.place,
            variety.different,
            commas(variety.possible),
            self.suspicion
        ));
    }

    /// Tests the step from each value to the next, going round the faces. On a die with six
    /// sides, it is 3 steps from 5 to 2. A fair die's steps are as even as its rolls.
    fn of_order(
        self,
        values: impl Iterator<Item = i64> + Clone,
        report: &mut Report,
    ) -> Option<Unfair> {
        let pairs = values.clone().zip(values.skip(1));
        let steps_as_faces = pairs.map(|(from, to)| (to - from).rem_euclid(self.faces.sides) + 1);
        let share = self.share * ORDER_SHARE;
        let steps = self.count(once_each(steps_as_faces), share);
        let chance = |range: &_| self.faces.chance(range);
        if steps.missing.is_some() || is_misfit(&steps.tally, &chance, share) {
            return Some(Unfair::Ordered);
        }
        match Fit::of(&steps.tally, &chance) {
            Fit::Tested { .. } => report.say("Their order passes too."),
            // There is one step fewer than values, so only their order went untested.
            Fit::TooFew { needed } if needed == steps.tally.total() + 1 => {
                let Self { noun, place, .. } = self;
                report.not_checked(&format!("the order of too few {noun}s{place}"));
            }
            _ => {}
        }
        None
    }

    /// Whether the value changes much less often than it would if the `values` were shuffled.
    fn has_long_runs(self, values: impl Iterator<Item = i64> + Clone) -> bool {
        let pairs = values.clone().zip(values.clone().skip(1));
        let changes = pairs.filter(|(from, to)| from != to).count() as u64;
        let tally = self.count(once_each(values), self.share).tally;
        let commonest = tally.bins().iter().map(|bin| bin.count).max().unwrap_or(0);
        let others = tally.total() - commonest;
        4 * changes < 3 * others
    }

    fn count(self, counts: impl Iterator<Item = (i64, u64)>, share: f64) -> Counted {
        let mut seen = vec![false; self.faces.sides.min(MOST_FACES_FOLLOWED) as usize];
        let mut tally = self.faces.histogram();
        for (face, times) in counts {
            tally.add_many(face, times);
            if let Some(seen) = seen.get_mut(face as usize - 1) {
                *seen |= times > 0;
            }
        }

        // The more faces there are, the likelier it is that some face is missing.
        let sides = self.faces.sides as f64;
        let chance_for_one_face = (1.0 - 1.0 / sides).powf(tally.total() as f64);
        let chance = chance_for_one_face * (sides / 20.0).max(1.0);
        let mut missing = None;
        if chance < MILLION_TO_ONE * share {
            let index = seen.iter().position(|seen| !seen);
            missing = index.map(|index| index as i64 + 1);
        }
        Counted { tally, missing }
    }
}

/// Pairs each value with a count of 1.
fn once_each(
    values: impl Iterator<Item = i64> + Clone,
) -> impl Iterator<Item = (i64, u64)> + Clone {
    values.map(|value| (value, 1))
}
