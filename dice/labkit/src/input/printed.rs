//! Numbers as programs print them, among other text.

use std::iter;

use super::number;

const MINUS: [char; 2] = ['-', '\u{2212}'];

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
        let bytes = rest.as_bytes();
        let first_digit = bytes.iter().position(u8::is_ascii_digit)?;
        let mut end = end_of_digits(bytes, first_digit);
        if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
            end = end_of_digits(bytes, end + 1);
        }
        if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] =
            bytes[end..]
        {
            end = end_of_digits(bytes, end + 2);
        }
        let before = match rest[..first_digit].strip_suffix(MINUS) {
            // Between two numbers, as in `1-6`, it is a dash.
            Some(before) if !before.is_empty() || rest.len() == text.len() => before,
            _ => &rest[..first_digit],
        };
        let number = &rest[before.len()..end];
        rest = &rest[end..];
        Some(Printed {
            before,
            number,
            after: rest,
        })
    })
}

/// Every number in `text`, with its line and the next number on that line.
pub fn numbers_by_line(
    text: &str,
) -> impl Iterator<Item = (usize, Printed<'_>, Option<Printed<'_>>)> {
    (1..).zip(text.lines()).flat_map(|(line, text)| {
        let mut numbers = numbers_in(text).peekable();
        iter::from_fn(move || Some((line, numbers.next()?, numbers.peek().copied())))
    })
}

/// Whether there is a digit in `text`.
pub fn has_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `line` shows that values were left out: it is `...`, or a list with that in it.
pub fn is_shortened(line: &str) -> bool {
    let has_dots = |text: &str| text.contains("...") || text.contains('…');
    let is_list = |part: &str| !part.starts_with(['.', '…']) && numbers_in(part).nth(2).is_some();
    let mut parts = line.split(char::is_alphabetic);
    has_dots(line)
        && (!line.contains(char::is_alphanumeric) || parts.any(|it| has_dots(it) && is_list(it)))
}

fn end_of_digits(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && bytes[at].is_ascii_digit() {
        at += 1;
    }
    at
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

fn without_marks(text: &str, marks: &str) -> String {
    let is_mark = |at: usize, c: char| {
        marks.contains(c)
            && text[..at].ends_with(|c: char| c.is_ascii_digit())
            && end_of_digits(text.as_bytes(), at + c.len_utf8()) == at + c.len_utf8() + 3
    };
    let kept = text.char_indices().filter(|&(at, c)| !is_mark(at, c));
    kept.map(|(_, c)| c).collect()
}

/// The value of `4`, `4.0` or `4e0`, and of a table's `1,234` or `4,0`. The error
/// says what is wrong with any other.
pub fn whole(number: &str) -> Result<i64, &'static str> {
    if let Ok(value) = number.parse() {
        return Ok(value);
    }
    let number = number.replace(MINUS, "-").to_lowercase();
    let with_point = number.replace(',', ".");
    let (digits, exponent) = with_point.split_once('e').unwrap_or((&with_point, "0"));
    let digits = if digits.contains('.') {
        digits.trim_end_matches('0')
    } else {
        digits
    };
    let value = number::parse(&number).or_else(|| number::parse(&format!("{digits}e{exponent}")));
    value
        .and_then(|value| value.try_into().ok())
        .ok_or_else(|| match with_point.parse::<f64>() {
            Ok(size) if size.abs() >= i64::MAX as f64 => "is too large for 64 bits",
            _ => "is not a whole number",
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_points_and_exponents_belong_to_their_number() {
        let text = "-1 pad-2, 1-6 \u{2212}3 4. 4.0...5 1.5E7 2nd 4.00e+00";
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
