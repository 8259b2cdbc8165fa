//! The words and the values on one line of a student's output.

use crate::input::printed::{Printed, letters, numbers_in, whole};

/// These words change from line to line in the same `println`.
const DIRECTIONS: [&str; 4] = ["heads", "tails", "left", "right"];

/// The words before the last number. Lines with the same are of one kind.
pub fn words(line: &str) -> String {
    words_but(line, &DIRECTIONS)
}

fn words_but(line: &str, changing: &[&str]) -> String {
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
            words += match (changing.contains(&&*word), follows_number && place == 0) {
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

/// The text after the last number.
pub fn ending(line: &str) -> &str {
    numbers_in(line).last().map_or("", |last| last.after)
}

/// A line's text, apart from its numbers and from what may change with them.
pub fn wording(line: &str, is_frog: bool) -> String {
    // Only a frog's direction may: beside a coin, `Heads 3` may be a running count.
    let words = if is_frog {
        words(line)
    } else {
        words_but(line, &[])
    };
    words + &letters(ending(line)).replace('s', "")
}

/// Every number but the last.
pub fn labels(line: &str) -> Vec<Option<i64>> {
    let mut numbers: Vec<_> = numbers_in(line).map(|it| whole(it.number).ok()).collect();
    numbers.pop();
    numbers
}

/// The numbers of the list that ends a line, or else only its last number.
pub fn values(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|+\"'[]".contains(c);
    let (mut numbers, mut start, mut label) = (0, 0, "");
    for Printed { before, .. } in numbers_in(line) {
        if !before.chars().all(is_separator) {
            (start, label) = (numbers, before);
        }
        numbers += 1;
    }
    // `Player 1, 4` and `1/12 4` are no lists, though `Rolls: 1, 4` is.
    let label = label.trim_end_matches([' ', ',']);
    if numbers - start == 2 && label.ends_with(|c: char| c.is_alphabetic() || c == '/') {
        start += 1;
    }
    numbers_in(line).skip(start).map(|it| it.number)
}
