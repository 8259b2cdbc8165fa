//! The labs, copied from the workspace that holds this program.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use labkit::output::note;

use crate::files::{self, Files, Stored};
use crate::git;
use crate::lab::Lab;
use crate::ours::Ours;

/// The top folder of the workspace.
pub fn root() -> PathBuf {
    // Cargo names the folder again at every run, which holds even if it has been moved.
    let package = env::var_os("CARGO_MANIFEST_DIR");
    let package = package.unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).join("../../..")
}

/// A copy of the workspace, in memory.
pub struct Labs {
    pub files: Files,
    pub ours: Ours,
    /// Whether it holds an edit to golf that may never have been meant for the class.
    pub has_edited_golf: bool,
}

impl Labs {
    /// Copies the last commit, since the checkout may have been edited. It warns if that leaves
    /// out a change to this `lab`.
    pub fn copy(lab: Lab) -> Result<Self> {
        let root = root();
        let cannot_copy = || format!("cannot copy the labs from {}", root.display());
        if git::last_commit(&root).is_err() {
            note("Git gives no commit here, so the labs are taken as they stand");
            return Ok(Self {
                has_edited_golf: !lab_fingerprint::is_shipped(&root.join("minigolf")),
                ..Self::of(read_without_git().with_context(cannot_copy)?)?
            });
        }
        let tree = git::read_the_last_commit(&root).with_context(cannot_copy)?;
        // The instructor may have added a rule, and would take it that the class had passed it.
        // The steps are built from this lab and its earlier ones, but from no manual.
        let mut paths = vec![":!*.md", lab.name()];
        paths.extend(lab.earlier_labs().iter().map(|earlier| earlier.name()));
        git::warn_of_changes(&root, &paths)?;
        Self::of(tree.files)
    }

    /// The workspace that has these `files`.
    pub fn of(files: Files) -> Result<Self> {
        Ok(Self {
            ours: Ours::read(&files)?,
            files,
            has_edited_golf: false,
        })
    }

    /// Makes a `folder` hold just these files. If it does already, Cargo sees no change.
    pub fn mirror(&self, folder: &Path) -> Result<()> {
        // Not every disk keeps a file's mode.
        if !files::read(folder).is_ok_and(|there| bytes(&there).eq(bytes(&self.files))) {
            let _ = fs::remove_dir_all(folder);
            files::write(&self.files, folder)?;
        }
        Ok(())
    }
}

fn bytes(files: &Files) -> impl Iterator<Item = (&String, &Vec<u8>)> {
    files.iter().map(|(path, file)| (path, &file.bytes))
}

/// The workspace as it stands, without whatever else has been saved in its top folder.
pub fn read_without_git() -> Result<Files> {
    let root = root();
    let mut all = Files::new();
    for lab in Lab::ALL {
        for (path, file) in files::read(&root.join(lab.name()))? {
            all.insert(format!("{lab}/{path}"), file);
        }
    }
    for name in ["Cargo.toml", "Cargo.lock"] {
        all.insert(name.to_owned(), Stored::read(&root.join(name))?);
    }
    Ok(all)
}
