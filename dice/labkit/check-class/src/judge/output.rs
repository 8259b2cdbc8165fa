//! Judges what a student's program printed, with the lab's own `--check`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::process::{self, Ended, Limits, cargo};
use super::workshop::{TIME_TO_BUILD_OURS, executable};
use super::{Grade, Verdict};
use crate::checkout;
use crate::lab::Lab;
use crate::roster::File;
use crate::text::unwrap;

const TIME_TO_READ: Limits = Limits::seconds(120);

/// The last line of `--check`, when it has read all that the student must print.
const FULL_PASS: &str = "Result: no fault found.";

/// The lab's program, with the instructor's flags.
pub struct OutputJudge<'a> {
    program: PathBuf,
    flags: Vec<String>,
    scratch: &'a Path,
}

impl<'a> OutputJudge<'a> {
    /// Builds the program as `cargo run` does, in the checkout, where it may be ready already.
    pub fn prepare(lab: Lab, flags: Vec<String>, scratch: &'a Path) -> Result<Self> {
        let mut build = cargo(&checkout::root());
        build.args(["build", "--message-format=json", "--package", lab.name()]);
        let built = process::run(build, TIME_TO_BUILD_OURS, scratch)?;
        let program = executable(&built.stdout, lab.name());
        let program = program.with_context(|| {
            format!("{lab} does not build. To see why, run `cargo build -p {lab}`")
        })?;

        let judge = Self {
            program,
            flags,
            scratch,
        };
        // With good flags, the program gets as far as missing a file that does not exist.
        let refusal = judge.check("none", Stdio::null())?.stderr;
        let cause = refusal
            .lines()
            .take_while(|line| !line.starts_with("Usage:"));
        ensure!(
            refusal.starts_with("error: cannot check"),
            "{lab} {}: {}",
            judge.flags.join(" "),
            unwrap(cause).trim_start_matches("error: ")
        );
        Ok(judge)
    }

    pub fn judge(&self, file: &File) -> Result<Verdict> {
        // Read as stdin, the file's place on this machine cannot get into the report.
        let checked = match file.open() {
            Ok(opened) => self.check("-", opened.into())?,
            Err(trouble) => return Ok(Verdict::new(Grade::Unsure, trouble)),
        };
        let report = checked.stdout.clone() + &checked.stderr;
        let report = report.replace("cannot check '-'", &format!("cannot check '{}'", file.path));
        let mut verdict = verdict(checked.code(), &report);
        verdict.messages.push(report);
        Ok(verdict)
    }

    fn check(&self, file: &str, stdin: Stdio) -> Result<Ended> {
        let mut command = Command::new(&self.program);
        command.args(&self.flags).args(["--check", file]);
        command.current_dir(self.scratch).stdin(stdin);
        process::run(command, TIME_TO_READ, self.scratch)
    }
}

fn verdict(exit_code: Option<i32>, report: &str) -> Verdict {
    let from = |start: &'static str| report.lines().skip_while(move |it| !it.starts_with(start));
    let unchecked = unwrap(from("Not checked:").take_while(|it| !it.starts_with("Result:")));
    let fault = unwrap(from("Fault"));

    match exit_code {
        Some(0) if report.lines().last() == Some(FULL_PASS) => Verdict::new(
            Grade::Passed,
            format!("no fault found. {unchecked}").trim_end(),
        ),
        Some(0) => Verdict::new(
            Grade::Unsure,
            format!("only a part could be checked, so read the rest yourself. {unchecked}"),
        ),
        Some(1) if !fault.is_empty() => Verdict::new(Grade::Failed, fault),
        Some(2) => {
            let cause = unwrap(
                report
                    .lines()
                    .take_while(|it| !it.starts_with("Have the program")),
            );
            let cause = cause.trim_start_matches("error: ");
            Verdict::new(Grade::Unsure, format!("{cause} (Read the file yourself.)"))
        }
        _ => Verdict::new(
            Grade::Unsure,
            "the check did not finish. Read the file yourself",
        ),
    }
}
