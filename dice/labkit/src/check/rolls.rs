//! Judges the rolls of a student's die.

use std::io::Write;

use anyhow::Result;

use super::{Fault, could_be_chance};
use crate::experiment::faces::Faces;
use crate::experiment::fit::SIGNIFICANT;
use crate::input::values::Value;
use crate::output::histogram::Histogram;
use crate::output::numbers::count;

/// The tally of the rolls, each of which must be a face.
pub fn tally(rolls: impl IntoIterator<Item = Value>, faces: Faces) -> Result<Histogram> {
    let mut tally = faces.histogram();
    for roll in rolls {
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

/// The faces must be equally likely.
pub fn judge_fairness(
    rolls: &[Value],
    tally: &Histogram,
    faces: Faces,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "Every roll is a face.")?;
    if could_be_chance(
        tally,
        &|range| faces.chance(range),
        ("roll", "fairness"),
        out,
    )? {
        return Ok(());
    }
    let numbers = rolls.iter().map(|roll| roll.number);
    let (lowest, highest) = (
        numbers.clone().min().unwrap_or(0),
        numbers.max().unwrap_or(0),
    );
    let never_in = |chance: f64| (1.0 - chance).powf(rolls.len() as f64) < SIGNIFICANT;
    let mut bins = tally.bins().into_iter();
    let missing = bins.find(|bin| bin.count == 0 && never_in(faces.chance(&bin.range)));

    Err(if lowest == highest {
        let problem = format!("the roll is always the same, {lowest}");
        Fault::overall(problem, "Is the generator seeded again for every roll?")
    } else if highest + 1 < faces.sides && never_in(faces.chance(&(highest + 1..=faces.sides))) {
        Fault::overall(
            format!("nothing above {highest} came up"),
            "Is the number of sides used?",
        )
    } else if let Some(bin) = missing {
        let question = "Is the random number's range one too small?";
        Fault::overall(format!("{} never came up", bin.label()), question)
    } else {
        let question = "Is a number rounded, or are two added? Either favours the middle faces.";
        Fault::overall("the faces are not equally likely", question)
    })
}
