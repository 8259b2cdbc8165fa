//! The values that were read from a student's output.

use std::ops::Range;

use crate::input::printed::whole;

/// A number that a program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<T = i64> {
    /// The line that it is on, from 1.
    pub line: usize,
    /// The number.
    pub number: T,
}

/// A line that shows why the numbers read may not be the values, and the reason,
/// as the end of a sentence.
pub type Doubt = (usize, String);

/// The values of a text, or of one of its walks.
#[derive(Debug, Default)]
pub struct Reading {
    /// The values, with 0 for any that is no whole number.
    pub values: Vec<Value>,
    /// The lines that they stand on, with that of a frog's start.
    pub lines: Range<usize>,
    /// Whether those lines have no other numbers, so that one could be missing unnoticed.
    pub is_bare: bool,
    /// The first value that is no whole number, as it was printed.
    pub(super) not_whole: Option<Value<String>>,
    pub(super) doubt: Option<Doubt>,
}

impl Reading {
    /// Adds the `number` that was printed on this `line`.
    pub fn push(&mut self, line: usize, number: &str) {
        let number = whole(number).unwrap_or_else(|_| {
            let number = number.to_owned();
            self.not_whole.get_or_insert(Value { line, number });
            0
        });
        self.values.push(Value { line, number });
        let first = if self.lines.is_empty() {
            line
        } else {
            self.lines.start
        };
        self.lines = first..self.lines.end.max(line + 1);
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
    /// Some faces, and how often each came up.
    Tally(Vec<i64>, Reading),
}
