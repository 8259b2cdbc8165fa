//! What the instructor sees while they wait. All of it goes to stderr.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::{one_line, wrap};

/// Writes a message. Unlike `eprintln!`, it cannot panic.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", wrap(message));
}

/// A bar on a terminal, and elsewhere a line for each student.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(students: usize) -> Self {
        let style = ProgressStyle::with_template("[{bar:30}] {pos} of {len}  {wide_msg}");
        let style = style.expect("the template is valid").progress_chars("#.");
        Self(ProgressBar::new(students as u64).with_style(style))
    }

    /// Shows whose work is being judged.
    pub fn begin(&self, student: &str) {
        let message = format!("Checking {}", one_line(student));
        if self.0.is_hidden() {
            note(&message);
        }
        self.0.set_message(message);
    }

    /// Counts that student, and takes the bar off the screen while their result is written.
    pub fn finish<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.inc(1);
        self.0.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
