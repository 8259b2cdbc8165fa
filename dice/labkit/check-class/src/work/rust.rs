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
        let mut solutions = vec![Solution::new(lab)];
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
            solutions = with_each(&solutions, name, &counted, found.len() > 1);
        }
        // Files that lie together most likely belong together.
        solutions.sort_by_key(|it| it.files.values().any(|file| file.folder() != it.folder()));

        let mut whole = Vec::new();
        for solution in solutions {
            whole.extend(complete(solution, search)?);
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
}

/// Each of the `solutions` with each of the `files` in this `place`.
fn with_each(
    solutions: &[Solution],
    place: &str,
    files: &[&File],
    is_a_choice: bool,
) -> Vec<Solution> {
    let mut all = Vec::new();
    for solution in solutions {
        for file in files {
            let mut solution = solution.with(place, file);
            if is_a_choice {
                solution.chosen.push(file.path.clone());
            }
            all.push(solution);
        }
    }
    all
}

/// Adds the modules beside a `solution`, and in turn each file that could be its `main.rs`.
fn complete(mut solution: Solution, search: Search) -> Result<Vec<Solution>, Unclear> {
    let in_our_place = solution
        .files
        .values()
        .find(|file| search.is_in_our_place(file));
    solution.in_our_place = in_our_place.map(|file| file.path.clone());
    solution.add_modules(search.files);

    let mains = search.mains(solution.lab, solution.folder())?;
    if mains.is_empty() {
        return Ok(vec![solution]);
    }
    Ok(with_each(&[solution], "main.rs", &mains, mains.len() > 1))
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
        let mut version = Solution::new(earlier).with(name, file);
        // In a folder that it shares with the later lab, `lib.rs` is that lab's.
        if solutions
            .iter()
            .all(|later| later.folder() != file.folder())
        {
            version.add_modules(search.files);
        }
        versions.push(version);
    }
    Ok(versions)
}
