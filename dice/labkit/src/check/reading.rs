//! The values that were read from a student's output.

use std::ops::Range;

use super::Excuse;
use super::printed::whole;

/// A number that a program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<T = i64> {
    /// The line that it is on, from 1.
    pub line: usize,
    /// The number.
    pub number: T,
}

/// Why the numbers that were read may not be the values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// The line that shows it.
    pub line: usize,
    /// The reason, in words that can follow "since".
    pub why: String,
}

impl Doubt {
    /// A doubt that this `line` raises.
    pub fn new(line: usize, why: &str) -> Self {
        let why = why.to_owned();
        Self { line, why }
    }
}

/// What the counts on the values' lines show, such as the 7 of `Roll 7: 4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    /// The lines count up once, from 0 or 1.
    Whole,
    /// The count starts above 1.
    Late,
    /// There is no count, or it starts over.
    #[default]
    Other,
}

/// The values of a text, or of one of its walks.
#[derive(Debug, Default)]
pub struct Reading {
    /// The values, with 0 for any that is no whole number.
    pub values: Vec<Value>,
    /// The lines that they stand on. For a frog, that includes the line of its start.
    pub lines: Range<usize>,
    /// Whether those lines have no other numbers, so that one could be missing unnoticed.
    pub is_bare: bool,
    /// How those lines are numbered.
    pub numbering: Numbering,
    /// The first value that is no whole number, as it was printed.
    pub(super) not_whole: Option<Value<String>>,
    pub(super) doubt: Option<Doubt>,
    pub(super) excuse: Option<Excuse>,
}

impl Reading {
    /// Adds the `number` that was printed on this `line`.
    pub fn push(&mut self, line: usize, number: &str) {
        let value = whole(number);
        if value.is_err() && self.not_whole.is_none() {
            let number = number.to_owned();
            self.not_whole = Some(Value { line, number });
        }
        let number = value.unwrap_or(0);
        self.values.push(Value { line, number });

        if self.lines.is_empty() || line < self.lines.start {
            self.lines.start = line;
        }
        self.lines.end = self.lines.end.max(line + 1);
    }

    /// Whether the values were read for certain, or by a plain guess.
    pub fn is_plain(&self) -> bool {
        self.doubt.is_none()
    }

    /// Leaves out a first position of 0, which is the frog's start and not a hop.
    pub fn skip_start(&mut self) {
        if self.values[0].number == 0 && self.not_whole.is_none() {
            self.values.remove(0);
        }
    }
}

/// What a die's program printed.
#[derive(Debug)]
pub enum Rolled {
    /// Each roll.
    Rolls(Reading),
    /// How often some faces came up.
    Tally(Tally),
}

/// How often some faces came up.
#[derive(Debug, Default)]
pub struct Tally {
    /// The faces that were counted.
    pub faces: Vec<i64>,
    /// Their counts, in the same order. Each is within [`COUNTS`](super::rolls::COUNTS).
    pub counts: Reading,
}

impl Tally {
    /// Each face, on the line of its count, and that count.
    pub fn pairs(&self) -> impl Iterator<Item = (Value, u64)> + Clone {
        let pairs = self.faces.iter().zip(&self.counts.values);
        pairs.map(|(&number, times)| {
            let line = times.line;
            (Value { line, number }, times.number as u64)
        })
    }

    /// How many rolls it counts.
    pub fn total(&self) -> u64 {
        self.pairs().map(|(_, times)| times).sum()
    }
}
