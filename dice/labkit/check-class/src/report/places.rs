//! Keeps the feedback away from the students' work.

use std::io;
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, ensure};

/// Fails if the folder for `--feedback` would be a student of the `class` on the next run.
pub fn check_folder(folder: &Path, class: &Path) -> Result<()> {
    check_is_outside(folder, class, "--feedback", "feedback")
}

/// Fails if the `file` for `--feedback-zip` would be that too, or is no place for a file.
pub fn check_zip(file: &Path, class: &Path, folder: Option<&Path>) -> Result<()> {
    let shown = file.display();
    let has_a_folders_name = file.to_string_lossy().ends_with(path::is_separator);
    let is_something_else = file.exists() && !file.is_file();
    ensure!(
        !has_a_folders_name && !is_something_else,
        "'{shown}' is no file. Give --feedback-zip a name such as feedback.zip"
    );
    if let Some(folder) = folder {
        ensure!(
            !resolved(folder)?.starts_with(resolved(file)?),
            "--feedback needs '{shown}' for its folder. Give --feedback-zip another name"
        );
    }
    check_is_outside(file, class, "--feedback-zip", "feedback.zip")
}

/// The error suggests that the `flag` be given this `name`, beside the class.
fn check_is_outside(place: &Path, class: &Path, flag: &str, name: &str) -> Result<()> {
    let class = resolved(class)?;
    ensure!(
        !(class.is_dir() && resolved(place)?.starts_with(&class)),
        "'{}' is in the class's folder, so the next run would take it for a student's work. \
         Put it beside that folder, as with {flag} '{}'",
        place.display(),
        class.with_file_name(name).display()
    );
    Ok(())
}

/// Where a `path` leads through any links and `..`, even if its end is not there yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut place = PathBuf::new();
    for part in path::absolute(path)?.components() {
        if part == Component::ParentDir {
            place.pop();
        } else {
            place.push(part);
        }
        place = place.canonicalize().unwrap_or(place);
    }
    Ok(place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn feedback_may_be_beside_the_class_and_not_in_it() {
        let top = tempfile::tempdir().unwrap();
        let at = |path: &str| top.path().join(path);
        fs::create_dir_all(at("class/alder")).unwrap();

        for inside in ["class/new", "class/alder/new/new", "new/../class/new"] {
            let error = check_folder(&at(inside), &at("class")).unwrap_err();
            assert!(error.to_string().contains("Put it beside that folder"));
            assert!(check_zip(&at(inside), &at("class"), None).is_err());
        }
        assert!(check_folder(&at("class"), &at("class/.")).is_err());
        for outside in ["class-feedback", "class/../new", "class/new/../../new"] {
            check_folder(&at(outside), &at("class")).unwrap();
            check_zip(&at(outside), &at("class"), None).unwrap();
        }
    }

    #[test]
    fn the_zip_file_is_no_folder_and_nor_will_it_be() {
        let top = tempfile::tempdir().unwrap();
        let at = |path: &str| top.path().join(path);
        let error = |file| check_zip(&at(file), &at("class"), Some(&at("a/b"))).unwrap_err();

        assert!(error(".").to_string().contains("is no file"));
        assert!(error("new/").to_string().contains("is no file"));
        for file in ["a", "./a/b"] {
            assert!(error(file).to_string().contains("for its folder"));
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_leads_to_the_class_too() {
        let top = tempfile::tempdir().unwrap();
        let at = |path: &str| top.path().join(path);
        fs::create_dir(at("class")).unwrap();
        std::os::unix::fs::symlink(at("class"), at("link")).unwrap();

        assert!(check_folder(&at("link/feedback"), &at("class")).is_err());
        assert!(check_folder(&at("class/feedback"), &at("link")).is_err());
    }
}
