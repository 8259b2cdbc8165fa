//! Finds a student's own earlier labs, on which their solution may have been built.

use super::attempts::{Place, attempts, distinct};
use super::candidates::{Search, is_unfinished};
use super::{Solution, Unclear};
use crate::lab::Lab;

/// Each way to put the student's own earlier labs in the place of ours.
pub fn foundations(
    lab: Lab,
    solutions: &[Solution],
    search: Search,
) -> Result<Vec<Vec<Solution>>, Unclear> {
    let mut all = vec![Vec::new()];
    for &earlier in lab.earlier_labs() {
        let versions = own_versions(earlier, lab, solutions, search)?;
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

/// The files of this `lab`'s earlier ones that were handed in.
pub fn files_seen(lab: Lab, search: Search) -> Vec<String> {
    let mut seen = Vec::new();
    for &earlier in lab.earlier_labs() {
        for name in places_used(earlier, lab, search) {
            if search
                .candidates(earlier, name)
                .is_ok_and(|found| !found.is_empty())
            {
                seen.push(name.to_owned());
            }
        }
    }
    seen
}

/// The student's versions of an `earlier` lab. Ours is not one, and nor is an unsolved starter.
fn own_versions(
    earlier: Lab,
    lab: Lab,
    solutions: &[Solution],
    search: Search,
) -> Result<Vec<Solution>, Unclear> {
    let mut places = Vec::new();
    for name in places_used(earlier, lab, search) {
        let mut files = search.candidates(earlier, name)?;
        files.retain(|file| !search.is_ours(file, name) && !is_unfinished(file));
        if !files.is_empty() {
            places.push(Place {
                name,
                files,
                is_a_choice: false,
            });
        }
    }
    let mut versions = distinct(attempts(earlier, &places));
    for version in &mut versions {
        // In a folder that it shares with the later lab, `lib.rs` is that lab's.
        if solutions.iter().all(|later| later.folder != version.folder) {
            version.add_modules(search.files);
        }
    }
    Ok(versions)
}

/// What was written for an `earlier` lab, without what this `lab` has anew, such as `frog.rs`.
fn places_used(earlier: Lab, lab: Lab, search: Search<'_>) -> impl Iterator<Item = &str> {
    let places = search.ours.tasks[&earlier].places();
    places.filter(move |name| search.ours.starter(lab, name).is_none())
}
