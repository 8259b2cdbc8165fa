//! Why a step fails, for the student and for the instructor's check.

use std::path::Path;
use std::{fs, io};

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub message: String,
    pub causes: Vec<Cause>,
    pub unread: Option<Unread>,
}

/// The check knows these by name, so any message may be reworded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The output has no line at all of a kind that the step needs.
    NoLine,
    NearLine,
    OutOfTime,
    EndedBadly,
}

/// The lines that were not read, though they are much like ours.
#[derive(Debug, PartialEq)]
pub struct Unread {
    /// The likeliest of them, with its number.
    pub line: String,
    /// What the student is told of them.
    pub paragraph: String,
}

impl Cause {
    fn name(self) -> &'static str {
        match self {
            Self::NoLine => "no-line",
            Self::NearLine => "near-line",
            Self::OutOfTime => "out-of-time",
            Self::EndedBadly => "ended-badly",
        }
    }
}

impl Refusal {
    /// The message, and then what was not read.
    pub fn in_full(&self) -> String {
        match &self.unread {
            Some(unread) => format!("{}\n\n{}", self.message, unread.paragraph),
            None => self.message.clone(),
        }
    }

    /// Gives the check all but the message, with a file in its `folder` for each part.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let names: Vec<&str> = self.causes.iter().map(|cause| cause.name()).collect();
        fs::write(folder.join("causes"), names.join("\n"))?;
        if let Some(unread) = &self.unread {
            fs::write(folder.join("unread-line"), &unread.line)?;
            fs::write(folder.join("unread-paragraph"), &unread.paragraph)?;
        }
        Ok(())
    }
}
