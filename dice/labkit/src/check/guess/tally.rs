//! Tells a tally, with a line for each face, from so many numbered rolls.

use anyhow::Result;

use super::data::{self, Data};
use super::{Wanted, read};
use crate::check::printed::{has_number, letters, numbers_in, without_thousands_marks};
use crate::check::rolls::COUNTS;
use crate::check::{Doubt, Reading, Rolled, Tally};
use crate::experiment::faces::Faces;

/// Reads what a die with these `faces` rolled. The error says why there is nothing.
pub fn rolls_or_tally(text: &str, faces: Faces) -> Result<Rolled> {
    // In a tally, `1,001` is one number. In a list of rolls, it could be two.
    let ungrouped = without_thousands_marks(text);
    if ungrouped != text
        && let Ok(found) = data::find(&ungrouped, Wanted::Rolls)
        && let Ok(reading) = read(&found[0], Wanted::Rolls)
        && is_tally(&found[0], &reading, faces)
    {
        return Ok(tally_of_every_face(reading, faces));
    }

    let data = &data::find(text, Wanted::Rolls)?[0];
    let mut reading = read(data, Wanted::Rolls)?;
    if is_tally(data, &reading, faces) {
        return Ok(tally_of_every_face(reading, faces));
    }
    if looks_like_a_tally(data, &reading, faces) {
        reading.doubt = Some(Doubt::new(data.first_line, "they look like a tally"));
    }
    Ok(Rolled::Rolls(reading))
}

fn tally_of_every_face(counts: Reading, faces: Faces) -> Rolled {
    Rolled::Tally(Tally {
        faces: (1..=faces.sides).collect(),
        counts,
    })
}

/// Whether the values are the counts of the faces, beyond reasonable doubt.
fn is_tally(data: &Data, reading: &Reading, faces: Faces) -> bool {
    let has_one_for_each_face = reading.values.len() as i64 == faces.sides;
    let mut numbers = reading.values.iter().map(|value| value.number);
    let could_all_be_counts = reading.not_whole.is_none()
        && numbers.all(|number| COUNTS.contains(&number))
        && !data.text.contains('%');
    has_one_for_each_face
        && could_all_be_counts
        && is_numbered_by_face(data, faces)
        && holds_counts(data, reading, faces)
}

/// Whether the values have any one mark of a tally.
fn looks_like_a_tally(data: &Data, reading: &Reading, faces: Faces) -> bool {
    let values = reading.values.len();
    let is_array_of_counts = values as i64 == faces.sides && data.text.contains('[');
    let is_a_few_counts = values <= 100 && holds_counts(data, reading, faces);
    is_array_of_counts || is_a_few_counts || is_numbered_by_face(data, faces)
}

/// Whether the lines hold a face and one number each, from 1 to the last face.
fn is_numbered_by_face(data: &Data, faces: Faces) -> bool {
    let mut face = 0;
    for (_, line) in data.rows() {
        face += 1;
        let numbers: Vec<_> = numbers_in(line).take(3).collect();
        if numbers.len() != 2 || numbers[0].number.parse() != Ok(face) {
            return false;
        }
    }
    face == faces.sides
}

fn holds_counts(data: &Data, reading: &Reading, faces: Faces) -> bool {
    is_worded_as_counts(data) || is_too_large_for_rolls(reading, faces)
}

/// Whether the first line is like `1 came up 98 times`, `Face 1: 98` or `Count of 1: 98`,
/// or stands under a heading like `Counts:`.
fn is_worded_as_counts(data: &Data) -> bool {
    let words = letters(data.first());
    let above = data.above();
    let is_under_a_heading = !has_number(above) && letters(above).contains("count");
    let says_so = words.trim_end_matches('s').ends_with("time")
        || words.starts_with("face")
        || words.contains("count");
    let names_a_face = numbers_in(data.first()).nth(1).is_some();
    names_a_face && (says_so || is_under_a_heading)
}

/// Whether there is a value for each face, and most are far too large for rolls.
/// An array of counts may have one more, at its unused index 0.
fn is_too_large_for_rolls(reading: &Reading, faces: Faces) -> bool {
    let all = reading.values.len() as i64;
    let numbers = reading.values.iter().map(|value| value.number);
    let large = numbers.filter(|&number| number > faces.sides + 1).count() as i64;
    let has_one_for_each_face = all == faces.sides || all == faces.sides + 1;
    has_one_for_each_face && 2 * large > all
}
