//! The third stage: judges Rust by its steps, and output by `--check`.

mod build;
mod checker;
mod code;
mod errors;
mod failed_step;
mod finding;
mod lack;
mod last_words;
mod main_steps;
mod output;
mod process;
mod rust;
mod step_report;
mod steps;
mod verdict;
mod workshop;

use std::path::Path;

use anyhow::Result;

use crate::checkout::Labs;
use crate::flags::Flags;
use crate::work::{Found, Work};
pub use build::{Build, Program, SECONDS_TO_BUILD_OURS, mark_as_changed};
pub use errors::{CompileError, Part};
pub use failed_step::{FailedStep, Failure};
pub use finding::{Doubt, Finding};
pub use lack::Lack;
pub use last_words::LastWords;
use output::OutputJudge;
use rust::RustJudge;
pub use step_report::{Cause, StepReport, Unread};
pub use steps::{Steps, run_step};
pub use verdict::{Grade, Main, Score, Verdict};

/// Has whichever of the two judges this class needs, since each takes time to build.
pub struct Judge<'a> {
    output: Option<OutputJudge<'a>>,
    rust: Option<RustJudge<'a>>,
}

impl<'a> Judge<'a> {
    /// Gets ready for `all_found`. A bad flag or a broken lab is an error here, before any row.
    pub fn prepare(
        flags: &Flags,
        labs: &'a Labs,
        all_found: &[Found],
        scratch: &'a Path,
    ) -> Result<Self> {
        let mut output = None;
        // Only the lab's program can tell whether its flags are good.
        if all_found.iter().any(|it| it.work.is_output()) || !flags.for_the_lab().is_empty() {
            output = Some(OutputJudge::prepare(flags, labs, scratch)?);
        }
        let mut rust = None;
        if all_found.iter().any(|it| it.work.is_rust()) {
            rust = Some(RustJudge::prepare(flags, labs, scratch)?);
        }
        Ok(Self { output, rust })
    }

    /// Judges some of the work that it was prepared for.
    pub fn judge(&self, found: &Found) -> Result<Verdict> {
        const PREPARED: &str = "the judge was prepared for this work";
        let mut verdict = match &found.work {
            Work::Rust(rust) => self.rust.as_ref().expect(PREPARED).judge(rust)?,
            Work::Output(output) => self.output.as_ref().expect(PREPARED).judge(output)?,
            Work::Empty => Verdict::new(Grade::Failed, Finding::Empty),
            Work::Unclear(cause) => Verdict::unclear(cause.clone()),
        };
        if verdict.grade != Grade::Passed
            && let Some(path) = &found.archive
        {
            verdict.doubt(Doubt::Archive(path.clone()));
        }
        Ok(verdict)
    }
}
