//! Takes the values from what a student's program printed, whatever its wording.

mod data;
mod line;

use super::BadInput;
use super::printed::{numbers_in, whole};
use crate::output::text::quote;
use data::{Data, Line};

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
        let is_table = data.has_header || first_column_counts_up(&data);
        let mut printed = Vec::new();
        for line in &data.lines {
            let value = |number| Value {
                line: line.number,
                number,
            };
            if is_table {
                printed.push(value(last_column(line)?));
            } else {
                printed.extend(listed(line, &data)?.into_iter().map(value));
            }
        }
        let filled = text
            .lines()
            .filter(|line| line.contains(char::is_alphanumeric));
        let above = data.above.and_then(|line| {
            let number = whole(numbers_in(line.text).last()?.number).ok()?;
            Some(Value {
                line: line.number,
                number,
            })
        });
        Ok(Self {
            printed,
            skipped: filled.count() - data.lines.len(),
            above,
        })
    }
}

/// Most rows must follow on, since the count may start over. A wrapped list does
/// so by chance on a few rows, but not on more than it has columns.
fn first_column_counts_up(data: &Data) -> bool {
    let first = |line: &Line| whole(numbers_in(line.text).next()?.number).ok();
    let follows =
        |pair: &&[Line]| first(&pair[0]).is_some_and(|it| it.checked_add(1) == first(&pair[1]));
    let (rows, top) = (data.lines.len(), data.lines[0].text);
    let columns = line::values(top)
        .len()
        .min(line::shape(top).map_or(usize::MAX, |(_, cells)| cells));
    let is_tall = columns == 2 || (columns > 2 && rows > columns);
    is_tall && 3 * data.lines.windows(2).filter(follows).count() > 2 * (rows - 1)
}

fn last_column<'a>(line: &Line<'a>) -> Result<&'a str, BadInput> {
    let cell = line::last_cell(line.text);
    match numbers_in(cell).last() {
        Some(_) if line::shape(line.text).is_none() && numbers_in(line.text).count() == 1 => {
            Err(no_last_column(line))
        }
        Some(_)
            if cell
                .chars()
                .all(|c| c.is_ascii_digit() || "-,.".contains(c)) =>
        {
            Ok(cell)
        }
        Some(last) => Ok(last.number),
        None => Err(no_last_column(line)),
    }
}

fn listed<'a>(line: &Line<'a>, data: &Data) -> Result<Vec<&'a str>, BadInput> {
    let list = line::values(line.text);
    let has_decimal_comma = |line: &Line| matches!(line::values(line.text)[..], [_, last] if last.before == "," && matches!(last.number, "0" | "00"));
    let is_first = line.number == data.lines[0].number;
    if line::may_be_thousands(&list)
        || (is_first && data.lines.len() > 1 && data.lines.iter().all(has_decimal_comma))
    {
        return Err(BadInput(format!(
            "a comma here may separate values, or may be part of one:\n{}\n\
             Print numbers with no comma in them, and a space after a comma between them.",
            quote(line.number, line.text)
        )));
    }
    let is_row = line::shape(line.text).is_some_and(|(delimiter, _)| delimiter != ' ');
    if list.len() > 1 && is_row && !line::has_number(line::last_cell(line.text)) {
        return Err(no_last_column(line));
    }
    Ok(list.iter().map(|it| it.number).collect())
}

fn no_last_column(line: &Line) -> BadInput {
    BadInput(format!(
        "this is a table, and its last column holds no number here:\n{}\n\
         Put the values in the last column, or print only them.",
        quote(line.number, line.text)
    ))
}

#[cfg(test)]
mod tests;
