//! Tests whether the strokes of many holes fit the chance of sinking a putt.

use std::ops::RangeInclusive;

use anyhow::Result;
use labkit::check::{ChanceTest, Fault, Report, Value};
use labkit::experiment::fit::FEWEST_EXPECTED;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::numbers::commas;

const MOST_RANGES: i64 = 9;

/// How many holes the page "What to print" asks for, to check the chance.
const ADVISED: u64 = 3000;

/// Charts and tests the strokes of the `holes`, for putts that go in with the chance `hit`.
pub fn judge(holes: &[Value], hit: f64, report: &mut Report) -> Result<()> {
    let expected = Geometric { hit };
    let tally = expected.tally(holes, MOST_RANGES);
    let chart = Chart::new("Strokes", &tally, &|range| Some(expected.chance(range)));
    let all_strokes: f64 = holes.iter().map(|hole| hole.number as f64).sum();
    let suggested = holes.len() as f64 / all_strokes;
    report.say(&chart.to_string());
    report.say(&format!(
        "The strokes suggest a chance of about {suggested:.3}."
    ));

    let test = ChanceTest {
        noun: "hole",
        topic: &format!("a chance of {hit}"),
        chance: &|range| expected.chance(range),
        share: 1.0,
        advised: ADVISED,
    };
    let tally = expected.tally(holes, expected.ranges_to_test(holes.len()));
    if !test.passes(&tally, report) {
        return Err(likely_slip(holes, suggested, hit));
    }
    note_if_too_few_to_tell(holes.len(), hit, report);
    Ok(())
}

/// The right distribution of the strokes of a hole.
#[derive(Clone, Copy)]
struct Geometric {
    hit: f64,
}

impl Geometric {
    /// A hole takes more than so many `strokes` if they all miss.
    fn chance_of_more_than(self, strokes: i64) -> f64 {
        (1.0 - self.hit).powf(strokes.max(0) as f64)
    }

    fn chance(self, strokes: &RangeInclusive<i64>) -> f64 {
        let at_least_the_fewest = self.chance_of_more_than(strokes.start().saturating_sub(1));
        at_least_the_fewest - self.chance_of_more_than(*strokes.end())
    }

    /// How many strokes a range spans. The first then holds a third of the holes or more.
    fn width(self) -> i64 {
        (0.4 / self.hit).ceil() as i64
    }

    /// Counts the `holes` in so many `ranges`, and in one more for all that took longer.
    fn tally(self, holes: &[Value], ranges: i64) -> Histogram {
        let starts = (0..=ranges).map(|range| 1 + range * self.width());
        let mut tally = Histogram::new(starts);
        for hole in holes {
            tally.add(hole.number);
        }
        tally
    }

    /// The rare, long holes are joined until each range expects twice what the test needs,
    /// or until only one range and the longer holes are left.
    fn ranges_to_test(self, holes: usize) -> i64 {
        let expects_enough = |ranges: i64| {
            let end = ranges * self.width();
            let last_range = self.chance(&(end - self.width() + 1..=end));
            let rarest = last_range.min(self.chance_of_more_than(end));
            holes as f64 * rarest >= 2.0 * FEWEST_EXPECTED
        };
        let mut ranges = 1;
        while ranges < MOST_RANGES && expects_enough(ranges + 1) {
            ranges += 1;
        }
        ranges
    }
}

/// A comparison the wrong way round swaps the chances of a hit and a miss. It takes 3,000
/// holes to be sure of that at the usual chance, and four times as many for half the gap.
fn note_if_too_few_to_tell(holes: usize, hit: f64, report: &mut Report) {
    let miss = 1.0 - hit;
    let gap = 1.0 - 2.0 * hit;
    let hundreds_needed = (0.147 / gap.powi(2)).round();
    let needed = hundreds_needed * 100.0;
    if gap != 0.0 && (holes as f64) < needed {
        report.not_checked(&format!(
            "whether the chance is {hit} or {miss:.3}, with too few holes to tell (it takes {})",
            commas(needed)
        ));
    }
}

/// The fault of `holes` that fail the test, and whose strokes suggest another chance.
fn likely_slip(holes: &[Value], suggested: f64, hit: f64) -> anyhow::Error {
    let standard_error = |chance: f64| chance * ((1.0 - chance) / holes.len() as f64).sqrt();
    let is_near = |chance: f64| (suggested - chance).abs() <= 3.5 * standard_error(chance);
    let is_swapped = is_near(1.0 - hit);
    let has_no_ace = holes.iter().all(|hole| hole.number > 1);
    let takes_far_too_long = suggested < hit / 2.0 && !is_swapped;

    let problem = format!("the strokes suggest about {suggested:.3}, not {hit}");
    let fault = |question| Fault::statistical(&problem, question);
    let restarts = "Do the strokes start at 0 on every hole? Print each hole's, and not totals.";
    if suggested == 1.0 {
        fault("Can a putt miss? Does newHole() take the ball out again?")
    } else if has_no_ace {
        fault(restarts)
    } else if takes_far_too_long {
        Fault::or_the_flag(fault(restarts), "--chance", "")
    } else if is_swapped {
        fault("Is the comparison the wrong way round?")
    } else if is_near(hit) {
        Fault::statistical(
            "the mean is right, but the strokes are spread wrongly",
            "Does every putt draw one new number, with the same threshold?",
        )
    } else {
        let advice = "If your chance is another, say so with --chance.";
        Fault::or_the_flag(fault("Is the threshold right?"), "--chance", advice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::check_strokes;
    use dice::rand::{RngExt, SeedableRng, rngs::SmallRng};
    use labkit::testing::students::{assert_caught, assert_seldom_accused};

    fn judge_of(hit: f64) -> impl Fn(&[Value], &mut Report) -> Result<()> {
        move |holes, report| check_strokes(holes).and_then(|()| judge(holes, hit, report))
    }

    /// A player who holes with this chance, and whose count starts at `start`.
    fn student(hit: f64, start: i64) -> impl Fn(u64, usize) -> Vec<i64> {
        move |seed, size| {
            let mut rng = SmallRng::seed_from_u64(seed);
            let hole = |_| (start + 1..).find(|_| rng.random_bool(hit)).unwrap();
            (0..size).map(hole).collect()
        }
    }

    #[test]
    fn a_right_game_at_any_chance_is_seldom_accused() {
        for hit in [0.465, 0.01, 0.2, 0.9, 0.999, 1.0] {
            assert_seldom_accused(&judge_of(hit), &student(hit, 0));
        }
    }

    #[test]
    fn each_usual_slip_is_named() {
        let usual = judge_of(0.465);
        assert_caught(&usual, &student(0.535, 0), 3000, "the wrong way round");
        assert_caught(&usual, &student(0.465, -1), 72, "Is the last putt counted");
        assert_caught(&usual, &student(0.465, 1), 72, "start at 0");
        assert_caught(&usual, &student(1.0, 0), 72, "Can a putt miss?");
    }
}
