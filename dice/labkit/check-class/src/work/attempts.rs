//! Puts together the files that could have been one program.

use super::Solution;
use crate::lab::Lab;
use crate::roster::File;

/// A place in the starter's `src`, and the files that could stand there.
pub struct Place<'a> {
    pub name: &'a str,
    pub files: Vec<&'a File>,
    pub is_a_choice: bool,
}

impl Place<'_> {
    /// A `solution` with each of the files in turn. If one of its folders has any, only those
    /// of the first such folder count.
    pub fn fill(&self, solution: &Solution) -> Vec<Solution> {
        let mut files = self.files.clone();
        let has_one = |folder: &String| files.iter().any(|file| file.folder() == folder);
        if let Some(folder) = solution.folders().into_iter().find(has_one) {
            files.retain(|file| file.folder() == folder);
        }
        files.iter().map(|file| self.put(file, solution)).collect()
    }

    /// A `solution` with this `file` in this place.
    pub fn put(&self, file: &File, solution: &Solution) -> Solution {
        let mut solution = solution.with(self.name, file);
        if self.is_a_choice {
            solution.chosen.push(file.path.clone());
        }
        solution
    }
}

/// Each way to fill all the `places`, for each folder that has a file for one of them.
pub fn attempts(lab: Lab, places: &[Place]) -> Vec<Solution> {
    let files = places.iter().flat_map(|place| &place.files);
    let mut attempts: Vec<_> = files.map(|it| Solution::new(lab, it.folder())).collect();
    for place in places {
        attempts = attempts.iter().flat_map(|it| place.fill(it)).collect();
    }
    // Files that lie together most likely belong together.
    attempts.sort_by_key(|it| it.files.values().any(|file| file.folder() != it.folder));
    attempts
}

/// The `solutions` without repeats. A program that lies in two folders is the attempt of both.
pub fn distinct(solutions: Vec<Solution>) -> Vec<Solution> {
    let mut kept: Vec<Solution> = Vec::new();
    for solution in solutions {
        if kept.iter().all(|other| other.paths() != solution.paths()) {
            kept.push(solution);
        }
    }
    kept
}
