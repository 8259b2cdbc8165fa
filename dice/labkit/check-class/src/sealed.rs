//! Zip files that we can tell for our own, so that no other file is ever replaced.

use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, Cursor, Write};
use std::path::Path;

use anyhow::Result;
use fnv::FnvHasher;
use tempfile::NamedTempFile;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use crate::files::Files;

const SEAL_LENGTH: usize = 16;

/// No zip file of ours is as large as this, and a download may be far larger.
const MOST_BYTES: u64 = 100 << 20;

/// The comment that ends a zip file of ours is a hash of this word and of all before the comment.
/// So one kind never replaces the other.
pub struct Seal(&'static str);

impl Seal {
    /// An empty word adds nothing to the hash. The feedback zips that instructors already have are
    /// sealed so, and with any word a run would refuse to replace them.
    pub const FEEDBACK: Self = Self("");
    pub const HANDOUT: Self = Self("handout");

    /// A zip file of these `files`, which all get this `date`.
    pub fn zip(&self, files: &Files, date: DateTime) -> Result<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().last_modified_time(date);
        for (name, file) in files {
            writer.start_file(name, options.unix_permissions(file.mode()))?;
            writer.write_all(&file.bytes)?;
        }
        writer.set_comment(" ".repeat(SEAL_LENGTH))?;
        let mut bytes = writer.finish()?.into_inner();
        bytes.truncate(bytes.len() - SEAL_LENGTH);
        bytes.extend(self.of(&bytes).bytes());
        Ok(bytes)
    }

    /// Whether this `location` is free, or has a zip file just as we wrote it.
    pub fn may_replace(&self, location: &Path) -> bool {
        let Ok(found) = fs::symlink_metadata(location) else {
            return true;
        };
        let is_sealed = |bytes: Vec<u8>| {
            let (sealed, comment) = bytes.split_at(bytes.len().saturating_sub(SEAL_LENGTH));
            comment == self.of(sealed).as_bytes()
        };
        found.is_file() && found.len() <= MOST_BYTES && fs::read(location).is_ok_and(is_sealed)
    }

    fn of(&self, bytes: &[u8]) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(self.0.as_bytes());
        hasher.write(bytes);
        format!("{:0SEAL_LENGTH$x}", hasher.finish())
    }
}

pub fn check_is_writable(location: &Path) -> io::Result<()> {
    draft_beside(location).map(drop)
}

/// Puts a whole `zip` file in its place at once.
pub fn write(location: &Path, zip: &[u8]) -> Result<()> {
    let mut draft = draft_beside(location)?;
    draft.write_all(zip)?;
    draft.persist(location)?;
    Ok(())
}

/// A temporary file in the same folder, with the permissions of any other new file.
fn draft_beside(location: &Path) -> io::Result<NamedTempFile> {
    let folder = location.parent().unwrap_or(location);
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}
