//! The last stage: a row of CSV for each student, and their feedback.
//!
//! A verdict's findings are worded twice: by [`detail`] for the instructor, and by [`letter`]
//! for the student.

mod address;
mod detail;
mod folder;
mod gradebook;
mod letter;
mod places;
mod zipped;

use std::path::Path;

use anyhow::Result;
use labkit::output::note;

use crate::flags::Flags;
use crate::judge::Verdict;
use crate::roster::Student;
use crate::task::Task;
use folder::FeedbackFolder;
pub use gradebook::Gradebook;
use zipped::FeedbackZip;

/// Sends each student's feedback wherever the instructor has asked for it.
pub struct Feedback<'a> {
    task: &'a Task,
    scratch: &'a Path,
    folder: Option<FeedbackFolder<'a>>,
    zip: Option<FeedbackZip<'a>>,
}

impl<'a> Feedback<'a> {
    /// Fails if the feedback would go among the students' work, or replace a file that is not
    /// its own. This writes nothing.
    pub fn check_places(flags: &Flags) -> Result<()> {
        if let Some(folder) = &flags.feedback {
            places::check_folder(folder, &flags.class)?;
        }
        if let Some(file) = &flags.feedback_zip {
            places::check_zip(file, &flags.class, flags.feedback.as_deref())?;
            zipped::check_is_ours(file)?;
        }
        Ok(())
    }

    /// The path of `scratch` is kept out of the feedback.
    pub fn begin(flags: &'a Flags, task: &'a Task, scratch: &'a Path) -> Result<Self> {
        let mut feedback = Self {
            task,
            scratch,
            folder: None,
            zip: None,
        };
        if let Some(folder) = &flags.feedback {
            feedback.folder = Some(FeedbackFolder::begin(folder, flags.lab)?);
        }
        if let Some(file) = &flags.feedback_zip {
            feedback.zip = Some(FeedbackZip::begin(file)?);
        }
        Ok(feedback)
    }

    pub fn add(&mut self, student: &Student, verdict: &Verdict) -> Result<()> {
        let letter = letter::letter(&student.name, self.task, verdict, self.scratch);
        if let Some(folder) = &mut self.folder {
            folder.add(&student.name, &letter)?;
        }
        if let Some(zip) = &mut self.zip {
            zip.add(student, &letter)?;
        }
        Ok(())
    }

    /// Writes any zip file, and says what the instructor must know of the feedback.
    pub fn finish(self) -> Result<()> {
        if let Some(folder) = self.folder {
            for words in folder.finish()? {
                note(&words);
            }
        }
        if let Some(zip) = self.zip {
            note(&zip.finish()?);
        }
        Ok(())
    }
}
