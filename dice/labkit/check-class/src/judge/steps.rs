//! Runs the steps of a lab's starter, each in a process of its own.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::build::Program;
use super::process::{self, End, Ended};
use super::{Cause, FailedStep, Failure, Finding, Grade, LastWords, Score, StepReport, Verdict};

const SECONDS_FOR_A_STEP: u64 = 10;

/// Such a step stops the main program by itself, and then says why. This outlasts all its runs.
const SECONDS_FOR_MAIN: u64 = 180;

/// One endless loop usually stalls the later steps too, so they get less time.
const SECONDS_AFTER_A_STALL: u64 = 2;

/// The names of a lab's steps, in the order of their numbers. Any without a number come last.
pub struct Steps {
    /// Those of `rules.rs`.
    pub rules: Vec<String>,
    /// Those that run the main program.
    pub main: Vec<String>,
}

impl Steps {
    /// The steps that a `program` has, without any that the instructor has marked `#[ignore]`.
    pub fn list(program: &Program, scratch: &Path) -> Result<Self> {
        let ignored = names(program, &["--list", "--ignored"], scratch)?;
        let mut steps = names(program, &["--list"], scratch)?;
        steps.retain(|step| !ignored.contains(step));
        steps.sort_by_key(|step| number(step).unwrap_or(u32::MAX));
        let (main, rules) = steps.into_iter().partition(|it| runs_main(it));
        Ok(Self { rules, main })
    }

    /// Runs all the steps of `rules.rs`, and gives those that failed.
    pub fn run_rules(&self, program: &Program, scratch: &Path) -> Result<Vec<FailedStep>> {
        let mut failed = Vec::new();
        for step in &self.rules {
            let seconds = seconds_after(&failed, SECONDS_FOR_A_STEP);
            failed.extend(run(program, step, seconds, scratch)?);
        }
        Ok(failed)
    }

    /// Runs the main program's steps until one fails, after these others have `failed`. A line
    /// that is missing must hide no broken rule, so then it goes on to any other failure.
    pub fn run_main(
        &self,
        program: &Program,
        failed: &[FailedStep],
        scratch: &Path,
    ) -> Result<Vec<FailedStep>> {
        let seconds = seconds_after(failed, SECONDS_FOR_MAIN);
        let mut failures = Vec::new();
        for step in &self.main {
            let Some(failure) = run(program, step, seconds, scratch)? else {
                continue;
            };
            if !failure.report.has(Cause::NoLine) {
                failures.push(failure);
                break;
            }
            if failures.is_empty() {
                failures.push(failure);
            }
        }
        Ok(failures)
    }
}

/// The steps that a `program` lists for these `arguments`.
fn names(program: &Program, arguments: &[&str], scratch: &Path) -> Result<Vec<String>> {
    let listed = process::run(command(program, arguments), SECONDS_FOR_A_STEP, scratch)?.stdout;
    let names = listed.lines().filter_map(|it| it.strip_suffix(": test"));
    Ok(names.map(String::from).collect())
}

/// The 9 of `step_9b_my_rule` or of `step_main_9_my_rule`.
fn number(step: &str) -> Option<u32> {
    let rest = step.strip_prefix("step_")?.trim_start_matches("main_");
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

fn runs_main(step: &str) -> bool {
    step.starts_with("step_main")
}

/// Runs one `step`, which gets the usual time for its kind. Says how it failed, if it did.
pub fn run_step(program: &Program, step: &str, scratch: &Path) -> Result<Option<FailedStep>> {
    let seconds = if runs_main(step) {
        SECONDS_FOR_MAIN
    } else {
        SECONDS_FOR_A_STEP
    };
    run(program, step, seconds, scratch)
}

fn run(program: &Program, step: &str, seconds: u64, scratch: &Path) -> Result<Option<FailedStep>> {
    let folder = tempfile::tempdir_in(scratch)?;
    let mut command = command(program, &["--exact", step]);
    command.env("STEP_REPORT_FOLDER", folder.path());
    let ended = process::run_students_code(command, &program.given, seconds, scratch)?;

    let name = step.to_owned();
    let report = StepReport::read(folder.path());
    Ok(failure(step, &ended).map(|how| FailedStep { name, how, report }))
}

/// How long a student's code may run, once these steps of theirs have `failed`.
fn seconds_after(failed: &[FailedStep], usual: u64) -> u64 {
    if failed.iter().any(|step| step.how == Failure::OutOfTime) {
        return SECONDS_AFTER_A_STALL;
    }
    usual
}

/// The verdict when these steps have `failed`. So many `count` for a score, if any do.
pub fn verdict(count: Option<usize>, failed: Vec<FailedStep>) -> Verdict {
    let grade = if failed.is_empty() {
        Grade::Passed
    } else {
        Grade::Failed
    };
    let score = count.map(|steps| Score {
        passed: steps - failed.len(),
        steps,
    });
    Verdict::new(grade, Finding::Steps { score, failed })
}

/// How a `step` failed, if it did.
fn failure(step: &str, ended: &Ended) -> Option<Failure> {
    if ended.end == End::OutOfTime {
        return Some(Failure::OutOfTime);
    }
    // The exit code is not enough, since the student's code may call `exit(0)`.
    if ended.end == End::Exit(0) && ended.stdout.contains("\ntest result: ok. 1 passed") {
        return None;
    }
    let Some((before_the_summary, _)) = ended.stdout.rsplit_once("\nfailures:") else {
        return Some(Failure::EndedEarly(LastWords::of(&ended.stderr)));
    };
    let heading = format!("---- {step} stdout ----");
    let printed = before_the_summary.rsplit(&heading).next();
    Some(Failure::Panicked(LastWords::of(
        printed.unwrap_or_default(),
    )))
}

fn command(program: &Program, arguments: &[&str]) -> Command {
    let mut command = Command::new(&program.path);
    command.args(arguments).arg("--color=never");
    command.stdin(Stdio::null());
    command.env_remove("RUST_TEST_NOCAPTURE");
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    const STARTED: &str = "\nrunning 1 test\n";
    const PASSED: &str = "\nrunning 1 test\ntest step_1 ... ok\n\n\
                          test result: ok. 1 passed; 0 failed; 7 filtered out\n";
    const FAILED: &str = "\nrunning 1 test\ntest step_1 ... FAILED\n\nfailures:\n\n\
                          ---- step_1 stdout ----\n\n\
                          thread 'step_1' panicked at src/frog.rs:9:5:\nnot yet implemented\n\n\n\
                          failures:\n    step_1\n\ntest result: FAILED. 0 passed; 1 failed\n";

    fn failure_of(end: End, stdout: &str, stderr: &str) -> Option<Failure> {
        let ended = Ended {
            end,
            stdout: stdout.to_owned(),
            stderr: stderr.to_owned(),
        };
        failure("step_1", &ended)
    }

    fn failed(how: Failure) -> FailedStep {
        let name = "step_1".to_owned();
        FailedStep {
            name,
            how,
            report: StepReport::default(),
        }
    }

    #[test]
    fn a_step_passes_only_if_the_harness_says_so_and_then_exits_with_0() {
        assert_eq!(failure_of(End::Exit(0), PASSED, ""), None);
        assert!(failure_of(End::Killed, PASSED, "").is_some());
        let none_ran = "\nrunning 0 tests\n\ntest result: ok. 0 passed; 0 failed\n";
        assert!(failure_of(End::Exit(0), none_ran, "").is_some());
    }

    #[test]
    fn a_panic_is_given_without_the_harnesss_lines() {
        let words = LastWords {
            last_printed: None,
            message: Some("not yet implemented".to_owned()),
            place: Some("src/frog.rs:9:5".to_owned()),
        };
        let failure = failure_of(End::Exit(101), FAILED, "");
        assert_eq!(failure, Some(Failure::Panicked(words)));
    }

    #[test]
    fn a_step_that_exits_or_runs_out_of_memory_has_ended_early() {
        let exits = failure_of(End::Exit(0), STARTED, "");
        assert_eq!(exits, Some(Failure::EndedEarly(LastWords::default())));

        let said = "memory allocation of 64 bytes failed";
        let greedy = failure_of(End::Killed, STARTED, said);
        assert!(
            matches!(greedy, Some(Failure::EndedEarly(words)) if words.last_printed.as_deref() == Some(said))
        );
    }

    #[test]
    fn only_a_stall_shortens_the_later_steps() {
        let stall = failure_of(End::OutOfTime, STARTED, "").unwrap();
        assert_eq!(stall, Failure::OutOfTime);
        assert_eq!(seconds_after(&[failed(stall)], 10), 2);

        let panic = Failure::Panicked(LastWords::default());
        assert_eq!(seconds_after(&[failed(panic)], 10), 10);
    }

    #[test]
    fn a_steps_number_stands_before_its_words() {
        assert_eq!(number("step_9b_my_rule"), Some(9));
        assert_eq!(number("step_main_12_has_3_walks"), Some(12));
        assert_eq!(number("step_main_has_1_walk"), None);
    }

    #[test]
    fn one_failed_step_fails_the_work() {
        assert_eq!(verdict(Some(8), Vec::new()).grade, Grade::Passed);
        let one_failed = verdict(Some(8), vec![failed(Failure::OutOfTime)]);
        assert_eq!(one_failed.grade, Grade::Failed);
        assert_eq!(one_failed.score().unwrap().passed, 7);
    }
}
