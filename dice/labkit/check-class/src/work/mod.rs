//! The second stage: from one student's files to their solution or their output.

use std::collections::BTreeMap;

use crate::checkout::Ours;
use crate::lab::Lab;
use crate::roster::{File, Student};
use crate::text::list;

const ARCHIVES: &str = "zip 7z rar jar tar tgz gz bz2 xz zst";
const SOURCE_CODE: &str = "java class kt py ipynb c cc cpp h hpp cs js ts go rb swift";

/// What there is to judge.
#[derive(Debug)]
pub enum Work {
    Rust(Rust),
    Output(File),
    Empty,
    /// The cause, and what to do.
    Unclear(String),
}

/// A solution in Rust.
#[derive(Debug)]
pub struct Rust {
    pub solution: Solution,
    /// Their own earlier labs, if any is not ours.
    pub earlier: Result<Vec<Solution>, String>,
}

/// A student's files for one lab.
#[derive(Clone, Debug)]
pub struct Solution {
    pub lab: Lab,
    /// Each file, by its place in the starter's `src`.
    pub files: BTreeMap<String, File>,
}

pub fn find(student: &Student, lab: Lab, ours: &Ours) -> Work {
    let files = &student.files[..];
    let archives: Vec<&File> = files.iter().filter(|it| is_of(it, ARCHIVES)).collect();
    if let Some(trouble) = &student.trouble {
        Work::Unclear(trouble.clone())
    } else if files.is_empty() {
        Work::Empty
    } else if files.iter().any(|it| is_of(it, "rs")) {
        find_rust(files, lab, ours).map_or_else(Work::Unclear, Work::Rust)
    } else if !archives.is_empty() {
        Work::Unclear(format!(
            "{} is an archive: unpack it first",
            paths(archives)
        ))
    } else if files.len() > 1 {
        Work::Unclear(format!(
            "found no Rust, and several files: {}. Keep only the program's output",
            paths(files)
        ))
    } else if is_of(&files[0], SOURCE_CODE) {
        Work::Unclear(format!(
            "{} is a program. Run it, and check what it prints",
            paths(files)
        ))
    } else {
        Work::Output(files[0].clone())
    }
}

/// Whether a line of this code still has a `todo!` that is not in a comment.
pub fn has_todo(text: &str) -> bool {
    let mut code = text.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("todo!"))
}

fn is_of(file: &File, extensions: &str) -> bool {
    let name = file.name().to_lowercase();
    extensions
        .split(' ')
        .any(|it| name.ends_with(&format!(".{it}")))
}

fn paths<'a>(files: impl IntoIterator<Item = &'a File>) -> String {
    list(files.into_iter().map(|file| file.path.as_str()))
}

fn find_rust(files: &[File], lab: Lab, ours: &Ours) -> Result<Rust, String> {
    let mut files: Vec<&File> = files.iter().filter(|it| is_of(it, "rs")).collect();
    // A copy of our whole lab holds our solution too. Only its starter is the student's.
    let is_in_starter = |file: &&File| format!("/{}", file.path).contains("/starter/");
    if files.iter().any(|it| it.path.ends_with("cli/main.rs")) && files.iter().any(is_in_starter) {
        files.retain(is_in_starter);
    }

    let is_own = |file: &File| {
        !ours
            .finished
            .iter()
            .any(|it| Ok(&it.text) == file.text().as_ref())
    };
    let mut has_own = false;
    let mut earlier = Vec::new();
    for &lab in lab.earlier_labs() {
        let named: Vec<_> = files
            .iter()
            .filter(|it| it.name() == lab.files_to_write()[0])
            .collect();
        has_own |= named.iter().any(|it| is_own(it));
        if !named.is_empty() {
            earlier.push(solution(&files, lab));
        }
    }
    earlier.retain(|_| has_own);
    Ok(Rust {
        solution: solution(&files, lab)?,
        earlier: earlier.into_iter().collect(),
    })
}

fn solution(files: &[&File], lab: Lab) -> Result<Solution, String> {
    let folder = find_file(files, lab, lab.files_to_write()[0])?.folder();
    let mut placed = BTreeMap::new();
    for &file in files {
        if let Some(place) = file.path.strip_prefix(folder) {
            placed.insert(place.to_owned(), file.clone());
        }
    }
    for &name in lab.files_to_write() {
        placed.insert(name.to_owned(), find_file(files, lab, name)?.clone());
    }
    let uses_the_lab = format!("{}::", lab.crate_name());
    let mut mains = candidates(files, lab, "main.rs").into_iter();
    if let Some(main) = mains.find(|it| it.text().is_ok_and(|text| text.contains(&uses_the_lab))) {
        placed.entry("main.rs".to_owned()).or_insert(main.clone());
    }
    Ok(Solution { lab, files: placed })
}

fn candidates<'a>(files: &[&'a File], lab: Lab, name: &str) -> Vec<&'a File> {
    let is_another_lab = |part: &str| Lab::ALL.iter().any(|&it| it != lab && it.name() == part);
    let could_be_it = |file: &&File| {
        file.name()
            .to_lowercase()
            .starts_with(name.trim_end_matches(".rs"))
            && !file.folder().split('/').any(is_another_lab)
    };
    files.iter().copied().filter(could_be_it).collect()
}

fn find_file<'a>(files: &[&'a File], lab: Lab, name: &str) -> Result<&'a File, String> {
    let mut found = candidates(files, lab, name);
    let word = lab.name().split('-').next().unwrap_or_default();
    let mut named = found.clone();
    named.retain(|it| it.folder().to_lowercase().contains(word));
    if named.len() == 1 && named[0].text().is_ok_and(|text| !has_todo(&text)) {
        found = named;
    }
    match found[..] {
        [file] if file.name() == name => Ok(file),
        [_, _, ..] => Err(format!(
            "cannot tell which is the {name} of {lab}: {}. Keep only one",
            paths(found)
        )),
        [] if files.iter().any(|it| it.name() == name) => Err(format!(
            "the only {name} is in another lab's folder. Ask for the work on {lab}"
        )),
        _ => Err(format!(
            "the {name} of {lab} is missing; found {}. Rename the right file, or ask for it",
            paths(files.iter().copied())
        )),
    }
}
