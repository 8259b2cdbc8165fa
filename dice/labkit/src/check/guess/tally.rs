//! Tells a tally, with a line for each face, from so many numbered rolls.

use anyhow::Result;

use super::data::{self, Data};
use super::{Wanted, read};
use crate::check::rolls::COUNTS;
use crate::check::{Reading, Rolled};
use crate::experiment::faces::Faces;
use crate::input::printed::{has_number, letters, numbers_in, without_thousands_marks};

/// Reads what a die with these `faces` rolled. The error says why there is nothing.
pub fn rolls_or_tally(text: &str, faces: Faces) -> Result<Rolled> {
    let tally = |reading| Rolled::Tally((1..=faces.sides).collect(), reading);
    // In a tally, `1,001` is one number.
    let ungrouped = without_thousands_marks(text);
    if ungrouped != text
        && let Ok(found) = data::find(&ungrouped, Wanted::Rolls)
        && let Ok(reading) = read(&found[0], Wanted::Rolls)
        && is_tally(&found[0], &reading, faces)
    {
        return Ok(tally(reading));
    }
    let data = &data::find(text, Wanted::Rolls)?[0];
    let mut reading = read(data, Wanted::Rolls)?;
    if is_tally(data, &reading, faces) {
        return Ok(tally(reading));
    }
    let is_array = reading.values.len() as i64 == faces.sides && data.text.contains('[');
    if is_array
        || (holds_counts(data, &reading, faces) && reading.values.len() <= 100)
        || is_numbered_by_face(data, faces)
    {
        reading.doubt = Some((data.first_line, "they look like a tally".into()));
    }
    Ok(Rolled::Rolls(reading))
}

fn is_tally(data: &Data, reading: &Reading, faces: Faces) -> bool {
    reading.values.len() as i64 == faces.sides
        && is_numbered_by_face(data, faces)
        && holds_counts(data, reading, faces)
        && reading.values.iter().all(|it| COUNTS.contains(&it.number))
        && reading.not_whole.is_none()
        && !data.text.contains('%')
}

/// Whether the lines hold a face and one number each, from 1 to the last face.
fn is_numbered_by_face(data: &Data, faces: Faces) -> bool {
    let is_for = |(face, (_, line)): (i64, (usize, &str))| {
        let numbers: Vec<&str> = numbers_in(line).take(3).map(|it| it.number).collect();
        numbers.len() == 2 && numbers[0].parse() == Ok(face)
    };
    (1..).zip(data.rows()).all(is_for) && data.rows().count() as i64 == faces.sides
}

/// Whether their words say so, or they are few and mostly far too large for rolls.
fn holds_counts(data: &Data, reading: &Reading, faces: Faces) -> bool {
    let (words, above) = (letters(data.first()), data.above());
    let is_worded = words.trim_end_matches('s').ends_with("time")
        || words.starts_with("face")
        || words.contains("count")
        || (!has_number(above) && letters(above).contains("count"));
    let names_a_face = numbers_in(data.first()).nth(1).is_some();
    let numbers = reading.values.iter().map(|value| value.number);
    let large = numbers.filter(|&number| number > faces.sides + 1).count() as i64;
    let all = reading.values.len() as i64;
    (is_worded && names_a_face) || ((0..=1).contains(&(all - faces.sides)) && 2 * large > all)
}
