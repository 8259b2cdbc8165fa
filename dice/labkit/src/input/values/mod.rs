//! Takes the values from what a student's program printed, whatever its wording.

mod data;
mod line;
mod table;

use super::BadInput;
use super::printed::{numbers_in, whole};
use crate::output::text::quote;
use data::{Data, Line};

// Why a text is refused, and what to do about it.
const NO_LAST_COLUMN: [&str; 2] = [
    "this is a table, and its last column holds no plain number here",
    "Put the values in the last column, or print only them.",
];
const ONLY_COUNTS: [&str; 2] = [
    "the last number on each line only counts the lines",
    "Print the value last.",
];
const UNCLEAR_COMMA: [&str; 2] = [
    "a comma here may separate values, or may be part of one",
    "Print numbers with no comma in them, and a space after a comma between them.",
];

/// A number that a program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<T = i64> {
    /// The line that it is on, from 1.
    pub line: usize,
    /// The number.
    pub number: T,
}

/// The values in a text, as they were printed.
#[derive(Debug)]
pub struct Values<'a> {
    /// At least one.
    pub printed: Vec<Value<&'a str>>,
    /// How many other lines, not counting blank ones, were skipped.
    pub skipped: usize,
    /// The last number of the skipped line just above the values.
    pub above: Option<Value>,
}

impl<'a> Values<'a> {
    /// Reads them. The error says why the text holds none, or none for certain.
    pub fn read(text: &'a str) -> Result<Self, BadInput> {
        let data = data::find(text)?;
        let filled = text
            .lines()
            .filter(|line| line.contains(char::is_alphanumeric));
        Ok(Self {
            printed: values_in(&data)?,
            skipped: filled.count() - data.lines.len(),
            above: data.above.and_then(last_number),
        })
    }
}

fn values_in<'a>(data: &Data<'a>) -> Result<Vec<Value<&'a str>>, BadInput> {
    let texts: Vec<&str> = data.lines.iter().map(|line| line.text).collect();
    let is_table = data.has_header || table::first_column_counts_up(&texts);
    let may_be_decimal = |text: &&str| line::may_be_decimal(&line::values(text));
    if table::last_column_only_counts(&texts) {
        return Err(refusal(data.lines[0], ONLY_COUNTS));
    }
    if !is_table && texts.len() > 1 && texts.iter().all(may_be_decimal) {
        return Err(refusal(data.lines[0], UNCLEAR_COMMA));
    }

    let mut values = Vec::new();
    for &line in &data.lines {
        let value = |number| Value {
            line: line.number,
            number,
        };
        if is_table {
            let cell = table::last_column(line.text);
            values.push(value(cell.ok_or_else(|| refusal(line, NO_LAST_COLUMN))?));
        } else {
            values.extend(listed(line)?.into_iter().map(value));
        }
    }
    Ok(values)
}

/// The values on a line that is not known to be a table's.
fn listed(line: Line<'_>) -> Result<Vec<&str>, BadInput> {
    let list = line::values(line.text);
    let has_cells = || table::shape(line.text).is_some_and(|(delimiter, _)| delimiter != ' ');
    if line::may_be_thousands(&list) {
        return Err(refusal(line, UNCLEAR_COMMA));
    }
    if list.len() > 1 && has_cells() && !line::has_number(table::last_cell(line.text)) {
        return Err(refusal(line, NO_LAST_COLUMN));
    }
    Ok(list.iter().map(|it| it.number).collect())
}

fn last_number(line: Line) -> Option<Value> {
    let number = whole(numbers_in(line.text).last()?.number).ok()?;
    Some(Value {
        line: line.number,
        number,
    })
}

fn refusal(line: Line, [cause, advice]: [&str; 2]) -> BadInput {
    BadInput(format!(
        "{cause}:\n{}\n{advice}",
        quote(line.number, line.text)
    ))
}

#[cfg(test)]
mod tests;
