//! What a judge says of one student's work.

use std::collections::BTreeMap;

use super::{Doubt, Finding};
use crate::work::Unclear;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The chief one is first.
    pub findings: Vec<Finding>,
    /// It is `None` for output, and for a `main.rs` that the compiler never got to.
    pub main: Option<Main>,
    /// The result of `main.rs` alone, if it was run.
    pub main_result: Option<Grade>,
    /// The student's name for each file of Rust that was judged, by its place in `src`.
    pub names: BTreeMap<String, String>,
}

impl Verdict {
    pub fn new(grade: Grade, finding: Finding) -> Self {
        Self {
            grade,
            findings: vec![finding],
            main: None,
            main_result: None,
            names: BTreeMap::new(),
        }
    }

    /// For work that could not be judged, for this `cause`.
    pub fn unclear(cause: Unclear) -> Self {
        Self::new(Grade::Unsure, Finding::Unclear(cause))
    }

    pub fn has_run_the_steps(&self) -> bool {
        let mut findings = self.findings.iter();
        findings.any(|finding| matches!(finding, Finding::Steps { .. }))
    }

    /// It is `None` if no step of `rules.rs` tested the student's work.
    pub fn score(&self) -> Option<Score> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Steps { score, .. } => *score,
            _ => None,
        })
    }

    /// What the student calls the file that was judged in this `place`.
    pub fn name_of<'a>(&'a self, place: &'a str) -> &'a str {
        self.names.get(place).map_or(place, String::as_str)
    }

    /// Adds a `finding` that leaves the result as it is.
    pub fn add(&mut self, finding: Finding) {
        self.findings.push(finding);
    }

    /// Adds a `finding` that allows at best this `grade`.
    pub fn hold_to(&mut self, grade: Grade, finding: Finding) {
        self.grade = self.grade.min(grade);
        self.add(finding);
    }

    /// Makes the result unsure, whatever it was.
    pub fn doubt(&mut self, doubt: Doubt) {
        self.grade = Grade::Unsure;
        self.add(Finding::Doubt(doubt));
    }

    /// The better of two verdicts on the same student. If they are as good, it is this one.
    pub fn or_better(self, other: Self) -> Self {
        let merit = |verdict: &Self| {
            let steps_passed = verdict.score().map(|score| score.passed);
            (verdict.grade, steps_passed, verdict.main_result)
        };
        if merit(&other) > merit(&self) {
            other
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Grade::{Failed, Passed, Unsure};

    fn verdict(grade: Grade, passed: usize) -> Verdict {
        let score = Some(Score { passed, steps: 8 });
        let failed = Vec::new();
        Verdict::new(grade, Finding::Steps { score, failed })
    }

    fn with_main(main_result: Grade, verdict: Verdict) -> Verdict {
        Verdict {
            main_result: Some(main_result),
            ..verdict
        }
    }

    /// Which of the two stands.
    fn best(first: Verdict, mut second: Verdict) -> &'static str {
        second.add(Finding::Late);
        match first.or_better(second).findings.last() {
            Some(Finding::Late) => "second",
            _ => "first",
        }
    }

    #[test]
    fn the_result_counts_first_then_the_steps_and_then_the_main_program() {
        let worst_to_best = [
            Verdict::new(Failed, Finding::DoesNotCompile(Vec::new())),
            verdict(Failed, 0),
            with_main(Failed, verdict(Failed, 6)),
            with_main(Passed, verdict(Failed, 6)),
            with_main(Failed, verdict(Failed, 8)),
            Verdict::new(Unsure, Finding::BuildStopped),
            verdict(Unsure, 8),
            verdict(Passed, 8),
        ];
        for (rank, worse) in worst_to_best.iter().enumerate() {
            for better in &worst_to_best[rank + 1..] {
                assert_eq!(best(worse.clone(), better.clone()), "second");
                assert_eq!(best(better.clone(), worse.clone()), "first");
            }
        }
    }

    #[test]
    fn of_two_that_are_as_good_the_likelier_stands() {
        assert_eq!(best(verdict(Failed, 6), verdict(Failed, 6)), "first");
    }

    #[test]
    fn a_later_finding_never_rescues_a_failure() {
        for (steps, main, both) in [
            (Failed, Passed, Failed),
            (Failed, Unsure, Failed),
            (Passed, Failed, Failed),
            (Passed, Unsure, Unsure),
            (Passed, Passed, Passed),
        ] {
            let mut verdict = verdict(steps, 0);
            verdict.hold_to(main, Finding::MainUnwritten);
            assert_eq!(verdict.grade, both);
        }
    }

    #[test]
    fn a_doubt_makes_any_result_unsure() {
        for grade in [Failed, Passed] {
            let mut verdict = verdict(grade, 0);
            verdict.doubt(Doubt::OursFails);
            assert_eq!(verdict.grade, Unsure);
        }
    }
}
