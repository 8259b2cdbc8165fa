//! Our side of the work: the labs, copied from the workspace that holds this program.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use labkit::output::note;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::lab::Lab;

/// The top folder of the workspace.
fn root() -> PathBuf {
    // Cargo names the folder again at every run, which holds even if it has been moved.
    let package = env::var_os("CARGO_MANIFEST_DIR");
    let package = package.unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).join("../../..")
}

/// A file in the `src` folder of a lab or of its starter.
#[derive(Clone, Debug)]
pub struct OurFile {
    pub lab: Lab,
    /// Its path within that folder.
    pub name: String,
    pub text: String,
}

/// Our code for all five labs.
#[derive(Debug, Default)]
pub struct Ours {
    pub finished: Vec<OurFile>,
    pub starters: Vec<OurFile>,
}

/// A copy of the workspace, in which the students' work can be built.
pub struct Labs {
    pub folder: PathBuf,
    pub ours: Ours,
    /// Whether it holds an edit to golf that may never have been meant for the class.
    pub has_edited_golf: bool,
}

impl Labs {
    /// Copies the last commit into `folder`, since the checkout may have been edited. It warns
    /// if that leaves out a change to this `lab`.
    pub fn copy(lab: Lab, folder: &Path) -> Result<Self> {
        let root = root();
        let labs = Self::copy_from(&root, lab, folder);
        labs.with_context(|| format!("cannot copy the labs from {}", root.display()))
    }

    fn copy_from(root: &Path, lab: Lab, folder: &Path) -> Result<Self> {
        let mut has_edited_golf = false;
        if has_a_commit(root) {
            copy_the_last_commit(root, folder)?;
            warn_of_changes(root, lab)?;
        } else {
            note("Git gives no commit here, so the labs are taken as they stand");
            for name in Lab::ALL.map(Lab::name) {
                copy_tree(&root.join(name), &folder.join(name))?;
            }
            for name in ["Cargo.toml", "Cargo.lock"] {
                write_file(&folder.join(name), fs::read(root.join(name))?)?;
            }
            has_edited_golf = !lab_fingerprint::is_shipped(&folder.join("minigolf"));
        }

        let mut ours = Ours::default();
        for lab in Lab::ALL {
            let home = folder.join(lab.name());
            ours.finished.extend(read_sources(lab, &home.join("src"))?);
            ours.starters
                .extend(read_sources(lab, &home.join("starter/src"))?);
        }
        let folder = folder.to_owned();
        Ok(Self {
            folder,
            ours,
            has_edited_golf,
        })
    }

    /// Makes another `folder` the same as this one. If it is already, Cargo sees no change.
    pub fn mirror(&self, folder: &Path) -> Result<()> {
        if contents(folder).ok() != Some(contents(&self.folder)?) {
            let _ = fs::remove_dir_all(folder);
            copy_tree(&self.folder, folder)?;
        }
        Ok(())
    }
}

fn git(root: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(root);
    git
}

fn has_a_commit(root: &Path) -> bool {
    let asked = git(root)
        .args(["cat-file", "-e", "HEAD:./Cargo.toml"])
        .output();
    asked.is_ok_and(|answer| answer.status.success())
}

fn copy_the_last_commit(root: &Path, folder: &Path) -> Result<()> {
    let archive = folder.with_extension("zip");
    git(root)
        .args(["archive", "--format=zip", "HEAD"])
        .stdout(File::create(&archive)?)
        .status()?;
    ZipArchive::new(File::open(&archive)?)?.extract(folder)?;
    Ok(())
}

/// The instructor may have added a rule, and would take it that the class had passed it. The
/// steps are built from the folders of this `lab` and its earlier ones, but from no manual.
fn warn_of_changes(root: &Path, lab: Lab) -> Result<()> {
    let edited = ["diff", "--name-only", "--no-renames", "--relative", "HEAD"].as_slice();
    let new = ["ls-files", "--others", "--exclude-standard"].as_slice();
    for list in [edited, new] {
        let listed = git(root)
            .args(list)
            .args(["--", ":!*.md", lab.name()])
            .args(lab.earlier_labs().iter().map(|earlier| earlier.name()))
            .output()?;
        for path in String::from_utf8_lossy(&listed.stdout).lines() {
            note(&format!(
                "warning: {path} has changes that are not committed, so they are left out"
            ));
        }
    }
    Ok(())
}

/// The path and the bytes of each file at or below `top`, without Cargo's builds.
fn contents(top: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(top).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
        let entry = entry?;
        if entry.path().is_file() {
            files.push((entry.relative_path().to_owned(), fs::read(entry.path())?));
        }
    }
    Ok(files)
}

fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    for (path, bytes) in contents(from)? {
        write_file(&to.join(path), bytes)?;
    }
    Ok(())
}

/// Writes a file, and makes the folders that it needs.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    Ok(fs::write(path, contents)?)
}

fn read_sources(lab: Lab, src: &Path) -> Result<Vec<OurFile>> {
    let mut sources = Vec::new();
    for (path, bytes) in contents(src)? {
        let name = path.to_string_lossy().replace('\\', "/");
        if name.ends_with(".rs") {
            let text = String::from_utf8_lossy(&bytes).into_owned();
            sources.push(OurFile { lab, name, text });
        }
    }
    Ok(sources)
}
