//! Finds where a text has our words, whatever their capitals, spacing and punctuation.

use std::collections::BTreeMap;

use super::Claim;
use super::printed::{Printed, numbers_in, whole};

/// Only so many characters beside a phrase are looked at, since a line may be of any length.
const NEAR: usize = 100;

/// Each wording in which a line is read: its letters in lower case, with `#` for each number, and
/// `:` for a colon that it needs, as in `roll#:#`. Of two that fit, the earlier counts.
pub type Wordings = &'static [&'static str];

/// One place where a text has our words.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    /// Its line, from 1.
    pub line: usize,
    /// The byte of the text that it starts at.
    pub start: usize,
    /// The wording that it has.
    pub wording: &'static str,
    /// The part of its line before it.
    pub opening: &'a str,
    /// The phrase itself.
    pub text: &'a str,
    /// The rest of its line.
    pub ending: &'a str,
    /// Its first number.
    pub first: &'a str,
    /// Its second number, or else nothing.
    pub second: &'a str,
}

/// The phrases that have one of these `wordings`, in order.
pub fn find<'a>(text: &'a str, wordings: Wordings) -> impl Iterator<Item = Phrase<'a>> {
    let mut end_of_line = 0;
    let lines = (1..).zip(text.split_inclusive('\n'));
    lines.flat_map(move |(line, text)| {
        end_of_line += text.len();
        let start_of_line = end_of_line - text.len();
        numbers_in(text).filter_map(move |first| {
            let fits = |wording: &&'static str| fit(text, first, wording);
            let mut phrase = wordings.iter().find_map(fits)?;
            phrase.line = line;
            phrase.start = start_of_line + phrase.opening.len();
            Some(phrase)
        })
    })
}

/// The phrase of a `line` that has this `first` number, if it has this `wording`.
fn fit<'a>(line: &'a str, first: Printed<'a>, wording: &'static str) -> Option<Phrase<'a>> {
    let is_a_gap = |c: char| !c.is_alphanumeric();
    let either_case = |letter: char| [letter, letter.to_ascii_uppercase()];
    let (lead, tail) = wording.split_once('#')?;
    let mut opening = &line[..line.len() - first.after.len() - first.number.len()];
    for letter in lead.chars().rev() {
        opening = opening
            .trim_end_matches(is_a_gap)
            .strip_suffix(either_case(letter))?;
    }
    let mut ending = first.after;
    let mut numbers = Vec::new();
    for wanted in tail.chars() {
        let next = ending.trim_start_matches(is_a_gap);
        ending = match wanted {
            ':' => ending.trim_start().strip_prefix([':', '='])?,
            '#' if next.starts_with(|c: char| c.is_ascii_digit()) => {
                let printed = numbers_in(ending).next()?;
                numbers.push(printed.number);
                printed.after
            }
            letter => next.strip_prefix(either_case(letter))?,
        };
    }
    Some(Phrase {
        line: 0,
        start: 0,
        wording,
        opening,
        text: &line[opening.len()..line.len() - ending.len()],
        ending,
        first: first.number,
        second: numbers.first().unwrap_or(&""),
    })
}

/// The lines like `1 came up 98 times`, by their face. One that is no whole number is filed
/// under 0. A wording with no count is taken only in a line like `1 came up NaN times`.
pub fn counts(text: &str, wordings: Wordings) -> BTreeMap<i64, Vec<Phrase<'_>>> {
    let lacks_its_count = |ending: &str| {
        let near: String = ending.chars().take(NEAR).collect();
        near.to_lowercase()
            .split_once("time")
            .is_some_and(|(gap, _)| {
                let last_word = gap.trim_end().rsplit([' ', '(']).next();
                last_word.is_none_or(|word| whole(word).is_err())
            })
    };
    let mut counts: BTreeMap<i64, Vec<Phrase>> = BTreeMap::new();
    for count in find(text, wordings) {
        if !count.second.is_empty() || lacks_its_count(count.ending) {
            counts
                .entry(whole(count.first).unwrap_or(0))
                .or_default()
                .push(count);
        }
    }
    counts
}

impl Phrase<'_> {
    /// How many further words stand before it.
    pub fn before(&self) -> usize {
        words(self.opening.chars().rev())
    }

    /// How many stand after it. The `s` of `times` is none.
    pub fn after(&self) -> usize {
        words(self.ending.trim_start_matches(['s', 'S']).chars())
    }

    /// How many stand on either side.
    pub fn further(&self) -> usize {
        self.before() + self.after()
    }

    /// The letters of those words, by which lines that are worded alike are known.
    pub fn further_letters(&self) -> String {
        let near = self
            .opening
            .chars()
            .rev()
            .take(NEAR)
            .chain(self.ending.chars().take(NEAR));
        near.filter(|c| c.is_alphabetic()).collect()
    }

    /// The phrase as a claim that its second number is the `right` one.
    pub fn claim(&self, right: i64) -> Claim {
        Claim {
            line: self.line,
            further: self.further(),
            is_right: whole(self.second) == Ok(right),
        }
    }

    /// Of one or more `phrases`, the last that has the fewest further words.
    pub fn plainest(phrases: &[Self]) -> &Self {
        let plainest = phrases.iter().rev().min_by_key(|it| it.further());
        plainest.expect("there is a phrase")
    }
}

/// A number counts as a word.
fn words(text: impl Iterator<Item = char>) -> usize {
    let mut words = 0;
    let mut last = ' ';
    for next in text.take(NEAR) {
        let goes_on = last.is_alphanumeric() && last.is_numeric() == next.is_numeric();
        words += usize::from(next.is_alphanumeric() && !goes_on);
        last = next;
    }
    words
}
