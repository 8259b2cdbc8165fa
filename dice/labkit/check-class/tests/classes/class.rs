//! Makes a class, and runs `check-class` on it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::instructor::Checkout;
use crate::sources::{copy, own, write};

/// The instructor's folder, in which the students' work is in `class`.
pub struct Class(TempDir);

impl Class {
    pub fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("a class")
                .tempdir()
                .unwrap(),
        )
    }

    /// A path beside the class.
    pub fn at(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Hands in a file, with an old date.
    pub fn put(&self, path: &str, text: &str) {
        let path = self.at("class").join(path);
        write(&path, text);
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(1 << 30))
            .unwrap();
    }

    /// Hands in a right track, and this hopping `frog`.
    pub fn put_frog(&self, folder: &str, frog: &str) {
        self.put(
            &format!("{folder}/track.rs"),
            &own("hopping-frog/src/track.rs"),
        );
        self.put(&format!("{folder}/frog.rs"), frog);
    }

    /// Hands in one of our folders.
    pub fn put_tree(&self, path: &str, folder: &str) {
        copy(folder, &self.at("class").join(path));
    }

    /// Turns a `folder` into a zip file.
    pub fn pack(&self, folder: &str, zip: &str) {
        let mut writer = ZipWriter::new(File::create(self.at(zip)).unwrap());
        for entry in WalkDir::new(self.at(folder))
            .into_iter()
            .map(Result::unwrap)
        {
            if entry.file_type().is_file() {
                let name = entry.relative_path().to_str().unwrap();
                writer
                    .start_file(name, SimpleFileOptions::default())
                    .unwrap();
                writer.write_all(&fs::read(entry.path()).unwrap()).unwrap();
            }
        }
        writer.finish().unwrap();
        fs::remove_dir_all(self.at(folder)).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_check-class"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// Checks the class with the workspace as it is now, whether or not that is committed.
    pub fn check(&self, arguments: &str) -> Run {
        self.check_in(&Checkout::committed(), arguments, &[])
    }

    /// The letters go to the folder `feedback`.
    pub fn check_in(&self, checkout: &Checkout, arguments: &str, settings: &[(&str, &str)]) -> Run {
        let mut command = self.command(&format!("{arguments} --feedback feedback"));
        let package = checkout.at("dice/labkit/check-class");
        command.env("CARGO_MANIFEST_DIR", package);
        let ended = command.envs(settings.iter().copied()).output().unwrap();
        let notes = String::from_utf8(ended.stderr).unwrap();
        assert!(ended.status.success(), "{notes}");

        let gradebook = String::from_utf8(ended.stdout).unwrap();
        let mut letters = BTreeMap::new();
        for row in csv::Reader::from_reader(gradebook.as_bytes()).records() {
            let student = row.unwrap()[0].to_owned();
            let letter = fs::read_to_string(self.at(&format!("feedback/{student}.txt"))).unwrap();
            assert_is_fit_to_send(&letter);
            letters.insert(student, letter);
        }
        Run {
            gradebook,
            notes,
            letters,
        }
    }
}

fn assert_is_fit_to_send(letter: &str) {
    let about_rust = ["steps passed", "fails a step", "compile"];
    let most_lines = match letter.lines().nth(1).unwrap().rsplit(' ').next() {
        Some("passed") => 8,
        _ if about_rust.iter().any(|words| letter.contains(words)) => 32,
        Some("failed") => 16,
        _ => 20,
    };
    assert!(letter.lines().count() <= most_lines, "{letter}");
    for unwanted in [
        " --s",
        "/tmp",
        "chi-square",
        "thread '",
        "in again",
        "Mend your",
        "before: Hint",
    ] {
        assert!(!letter.contains(unwanted), "{unwanted}: {letter}");
    }
}

/// What a run has printed and written.
pub struct Run {
    pub gradebook: String,
    pub notes: String,
    pub letters: BTreeMap<String, String>,
}

impl Run {
    /// The row of this `student` has this `result`, and these `words`.
    #[track_caller]
    pub fn assert_row(&self, student: &str, result: &str, words: &str) {
        let start = format!("{student},{result},");
        let mut rows = self.gradebook.lines();
        let is_there = rows.any(|row| row.starts_with(&start) && row.contains(words));
        assert!(is_there, "{start} {words}\n{}", self.gradebook);
    }

    /// The gradebook, the last note and every letter, for a snapshot. The compiler's wording
    /// changes between releases, so work that does not compile belongs in none.
    pub fn whole(&self) -> String {
        let mut text = format!(
            "{}\n{}\n",
            self.gradebook,
            self.notes.lines().last().unwrap()
        );
        for letter in self.letters.values() {
            text += &format!("\n--------\n{letter}");
        }
        text
    }
}
