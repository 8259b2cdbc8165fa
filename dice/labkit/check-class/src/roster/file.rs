//! A file that a student handed in.

use std::fs;
use std::io::Read;
use std::path::PathBuf;

use super::{FileFlaw, Kind, Trouble};

/// A file of Rust is read into memory, and no student writes one of this size.
const MOST_MIB_OF_CODE: u64 = 4;

/// One of a student's files.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Where the student put it, such as `work.zip/src/frog.rs`.
    pub path: String,
    /// Where it is on this machine. A link that leads to no file has no such place.
    pub location: Option<PathBuf>,
}

impl File {
    /// The last part of its path.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// The rest of its path, which is empty or ends in a slash.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - self.name().len()]
    }

    pub fn kind(&self) -> Kind {
        Kind::of(&self.path)
    }

    pub fn open(&self) -> Result<fs::File, Trouble> {
        let Some(location) = &self.location else {
            return Err(self.trouble(FileFlaw::OnlyALink));
        };
        fs::File::open(location).map_err(|_| self.trouble(FileFlaw::Unreadable))
    }

    /// Its text, for a file of Rust.
    pub fn code(&self) -> Result<String, Trouble> {
        let most_mib = MOST_MIB_OF_CODE;
        let most_bytes = most_mib << 20;
        let mut bytes = Vec::new();
        let read = self.open()?.take(most_bytes + 1).read_to_end(&mut bytes);
        let length = read.map_err(|_| self.trouble(FileFlaw::Unreadable))?;
        if length as u64 > most_bytes {
            return Err(self.trouble(FileFlaw::TooLarge { most_mib }));
        }
        String::from_utf8(bytes).map_err(|_| self.trouble(FileFlaw::NotUtf8))
    }

    fn trouble(&self, flaw: FileFlaw) -> Trouble {
        let path = self.path.clone();
        Trouble::File { path, flaw }
    }
}
