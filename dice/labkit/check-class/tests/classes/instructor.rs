//! An instructor's copy of the workspace, and the scripts that they run in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::sources::{Edit, copy, git, ours, write};

/// The workspace is the folder `labs` in this one, which may be a course's repository.
pub struct Checkout(pub TempDir);

impl Checkout {
    pub fn without_git() -> Self {
        let checkout = Self(tempfile::tempdir().unwrap());
        copy(".", &checkout.at(""));
        checkout
    }

    pub fn committed() -> Self {
        let checkout = Self::without_git();
        git(&checkout.at(""), "init");
        checkout.commit();
        checkout
    }

    pub fn commit(&self) {
        git(&self.at(""), "add .");
        git(&self.at(""), "commit --no-gpg-sign -m Labs");
    }

    pub fn at(&self, path: &str) -> PathBuf {
        self.0.path().join("labs").join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.at(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        write(&self.at(path), text);
    }

    pub fn edit(&self, path: &str, old: &str, new: &str) {
        self.write(path, &self.read(path).with(old, new));
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, &(self.read(path) + text));
    }

    /// Puts our version of a file into the starter.
    pub fn solve(&self, lab: &str, name: &str) {
        let finished = ours(&format!("{lab}/src/{name}"));
        self.write(&format!("{lab}/starter/src/{name}"), &finished);
    }

    /// Replaces the table of a `lab`'s task with these `lines`.
    pub fn set_task(&self, lab: &str, lines: &str) {
        let path = format!("{lab}/starter/Cargo.toml");
        let manifest = self.read(&path);
        let (_, rest) = manifest.split_once("hand-in]\n").unwrap();
        let (table, _) = rest.split_once("\n\n").unwrap();
        self.edit(&path, table, lines);
    }

    /// Has a `lab` hand out the files of these quoted `names`.
    pub fn also_pack(&self, lab: &str, names: &str) {
        let table = format!("[package.metadata.task]\nalso-pack = [{names}]\n# The files");
        self.edit(&format!("{lab}/starter/Cargo.toml"), "# The files", &table);
    }

    /// The program, as one of the scripts starts it in the top folder.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_check-class"));
        command.args(arguments.split(' ')).current_dir(self.at(""));
        command.env("CARGO_MANIFEST_DIR", self.at("dice/labkit/check-class"));
        command
    }

    /// Rehearses a `lab`, which must end with this exit `code`.
    #[track_caller]
    pub fn rehearse(&self, lab: &str, code: i32) -> Said {
        Said::by(&mut self.command(&format!("try-steps.sh {lab}")), code)
    }

    /// Commits every edit. Packing must then fail with this exit `code`, and write no archive.
    #[track_caller]
    pub fn fail_to_pack(&self, code: i32) -> Said {
        self.commit();
        let said = Said::by(&mut self.command("handouts.sh"), code);
        assert!(!self.at("dice-and-frogs.zip").exists());
        said
    }
}

/// All that a command has printed, in one line.
pub struct Said(String);

impl Said {
    /// Runs a `command`, which must end with this exit `code`.
    #[track_caller]
    pub fn by(command: &mut Command, code: i32) -> Self {
        let ended = command.output().unwrap();
        let text = String::from_utf8([ended.stderr, ended.stdout].concat()).unwrap();
        assert_eq!(ended.status.code(), Some(code), "{text}");
        Self(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    #[track_caller]
    pub fn has(self, words: &str) -> Self {
        assert!(self.0.contains(words), "no {words}: {}", self.0);
        self
    }

    #[track_caller]
    pub fn lacks(self, words: &str) -> Self {
        assert!(!self.0.contains(words), "{words}: {}", self.0);
        self
    }
}
