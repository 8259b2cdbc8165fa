//! Lines that are the rows of a table.

use super::line;
use crate::check::printed::{has_number, numbers_in, whole};

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// What separates the cells.
    pub delimiter: char,
    /// How many cells there are.
    pub cells: usize,
}

/// The shape of a line that could be a table's header or row.
pub fn shape(line: &str) -> Option<Shape> {
    let (line, delimiter) = delimited(line);
    if delimiter != ' ' {
        let unquoted = line.split('"').step_by(2);
        let delimiters: usize = unquoted.map(|part| part.matches(delimiter).count()).sum();
        let cells = delimiters + 1;
        return Some(Shape { delimiter, cells });
    }

    // Spaces also separate the words of a sentence, and the items of a long list.
    let cells = line.split_whitespace().count();
    let ends_as_a_sentence = line.ends_with([':', '.', '!', '?']);
    let mixes_words_and_numbers = has_number(line) && line.contains(char::is_alphabetic);
    if ends_as_a_sentence || mixes_words_and_numbers || !(2..=4).contains(&cells) {
        return None;
    }
    Some(Shape { delimiter, cells })
}

/// The last cell of a table's row.
pub fn last_cell(line: &str) -> &str {
    let (line, delimiter) = delimited(line);
    let cell = if line.ends_with('"') {
        line.rsplit('"').nth(1)
    } else {
        line.rsplit(delimiter).next()
    };
    cell.unwrap_or("").trim()
}

/// The line without the empty cells that a spreadsheet adds, and its delimiter.
fn delimited(line: &str) -> (&str, char) {
    let line = line.trim_matches([' ', ',', ';', '\t', '|']);
    let delimiter = ['\t', ';', '|', ',']
        .into_iter()
        .find(|&it| line.contains(it));
    (line, delimiter.unwrap_or(' '))
}

/// The value in a row's last column, if a plain number is there.
pub fn last_column(line: &str) -> Option<&str> {
    let cell = last_cell(line);
    let last = numbers_in(cell).last()?;
    if cell.contains(char::is_alphabetic) {
        return Some(last.number);
    }
    let is_only_cell = shape(line).is_none() && numbers_in(line).count() == 1;
    let digits = cell.trim_start_matches(['-', '+']);
    let is_plain = digits
        .chars()
        .all(|c| c.is_ascii_digit() || ",.".contains(c));
    (is_plain && !is_only_cell).then_some(cell)
}

/// Whether these lines are a table without a header. Most rows must follow on,
/// since the count may start over. A wrapped list does so by chance on a few
/// rows, but not on more than it has columns.
pub fn first_column_counts_up<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let columns = |line: &str| {
        let cells = shape(line).map_or(usize::MAX, |shape| shape.cells);
        line::values(line).count().min(cells)
    };
    let columns = lines.clone().take(2).map(columns).max().unwrap_or(0);
    let is_tall = columns == 2 || (columns > 2 && lines.clone().count() > columns);
    is_tall && mostly(lines, |step| step == 1)
}

/// Whether the first column labels the rows, as it does under a real header and
/// not under a title that happens to have a word for each column.
pub fn first_column_labels<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    mostly(lines, |step| step == 0 || step == 1)
}

/// Whether most steps from one line's first number to the next's are `expected`.
fn mostly<'a>(lines: impl Iterator<Item = &'a str>, expected: fn(i64) -> bool) -> bool {
    let mut firsts = lines.filter_map(|line| whole(numbers_in(line).next()?.number).ok());
    let mut previous = firsts.next().unwrap_or(0);
    let mut steps = 0;
    let mut as_expected = 0;
    for first in firsts {
        steps += 1;
        if expected(first.saturating_sub(previous)) {
            as_expected += 1;
        }
        previous = first;
    }
    3 * as_expected > 2 * steps
}
