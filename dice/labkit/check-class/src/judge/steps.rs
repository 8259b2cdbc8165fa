//! Runs the steps of a lab's `rules.rs`, each in a process of its own.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;

use super::process::{self, Ended, Limits};
use super::verdict::Score;
use super::{Grade, Verdict};

const TIME_FOR_A_STEP: Duration = Duration::from_secs(10);

/// One endless loop usually stalls the later steps too, so they get less time.
const TIME_AFTER_A_STALL: Duration = Duration::from_secs(2);

const MOST_LINES_SHOWN: usize = 12;

const ENDED_EARLY: &str =
    "The program ended before the step did. Does it call exit, or run out of memory?";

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

/// Runs all the `steps` of the program `rules`.
pub fn run(rules: &Path, steps: &[String], scratch: &Path) -> Result<Verdict> {
    let mut time = TIME_FOR_A_STEP;
    let mut failed = Vec::new();
    let mut messages = Vec::new();
    for step in steps {
        let ended = run_rules(rules, &["--exact", step], time, scratch)?;
        if ended.status.is_none() {
            failed.push(format!("{step} (out of time)"));
            messages.push(format!(
                "{step} failed:\nIt was stopped after {} seconds. Is there a loop that never ends?",
                time.as_secs()
            ));
            time = TIME_AFTER_A_STALL;
        } else if !has_passed(&ended) {
            failed.push(step.clone());
            messages.push(format!("{step} failed:\n{}", message(step, &ended)));
        }
    }

    let score = Score {
        passed: steps.len() - failed.len(),
        steps: steps.len(),
    };
    let detail = format!("{} of {} steps passed", score.passed, score.steps);
    let mut verdict = Verdict::new(Grade::Passed, detail);
    if let Some(step) = failed.first() {
        verdict.grade = Grade::Failed;
        verdict.add(&format!("first failed: {step}"));
    }
    verdict.score = Some(score);
    verdict.messages = messages;
    Ok(verdict)
}

/// What a `step` that failed has to say, without the test harness's own lines.
fn message(step: &str, ended: &Ended) -> String {
    let Some((before_the_summary, _)) = ended.stdout.rsplit_once("\nfailures:") else {
        let last_words = last_lines(&ended.stderr);
        return format!("{ENDED_EARLY}\n{last_words}");
    };
    let heading = format!("---- {step} stdout ----");
    last_lines(
        before_the_summary
            .rsplit(&heading)
            .next()
            .unwrap_or_default(),
    )
}

/// A student's `println!` may come thousands of times before the step's own message.
fn last_lines(text: &str) -> String {
    let is_worth_showing = |line: &&str| !line.is_empty() && !line.contains("RUST_BACKTRACE");
    let lines: Vec<&str> = text.lines().filter(is_worth_showing).collect();
    lines[lines.len().saturating_sub(MOST_LINES_SHOWN)..].join("\n")
}

/// The exit code is not enough, since the student's code may call `exit(0)`.
fn has_passed(step: &Ended) -> bool {
    step.code() == Some(0) && step.stdout.contains("\ntest result: ok. 1 passed")
}

fn run_rules(rules: &Path, arguments: &[&str], time: Duration, scratch: &Path) -> Result<Ended> {
    // No file that a student's code writes may be left for the next student.
    let folder = tempfile::tempdir_in(scratch)?;
    let mut command = Command::new(rules);
    command.args(arguments).arg("--color=never");
    command.current_dir(&folder).stdin(Stdio::null());
    command
        .env("RUST_BACKTRACE", "0")
        .env_remove("RUST_TEST_NOCAPTURE");
    let limits = Limits {
        time,
        is_students_code: true,
    };
    process::run(command, limits, scratch)
}
