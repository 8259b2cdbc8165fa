//! The first stage: from a download to its students and their files.

mod archive;
mod canvas;
mod entry;
mod file;
mod intake;
mod kind;
mod loose;
mod top;
mod trouble;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use zip::result::ZipError;

use crate::interrupt;
use crate::ours::Ours;
use archive::Archive;
use canvas::Canvas;
pub use entry::{Account, Upload, owner};
use entry::{Entry, Holds, is_nobody};
pub use file::File;
use intake::Intake;
pub use kind::{Kind, letters};
use top::Zipped;
pub use trouble::{FileFlaw, Trouble, ZipFlaw};

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct Student {
    /// The name of their row.
    pub name: String,
    /// It is `None` if no course site has named them.
    pub account: Option<Account>,
    /// What they uploaded to Canvas, as it came. A zip file is one upload.
    pub uploads: Vec<Upload>,
    /// Whether no other name in the download looks like one from Canvas.
    pub has_the_only_name: bool,
    pub is_late: bool,
    /// Whether they typed a text or a link into the course's site. It is never read.
    pub has_typed_text: bool,
    /// Their files, in the order of their paths. A zip file counts as a folder.
    pub files: Vec<File>,
    /// The name of something of theirs that was left out: `target`, or a hidden file or folder.
    pub skipped: Option<String>,
    /// Why those may not be all of their files.
    pub trouble: Option<Trouble>,
}

/// The students of a `class`, which is a folder or a zip file, in the order of their names.
/// Whatever is zipped is unpacked into `scratch`.
pub fn read(class: &Path, ours: &Ours, scratch: &Path) -> Result<Vec<Student>> {
    let shown = class.display();
    let mut roster = Roster {
        scratch,
        canvas: Canvas::default(),
        intakes: BTreeMap::new(),
    };
    if class.is_dir() {
        roster.read_folder(class, ours)?;
    } else if class.is_file() {
        if let Err(error) = roster.read_zip(class, ours) {
            return Err(error.downcast::<ZipError>()?).context(format!(
                "cannot read '{shown}' as a zip file. Download it again, or name a folder"
            ));
        }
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
    canvas: Canvas,
    intakes: BTreeMap<String, Intake<'a>>,
}

impl<'a> Roster<'a> {
    fn read_folder(&mut self, class: &Path, ours: &Ours) -> Result<()> {
        let cannot_read = || format!("cannot read the folder '{}'", class.display());
        let mut entries = BTreeMap::new();
        for found in fs::read_dir(class).with_context(cannot_read)? {
            let found = found.with_context(cannot_read)?;
            entries.insert(readable(&found.file_name()), found.path());
        }
        entries.retain(|name, _| !is_nobody(name));
        if top::is_one_student(class, &entries, ours) {
            return self.add_from_disk(&own_name(class)?, class);
        }
        let files = entries.iter().filter(|(_, location)| !location.is_dir());
        self.canvas = Canvas::of(&files.map(|(name, _)| name.clone()).collect());
        for (name, location) in entries {
            interrupt::check()?;
            self.add_from_disk(&name, &location)?;
        }
        Ok(())
    }

    fn add_from_disk(&mut self, name: &str, location: &Path) -> Result<()> {
        match self.admit(name, location.is_dir()) {
            Some((intake, path)) => intake.add_from_disk(path, location),
            None => Ok(()),
        }
    }

    fn read_zip(&mut self, class: &Path, ours: &Ours) -> Result<()> {
        let mut archive = Archive::open(class)?;
        let Zipped::Class { wrapper, files } = Zipped::of(&mut archive, ours)? else {
            return match self.admit(&own_name(class)?, false) {
                Some((intake, path)) => intake.add_zip(path, class),
                None => Ok(()),
            };
        };
        self.canvas = Canvas::of(&files);
        archive.for_each(|packed| {
            if let [name, inside @ ..] = &top::unwrapped(&packed, wrapper.as_deref())[..]
                && !is_nobody(name)
                && let Some((intake, path)) =
                    self.admit(name, packed.is_folder || !inside.is_empty())
            {
                intake.add_from_zip(&join(path, &inside.join("/")), packed)?;
            }
            Ok(())
        })
    }

    /// Enrols the student whose entry has this `name`. If it holds files, this gives where
    /// they go: to which student, and under which path.
    fn admit<'n>(&mut self, name: &'n str, is_folder: bool) -> Option<(&mut Intake<'a>, &'n str)> {
        let mut entry = Entry::parse(name, is_folder);
        if self.canvas.impostors.contains(&entry.student) {
            entry = Entry::unnamed(name, is_folder);
        }
        let known = self.intakes.entry(entry.student.clone());
        let intake = known.or_insert_with(|| Intake::new(entry.student, self.scratch));
        let student = &mut intake.student;
        student.has_the_only_name = self.canvas.has_one_name;
        student.is_late |= entry.is_late;
        student.account = student.account.take().or(entry.account);
        match entry.holds {
            Holds::Files { path } => Some((intake, path)),
            Holds::Upload { id, path } => {
                student.uploads.push(Upload {
                    id: id.to_owned(),
                    name: path.to_owned(),
                });
                Some((intake, path))
            }
            Holds::TypedText => {
                student.has_typed_text = true;
                None
            }
        }
    }
}

/// The name of a file or folder, even if it was given as `.`.
fn own_name(location: &Path) -> Result<String> {
    let whole = location.canonicalize()?;
    let name = location.file_name().or(whole.file_name());
    Ok(readable(name.unwrap_or_default()))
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
