//! Puts a student's code into the starters of our copy of the labs, and builds it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::build::{Build, mark_as_changed};
use super::code::Code;
use crate::checkout::Labs;
use crate::files::{self, write_file};
use crate::lab::Lab;

const EMPTY_MAIN: &str = "fn main() {}";

/// Where the work is built, one student after another.
pub struct Workshop<'a> {
    pub labs: &'a Labs,
    pub scratch: &'a Path,
    /// The top folder of its workspace.
    folder: PathBuf,
}

impl<'a> Workshop<'a> {
    pub fn new(labs: &'a Labs, scratch: &'a Path) -> Result<Self> {
        let folder = scratch.join("labs");
        labs.mirror(&folder)?;
        Ok(Self {
            labs,
            scratch,
            folder,
        })
    }

    /// Builds the `code` on the student's own `earlier` labs, and on ours for the rest.
    pub fn build(&self, code: &Code, earlier: &[Code], seconds: u64) -> Result<Build> {
        let own: Vec<Lab> = earlier.iter().map(|code| code.lab).collect();
        for installed in earlier.iter().chain([code]) {
            // This disk may refuse a name that the student's allowed, as Windows does `aux.rs`.
            if let Err(cause) = self.install(installed) {
                return Ok(Build::Stopped(format!("Cannot save its files: {cause}")));
            }
            let path = self.starter(installed.lab).join("Cargo.toml");
            let manifest = fs::read_to_string(&path)?;
            fs::write(path, installed.lab.with_dependencies(&manifest, &own))?;
        }
        let starter = self.starter(code.lab);
        Build::of(&starter, code.lab, self.labs, seconds, self.scratch)
    }

    fn starter(&self, lab: Lab) -> PathBuf {
        self.folder.join(lab.name()).join("starter")
    }

    /// Replaces all that the last student had in this starter, and all that their code wrote there.
    fn install(&self, code: &Code) -> Result<()> {
        let starter = self.starter(code.lab);
        fs::remove_dir_all(&starter)?;
        let given = files::within(&self.labs.files, &format!("{}/starter", code.lab));
        files::write(&given, &starter)?;
        let src = starter.join("src");
        write_file(&src.join("main.rs"), EMPTY_MAIN)?;
        for (place, text) in &code.files {
            write_file(&src.join(place), text)?;
        }
        mark_as_changed(&starter)
    }
}
