//! `--check`: judges what a student's program printed.

pub mod fairness;
mod fault;
mod report;
pub mod rolls;

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::input::BadInput;
use crate::input::file::read_text;
pub use fault::{Fault, whole_number};
pub use report::Report;

/// Has `judge` report on the text of `file`, and prints the result. Where the text
/// cannot be read for certain, the error shows a `sample` of what to print instead.
pub fn run(
    file: &Path,
    sample: [&str; 2],
    out: &mut dyn Write,
    judge: &dyn Fn(&mut Report) -> Result<()>,
) -> Result<()> {
    let text = &read_text(file)?;
    let mut report = Report {
        text,
        ..Report::default()
    };
    let verdict = judge(&mut report);
    let fault = verdict
        .as_ref()
        .err()
        .and_then(|error| error.downcast_ref());
    let cause = match (&verdict, fault, &report.doubt) {
        (_, Some(fault), Some(doubt)) => report.hesitate(fault, doubt),
        (Err(error), None, _) => error.to_string(),
        _ => {
            report.conclude(fault);
            out.write_all(report.findings.as_bytes())?;
            return verdict;
        }
    };
    let sample = sample.join("\n  ");
    Err(BadInput(format!(
        "{cause}\nHave the program print lines like these:\n  {sample}"
    ))
    .into())
}
