//! The first stage: from a class's folder to its students and their files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct Student {
    /// The name of their row.
    pub name: String,
    pub files: Vec<File>,
    /// Why their files could not all be listed, and what to do.
    pub trouble: Option<String>,
}

/// A file that a student handed in.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Where the student put it, such as `src/frog.rs`.
    pub path: String,
    /// Where it is on this machine.
    pub location: PathBuf,
}

/// The students, in the order of their names.
pub fn read(class: &Path) -> Result<Vec<Student>> {
    let shown = class.display();
    let entries = fs::read_dir(class).with_context(|| format!("there is no folder '{shown}'"))?;
    let mut students = Vec::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && name != "__MACOSX" {
            students.push(student(name, &entry.path()));
        }
    }
    ensure!(
        !students.is_empty(),
        "'{shown}' is empty; put a folder or a file in it for each student"
    );
    students.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(students)
}

fn student(name: String, location: &Path) -> Student {
    let mut student = Student {
        name,
        ..Student::default()
    };
    let entries = WalkDir::new(location).sort_by_file_name().into_iter();
    let kept = entries.filter_entry(|entry| {
        let name = entry.file_name();
        entry.depth() == 0 || !(entry.is_hidden() || name == "target" || name == "__MACOSX")
    });
    for entry in kept {
        let Ok(entry) = entry else {
            let trouble = "the folder, or one inside it, cannot be read. Check its permissions";
            student.trouble = Some(trouble.to_owned());
            break;
        };
        if !entry.path().is_dir() {
            let path = match entry.depth() {
                0 => student.name.clone(),
                _ => entry.relative_path().to_string_lossy().replace('\\', "/"),
            };
            let location = entry.into_path();
            student.files.push(File { path, location });
        }
    }
    student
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

    /// The error says what to do.
    pub fn open(&self) -> Result<fs::File, String> {
        fs::File::open(&self.location)
            .map_err(|_| format!("{} cannot be read. Check its permissions", self.path))
    }

    /// Its text, if it is source code.
    pub fn text(&self) -> Result<String, String> {
        std::io::read_to_string(self.open()?).map_err(|error| error.to_string())
    }
}
