//! Reads `Roll 1: 4` and `1 came up 98 times`. All else is narration.

use std::collections::HashSet;

use labkit::check::rolls::COUNTS;
use labkit::check::{Reading, Rolled};
use labkit::experiment::faces::Faces;
use labkit::input::printed::{
    has_number, is_shortened, letters, numbers_by_line, starts_with, whole,
    without_thousands_commas, without_thousands_marks,
};

/// The rolls or else the tally, if they are certain.
pub fn read(text: &str, faces: Faces) -> Option<Rolled> {
    let rolls = rolls(&without_thousands_commas(text))?;
    if rolls.values.is_empty() {
        return tally(&without_thousands_marks(text), faces);
    }
    Some(Rolled::Rolls(rolls))
}

/// The rolls must count up once, since counting again may mean another die.
fn rolls(text: &str) -> Option<Reading> {
    let (mut rolls, mut next) = (Reading::default(), 0);
    for (line, count, roll) in numbers_by_line(text) {
        let Some(roll) = roll.filter(|it| matches!(it.before.trim(), ":" | "=")) else {
            continue;
        };
        if letters(count.before).ends_with("roll") {
            let count = whole(count.number).ok()?;
            let follows = count == next || (next, count) == (0, 1);
            // `Roll 1: 98 times` is a tally.
            let is_count = starts_with(roll.after, "time") || starts_with(roll.after, "%");
            if !follows || is_count || has_number(roll.after) {
                return None;
            }
            rolls.push(line, roll.number);
            next = count + 1;
        }
    }
    Some(rolls)
}

/// No face may stand twice, and one that is left out never came up.
fn tally(text: &str, faces: Faces) -> Option<Rolled> {
    let (mut counted, mut counts, mut seen) = (Vec::new(), Reading::default(), HashSet::new());
    for (line, face, count) in numbers_by_line(text) {
        if let Some(count) =
            count.filter(|it| matches!(&*letters(it.before), "cameup" | "wasrolled"))
        {
            let is_range = matches!(face.before, "-" | " to ");
            let face = whole(face.number).ok()?;
            let is_count =
                starts_with(count.after, "time") && COUNTS.contains(&whole(count.number).ok()?);
            if !is_count || !seen.insert(face) || is_range {
                return None;
            }
            counted.push(face);
            counts.push(line, count.number);
        }
    }
    // A line or two may only remark on the commonest face, or on the sixes.
    let is_whole = counted.len() as i64 >= faces.sides
        || (counted.len() > 2 && !text.lines().any(is_shortened));
    is_whole.then_some(Rolled::Tally(counted, counts))
}
