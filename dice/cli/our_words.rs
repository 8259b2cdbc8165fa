//! Reads `Roll 1: 4` and `1 came up 98 times`. Every other line is narration.

use std::collections::HashSet;

use labkit::check::printed::{
    Pair, Printed, has_number, is_shortened, letters, pairs_in, starts_with, whole,
    without_thousands_commas, without_thousands_marks,
};
use labkit::check::rolls::COUNTS;
use labkit::check::{Kind, Numbering, Reading, Rolled, Tally};
use labkit::experiment::faces::Faces;

/// The lines that are read.
pub const KINDS: &[Kind] = &[&["roll##"], &["#cameup#time", "#wasrolled#time"]];

const PRINT_COUNTS: &str = "Print each count of a tally as `1 came up 98 times`.";

/// The advice for a few values that could be either.
pub const COUNTS_OR_ROLLS: &str = "If they are counts, print each as `1 came up 98 times`. \
    If they are rolls, print more of them.";

/// Nothing in our words is certain.
pub struct Uncertain {
    /// What to change, if the text does use our words.
    pub advice: Option<&'static str>,
}

fn uncertain<T>(advice: &'static str) -> Result<T, Uncertain> {
    Err(Uncertain {
        advice: Some(advice),
    })
}

/// The rolls, or else the tally.
pub fn read(text: &str, faces: Faces) -> Result<Rolled, Uncertain> {
    let rolls = rolls(&without_thousands_commas(text))?;
    if rolls.values.is_empty() {
        return tally(text, faces).map(Rolled::Tally);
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

/// Whether any line is like `6 came up 98 times`.
pub fn has_a_count(text: &str) -> bool {
    pairs_in(text).any(|pair| count_of(pair).is_some())
}

/// The rolls must count up once, from 0 or 1, since counting again may mean another die.
fn rolls(text: &str) -> Result<Reading, Uncertain> {
    let mut rolls = Reading::default();
    rolls.numbering = Numbering::Whole;
    let mut last_count = None;
    for pair in pairs_in(text) {
        let Some(roll) = roll_of(pair) else {
            continue;
        };
        // `Roll 1: 98 times` and `Roll 1: 16%` are lines of a tally.
        if starts_with(roll.after, "time") || starts_with(roll.after, "%") {
            return uncertain(PRINT_COUNTS);
        }
        if has_number(roll.after) {
            return uncertain("Give each roll its own line, with no other number after it.");
        }
        last_count = Some(next_count(last_count, pair.first.number)?);
        rolls.push(pair.line, roll.number);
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

/// The 4 of `Roll 1: 4`, if the `pair` is worded like that.
fn roll_of(pair: Pair) -> Option<Printed> {
    let roll = pair.second?;
    let has_colon = matches!(roll.before.trim(), ":" | "=");
    (has_colon && letters(pair.first.before).ends_with("roll")).then_some(roll)
}

/// No face may stand twice. A face that is left out never came up.
pub fn tally(text: &str, faces: Faces) -> Result<Tally, Uncertain> {
    let text = without_thousands_marks(text);
    let mut tally = Tally::default();
    let mut seen = HashSet::new();
    for pair in pairs_in(&text) {
        let Some(count) = count_of(pair) else {
            continue;
        };
        let is_count = starts_with(count.after, "time")
            && whole(count.number).is_ok_and(|times| COUNTS.contains(&times));
        if !is_count {
            return uncertain("Give each count as a whole number, as in `98 times`.");
        }
        // In `1-2 came up 98 times`, the count is not that of the 2 alone.
        let ends_a_range = matches!(pair.first.before, "-" | " to ");
        let face = match whole(pair.first.number) {
            Ok(face) if !ends_a_range && seen.insert(face) => face,
            _ => return uncertain("Give each face just one count, which is for that face alone."),
        };
        tally.faces.push(face);
        tally.counts.push(pair.line, count.number);
    }

    if tally.faces.len() as i64 >= faces.sides {
        Ok(tally)
    } else if tally.faces.len() <= 2 {
        // A line or two may only remark on the commonest face, or on the sixes.
        Err(Uncertain { advice: None })
    } else if text.lines().any(is_shortened) {
        uncertain("Print the count of every face.")
    } else {
        Ok(tally)
    }
}

/// The 98 of `1 came up 98 times`, if the `pair` is worded like that.
fn count_of(pair: Pair) -> Option<Printed> {
    let count = pair.second?;
    matches!(letters(count.before).as_str(), "cameup" | "wasrolled").then_some(count)
}
