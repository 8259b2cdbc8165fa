//! Gathers one student's files, and unpacks their zip files within limits.
//!
//! The teaching page states the limits. They hold for all of a student's zip files together.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, ensure};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

use super::archive::{Archive, Packed};
use super::entry::{Entry, is_left_by_a_system};
use super::{File, Student, join, readable};

const MOST_ENTRIES: u64 = 200_000;
const MOST_MIB_OF_FILES: u64 = 500;
/// A zip file has more room than other files, since its `target` folder is still in it.
const MOST_MIB_OF_ZIPS: u64 = 2000;
const DEEPEST_ZIP: usize = 3;

const MIB: u64 = 1 << 20;

/// What to do about a zip file that is past a limit.
const ASK_FOR_LESS: &str = "Ask for only the files of this lab";

/// A student whose files are still coming in. Trouble with one of them ends that.
pub struct Intake<'a> {
    pub student: Student,
    scratch: &'a Path,
    entries: u64,
    bytes_of_files: u64,
    bytes_of_zips: u64,
    /// How many of their zip files are open, one inside the other.
    depth: usize,
}

impl<'a> Intake<'a> {
    pub fn new(name: String, scratch: &'a Path) -> Self {
        Self {
            student: Student {
                name,
                ..Student::default()
            },
            scratch,
            entries: 0,
            bytes_of_files: 0,
            bytes_of_zips: 0,
            depth: 0,
        }
    }

    /// Adds the file or folder at `location`, which the student called `path`.
    pub fn add_from_disk(&mut self, path: &str, location: &Path) {
        self.unless_in_trouble(|intake| intake.walk(path, location));
    }

    /// Adds an entry of the class's zip file, which the student called `path`.
    pub fn add_from_zip(&mut self, path: &str, packed: Packed) {
        self.unless_in_trouble(|intake| intake.unpack("the download", path, packed));
    }

    fn unless_in_trouble(&mut self, add: impl FnOnce(&mut Self) -> Result<()>) {
        if self.student.trouble.is_none() {
            self.student.trouble = add(self).err().map(|trouble| trouble.to_string());
        }
    }

    pub fn finish(self) -> Student {
        let mut student = self.student;
        student
            .files
            .sort_by(|one, other| one.path.cmp(&other.path));
        if owners(&student.files).len() > 1 {
            let trouble = "by the names of its files, the folder may hold several students. \
                           Check it as a class of its own";
            student.trouble = Some(trouble.to_owned());
        }
        student
    }

    fn walk(&mut self, path: &str, location: &Path) -> Result<()> {
        let entries = WalkDir::new(location).sort_by_file_name().into_iter();
        let kept =
            entries.filter_entry(|it| it.depth() == 0 || !is_skipped(&readable(it.file_name())));
        for entry in kept {
            let entry = entry.map_err(|_| {
                anyhow!("the folder, or one inside it, cannot be read. Check its permissions")
            })?;
            let inside: Vec<String> = entry.relative_path().iter().map(readable).collect();
            let path = join(path, &inside.join("/"));
            let is_a_folder = entry.file_type().is_dir() || path.is_empty();
            let location = entry.into_path();
            if is_a_folder || path.split('/').any(is_skipped) {
                continue;
            }
            // A link may lead to a folder, to nothing, or to a pipe that never ends.
            if !location.is_file() {
                self.add_file(path, None);
            } else if is_zip(&path) {
                self.open_zip(&path, &location)?;
            } else {
                self.add_file(path, Some(location));
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: String, location: Option<PathBuf>) {
        self.student.files.push(File { path, location });
    }

    fn open_zip(&mut self, path: &str, location: &Path) -> Result<()> {
        ensure!(
            self.depth < DEEPEST_ZIP,
            "{path} is nested more than {DEEPEST_ZIP} zip files deep. {ASK_FOR_LESS}"
        );
        let mut archive = Archive::open(location).map_err(|cause| damaged(path, cause))?;
        self.entries = self.entries.saturating_add(archive.entries());
        ensure!(
            self.entries <= MOST_ENTRIES,
            "{path} is past the limit of {MOST_ENTRIES} entries. {ASK_FOR_LESS}"
        );

        // A student's own name is no part of their paths, since it names no lab.
        let is_the_student = self.depth == 0 && path == self.student.name;
        let folder = if is_the_student { "" } else { path };
        self.depth += 1;
        let unpacked = archive.for_each(|packed| {
            let inside = join(folder, &packed.parts.join("/"));
            self.unpack(path, &inside, packed)
        });
        self.depth -= 1;
        unpacked.map_err(|error| match error.downcast::<zip::result::ZipError>() {
            Ok(cause) => damaged(path, cause),
            Err(trouble) => trouble,
        })
    }

    /// Unpacks an entry of the zip file that is called `zip`, under a name of our choosing.
    fn unpack(&mut self, zip: &str, path: &str, packed: Packed) -> Result<()> {
        if packed.is_folder {
            return Ok(());
        }
        ensure!(
            !packed.leads_outside,
            "{zip} names a path outside itself. Do not unpack it, and ask for another"
        );
        if path.split('/').any(is_skipped) {
            return Ok(());
        }
        ensure!(
            !packed.is_locked,
            "{zip} is locked with a password. Ask for one without"
        );
        self.make_room(zip, path, packed.size)?;
        if packed.is_link {
            self.add_file(path.to_owned(), None);
            return Ok(());
        }

        let mut file = NamedTempFile::new_in(self.scratch).map_err(|it| damaged(zip, it.kind()))?;
        let written = packed.unpack(file.as_file_mut());
        written.map_err(|cause| damaged(zip, cause))?;
        if is_zip(path) {
            self.open_zip(path, file.path())
        } else {
            let (_, location) = file.keep()?;
            self.add_file(path.to_owned(), Some(location));
            Ok(())
        }
    }

    /// Counts a file of this `size` towards its limit, before any of it is unpacked.
    fn make_room(&mut self, zip: &str, path: &str, size: u64) -> Result<()> {
        let (bytes, most_mib) = if is_zip(path) {
            (&mut self.bytes_of_zips, MOST_MIB_OF_ZIPS)
        } else {
            (&mut self.bytes_of_files, MOST_MIB_OF_FILES)
        };
        // The path counts too, since it is kept in memory.
        *bytes = bytes.saturating_add(size).saturating_add(path.len() as u64);
        ensure!(
            *bytes <= most_mib * MIB,
            "{zip} unpacks to more than the limit of {most_mib} MiB. {ASK_FOR_LESS}"
        );
        Ok(())
    }
}

fn damaged(zip: &str, cause: impl Display) -> Error {
    anyhow!(
        "{zip} cannot be unpacked, and may be damaged ({cause}). Try it yourself, or ask for it again"
    )
}

/// Whether a file or folder of this `name` is no part of anyone's work. Cargo builds in `target`.
fn is_skipped(name: &str) -> bool {
    name == "target" || is_left_by_a_system(name)
}

fn is_zip(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip")
}

/// The students that Canvas or Moodle has named in the paths of these `files`.
fn owners(files: &[File]) -> BTreeSet<String> {
    let parts = files.iter().flat_map(|file| file.path.split('/'));
    let entries = parts.filter_map(|part| Entry::named_by_a_system(part, false));
    entries.map(|entry| entry.student).collect()
}
