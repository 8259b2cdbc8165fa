//! Runs a student's `main.rs`, and has the lab's `--check` judge what it prints.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::checker::Checker;
use super::process::{self, End, Limits};
use super::{Checked, Finding, Grade, LastWords, Main, Verdict};

/// No starter asks for even a hundredth of this. A program that prints more most likely has
/// a loop that never ends.
pub const MOST_MIB_PRINTED: u64 = 8;

/// What came of running a main program.
#[derive(Clone, Debug)]
pub enum MainRun {
    /// It ran to its end.
    Checked(Checked),
    /// It panicked, or ended with an error. The words are those on its stderr.
    Crashed(LastWords),
    OutOfTime(Duration),
    PrintedTooMuch,
}

/// Runs a student's `program` for at most this `time`, as its starter's README would have it run.
pub fn run(program: &Path, time: Duration, checker: &Checker, scratch: &Path) -> Result<MainRun> {
    match run_once(program, time, checker, scratch)? {
        // A right program with a fresh seed fails the statistics now and then, but
        // hardly ever twice in a row.
        MainRun::Checked(checked) if checked.has_a_fault_overall() => {
            run_once(program, time, checker, scratch)
        }
        run => Ok(run),
    }
}

fn run_once(program: &Path, time: Duration, checker: &Checker, scratch: &Path) -> Result<MainRun> {
    let lab = checker.lab;
    let answers = lab.answers().iter();
    let typed: String = answers.map(|answer| format!("{answer}\n")).collect();
    let mut command = Command::new(program);
    command.stdin(file_of(&typed, scratch)?);
    let limits = Limits {
        time,
        bytes_printed: MOST_MIB_PRINTED << 20,
    };
    let ended = process::run_students_code(command, limits, scratch)?;

    Ok(match ended.end {
        End::Exit(0) => {
            let output = file_of(&ended.stdout, scratch)?;
            let checked = checker.check(lab.flags_for_main(), "its output", output)?;
            MainRun::Checked(checked.without_flags())
        }
        End::Exit(_) | End::Killed => MainRun::Crashed(LastWords::of(&ended.stderr)),
        End::OutOfTime(time) => MainRun::OutOfTime(time),
        End::PrintedTooMuch => MainRun::PrintedTooMuch,
    })
}

/// A file that reads as this `text`.
fn file_of(text: &str, scratch: &Path) -> io::Result<File> {
    let mut file = tempfile::tempfile_in(scratch)?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Adds a `run` of the main program to the `verdict` of the steps.
pub fn weigh(run: MainRun, verdict: &mut Verdict) {
    let (grade, finding) = match &run {
        MainRun::Checked(checked) => {
            // A `todo!()` that the program never comes to does no harm.
            verdict.main = Some(Main::Compiles);
            (checked.grade(), Finding::MainRan(run))
        }
        _ if verdict.main == Some(Main::Unwritten) => (Grade::Failed, Finding::MainUnwritten),
        // It may only have wanted other answers.
        _ => (Grade::Unsure, Finding::MainRan(run)),
    };
    verdict.main_result = Some(grade);
    verdict.hold_to(grade, finding);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::steps;

    fn weighed(main: Main, run: MainRun) -> Verdict {
        let mut verdict = steps::verdict(8, Vec::new());
        verdict.main = Some(main);
        weigh(run, &mut verdict);
        assert_eq!(verdict.main_result, Some(verdict.grade));
        verdict
    }

    fn checked(code: i32, report: &str) -> MainRun {
        MainRun::Checked(Checked::new(End::Exit(code), report))
    }

    #[test]
    fn a_written_program_fails_only_for_a_fault() {
        let grade = |run| weighed(Main::Compiles, run).grade;
        assert_eq!(grade(checked(0, "Result: no fault found.")), Grade::Passed);
        assert_eq!(grade(checked(1, "Fault: 0 is no face.")), Grade::Failed);
        for run in [
            checked(0, "Result: incomplete"),
            checked(2, "error: there are no numbers"),
            MainRun::Crashed(LastWords::default()),
            MainRun::OutOfTime(Duration::ZERO),
            MainRun::PrintedTooMuch,
        ] {
            assert_eq!(grade(run), Grade::Unsure);
        }
    }

    #[test]
    fn a_todo_fails_a_program_unless_that_runs_to_its_end() {
        let stops = weighed(Main::Unwritten, MainRun::Crashed(LastWords::default()));
        assert_eq!(stops.grade, Grade::Failed);

        let ends = weighed(Main::Unwritten, checked(0, "Result: no fault found."));
        assert_eq!(ends.grade, Grade::Passed);
        assert_eq!(ends.main, Some(Main::Compiles));
    }
}
