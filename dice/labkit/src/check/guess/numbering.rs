//! Finds whether a number counts the lines of data, as the 7 of `Step 7: pad -1` does.

use super::data::Data;
use super::line;
use crate::check::Numbering;

/// The numbering of `data`, which holds so many `values`.
pub fn of(data: &Data, values: usize) -> Numbering {
    if counts_every_value(data, values) {
        Numbering::Whole
    } else if starts_late(data) {
        Numbering::Late
    } else {
        Numbering::Other
    }
}

/// Whether a number is 0 or 1 on the first line, and has counted the `values` by the last.
fn counts_every_value(data: &Data, values: usize) -> bool {
    let last = data.rows().last().map_or("", |(_, text)| text);
    let firsts = line::labels(data.first());
    let mut labels = firsts.into_iter().zip(line::labels(last));
    labels.any(|pair| match pair {
        (Some(first @ 0..=1), Some(last)) => last == first + values as i64 - 1,
        _ => false,
    })
}

/// Whether a number counts the lines from above 1, as in `Step 301: pad 73`.
fn starts_late(data: &Data) -> bool {
    let first = data.first();
    let Some((_, second)) = data.rows().nth(1) else {
        return false;
    };
    // In a wrapped list, the numbers before the last are values and count nothing.
    if data.delimiter.is_none() && line::values(first).count() >= 5 {
        return false;
    }
    let mut labels = line::labels(first).into_iter().zip(line::labels(second));
    labels.any(|(first, second)| {
        first.is_some_and(|first| first > 1 && first.checked_add(1) == second)
    })
}
