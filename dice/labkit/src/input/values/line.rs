//! The words and the values on one line of a student's output.

use crate::input::printed::{Printed, numbers_in};

/// These words change from line to line in the same `println`.
const DIRECTIONS: [&str; 4] = ["heads", "tails", "left", "right"];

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
            words += match (DIRECTIONS.contains(&&*word), follows_number && place == 0) {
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

/// Whether a list may instead be one number with a decimal comma, as `4,0` may.
pub fn may_be_decimal(list: &[Printed]) -> bool {
    matches!(list, [_, last] if last.before == "," && matches!(last.number, "0" | "00"))
}

/// Whether a list may instead be one number, as `1,234` may.
pub fn may_be_thousands(list: &[Printed]) -> bool {
    let is_group = |it: &Printed| it.before == "," && it.number.len() == 3;
    list.len() > 1
        && list[0].number.trim_start_matches('-').len() <= 3
        && list[1..].iter().all(is_group)
}

pub fn has_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
