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

/// The values of a text, or of one of its walks.
#[derive(Debug, Default)]
pub struct Reading {
    /// The values, with 0 for any that is no whole number.
    pub values: Vec<Value>,
    /// The lines that they stand on. For a frog, that includes the line of its start.
    pub lines: Range<usize>,
    /// Whether those lines have no other numbers, so that one could be missing unnoticed.
    pub is_bare: bool,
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

        if self.lines.is_empty() {
            self.lines.start = line;
        }
        self.lines.end = self.lines.end.max(line + 1);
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
    Tally {
        /// The faces that were counted.
        counted_faces: Vec<i64>,
        /// Their counts, in the same order.
        counts: Reading,
    },
}
