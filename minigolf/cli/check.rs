//! `--check`: judges the strokes that a student's players took to hole.

use std::ops::RangeInclusive;

use anyhow::Result;
use labkit::check::fairness::could_be_chance;
use labkit::check::{Fault, Report, Value, guess};
use labkit::experiment::fit::FEWEST_EXPECTED;
use labkit::input::printed::without_thousands_marks;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::numbers::{commas, count};
use minigolf::Chance;

use crate::{bookkeeping, our_words};

pub const SAMPLE: [&str; 2] = ["Player 1 holed in 3.", "Player 2 holed in 1."];

const MOST_RANGES: i64 = 10;

pub fn judge(chance: Chance, report: &mut Report) -> Result<()> {
    let hit = f64::from(chance.thousandths()) / 1000.0;
    let text = &without_thousands_marks(report.text);
    let mut ours = our_words::holes(text);
    // If only `hole in one` is in our words, the longer holes may be in others.
    let ones = ours.reading.values.len();
    if ones == 0 || (ours.numbered == 0 && hit < 1.0) {
        match guess::strokes(report.text) {
            Ok(guess) if guess.values.len() > ones => (ours.reading, ours.doubt) = (guess, None),
            Err(error) if ones == 0 => return Err(error),
            _ => {}
        }
    }
    let holes = report.accept(
        &ours.reading,
        &count(ours.reading.values.len() as u64, "hole"),
    )?;
    check_strokes(holes)?;
    report.not_checked("the order of turns and the winner");
    bookkeeping::judge(text, &ours, report)?;
    let statistics = judge_chance(holes, hit, report);
    // Putts and totals that all add up show that no hole was lost or read twice. The
    // doubt then matters only in that it keeps the statistics from accusing.
    if let Some((line, why)) = &ours.doubt
        && (report.is_incomplete() || statistics.is_err())
    {
        report.doubt(*line, why);
    }
    statistics
}

fn check_strokes(holes: &[Value]) -> Result<()> {
    if let Some(Value { line, number }) = holes.iter().find(|hole| hole.number < 1) {
        let problem = format!("a hole takes at least 1 stroke, not {number}");
        let question = "Is the last putt counted, and is the count printed before it is reset?";
        return Err(Fault::on_line(*line, problem, question));
    }
    Ok(())
}

fn judge_chance(holes: &[Value], hit: f64, report: &mut Report) -> Result<()> {
    // A hole takes more than so many strokes if they all miss.
    let more_than = |strokes: i64| (1.0 - hit).powf(strokes.max(0) as f64);
    let chance = |range: &RangeInclusive<i64>| {
        more_than(range.start().saturating_sub(1)) - more_than(*range.end())
    };
    // The first range holds a third of the holes or more.
    let width = (0.4 / hit).ceil() as i64;
    let tally = |ranges: i64| {
        let mut tally = Histogram::new((0..=ranges).map(|range| 1 + range * width));
        holes.iter().for_each(|hole| tally.add(hole.number));
        tally
    };
    let chart = Chart::new("Strokes", &tally(MOST_RANGES - 1), &|range| {
        Some(chance(range))
    });
    let suggested = holes.len() as f64 / holes.iter().map(|hole| hole.number as f64).sum::<f64>();
    report.say(&format!(
        "{chart}\nThe strokes suggest a chance of about {suggested:.3}."
    ));

    // The rare, long holes are joined until each range expects twice what the test
    // needs, or only two ranges are left.
    let expects_enough = |ranges: &i64| {
        let last = chance(&((ranges - 1) * width + 1..=ranges * width));
        holes.len() as f64 * last.min(more_than(ranges * width)) >= 2.0 * FEWEST_EXPECTED
    };
    let ranges = (2..MOST_RANGES)
        .take_while(expects_enough)
        .last()
        .unwrap_or(1);
    let topic = format!("a chance of {hit}");
    if could_be_chance(&tally(ranges), &chance, 1.0, ("hole", &topic), report) {
        // A comparison the wrong way round swaps these two chances. It takes 3,000 holes
        // to be sure of that at the usual one, and four times as many for half the gap.
        let (miss, needed) = (
            1.0 - hit,
            (0.147 / (1.0 - 2.0 * hit).powi(2)).round() * 100.0,
        );
        if hit != 0.5 && (holes.len() as f64) < needed {
            report.not_checked(&format!(
                "whether the chance is {hit} or {miss:.3}, with too few holes to tell (print {})",
                commas(needed)
            ));
        }
        return Ok(());
    }
    Err(misfit(holes, suggested, hit))
}

fn misfit(holes: &[Value], suggested: f64, hit: f64) -> anyhow::Error {
    let error = |chance: f64| chance * ((1.0 - chance) / holes.len() as f64).sqrt();
    let is_near = |chance: f64| (suggested - chance).abs() <= 3.5 * error(chance);
    let question = if suggested == 1.0 {
        "Can a putt miss? Does newHole() take the ball out again?"
    } else if holes.iter().all(|hole| hole.number > 1)
        || (suggested < hit / 2.0 && !is_near(1.0 - hit))
    {
        "Do the strokes start at 0 on every hole? Print each hole's, and not totals."
    } else if is_near(1.0 - hit) {
        "Is the comparison the wrong way round?"
    } else if is_near(hit) {
        return Fault::overall(
            "the mean is right, but the strokes are spread wrongly",
            "Does every putt draw one new number, with the same threshold?",
        );
    } else {
        "Is the threshold right? If your chance is another, say so with --chance."
    };
    Fault::overall(
        format!("the strokes suggest about {suggested:.3}, not {hit}"),
        question,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use dice::rand::{RngExt, SeedableRng, rngs::SmallRng};
    use labkit::testing::students::{assert_caught, assert_seldom_accused};

    fn judge_of(hit: f64) -> impl Fn(&[Value], &mut Report) -> Result<()> {
        move |holes, report| check_strokes(holes).and_then(|()| judge_chance(holes, hit, report))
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
