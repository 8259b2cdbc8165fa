//! `--feedback-zip`: the feedback in one zip file, which the course's site takes back.

use std::collections::btree_map::Entry;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::DateTime;

use super::address::{Address, Unreachable};
use crate::files::{Files, Stored};
use crate::roster::Student;
use crate::sealed::{self, Seal};
use crate::text::one_line;

/// Fails if anything is at this `location` but a zip file just as we wrote it.
pub fn check_is_ours(location: &Path) -> Result<()> {
    ensure!(
        Seal::FEEDBACK.may_replace(location),
        "'{}' exists, and is not a feedback zip as check-class wrote it. Give --feedback-zip \
         another name",
        location.display()
    );
    Ok(())
}

/// Gathers the feedback. Nothing is written until every student's is there.
pub struct FeedbackZip<'a> {
    location: &'a Path,
    /// The contents of each entry, by its name.
    entries: Files,
    left_out: Vec<(String, Unreachable)>,
}

impl<'a> FeedbackZip<'a> {
    /// Fails now, and not after the whole class, if nothing can be written at this `location`.
    pub fn begin(location: &'a Path) -> Result<Self> {
        sealed::check_is_writable(location).with_context(|| cannot_write(location))?;
        Ok(Self {
            location,
            entries: Files::new(),
            left_out: Vec::new(),
        })
    }

    pub fn add(&mut self, student: &Student, letter: &str) -> Result<()> {
        let (name, contents) = match Address::of(student) {
            Ok(Address::Text(name)) => (name, letter.into()),
            Ok(Address::Zip(name)) => {
                let inside = [("feedback.txt".to_owned(), Stored::plain(letter))];
                (name, zip(&Files::from(inside))?)
            }
            Err(why) => {
                self.leave_out(student, why);
                return Ok(());
            }
        };
        match self.entries.entry(name) {
            Entry::Vacant(free) => {
                free.insert(Stored::plain(contents));
            }
            Entry::Occupied(_) => self.leave_out(student, Unreachable::SameAddress),
        }
        Ok(())
    }

    fn leave_out(&mut self, student: &Student, why: Unreachable) {
        self.left_out.push((student.name.clone(), why));
    }

    /// Puts the whole file in its place at once, unless it is empty. Gives what the instructor
    /// must be told of it.
    pub fn finish(self) -> Result<String> {
        let shown = self.location.display();
        let reached = self.entries.len();
        let students = reached + self.left_out.len();
        let mut words = format!("'{shown}' was not written, since it would reach nobody.");
        if reached > 0 {
            check_is_ours(self.location)?;
            sealed::write(self.location, &zip(&self.entries)?)
                .with_context(|| cannot_write(self.location))?;
            words = format!("'{shown}' holds feedback for {reached} of {students} students.");
        }
        if !self.left_out.is_empty() {
            words += " Send these students their letters yourself. --feedback writes them:";
        }
        for (student, why) in &self.left_out {
            words += &format!("\n  {}: {}", one_line(student), reason(*why));
        }
        Ok(words)
    }
}

fn reason(why: Unreachable) -> &'static str {
    match why {
        Unreachable::NoSite => "neither Canvas nor Moodle has given this entry an id",
        Unreachable::NoUpload => "handed in no file, but only a typed text or a link",
        Unreachable::NoFittingUpload => "handed in no text file, source code or zip file",
        Unreachable::SameAddress => "the site would take this for another student's",
    }
}

fn cannot_write(location: &Path) -> String {
    format!(
        "cannot write '{}'. Give --feedback-zip a file in a folder that you can write to",
        location.display()
    )
}

fn zip(files: &Files) -> Result<Vec<u8>> {
    Seal::FEEDBACK.zip(files, DateTime::default())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::write_file;
    use crate::ours::SHIPPED;
    use crate::roster;

    fn students(paths: &[&str]) -> Vec<Student> {
        let class = tempfile::tempdir().unwrap();
        for path in paths {
            write_file(&class.path().join(path), "").unwrap();
        }
        roster::read(class.path(), &SHIPPED, class.path()).unwrap()
    }

    fn gathered<'a>(location: &'a Path, paths: &[&str]) -> FeedbackZip<'a> {
        let mut feedback = FeedbackZip::begin(location).unwrap();
        for student in students(paths) {
            let letter = format!("For {}", student.name);
            feedback.add(&student, &letter).unwrap();
        }
        feedback
    }

    #[test]
    fn each_student_gets_their_own_text_or_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("feedback.zip");
        let paths = [
            "A B_7_assignsubmission_file/frog.rs",
            "A_B_7_assignsubmission_file/frog.rs",
            "alder_1_2_frog.rs",
            "birch_3_4_work.zip",
            "cedar_5_6_report.pdf",
        ];
        let said = gathered(&location, &paths).finish().unwrap();
        assert!(said.contains("3 of 5 students"));
        assert!(said.contains("\n  A_B_7: ") && said.contains("\n  cedar_5: "));

        // Read as a download, the zip file gives each text to the student whom it is for.
        let mut found = Vec::new();
        for student in roster::read(&location, &SHIPPED, folder.path()).unwrap() {
            let file = &student.files[0];
            assert_eq!(file.code().unwrap(), format!("For {}", student.name));
            found.push(file.path.clone());
        }
        let expected = ["feedback.txt", "feedback.txt", "feedback.zip/feedback.txt"];
        assert_eq!(found, expected);
    }

    #[test]
    fn only_a_zip_file_just_as_we_wrote_it_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("feedback.zip");
        let run = || gathered(&location, &["alder_1_2_frog.rs"]).finish();
        run().unwrap();
        run().unwrap();

        let mut edited = fs::read(&location).unwrap();
        edited[40] ^= 1;
        for other in [&edited[..], b"marks", b""] {
            fs::write(&location, other).unwrap();
            assert!(run().is_err());
            assert_eq!(fs::read(&location).unwrap(), other);
        }
    }

    #[test]
    fn a_zip_file_that_reaches_nobody_is_not_written() {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("feedback.zip");
        let run = |path| gathered(&location, &[path]).finish().unwrap();
        assert!(run("alder/frog.rs").contains("was not written, since it would reach nobody"));
        assert!(!location.exists());

        run("alder_1_2_frog.rs");
        let of_the_class = fs::read(&location).unwrap();
        assert!(run("alder_1_2_report.pdf").contains("\n  alder_1: "));
        assert_eq!(fs::read(&location).unwrap(), of_the_class);
    }

    #[test]
    fn a_run_that_stops_early_leaves_the_folder_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let location = folder.path().join("feedback.zip");
        fs::write(&location, "the last run's").unwrap();

        let _unfinished = gathered(&location, &["alder_1_2_frog.rs"]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(&location).unwrap(), "the last run's");
    }
}
