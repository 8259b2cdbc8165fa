//! The text of a solution, ready to be built.

use std::collections::BTreeMap;

use super::Main;
use crate::lab::Lab;
use crate::ours::Ours;
use crate::roster::Trouble;
use crate::source::has_todo;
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

    /// A student's.
    pub fn read(solution: &Solution) -> Result<Self, Trouble> {
        let lab = solution.lab;
        let mut files = BTreeMap::new();
        for (place, file) in &solution.files {
            files.insert(place.clone(), file.code()?);
        }
        Ok(Self { lab, files })
    }

    /// Adds the starter's `main.rs`, if the task gives that.
    pub fn with_any_given_main(mut self, ours: &Ours) -> Self {
        if !ours.tasks[&self.lab].asks_for("main.rs")
            && let Some(given) = ours.starter(self.lab, "main.rs")
        {
            self.files.insert(given.name.clone(), given.text.clone());
        }
        self
    }

    /// The state of its main program, unless the compiler refuses that.
    pub fn main(&self) -> Main {
        match self.files.get("main.rs") {
            None => Main::Missing,
            Some(main) if has_todo(main) => Main::Unwritten,
            Some(_) => Main::Compiles,
        }
    }

    pub fn without_main(&self) -> Self {
        let mut code = self.clone();
        code.files.remove("main.rs");
        code
    }
}
