//! A folder's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Each file, by its path within the folder. A path has `/` on every system.
pub type Files = BTreeMap<String, Stored>;

/// All that git keeps of a file.
#[derive(Clone, Debug)]
pub struct Stored {
    pub bytes: Vec<u8>,
    pub is_executable: bool,
}

impl Stored {
    /// A file that is no program.
    pub fn plain(bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            bytes: bytes.into(),
            is_executable: false,
        }
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        Ok(Self {
            bytes: fs::read(path)?,
            #[cfg(unix)]
            is_executable: fs::metadata(path)?.permissions().mode() & 0o100 != 0,
            #[cfg(not(unix))]
            is_executable: false,
        })
    }

    /// Its permissions on Unix.
    pub fn mode(&self) -> u32 {
        if self.is_executable { 0o755 } else { 0o644 }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

/// All that is in a `folder`, without Cargo's builds.
pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let entries = WalkDir::new(folder).into_iter();
    for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
        let entry = entry?;
        if entry.path().is_file() {
            let path = entry.relative_path().to_string_lossy().replace('\\', "/");
            files.insert(path, Stored::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Those of the `files` that are in a `folder`, by their paths within it.
pub fn within(files: &Files, folder: &str) -> Files {
    let inside = files.iter().filter_map(|(path, file)| {
        let path = path.strip_prefix(folder)?.strip_prefix('/')?;
        Some((path.to_owned(), file.clone()))
    });
    inside.collect()
}

/// The text of the file at this `path`.
pub fn text(files: &Files, path: &str) -> Result<String> {
    let text = files.get(path).map(Stored::text);
    text.with_context(|| format!("{path} is missing. Restore it"))
}

/// Puts the `files` into a `folder`.
pub fn write(files: &Files, folder: &Path) -> Result<()> {
    for (path, file) in files {
        let path = folder.join(path);
        write_file(&path, &file.bytes)?;
        #[cfg(unix)]
        fs::set_permissions(&path, fs::Permissions::from_mode(file.mode()))?;
    }
    Ok(())
}

/// Writes a file, and makes the folders that it needs.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    Ok(fs::write(path, contents)?)
}
