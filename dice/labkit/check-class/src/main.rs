//! `check-class`: judges a whole class's work on one lab, and prints a row for each student.
//!
//! `passed` and `failed` speak of the student's own work, read for certain. Everything
//! else is `unsure`, with the cause and what to do. There are four stages:
//!
//! 1. [`roster`] turns a download into students and their files.
//! 2. [`work`] finds what could be a student's solution or output among those files.
//! 3. [`judge`] runs the starter's steps on Rust, and `--check` on output.
//! 4. [`report`] writes the rows and the feedback.
//!
//! The first two start no process.

mod checkout;
mod flags;
mod interrupt;
mod judge;
mod lab;
mod progress;
mod report;
mod roster;
mod scratch;
mod text;
mod work;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Error, Result};
use labkit::output::note;

use checkout::Labs;
use flags::Flags;
use judge::{Finding, Grade, Judge};
use progress::Progress;
use report::{Feedback, Gradebook};
use work::Found;

fn main() -> ExitCode {
    let flags = Flags::read();
    let mut progress = Progress::new();
    let outcome = run(&flags, &mut progress);
    progress.clear();
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };

    let code = if interrupt::has_come() {
        note("The run was interrupted.");
        progress.note_the_rows();
        130
    } else if is_a_closed_pipe(&error) {
        // The reader, such as `head`, has all it wants.
        0
    } else {
        note(&format!("error: {error:#}"));
        if progress.has_begun() {
            progress.note_the_rows();
        }
        2
    };
    // The file of an earlier run may be there, and would be taken for this run's.
    if progress.has_begun()
        && let Some(file) = &flags.feedback_zip
    {
        note(&format!("'{}' was not written.", file.display()));
    }
    ExitCode::from(code)
}

fn is_a_closed_pipe(error: &Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(ErrorKind::BrokenPipe)
}

fn run(flags: &Flags, progress: &mut Progress) -> Result<()> {
    interrupt::listen()?;
    let scratch = scratch::make()?;
    let outcome = check_the_class(flags, scratch.path(), progress);
    if outcome.as_ref().is_err_and(|it| !is_a_closed_pipe(it)) {
        // A full disk shows itself in many ways, few of which name it.
        scratch::check_room(scratch.path())?;
    }
    outcome
}

fn check_the_class(flags: &Flags, scratch: &Path, progress: &mut Progress) -> Result<()> {
    Feedback::check_places(flags)?;
    let students = roster::read(&flags.class, scratch)?;
    let labs = Labs::copy(flags.lab, &scratch.join("labs"))?;
    let all_found: Vec<Found> = students
        .iter()
        .map(|student| work::find(student, flags.lab, &labs.ours, flags.run_main))
        .collect();

    note(&format!("Building {}", flags.lab));
    let judge = Judge::prepare(flags, &labs, &all_found, scratch)?;

    let mut feedback = Feedback::begin(flags, scratch)?;
    let mut gradebook = Gradebook::begin(io::stdout(), flags.scores, flags.skip_main)?;
    for (student, found) in students.iter().zip(&all_found) {
        interrupt::check()?;
        progress.begin(&student.name, students.len());
        let mut verdict = judge.judge(found)?;
        if verdict.grade != Grade::Passed {
            scratch::check_room(scratch)?;
        }
        if student.is_late {
            verdict.add(Finding::Late);
        }
        feedback.add(student, &verdict)?;
        progress.finish(verdict.grade, || gradebook.add(student, &verdict))?;
    }
    progress.clear();
    feedback.finish()?;
    progress.sum_up(&all_found);
    Ok(())
}
