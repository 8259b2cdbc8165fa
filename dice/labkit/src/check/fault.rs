//! A fault in a student's program.

use std::error::Error;
use std::fmt;

/// What is wrong with a student's program. Ours then exits with 1.
#[derive(Debug)]
pub struct Fault {
    pub(super) line: Option<usize>,
    pub(super) problem: String,
    pub(super) question: &'static str,
}

impl Fault {
    /// A broken rule, and a `question` that points to its likeliest cause.
    pub fn on_line(line: usize, problem: String, question: &'static str) -> anyhow::Error {
        Self {
            line: Some(line),
            problem,
            question,
        }
        .into()
    }

    /// The same, for a fault of the values as a whole.
    pub fn overall(problem: impl Into<String>, question: &'static str) -> anyhow::Error {
        Self {
            line: None,
            problem: problem.into(),
            question,
        }
        .into()
    }

    pub(super) fn statement(&self) -> String {
        match self.line {
            Some(line) => format!("Fault on line {line}: {}.", self.problem),
            None => format!("Fault: {}.", self.problem),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.statement(), self.question)
    }
}

impl Error for Fault {}
