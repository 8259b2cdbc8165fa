//! The workspace's own files, from which the students' are made.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LABS: [&str; 5] = [
    "dice",
    "counting-die",
    "hopping-frog",
    "gambling-frog",
    "minigolf",
];

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

pub fn ours(path: &str) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

/// The same code, but as a student's own and no copy of ours.
pub fn own(path: &str) -> String {
    ours(path) + "// My own.\n"
}

pub trait Edit {
    /// Replaces some code, which must be there.
    fn with(&self, old: &str, new: &str) -> String;
}

impl Edit for str {
    fn with(&self, old: &str, new: &str) -> String {
        assert!(self.contains(old), "there is no {old}");
        self.replace(old, new)
    }
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

pub fn git(folder: &Path, arguments: &str) -> String {
    let mut git = Command::new("git");
    git.args([
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
    ]);
    let ended = git.args(arguments.split(' ')).current_dir(folder).output();
    let ended = ended.unwrap();
    assert!(ended.status.success(), "git {arguments}: {ended:?}");
    String::from_utf8(ended.stdout).unwrap()
}

/// Copies a `folder` of the workspace, without its builds.
pub fn copy(folder: &str, to: &Path) {
    let from = workspace().join(folder);
    for path in git(&from, "ls-files --cached --others --exclude-standard").lines() {
        if let Ok(bytes) = fs::read(from.join(path)) {
            write(&to.join(path), bytes);
        }
    }
}
