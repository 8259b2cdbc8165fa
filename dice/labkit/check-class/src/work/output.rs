//! Finds the output among the files of a student who wrote no Rust.
//!
//! It chooses by names alone. A README that quotes a right sample must not pass a wrong program.

use super::{Unclear, paths};
use crate::roster::{File, Kind, letters};
use crate::samples::Samples;

/// What a student's program printed.
#[derive(Debug)]
pub struct Output {
    pub file: File,
    /// Whether it was chosen from among several files that are no programs.
    pub is_chosen: bool,
}

impl Output {
    pub fn find(files: &[File], samples: &Samples) -> Result<Self, Unclear> {
        let (programs, others): (Vec<&File>, Vec<&File>) =
            files.iter().partition(|file| is_a_program(file));

        let mut left = others.clone();
        left.retain(|file| file.kind() != Kind::Archive);
        // Beside any other file, a README speaks of that file, and a sample was its model.
        if files.len() > 1 {
            left.retain(|file| !is_named(file, "readme") && !samples.came_back_as(file));
        }
        if left.is_empty() && !programs.is_empty() {
            return Err(Unclear::OnlyPrograms(paths(&programs)));
        }
        if others.len() > 1 {
            left.retain(|file| file.kind() == Kind::Text);
        }
        if left.len() > 1 {
            left.retain(|file| is_named(file, "output"));
        }

        match left[..] {
            [file] if samples.has_a_copy_in(file) => Err(Unclear::HandedOut(file.path.clone())),
            [file] => Ok(Self {
                file: file.clone(),
                is_chosen: others.len() > 1,
            }),
            _ => Err(Unclear::SeveralOutputs(paths(&others))),
        }
    }
}

fn is_a_program(file: &File) -> bool {
    matches!(file.kind(), Kind::Source | Kind::Built)
}

/// Whether this `word` is among the letters of a file's name, as `readme` is in `Read Me.txt`.
fn is_named(file: &File, word: &str) -> bool {
    letters(file.name()).contains(word)
}
