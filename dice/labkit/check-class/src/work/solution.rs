//! One way to fill a lab's starter with a student's files.

use std::collections::BTreeMap;

use crate::lab::Lab;
use crate::roster::File;

/// Nobody has a module of a longer path, and a disk may refuse to hold one.
const LONGEST_PLACE: usize = 200;

/// A student's files for one lab.
#[derive(Clone, Debug)]
pub struct Solution {
    pub lab: Lab,
    /// The folder whose attempt it is. It takes from another only what it has no file for.
    pub folder: String,
    /// Each file, by its place in the starter's `src`.
    pub files: BTreeMap<String, File>,
    /// The paths of the files that were chosen from among several.
    pub chosen: Vec<String>,
    /// The path of a file that may be our solution with a small edit, and not the student's work.
    pub in_our_place: Option<String>,
}

impl Solution {
    /// A solution that has no file yet.
    pub fn new(lab: Lab, folder: &str) -> Self {
        Self {
            lab,
            folder: folder.to_owned(),
            files: BTreeMap::new(),
            chosen: Vec::new(),
            in_our_place: None,
        }
    }

    /// This solution, with a `file` in this `place`.
    pub fn with(&self, place: &str, file: &File) -> Self {
        let mut solution = self.clone();
        solution.files.insert(place.to_owned(), file.clone());
        solution
    }

    /// Its own folder, and then that of each of its files.
    pub fn folders(&self) -> Vec<String> {
        let mut folders = vec![self.folder.clone()];
        folders.extend(self.files.values().map(|file| file.folder().to_owned()));
        folders
    }

    /// The path of each file, in the order of their places.
    pub fn paths(&self) -> Vec<&str> {
        self.files.values().map(|file| &*file.path).collect()
    }

    /// What a letter calls the file in each place. One that was chosen needs its whole path.
    pub fn names(&self) -> BTreeMap<String, String> {
        let mut names = BTreeMap::new();
        for (place, file) in &self.files {
            let is_chosen = self.chosen.contains(&file.path);
            let name = if is_chosen { &file.path } else { file.name() };
            names.insert(place.clone(), name.to_owned());
        }
        names
    }

    /// Adds the `files` in and below its folders, since `lib.rs` may name further modules.
    pub fn add_modules(&mut self, files: &[&File]) {
        let mut modules = files.to_vec();
        // Of `lib.rs` and `lib-1.rs`, the first is taken.
        modules.sort_by_key(|file| file.path.len());
        for folder in self.folders() {
            for &file in &modules {
                if let Some(place) = file.path.strip_prefix(&folder).and_then(place_of_a_module) {
                    self.files.entry(place).or_insert_with(|| file.clone());
                }
            }
        }
    }
}

/// The `path` without the `-1` or ` (1)` that a second upload adds. It is `None` for a main
/// program, and for any path that a `mod` line could not name.
fn place_of_a_module(path: &str) -> Option<String> {
    let is_in_a_module_path = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '/';
    let stem = path.strip_suffix(".rs")?;
    let end = stem.find(|c| !is_in_a_module_path(c)).unwrap_or(stem.len());
    let (module, added) = stem.split_at(end);

    let is_only_numbered = added
        .chars()
        .all(|c| c.is_ascii_digit() || "- ()".contains(c));
    let is_a_program = module == "main" || module.starts_with("bin/");
    let fits = module.len() <= LONGEST_PLACE;
    (is_only_numbered && fits && !is_a_program).then(|| format!("{module}.rs"))
}
