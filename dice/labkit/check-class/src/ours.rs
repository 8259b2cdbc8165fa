//! Our side of the five labs: each one's task, its starter and our solution.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::files::{self, Files};
use crate::lab::Lab;
use crate::samples::Samples;
use crate::task::Task;

/// A file of Rust in the `src` folder of a lab or of its starter.
#[derive(Clone, Debug)]
pub struct OurFile {
    pub lab: Lab,
    /// Its path within that folder.
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Ours {
    pub tasks: BTreeMap<Lab, Task>,
    pub finished: Vec<OurFile>,
    pub starters: Vec<OurFile>,
    pub samples: Samples,
}

impl Ours {
    /// Fails if any task in the `workspace` is not well stated.
    pub fn read(workspace: &Files) -> Result<Self> {
        let mut ours = Self::default();
        for lab in Lab::ALL {
            ours.tasks.insert(lab, Task::read(lab, workspace)?);
            ours.finished.extend(sources(lab, "src", workspace));
            ours.starters.extend(sources(lab, "starter/src", workspace));
        }
        ours.samples = Samples::read(workspace, ours.tasks.values());
        Ok(ours)
    }

    /// The file of this `name` in a `lab`'s starter.
    pub fn starter(&self, lab: Lab, name: &str) -> Option<&OurFile> {
        let mut files = self.starters.iter();
        files.find(|file| file.lab == lab && file.name == name)
    }
}

fn sources(lab: Lab, folder: &str, workspace: &Files) -> Vec<OurFile> {
    let mut sources = Vec::new();
    for (name, file) in files::within(workspace, &format!("{lab}/{folder}")) {
        if name.ends_with(".rs") {
            let text = file.text();
            sources.push(OurFile { lab, name, text });
        }
    }
    sources
}

/// The labs of this workspace.
#[cfg(test)]
pub static SHIPPED: std::sync::LazyLock<Ours> =
    std::sync::LazyLock::new(|| Ours::read(&crate::checkout::read_without_git().unwrap()).unwrap());
