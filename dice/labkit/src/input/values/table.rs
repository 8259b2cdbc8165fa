//! Lines that are the rows of a table.

use super::line::{self, has_number};
use crate::input::printed::{numbers_in, whole};

/// What separates a table's cells, and how many there are.
pub type Shape = (char, usize);

/// The shape of a line that could be a table's header or row.
pub fn shape(line: &str) -> Option<Shape> {
    let (line, delimiter) = delimited(line);
    if delimiter != ' ' {
        let unquoted = line.split('"').step_by(2);
        return Some((
            delimiter,
            1 + unquoted
                .map(|part| part.matches(delimiter).count())
                .sum::<usize>(),
        ));
    }
    // Spaces also separate the words of a sentence, and the items of a long list.
    let cells = line.split_whitespace().count();
    let is_prose = line.ends_with([':', '.', '!', '?'])
        || (has_number(line) && line.contains(char::is_alphabetic));
    ((2..=4).contains(&cells) && !is_prose).then_some((delimiter, cells))
}

/// The last cell of a table's row.
pub fn last_cell(line: &str) -> &str {
    let cell = match delimited(line) {
        (line, _) if line.ends_with('"') => line.rsplit('"').nth(1),
        (line, delimiter) => line.rsplit(delimiter).next(),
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
    let digits = cell.trim_start_matches(['-', '+', '\u{2212}']);
    let is_plain = digits
        .chars()
        .all(|c| c.is_ascii_digit() || ",.".contains(c));
    (is_plain && !is_only_cell).then_some(cell)
}

/// Whether these lines are a table without a header. Most rows must follow on,
/// since the count may start over. A wrapped list does so by chance on a few
/// rows, but not on more than it has columns.
pub fn first_column_counts_up(lines: &[&str]) -> bool {
    let columns = |line: &&str| {
        let cells = shape(line).map_or(usize::MAX, |(_, cells)| cells);
        line::values(line).len().min(cells)
    };
    let columns = lines.iter().take(2).map(columns).max().unwrap_or(0);
    let is_tall = columns == 2 || (columns > 2 && lines.len() > columns);
    let firsts = lines.iter().filter_map(|line| numbers_in(line).next());
    is_tall && 3 * steps_up(firsts.map(|first| first.number)) > 2 * (lines.len() - 1)
}

/// Whether each line ends with its own count, as `Rolled 4 on roll 12` does. A frog
/// that only goes right has that number twice: `Step 12: position 12`.
pub fn last_column_only_counts(lines: &[&str]) -> bool {
    let bottom = numbers_in(lines[lines.len() - 1]).map(|it| it.number);
    let [others @ .., last] = &bottom.collect::<Vec<_>>()[..] else {
        return false;
    };
    if lines.len() < 12 || others.is_empty() || others.contains(last) {
        return false;
    }
    let lasts = lines.iter().filter_map(|line| numbers_in(line).last());
    steps_up(lasts.map(|last| last.number)) == lines.len() - 1
}

/// How many of the numbers are one more than the one before.
fn steps_up<'a>(numbers: impl Iterator<Item = &'a str>) -> usize {
    let numbers: Vec<i64> = numbers.filter_map(|number| whole(number).ok()).collect();
    let is_step_up = |pair: &&[i64]| pair[0].checked_add(1) == Some(pair[1]);
    numbers.windows(2).filter(is_step_up).count()
}
