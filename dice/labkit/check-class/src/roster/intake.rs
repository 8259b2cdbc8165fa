//! Gathers one student's files, and unpacks their zip files within limits.
//!
//! The page on check-class states the limits. They hold for all of a student's zip files together.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::NamedTempFile;
use walkdir::WalkDir;
use zip::result::ZipError;

use super::archive::{Archive, Packed};
use super::kind::{is_hidden, is_litter};
use super::{File, Kind, Student, Trouble, ZipFlaw, join, readable};
use crate::scratch;

const MOST_ENTRIES: u64 = 200_000;
const MOST_MIB_OF_FILES: u64 = 500;
/// A zip file has more room than other files, since its `target` folder is still in it.
const MOST_MIB_OF_ZIPS: u64 = 2000;
const DEEPEST_ZIP: usize = 3;

const MIB: u64 = 1 << 20;

/// A student whose files are still coming in. [`Trouble`] with one of them ends that. An
/// error is never the student's doing, and stops the run.
pub struct Intake<'a> {
    pub student: Student,
    scratch: &'a Path,
    entries: u64,
    bytes_of_files: u64,
    bytes_of_zips: u64,
    /// The paths of their zip files that are open, one inside the other.
    open_zips: Vec<String>,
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
            open_zips: Vec::new(),
        }
    }

    pub fn finish(self) -> Student {
        let mut student = self.student;
        student
            .files
            .sort_by(|one, other| one.path.cmp(&other.path));
        student
    }

    /// Adds the file or folder at `location`, which the student called `path`.
    pub fn add_from_disk(&mut self, path: &str, location: &Path) -> Result<()> {
        let mut entries = WalkDir::new(location).sort_by_file_name().into_iter();
        while self.student.trouble.is_none()
            && let Some(entry) = entries.next()
        {
            let Ok(entry) = entry else {
                self.student.trouble = Some(Trouble::UnreadableFolder);
                break;
            };
            let inside: Vec<String> = entry.relative_path().iter().map(readable).collect();
            let path = join(path, &inside.join("/"));
            let is_a_folder = entry.file_type().is_dir() || path.is_empty();
            let is_skipped = self.skips(&path);
            if is_skipped && is_a_folder {
                entries.skip_current_dir();
            }
            if is_skipped || is_a_folder {
                continue;
            }

            let location = entry.into_path();
            // A link may lead to a folder, to nothing, or to a pipe that never ends.
            if !location.is_file() {
                self.add_file(path, None);
            } else if Kind::of(&path) == Kind::Zip {
                self.add_zip(&path, &location)?;
            } else {
                self.add_file(path, Some(location));
            }
        }
        Ok(())
    }

    /// Adds all that is in the zip file at `location`, which the student called `path`.
    pub fn add_zip(&mut self, path: &str, location: &Path) -> Result<()> {
        // A student's own name is no part of their paths, since it names no lab.
        let is_the_student = self.open_zips.is_empty() && path == self.student.name;
        let folder = if is_the_student { "" } else { path };

        self.open_zips.push(path.to_owned());
        if let Err(error) = self.unpack_all(folder, location) {
            self.refuse_zip(ZipFlaw::Damaged(error.downcast::<ZipError>()?.to_string()));
        }
        self.open_zips.pop();
        Ok(())
    }

    fn unpack_all(&mut self, folder: &str, location: &Path) -> Result<()> {
        if self.open_zips.len() > DEEPEST_ZIP {
            let most_zips = DEEPEST_ZIP;
            self.refuse_zip(ZipFlaw::TooDeep { most_zips });
            return Ok(());
        }
        let mut archive = Archive::open(location)?;
        self.entries = self.entries.saturating_add(archive.entries());
        if self.entries > MOST_ENTRIES {
            let most_entries = MOST_ENTRIES;
            self.refuse_zip(ZipFlaw::TooManyEntries { most_entries });
            return Ok(());
        }
        archive.for_each(|packed| {
            let path = join(folder, &packed.parts.join("/"));
            self.add_from_zip(&path, packed)
        })
    }

    /// Adds an entry of a zip file, which the student called `path`.
    pub fn add_from_zip(&mut self, path: &str, packed: Packed) -> Result<()> {
        if packed.leads_outside && !packed.is_folder {
            self.refuse_zip(ZipFlaw::LeadsOutside);
        }
        if self.student.trouble.is_some() || self.skips(path) || packed.is_folder {
            return Ok(());
        }

        if packed.is_locked {
            self.refuse_zip(ZipFlaw::Locked);
        } else if let Err(flaw) = self.make_room(path, packed.size) {
            self.refuse_zip(flaw);
        } else if packed.is_link {
            self.add_file(path.to_owned(), None);
        } else {
            self.unpack(path, packed)?;
        }
        Ok(())
    }

    /// Unpacks an entry under a name of our choosing.
    fn unpack(&mut self, path: &str, packed: Packed) -> Result<()> {
        let made = NamedTempFile::new_in(self.scratch);
        let mut file = made.map_err(|cause| scratch::unusable(&cause))?;
        match packed.unpack(file.as_file_mut()) {
            Err(ZipError::Io(cause)) if scratch::is_full(&cause) => {
                return Err(scratch::unusable(&cause));
            }
            Err(cause) => self.refuse_zip(ZipFlaw::Damaged(cause.to_string())),
            Ok(()) if Kind::of(path) == Kind::Zip => self.add_zip(path, file.path())?,
            Ok(()) => {
                let (_, location) = file.keep()?;
                self.add_file(path.to_owned(), Some(location));
            }
        }
        Ok(())
    }

    /// Counts a file of this `size` towards its limit, before any of it is unpacked.
    fn make_room(&mut self, path: &str, size: u64) -> Result<(), ZipFlaw> {
        let (bytes, most_mib) = if Kind::of(path) == Kind::Zip {
            (&mut self.bytes_of_zips, MOST_MIB_OF_ZIPS)
        } else {
            (&mut self.bytes_of_files, MOST_MIB_OF_FILES)
        };
        // The path counts too, since it is kept in memory.
        *bytes = bytes.saturating_add(size).saturating_add(path.len() as u64);
        if *bytes > most_mib * MIB {
            return Err(ZipFlaw::TooLarge { most_mib });
        }
        Ok(())
    }

    /// Whether this `path` is left out. Cargo builds in `target`.
    fn skips(&mut self, path: &str) -> bool {
        let is_left_out = |name: &&str| *name == "target" || is_hidden(name) || is_litter(name);
        let Some(name) = path.split('/').find(is_left_out) else {
            return false;
        };
        if !is_litter(name) {
            self.student.skipped.get_or_insert_with(|| name.to_owned());
        }
        true
    }

    fn add_file(&mut self, path: String, location: Option<PathBuf>) {
        self.student.files.push(File { path, location });
    }

    /// Gives up on the zip file that is being read.
    fn refuse_zip(&mut self, flaw: ZipFlaw) {
        let path = self.open_zips.last().cloned();
        self.student
            .trouble
            .get_or_insert(Trouble::Zip { path, flaw });
    }
}
