//! Tells a tally, with a line for each face, from so many numbered rolls.

use labkit::experiment::faces::Faces;
use labkit::input::printed::{letters, numbers_in};
use labkit::input::values::{Doubt, Reading, has_number};

/// No die was rolled more often than this, and such counts add up within 64 bits.
const MOST_ROLLS: u64 = 1 << 40;

/// The count of each face, if `reading` is a tally.
pub fn counts(reading: &Reading, faces: Faces) -> Option<Vec<u64>> {
    let is_tally = is_numbered_by_face(reading, faces)
        && holds_counts(reading, faces)
        && reading.not_whole.is_none()
        && !reading.text.contains('%');
    let counts = reading
        .values
        .iter()
        .map(|count| u64::try_from(count.number).ok());
    let counts = counts.map(|count| count.filter(|&count| count <= MOST_ROLLS));
    is_tally.then(|| counts.collect())?
}

/// Why `reading` may be a tally all the same, though it is taken for rolls.
pub fn suspect(reading: &Reading, faces: Faces) -> Option<Doubt> {
    let is_like_our_example = letters(reading.text.lines().next()?) == "roll";
    let may_be = holds_counts(reading, faces)
        || (is_numbered_by_face(reading, faces) && !is_like_our_example);
    may_be.then(|| {
        Doubt::new(
            reading.values[0].line,
            "they look like a tally, and not like rolls",
        )
    })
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
    let first = letters(reading.text.lines().next().unwrap_or(""));
    let heading = if has_number(reading.above) {
        String::new()
    } else {
        letters(reading.above)
    };
    let is_worded = first.ends_with("times")
        || first.ends_with("time")
        || first.starts_with("face")
        || (first != "roll" && (heading + &first).contains("count"));
    let large = reading
        .values
        .iter()
        .filter(|it| it.number > faces.sides + 1)
        .count();
    let all = reading.values.len();
    is_worded || ((faces.sides..=faces.sides + 1).contains(&(all as i64)) && 2 * large > all)
}
