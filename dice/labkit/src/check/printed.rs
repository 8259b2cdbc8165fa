//! Numbers as programs print them, among other text.

use std::iter;

use crate::input::number;

/// What may stand between our words and their numbers.
pub const SPACING: [char; 5] = [' ', '\t', '\u{a0}', ':', '='];

/// A number, and the text between it and the one before.
#[derive(Clone, Copy, Debug)]
pub struct Printed<'a> {
    /// What leads up to it.
    pub before: &'a str,
    /// The number itself, such as `-4`, `4.0` or `1.5E7`.
    pub number: &'a str,
    /// The rest of the text.
    pub after: &'a str,
}

/// Every number in `text`.
pub fn numbers_in(text: &str) -> impl Iterator<Item = Printed<'_>> {
    let mut rest = text;
    iter::from_fn(move || {
        let first_digit = rest.bytes().position(|byte| byte.is_ascii_digit())?;
        let end = end_of_number(rest.as_bytes(), first_digit);

        let mut before = &rest[..first_digit];
        if let Some(before_the_minus) = before.strip_suffix('-') {
            // Between two numbers, as in `1-6`, it is a dash and not a sign.
            let follows_a_number = rest.len() < text.len();
            let is_dash = follows_a_number && before_the_minus.is_empty();
            if !is_dash {
                before = before_the_minus;
            }
        }

        let number = &rest[before.len()..end];
        rest = &rest[end..];
        Some(Printed {
            before,
            number,
            after: rest,
        })
    })
}

/// Where the number that has this `first_digit` ends, with any decimals and exponent.
fn end_of_number(bytes: &[u8], first_digit: usize) -> usize {
    let mut end = end_of_digits(bytes, first_digit);
    if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
        end = end_of_digits(bytes, end + 1);
    }
    match bytes[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => end_of_digits(bytes, end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => end_of_digits(bytes, end + 2),
        _ => end,
    }
}

fn end_of_digits(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && bytes[at].is_ascii_digit() {
        at += 1;
    }
    at
}

/// Whether there is a digit in `text`.
pub fn has_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `line` shows that values were left out: it is `...`, or a list with that in it.
pub fn is_shortened(line: &str) -> bool {
    if !has_dots(line) {
        return false;
    }
    let has_only_dots = !line.contains(char::is_alphanumeric);
    has_only_dots || line.split(char::is_alphabetic).any(is_shortened_list)
}

/// Whether `text` is like `[9 0 7 ... 4]`. The dots of `Rolling... 9 0 7` leave nothing out.
fn is_shortened_list(text: &str) -> bool {
    let is_list = numbers_in(text).nth(2).is_some();
    is_list && has_dots(text) && !text.starts_with(['.', '…'])
}

fn has_dots(text: &str) -> bool {
    text.contains("...") || text.contains('…')
}

/// The letters of `text`, in lower case. That is how our own words are recognized,
/// whatever their spacing and punctuation.
pub fn letters(text: &str) -> String {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether `word` is the next thing in `text`, in any case.
pub fn starts_with(text: &str, word: &str) -> bool {
    let start = text.trim_start_matches(SPACING).get(..word.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// Makes `1001` of `1,001` or `1.001`, for text that is known to hold whole numbers
/// and no lists.
pub fn without_thousands_marks(text: &str) -> String {
    without_marks(text, ",.'_\u{a0}\u{202f}")
}

/// The same for text in which `4.000` may be 4, as a roll or a pad may.
pub fn without_thousands_commas(text: &str) -> String {
    without_marks(text, ",'_\u{a0}\u{202f}")
}

/// Takes out each of these `marks` that stands between a digit and exactly three more.
fn without_marks(text: &str, marks: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let next = at + character.len_utf8();
        let is_between_thousands = marks.contains(character)
            && text[..at].ends_with(|c: char| c.is_ascii_digit())
            && end_of_digits(text.as_bytes(), next) == next + 3;
        if !is_between_thousands {
            kept.push(character);
        }
    }
    kept
}

/// The value of `4`, `4.0` or `4e0`, and of a table's `1,234` or `4,0`. The error
/// says what is wrong with any other.
pub fn whole(number: &str) -> Result<i64, &'static str> {
    if let Ok(value) = number.parse() {
        return Ok(value);
    }
    let number = number.to_lowercase();
    let with_point = number.replace(',', ".");
    let value =
        number::parse(&number).or_else(|| number::parse(&without_zero_decimals(&with_point)));
    if let Some(value) = value
        && let Ok(value) = i64::try_from(value)
    {
        return Ok(value);
    }
    match with_point.parse::<f64>() {
        Ok(size) if size.abs() >= i64::MAX as f64 => Err("is too large for 64 bits"),
        _ => Err("is not a whole number"),
    }
}

/// Makes `4.e0` of `4.00`, which can then be read as a whole number.
fn without_zero_decimals(number: &str) -> String {
    let (mut digits, exponent) = number.split_once('e').unwrap_or((number, "0"));
    if digits.contains('.') {
        digits = digits.trim_end_matches('0');
    }
    format!("{digits}e{exponent}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_points_and_exponents_belong_to_their_number() {
        let text = "-1 pad-2, 1-6 -3 4. 4.0...5 1.5E7 2nd 4.00e+00";
        let numbers: Vec<_> = numbers_in(text)
            .map(|it| whole(it.number).unwrap())
            .collect();
        assert_eq!(numbers, [-1, -2, 1, 6, -3, 4, 4, 5, 15_000_000, 2, 4]);
    }

    #[test]
    fn only_a_mark_between_thousands_is_taken_out() {
        let text = "1,001 1.000.000 -2\u{202f}500, 300 3.7 4,18 1,0000 a,100";
        let plain = "1001 1000000 -2500, 300 3.7 4,18 1,0000 a,100";
        assert_eq!(without_thousands_marks(text), plain);
    }

    #[test]
    fn fractions_and_huge_numbers_are_told_apart() {
        assert_eq!(whole("-9223372036854775808"), Ok(i64::MIN));
        for number in ["3.7", "3,7", "1e-3", "0.5"] {
            assert_eq!(whole(number), Err("is not a whole number"));
        }
        for number in ["9223372036854775808", "-1e99", &"9".repeat(400)] {
            assert_eq!(whole(number), Err("is too large for 64 bits"));
        }
    }
}
