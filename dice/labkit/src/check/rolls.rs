//! Judges the rolls of a student's die.

use anyhow::Result;

use super::fairness::{Fairness, Unfair};
use super::{Fault, Report};
use crate::experiment::faces::Faces;
use crate::input::values::Value;
use crate::output::histogram::Histogram;
use crate::output::numbers::count;

/// The tally of the rolls, each of which must be a face.
pub fn tally(rolls: &[Value], faces: Faces) -> Result<Histogram> {
    let mut tally = faces.histogram();
    for &roll in rolls {
        if !(1..=faces.sides).contains(&roll.number) {
            return Err(not_a_face(roll, faces));
        }
        tally.add(roll.number);
    }
    Ok(tally)
}

fn not_a_face(Value { line, number }: Value, faces: Faces) -> anyhow::Error {
    let question = match number {
        0 => "Is `+ 1` missing?",
        ..0 => "Is `%` used on a random number that can be negative?",
        _ if number == faces.sides + 1 => "Is the bound one too high, or 1 added twice?",
        _ => "Has the die more sides than that, or is this number not a roll?",
    };
    let sides = count(faces.sides as u64, "side");
    Fault::on_line(
        line,
        format!("{number} is not a face of a die with {sides}"),
        question,
    )
}

/// The faces must be equally likely, whatever came before.
pub fn judge_series(rolls: &[Value], faces: Faces, report: &mut Report) -> Result<()> {
    report.say("Every roll is a face.");
    let rolls = rolls.iter().map(|roll| roll.number);
    match fairness(faces).of_series(rolls.clone(), report) {
        None => Ok(()),
        Some(unfair) => Err(likely_slip(unfair, rolls, faces)),
    }
}

/// The same for a tally, whose `counts` are those of the faces from 1.
pub fn judge_counts(counts: &[u64], faces: Faces, report: &mut Report) -> Result<()> {
    let counts = (1..).zip(counts.iter().copied());
    if let Some(unfair) = fairness(faces).of_counts(&mut counts.clone(), report) {
        let rolled = counts.filter(|&(_, times)| times > 0).map(|(face, _)| face);
        return Err(likely_slip(unfair, rolled, faces));
    }
    report.say("Not checked: the order of the rolls, which a tally does not show.");
    Ok(())
}

fn fairness(faces: Faces) -> Fairness {
    Fairness {
        noun: "roll",
        faces,
        share: 1.0,
    }
}

fn likely_slip(
    unfair: Unfair,
    rolled: impl Iterator<Item = i64> + Clone,
    faces: Faces,
) -> anyhow::Error {
    let (lowest, highest) = (rolled.clone().min().unwrap_or(0), rolled.max().unwrap_or(0));
    let (problem, question) = match unfair {
        Unfair::Ordered => (
            "each roll depends on the one before".to_owned(),
            "Is every roll a new random number, from a generator that is made only once?",
        ),
        _ if lowest == highest => (
            format!("the roll is always the same, {lowest}"),
            "Is the generator seeded again for every roll?",
        ),
        _ if highest + 1 + faces.sides / 20 < faces.sides => (
            format!("nothing above {highest} came up"),
            "Is the number of sides used? If the die has fewer, say so with --sides.",
        ),
        Unfair::Missing(face) => (
            format!("{face} never came up"),
            "Is the random number's range one too small?",
        ),
        Unfair::Uneven => (
            "the faces are not equally likely".to_owned(),
            "Is a number rounded, or are two added? Either favours the middle faces.",
        ),
    };
    Fault::overall(problem, question)
}
