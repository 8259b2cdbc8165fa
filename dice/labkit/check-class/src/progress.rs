//! What the instructor sees while they wait. All of it goes to stderr.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use labkit::output::note;
use labkit::output::numbers::count;

use crate::judge::Grade;
use crate::text::one_line;
use crate::work::Found;

/// How far the run has come. It shows a bar on a terminal, and elsewhere a line for each student.
pub struct Progress {
    bar: ProgressBar,
    /// The result of each row so far.
    grades: Vec<Grade>,
}

impl Progress {
    /// Nothing is shown until the first student's work is judged.
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:30}] {pos} of {len}  {wide_msg}");
        let style = style.expect("the template is valid").progress_chars("#.");
        Self {
            bar: ProgressBar::no_length().with_style(style),
            grades: Vec::new(),
        }
    }

    /// Shows whose work is being judged, in a class of so many `students`.
    pub fn begin(&self, student: &str, students: usize) {
        let message = format!("Checking {}", one_line(student));
        if self.bar.is_hidden() {
            note(&message);
        }
        self.bar.set_length(students as u64);
        self.bar.set_message(message);
    }

    /// Takes the bar off the screen while that student's row is written, and counts the row.
    pub fn finish(
        &mut self,
        grade: Grade,
        write_row: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        self.bar.suspend(write_row)?;
        self.grades.push(grade);
        self.bar.inc(1);
        Ok(())
    }

    /// Takes the bar off the screen for good.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    /// Whether the first student's turn has come.
    pub fn has_begun(&self) -> bool {
        self.bar.length().is_some()
    }

    /// For a run that has stopped early: says how many students its gradebook holds.
    pub fn note_the_rows(&self) {
        let rows = self.grades.len() as u64;
        match self.bar.length() {
            None => note("The gradebook is incomplete: it holds 0 students."),
            Some(students) if rows < students => note(&format!(
                "The gradebook is incomplete: it holds {rows} of {students} students."
            )),
            Some(_) => note("The gradebook is complete."),
        }
    }

    /// Ends the run with one line on its results, and on the work that was `found`.
    pub fn sum_up(&self, found: &[Found]) {
        let grades = &self.grades;
        let with = |grade| grades.iter().filter(|&&given| given == grade).count();
        let mut line = format!(
            "{}: {} passed, {} failed, {} unsure.",
            count(grades.len() as u64, "student"),
            with(Grade::Passed),
            with(Grade::Failed),
            with(Grade::Unsure)
        );
        let rust = found.iter().filter(|it| it.work.is_rust()).count();
        let output = found.iter().filter(|it| it.work.is_output()).count();
        if rust > 0 && output > 0 {
            line += &format!(
                " Judged: {rust} by Rust and {output} by output. The flags for dice and size held \
                 only for the output."
            );
        }
        let _ = writeln!(io::stderr(), "{line}");
    }
}
