//! Reads the figures of a Die Tester's dialog.

use std::collections::BTreeMap;

use anyhow::Result;
use labkit::check::phrases::{self, Phrase, Wordings};
use labkit::check::printed::{letters, numbers_in, whole};
use labkit::check::{Kind, Reading, Value, whole_number};

const REGULAR: Wordings = &["regulardiepipsshowing#"];
const COUNTING: Wordings = &[
    "countingdiepipsshowing#timesrolled#",
    "countingdiepipsshowing#",
];
const COUNT: Wordings = &["#wasrolled#time", "#wasrolled#", "#wasrolled"];

/// The lines that tell of a roll.
pub const KINDS: &[Kind] = &[Kind::Until(REGULAR, COUNT), Kind::Until(COUNTING, COUNT)];

/// What a Die Tester reported.
#[derive(Default)]
pub struct Figures<'a> {
    /// The pips of the regular die, after each of its rolls.
    pub regular: Vec<Value>,
    /// The pips of the counting die, after each of its rolls.
    pub counting: Reading,
    /// The counting die's running total, after each of its rolls.
    pub totals: Vec<Value>,
    /// The lines like `2 was rolled 3 times.`, by their face.
    pub counts: BTreeMap<i64, Vec<Phrase<'a>>>,
    /// Whether the question for the seed, or `After the 1-th roll`, comes before the rolls.
    pub has_beginning: bool,
}

/// A part of the dialog.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    /// Its lines, as the handout has them.
    pub sample: &'static [&'static str],
}

pub const REGULAR_LINE: &str = "Regular die: pips showing: 2";
const COUNTING_LINE: &str = "Counting die: pips showing: 2; # times rolled: 1";
const COUNT_LINE: &str = "2 was rolled 1 times.";

impl Part {
    const ALL: Self = Self {
        name: "the Die Tester's dialog",
        sample: &[REGULAR_LINE, COUNTING_LINE, COUNT_LINE],
    };
    const ROLLS: Self = Self {
        name: "the rolls that were counted",
        sample: &[REGULAR_LINE, COUNTING_LINE],
    };
    const COUNTING_DIE: Self = Self {
        name: "the counting die's rolls",
        sample: &[COUNTING_LINE],
    };
    const TOTALS: Self = Self {
        name: "one running total for each roll of the counting die",
        sample: &[COUNTING_LINE],
    };
    pub const COUNTS: Self = Self {
        name: "the counts that end the Die Tester's dialog",
        sample: &[COUNT_LINE],
    };
}

/// The letters that come before the pips of each die.
#[derive(Clone, Copy)]
struct Wording {
    regular: &'static str,
    counting: &'static str,
}

impl Wording {
    /// In a dialog that has the handout's `Counting die: pips showing:`, a line that only
    /// names a die is narration, as `Counting Die Lab 2` is. Otherwise the name must do.
    fn of(text: &str) -> Self {
        let whole_or_name = |whole: &'static str, name: &'static str| {
            let mut numbers = text.lines().flat_map(numbers_in);
            let is_used = numbers.any(|printed| letters(printed.before).contains(whole));
            if is_used { whole } else { name }
        };
        Self {
            regular: whole_or_name("regulardiepipsshowing", "regulardie"),
            counting: whole_or_name("countingdiepipsshowing", "countingdie"),
        }
    }
}

impl<'a> Figures<'a> {
    /// Each number is known by the words that lead up to it. Line breaks vary: Java
    /// runs its questions together when the answers are piped, as the handout does.
    pub fn read(text: &'a str) -> Result<Self> {
        let wording = Wording::of(text);
        let mut figures = Self {
            counts: phrases::counts(text, COUNT),
            ..Self::default()
        };
        for (line, text) in (1..).zip(text.lines()) {
            figures.read_line(line, text, wording)?;
        }
        Ok(figures)
    }

    fn read_line(&mut self, line: usize, text: &str, wording: Wording) -> Result<()> {
        for printed in numbers_in(text) {
            let words = letters(printed.before);
            let number = printed.number;
            if self.counting.values.is_empty() {
                let opens_the_first_roll = words.ends_with("afterthe") && number == "1";
                self.has_beginning |= opens_the_first_roll || words.contains("seed");
            }
            if words.contains("timesrolled") {
                // Only the first total after a roll belongs to it. Any other is narration.
                if self.totals.len() < self.counting.values.len() {
                    self.totals.push(whole_number(line, number)?);
                }
            } else if words.contains(wording.counting) {
                self.counting.push(line, number);
            } else if words.contains(wording.regular) {
                self.regular.push(whole_number(line, number)?);
            }
        }
        Ok(())
    }

    /// How many rolls the faces' counts come to.
    pub fn counted(&self) -> i64 {
        let plainest = self.counts.values().map(|it| Phrase::plainest(it));
        plainest
            .flat_map(|it| whole(it.second))
            .fold(0, i64::saturating_add)
    }

    /// A part of the dialog that was not found, and without which no roll can be judged.
    pub fn what_is_missing(&self) -> Option<Part> {
        let rolls = self.counting.values.len();
        if rolls == 0 && !self.regular.is_empty() {
            Some(Part::COUNTING_DIE)
        } else if self.totals.len() != rolls {
            Some(Part::TOTALS)
        } else if rolls == 0 && self.counted() != 0 {
            Some(Part::ROLLS)
        } else if rolls == 0 && self.counts.is_empty() {
            Some(Part::ALL)
        } else {
            None
        }
    }
}
