//! What a judge has found, and the verdict that follows from it.

use anyhow::Result;

use super::fault::{Fault, whole_number};
use crate::input::values::{Doubt, Reading, Value};
use crate::output::text::{quote, wrap};

/// The findings wait here until the end, since a doubtful reading may not accuse.
#[derive(Default)]
pub struct Report<'a> {
    /// What the student's program printed.
    pub text: &'a str,
    pub(super) findings: String,
    pub(super) doubt: Option<Doubt>,
}

impl Report<'_> {
    /// Adds a line or more.
    pub fn say(&mut self, finding: &str) {
        self.findings += &(wrap(finding) + "\n");
    }

    /// Notes `why` this `line` shows that the values may be misread. The first reason is kept.
    pub fn doubt(&mut self, line: usize, why: &str) {
        self.doubt.get_or_insert(Doubt::new(line, why));
    }

    /// Says what was `read`, as in "600 rolls", and gives the values to judge.
    pub fn accept(&mut self, reading: Reading, read: &str) -> Result<Vec<Value>> {
        self.doubt = self.doubt.take().or(reading.doubt);
        if let Some(Value { line, number }) = reading.not_whole {
            whole_number(line, number)?;
        }
        let source = reading.values.first().map(|&Value { line, number }| {
            format!(
                " The first value is {number}, from{}",
                self.quote(Some(line))
            )
        });
        self.say(&format!("Read {read}.{}\n", source.unwrap_or_default()));
        Ok(reading.values)
    }

    /// Ends with the `fault` that was found, or with none.
    pub(super) fn conclude(&mut self, fault: Option<&Fault>) {
        if let Some(Doubt { line, why }) = &self.doubt {
            let line = self.quote(Some(*line));
            self.say(&format!("The values are a guess, since {why}:{line}"));
        }
        self.say(&match fault {
            Some(fault) => format!("{fault}{}\n{}", self.quote(fault.line), fault.question),
            None => "Result: no fault found.".to_owned(),
        });
    }

    /// What to say of a `fault` in values that are in `doubt`.
    pub(super) fn hesitate(&self, fault: &Fault, Doubt { line, why }: &Doubt) -> String {
        let (problem, place) = (&fault.problem, self.quote(fault.line));
        format!(
            "cannot tell whether the program is right. If the numbers that were read are its \
             values, then {problem}.{place}\nBut they may not be, since {why}:{}",
            self.quote(Some(*line))
        )
    }

    /// That line of the text, if any, on a new line.
    fn quote(&self, line: Option<usize>) -> String {
        let text = |line: usize| self.text.lines().nth(line - 1).unwrap_or("");
        line.map_or(String::new(), |line| {
            format!("\n{}", quote(line, text(line)))
        })
    }
}
