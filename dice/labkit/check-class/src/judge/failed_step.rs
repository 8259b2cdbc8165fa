//! How a step failed, and why.

use std::mem::discriminant;

use super::{Cause, LastWords, StepReport};

/// A step that did not pass.
#[derive(Clone, Debug, PartialEq)]
pub struct FailedStep {
    pub name: String,
    pub how: Failure,
    pub report: StepReport,
}

/// How a step failed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// A rule did not hold, or the student's code panicked.
    Panicked(LastWords),
    /// The program was over before the step was, as it is after `exit`.
    EndedEarly(LastWords),
    OutOfTime,
}

impl FailedStep {
    /// The message of its panic. It is empty if there was none.
    pub fn message(&self) -> &str {
        match &self.how {
            Failure::Panicked(words) => words.message.as_deref().unwrap_or_default(),
            Failure::EndedEarly(_) | Failure::OutOfTime => "",
        }
    }

    /// Whether we stopped the step, or the step stopped the main program.
    pub fn is_out_of_time(&self) -> bool {
        self.how == Failure::OutOfTime || self.report.has(Cause::OutOfTime)
    }
}

impl Failure {
    /// Whether both have the same message, or come from the same line of the student's.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Panicked(one), Self::Panicked(other)) => {
                one.message == other.message || (one.place.is_some() && one.place == other.place)
            }
            _ => discriminant(self) == discriminant(other),
        }
    }
}
