//! The labs, copied from the workspace that holds this program.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use labkit::output::note;

use crate::files::{self, Files};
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

/// A copy of the workspace, in which the students' work can be built.
pub struct Labs {
    pub folder: PathBuf,
    /// What that folder held at first.
    pub files: Files,
    pub ours: Ours,
    /// Whether it holds an edit to golf that may never have been meant for the class.
    pub has_edited_golf: bool,
}

impl Labs {
    /// Copies the last commit into `folder`, since the checkout may have been edited. It warns
    /// if that leaves out a change to this `lab`.
    pub fn copy(lab: Lab, folder: &Path) -> Result<Self> {
        let root = root();
        let cannot_copy = || format!("cannot copy the labs from {}", root.display());
        if git::last_commit(&root).is_err() {
            note("Git gives no commit here, so the labs are taken as they stand");
            files::write(&read_without_git().with_context(cannot_copy)?, folder)?;
            return Ok(Self {
                has_edited_golf: !lab_fingerprint::is_shipped(&folder.join("minigolf")),
                ..Self::read(folder)?
            });
        }
        git::copy_the_last_commit(&root, folder).with_context(cannot_copy)?;
        // The instructor may have added a rule, and would take it that the class had passed it.
        // The steps are built from this lab and its earlier ones, but from no manual.
        let mut paths = vec![":!*.md", lab.name()];
        paths.extend(lab.earlier_labs().iter().map(|earlier| earlier.name()));
        git::warn_of_changes(&root, &paths)?;
        Self::read(folder)
    }

    /// The copy that is in this `folder`.
    pub fn read(folder: &Path) -> Result<Self> {
        let files = files::read(folder)?;
        Ok(Self {
            folder: folder.to_owned(),
            ours: Ours::read(&files)?,
            files,
            has_edited_golf: false,
        })
    }

    /// Makes another `folder` the same as this one. If it is already, Cargo sees no change.
    pub fn mirror(&self, folder: &Path) -> Result<()> {
        if !files::read(folder).is_ok_and(|there| there == self.files) {
            let _ = fs::remove_dir_all(folder);
            files::write(&self.files, folder)?;
        }
        Ok(())
    }
}

/// The workspace as it stands, without whatever else has been saved in its top folder.
pub fn read_without_git() -> Result<Files> {
    let root = root();
    let mut all = Files::new();
    for lab in Lab::ALL {
        for (path, bytes) in files::read(&root.join(lab.name()))? {
            all.insert(format!("{lab}/{path}"), bytes);
        }
    }
    for name in ["Cargo.toml", "Cargo.lock"] {
        all.insert(name.to_owned(), fs::read(root.join(name))?);
    }
    Ok(all)
}
