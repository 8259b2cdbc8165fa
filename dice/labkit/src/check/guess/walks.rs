//! Tells a frog's walks from their summaries, and from each other.

use anyhow::{Error, Result, anyhow};

use super::data::{self, Data};
use super::{Wanted, line, read};
use crate::check::{Doubt, Reading};
use crate::input::printed::{has_number, letters, numbers_in, whole, without_thousands_marks};
use crate::output::numbers::count;

/// Reads the positions of a walk for each value of `sides`. The ascending `labelled`
/// lines are those that hold just one of the five labels and a number.
pub fn walks(text: &str, labelled: &[usize], sides: &[u32]) -> Result<Vec<Reading>> {
    let summary_lines = &summary_lines(text, labelled);
    let wanted = Wanted::Positions { summary_lines };
    let found = data::find(text, wanted)?;
    if found.len() != sides.len() {
        return Err(wrong_number_of_walks(found.len(), sides));
    }
    let walk = |(data, &sides): (&Data, &u32)| {
        let mut reading = read(data, wanted)?;
        let unread = unread_hop(data, reading.values[0].number, sides);
        reading.doubt = reading.doubt.or(unread);
        reading.skip_start();
        Ok(reading)
    };
    found.iter().zip(sides).map(walk).collect()
}

/// The error for a text that holds so many `walks`.
pub fn wrong_number_of_walks(walks: usize, sides: &[u32]) -> Error {
    anyhow!(
        "it holds {}, but --sides lists {}. A walk ends at its summary, or where its \
         count of hops starts over. Give --sides a value for each, as in 1,2,6.",
        count(walks as u64, "walk"),
        count(sides.len() as u64, "value"),
    )
}

/// A line just above the `data` that may be a hop in other words: it leads from home to
/// the `first` position, or it has the count before the first line's.
fn unread_hop(data: &Data, first: i64, sides: u32) -> Option<Doubt> {
    let can_hop = |from: i64, to| (1..=sides.into()).contains(&from.abs_diff(to));
    let last = numbers_in(data.above()).last()?;
    let pad = whole(last.number).ok()?;
    let is_needed = last.before.trim_end().ends_with('?') || (first != 0 && !can_hop(0, first));
    let [above, below] = [data.above(), data.first()].map(|text| *line::labels(text).first()?);
    let counts_on = above.is_some_and(|above| above > 0 && above.checked_add(1) == below);
    let is_hop = counts_on || (is_needed && can_hop(0, pad) && can_hop(pad, first));
    is_hop.then(|| {
        (
            data.first_line - 1,
            "this line may hold a position too".into(),
        )
    })
}

/// Each hop may be printed as `Position: 3`. The summary's line then repeats the last
/// of them, and stands apart from the next walk's.
fn summary_lines(text: &str, labelled: &[usize]) -> Vec<usize> {
    let position = |line, text: &str| {
        let text = without_thousands_marks(labelled.binary_search(&line).ok().map(|_| text)?);
        let printed = numbers_in(&text).next()?;
        (letters(printed.before) == "position").then(|| whole(printed.number))
    };
    let numbered = (1..).zip(text.lines()).filter(|(_, text)| has_number(text));
    let mut lines = numbered
        .map(|(line, text)| (line, position(line, text)))
        .peekable();
    let (mut summary, mut above, mut last_hop) = (Vec::new(), None, None);
    while let Some((line, pad)) = lines.next() {
        let repeats = last_hop == pad;
        let is_hop = match lines.peek() {
            Some(&(next, Some(_))) => {
                !(repeats && summary.last() == Some(&(line - 1)) && next > line + 1)
            }
            _ => above.is_some() && !repeats,
        };
        if pad.is_some() && is_hop {
            last_hop = pad;
        } else if labelled.binary_search(&line).is_ok() {
            summary.push(line);
        }
        above = pad;
    }
    summary
}
