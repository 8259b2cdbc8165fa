//! Our side of the work: the labs, copied from the workspace that holds this program.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::lab::Lab;
use crate::progress::note;

/// The top folder of the workspace.
pub fn root() -> PathBuf {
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
}

impl Labs {
    /// Copies the last commit into `folder`, since the checkout may have been edited. It warns
    /// if that leaves out a change to the rules of this `lab`.
    pub fn copy(lab: Lab, folder: &Path) -> Result<Self> {
        let root = root();
        let labs = Self::copy_from(&root, lab, folder);
        labs.with_context(|| format!("cannot copy the labs from {}", root.display()))
    }

    fn copy_from(root: &Path, lab: Lab, folder: &Path) -> Result<Self> {
        if has_a_commit(root) {
            copy_the_last_commit(root, folder)?;
            warn_of_other_rules(root, lab, folder);
        } else {
            note("Git gives no commit here, so the labs are taken as they stand");
            let labs = Lab::ALL.map(Lab::name);
            for name in labs.into_iter().chain(["Cargo.toml", "Cargo.lock"]) {
                copy_tree(root, Path::new(name), folder)?;
            }
        }

        let mut ours = Ours::default();
        for lab in Lab::ALL {
            let home = folder.join(lab.name());
            ours.finished.extend(read_sources(lab, &home.join("src"))?);
            ours.starters
                .extend(read_sources(lab, &home.join("starter/src"))?);
        }
        let folder = folder.to_owned();
        Ok(Self { folder, ours })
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

/// The instructor may have added a rule, and would take it that the class had passed it.
fn warn_of_other_rules(root: &Path, lab: Lab, folder: &Path) {
    let rules = format!("{lab}/tests/rules.rs");
    let read = |top: &Path| fs::read_to_string(top.join(&rules)).unwrap_or_default();
    if !read(root).lines().eq(read(folder).lines()) {
        note(&format!(
            "warning: {rules} has changes that are not committed, so they are left out"
        ));
    }
}

/// Copies a `part` of the folder `from` to the same place in `to`, without Cargo's builds.
fn copy_tree(from: &Path, part: &Path, to: &Path) -> Result<()> {
    let entries = WalkDir::new(from.join(part)).into_iter();
    for entry in entries.filter_entry(|entry| entry.file_name() != "target") {
        let entry = entry?;
        if entry.path().is_file() {
            let copy = to.join(entry.path().strip_prefix(from)?);
            write_file(&copy, fs::read(entry.path())?)?;
        }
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
    for entry in WalkDir::new(src).sort_by_file_name() {
        let entry = entry?;
        let name = entry.relative_path().to_string_lossy().replace('\\', "/");
        if name.ends_with(".rs") && entry.path().is_file() {
            let text = String::from_utf8_lossy(&fs::read(entry.path())?).into_owned();
            sources.push(OurFile { lab, name, text });
        }
    }
    Ok(sources)
}
