//! Puts a student's Rust together, in each way that could be their solution.

use super::candidates::{Search, is_unfinished};
use super::{Solution, Unclear};
use crate::checkout::Ours;
use crate::lab::Lab;
use crate::roster::File;

/// What a student wrote in Rust.
#[derive(Debug)]
pub struct Rust {
    /// What could be their solution, with the likeliest first. There is at least one.
    pub solutions: Vec<Solution>,
    /// The paths of any copies of our finished files that were left out.
    pub copies_of_ours: Vec<String>,
    /// Each choice of their own earlier labs to try, if ours will not do. The error says why
    /// there is no telling.
    pub foundations: Result<Vec<Vec<Solution>>, Unclear>,
    /// The earlier labs whose file they handed in, whether or not it is their own.
    pub earlier_labs_seen: Vec<Lab>,
}

impl Rust {
    pub fn find(files: &[&File], lab: Lab, ours: &Ours) -> Result<Self, Unclear> {
        let search = Search { files, ours };
        let mut places = Vec::new();
        let mut copies_of_ours = Vec::new();
        for &name in lab.files_to_write() {
            let found = search.required(lab, name)?;
            let (copies, own): (Vec<&File>, Vec<&File>) =
                found.iter().partition(|file| search.is_ours(file, name));
            if own.is_empty() && lab == Lab::Dice {
                return Err(Unclear::OurDie(copies[0].path.clone()));
            }
            // The whole workspace holds our file beside theirs. It counts only if it is alone.
            let counted = if own.is_empty() {
                copies
            } else {
                copies_of_ours.extend(copies.iter().map(|copy| copy.path.clone()));
                own
            };
            places.push(Place {
                name,
                files: counted,
                is_a_choice: found.len() > 1,
            });
        }

        let mut whole: Vec<Solution> = Vec::new();
        for attempt in attempts(lab, &places) {
            for solution in complete(attempt, search)? {
                // A program that is spread over two folders is the attempt of both.
                if whole.iter().all(|other| other.paths() != solution.paths()) {
                    whole.push(solution);
                }
            }
        }
        let mut earlier_labs_seen = lab.earlier_labs().to_vec();
        earlier_labs_seen.retain(|&earlier| {
            let found = search.candidates(earlier, earlier.files_to_write()[0]);
            found.is_ok_and(|found| !found.is_empty())
        });
        Ok(Self {
            foundations: foundations(lab, &whole, search),
            solutions: whole,
            copies_of_ours,
            earlier_labs_seen,
        })
    }

    /// The `foundations` for one `solution`. If its folder has an earlier lab, no other's is used.
    pub fn foundations_of(&self, solution: &Solution) -> Result<Vec<Vec<Solution>>, Unclear> {
        let mut foundations = self.foundations.clone()?;
        let is_beside = |earlier: &&Solution| earlier.folder == solution.folder;
        let count_beside = |all: &Vec<Solution>| all.iter().filter(is_beside).count();
        let most = foundations.iter().map(count_beside).max();
        foundations.retain(|foundation| Some(count_beside(foundation)) == most);
        Ok(foundations)
    }
}

/// A place in the starter's `src`, and the files that could stand there.
struct Place<'a> {
    name: &'a str,
    files: Vec<&'a File>,
    is_a_choice: bool,
}

impl Place<'_> {
    /// A `solution` with each of the files in turn. If its folder has any, only those count.
    fn fill(&self, solution: &Solution) -> Vec<Solution> {
        let is_its_own = |file: &&File| file.folder() == solution.folder;
        let mut files = self.files.clone();
        if files.iter().any(is_its_own) {
            files.retain(is_its_own);
        }
        let mut all = Vec::new();
        for file in files {
            let mut solution = solution.with(self.name, file);
            if self.is_a_choice {
                solution.chosen.push(file.path.clone());
            }
            all.push(solution);
        }
        all
    }
}

/// Each way to fill all the `places`, for each folder that has a file for one of them.
fn attempts(lab: Lab, places: &[Place]) -> Vec<Solution> {
    let files = places.iter().flat_map(|place| &place.files);
    let mut attempts: Vec<_> = files.map(|it| Solution::new(lab, it.folder())).collect();
    for place in places {
        attempts = attempts.iter().flat_map(|it| place.fill(it)).collect();
    }
    // Files that lie together most likely belong together.
    attempts.sort_by_key(|it| it.files.values().any(|file| file.folder() != it.folder));
    attempts
}

/// Adds the modules beside a `solution`, and in turn each file that could be its `main.rs`.
fn complete(mut solution: Solution, search: Search) -> Result<Vec<Solution>, Unclear> {
    let in_our_place = solution
        .files
        .values()
        .find(|file| search.is_in_our_place(file));
    solution.in_our_place = in_our_place.map(|file| file.path.clone());
    let mains = search.mains(solution.lab, &solution.folders())?;
    solution.add_modules(search.files);
    if mains.is_empty() {
        return Ok(vec![solution]);
    }
    let place = Place {
        name: "main.rs",
        is_a_choice: mains.len() > 1,
        files: mains,
    };
    Ok(place.fill(&solution))
}

/// Each way to put the student's own earlier labs in the place of ours.
fn foundations(
    lab: Lab,
    solutions: &[Solution],
    search: Search,
) -> Result<Vec<Vec<Solution>>, Unclear> {
    let mut all = vec![Vec::new()];
    for &earlier in lab.earlier_labs() {
        let versions = own_versions(earlier, solutions, search)?;
        if versions.is_empty() {
            continue;
        }
        let mut longer = Vec::new();
        for foundation in &all {
            for version in &versions {
                let mut foundation: Vec<Solution> = foundation.clone();
                foundation.push(version.clone());
                longer.push(foundation);
            }
        }
        all = longer;
    }
    all.retain(|foundation| !foundation.is_empty());
    Ok(all)
}

/// The student's versions of an `earlier` lab. Ours is not one, and nor is an unsolved starter.
fn own_versions(
    earlier: Lab,
    solutions: &[Solution],
    search: Search,
) -> Result<Vec<Solution>, Unclear> {
    let name = earlier.files_to_write()[0];
    let mut versions = Vec::new();
    for file in search.candidates(earlier, name)? {
        if search.is_ours(file, name) || is_unfinished(file) {
            continue;
        }
        let mut version = Solution::new(earlier, file.folder()).with(name, file);
        // In a folder that it shares with the later lab, `lib.rs` is that lab's.
        if solutions.iter().all(|later| later.folder != file.folder()) {
            version.add_modules(search.files);
        }
        versions.push(version);
    }
    Ok(versions)
}
