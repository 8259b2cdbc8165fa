//! A folder's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// The bytes of each file, by its path within the folder. A path has `/` on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// All that is in a `folder`, without Cargo's builds.
pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let entries = WalkDir::new(folder).into_iter();
    for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
        let entry = entry?;
        if entry.path().is_file() {
            let path = entry.relative_path().to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Those of the `files` that are in a `folder`, by their paths within it.
pub fn within(files: &Files, folder: &str) -> Files {
    let inside = files.iter().filter_map(|(path, bytes)| {
        let path = path.strip_prefix(folder)?.strip_prefix('/')?;
        Some((path.to_owned(), bytes.clone()))
    });
    inside.collect()
}

/// The text of the file at this `path`.
pub fn text(files: &Files, path: &str) -> Result<String> {
    let bytes = files.get(path);
    let bytes = bytes.with_context(|| format!("{path} is missing. Restore it"))?;
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

/// Puts the `files` into a `folder`.
pub fn write(files: &Files, folder: &Path) -> Result<()> {
    for (path, bytes) in files {
        write_file(&folder.join(path), bytes)?;
    }
    Ok(())
}

/// Writes a file, and makes the folders that it needs.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    Ok(fs::write(path, contents)?)
}
