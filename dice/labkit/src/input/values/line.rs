//! What one line of a student's output looks like.

use crate::input::printed::{Printed, numbers_in};

/// These words change from line to line in the same `println`.
const SIDES: [&str; 4] = ["heads", "tails", "left", "right"];

/// The words before the last number. Lines with the same are alike.
pub fn words(line: &str) -> String {
    let mut words = String::new();
    for (index, Printed { mut before, .. }) in numbers_in(line).enumerate() {
        let follows_number = index > 0;
        if follows_number {
            // The end of `1st` or `2nd`.
            before = before.trim_start_matches(char::is_alphabetic);
        }
        let pieces = before.split(|c: char| !c.is_alphabetic());
        for (place, word) in pieces.filter(|word| !word.is_empty()).enumerate() {
            let word = word.to_lowercase();
            words += match (SIDES.contains(&&*word), follows_number && place == 0) {
                (true, _) => "*",
                // `1 hop` and `2 hops`.
                (false, true) => word.trim_end_matches('s'),
                (false, false) => &word,
            };
            words += " ";
        }
    }
    words
}

/// The numbers of the list that ends a line, or else only its last number.
pub fn values(line: &str) -> Vec<Printed<'_>> {
    let mut numbers: Vec<Printed> = numbers_in(line).collect();
    let is_separator = |c: char| c.is_whitespace() || ",;|+\"'[]".contains(c);
    let start = numbers
        .iter()
        .rposition(|it| !it.before.chars().all(is_separator));
    let list = numbers.split_off(start.unwrap_or(0));
    match list[..] {
        // `Player 1, 4` is no list, though `Rolls: 1, 4` is.
        [first, last]
            if first
                .before
                .trim_end_matches([' ', ','])
                .ends_with(char::is_alphabetic) =>
        {
            vec![last]
        }
        _ => list,
    }
}

/// Whether a list may instead be one number, as `1,234` may.
pub fn may_be_thousands(list: &[Printed]) -> bool {
    let is_group = |it: &Printed| it.before == "," && it.number.len() == 3;
    list.len() > 1
        && list[0].number.trim_start_matches('-').len() <= 3
        && list[1..].iter().all(is_group)
}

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

pub fn has_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
