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
//!
//! The same program packs the [`handouts`], so what a class gets and what is graded both follow
//! from one [`task`].

mod checkout;
mod ending;
mod files;
mod flags;
mod git;
mod handouts;
mod interrupt;
mod judge;
mod lab;
mod ours;
mod progress;
mod report;
mod roster;
mod samples;
mod scratch;
mod sealed;
mod source;
mod task;
mod text;
mod work;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use labkit::output::note;

use checkout::Labs;
use ending::Ending;
use flags::Flags;
use handouts::Script;
use judge::{Finding, Grade, Judge};
use progress::Progress;
use report::{Feedback, Gradebook};
use work::Found;

fn main() -> ExitCode {
    if let Some(script) = Script::read() {
        return script.run();
    }
    let flags = Flags::read();
    let mut progress = Progress::new();
    let outcome = scratch::with(|scratch| check_the_class(&flags, scratch, &mut progress));
    progress.clear();
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };

    let ending = Ending::report(&error);
    if ending == Ending::Interrupted || (ending == Ending::Error && progress.has_begun()) {
        progress.note_the_rows();
    }
    // The file of an earlier run may be there, and would be taken for this run's.
    if progress.has_begun()
        && let Some(file) = &flags.feedback_zip
    {
        note(&format!("'{}' was not written.", file.display()));
    }
    ending.code()
}

fn check_the_class(flags: &Flags, scratch: &Path, progress: &mut Progress) -> Result<()> {
    Feedback::check_places(flags)?;
    let labs = Labs::copy(flags.lab)?;
    let students = roster::read(&flags.class, &labs.ours, scratch)?;
    let all_found: Vec<Found> = students
        .iter()
        .map(|student| work::find(student, flags.lab, &labs.ours, flags.run_main))
        .collect();

    note(&format!("Building {}", flags.lab));
    let judge = Judge::prepare(flags, &labs, &all_found, scratch)?;

    let mut feedback = Feedback::begin(flags, &labs.ours.tasks[&flags.lab], scratch)?;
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
