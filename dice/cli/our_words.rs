//! Reads `Roll 1: 4`, or else a tally. Every other line is narration.

use labkit::check::phrases::{self, Wordings};
use labkit::check::printed::{has_number, starts_with, whole, without_thousands_commas};
use labkit::check::{Kind, Numbering, Reading, Report, Rolled};
use labkit::experiment::faces::Faces;

use crate::counts;

pub const ROLL: Wordings = &["roll#:#"];

/// The lines that tell of a roll.
pub const KINDS: &[Kind] = &[Kind::Numbered(ROLL)];

const PRINT_COUNTS: &str = "Print each count of a tally as `1 came up 98 times`.";

/// The advice for a few values that could be either.
pub const COUNTS_OR_ROLLS: &str = "If they are counts, print each as `1 came up 98 times`. \
    If they are rolls, print more of them.";

/// Nothing in our words is certain.
pub struct Uncertain {
    /// What to change, if the text does use our words.
    pub advice: Option<&'static str>,
}

pub fn uncertain<T>(advice: &'static str) -> Result<T, Uncertain> {
    Err(Uncertain {
        advice: Some(advice),
    })
}

/// The rolls, or else the tally.
pub fn read(faces: Faces, report: &mut Report) -> Result<Rolled, Uncertain> {
    let rolls = rolls(&without_thousands_commas(report.text), report)?;
    if rolls.values.is_empty() {
        return counts::tally(faces, report).map(Rolled::Tally);
    }
    // Six lines from `Roll 1: 93` to `Roll 6: 97` are more likely a tally than six slips.
    let has_a_line_for_each_face = rolls.values.len() as i64 == faces.sides;
    let are_all_faces = rolls
        .values
        .iter()
        .all(|roll| (1..=faces.sides).contains(&roll.number));
    if has_a_line_for_each_face && !are_all_faces {
        return uncertain(COUNTS_OR_ROLLS);
    }
    Ok(Rolled::Rolls(rolls))
}

/// The rolls must count up once, from 0 or 1, since counting again may mean another die.
fn rolls(text: &str, report: &mut Report) -> Result<Reading, Uncertain> {
    let mut rolls = Reading::default();
    rolls.numbering = Numbering::Whole;
    let mut last_count = None;
    for roll in phrases::find(text, ROLL) {
        // `Roll 1: 98 times` and `Roll 1: 16%` are lines of a tally.
        if starts_with(roll.ending, "time") || starts_with(roll.ending, "%") {
            return uncertain(PRINT_COUNTS);
        }
        if has_number(roll.ending) {
            return uncertain("Give each roll its own line, with no other number after it.");
        }
        last_count = Some(next_count(last_count, roll.first)?);
        rolls.push(roll.line, roll.second);
    }
    // The last roll may lack its number, as in `Roll 600: None`.
    let is_next = |count| last_count.is_some_and(|last| whole(count) == Ok(last + 1));
    if let Some(roll) = phrases::find(text, &["roll#:"]).find(|it| is_next(it.first)) {
        report.unclear(roll.line);
    }
    Ok(rolls)
}

/// The `printed` count of a roll, if it follows on from the `last`.
fn next_count(last: Option<i64>, printed: &str) -> Result<i64, Uncertain> {
    match (last, whole(printed)) {
        (None, Ok(count @ 0..=1)) => Ok(count),
        (Some(last), Ok(count)) if count == last + 1 => Ok(count),
        (None, _) => uncertain("Keep the output from its beginning, with Roll 1."),
        (Some(last), Ok(count @ 0..=1)) if count < last => {
            uncertain("The count of the rolls starts over. Keep just one run of one die.")
        }
        (Some(_), _) => uncertain("Count the rolls up by one, and leave none out."),
    }
}
