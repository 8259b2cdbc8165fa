//! How a step failed, and why.

use std::mem::discriminant;

use super::LastWords;

/// A step that did not pass.
#[derive(Clone, Debug, PartialEq)]
pub struct FailedStep {
    pub name: String,
    pub how: Failure,
    pub causes: Vec<Cause>,
}

/// What a step of the main program reports apart from its message, which may be reworded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The output has no line at all of a kind that the step needs.
    NoLine,
    /// A line was not read, for it has words between ours.
    NearLine,
    OutOfTime,
    /// The program crashed or kept printing.
    EndedBadly,
}

impl Cause {
    /// Those that a `text` names. The steps write it in `dice/tests/main_program`.
    pub fn all_in(text: &str) -> Vec<Self> {
        let mut all = vec![
            Self::NoLine,
            Self::NearLine,
            Self::OutOfTime,
            Self::EndedBadly,
        ];
        all.retain(|cause| text.contains(&format!("{cause:?}")));
        all
    }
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
        self.how == Failure::OutOfTime || self.causes.contains(&Cause::OutOfTime)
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
