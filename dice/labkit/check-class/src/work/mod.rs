//! The second stage: from one student's files to what could be their solution or their output.

mod candidates;
mod names;
mod output;
mod rust;
mod solution;

use crate::checkout::Ours;
use crate::lab::Lab;
use crate::roster::{File, Student};
use crate::text::list;
pub use rust::Rust;
pub use solution::Solution;

/// What there is to judge.
#[derive(Debug)]
pub enum Work {
    Rust(Rust),
    Output(File),
    /// Nothing was handed in.
    Empty,
    /// The cause, and what to do.
    Unclear(String),
}

/// Finds a student's work on this `lab`. Anyone who hands in Rust is judged by that.
pub fn find(student: &Student, lab: Lab, ours: &Ours) -> Work {
    let files = &student.files;
    let rust_files: Vec<&File> = files
        .iter()
        .filter(|it| it.has_extension(&["rs"]))
        .collect();

    let found = if let Some(trouble) = &student.trouble {
        Err(trouble.clone())
    } else if !rust_files.is_empty() {
        Rust::find(&rust_files, lab, ours).map(Work::Rust)
    } else if !files.is_empty() {
        output::find(files).map(Work::Output)
    } else if student.has_typed_text {
        Err("there is no file, but only a typed text or a link. Read it yourself".to_owned())
    } else {
        Ok(Work::Empty)
    };
    found.unwrap_or_else(Work::Unclear)
}

/// Whether a line of this code still has a `todo!` that is not in a comment.
pub fn has_todo(code: &str) -> bool {
    let mut lines = code.lines().filter_map(|line| line.split("//").next());
    lines.any(|line| line.contains("todo!"))
}

/// `src/frog.rs, src/main.rs`
fn paths(files: &[&File]) -> String {
    list(files.iter().map(|file| file.path.as_str()))
}

#[cfg(test)]
mod tests;
