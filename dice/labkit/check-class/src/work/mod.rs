//! The second stage: from one student's files to what could be their solution or their output.

mod candidates;
mod names;
mod output;
mod rust;
mod solution;
mod unclear;

use std::collections::BTreeSet;

use crate::checkout::Ours;
use crate::lab::Lab;
use crate::roster::{File, Kind, Student, owner};
pub use output::Output;
pub use rust::Rust;
pub use solution::Solution;
pub use unclear::Unclear;

/// What was found among a student's files.
#[derive(Debug)]
pub struct Found {
    pub work: Work,
    /// The path of an archive beside the work. It is not opened, and may hold better work.
    pub archive: Option<String>,
}

/// What there is to judge.
#[derive(Debug)]
pub enum Work {
    Rust(Rust),
    Output(Output),
    /// Nothing was handed in.
    Empty,
    Unclear(Unclear),
}

/// Finds a student's work on this `lab`.
pub fn find(student: &Student, lab: Lab, ours: &Ours) -> Found {
    let mut work = search(student, lab, ours).unwrap_or_else(Work::Unclear);
    if may_be_another_students(&work, &student.files) {
        work = Work::Unclear(Unclear::SeveralStudents);
    }
    let archive = match work {
        Work::Rust(_) | Work::Output(_) => archive_among(&student.files),
        Work::Empty | Work::Unclear(_) => None,
    };
    Found { work, archive }
}

/// Anyone who hands in Rust is judged by that.
fn search(student: &Student, lab: Lab, ours: &Ours) -> Result<Work, Unclear> {
    let files = &student.files;
    let rust_files: Vec<&File> = files.iter().filter(|it| it.kind() == Kind::Rust).collect();

    if let Some(trouble) = &student.trouble {
        Err(trouble.clone().into())
    } else if !rust_files.is_empty() {
        Rust::find(&rust_files, lab, ours).map(Work::Rust)
    } else if !files.is_empty() {
        let output = Output::find(files).map(Work::Output);
        output.map_err(|cause| archive_among(files).map_or(cause, Unclear::Archive))
    } else if student.has_typed_text {
        Err(Unclear::OnlyTypedText)
    } else if let Some(name) = &student.skipped {
        Err(Unclear::OnlySkipped(name.clone()))
    } else {
        Ok(Work::Empty)
    }
}

fn archive_among(files: &[File]) -> Option<String> {
    let archive = files.iter().find(|file| file.kind() == Kind::Archive)?;
    Some(archive.path.clone())
}

/// A folder may hold a whole download. But a student's own `lab_1_2_notes.txt` also looks
/// like Canvas's, so such names count only if the `work` has one, or was not found.
fn may_be_another_students(work: &Work, files: &[File]) -> bool {
    let owners: BTreeSet<String> = files.iter().filter_map(|it| owner(&it.path)).collect();
    let has_an_owner = |file: &File| owner(&file.path).is_some();
    let may_have_an_owner = match work {
        Work::Rust(rust) => {
            let mut files = rust.solutions.iter().flat_map(|it| it.files.values());
            files.any(has_an_owner)
        }
        Work::Output(output) => has_an_owner(&output.file),
        Work::Empty | Work::Unclear(_) => true,
    };
    owners.len() > 1 && may_have_an_owner
}

/// Whether a line of this code still has a `todo!` that is not in a comment.
pub fn has_todo(code: &str) -> bool {
    let mut lines = code.lines().filter_map(|line| line.split("//").next());
    lines.any(|line| line.contains("todo!"))
}

fn paths(files: &[&File]) -> Vec<String> {
    files.iter().map(|file| file.path.clone()).collect()
}

#[cfg(test)]
mod tests;
