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

/// How many steps passed.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub passed: usize,
    pub steps: usize,
}

/// The state of a student's `main.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Main {
    Compiles,
    DoesNotCompile,
    /// It still has a `todo!()`.
    Unwritten,
    Missing,
}

impl Main {
    pub fn words(self) -> &'static str {
        match self {
            Self::Compiles => "compiles",
            Self::DoesNotCompile => "does not compile",
            Self::Unwritten => "unwritten",
            Self::Missing => "missing",
        }
    }
}

/// A result, and the reasons for it.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// One line for the instructor.
    pub detail: String,
    /// It is `None` if no step ran.
    pub score: Option<Score>,
    /// It is `None` for output, and for a `main.rs` that the compiler never got to.
    pub main: Option<Main>,
    /// What the student needs in order to mend the work. Each may have many lines.
    pub messages: Vec<String>,
}

impl Verdict {
    pub fn new(grade: Grade, detail: impl Into<String>) -> Self {
        Self {
            grade,
            detail: detail.into(),
            score: None,
            main: None,
            messages: Vec::new(),
        }
    }

    /// Adds a further `fact` to the detail.
    pub fn add(&mut self, fact: &str) {
        self.detail = format!("{}; {fact}", self.detail.trim_end_matches('.'));
    }

    /// Makes the result unsure, for a reason that can follow "But".
    pub fn doubt(&mut self, reason: &str) {
        self.grade = Grade::Unsure;
        self.detail += &format!(". But {reason}");
    }

    /// The better of two verdicts on the same student. If they are as good, it is this one.
    pub fn or_better(self, other: Self) -> Self {
        let merit = |verdict: &Self| (verdict.grade, verdict.score.map(|score| score.passed));
        if merit(&other) > merit(&self) {
            other
        } else {
            self
        }
    }
}
