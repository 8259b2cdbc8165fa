//! What a step of the main program reports apart from its message, which may be reworded.
//!
//! The steps write it in `dice/tests/main_program/refusal.rs`. They are handed out, so they
//! cannot share this file. The test below holds the two together.

use std::fs;
use std::path::Path;

use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepReport {
    pub causes: Vec<Cause>,
    pub unread: Option<Unread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The output has no line at all of a kind that the step needs.
    NoLine,
    /// A line was not read, for it has words between ours.
    NearLine,
    OutOfTime,
    /// The program crashed or kept printing.
    EndedBadly,
}

/// The lines that were not read, though they are much like ours.
#[derive(Clone, Debug, PartialEq)]
pub struct Unread {
    /// The likeliest of them, with its number.
    pub line: String,
    /// What the student is told of them.
    pub paragraph: String,
}

impl StepReport {
    /// What a step has left in its `folder`. Most leave nothing.
    pub fn read(folder: &Path) -> Self {
        let read = |name: &str| fs::read_to_string(folder.join(name)).ok();
        let names = read("causes").unwrap_or_default();
        let cause = |name: &str| serde_json::from_value(name.into()).ok();
        let unread = read("unread-line").zip(read("unread-paragraph"));
        Self {
            causes: names.lines().filter_map(cause).collect(),
            unread: unread.map(|(line, paragraph)| Unread { line, paragraph }),
        }
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.causes.contains(&cause)
    }
}

#[cfg(test)]
#[allow(unused, reason = "only its writing is tested here")]
#[path = "../../../../tests/main_program/refusal.rs"]
mod of_the_steps;

#[cfg(test)]
mod tests {
    use super::of_the_steps::{self, Cause as Theirs, Refusal};
    use super::*;

    /// This stops compiling if the steps get another cause.
    fn ours(cause: Theirs) -> Cause {
        match cause {
            Theirs::NoLine => Cause::NoLine,
            Theirs::NearLine => Cause::NearLine,
            Theirs::OutOfTime => Cause::OutOfTime,
            Theirs::EndedBadly => Cause::EndedBadly,
        }
    }

    #[test]
    fn all_that_a_step_writes_is_read() {
        let causes = [
            Theirs::NoLine,
            Theirs::NearLine,
            Theirs::OutOfTime,
            Theirs::EndedBadly,
        ];
        let line = "line 9: Steps taken: 2".to_owned();
        let paragraph = "Look:\n\n    \"here\"".to_owned();
        let refusal = Refusal {
            message: String::new(),
            causes: causes.to_vec(),
            unread: Some(of_the_steps::Unread {
                line: line.clone(),
                paragraph: paragraph.clone(),
            }),
        };
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(StepReport::read(folder.path()), StepReport::default());

        refusal.save(folder.path()).unwrap();
        let report = StepReport::read(folder.path());
        assert_eq!(report.causes, causes.map(ours));
        assert_eq!(report.unread, Some(Unread { line, paragraph }));
    }
}
