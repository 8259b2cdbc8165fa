//! What a judge says of one student's work.

/// The three results, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Failed,
    Unsure,
    Passed,
}

impl Grade {
    pub fn word(self) -> &'static str {
        match self {
            Self::Failed => "failed",
            Self::Unsure => "unsure",
            Self::Passed => "passed",
        }
    }
}

/// A result, and the reasons for it.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// One line for the instructor.
    pub detail: String,
}

impl Verdict {
    pub fn new(grade: Grade, detail: impl Into<String>) -> Self {
        Self {
            grade,
            detail: detail.into(),
        }
    }
}
