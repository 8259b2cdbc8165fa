//! Guesses which numbers are the values, in output that does not use our words.
//!
//! Any wider guess would misread some right program. So add no cases here: narrow it,
//! by giving [`Reading`]s a doubt, which keeps them from accusing anyone.

mod data;
mod kinds;
mod labels;
mod line;
mod numbering;
mod our_formats;
mod plain;
mod stretch;
mod table;
mod tally;
mod walks;

use anyhow::{Result, bail};

use super::Reading;
use crate::check::printed::numbers_in;
use crate::output::text::quote;
use data::Data;
pub use tally::rolls_or_tally;
pub(super) use walks::WrongSides;
pub use walks::{walks, wrong_number_of_walks};

/// What the values are.
#[derive(Clone, Copy, Debug)]
enum Wanted<'a> {
    Rolls,
    Strokes,
    /// A frog's positions, in one walk or several.
    Positions {
        /// The ascending numbers of the lines that sum up a walk, and so end it.
        summary_lines: &'a [usize],
    },
}

impl Wanted<'_> {
    fn is_positions(self) -> bool {
        matches!(self, Self::Positions { .. })
    }

    fn is_summary(self, line: usize) -> bool {
        match self {
            Self::Positions { summary_lines } => summary_lines.binary_search(&line).is_ok(),
            Self::Rolls | Self::Strokes => false,
        }
    }
}

/// Reads the strokes of each player on each hole. The error says why there are none.
pub fn strokes(text: &str) -> Result<Reading> {
    let found = data::find(text, Wanted::Strokes)?;
    read(&found[0], Wanted::Strokes)
}

/// Takes the values from the lines of `data`, and notes the first doubt about them.
fn read(data: &Data, wanted: Wanted) -> Result<Reading> {
    our_formats::check(data.first_line - 1, data.above(), wanted)?;
    let is_table = is_table(data, wanted);
    let mut reading = Reading {
        doubt: plain::check(data, is_table, wanted).err(),
        ..Reading::default()
    };
    for (line, text) in data.rows() {
        if !is_table {
            for number in line::values(text) {
                reading.push(line, number);
            }
        } else if let Some(cell) = table::last_column(text) {
            reading.push(line, cell);
        } else {
            let row = quote(line, text);
            bail!("this is a table, and its last column holds no plain number here:\n{row}");
        }
    }
    reading.is_bare = numbers_in(data.text).count() <= reading.values.len();
    reading.numbering = numbering::of(data, reading.values.len());
    if let Err(too_few) = plain::check_length(data, reading.values.len()) {
        reading.doubt.get_or_insert(too_few);
    }
    Ok(reading)
}

/// Whether only the last of the numbers that end each line is a value. `Hop 1: 3 3`
/// holds one position, but `Hole 1: 3 3` holds the strokes of two players.
fn is_table(data: &Data, wanted: Wanted) -> bool {
    let rows = data.rows().map(|(_, text)| text);
    match data.delimiter {
        // What looks like a header may be a title, with a word for each item of a list.
        Some(' ') => wanted.is_positions() || table::first_column_labels(rows),
        Some(_) => true,
        None => {
            let is_all_list = |row| line::values(row).count() == numbers_in(row).count();
            let may_have_columns = wanted.is_positions() || rows.clone().take(1).all(is_all_list);
            may_have_columns && table::first_column_counts_up(rows)
        }
    }
}

#[cfg(test)]
mod tests;
