//! Runs the steps of a lab's `rules.rs`, each in a process of its own.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;

use super::process::{self, End, Ended, Limits};
use super::{Finding, Grade, LastWords, Score, Verdict};

const TIME_FOR_A_STEP: Duration = Duration::from_secs(10);

/// One endless loop usually stalls the later steps too, so they get less time.
const TIME_AFTER_A_STALL: Duration = Duration::from_secs(2);

/// A step that did not pass.
#[derive(Clone, Debug, PartialEq)]
pub struct FailedStep {
    pub name: String,
    pub how: Failure,
}

/// How a step failed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// A rule did not hold, or the student's code panicked.
    Panicked(LastWords),
    /// The program was over before the step was, as it is after `exit`.
    EndedEarly(LastWords),
    OutOfTime(Duration),
}

/// The names of the steps that the program `rules` has, in the order of their numbers.
pub fn list(rules: &Path, scratch: &Path) -> Result<Vec<String>> {
    let listed = run_rules(rules, &["--list"], TIME_FOR_A_STEP, scratch)?.stdout;
    let names = listed
        .lines()
        .filter_map(|line| line.strip_suffix(": test"));
    let mut steps: Vec<String> = names.map(String::from).collect();
    steps.sort_by_key(|step| number(step));
    Ok(steps)
}

/// The 9 of `step_9b_my_rule`.
fn number(step: &str) -> Option<u32> {
    let rest = step.strip_prefix("step_")?;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// Runs all the `steps` of the program `rules`, and gives those that failed.
pub fn run(rules: &Path, steps: &[String], scratch: &Path) -> Result<Vec<FailedStep>> {
    let mut failed = Vec::new();
    for step in steps {
        let ended = run_rules(rules, &["--exact", step], time_after(&failed), scratch)?;
        if let Some(how) = failure(step, &ended) {
            let name = step.clone();
            failed.push(FailedStep { name, how });
        }
    }
    Ok(failed)
}

/// How long a student's code may run, once these steps of theirs have `failed`.
pub fn time_after(failed: &[FailedStep]) -> Duration {
    let is_a_stall = |step: &FailedStep| matches!(step.how, Failure::OutOfTime(_));
    if failed.iter().any(is_a_stall) {
        TIME_AFTER_A_STALL
    } else {
        TIME_FOR_A_STEP
    }
}

/// The verdict on so many `steps`, of which these have `failed`.
pub fn verdict(steps: usize, failed: Vec<FailedStep>) -> Verdict {
    let grade = if failed.is_empty() {
        Grade::Passed
    } else {
        Grade::Failed
    };
    let passed = steps - failed.len();
    let score = Score { passed, steps };
    Verdict::new(grade, Finding::Steps { score, failed })
}

/// How a `step` failed, if it did.
fn failure(step: &str, ended: &Ended) -> Option<Failure> {
    if let End::OutOfTime(time) = ended.end {
        return Some(Failure::OutOfTime(time));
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

fn run_rules(rules: &Path, arguments: &[&str], time: Duration, scratch: &Path) -> Result<Ended> {
    let mut command = Command::new(rules);
    command.args(arguments).arg("--color=never");
    command.stdin(Stdio::null());
    command.env_remove("RUST_TEST_NOCAPTURE");
    process::run_students_code(command, Limits::time(time), scratch)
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
        FailedStep { name, how }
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
            printed: String::new(),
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
        assert!(matches!(greedy, Some(Failure::EndedEarly(words)) if words.printed == said));
    }

    #[test]
    fn only_a_stall_shortens_the_later_steps() {
        let stall = failure_of(End::OutOfTime(TIME_FOR_A_STEP), STARTED, "").unwrap();
        assert_eq!(stall, Failure::OutOfTime(TIME_FOR_A_STEP));
        assert_eq!(time_after(&[failed(stall)]).as_secs(), 2);

        let panic = Failure::Panicked(LastWords::default());
        assert_eq!(time_after(&[failed(panic)]).as_secs(), 10);
    }

    #[test]
    fn one_failed_step_fails_the_work() {
        assert_eq!(verdict(8, Vec::new()).grade, Grade::Passed);
        let one_failed = verdict(8, vec![failed(Failure::OutOfTime(TIME_FOR_A_STEP))]);
        assert_eq!(one_failed.grade, Grade::Failed);
        assert_eq!(one_failed.score().unwrap().passed, 7);
    }
}
