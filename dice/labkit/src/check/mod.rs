//! `--check`: judges what a student's program printed. Each lab reads our own words
//! exactly, and turns to the [`guess`] only where it finds nothing certain.

mod crash;
pub mod fairness;
mod fault;
pub mod guess;
mod reading;
mod report;
pub mod rolls;

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::input::BadInput;
use crate::input::file::read_text;
pub use fault::{Fault, whole_number};
pub use reading::{Doubt, Reading, Rolled, Value};
pub use report::Report;
#[cfg(feature = "testing")]
pub(crate) use report::{INCOMPLETE, PASSED};

/// Has `judge` report on the text of `file`, and prints the result. Where the text
/// cannot be read for certain, the error shows a `sample` of what to print instead.
pub fn run(
    file: &Path,
    sample: [&str; 2],
    out: &mut dyn Write,
    judge: &dyn Fn(&mut Report) -> Result<()>,
) -> Result<()> {
    let text = read_text(file)?;
    let (text, crash) = crash::split(&text);
    let mut report = Report {
        text,
        has_crashed: crash.is_some(),
        ..Report::default()
    };
    let verdict = judge(&mut report);
    let error = verdict.as_ref().err();
    let fault = error.and_then(|error| error.downcast_ref());
    let cause = match (error, fault, &report.doubt, crash) {
        (_, Some(_), None, _) | (None, _, _, None) => {
            report.conclude(fault);
            out.write_all(report.findings.as_bytes())?;
            return verdict;
        }
        (.., Some(crash)) => return Err(BadInput(crash).into()),
        (_, Some(fault), Some(doubt), _) => report.hesitate(fault, doubt),
        (Some(error), ..) => error.to_string(),
    };
    let sample = sample.join("\n  ");
    Err(BadInput(format!(
        "{cause}\nHave the program print lines like these:\n  {sample}"
    ))
    .into())
}
