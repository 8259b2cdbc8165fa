//! Reads the figures of a Die Tester's dialog.

use anyhow::Result;
use labkit::check::whole_number;
use labkit::input::BadInput;
use labkit::input::printed::{Printed, numbers_in};
use labkit::input::values::Value;

const WORDING: &str = "Use the handout's wording:
  Counting die: pips showing: 2; # times rolled: 1
  2 was rolled 1 times.";

/// What a Die Tester reported.
#[derive(Debug, Default)]
pub struct Figures<'a> {
    pub regular: Vec<Value>,
    pub counting: Vec<Value>,
    /// The counting die's running total, after each of its rolls.
    pub totals: Vec<Value>,
    /// Each face, and how often it is said to have come up.
    pub counts: Vec<(i64, Value)>,
    /// The counting die's first roll, with its line.
    pub first_roll: Option<(Value, &'a str)>,
    /// The lines, not counting blank ones, that held none of these.
    pub skipped: u64,
}

impl<'a> Figures<'a> {
    /// Each number is known by the words that lead up to it. Line breaks vary: Java
    /// runs its questions together when the answers are piped, as the handout does.
    pub fn read(text: &'a str) -> Result<Self> {
        let mut figures = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            let (mut previous, mut used) = (None, false);
            for Printed { before, number } in numbers_in(text) {
                let value = Value { line, number };
                used |= figures.take(before, value, previous.replace(value))?;
            }
            figures.skipped += u64::from(!used && text.contains(char::is_alphanumeric));
            figures.first_roll = figures
                .first_roll
                .or(figures.counting.first().map(|&roll| (roll, text)));
        }
        let rolls = figures.counting.len();
        let missing = if rolls == 0 && !figures.regular.is_empty() {
            "the counting die's rolls"
        } else if figures.totals.len() != rolls {
            "one running total for each roll of the counting die"
        } else if figures.counts.is_empty() {
            "the counts that end the Die Tester's dialog"
        } else if rolls == 0 && figures.counts.iter().any(|(_, times)| times.number != 0) {
            "the rolls that were counted"
        } else {
            return Ok(figures);
        };
        Err(BadInput(format!("cannot find {missing}.\n{WORDING}")).into())
    }

    /// Whether the words `before` it make `value` one of the figures.
    fn take(
        &mut self,
        before: &str,
        value: Value<&str>,
        previous: Option<Value<&str>>,
    ) -> Result<bool> {
        let words = before
            .to_lowercase()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if words.contains("times rolled") {
            self.totals.push(whole_number(value)?);
        } else if words.contains("counting die") {
            self.counting.push(whole_number(value)?);
        } else if words.contains("regular die") {
            self.regular.push(whole_number(value)?);
        } else if let Some(face) = previous.filter(|_| words == "was rolled") {
            self.counts
                .push((whole_number(face)?.number, whole_number(value)?));
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
