//! The text of a solution, ready to be built.

use std::collections::BTreeMap;

use crate::checkout::Ours;
use crate::lab::Lab;
use crate::work::Solution;

/// The code for one lab, to go on top of what its starter gives.
#[derive(Clone)]
pub struct Code {
    pub lab: Lab,
    /// The text of each file, by its place in `src`.
    pub files: BTreeMap<String, String>,
}

impl Code {
    /// Our own solution.
    pub fn ours(lab: Lab, ours: &Ours) -> Self {
        let mut files = BTreeMap::new();
        for file in ours.finished.iter().filter(|file| file.lab == lab) {
            files.insert(file.name.clone(), file.text.clone());
        }
        Self { lab, files }
    }

    /// A student's. The error says which file cannot be read, and what to do.
    pub fn read(solution: &Solution) -> Result<Self, String> {
        let lab = solution.lab;
        let mut files = BTreeMap::new();
        for (place, file) in &solution.files {
            files.insert(place.clone(), file.code()?);
        }
        Ok(Self { lab, files })
    }

    pub fn without_main(&self) -> Self {
        let mut code = self.clone();
        code.files.remove("main.rs");
        code
    }
}
