//! A fault in a student's program.

use std::error::Error;
use std::fmt;

use super::{Flag, Value};
use crate::check::printed::whole;
use crate::output::text::printable;

/// What is wrong with a student's program. Ours then exits with 1.
#[derive(Debug)]
pub struct Fault {
    pub(super) line: Option<usize>,
    pub(super) problem: String,
    pub(crate) question: String,
    pub(super) flag: Option<Flag>,
    pub(super) is_statistical: bool,
    /// Whether the fault is that the output repeats itself.
    pub(super) is_of_repeats: bool,
}

impl Fault {
    /// A rule that is broken on this `line`. The `question` points to the likeliest cause,
    /// and is empty if no cause is likely.
    pub fn on_line(line: usize, problem: String, question: &str) -> anyhow::Error {
        Self {
            line: Some(line),
            ..Self::new(problem, question)
        }
        .into()
    }

    /// A fault of the values as a whole, such as their number.
    pub fn overall(problem: impl Into<String>, question: &str) -> anyhow::Error {
        Self::new(problem.into(), question).into()
    }

    /// The fault of values that fail a test of chance, such as an unfair die.
    pub fn statistical(problem: impl Into<String>, question: &str) -> anyhow::Error {
        Self {
            is_statistical: true,
            ..Self::new(problem.into(), question)
        }
        .into()
    }

    /// Notes that another value for the flag of this `name` might explain a `fault`.
    /// The `advice` is as in [`Flag`].
    pub fn or_the_flag(mut fault: anyhow::Error, name: &str, advice: &str) -> anyhow::Error {
        if let Some(fault) = fault.downcast_mut::<Self>() {
            fault.flag = Some(Flag {
                name: name.to_owned(),
                advice: advice.to_owned(),
            });
        }
        fault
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
            flag: None,
            is_statistical: false,
            is_of_repeats: false,
        }
    }

    /// Puts a `finding` that would explain this fault first, and a `question` about that in
    /// place of the old one.
    pub fn explained_by(self, finding: &str, question: &str) -> anyhow::Error {
        Self {
            problem: format!("{finding}. As they stand, {}", self.problem),
            question: question.to_owned(),
            flag: None,
            is_statistical: false,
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
        f.write_str(&self.problem)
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
