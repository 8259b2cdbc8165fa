//! Why a student's work cannot be told from their files.

use crate::lab::Lab;
use crate::roster::Trouble;

/// The cause of an `unsure` row, when nothing was judged. Each text is a path of the student's.
#[derive(Clone, Debug, PartialEq)]
pub enum Unclear {
    Trouble(Trouble),
    /// A course's site has named files in it for more than one student.
    SeveralStudents,
    /// Its files share a name like Canvas's, which several students may have chosen.
    SeveralUploads,
    OnlyTypedText,
    /// There is nothing but what we leave out, such as this `target` or `.git`.
    OnlySkipped(String),
    /// The work may be in this archive, which is no zip file.
    Archive(String),
    /// The class writes Rust, and none of these files is that.
    NoRust(Vec<String>),
    /// The only such file is the same as one that we hand out, such as our die or a sample.
    HandedOut(String),
    /// These programs came without their output.
    OnlyPrograms(Vec<String>),
    /// No name tells which of these files is the output.
    SeveralOutputs(Vec<String>),
    /// The only file of this `name` is in the folder of another lab than this one.
    InAnotherLabsFolder {
        lab: Lab,
        name: String,
    },
    /// None of the Rust that was `found` is the lab's file of this `name`.
    Missing {
        lab: Lab,
        name: String,
        found: Vec<String>,
    },
    /// Too many files could be the one of this `name`.
    TooManyCandidates {
        name: String,
        found: Vec<String>,
    },
}

impl From<Trouble> for Unclear {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}
