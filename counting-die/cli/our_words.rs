//! Reads the figures of a Die Tester's dialog.

use anyhow::{Result, bail};
use labkit::check::{Reading, Value, whole_number};
use labkit::input::printed::{Printed, letters, numbers_in, without_thousands_marks};

/// What a Die Tester reported.
#[derive(Debug, Default)]
pub struct Figures {
    pub regular: Vec<Value>,
    pub counting: Reading,
    /// The counting die's running total, after each of its rolls.
    pub totals: Vec<Value>,
    /// Each face, and how often it is said to have come up.
    pub counts: Vec<(i64, Value)>,
}

impl Figures {
    /// Each number is known by the words that lead up to it. Line breaks vary: Java
    /// runs its questions together when the answers are piped, as the handout does.
    pub fn read(text: &str) -> Result<Self> {
        let mut figures = Self::default();
        for (line, text) in (1..).zip(without_thousands_marks(text).lines()) {
            let mut previous = None;
            for Printed { before, number, .. } in numbers_in(text) {
                let (words, value) = (letters(before), || whole_number(line, number));
                if words.contains("timesrolled") {
                    // Any but the first after a roll is narration.
                    if figures.totals.len() < figures.counting.values.len() {
                        figures.totals.push(value()?);
                    }
                } else if words.contains("countingdie") {
                    figures.counting.push(line, number);
                } else if words.contains("regulardie") {
                    figures.regular.push(value()?);
                } else if let Some(face) = previous.filter(|_| words == "wasrolled") {
                    figures
                        .counts
                        .push((whole_number(line, face)?.number, value()?));
                }
                previous = Some(number);
            }
        }
        let rolls = figures.counting.values.len();
        let missing = if rolls == 0 && !figures.regular.is_empty() {
            "the counting die's rolls"
        } else if figures.totals.len() != rolls {
            "one running total for each roll of the counting die"
        } else if rolls == 0 && figures.counts.iter().any(|(_, times)| times.number != 0) {
            "the rolls that were counted"
        } else {
            return Ok(figures);
        };
        bail!("cannot find {missing}, in the handout's wording.")
    }
}
