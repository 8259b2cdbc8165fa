//! Reads a zip file one entry at a time, so that a huge one needs no more memory.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::Result;
use zip::read::{Config, ZipFileEntry, ZipReadOptions};
use zip::result::ZipResult;
use zip::unstable::read::ZipIterable;

use crate::interrupt;

/// An open zip file.
pub struct Archive(ZipIterable<BufReader<File>>);

/// An entry of a zip file.
pub struct Packed<'a> {
    /// Its path, as in `["src", "frog.rs"]`. This is never used as a path on the disk.
    pub parts: Vec<String>,
    /// Whether that path has a `..`, or starts at the top of a disk.
    pub leads_outside: bool,
    pub is_folder: bool,
    pub is_link: bool,
    pub is_locked: bool,
    /// Its size when it is unpacked, as the zip file gives it.
    pub size: u64,
    entry: ZipFileEntry<'static>,
    reader: &'a mut BufReader<File>,
}

impl Archive {
    pub fn open(location: &Path) -> ZipResult<Self> {
        let reader = BufReader::new(File::open(location)?);
        Ok(Self(ZipIterable::try_new(reader, Config::default())?))
    }

    pub fn entries(&self) -> u64 {
        self.0.len() as u64
    }

    /// Hands each entry to `visit`, until that fails.
    pub fn for_each(&mut self, mut visit: impl FnMut(Packed) -> Result<()>) -> Result<()> {
        let entries = self.0.files()?;
        while let Some(entry) = entries.next() {
            interrupt::check()?;
            visit(Packed::new(entry?, entries.reader_mut())?)?;
        }
        Ok(())
    }
}

impl<'a> Packed<'a> {
    fn new(entry: ZipFileEntry<'static>, reader: &'a mut BufReader<File>) -> ZipResult<Self> {
        // Windows PowerShell separates the parts with backslashes.
        let name = entry.name()?.replace('\\', "/");
        let parts = name.split('/').filter(|part| !["", "."].contains(part));
        let parts: Vec<String> = parts.map(String::from).collect();
        let starts_at_the_top = name.starts_with('/') || name.get(1..3) == Some(":/");
        let goes_up = parts.iter().any(|part| part == "..");
        Ok(Self {
            parts,
            leads_outside: starts_at_the_top || goes_up,
            is_folder: name.ends_with('/'),
            is_link: entry.is_symlink(),
            is_locked: entry.encrypted(),
            size: entry.size(),
            entry,
            reader,
        })
    }

    /// Writes the entry to a `file`. It fails if the entry is not of the size that it claims.
    pub fn unpack(self, file: &mut File) -> ZipResult<()> {
        let contents = self.entry.with_reader(self.reader, ZipReadOptions::new())?;
        // Reading past the end also has the checksum tested.
        let written = io::copy(&mut contents.take(self.size + 1), file)?;
        if written != self.size {
            return Err(io::Error::other("a file is not of the size that it claims").into());
        }
        Ok(())
    }
}
