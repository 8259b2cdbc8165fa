//! `--feedback`: a folder with a text file for each student.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::letter::first_line;
use crate::lab::Lab;
use crate::text::one_line;

/// Most disks allow a name of 255 bytes.
const MOST_BYTES_IN_A_NAME: usize = 200;

/// Our first line is shorter than this.
const BYTES_LOOKED_AT: u64 = 100;

/// The subfolder for a letter that is replaced. The instructor may have written in it.
const EARLIER: &str = "earlier";

/// The folder of feedback on one lab.
pub struct FeedbackFolder<'a> {
    folder: &'a Path,
    lab: Lab,
    /// The files of this run, in lower case, since some disks ignore the case.
    written: HashSet<String>,
    /// The name of each letter of this run, by its student's [`file_stem`].
    letters: HashMap<String, String>,
    has_moved_any: bool,
}

impl<'a> FeedbackFolder<'a> {
    /// Makes the `folder` if need be.
    pub fn begin(folder: &'a Path, lab: Lab) -> Result<Self> {
        let made = fs::create_dir_all(folder);
        made.with_context(|| {
            format!(
                "cannot make the folder '{}' for --feedback",
                folder.display()
            )
        })?;
        Ok(Self {
            folder,
            lab,
            written: HashSet::new(),
            letters: HashMap::new(),
            has_moved_any: false,
        })
    }

    pub fn add(&mut self, student: &str, letter: &str) -> Result<()> {
        let path = self.path_for(student);
        if path.exists() && fs::read(&path)? != letter.as_bytes() {
            let moved = self.move_away(&path, student);
            moved.with_context(|| format!("cannot move '{}' to {EARLIER}", path.display()))?;
        }
        fs::write(&path, letter).with_context(|| format!("cannot write '{}'", path.display()))
    }

    /// What the instructor must be told. A file that only looks like a student's letter might
    /// be sent in its place.
    pub fn finish(self) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        for file in fs::read_dir(self.folder)? {
            let path = file?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if !self.written.contains(&name.to_lowercase())
                && let Some(letter) = self.letter_named_like(&name)
            {
                let old = one_line(&path.to_string_lossy());
                notes.push(format!(
                    "warning: '{old}' is not from this run.\nThe new letter is '{letter}'."
                ));
            }
        }
        notes.sort();
        if self.has_moved_any {
            let earlier = self.folder.join(EARLIER);
            notes.push(format!(
                "Old letters that differ are now in '{}'.",
                earlier.display()
            ));
        }
        Ok(notes)
    }

    /// This run's letter to the student whose `name` this is, as `NAME.txt` or `NAME (2).txt`.
    fn letter_named_like(&self, name: &str) -> Option<&String> {
        let stem = name.strip_suffix(".txt")?;
        if let Some(letter) = self.letters.get(stem) {
            return Some(letter);
        }
        let (student, number) = stem.strip_suffix(')')?.rsplit_once(" (")?;
        number.parse::<u32>().ok()?;
        self.letters.get(student)
    }

    fn move_away(&mut self, path: &Path, student: &str) -> io::Result<()> {
        let earlier = self.folder.join(EARLIER);
        fs::create_dir_all(&earlier)?;
        let name = free_name(student, |name| {
            earlier.join(name).symlink_metadata().is_err()
        });
        self.has_moved_any = true;
        fs::rename(path, earlier.join(name))
    }

    fn path_for(&mut self, student: &str) -> PathBuf {
        let name = free_name(student, |name| {
            !self.written.contains(&name.to_lowercase()) && !self.is_foreign(name)
        });
        self.written.insert(name.to_lowercase());
        self.letters.insert(file_stem(student), name.clone());
        self.folder.join(name)
    }

    /// Whether something of this `name` is there that is not our feedback on this lab.
    fn is_foreign(&self, name: &str) -> bool {
        let path = self.folder.join(name);
        let Ok(found) = fs::symlink_metadata(&path) else {
            return false;
        };
        let mut start = Vec::new();
        let is_read = found.is_file()
            && File::open(path)
                .and_then(|file| file.take(BYTES_LOOKED_AT).read_to_end(&mut start))
                .is_ok();
        let start = String::from_utf8_lossy(&start);
        !(is_read && start.lines().next() == Some(&first_line(self.lab)))
    }
}

/// `NAME.txt` if that `is_free`. If not, it is `NAME (2).txt`, and so on.
fn free_name(student: &str, is_free: impl Fn(&str) -> bool) -> String {
    let stem = file_stem(student);
    let mut name = format!("{stem}.txt");
    let mut number = 1;
    while !is_free(&name) {
        number += 1;
        name = format!("{stem} ({number}).txt");
    }
    name
}

/// A student's name, with `_` for each character that Windows allows in no file's name.
fn file_stem(student: &str) -> String {
    let mut stem = student.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    while stem.len() > MOST_BYTES_IN_A_NAME {
        stem.pop();
    }
    stem
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(folder: &Path, lab: Lab, students: &[&str], text: &str) -> Vec<String> {
        let mut feedback = FeedbackFolder::begin(folder, lab).unwrap();
        for student in students {
            let letter = format!("{}\n{text}", first_line(lab));
            feedback.add(student, &letter).unwrap();
        }
        feedback.finish().unwrap()
    }

    fn names(folder: &Path) -> Vec<String> {
        let files = fs::read_dir(folder).unwrap();
        let mut names: Vec<String> = files
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    #[test]
    fn a_second_run_replaces_its_own_files_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        fs::write(folder.join("birch.txt"), "My own notes").unwrap();

        run(folder, Lab::Dice, &["alder", "birch"], "first");
        run(folder, Lab::Dice, &["alder", "birch"], "second");
        assert_eq!(
            names(folder),
            ["alder.txt", "birch (2).txt", "birch.txt", "earlier"]
        );
        assert_eq!(read("birch.txt"), "My own notes");
        assert!(read("alder.txt").ends_with("second"));
        assert!(read("birch (2).txt").ends_with("second"));
    }

    #[test]
    fn what_the_instructor_added_survives_and_an_unchanged_run_adds_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        run(folder, Lab::Dice, &["alder"], "ours");
        run(folder, Lab::Dice, &["alder"], "ours");
        assert_eq!(names(folder), ["alder.txt"]);

        for words in [" Well done!", " See me."] {
            fs::write(folder.join("alder.txt"), read("alder.txt") + words).unwrap();
            run(folder, Lab::Dice, &["alder"], "ours");
            run(folder, Lab::Dice, &["alder"], "ours");
        }
        assert_eq!(names(&folder.join("earlier")).len(), 2);
        assert!(read("alder.txt").ends_with("ours"));
        assert!(read("earlier/alder.txt").ends_with("Well done!"));
        assert!(read("earlier/alder (2).txt").ends_with("See me."));
    }

    #[test]
    fn a_file_that_could_be_taken_for_the_new_letter_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let run = || run(folder, Lab::Dice, &["alder", "birch"], "ours");
        let warning = |old: &str, new: &str| {
            let old = folder.join(old).display().to_string();
            format!("warning: '{old}' is not from this run.\nThe new letter is '{new}'.")
        };
        fs::write(folder.join("alder (Sam).txt"), "For another student").unwrap();
        assert!(run().is_empty());

        let letter = folder.join("alder.txt");
        let greeted = format!("Dear Alder,\n{}", fs::read_to_string(&letter).unwrap());
        fs::write(&letter, &greeted).unwrap();
        for _ in 0..2 {
            assert_eq!(run(), [warning("alder.txt", "alder (2).txt")]);
        }
        assert_eq!(fs::read_to_string(&letter).unwrap(), greeted);

        fs::remove_file(&letter).unwrap();
        assert_eq!(run(), [warning("alder (2).txt", "alder.txt")]);
    }

    #[test]
    fn a_run_for_another_lab_leaves_this_labs_files_alone() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();

        run(folder, Lab::Dice, &["alder"], "the die");
        run(folder, Lab::Minigolf, &["alder"], "golf");
        run(folder, Lab::Minigolf, &["alder"], "golf again");
        assert_eq!(names(folder), ["alder (2).txt", "alder.txt", "earlier"]);
        assert!(read("alder.txt").ends_with("the die"));
        assert!(read("alder (2).txt").ends_with("golf again"));
    }

    #[test]
    fn each_row_gets_a_file_of_its_own_inside_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let students = ["Oak", "oak", "..", "a/b", "a?b", &"é".repeat(300)];
        run(folder.path(), Lab::Dice, &students, "");
        let long = "é".repeat(100) + ".txt";
        let expected = [
            "...txt",
            "Oak.txt",
            "a_b (2).txt",
            "a_b.txt",
            "oak (2).txt",
            &long,
        ];
        assert_eq!(names(folder.path()), expected);
    }
}
