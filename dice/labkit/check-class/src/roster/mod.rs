//! The first stage: from a download to its students and their files.

mod archive;
mod entry;
mod file;
mod intake;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::interrupt;
use archive::Archive;
use entry::{Entry, Holds, is_left_by_a_system};
pub use file::File;
use intake::Intake;

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct Student {
    /// The name of their row.
    pub name: String,
    pub is_late: bool,
    /// Whether they typed a text or a link into the course's site. It is never read.
    pub has_typed_text: bool,
    /// Their files, in the order of their paths. A zip file counts as a folder.
    pub files: Vec<File>,
    /// Why those may not be all of their files, or not theirs alone, and what to do.
    pub trouble: Option<String>,
}

/// The students of a `class`, which is a folder or a zip file, in the order of their names.
/// Whatever is zipped is unpacked into `scratch`.
pub fn read(class: &Path, scratch: &Path) -> Result<Vec<Student>> {
    let shown = class.display();
    let mut roster = Roster {
        scratch,
        intakes: BTreeMap::new(),
    };
    if class.is_dir() {
        let read = roster.read_folder(class);
        read.with_context(|| format!("cannot read the folder '{shown}'"))?;
    } else if class.is_file() {
        roster.read_zip(class).with_context(|| {
            format!("cannot read '{shown}' as a zip file. Download it again, or name a folder")
        })?;
    } else {
        bail!("there is no folder or zip file '{shown}'");
    }
    ensure!(
        !roster.intakes.is_empty(),
        "'{shown}' is empty; put a folder or a file in it for each student"
    );
    Ok(roster.intakes.into_values().map(Intake::finish).collect())
}

/// The students so far, by name.
struct Roster<'a> {
    scratch: &'a Path,
    intakes: BTreeMap<String, Intake<'a>>,
}

impl<'a> Roster<'a> {
    fn read_folder(&mut self, class: &Path) -> Result<()> {
        for found in fs::read_dir(class)? {
            interrupt::check()?;
            let found = found?;
            let name = readable(&found.file_name());
            let location = found.path();
            if let Some((intake, path)) = self.admit(&name, location.is_dir()) {
                intake.add_from_disk(path, &location);
            }
        }
        Ok(())
    }

    fn read_zip(&mut self, class: &Path) -> Result<()> {
        let mut archive = Archive::open(class)?;
        // Zipping the folder `class` gives a `class.zip` that holds only that folder.
        let own_name = readable(class.file_stem().unwrap_or_default());
        let mut is_wrapped = true;
        archive.for_each(|packed| {
            if let Some(top) = packed.parts.first() {
                is_wrapped &= *top == own_name || is_left_by_a_system(top);
            }
            Ok(())
        })?;

        archive.for_each(|packed| {
            let parts = match &packed.parts[..] {
                [top, inside @ ..] if is_wrapped && *top == own_name => inside.to_vec(),
                parts => parts.to_vec(),
            };
            if let [name, inside @ ..] = &parts[..]
                && let Some((intake, path)) =
                    self.admit(name, packed.is_folder || !inside.is_empty())
            {
                intake.add_from_zip(&join(path, &inside.join("/")), packed);
            }
            Ok(())
        })
    }

    /// Enrols the student whose entry has this `name`. If it holds files, this gives where
    /// they go: to which student, and under which path.
    fn admit<'n>(&mut self, name: &'n str, is_folder: bool) -> Option<(&mut Intake<'a>, &'n str)> {
        if is_left_by_a_system(name) {
            return None;
        }
        let entry = Entry::parse(name, is_folder);
        let known = self.intakes.entry(entry.student.clone());
        let intake = known.or_insert_with(|| Intake::new(entry.student, self.scratch));
        intake.student.is_late |= entry.is_late;
        match entry.holds {
            Holds::Files { path } => Some((intake, path)),
            Holds::TypedText => {
                intake.student.has_typed_text = true;
                None
            }
        }
    }
}

/// A name from the disk. Two that are not Unicode still come out different.
fn readable(name: &OsStr) -> String {
    match name.to_str() {
        Some(name) => name.to_owned(),
        None => name.as_encoded_bytes().escape_ascii().to_string(),
    }
}

/// Joins two paths, of which either may be empty.
fn join(folder: &str, inside: &str) -> String {
    format!("{folder}/{inside}").trim_matches('/').to_owned()
}

#[cfg(test)]
mod tests;
