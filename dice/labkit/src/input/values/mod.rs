//! Guesses which numbers in a student's output are the values, and says how sure
//! that guess is. People print in endless ways, so it is to gain no more guesses.

mod data;
mod kinds;
mod line;
mod ours;
mod plain;
mod table;

use anyhow::{Result, bail, ensure};

use super::printed::{numbers_in, whole};
use crate::output::numbers::count;
use crate::output::text::quote;
use data::Data;
pub use line::has_number;
pub use plain::Doubt;

/// What the values are.
#[derive(Clone, Copy, Debug)]
pub enum Wanted<'a> {
    /// The rolls of a die.
    Rolls,
    /// The strokes of one player on one hole.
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
        matches!(self, Self::Positions { summary_lines } if summary_lines.binary_search(&line).is_ok())
    }
}

/// A number that a program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<T = i64> {
    /// The line that it is on, from 1.
    pub line: usize,
    /// The number.
    pub number: T,
}

/// The values of a text, or of one of its walks.
#[derive(Debug, Default)]
pub struct Reading<'a> {
    /// The values, with 0 for any that is no whole number.
    pub values: Vec<Value>,
    /// The first value that is no whole number, as it was printed.
    pub not_whole: Option<Value<&'a str>>,
    /// Why the reading is not plain, unless it is.
    pub doubt: Option<Doubt>,
    /// The text from the first value's line to the last's.
    pub text: &'a str,
    /// The line just above that.
    pub above: &'a str,
}

impl<'a> Reading<'a> {
    /// Of `values` that were found by our own words, and not guessed.
    pub fn certain(values: Vec<Value>) -> Self {
        Self {
            values,
            ..Self::default()
        }
    }

    /// Reads the one series in `text`, of at least one value. The error says why it holds none.
    pub fn of(text: &'a str, wanted: Wanted) -> Result<Self> {
        Ok(Self::of_each(text, wanted, 1)?.remove(0))
    }

    /// Reads each of so many `walks`.
    pub fn of_each(text: &'a str, wanted: Wanted, walks: usize) -> Result<Vec<Self>> {
        ours::check(1, text.lines().next().unwrap_or(""), wanted)?;
        let found = data::find(text, wanted)?;
        ensure!(
            found.len() == walks,
            "it holds {}, but --sides lists {}. A walk ends at its summary, or where its \
             count of hops starts over. Give --sides a value for each, as in 1,2,6.",
            count(found.len() as u64, "walk"),
            count(walks as u64, "value"),
        );
        found
            .iter()
            .map(|data| Self::of_data(data, wanted))
            .collect()
    }

    /// Adds the `number` that was printed on this `line`.
    fn push(&mut self, line: usize, number: &'a str) {
        let number = whole(number).unwrap_or_else(|_| {
            self.not_whole.get_or_insert(Value { line, number });
            0
        });
        self.values.push(Value { line, number });
    }

    fn of_data(data: &Data<'a>, wanted: Wanted) -> Result<Self> {
        ours::check(data.first_line - 1, data.above, wanted)?;
        let is_table = is_table(data, wanted);
        let mut reading = Self {
            doubt: plain::check(data, is_table, !wanted.is_positions()).err(),
            text: data.text,
            above: data.above,
            ..Self::default()
        };
        for (line, text) in data.rows() {
            if !is_table {
                line::values(text).for_each(|number| reading.push(line, number));
            } else if let Some(cell) = table::last_column(text) {
                reading.push(line, cell);
            } else {
                let row = quote(line, text);
                bail!("this is a table, and its last column holds no plain number here:\n{row}");
            }
        }
        if reading.values.len() < 3 {
            let too_few = Doubt::new(data.first_line, "there are only one or two of them");
            reading.doubt.get_or_insert(too_few);
        }
        Ok(reading)
    }
}

/// Whether only the last of the numbers that end each line is a value. `Hop 1: 3 3`
/// holds one position, but `Hole 1: 3 3` holds the strokes of two players.
fn is_table(data: &Data, wanted: Wanted) -> bool {
    let rows = data.rows().map(|(_, text)| text);
    let is_all_list = |row| line::values(row).count() == numbers_in(row).count();
    match data.delimiter {
        Some(' ') => wanted.is_positions() || table::first_column_labels(rows),
        Some(_) => true,
        None => {
            (wanted.is_positions() || rows.clone().take(1).all(is_all_list))
                && table::first_column_counts_up(rows)
        }
    }
}

#[cfg(test)]
mod tests;
