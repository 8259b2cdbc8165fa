//! The words and the values on one line of a student's output.

use crate::check::printed::{Printed, letters, numbers_in, whole};

/// These words change from line to line in the same `println`.
const DIRECTIONS: [&str; 4] = ["heads", "tails", "left", "right"];

/// The words before the last number. Lines with the same are of one kind.
pub fn words(line: &str) -> String {
    words_but(line, &DIRECTIONS)
}

/// The words before the last number, in lower case, with `*` for any that is `changing`.
fn words_but(line: &str, changing: &[&str]) -> String {
    let mut words = String::new();
    for (index, Printed { mut before, .. }) in numbers_in(line).enumerate() {
        let follows_number = index > 0;
        if follows_number {
            // Leave out the letters of `1st` and `2nd`.
            before = before.trim_start_matches(char::is_alphabetic);
        }
        let pieces = before.split(|c: char| !c.is_alphabetic());
        for (place, word) in pieces.filter(|word| !word.is_empty()).enumerate() {
            let word = word.to_lowercase();
            if changing.contains(&word.as_str()) {
                words += "*";
            } else if follows_number && place == 0 {
                // `1 hop` and `2 hops` count as the same words.
                words += word.trim_end_matches('s');
            } else {
                words += &word;
            }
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
    // Only a frog's direction may change. Beside a coin, `Heads 3` may be a running count.
    let words = if is_frog {
        words(line)
    } else {
        words_but(line, &[])
    };
    words + &letters(ending(line)).replace('s', "")
}

/// Every number but the last. One that is not whole is `None`.
pub fn labels(line: &str) -> Vec<Option<i64>> {
    let mut numbers: Vec<_> = numbers_in(line).map(|it| whole(it.number).ok()).collect();
    numbers.pop();
    numbers
}

/// The numbers of the list that ends a line, or else only its last number.
pub fn values(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|+\"'[]".contains(c);
    let mut numbers = 0;
    let mut list_start = 0;
    let mut before_the_list = "";
    for Printed { before, .. } in numbers_in(line) {
        if !before.chars().all(is_separator) {
            list_start = numbers;
            before_the_list = before;
        }
        numbers += 1;
    }

    // `Player 1, 4` and `1/12 4` are no lists, though `Rolls: 1, 4` is.
    let is_pair = numbers - list_start == 2;
    let first_is_a_label = before_the_list
        .trim_end_matches([' ', ','])
        .ends_with(|c: char| c.is_alphabetic() || c == '/');
    if is_pair && first_is_a_label {
        list_start += 1;
    }
    numbers_in(line)
        .skip(list_start)
        .map(|printed| printed.number)
}
