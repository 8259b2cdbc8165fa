//! A file that a student handed in.

use std::fs;
use std::io::Read;
use std::path::PathBuf;

/// A file of Rust is read into memory, and no student writes one of this size.
const MOST_MIB_OF_CODE: u64 = 4;

/// One of a student's files. Each error of its methods says what to do.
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

    /// Whether its name ends in one of these `extensions`, in any letter case.
    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        let Some((_, extension)) = self.name().rsplit_once('.') else {
            return false;
        };
        extensions.contains(&extension.to_lowercase().as_str())
    }

    pub fn open(&self) -> Result<fs::File, String> {
        let Some(location) = &self.location else {
            return Err(format!(
                "{} is only a link. Ask for the file itself",
                self.path
            ));
        };
        fs::File::open(location).map_err(|_| self.unreadable())
    }

    /// Its text, for a file of Rust.
    pub fn code(&self) -> Result<String, String> {
        let path = &self.path;
        let most_bytes = MOST_MIB_OF_CODE << 20;
        let mut bytes = Vec::new();
        let read = self.open()?.take(most_bytes + 1).read_to_end(&mut bytes);
        if read.map_err(|_| self.unreadable())? as u64 > most_bytes {
            return Err(format!(
                "{path} is larger than {MOST_MIB_OF_CODE} MiB. Open it yourself"
            ));
        }
        String::from_utf8(bytes)
            .map_err(|_| format!("{path} is not text in UTF-8. Save it as that, and check again"))
    }

    fn unreadable(&self) -> String {
        format!("{} cannot be read. Check its permissions", self.path)
    }
}
