//! Compares a line with one of the README's, whatever its numbers, capitals and spaces.

/// What is left of a line without its spaces and punctuation.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Letter(char),
    Number(i64),
    /// A `:` or a `=`.
    Colon,
    /// Other punctuation, which only parts a prompt from what follows it.
    Other,
}

pub fn marks(text: &str) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let sign = usize::from(first == '-');
        let digits = rest[sign..].bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            let (number, after) = rest.split_at(sign + digits);
            marks.push(Mark::Number(number.parse().unwrap_or(i64::MAX)));
            rest = after;
            continue;
        }
        if first.is_alphabetic() {
            marks.push(Mark::Letter(first.to_ascii_lowercase()));
        } else if first == ':' || first == '=' {
            marks.push(Mark::Colon);
        } else if !first.is_whitespace() {
            marks.push(Mark::Other);
        }
        rest = &rest[first.len_utf8()..];
    }
    marks
}

/// If the line starts as the sample does, gives the line's own numbers.
/// The line may have more punctuation than the sample, but must have the sample's colons.
pub fn numbers_if_like(sample: &[Mark], line: &[Mark]) -> Option<Vec<i64>> {
    // Most places are ruled out by their first letter, which keeps long runs quick.
    if let ([Mark::Letter(wanted), ..], [Mark::Letter(found), ..]) = (sample, line)
        && wanted != found
    {
        return None;
    }
    let is_punctuation = |mark: &Mark| matches!(mark, Mark::Colon | Mark::Other);
    if is_punctuation(line.first()?) {
        return None;
    }
    let mut numbers = Vec::new();
    let mut rest = line.iter();
    for wanted in sample.iter().filter(|&&mark| mark != Mark::Other) {
        let found = rest.find(|&mark| mark == wanted || !is_punctuation(mark))?;
        match (wanted, found) {
            (Mark::Number(_), Mark::Number(number)) => numbers.push(*number),
            _ if wanted == found => {}
            _ => return None,
        }
    }
    Some(numbers)
}

/// Leaves out the codes that make a terminal show colours.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((_code, rest)) = piece.split_once(|end: char| end.is_ascii_alphabetic()) {
            plain += rest;
        }
    }
    plain
}
