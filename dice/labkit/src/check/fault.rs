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
}

impl Fault {
    /// A rule that is broken on this `line`. The `question` points to the likeliest cause,
    /// and is empty if no cause is likely. Any advice about a flag needs a line of its own,
    /// which `check-class` leaves out of a student's feedback.
    pub fn on_line(line: usize, problem: String, question: &str) -> anyhow::Error {
        Self {
            line: Some(line),
            problem,
            question: question.to_owned(),
        }
        .into()
    }

    /// A fault of the values as a whole, such as an unfair die.
    pub fn overall(problem: impl Into<String>, question: &str) -> anyhow::Error {
        Self {
            line: None,
            problem: problem.into(),
            question: question.to_owned(),
        }
        .into()
    }

    /// Puts a `finding` that would explain this fault first, and a `question` about that in
    /// place of the old one.
    pub fn explained_by(self, finding: &str, question: &str) -> anyhow::Error {
        Self {
            line: self.line,
            problem: format!("{finding}. As they stand, {}", self.problem),
            question: question.to_owned(),
        }
        .into()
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
