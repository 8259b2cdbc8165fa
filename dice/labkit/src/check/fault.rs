//! A fault in a student's program.

use std::error::Error;
use std::fmt;

use super::Value;
use crate::check::printed::whole;
use crate::output::text::printable;

/// What is wrong with a student's program. Ours then exits with 1.
#[derive(Debug)]
pub struct Fault {
    pub(super) line: Option<usize>,
    pub(super) problem: String,
    pub(crate) question: String,
    /// Whether the fault is that the output repeats itself.
    pub(super) is_of_repeats: bool,
}

impl Fault {
    /// A rule that is broken on this `line`. The `question` points to the likeliest cause,
    /// and is empty if no cause is likely. Any advice about a flag needs a line of its own,
    /// which `check-class` leaves out of a student's feedback.
    pub fn on_line(line: usize, problem: String, question: &str) -> anyhow::Error {
        Self {
            line: Some(line),
            ..Self::new(problem, question)
        }
        .into()
    }

    /// A fault of the values as a whole, such as an unfair die.
    pub fn overall(problem: impl Into<String>, question: &str) -> anyhow::Error {
        Self::new(problem.into(), question).into()
    }

    /// The fault of values that repeat themselves within one run.
    pub(super) fn of_repeats(problem: String, question: &str) -> anyhow::Error {
        Self {
            is_of_repeats: true,
            ..Self::new(problem, question)
        }
        .into()
    }

    fn new(problem: String, question: &str) -> Self {
        Self {
            line: None,
            problem,
            question: question.to_owned(),
            is_of_repeats: false,
        }
    }

    /// Puts a `finding` that would explain this fault first, and a `question` about that in
    /// place of the old one.
    pub fn explained_by(self, finding: &str, question: &str) -> anyhow::Error {
        Self {
            problem: format!("{finding}. As they stand, {}", self.problem),
            question: question.to_owned(),
            ..self
        }
        .into()
    }

    /// Says that this fault was found in one of so many `copies`, since any count in it is
    /// not that of the whole output.
    pub(super) fn in_one_of(mut self, copies: usize) -> Self {
        if self.line.is_none() {
            self.problem = format!(
                "the same lines repeat, {copies} times in all. Taken once, {}",
                self.problem
            );
        }
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "Fault on line {line}: {}.", self.problem),
            None => write!(f, "Fault: {}.", self.problem),
        }
    }
}

impl Error for Fault {}

/// A value that is not a whole number breaks the rules of every lab.
pub fn whole_number(line: usize, printed: &str) -> anyhow::Result<Value> {
    let number = whole(printed).map_err(|reason| {
        let problem = format!("{} {reason}", printable(printed, 24));
        Fault::on_line(line, problem, "Is the value kept in an integer?")
    })?;
    Ok(Value { line, number })
}
