//! Reads `Roll 1: 4` and `1 came up 98 times`. Every other line is narration.

use std::collections::HashSet;

use labkit::check::printed::{
    Pair, Printed, has_number, is_shortened, letters, pairs_in, starts_with, whole,
    without_thousands_commas, without_thousands_marks,
};
use labkit::check::rolls::COUNTS;
use labkit::check::{Reading, Rolled};
use labkit::experiment::faces::Faces;

/// The rolls, or else the tally. It is `None` unless one of them is certain.
pub fn read(text: &str, faces: Faces) -> Option<Rolled> {
    let rolls = rolls(&without_thousands_commas(text))?;
    if rolls.values.is_empty() {
        return tally(&without_thousands_marks(text), faces);
    }
    // Six lines from `Roll 1: 93` to `Roll 6: 97` are more likely a tally than six slips.
    let has_a_line_for_each_face = rolls.values.len() as i64 == faces.sides;
    let are_all_faces = rolls
        .values
        .iter()
        .all(|roll| (1..=faces.sides).contains(&roll.number));
    if has_a_line_for_each_face && !are_all_faces {
        return None;
    }
    Some(Rolled::Rolls(rolls))
}

/// Whether any line is like `6 came up 98 times`.
pub fn has_a_count(text: &str) -> bool {
    pairs_in(text).any(|pair| count_of(pair).is_some())
}

/// The rolls must count up once, from 0 or 1, since counting again may mean another die.
fn rolls(text: &str) -> Option<Reading> {
    let mut rolls = Reading::default();
    let mut last_count = None;
    for pair in pairs_in(text) {
        let Some(roll) = roll_of(pair) else {
            continue;
        };
        let count = whole(pair.first.number).ok()?;
        let counts_up = match last_count {
            None => count == 0 || count == 1,
            Some(last) => count == last + 1,
        };
        // `Roll 1: 98 times` and `Roll 1: 16%` are lines of a tally.
        let is_tally = starts_with(roll.after, "time") || starts_with(roll.after, "%");
        if !counts_up || is_tally || has_number(roll.after) {
            return None;
        }
        rolls.push(pair.line, roll.number);
        last_count = Some(count);
    }
    Some(rolls)
}

/// The 4 of `Roll 1: 4`, if the `pair` is worded like that.
fn roll_of(pair: Pair) -> Option<Printed> {
    let roll = pair.second?;
    let has_colon = matches!(roll.before.trim(), ":" | "=");
    (has_colon && letters(pair.first.before).ends_with("roll")).then_some(roll)
}

/// No face may stand twice. A face that is left out never came up.
fn tally(text: &str, faces: Faces) -> Option<Rolled> {
    let mut counted_faces = Vec::new();
    let mut counts = Reading::default();
    let mut seen = HashSet::new();
    for pair in pairs_in(text) {
        let Some(count) = count_of(pair) else {
            continue;
        };
        let face = whole(pair.first.number).ok()?;
        let times = whole(count.number).ok()?;
        let is_count = starts_with(count.after, "time") && COUNTS.contains(&times);
        // In `1-2 came up 98 times`, the count is not that of the 2 alone.
        let ends_a_range = matches!(pair.first.before, "-" | " to ");
        let is_new = seen.insert(face);
        if !is_count || ends_a_range || !is_new {
            return None;
        }
        counted_faces.push(face);
        counts.push(pair.line, count.number);
    }

    let has_every_face = counted_faces.len() as i64 >= faces.sides;
    // A line or two may only remark on the commonest face, or on the sixes.
    let is_only_a_remark = counted_faces.len() <= 2;
    if !has_every_face && (is_only_a_remark || text.lines().any(is_shortened)) {
        return None;
    }
    Some(Rolled::Tally {
        counted_faces,
        counts,
    })
}

/// The 98 of `1 came up 98 times`, if the `pair` is worded like that.
fn count_of(pair: Pair) -> Option<Printed> {
    let count = pair.second?;
    matches!(letters(count.before).as_str(), "cameup" | "wasrolled").then_some(count)
}
