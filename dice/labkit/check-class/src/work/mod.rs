//! The second stage: from one student's files to what could be their solution or their output.

mod attempts;
mod candidates;
mod earlier;
mod names;
mod output;
mod rust;
mod several;
mod solution;
mod unclear;

use crate::lab::Lab;
use crate::ours::Ours;
use crate::roster::{File, Kind, Student};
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

impl Work {
    pub fn is_rust(&self) -> bool {
        matches!(self, Self::Rust(_))
    }

    pub fn is_output(&self) -> bool {
        matches!(self, Self::Output(_))
    }
}

/// Finds a student's work on this `lab`. If the class `needs_rust`, output is no work.
pub fn find(student: &Student, lab: Lab, ours: &Ours, needs_rust: bool) -> Found {
    let mut work = search(student, lab, ours, needs_rust).unwrap_or_else(Work::Unclear);
    if let Some(cause) = several::doubt(&work, student) {
        work = Work::Unclear(cause);
    }
    let archive = match work {
        Work::Rust(_) | Work::Output(_) => archive_among(&student.files),
        Work::Empty | Work::Unclear(_) => None,
    };
    Found { work, archive }
}

/// Anyone who hands in Rust is judged by that.
fn search(student: &Student, lab: Lab, ours: &Ours, needs_rust: bool) -> Result<Work, Unclear> {
    let files = &student.files;
    let mut rust_files: Vec<&File> = files.iter().filter(|it| it.kind() == Kind::Rust).collect();
    rust_files.retain(|file| !ours.samples.came_back_as(file));

    if let Some(trouble) = &student.trouble {
        Err(trouble.clone().into())
    } else if !rust_files.is_empty() {
        Rust::find(&rust_files, lab, ours).map(Work::Rust)
    } else if !files.is_empty() {
        let output = if needs_rust {
            Err(Unclear::NoRust(paths(&files.iter().collect::<Vec<_>>())))
        } else {
            Output::find(files, &ours.samples).map(Work::Output)
        };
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

fn paths(files: &[&File]) -> Vec<String> {
    files.iter().map(|file| file.path.clone()).collect()
}

#[cfg(test)]
mod tests;
