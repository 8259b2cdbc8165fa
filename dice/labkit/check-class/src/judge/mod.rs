//! The third stage: judges Rust by its steps, and output by `--check`.

mod code;
mod errors;
mod lack;
mod output;
mod process;
mod rust;
mod steps;
mod verdict;
mod workshop;

use std::path::Path;

use anyhow::Result;

use crate::checkout::Labs;
use crate::flags::Flags;
use crate::work::Work;
use output::OutputJudge;
use rust::RustJudge;
pub use verdict::{Grade, Verdict};

/// Has whichever of the two judges this class needs, since each takes time to build.
pub struct Judge<'a> {
    output: Option<OutputJudge<'a>>,
    rust: Option<RustJudge<'a>>,
}

impl<'a> Judge<'a> {
    /// Gets ready for `all_work`. A bad flag or a broken lab is an error here, before any row.
    pub fn prepare(
        flags: &Flags,
        labs: &'a Labs,
        all_work: &[Work],
        scratch: &'a Path,
    ) -> Result<Self> {
        let has_output = all_work.iter().any(|work| matches!(work, Work::Output(_)));
        let has_rust = all_work.iter().any(|work| matches!(work, Work::Rust(_)));
        let lab_flags = flags.for_the_lab();

        let mut output = None;
        // Only the lab's program can tell whether its flags are good.
        if has_output || !lab_flags.is_empty() {
            output = Some(OutputJudge::prepare(flags.lab, lab_flags, scratch)?);
        }
        let mut rust = None;
        if has_rust {
            rust = Some(RustJudge::prepare(flags.lab, labs, scratch)?);
        }
        Ok(Self { output, rust })
    }

    /// Judges some of the work that it was prepared for.
    pub fn judge(&self, work: &Work) -> Result<Verdict> {
        match work {
            Work::Rust(rust) => self.rust.as_ref().expect("it is prepared").judge(rust),
            Work::Output(file) => self.output.as_ref().expect("it is prepared").judge(file),
            Work::Empty => Ok(Verdict::new(Grade::Failed, "the folder is empty")),
            Work::Unclear(cause) => Ok(Verdict::new(Grade::Unsure, cause)),
        }
    }
}
