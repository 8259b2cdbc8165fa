//! Judges the rolls of a student's die.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::fairness::{Fairness, Unfair};
use super::{Fault, Report, Value};
use crate::experiment::faces::Faces;
use crate::output::histogram::Histogram;
use crate::output::numbers::count;

/// How often a face can have come up. Such counts add up within 64 bits.
pub const COUNTS: RangeInclusive<i64> = 0..=1 << 40;

const NO_ROLLS: &str = "the die, which was never rolled";

/// Adds up some rolls, each with its count. Every one must be a face.
pub fn tally(
    counts: impl Iterator<Item = (Value, u64)> + Clone,
    faces: Faces,
) -> Result<Histogram> {
    let mut rolled = counts.filter(|&(_, times)| times > 0);
    let mut tally = faces.histogram();
    for (roll, times) in rolled.clone() {
        if !(1..=faces.sides).contains(&roll.number) {
            let has_highest_face = rolled.any(|(roll, _)| roll.number == faces.sides);
            return Err(not_a_face(roll, faces, has_highest_face));
        }
        tally.add_many(roll.number, times);
    }
    Ok(tally)
}

/// A die that lacks its `+ 1` never reaches its highest face.
fn not_a_face(
    Value { line, number }: Value,
    faces: Faces,
    has_highest_face: bool,
) -> anyhow::Error {
    let question = match number {
        0 if has_highest_face => {
            "The highest face came up too. Is the random number's range one too large, \
             or is a number rounded?"
        }
        0 => "Is `+ 1` missing?",
        ..0 => "Is `%` used on a random number that can be negative?",
        _ if number == faces.sides + 1 => "Is the bound one too high, or 1 added twice?",
        _ => "Has the die more sides than that, or is this number not a roll?",
    };
    let sides = count(faces.sides as u64, "side");
    let problem = format!("{number} is not a face of a die with {sides}");
    let fault = Fault::on_line(line, problem, question);
    if number > faces.sides {
        return Fault::or_the_flag(fault, "--sides", "");
    }
    fault
}

/// Tests that the faces are equally likely, whatever came before.
pub fn judge_series(rolls: &[Value], faces: Faces, report: &mut Report) -> Result<()> {
    if rolls.is_empty() {
        report.not_read(NO_ROLLS);
        return Ok(());
    }
    let rolls = rolls.iter().map(|roll| roll.number);
    match fairness(faces).of_series(rolls.clone(), report) {
        None => Ok(()),
        Some(unfair) => Err(fault(unfair, rolls.map(|roll| (roll, 1)), faces)),
    }
}

/// Tests that the faces are equally likely, given some rolls, each with its count.
pub fn judge_counts(
    counts: impl Iterator<Item = (Value, u64)> + Clone,
    faces: Faces,
    report: &mut Report,
) -> Result<()> {
    let rolled = counts.filter(|&(_, times)| times > 0);
    let rolled = rolled.map(|(face, times)| (face.number, times));
    if rolled.clone().next().is_none() {
        report.not_read(NO_ROLLS);
        return Ok(());
    }
    match fairness(faces).of_counts(rolled.clone(), report) {
        None => Ok(()),
        Some(unfair) => Err(fault(unfair, rolled, faces)),
    }
}

fn fairness(faces: Faces) -> Fairness<'static> {
    Fairness {
        noun: "roll",
        place: "",
        faces,
        share: 1.0,
        suspicion: "the die may be stuck, as it is if its generator is seeded for every roll",
    }
}

/// The fault of an unfair die, unless that is a fair one with fewer sides.
fn fault(
    unfair: Unfair,
    counts: impl Iterator<Item = (i64, u64)> + Clone,
    faces: Faces,
) -> anyhow::Error {
    let rolled = counts.clone().map(|(face, _)| face);
    let lowest = rolled.clone().min().unwrap_or(0);
    let highest = rolled.max().unwrap_or(0);
    let fault = likely_slip(unfair, counts, lowest..=highest, faces);
    let is_stuck = lowest == highest;
    if highest == faces.sides || (is_stuck && highest > 1) {
        return fault;
    }
    let mut advice = "";
    if unfair != Unfair::Ordered && !is_stuck && lacks_its_top(highest, faces) {
        advice = "If the die has fewer, say so with --sides.";
    }
    Fault::or_the_flag(fault, "--sides", advice)
}

/// One missing face is another slip, and a large die may miss its top few by chance.
fn lacks_its_top(highest: i64, faces: Faces) -> bool {
    faces.sides - highest > 1 + faces.sides / 20
}

/// The fault, with a hint if one fits the `counts`, whose faces span this range.
fn likely_slip(
    unfair: Unfair,
    counts: impl Iterator<Item = (i64, u64)> + Clone,
    rolled: RangeInclusive<i64>,
    faces: Faces,
) -> anyhow::Error {
    if unfair == Unfair::Ordered {
        return Fault::statistical(
            "each roll depends on the one before",
            "Is every roll a new random number, from a generator that is made only once?",
        );
    }

    let (lowest, highest) = rolled.into_inner();
    if lowest == highest {
        return Fault::statistical(
            format!("the roll is always the same, {lowest}"),
            "Is the generator seeded again for every roll?",
        );
    }
    if lacks_its_top(highest, faces) {
        return Fault::statistical(
            format!("nothing above {highest} came up"),
            "Is the number of sides used?",
        );
    }

    if let Unfair::Missing(face) = unfair {
        let is_at_an_end = face == 1 || face == faces.sides;
        let question = if is_at_an_end {
            "Is the random number's range one too small?"
        } else {
            ""
        };
        return Fault::statistical(format!("{face} never came up"), question);
    }
    let question = if favours_the_middle(counts, faces) {
        "Is a number rounded, or are two added? Either favours the middle faces."
    } else {
        ""
    };
    Fault::statistical("the faces are not equally likely", question)
}

/// Whether both ends fall well short of their share, and the middle does not.
fn favours_the_middle(counts: impl Iterator<Item = (i64, u64)>, faces: Faces) -> bool {
    let mut tally = faces.histogram();
    for (face, times) in counts {
        tally.add_many(face, times);
    }
    let bins = tally.bins();
    let total = tally.total() as f64;
    // This is 1 for a bin that has just what it expects.
    let fullness = |at: usize| bins[at].count as f64 / total / faces.chance(&bins[at].range);

    // The first and last bins are for numbers that are no faces.
    let lowest = 1;
    let highest = bins.len() - 2;
    let fuller_end = fullness(lowest).max(fullness(highest));
    let emptier_middle = fullness(highest.div_ceil(2)).min(fullness(highest / 2 + 1));
    fuller_end < 0.85 && emptier_middle > 0.9
}
