//! A text file for each student, with what they need in order to mend their work.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::judge::Verdict;
use crate::lab::Lab;
use crate::text::{one_line, wrap};

/// Every file starts with this. A file that does not is someone else's, and is never touched.
const MARK: &str = "Feedback from check-class";

/// What stands before the path of a source file, in the compiler's errors and in a panic.
const BEFORE_A_PATH: [&str; 3] = ["--> ", "::: ", "panicked at "];

/// Most disks allow a name of 255 bytes.
const MOST_BYTES_IN_A_NAME: usize = 200;

/// The folder of feedback.
pub struct Feedback<'a> {
    folder: &'a Path,
    lab: Lab,
    scratch: &'a Path,
    /// The files of this run, in lower case, since some disks ignore the case.
    written: HashSet<String>,
}

impl<'a> Feedback<'a> {
    /// Makes the `folder` if need be. The path of `scratch` is kept out of the files.
    pub fn begin(folder: &'a Path, lab: Lab, scratch: &'a Path) -> Result<Self> {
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
            scratch,
            written: HashSet::new(),
        })
    }

    pub fn add(&mut self, student: &str, verdict: &Verdict) -> Result<()> {
        let lab = self.lab;
        let result = verdict.grade.word();
        let heading = format!("{MARK} on {lab}\nFor {}: {result}", one_line(student));
        let detail = wrap(&self.for_the_student(&verdict.detail));
        let mut text = format!("{heading}\n\n{detail}\n");
        for message in &verdict.messages {
            text += &format!("\n{}\n", self.for_the_student(message.trim_end()));
        }

        let path = self.path_for(student);
        fs::write(&path, text).with_context(|| format!("cannot write '{}'", path.display()))
    }

    /// `NAME.txt`. If that is taken, it is `NAME (2).txt`, and so on.
    fn path_for(&mut self, student: &str) -> PathBuf {
        let stem = file_stem(student);
        let mut name = format!("{stem}.txt");
        let mut number = 1;
        while self.written.contains(&name.to_lowercase()) || is_foreign(&self.folder.join(&name)) {
            number += 1;
            name = format!("{stem} ({number}).txt");
        }
        self.written.insert(name.to_lowercase());
        self.folder.join(name)
    }

    /// The `text` without this machine's folders, and without anything that steers a terminal.
    fn for_the_student(&self, text: &str) -> String {
        let lines: Vec<String> = text.lines().map(without_folders).collect();
        lines
            .join("\n")
            .replace(&*self.scratch.to_string_lossy(), "")
    }
}

/// Cuts a full path, such as that of a file in Rust's own library, down to the file's name.
fn without_folders(line: &str) -> String {
    let line = one_line(line);
    for mark in BEFORE_A_PATH {
        if let Some((before, path)) = line.split_once(mark)
            && Path::new(path).has_root()
        {
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            return format!("{before}{mark}{name}");
        }
    }
    line
}

/// A student's name, with `_` for each character that Windows allows in no file's name.
fn file_stem(student: &str) -> String {
    let mut stem = student.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    while stem.len() > MOST_BYTES_IN_A_NAME {
        stem.pop();
    }
    stem
}

/// Whether something is there that this program did not write.
fn is_foreign(path: &Path) -> bool {
    let Ok(found) = fs::symlink_metadata(path) else {
        return false;
    };
    let mut start = [0; MARK.len()];
    let is_read = found.is_file()
        && File::open(path)
            .and_then(|mut it| it.read_exact(&mut start))
            .is_ok();
    !(is_read && start == MARK.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Grade;

    fn run(folder: &Path, students: &[&str], verdict: &Verdict) {
        let scratch = Path::new("/scratch/folder");
        let mut feedback = Feedback::begin(folder, Lab::Dice, scratch).unwrap();
        for student in students {
            feedback.add(student, verdict).unwrap();
        }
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

        run(
            folder,
            &["alder", "birch"],
            &Verdict::new(Grade::Failed, "first"),
        );
        run(
            folder,
            &["alder", "birch"],
            &Verdict::new(Grade::Passed, "second"),
        );
        assert_eq!(names(folder), ["alder.txt", "birch (2).txt", "birch.txt"]);
        assert_eq!(read("birch.txt"), "My own notes");
        assert!(read("alder.txt").ends_with("For alder: passed\n\nsecond\n"));
        assert!(read("birch (2).txt").ends_with("For birch: passed\n\nsecond\n"));
    }

    #[test]
    fn each_row_gets_a_file_of_its_own_inside_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let students = ["Oak", "oak", "..", "a/b", "a?b", &"é".repeat(300)];
        run(folder.path(), &students, &Verdict::new(Grade::Passed, ""));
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

    #[test]
    fn no_folder_of_this_machine_is_shown() {
        let folder = tempfile::tempdir().unwrap();
        let mut verdict = Verdict::new(Grade::Failed, "cannot read /scratch/folder/a.txt");
        verdict.messages = vec![
            " --> src/frog.rs:3:1\n --> /home/My Name/.rustup/option.rs:9:5".to_owned(),
            "thread 'step_1' panicked at /home/My Name/labs/dice.rs:2:1:\n\x1b[2J".to_owned(),
        ];
        run(folder.path(), &["alder"], &verdict);
        let text = fs::read_to_string(folder.path().join("alder.txt")).unwrap();
        let expected = "cannot read /a.txt\n\n --> src/frog.rs:3:1\n --> option.rs:9:5\n\n\
                        thread 'step_1' panicked at dice.rs:2:1:\n [2J\n";
        assert!(text.ends_with(expected), "{text}");
    }
}
