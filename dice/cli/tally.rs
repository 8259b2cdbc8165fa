//! Tells a tally, with a line for each face, from so many numbered rolls.

use labkit::experiment::faces::Faces;
use labkit::input::printed::{letters, numbers_in};
use labkit::input::values::{Reading, has_number};

/// No die was rolled more often than this, and such counts add up within 64 bits.
const MOST_ROLLS: i64 = 1 << 40;

/// The count of each face, if `reading` is a tally.
pub fn counts(reading: &Reading, faces: Faces) -> Option<Vec<u64>> {
    let counts = reading.values.iter().map(|count| count.number);
    let is_tally = is_numbered_by_face(reading, faces)
        && holds_counts(reading, faces)
        && counts
            .clone()
            .all(|count| (0..=MOST_ROLLS).contains(&count))
        && reading.not_whole.is_none()
        && !reading.text.contains('%');
    is_tally.then(|| counts.map(i64::unsigned_abs).collect())
}

/// Whether `reading` may be a tally all the same, though it is taken for rolls.
pub fn may_be(reading: &Reading, faces: Faces) -> bool {
    let is_array = reading.values.len() as i64 == faces.sides && reading.text.contains('[');
    let is_like_our_example = letters(first_line(reading)) == "roll";
    is_array
        || (holds_counts(reading, faces) && reading.values.len() <= 100)
        || (is_numbered_by_face(reading, faces) && !is_like_our_example)
}

/// Whether the lines hold a face and one number each, from 1 to the last face.
fn is_numbered_by_face(reading: &Reading, faces: Faces) -> bool {
    let is_for = |(face, line): (i64, &str)| {
        let numbers: Vec<&str> = numbers_in(line).take(3).map(|it| it.number).collect();
        numbers.len() == 2 && numbers[0].parse() == Ok(face)
    };
    let lines = reading.text.lines().filter(|line| has_number(line));
    reading.values.len() as i64 == faces.sides && (1..).zip(lines).all(is_for)
}

/// Whether their words say so, or they are few and mostly far too large for rolls.
fn holds_counts(reading: &Reading, faces: Faces) -> bool {
    let (words, above) = (letters(first_line(reading)), reading.above);
    let is_worded = words.trim_end_matches('s').ends_with("time")
        || words.starts_with("face")
        || words.contains("count")
        || (words != "roll" && !has_number(above) && letters(above).contains("count"));
    let names_a_face = numbers_in(first_line(reading)).nth(1).is_some();
    let numbers = reading.values.iter().map(|value| value.number);
    let large = numbers.filter(|&number| number > faces.sides + 1).count() as i64;
    let all = reading.values.len() as i64;
    (is_worded && names_a_face) || ((0..=1).contains(&(all - faces.sides)) && 2 * large > all)
}

fn first_line<'a>(reading: &Reading<'a>) -> &'a str {
    reading.text.lines().next().unwrap_or("")
}
